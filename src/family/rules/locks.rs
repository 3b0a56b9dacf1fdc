//! `keys`: a lock bars the route, and its key lies down a wrong way, which the next lock bars in its turn.

use std::sync::Arc;

use super::tree::{Tree, shuffled_numbers};
use crate::basics::random::Random;
use crate::grid::Cell;
use crate::maze::marks::{Item, ItemRole};
use crate::maze::{Maze, Memory, Move, Rule};

/// A key lies at least so many cells from the ways that must be walked anyway.
const LEAST_DETOUR: usize = 2;

/// The cells of each key and its lock. The memory has a bit for each key that is held.
struct Locks(Vec<[Cell; 2]>);

impl Rule for Locks {
    fn after(&self, held: Memory, _: Cell, next: Move) -> Option<Memory> {
        self.0.iter().zip(0..).try_fold(held, |held, (&[key, lock], bit)| {
            (next.to != lock || held >> bit & 1 == 1).then_some(held | Memory::from(next.to == key) << bit)
        })
    }
}

pub fn lay(tree: &Tree, count: usize, random: &mut Random) -> Option<Maze> {
    let (network, branches) = (&tree.maze.network, &tree.branches);
    let cells = || branches.route.iter().chain(&branches.wrong).copied();
    let mut is_needed = vec![false; network.grid.len()];
    let mut pairs: Vec<[Cell; 2]> = Vec::new();
    // From the last lock to the first: each bars the way to the exit, or to the key of the one after it.
    let mut goal = tree.maze.doors[1].cell;
    for _ in 0..count {
        let own: Vec<Cell> =
            tree.path_to(goal).into_iter().filter(|&cell| !is_needed[cell as usize]).collect();
        own.iter().for_each(|&cell| is_needed[cell as usize] = true);
        let share = if pairs.is_empty() { 2 * own.len() / 3 } else { 0 };
        let is_corridor = |&cell: &Cell| tree.can_hold(cell) && network.degree(cell) == 2;
        let places: Vec<Cell> = own[share..own.len() - 1].iter().copied().filter(is_corridor).collect();
        let lock = random.pick(&places[..places.len().div_ceil(2)])?;
        // For each cell before all the locks, how far it is from the ways that are needed.
        let mut detours: Vec<Option<usize>> = vec![None; is_needed.len()];
        for cell in cells().filter(|&cell| cell != lock && pairs.iter().all(|pair| pair[1] != cell)) {
            let before = detours.get(branches.parent[cell as usize] as usize).copied().unwrap_or(Some(0));
            detours[cell as usize] =
                before.map(|before| if is_needed[cell as usize] { 0 } else { before + 1 });
        }
        let is_far_end =
            |&cell: &Cell| network.degree(cell) == 1 && detours[cell as usize] >= Some(LEAST_DETOUR);
        let ends: Vec<Cell> = cells().filter(is_far_end).collect();
        let tried = [random.pick(&ends)?, random.pick(&ends)?, random.pick(&ends)?];
        goal = tried.into_iter().max_by_key(|&cell| detours[cell as usize])?;
        pairs.push([goal, lock]);
    }
    let items = pairs.iter().zip(shuffled_numbers(count, random)).flat_map(|(&[key, lock], number)| {
        [Item { cell: key, role: ItemRole::Key, number }, Item { cell: lock, role: ItemRole::Lock, number }]
    });
    let (items, mut network) = (items.collect(), network.clone());
    network.rule = Some(Arc::new(Locks(pairs)));
    tree.solved(network, items)
}
