//! A picture that a maze shows in the weight and the grain of its walls. Formats freeze this.

use super::{Grid, Side};
use crate::basics::bitmap::Bitmap;
use crate::basics::geom::{Point, Rect, point};
use crate::basics::random::Fingerprint;

/// An edge is looked for so many corridors to each side, and is followed if the darkness changes this much.
const REACH: f32 = 1.0;
const FAINTEST_EDGE: f32 = 0.14;
/// One direction must have so many times the change of the other, or the edge is a slant that both would follow.
const CLEARLY_MORE: f32 = 1.3;

#[derive(Debug)]
pub struct Portrait {
    pub name: String,
    pub fingerprint: Fingerprint,
    /// From 0 for the lightest to 255 for the darkest.
    darkness: Bitmap<u8>,
}

impl Portrait {
    pub fn new(name: &str, darkness: Bitmap<u8>) -> Self {
        let fingerprint = Fingerprint::default().number(darkness.width as u64).bytes(&darkness.pixels);
        Self { name: name.to_owned(), fingerprint, darkness }
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        self.darkness.width as f32 / self.darkness.height as f32
    }

    /// From 0 to 1, at a point of an `area` that the picture just covers.
    pub fn darkness_at(&self, area: Rect, at: Point) -> f32 {
        let (width, height) = (self.darkness.width as f32, self.darkness.height as f32);
        let at = (at - area.center()) * (width / area.width).min(height / area.height)
            + point(width, height) * 0.5;
        let within = point(at.x.clamp(0.0, width - 1.0), at.y.clamp(0.0, height - 1.0));
        f32::from(self.darkness.at(within).unwrap_or(0)) / f32::from(u8::MAX)
    }

    /// For each cell of a square grid, the sides that lead along the picture's edge there.
    pub fn leanings(&self, grid: &Grid) -> Vec<u8> {
        let leaning = |cell| {
            let change = |way: Point| {
                let at = |by: f32| self.darkness_at(grid.bounds, grid.center(cell) + way * by);
                (at(REACH) - at(0.0)).abs() + (at(0.0) - at(-REACH)).abs()
            };
            let is_along = |&side: &Side| {
                let [along, across] = [grid.outward(side), grid.outward(side).turned()].map(change);
                across > FAINTEST_EDGE.max(CLEARLY_MORE * along)
            };
            grid.sides(cell).filter(is_along).fold(0, |set, side| set | grid.bit(side))
        };
        grid.cells().map(leaning).collect()
    }
}
