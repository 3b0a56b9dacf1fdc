//! A square grid covered by one path and any number of loops, none smaller than six cells.
//!
//! Every move here is local and keeps each cell's number of openings, so mixing takes linear time.

use std::sync::Arc;

use crate::basics::random::Random;
use crate::grid::{Cell, EAST, Grid, NONE, SOUTH, Side, WEST, turned};
use crate::maze::Network;

/// Flips tried for each cell. The stripes of the starting path are gone after about half as many.
const MIXING_SWEEPS: usize = 24;

/// An end of the path that has wandered this long without finding its door gives up.
const MOST_STEPS_PER_CELL: usize = 400;

/// Of each so many columns, the path and the loops may cross a seam in these.
const COLUMNS_FOR_A_CROSSING: u32 = 8;
const CROSSING: [u32; 2] = [3, 4];

pub struct PathAndLoops {
    pub network: Network,
    pub columns: u32,
    /// The two ends of the path.
    pub ends: [Cell; 2],
    /// The rows above a seam, which few ways may cross.
    pub seam: Option<u32>,
}

impl PathAndLoops {
    pub fn serpentine(grid: &Arc<Grid>, columns: u32) -> Self {
        let rows = grid.len() as u32 / columns;
        let row_end = |row: u32| row * columns + if row.is_multiple_of(2) { columns - 1 } else { 0 };
        let mut network = Network::new(grid);
        grid.cells()
            .filter(|cell| (cell + 1) % columns != 0)
            .for_each(|cell| network.toggle(grid.side(cell, EAST)));
        (0..rows - 1).for_each(|row| network.toggle(grid.side(row_end(row), SOUTH)));
        Self { network, columns, ends: [0, row_end(rows - 1)], seam: None }
    }

    fn is_barred(&self, side: Side) -> bool {
        let Some(seam) = self.seam else { return false };
        let (one, other) = self.network.grid.pair(side);
        (one / self.columns < seam) != (other / self.columns < seam)
            && !CROSSING.contains(&(one % self.columns % COLUMNS_FOR_A_CROSSING))
    }

    /// The top left cells of all blocks of two by two.
    pub fn blocks(&self) -> Vec<Cell> {
        let last_row = self.network.grid.len() as u32 - self.columns;
        (0..last_row).filter(|cell| (cell + 1) % self.columns != 0).collect()
    }

    /// The four sides within a block: top, bottom, left, right.
    fn block_sides(&self, block: Cell) -> [Side; 4] {
        let grid = &self.network.grid;
        [(block, EAST), (block + self.columns, EAST), (block, SOUTH), (block + 1, SOUTH)]
            .map(|(cell, index)| grid.side(cell, index))
    }

    /// Whether the passage at `side` is part of a ring of four cells.
    pub fn is_in_room(&self, side: Side) -> bool {
        let network = &self.network;
        [1, 3].into_iter().any(|turn| {
            let mut at = side;
            (0..3).all(|_| {
                let arrival = network.grid.twin(at);
                at = turned(arrival, turn);
                network.is_open(at)
            })
        })
    }

    /// Turns a block's two parallel passages by a quarter, unless that would make a room.
    /// Diagonally opposite cells of a block are on different passages, before and after.
    pub fn flip(&mut self, block: Cell) -> bool {
        let sides = self.block_sides(block);
        let made = match sides.map(|side| self.network.is_open(side)) {
            [true, true, false, false] => [sides[2], sides[3]],
            [false, false, true, true] => [sides[0], sides[1]],
            _ => return false,
        };
        if made.iter().any(|&side| self.is_barred(side)) {
            return false;
        }
        self.unflip(block);
        let makes_room = made.iter().any(|&side| self.is_in_room(side));
        if makes_room {
            self.unflip(block);
        }
        !makes_room
    }

    pub fn unflip(&mut self, block: Cell) {
        self.block_sides(block).into_iter().for_each(|side| self.network.toggle(side));
    }

    pub fn mix(&mut self, random: &mut Random) {
        let blocks = self.blocks();
        for _ in 0..MIXING_SWEEPS / 2 {
            for &block in &blocks {
                if random.chance(0.5) {
                    self.flip(block);
                }
            }
        }
    }

    /// Walks one end of the path to a cell off the corners that has `edge` as an outer wall.
    pub fn lead_end_to(&mut self, end: usize, edge: u32, random: &mut Random) -> bool {
        let grid = self.network.grid.clone();
        let is_door =
            |cell: Cell| grid.twin(grid.side(cell, edge)) == NONE && grid.neighbors(cell).count() == 3;
        // The first steps are taken regardless, so that the door can land anywhere along its edge.
        let wander = grid.len();
        (0..MOST_STEPS_PER_CELL * grid.len()).any(|step| {
            self.move_end(end, random);
            step > wander && is_door(self.ends[end])
        })
    }

    /// The end joins a neighbour, which lets go of another cell; that cell is the new end.
    fn move_end(&mut self, end: usize, random: &mut Random) {
        let network = &mut self.network;
        let joined = network.grid.side(self.ends[end], random.below(WEST as usize + 1) as u32);
        if !network.is_inner_wall(joined) {
            return;
        }
        let Some(dropped) = network.openings(network.grid.pair(joined).1).nth(random.below(2)) else {
            return;
        };
        let next = network.beyond(dropped);
        [joined, dropped].into_iter().for_each(|side| network.toggle(side));
        if self.ends.contains(&next) || self.is_in_room(joined) || self.is_barred(joined) {
            [joined, dropped].into_iter().for_each(|side| self.network.toggle(side));
        } else {
            self.ends[end] = next;
        }
    }

    /// The cells of the loop through `start`, if it closes within `most` cells.
    pub fn loop_through(&self, start: Cell, most: usize) -> Option<Vec<Cell>> {
        let mut cells = vec![start];
        let mut side = self.network.openings(start).next()?;
        while cells.len() <= most {
            let arrival = self.network.arrival(side);
            let cell = self.network.grid.cell(arrival);
            if cell == start {
                return Some(cells);
            }
            cells.push(cell);
            side = self.network.openings(cell).find(|&onward| onward != arrival)?;
        }
        None
    }
}
