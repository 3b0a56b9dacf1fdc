//! The Cairo tiling of pentagons. Each square of a lattice holds a short bar, lying and standing in turn, and each
//! side between two squares is the long diagonal of one pentagon.

use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{point, size};

/// The side of a square, which makes a pentagon about one corridor wide.
const SQUARE: f32 = 1.45;
/// Half a bar, as a share of a square. It makes all five sides about equal.
const HALF_BAR: f32 = 0.274;

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: |of| (2 * of.product()).saturating_sub(u64::from(of.columns) + u64::from(of.rows)),
    extent: |of| size(of.columns as f32 * SQUARE, of.rows as f32 * SQUARE),
    is_round: false,
    is_square: false,
    is_regular: false,
    is_curved: false,
    least_useful_columns: 4,
    tube_width: 0.52,
    pencil_radius: 0.32,
    least_gate: 0.62,
};

fn polygons(Dimensions { columns, rows }: Dimensions) -> Polygons {
    let is_lying = |x: u32, y: u32| (x + y).is_multiple_of(2);
    // Three vertices for each square: its top left corner, and the first and the last end of its bar.
    let across = 3 * (columns + 1);
    let mut polygons = Polygons::on_lattice(across, rows + 1, |index, y| {
        let (x, half) =
            (index / 3, if is_lying(index / 3, y) { point(HALF_BAR, 0.0) } else { point(0.0, HALF_BAR) });
        let within = [point(0.0, 0.0), point(0.5, 0.5) - half, point(0.5, 0.5) + half];
        (point(x as f32, y as f32) + within[index as usize % 3]) * SQUARE
    });
    let corner = |x: u32, y: u32| y * across + 3 * x;
    let (first, last) = (|x, y| corner(x, y) + 1, |x, y| corner(x, y) + 2);
    for y in 0..rows {
        for x in 1..columns {
            let (top, bottom) = (corner(x, y), corner(x, y + 1));
            polygons.push_irregular(&match is_lying(x, y) {
                true => [top, first(x, y), bottom, last(x - 1, y), first(x - 1, y)],
                false => [top, first(x, y), last(x, y), bottom, last(x - 1, y)],
            });
        }
        for x in (0..columns).filter(|_| y + 1 < rows) {
            let (left, right) = (corner(x, y + 1), corner(x + 1, y + 1));
            polygons.push_irregular(&match is_lying(x, y) {
                true => [left, first(x, y), last(x, y), right, first(x, y + 1)],
                false => [left, last(x, y), right, last(x, y + 1), first(x, y + 1)],
            });
        }
    }
    polygons
}
