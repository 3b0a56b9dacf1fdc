//! A maze in a drawing must lead through it, and not in at one door and straight out at the next.
//!
//! That happens when doors can be cut in only one small part, such as the stalk of an apple whose skin is a double
//! line. Such a maze is made again with cuts that go through double lines too. Any other stays as it is, so a
//! stored book changes only where it was wrong.

use std::collections::HashSet;

use super::grid_cache::GridCache;
use super::recipe::{Recipe, Sizing};
use super::{Maze, doors, motifs, steer};
use crate::basics::geom::{Point, Rect, point};
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;
use crate::grid::{Cutting, Grid, LineArt, Motif, Origin};

const LEAST_ROUTE: usize = 10;
/// For the youngest, a built-in drawing may have very few cells. Its route then needs only one in so many of them.
const CELLS_FOR_ONE_ON_ROUTE: usize = 3;
/// Fewer leave no room for such a route and a wrong turn.
const LEAST_CELLS: usize = 18;

/// Whether the points reach across as much of the drawing as two doors that stand apart do.
fn are_spread(grid: &Grid, points: impl Iterator<Item = Point>) -> bool {
    let reach = Rect::around(points);
    point(reach.width, reach.height).length() >= doors::least_distance(grid)
}

/// Whether a grid could hold such a route.
pub fn has_room(grid: &Grid) -> bool {
    grid.len() >= LEAST_CELLS && are_spread(grid, grid.centers.iter().copied())
}

/// Whether doors can stand so far apart that any route between them leads through.
pub fn has_doors_apart(grid: &Grid) -> bool {
    are_spread(grid, grid.rim.iter().map(|&gap| grid.midpoint(gap)))
}

pub fn leads_through(maze: &Maze, drawing: &LineArt) -> bool {
    let (grid, route) = (maze.grid(), maze.solution());
    let least = match drawing.origin {
        Origin::File => LEAST_ROUTE,
        _ => LEAST_ROUTE.min(grid.len() / CELLS_FOR_ONE_ON_ROUTE),
    };
    let gaps: Vec<Point> = maze.doors.iter().filter_map(|door| Some(grid.midpoint(door.gap?))).collect();
    // A door within the maze is in its body already.
    let has_inner_door = gaps.len() < maze.doors.len();
    let is_on_its_pages = grid.seam.is_none() || maze.route.iter().any(|&side| grid.crosses_seam(side));
    route.len() >= least
        && is_on_its_pages
        && (has_inner_door || are_spread(grid, route.iter().map(|&cell| grid.center(cell)).chain(gaps)))
}

/// As [`steer::steer`], for a recipe with this drawing.
pub fn make(
    recipe: &Recipe,
    drawing: &LineArt,
    grids: &GridCache,
    taken: &HashSet<Fingerprint>,
) -> Result<Maze> {
    if let Some(maze) = steer::steer(recipe, grids, taken).ok().filter(|maze| leads_through(maze, drawing)) {
        return Ok(maze);
    }
    let recipe = Recipe { cutting: Cutting::DoubleLines, ..recipe.clone() };
    let maze = steer::steer(&recipe, grids, taken)?;
    if leads_through(&maze, drawing) {
        return Ok(maze);
    }
    let (motif, size) = (Motif::Drawing(drawing), maze.dimensions);
    let finer = motifs::finer_size(&recipe, motif, size);
    if let (Some(finer), Sizing::Free { .. }) = (finer, recipe.sizing) {
        return make(&Recipe { sizing: Sizing::Fixed(finer), ..recipe }, drawing, grids, taken);
    }
    Err(motifs::with_room_advice(
        error!(
            "no-route-through-drawing",
            "at {size}, no route leads through the body of `{drawing}`",
            size,
            drawing = drawing.name
        ),
        motif,
        finer,
    ))
}
