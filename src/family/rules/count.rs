//! `count`: things lie along the route and down the wrong ways, and only those on the route are counted.

use super::tree::{Tree, alike, with_items};
use crate::basics::random::Random;
use crate::grid::Cell;
use crate::maze::Maze;
use crate::maze::marks::ItemRole;

/// The route has at least so many cells for each thing, and no more things than this unless they are asked for.
const CELLS_FOR_A_THING: usize = 3;
const FEWEST: usize = 2;
const MOST: usize = 15;

pub fn lay(tree: &Tree, asked: Option<usize>, random: &mut Random) -> Option<Maze> {
    let route = &tree.branches.route;
    // It varies, or the answer could be known from the page before.
    let most = (route.len() / CELLS_FOR_A_THING).min(2 + route.len().isqrt()).clamp(FEWEST, MOST);
    let count = asked.unwrap_or_else(|| (most - random.below(most / 2 + 1)).max(FEWEST));
    let mut things: Vec<Cell> =
        tree.along_route(count, random)?.into_iter().map(|place| route[place]).collect();
    let mut wrong: Vec<Cell> =
        tree.branches.wrong.iter().copied().filter(|&cell| tree.can_hold(cell)).collect();
    random.shuffle(&mut wrong);
    // Just beside the route, a thing could be thought to be on it.
    wrong.sort_by_key(|&cell| (tree.depth(cell) == 1, tree.would_hide_fork(cell, 0)));
    let all = count + 1 + count / 2 + random.below(2);
    for cell in wrong {
        if things.len() < all && !things.iter().any(|&other| tree.are_near(cell, other, tree.spacing(all))) {
            things.push(cell);
        }
    }
    (things.len() >= count + count.min(2))
        .then(|| with_items(tree.maze.clone(), alike(things, ItemRole::Treasure)))
}
