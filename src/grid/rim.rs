//! Which boundary sides of a shaped grid have free paper in front of them.

use super::{Grid, Side};
use crate::basics::geom::Point;

const PIXELS_PER_PITCH: f32 = 3.0;

/// A side qualifies if a lane that widens to about three cells runs from it off the grid.
/// That leaves out holes, and bays too narrow for an arrow and its label.
pub fn facing_free_paper(grid: &Grid) -> Vec<Side> {
    let scale = PIXELS_PER_PITCH / grid.pitch;
    let width = (grid.bounds.width * scale) as usize + 1;
    let height = (grid.bounds.height * scale) as usize + 1;
    let pixel = |at: Point| {
        let at = (at - grid.bounds.origin()) * scale;
        let (x, y) = (at.x as usize, at.y as usize);
        (at.x >= 0.0 && at.y >= 0.0 && x < width && y < height).then_some(y * width + x)
    };
    let mut covered = vec![false; width * height];
    for &center in &grid.centers {
        for spot in 0..9 {
            let offset = Point { x: (spot % 3 - 1) as f32, y: (spot / 3 - 1) as f32 };
            if let Some(index) = pixel(center + offset * (1.0 / scale)) {
                covered[index] = true;
            }
        }
    }
    let is_free = |&side: &Side| {
        let (gap, ahead) = (grid.midpoint(side), grid.outward(side) * grid.pitch);
        let clear_from = |first: f32, aside: f32| {
            let start = gap + ahead * first + ahead.turned() * aside;
            let lane = (0..).map_while(|step| pixel(start + ahead * (step as f32 * 0.5)));
            lane.into_iter().all(|index| !covered[index])
        };
        clear_from(0.5, 0.0) && clear_from(1.5, -0.9) && clear_from(1.5, 0.9)
    };
    grid.boundary.iter().copied().filter(is_free).collect()
}
