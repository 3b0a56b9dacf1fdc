//! Giving a pupil their own version of the puzzles. Formats freeze this.

use super::Set;
use crate::maze::Recipe;
use crate::plan::Puzzle;
use crate::plan::section::levels;

/// The puzzles of one set, as the set at `index` gets them.
pub fn deal(puzzles: &[Puzzle], index: usize, set: &Set) -> Vec<Puzzle> {
    let mut dealt = Vec::with_capacity(puzzles.len());
    for section in puzzles.chunk_by(|a, b| a.section == b.section) {
        let start = section.iter().find_map(|puzzle| puzzle.recipe.target);
        for puzzle in section {
            let (shared, mut own) = (&puzzle.recipe, puzzle.clone());
            let rise = shared.target.zip(start).map_or(0.0, |(target, start)| target - start);
            let level = set.level.filter(|_| shared.has_choices());
            let level = level.map(|own| levels::for_pupil(puzzle, own, rise));
            let target = level.or(shared.target);
            own.recipe = Recipe { key: shared.key.number(set.key.0), target, ..shared.clone() };
            own.set = Some(index);
            own.is_level_asked |= level.is_some();
            // A lesson's size is all that its level needs.
            own.common_key =
                (target.is_none() && shared.has_choices() && !puzzle.has_marks()).then_some(shared.key);
            own.decor.caption = own.decor.caption.map(|caption| set.fill(&caption));
            own.decor.heading = own.decor.heading.map(|heading| set.fill(&heading));
            dealt.push(own);
        }
    }
    dealt
}
