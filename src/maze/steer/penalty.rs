//! What counts against a maze besides its level. Penalties are in levels.

use std::collections::HashSet;

use crate::basics::random::Key;
use crate::grid::Cutting;
use crate::maze::{Kind, Maze, Recipe, crossing};

/// A maze with too few choices is kept only when nothing else comes this near, as in a very thin shape.
const DULL_PENALTY: f64 = 2.0;
const TRIVIAL_PENALTY: f64 = 100.0;
const REPEAT_PENALTY: f64 = 1000.0;
/// From this level up, a maze needs real choices all along its route.
const CHOICES_FROM: f64 = 2.9;
/// A route that stays within this many corridors of the line between its doors is no puzzle.
const STRAIGHT: f32 = 0.4;
/// Where there is room, a maze has so many wrong turns, with at least one cell in so many down them.
const LEAST_FORKS: usize = 2;
const CELLS_FOR_A_FORK: usize = 6;
const CELLS_FOR_A_WRONG_ONE: usize = 5;
/// For each fork, and each cell off the route, that is missing.
const FORKLESS_PENALTY: f64 = 0.5;

/// `taken` are the walls of the mazes that the book already holds.
pub fn of(maze: &Maze, recipe: &Recipe, taken: &HashSet<Key>) -> f64 {
    // A braid can be hard for all its loops and still have its exit a few steps away.
    let is_short = recipe.kind == Kind::Braid && maze.route.len() < 2 * maze.grid().len().isqrt();
    let is_dull = maze.level() >= CHOICES_FROM && !maze.grade.has_spread_choices;
    let is_taken = !taken.is_empty() && taken.contains(&maze.walls_key());
    // Only a second try at a drawing asks this, since the first must give the mazes that are stored.
    let second_try = recipe.drawing.as_ref().filter(|_| recipe.cutting == Cutting::DoubleLines);
    let stays_at_edge = second_try.is_some_and(|drawing| !crossing::leads_through(maze, drawing));
    DULL_PENALTY * f64::from(is_dull)
        + TRIVIAL_PENALTY * f64::from(is_short || stays_at_edge || is_straight_run(maze))
        + FORKLESS_PENALTY * lack_of_wrong_turns(maze, recipe) as f64
        + REPEAT_PENALTY * f64::from(is_taken)
        + recipe.lesson.as_ref().map_or(0.0, |lesson| lesson.penalty(maze))
}

/// On a small grid one corridor through every cell takes the most effort, so a search for a level would end there.
fn lack_of_wrong_turns(maze: &Maze, recipe: &Recipe) -> usize {
    if !recipe.format.needs_wrong_turns || recipe.kind != Kind::Perfect || recipe.picture.is_some() {
        return 0;
    }
    let (grid, cells) = (maze.grid(), maze.grid().len());
    let wanted_forks = LEAST_FORKS.min(cells / CELLS_FOR_A_FORK);
    let forks = maze.route.iter().skip(1).filter(|&&side| maze.network.degree(grid.cell(side)) > 2);
    let wrong_cells = cells - (maze.route.len() + 1);
    wanted_forks - forks.take(wanted_forks).count()
        + (cells / CELLS_FOR_A_WRONG_ONE).saturating_sub(wrong_cells)
}

/// Whether the route never strays from the line between its ends.
fn is_straight_run(maze: &Maze) -> bool {
    let grid = maze.grid();
    let [from, to] = maze.door_cells().map(|cell| grid.center(cell));
    let along = (to - from).unit();
    maze.route.iter().all(|&side| along.cross(grid.center(grid.cell(side)) - from).abs() < STRAIGHT)
}
