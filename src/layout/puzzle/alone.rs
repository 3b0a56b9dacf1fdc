//! One maze with its marks, outside any book.

use super::Room;
use crate::basics::geom::{INCH, rect};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Frame;
use crate::layout::answer::{self, Look};
use crate::layout::checks::corridors::{self, Drawn};
use crate::layout::figure::Figure;
use crate::layout::pages::geometry::Geometry;
use crate::layout::puzzle;
use crate::layout::spot::Spot;
use crate::layout::styles::StyleSheet;
use crate::maze::Maze;
use crate::plan::{PENCIL, Plan};

/// Room for the heading and the marks, on each axis of a sheet that is made to measure.
const SURROUND: f32 = 2.0 * INCH;

/// A maze that was drawn on a sheet of its own.
pub struct Alone {
    pub spot: Spot,
    /// In the same place as the puzzle.
    pub answer: Frame,
    /// Whether an age's corridors have less white than it names.
    pub lacks_white: bool,
}

impl Alone {
    /// The puzzle with its marks, and its answer.
    pub fn into_frames(self) -> [Frame; 2] {
        [self.spot.art, self.answer]
    }
}

/// The plan's first puzzle, as large as on its page. A maze that is too fine for that page is drawn large enough for
/// a pencil instead.
pub fn draw(plan: &Plan, maze: &Maze, remarks: &mut Vec<Diagnostic>) -> Result<Alone> {
    let (styles, first) = (StyleSheet { plan, labels: &plan.wording() }, &plan.puzzles[0]);
    let (figure, bounds) = (Figure::of(maze, first), maze.grid().bounds);
    let in_slot =
        |slot| puzzle::draw(styles, &mut Frame::default(), first, &figure, Room::of_slot(slot), None);
    let page = Geometry::new(styles, 1)?.live.rect();
    let to_measure = rect(0.0, 0.0, bounds.width * PENCIL + SURROUND, bounds.height * PENCIL + SURROUND);
    let spot = in_slot(page).or_else(|_: Diagnostic| in_slot(to_measure))?;
    let drawn = [Drawn::new(styles, first, &figure, spot.place.sx)];
    remarks.extend(corridors::warnings(styles, &drawn));
    let answer = answer::solved(styles, &figure, Look::of(styles, first), spot.place);
    Ok(Alone { spot, answer, lacks_white: drawn[0].lacks_white() })
}
