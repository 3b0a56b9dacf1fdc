//! Triangles one unit tall that point up and down in turn.

use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{point, size};

const HALF_BASE: f32 = 0.577_350_3;

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: Dimensions::product,
    extent: |of| size((of.columns as f32 + 1.0) * HALF_BASE, of.rows as f32),
    is_round: false,
    is_square: false,
    is_regular: true,
    is_curved: false,
    least_useful_columns: 4,
    // The centres of neighbours are only two thirds of a corridor apart.
    tube_width: 0.73 * 2.0 / 3.0,
    pencil_radius: 0.26,
    least_gate: 0.6,
};

fn polygons(Dimensions { columns, rows }: Dimensions) -> Polygons {
    let across = columns + 2;
    let mut polygons = Polygons::on_lattice(across, rows + 1, |x, y| point(x as f32 * HALF_BASE, y as f32));
    for y in 0..rows {
        for x in 0..columns {
            let (top, bottom) = (y * across + x, (y + 1) * across + x);
            let (depth, corners) = match (x + y) % 2 {
                0 => (2.0 / 3.0, [top + 1, bottom + 2, bottom]),
                _ => (1.0 / 3.0, [top, top + 2, bottom + 1]),
            };
            polygons.push(point((x + 1) as f32 * HALF_BASE, y as f32 + depth), corners);
        }
    }
    polygons
}
