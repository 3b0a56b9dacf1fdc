//! How a theme changed a section's mazes in formats 1 and 2: every second one fills a drawing, and the others leave
//! room for big characters. It makes no change that could bring a refusal or a warning. Those formats freeze this.
//! `plan/section/courses.rs` deals for the later ones.

use std::sync::Arc;

use rayon::prelude::*;

use super::turns::Turns;
use crate::basics::geom::{MM, Size, size};
use crate::diagnostic::{Remedy, Result};
use crate::grid::LineArt;
use crate::maze::{self, DoorRule, Recipe, Sizing, typical_hardest};
use crate::plan::section::corridor::{Corridor, PENCIL};
use crate::plan::section::{Planner, Puzzle, Section};
use crate::spec::book::Style;
use crate::spec::theme::ThemeSpec;

/// What a border and a caption take from a maze's room, and what they take with a character above and below.
const AROUND_A_DRAWING: Size = size(20.0, 90.0);
const AROUND_CHARACTERS: Size = size(10.0, 185.0);
/// With fewer cells a maze is no puzzle. Of those in a drawing, the second number must be useful.
const LEAST_CELLS: u64 = 20;
const LEAST_USEFUL_CELLS: u64 = 13;
/// A drawing that seems to have fewer cells is fitted, to be sure of them.
const DOUBTFUL_CELLS: u64 = 300;
/// A drawing's limbs make long routes, so it reaches this far above a square maze with as many useful cells.
const BEYOND_TYPICAL: f64 = 0.6;
/// A drawing may be this much easier than a level that nobody asked for.
const EASIER_BY: f64 = 1.0;
const EASIEST_LEVEL: f64 = 1.0;
/// A level that was asked for must lie this far within reach, and in a drawing be at least the second.
const HEADROOM: f64 = 1.0;
const EASIEST_ASKED_OF_A_DRAWING: f64 = 3.0;
/// Each corridor that is tried for a note has this share of the width of the one before.
const NARROWER_CORRIDOR: f32 = 0.8;
/// So many turns pass before a drawing is used again.
const LEAST_GAP: usize = 3;

impl Planner<'_> {
    /// `puzzles` are those of the section at `index`, as they would be without a theme.
    pub fn apply_theme(&mut self, index: usize, theme: &ThemeSpec, puzzles: &mut [Puzzle]) -> Result<()> {
        if self.pupils_level().is_some() {
            return Ok(());
        }
        let section = &self.sections[index];
        let count = theme.drawings.len();
        let start = section.key.0 % count.max(1) as u64;
        let mut turns = Turns::new(count, start as usize);
        let waiting = turns.waiting().into_iter().take(section.count / 2);
        self.shapes.read_ahead(&waiting.map(|choice| &*theme.drawings[choice].picture).collect::<Vec<_>>());
        let gap = LEAST_GAP.max(section.per_page).min(count.saturating_sub(1));
        let (mut recent, mut has_missed_turn): (Vec<Option<usize>>, _) = (Vec::new(), false);
        let has_characters = section.has_characters;
        let first_turn = puzzles.iter().find(|puzzle| is_drawings_turn(puzzle, section)).cloned();
        // A maze with a rule has its characters' room already, and needs all the rest for its signs.
        for puzzle in puzzles.iter_mut().filter(|puzzle| may_change(puzzle) && !puzzle.has_marks()) {
            let is_turn = is_drawings_turn(puzzle, section);
            let mut choices = if is_turn { turns.waiting() } else { Vec::new() };
            choices.retain(|&choice| !recent.contains(&Some(choice)));
            let found = self.first_drawing_that_suits(puzzle, theme, &choices)?;
            has_missed_turn |= found.is_none() && !choices.is_empty();
            if is_turn {
                // A missed turn counts too, or a theme with few drawings that suit would run out of them.
                recent.insert(0, found.as_ref().map(|&(choice, _)| choice));
                recent.truncate(gap);
            }
            if let Some((choice, recipe)) = found {
                turns.send_to_back(choice);
                puzzle.recipe = recipe;
            } else if has_characters && let Some(recipe) = self.between_characters(puzzle) {
                puzzle.recipe = recipe;
            }
        }
        let has_wide_corridors =
            section.size.is_none() && (section.age.is_some() || section.own_corridor.is_some());
        if has_missed_turn
            && has_wide_corridors
            && puzzles.iter().all(|puzzle| puzzle.recipe.drawing.is_none())
            && let Some(puzzle) = first_turn
        {
            self.note_lack_of_drawings(&puzzle, theme)?;
        }
        Ok(())
    }

    /// `puzzle` is the first that could have been a drawing, as it is without a theme.
    fn note_lack_of_drawings(&mut self, puzzle: &Puzzle, theme: &ThemeSpec) -> Result<()> {
        let index = puzzle.section;
        if self.lack_of_drawings.is_some() {
            return Ok(());
        }
        let mut note = note!(
            "corridors-too-wide-for-theme",
            "none of the theme's drawings holds a maze with such wide corridors"
        );
        if let Some(millimetres) = self.corridor_for_drawings(puzzle, theme)? {
            let (width, key) = (format!("{millimetres}mm"), format!("section.{index}.corridor"));
            note = note.fix(phrase!("<use corridor = \"{width}\">", width)).with_remedy(Remedy::set(
                phrase!("Narrow the paths to {millimetres} mm", millimetres),
                key,
                width,
            ));
        }
        self.lack_of_drawings = Some(note.at(self.spec.at(&format!("section.{index}"))));
        Ok(())
    }

    /// The widest corridor, in whole millimetres, with which that puzzle does get a drawing.
    fn corridor_for_drawings(&mut self, first: &Puzzle, theme: &ThemeSpec) -> Result<Option<f32>> {
        let choices: Vec<usize> = (0..theme.drawings.len()).collect();
        let narrower =
            |width: &f32| Some((NARROWER_CORRIDOR * width).floor()).filter(|&width| width * MM >= PENCIL);
        for width in std::iter::successors(narrower(&(first.corridor.width() / MM)), narrower) {
            let mut puzzle = first.clone();
            puzzle.corridor = Corridor::White(width * MM);
            let section = &self.sections[puzzle.section];
            puzzle.recipe.sizing = section.sizing(&puzzle, &puzzle.recipe, section.slot);
            puzzle.recipe.target = section.level_of(&puzzle.recipe);
            if self.first_drawing_that_suits(&puzzle, theme, &choices)?.is_some() {
                return Ok(Some(width));
            }
        }
        Ok(None)
    }

    /// Trying a drawing is slow, so each thread tries one. The choice is the same with any number of them.
    fn first_drawing_that_suits(
        &mut self,
        puzzle: &Puzzle,
        theme: &ThemeSpec,
        choices: &[usize],
    ) -> Result<Option<(usize, Recipe)>> {
        for batch in choices.chunks(rayon::current_num_threads()) {
            let drawings: Vec<_> =
                batch.iter().map(|&choice| self.shapes.drawing(&theme.drawings[choice].picture)).collect();
            let tried: Vec<_> =
                drawings.into_par_iter().map(|drawing| self.in_drawing(puzzle, drawing?)).collect();
            for (&choice, recipe) in batch.iter().zip(tried) {
                if let Some(recipe) = recipe? {
                    return Ok(Some((choice, recipe)));
                }
            }
        }
        Ok(None)
    }

    fn in_drawing(&self, puzzle: &Puzzle, drawing: Arc<LineArt>) -> Result<Option<Recipe>> {
        let recipe = Recipe { drawing: Some(drawing), ..puzzle.recipe.clone() };
        let Some(mut recipe) = self.resized(puzzle, recipe, AROUND_A_DRAWING) else { return Ok(None) };
        let wanted = puzzle.recipe.target.unwrap_or(0.0);
        let least_reach =
            if puzzle.is_level_asked { wanted + HEADROOM } else { wanted - EASIER_BY - BEYOND_TYPICAL };
        let suits = |cells: u64| cells >= LEAST_USEFUL_CELLS && typical_hardest(cells) >= least_reach;
        let mut cells = recipe.most_cells();
        if suits(cells) && cells < DOUBTFUL_CELLS {
            cells = self.useful_cells(&recipe)?;
        }
        if !puzzle.is_level_asked {
            let reach = (typical_hardest(cells.max(1)) + BEYOND_TYPICAL).max(EASIEST_LEVEL);
            recipe.target = recipe.target.map(|level| level.min(reach));
        }
        let is_doubtful = cells < DOUBTFUL_CELLS || recipe.traits().has_loops;
        Ok((suits(cells) && (!is_doubtful || self.can_be_made(&recipe)?)).then_some(recipe))
    }

    /// Whether a drawing has the cells that it seems to have. An illustration was drawn to, but
    /// wide corridors may leave it no room for its doors.
    pub fn holds_a_maze(&self, recipe: &Recipe) -> Result<bool> {
        let is_illustration = recipe.motif().is_some_and(|motif| motif.illustration().is_some());
        let is_doubtful = recipe.most_cells() < DOUBTFUL_CELLS;
        let least_reach = recipe.target.unwrap_or(0.0) - BEYOND_TYPICAL;
        let suits = |cells: u64| match is_illustration {
            true => cells > 0,
            false => cells >= LEAST_CELLS && typical_hardest(cells) >= least_reach,
        };
        Ok((!is_doubtful || suits(self.useful_cells(recipe)?)) && self.can_be_made(recipe)?)
    }

    /// A drawing may allow no braid, or no route through it. A free size can then change, but a given one is tried.
    fn can_be_made(&self, recipe: &Recipe) -> Result<bool> {
        if matches!(recipe.sizing, Sizing::Free { .. }) {
            return Ok(true);
        }
        let cells = || Ok(maze::make(recipe, &self.grids).map_or(0, |maze| maze.grid().len() as u64));
        Ok(self.cache.cells_in_drawings.get_or_make(recipe.fingerprint(), cells)? > 0)
    }

    /// The cells of a square maze with as many walls to choose from. A leg that is one cell wide adds none.
    fn useful_cells(&self, recipe: &Recipe) -> Result<u64> {
        let largest = recipe.largest();
        let drawing = recipe.drawing.as_ref().map(|drawing| drawing.fingerprint).unwrap_or_default();
        let key =
            drawing.bytes(format!("{:?}", (largest, recipe.tiling, recipe.family.grid_key(recipe, largest))));
        self.cache.cells_in_drawings.get_or_make(key, || {
            let Ok(shaped) = self.grids.get(recipe, largest) else { return Ok(0) };
            let (cells, walls) = (shaped.grid.len() as u64, shaped.grid.inner_walls() as u64);
            Ok(cells.min(walls + (4 * walls).isqrt() + 1))
        })
    }

    /// Doors in the corners face up and down, where the room for the characters is.
    fn between_characters(&self, puzzle: &Puzzle) -> Option<Recipe> {
        let recipe =
            Recipe { doors: puzzle.recipe.doors.or(Some(DoorRule::Corners)), ..puzzle.recipe.clone() };
        let recipe = self.resized(puzzle, recipe, AROUND_CHARACTERS)?;
        let is_in_reach = |level: f64| typical_hardest(recipe.most_cells()) >= level + HEADROOM;
        (!puzzle.is_level_asked || recipe.target.is_none_or(is_in_reach)).then_some(recipe)
    }

    /// The recipe in a room that is smaller by `taken`, if it still makes a maze with the puzzle's corridors.
    fn resized(&self, puzzle: &Puzzle, mut recipe: Recipe, taken: Size) -> Option<Recipe> {
        let section = &self.sections[puzzle.section];
        recipe.sizing = section.sizing(puzzle, &recipe, section.slot_for(&recipe).without(taken));
        recipe.check().ok()?;
        recipe.target = section.level_of(&recipe);
        let has_wide_corridors = match recipe.sizing {
            Sizing::Free { area, most, .. } => most > recipe.needed_columns(area),
            Sizing::Fixed(_) => true,
        };
        (has_wide_corridors && recipe.most_cells() >= LEAST_CELLS).then_some(recipe)
    }
}

/// A shape is the author's own choice, a lesson has its own size, and a level that they ask for is not put at risk.
fn may_change(puzzle: &Puzzle) -> bool {
    let recipe = &puzzle.recipe;
    let is_ordinary = recipe.traits().is_perfect() && !recipe.is_woven() && recipe.algorithm.is_none();
    let is_adaptable = is_ordinary && matches!(recipe.sizing, Sizing::Free { .. });
    let has_shape = recipe.shape().is_some() || recipe.drawing.is_some() || puzzle.has_own_ground();
    !has_shape && !puzzle.is_for_teaching() && (is_adaptable || !puzzle.is_level_asked)
}

/// A theme deals a plain maze and a drawing in turn. No section starts with a drawing, so two never meet.
fn is_drawings_turn(puzzle: &Puzzle, section: &Section) -> bool {
    puzzle.recipe.place % 2 == 1
        && section.own_drawings == 0
        && !puzzle.has_marks()
        && may_change(puzzle)
        && may_be_drawing(puzzle)
}

/// The recipe's own check rules out the rest, such as a weave.
fn may_be_drawing(puzzle: &Puzzle) -> bool {
    let is_too_easy =
        puzzle.is_level_asked && puzzle.recipe.target.is_some_and(|level| level < EASIEST_ASKED_OF_A_DRAWING);
    puzzle.style == Style::Line && puzzle.recipe.door_rule() == DoorRule::Longest && !is_too_easy
}
