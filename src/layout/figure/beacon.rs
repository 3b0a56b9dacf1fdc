//! In a fine maze, what draws the eye to a door within it: a pale disc, and heavier walls.

use super::pen::Pen;
use super::{Figure, Inks, Lines};
use crate::color::Color;
use crate::frame::{Frame, Paint};
use crate::geom::{MM, Point, Transform};

/// In a larger cell, or among fewer, the door's own sign is found at a glance.
const FINE_CELL: f32 = 6.0 * MM;
const FEWEST_CELLS: usize = 400;
const RADIUS: f32 = 9.0 * MM;
const MOST_RADIUS: f32 = 3.6;
/// The walls' weight, in cells. Any more would pinch the corridors.
const HEAVY_WALL: f32 = 0.3;

impl Figure<'_> {
    /// The middle and the radius of the beacon, in cells.
    fn beacon(&self, cell: f32) -> Option<(Point, f32)> {
        let grid = self.maze.grid();
        let is_fine = cell < FINE_CELL && grid.len() >= FEWEST_CELLS;
        let center = grid.center(self.maze.doors.iter().find(|door| door.gap.is_none() && is_fine)?.cell);
        let to_edge = grid
            .boundary
            .iter()
            .map(|&side| (grid.midpoint(side) - center).length())
            .fold(f32::MAX, f32::min);
        Some((center, (RADIUS / cell).min(MOST_RADIUS).min(to_edge)))
    }

    /// Tubes cover a disc but for their gaps, so there it can be solid.
    pub(super) fn darken_gaps_round_door(&self, frame: &mut Frame, place: Transform, color: Color) {
        if let Some((center, radius)) = self.beacon(place.sx) {
            frame.dots([center.transformed(place)], radius * place.sx, color);
        }
    }

    /// It goes under the maze.
    pub fn draw_beacon(&self, frame: &mut Frame, place: Transform, inks: Inks, halo: Option<Color>) {
        let (grid, cell) = (self.maze.grid(), place.sx);
        let Some((center, radius)) = self.beacon(cell) else { return };
        if let Some(color) = halo {
            frame.dots([center.transformed(place)], radius * cell, color);
        }
        if !matches!(self.lines, Lines::Walls { .. }) || !grid.is_regular() {
            return;
        }
        let mut pen = Pen::new(grid, Point::default());
        for &side in grid.inner_sides() {
            let is_wall = !self.maze.network.is_open(side) && !self.maze.network.is_open(grid.twin(side));
            if is_wall && (grid.midpoint(side) - center).length() < radius - 0.5 {
                pen.lift();
                <[Point; 2]>::from(grid.end_points(side)).into_iter().for_each(|end| pen.to(end));
            }
        }
        frame.draw(
            &pen.finish(),
            place,
            Paint::line(inks.wall, (HEAVY_WALL * grid.pitch * cell).max(inks.weight)),
        );
    }
}
