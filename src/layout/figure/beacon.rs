//! In a fine maze, what draws the eye to a door within it. A pale disc helps, but not every printer holds so light a
//! tint, so the walls round the door differ too: lines are heavier there, and blocks give way to a clearing.

use std::sync::Arc;

use super::pen::Pen;
use super::{Figure, Inks, Lines, irregular};
use crate::basics::color::Color;
use crate::basics::geom::{MM, Path, Point, Transform};
use crate::frame::{Frame, Paint};
use crate::grid::Side;

/// In a larger cell, or among fewer, the door's own sign is found at a glance.
const FINE_CELL: f32 = 6.0 * MM;
const FEWEST_CELLS: usize = 400;
const RADIUS: f32 = 9.0 * MM;
const MOST_RADIUS: f32 = 3.6;
/// Heavy walls are a busy ground, so a beacon among them is so many times wider.
const AMONG_BLOCKS: f32 = 1.35;
/// The walls' weight, in cells. Any more would pinch the corridors.
const HEAVY_WALL: f32 = 0.3;
const HEAVY_IRREGULAR_WALL: f32 = 0.2;
const HEAVY_BLOCK: f32 = 0.54;

impl Figure<'_> {
    /// The middle and the radius of the beacon, in cells.
    fn beacon(&self, cell: f32) -> Option<(Point, f32)> {
        let grid = self.maze.grid();
        let is_fine = cell < FINE_CELL && grid.len() >= FEWEST_CELLS;
        let center = grid.center(self.maze.doors[self.maze.shown_inner_doors().find(|_| is_fine)?].cell);
        let to_edge = grid
            .boundary
            .iter()
            .map(|&side| (grid.midpoint(side) - center).length())
            .fold(f32::MAX, f32::min);
        let growth = if self.has_solid_walls() { AMONG_BLOCKS } else { 1.0 };
        Some((center, (growth * (RADIUS / cell).min(MOST_RADIUS)).min(to_edge)))
    }

    /// Tubes cover a disc but for their gaps, so there it can be solid.
    pub(super) fn darken_gaps_round_door(&self, frame: &mut Frame, place: Transform, color: Color) {
        if let Some((center, radius)) = self.beacon(place.sx) {
            frame.dots([center.transformed(place)], radius * place.sx, color);
        }
    }

    /// Whether blocks become thin lines round the door. Those could not show a weave's crossings.
    pub fn has_clearing(&self, cell: f32) -> bool {
        self.has_solid_walls() && !self.maze.network.has_tunnels && self.beacon(cell).is_some()
    }

    /// It goes under the maze.
    pub fn draw_beacon(&self, frame: &mut Frame, place: Transform, inks: Inks, halo: Option<Color>) {
        let (grid, cell) = (self.maze.grid(), place.sx);
        let Some((center, radius)) = self.beacon(cell).filter(|_| !self.has_clearing(cell)) else { return };
        if let Some(color) = halo {
            frame.dots([center.transformed(place)], radius * cell, color);
        }
        if !matches!(self.lines, Lines::Walls { .. }) {
            return;
        }
        let is_near = |side: Side| (grid.midpoint(side) - center).length() < radius - 0.5;
        let (walls, weight) = match grid.is_regular() {
            true => {
                (self.regular_walls(is_near), if self.has_solid_walls() { HEAVY_BLOCK } else { HEAVY_WALL })
            }
            false => (irregular::some_walls(self.maze, is_near), HEAVY_IRREGULAR_WALL),
        };
        frame.draw(&walls, place, Paint::line(inks.wall, (weight * grid.pitch * cell).max(inks.weight)));
    }

    fn regular_walls(&self, is_wanted: impl Fn(Side) -> bool) -> Option<Arc<Path>> {
        let (grid, network) = (self.maze.grid(), &self.maze.network);
        let mut pen = Pen::new(grid, Point::default());
        for &side in grid.inner_sides() {
            if !network.is_open(side) && !network.is_open(grid.twin(side)) && is_wanted(side) {
                pen.lift();
                <[Point; 2]>::from(grid.end_points(side)).into_iter().for_each(|end| pen.to(end));
            }
        }
        pen.finish()
    }

    /// It goes over the maze: a disc that rubs out the blocks, and then all the walls again as lines.
    pub fn draw_clearing(&self, frame: &mut Frame, place: Transform, inks: Inks, halo: Option<Color>) {
        let (Lines::Walls { inner, .. }, cell) = (&self.lines, place.sx) else { return };
        if let Some((center, radius)) = self.beacon(cell).filter(|_| self.has_clearing(cell)) {
            // It stops short of the outer wall.
            let radius = radius * cell - self.overhang(cell, inks);
            frame.dots([center.transformed(place)], radius, halo.unwrap_or(inks.ground));
            frame.draw(inner, place, Paint::line(inks.wall, inks.weight));
        }
    }
}
