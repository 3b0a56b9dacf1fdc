//! A perfect maze for a rule to be laid on, and the tools that the rules share.

use crate::basics::random::Random;
use crate::family::perfect::Perfect;
use crate::grid::{Cell, NONE, Side};
use crate::maze::branches::Branches;
use crate::maze::marks::{Item, ItemRole, Marks};
use crate::maze::{Attempt, Family, Maze, Network};

/// A loop of fewer cells might have no wall within it, and would look like an open room.
const LEAST_LOOP: usize = 7;

pub struct Tree {
    pub maze: Maze,
    pub branches: Branches,
    is_scene: bool,
}

/// A wall that would join the ways from two places of the route.
#[derive(Clone, Copy)]
pub struct Gap {
    /// It leads from the way that leaves the route earlier to the one that leaves it later.
    pub side: Side,
    pub cells: [Cell; 2],
    /// Those two places.
    pub forks: [usize; 2],
    /// The moves that a solver would save by it, or 0 if it is no short cut.
    pub saving: usize,
}

impl Tree {
    pub fn carve(attempt: &Attempt, random: &mut Random) -> Option<Self> {
        let maze = Perfect.attempt(attempt, random)?;
        Some(Self { branches: Branches::of(&maze), maze, is_scene: attempt.recipe.is_scene })
    }

    pub fn depth(&self, cell: Cell) -> usize {
        self.branches.depth[cell as usize] as usize
    }

    /// From the entrance to this cell.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let before =
            |&cell: &Cell| Some(self.branches.parent[cell as usize]).filter(|&before| before != NONE);
        let mut path: Vec<Cell> = std::iter::successors(Some(cell), before).collect();
        path.reverse();
        path
    }

    /// Whether a thing may stand here: not on a bridge or at the spine, and not where it would seem to belong to a door.
    pub fn can_hold(&self, cell: Cell) -> bool {
        self.is_plain(cell) && !self.maze.door_cells().contains(&cell)
    }

    /// Whether a thing here would hide a fork, once so many more ways are `opened`. In a scene it is wider than its road.
    pub fn would_hide_fork(&self, cell: Cell, opened: u32) -> bool {
        self.is_scene && self.maze.network.degree(cell) + opened > 2
    }

    fn is_plain(&self, cell: Cell) -> bool {
        !self.maze.network.is_bridge(cell) && !self.maze.grid().is_in_seam(cell)
    }

    /// In random order, but with the best short cut first. `None` if there is no short cut among those that are `usable`.
    pub fn gaps(&self, usable: impl Fn(&Gap) -> bool, random: &mut Random) -> Option<Vec<Gap>> {
        let (grid, network) = (self.maze.grid(), &self.maze.network);
        let fork = |cell: Cell| self.branches.fork[cell as usize] as usize;
        let gap = |&wall: &Side| {
            let (one, other) = grid.pair(wall);
            let side = if fork(one) <= fork(other) { wall } else { grid.twin(wall) };
            let cells: [Cell; 2] = grid.pair(side).into();
            let forks = cells.map(fork);
            let saving = (forks[1] - forks[0]).saturating_sub(self.depth(one) + 1 + self.depth(other));
            let is_wall = !network.is_open(side) && !network.is_open(grid.twin(side));
            let is_plain = self.is_plain(one) && self.is_plain(other);
            let makes_room = forks[1] - forks[0] + self.depth(one) + self.depth(other) < LEAST_LOOP - 1;
            (is_wall && is_plain && forks[0] < forks[1] && !makes_room).then_some(Gap {
                side,
                cells,
                forks,
                saving,
            })
        };
        let mut gaps: Vec<Gap> = grid.inner_sides().iter().filter_map(gap).filter(usable).collect();
        random.shuffle(&mut gaps);
        let best =
            (0..gaps.len()).max_by_key(|&index| gaps[index].saving).filter(|&best| gaps[best].saving > 0)?;
        gaps.swap(0, best);
        Some(gaps)
    }

    /// Whether two cells are so near that things in them would crowd each other.
    pub fn are_near(&self, one: Cell, other: Cell, share: f32) -> bool {
        (self.maze.grid().center(one) - self.maze.grid().center(other)).length() < share
    }

    /// About the distance between so many things that are spread over the maze, and always more than that of neighbours.
    pub fn spacing(&self, count: usize) -> f32 {
        (0.45 * (self.maze.grid().len() as f32 / count as f32).sqrt()).max(1.4)
    }

    /// So many places of the route, from one end to the other, at about even steps.
    pub fn along_route(&self, count: usize, random: &mut Random) -> Option<Vec<usize>> {
        let route = &self.branches.route;
        let free: Vec<usize> = (0..route.len()).filter(|&place| self.can_hold(route[place])).collect();
        let mut pick = |part: usize| {
            let (from, to) = (free.len() * part / count, free.len() * (part + 1) / count);
            // The ends of each part stay empty, so that two things are seldom side by side.
            let margin = (to - from + 1) / 4;
            let mut places = free[from + margin..to - margin].to_vec();
            let is_clear = |place: &usize| !self.would_hide_fork(route[*place], 0);
            if places.iter().any(is_clear) {
                places.retain(is_clear);
            }
            random.pick(&places)
        };
        (0..count).map(&mut pick).collect()
    }

    /// The maze that this network makes between the same doors. `None` unless it has exactly one shortest walk.
    pub fn solved(&self, network: Network, items: Vec<Item>) -> Option<Maze> {
        let maze = Maze::new(network, self.maze.doors, self.maze.dimensions, self.maze.algorithm)?;
        Some(with_items(maze, items))
    }
}

/// They are sorted by their cells, so that their order tells nothing.
pub fn with_items(maze: Maze, mut items: Vec<Item>) -> Maze {
    items.sort_by_key(|item| item.cell);
    Maze { marks: Marks { items, ..maze.marks }, ..maze }
}

/// Things that all look alike.
pub fn alike(cells: impl IntoIterator<Item = Cell>, role: ItemRole) -> Vec<Item> {
    cells.into_iter().map(|cell| Item { cell, role, number: 0 }).collect()
}

/// The numbers from 0 in random order, so that the tags do not give the way.
pub fn shuffled_numbers(count: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}
