//! Difficulty, measured by a simulated pencil solver. docs/mazes.md describes the model.
//!
//! Effort is counted in cells traced. Only basic arithmetic and libm are used, so that every platform
//! measures the same level and so picks the same mazes.

use super::network::{Network, sides_in};
use super::solve::fill_dead_ends;
use crate::grid::{Cell, NONE, Side};
use crate::random::{Key, Random};

/// A dead end this deep is dismissed without tracing it.
const GLANCE_DEPTH: usize = 2;
const GLANCE_COST: f32 = 0.3;
const TURN_COST: f32 = 0.5;
const CROSSING_COST: f32 = 2.0;
const CHOICE_COST: f64 = 1.0;
/// For running into a dead end, or into one's own line.
const WRONG_TURN_COST: f64 = 2.0;
/// A corridor costs its length up to here, and never more than twice that: following a line is no puzzle.
const ATTENTION_SPAN: f32 = 30.0;
/// A way's pull is this plus the cosine of its angle to the exit.
const BASE_PULL: f32 = 1.5;
const RUNS: u32 = 24;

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
    let third = |index: usize| &route[route.len() * index / 3..route.len() * (index + 1) / 3];
    let effort = Map::new(network, &live, doors).mean_effort();
    Grade {
        level: 1.0 + 9.0 * libm::log(effort / EFFORT_AT_1) / libm::log(EFFORT_AT_10 / EFFORT_AT_1),
        has_spread_choices: (0..3).all(|index| third(index).iter().any(is_choice)),
    }
}

/// A corridor from one junction to the next.
#[derive(Clone, Copy, Default)]
struct Way {
    to: u32,
    /// The same corridor from its other end.
    back: u32,
    cost: f32,
    pull: f32,
}

/// The maze as its solver sees it: junctions and the corridors between them.
struct Map {
    /// Junction `j` has the ways `first_way[j]..first_way[j + 1]`.
    first_way: Vec<u32>,
    ways: Vec<Way>,
    doors: [u32; 2],
}

impl Map {
    fn new(network: &Network, live: &[u8], doors: [Cell; 2]) -> Self {
        let grid = &*network.grid;
        let is_junction =
            |&cell: &Cell| !matches!(live[cell as usize].count_ones(), 0 | 2) || doors.contains(&cell);
        let junctions: Vec<Cell> = grid.cells().filter(is_junction).collect();
        let mut junction_at = vec![NONE; grid.len()];
        let mut first_way = vec![0];
        for (junction, &cell) in junctions.iter().enumerate() {
            junction_at[cell as usize] = junction as u32;
            first_way.push(first_way[junction] + live[cell as usize].count_ones());
        }
        let way_of = |side: Side| {
            let cell = grid.cell(side) as usize;
            first_way[junction_at[cell] as usize] + (live[cell] & (grid.bit(side) - 1)).count_ones()
        };
        let pull = |side: Side| {
            let here = grid.center(grid.cell(side));
            let ahead = grid.center(grid.pair(side).1) - here;
            BASE_PULL + ahead.unit().dot((grid.center(doors[1]) - here).unit())
        };
        let mut ways = vec![Way::default(); first_way[junctions.len()] as usize];
        for start in junctions.iter().flat_map(|&cell| sides_in(grid, cell, live[cell as usize])) {
            if ways[way_of(start) as usize].cost == 0.0 {
                let (end, cost) = follow(network, live, &junction_at, start);
                for (from, to) in [(start, end), (end, start)] {
                    let way = Way {
                        to: junction_at[grid.cell(to) as usize],
                        back: way_of(to),
                        cost,
                        pull: pull(from),
                    };
                    ways[way_of(from) as usize] = way;
                }
            }
        }
        Self { first_way, ways, doors: doors.map(|cell| junction_at[cell as usize]) }
    }

    fn mean_effort(&self) -> f64 {
        let mut random = Random::new(Key(0));
        let mut effort = 0.0;
        // A way loses its pull once it has been traced.
        let mut pulls = Vec::new();
        let mut seen = vec![0; self.first_way.len()];
        let mut trail = Vec::new();
        for run in 1..=RUNS {
            pulls.clear();
            pulls.extend(self.ways.iter().map(|way| way.pull));
            trail.clear();
            trail.push(self.doors[0]);
            seen[self.doors[0] as usize] = run;
            while let Some(&junction) = trail.last().filter(|&&junction| junction != self.doors[1]) {
                let own = self.first_way[junction as usize] as usize
                    ..self.first_way[junction as usize + 1] as usize;
                let Some((index, had_choice)) = choose(&pulls[own.clone()], &mut random) else {
                    trail.pop();
                    continue;
                };
                let way = self.ways[own.start + index];
                (pulls[own.start + index], pulls[way.back as usize]) = (0.0, 0.0);
                effort += f64::from(way.cost) + if had_choice { CHOICE_COST } else { 0.0 };
                let is_dead_end = self.first_way[way.to as usize + 1] - self.first_way[way.to as usize] == 1;
                if seen[way.to as usize] == run || (is_dead_end && way.to != self.doors[1]) {
                    effort += WRONG_TURN_COST;
                } else {
                    seen[way.to as usize] = run;
                    trail.push(way.to);
                }
            }
        }
        effort / f64::from(RUNS)
    }
}

/// One of the untraced ways, in proportion to its pull, and whether there was another.
fn choose(pulls: &[f32], random: &mut Random) -> Option<(usize, bool)> {
    let last = pulls.iter().rposition(|&pull| pull > 0.0)?;
    let total: f32 = pulls.iter().sum();
    if total == pulls[last] {
        return Some((last, false));
    }
    let mut left = random.fraction() * total;
    let chosen = pulls[..last].iter().position(|&pull| {
        left -= pull;
        left < 0.0
    });
    Some((chosen.unwrap_or(last), true))
}

/// Traces a corridor to the next junction: the side by which it arrives there, and its cost.
fn follow(network: &Network, live: &[u8], junction_at: &[u32], mut side: Side) -> (Side, f32) {
    let grid = &*network.grid;
    let mut cost = 0.0;
    loop {
        let arrival = network.arrival(side);
        let cell = grid.cell(arrival);
        let glances = (network.open[cell as usize] ^ live[cell as usize]).count_ones();
        cost +=
            1.0 + GLANCE_COST * glances as f32 + if network.is_tunnel(side) { CROSSING_COST } else { 0.0 };
        if junction_at[cell as usize] != NONE {
            let excess = (cost - ATTENTION_SPAN).max(0.0);
            return (arrival, cost - excess + excess * ATTENTION_SPAN / (excess + ATTENTION_SPAN));
        }
        side = grid.side(cell, (live[cell as usize] ^ grid.bit(arrival)).trailing_zeros());
        cost += TURN_COST * f32::from(!grid.are_opposite(arrival, side));
    }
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
