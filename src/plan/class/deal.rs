//! Giving a pupil their own version of the puzzles. Formats freeze this.

use super::Set;
use crate::basics::limits;
use crate::format::Format;
use crate::maze::Recipe;
use crate::plan::Puzzle;
use crate::plan::section::curve;

/// A book's default curve would take a beginner to level 7 on their second sheet. So unasked, a pupil's level rises by
/// at most so much with each maze, and so much in all.
const GENTLE_STEP: f64 = 0.25;
const GENTLE_RISE: f64 = 2.0;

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
    if puzzle.is_level_asked {
        return curve::rounded(level + rise).clamp(least, most);
    }
    let rise = rise.min(GENTLE_STEP * puzzle.recipe.place as f64).min(GENTLE_RISE);
    curve::rounded(level + rise).clamp(least, in_reach.min(most))
}
