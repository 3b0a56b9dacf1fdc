//! The walls of a square maze, written so that they compress a fifth better than a plain path.
//!
//! Lines are grouped by the tile that they start in, and measured from its corner. The same few small numbers then recur.

use super::operators::Writer;
use crate::basics::geom::{Path, PathVerb};

/// The side of a tile, in cells.
const TILE: i32 = 5;

/// One run of straight lines.
struct Run {
    tile_row: u16,
    tile_column: u16,
    /// The index of its first point in the path.
    start: u32,
}

/// Whether the path has only straight lines between small whole-numbered points.
pub fn fits(path: &Path) -> bool {
    let is_whole = |value: f32| f32::from(value as u16) == value;
    let is_straight = |verb: &PathVerb| matches!(verb, PathVerb::Move | PathVerb::Line);
    path.points().iter().all(|at| is_whole(at.x) && is_whole(at.y)) && path.verbs().iter().all(is_straight)
}

/// Strokes a path that [`fits`]. Each of its verbs has one point.
pub fn stroke(out: &mut Writer, path: &Path) {
    let (points, verbs) = (path.points(), path.verbs());
    let tile_of = |value: f32| (value as i32 / TILE) as u16;
    let mut runs: Vec<Run> = (0..points.len())
        .filter(|&at| verbs[at] == PathVerb::Move)
        .map(|at| Run {
            tile_row: tile_of(points[at].y),
            tile_column: tile_of(points[at].x),
            start: at as u32,
        })
        .collect();
    runs.sort_by_key(|run| u32::from(run.tile_row) << u16::BITS | u32::from(run.tile_column));
    // Each row starts from the form's own origin, which keeps a viewer's rounding errors from adding up.
    for row in runs.chunk_by(|a, b| a.tile_row == b.tile_row) {
        out.raw(b"q\n");
        let mut origin = [0, 0];
        for tile in row.chunk_by(|a, b| a.tile_column == b.tile_column) {
            let corner = [tile[0].tile_column, tile[0].tile_row].map(|index| i32::from(index) * TILE);
            out.raw(b"1 0 0 1 ");
            out.whole_point(corner[0] - origin[0], corner[1] - origin[1]);
            out.raw(b"cm\n");
            origin = corner;
            for run in tile {
                write_run(out, path, run.start as usize, origin);
            }
            out.raw(b"S\n");
        }
        out.raw(b"Q\n");
    }
}

fn write_run(out: &mut Writer, path: &Path, start: usize, [left, top]: [i32; 2]) {
    let (points, verbs) = (path.points(), path.verbs());
    out.whole_point(points[start].x as i32 - left, points[start].y as i32 - top);
    out.raw(b"m\n");
    for at in (start + 1..points.len()).take_while(|&at| verbs[at] == PathVerb::Line) {
        out.whole_point(points[at].x as i32 - left, points[at].y as i32 - top);
        out.raw(b"l\n");
    }
}
