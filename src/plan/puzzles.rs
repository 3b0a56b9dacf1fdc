//! The puzzles of a whole book: section by section, and in a class pupil by pupil.

use std::collections::HashMap;

use super::class;
use super::section::{Planner, Puzzle};
use super::theme;
use super::theme::decor::Decorator;
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};

pub fn all(planner: &mut Planner, decorator: &mut Decorator) -> Result<Vec<Puzzle>> {
    let sets = planner.sets;
    if sets.is_empty() {
        return one_set(planner, decorator, 1);
    }
    let is_personal = class::has_personal_mazes(planner.spec);
    // Pupils at one level share a plan, so that nobody's level changes another's mazes.
    let (mut all, mut planned) = (Vec::new(), HashMap::new());
    for (index, set) in sets.iter().enumerate() {
        let level = set.level().map(f64::to_bits);
        if is_personal || !planned.contains_key(&level) {
            planner.pupil = Some(set);
            planned.insert(level, one_set(planner, decorator, sets.len() as u64)?);
        }
        all.extend(class::deal(&planned[&level], index, set));
    }
    Ok(all)
}

/// The limits are those of so many `copies`.
fn one_set(planner: &mut Planner, decorator: &mut Decorator, copies: u64) -> Result<Vec<Puzzle>> {
    let spec = planner.spec;
    if planner.sections.is_empty() {
        return Err(Diagnostic::error("the book has no mazes")
            .fix("add a line [[section]] and under it count = 20")
            .at(spec.at("title")));
    }
    let (mut mazes, mut cells, mut puzzles) = (0_u64, 0, Vec::new());
    for (index, section) in planner.sections.iter().enumerate() {
        let over = |limit: &str| {
            let cause = Diagnostic::error(format!("the book is over the limit of {limit}"))
                .fix("split it into several books");
            Err(cause.at(spec.at(&format!("section.{index}.count"))))
        };
        mazes = mazes.saturating_add(section.count as u64 * copies);
        if mazes > limits::MAZES {
            return over("10,000 mazes");
        }
        let mut own = planner.puzzles(index, puzzles.len())?;
        if let Some(theme) = decorator.themes.of_section(index) {
            planner.apply_theme(index, theme, &mut own).map_err(theme::blame(spec, index))?;
        }
        cells += copies * own.iter().map(|puzzle| puzzle.recipe.expected_cells()).sum::<u64>();
        if cells > limits::CELLS_IN_BOOK {
            return over("200,000,000 cells");
        }
        puzzles.extend(own);
    }
    decorator.decorate(&mut puzzles)?;
    Ok(puzzles)
}
