//! A single-braid whose halves stand apart, as the roads of a scene on two pages do.
//!
//! It needs a whole rectangle, so it is made without the middle column. Then each way that crosses gets a cell there.

use std::sync::Arc;

use super::loop_cover;
use crate::basics::random::Random;
use crate::grid::{Cell, Dimensions, EAST, Side, Tiling, WEST, compass};
use crate::maze::Network;
use crate::maze::doors::{Door, Doors};

/// `seam` is in the middle of a column. The network is on a grid of its own, which has only the crossings that it uses.
pub fn single_braid(size: Dimensions, seam: f32, random: &mut Random) -> Option<(Network, Doors)> {
    let (middle, columns) = (seam as u32, size.columns - 1);
    let narrow = Arc::new(Tiling::Square.grid(Dimensions { columns, ..size }).with_seam_at(middle as f32));
    let (braid, doors) = loop_cover::single_braid(&narrow, columns, random)?;
    let crosses = |row: u32| braid.is_open(narrow.side(row * columns + middle - 1, EAST));
    let whole = Tiling::Square.grid(size);
    let keep: Vec<bool> =
        whole.cells().map(|cell| cell % size.columns != middle || crosses(cell / size.columns)).collect();
    let grid = Arc::new(whole.subset(&keep).with_seam_at(seam));
    // Both grids list their cells row by row.
    let (in_seam, others): (Vec<Cell>, Vec<Cell>) = grid.cells().partition(|&cell| grid.is_in_seam(cell));
    let moved = |side: Side| grid.side(others[narrow.cell(side) as usize], compass(side));
    let mut network = Network::new(&grid);
    let over_spine = in_seam.into_iter().flat_map(|cell| [WEST, EAST].map(|way| grid.side(cell, way)));
    let on_pages = braid.links().filter(|&side| !narrow.crosses_seam(side)).map(moved);
    on_pages.chain(over_spine).for_each(|side| network.toggle(side));
    Some((network, [Door::at(&grid, moved(doors[0].gap?)), Door::at(&grid, moved(doors[1].gap?))]))
}
