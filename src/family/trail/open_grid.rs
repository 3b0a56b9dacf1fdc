//! A grid of symbols without walls. From each step of its trail, only one of the eight cells round it holds the next.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::symbols::Sequence;
use crate::basics::random::Random;
use crate::diagnostic::Result;
use crate::family::letters::are_alike;
use crate::grid::{Cell, Grid};
use crate::maze::doors::{are_close, roomiest, run_backward};
use crate::maze::marks::{Mark, MarkRole, Marks};
use crate::maze::{GridCache, Maze, Network, Recipe};

/// For each aim.
const TRIES: usize = 150;
/// The steps that one try may take, for each symbol.
const PATIENCE: usize = 12;
/// The best first: winding matters more than far doors, but a text such as "zzz" must run straight.
const AIMS: [Aim; 4] = [
    Aim { direct_share: 0.55, keeps_doors_apart: true },
    Aim { direct_share: 0.75, keeps_doors_apart: true },
    Aim { direct_share: 0.55, keeps_doors_apart: false },
    Aim { direct_share: 1.0, keeps_doors_apart: false },
];
/// A shorter trail has so few ways between far doors that a class would share them.
pub const FEWEST_TO_PART_DOORS: usize = 7;

#[derive(Clone, Copy)]
struct Aim {
    /// At most this share of a trail is spent on getting from door to door. The rest is for winding.
    direct_share: f32,
    keeps_doors_apart: bool,
}

pub fn make(recipe: &Recipe, trail: &Sequence, grids: &GridCache) -> Result<Maze> {
    let (shaped, mut random) = (grids.get(recipe, recipe.largest())?, Random::new(recipe.key));
    let (grid, columns) = (&*shaped.grid, shaped.dimensions.columns);
    let aims =
        AIMS.into_iter().filter(|aim| !aim.keeps_doors_apart || trail.symbols.len() >= FEWEST_TO_PART_DOORS);
    let mut aims = aims.flat_map(|aim| std::iter::repeat_n(aim, TRIES));
    let path = aims.find_map(|aim| {
        let [start, end] = ends(grid, columns, trail.symbols.len() - 1, aim, &mut random)?;
        let patience = PATIENCE * trail.symbols.len();
        let mut walk = Walk { grid, columns, trail, end, path: Vec::new(), patience };
        walk.go_on(start, &mut random).then_some(walk.path)
    });
    let failure = || {
        error!(
            "open-grid-not-laid",
            "at {size} this trail cannot be laid so that it has only one way",
            "use a larger size, or <remove `walls`>",
            size = shaped.dimensions
        )
    };
    let path = path.ok_or_else(failure)?;
    let mut network = Network::new(&shaped.grid);
    for step in path.windows(2) {
        grid.sides(step[0])
            .filter(|&side| grid.across(side) == Some(step[1]))
            .for_each(|side| network.toggle(side));
    }
    let doors = [path[0], path[path.len() - 1]].map(|cell| roomiest(grid, &grid.rim, cell));
    Ok(Maze {
        has_walls: false,
        ..Maze::of_route(network, doors, shaped.dimensions, "trail").ok_or_else(failure)?
    })
}

/// The columns and the rows between two cells.
fn offset(columns: u32, a: Cell, b: Cell) -> [u32; 2] {
    [(a % columns).abs_diff(b % columns), (a / columns).abs_diff(b / columns)]
}

fn touch(columns: u32, a: Cell, b: Cell) -> bool {
    offset(columns, a, b).iter().all(|&apart| apart <= 1)
}

/// Two cells on the rim, far apart, that a path of exactly so many steps can join.
fn ends(grid: &Grid, columns: u32, steps: usize, aim: Aim, random: &mut Random) -> Option<[Cell; 2]> {
    let start = grid.cell(random.pick(&grid.rim)?);
    let distance = |cell: Cell| offset(columns, start, cell).iter().sum::<u32>() as usize;
    let most = (aim.direct_share * steps as f32).ceil() as usize;
    let rim = grid.rim.iter().map(|&gap| grid.cell(gap));
    let mut ends: Vec<Cell> =
        rim.filter(|&cell| (1..=most).contains(&distance(cell)) && distance(cell) % 2 == steps % 2).collect();
    let door = |cell: Cell| roomiest(grid, &grid.rim, cell);
    let entrance = door(start);
    ends.retain(|&cell| !(aim.keeps_doors_apart && are_close(grid, [entrance, door(cell)])));
    ends.retain(|&cell| grid.seam.is_none() || grid.is_on_first_page(cell) != grid.is_on_first_page(start));
    let farthest = ends.iter().map(|&cell| distance(cell)).max()?;
    ends.retain(|&cell| distance(cell) + 2 >= farthest && 2 * distance(cell) > farthest);
    let end = random.pick(&ends)?;
    // Children read from the top down, and the left-hand page first.
    let [first, last] = [start.min(end), start.max(end)];
    Some(if run_backward(grid, [first, last]) { [last, first] } else { [first, last] })
}

/// A search for a path with one cell for each symbol.
struct Walk<'a> {
    grid: &'a Grid,
    columns: u32,
    trail: &'a Sequence,
    end: Cell,
    path: Vec<Cell>,
    patience: usize,
}

impl Walk<'_> {
    fn go_on(&mut self, cell: Cell, random: &mut Random) -> bool {
        if self.patience == 0 || self.path.contains(&cell) || self.is_ambiguous(cell) {
            return false;
        }
        let left = self.trail.symbols.len() - 1 - self.path.len();
        if left == 0 || cell == self.end {
            let is_whole = left == 0 && cell == self.end;
            self.path.extend(is_whole.then_some(cell));
            return is_whole;
        }
        self.patience -= 1;
        self.path.push(cell);
        if self.can_end_in(left) {
            let mut onward: Vec<Cell> = self.grid.neighbors(cell).collect();
            random.shuffle(&mut onward);
            // A path that keeps clear of itself and of the rim spreads over the grid.
            let is_free = |beside: &Cell| !self.path.contains(beside);
            onward.sort_by_key(|&next| Reverse(self.grid.neighbors(next).filter(is_free).count()));
            if onward.into_iter().any(|next| self.go_on(next, random)) {
                return true;
            }
        }
        self.path.pop();
        false
    }

    /// Whether the next symbol, put in `cell`, would give it or an earlier cell two ways on.
    fn is_ambiguous(&self, cell: Cell) -> bool {
        let (symbols, here) = (&self.trail.symbols, self.path.len());
        let mut beside =
            (0..here.saturating_sub(1)).filter(|&earlier| touch(self.columns, cell, self.path[earlier]));
        beside.any(|earlier| {
            let leads_back = symbols.get(here + 1).is_some_and(|next| are_alike(next, &symbols[earlier]));
            leads_back || are_alike(&symbols[earlier + 1], &symbols[here])
        })
    }

    /// Whether the end is within so many steps, and there are cells enough to spend them on.
    fn can_end_in(&self, steps: usize) -> bool {
        let mut is_seen = vec![false; self.grid.len()];
        self.path.iter().for_each(|&cell| is_seen[cell as usize] = true);
        let mut queue: VecDeque<(Cell, usize)> =
            self.path.last().map(|&cell| (cell, 0)).into_iter().collect();
        let mut free = 0;
        while let Some((cell, distance)) = queue.pop_front().filter(|&(_, distance)| distance < steps) {
            for next in self.grid.neighbors(cell) {
                if !std::mem::replace(&mut is_seen[next as usize], true) {
                    free += 1;
                    queue.push_back((next, distance + 1));
                }
            }
        }
        is_seen[self.end as usize] && free >= steps
    }
}

pub(super) fn marks(trail: &Sequence, maze: &Maze, random: &mut Random) -> Result<Marks> {
    let (path, columns) = (maze.solution(), maze.dimensions.columns);
    let mut stray = |cell: Cell, tried: &[String]| {
        let beside: Vec<usize> = (0..path.len()).filter(|&index| touch(columns, cell, path[index])).collect();
        // Nor is a symbol of the path repeated beside itself, which would look like another way to it.
        let symbols =
            beside.iter().flat_map(|&index| &trail.symbols[index..trail.symbols.len().min(index + 2)]);
        let avoid: Vec<&str> = symbols.chain(tried).map(String::as_str).collect();
        let near = random.pick(&beside).map_or_else(|| random.below(path.len()), |index| index + 1);
        trail.stray(near, &avoid, random)
    };
    let mark = |cell: Cell| match path.iter().position(|&step| step == cell) {
        Some(index) => Mark { cell, text: trail.symbols[index].clone(), role: MarkRole::Right },
        None => Mark { cell, text: stray(cell, &[]), role: MarkRole::Wrong },
    };
    let list = maze.grid().cells().map(mark).collect();
    trail.without_rude_words(maze, list, stray)
}
