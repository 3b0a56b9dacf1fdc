//! A maze's fingerprints. They are spelled out here in terms of cells and their sides, so that they stay the same
//! however a maze comes to be stored.

use super::Maze;
use crate::grid::{Cell, Side};
use crate::random::Key;

/// A cell's sides are spelled this many to a byte.
const SIDES_IN_BYTE: usize = 8;
const LEAST_SLOTS: usize = 4;
const NO_GAP: u64 = u64::MAX;

impl Maze {
    /// The same for two mazes with the same walls, wherever their doors are. It leaves out the size, since a
    /// mask can cut the same cells from grids of different sizes.
    pub fn walls_key(&self) -> Key {
        Key::default().bytes(self.spelled_walls())
    }

    /// A fingerprint of grid, passages and doors.
    pub fn id(&self) -> String {
        let grid = self.grid();
        // Sides are numbered as if every cell had the same power of two of them.
        let most_sides = grid.cells().map(|cell| grid.sides(cell).len()).max().unwrap_or(0);
        let slots = most_sides.max(LEAST_SLOTS).next_power_of_two() as u64;
        let number = |side: Side| u64::from(grid.cell(side)) * slots + u64::from(grid.index(side));

        let mut key =
            Key::default().number(self.dimensions.columns.into()).number(self.dimensions.rows.into());
        key = key.bytes(self.spelled_walls()).number(grid.len() as u64 * slots);
        for door in self.doors {
            key = key.number(door.cell.into()).number(door.gap.map_or(NO_GAP, number));
        }
        format!("{:016x}", key.0)
    }

    /// For each cell in turn, a bit for each of its sides, clockwise from the lowest bit, that is set if it is open.
    fn spelled_walls(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.grid().len());
        self.grid().cells().for_each(|cell| self.spell_cell(cell, &mut bytes));
        bytes
    }

    fn spell_cell(&self, cell: Cell, bytes: &mut Vec<u8>) {
        let (grid, first) = (self.grid(), bytes.len());
        bytes.resize(first + grid.sides(cell).len().div_ceil(SIDES_IN_BYTE), 0);
        for index in self.network.openings(cell).map(|side| grid.index(side) as usize) {
            bytes[first + index / SIDES_IN_BYTE] |= 1 << (index % SIDES_IN_BYTE);
        }
    }
}
