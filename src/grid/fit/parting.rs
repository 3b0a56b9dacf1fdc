//! The wall along which a motif is cut for two pages. It is one more line, so ways cross it as they do any other.

use super::ground::{Ground, PixelKind};
use crate::basics::geom::{Size, point};

/// The wall may lie this share of the motif's width from its middle, to miss a face.
const MOST_OFF_MIDDLE: f32 = 0.12;
/// In corridors: ink this near the wall counts against a place, and so do as many of ink for each one from the middle.
const NEAR: f32 = 0.7;
const INK_FOR_DISTANCE: f32 = 0.1;

impl Ground {
    /// Adds the wall, and returns its `x`. The motif was fitted into `extent`, whose halves each have a page.
    pub fn part(&mut self, extent: Size) -> f32 {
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
        self.is_parted = true;
        x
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
