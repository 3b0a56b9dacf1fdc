//! What is printed in a maze's cells: letters, numbers, answers, and the things and signs of a rule.

use super::{Maze, Recipe};
use crate::basics::geom::Point;
use crate::basics::random::Random;
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{Cell, Side};

/// More than any other fault of a maze but being a repeat.
const UNUSABLE_PENALTY: f64 = 300.0;
/// So many mazes are tried before their marks are refused.
const TRIES: u64 = 40;
pub const TAGS: &str = "ABCDEFGHJKLMNPRSTUVXYZ";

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemRole {
    /// To be counted or collected.
    Treasure,
    Hazard,
    Key,
    Lock,
    /// One of several, of which only the entrance leads to the exit.
    Start,
    /// One end of a leap.
    Warp,
    StairsUp,
    StairsDown,
}

impl ItemRole {
    pub fn name(self) -> &'static str {
        match self {
            Self::Treasure => "item",
            Self::Hazard => "hazard",
            Self::Key => "key",
            Self::Lock => "lock",
            Self::Start => "start",
            Self::Warp => "warp",
            Self::StairsUp | Self::StairsDown => "stairs",
        }
    }
}

/// A thing that a rule puts in a cell. What it looks like is for the page to decide.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub cell: Cell,
    pub role: ItemRole,
    /// From 0. A key shares it with its lock, and the two ends of a leap with each other. Each start has its own.
    pub number: usize,
}

impl Item {
    /// The digit or the letter that stands for its number, if it shows one. No letter looks like another, or like a digit.
    pub fn tag(&self) -> Option<String> {
        match self.role {
            ItemRole::Treasure | ItemRole::Hazard => None,
            ItemRole::Key | ItemRole::Lock => Some((self.number + 1).to_string()),
            _ => TAGS.chars().nth(self.number).map(String::from),
        }
    }
}

/// All that is printed in a maze's cells.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub list: Vec<Mark>,
    /// In the order of their numbers.
    pub questions: Vec<Asked>,
    pub items: Vec<Item>,
    /// For each passage in the order of `Network::links`, its place in the order of colours. Empty if they have none.
    pub colors: Vec<(Side, u8)>,
    /// The middle of a free square at the corner of each floor, from the lowest.
    pub floors: Vec<Point>,
    /// Whether its passages are streets between blocks, which are shaded so that each junction is plain.
    pub is_street_map: bool,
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
    error!(
        "no-room-for-marks",
        "at {size} this maze has no room for its {key}",
        "use a larger size, or <remove `size`>, `algorithm` and any shape",
        size = maze.dimensions,
        key
    )
}

impl Maze {
    /// A mark on a bridge would belong to two ways, one in a seam would be cut in two, and a door within the maze has its sign.
    pub fn can_hold_mark(&self, cell: Cell) -> bool {
        !self.network.is_bridge(cell)
            && !self.grid().is_in_seam(cell)
            && !self.doors.iter().any(|door| door.cell == cell && door.gap.is_none())
    }
}
