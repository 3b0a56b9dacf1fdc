//! A sequence along the solution, with plausible wrong symbols down the other ways.

use std::collections::{HashMap, HashSet};

use super::rude;
use crate::basics::random::Random;
use crate::diagnostic::Result;
use crate::family::letters::are_alike;
use crate::grid::Cell;
use crate::maze::Maze;
use crate::maze::branches::Branches;
use crate::maze::marks::{Mark, MarkRole, Marks};

/// A route that steering can lengthen to two fifths of the cells holds the whole trail.
const CELLS_PER_SYMBOL: f32 = 2.4;
const FEWEST_CELLS: u64 = 20;
/// How many places before or after the right one a wrong letter of the alphabet lies.
const NEAR_IN_ALPHABET: usize = 3;
/// A number is mistaken for one that is up to this much more or less.
const NEAR_IN_NUMBERS: u64 = 3;
/// A wrong way of fewer cells is seen through at a glance.
const SHALLOWEST_MARKED: u32 = 2;
/// Letters that children write for each other, for their sound or their shape.
const MIX_UPS: [&str; 11] = ["aeiou", "cks", "sz", "bd", "pq", "mn", "fv", "gj", "iy", "td", "lr"];

/// Where the wrong symbols come from.
#[derive(Debug)]
pub enum Strays {
    /// The trail is the alphabet.
    Alphabet,
    /// The trail is a text, in a language with this alphabet.
    Spelling(Vec<String>),
    /// The trail is `least`, `least + step` and so on, upward or downward.
    Numbers { least: u64, step: u64 },
}

#[derive(Debug)]
pub struct Sequence {
    /// There is at least one.
    pub symbols: Vec<String>,
    pub strays: Strays,
    pub has_walls: bool,
    /// The code of the book's language, which decides what is rude.
    pub language: &'static str,
}

impl Sequence {
    pub fn has_letters(&self) -> bool {
        !matches!(self.strays, Strays::Numbers { .. })
    }

    pub(super) fn ample_cells(&self) -> u64 {
        ((CELLS_PER_SYMBOL * self.symbols.len() as f32).ceil() as u64).max(FEWEST_CELLS)
    }

    pub(super) fn lacking_cells(&self, maze: &Maze) -> usize {
        self.symbols.len().saturating_sub(free_route(maze).len())
    }

    /// A symbol that might be taken for the one at `index`, and is none of those to `avoid`.
    pub(super) fn stray(&self, index: usize, avoid: &[&str], random: &mut Random) -> String {
        let index = index % self.symbols.len();
        let mut pick = |mut pool: Vec<String>| {
            pool.retain(|stray| !avoid.iter().any(|symbol| are_alike(stray, symbol)));
            (!pool.is_empty()).then(|| pool.swap_remove(random.below(pool.len())))
        };
        // There are more of the others than a cell has neighbours, so one is always left.
        pick(self.near(index)).or_else(|| pick(self.others(index))).unwrap_or_default()
    }

    fn near(&self, index: usize) -> Vec<String> {
        let (symbols, right) = (&self.symbols, &self.symbols[index]);
        let around = index.saturating_sub(NEAR_IN_ALPHABET)..symbols.len().min(index + NEAR_IN_ALPHABET + 1);
        let mut near = match &self.strays {
            Strays::Alphabet => symbols[around].to_vec(),
            Strays::Spelling(_) => {
                let mixed_up = MIX_UPS.iter().filter(|letters| letters.contains(&right.to_lowercase()));
                let letters = mixed_up.flat_map(|letters| letters.chars());
                let letters = letters.map(|letter| in_case_of(right, &letter.to_string()));
                letters.chain(symbols[around].iter().cloned()).collect()
            }
            &Strays::Numbers { least, step } => {
                let right = right.parse().unwrap_or(least);
                let near = right.saturating_sub(NEAR_IN_NUMBERS).max(1)..=right + NEAR_IN_NUMBERS;
                // In counting by ones every number is in the sequence, and only its place is wrong.
                let is_stray = |number: &u64| step == 1 || number % step != least % step;
                near.filter(is_stray).map(|number| number.to_string()).collect()
            }
        };
        near.retain(|stray| stray != right);
        near
    }

    fn others(&self, index: usize) -> Vec<String> {
        match &self.strays {
            Strays::Alphabet => self.symbols.clone(),
            Strays::Spelling(alphabet) => {
                alphabet.iter().map(|letter| in_case_of(&self.symbols[index], letter)).collect()
            }
            &Strays::Numbers { least, step } => (index..index + FEWEST_CELLS as usize)
                .map(|term| (least + step * term as u64 + 1).to_string())
                .collect(),
        }
    }

    pub(super) fn marks(&self, maze: &Maze, random: &mut Random) -> Result<Marks> {
        let (cells, branches, last) = (free_route(maze), Branches::of(maze), self.symbols.len() - 1);
        let cell_of =
            |index: usize| cells[(index * (cells.len() - 1)).checked_div(last).unwrap_or(cells.len() / 2)];
        let right = |(index, text): (usize, &String)| Mark {
            cell: cell_of(index),
            text: text.clone(),
            role: MarkRole::Right,
        };
        let mut list: Vec<Mark> = self.symbols.iter().enumerate().map(right).collect();
        let places: Vec<u32> = list.iter().map(|mark| branches.fork[mark.cell as usize]).collect();

        // Wrong ways keep the route's rhythm, so that the marks alone do not give it away.
        let symbols_within =
            |steps: u32| (u64::from(steps) * last.max(1) as u64 / maze.route.len() as u64) as usize;
        let steps_to = |cell: Cell| branches.fork[cell as usize] + branches.depth[cell as usize];
        let is_on_beat = |cell: Cell| symbols_within(steps_to(cell)) > symbols_within(steps_to(cell) - 1);
        let stray = |cell: Cell, tried: &[String], random: &mut Random| {
            let fork = branches.fork[cell as usize];
            let expected = self.symbols.get(places.partition_point(|&place| place <= fork));
            let avoid: Vec<&str> = expected.into_iter().chain(tried).map(String::as_str).collect();
            let beat = symbols_within(steps_to(cell)) + usize::from(!is_on_beat(cell));
            self.stray(beat.min(last), &avoid, random)
        };
        for cell in cells_for_strays(maze, &branches, is_on_beat) {
            list.push(Mark { cell, text: stray(cell, &[], random), role: MarkRole::Wrong });
        }
        self.without_rude_words(maze, list, |cell, tried| stray(cell, tried, random))
    }

    /// Changes one wrong letter of each rude word, and no other. `another` gives a cell a letter that it has not had.
    pub(super) fn without_rude_words(
        &self,
        maze: &Maze,
        mut list: Vec<Mark>,
        mut another: impl FnMut(Cell, &[String]) -> String,
    ) -> Result<Marks> {
        let mut tried: HashMap<usize, Vec<String>> = HashMap::new();
        loop {
            let words = if self.has_letters() { rude::find(self, maze, &list) } else { Vec::new() };
            if words.is_empty() {
                return Ok(Marks { list, ..Marks::default() });
            }
            let mut changed = HashSet::new();
            for word in words {
                if word.iter().any(|place| changed.contains(place)) {
                    continue;
                }
                let strays = word.into_iter().filter(|&place| list[place].role == MarkRole::Wrong);
                let place =
                    strays.min_by_key(|place| tried.get(place).map_or(0, Vec::len)).ok_or_else(|| {
                        error!(
                            "rude-word-in-trail",
                            "however this trail is laid, its own letters spell a rude word across the grid",
                            "shorten its text, or use a larger size"
                        )
                    })?;
                let (mark, tried) = (&mut list[place], tried.entry(place).or_default());
                tried.push(mark.text.clone());
                mark.text = another(mark.cell, tried);
                changed.insert(place);
            }
        }
    }
}

/// The wrong cells that are on the beat. A short word's beat is longer than most wrong ways, so one that has no such
/// cell gets its farthest.
fn cells_for_strays(maze: &Maze, branches: &Branches, is_on_beat: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let free = || branches.wrong.iter().copied().filter(|&cell| maze.can_hold_mark(cell));
    let mut cells: Vec<Cell> = free().filter(|&cell| is_on_beat(cell)).collect();
    let mut marked_forks: HashSet<u32> = cells.iter().map(|&cell| branches.fork[cell as usize]).collect();
    for cell in free().rev() {
        let is_worth_it = branches.depth[cell as usize] >= SHALLOWEST_MARKED || cells.is_empty();
        if is_worth_it && marked_forks.insert(branches.fork[cell as usize]) {
            cells.push(cell);
        }
    }
    cells
}

fn free_route(maze: &Maze) -> Vec<Cell> {
    maze.solution().into_iter().filter(|&cell| maze.can_hold_mark(cell)).collect()
}

fn in_case_of(model: &str, letter: &str) -> String {
    if model.chars().any(char::is_uppercase) { letter.to_uppercase() } else { letter.to_lowercase() }
}
