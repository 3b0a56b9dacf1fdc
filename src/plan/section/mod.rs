//! A `[[section]]`, resolved once, and then planned as one recipe for each of its mazes. Formats freeze this.

pub mod age;
pub mod corridor;
pub mod levels;
mod planner;
pub mod seeds;
pub mod shapes;
pub mod sizes;
mod supplies;

use age::Preset;
use corridor::Corridor;
pub use planner::{Planner, Puzzle};
use sizes::Slot;

use super::matter::{self, OwnPages};
use super::press::stock::Stock;
use super::typefaces::Typefaces;
use crate::basics::limits;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::maze::Recipe;
use crate::spec::Spec;
use crate::spec::age::Age;
use crate::spec::layout::LayoutSpec;
use crate::spec::values::{Difficulty, MazeSizes};

/// All that holds for a whole section, with every default chosen. What differs from maze to maze is in a [`Puzzle`].
pub struct Section {
    pub title: Option<String>,
    pub text: Option<String>,
    /// For each pupil.
    pub count: usize,
    pub per_page: usize,
    pub is_spread: bool,
    pub answers_per_page: Option<usize>,
    pub has_stats: bool,
    pub has_name_line: bool,
    pub has_time_box: bool,
    /// The author's own pages before it.
    pub pages: Vec<OwnPages>,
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
}

impl Section {
    pub fn resolve(book: &Context, index: usize, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let Context { spec, layout, stock, typefaces, .. } = *book;
        let (keys, table) = (&spec.book.section[index], format!("section.{index}"));
        check_rerolls(spec, index)?;
        if keys.corridor.is_some_and(|white| white.0 < limits::PRINTED_CELL) {
            let cause = error!(
                "corridor-too-narrow",
                "a corridor cannot be under the limit of 1 mm", "write it like \"12mm\""
            );
            return Err(cause.at(spec.at(&format!("{table}.corridor"))));
        }
        let (per_page, is_spread) =
            (keys.per_page.map_or(1, |count| count.0), keys.spread.unwrap_or_default().0);
        let slot = Slot::new(stock.sized_for, per_page);
        // A class needs its names, unless a layout of worksheets has turned their lines off.
        let has_name_lines =
            layout.pages.name_line.0 || (spec.book.class.is_some() && !layout.pages.sheet_heading.0);
        Ok(Self {
            title: typefaces.checked(spec, &format!("{table}.title"), keys.title.as_ref())?,
            text: typefaces.checked(spec, &format!("{table}.text"), keys.text.as_ref())?,
            // One past the limit is enough for the count to be refused.
            count: keys.count.0.min(limits::MAZES + 1) as usize,
            per_page,
            is_spread,
            answers_per_page: keys.answers_per_page.map(|per_page| per_page.0),
            has_stats: keys.stats.unwrap_or_default().0,
            has_name_line: keys.name_line.map_or(has_name_lines, |flag| flag.0),
            has_time_box: keys.time_box.unwrap_or_default().0,
            pages: matter::own_pages(spec, &table, &keys.page, stock, typefaces, remarks)?,
            slot: if is_spread { slot.on_two_pages() } else { slot },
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

    /// From 0 at its first maze to 1 at its last.
    pub fn progress(&self, place: usize) -> f64 {
        levels::progress(place, self.count)
    }

    /// What its age stands for at this place.
    pub fn preset(&self, place: usize) -> Option<Preset> {
        self.age.map(|age| Preset::of(age, self.progress(place)))
    }

    pub fn corridor(&self, recipe: &Recipe) -> Corridor {
        let along = self.progress(recipe.place);
        match (self.own_corridor, recipe.is_scene) {
            (Some(white), false) => Corridor::White(white),
            (Some(road), true) => Corridor::Road(road),
            (None, false) => Corridor::of(self.preset(recipe.place), recipe.format),
            (None, true) => Corridor::of_road(self.age.map(|age| age::corridor_by_year(age, along))),
        }
    }

    pub fn slot_for(&self, recipe: &Recipe) -> Slot {
        if recipe.is_scene { self.scene_slot } else { self.slot }
    }

    /// Refuses a spread in a book whose pages do not face each other, as `lacks_facing_pages` says.
    pub fn check_spread(&self, spec: &Spec, index: usize, lacks_facing_pages: bool) -> Result<()> {
        let cause = match self.is_spread {
            true if self.per_page > 1 => error!(
                "spread-shares-pages",
                "a maze across two pages cannot share them", "<remove `per_page`>, or `spread`"
            ),
            true if lacks_facing_pages => error!(
                "spread-without-facing-pages",
                "a maze across two pages needs a bound book with puzzles on both sides of a sheet",
                "<remove `spread`>"
            ),
            _ => return Ok(()),
        };
        let key = format!("section.{index}.spread");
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
