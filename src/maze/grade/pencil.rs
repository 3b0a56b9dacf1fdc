//! The pencil solver: the maze as it sees it, and what following that costs.

use std::ops::Range;

use crate::basics::random::{Fingerprint, Random};
use crate::grid::{Cell, Grid, NONE, Side};
use crate::maze::network::{Network, sides_in};

pub(super) const GLANCE_COST: f32 = 0.3;
pub(super) const TURN_COST: f32 = 0.5;
pub(super) const CROSSING_COST: f32 = 2.0;
const CHOICE_COST: f64 = 1.0;
/// For running into a dead end, or into one's own line.
const WRONG_TURN_COST: f64 = 2.0;
/// A corridor costs its length up to here, and never more than twice that: following a line is no puzzle.
const ATTENTION_SPAN: f32 = 30.0;
/// A way's pull is this plus the cosine of its angle to the exit.
const BASE_PULL: f32 = 1.5;

/// A corridor from one junction to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub to: u32,
    /// The same corridor from its other end.
    pub back: u32,
    pub cost: f32,
    /// How much it tempts the solver. It is 0 if a rule forbids this direction.
    pub pull: f32,
}

/// The maze as its solver sees it: junctions and the corridors between them.
pub struct Map {
    /// Junction `j` has the ways `first_way[j]..first_way[j + 1]`.
    pub(super) first_way: Vec<u32>,
    pub(super) ways: Vec<Way>,
    pub(super) doors: [u32; 2],
}

impl Map {
    pub fn new(network: &Network, live: &[u8], doors: [Cell; 2]) -> Self {
        let grid = &*network.grid;
        let is_junction = |&cell: &Cell| is_not_corridor(live[cell as usize]) || doors.contains(&cell);
        let junctions: Vec<Cell> = grid.cells().filter(is_junction).collect();
        let mut junction_at = vec![NONE; grid.len()];
        let mut first_way = vec![0];
        for (junction, &cell) in junctions.iter().enumerate() {
            junction_at[cell as usize] = junction as u32;
            first_way.push(first_way[junction] + live[cell as usize].count_ones());
        }
        let way_of = |side: Side| {
            let cell = grid.cell(side) as usize;
            let earlier_sides = grid.bit(side) - 1;
            first_way[junction_at[cell] as usize] + (live[cell] & earlier_sides).count_ones()
        };
        let pull = |side: Side| pull(grid, grid.pair(side).into(), doors[1]);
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

    fn ways_at(&self, junction: u32) -> Range<usize> {
        self.first_way[junction as usize] as usize..self.first_way[junction as usize + 1] as usize
    }

    /// Whether it has no loops, and each way can be taken in both directions.
    pub fn is_tree(&self) -> bool {
        self.ways.len() / 2 < self.first_way.len() - 1 && self.ways.iter().all(|way| way.pull > 0.0)
    }

    /// The mean over every run that the solver could make. Without loops, a wrong way is searched whole or not at all.
    pub fn exact_effort(&self) -> f64 {
        let mut outward: Vec<usize> = self.ways_at(self.doors[1]).collect();
        let onward = |way: usize| {
            let Way { to, back, .. } = self.ways[way];
            self.ways_at(to).filter(move |&next| next != back as usize)
        };
        let mut homeward = vec![usize::MAX; self.first_way.len()];
        for index in 0..self.ways.len() / 2 {
            let way = outward[index];
            homeward[self.ways[way].to as usize] = self.ways[way].back as usize;
            outward.extend(onward(way));
        }
        let mut searches = vec![0.0; self.ways.len()];
        for &way in outward.iter().rev() {
            let behind = onward(way).map(|next| searches[next]).reduce(|a, b| a + CHOICE_COST + b);
            searches[way] = f64::from(self.ways[way].cost) + behind.unwrap_or(WRONG_TURN_COST);
        }
        let (mut effort, mut junction, mut behind) = (0.0, self.doors[0], usize::MAX);
        let mut wrong_pulls = Vec::new();
        while junction != self.doors[1] {
            let right = self.ways[homeward[junction as usize]];
            wrong_pulls.clear();
            for way in
                self.ways_at(junction).filter(|&way| way != behind && way != homeward[junction as usize])
            {
                let pull = f64::from(self.ways[way].pull);
                effort += (CHOICE_COST + searches[way]) * pull / (pull + f64::from(right.pull));
                wrong_pulls.push(pull);
            }
            effort +=
                f64::from(right.cost) + CHOICE_COST * (1.0 - chance_of_last(right.pull.into(), &wrong_pulls));
            (junction, behind) = (right.to, right.back as usize);
        }
        effort
    }

    pub fn sampled_effort(&self, runs: u32) -> f64 {
        let mut random = Random::new(Fingerprint(0));
        let mut effort = 0.0;
        // A way loses its pull once it has been traced.
        let mut pulls = Vec::new();
        let mut seen = vec![0; self.first_way.len()];
        let mut trail = Vec::new();
        for run in 1..=runs {
            pulls.clear();
            pulls.extend(self.ways.iter().map(|way| way.pull));
            trail.clear();
            trail.push(self.doors[0]);
            seen[self.doors[0] as usize] = run;
            while let Some(&junction) = trail.last().filter(|&&junction| junction != self.doors[1]) {
                let own = self.ways_at(junction);
                let Some((index, had_choice)) = choose(&pulls[own.clone()], &mut random) else {
                    trail.pop();
                    continue;
                };
                let way = self.ways[own.start + index];
                (pulls[own.start + index], pulls[way.back as usize]) = (0.0, 0.0);
                effort += f64::from(way.cost) + if had_choice { CHOICE_COST } else { 0.0 };
                let is_shut = |next: usize| next == way.back as usize || self.ways[next].pull == 0.0;
                let is_dead_end = self.ways_at(way.to).all(is_shut);
                if seen[way.to as usize] == run || (is_dead_end && way.to != self.doors[1]) {
                    effort += WRONG_TURN_COST;
                } else {
                    seen[way.to as usize] = run;
                    trail.push(way.to);
                }
            }
        }
        effort / f64::from(runs)
    }
}

/// How much a move between two cells tempts a solver who can see the exit.
pub(super) fn pull(grid: &Grid, [from, to]: [Cell; 2], exit: Cell) -> f32 {
    let here = grid.center(from);
    BASE_PULL + (grid.center(to) - here).unit().dot((grid.center(exit) - here).unit())
}

/// What a corridor of this length costs.
pub(super) fn within_attention(length: f32) -> f32 {
    let excess = (length - ATTENTION_SPAN).max(0.0);
    length - excess + excess * ATTENTION_SPAN / (excess + ATTENTION_SPAN)
}

/// Whether a cell with these sides open is a dead end or a fork.
fn is_not_corridor(sides: u8) -> bool {
    !matches!(sides.count_ones(), 0 | 2)
}

/// How likely a way is to be left until all the `others` have been traced.
fn chance_of_last(pull: f64, others: &[f64]) -> f64 {
    // By inclusion and exclusion over the sets of others that it comes before.
    let comes_before = |set: u32| {
        let members = others.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
        let (sum, sign) = members.fold((pull, 1.0), |(sum, sign), (_, other)| (sum + other, -sign));
        sign * pull / sum
    };
    (0..1 << others.len()).map(comes_before).sum()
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
            return (arrival, within_attention(cost));
        }
        side = grid.side(cell, (live[cell as usize] ^ grid.bit(arrival)).trailing_zeros());
        cost += TURN_COST * f32::from(!grid.are_opposite(arrival, side));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::grid::{Dimensions, Tiling};
    use crate::maze::carve::{Algorithm, Carver};
    use crate::maze::solve::fill_dead_ends;

    #[test]
    fn the_exact_effort_is_the_mean_of_many_runs() {
        for (&tiling, &algorithm) in Tiling::ALL.iter().cycle().zip(Algorithm::ALL) {
            let grid = Arc::new(tiling.grid(Dimensions { columns: 12, rows: 12 }));
            let weave = if tiling == Tiling::Square && algorithm.can_weave() { 0.6 } else { 0.0 };
            let network = Carver { algorithm, weave, ..Carver::default() }
                .carve(&grid, &mut Random::new(Fingerprint(1)));
            let doors = [grid.middle(), grid.len() as Cell - 3];
            let map = Map::new(&network, &fill_dead_ends(&network, doors, 2), doors);
            let (exact, sampled) = (map.exact_effort(), map.sampled_effort(100_000));
            assert!(map.is_tree() && (exact / sampled - 1.0).abs() < 0.004, "{tiling:?}: {exact} {sampled}");
        }
    }
}
