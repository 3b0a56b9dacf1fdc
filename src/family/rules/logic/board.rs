//! A logic maze while it is searched for: a value for each passage or square, and the moves that those allow.

use std::sync::Arc;

use crate::basics::random::Random;
use crate::grid::{Cell, Dimensions, EAST, Grid, NONE, NORTH, SOUTH, Side, compass};
use crate::maze::marks::{Mark, MarkRole};
use crate::maze::{Door, Doors, Maze, Memory, Move, Network, Rule};
use crate::spec::rules::RuleName;

const WALL: u8 = 0;
const COLORS: u8 = 3;
/// The share of the passages that are open at first, and after a change.
const OPEN_WITH_COLORS: f32 = 0.9;
const OPEN_FOR_TURNS: f32 = 0.68;
const CHANGES_ON_WALK: f32 = 0.5;
const LONGEST_JUMP: u32 = 9;
/// No line on the paper can keep the place in such a maze, so each move takes this much more effort than a corridor's.
/// The grader already counts a jump as three moves.
const THOUGHT_FOR_A_COLOR: f64 = 4.5;
const THOUGHT_FOR_A_TURN: f64 = 2.5;
const THOUGHT_FOR_A_JUMP: f64 = 1.5;

#[derive(Clone)]
pub struct Board {
    pub rule: RuleName,
    pub grid: Arc<Grid>,
    pub doors: Doors,
    size: Dimensions,
    /// For `jumps`, each cell's number. Otherwise for each side: a wall, or an opening with its colour from 1.
    values: Vec<u8>,
    /// For each state, the state that each side leads to, or [`NONE`]. The states of one cell are numbered together.
    pub onward: Vec<[u32; 4]>,
}

/// A place among a board's values, and what it held.
pub type Change = (u32, u8);

impl Board {
    pub fn random(rule: RuleName, grid: &Arc<Grid>, size: Dimensions, random: &mut Random) -> Self {
        let (last_row, third) = ((size.rows - 1) * size.columns, size.columns.div_ceil(3) as usize);
        let mut columns = [random.below(third) as u32, size.columns - 1 - random.below(third) as u32];
        // Left is easiest to tell for a solver who sets out up the page.
        let rows = if rule == RuleName::NoLeftTurn {
            [(last_row, SOUTH), (0, NORTH)]
        } else {
            [(0, NORTH), (last_row, SOUTH)]
        };
        if rule == RuleName::Jumps {
            columns = [0, size.columns - 1];
        } else if grid.seam.is_none() && random.chance(0.5) {
            columns.reverse();
        }
        let doors = [0, 1].map(|door| Door::at(grid, grid.side(rows[door].0 + columns[door], rows[door].1)));
        let mut board = Self {
            rule,
            grid: grid.clone(),
            doors,
            size,
            values: vec![WALL; grid.side_limit()],
            onward: Vec::new(),
        };
        board.onward = vec![[NONE; 4]; grid.len() * board.memories() as usize];
        for index in 0..board.places() {
            let place = board.place(index);
            let value = board.random_value(place, random);
            board.set((place, value));
        }
        board
    }

    fn places(&self) -> usize {
        if self.rule == RuleName::Jumps { self.grid.len() } else { self.grid.inner_sides().len() }
    }

    fn place(&self, index: usize) -> u32 {
        if self.rule == RuleName::Jumps { index as u32 } else { self.grid.inner_sides()[index] }
    }

    fn random_value(&self, place: u32, random: &mut Random) -> u8 {
        match self.rule {
            // Every number has a square to land on.
            RuleName::Jumps => {
                let Dimensions { columns, rows } = self.size;
                let (column, row) = (place % columns, place / columns);
                let most = column.max(columns - 1 - column).max(row).max(rows - 1 - row).min(LONGEST_JUMP);
                1 + random.below(most as usize) as u8
            }
            RuleName::Colors if random.chance(OPEN_WITH_COLORS) => 1 + random.below(COLORS.into()) as u8,
            RuleName::Colors => WALL,
            _ => u8::from(random.chance(OPEN_FOR_TURNS)),
        }
    }

    /// Returns the change that undoes it.
    pub fn set(&mut self, (place, value): Change) -> Change {
        let before = std::mem::replace(&mut self.values[place as usize], value);
        if self.rule == RuleName::Jumps {
            self.grid.sides(place).for_each(|side| self.renew(side));
        } else {
            self.values[self.grid.twin(place) as usize] = value;
            [place, self.grid.twin(place)].into_iter().for_each(|side| self.renew(side));
        }
        (place, before)
    }

    /// Brings the moves by way of one side up to date. None leaves the exit's cell.
    fn renew(&mut self, side: Side) {
        let (cell, memories) = (self.grid.cell(side), self.memories());
        for memory in 0..if cell == self.doors[1].cell { 0 } else { memories } {
            let next = self.go(memory, side).map_or(NONE, |(cell, memory)| cell * memories + memory);
            self.onward[(cell * memories + memory) as usize][compass(side) as usize] = next;
        }
    }

    /// Gives one place another value, and returns the change that undoes it. Only a change on the `walk` can lengthen that.
    pub fn change(&mut self, walk: &[Cell], random: &mut Random) -> Change {
        loop {
            let place = match random.pick(walk).filter(|_| random.chance(CHANGES_ON_WALK)) {
                Some(cell) if self.rule == RuleName::Jumps => cell,
                Some(cell) => self.grid.side(cell, random.below(4) as u32),
                None => self.place(random.below(self.places())),
            };
            let (value, is_on_rim) = (
                self.random_value(place, random),
                self.rule != RuleName::Jumps && self.grid.twin(place) == NONE,
            );
            if value != self.values[place as usize] && !is_on_rim {
                return self.set((place, value));
            }
        }
    }

    /// How many memories a solver can have in one cell.
    pub fn memories(&self) -> u32 {
        match self.rule {
            RuleName::Colors => COLORS.into(),
            RuleName::NoLeftTurn => 4,
            _ => 1,
        }
    }

    pub fn is_open(&self, side: Side) -> bool {
        self.rule != RuleName::Jumps && self.values[side as usize] != WALL
    }

    /// Where a solver with this memory gets to by way of a side, and with what memory: the next colour, or the heading.
    /// A memory of 0, as at the entrance, is the first colour, or north.
    fn go(&self, memory: Memory, side: Side) -> Option<(Cell, Memory)> {
        let memory = match self.rule {
            RuleName::Jumps => return Some((self.landing(side)?, memory)),
            RuleName::Colors => {
                (Memory::from(self.values[side as usize]) == memory + 1).then_some((memory + 1) % 3)?
            }
            _ => (self.is_open(side) && is_straight_or_right(memory, side)).then_some(compass(side))?,
        };
        Some((self.grid.across(side)?, memory))
    }

    fn landing(&self, side: Side) -> Option<Cell> {
        let (cell, Dimensions { columns, rows }) = (self.grid.cell(side), self.size);
        let (column, row, length) = (cell % columns, cell / columns, u32::from(self.values[cell as usize]));
        match compass(side) {
            NORTH => (row >= length).then(|| cell - length * columns),
            EAST => (column + length < columns).then(|| cell + length),
            SOUTH => (row + length < rows).then(|| cell + length * columns),
            _ => (column >= length).then(|| cell - length),
        }
    }

    /// Whether a solver who reaches the exit's cell with this memory may also leave by its gap.
    pub fn may_leave(&self, memory: Memory) -> bool {
        self.rule != RuleName::NoLeftTurn || is_straight_or_right(memory, self.doors[1].gap.unwrap_or(NONE))
    }

    /// It is solved again, by the solver that all rules share.
    pub fn maze(&self) -> Option<Maze> {
        let mut network = Network::new(&self.grid);
        self.grid
            .inner_sides()
            .iter()
            .filter(|&&side| self.is_open(side))
            .for_each(|&side| network.toggle(side));
        network.rule = Some(Arc::new(self.clone()));
        let mut maze = Maze::new(network, self.doors, self.size, "search")?;
        maze.marks.is_street_map = self.rule != RuleName::Jumps;
        if self.rule == RuleName::Colors {
            maze.marks.colors =
                maze.network.links().map(|side| (side, self.values[side as usize] - 1)).collect();
        } else if self.rule == RuleName::Jumps {
            let number = |cell: Cell| Mark {
                cell,
                text: self.values[cell as usize].to_string(),
                role: MarkRole::Right,
            };
            (maze.marks.list, maze.has_walls) = (self.grid.cells().map(number).collect(), false);
        }
        Some(maze)
    }
}

fn is_straight_or_right(heading: Memory, side: Side) -> bool {
    (compass(side) + 4 - heading) % 4 <= 1
}

impl Rule for Board {
    fn after(&self, memory: Memory, _: Cell, next: Move) -> Option<Memory> {
        next.opening.map_or(Some(memory), |side| Some(self.go(memory, side)?.1))
    }

    fn jumps(&self, from: Cell) -> Vec<Cell> {
        let sides = self.grid.sides(from).filter(|_| self.rule == RuleName::Jumps);
        sides.filter_map(|side| self.landing(side)).collect()
    }

    fn thought(&self) -> f64 {
        match self.rule {
            RuleName::Colors => THOUGHT_FOR_A_COLOR,
            RuleName::NoLeftTurn => THOUGHT_FOR_A_TURN,
            _ => THOUGHT_FOR_A_JUMP,
        }
    }
}
