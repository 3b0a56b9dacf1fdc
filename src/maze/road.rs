//! A road to trace: the longest route of several mazes, without their wrong ways.

use std::collections::HashSet;
use std::sync::Arc;

use super::carve::Carver;
use super::doors::{self, Door, DoorRule};
use super::{GridCache, Maze, Network, Recipe};
use crate::basics::geom::point;
use crate::basics::random::{Key, Random};
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{Cell, Grid, Side};

/// More tries would fill the page no better, and give a class the same few roads.
const TRIES: usize = 24;
/// The cells that all the tries together may visit.
const WORK: usize = 200_000;

/// A grid that is so many times wider than high lies on a landscape page.
const WIDE: f32 = 1.5;

pub fn make(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Key>) -> Result<Maze> {
    let (shaped, mut random) = (grids.get(recipe, recipe.largest())?, Random::new(recipe.key));
    let (rule, gaps) = match recipe.doors {
        Some(rule) => (rule, shaped.grid.rim.clone()),
        None => (DoorRule::Opposite, gaps_at_the_ends(&shaped.grid)),
    };
    let carve = |_| {
        let network = Carver { grain: recipe.grain, ..Carver::default() }.carve(&shaped.grid, &mut random);
        let doors = doors::place(&network, rule, &gaps)?;
        Some(route_alone(&Maze::new(network, doors, shaped.dimensions, "road")))
    };
    let merit = |road: &Maze| {
        let fills_page = road.grid().bounds.inset(-0.1).contains(shaped.grid.bounds);
        (
            !taken.contains(&road.walls_key()),
            !road.has_close_doors(),
            fills_page,
            road.route.len() + bends(road),
        )
    };
    let roads = (0..(WORK / shaped.grid.len()).clamp(1, TRIES)).filter_map(carve);
    roads.max_by_key(merit).ok_or_else(|| {
        Diagnostic::error(format!("no road fits the grid at {}", shaped.dimensions)).fix("use a larger size")
    })
}

/// The characters stand at the ends of the page's longer axis, where they take the least from the road.
fn gaps_at_the_ends(grid: &Grid) -> Vec<Side> {
    let axis = if grid.bounds.width > WIDE * grid.bounds.height { point(1.0, 0.0) } else { point(0.0, 1.0) };
    grid.rim.iter().copied().filter(|&gap| grid.outward(gap).dot(axis).abs() > 0.7).collect()
}

fn bends(maze: &Maze) -> usize {
    let is_bend = |steps: &&[Side]| !maze.grid().are_opposite(maze.network.arrival(steps[0]), steps[1]);
    maze.route.windows(2).filter(is_bend).count()
}

fn route_alone(maze: &Maze) -> Maze {
    let whole = maze.grid();
    let (mut cells, mut keep) = (maze.solution(), vec![false; whole.len()]);
    cells.sort_unstable();
    cells.iter().for_each(|&cell| keep[cell as usize] = true);
    let grid = Arc::new(whole.subset(&keep));
    let renumbered = |cell: Cell| cells.partition_point(|&kept| kept < cell) as Cell;
    let same_side = |side| grid.side(renumbered(whole.cell(side)), whole.index(side));
    let mut network = Network::new(&grid);
    maze.route.iter().for_each(|&side| network.toggle(same_side(side)));
    let doors = maze.doors.map(|door| Door { cell: renumbered(door.cell), gap: door.gap.map(same_side) });
    Maze::of_route(network, doors, maze.dimensions, maze.algorithm)
}
