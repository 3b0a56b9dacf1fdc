//! The picture that a maze is a portrait of, and whether its page has room for a likeness.

use std::sync::Arc;

use super::{Planner, Puzzle, Section};
use crate::basics::choice::canonical;
use crate::basics::geom::Size;
use crate::diagnostic::Result;
use crate::grid::{Dimensions, Portrait};
use crate::maze::{Recipe, typical_hardest};

/// With fewer cells along its shorter side, nobody could say what it shows.
const LEAST_SIDE: u32 = 32;
/// A subject that is wide gets a maze up to this shape, and one that is tall the same on a wide page.
const SQUARE: f32 = 1.0;
/// More columns would show no more of it.
const FINEST: u32 = 120;
/// Its easiest texture that still winds is about so many levels below the hardest.
const EASIEST_BELOW: f64 = 0.8;

impl Section {
    /// A likeness needs all the cells that it can get, so it gives some up only for a level that is asked for.
    pub(super) fn size_of_portrait(&self, recipe: &Recipe, area: Size, most: u32) -> Dimensions {
        let level = self.difficulty.as_ref().and_then(|_| self.level_of(recipe)).unwrap_or(f64::MAX);
        let is_easy_enough = |size: Dimensions| typical_hardest(size.product()) - EASIEST_BELOW <= level;
        let mut sizes = (1..=most.min(FINEST)).rev().map(|columns| recipe.filling(columns, area));
        let found = sizes.find(|&size| is_easy_enough(size) || size.columns.min(size.rows) <= LEAST_SIDE);
        found.unwrap_or_else(|| recipe.filling(most, area))
    }
}

impl Planner<'_> {
    pub(super) fn portrait(&self, section: &Section, place: usize) -> Result<Option<Arc<Portrait>>> {
        let Some(name) = section.keys.portrait.cycled(place).filter(|name| canonical(name) != "none") else {
            return Ok(None);
        };
        let is_spread = section.keys.spread.unwrap_or_default().0;
        let room = if is_spread { section.slot.on_two_pages() } else { section.slot }.area;
        let own = room.width / room.height;
        let portrait = self.shapes.portrait(&name, [own.min(SQUARE), own.max(SQUARE)]);
        portrait.map(Some).map_err(self.spec.blame(&section.path_of("portrait")))
    }

    pub(super) fn check_portrait(&self, puzzle: &Puzzle) -> Result<()> {
        let (section, size) = (&puzzle.variant, puzzle.recipe.largest());
        if puzzle.recipe.portrait.is_none() || size.columns.min(size.rows) >= LEAST_SIDE {
            return Ok(());
        }
        let cause = error!(
            "portrait-too-coarse",
            "a portrait needs {least} cells each way to be recognised, and this one would have {size}",
            least = LEAST_SIDE,
            size
        );
        let (key, fix) = match (section.size, section.own_corridor, section.age) {
            (Some(_), ..) => ("size", phrase!("<remove `size`>")),
            (_, Some(_), _) => ("corridor", phrase!("<remove `corridor`>, or use a larger page")),
            (.., Some(_)) => {
                ("age", phrase!("use an older `age` or a larger page, or use the picture as a `mask`"))
            }
            _ => ("portrait", phrase!("use a larger page, with one maze on it")),
        };
        Err(self.blame(section, key, cause.fix(fix)))
    }
}
