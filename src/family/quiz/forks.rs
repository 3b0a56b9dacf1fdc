//! The forks of a perfect maze that get a question.

use std::cmp::Reverse;

use crate::grid::{Cell, NONE};
use crate::maze::Maze;
use crate::maze::branches::Branches;

pub struct Fork {
    pub cell: Cell,
    /// The first cell of each way out. The right way comes first; off the route, that is the longest.
    pub ways: Vec<Cell>,
    pub is_on_route: bool,
}

/// Up to so many forks on the route and so many off it, of which no two share a cell or a way.
pub fn choose(maze: &Maze, [on_route, off_route]: [usize; 2], most_ways: usize) -> Vec<Fork> {
    let (network, branches) = (&maze.network, Branches::of(maze));
    let reach = |cell: Cell| branches.reach[cell as usize];
    let fork_at = |&cell: &Cell| {
        let beside = network.openings(cell).map(|side| network.beyond(side));
        let mut ways: Vec<Cell> = beside.filter(|&way| way != branches.parent[cell as usize]).collect();
        ways.sort_by_key(|&way| Reverse((branches.is_on_route(way), reach(way))));
        let is_free = ways.iter().chain([&cell]).all(|&marked| maze.can_hold_mark(marked));
        let fork = Fork { cell, ways, is_on_route: branches.is_on_route(cell) };
        ((2..=most_ways).contains(&fork.ways.len()) && is_free).then_some(fork)
    };
    let (mut chosen, mut is_claimed) = (Vec::<Fork>::new(), vec![false; maze.grid().len()]);
    for (cells, wanted) in [(&branches.route[..maze.route.len()], on_route), (&branches.wrong[..], off_route)]
    {
        let mut forks: Vec<Fork> = cells.iter().filter_map(fork_at).collect();
        // A wrong answer should lead to another question, and a wrong way should be too long to dismiss at a glance.
        let start_of = |fork: &Fork| branches.fork[fork.cell as usize];
        forks.sort_by_key(|fork| {
            Reverse((chosen.iter().any(|asked| start_of(asked) == start_of(fork)), reach(fork.ways[1])))
        });
        let enough = chosen.len() + wanted;
        for fork in forks {
            // The way in stays empty, so that no answer seems to belong to two questions.
            let way_in = Some(branches.parent[fork.cell as usize]).filter(|&cell| cell != NONE);
            let cells: Vec<Cell> = fork.ways.iter().copied().chain([fork.cell]).chain(way_in).collect();
            if chosen.len() < enough && cells.iter().all(|&cell| !is_claimed[cell as usize]) {
                cells.iter().for_each(|&cell| is_claimed[cell as usize] = true);
                chosen.push(fork);
            }
        }
    }
    chosen
}
