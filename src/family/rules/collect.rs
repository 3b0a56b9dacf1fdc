//! `collect`: things lie along the route, and walls are opened to make other routes, each of which misses one.

use std::sync::Arc;

use super::tree::{Tree, alike};
use crate::basics::random::Random;
use crate::grid::{Cell, NONE};
use crate::maze::marks::ItemRole;
use crate::maze::solve::fill_dead_ends;
use crate::maze::{Maze, Memory, Move, Network, Rule};

/// Every route is tried, and their number may double with each loop.
const MOST_LOOPS: usize = 10;
const TRIES_FOR_A_LOOP: usize = 3;

/// For the grader, whose solver sees on coming back to the route that a thing was missed. The memory is the number taken.
/// For each cell of the route, this has how many things lie before it, and how many up to and with it.
struct InOrder(Vec<Option<[Memory; 2]>>);

impl Rule for InOrder {
    fn after(&self, taken: Memory, _: Cell, next: Move) -> Option<Memory> {
        match self.0[next.to as usize] {
            Some([before, after]) => (taken == before).then_some(after),
            None => Some(taken),
        }
    }
}

pub fn lay(tree: &Tree, count: usize, random: &mut Random) -> Option<Maze> {
    let (route, places) = (&tree.branches.route, tree.along_route(count, random)?);
    let things: Vec<Cell> = places.iter().map(|&place| route[place]).collect();
    let skips_one = |[from, to]: [usize; 2]| places.iter().any(|&place| from < place && place < to);
    let gaps =
        tree.gaps(|gap| skips_one(gap.forks) && !gap.cells.iter().any(|cell| things.contains(cell)), random)?;
    let wanted = (count + count / 3).min(MOST_LOOPS).min(1 + tree.maze.grid().len() / 14);
    let (mut network, mut opened): (_, Vec<Cell>) = (tree.maze.network.clone(), Vec::new());
    let mut tries = TRIES_FOR_A_LOOP * wanted;
    for (index, gap) in gaps.iter().enumerate() {
        if opened.iter().any(|&other| tree.are_near(gap.cells[0], other, tree.spacing(wanted))) {
            continue;
        }
        network.toggle(gap.side);
        if has_one_full_route(&network, tree.maze.door_cells(), &things) {
            opened.push(gap.cells[0]);
        } else {
            // The first is the short cut, without which the rule would not matter.
            (index > 0).then(|| network.toggle(gap.side))?;
        }
        tries -= 1;
        if opened.len() == wanted || tries == 0 {
            break;
        }
    }
    (opened.len() >= wanted.div_ceil(2)).then_some(())?;
    let mut counts = vec![None; network.grid.len()];
    for (place, &cell) in route.iter().enumerate() {
        counts[cell as usize] =
            Some([place, place + 1].map(|end| places.partition_point(|&at| at < end) as Memory));
    }
    network.rule = Some(Arc::new(InOrder(counts)));
    tree.solved(network, alike(things, ItemRole::Treasure)).filter(|maze| maze.solution() == *route)
}

/// Whether exactly one route passes all the things and uses no cell twice. It tries them all, from junction to junction.
fn has_one_full_route(network: &Network, doors: [Cell; 2], things: &[Cell]) -> bool {
    let (grid, live) = (&*network.grid, fill_dead_ends(network, doors, usize::MAX));
    let is_live = |side| live[grid.cell(side) as usize] & grid.bit(side) != 0;
    // The things come first, and then the doors.
    let mut stops = [things, &doors].concat();
    stops.extend(grid.cells().filter(|cell| {
        live[*cell as usize].count_ones() > 2 && !things.contains(cell) && !doors.contains(cell)
    }));
    let mut numbers = vec![NONE; grid.len()];
    stops.iter().zip(0..).for_each(|(&cell, number)| numbers[cell as usize] = number);
    let follow = |mut side| loop {
        let (cell, behind) = (network.beyond(side), network.arrival(side));
        if numbers[cell as usize] != NONE {
            return Some(numbers[cell as usize]);
        }
        side = network.openings(cell).find(|&onward| onward != behind && is_live(onward))?;
    };
    let ways_from =
        |&cell: &Cell| network.openings(cell).filter(|&side| is_live(side)).filter_map(follow).collect();
    let ways: Vec<Vec<u32>> = stops.iter().map(ways_from).collect();
    let (entrance, all_things) = (things.len() as u32, (1_u64 << things.len()) - 1);
    // Each is a stop, and the set of those that were passed to get there.
    let (mut waiting, mut routes) = (vec![(entrance, 1_u64 << entrance)], 0);
    while let Some((stop, passed)) = waiting.pop().filter(|_| routes < 2) {
        if stop == entrance + 1 {
            routes += u32::from(passed & all_things == all_things);
        } else {
            let fresh = ways[stop as usize].iter().filter(|&&next| passed >> next & 1 == 0);
            waiting.extend(fresh.map(|&next| (next, passed | 1 << next)));
        }
    }
    routes == 1
}
