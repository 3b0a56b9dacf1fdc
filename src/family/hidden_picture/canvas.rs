//! Mazes whose solution draws a picture, after Okamoto and Uehara.
//!
//! The picture is laid over blocks of two by two cells. The outline of a spanning tree of its blocks is a
//! loop through all their cells; cut open at the rim, it is the solution. The other blocks get outlines of
//! small trees, so that the unsolved maze looks the same everywhere.

use std::sync::Arc;

use crate::basics::random::Random;
use crate::basics::sets::Sets;
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{Cell, Dimensions, Grid, Side, Stencil, Tiling, compass, facing, join_parts, turned};
use crate::maze::Network;
use crate::maze::carve::join_all;
use crate::maze::doors::{Door, Doors};
use crate::maze::solve::Sweep;

/// The share of the route that may lie outside the picture.
const MOST_OUTSIDE: f32 = 0.14;
/// The share of the picture that the route must cover.
const LEAST_SHOWN: f32 = 0.955;
/// The share of the picture given up to dead ends, without which it would stand out.
const DECOY_SHARE: f32 = 0.03;
/// The shares of a block that a thin picture must cover to be drawn there, tried in turn.
const BOLDER: [f32; 3] = [0.45, 0.2, 0.0];
const BLOCKS_IN_WRONG_TURN: usize = 16;

/// The blocks that the route fills.
pub struct Canvas {
    blocks: Grid,
    columns: u32,
    filled: Vec<bool>,
    /// For each cell, whether it is in the picture itself, not on the way there.
    pub picture: Arc<[bool]>,
    /// The outer side of the block that holds both doors.
    gate: Side,
}

/// A `seam` has so many columns of blocks before it.
fn blocks_of(dimensions: Dimensions, seam: Option<u32>) -> Grid {
    let mut blocks =
        Tiling::Square.grid(Dimensions { columns: dimensions.columns / 2, rows: dimensions.rows / 2 });
    blocks.seam = seam.map(|columns| columns as f32);
    blocks
}

fn too_thin(picture: &Stencil, dimensions: Dimensions) -> Diagnostic {
    error!(
        "picture-too-thin",
        "the picture `{picture}` is too thin or too scattered to draw at {size}",
        "use a larger size, or a bolder picture in one piece",
        picture = picture.name,
        size = dimensions
    )
}

impl Canvas {
    /// Also returns the number of specks dropped.
    pub fn new(picture: &Stencil, dimensions: Dimensions, seam: Option<u32>) -> Result<(Self, usize)> {
        let blocks = blocks_of(dimensions, seam);
        let drawn = picture.cells_inside(&blocks, blocks.bounds.inset(1.0));
        Self::with(blocks, drawn, dimensions).ok_or_else(|| too_thin(picture, dimensions))
    }

    /// For a picture that is too thin at this size: as large as fits, thickened, and with its bridges as part of it.
    pub fn bold(picture: &Stencil, dimensions: Dimensions, seam: Option<u32>) -> Result<(Self, usize)> {
        let shares = picture.coverage(&blocks_of(dimensions, seam));
        let attempt = |least: f32| {
            let blocks = blocks_of(dimensions, seam);
            let mut drawn: Vec<bool> = shares.iter().map(|&share| share > least).collect();
            join_parts(&blocks, &mut drawn);
            Self::with(blocks, drawn, dimensions)
        };
        BOLDER.into_iter().find_map(attempt).ok_or_else(|| too_thin(picture, dimensions))
    }

    /// `None` if the route would not show the `drawn` blocks well.
    fn with(blocks: Grid, drawn: Vec<bool>, dimensions: Dimensions) -> Option<(Self, usize)> {
        let (columns, mut filled) = (dimensions.columns / 2, drawn.clone());
        let specks = join_parts(&blocks, &mut filled);
        let gates = blocks.rim.iter().filter(|&&gate| blocks.has_room_for_door(blocks.cell(gate)));
        let leads = gates.filter_map(|&gate| {
            let inward = std::iter::successors(Some(gate), |&side| {
                blocks.across(facing(side)).map(|next| blocks.side(next, compass(side)))
            });
            let lead: Vec<Cell> = inward.map(|side| blocks.cell(side)).collect();
            let length = lead.iter().position(|&block| filled[block as usize])?;
            // Of equal leads, one from the middle of a side looks most like a stem.
            let off_middle =
                (blocks.midpoint(gate) - blocks.bounds.center()).cross(blocks.outward(gate)).abs();
            Some((length, (2.0 * off_middle) as u32, gate, lead))
        });
        let count = |set: &[bool]| set.iter().filter(|&&member| member).count() as f32;
        let (length, _, gate, lead) = leads.min()?;
        lead[..length].iter().for_each(|&block| filled[block as usize] = true);
        let shown = drawn.iter().zip(&filled).filter(|(drawn, filled)| **drawn && **filled).count() as f32;
        if shown < (1.0 - MOST_OUTSIDE) * count(&filled)
            || shown < (LEAST_SHOWN + DECOY_SHARE) * count(&drawn)
        {
            return None;
        }
        let block = |cell: u32| cell / dimensions.columns / 2 * columns + cell % dimensions.columns / 2;
        let picture =
            (0..dimensions.columns * dimensions.rows).map(|cell| drawn[block(cell) as usize]).collect();
        Some((Self { blocks, columns, filled, picture, gate }, specks))
    }

    /// The cell of a block from which its side `index` starts, going clockwise.
    fn corner(&self, block: Cell, index: u32) -> Cell {
        let (right, down) = [(0, 0), (1, 0), (1, 1), (0, 1)][compass(index) as usize];
        (block / self.columns * 2 + down) * self.columns * 2 + block % self.columns * 2 + right
    }

    /// The passage within a block that runs along its side.
    fn along(&self, grid: &Grid, side: Side) -> Side {
        grid.side(self.corner(self.blocks.cell(side), side), compass(turned(side, 1)))
    }

    pub fn paint(&self, grid: &Arc<Grid>, random: &mut Random) -> (Network, Doors) {
        let mut network = self.outlines(grid, random);
        let gate_block = self.blocks.cell(self.gate);
        let doors = [self.gate, self.gate + 1]
            .map(|start| Door::at(grid, grid.side(self.corner(gate_block, start), compass(self.gate))));
        network.toggle(self.along(grid, self.gate));
        add_decoys(&mut network, doors, random);

        let mut parts = Sets::new(grid.len());
        let mut passages: Vec<Side> = network.links().collect();
        random.shuffle(&mut passages);
        for side in passages {
            let (a, b) = grid.pair(side);
            if !parts.join(a, b) {
                network.toggle(side);
            }
        }
        join_all(&mut network, &mut parts, random);
        (network, doors)
    }

    fn outlines(&self, grid: &Arc<Grid>, random: &mut Random) -> Network {
        let mut network = Network::new(grid);
        self.blocks.all_sides().for_each(|side| network.toggle(self.along(grid, side)));
        let mut trees = Sets::new(self.blocks.len());
        let mut borders = self.blocks.inner_sides().to_vec();
        random.shuffle(&mut borders);
        // Those on a seam come last, so that it is crossed only where the picture would otherwise fall apart.
        borders.sort_by_key(|&side| self.blocks.crosses_seam(side));
        for side in borders {
            let (a, b) = self.blocks.pair(side);
            let may_join = match (self.filled[a as usize], self.filled[b as usize]) {
                (true, true) => true,
                (false, false) => trees.size_of(a).min(trees.size_of(b)) < BLOCKS_IN_WRONG_TURN / 2,
                _ => false,
            };
            if may_join && trees.join(a, b) {
                for (block, side) in [(a, side), (b, self.blocks.twin(side))] {
                    network.toggle(self.along(grid, side));
                    network.toggle(grid.side(self.corner(block, side), compass(side)));
                }
            }
        }
        network
    }
}

/// Cuts across some of the route's U-turns, which leaves their two cells as dead ends.
fn add_decoys(network: &mut Network, doors: Doors, random: &mut Random) {
    let grid = network.grid.clone();
    let route = Sweep::from(network, doors[1].cell).way_back(network, doors[0].cell);
    let mut turns: Vec<&[Side]> =
        route.chunks_exact(4).filter(|steps| compass(steps[0]) == compass(facing(steps[2]))).collect();
    random.shuffle(&mut turns);
    for steps in turns.into_iter().take((route.len() as f32 * DECOY_SHARE / 2.0) as usize) {
        network.toggle(grid.side(grid.cell(steps[0]), compass(steps[1])));
        network.toggle(steps[random.below(3)]);
    }
}
