//! Removing the cells that no braid can use.

use super::mask::parts;
use super::{Cell, Grid, NONE, Side};

#[derive(Clone, Copy, PartialEq)]
enum Forced {
    Free,
    Open,
    Shut,
}

impl Grid {
    /// Drops tips with one neighbour, and nubs where avoiding a dead end would force a room.
    pub fn braidable(mut self) -> Self {
        loop {
            let mut keep = without_tips(&self);
            if keep.iter().all(|&kept| kept) {
                let doomed = contradictions(&self);
                if doomed.is_empty() {
                    return self;
                }
                doomed.into_iter().for_each(|cell| keep[cell as usize] = false);
            }
            let mut parts = parts(&self, &keep);
            let main = self.cells().max_by_key(|&cell| parts.size_of(cell)).unwrap_or(0);
            self.cells().for_each(|cell| keep[cell as usize] &= parts.together(cell, main));
            self = self.subset(&keep);
        }
    }
}

fn without_tips(grid: &Grid) -> Vec<bool> {
    let mut keep = vec![true; grid.len()];
    let mut suspects: Vec<Cell> = grid.cells().collect();
    while let Some(cell) = suspects.pop() {
        if keep[cell as usize] && grid.neighbors(cell).filter(|&next| keep[next as usize]).count() < 2 {
            keep[cell as usize] = false;
            suspects.extend(grid.neighbors(cell));
        }
    }
    keep
}

/// Follows two rules until nothing changes: a cell with two usable sides needs both open, and a vertex
/// needs its last wall. Returns a cell from each place where they collide.
fn contradictions(grid: &Grid) -> Vec<Cell> {
    let mut forced = vec![Forced::Free; grid.side_limit()];
    grid.boundary.iter().for_each(|&side| forced[side as usize] = Forced::Shut);
    let mut doomed = Vec::new();
    let mut changed = true;
    while changed && doomed.is_empty() {
        changed = false;
        let mut force = |forced: &mut [Forced], side: Side, to: Forced| {
            if forced[side as usize] == Forced::Free {
                forced[side as usize] = to;
                forced[grid.twin(side) as usize] = to;
                changed = true;
            }
        };
        for cell in grid.cells() {
            match grid.sides(cell).filter(|&side| forced[side as usize] != Forced::Shut).count() {
                0 | 1 => doomed.push(cell),
                2 => grid.sides(cell).for_each(|side| force(&mut forced, side, Forced::Open)),
                _ => {}
            }
        }
        for spokes in (0..grid.vertices.len() as u32)
            .filter(|&vertex| !grid.is_anchored(vertex))
            .map(|vertex| grid.spokes().at(vertex))
        {
            let sides = || spokes.iter().map(|spoke| spoke.side);
            match sides().filter(|&side| forced[side as usize] != Forced::Open).count() {
                0 => {
                    let around = sides().filter(|&side| grid.twin(side) != NONE).map(|side| grid.pair(side));
                    doomed.extend(
                        around.flat_map(<[Cell; 2]>::from).min_by_key(|&cell| grid.neighbors(cell).count()),
                    );
                }
                1 => sides().for_each(|side| force(&mut forced, side, Forced::Shut)),
                _ => {}
            }
        }
    }
    doomed
}
