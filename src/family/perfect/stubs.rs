//! Turns a tree's stubs into long wrong ways. A stub is a dead end that is seen through at a glance, so it adds nothing to
//! the puzzle, and many of them make a scene's roads look like roots.

use crate::grid::{Cell, Side};
use crate::maze::solve::route_in_tree;
use crate::maze::{Network, spine};

/// A dead end with this many cells or more is no stub.
const LONG_ENOUGH: u32 = 3;
/// One change can make room for another.
const PASSES: usize = 2;

/// How many cells the dead end at `end` lacks. Any other cell lacks none.
fn lack(network: &Network, end: Cell) -> u32 {
    if network.degree(end) != 1 {
        return 0;
    }
    let (mut before, mut cell) = (end, end);
    for length in 1..LONG_ENOUGH {
        let onward = network.openings(cell).map(|side| network.beyond(side)).find(|&next| next != before);
        let Some(next) = onward else { break };
        if network.degree(next) > 2 {
            return LONG_ENOUGH - length;
        }
        (before, cell) = (cell, next);
    }
    0
}

fn may_change(network: &Network, side: Side) -> bool {
    network.is_off_bridges(side) && !spine::is_in_corridor(&network.grid, side)
}

/// Opens a wall at the end of a stub, and shuts a passage on the loop that this makes, if the dead ends then lack less
/// in all. Returns a cell that may have become a dead end instead.
fn reroute(network: &mut Network, end: Cell, ends: &[Cell]) -> Option<Cell> {
    let (grid, own_lack) = (network.grid.clone(), lack(network, end));
    let lack_of_all = |network: &Network| ends.iter().map(|&end| lack(network, end)).sum::<u32>();
    let before = lack_of_all(network);
    for wall in grid.sides(end) {
        if !network.is_inner_wall(wall) || !may_change(network, wall) {
            continue;
        }
        let round = route_in_tree(network, grid.pair(wall).into());
        network.toggle(wall);
        for passage in round {
            // Shutting a passage beside a fork leaves no more dead ends than there were.
            let cells: [Cell; 2] = grid.pair(passage).into();
            if cells.iter().all(|&cell| network.degree(cell) == 2) || !may_change(network, passage) {
                continue;
            }
            network.toggle(passage);
            let new_end = cells.into_iter().find(|&cell| network.degree(cell) == 1).unwrap_or(end);
            let new_lack = lack(network, new_end);
            if new_lack < own_lack && new_lack + lack_of_all(network) < before {
                return Some(new_end);
            }
            network.toggle(passage);
        }
        network.toggle(wall);
    }
    None
}

pub fn lengthen(network: &mut Network) {
    let mut ends: Vec<Cell> = network.grid.cells().filter(|&cell| network.degree(cell) == 1).collect();
    for place in (0..ends.len()).cycle().take(PASSES * ends.len()) {
        if lack(network, ends[place]) > 0
            && let Some(new_end) = reroute(network, ends[place], &ends)
        {
            ends[place] = new_end;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::basics::random::{Fingerprint, Random};
    use crate::grid::{Dimensions, Tiling};
    use crate::maze::Carver;
    use crate::maze::solve::Sweep;

    #[test]
    fn few_stubs_are_left_and_the_maze_is_still_a_tree() {
        let grid = Arc::new(Tiling::Square.grid(Dimensions { columns: 16, rows: 18 }));
        let stubs = |network: &Network| grid.cells().filter(|&cell| lack(network, cell) > 0).count();
        for (seed, weave) in (0..20).zip([0.0, 0.3].into_iter().cycle()) {
            let carver = Carver { weave, ..Carver::default() };
            let mut network = carver.carve(&grid, &mut Random::new(Fingerprint(seed)));
            let (before, links) = (stubs(&network), network.links().count());
            lengthen(&mut network);
            assert!(2 * stubs(&network) < before, "{} of {before}", stubs(&network));
            assert!(Sweep::from(&network, 0).reached_all());
            assert_eq!(network.links().count(), links);
        }
    }
}
