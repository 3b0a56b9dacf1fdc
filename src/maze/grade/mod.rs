//! Difficulty, measured by a simulated pencil solver. docs/mazes.md describes the model.
//!
//! Effort is counted in cells traced. Only basic arithmetic and libm are used, so that every platform
//! measures the same level and so picks the same mazes.

mod pencil;
mod state_map;

use pencil::Map;

use super::network::Network;
use super::solve::fill_dead_ends;
use super::states::{State, States, Step};
use crate::grid::{Cell, Side};

/// A dead end this deep is dismissed without following it.
const GLANCE_DEPTH: usize = 2;
/// A maze with loops is traced so many times.
const RUNS: u32 = 64;

/// The effort of a median 6x7 Kruskal maze, which is level 1.
const EFFORT_AT_1: f64 = 32.7;
/// The effort that one 60x78 backtracker maze in ten exceeds, which is level 10.
const EFFORT_AT_10: f64 = 3480.0;

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub level: f64,
    /// Whether each third of the route has a wrong turn too deep to dismiss at a glance.
    pub has_spread_choices: bool,
}

pub fn grade(network: &Network, doors: [Cell; 2], route: &[Side]) -> Grade {
    let live = fill_dead_ends(network, doors, GLANCE_DEPTH);
    let is_choice = |&side: &Side| {
        let cell = network.grid.cell(side);
        live[cell as usize].count_ones() + u32::from(cell == doors[0]) > 2
    };
    Grade {
        level: level(&Map::new(network, &live, doors), 1.0),
        has_spread_choices: is_in_each_third(route, is_choice),
    }
}

/// The same solver, on the same scale, in a maze with a rule.
pub fn grade_states(network: &Network, states: &States, walk: &[Step]) -> Grade {
    let graph = state_map::Graph::new(network, states, GLANCE_DEPTH);
    let passed: Vec<State> = [States::START].into_iter().chain(walk.iter().map(|step| step.to)).collect();
    Grade {
        level: level(&graph.map(), network.rule.as_ref().map_or(1.0, |rule| rule.thought())),
        has_spread_choices: is_in_each_third(&passed[..walk.len()], |&state| graph.is_choice(state)),
    }
}

fn level(map: &Map, thought: f64) -> f64 {
    let effort = thought * if map.is_tree() { map.exact_effort() } else { map.sampled_effort(RUNS) };
    1.0 + 9.0 * libm::log(effort / EFFORT_AT_1) / libm::log(EFFORT_AT_10 / EFFORT_AT_1)
}

fn is_in_each_third<T>(route: &[T], is_choice: impl Fn(&T) -> bool) -> bool {
    let third = |index: usize| &route[route.len() * index / 3..route.len() * (index + 1) / 3];
    (0..3).all(|index| third(index).iter().any(&is_choice))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::grid::{Dimensions, EAST, SOUTH, Tiling};
    use crate::maze::solve::Sweep;

    #[test]
    fn one_long_corridor_is_easy() {
        let grid = Arc::new(Tiling::Square.grid(Dimensions { columns: 60, rows: 78 }));
        let mut network = Network::new(&grid);
        for row in 0..78 {
            (0..59).for_each(|column| network.toggle(grid.side(row * 60 + column, EAST)));
            if row < 77 {
                network.toggle(grid.side(row * 60 + if row % 2 == 0 { 59 } else { 0 }, SOUTH));
            }
        }
        let route = Sweep::from(&network, 77 * 60).way_back(&network, 0);
        let grade = grade(&network, [0, 77 * 60], &route);
        assert_eq!(route.len(), 60 * 78 - 1);
        assert!(grade.level < 2.5 && !grade.has_spread_choices, "{grade:?}");
    }
}
