//! Hexagons with a point at the top; every second row is shifted right.

use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{point, size};

const ROW: f32 = 0.866_025_4;
const PEAK: f32 = ROW / 3.0;

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: Dimensions::product,
    extent: |of| size(of.columns as f32 + 0.5, of.rows as f32 * ROW + PEAK),
    is_round: false,
    is_square: false,
    is_regular: true,
    is_curved: false,
    least_useful_columns: 4,
    // Corridors of hexagons run closer together than their cells.
    tube_width: 0.64,
    pencil_radius: 0.32,
    least_gate: 0.55,
};

fn polygons(Dimensions { columns, rows }: Dimensions) -> Polygons {
    let across = 2 * columns + 2;
    let mut polygons = Polygons::on_lattice(across, rows + 1, |x, y| {
        point(x as f32 / 2.0, y as f32 * ROW + if (x + y) % 2 == 0 { PEAK } else { 0.0 })
    });
    for y in 0..rows {
        for x in (0..columns).map(|column| 2 * column + y % 2) {
            let (top, bottom) = (y * across + x, (y + 1) * across + x);
            let center = point((x + 1) as f32 / 2.0, y as f32 * ROW + 2.0 * PEAK);
            polygons.push(center, [top, top + 1, top + 2, bottom + 2, bottom + 1, bottom]);
        }
    }
    polygons
}
