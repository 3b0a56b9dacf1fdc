//! Lines along the middle of corridors: all of them for tubes, and the route for answers.

use std::sync::Arc;

use super::pen::Pen;
use crate::geom::{Path, Point};
use crate::grid::{Cell, Side};
use crate::maze::Maze;

/// Paths are relative to the centre of the first cell.
pub struct Tracer<'a> {
    maze: &'a Maze,
    pen: Pen<'a>,
    is_rounded: bool,
}

impl<'a> Tracer<'a> {
    pub fn new(maze: &'a Maze, is_rounded: bool) -> Self {
        Self { maze, pen: Pen::new(maze.grid(), maze.grid().center(0)), is_rounded }
    }

    /// Crosses a cell between two sides; where one is missing, the line ends at the centre.
    fn cross(&mut self, cell: Cell, from: Option<Side>, to: Option<Side>, must_touch_center: bool) {
        let grid = self.maze.grid();
        let center = grid.center(cell);
        if let Some(hub) = grid.hub {
            // Along the ring to just inside the opening, and only then in or out.
            let elbow = |side: Side| hub + (grid.midpoint(side) - hub).unit() * (center - hub).length();
            let stops = [
                Some(from.map_or(center, elbow)),
                must_touch_center.then_some(center),
                Some(to.map_or(center, elbow)),
            ];
            stops.into_iter().flatten().for_each(|stop| self.pen.to(stop));
        } else if let Some((from, to)) =
            from.zip(to).filter(|&(from, to)| self.is_rounded && !grid.are_opposite(from, to))
        {
            self.pen.to(grid.midpoint(from));
            self.pen.bend(center, grid.midpoint(to));
        } else {
            self.pen.to(center);
        }
    }

    fn outside(&self, side: Side, by: f32) -> Point {
        self.maze.grid().midpoint(side) + self.maze.grid().outward(side) * by
    }

    /// Every corridor, from junction to junction, and out to each door.
    pub fn network(mut self) -> Option<Arc<Path>> {
        let (maze, network, grid) = (self.maze, &self.maze.network, self.maze.grid());
        let openings = |cell: Cell| {
            network
                .openings(cell)
                .chain(maze.doors.iter().filter(move |door| door.cell == cell).filter_map(|door| door.gap))
        };
        let is_junction = |cell: Cell| openings(cell).count() != 2;
        let gaps = maze.doors.iter().filter_map(|door| door.gap);
        let mut is_traced = vec![false; grid.side_limit()];
        for start in grid.cells().filter(|&cell| is_junction(cell)).flat_map(openings).chain(gaps) {
            if is_traced[start as usize] {
                continue;
            }
            self.pen.lift();
            // A maze with no junction at all is traced from a door inward.
            let mut from = (!is_junction(grid.cell(start))).then_some(start);
            from.into_iter().for_each(|gap| self.pen.to(grid.midpoint(gap)));
            let mut cell = grid.cell(start);
            loop {
                let to = match from {
                    None => Some(start),
                    Some(from) => openings(cell).find(|&side| side != from).filter(|_| !is_junction(cell)),
                };
                self.cross(cell, from, to, true);
                from.into_iter().chain(to).for_each(|side| is_traced[side as usize] = true);
                let Some(to) = to else { break };
                if grid.across(to).is_none() {
                    self.pen.to(grid.midpoint(to));
                    break;
                }
                (from, cell) = (Some(network.arrival(to)), network.beyond(to));
            }
        }
        self.pen.finish()
    }

    /// The solution. It runs `overrun` beyond each door, and `into_bridge` into a cell that it passes under.
    pub fn route(mut self, overrun: f32, into_bridge: f32) -> Option<Arc<Path>> {
        let (network, [entrance, exit]) = (&self.maze.network, self.maze.doors);
        let mut from = entrance.gap;
        from.into_iter().for_each(|gap| self.pen.to(self.outside(gap, overrun)));
        for &side in &self.maze.route {
            self.cross(network.grid.cell(side), from, Some(side), false);
            from = Some(network.arrival(side));
            if network.is_tunnel(side) {
                self.pen.to(self.outside(side, into_bridge));
                self.pen.lift();
                self.pen.to(self.outside(network.arrival(side), into_bridge));
            }
        }
        self.cross(exit.cell, from, exit.gap, false);
        exit.gap.into_iter().for_each(|gap| self.pen.to(self.outside(gap, overrun)));
        self.pen.finish()
    }
}
