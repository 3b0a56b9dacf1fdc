//! `which-way`: several mazes are wound round each other. All are carved at once from beside the exit, so each seems to
//! lead there, and each has a start at its far end.

use std::sync::Arc;

use super::tree::with_items;
use crate::basics::random::Random;
use crate::grid::{Cell, NONE, Side, facing, turned};
use crate::maze::marks::{Item, ItemRole};
use crate::maze::solve::Sweep;
use crate::maze::{Attempt, Door, Maze, Memory, Move, Network, Rule, doors};

/// Each way is at least this long, and at least this share of the longest.
const LEAST_MOVES: u32 = 5;
const LEAST_SHARE: f32 = 0.4;
/// In cells from the exit.
const ROOTS_WITHIN: f32 = 7.0;
/// A start is at least this share of the distance between ordinary doors from the exit.
const LEAST_APART: f32 = 0.9;
/// The chance that a way turns back to branch from an earlier cell. Hemmed in by the others, it would have few wrong turns.
const BRANCHING: f32 = 0.15;

/// For the grader, whose solver must choose a start: from the right one it may move to any other.
struct Starts {
    right: Cell,
    wrong: Vec<Cell>,
}

impl Rule for Starts {
    fn after(&self, memory: Memory, _: Cell, _: Move) -> Option<Memory> {
        Some(memory)
    }

    fn jumps(&self, from: Cell) -> Vec<Cell> {
        if from == self.right { self.wrong.clone() } else { Vec::new() }
    }
}

pub fn carve(attempt: &Attempt, count: usize, random: &mut Random) -> Option<Maze> {
    let grid = &attempt.shaped.grid;
    let is_on_last_page = |&gap: &Side| grid.seam.is_none() || !grid.is_on_first_page(grid.cell(gap));
    let gaps: Vec<Side> = grid.rim.iter().copied().filter(is_on_last_page).collect();
    let exit = doors::roomiest(grid, &grid.rim, grid.cell(random.pick(&gaps)?));
    let between = |one: Cell, other: Cell| (grid.center(one) - grid.center(other)).length();
    let mut near: Vec<Cell> = grid.cells().filter(|&cell| between(cell, exit.cell) < ROOTS_WITHIN).collect();
    near.sort_by(|&one, &other| between(one, exit.cell).total_cmp(&between(other, exit.cell)));
    // Each root keeps a little room round it, or it would be shut in at once.
    let (mut roots, room): (Vec<Cell>, _) = (Vec::new(), if grid.len() < 60 { 1.3 } else { 1.9 });
    for cell in near {
        if roots.len() < count && roots.iter().all(|&root| between(root, cell) > room) {
            roots.push(cell);
        }
    }
    (roots.len() == count).then_some(())?;
    let mut network = wind(attempt, &roots, random);
    let far_end = |&root: &Cell| {
        let moves = Sweep::from(&network, root);
        let is_far = |cell: Cell| {
            between(cell, exit.cell) >= LEAST_APART * doors::least_distance(grid)
                && grid.has_room_for_door(cell)
        };
        let ends = grid
            .cells()
            .filter(|&cell| moves.distance(cell) != NONE && network.degree(cell) == 1 && is_far(cell));
        ends.map(|cell| (moves.distance(cell), cell)).max()
    };
    let ends: Vec<(u32, Cell)> = roots.iter().map(far_end).collect::<Option<_>>()?;
    let least = LEAST_MOVES.max((LEAST_SHARE * ends.iter().max()?.0 as f32) as u32);
    ends.iter().all(|end| end.0 >= least).then_some(())?;
    // On two pages the right way crosses the spine, so a wrong one must too, or that would give it away.
    let crosses = |end: &(u32, Cell)| doors::are_across_seam(grid, [end.1, exit.cell]);
    (crosses(&ends[0]) && ends[1..].iter().any(crosses)).then_some(())?;

    let (right, mut starts): (_, Vec<Cell>) = (ends[0].1, ends.iter().map(|end| end.1).collect());
    network.rule = Some(Arc::new(Starts { right, wrong: starts[1..].to_vec() }));
    starts.sort_unstable();
    let items =
        starts.into_iter().zip(0..).map(|(cell, number)| Item { cell, role: ItemRole::Start, number });
    let maze =
        Maze::new(network, [Door { cell: right, gap: None }, exit], attempt.shaped.dimensions, "which-way")?;
    Some(with_items(maze, items.collect()))
}

/// A backtracker from each root, all taking turns.
fn wind(attempt: &Attempt, roots: &[Cell], random: &mut Random) -> Network {
    let grid = &attempt.shaped.grid;
    let (mut network, mut is_free) = (Network::new(grid), vec![true; grid.len()]);
    roots.iter().for_each(|&root| is_free[root as usize] = false);
    let mut trails: Vec<Vec<Cell>> = roots.iter().map(|&root| vec![root]).collect();
    let from_exit = |cell: Cell| (grid.center(cell) - grid.center(roots[0])).length();
    let mut steps: Vec<(Side, Cell)> = Vec::new();
    while trails.iter().any(|trail| !trail.is_empty()) {
        for trail in &mut trails {
            while let Some(&cell) = trail.last() {
                let may_cross = attempt.recipe.is_woven() && random.chance(attempt.recipe.weave);
                steps.clear();
                for side in grid.sides(cell).filter(|_| !network.is_bridge(cell)) {
                    let beside = grid.across(side).filter(|&next| is_free[next as usize]);
                    let beyond = || may_cross.then(|| beyond_corridor(&network, side, &is_free))?;
                    steps.extend(beside.or_else(beyond).map(|next| (side, next)));
                }
                let Some([one, other]) = random.pick(&steps).zip(random.pick(&steps)).map(<[_; 2]>::from)
                else {
                    trail.pop();
                    continue;
                };
                // At first each makes for the open, where the others cannot shut it in.
                let is_setting_out = trail.len() * trail.len() < grid.len() / 2;
                let (side, next) =
                    if is_setting_out && from_exit(other.1) > from_exit(one.1) { other } else { one };
                if grid.across(side) == Some(next) {
                    network.toggle(side)
                } else {
                    network.tunnel(side)
                }
                is_free[next as usize] = false;
                trail.push(next);
                if !is_setting_out && random.chance(BRANCHING) {
                    trail.extend(random.pick(trail));
                }
                break;
            }
        }
    }
    network
}

/// The free cell that a tunnel would reach, if a straight corridor lies across this side of a square cell.
fn beyond_corridor(network: &Network, side: Side, is_free: &[bool]) -> Option<Cell> {
    let grid = &network.grid;
    let (over, entry) = (grid.across(side)?, grid.twin(side));
    let is_plain = |side: Side| network.is_open(side) && !network.is_tunnel(side);
    let is_straight =
        network.degree(over) == 2 && [1, 3].into_iter().all(|quarters| is_plain(turned(entry, quarters)));
    let next = grid.across(facing(entry)).filter(|&next| is_straight && is_free[next as usize])?;
    // A bridge can have no more ways, so it must not be all that is left beside a free cell.
    grid.neighbors(over).all(|other| other == next || !is_free[other as usize]).then_some(next)
}
