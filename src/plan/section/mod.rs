//! A section as one recipe for each of its mazes. Formats freeze this.

pub mod age;
pub mod checks;
pub mod corridor;
pub mod curve;
pub mod seeds;
pub mod shapes;
pub mod sizes;

use super::class::Set;
use super::lessons::{Briefing, Lessons};
use age::Preset;

use super::artwork::{ArtCache, DoorPictures};
use super::lesson_sizes;
use super::theme::decor::Decor;
use crate::basics::geom::Size;
use crate::basics::limits;
use crate::basics::random::Key;
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Cutting;
use crate::maze::{Kind, Outline, Recipe, Sizing, typical_hardest};
use crate::spec::Spec;
use crate::spec::book::{SectionSpec, Style};
use crate::spec::values::{Curve, Difficulty, ShapeSource};
use corridor::Corridor;
use curve::{progress, target};
use shapes::Shapes;
use sizes::Slot;

const DEFAULT_LEVELS: [f64; 2] = [2.0, 8.0];
/// An easier maze has too few cells to draw a picture well.
const PICTURE_LEVELS: [f64; 2] = [6.5, 8.0];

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
    pub common_key: Option<Key>,
}

impl Puzzle {
    pub fn is_for_teaching(&self) -> bool {
        self.recipe.lesson.is_some() || self.recipe.kind == Kind::Tracing
    }
}

fn for_pupil(source: ShapeSource, pupil: Option<&Set>) -> ShapeSource {
    match (source, pupil) {
        (ShapeSource::Letters { text, font }, Some(pupil)) => {
            ShapeSource::Letters { text: pupil.spell(&text), font }
        }
        (source, _) => source,
    }
}

/// The highest level that a maze of so many cells is given unasked.
pub fn hardest_default(cells: u64) -> f64 {
    ((typical_hardest(cells) * 10.0).floor() / 10.0).max(1.0)
}

/// The curve asked for, or else a default one that the page can hold.
pub fn difficulty(section: &SectionSpec, recipe: &Recipe) -> Option<Difficulty> {
    let usual = if recipe.picture.is_some() { PICTURE_LEVELS } else { DEFAULT_LEVELS };
    let along = progress(recipe.place, section.count.0 as usize);
    let defaults =
        section.age.map(|age| Preset::of(age, along).levels).or(section.size.is_none().then_some(usual));
    section.difficulty.clone().or_else(|| {
        let [low, high] = defaults?;
        let top = high.min(hardest_default(recipe.most_cells()));
        Some(Difficulty { points: vec![low.min(top), top], curve: Curve::Linear })
    })
}

pub struct Sections<'a> {
    pub spec: &'a Spec,
    pub sized_for: Size,
    /// A note on the first section in which no drawing of its theme fits.
    pub lack_of_drawings: Option<Diagnostic>,
    pub seed: Key,
    pub cache: &'a ArtCache,
    pub shapes: Shapes<'a>,
    pub lessons: Lessons<'a>,
    /// Whose name goes into text masks and trails.
    pub pupil: Option<&'a Set>,
}

impl Sections<'_> {
    /// The puzzles of the section at `index`, numbered on from `before`.
    pub fn puzzles(&mut self, index: usize, before: usize) -> Result<Vec<Puzzle>> {
        let section = &self.spec.book.section[index];
        self.check_rerolls(index)?;
        (0..section.count.0 as usize).map(|place| self.puzzle(index, place, before)).collect()
    }

    /// The own level of the pupil who is being planned for.
    pub fn pupils_level(&self) -> Option<f64> {
        self.pupil?.level()
    }

    fn corridor(&self, index: usize, age: Option<Preset>) -> Result<Corridor> {
        match self.spec.book.section[index].corridor {
            None => Ok(Corridor::of(age, self.spec.format)),
            Some(white) if white.0 >= limits::PRINTED_CELL => Ok(Corridor::White(white.0)),
            Some(_) => {
                let cause = Diagnostic::error("a corridor cannot be under the limit of 1 mm")
                    .fix("write it like \"12mm\"");
                Err(self.blame(index, "corridor", cause))
            }
        }
    }

    fn puzzle(&mut self, index: usize, place: usize, before: usize) -> Result<Puzzle> {
        let section = &self.spec.book.section[index];
        let count = section.count.0 as usize;
        let age = section.age.map(|age| Preset::of(age, progress(place, count)));
        let is_road = section.kind.cycled(place) == Some(Kind::Tracing);
        let is_woven = section.weave.unwrap_or_default().0 > 0.0;
        let style = section.style.cycled(place).unwrap_or(if is_woven || is_road {
            Style::Tube
        } else {
            Style::Line
        });
        let slot = Slot::new(self.sized_for, section.per_page.map_or(1, |per_page| per_page.0));
        let is_smooth = self.spec.format.smooths_masks && style == Style::Line;
        let outline = section.outline.unwrap_or(if is_smooth { Outline::Smooth } else { Outline::Steps });
        let mut puzzle = Puzzle {
            recipe: self.unsized_recipe(index, place, outline, slot)?,
            number: before + place + 1,
            section: index,
            set: None,
            style,
            door_pictures: None,
            decor: Decor::default(),
            briefing: Briefing::default(),
            wall: age.map(|age| age.least_wall),
            corridor: self.corridor(index, age)?,
            is_level_asked: section.difficulty.is_some() || (section.age.is_some() && section.size.is_some()),
            common_key: None,
        };
        let slot = self.add_lesson(&mut puzzle, slot)?;
        puzzle.recipe.sizing = self.sizing(&puzzle, slot);
        // An outline that nobody asked for never causes a refusal.
        if section.outline.is_none()
            && outline == Outline::Smooth
            && puzzle.recipe.mask.is_some()
            && puzzle.recipe.check().is_err()
        {
            let lesson = puzzle.recipe.lesson.take();
            puzzle.recipe = Recipe { lesson, ..self.unsized_recipe(index, place, Outline::Steps, slot)? };
            puzzle.recipe.sizing = self.sizing(&puzzle, slot);
        }
        self.check(index, &puzzle.recipe, style)?;
        puzzle.recipe.target = difficulty(section, &puzzle.recipe).map(|curve| target(&curve, place, count));
        if puzzle.is_for_teaching() {
            self.suit_lesson(&mut puzzle);
        }
        Ok(puzzle)
    }

    pub fn sizing(&self, puzzle: &Puzzle, slot: Slot) -> Sizing {
        let (section, recipe) = (&self.spec.book.section[puzzle.section], &puzzle.recipe);
        match section.size {
            Some(sizes) => Sizing::Fixed(slot.given_size(
                recipe,
                sizes,
                progress(recipe.place, section.count.0 as usize),
            )),
            None => {
                let corridor = recipe
                    .lesson
                    .as_ref()
                    .map_or(puzzle.corridor, |lesson| lesson_sizes::corridor(puzzle.corridor, lesson));
                slot.free_size(recipe, corridor, puzzle.style, puzzle.wall.unwrap_or(0.0))
            }
        }
    }

    /// All but the size and the level, which depend on the rest.
    fn unsized_recipe(&mut self, index: usize, place: usize, outline: Outline, slot: Slot) -> Result<Recipe> {
        let spec = self.spec;
        let section = &spec.book.section[index];
        let pupil =
            self.pupil.filter(|_| spec.book.class.as_ref().is_some_and(|class| class.names.is_some()));
        let [mask, picture] =
            [("mask", &section.mask, outline), ("picture", &section.picture, Outline::Steps)].map(
                |(key, sources, outline)| {
                    let stencil = sources.cycled(place).map(|source| {
                        let stencil = self.shapes.stencil(&for_pupil(source, pupil), outline, slot.area)?;
                        if section.invert.unwrap_or_default().0 {
                            self.shapes.inverted(&stencil)
                        } else {
                            Ok(stencil)
                        }
                    });
                    stencil.transpose().map_err(|cause| self.blame(index, key, cause))
                },
            );
        let drawing = section
            .drawing
            .cycled(place)
            .filter(|name| name != "none")
            .map(|name| self.shapes.drawing(&name));
        let rerolls = section.reroll.0.iter().filter(|rerolled| rerolled.0 == place as u64 + 1).count();
        Ok(Recipe {
            format: spec.format,
            key: seeds::of_maze(seeds::of_section(spec, self.seed, index), place, rerolls),
            place,
            sizing: Sizing::Free { area: self.sized_for, roomy: 0, most: 0 },
            target: None,
            algorithm: section.algorithm.cycled(place),
            grain: section.grain.cycled(place).unwrap_or_default(),
            kind: section.kind.cycled(place).unwrap_or_default(),
            weave: section.weave.unwrap_or_default().0,
            tiling: section.grid.cycled(place).unwrap_or_default(),
            mask: mask?,
            outline,
            drawing: drawing.transpose().map_err(|cause| self.blame(index, "drawing", cause))?,
            cutting: Cutting::default(),
            picture: picture?,
            doors: section.doors.cycled(place),
            has_decoys: section.decoys.unwrap_or_default().0,
            lesson: None,
        })
    }
}
