//! Giving a pupil their own version of the puzzles. Formats freeze this.

use super::{PUPIL_SLOTS, Set};
use crate::format::Format;
use crate::limits;
use crate::maze::Recipe;
use crate::plan::{Puzzle, curve};
use crate::spec::Spec;
use crate::spec::book::SectionSpec;
use crate::spec::lessons::{TrailOrNone, TrailSource};
use crate::spec::values::ShapeSource;

fn has_slot(text: &str) -> bool {
    PUPIL_SLOTS.iter().any(|slot| text.contains(slot))
}

fn first_key(spec: &Spec, personal: impl Fn(&SectionSpec) -> Vec<(&'static str, bool)>) -> Option<String> {
    spec.book.section.iter().enumerate().find_map(|(index, section)| {
        personal(section).into_iter().find(|key| key.1).map(|(key, _)| format!("section.{index}.{key}"))
    })
}

/// The first mask or picture that is made of a pupil's name.
pub fn first_personal_shape(spec: &Spec) -> Option<String> {
    let is_personal =
        |source: &ShapeSource| matches!(source, ShapeSource::Letters { text, .. } if has_slot(text));
    first_key(spec, |section| {
        vec![
            ("mask", section.mask.0.iter().any(is_personal)),
            ("picture", section.picture.0.iter().any(is_personal)),
        ]
    })
}

fn has_personal_trail(section: &SectionSpec) -> bool {
    let is_personal =
        |source: &TrailOrNone| matches!(&source.0, Some(TrailSource::Text(text)) if has_slot(text));
    section.trail.0.iter().any(is_personal)
}

/// The first trail or caption that holds a pupil's name.
pub fn first_personal_text(spec: &Spec) -> Option<String> {
    first_key(spec, |section| {
        let has_personal_caption = section.caption.0.iter().any(|text| has_slot(&text.0));
        vec![("trail", has_personal_trail(section)), ("caption", has_personal_caption)]
    })
}

/// Whether a pupil's name decides a maze, so that each pupil must be planned for.
pub fn has_personal_mazes(spec: &Spec) -> bool {
    first_personal_shape(spec).is_some() || spec.book.section.iter().any(has_personal_trail)
}

/// The puzzles of one set, as the set at `index` gets them.
pub fn deal(puzzles: &[Puzzle], index: usize, set: &Set, format: Format) -> Vec<Puzzle> {
    let mut dealt = Vec::with_capacity(puzzles.len());
    for section in puzzles.chunk_by(|a, b| a.section == b.section) {
        let start = section.iter().find_map(|puzzle| puzzle.recipe.target);
        for puzzle in section {
            let (shared, mut own) = (&puzzle.recipe, puzzle.clone());
            let rise = shared.target.zip(start).map_or(0.0, |(target, start)| target - start);
            let level = set.level.filter(|_| shared.has_choices());
            let level =
                level.map(|level| if format.moves_curves { moved(level, rise, puzzle) } else { level });
            let target = level.or(shared.target);
            own.recipe = Recipe { key: shared.key.number(set.key.0), target, ..shared.clone() };
            own.set = Some(index);
            own.is_level_asked |= level.is_some();
            // A lesson's size is all that its level needs.
            own.common_key =
                (target.is_none() && shared.has_choices() && shared.lesson.is_none()).then_some(shared.key);
            own.decor.caption = own.decor.caption.map(|caption| set.fill(&caption));
            dealt.push(own);
        }
    }
    dealt
}

/// A rise that nobody asked for stops at what the page can hold.
fn moved(level: f64, rise: f64, puzzle: &Puzzle) -> f64 {
    let [least, most] = limits::LEVELS;
    let in_reach = crate::plan::section::hardest_default(puzzle.recipe.most_cells()).max(level);
    curve::rounded(level + rise).clamp(least, if puzzle.is_level_asked { most } else { in_reach.min(most) })
}
