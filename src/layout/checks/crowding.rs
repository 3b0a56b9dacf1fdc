//! What to do about a maze whose cells are too small.

use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::grid::Origin;
use crate::plan::{Plan, Puzzle};
use crate::spec::book::Show;

pub fn has_letters(puzzle: &Puzzle) -> bool {
    puzzle.recipe.shape().is_some_and(|shape| shape.origin == Origin::Letters)
}

/// Adds advice on making room, from the keys that this maze could change. The first is also a remedy, if a program can apply it.
pub fn with_room_advice(fault: Diagnostic, plan: &Plan, puzzle: &Puzzle) -> Diagnostic {
    let key = |name: &str| format!("section.{}.{name}", puzzle.section);
    let is_of_names = has_letters(puzzle) && plan.has_names_as_shapes;
    let (own, remedy) = if plan.sections[puzzle.section].size.is_some() {
        (Some("a smaller size"), Some(Remedy::remove("Let the size follow the page", key("size"))))
    } else if is_of_names && plan.shows_whole_names {
        (Some("first names"), Some(Remedy::set("Use first names", "class.show", Show::First.name())))
    } else if is_of_names {
        (Some("{initial} in place of {name}"), None)
    } else if has_letters(puzzle) {
        (Some("fewer letters"), None)
    } else if puzzle.recipe.drawing.is_some() {
        (Some("a drawing with more white room"), None)
    } else {
        (puzzle.recipe.motif().map(|_| "a simpler shape"), None)
    };
    let is_shared = plan.sections[puzzle.section].per_page > 1;
    let ways: Vec<&str> = own
        .into_iter()
        .chain(["a larger page"])
        .chain(is_shared.then_some("fewer mazes on a page"))
        .collect();
    fault
        .fix(phrase!("use {ways}", ways = Phrase::from(ways.join(", or "))))
        .with_remedy(remedy)
        .at(plan.at_section(puzzle.section))
}
