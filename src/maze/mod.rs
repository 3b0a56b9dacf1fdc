//! Mazes: carved, given doors, solved, counted and graded. Nothing here knows of pages.

mod braid;
mod branches;
mod candidates;
mod carve;
mod crossing;
mod decoys;
mod doors;
mod extent;
mod grade;
mod grid_cache;
mod id;
pub mod lesson;
mod motifs;
mod network;
mod picture;
mod recipe;
mod refusals;
mod road;
mod single_braid;
mod solve;
mod stats;
mod steer;

use std::collections::HashSet;
use std::sync::Arc;

pub use carve::{Algorithm, Carver, DEFAULT_BIAS, Grain};
pub use doors::{Door, DoorRule, Doors};
pub use grid_cache::GridCache;
pub use network::Network;
pub use recipe::{Kind, Outline, Recipe, Sizing};
pub use stats::Stats;
pub use steer::typical_hardest;

use crate::basics::limits;
use crate::basics::random::{Key, Random};
use crate::basics::sets::Sets;
use crate::diagnostic::Result;
use crate::grid::{Cell, Dimensions, Grid, Side};
use grade::Grade;
use lesson::Marks;
use solve::Sweep;

/// Makes the maze of a recipe.
pub fn make(recipe: &Recipe, grids: &GridCache) -> Result<Maze> {
    make_another(recipe, grids, &HashSet::new())
}

/// Makes a maze whose [`Maze::walls_key`] is not `taken`, if the search finds any.
pub fn make_another(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Key>) -> Result<Maze> {
    let carve = |recipe: &Recipe| match recipe.open_trail() {
        Some(trail) => lesson::open_grid::make(recipe, trail, grids),
        None if recipe.kind == Kind::Tracing => road::make(recipe, grids, taken),
        None if let Some(drawing) = &recipe.drawing => crossing::make(recipe, drawing, grids, taken),
        None => steer::steer(recipe, grids, taken),
    };
    match &recipe.lesson {
        Some(lesson) => lesson.in_maze(recipe, carve),
        None => carve(recipe),
    }
}

#[derive(Clone)]
pub struct Maze {
    pub network: Network,
    pub doors: Doors,
    /// The opening by which the shortest route leaves each of its cells but the exit.
    pub route: Vec<Side>,
    pub grade: Grade,
    pub dimensions: Dimensions,
    /// The name of what made it.
    pub algorithm: &'static str,
    /// The cells of the picture that its route draws.
    pub picture: Option<Arc<[bool]>>,
    /// Bits of its mask or picture that were too small to keep.
    pub specks: usize,
    /// What is printed in its cells.
    pub marks: Marks,
    /// False for an open grid, whose only passages are the steps of its solution.
    pub has_walls: bool,
}

impl Maze {
    fn new(network: Network, doors: Doors, dimensions: Dimensions, algorithm: &'static str) -> Self {
        let openings: u32 = network.open.iter().map(|sides| sides.count_ones()).sum();
        let ends = doors.map(|door| door.cell);
        let route = match openings as usize / 2 < network.grid.len() {
            true => solve::route_in_tree(&network, ends),
            false => Sweep::from(&network, ends[1]).way_back(&network, ends[0]),
        };
        let grade = grade::grade(&network, ends, &route);
        Self {
            network,
            doors,
            route,
            grade,
            dimensions,
            algorithm,
            picture: None,
            specks: 0,
            marks: Marks::default(),
            has_walls: true,
        }
    }

    /// One that is nothing but its route. It has no choices, so it is as easy as a maze can be.
    fn of_route(network: Network, doors: Doors, dimensions: Dimensions, algorithm: &'static str) -> Self {
        let grade = Grade { level: limits::LEVELS[0], has_spread_choices: false };
        Self { grade, ..Self::new(network, doors, dimensions, algorithm) }
    }

    /// A backtracker maze on any grid, for decoration.
    pub fn ornament(grid: Grid, dimensions: Dimensions, rule: DoorRule, key: Key) -> Option<Self> {
        let network = Carver::default().carve(&Arc::new(grid), &mut Random::new(key));
        let doors = doors::place(&network, rule, &network.grid.rim)?;
        Some(Self::new(network, doors, dimensions, Algorithm::Backtracker.name()))
    }

    pub fn grid(&self) -> &Grid {
        &self.network.grid
    }

    pub fn level(&self) -> f64 {
        self.grade.level
    }

    /// The smallest mazes measure below the scale, where no level can be asked for.
    pub fn level_on_scale(&self) -> f64 {
        self.level().max(limits::LEVELS[0])
    }

    pub fn reported_level(&self) -> f64 {
        (self.level() * 1000.0).round() / 1000.0
    }

    pub fn door_cells(&self) -> [Cell; 2] {
        self.doors.map(|door| door.cell)
    }

    /// The cells of the shortest route, from entrance to exit.
    pub fn solution(&self) -> Vec<Cell> {
        self.route.iter().map(|&side| self.grid().cell(side)).chain([self.doors[1].cell]).collect()
    }

    /// Each pair of neighbours with no wall between them.
    pub fn passages(&self) -> Vec<[Cell; 2]> {
        self.network
            .links()
            .filter(|&side| !self.network.is_tunnel(side))
            .map(|side| self.grid().pair(side).into())
            .collect()
    }

    /// Each tunnel as one end, the cell above it, and the other end.
    pub fn tunnels(&self) -> Vec<[Cell; 3]> {
        let mouths = self.network.links().filter(|&side| self.network.is_tunnel(side));
        mouths
            .map(|side| [self.grid().cell(side), self.grid().pair(side).1, self.network.beyond(side)])
            .collect()
    }

    /// For each cell, whether dead-end filling fills it.
    pub fn filled_dead_ends(&self) -> Vec<bool> {
        solve::fill_dead_ends(&self.network, self.door_cells(), usize::MAX)
            .into_iter()
            .map(|open| open == 0)
            .collect()
    }

    /// Whether some other route also leads from the entrance to the exit.
    pub fn has_other_routes(&self) -> bool {
        let on_route: HashSet<Side> =
            self.route.iter().map(|&side| side.min(self.network.arrival(side))).collect();
        let mut parts = Sets::new(self.grid().len());
        for side in self.network.links().filter(|side| !on_route.contains(side)) {
            parts.join(self.grid().cell(side), self.network.beyond(side));
        }
        self.solution().windows(2).any(|step| !parts.join(step[0], step[1]))
    }

    /// Whether the finish is seen from the start.
    pub fn has_close_doors(&self) -> bool {
        doors::are_close(self.grid(), self.doors)
    }

    /// Whether doors in the corners would stand apart.
    pub fn has_room_for_corner_doors(&self) -> bool {
        let corners = doors::place(&self.network, DoorRule::Corners, &self.grid().rim);
        corners.is_some_and(|corners| !doors::are_close(self.grid(), corners))
    }
}
