//! What counts against a maze besides its level. Penalties are in levels.

use std::collections::HashSet;

use crate::maze::{Kind, Maze, Recipe};
use crate::random::Key;

/// A maze with too few choices is kept only when nothing else comes this near, as in a very thin shape.
const DULL_PENALTY: f64 = 2.0;
const TRIVIAL_PENALTY: f64 = 100.0;
const REPEAT_PENALTY: f64 = 1000.0;
/// From this level up, a maze needs real choices all along its route.
const CHOICES_FROM: f64 = 2.9;
/// A route that stays within this many corridors of the line between its doors is no puzzle.
const STRAIGHT: f32 = 0.4;

/// `taken` are the walls of the mazes that the book already holds.
pub fn of(maze: &Maze, recipe: &Recipe, taken: &HashSet<Key>) -> f64 {
    // A braid can be hard for all its loops and still have its exit a few steps away.
    let is_short = recipe.kind == Kind::Braid && maze.route.len() < 2 * maze.grid().len().isqrt();
    let is_dull = maze.level() >= CHOICES_FROM && !maze.grade.has_spread_choices;
    let is_taken = !taken.is_empty() && taken.contains(&maze.walls_key());
    DULL_PENALTY * f64::from(is_dull)
        + TRIVIAL_PENALTY * f64::from(is_short || is_straight_run(maze))
        + REPEAT_PENALTY * f64::from(is_taken)
        + recipe.lesson.as_ref().map_or(0.0, |lesson| lesson.penalty(maze))
}

/// Whether the route never strays from the line between its ends.
fn is_straight_run(maze: &Maze) -> bool {
    let grid = maze.grid();
    let [from, to] = maze.door_cells().map(|cell| grid.center(cell));
    let along = (to - from).unit();
    maze.route.iter().all(|&side| along.cross(grid.center(grid.cell(side)) - from).abs() < STRAIGHT)
}
