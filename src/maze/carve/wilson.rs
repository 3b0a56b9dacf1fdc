//! Wilson: loop-erased random walks, which make every spanning tree equally likely.

use crate::basics::random::Random;
use crate::grid::{Cell, NONE};
use crate::maze::network::Network;

pub fn carve(network: &mut Network, random: &mut Random) {
    let grid = &*network.grid.clone();
    let mut in_tree = vec![false; grid.len()];
    // Any root keeps the trees uniform; a central one is the quickest to find.
    in_tree[grid.middle() as usize] = true;
    // Remembering only the last way out of each cell erases the walk's loops.
    let mut last_exit = vec![0_u8; grid.len()];
    for start in grid.cells() {
        let mut cell: Cell = start;
        while !in_tree[cell as usize] {
            let index = random.below(grid.sides(cell).len());
            let twin = grid.twin(grid.side(cell, index as u32));
            if twin != NONE {
                last_exit[cell as usize] = index as u8;
                cell = grid.cell(twin);
            }
        }
        cell = start;
        while !std::mem::replace(&mut in_tree[cell as usize], true) {
            let side = grid.side(cell, last_exit[cell as usize].into());
            network.toggle(side);
            cell = grid.pair(side).1;
        }
    }
}
