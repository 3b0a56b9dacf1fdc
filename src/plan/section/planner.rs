//! The puzzles of a section: each maze's keys are read once, into a recipe.

use std::sync::Arc;

use super::corridor::Corridor;
use super::shapes::Shapes;
use super::sizes::Slot;
use super::supplies::ForFamily;
use super::{Section, seeds};
use crate::basics::choice::canonical;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::family::{self, Kept, Request};
use crate::grid::{Cutting, Stencil};
use crate::maze::{Briefing, Legend, Outline, Recipe, Sizing};
use crate::plan::artwork::{ArtCache, DoorPictures};
use crate::plan::class::Set;
use crate::plan::labels::Wording;
use crate::plan::theme::decor::Decor;
use crate::plan::typefaces::Typefaces;
use crate::spec::Spec;
use crate::spec::book::Style;
use crate::spec::values::ShapeSource;

#[derive(Clone)]
pub struct Puzzle {
    pub recipe: Recipe,
    /// As printed. In a class, each set counts from 1.
    pub number: usize,
    pub section: usize,
    pub set: Option<usize>,
    pub style: Style,
    pub door_pictures: Option<DoorPictures>,
    pub decor: Decor,
    pub briefing: Briefing,
    /// The wall weight that the section's age asks for.
    pub wall: Option<f32>,
    pub corridor: Corridor,
    /// False if the target is only a default.
    pub is_level_asked: bool,
    /// In a class where no level is asked for, all pupils aim at the one that is typical of mazes with this key.
    pub common_key: Option<Fingerprint>,
}

impl Puzzle {
    pub fn is_for_teaching(&self) -> bool {
        self.recipe.traits().is_for_teaching
    }

    pub fn has_several_starts(&self) -> bool {
        self.briefing.legend == Some(Legend::Starts)
    }

    pub fn has_marks(&self) -> bool {
        self.recipe.traits().marks.is_some()
    }
}

pub struct Planner<'a> {
    pub spec: &'a Spec,
    pub sections: &'a [Section],
    pub labels: &'a Wording,
    pub typefaces: &'a Typefaces,
    pub cache: &'a ArtCache,
    pub shapes: Shapes<'a>,
    pub has_color: bool,
    /// The pupils of a class, and the one who is being planned for.
    pub sets: &'a [Set],
    pub pupil: Option<&'a Set>,
    pub kept: Kept,
    /// A note on the first section in which no drawing of its theme fits.
    pub lack_of_drawings: Option<Diagnostic>,
}

impl Planner<'_> {
    /// The puzzles of the section at `index`, numbered on from `before`.
    pub fn puzzles(&mut self, index: usize, before: usize) -> Result<Vec<Puzzle>> {
        (0..self.sections[index].count).map(|place| self.puzzle(index, place, before)).collect()
    }

    /// The own level of the pupil who is being planned for.
    pub fn pupils_level(&self) -> Option<f64> {
        self.pupil?.level()
    }

    fn blame(&self, index: usize, key: &str, cause: Diagnostic) -> Diagnostic {
        cause.at(self.spec.at(&format!("section.{index}.{key}")))
    }

    fn puzzle(&mut self, index: usize, place: usize, before: usize) -> Result<Puzzle> {
        let (section, keys) = (&self.sections[index], &self.spec.book.section[index]);
        let mut recipe = self.recipe(index, place)?;
        self.choose_family(index, &mut recipe)?;
        let is_tube =
            recipe.is_woven() || recipe.traits().is_a_track || recipe.traits().needs_tubes || recipe.is_scene;
        let style = keys.style.cycled(place).unwrap_or(if is_tube { Style::Tube } else { Style::Line });
        let is_smooth = recipe.format.smooths_masks && style == Style::Line && !recipe.is_scene;
        recipe.outline = keys.outline.unwrap_or(if is_smooth { Outline::Smooth } else { Outline::Steps });
        recipe.mask = self.mask(index, &recipe, section.slot)?;
        let mut puzzle = Puzzle {
            briefing: recipe.family.briefing(),
            number: before + place + 1,
            section: index,
            set: None,
            style,
            door_pictures: None,
            decor: Decor::default(),
            wall: section.preset(place).map(|age| age.least_wall),
            corridor: section.corridor(&recipe),
            is_level_asked: section.is_level_asked(),
            common_key: None,
            recipe,
        };
        let has_theme = self.spec.book.theme.is_some() || keys.theme.is_some();
        let slot = section.slot_for(&puzzle.recipe).left_for(&puzzle, has_theme);
        puzzle.recipe.sizing = section.sizing(&puzzle, &puzzle.recipe, slot);
        // An outline that nobody asked for never causes a refusal.
        if keys.outline.is_none()
            && is_smooth
            && puzzle.recipe.mask.is_some()
            && puzzle.recipe.check().is_err()
        {
            puzzle.recipe.outline = Outline::Steps;
            puzzle.recipe.mask = self.mask(index, &puzzle.recipe, slot)?;
            puzzle.recipe.sizing = section.sizing(&puzzle, &puzzle.recipe, slot);
        }
        self.check(index, &puzzle.recipe, style)?;
        section.aim(&mut puzzle, self.pupils_level());
        Ok(puzzle)
    }

    /// All but the family, the mask, the size and the level, which depend on the rest.
    fn recipe(&mut self, index: usize, place: usize) -> Result<Recipe> {
        let (section, keys) = (&self.sections[index], &self.spec.book.section[index]);
        let drawing = keys
            .drawing
            .cycled(place)
            .filter(|name| &**name != "none")
            .map(|name| self.shapes.drawing(&name));
        let is_scene = keys.scene.cycled(place).is_some_and(|name| canonical(&name) != "none");
        let rerolls = keys.reroll.0.iter().filter(|rerolled| rerolled.0 == place as u64 + 1).count();
        Ok(Recipe {
            format: if is_scene { self.spec.format.at_least_third() } else { self.spec.format },
            key: seeds::of_maze(section.key, place, rerolls),
            place,
            sizing: Sizing::Free { area: section.slot.area, roomy: 0, most: 0 },
            target: None,
            algorithm: keys.algorithm.cycled(place),
            grain: keys.grain.cycled(place).unwrap_or_default(),
            family: family::usual(),
            weave: keys.weave.unwrap_or_default().0,
            tiling: keys.grid.cycled(place).unwrap_or_default(),
            mask: None,
            outline: Outline::Steps,
            drawing: drawing.transpose().map_err(|cause| self.blame(index, "drawing", cause))?,
            cutting: Cutting::default(),
            doors: keys.doors.cycled(place),
            has_decoys: keys.decoys.unwrap_or_default().0,
            has_seam: section.is_spread,
            is_scene,
        })
    }

    fn choose_family(&mut self, index: usize, recipe: &mut Recipe) -> Result<()> {
        let (section, place, mut kept) =
            (&self.sections[index], recipe.place, std::mem::take(&mut self.kept));
        let mut request = Request {
            spec: self.spec,
            index,
            place,
            age: section.age.map(|age| age.group_at(section.progress(place))),
            years: section.age.map(|age| age.year_at(section.progress(place))),
            has_level: section.difficulty.is_some() || self.sets.iter().any(|set| set.level().is_some()),
            has_color: self.has_color,
            supplies: &mut ForFamily { planner: self, index },
            kept: &mut kept,
        };
        let chosen = family::choose(&mut request, recipe);
        self.kept = kept;
        chosen
    }

    fn mask(&mut self, index: usize, recipe: &Recipe, slot: Slot) -> Result<Option<Arc<Stencil>>> {
        let source = self.spec.book.section[index].mask.cycled(recipe.place);
        let mask = source.map(|source| self.stencil(index, source, recipe.outline, slot));
        mask.transpose().map_err(|cause| self.blame(index, "mask", cause))
    }

    pub(super) fn stencil(
        &mut self,
        index: usize,
        source: ShapeSource,
        outline: Outline,
        slot: Slot,
    ) -> Result<Arc<Stencil>> {
        // Stored books whose class has only `copies` have such masks as they were typed.
        let has_names = self.spec.book.class.as_ref().is_some_and(|class| class.names.is_some());
        let source = match (source, self.pupil.filter(|_| has_names)) {
            (ShapeSource::Letters { text, font }, Some(pupil)) => {
                ShapeSource::Letters { text: pupil.spell(&text), font }
            }
            (source, _) => source,
        };
        let stencil = self.shapes.stencil(&source, outline, slot.area)?;
        if self.sections[index].is_inverted { self.shapes.inverted(&stencil) } else { Ok(stencil) }
    }

    /// Refuses what cannot be made or drawn, at the key that is at fault.
    fn check(&self, index: usize, recipe: &Recipe, style: Style) -> Result<()> {
        let table = format!("section.{index}");
        recipe.check().map_err(|refusal| {
            let remedy = refusal.remedy.map(|remedy| remedy.under(&table));
            self.blame(index, refusal.key, refusal.cause.with_remedy(remedy))
        })?;
        if style != Style::Line && !recipe.traits().takes_style {
            let cause =
                error!("style-without-walls", "a grid without walls has no style", "<remove `style`>");
            return Err(self.blame(
                index,
                "style",
                cause.with_remedy(Remedy::remove("Leave this out", "style").under(&table)),
            ));
        }
        if style == Style::Line || (recipe.motif().is_none() && !recipe.tiling.lattice().is_curved) {
            return Ok(());
        }
        let (what, or_else) = match recipe.drawing {
            Some(_) => (phrase!("a drawing"), phrase!("use the drawing as a `mask`")),
            None if recipe.motif().is_none() => {
                (phrase!("the <organic|hand-drawn> grid"), phrase!("<grid = \"cairo\">"))
            }
            None => (phrase!("a smooth outline"), phrase!("<outline = \"steps\">")),
        };
        let cause = error!(
            "style-needs-regular-cells",
            "{what} has cells of every shape, which only lines can draw",
            "<use style = \"line\">, or {or_else}",
            what,
            or_else
        )
        .with_remedy(Remedy::set("Draw it in lines", "style", "line").under(&table));
        Err(self.blame(index, "style", cause))
    }
}
