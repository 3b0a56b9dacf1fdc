//! Where a solver may go: the open sides of a grid, and any one-way passages, leaps and rule.

use std::sync::Arc;

use super::states::Rule;
use crate::grid::{Cell, Grid, NONE, Side, facing};

/// The passages of a maze, without its doors.
///
/// A side that is open for one cell but shut for its neighbour is the mouth of a tunnel: it runs beneath
/// that neighbour and comes up in the next cell in line. Only square grids have tunnels.
#[derive(Clone)]
pub struct Network {
    pub grid: Arc<Grid>,
    /// For each cell, the set of its open sides.
    pub open: Vec<u8>,
    pub has_tunnels: bool,
    /// Open sides by which a cell may be left, but not entered.
    pub one_way: Vec<Side>,
    /// Pairs of cells that need not touch, and that are joined both ways, as by a warp or stairs.
    pub leaps: Vec<[Cell; 2]>,
    pub rule: Option<Arc<dyn Rule>>,
}

/// The sides of `cell` that are in `set`.
pub fn sides_in(grid: &Grid, cell: Cell, mut set: u8) -> impl Iterator<Item = Side> + use<> {
    let first = grid.side(cell, 0);
    std::iter::from_fn(move || {
        let index = set.trailing_zeros();
        set &= set.checked_sub(1)?;
        Some(first + index)
    })
}

impl Network {
    /// All walls and no passage.
    pub fn new(grid: &Arc<Grid>) -> Self {
        Self {
            grid: grid.clone(),
            open: vec![0; grid.len()],
            has_tunnels: false,
            one_way: Vec::new(),
            leaps: Vec::new(),
            rule: None,
        }
    }

    /// Whether its open sides tell all, so that the solver needs no memory.
    pub fn is_plain(&self) -> bool {
        self.one_way.is_empty() && self.leaps.is_empty() && self.rule.is_none()
    }

    pub fn is_open(&self, side: Side) -> bool {
        self.open[self.grid.cell(side) as usize] & self.grid.bit(side) != 0
    }

    /// Whether this side is a wall between two cells.
    pub fn is_inner_wall(&self, side: Side) -> bool {
        !self.is_open(side) && self.grid.twin(side) != NONE
    }

    /// A cell's open sides as a set, in which the side of [`Grid::index`] `n` is bit `n`. Ids depend on this form.
    pub fn open_sides(&self, cell: Cell) -> u8 {
        self.open[cell as usize]
    }

    pub fn degree(&self, cell: Cell) -> u32 {
        self.open[cell as usize].count_ones()
    }

    pub fn openings(&self, cell: Cell) -> impl Iterator<Item = Side> + use<> {
        sides_in(&self.grid, cell, self.open[cell as usize])
    }

    /// Opens a wall, or shuts a passage.
    #[inline]
    pub fn toggle(&mut self, side: Side) {
        for side in [side, self.grid.twin(side)] {
            self.open[self.grid.cell(side) as usize] ^= self.grid.bit(side);
        }
    }

    /// Digs from `side` beneath the neighbour there.
    pub fn tunnel(&mut self, side: Side) {
        for mouth in [side, self.grid.twin(facing(self.grid.twin(side)))] {
            self.open[self.grid.cell(mouth) as usize] |= self.grid.bit(mouth);
        }
        self.has_tunnels = true;
    }

    pub fn is_tunnel(&self, opening: Side) -> bool {
        self.has_tunnels && !self.is_open(self.grid.twin(opening))
    }

    /// Whether a tunnel runs beneath this cell.
    pub fn is_bridge(&self, cell: Cell) -> bool {
        self.has_tunnels && self.grid.sides(cell).any(|side| self.is_rail(side))
    }

    /// Whether neither cell at this inner side is a bridge, so that it may be opened or shut.
    pub fn is_off_bridges(&self, side: Side) -> bool {
        let (one, other) = self.grid.pair(side);
        !self.is_bridge(one) && !self.is_bridge(other)
    }

    /// Whether this side is the edge of a bridge.
    pub fn is_rail(&self, side: Side) -> bool {
        self.is_inner_wall(side) && self.is_open(self.grid.twin(side))
    }

    /// The side by which one arrives after leaving through `opening`.
    pub fn arrival(&self, opening: Side) -> Side {
        let twin = self.grid.twin(opening);
        if self.is_tunnel(opening) { self.grid.twin(facing(twin)) } else { twin }
    }

    pub fn beyond(&self, opening: Side) -> Cell {
        self.grid.cell(self.arrival(opening))
    }

    /// Each passage and each tunnel, once.
    pub fn links(&self) -> impl Iterator<Item = Side> {
        self.grid.cells().flat_map(|cell| self.openings(cell)).filter(|&side| side < self.arrival(side))
    }
}
