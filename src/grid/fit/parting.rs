//! The wall along which a motif is cut for two pages. It is one more line, so ways cross it as they do any other.

use super::Gate;
use super::ground::{Ground, PixelKind};
use crate::basics::geom::{Rect, Size, point};

/// The wall may lie this share of the motif's width from its middle, to miss a face.
const MOST_OFF_MIDDLE: f32 = 0.12;
/// In corridors: ink this near the wall counts against a place, and so do as many of ink for each one from the middle.
const NEAR: f32 = 0.7;
const INK_FOR_DISTANCE: f32 = 0.1;
/// In pixels: how far from a line a cut through it may seem to lie.
const BLUR: f32 = 1.0;

impl Ground {
    /// Adds the wall. The motif was fitted into `extent`, whose halves each have a page.
    pub fn part(&mut self, extent: Size) {
        let column = self.clearest_column(extent);
        let is_inside: Vec<bool> = self.down(column).map(|paper| paper == PixelKind::Inside).collect();
        let (x, mut top) = (column as f32 + 0.5, 0);
        for run in is_inside.chunk_by(|one, next| one == next) {
            if run[0] {
                let ends = [(top, -1.0), (top + run.len() - 1, 1.0)]
                    .map(|(y, way)| self.edges.landing(point(x, y as f32 + 0.5), point(0.0, way)));
                self.add_seal(ends);
            }
            top += run.len();
        }
        self.clearance = self.paper.clearance_without(PixelKind::Outside);
        self.seam = Some(x);
    }

    /// Whether a cut keeps clear of the wall, or goes straight through it and no other line. Any other would be hard to
    /// follow from page to page, and might open the wall where it should not.
    pub fn suits_seam(&self, gate: &Gate) -> bool {
        let (Some(seam), Some(cut)) = (self.seam, gate.cut) else { return true };
        let reach = Rect::around(cut.doorway).inset(-BLUR);
        self.is_through_seam(gate) || !(reach.x..=reach.right()).contains(&seam)
    }

    pub fn is_through_seam(&self, gate: &Gate) -> bool {
        let (Some(seam), Some(cut)) = (self.seam, gate.cut) else { return false };
        cut.lining.is_none() && gate.ends.iter().all(|end| (end.x - seam).abs() <= BLUR)
    }

    fn down(&self, column: usize) -> impl Iterator<Item = PixelKind> {
        self.paper.pixels[column..].iter().step_by(self.paper.width).copied()
    }

    fn clearest_column(&self, extent: Size) -> usize {
        let ink_in = |column| self.down(column).filter(|&paper| paper == PixelKind::Ink).count();
        let spare = (extent.width * self.scale - self.bounds.width) / 2.0;
        let reach = spare.min(MOST_OFF_MIDDLE * self.bounds.width) as usize;
        let (middle, near) = (self.bounds.center().x as usize, (NEAR * self.scale) as usize);
        let ink: Vec<usize> = (0..self.paper.width).map(ink_in).collect();
        let cost = |&column: &usize| {
            ink[column - near..=column + near].iter().sum::<usize>()
                + (INK_FOR_DISTANCE * self.scale) as usize * column.abs_diff(middle)
        };
        (middle - reach..=middle + reach).min_by_key(cost).unwrap_or(middle)
    }
}
