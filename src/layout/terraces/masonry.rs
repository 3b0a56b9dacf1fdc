//! What the ways stand on: a pier under each platform, and an arch under each walkway. Lengths are in corridors.

use std::collections::HashMap;

use super::palette::Palette;
use super::towers::Tower;
use super::{HALF, Span, joined};
use crate::basics::bitmap::Ring;
use crate::basics::geom::{Point, Transform, point};
use crate::basics::random::Random;
use crate::frame::{Frame, Paint};
use crate::grid::terraces::{FOOT, STEP};
use crate::grid::{Cell, Grid};
use crate::maze::Maze;

const CORNICE: f32 = 0.26;
/// The last pier of a column stands in the sea, this far under its platform.
const LAST_PIER: f32 = FOOT - 1.1;
/// A window's width as a share of its wall, and its height. A tall pier has one for each storey, with this chance.
const WINDOW: [f32; 2] = [0.3, 0.62];
const STOREY: f32 = 1.3;
const HAS_WINDOW: f32 = 0.55;
/// An arch's width as a share of its walkway's length.
const ARCH: f32 = 0.74;

/// An upright face, by its upper edge from the far end.
#[derive(Clone, Copy)]
pub struct Wall(pub [Point; 2]);

impl Wall {
    /// The two that show of a pier or a tower with this top, the left one first.
    pub fn round(center: Point, half: Point) -> [Self; 2] {
        [-half.x, half.x].map(|aside| Self([center + point(aside, 0.0), center + point(0.0, half.y)]))
    }

    fn at(self, along: f32, down: f32) -> Point {
        self.0[0] + (self.0[1] - self.0[0]) * along + point(0.0, down)
    }

    pub fn down_to(self, depth: f32) -> Ring {
        vec![self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, depth), self.at(0.0, depth)]
    }

    /// An opening with a round head in its middle, between two depths.
    pub fn opening(self, share: f32, [top, bottom]: [f32; 2]) -> Ring {
        const HEAD: [[f32; 2]; 7] =
            [[-1.0, 1.0], [-0.87, 0.5], [-0.5, 0.13], [0.0, 0.0], [0.5, 0.13], [0.87, 0.5], [1.0, 1.0]];
        let rise = 0.6 * share * (self.0[1].x - self.0[0].x).abs();
        let head = HEAD.map(|[aside, down]| [aside, top + rise * down]);
        head.into_iter()
            .chain([[1.0, bottom], [-1.0, bottom]])
            .map(|[aside, down]| self.at(0.5 + aside * share / 2.0, down))
            .collect()
    }
}

/// Shapes of one row, which do not overlap, by their colours.
#[derive(Default)]
struct Course {
    walls: [Vec<Ring>; 2],
    cornices: [Vec<Ring>; 2],
    hollows: Vec<Ring>,
}

impl Course {
    fn add_pier(&mut self, center: Point, depth: f32, random: &mut Random) {
        for (side, wall) in Wall::round(center, HALF).into_iter().enumerate() {
            self.walls[side].push(wall.down_to(depth));
            self.cornices[side].push(wall.down_to(CORNICE));
            let tops = (0..((depth - 1.0) / STOREY) as usize).map(|storey| 0.55 + storey as f32 * STOREY);
            let windows = tops.filter(|_| random.chance(HAS_WINDOW));
            self.hollows.extend(windows.map(|top| wall.opening(WINDOW[0], [top, top + WINDOW[1]])));
        }
    }

    /// It reaches `depth` under its near end. A landing has none, and is only a slab.
    fn add_arch(&mut self, span: &Span, depth: Option<f32>) {
        let (edge, near) = (&span.edges[0], span.edges[0][span.edges[0].len() - 1]);
        let run = near.x - edge[0].x;
        let (wall, side) =
            (Wall([near - point(run, run.abs() * STEP.y / STEP.x), near]), usize::from(run < 0.0));
        let lowered = edge.iter().rev().map(|&at| at + point(0.0, CORNICE));
        self.cornices[side].push(edge.iter().copied().chain(lowered).collect());
        if let Some(depth) = depth {
            self.walls[side]
                .push(edge.iter().copied().chain([1.0, 0.0].map(|along| wall.at(along, depth))).collect());
            // Under stairs the arch may stand higher.
            let top = 1.5 * CORNICE - 0.35 * (wall.0[0].y - edge[0].y);
            self.hollows.push(wall.opening(ARCH, [top, depth]));
        }
    }

    fn paint(self, frame: &mut Frame, palette: &Palette, place: Transform) {
        let stone =
            self.walls.into_iter().zip(palette.walls).chain(self.cornices.into_iter().zip(palette.cornices));
        for (rings, color) in stone.chain([(self.hollows, palette.hollow)]) {
            frame.draw(&joined(rings), place, Paint::Fill(color));
        }
    }
}

/// For each platform, how far its pier goes down before the next in its column hides it.
fn depths(grid: &Grid) -> Vec<f32> {
    let mut below = HashMap::new();
    let depth = |at: &Point| below.insert(at.x.to_bits(), at.y).map_or(LAST_PIER, |next: f32| next - at.y);
    let mut depths: Vec<f32> = grid.centers.iter().rev().map(depth).collect();
    depths.reverse();
    depths
}

pub fn paint(
    frame: &mut Frame,
    maze: &Maze,
    towers: &[Tower],
    palette: &Palette,
    place: Transform,
    line: f32,
) {
    let (grid, mut random) = (maze.grid(), Random::new(maze.walls_key()));
    let (depths, cells, mut waiting) = (depths(grid), grid.cells().collect::<Vec<Cell>>(), towers.to_vec());
    // The cells come row by row from the back, and each row from the left.
    for row in cells.chunk_by(|&one, &next| grid.center(next).x > grid.center(one).x + 1.5 * STEP.x) {
        let is_hidden = |tower: &mut Tower| row.iter().any(|&cell| tower.is_behind(grid.center(cell)));
        waiting.extract_if(.., is_hidden).for_each(|tower| tower.paint(frame, palette, place, line));
        let (mut arches, mut piers, mut landings) = (Course::default(), Course::default(), Course::default());
        for &cell in row {
            for side in
                grid.sides(cell).filter(|&side| grid.way_out(side).y < 0.0 && grid.across(side).is_some())
            {
                let depth = depths[cell as usize].min(depths[grid.pair(side).1 as usize]);
                if maze.network.is_open(side) {
                    arches.add_arch(&Span::of(grid, side), Some(depth));
                }
            }
            piers.add_pier(grid.center(cell), depths[cell as usize], &mut random);
            for gap in maze.doors.iter().filter(|door| door.cell == cell).filter_map(|door| door.gap) {
                let course = if grid.way_out(gap).y < 0.0 { &mut arches } else { &mut landings };
                course.add_arch(&Span::of(grid, gap), None);
            }
        }
        [arches, piers, landings].into_iter().for_each(|course| course.paint(frame, palette, place));
    }
}
