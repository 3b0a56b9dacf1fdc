//! A `[[section]]`, resolved once, and then planned as one recipe for each of its mazes. Formats freeze this.

pub mod age;
pub mod corridor;
mod courses;
pub mod levels;
mod pictures_and_names;
mod planner;
mod portraits;
pub mod seeds;
pub mod shapes;
pub mod sizes;
mod supplies;

use std::sync::Arc;

use age::Preset;
use corridor::Corridor;
pub use courses::Dealer;
pub use planner::{Planner, Puzzle};
use sizes::Slot;

use super::ArtCache;
use super::matter::{self, OwnPages};
use super::press::stock::Stock;
use super::theme::Themes;
use super::typefaces::Typefaces;
use crate::basics::limits;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::format::Format;
use crate::maze::Recipe;
use crate::spec::Spec;
use crate::spec::age::Age;
use crate::spec::book::{MixEntry, SectionSpec};
use crate::spec::layout::LayoutSpec;
use crate::spec::values::{Difficulty, MazeSizes, PictureSource};

/// The real wrong turns of a themed maze that has no age.
const USUAL_WRONG_TURNS: usize = 2;

/// All that holds for a whole section, with every default chosen. What differs from maze to maze is in a [`Puzzle`].
#[derive(Clone)]
pub struct Section {
    pub index: usize,
    pub(in crate::plan) keys: SectionSpec,
    /// The place in its `mix` of the entry that is laid over those keys, and the keys that this has.
    entry: Option<(usize, Vec<String>)>,
    format: Format,
    /// Whether it has a theme that brings characters.
    pub(in crate::plan) has_characters: bool,
    /// The one curve of all its kinds of maze, if they differ and it asks for none.
    shared_levels: Option<[f64; 2]>,
    pub title: Option<String>,
    pub text: Option<String>,
    /// For each pupil.
    pub count: usize,
    pub per_page: usize,
    pub answers_per_page: Option<usize>,
    pub has_stats: bool,
    pub has_name_line: bool,
    pub has_time_box: bool,
    /// The author's own pages before it.
    pub pages: Arc<[OwnPages]>,
    /// About the room that each of its mazes gets.
    pub slot: Slot,
    pub scene_slot: Slot,
    pub size: Option<MazeSizes>,
    pub difficulty: Option<Difficulty>,
    pub age: Option<Age>,
    /// The white between the walls, if the author asks for a width.
    pub own_corridor: Option<f32>,
    pub is_inverted: bool,
    /// The length of its own list of drawings. Those that a theme deals out do not count.
    pub own_drawings: usize,
    pub has_own_seed: bool,
    /// What the keys of its mazes are made from.
    pub key: Fingerprint,
}

/// The parts of a book that a section is resolved against.
pub struct Context<'a> {
    pub spec: &'a Spec,
    pub seed: Fingerprint,
    pub layout: &'a LayoutSpec,
    pub stock: &'a Stock,
    pub typefaces: &'a Typefaces,
    pub themes: &'a Themes,
    pub cache: &'a ArtCache,
}

impl Section {
    pub fn resolve(book: &Context, index: usize, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let Context { spec, layout, stock, typefaces, .. } = *book;
        let (keys, table) = (&spec.book.section[index], format!("section.{index}"));
        check_rerolls(spec, index)?;
        for (entry, own) in keys.with_entries() {
            if own.corridor.is_some_and(|white| white.0 < limits::PRINTED_CELL) {
                let cause = error!(
                    "corridor-too-narrow",
                    "a corridor cannot be under the limit of 1 mm", "write it like \"12mm\""
                );
                return Err(cause.at(spec.at(&format!("{table}{entry}.corridor"))));
            }
        }
        let theme = book.themes.of_section(index);
        // The author's own characters get the same room as the theme's, so that swapping them keeps the mazes.
        let is_none = |source: &PictureSource| matches!(source, PictureSource::Named(name) if name == "none");
        let has_characters = theme.is_some_and(|theme| match &keys.door_pictures.0[..] {
            [] => !theme.pairs.is_empty(),
            own => !own.iter().all(is_none),
        });
        let per_page = keys.per_page.map_or(1, |count| count.0);
        // A class needs its names, unless a layout of worksheets has turned their lines off.
        let has_name_lines =
            layout.pages.name_line.0 || (spec.book.class.is_some() && !layout.pages.sheet_heading.0);
        Ok(Self {
            index,
            keys: keys.clone(),
            entry: None,
            format: spec.format,
            has_characters,
            shared_levels: levels::shared_by_kinds(keys, theme.is_some() && spec.format.deals_courses),
            title: typefaces.checked(spec, &format!("{table}.title"), keys.title.as_ref())?,
            text: typefaces.checked(spec, &format!("{table}.text"), keys.text.as_ref())?,
            // One past the limit is enough for the count to be refused.
            count: keys.count.0.min(limits::MAZES + 1) as usize,
            per_page,
            answers_per_page: keys.answers_per_page.map(|per_page| per_page.0),
            has_stats: keys.stats.unwrap_or_default().0,
            has_name_line: keys.name_line.map_or(has_name_lines, |flag| flag.0),
            has_time_box: keys.time_box.unwrap_or_default().0,
            pages: matter::own_pages(book, &table, &keys.page, remarks)?.into(),
            slot: Slot::new(stock.sized_for, per_page),
            scene_slot: Slot::for_scene(stock.sized_for, per_page),
            size: keys.size,
            difficulty: keys.difficulty.clone(),
            age: keys.age,
            own_corridor: keys.corridor.map(|white| white.0),
            is_inverted: keys.invert.unwrap_or_default().0,
            own_drawings: keys.drawing.0.len(),
            has_own_seed: keys.seed.is_some(),
            key: seeds::of_section(spec, book.seed, index),
        })
    }

    /// With the keys of an entry laid over its own. `place` is the entry's in its `mix`, if the author wrote it.
    fn under(&self, entry: &MixEntry, place: Option<usize>) -> Self {
        let round = self.keys.mix.as_ref().map_or(0, |mix| mix.entries().len()).max(1);
        let keys = self.keys.under(entry, round);
        Self {
            entry: place.map(|place| (place, entry.written.clone())),
            size: keys.size,
            own_corridor: keys.corridor.map(|white| white.0),
            is_inverted: keys.invert.unwrap_or_default().0,
            own_drawings: if place.is_some() { keys.drawing.0.len() } else { self.own_drawings },
            keys,
            ..self.clone()
        }
    }

    /// The table in which a key is written, or would be.
    pub fn table_of(&self, key: &str) -> String {
        let name = key.split('.').next().unwrap_or_default();
        match self.entry.as_ref().filter(|(_, written)| written.iter().any(|own| own == name)) {
            Some((place, _)) => format!("section.{}.mix.{place}", self.index),
            None => format!("section.{}", self.index),
        }
    }

    /// The whole of a key, such as `section.0.mix.1.rule`.
    pub fn path_of(&self, key: &str) -> String {
        format!("{}.{key}", self.table_of(key))
    }

    /// From 0 at its first maze to 1 at its last.
    pub fn progress(&self, place: usize) -> f64 {
        levels::progress(place, self.count)
    }

    /// What its age stands for at this place.
    pub fn preset(&self, place: usize) -> Option<Preset> {
        if self.format.ages_by_year {
            self.preset_by_year(place)
        } else {
            self.age.map(|age| Preset::of(age, self.progress(place)))
        }
    }

    fn preset_by_year(&self, place: usize) -> Option<Preset> {
        let middle = (place as f64 + 0.5) / self.count as f64;
        self.age.map(|age| Preset::by_year(age, self.progress(place), middle))
    }

    pub fn corridor(&self, recipe: &Recipe) -> Corridor {
        let by_year = self.preset_by_year(recipe.place).map(|age| age.least_corridor);
        let may_narrow = recipe.is_on_terraces()
            || self.format.ages_by_year && (recipe.drawing.is_some() || recipe.is_woven());
        match (self.own_corridor, recipe.is_scene) {
            (own, _) if recipe.portrait.is_some() && self.suits_shaded_walls(recipe.place) => {
                own.map_or(Corridor::of_portrait(by_year), Corridor::Shaded)
            }
            (Some(white), false) => Corridor::White(white),
            (Some(road), true) => Corridor::Road(road),
            (None, false) if may_narrow && let Some(white) = by_year => Corridor::narrowed(white),
            (None, false) => Corridor::of(self.preset(recipe.place), recipe.format),
            (None, true) => Corridor::of_road(by_year),
        }
    }

    /// Those that a maze of this kind should have at its place.
    fn real_wrong_turns(&self, recipe: &Recipe) -> usize {
        let traits = recipe.traits();
        let is_ordinary =
            traits.is_perfect() && !traits.is_for_teaching && recipe.family.route_shape().is_none();
        let of_age = self.age.map(|age| age::real_wrong_turns(age, self.progress(recipe.place)));
        let wanted = of_age.or(self.has_characters.then_some(USUAL_WRONG_TURNS));
        wanted.filter(|_| self.format.ages_by_year && is_ordinary).unwrap_or(0)
    }

    pub fn slot_for(&self, recipe: &Recipe) -> Slot {
        let slot = if recipe.is_scene { self.scene_slot } else { self.slot };
        let slot = if recipe.has_seam { slot.on_two_pages() } else { slot };
        recipe.portrait.as_ref().map_or(slot, |portrait| slot.in_proportion(portrait.aspect()))
    }

    /// Refuses a spread in a book whose pages do not face each other.
    pub fn check_spread(&self, spec: &Spec, has_facing_pages: bool) -> Result<()> {
        let cause = match self.keys.spread.unwrap_or_default().0 {
            true if self.per_page > 1 => error!(
                "spread-shares-pages",
                "a maze across two pages cannot share them", "<remove `per_page`>, or `spread`"
            ),
            true if !has_facing_pages => error!(
                "spread-without-facing-pages",
                "a maze across two pages needs a bound book with puzzles on both sides of a sheet",
                "<remove `spread`>"
            ),
            _ => return Ok(()),
        };
        let key = self.path_of("spread");
        Err(cause.with_remedy(Remedy::remove("Keep each maze on one page", &key)).at(spec.at(&key)))
    }
}

fn check_rerolls(spec: &Spec, index: usize) -> Result<()> {
    let (keys, key) = (&spec.book.section[index], format!("section.{index}.reroll"));
    let count = keys.count.0;
    let (within, strays): (Vec<u64>, Vec<u64>) =
        keys.reroll.0.iter().map(|place| place.0).partition(|&place| place <= count);
    let Some(stray) = strays.first() else { return Ok(()) };
    Err(error!(
        "reroll-beyond-section",
        "this section has no maze {maze} to <reroll|replace>",
        "count within the section, from 1 to {count}",
        maze = stray,
        count
    )
    .with_remedy(Remedy::set("Forget that maze", &key, within))
    .at(spec.at(&key)))
}
