//! Solving under a rule, where it matters how a cell was reached.
//!
//! A state is a cell and a memory: the keys that are held, the heading, the place in an order of colours. One
//! breadth-first search over states serves every rule, and one-way passages and leaps too.

use std::collections::HashMap;

use super::{Doors, Network};
use crate::basics::limits;
use crate::grid::{Cell, Side};

/// What a solver must keep in mind. Its meaning is the rule's own, and it is 0 at the entrance.
pub type Memory = u32;

/// One move from cell to cell.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: Cell,
    /// The side that it leaves by, or `None` for a leap.
    pub opening: Option<Side>,
}

/// What a solver must obey besides the walls.
pub trait Rule: Send + Sync {
    /// The memory after a move from the cell `from`, or `None` if the rule forbids it.
    fn after(&self, memory: Memory, from: Cell, next: Move) -> Option<Memory>;

    /// The cells that the rule itself lets a solver move to, with no passage or leap to show it.
    fn jumps(&self, _from: Cell) -> Vec<Cell> {
        Vec::new()
    }

    /// The effort of a move, where following a corridor takes 1.
    fn thought(&self) -> f64 {
        1.0
    }
}

/// A state's place in [`States`].
pub type State = u32;

/// A move that the rule allows, to the state that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub to: State,
    pub opening: Option<Side>,
}

/// Every state that can be reached from the entrance, nearest first. All the ways to finish are one state.
pub struct States {
    cells: Vec<Cell>,
    steps: Vec<Vec<Step>>,
    pub finish: State,
}

impl States {
    pub const START: State = 0;

    /// `None` if the finish cannot be reached, or if there are more states than a maze may have cells.
    pub fn explore(network: &Network, [entrance, exit]: Doors) -> Option<Self> {
        let rule = network.rule.as_deref();
        // The finish has no memory, since nothing comes after it.
        let state = |cell: Cell, memory: Memory| (cell, (cell != exit.cell).then_some(memory));
        let moves = moves(network);
        let mut found = vec![state(entrance.cell, 0)];
        let (mut numbers, mut steps) = (HashMap::from([(found[0], Self::START)]), Vec::new());
        while let Some(&(cell, memory)) = found.get(steps.len()) {
            let allowed = moves[cell as usize].iter().filter_map(|&next| {
                let memory = rule.map_or(memory, |rule| rule.after(memory?, cell, next))?;
                Some((state(next.to, memory), next.opening))
            });
            let mut onward = Vec::new();
            for (next, opening) in allowed {
                let to = *numbers.entry(next).or_insert_with(|| {
                    found.push(next);
                    found.len() as State - 1
                });
                onward.push(Step { to, opening });
            }
            steps.push(onward);
            if found.len() as u64 > limits::CELLS_IN_MAZE {
                return None;
            }
        }
        let finish = *numbers.get(&(exit.cell, None))?;
        Some(Self { cells: found.into_iter().map(|(cell, _)| cell).collect(), steps, finish })
    }

    pub fn all(&self) -> std::ops::Range<State> {
        0..self.cells.len() as State
    }

    pub fn cell(&self, state: State) -> Cell {
        self.cells[state as usize]
    }

    pub fn steps_from(&self, state: State) -> &[Step] {
        &self.steps[state as usize]
    }

    /// `None` if two walks are equally short, since the answer could then show only one of them.
    pub fn only_shortest_walk(&self) -> Option<Vec<Step>> {
        let mut distances = vec![u32::MAX; self.cells.len()];
        // For each state: the step by which it is first reached, and whether another walk is as short.
        let mut arrivals: Vec<Option<(State, Step)>> = vec![None; self.cells.len()];
        let mut is_tied = vec![false; self.cells.len()];
        distances[Self::START as usize] = 0;
        for from in self.all() {
            let distance = distances[from as usize] + 1;
            for &step in self.steps_from(from) {
                let to = step.to as usize;
                if distance < distances[to] {
                    (distances[to], arrivals[to], is_tied[to]) =
                        (distance, Some((from, step)), is_tied[from as usize]);
                } else if distance == distances[to] {
                    is_tied[to] = true;
                }
            }
        }
        let backward =
            std::iter::successors(arrivals[self.finish as usize], |&(from, _)| arrivals[from as usize]);
        let mut walk: Vec<Step> = backward.map(|(_, step)| step).collect();
        walk.reverse();
        (!is_tied[self.finish as usize]).then_some(walk)
    }
}

/// For each cell, the moves that its walls, arrows and leaps allow.
fn moves(network: &Network) -> Vec<Vec<Move>> {
    let through_sides = |cell: Cell| {
        let openings =
            network.openings(cell).filter(|&side| !network.one_way.contains(&network.arrival(side)));
        let jumps =
            network.rule.iter().flat_map(|rule| rule.jumps(cell)).map(|to| Move { to, opening: None });
        openings.map(|side| Move { to: network.beyond(side), opening: Some(side) }).chain(jumps).collect()
    };
    let mut moves: Vec<Vec<Move>> = network.grid.cells().map(through_sides).collect();
    for [from, to] in network.leaps.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
        moves[from as usize].push(Move { to, opening: None });
    }
    moves
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::basics::random::{Fingerprint, Random};
    use crate::grid::{Dimensions, EAST, SOUTH, Tiling, WEST};
    use crate::maze::{Algorithm, Carver, Door, DoorRule, Maze, doors};

    const SIZE: Dimensions = Dimensions { columns: 3, rows: 3 };

    /// On three rows of three cells, numbered from 0.
    fn network(passages: &[(Cell, u32)]) -> Network {
        let mut network = Network::new(&Arc::new(Tiling::Square.grid(SIZE)));
        for &(cell, side) in passages {
            network.toggle(network.grid.side(cell, side));
        }
        network
    }

    fn solution(network: Network, ends: [Cell; 2]) -> Option<Vec<Cell>> {
        Some(Maze::new(network, ends.map(|cell| Door { cell, gap: None }), SIZE, "test")?.solution())
    }

    fn ring() -> Network {
        network(&[(0, EAST), (1, EAST), (0, SOUTH), (2, SOUTH), (3, SOUTH), (5, SOUTH), (6, EAST), (7, EAST)])
    }

    struct Locked {
        key: Cell,
        lock: Cell,
    }

    impl Rule for Locked {
        fn after(&self, has_key: Memory, _: Cell, next: Move) -> Option<Memory> {
            (next.to != self.lock || has_key == 1).then_some(has_key | u32::from(next.to == self.key))
        }
    }

    struct AnythingGoes;

    impl Rule for AnythingGoes {
        fn after(&self, memory: Memory, _: Cell, _: Move) -> Option<Memory> {
            Some(memory)
        }
    }

    #[test]
    fn a_walk_fetches_its_key_and_comes_back() {
        let mut network = network(&[(0, EAST), (1, EAST), (1, SOUTH), (4, SOUTH)]);
        network.rule = Some(Arc::new(Locked { key: 7, lock: 2 }));
        assert_eq!(solution(network.clone(), [0, 2]), Some(vec![0, 1, 4, 7, 4, 1, 2]));
        network.rule = Some(Arc::new(Locked { key: 8, lock: 2 }));
        assert_eq!(solution(network, [0, 2]), None);
    }

    #[test]
    fn a_one_way_passage_is_not_walked_backward() {
        let mut network = ring();
        network.one_way.push(network.grid.side(1, WEST));
        assert_eq!(solution(network.clone(), [0, 2]), Some(vec![0, 3, 6, 7, 8, 5, 2]));
        assert_eq!(solution(network, [2, 0]), Some(vec![2, 1, 0]));
    }

    #[test]
    fn a_leap_joins_cells_that_do_not_touch() {
        let mut network = network(&[(0, EAST), (7, EAST)]);
        network.leaps.push([7, 1]);
        assert_eq!(solution(network, [0, 8]), Some(vec![0, 1, 7, 8]));
    }

    #[test]
    fn two_shortest_walks_make_no_maze() {
        let network = Network { rule: Some(Arc::new(AnythingGoes)), ..ring() };
        assert_eq!(solution(network.clone(), [0, 8]), None);
        assert_eq!(solution(network, [0, 5]), Some(vec![0, 1, 2, 5]));
    }

    #[test]
    fn states_and_cells_agree_on_a_maze_without_a_rule() {
        let dimensions = Dimensions { columns: 14, rows: 17 };
        for (seed, (&tiling, &algorithm)) in
            (0..14).zip(Tiling::ALL.iter().cycle().zip(Algorithm::ALL.iter().cycle()))
        {
            let weave = if tiling == Tiling::Square && algorithm.can_weave() { 0.5 } else { 0.0 };
            let grid = Arc::new(tiling.grid(dimensions));
            let plain = Carver { algorithm, weave, ..Carver::default() }
                .carve(&grid, &mut Random::new(Fingerprint(seed)));
            let doors = doors::place(&plain, DoorRule::Longest, &grid.rim).unwrap();
            let ruled = Network { rule: Some(Arc::new(AnythingGoes)), ..plain.clone() };
            let [plain, ruled] =
                [plain, ruled].map(|network| Maze::new(network, doors, dimensions, "test").unwrap());
            assert_eq!((plain.solution(), &plain.route), (ruled.solution(), &ruled.route));
            assert!(
                (plain.level() - ruled.level()).abs() < 0.01,
                "{tiling:?}: {:?} {:?}",
                plain.grade,
                ruled.grade
            );
        }
    }
}
