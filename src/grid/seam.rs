//! The seam of a maze that lies on two pages. Formats freeze this.
//!
//! The middle column is left out, but for a few cells that are plain corridors from one half to the other. So there is
//! nothing to decide at the spine, and few ways to follow across it.

use super::Grid;

/// Each half then has at least three columns.
pub const LEAST_SIDE_WITH_SEAM: u32 = 7;
/// There is a crossing for each so many rows, within these limits.
const ROWS_FOR_A_CROSSING: u32 = 6;
const CROSSINGS: [u32; 2] = [2, 7];

impl Grid {
    /// The middle of the seam of a whole square grid, from its left edge.
    pub fn seam(&self) -> f32 {
        (self.bounds.right() / 2.0).floor() + 0.5
    }

    /// Only for a whole square grid.
    pub fn with_seam(&self) -> Self {
        let rows = self.bounds.height as u32;
        let count = (rows / ROWS_FOR_A_CROSSING).clamp(CROSSINGS[0], CROSSINGS[1]);
        let is_crossing = |row: u32| (0..count).any(|index| row == rows * (2 * index + 1) / (2 * count));
        let keep: Vec<bool> =
            self.centers.iter().map(|at| at.x != self.seam() || is_crossing(at.y as u32)).collect();
        let mut grid = self.subset(&keep);
        // The paper in the seam lies at the spine, where a door would have no room for its arrow.
        let is_at_seam = |grid: &Self, side| (grid.midpoint(side).x - self.seam()).abs() < 1.0;
        grid.rim = grid.rim.iter().copied().filter(|&side| !is_at_seam(&grid, side)).collect();
        grid
    }
}
