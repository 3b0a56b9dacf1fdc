//! The picture that a maze is a portrait of, and whether its walls or tones under them show it.

use std::sync::Arc;

use super::{Corridor, Planner, Puzzle, Section};
use crate::basics::choice::canonical;
use crate::basics::geom::Size;
use crate::diagnostic::Result;
use crate::grid::{Dimensions, Portrait};
use crate::maze::{Recipe, typical_hardest};

/// With fewer cells along its shorter side, nobody could say what its walls show. So many make a maze of this level.
const LEAST_SIDE: u32 = 32;
const LEAST_LEVEL: f64 = 6.0;
/// A subject that is wide gets a maze up to this shape, and one that is tall the same on a wide page.
const SQUARE: f32 = 1.0;
/// More columns would show no more of it.
const FINEST: u32 = 120;
/// Its easiest texture that still winds is about so many levels below the hardest.
const EASIEST_BELOW: f64 = 0.8;

impl Puzzle {
    /// Whether it is a portrait whose walls follow its picture. An easier one has ordinary walls.
    pub fn has_shaded_walls(&self) -> bool {
        let size = self.recipe.largest();
        matches!(self.corridor, Corridor::Shaded(_)) && size.columns.min(size.rows) >= LEAST_SIDE
    }
}

impl Section {
    /// Whether a portrait at this place is hard enough to have the cells for a likeness in walls.
    pub(super) fn suits_shaded_walls(&self, place: usize) -> bool {
        self.level_wished_at(place).is_none_or(|level| level >= LEAST_LEVEL)
    }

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
}
