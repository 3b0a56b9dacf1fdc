//! Regular octagons in rows, with a square standing on its corner in each gap between four.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{Point, point, size};

/// Every side is one corridor long.
const PERIOD: f32 = 1.0 + SQRT_2;
/// The corners of a square, clockwise from the top.
const CORNERS: [Point; 4] = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
const TOP: u32 = 0;
const RIGHT: u32 = 1;
const BOTTOM: u32 = 2;
const LEFT: u32 = 3;

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: |of| of.product() + u64::from(of.columns.saturating_sub(1)) * u64::from(of.rows.saturating_sub(1)),
    extent: |of| size(of.columns as f32 * PERIOD, of.rows as f32 * PERIOD),
    is_round: false,
    is_square: false,
    is_regular: false,
    is_curved: false,
    least_useful_columns: 3,
    tube_width: 0.85,
    pencil_radius: 0.42,
    least_gate: 0.85,
};

fn polygons(Dimensions { columns, rows }: Dimensions) -> Polygons {
    let gap = |x: u32, y: u32| point(x as f32, y as f32) * PERIOD;
    let across = 4 * (columns + 1);
    let mut polygons = Polygons::on_lattice(across, rows + 1, |x, y| {
        gap(x / 4, y) + CORNERS[x as usize % 4] * FRAC_1_SQRT_2
    });
    let corner = |x: u32, y: u32, which: u32| y * across + 4 * x + which;
    for y in 0..rows {
        for x in 0..columns {
            let corners = [
                corner(x, y, RIGHT),
                corner(x + 1, y, LEFT),
                corner(x + 1, y, BOTTOM),
                corner(x + 1, y + 1, TOP),
                corner(x + 1, y + 1, LEFT),
                corner(x, y + 1, RIGHT),
                corner(x, y + 1, TOP),
                corner(x, y, BOTTOM),
            ];
            polygons.push(gap(x, y).halfway(gap(x + 1, y + 1)), corners);
        }
        for x in (1..columns).filter(|_| y + 1 < rows) {
            polygons.push(gap(x, y + 1), [TOP, RIGHT, BOTTOM, LEFT].map(|which| corner(x, y + 1, which)));
        }
    }
    polygons
}
