//! Sets of cells, and the holes in a shape, as outlines.

use std::collections::HashMap;
use std::f32::consts::SQRT_2;
use std::sync::Arc;

use super::pen::Pen;
use crate::basics::bitmap::ring_area;
use crate::basics::geom::{Path, Point};
use crate::grid::{Art, Cell, Grid, Side};

/// The closed lines around the cells for which `is_member` holds, each through the `edges` that lie on it.
/// They run clockwise, and the other way around a hole.
fn outlines(
    grid: &Grid,
    edges: impl Iterator<Item = Side>,
    is_member: impl Fn(Cell) -> bool,
) -> Vec<Vec<Point>> {
    let is_edge = |side: Side| !grid.across(side).is_some_and(&is_member);
    let mut is_drawn = vec![false; grid.side_limit()];
    let rings = edges.filter(|&side| is_edge(side)).map(|mut side| {
        let mut ring = Vec::new();
        while !std::mem::replace(&mut is_drawn[side as usize], true) {
            ring.push(grid.end_points(side).0);
            side = grid.next(side);
            while !is_edge(side) {
                side = grid.next(grid.twin(side));
            }
        }
        ring
    });
    rings.filter(|ring| !ring.is_empty()).collect()
}

fn to_fill(grid: &Grid, rings: impl Iterator<Item = Vec<Point>>) -> Option<Arc<Path>> {
    let mut pen = Pen::new(grid, Point::default());
    for ring in rings {
        pen.lift();
        ring.iter().chain(ring.first()).for_each(|&at| pen.to(at));
    }
    pen.finish()
}

pub fn region(grid: &Grid, is_member: &[bool]) -> Option<Arc<Path>> {
    if let Some(fitted) = &grid.fitted {
        return to_fill(grid, fitted.region(is_member).into_iter());
    }
    let is_member = |cell: Cell| is_member[cell as usize];
    let sides = grid.cells().filter(|&cell| is_member(cell)).flat_map(|cell| grid.sides(cell));
    to_fill(grid, outlines(grid, sides, is_member).into_iter())
}

/// The outline of each hole, even of one that touches the outside at a corner.
fn hole_rings(grid: &Grid) -> Vec<Vec<Point>> {
    let mut rings = match grid.fitted.as_ref().map(|fitted| &*fitted.art) {
        Some(Art::Outline(rings)) => rings.clone(),
        Some(Art::Ink(_)) => Vec::new(),
        None => boundary_rings(grid),
    };
    rings.retain(|ring| ring_area(ring) < 0.0);
    rings
}

fn boundary_rings(grid: &Grid) -> Vec<Vec<Point>> {
    let mut rings = Vec::new();
    for outline in outlines(grid, grid.boundary.iter().copied(), |_| true) {
        let (mut open, mut seen) = (Vec::new(), HashMap::new());
        for at in outline {
            let first = *seen.entry([at.x, at.y].map(f32::to_bits)).or_insert(open.len());
            if open.get(first) == Some(&at) {
                rings.push(open.split_off(first));
            }
            open.push(at);
        }
        rings.push(open);
    }

    rings
}

pub fn holes(grid: &Grid) -> Option<Arc<Path>> {
    to_fill(grid, hole_rings(grid).into_iter())
}

pub fn hatched_holes(grid: &Grid, spacing: f32) -> Option<Arc<Path>> {
    hatched(grid, &hole_rings(grid), spacing)
}

/// Hatching under all the cells of a grid that is not fitted to a motif.
pub fn hatched_ground(grid: &Grid, spacing: f32) -> Option<Arc<Path>> {
    hatched(grid, &boundary_rings(grid), spacing)
}

/// Diagonal lines across what lies within an odd number of `rings`.
fn hatched(grid: &Grid, rings: &[Vec<Point>], spacing: f32) -> Option<Arc<Path>> {
    // Offset, so that no line runs through a corner.
    let height = |at: Point| (at.x + at.y) / (spacing * SQRT_2) + 0.013;
    let mut crossings = Vec::new();
    for ring in rings {
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let (start, end) = (height(from), height(to));
            let lines = start.min(end).ceil() as i32..start.max(end).ceil() as i32;
            crossings.extend(
                lines.map(|line| (line, from + (to - from) * ((line as f32 - start) / (end - start)))),
            );
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    let mut pen = Pen::new(grid, Point::default());
    for ends in crossings.chunks_exact(2) {
        pen.lift();
        ends.iter().for_each(|end| pen.to(end.1));
    }
    pen.finish()
}
