//! Lines along the middle of corridors: all of them for tubes, and the route for answers.

use std::sync::Arc;

use super::pen::Pen;
use crate::basics::geom::{Path, Point};
use crate::grid::{Cell, Side};
use crate::maze::Maze;

/// Paths are relative to the centre of the first cell.
pub struct CenterLines<'a> {
    maze: &'a Maze,
    pen: Pen<'a>,
    is_rounded: bool,
    rounds_junctions: bool,
}

impl<'a> CenterLines<'a> {
    pub fn new(maze: &'a Maze, is_rounded: bool) -> Self {
        // A rounded bend leaves the centre of its cell, where a mark or a sign stands.
        let is_rounded = is_rounded
            && maze.marks.list.is_empty()
            && maze.marks.items.is_empty()
            && maze.network.is_plain();
        Self { maze, pen: Pen::new(maze.grid(), maze.grid().center(0)), is_rounded, rounds_junctions: false }
    }

    /// A thin line has room to round its corners at junctions too.
    pub fn thin(self) -> Self {
        Self { rounds_junctions: true, ..self }
    }

    /// Crosses a cell between two sides; where one is missing, the line ends at the centre.
    fn cross(&mut self, cell: Cell, from: Option<Side>, to: Option<Side>, must_touch_center: bool) {
        let grid = self.maze.grid();
        let center = grid.center(cell);
        if let Some(hub) = grid.hub_of(center) {
            // Along the ring to just inside the opening, and only then in or out.
            let elbow = |side: Side| hub + (grid.midpoint(side) - hub).unit() * (center - hub).length();
            let stops = [
                Some(from.map_or(center, elbow)),
                must_touch_center.then_some(center),
                Some(to.map_or(center, elbow)),
            ];
            stops.into_iter().flatten().for_each(|stop| self.pen.to(stop));
        } else if let Some((from, to)) = from.zip(to).filter(|&(from, to)| {
            self.is_rounded
                && grid.is_regular()
                && (self.rounds_junctions || !self.is_junction(cell))
                && !grid.are_opposite(from, to)
        }) {
            self.pen.to(grid.midpoint(from));
            self.pen.bend(center, grid.midpoint(to));
        } else if !grid.is_regular() {
            // Between cells that differ, the line from centre to centre may pass near a wall.
            let mut stops = from.map(|from| self.way_to(from)).unwrap_or_default();
            stops.reverse();
            stops.push(center);
            stops.extend(to.map(|to| self.way_to(to)).unwrap_or_default());
            stops.into_iter().for_each(|stop| self.pen.to(stop));
        } else {
            self.pen.to(center);
        }
    }

    /// The points after the centre on the way out through a side.
    fn way_to(&self, side: Side) -> Vec<Point> {
        match &self.maze.grid().fitted {
            Some(fitted) => [fitted.way(side), &[fitted.gate(side).crossing]].concat(),
            None => vec![self.maze.grid().midpoint(side)],
        }
    }

    /// Corridors meet at its centre. The cell of a door counts as one.
    fn is_junction(&self, cell: Cell) -> bool {
        self.maze.network.degree(cell) != 2 || self.maze.door_cells().contains(&cell)
    }

    fn outside(&self, side: Side, by: f32) -> Point {
        self.maze.grid().mouth(side) + self.maze.grid().outward(side) * by
    }

    /// Every corridor, from junction to junction.
    pub fn network(mut self) -> Option<Arc<Path>> {
        let (network, grid) = (&self.maze.network, self.maze.grid());
        let junctions: Vec<Cell> = grid.cells().filter(|&cell| self.is_junction(cell)).collect();
        let mut is_traced = vec![false; grid.side_limit()];
        for start in junctions.into_iter().flat_map(|cell| network.openings(cell)) {
            if is_traced[start as usize] {
                continue;
            }
            self.pen.lift();
            self.cross(grid.cell(start), None, Some(start), true);
            let mut leaving = Some(start);
            while let Some(side) = leaving {
                let (from, cell) = (network.arrival(side), network.beyond(side));
                is_traced[from as usize] = true;
                leaving = network.openings(cell).find(|&onward| onward != from && !self.is_junction(cell));
                self.cross(cell, Some(from), leaving, true);
            }
        }
        self.pen.finish()
    }

    /// From the middle of each door's cell to `overrun` beyond its gap.
    pub fn mouths(mut self, overrun: f32) -> Option<Arc<Path>> {
        for gap in self.maze.doors.iter().filter_map(|door| door.gap) {
            self.pen.lift();
            self.cross(self.maze.grid().cell(gap), None, Some(gap), true);
            self.pen.to(self.outside(gap, overrun));
        }
        self.pen.finish()
    }

    /// Where the route goes on from another cell than it has reached, the line ends in the middle of the one and
    /// starts again in the other. Returns the side that it has then come in by.
    fn leap(&mut self, reached: Cell, next: Cell, from: Option<Side>) -> Option<Side> {
        if reached == next {
            return from;
        }
        self.cross(reached, from, None, true);
        self.pen.lift();
        None
    }

    /// The solution. It runs `overrun` beyond each door, and `into_bridge` into a cell that it passes under.
    pub fn route(mut self, overrun: f32, into_bridge: f32) -> Option<Arc<Path>> {
        let (network, [entrance, exit]) = (&self.maze.network, self.maze.doors);
        let mut from = entrance.gap;
        from.into_iter().for_each(|gap| self.pen.to(self.outside(gap, overrun)));
        if network.grid.tiling.lattice().is_curved
            && network.grid.fitted.is_none()
            && !self.is_rounded
            && network.leaps.is_empty()
        {
            let centers = self.maze.solution().into_iter().map(|cell| network.grid.center(cell));
            let [first, last] = [entrance, exit].map(|door| door.gap.map(|gap| network.grid.midpoint(gap)));
            self.pen.flow(&first.into_iter().chain(centers).chain(last).collect::<Vec<_>>());
            exit.gap.into_iter().for_each(|gap| self.pen.to(self.outside(gap, overrun)));
            return self.pen.finish();
        }
        let is_plain = network.grid.is_regular()
            && network.grid.hub.is_none()
            && !self.is_rounded
            && !network.has_tunnels
            && network.is_plain();
        let mut cell = entrance.cell;
        for (index, &side) in self.maze.route.iter().enumerate() {
            from = self.leap(cell, network.grid.cell(side), from);
            cell = network.beyond(side);
            match from.filter(|_| is_plain && index > 0) {
                Some(from) if network.grid.are_opposite(from, side) => {}
                Some(_) => self.pen.corner(network.grid.center(network.grid.cell(side))),
                None => self.cross(network.grid.cell(side), from, Some(side), false),
            }
            from = Some(network.arrival(side));
            if network.is_tunnel(side) {
                self.pen.to(self.outside(side, into_bridge));
                self.pen.lift();
                self.pen.to(self.outside(network.arrival(side), into_bridge));
            }
        }
        from = self.leap(cell, exit.cell, from);
        self.cross(exit.cell, from, exit.gap, false);
        exit.gap.into_iter().for_each(|gap| self.pen.to(self.outside(gap, overrun)));
        self.pen.finish()
    }
}
