//! A maze's statistics, as the manifest gives them.

use serde::Serialize;

use super::Maze;

/// The entrance and exit cells are left out, and a tunnel is one opening at each of its ends.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stats {
    pub dead_ends: u32,
    pub passages: u32,
    pub forks: u32,
    pub crossroads: u32,
    pub decisions: u32,
    pub branches: u32,
    pub corners: u32,
    pub solution_length: u32,
}

impl Stats {
    pub fn of(maze: &Maze) -> Self {
        let (network, grid) = (&maze.network, maze.grid());
        let mut stats = Self { solution_length: maze.solution().len() as u32, ..Self::default() };
        for cell in grid.cells().filter(|cell| !maze.door_cells().contains(cell)) {
            let degree = network.degree(cell);
            stats.decisions += degree.saturating_sub(2);
            match degree {
                0 => {}
                1 => stats.dead_ends += 1,
                2 => stats.passages += 1,
                3 => stats.forks += 1,
                _ => stats.crossroads += 1,
            }
            let mut openings = network.openings(cell);
            if let (Some(a), Some(b), None) = (openings.next(), openings.next(), openings.next()) {
                stats.corners += u32::from(!grid.are_opposite(a, b));
            }
        }
        // A shortest route has no shortcut, so every further opening on it leads off it. A walk may turn in a dead end.
        stats.branches =
            maze.route.iter().skip(1).map(|&side| network.degree(grid.cell(side)).saturating_sub(2)).sum();
        stats
    }
}
