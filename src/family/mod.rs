//! The kinds of puzzle, one to a folder.
//!
//! Each implements [`Family`], and so answers for its own keys, size, making, marks, instruction and answer. Its
//! `choose` reads its keys from a section. Other stages ask its traits and never its name, so a new one is a
//! folder, entered in this file, and its key in `spec/book/section.rs`.

mod braid;
mod hidden_picture;
mod letters;
mod perfect;
mod quiz;
mod request;
mod rules;
mod single_braid;
mod tracing;
mod trail;

use std::sync::Arc;

pub use letters::is_symbol;
pub use request::{Kept, Request, Supplies};

use crate::diagnostic::Result;
use crate::maze::{Family, Recipe};

/// `None` if the section does not ask for the family.
type Chosen = Result<Option<Arc<dyn Family>>>;

/// Each family is asked in turn, and finds in the recipe the one that has been chosen so far. So one that is laid on
/// another comes after it.
const CHOOSERS: &[fn(&mut Request, &Recipe) -> Chosen] = &[
    braid::choose,
    single_braid::choose,
    tracing::choose,
    hidden_picture::choose,
    trail::choose,
    quiz::choose,
    rules::choose,
];

/// The family of a maze that asks for no other.
pub fn usual() -> Arc<dyn Family> {
    Arc::new(perfect::Perfect)
}

/// Gives a recipe the family that its section asks for.
pub fn choose(request: &mut Request, recipe: &mut Recipe) -> Result<()> {
    for chooser in CHOOSERS {
        if let Some(family) = chooser(request, recipe)? {
            family.amend(recipe);
            recipe.family = family;
        }
    }
    Ok(())
}
