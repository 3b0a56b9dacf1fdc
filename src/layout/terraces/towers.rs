//! Towers, in the grid's plots and along the skyline. None has a flat top, which could be taken for a platform.

use std::collections::BTreeMap;

use super::masonry::Wall;
use super::palette::Palette;
use super::{HALF, joined};
use crate::basics::bitmap::Ring;
use crate::basics::geom::{Point, Rect, Transform, point, rect};
use crate::basics::random::Random;
use crate::frame::{Frame, Paint};
use crate::grid::terraces::{SKY, STEP};
use crate::maze::Maze;

/// Half the width of a roof, at shares of the way from its tip to its eaves.
const SPIRE: &[[f32; 2]] = &[[0.0, 0.0], [0.3, 0.55], [0.62, 0.85], [1.0, 1.0]];
const PYRAMID: &[[f32; 2]] = &[[0.0, 0.0], [1.0, 1.0]];
const DOME: &[[f32; 2]] =
    &[[0.0, 0.0], [0.06, 0.24], [0.3, 0.33], [0.56, 0.45], [0.76, 0.6], [0.88, 0.78], [0.92, 1.0]];
/// As shares of a plot's width: a roof's height, and the width of the walls.
const ROOF: f32 = 0.85;
const BODY: f32 = 0.84;
const STOREY: f32 = 1.15;
/// In corridors. On the skyline, towers keep this far from a door, and between these distances from each other.
const FROM_DOOR: f32 = 7.0;
const APART: [f32; 2] = [3.0, 8.0];

#[derive(Clone, Copy)]
pub struct Tower {
    /// Its foot is hidden.
    pub plot: Rect,
    roof: &'static [[f32; 2]],
    has_flag: bool,
}

pub fn of(maze: &Maze) -> Vec<Tower> {
    let (grid, mut random) = (maze.grid(), Random::new(maze.walls_key().text("towers")));
    let mut tops = BTreeMap::new();
    for &at in grid.centers.iter().rev() {
        tops.insert((at.x / STEP.x) as u32, at);
    }
    let tops: Vec<Point> = tops.into_values().collect();
    let (mut plots, mut next): (Vec<_>, _) = (grid.plots.iter().map(|&plot| (plot, false)).collect(), 0.0);
    for three in tops.windows(3) {
        let (at, highest) = (three[1], three.iter().map(|top| top.y).fold(f32::MAX, f32::min));
        let mut to_avoid = maze.door_cells().map(|door| grid.center(door).x).into_iter().chain(grid.seam);
        if at.x >= next
            && at.y - highest < STEP.y + 0.1
            && to_avoid.all(|x| (x - at.x).abs() > FROM_DOOR.min(0.2 * grid.bounds.width))
        {
            let top = (highest - (1.0 + 0.9 * random.fraction()) * (SKY - 0.9)).max(0.9);
            plots.push((rect(at.x - 1.1 * HALF.x, top, 2.2 * HALF.x, at.y - top), true));
            next = at.x + APART[0] + (APART[1] - APART[0]) * random.fraction();
        }
    }
    let tower = |(plot, has_flag)| Tower { plot, roof: [SPIRE, PYRAMID, DOME][random.below(3)], has_flag };
    plots.into_iter().map(tower).collect()
}

impl Tower {
    /// Whether the pier of a platform there must be painted over it.
    pub fn is_behind(&self, platform: Point) -> bool {
        let is_on_skyline = self.has_flag;
        (platform.x - self.plot.center().x).abs() < 1.2 * STEP.x
            && (is_on_skyline || platform.y > self.plot.y + STEP.y)
    }

    pub fn paint(&self, frame: &mut Frame, palette: &Palette, place: Transform, line: f32) {
        let (tip, reach) = (point(self.plot.center().x, self.plot.y), self.plot.width / 2.0);
        let (eaves, slope) = (tip + point(0.0, ROOF * self.plot.width), STEP.y / STEP.x);
        let depth = self.plot.bottom() - eaves.y - slope * reach;
        let mut fill = |rings: Vec<Ring>, color| frame.draw(&joined(rings), place, Paint::Fill(color));
        for (side, wall) in Wall::round(eaves, point(1.0, slope) * (BODY * reach)).into_iter().enumerate() {
            fill(vec![wall.down_to(depth.max(0.0) + slope * reach)], palette.towers[side]);
            let tops = (0..=(depth / STOREY) as usize)
                .map(|storey| 0.4 + storey as f32 * STOREY)
                .filter(|top| top + 0.3 < depth);
            fill(tops.map(|top| wall.opening(0.4, [top, top + 0.7])).collect(), palette.hollow);
        }
        let front = eaves + point(0.0, self.roof[self.roof.len() - 1][0] * slope * reach);
        let halves = [-1.0, 1.0].map(|way| {
            let profile = self
                .roof
                .iter()
                .map(|&[aside, down]| tip + point(way * aside * reach, down * (eaves.y - tip.y)));
            joined([profile.chain([front]).collect()])
        });
        // Without a line round it, a grey roof would be lost among the walls.
        halves.iter().for_each(|half| frame.draw(half, place, Paint::line(palette.edge, 1.4 * line)));
        halves
            .iter()
            .zip(palette.roofs)
            .for_each(|(half, color)| frame.draw(half, place, Paint::Fill(color)));
        if self.has_flag {
            let top = tip - point(0.0, 0.75);
            frame.draw(
                &joined([vec![top, top + point(0.8, 0.2), top + point(0.0, 0.42)]]),
                place,
                Paint::Fill(palette.roofs[1]),
            );
            frame.line(tip.transformed(place), top.transformed(place), Paint::line(palette.edge, line));
        }
    }
}
