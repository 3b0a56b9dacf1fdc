//! A plan and its mazes, as frames.

mod answer;
pub mod booklet;
mod cover;
mod figure;
mod geometry;
mod heading;
mod kit;
mod marks;
mod ornament;
mod pages;
mod paginate;
mod press;
mod puzzle;
mod room;
mod site;
mod symbols;
mod text;

pub use cover::CoverSheet;
pub use pages::grids::Spot;
use rayon::prelude::*;
pub use room::check_room;

use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Document, Frame};
use crate::geom::MM;
use crate::maze::{Kind, Maze};
use crate::plan::{Plan, Puzzle};
use crate::spec::book::AnswerStyle;
use answer::Look;
use figure::Figure;
use geometry::Geometry;
use kit::Kit;
use paginate::paginate;
use press::Press;

pub struct Typeset {
    /// In reading order, before any imposition.
    pub interior: Document,
    /// The separate answer file.
    pub key: Option<Document>,
    pub cover: Option<CoverSheet>,
    pub inside_margin: f32,
    pub puzzles: Vec<Spot>,
    /// In the key if there is one. Empty if the book has no answers.
    pub answers: Vec<Spot>,
}

pub fn typeset(plan: &Plan, mazes: &[Maze], remarks: &mut Vec<Diagnostic>) -> Result<Typeset> {
    let kit = Kit { plan };
    let figures: Vec<Figure> = mazes
        .par_iter()
        .zip(&plan.puzzles)
        .with_max_len(2)
        .map(|(maze, puzzle)| Figure::new(maze, puzzle.style))
        .collect();
    // A wider gutter can mean more pages and so a wider gutter. It only ever grows, so this ends.
    let mut geometry = Geometry::new(kit, 0)?;
    let pagination = loop {
        let pagination = paginate(kit, &figures, geometry.live)?;
        let needed = Geometry::new(kit, pagination.leaves.len())?;
        if needed.inside <= geometry.inside {
            break pagination;
        }
        geometry = needed;
    };
    let press = Press::new(kit, &figures, geometry, &pagination.leaves);
    let bookmarks = if kit.has_links() { press.bookmarks(&pagination) } else { Vec::new() };
    let (pages, puzzles, mut answers) = press.print(pagination.leaves)?;
    let (key, _, separate) = press.print(pagination.key)?;
    answers.extend(separate);
    remarks.extend(narrow_corridors(plan, &puzzles));
    let has_braids = plan.puzzles.iter().any(|puzzle| puzzle.recipe.kind != Kind::Perfect);
    if plan.answers.style == AnswerStyle::DeadEndFill && has_braids && !answers.is_empty() {
        remarks.push(Diagnostic::note("a braid has no dead ends to fill, so its answer is drawn as a line"));
    }
    Ok(Typeset {
        cover: plan
            .cover
            .as_ref()
            .map(|cover| cover::draw(kit, cover, &figures, pages.len(), remarks))
            .transpose()?,
        key: (!key.is_empty()).then_some(Document { pages: key, ..Document::default() }),
        interior: Document { pages, bookmarks, booklet_ends: pagination.booklet_ends },
        inside_margin: geometry.inside,
        puzzles,
        answers,
    })
}

fn narrow_corridors(plan: &Plan, spots: &[Spot]) -> Vec<Diagnostic> {
    let pairs: Vec<(&Puzzle, &Spot)> = plan
        .puzzles
        .iter()
        .zip(spots)
        .filter(|(puzzle, spot)| spot.place.sx < 0.98 * puzzle.least_cell)
        .collect();
    let narrowest = |section| {
        pairs
            .iter()
            .filter(|pair| pair.0.section == section)
            .min_by(|a, b| a.1.place.sx.total_cmp(&b.1.place.sx))
    };
    let warn = |(puzzle, spot): &(&Puzzle, &Spot)| {
        let solver = if puzzle.wall.is_some() { "this age" } else { "a pencil" };
        let cause = format!(
            "maze {} has corridors of {:.1} mm, and {solver} needs {:.1} mm",
            puzzle.number,
            spot.place.sx / MM,
            puzzle.least_cell / MM
        );
        Diagnostic::warning(cause)
            .fix("use a smaller size, a larger page, or fewer mazes on a page")
            .at(plan.at_section(puzzle.section))
    };
    (0..plan.sections.len()).filter_map(narrowest).map(warn).collect()
}

/// The name of the style that a puzzle's answer is really drawn in.
pub fn answer_style(plan: &Plan, index: usize) -> &'static str {
    Look::of(Kit { plan }, &plan.puzzles[index]).name()
}

/// A puzzle's answer, drawn exactly where the puzzle is.
pub fn answer_in_place(plan: &Plan, maze: &Maze, index: usize, spot: &Spot) -> Frame {
    let (kit, puzzle) = (Kit { plan }, &plan.puzzles[index]);
    answer::solved(kit, &Figure::new(maze, puzzle.style), Look::of(kit, puzzle), spot.place)
}

/// Only the route, to lay over a puzzle.
pub fn route_in_place(plan: &Plan, maze: &Maze, index: usize, spot: &Spot, color: Color) -> Frame {
    let mut frame = Frame::default();
    answer::route(Kit { plan }, &mut frame, &Figure::new(maze, plan.puzzles[index].style), spot.place, color);
    frame
}
