//! Mazes that teach: what a trail or a quiz asks of a maze, and what it then prints in the cells.

mod forks;
pub(super) mod open_grid;
mod question;
mod quiz;
mod refusals;
mod rude;
mod sums;
mod trail;
mod values;

pub use question::Question;
pub use quiz::{Listed, Quiz};
pub use sums::{MISSING_NUMBER, Notation, Operation, Stage, Sums};
pub use trail::{Strays, Trail};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
pub use values::DecimalMark;

use super::{Maze, Recipe};
use crate::basics::random::{Key, Random};
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Cell;

/// More than any other fault of a maze but being a repeat.
const UNUSABLE_PENALTY: f64 = 300.0;
/// So many mazes are tried before a lesson is refused.
const TRIES: u64 = 40;

#[derive(Debug)]
pub enum Task {
    Trail(Trail),
    Quiz(Quiz),
}

#[derive(Debug)]
pub struct Lesson {
    task: Task,
    pub fingerprint: Key,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A symbol of the trail, or a question's right answer.
    Right,
    Wrong,
    /// The number of a question.
    Number,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub cell: Cell,
    pub text: String,
    pub role: Role,
}

/// A question as it stands in a maze.
#[derive(Clone, Debug)]
pub struct Asked {
    pub cell: Cell,
    pub prompt: String,
    /// As it is printed in its cell.
    pub answer: String,
    /// Where answers are too long for a cell: the letter that stands for each, and the answer.
    pub choices: Vec<(String, String)>,
    /// Its wrong answer, if that is the answer to another question.
    pub borrowed: Option<String>,
}

/// All that is printed in a maze's cells.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub list: Vec<Mark>,
    /// In the order of their numbers.
    pub questions: Vec<Asked>,
}

impl Lesson {
    pub fn new(task: Task) -> Self {
        Self { fingerprint: Key::default().bytes(format!("{task:?}")), task }
    }

    pub fn trail(&self) -> Option<&Trail> {
        match &self.task {
            Task::Trail(trail) => Some(trail),
            Task::Quiz(_) => None,
        }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        match &self.task {
            Task::Trail(_) => None,
            Task::Quiz(quiz) => Some(quiz),
        }
    }

    /// The key of a section that it comes from.
    pub fn key(&self) -> &'static str {
        if self.trail().is_some() { "trail" } else { "quiz" }
    }

    /// A maze of so many cells has room for it.
    pub fn ample_cells(&self) -> u64 {
        match &self.task {
            Task::Trail(trail) => trail.ample_cells(),
            Task::Quiz(_) => quiz::AMPLE_CELLS,
        }
    }

    /// How much room a maze lacks, in levels, so that steering can make some.
    pub(super) fn penalty(&self, maze: &Maze) -> f64 {
        let (needed, wanted) = match &self.task {
            Task::Trail(trail) => (trail.lacking_cells(maze), 0),
            Task::Quiz(quiz) => quiz.lacking_forks(maze),
        };
        UNUSABLE_PENALTY * f64::from(needed > 0) + (needed + wanted) as f64
    }

    /// The recipe's maze with its marks. If it cannot take them, another one is carved.
    pub(super) fn in_maze(&self, recipe: &Recipe, carve: impl Fn(&Recipe) -> Result<Maze>) -> Result<Maze> {
        let (mut recipe, mut tries) = (recipe.clone(), 1);
        loop {
            let maze = carve(&recipe)?;
            match self.marks(&maze, &mut Random::new(recipe.key.bytes("marks"))) {
                Ok(marks) => return Ok(Maze { marks, ..maze }),
                Err(cause) if tries == TRIES => return Err(cause),
                Err(_) => (recipe.key, tries) = (recipe.key.bytes("lesson"), tries + 1),
            }
        }
    }

    fn marks(&self, maze: &Maze, random: &mut Random) -> Result<Marks> {
        if self.penalty(maze) >= UNUSABLE_PENALTY {
            let cause = format!("at {} this maze has no room for its {}", maze.dimensions, self.key());
            return Err(Diagnostic::error(cause)
                .fix("use a larger size, or remove `size`, `algorithm` and any shape"));
        }
        match &self.task {
            Task::Trail(trail) if !trail.has_walls => open_grid::marks(trail, maze, random),
            Task::Trail(trail) => trail.marks(maze, random),
            Task::Quiz(quiz) => Ok(quiz.marks(maze, random)),
        }
    }
}

/// In small letters, without accents.
fn bare_letters(text: &str) -> String {
    let letters: String = text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    letters.replace('ß', "ss").replace('ł', "l")
}

/// A mark on a bridge would belong to two ways, and a door within the maze has its sign.
fn can_hold_mark(maze: &Maze, cell: Cell) -> bool {
    !maze.network.is_bridge(cell) && !maze.doors.iter().any(|door| door.cell == cell && door.gap.is_none())
}
