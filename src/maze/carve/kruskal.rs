//! Kruskal: open the walls in random order, wherever that joins two parts.

use crate::basics::random::Random;
use crate::basics::sets::Sets;
use crate::grid::{Cell, facing};
use crate::maze::network::Network;

/// The share of cells tried at full density. Crossings keep each other away, so a third already makes a dense weave.
const MOST_TRIED: f32 = 0.7;

pub fn carve(network: &mut Network, weave: f32, random: &mut Random) {
    let mut parts = Sets::new(network.grid.len());
    if weave > 0.0 {
        lay_crossings(network, &mut parts, weave, random);
    }
    join_all(network, &mut parts, random);
}

/// Opens random walls between different `parts` until only one is left.
pub fn join_all(network: &mut Network, parts: &mut Sets, random: &mut Random) {
    let grid = &*network.grid.clone();
    let mut walls = grid.inner_sides().to_vec();
    if network.has_tunnels {
        walls.retain(|&side| !network.is_open(side) && !network.is_rail(side));
    }
    random.shuffle(&mut walls);
    for side in walls {
        let (a, b) = grid.pair(side);
        if parts.join(a, b) {
            network.toggle(side);
        }
    }
}

fn lay_crossings(network: &mut Network, parts: &mut Sets, density: f32, random: &mut Random) {
    let grid = &*network.grid.clone();
    // The middle may become a door, which cannot be on a bridge.
    let middle = grid.middle();
    let mut cells: Vec<Cell> =
        grid.cells().filter(|&cell| cell != middle && grid.is_enclosed(cell)).collect();
    random.shuffle(&mut cells);

    cells.truncate((cells.len() as f32 * density * density * MOST_TRIED).ceil() as usize);
    for cell in cells {
        let over = grid.side(cell, random.below(2) as u32);
        let under = grid.side(cell, 1 - grid.index(over));
        let [a, b, c, d] =
            [over, facing(over), under, facing(under)].map(|side| parts.find(grid.pair(side).1));
        let closes_loop = a == b || c == d || ([a, b].contains(&c) && [a, b].contains(&d));
        if closes_loop || network.degree(cell) > 0 || grid.neighbors(cell).any(|next| network.is_bridge(next))
        {
            continue;
        }
        network.toggle(over);
        network.toggle(facing(over));
        network.tunnel(grid.twin(under));
        for (from, to) in [(cell, a), (cell, b), (c, d)] {
            parts.join(from, to);
        }
    }
}
