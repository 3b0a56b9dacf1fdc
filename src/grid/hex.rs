//! Hexagons with a point at the top; every second row is shifted right.

use super::faces::Faces;
use super::tiling::{Dimensions, Lattice};
use crate::geom::{point, size};

const ROW: f32 = 0.866_025_4;
const PEAK: f32 = ROW / 3.0;

pub const LATTICE: Lattice = Lattice {
    faces,
    cells: Dimensions::product,
    extent: |of| size(of.columns as f32 + 0.5, of.rows as f32 * ROW + PEAK),
};

fn faces(Dimensions { columns, rows }: Dimensions) -> Faces {
    let across = 2 * columns + 2;
    let mut faces = Faces::on_lattice(across, rows + 1, |x, y| {
        point(x as f32 / 2.0, y as f32 * ROW + if (x + y) % 2 == 0 { PEAK } else { 0.0 })
    });
    for y in 0..rows {
        for x in (0..columns).map(|column| 2 * column + y % 2) {
            let (top, bottom) = (y * across + x, (y + 1) * across + x);
            let center = point((x + 1) as f32 / 2.0, y as f32 * ROW + 2.0 * PEAK);
            faces.push(center, [top, top + 1, top + 2, bottom + 2, bottom + 1, bottom]);
        }
    }
    faces
}
