//! The size of a maze that teaches, and of a road to trace. Formats freeze this.

use std::sync::Arc;

use super::lessons::Briefing;
use super::section::corridor::Corridor;
use super::section::curve::progress;
use super::section::sizes::Slot;
use super::section::{Puzzle, Sections};
use crate::basics::geom::{MM, Size, size};
use crate::diagnostic::Result;
use crate::maze::lesson::Lesson;
use crate::maze::{Kind, Recipe, Sizing};
use crate::spec::age::AgeGroup;

/// The white that a mark of one character needs, and what each further one adds.
const WHITE_FOR_A_MARK: f32 = 6.0 * MM;
const WHITE_FOR_A_CHARACTER: f32 = 1.3 * MM;
/// The heights that things above and below the maze take.
const INSTRUCTION: f32 = 20.0;
const ROW_OF_BOXES: f32 = 36.0;
const QUESTIONS: f32 = 50.0;
const WRITTEN_QUESTIONS: f32 = 150.0;
const CHARACTERS: f32 = 150.0;
const BOXES_IN_ROW: usize = 14;
/// A road has this many columns more than its level.
const ROAD_COLUMNS: f64 = 3.0;

impl Sections<'_> {
    /// Gives a puzzle its trail or quiz, if it has one, and returns the room that is left for its maze.
    pub fn add_lesson(&mut self, puzzle: &mut Puzzle, slot: Slot) -> Result<Slot> {
        let section = &self.spec.book.section[puzzle.section];
        let given_cells = (section.size.filter(|_| !section.trail.0.is_empty()))
            .map(|_| Recipe { sizing: self.sizing(puzzle, slot), ..puzzle.recipe.clone() }.expected_cells());
        if let Some((lesson, briefing)) =
            self.lessons.of(puzzle.section, puzzle.recipe.place, given_cells, self.pupil)?
        {
            (puzzle.recipe.lesson, puzzle.briefing) = (Some(Arc::new(lesson)), briefing);
        }
        if !puzzle.is_for_teaching() {
            return Ok(slot);
        }
        let has_characters = self.spec.book.theme.is_some() || section.theme.is_some();
        Ok(room(slot, &puzzle.recipe, &puzzle.briefing, has_characters))
    }

    /// Unless a level is asked for, the lesson decides the size and the maze is as hard as that makes it.
    pub fn suit_lesson(&self, puzzle: &mut Puzzle) {
        let (section, recipe) = (&self.spec.book.section[puzzle.section], &mut puzzle.recipe);
        let has_level = section.difficulty.is_some() || self.pupils_level().is_some();
        let has_shape = recipe.mask.is_some() || recipe.drawing.is_some();
        if recipe.has_choices() && (has_level || has_shape) {
            puzzle.is_level_asked = section.difficulty.is_some();
            return;
        }
        let age = section.age.map(|age| age.group_at(progress(recipe.place, section.count.0 as usize)));
        let level = recipe.target.filter(|_| section.difficulty.is_some() || age.is_some());
        recipe.sizing = suiting(recipe, age, self.pupils_level().or(level));
        (recipe.target, puzzle.is_level_asked) = (None, false);
    }
}

/// Wide enough for the longest mark.
pub fn corridor(usual: Corridor, lesson: &Lesson) -> Corridor {
    let symbols = lesson.trail().map(|trail| trail.symbols.iter().map(|symbol| symbol.chars().count()).max());
    let longest = symbols.flatten().or(lesson.quiz().map(|quiz| quiz.longest_mark())).unwrap_or(1);
    let white = WHITE_FOR_A_MARK + WHITE_FOR_A_CHARACTER * longest.saturating_sub(1) as f32;
    if usual.width() < white { Corridor::White(white) } else { usual }
}

/// What is left of a slot for the maze.
fn room(slot: Slot, recipe: &Recipe, briefing: &Briefing, has_characters: bool) -> Slot {
    let rows = briefing.text.as_ref().map_or(0, |text| text.chars().count().div_ceil(BOXES_IN_ROW));
    let quiz = recipe.lesson.as_ref().and_then(|lesson| lesson.quiz());
    let questions =
        quiz.map_or(0.0, |quiz| if quiz.sums().is_some() { QUESTIONS } else { WRITTEN_QUESTIONS });
    let characters = if has_characters || recipe.kind == Kind::Tracing { CHARACTERS } else { 0.0 };
    slot.without(size(0.0, INSTRUCTION + ROW_OF_BOXES * rows as f32 + questions + characters))
}

/// One size among those that are free: the one that suits the lesson, where no level decides.
fn suiting(recipe: &Recipe, age: Option<AgeGroup>, level: Option<f64>) -> Sizing {
    let Sizing::Free { area, most, .. } = recipe.sizing else { return recipe.sizing };
    let wanted = match recipe.kind {
        Kind::Tracing => (ROAD_COLUMNS + level.unwrap_or(1.0)).round() as u32,
        _ => columns_for_age(recipe, age, area),
    };
    let columns = wanted.min(most).max(if recipe.lesson.is_some() {
        recipe.least_columns(area)
    } else {
        recipe.least_side()
    });
    Sizing::Fixed(recipe.filling(columns, area))
}

fn columns_for_age(recipe: &Recipe, age: Option<AgeGroup>, area: Size) -> u32 {
    let Some(lesson) = &recipe.lesson else { return 0 };
    let [for_trail, for_quiz] = match age {
        Some(AgeGroup::Preschool) => [30, 48],
        Some(AgeGroup::Early) | None => [56, 80],
        Some(AgeGroup::Junior | AgeGroup::Senior) => [100, 120],
        Some(AgeGroup::Adult) => [180, 150],
    };
    let cells = match lesson.trail() {
        // Without walls, a larger grid would only lie unused round the trail.
        Some(trail) if !trail.has_walls => 0,
        Some(_) => for_trail,
        None => for_quiz,
    };
    recipe.columns_for_cells(cells, area)
}
