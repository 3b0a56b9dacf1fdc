//! The perfect maze: a tree of passages, with one route and many dead ends. A weave is one too.

mod decoys;
mod stubs;

use crate::basics::random::{Fingerprint, Random};
use crate::grid::{LEAST_SIDE, Side};
use crate::maze::solve::Sweep;
use crate::maze::{Attempt, Family, Maze, Network, Recipe, Traits, spine};

/// A crossing needs a cell on each side of it, and an inner door a cell that is not on the rim.
const LEAST_WOVEN_SIDE: u32 = 4;
const LEAST_SIDE_ROUND_DOOR: u32 = 3;
/// Hanging decoys takes about as long as so many plain mazes.
const COST_WITH_DECOYS: usize = 3;
/// Where there is room, a maze has so many wrong turns, with at least one cell in so many down them.
const LEAST_FORKS: usize = 2;
const CELLS_FOR_A_FORK: usize = 6;
const CELLS_FOR_A_WRONG_ONE: usize = 5;
/// For each fork, and each cell off the route, that is missing.
const FORKLESS_PENALTY: f64 = 0.5;

#[derive(Debug)]
pub struct Perfect;

impl Family for Perfect {
    fn traits(&self) -> Traits {
        Traits::PERFECT
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::default().bytes("perfect")
    }

    fn least_side(&self, recipe: &Recipe) -> u32 {
        if recipe.is_woven() {
            LEAST_WOVEN_SIDE
        } else if recipe.door_rule().has_inner_door() {
            LEAST_SIDE_ROUND_DOOR
        } else {
            LEAST_SIDE
        }
    }

    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        let (recipe, grid) = (attempt.recipe, &attempt.shaped.grid);
        let place_doors = |network: &Network| recipe.doors_of(network).filter(|&doors| attempt.allows(doors));
        let is_free = recipe.has_decoys && recipe.algorithm.is_none() && !recipe.is_woven();
        let carver = if is_free { decoys::carver(attempt.carver, grid) } else { attempt.carver };
        let mut network = carver.carve(grid, random);
        if recipe.has_decoys {
            network = decoys::rehang(&network, place_doors(&network)?, random);
            spine::open_corridors(&mut network, random);
        }
        if wants_long_ways(recipe) {
            // Most trees have their doors in the wrong places, and are not worth this work.
            place_doors(&network)?;
            stubs::lengthen(&mut network);
        }
        let doors = place_doors(&network)?;
        Maze::new(network, doors, attempt.shaped.dimensions, carver.algorithm.name())
    }

    fn attempt_cost(&self, recipe: &Recipe, _cells: usize) -> usize {
        if recipe.has_decoys { COST_WITH_DECOYS } else { 1 }
    }

    /// One passage is shut, and the two parts are joined elsewhere.
    fn vary(&self, recipe: &Recipe, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let (mut network, passage) = (maze.network.clone(), maze.passage_to_change(random)?);
        rewire(&mut network, passage, random)?;
        if wants_long_ways(recipe) {
            stubs::lengthen(&mut network);
        }
        let doors = recipe.doors_of(&network)?;
        let varied = Maze::new(network, doors, maze.dimensions, maze.algorithm)?;
        (!recipe.has_decoys || decoys::count(&varied) >= decoys::count(maze)).then_some(varied)
    }

    fn penalty(&self, recipe: &Recipe, maze: &Maze) -> f64 {
        let forks = if recipe.format.needs_wrong_turns { lack_of_wrong_turns(maze) } else { 0 };
        FORKLESS_PENALTY * forks as f64
    }
}

/// A scene does, unless its author has asked for another texture.
fn wants_long_ways(recipe: &Recipe) -> bool {
    recipe.is_scene && recipe.algorithm.is_none() && !recipe.has_decoys
}

/// On a small grid one corridor through every cell takes the most effort, so a search for a level would end there.
fn lack_of_wrong_turns(maze: &Maze) -> usize {
    let (grid, cells) = (maze.grid(), maze.grid().len());
    let wanted_forks = LEAST_FORKS.min(cells / CELLS_FOR_A_FORK);
    let forks = maze.route.iter().skip(1).filter(|&&side| maze.network.degree(grid.cell(side)) > 2);
    let wrong_cells = cells - (maze.route.len() + 1);
    wanted_forks - forks.take(wanted_forks).count()
        + (cells / CELLS_FOR_A_WRONG_ONE).saturating_sub(wrong_cells)
}

/// Cuts a tree in two and joins the halves at a random wall. Crossings stay as they are.
fn rewire(network: &mut Network, passage: Side, random: &mut Random) -> Option<()> {
    let grid = network.grid.clone();
    network.is_off_bridges(passage).then(|| network.toggle(passage))?;
    let half = Sweep::of_tree(network, grid.cell(passage));
    let joins_halves = |&side: &Side| {
        let (a, b) = grid.pair(side);
        (half.distance(a) == u32::MAX) != (half.distance(b) == u32::MAX) && network.is_off_bridges(side)
    };
    let walls: Vec<Side> = grid.inner_sides().iter().copied().filter(joins_halves).collect();
    network.toggle(random.pick(&walls)?);
    Some(())
}
