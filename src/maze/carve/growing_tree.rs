//! One carver for the backtracker, Prim, hunt-and-kill and mixtures: they differ only in which
//! active cell grows next.

use std::collections::VecDeque;

use super::{Algorithm, Carver, Grain};
use crate::basics::random::Random;
use crate::grid::{Cell, Grid, NONE, Side, facing};
use crate::maze::network::{Network, sides_in};

/// How often a step follows the grain where it can.
const GRAIN_STRENGTH: f32 = 0.7;
/// The same for the leanings of a grid that has its own.
const LEANING_STRENGTH: f32 = 0.86;

/// The four sides of a square cell, as a set.
const ALL_FOUR: u8 = 0b1111;

pub fn carve(network: &mut Network, carver: Carver, random: &mut Random) {
    let grid = &*network.grid.clone();
    // The middle may become a door, which cannot be on a bridge.
    let middle = if carver.weave > 0.0 { grid.middle() } else { NONE };
    let start = random.below(grid.len()) as Cell;
    // For each cell, the sides behind which lies a cell not yet reached.
    let mut fresh: Vec<u8> = grid.cells().map(|cell| grid.all_bits(cell)).collect();
    grid.boundary.iter().for_each(|&side| fresh[grid.cell(side) as usize] ^= grid.bit(side));
    claim(grid, &mut fresh, start);
    let mut active = VecDeque::from([start]);
    let mut is_walking = true;
    while let Some(newest) = active.len().checked_sub(1) {
        let index = match carver.algorithm {
            Algorithm::Prim => random.below(active.len()),
            Algorithm::GrowingTree if random.chance(carver.bias) => random.below(active.len()),
            Algorithm::HuntAndKill if !is_walking => 0,
            _ => newest,
        };
        let cell = active[index];
        let tunnels = match carver.weave > 0.0 && random.chance(carver.weave) {
            true => set_of(grid, cell, |side| can_tunnel(network, side, &fresh, middle)),
            false => 0,
        };
        let steps = fresh[cell as usize];
        let options =
            if tunnels != 0 { tunnels } else { with_grain(grid, cell, steps, carver.grain, random) };
        is_walking = options != 0;
        if !is_walking {
            if index == 0 {
                active.pop_front();
            } else {
                active.swap_remove_back(index);
            }
            // Backing up is half of all steps, and without tunnels it needs no choice.
            while carver.algorithm == Algorithm::Backtracker
                && carver.weave == 0.0
                && active.pop_back_if(|&mut last| fresh[last as usize] == 0).is_some()
            {}
            continue;
        }
        let choice = random.below(options.count_ones() as usize);
        let Some(side) = sides_in(grid, cell, options).nth(choice) else { continue };
        let next = if tunnels != 0 {
            network.tunnel(side);
            network.beyond(side)
        } else {
            network.toggle(side);
            grid.pair(side).1
        };
        claim(grid, &mut fresh, next);
        active.push_back(next);
    }
}

fn claim(grid: &Grid, fresh: &mut [u8], cell: Cell) {
    for twin in grid.sides(cell).map(|side| grid.twin(side)) {
        if let Some(sides) = fresh.get_mut(grid.cell(twin) as usize) {
            *sides &= !grid.bit(twin);
        }
    }
}

fn set_of(grid: &Grid, cell: Cell, is_member: impl Fn(Side) -> bool) -> u8 {
    grid.sides(cell).enumerate().fold(0, |set, (index, side)| set | u8::from(is_member(side)) << index)
}

fn with_grain(grid: &Grid, cell: Cell, steps: u8, grain: Grain, random: &mut Random) -> u8 {
    let preferred = match (grain, grid.leanings.get(cell as usize)) {
        (Grain::None, Some(&leaning)) if random.chance(LEANING_STRENGTH) => leaning,
        (Grain::None, _) => return steps,
        _ if !random.chance(GRAIN_STRENGTH) => return steps,
        _ => set_of(grid, cell, |side| grid.leads_sideways(side) == (grain == Grain::Horizontal)),
    };
    match steps & preferred {
        0 => steps,
        along => along,
    }
}

/// Whether the neighbour is a straight corridor across the way, with a fresh cell behind it.
fn can_tunnel(network: &Network, side: Side, fresh: &[u8], middle: Cell) -> bool {
    let grid = &*network.grid;
    let Some(over) = grid.across(side) else { return false };
    let near = grid.twin(side);
    let crosswise = ALL_FOUR ^ grid.bit(near) ^ grid.bit(facing(near));
    over != middle
        && network.open[over as usize] == crosswise
        && fresh[over as usize] & grid.bit(facing(near)) != 0
}
