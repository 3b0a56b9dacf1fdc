//! Mazes as graphs: carved, given doors, solved, graded, and steered to a level.
//!
//! A [`Recipe`] holds all that decides one maze, so equal recipes give equal mazes on every machine, and a maze can be
//! cached by its recipe. This stage has the tools that every kind of puzzle shares. What is particular to one kind it
//! asks of the recipe's [`Family`]. Nothing here knows of pages, so no layout can change a maze.

pub mod branches;
pub mod carve;
mod crossing;
pub mod doors;
mod extent;
mod family;
mod grade;
mod grid_cache;
mod id;
pub mod marks;
mod motifs;
mod network;
mod recipe;
pub mod refusals;
pub mod solve;
mod span;
pub mod spine;
mod states;
mod stats;
mod steer;
mod wishes;

use std::collections::HashSet;
use std::sync::Arc;

pub use carve::{Algorithm, Carver, DEFAULT_BIAS, Grain};
pub use doors::{Door, DoorRule, Doors};
pub use family::{AnswerForm, Attempt, Briefing, Family, Legend, MarkNeeds, Traits};
pub use grid_cache::{GridCache, Sketch};
pub use network::Network;
pub use recipe::{Outline, Recipe, Sizing};
pub use states::{Memory, Move, Rule};
pub use stats::Stats;
pub use steer::typical_hardest;
pub use wishes::Wishes;

use crate::basics::limits;
use crate::basics::random::{Fingerprint, Random};
use crate::basics::sets::Sets;
use crate::diagnostic::Result;
use crate::grid::{Cell, Dimensions, Grid, Side};
use grade::Grade;
use marks::{ItemRole, Marks};
use states::States;

/// Changes on the route matter most; those beside it give the wrong turns their depth.
const CHANGES_ON_ROUTE: f32 = 0.6;

/// Makes the maze of a recipe.
pub fn make(recipe: &Recipe, grids: &GridCache) -> Result<Maze> {
    make_another(recipe, grids, &HashSet::new())
}

/// Makes a maze whose [`Maze::walls_key`] is not `taken`, if the search finds any.
pub fn make_another(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
    recipe.family.make(recipe, grids, taken)
}

/// The usual way to make a maze: the best of many attempts by its family.
pub fn search(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
    let maze = match &recipe.drawing {
        Some(drawing) => crossing::make(recipe, drawing, grids, taken),
        None => steer::steer(recipe, grids, taken),
    }?;
    let are_close = || maze.has_close_doors() || span::has_doors_side_by_side(recipe, &maze);
    if recipe.wishes.door_axis.is_some() && recipe.keeps_doors_apart() && are_close() {
        // Doors that stand apart matter more than which way they face.
        return search(
            &Recipe { wishes: Wishes { door_axis: None, ..recipe.wishes }, ..recipe.clone() },
            grids,
            taken,
        );
    }
    Ok(maze)
}

#[derive(Clone)]
pub struct Maze {
    pub network: Network,
    pub doors: Doors,
    /// The openings that the shortest route takes, in order. Unless it leaps, there is one for each cell but the exit.
    pub route: Vec<Side>,
    /// The cells of a route that was found over states. It may leap, and may pass a cell twice.
    pub walk: Option<Vec<Cell>>,
    pub grade: Grade,
    pub dimensions: Dimensions,
    /// The name of what made it.
    pub algorithm: &'static str,
    /// The cells of the shape that its route draws.
    pub drawn_cells: Option<Arc<[bool]>>,
    /// Bits of its mask or picture that were too small to keep.
    pub specks: usize,
    /// What is printed in its cells.
    pub marks: Marks,
    /// False for an open grid, whose only passages are the steps of its solution.
    pub has_walls: bool,
}

impl Maze {
    /// Solves and grades it. Under a rule it must have exactly one shortest walk, or there is no maze.
    pub fn new(
        network: Network,
        doors: Doors,
        dimensions: Dimensions,
        algorithm: &'static str,
    ) -> Option<Self> {
        let ends = doors.map(|door| door.cell);
        let (route, walk, grade) = if network.is_plain() {
            // The states of a plain maze are its cells, for which the same answers come several times faster.
            let route = solve::shortest_route(&network, ends);
            let grade = grade::grade(&network, ends, &route);
            (route, None, grade)
        } else {
            let states = States::explore(&network, doors)?;
            let walk = states.only_shortest_walk()?;
            let grade = grade::grade_states(&network, &states, &walk);
            let cells = walk.iter().map(|step| states.cell(step.to));
            let cells = [ends[0]].into_iter().chain(cells).collect();
            (walk.iter().filter_map(|step| step.opening).collect(), Some(cells), grade)
        };
        Some(Self {
            network,
            doors,
            route,
            walk,
            grade,
            dimensions,
            algorithm,
            drawn_cells: None,
            specks: 0,
            marks: Marks::default(),
            has_walls: true,
        })
    }

    /// One that is nothing but its route. It has no choices, so it is as easy as a maze can be.
    pub fn of_route(
        network: Network,
        doors: Doors,
        dimensions: Dimensions,
        algorithm: &'static str,
    ) -> Option<Self> {
        let grade = Grade { level: limits::LEVELS[0], has_spread_choices: false };
        Some(Self { grade, ..Self::new(network, doors, dimensions, algorithm)? })
    }

    /// A backtracker maze on any grid, for decoration.
    pub fn ornament(grid: Grid, dimensions: Dimensions, rule: DoorRule, key: Fingerprint) -> Option<Self> {
        let network = Carver::default().carve(&Arc::new(grid), &mut Random::new(key));
        let doors = doors::place(&network, rule, &network.grid.rim)?;
        Self::new(network, doors, dimensions, Algorithm::Backtracker.name())
    }

    pub fn grid(&self) -> &Grid {
        &self.network.grid
    }

    pub fn level(&self) -> f64 {
        self.grade.level
    }

    /// The smallest mazes measure below the scale, where only the youngest ages aim. For any other `target` they count as on it.
    pub fn level_for(&self, target: f64) -> f64 {
        self.level().max(limits::LEVELS[0].min(target))
    }

    pub fn reported_level(&self) -> f64 {
        (self.level() * 1000.0).round() / 1000.0
    }

    pub fn door_cells(&self) -> [Cell; 2] {
        self.doors.map(|door| door.cell)
    }

    /// Whether the entrance is one of several starts, so that nothing on the puzzle's page may point it out.
    pub fn has_secret_entrance(&self) -> bool {
        self.marks.items.iter().any(|item| item.role == ItemRole::Start)
    }

    /// The places among [`Self::doors`] of those within the maze that the puzzle's page shows.
    pub fn shown_inner_doors(&self) -> impl Iterator<Item = usize> {
        (usize::from(self.has_secret_entrance())..2).filter(|&door| self.doors[door].gap.is_none())
    }

    /// The cells of the shortest route, from entrance to exit.
    pub fn solution(&self) -> Vec<Cell> {
        let of_route =
            || self.route.iter().map(|&side| self.grid().cell(side)).chain([self.doors[1].cell]).collect();
        self.walk.clone().unwrap_or_else(of_route)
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

    /// A passage to shut, in a small change to the maze.
    pub fn passage_to_change(&self, random: &mut Random) -> Option<Side> {
        if random.chance(CHANGES_ON_ROUTE) {
            return random.pick(&self.route);
        }
        let cell = random.below(self.grid().len()) as u32;
        self.network.openings(cell).nth(random.below(self.network.degree(cell) as usize))
    }

    /// Whether the finish is seen from the start.
    pub fn has_close_doors(&self) -> bool {
        doors::are_close(self.grid(), self.doors)
    }

    /// Whether it has a door on each of its pages, clear of the spine. A maze on one page has.
    pub fn has_doors_across_seam(&self) -> bool {
        doors::are_across_seam(self.grid(), self.door_cells())
    }

    /// Whether doors in the corners would stand apart.
    pub fn has_room_for_corner_doors(&self) -> bool {
        let corners = doors::place(&self.network, DoorRule::Corners, &self.grid().rim);
        corners.is_some_and(|corners| !doors::are_close(self.grid(), corners))
    }
}
