//! Refusing, before anything is carved, mazes that would print too fine.

use crate::basics::geom::{Size, size};
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::layout::pages::geometry::Geometry;
use crate::layout::pages::grids::{GridPage, puzzle_slots};
use crate::layout::styles::StyleSheet;
use crate::layout::{answer, puzzle};
use crate::maze::Sizing;
use crate::plan::{Plan, Puzzle};

/// Counts all the room that a maze is sure to lose and no more, so it refuses nothing that would fit.
/// Drawing measures the real cell.
pub fn check_cell_sizes(plan: &Plan) -> Result<()> {
    let styles = StyleSheet { plan, labels: &plan.wording() };
    let sections = || plan.one_set().chunk_by(|a, b| a.section == b.section);
    let per_page = |puzzles: &[Puzzle]| plan.sections[puzzles[0].section].per_page;
    let pages: usize = sections().map(|puzzles| puzzles.len().div_ceil(per_page(puzzles))).sum();
    let live = Geometry::new(styles, pages * plan.sets.len().max(1))?.live;
    let answer_room = plan.answers.have_own_pages().then(|| {
        let sheet = GridPage { styles, figures: &[], live, page: 0 };
        answer::most_room(styles, sheet.answer_slot(1))
    });
    for puzzles in sections() {
        let slot = puzzle_slots(styles, live, per_page(puzzles))[0].size();
        let pages = if puzzles.iter().any(|puzzle| puzzle.recipe.has_seam) { 2.0 } else { 1.0 };
        let room = puzzle::most_room(styles, &puzzles[0], size(pages * slot.width, slot.height));
        for puzzle in puzzles {
            let Sizing::Fixed(dimensions) = puzzle.recipe.sizing else { continue };
            let lattice = puzzle.recipe.tiling.extent(dimensions);
            // A mask's thin tips may cover no cell.
            let shape = puzzle.recipe.mask.as_ref().map(|mask| mask.bounds().size());
            let shape = shape.or(puzzle.recipe.motif().map(|motif| motif.size()));
            let extent = shape.map_or(lattice, |shape| {
                let scale = 0.9 * shape.scale_into(lattice);
                size(shape.width * scale, shape.height * scale)
            });
            let is_too_fine = |room: Size| extent.scale_into(room) < limits::PRINTED_CELL;
            if is_too_fine(room) {
                return Err(puzzle::too_fine(dimensions).at(plan.at_section(puzzle.section)));
            }
            if answer_room.is_some_and(is_too_fine) {
                return Err(answer::too_fine(puzzle.number));
            }
        }
    }
    Ok(())
}
