//! The level that each maze aims at. It is decided here and nowhere else.
//!
//! A section's curve gives it. A lesson whose size follows its task has none, and a pupil's own level moves the curve.

use super::{Puzzle, Section, sizes};
use crate::basics::limits;
use crate::maze::{Recipe, Traits, typical_hardest};
use crate::spec::book::SectionSpec;
use crate::spec::values::{Curve, Difficulty};

const STEPS: usize = 5;
const WAVES: f64 = 3.0;
const WAVE_HEIGHT: f64 = 0.14;

/// A book's default curve would take a beginner to level 7 on their second sheet. So where no curve is asked for, a
/// pupil's level rises by at most so much with each maze, and so much in all.
const GENTLE_STEP: f64 = 0.25;
const GENTLE_RISE: f64 = 2.0;

/// Scenes are for children, unless the section says otherwise.
const LEVELS_OF_SCENES: [f64; 2] = [1.5, 4.5];
/// A portrait is at its best with all the cells that fit, which make it hard.
const LEVELS_OF_PORTRAITS: [f64; 2] = [8.8, 9.2];
const LEVELS_OF_CHILDREN: [f64; 2] = [1.5, 5.5];
/// How far beyond the typical a search gets by changing passages: in a plain maze, and in a scene or a drawing, whose
/// obstacles make routes longer.
const BY_REWIRING: [f64; 2] = [0.3, 0.6];
/// A smaller maze gains less.
const CELLS_FOR_REWIRING: f64 = 400.0;

impl Section {
    pub fn is_level_asked(&self) -> bool {
        self.difficulty.is_some() || (self.age.is_some() && self.size.is_some())
    }

    /// Whether its levels differ from maze to maze.
    pub fn has_curve(&self) -> bool {
        let asked =
            self.difficulty.as_ref().map(|curve| curve.points.iter().any(|&level| level != curve.points[0]));
        self.count > 1 && asked.unwrap_or(self.age.is_some() || self.size.is_none())
    }

    /// On the curve that is asked for, or else on a default one that stops at what the recipe's size can reach.
    pub fn level_of(&self, recipe: &Recipe) -> Option<f64> {
        if let Some(level) = self.level_on_shared_curve(recipe.place).filter(|_| self.difficulty.is_none()) {
            return Some(level.min(hardest_default(recipe)));
        }
        let default = || {
            let usual = match recipe.portrait {
                Some(_) => LEVELS_OF_PORTRAITS,
                None if recipe.is_scene => LEVELS_OF_SCENES,
                None => recipe.traits().usual_levels,
            };
            let usual = self.size.is_none().then_some(usual);
            let [low, high] = self.preset(recipe.place).map(|age| age.levels).or(usual)?;
            let top = high.min(hardest_default(recipe));
            Some(Difficulty { points: vec![low.min(top), top], curve: Curve::Linear })
        };
        Some(on_curve(&self.difficulty.clone().or_else(default)?, recipe.place, self.count))
    }

    /// Where kinds of maze take turns, they all follow this curve as far as each can.
    pub(super) fn level_on_shared_curve(&self, place: usize) -> Option<f64> {
        let usual = self.shared_levels?;
        let points = self.preset(place).map(|age| age.levels).or(self.size.is_none().then_some(usual));
        let default = points.map(|points| Difficulty { points: points.into(), curve: Curve::Linear });
        Some(on_curve(&self.difficulty.clone().or(default)?, place, self.count))
    }

    /// By its `difficulty` or its `age`, whatever a maze can reach.
    pub(super) fn level_wished_at(&self, place: usize) -> Option<f64> {
        let of_age =
            self.preset(place).map(|age| Difficulty { points: age.levels.into(), curve: Curve::Linear });
        Some(on_curve(&self.difficulty.clone().or(of_age)?, place, self.count))
    }

    /// Gives a puzzle that has its sizing its level. Unless one is asked for, a lesson gets one size instead, and is
    /// as hard as that makes it.
    pub fn aim(&self, puzzle: &mut Puzzle, pupils_level: Option<f64>) {
        let (level, is_asked) = (self.level_of(&puzzle.recipe), self.difficulty.is_some());
        let recipe = &mut puzzle.recipe;
        let has_shape = recipe.mask.is_some() || recipe.drawing.is_some();
        if !recipe.traits().is_for_teaching {
            recipe.target = level;
        } else if recipe.has_choices() && (is_asked || pupils_level.is_some() || has_shape) {
            (recipe.target, puzzle.is_level_asked) = (level, is_asked);
        } else {
            let solvers_level = pupils_level.or(level.filter(|_| is_asked || self.age.is_some()));
            (recipe.sizing, puzzle.is_level_asked) = (sizes::suited_to_task(recipe, solvers_level), false);
        }
    }
}

/// The usual levels of a section in which kinds of maze take turns. `None` for any other.
pub fn shared_by_kinds(keys: &SectionSpec, is_dealt_by_theme: bool) -> Option<[f64; 2]> {
    let has_scenes = keys.with_entries().any(|(_, own)| !own.scene.0.is_empty());
    let usual =
        if is_dealt_by_theme || has_scenes { LEVELS_OF_CHILDREN } else { Traits::PERFECT.usual_levels };
    (is_dealt_by_theme || keys.mix.is_some()).then_some(usual)
}

/// The highest level that a maze is given by default.
pub fn hardest_default(recipe: &Recipe) -> f64 {
    let has_art = recipe.is_scene || recipe.drawing.is_some();
    let is_pushed = recipe.format.ages_by_year && recipe.traits().can_vary;
    let cells = recipe.most_cells();
    let pushed = BY_REWIRING[usize::from(has_art)] * (cells as f64 / CELLS_FOR_REWIRING).min(1.0);
    let gained = recipe.traits().levels_gained + if is_pushed { pushed } else { 0.0 };
    (((typical_hardest(cells) + gained) * 10.0).floor() / 10.0).max(1.0)
}

/// The level of a puzzle for a pupil who has their `own`. The section's curve has climbed by `rise` so far.
pub fn for_pupil(puzzle: &Puzzle, own: f64, rise: f64) -> f64 {
    let ([least, most], recipe) = (limits::LEVELS, &puzzle.recipe);
    if !recipe.format.moves_curves {
        own
    } else if puzzle.is_level_asked {
        rounded(own + rise).clamp(least, most)
    } else {
        // A default curve climbs gently, and no higher than a maze of this size can reach.
        let rise = rise.min(GENTLE_STEP * recipe.place as f64).min(GENTLE_RISE);
        rounded(own + rise).clamp(least, hardest_default(recipe).max(own).min(most))
    }
}

/// From 0 at a section's first maze to 1 at its last.
pub fn progress(place: usize, count: usize) -> f64 {
    place as f64 / (count.max(2) - 1) as f64
}

fn on_curve(difficulty: &Difficulty, place: usize, count: usize) -> f64 {
    let along = progress(place, count);
    let eased = match difficulty.curve {
        Curve::Linear => along,
        Curve::EaseIn => along * along,
        Curve::EaseOut => along * (2.0 - along),
        Curve::Steps => {
            let steps = STEPS.min(count.div_ceil(2).max(2));
            progress(place * steps / count, steps)
        }
        Curve::Wave => {
            (along + WAVE_HEIGHT * libm::sin(along * WAVES * std::f64::consts::TAU)).clamp(0.0, 1.0)
        }
    };
    let last = difficulty.points.len() - 1;
    let position = eased * last as f64;
    let before = (position as usize).min(last);
    let (from, to) = (difficulty.points[before], difficulty.points[(before + 1).min(last)]);
    rounded(from + (to - from) * (position - before as f64))
}

/// A level to aim at, in thousandths.
fn rounded(level: f64) -> f64 {
    (level * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(points: &[f64], curve: Curve, count: usize) -> Vec<f64> {
        (0..count)
            .map(|place| on_curve(&Difficulty { points: points.to_vec(), curve }, place, count))
            .collect()
    }

    #[test]
    fn curves_have_their_shapes() {
        assert_eq!(targets(&[2.0, 6.0], Curve::Linear, 3), [2.0, 4.0, 6.0]);
        assert_eq!(targets(&[2.0, 6.0], Curve::EaseIn, 3), [2.0, 3.0, 6.0]);
        assert_eq!(targets(&[2.0, 6.0], Curve::EaseOut, 3), [2.0, 5.0, 6.0]);
        assert_eq!(
            targets(&[2.0, 6.0], Curve::Steps, 10),
            [2.0, 2.0, 3.0, 3.0, 4.0, 4.0, 5.0, 5.0, 6.0, 6.0]
        );
        assert_eq!(targets(&[2.0, 8.0, 4.0], Curve::Linear, 5), [2.0, 5.0, 8.0, 6.0, 4.0]);
        assert_eq!(targets(&[3.0, 9.0], Curve::Linear, 1), [3.0]);
        let wave = targets(&[2.0, 8.0], Curve::Wave, 61);
        let peaks = wave.windows(3).filter(|three| three[1] > three[0] && three[1] > three[2]).count();
        assert_eq!((wave[0], wave[60], peaks), (2.0, 8.0, 3));
    }
}
