//! A maze as a town on a hill: walkways and stairs on piers and arches, among towers.
//!
//! All here is looks. `masonry` and `towers` paint what stands under and between the ways, from the back to the front, and
//! `backdrop` the sky and the sea. The ways themselves are painted last, so nothing can hide one.

mod backdrop;
mod masonry;
mod palette;
mod towers;

use std::sync::Arc;

use super::styles::StyleSheet;
use crate::basics::bitmap::{Ring, ring_area, rings_to_path};
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Point, Rect, Transform, point, rect};
use crate::frame::{Frame, Layer, Paint};
use crate::grid::terraces::{FLIGHT, FOOT, PLATFORM, STEP};
use crate::grid::{Grid, Side};
use crate::maze::Maze;
use palette::Palette;
use towers::Tower;

/// From the middle of a platform to its corners.
const HALF: Point = point(PLATFORM * STEP.x, PLATFORM * STEP.y);
/// Across a walkway, in corridors.
pub const WAY_WIDTH: f32 = 0.89;
const STAIRS: usize = 4;
const LAP: f32 = 0.08;
/// The line round the ways, in corridors.
const EDGE: f32 = 0.075;

/// The walkway from a platform to the next one that is nearer the viewer, or a door's landing.
struct Span {
    /// Its two edges, from the far end. The first is the one that shows its masonry.
    edges: [Vec<Point>; 2],
}

impl Span {
    fn of(grid: &Grid, side: Side) -> Self {
        let mut middle = grid.walkway(side);
        if middle[0].y > middle[1].y {
            middle.reverse();
        }
        // A landing has a platform at only one end.
        let (far, near) = match middle[..] {
            [_, far, near, _] => (far, near),
            [end, edge, _] if (edge - end).length() > HALF.length() * 0.6 => (end, edge),
            _ => (middle[1], middle[2]),
        };
        let drop = point(0.0, if (near.y - far.y) > FLIGHT { FLIGHT } else { 0.0 });
        let (run, steps) = (near - far - drop, if drop.y > 0.0 { STAIRS } else { 0 });
        let step = |index: usize| {
            let top =
                far + run * ((index as f32 + 0.5) / STAIRS as f32) + drop * (index as f32 / STAIRS as f32);
            [top, top + drop * (1.0 / STAIRS as f32)]
        };
        let line: Vec<Point> = [far].into_iter().chain((0..steps).flat_map(step)).chain([near]).collect();
        let aside = point(-run.x.signum() * HALF.x, HALF.y) * 0.5;
        Self { edges: [aside, aside * -1.0].map(|aside| line.iter().map(|&at| at + aside).collect()) }
    }

    fn top(&self) -> Ring {
        let mut edges = self.edges.clone();
        // It laps over its platforms, so that no hairline shows where they meet.
        let lap = (edges[0][1] - edges[0][0]).unit() * LAP;
        for edge in &mut edges {
            let last = edge.len() - 1;
            (edge[0], edge[last]) = (edge[0] - lap, edge[last] + lap);
        }
        edges[1].reverse();
        edges.concat()
    }

    /// The upright part of each stair.
    fn risers(&self) -> impl Iterator<Item = Ring> {
        let [near, far] = &self.edges;
        (1..near.len() - 1).step_by(2).map(|top| vec![near[top], far[top], far[top + 1], near[top + 1]])
    }
}

fn platform(center: Point) -> Ring {
    [point(0.0, -HALF.y), point(HALF.x, 0.0), point(0.0, HALF.y), point(-HALF.x, 0.0)]
        .map(|corner| center + corner)
        .into()
}

/// As one path. They are turned to run the same way, so that those which touch fill as one.
fn joined(rings: impl IntoIterator<Item = Ring>) -> Option<Arc<Path>> {
    let mut rings: Vec<Ring> = rings.into_iter().collect();
    rings.iter_mut().filter(|ring| ring_area(ring) < 0.0).for_each(|ring| ring.reverse());
    rings_to_path(&rings).map(Arc::new)
}

/// The sides that a way goes through, doors too.
fn open_sides(maze: &Maze) -> impl Iterator<Item = Side> {
    maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap))
}

/// The lines of one maze, in its grid's units.
pub struct Terraces {
    ways: Option<Arc<Path>>,
    risers: Option<Arc<Path>>,
    towers: Vec<Tower>,
}

impl Terraces {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let spans: Vec<Span> = open_sides(maze).map(|side| Span::of(grid, side)).collect();
        Self {
            ways: joined(grid.centers.iter().copied().map(platform).chain(spans.iter().map(Span::top))),
            risers: joined(spans.iter().flat_map(Span::risers)),
            towers: towers::of(maze),
        }
    }

    /// The ways alone, with an edge of this colour and width.
    pub fn draw_ways(&self, frame: &mut Frame, place: Transform, [edge, floor]: [Color; 2], line: f32) {
        frame.draw(&self.ways, place, Paint::line(edge, 2.0 * line));
        frame.draw(&self.ways, place, Paint::Fill(floor));
    }

    /// The whole picture, over this `area` of the page. `turn` chooses its colours.
    pub fn paint(&self, styles: StyleSheet, maze: &Maze, place: Transform, area: Rect, turn: usize) -> Frame {
        let (palette, mut frame) = (Palette::of(styles, turn), Frame::default());
        let line = styles.weight(EDGE * place.sx);
        frame.on_layer(Layer::Ground, |frame| {
            backdrop::paint(frame, maze, &palette, place, area, line);
            masonry::paint(frame, maze, &self.towers, &palette, place, line);
        });
        frame.on_layer(Layer::Maze, |frame| {
            self.draw_ways(frame, place, [palette.edge, palette.floor], line);
            frame.draw(&self.risers, place, Paint::Fill(palette.riser));
            for (door, color) in maze.doors.iter().zip(palette.doors) {
                let landing = door.gap.map(|gap| Span::of(maze.grid(), gap).top());
                frame.draw(
                    &joined(landing.into_iter().chain([platform(maze.grid().center(door.cell))])),
                    place,
                    Paint::Fill(color),
                );
            }
        });
        frame
    }

    /// Boxes that a door's arrow and label must keep clear of.
    pub fn boxes(&self, grid: &Grid) -> impl Iterator<Item = Rect> {
        let pier = |&side: &Side| {
            let at = grid.center(grid.cell(side));
            rect(at.x - HALF.x, at.y - HALF.y, 2.0 * HALF.x, 2.0 * FOOT)
        };
        grid.boundary.iter().map(pier).chain(self.towers.iter().map(|tower| tower.plot))
    }
}

/// The solution, from the end of one landing to the end of the other.
pub fn route(maze: &Maze) -> Option<Arc<Path>> {
    let (grid, mut path) = (maze.grid(), PathBuilder::new());
    let [entrance, exit] = maze.doors.map(|door| door.gap.map(|gap| grid.walkway(gap)).unwrap_or_default());
    let between = maze.route.iter().flat_map(|&side| grid.walkway(side).split_off(1));
    for at in entrance.into_iter().rev().chain(between).chain(exit) {
        if path.is_empty() { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    }
    path.finish().map(Arc::new)
}
