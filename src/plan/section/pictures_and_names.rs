//! Shapes that a child's wide corridors cannot show: a long name gives way to its initial, and a hidden picture is refused.

use super::sizes::Slot;
use super::{Planner, Puzzle, age};
use crate::diagnostic::{Remedy, Result};
use crate::maze::Sizing;
use crate::spec::book::{PUPIL_SLOTS, initial_of};
use crate::spec::values::ShapeSource;

/// A shape that fills more of its convex hull than this has no outline to know it by.
const BLOB: f32 = 0.94;
/// The share of a cell that is white, for a guess at the age that a picture suits.
const WHITE_SHARE: f32 = 0.76;

impl Planner<'_> {
    /// Puts the initial in place of a name that is too long for its corridors. Returns whether it did.
    pub(super) fn shorten_name(&mut self, puzzle: &mut Puzzle, slot: Slot) -> Result<bool> {
        let (section, recipe) = (puzzle.variant.clone(), &mut puzzle.recipe);
        let source = section.keys.mask.cycled(recipe.place).filter(|_| recipe.format.keeps_names_whole);
        let (Some(ShapeSource::Letters { text, font }), Sizing::Free { .. }) = (source, recipe.sizing) else {
            return Ok(false);
        };
        let [name_slot, initial_slot] = PUPIL_SLOTS;
        let is_word = text.chars().nth(1).is_some()
            && text.chars().all(|letter| letter.is_alphabetic() || "-'’".contains(letter));
        let initial = match text.trim() {
            typed if typed == name_slot && self.pupil.is_some() => initial_slot.to_owned(),
            typed if is_word || Some(typed) == self.spec.book.child() => initial_of(typed),
            _ => return Ok(false),
        };
        recipe.mask = Some(self.stencil(
            &section,
            ShapeSource::Letters { text: initial, font },
            recipe.outline,
            slot,
        )?);
        let note = note!(
            "name-shortened",
            "a name that is too long for such wide corridors gets a maze in its initial",
            "for the whole name, narrow the `corridor` or turn the page to landscape"
        );
        let note = self.blame(&section, "mask", note);
        if !self.kept.remarks.contains(&note) {
            self.kept.remarks.push(note);
        }
        Ok(true)
    }

    pub(super) fn check_hidden_picture(&self, puzzle: &Puzzle, slot: Slot) -> Result<()> {
        let (section, recipe) = (&puzzle.variant, &puzzle.recipe);
        let Some(picture) = recipe.family.route_shape().filter(|_| recipe.format.needs_clear_pictures) else {
            return Ok(());
        };
        let name = picture.name.as_str();
        let is_named = matches!(section.keys.picture.cycled(recipe.place), Some(ShapeSource::Named(_)));
        let is_alone = is_named && section.keys.picture.0.len() == 1;
        let instead =
            |label: &str, key: &str| is_alone.then(|| Remedy::set(label, key, name).and_remove("picture"));
        let cause =
            if self.shapes.is_line_art(name) && is_named && !section.is_inverted && picture.solidity() > BLOB
            {
                error!(
                    "picture-is-a-blob",
                    "a route can show only the outline of `{picture}`, which nobody could name",
                    "use it as a `drawing`, or hide a picture with a telling outline, such as \"rocket\"",
                    picture = name
                )
                .with_remedy(instead("Use it as a drawing", "drawing"))
            } else if !puzzle.has_room
                && section.age.is_some()
                && section.own_corridor.is_none()
                && section.size.is_none()
            {
                let cell = slot.area.width / recipe.needed_columns(slot.area) as f32;
                let older = age::youngest_with(WHITE_SHARE * cell)
                    .map(|age| phrase!(", or <use age = {age}> or more", age = u64::from(age)));
                error!(
                    "picture-too-fine-for-age",
                    "a route needs far narrower corridors than this age's to draw `{picture}`",
                    "use it as a `mask`{older}",
                    picture = name,
                    older
                )
                .with_remedy(instead("Use it as a shape", "mask"))
            } else {
                return Ok(());
            };
        Err(self.blame(section, "picture", cause))
    }
}
