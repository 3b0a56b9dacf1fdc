//! Choosing the cells that a shape covers, and making one piece of them.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::{Cell, Grid, NONE};
use crate::geom::{Point, Rect, rect};
use crate::random::Key;
use crate::sets::Sets;

/// A shape as a bitmap, cropped to its ink.
#[derive(Debug)]
pub struct Stencil {
    pub name: String,
    pub fingerprint: Key,
    width: usize,
    height: usize,
    inside: Vec<bool>,
    measures: OnceLock<(f32, f32)>,
}

impl Stencil {
    /// `None` if no pixel is inside.
    pub fn new(
        name: &str,
        width: usize,
        height: usize,
        is_inside: impl Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        let is_inked_row = |&y: &usize| (0..width).any(|x| is_inside(x, y));
        let rows = (0..height).find(is_inked_row)?..(0..height).rfind(is_inked_row)? + 1;
        let is_inked_column = |&x: &usize| rows.clone().any(|y| is_inside(x, y));
        let columns = (0..width).find(is_inked_column)?..(0..width).rfind(is_inked_column)? + 1;
        let (width, height) = (columns.len(), rows.len());
        let bytes: Vec<u8> = rows
            .flat_map(|y| columns.clone().map(move |x| (x, y)))
            .map(|(x, y)| is_inside(x, y).into())
            .collect();
        let fingerprint = Key::default().number(width as u64).bytes(&bytes);
        let inside = bytes.into_iter().map(|byte| byte != 0).collect();
        Some(Self { name: name.to_owned(), fingerprint, width, height, inside, measures: OnceLock::new() })
    }

    pub fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn holds(&self, x: usize, y: usize) -> bool {
        self.inside[y * self.width + x]
    }

    /// The pixels inside it.
    pub fn area(&self) -> f32 {
        self.measures().0
    }

    /// The typical width of its limbs or strokes, in pixels.
    pub fn thickness(&self) -> f32 {
        self.measures().1
    }

    fn measures(&self) -> (f32, f32) {
        *self.measures.get_or_init(|| {
            let area = self.inside.iter().filter(|&&is_inside| is_inside).count() as f32;
            let changes =
                |step: usize| self.inside.iter().zip(&self.inside[step..]).filter(|(a, b)| a != b).count();
            let outline = (changes(1) + changes(self.width)).max(2 * (self.width + self.height));
            (area, 2.0 * area / outline as f32)
        })
    }

    /// For each cell, whether the shape, fitted into `room`, covers at least half of it.
    pub fn cells_inside(&self, grid: &Grid, room: Rect) -> Vec<bool> {
        let to_pixels =
            room.scaled_onto(1.0 / self.bounds().size().scale_into(room.size()), self.bounds().center());
        let holds = |at: Point| {
            let Point { x, y } = at.transformed(to_pixels);
            let within = x >= 0.0 && y >= 0.0 && (x as usize) < self.width && (y as usize) < self.height;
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
