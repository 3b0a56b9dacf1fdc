//! Refusing, before anything is carved, mazes that would print too fine.

use super::geometry::Geometry;
use super::kit::Kit;
use super::pages::grids::puzzle_slots;
use super::{answer, puzzle};
use crate::diagnostic::Result;
use crate::geom::{Size, size};
use crate::limits;
use crate::maze::Sizing;
use crate::plan::Plan;
use crate::spec::book::AnswerPlace;

/// Counts only the room that every maze is sure to lose, so it refuses nothing that would fit.
/// Drawing measures the real cell.
pub fn check_room(plan: &Plan) -> Result<()> {
    let kit = Kit { plan };
    let live = Geometry::new(kit, 0)?.live;
    let room = |per_page: usize, band: f32| {
        let slot = puzzle_slots(kit, live, per_page)[0].size();
        let lost = 2.0 * band * kit.scale_for(slot);
        size(slot.width - lost, slot.height - lost - kit.heading().least)
    };
    let answer_room = plan
        .answers
        .per_page
        .filter(|_| matches!(plan.answers.place, AnswerPlace::Appendix | AnswerPlace::Separate));
    // Answers stand closer together than puzzles, so their slots are given room back.
    let answer_room = answer_room.map(|per_page| room(per_page, -12.0));
    let rooms: Vec<Size> =
        plan.sections.iter().map(|section| room(section.per_page, plan.theme.marks.arrow.0)).collect();
    for puzzle in &plan.puzzles {
        let Sizing::Fixed(dimensions) = puzzle.recipe.sizing else { continue };
        let lattice = puzzle.recipe.tiling.extent(dimensions);
        // A mask's thin tips may cover no cell.
        let shape = puzzle.recipe.mask.as_ref().map(|mask| mask.bounds().size());
        let extent = shape.map_or(lattice, |shape| {
            let scale = 0.9 * shape.scale_into(lattice);
            size(shape.width * scale, shape.height * scale)
        });
        if extent.scale_into(rooms[puzzle.section]) < limits::PRINTED_CELL {
            return Err(puzzle::too_fine(dimensions).at(plan.at_section(puzzle.section)));
        }
        if answer_room.is_some_and(|room| extent.scale_into(room) < limits::PRINTED_CELL) {
            return Err(answer::too_fine(puzzle.number));
        }
    }
    Ok(())
}
