//! A section as one recipe for each of its mazes.

use super::artwork::{Artwork, DoorPictures};
use super::curve::{progress, target};
use crate::diagnostic::{Diagnostic, Result};
use crate::geom::{MM, Size, size};
use crate::grid::Dimensions;
use crate::maze::{Recipe, Sizing, typical_hardest};
use crate::random::Key;
use crate::spec::Spec;
use crate::spec::book::{SectionSpec, Style};
use crate::spec::theme::Theme;
use crate::spec::values::{Age, Curve, Difficulty, MazeSizes};

/// The narrowest corridor that a pencil fits.
pub const PENCIL: f32 = 2.5 * MM;
/// Real margins can leave less room than the nominal area, so sizes are chosen with this much to spare.
const SPARE: f32 = 1.08;
const ROOMY_CELL: f32 = 4.0 * MM;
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
    /// The wall weight that the section's age asks for.
    pub wall: Option<f32>,
    /// The narrowest corridor that its solver should get.
    pub least_cell: f32,
    /// False if the target is only a default.
    pub is_level_asked: bool,
}

/// The levels, the least corridor width and the wall weight for an age.
fn preset(age: Age) -> ([f64; 2], f32, f32) {
    match age {
        Age::Preschool => ([1.0, 1.5], 18.0 * MM, 4.0),
        Age::Early => ([2.0, 3.2], 11.0 * MM, 3.0),
        Age::Junior => ([3.5, 5.2], 8.0 * MM, 2.0),
        Age::Adult => ([6.0, 8.5], 3.5 * MM, 1.0),
    }
}

/// The columns and rows into which so many mazes divide a page.
pub fn arrangement(per_page: usize, trim: Size) -> (usize, usize) {
    let fewer = per_page.isqrt();
    if trim.width > trim.height { (per_page / fewer, fewer) } else { (fewer, per_page / fewer) }
}

/// About the room that a maze gets. Mazes depend on it, so it must never look at the layout or printer.
/// On a small page the margins take at most `margin_share` of each side.
fn nominal_area(trim: Size, per_page: usize, margin_share: f32) -> Size {
    let (across, down) = arrangement(per_page, trim);
    let side = |page: f32, margins: f32, parts: usize, furniture: f32| {
        let slot = (page - margins.min(margin_share * page) - 18.0 * (parts - 1) as f32) / parts as f32;
        (slot - furniture).max(0.45 * slot)
    };
    size(side(trim.width, 108.0, across, 38.0), side(trim.height, 106.0, down, 80.0))
}

fn dimensions(recipe: &Recipe, sizes: MazeSizes, area: Size, along: f64) -> Dimensions {
    let [from, to] = sizes.0;
    let step = if recipe.picture.is_some() && from != to { 2.0 } else { 1.0 };
    let between = |from: u32, to: u32| {
        (((f64::from(from) + (f64::from(to) - f64::from(from)) * along) / step).round() * step) as u32
    };
    let columns = between(from.0, to.0);
    let rows_of =
        |(columns, rows): (u32, Option<u32>)| rows.unwrap_or_else(|| recipe.filling(columns, area).rows);
    let rows = if from.1.or(to.1).is_some() {
        between(rows_of(from), rows_of(to))
    } else {
        rows_of((columns, None))
    };
    Dimensions { columns, rows }
}

/// The curve asked for, or else a default one that the page can hold.
fn difficulty(section: &SectionSpec, recipe: &Recipe) -> Option<Difficulty> {
    let usual = if recipe.picture.is_some() { PICTURE_LEVELS } else { DEFAULT_LEVELS };
    let defaults = section.age.map(|age| preset(age).0).or(section.size.is_none().then_some(usual));
    section.difficulty.clone().or_else(|| {
        let [low, high] = defaults?;
        let top =
            high.min((typical_hardest(recipe.tiling.cells(recipe.largest())) * 10.0).floor() / 10.0).max(1.0);
        Some(Difficulty { points: vec![low.min(top), top], curve: Curve::Linear })
    })
}

pub struct Context<'a> {
    pub spec: &'a Spec,
    pub theme: &'a Theme,
    pub trim: Size,
    pub seed: Key,
    pub artwork: Artwork<'a>,
}

impl Context<'_> {
    /// The section's puzzles, numbered on from `before`.
    pub fn puzzles(&mut self, index: usize, before: usize) -> Result<Vec<Puzzle>> {
        let spec = self.spec;
        let section = &spec.book.section[index];
        let blame = |key: &str, cause: Diagnostic| cause.at(spec.at(&format!("section.{index}.{key}")));
        let count = section.count.0 as usize;
        if let Some(stray) = section.reroll.0.iter().find(|place| place.0 > section.count.0) {
            let cause = Diagnostic::error(format!("this section has no maze {} to reroll", stray.0));
            return Err(blame("reroll", cause.fix(format!("count within the section, from 1 to {count}"))));
        }
        let seed = match &section.seed {
            Some(own) => Key::default().bytes("section").text(&own.0),
            None => self.seed.number(index as u64),
        };
        // A printer's margins do not shrink with the page, so the finest grid is judged in a tighter area.
        let [area, tight] = [0.19, 0.3]
            .map(|share| nominal_area(self.trim, section.per_page.map_or(1, |per_page| per_page.0), share));
        let least_cell = section.age.map_or(PENCIL, |age| preset(age).1);
        let pictures = if section.door_pictures.0.is_empty() {
            &self.theme.marks.door_pictures
        } else {
            &section.door_pictures
        };
        let pictures = self.artwork.door_pictures(pictures).map_err(|cause| blame("door_pictures", cause))?;
        let puzzle = |place: usize| {
            let mut stencil = |key, source: Option<_>| {
                source
                    .map(|source| self.artwork.stencil(source))
                    .transpose()
                    .map_err(|cause| blame(key, cause))
            };
            let tiling = section.grid.cycled(place).unwrap_or_default();
            let rerolls = section.reroll.0.iter().filter(|rerolled| rerolled.0 == place as u64 + 1).count();
            let [roomy, most, finest] =
                [ROOMY_CELL.max(least_cell * SPARE), least_cell * SPARE, PENCIL * SPARE].map(|cell| {
                    tiling.most_columns(area, cell).min(tiling.most_columns(tight, PENCIL * SPARE))
                });
            let mut recipe = Recipe {
                key: seed.number(place as u64).number(rerolls as u64),
                place,
                sizing: Sizing::Free { area, roomy, most },
                target: None,
                algorithm: section.algorithm.cycled(place),
                grain: section.grain.cycled(place).unwrap_or_default(),
                kind: section.kind.cycled(place).unwrap_or_default(),
                weave: section.weave.unwrap_or_default().0,
                tiling,
                mask: stencil("mask", section.mask.cycled(place))?,
                picture: stencil("picture", section.picture.cycled(place))?,
                doors: section.doors,
            };
            recipe.sizing = match section.size {
                Some(sizes) => Sizing::Fixed(dimensions(&recipe, sizes, area, progress(place, count))),
                // A real maze, in a shape that can be recognised, matters more than an age's wide corridors.
                None => Sizing::Free { area, roomy, most: most.max(recipe.least_columns(area).min(finest)) },
            };
            recipe.check().map_err(|(key, cause)| blame(key, cause))?;
            recipe.target = difficulty(section, &recipe).map(|curve| target(&curve, place, count));
            Ok(Puzzle {
                number: before + place + 1,
                section: index,
                set: None,
                style: section.style.cycled(place).unwrap_or(if recipe.is_woven() {
                    Style::Tube
                } else {
                    Style::Line
                }),
                door_pictures: pictures
                    .cycled(if section.door_pictures.0.len() > 1 { place } else { before + place })
                    .flatten(),
                wall: section.age.map(|age| preset(age).2),
                least_cell,
                is_level_asked: section.difficulty.is_some()
                    || (section.age.is_some() && section.size.is_some()),
                recipe,
            })
        };
        (0..count).map(puzzle).collect()
    }
}
