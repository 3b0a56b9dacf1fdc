//! Squares, row by row.

use super::Side;
use super::polygons::Polygons;
use super::tiling::{Dimensions, Lattice, Source};
use crate::basics::geom::{point, size};

pub const NORTH: u32 = 0;
pub const EAST: u32 = 1;
pub const SOUTH: u32 = 2;
pub const WEST: u32 = 3;

/// The index of a square cell's side: [`NORTH`], [`EAST`], [`SOUTH`] or [`WEST`].
pub fn compass(side: Side) -> u32 {
    side % 4
}

/// The side of the same square cell that lies so many quarter turns further, clockwise.
pub fn turned(side: Side, quarters: u32) -> Side {
    side - compass(side) + compass(side + quarters)
}

/// The opposite side of a square cell.
pub fn facing(side: Side) -> Side {
    turned(side, 2)
}

pub const LATTICE: Lattice = Lattice {
    source: Source::Polygons(polygons),
    cells: Dimensions::product,
    extent: |of| size(of.columns as f32, of.rows as f32),
    is_round: false,
    is_square: true,
    is_regular: true,
    is_curved: false,
    least_useful_columns: 4,
    tube_width: 0.73,
    pencil_radius: 0.32,
    least_gate: 0.6,
};

fn polygons(Dimensions { columns, rows }: Dimensions) -> Polygons {
    let across = columns + 1;
    let mut polygons = Polygons::on_lattice(across, rows + 1, |x, y| point(x as f32, y as f32));
    for y in 0..rows {
        for x in 0..columns {
            let top = y * across + x;
            polygons
                .push(point(x as f32 + 0.5, y as f32 + 0.5), [top, top + 1, top + across + 1, top + across]);
        }
    }
    polygons
}
