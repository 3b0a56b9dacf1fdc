//! Exact solvers for plain mazes: breadth-first search and dead-end filling. `states` solves those with rules.

use super::network::{Network, sides_in};
use crate::grid::{Cell, NONE, Side};

/// Distances from one cell. Kept between searches to save allocating.
#[derive(Default)]
pub struct Sweep {
    distances: Vec<u32>,
    order: Vec<Cell>,
}

impl Sweep {
    pub fn from(network: &Network, start: Cell) -> Self {
        let mut sweep = Self::default();
        sweep.run(network, start);
        sweep
    }

    /// The same, where a leap is a move too.
    pub fn with_leaps(network: &Network, start: Cell) -> Self {
        let mut far_ends = vec![None; network.grid.len()];
        for &[one, other] in &network.leaps {
            (far_ends[one as usize], far_ends[other as usize]) = (Some(other), Some(one));
        }
        let mut sweep = Self::default();
        sweep.spread(network, start, |cell| far_ends[cell as usize]);
        sweep
    }

    /// Only for a network without loops. Following each corridor to its end spares the queue.
    pub fn of_tree(network: &Network, start: Cell) -> Self {
        let grid = &*network.grid;
        let mut distances = vec![NONE; grid.len()];
        distances[start as usize] = 0;
        let mut branches: Vec<Side> = network.openings(start).collect();
        while let Some(mut side) = branches.pop() {
            let mut distance = distances[grid.cell(side) as usize];
            loop {
                let arrival = network.arrival(side);
                let cell = grid.cell(arrival);
                distance += 1;
                distances[cell as usize] = distance;
                let mut onward = sides_in(grid, cell, network.open[cell as usize] ^ grid.bit(arrival));
                let Some(next) = onward.next() else { break };
                onward.for_each(|branch| branches.push(branch));
                side = next;
            }
        }
        Self { distances, order: Vec::new() }
    }

    pub fn run(&mut self, network: &Network, start: Cell) {
        self.spread(network, start, |_| None);
    }

    fn spread(&mut self, network: &Network, start: Cell, leap_from: impl Fn(Cell) -> Option<Cell>) {
        self.distances.clear();
        self.distances.resize(network.grid.len(), NONE);
        self.order.clear();
        self.order.reserve(network.grid.len());
        self.distances[start as usize] = 0;
        self.order.push(start);
        let mut done = 0;
        while let Some(&cell) = self.order.get(done) {
            done += 1;
            let distance = self.distances[cell as usize] + 1;
            network.openings(cell).map(|side| network.beyond(side)).chain(leap_from(cell)).for_each(|next| {
                if self.distances[next as usize] == NONE {
                    self.distances[next as usize] = distance;
                    self.order.push(next);
                }
            });
        }
    }

    /// [`NONE`] if the cell cannot be reached.
    pub fn distance(&self, cell: Cell) -> u32 {
        self.distances[cell as usize]
    }

    pub fn reached_all(&self) -> bool {
        !self.distances.contains(&NONE)
    }

    /// The openings by which a shortest way leads from `cell` back to the start of the sweep.
    pub fn way_back(&self, network: &Network, mut cell: Cell) -> Vec<Side> {
        let grid = &*network.grid;
        let mut route = Vec::new();
        let mut behind = 0;
        while self.distance(cell) > 0 {
            let mut onward = sides_in(grid, cell, network.open[cell as usize] ^ behind);
            let Some(side) = onward.find(|&side| self.distance(network.beyond(side)) < self.distance(cell))
            else {
                break;
            };
            route.push(side);
            (cell, behind) = (network.beyond(side), grid.bit(network.arrival(side)));
        }
        route
    }
}

/// The openings of a shortest way from the first cell to the second.
pub fn shortest_route(network: &Network, ends: [Cell; 2]) -> Vec<Side> {
    let openings: u32 = network.open.iter().map(|sides| sides.count_ones()).sum();
    match openings as usize / 2 < network.grid.len() {
        true => route_in_tree(network, ends),
        false => Sweep::from(network, ends[1]).way_back(network, ends[0]),
    }
}

/// The one route through a network without loops: what is left when every dead end is filled.
pub fn route_in_tree(network: &Network, doors: [Cell; 2]) -> Vec<Side> {
    let (grid, open) = (&*network.grid, fill_dead_ends(network, doors, usize::MAX));
    let leave = |cell: Cell, behind: u8| sides_in(grid, cell, open[cell as usize] ^ behind).next();
    let onward = |&side: &Side| leave(network.beyond(side), grid.bit(network.arrival(side)));
    std::iter::successors(leave(doors[0], 0), onward).collect()
}

/// Fills dead ends from their tips, at most `depth` cells deep, sparing the cells in `doors`.
/// Returns each cell's sides that are still open; a filled cell has none.
pub fn fill_dead_ends(network: &Network, doors: [Cell; 2], depth: usize) -> Vec<u8> {
    let grid = &*network.grid;
    let mut open = network.open.clone();
    let is_tip = |open: &[u8], cell: Cell| {
        open[cell as usize].is_power_of_two() & (cell != doors[0]) & (cell != doors[1])
    };
    // Every cell is written and only the tips are counted, since a branch here would often be guessed wrong.
    let (mut tips, mut count) = (vec![0; grid.len() + 1], 0);
    for cell in grid.cells() {
        tips[count] = cell;
        count += usize::from(is_tip(&open, cell));
    }
    for _ in 0..depth {
        if count == 0 {
            break;
        }
        for index in 0..std::mem::take(&mut count) {
            let tip = tips[index];
            let Some(side) = sides_in(grid, tip, std::mem::take(&mut open[tip as usize])).next() else {
                continue;
            };
            let arrival = network.arrival(side);
            tips[count] = grid.cell(arrival);
            open[tips[count] as usize] &= !grid.bit(arrival);
            count += usize::from(is_tip(&open, tips[count]));
        }
    }
    open
}
