//! Choosing the cells that a shape covers, and making one piece of them.

use std::collections::VecDeque;

use super::{Cell, Grid, NONE, Stencil};
use crate::basics::geom::{Point, Rect, point};

use crate::basics::sets::Sets;

impl Stencil {
    /// For each cell, whether the shape, fitted into `room`, covers at least half of it.
    pub fn cells_inside(&self, grid: &Grid, room: Rect) -> Vec<bool> {
        let to_pixels =
            room.scaled_onto(1.0 / self.bounds().size().scale_into(room.size()), self.bounds().center());
        let holds = |at: Point| {
            let Point { x, y } = at.transformed(to_pixels);
            let within = x >= 0.0 && y >= 0.0 && x < self.bounds().width && y < self.bounds().height;
            within && self.holds(x as usize, y as usize)
        };
        let covers = |cell: Cell| {
            let center = grid.center(cell);
            let toward = grid.sides(cell).flat_map(|side| [grid.end_points(side).0, grid.midpoint(side)]);
            let samples = toward.map(|edge| center + (edge - center) * 0.6).chain([center]);
            samples.map(|at| if holds(at) { 1 } else { -1 }).sum::<i32>() > 0
        };
        grid.cells().map(covers).collect()
    }

    /// For each of a square grid's cells, the share of it that the shape covers, if it is as large as fits.
    pub fn coverage(&self, grid: &Grid) -> Vec<f32> {
        let place = self.bounds().fitted_into(grid.bounds);
        let (mut shares, columns) = (vec![0.0; grid.len()], grid.bounds.width as usize);
        for y in 0..self.bounds().height as usize {
            for x in (0..self.bounds().width as usize).filter(|&x| self.holds(x, y)) {
                let at = point(x as f32 + 0.5, y as f32 + 0.5).transformed(place) - grid.bounds.origin();
                if let Some(share) = shares.get_mut(at.y as usize * columns + at.x as usize) {
                    *share += place.sx * place.sy;
                }
            }
        }
        shares
    }
}

/// The kept cells, grouped into connected parts.
pub fn parts(grid: &Grid, keep: &[bool]) -> Sets {
    let mut parts = Sets::new(grid.len());
    for (a, b) in grid.inner_sides().iter().map(|&side| grid.pair(side)) {
        if keep[a as usize] && keep[b as usize] {
            parts.join(a, b);
        }
    }
    parts
}

/// Drops specks, bridges the other parts along the shortest ways, and returns the number of specks.
pub fn join_parts(grid: &Grid, keep: &mut [bool]) -> usize {
    let mut parts = parts(grid, keep);
    let largest = grid.cells().map(|cell| parts.size_of(cell)).max().unwrap_or(0);
    let least = (largest / 100).clamp(3, 40).min(largest);
    let mut specks = 0;
    for cell in grid.cells() {
        if keep[cell as usize] && parts.size_of(cell) < least {
            keep[cell as usize] = false;
            specks += usize::from(parts.find(cell) == cell);
        }
    }

    // All parts flood outward together; where two floods meet lies a candidate bridge.
    let mut queue: VecDeque<Cell> = grid.cells().filter(|&cell| keep[cell as usize]).collect();
    let mut flood = vec![Flood { source: NONE, previous: NONE, distance: 0 }; grid.len()];
    for &cell in &queue {
        flood[cell as usize].source = cell;
    }
    let mut bridges = Vec::new();
    while let Some(cell) = queue.pop_front() {
        let here = flood[cell as usize];
        for next in grid.neighbors(cell) {
            let there = flood[next as usize];
            if there.source == NONE {
                flood[next as usize] =
                    Flood { source: here.source, previous: cell, distance: here.distance + 1 };
                queue.push_back(next);
            } else if !parts.together(here.source, there.source) {
                bridges.push((here.distance + there.distance, cell, next));
            }
        }
    }
    // Of equal bridges the lowest wins: letters joined at their feet stay readable.
    bridges.sort_unstable_by_key(|&(length, a, b)| (length, std::cmp::Reverse((a, b))));
    for (_, a, b) in bridges {
        if parts.join(flood[a as usize].source, flood[b as usize].source) {
            for mut cell in [a, b] {
                while cell != NONE {
                    keep[cell as usize] = true;
                    cell = flood[cell as usize].previous;
                }
            }
        }
    }
    specks
}

#[derive(Clone, Copy)]
struct Flood {
    source: Cell,
    previous: Cell,
    distance: u32,
}
