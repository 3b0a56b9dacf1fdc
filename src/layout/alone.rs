//! One maze with its marks, outside any book.

use super::answer::{self, Look};
use super::corridor_check::{self, Drawn};
use super::figure::Figure;
use super::geometry::Geometry;
use super::puzzle;
use super::styles::StyleSheet;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Frame;
use crate::geom::{INCH, rect};
use crate::maze::Maze;
use crate::plan::{PENCIL, Plan};

/// Room for the heading and the marks, on each axis of a sheet that is made to measure.
const SURROUND: f32 = 2.0 * INCH;

/// The plan's first puzzle and its answer, as large as on its page. A maze that is too fine for that page is drawn
/// large enough for a pencil instead. Also tells whether an age's corridors lack white.
pub fn draw(plan: &Plan, maze: &Maze, remarks: &mut Vec<Diagnostic>) -> Result<([Frame; 2], bool)> {
    let (styles, first) = (StyleSheet { plan }, &plan.puzzles[0]);
    let (figure, bounds) = (Figure::new(maze, first.style), maze.grid().bounds);
    let in_slot = |slot| {
        let mut page = Frame::default();
        let (place, items) = puzzle::draw(styles, &mut page, first, &figure, slot, None)?;
        Ok((Frame { items: page.items.drain(items).collect() }, place))
    };
    let page = Geometry::new(styles, 1)?.live.rect();
    let to_measure = rect(0.0, 0.0, bounds.width * PENCIL + SURROUND, bounds.height * PENCIL + SURROUND);
    let (frame, place) = in_slot(page).or_else(|_: Diagnostic| in_slot(to_measure))?;
    let drawn = [Drawn::new(styles, first, &figure, place.sx)];
    remarks.extend(corridor_check::warnings(styles, &drawn));
    Ok(([frame, answer::solved(styles, &figure, Look::of(styles, first), place)], drawn[0].lacks_white()))
}
