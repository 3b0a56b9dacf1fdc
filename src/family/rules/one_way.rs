//! `one-way`: more walls are opened, each with an arrow that leads back toward the start. Other arrows point onward, on the
//! route and off it, so that an arrow's direction tells nothing.

use super::tree::Tree;
use crate::basics::random::Random;
use crate::grid::{Cell, Side};
use crate::maze::Maze;

pub fn lay(tree: &Tree, count: usize, random: &mut Random) -> Option<Maze> {
    let (grid, mut network) = (tree.maze.grid(), tree.maze.network.clone());
    let mut gaps = tree.gaps(|gap| gap.cells.iter().all(|&cell| tree.can_hold(cell)), random)?;
    // A wrong way that ended there now seems to lead on.
    gaps[1..].sort_by_key(|gap| gap.cells.iter().all(|&cell| tree.maze.network.degree(cell) > 1));
    let mut arrows: Vec<Side> = Vec::new();
    let mut add = |side: Side, most: usize| {
        let is_near =
            |&other: &Side| (grid.midpoint(other) - grid.midpoint(side)).length() < tree.spacing(2 * count);
        let is_added = arrows.len() < most && !arrows.iter().any(is_near);
        arrows.extend(is_added.then_some(side));
        is_added
    };
    let loops = count.div_ceil(2);
    for gap in &gaps {
        if add(grid.twin(gap.side), loops) {
            network.toggle(gap.side);
        }
    }
    let onward = |&cell: &Cell| {
        let before = tree.branches.parent[cell as usize];
        tree.maze.network.openings(before).find(|&side| tree.maze.network.beyond(side) == cell)
    };
    let mut others: Vec<Side> =
        tree.branches.route[1..].iter().chain(&tree.branches.wrong).filter_map(onward).collect();
    others.retain(|&side| tree.can_hold(grid.cell(side)) && tree.can_hold(network.beyond(side)));
    random.shuffle(&mut others);
    for side in others {
        add(side, count + loops);
    }
    arrows.sort_unstable();
    network.one_way = arrows;
    tree.solved(network, Vec::new())
}
