//! The wrong ways of a maze, as trees that hang from its route.

use super::Maze;
use crate::grid::{Cell, NONE};

pub struct Branches {
    pub route: Vec<Cell>,
    /// The cells off the route, each after the one that leads to it.
    pub wrong: Vec<Cell>,
    /// For each cell: the one before it on the way from the entrance,
    pub parent: Vec<Cell>,
    /// the place on the route where its branch starts,
    pub fork: Vec<u32>,
    /// its steps from there,
    pub depth: Vec<u32>,
    /// and the cells of the longest wrong way that starts with it.
    pub reach: Vec<u32>,
}

impl Branches {
    pub fn of(maze: &Maze) -> Self {
        let (network, route, cells) = (&maze.network, maze.solution(), maze.grid().len());
        let (mut parent, mut fork, mut depth) = (vec![NONE; cells], vec![NONE; cells], vec![0; cells]);
        for (place, &cell) in route.iter().enumerate() {
            fork[cell as usize] = place as u32;
            parent[cell as usize] = place.checked_sub(1).map_or(NONE, |before| route[before]);
        }
        let (mut order, mut done) = (route.clone(), 0);
        while let Some(&cell) = order.get(done) {
            done += 1;
            for next in network.openings(cell).map(|side| network.beyond(side) as usize) {
                if fork[next] == NONE {
                    (parent[next], fork[next], depth[next]) =
                        (cell, fork[cell as usize], depth[cell as usize] + 1);
                    order.push(next as Cell);
                }
            }
        }
        let (wrong, mut reach) = (order.split_off(route.len()), vec![1; cells]);
        for &cell in wrong.iter().rev() {
            let before = parent[cell as usize] as usize;
            reach[before] = reach[before].max(reach[cell as usize] + 1);
        }
        Self { route, wrong, parent, fork, depth, reach }
    }

    pub fn is_on_route(&self, cell: Cell) -> bool {
        self.depth[cell as usize] == 0 && self.fork[cell as usize] != NONE
    }
}
