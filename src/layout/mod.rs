//! A plan and its mazes, as pages.
//!
//! `paginate/` decides what goes on which page, and `pages/` then draws each by itself, in parallel. A maze is traced
//! once as a `Figure`, for both its puzzle and its answer. This stage may shrink a maze to fit, but never changes one;
//! the only mazes that it carves are ornaments, which must fit round its text. Each puzzle leaves a [`Spot`] that says
//! where it lies, for the proof and the manifest.

mod answer;
pub mod checks;
mod cover;
mod figure;
pub mod imposition;
mod ornament;
mod pages;
mod paginate;
pub mod puzzle;
pub mod scene;
mod signs;
mod snapshot;
mod spot;
mod styles;
pub mod symbols;
mod terraces;
mod text;
pub mod theme;

pub use checks::cells::check_cell_sizes;
#[cfg(test)]
pub use cover::Panels;
pub use cover::{CoverSheet, shop};
#[cfg(test)]
pub use figure::Inks;
pub use figure::{Figure, FigureCache};
use rayon::prelude::*;
pub use spot::{Country, Spot};
pub use terraces::WAY_WIDTH;

use crate::basics::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Document, Frame};
use crate::generate::Mazes;
use crate::maze::Maze;
use crate::plan::{Plan, Wording};
use crate::spec::book::AnswerStyle;
use answer::Look;
use checks::corridors::Drawn;
use pages::drawer::PageDrawer;
use pages::geometry::Geometry;
use paginate::paginate;
use styles::StyleSheet;

pub struct Typeset {
    /// In reading order, before any imposition.
    pub interior: Document,
    /// The separate answer file.
    pub key: Option<Document>,
    pub cover: Option<CoverSheet>,
    /// With the record of which were set.
    pub labels: Wording,
    pub inside_margin: f32,
    /// Whether an age's corridors have less white somewhere than it names.
    pub lacks_white: bool,
    pub puzzles: Vec<Spot>,
    /// In the key if there is one, and in the order of their puzzles. Empty if the book has no answers.
    pub answers: Vec<Spot>,
}

impl Typeset {
    pub fn answer_to(&self, puzzle: usize) -> Option<&Spot> {
        self.answers.binary_search_by_key(&puzzle, |spot| spot.puzzle).ok().map(|place| &self.answers[place])
    }
}

pub fn typeset(
    plan: &Plan,
    mazes: &Mazes,
    cache: &FigureCache,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Typeset> {
    let labels = plan.wording();
    let styles = StyleSheet { plan, labels: &labels };
    let figures: Vec<Figure> = mazes
        .list
        .par_iter()
        .zip(&plan.puzzles)
        .with_max_len(2)
        .map(|(maze, puzzle)| cache.figure(maze, puzzle))
        .collect::<Result<_>>()?;
    cache.end_round();
    // A wider gutter can mean more pages and so a wider gutter. It only ever grows, so this ends.
    let mut geometry = Geometry::new(styles, 0)?;
    let pagination = loop {
        let pagination = paginate(styles, &figures, mazes, geometry.live)?;
        let needed = Geometry::new(styles, pagination.leaves.len())?;
        if needed.inside <= geometry.inside {
            break pagination;
        }
        geometry = needed;
    };
    let drawer = PageDrawer::new(styles, &figures, geometry, &pagination.leaves);
    let bookmarks = if styles.has_links() { drawer.bookmarks(&pagination) } else { Vec::new() };
    remarks.extend(pagination.remarks);
    let (mut pages, puzzles, mut answers) = drawer.draw(pagination.leaves)?;
    let (key, _, separate) = drawer.draw(pagination.key)?;
    answers.extend(separate);
    let drawn =
        |index: usize| Drawn::new(styles, &plan.puzzles[index], &figures[index], puzzles[index].place.sx);
    let drawn: Vec<Drawn> = (0..puzzles.len()).map(drawn).collect();
    remarks.extend(checks::corridors::warnings(styles, &drawn));
    remarks.extend(puzzle::squeeze::warnings(styles, &puzzles));
    remarks.extend(checks::untranslated::warning(styles, pages.iter().chain(&key)));
    let has_braids = plan.puzzles.iter().any(|puzzle| puzzle.recipe.traits().has_loops);
    if plan.answers.style == AnswerStyle::DeadEndFill && has_braids && !answers.is_empty() {
        remarks.push(note!(
            "no-dead-ends-to-fill",
            "<a braid|a maze with loops> has no dead ends to fill, so its answer is drawn as a line"
        ));
    }
    let inside = cover::Inside { figures: &figures, pages: &pages, spots: &puzzles };
    let cover = plan.cover.as_ref().map(|cover| cover::draw(styles, cover, inside, remarks)).transpose()?;
    if let Some(cover) = cover.as_ref().filter(|_| plan.stock.starts_with_cover) {
        pages[0] = cover.as_first_page(&pages[0]);
    }
    let lacks_white = drawn.iter().any(Drawn::lacks_white);
    Ok(Typeset {
        cover,
        key: (!key.is_empty()).then_some(Document { pages: key, ..Document::default() }),
        interior: Document { pages, bookmarks, booklet_ends: pagination.booklet_ends },
        inside_margin: geometry.inside,
        lacks_white,
        puzzles,
        answers,
        labels,
    })
}

/// The name of the style that a puzzle's answer is really drawn in.
pub fn answer_style(plan: &Plan, index: usize) -> &'static str {
    Look::of(StyleSheet { plan, labels: &plan.wording() }, &plan.puzzles[index]).name()
}

/// A puzzle's answer, drawn exactly where the puzzle is.
pub fn answer_in_place(plan: &Plan, maze: &Maze, index: usize, spot: &Spot) -> Frame {
    let (styles, puzzle) = (StyleSheet { plan, labels: &plan.wording() }, &plan.puzzles[index]);
    answer::solved(styles, &Figure::of(maze, puzzle), Look::of(styles, puzzle), spot.place)
}

/// Only the route, to lay over a puzzle.
pub fn route_in_place(plan: &Plan, maze: &Maze, index: usize, spot: &Spot, color: Color) -> Frame {
    let mut frame = Frame::default();
    answer::route(
        StyleSheet { plan, labels: &plan.wording() },
        &mut frame,
        &Figure::of(maze, &plan.puzzles[index]),
        spot.place,
        color,
    );
    frame
}
