//! Squares, row by row.

use super::faces::Faces;
use super::tiling::{Dimensions, Lattice};
use crate::geom::{point, size};

pub const NORTH: u32 = 0;
pub const EAST: u32 = 1;
pub const SOUTH: u32 = 2;
pub const WEST: u32 = 3;

pub const LATTICE: Lattice =
    Lattice { faces, cells: Dimensions::product, extent: |of| size(of.columns as f32, of.rows as f32) };

fn faces(Dimensions { columns, rows }: Dimensions) -> Faces {
    let across = columns + 1;
    let mut faces = Faces::on_lattice(across, rows + 1, |x, y| point(x as f32, y as f32));
    for y in 0..rows {
        for x in 0..columns {
            let top = y * across + x;
            faces.push(point(x as f32 + 0.5, y as f32 + 0.5), [top, top + 1, top + across + 1, top + across]);
        }
    }
    faces
}
