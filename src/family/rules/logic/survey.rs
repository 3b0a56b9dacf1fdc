//! Measuring a board from both ends, quickly enough to do so after every change.

use super::board::Board;
use crate::grid::{Cell, NONE};
use crate::spec::rules::RuleName;

const MOST_OPEN_PERCENT: usize = 86;

/// What a board that can be solved is like.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub moves: u32,
    /// The moves without the rule, or 0 where that has no meaning.
    pub plain_moves: u32,
    /// The places on the walk where a solver has a choice, going forward and going backward.
    pub choices: [u32; 2],
    /// The states that such a solver can get to.
    pub reach: [u32; 2],
    /// The cells that walls shut off from the entrance, whatever the rule.
    pub shut_cells: u32,
    /// The cells but the doors' that have only one opening. No solver could come out of them again.
    pub dead_ends: u32,
    /// The walls that it would need more, to look like streets and not like a hall with pillars.
    pub lacking_walls: u32,
    /// Whether two walks are as short, or the exit is reached the wrong way round.
    pub is_ambiguous: bool,
    /// Whether always taking the move that ends nearest to the finish solves it.
    pub is_obvious: bool,
}

/// A board with no way, or none that will do, and the number of states that can be reached in it.
#[derive(Clone, Copy)]
pub struct NoWay(pub u32);

/// Its lists are kept between boards, to save allocating.
#[derive(Default)]
pub struct Surveyor {
    /// For each state, those that lead to it.
    backward: Vec<Vec<u32>>,
    distances: Vec<u32>,
    /// For each state: the one before it, and whether another walk to it is as short.
    arrivals: Vec<(u32, bool)>,
    order: Vec<u32>,
    /// The cells of the last board's shortest walk.
    pub walk: Vec<Cell>,
}

impl Surveyor {
    /// Most changes are for the worse, so `may_do` is first asked about the moves and the reach from the start, which are quick to find.
    pub fn survey(&mut self, board: &Board, may_do: impl Fn(u32, u32) -> bool) -> Result<Survey, NoWay> {
        let (memories, exit) = (board.memories(), board.doors[1].cell);
        let (start, finishes) = (board.doors[0].cell * memories, exit * memories..(exit + 1) * memories);
        self.search_forward(board, start);
        let forward = self.order.len() as u32;
        let moves =
            finishes.clone().map(|state| self.distances[state as usize]).min().filter(|&moves| moves != NONE);
        let moves = moves.filter(|&moves| may_do(moves, forward)).ok_or(NoWay(forward))?;
        let mut firsts = finishes.clone().filter(|&state| self.distances[state as usize] == moves);
        let finish = firsts.next().ok_or(NoWay(forward))?;
        let is_ambiguous = self.arrivals[finish as usize].1
            || firsts.next().is_some()
            || !board.may_leave(finish % memories);

        self.backward.resize_with(board.onward.len(), Vec::new);
        self.backward.iter_mut().for_each(Vec::clear);
        for (nexts, state) in board.onward.iter().zip(0..) {
            nexts
                .iter()
                .filter(|&&next| next != NONE)
                .for_each(|&next| self.backward[next as usize].push(state));
        }
        // A state that nothing leads to is no choice for a solver who goes backward.
        let is_entered = |state: &&u32| **state == start || !self.backward[**state as usize].is_empty();
        let (mut choices, mut state) = ([0; 2], finish);
        self.walk.clear();
        while state != start {
            self.walk.push(state / memories);
            choices[1] += u32::from(self.backward[state as usize].iter().filter(is_entered).count() > 1);
            state = self.arrivals[state as usize].0;
            choices[0] +=
                u32::from(board.onward[state as usize].iter().filter(|&&next| next != NONE).count() > 1);
        }
        let is_obvious = self.is_obvious(board, start, moves);
        let backward =
            self.search_backward(board, finishes.filter(|state| board.may_leave(state % memories)));
        let (plain_moves, shut_cells) =
            if board.rule == RuleName::Jumps { (0, 0) } else { self.without_rule(board) };
        let is_dead_end = |&cell: &Cell| {
            board.grid.sides(cell).filter(|&side| board.is_open(side)).count() == 1
                && board.doors.iter().all(|door| door.cell != cell)
        };
        let dead_ends = board.grid.cells().filter(is_dead_end).count() as u32;
        let inner = board.grid.inner_sides();
        let open =
            inner.iter().filter(|&&side| board.rule == RuleName::NoLeftTurn && board.is_open(side)).count();
        let lacking_walls = open.saturating_sub(inner.len() * MOST_OPEN_PERCENT / 100) as u32;
        Ok(Survey {
            lacking_walls,
            moves,
            plain_moves,
            choices,
            reach: [forward, backward],
            shut_cells,
            dead_ends,
            is_ambiguous,
            is_obvious,
        })
    }

    fn begin(&mut self, board: &Board, from: impl Iterator<Item = u32>) {
        self.distances.clear();
        self.distances.resize(board.onward.len(), NONE);
        self.order.clear();
        self.order.extend(from);
        self.order.iter().for_each(|&state| self.distances[state as usize] = 0);
    }

    fn search_forward(&mut self, board: &Board, start: u32) {
        self.begin(board, [start].into_iter());
        self.arrivals.resize(board.onward.len(), (NONE, false));
        self.arrivals[start as usize] = (NONE, false);
        let mut done = 0;
        while let Some(&state) = self.order.get(done) {
            done += 1;
            let distance = self.distances[state as usize] + 1;
            for next in board.onward[state as usize].into_iter().filter(|&next| next != NONE) {
                if self.distances[next as usize] == NONE {
                    self.distances[next as usize] = distance;
                    self.arrivals[next as usize] = (state, self.arrivals[state as usize].1);
                    self.order.push(next);
                } else if self.distances[next as usize] == distance {
                    self.arrivals[next as usize].1 = true;
                }
            }
        }
    }

    /// Returns the number of states from which the finish can be reached, and that can themselves be entered.
    fn search_backward(&mut self, board: &Board, finishes: impl Iterator<Item = u32>) -> u32 {
        self.begin(board, finishes);
        let mut done = 0;
        while let Some(&state) = self.order.get(done) {
            done += 1;
            for &before in &self.backward[state as usize] {
                if std::mem::replace(&mut self.distances[before as usize], 0) == NONE {
                    self.order.push(before);
                }
            }
        }
        self.order.iter().filter(|&&state| !self.backward[state as usize].is_empty()).count() as u32
    }

    /// Returns the moves to the exit, and the cells that cannot be reached.
    fn without_rule(&mut self, board: &Board) -> (u32, u32) {
        self.begin(board, [board.doors[0].cell].into_iter());
        let mut done = 0;
        while let Some(&cell) = self.order.get(done) {
            done += 1;
            for next in board
                .grid
                .sides(cell)
                .filter(|&side| board.is_open(side))
                .filter_map(|side| board.grid.across(side))
            {
                if self.distances[next as usize] == NONE {
                    self.distances[next as usize] = self.distances[cell as usize] + 1;
                    self.order.push(next);
                }
            }
        }
        (self.distances[board.doors[1].cell as usize], (board.grid.len() - self.order.len()) as u32)
    }

    fn is_obvious(&mut self, board: &Board, start: u32, moves: u32) -> bool {
        let (memories, exit) = (board.memories(), board.doors[1].cell);
        let to_exit = |cell: Cell| {
            let apart = board.grid.center(cell) - board.grid.center(exit);
            (apart.x.abs() + apart.y.abs()) as u32
        };
        self.begin(board, [start].into_iter());
        let mut state = start;
        for _ in 0..2 * moves {
            let fresh = board.onward[state as usize]
                .into_iter()
                .filter(|&next| self.distances.get(next as usize) == Some(&NONE));
            let Some(next) = fresh.min_by_key(|&next| to_exit(next / memories)) else { break };
            (state, self.distances[next as usize]) = (next, 0);
        }
        state / memories == exit
    }
}
