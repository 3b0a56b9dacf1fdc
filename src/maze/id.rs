//! A maze's fingerprints. They are spelled out here in terms of cells and their sides, so that they stay the same
//! however a maze comes to be stored.

use super::Maze;
use crate::basics::random::Fingerprint;
use crate::grid::Side;

const LEAST_SLOTS: usize = 4;
const NO_GAP: u64 = u64::MAX;

impl Maze {
    /// The same for two mazes with the same walls, wherever their doors are. It leaves out the size, since a
    /// mask can cut the same cells from grids of different sizes.
    pub fn walls_key(&self) -> Fingerprint {
        Fingerprint::default().bytes(self.spelled_walls())
    }

    /// A fingerprint of grid, passages, doors and what is printed in the cells.
    pub fn id(&self) -> String {
        let grid = self.grid();
        // Sides are numbered as if every cell had the same power of two of them.
        let most_sides = grid.cells().map(|cell| grid.sides(cell).len()).max().unwrap_or(0);
        let slots = most_sides.max(LEAST_SLOTS).next_power_of_two() as u64;
        let number = |side: Side| u64::from(grid.cell(side)) * slots + u64::from(grid.index(side));

        let mut key =
            Fingerprint::default().number(self.dimensions.columns.into()).number(self.dimensions.rows.into());
        key = key.bytes(self.spelled_walls()).number(grid.len() as u64 * slots);
        for door in self.doors {
            key = key.number(door.cell.into()).number(door.gap.map_or(NO_GAP, number));
        }
        for mark in &self.marks.list {
            key = key.number(mark.cell.into()).text(&mark.text);
        }
        for item in &self.marks.items {
            key = key.number(item.cell.into()).text(item.role.name()).number(item.number as u64);
        }
        key = self.marks.colors.iter().map(|&(_, color)| u64::from(color)).fold(key, Fingerprint::number);
        let leaps = self.network.leaps.iter().flatten().map(|&cell| u64::from(cell));
        key =
            self.network.one_way.iter().map(|&side| number(side)).chain(leaps).fold(key, Fingerprint::number);
        format!("{:016x}", key.0)
    }

    /// For each cell in turn, a byte with a bit for each side that is open, clockwise from the lowest bit.
    fn spelled_walls(&self) -> Vec<u8> {
        self.grid().cells().map(|cell| self.network.open_sides(cell)).collect()
    }
}
