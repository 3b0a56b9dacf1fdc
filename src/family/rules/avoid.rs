//! `avoid`: more walls are opened, and a hazard stands at each. Without the hazards' cells the maze is still a tree, so one
//! route is free of them.

use std::sync::Arc;

use super::tree::{Gap, Tree, alike};
use crate::basics::random::Random;
use crate::grid::Cell;
use crate::maze::marks::ItemRole;
use crate::maze::{Maze, Memory, Move, Rule};

struct Hazards(Vec<Cell>);

impl Rule for Hazards {
    fn after(&self, memory: Memory, _: Cell, next: Move) -> Option<Memory> {
        (!self.0.contains(&next.to)).then_some(memory)
    }
}

pub fn lay(tree: &Tree, count: usize, random: &mut Random) -> Option<Maze> {
    // The further it is from the route, the longer a solver is led on.
    let deeper = |gap: &Gap| gap.cells[usize::from(tree.depth(gap.cells[1]) > tree.depth(gap.cells[0]))];
    let mut gaps = tree.gaps(|gap| tree.depth(deeper(gap)) > 0, random)?;
    gaps[1..].sort_by_key(|gap| {
        let cell = deeper(gap);
        (tree.would_hide_fork(cell, 1), tree.branches.reach[cell as usize] > 2, tree.depth(cell) < 2)
    });
    let (mut network, mut hazards) = (tree.maze.network.clone(), Vec::new());
    for gap in &gaps {
        let cell = deeper(gap);
        if hazards.len() < count
            && !hazards.iter().any(|&other| tree.are_near(cell, other, tree.spacing(count)))
        {
            network.toggle(gap.side);
            hazards.push(cell);
        }
    }
    (hazards.len() == count).then_some(())?;
    network.rule = Some(Arc::new(Hazards(hazards.clone())));
    tree.solved(network, alike(hazards, ItemRole::Hazard))
}
