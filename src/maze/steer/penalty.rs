//! What counts against a maze besides its level. Penalties are in levels.

use std::collections::HashSet;

use crate::basics::random::Fingerprint;
use crate::grid::Cutting;
use crate::maze::{Maze, Recipe, crossing, span, spine};

/// A maze with too few choices is kept only when nothing else comes this near, as in a very thin shape.
const DULL_PENALTY: f64 = 2.0;
/// For each real wrong turn that is missing, each way that ends at or just past the spine, and for a route round the rim or in one part of a drawing.
const PENALTY_FOR_A_LACK: f64 = 1.0;
const TRIVIAL_PENALTY: f64 = 100.0;
const REPEAT_PENALTY: f64 = 1000.0;
/// From this level up, a maze needs real choices all along its route.
const CHOICES_FROM: f64 = 2.9;
/// A road with no fork is seen through sooner than a corridor is.
const CHOICES_IN_SCENE_FROM: f64 = 1.9;
/// A route that stays within this many corridors of the line between its doors is no puzzle.
const STRAIGHT: f32 = 0.4;

/// `taken` are the walls of the mazes that the book already holds.
pub fn of(maze: &Maze, recipe: &Recipe, taken: &HashSet<Fingerprint>) -> f64 {
    let choices_from = if recipe.is_scene { CHOICES_IN_SCENE_FROM } else { CHOICES_FROM };
    let is_dull = maze.level() >= choices_from && !maze.grade.has_spread_choices;
    let is_taken = !taken.is_empty() && taken.contains(&maze.walls_key());
    // Only a second try at a drawing asks this, since the first must give the mazes that are stored.
    let second_try = recipe.drawing.as_ref().filter(|_| recipe.cutting == Cutting::DoubleLines);
    let stays_at_edge = second_try.is_some_and(|drawing| !crossing::leads_through(maze, drawing));
    let wastes_a_page = recipe.traits().has_movable_doors && !maze.has_doors_across_seam();
    DULL_PENALTY * f64::from(is_dull)
        + TRIVIAL_PENALTY
            * f64::from(
                recipe.family.is_trivial(maze) || stays_at_edge || wastes_a_page || is_straight_run(maze),
            )
        + PENALTY_FOR_A_LACK
            * (recipe.lack_of_real_wrong_turns(maze)
                + usize::from(recipe.keeps_to_rim(maze))
                + spine::walls(&maze.network).len()
                + spine::stubs(&maze.network)) as f64
        + PENALTY_FOR_A_LACK * (recipe.shallowness(maze) + span::lack(recipe, maze))
        + REPEAT_PENALTY * f64::from(is_taken)
        + recipe.family.penalty(recipe, maze)
}

/// Whether the route never strays from the line between its ends.
fn is_straight_run(maze: &Maze) -> bool {
    let grid = maze.grid();
    let [from, to] = maze.door_cells().map(|cell| grid.center(cell));
    let along = (to - from).unit();
    maze.route.iter().all(|&side| along.cross(grid.center(grid.cell(side)) - from).abs() < STRAIGHT)
}
