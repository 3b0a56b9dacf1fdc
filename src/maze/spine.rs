//! The corridors between the halves of a maze on two pages. One that ended at the spine would look like a misprint.

use super::Network;
use super::solve::route_in_tree;
use crate::basics::random::Random;
use crate::grid::{Cell, Grid, Side};

/// Such a corridor reaches less than this far from the seam, in corridors.
const REACH: f32 = 1.0;
/// A way over the spine should lead to at least so many cells on the other page.
const WORTH_CROSSING: usize = 5;

/// Whether an inner side is a step along one of them.
pub fn is_in_corridor(grid: &Grid, side: Side) -> bool {
    let Some(seam) = grid.seam else { return false };
    let is_between =
        |cell: Cell| (grid.center(cell).x - seam).abs() < REACH && grid.neighbors(cell).count() == 2;
    <[Cell; 2]>::from(grid.pair(side)).into_iter().any(is_between)
}

/// The walls that stand across them.
pub fn walls(network: &Network) -> Vec<Side> {
    let grid = &network.grid;
    if grid.seam.is_none() || !grid.has_cells_in_seam() {
        return Vec::new();
    }
    let sides = grid.inner_sides().iter().copied();
    sides.filter(|&side| !network.is_open(side) && is_in_corridor(grid, side)).collect()
}

/// How many of them lead only to a few cells, so that a solver would turn to the other page for nothing.
pub fn stubs(network: &Network) -> usize {
    let grid = &network.grid;
    let is_stub = |side: Side| {
        let mut seen = vec![grid.cell(side), network.beyond(side)];
        for next in 1..=WORTH_CROSSING {
            let Some(&cell) = seen.get(next) else { return true };
            for onward in network.openings(cell).map(|side| network.beyond(side)) {
                if !seen.contains(&onward) {
                    seen.push(onward);
                }
            }
        }
        false
    };
    let in_seam = grid.cells().take_while(|_| grid.seam.is_some()).filter(|&cell| grid.is_in_seam(cell));
    in_seam.filter(|&cell| network.openings(cell).any(is_stub)).count()
}

/// Moves each of those walls of a tree elsewhere, onto the loop that its opening makes.
pub fn open_corridors(network: &mut Network, random: &mut Random) {
    let grid = network.grid.clone();
    for wall in walls(network) {
        let mut round = route_in_tree(network, grid.pair(wall).into());
        round.retain(|&side| network.is_off_bridges(side) && !is_in_corridor(&grid, side));
        if let Some(passage) = random.pick(&round).filter(|_| network.is_off_bridges(wall)) {
            [wall, passage].into_iter().for_each(|side| network.toggle(side));
        }
    }
}
