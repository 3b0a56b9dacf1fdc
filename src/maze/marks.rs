//! What is printed in a maze's cells: letters, numbers, answers and pictures.

use super::{Maze, Recipe};
use crate::basics::random::Random;
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Cell;

/// More than any other fault of a maze but being a repeat.
const UNUSABLE_PENALTY: f64 = 300.0;
/// So many mazes are tried before their marks are refused.
const TRIES: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkRole {
    /// On the route: a symbol of a trail, or a question's right answer.
    Right,
    Wrong,
    /// The number of a question.
    Number,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub cell: Cell,
    /// What is printed, or the name of one of the pictures in its family's `Briefing`.
    pub text: String,
    pub role: MarkRole,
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
    /// How it is set out to be worked on the page, if it is short enough for that.
    pub exercise: Option<Exercise>,
    /// As the answer pages give it.
    pub solution: String,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub text: String,
    /// Whether a line to write on follows the text.
    pub has_line: bool,
}

/// All that is printed in a maze's cells.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub list: Vec<Mark>,
    /// In the order of their numbers.
    pub questions: Vec<Asked>,
}

/// The places for marks that a maze lacks.
#[derive(Clone, Copy)]
pub struct Shortfall {
    /// Without these it cannot be used.
    pub needed: usize,
    pub wanted: usize,
}

impl Shortfall {
    /// In levels, so that steering makes room.
    pub fn penalty(self) -> f64 {
        UNUSABLE_PENALTY * f64::from(self.needed > 0) + (self.needed + self.wanted) as f64
    }
}

/// The recipe's maze with its marks. If it cannot take them, another one is made.
pub fn marked(
    recipe: &Recipe,
    make: impl Fn(&Recipe) -> Result<Maze>,
    shortfall: impl Fn(&Maze) -> Shortfall,
    marks: impl Fn(&Maze, &mut Random) -> Result<Marks>,
) -> Result<Maze> {
    let (mut recipe, mut tries) = (recipe.clone(), 1);
    loop {
        let maze = make(&recipe)?;
        let laid = match shortfall(&maze).needed {
            0 => marks(&maze, &mut Random::new(recipe.key.bytes("marks"))),
            _ => Err(no_room(&recipe, &maze)),
        };
        match laid {
            Ok(marks) => return Ok(Maze { marks, ..maze }),
            Err(cause) if tries == TRIES => return Err(cause),
            Err(_) => (recipe.key, tries) = (recipe.key.bytes("lesson"), tries + 1),
        }
    }
}

fn no_room(recipe: &Recipe, maze: &Maze) -> Diagnostic {
    let key = recipe.traits().marks.map_or("marks", |needs| needs.key);
    Diagnostic::error(format!("at {} this maze has no room for its {key}", maze.dimensions))
        .fix("use a larger size, or remove `size`, `algorithm` and any shape")
}

impl Maze {
    /// A mark on a bridge would belong to two ways, and a door within the maze has its sign.
    pub fn can_hold_mark(&self, cell: Cell) -> bool {
        !self.network.is_bridge(cell)
            && !self.doors.iter().any(|door| door.cell == cell && door.gap.is_none())
    }
}
