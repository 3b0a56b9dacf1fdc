//! `warps`: the maze is cut into parts, and pairs of dead ends join those into a tree again.

use super::tree::{Tree, shuffled_numbers};
use crate::basics::random::Random;
use crate::basics::sets::Sets;
use crate::grid::{Cell, NONE};
use crate::maze::marks::{Item, ItemRole};
use crate::maze::solve::Sweep;
use crate::maze::{Maze, Network};

const LEAST_PART: usize = 4;
/// In cells. Two ends that lie nearer would be found without looking.
const LEAST_LEAP: f32 = 1.9;

pub fn lay(tree: &Tree, count: usize, random: &mut Random) -> Option<Maze> {
    let mut network = cut(tree, count)?;
    let mut parts = Sets::new(network.grid.len());
    for side in network.links() {
        parts.join(network.grid.cell(side), network.beyond(side));
    }
    let part_of: Vec<u32> = network.grid.cells().map(|cell| parts.find(cell)).collect();
    let [entrance, exit] = tree.maze.door_cells();
    let [first, last] = [entrance, exit].map(|cell| part_of[cell as usize]);
    let mut others: Vec<u32> = network
        .grid
        .cells()
        .filter(|&cell| part_of[cell as usize] == cell && cell != first && cell != last)
        .collect();
    (first != last && !others.is_empty()).then_some(())?;
    random.shuffle(&mut others);
    // About a third of the warps lead astray.
    let strays = others.split_off(others.len() - count / 3);
    let chain = [&[first], &others[..], &[last]].concat();
    let mut joins: Vec<[u32; 2]> = chain.windows(2).map(|two| [two[0], two[1]]).collect();
    for stray in strays {
        joins.push([random.pick(&chain[..chain.len() - 1])?, stray]);
    }
    let mut ends: Vec<Cell> =
        network.grid.cells().filter(|&cell| network.degree(cell) == 1 && tree.can_hold(cell)).collect();
    random.shuffle(&mut ends);
    let to_exit = Sweep::with_leaps(&network, exit);
    for [from, to] in joins {
        let (from_start, within) = (Sweep::with_leaps(&network, entrance), |part| {
            let part_of = &part_of;
            ends.iter().copied().filter(move |&cell| part_of[cell as usize] == part)
        });
        let leaving = within(from).max_by_key(|&cell| from_start.distance(cell))?;
        let arriving = within(to).filter(|&cell| !tree.are_near(cell, leaving, LEAST_LEAP));
        let arriving = arriving.max_by_key(|&cell| to_exit.distance(cell))?;
        ends.retain(|&cell| cell != leaving && cell != arriving);
        network.leaps.push([leaving, arriving]);
    }
    let numbered = network.leaps.iter().zip(shuffled_numbers(count, random));
    let items = numbered
        .flat_map(|(ends, number)| ends.map(|cell| Item { cell, role: ItemRole::Warp, number }))
        .collect();
    network.leaps.iter_mut().for_each(|ends| ends.sort_unstable());
    network.leaps.sort_unstable();
    tree.solved(network, items)
}

/// The tree with so many passages shut, which leaves parts of about one size.
fn cut(tree: &Tree, count: usize) -> Option<Network> {
    let (mut network, branches) = (tree.maze.network.clone(), &tree.branches);
    let least = (2 * network.grid.len() / (2 * count + 3)).max(LEAST_PART);
    let (mut sizes, mut cuts) = (vec![1; network.grid.len()], 0);
    for &cell in branches.route.iter().chain(&branches.wrong).rev() {
        let (before, size) = (branches.parent[cell as usize], sizes[cell as usize]);
        if before == NONE {
            return (cuts == count && size >= LEAST_PART).then_some(network);
        } else if size >= least && cuts < count {
            network.toggle(network.openings(cell).find(|&side| network.beyond(side) == before)?);
            cuts += 1;
        } else {
            sizes[before as usize] += size;
        }
    }
    None
}
