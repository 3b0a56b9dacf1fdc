//! The braid with one solution: every step of the route is a bridge, and every wrong turn ends in a loop.
//!
//! One path and many loops cover the grid. The path is the solution; each loop hangs on it, or on
//! another loop, by a single opening. Both are cut from the same cloth, so texture tells nothing.

use std::sync::Arc;

use super::path_and_loops::PathAndLoops;
use crate::basics::random::Random;
use crate::basics::sets::Sets;
use crate::grid::{Cell, Dimensions, EAST, Grid, NORTH, SOUTH, Side, Tiling, WEST, compass};
use crate::maze::Network;
use crate::maze::doors::{Door, Doors};
use crate::maze::solve::Sweep;

/// How far to look for the way round a loop, which keeps large mazes linear.
const SEARCH_LIMIT: usize = 400;
/// How often the doors are at the top and the bottom instead of the sides.
const TOP_TO_BOTTOM: f32 = 0.7;
/// The path aims at this share of the cells, and up to [`WANTED_SPREAD`] more.
const LEAST_WANTED: f32 = 0.28;
const WANTED_SPREAD: f32 = 0.2;
/// The tries at moving each fork.
const SLIDES: usize = 40;

/// `None` if this try did not make a real puzzle; most do.
pub fn single_braid(grid: &Arc<Grid>, columns: u32, random: &mut Random) -> Option<(Network, Doors)> {
    let rows = grid.len() as u32 / columns;
    if columns <= rows && grid.seam.is_none() {
        return upright(PathAndLoops::serpentine(grid, columns), random);
    }
    // The path starts from top to bottom and its ends wander slowly, so a wide maze is built on its side.
    let on_side = Arc::new(Tiling::Square.grid(Dimensions { columns: rows, rows: columns }));
    let seam = grid.seam.map(|seam| seam as u32);
    let (tall, doors) = upright(PathAndLoops { seam, ..PathAndLoops::serpentine(&on_side, rows) }, random)?;
    let mirrored = |side: Side| {
        let cell = tall.grid.cell(side);
        grid.side(cell % rows * columns + cell / rows, WEST - compass(side))
    };
    let mut network = Network::new(grid);
    tall.links().for_each(|side| network.toggle(mirrored(side)));
    Some((network, [Door::at(grid, mirrored(doors[0].gap?)), Door::at(grid, mirrored(doors[1].gap?))]))
}

fn upright(mut paths: PathAndLoops, random: &mut Random) -> Option<(Network, Doors)> {
    let (grid, columns) = (&paths.network.grid.clone(), paths.columns);
    let edges = if random.chance(TOP_TO_BOTTOM) { [NORTH, SOUTH] } else { [WEST, EAST] };
    paths.mix(random);
    if !(0..2).all(|end| paths.lead_end_to(end, edges[end], random)) {
        return None;
    }
    paths.mix(random);
    let wanted = (grid.len() as f32 * (LEAST_WANTED + WANTED_SPREAD * random.fraction())) as usize;
    shorten_path(&mut paths, wanted, random);
    let mut parts = merge_loops(&mut paths, wanted, random);
    let on_path: Vec<bool> = grid.cells().map(|cell| parts.together(cell, paths.ends[0])).collect();
    let length = parts.size_of(paths.ends[0]);
    let branches = hang_loops(&mut paths, &mut parts, &on_path, random)?;
    let (share, least_branches) = match columns {
        ..20 => (0.1..0.7, 1 + grid.len().min(400) / 100),
        20..39 => (0.16..0.54, 6),
        _ => (0.16..0.54, 12),
    };
    if !share.contains(&(length as f32 / grid.len() as f32)) || branches < least_branches {
        return None;
    }
    slide_forks(&mut paths, &mut parts, &on_path, random);
    Some((paths.network, [0, 1].map(|end| Door::at(grid, grid.side(paths.ends[end], edges[end])))))
}

/// Pinches loops off the path until it has no more than `wanted` cells.
fn shorten_path(paths: &mut PathAndLoops, wanted: usize, random: &mut Random) {
    let sweep = Sweep::from(&paths.network, paths.ends[0]);
    let mut length = sweep.distance(paths.ends[1]) as usize + 1;
    let mut on_path: Vec<bool> =
        paths.network.grid.cells().map(|cell| (sweep.distance(cell) as usize) < length).collect();
    let mut blocks = paths.blocks();
    random.shuffle(&mut blocks);
    for block in blocks {
        let diagonal = [block, block + paths.columns + 1];
        if length > wanted && diagonal.iter().all(|&cell| on_path[cell as usize]) && paths.flip(block) {
            match diagonal.iter().find_map(|&cell| paths.loop_through(cell, (length / 3).min(SEARCH_LIMIT))) {
                Some(cells) => {
                    length -= cells.len();
                    cells.into_iter().for_each(|cell| on_path[cell as usize] = false);
                }
                None => paths.unflip(block),
            }
        }
    }
}

/// Lets the path take in loops until it has `wanted` cells, and merges loops small enough to be seen
/// whole at a glance. Returns the path and the loops as sets.
fn merge_loops(paths: &mut PathAndLoops, wanted: usize, random: &mut Random) -> Sets {
    let grid = paths.network.grid.clone();
    let mut parts = Sets::new(grid.len());
    for (a, b) in paths.network.links().map(|side| grid.pair(side)) {
        parts.join(a, b);
    }
    let small = (grid.len() / 36).clamp(6, 20);
    let mut blocks = paths.blocks();
    random.shuffle(&mut blocks);
    for &block in blocks.iter().cycle().take(3 * blocks.len()) {
        let (a, b) = (block, block + paths.columns + 1);
        let sizes = [a, b].map(|cell| parts.size_of(cell));
        let is_wanted = match [a, b].iter().any(|&cell| parts.together(cell, paths.ends[0])) {
            true => sizes[0] + sizes[1] <= wanted,
            false => sizes[0].min(sizes[1]) < small,
        };
        if is_wanted && !parts.together(a, b) && paths.flip(block) {
            parts.join(a, b);
        }
    }
    parts
}

/// Attaches every loop by one opening, and returns how many hang on the path itself. Afterward each
/// set in `parts` but the path is all that lies behind one wrong turn.
fn hang_loops(
    paths: &mut PathAndLoops,
    parts: &mut Sets,
    on_path: &[bool],
    random: &mut Random,
) -> Option<usize> {
    let grid = paths.network.grid.clone();
    let loops = grid.cells().filter(|&cell| !on_path[cell as usize] && parts.find(cell) == cell).count();
    // A loop on the path adds a fork on it and one off it; a loop on a loop adds two off it.
    // This many on the path make forks equally common on both.
    let quota = (2 * loops as u64 * parts.size_of(paths.ends[0]) as u64).div_ceil(grid.len() as u64) as usize;
    let mut walls = grid.inner_sides().to_vec();
    random.shuffle(&mut walls);
    let mut attached = Sets::new(grid.len());
    let root = parts.find(paths.ends[0]);
    let mut branches = 0;
    for (to_path, most_branches) in [(true, quota), (false, usize::MAX), (true, usize::MAX)] {
        for &side in &walls {
            let (a, b) = grid.pair(side);
            let touches_path = on_path[a as usize] || on_path[b as usize];
            let at_door = paths.ends.contains(&a) || paths.ends.contains(&b);
            if touches_path == to_path
                && !at_door
                && branches < most_branches
                && attached.join(parts.find(a), parts.find(b))
            {
                paths.network.toggle(side);
                if to_path {
                    branches += 1;
                } else {
                    parts.join(a, b);
                }
            }
        }
    }
    (attached.size_of(root) == loops + 1).then_some(branches)
}

/// A loop that hangs straight on the route would betray itself by forking at once. Sliding its forks
/// away leaves a plain corridor that leads to the loop.
fn slide_forks(paths: &mut PathAndLoops, regions: &mut Sets, on_path: &[bool], random: &mut Random) {
    let grid = paths.network.grid.clone();
    let forks: Vec<Cell> =
        grid.cells().filter(|&cell| !on_path[cell as usize] && paths.network.degree(cell) > 2).collect();
    let mut search = NearbySearch { seen: vec![0; grid.len()], stamp: 0, queue: Vec::new() };
    for mut fork in forks {
        for _ in 0..SLIDES {
            let network = &mut paths.network;
            let shut = grid.side(fork, random.below(4) as u32);
            if network.degree(fork) < 3 || !network.is_open(shut) || on_path[network.beyond(shut) as usize] {
                continue;
            }
            let pivot = network.beyond(shut);
            let opened = grid.side(pivot, random.below(4) as u32);
            let next = grid.pair(opened).1;
            if !network.is_inner_wall(opened) || !regions.together(pivot, next) {
                continue;
            }
            let nears_route = grid.neighbors(next).any(|cell| {
                on_path[cell as usize] && network.openings(next).any(|side| network.beyond(side) == cell)
            });
            [shut, opened].into_iter().for_each(|side| network.toggle(side));
            if !nears_route
                && !paths.is_in_room(opened)
                && search.connects(&paths.network, pivot, fork, on_path)
            {
                fork = next;
            } else {
                [shut, opened].into_iter().for_each(|side| paths.network.toggle(side));
            }
        }
    }
}

/// A search that looks at no more than [`SEARCH_LIMIT`] cells.
struct NearbySearch {
    seen: Vec<u32>,
    stamp: u32,
    queue: Vec<Cell>,
}

impl NearbySearch {
    fn connects(&mut self, network: &Network, from: Cell, to: Cell, avoid: &[bool]) -> bool {
        self.stamp += 1;
        self.queue.clear();
        self.queue.push(from);
        for index in 0..SEARCH_LIMIT {
            let Some(&cell) = self.queue.get(index) else { break };
            for next in network.openings(cell).map(|side| network.beyond(side)) {
                if next == to {
                    return true;
                }
                if !avoid[next as usize]
                    && std::mem::replace(&mut self.seen[next as usize], self.stamp) != self.stamp
                {
                    self.queue.push(next);
                }
            }
        }
        false
    }
}
