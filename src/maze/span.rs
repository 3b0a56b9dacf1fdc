//! How much of a drawing, or of a child's letter or shape, its route crosses. One that keeps to a corner leaves most of the picture as mere wallpaper.

use super::{Maze, Recipe};
use crate::basics::geom::{Point, point};

/// The route is measured across, down and along both diagonals.
const DIRECTIONS: [Point; 4] = [point(1.0, 0.0), point(0.0, 1.0), point(1.0, 1.0), point(1.0, -1.0)];
/// In each of those, this share of the cells lies within its reach.
const LEAST_SPANNED: f64 = 0.75;
/// In corridors: a cell this little beyond the route is beside it.
const BESIDE: f32 = 0.5;
/// Seen from the middle of the cells, the cosine between the doors is at most this. They are then on different sides.
const MOST_ALIKE: f32 = -0.2;
const SIDE_BY_SIDE: f32 = 0.15;
/// A route that misses this share of the cells, beyond what it may, is as bad as two doors in one place.
const WHOLE_LACK: f64 = 0.2;

/// It is 0 for a route that crosses its drawing, and about 1 for one that plainly does not.
pub fn lack(recipe: &Recipe, maze: &Maze) -> f64 {
    let is_childs_shape = recipe.mask.is_some() && recipe.wishes.real_wrong_turns > 0 && !recipe.is_scene;
    if !(recipe.drawing.is_some() || is_childs_shape) || !recipe.format.spans_drawings {
        return 0.0;
    }
    let of_doors =
        if recipe.has_free_doors() { (likeness_of_doors(maze) - MOST_ALIKE).max(0.0) } else { 0.0 };
    (LEAST_SPANNED - spanned(maze)).max(0.0) / WHOLE_LACK + f64::from(of_doors)
}

/// Whether both doors of a drawing are on one side of it, where a character would stand beside its goal.
pub fn has_doors_side_by_side(recipe: &Recipe, maze: &Maze) -> bool {
    recipe.drawing.is_some() && recipe.format.spans_drawings && likeness_of_doors(maze) > SIDE_BY_SIDE
}

/// The share of the cells that the route reaches past, in the direction where that is least.
fn spanned(maze: &Maze) -> f64 {
    let (grid, route) = (maze.grid(), maze.solution());
    let within = |direction: Point| {
        let direction = direction.unit();
        let along = || route.iter().map(|&cell| grid.center(cell).dot(direction));
        let reach = along().fold(f32::MAX, f32::min) - BESIDE..=along().fold(f32::MIN, f32::max) + BESIDE;
        grid.centers.iter().filter(|center| reach.contains(&center.dot(direction))).count()
    };
    DIRECTIONS.map(within).into_iter().min().unwrap_or(0) as f64 / grid.len() as f64
}

/// From -1 for doors that face each other over the middle, to 1 for two in one place.
fn likeness_of_doors(maze: &Maze) -> f32 {
    let grid = maze.grid();
    let middle = grid.centers.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / grid.len() as f32);
    let [start, finish] = maze.door_cells().map(|cell| (grid.center(cell) - middle).unit());
    start.dot(finish)
}
