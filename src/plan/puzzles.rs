//! The puzzles of a whole book: section by section, and in a class pupil by pupil.

use std::collections::HashMap;

use super::section::{Dealer, Planner, Puzzle};
use super::theme::decor::Decorator;
use super::theme::roles::Story;
use super::{class, theme};
use crate::basics::limits;
use crate::diagnostic::Result;

/// With the story that runs through them.
pub fn all(planner: &mut Planner, decorator: &mut Decorator) -> Result<(Vec<Puzzle>, Option<Story>)> {
    let sets = planner.sets;
    if sets.is_empty() {
        return one_set(planner, decorator, 1);
    }
    let is_personal = class::has_personal_mazes(planner.spec);
    // Pupils at one level share a plan, so that nobody's level changes another's mazes.
    let (mut all, mut planned, mut story) = (Vec::new(), HashMap::new(), None);
    for (index, set) in sets.iter().enumerate() {
        let level = set.level().map(f64::to_bits);
        if is_personal || !planned.contains_key(&level) {
            planner.pupil = Some(set);
            let puzzles;
            (puzzles, story) = one_set(planner, decorator, sets.len() as u64)?;
            planned.insert(level, puzzles);
        }
        all.extend(class::deal(&planned[&level], index, set));
    }
    Ok((all, story))
}

/// The limits are those of so many `copies`.
fn one_set(
    planner: &mut Planner,
    decorator: &mut Decorator,
    copies: u64,
) -> Result<(Vec<Puzzle>, Option<Story>)> {
    let spec = planner.spec;
    if planner.sections.is_empty() {
        return Err(error!(
            "no-sections",
            "the book has no mazes",
            "<add a line [[section]] and under it count = 20|add a section under Mazes>"
        )
        .at(spec.at("title")));
    }
    let (mut mazes, mut cells, mut puzzles, mut dealer) = (0_u64, 0, Vec::new(), Dealer::default());
    for (index, section) in planner.sections.iter().enumerate() {
        let over = |limit: &str| {
            let cause = error!(
                "book-too-large",
                "the book is over the limit of {limit}", "split it into several books", limit
            );
            Err(cause.at(spec.at(&format!("section.{index}.count"))))
        };
        mazes = mazes.saturating_add(section.count as u64 * copies);
        if mazes > limits::MAZES {
            return over("10,000 mazes");
        }
        let mut own = planner.puzzles(index, puzzles.len())?;
        let theme = decorator.themes.of_section(index);
        match theme.filter(|_| !spec.format.deals_courses && section.keys.mix.is_none()) {
            Some(theme) => planner.apply_theme(index, theme, &mut own),
            None => dealer.deal(planner, theme, &mut own),
        }
        .map_err(theme::blame(spec, index))?;
        cells += copies * own.iter().map(|puzzle| puzzle.recipe.expected_cells()).sum::<u64>();
        if cells > limits::CELLS_IN_BOOK {
            return over("200,000,000 cells");
        }
        puzzles.extend(own);
    }
    let story = decorator.decorate(&mut puzzles)?;
    Ok((puzzles, story))
}
