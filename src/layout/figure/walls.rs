//! Walls as long continuous lines, and sets of cells as outlines.

use std::sync::Arc;

use super::pen::Pen;
use crate::geom::{Path, Point, point};
use crate::grid::{Grid, NONE, Side, Vertex};
use crate::maze::Maze;

/// The inner and the outer walls. The rails of bridges are left out.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let (grid, network) = (maze.grid(), &maze.network);
    let is_wall = |&side: &Side| !network.is_open(side) && !(network.has_tunnels && network.is_rail(side));
    let inner = grid.inner_sides().filter(is_wall).map(|side| grid.twin(side));
    let outer =
        grid.boundary.iter().copied().filter(|&side| maze.doors.iter().all(|door| door.gap != Some(side)));
    [trace(grid, inner), trace(grid, outer)]
}

/// Draws each side once, in as few lines as there can be, going straight on wherever it can.
fn trace(grid: &Grid, sides: impl Iterator<Item = Side>) -> Option<Arc<Path>> {
    let mut is_pending = vec![false; grid.side_limit()];
    let mut pending_at = vec![0_u8; grid.vertices.len()];
    sides.for_each(|side| {
        is_pending[side as usize] = true;
        let (from, to) = grid.ends(side);
        pending_at[from as usize] += 1;
        pending_at[to as usize] += 1;
    });
    let mut pen = Pen::new(grid, Point::default());
    // A line that starts where an odd number meet ends at such a place too; then only rings are left.
    for mask in [1, u8::MAX] {
        for start in 0..grid.vertices.len() {
            while pending_at[start] & mask != 0 {
                pen.lift();
                pen.to(grid.vertices[start]);
                let (mut vertex, mut last) = (start, NONE);
                while pending_at[vertex] > 0 {
                    let mut onward =
                        grid.spokes(vertex as Vertex).iter().filter(|spoke| is_pending[spoke.0 as usize]);
                    let Some(first) = onward.next() else { break };
                    let straight = (pending_at[vertex] > 1 && last != NONE)
                        .then(|| onward.find(|spoke| grid.are_parallel(spoke.0, last)));
                    let &(side, far) = straight.flatten().unwrap_or(first);
                    is_pending[side as usize] = false;
                    pending_at[vertex] -= 1;
                    pending_at[far as usize] -= 1;
                    pen.to(grid.vertices[far as usize]);
                    (vertex, last) = (far as usize, side);
                }
            }
        }
    }
    pen.finish()
}

/// The edges of every bridge, `half_width` from its middle, and a post at each of its corners.
pub fn bridges(maze: &Maze, half_width: f32) -> [Option<Arc<Path>>; 2] {
    let grid = maze.grid();
    let [mut rails, mut posts] = [(); 2].map(|()| Pen::new(grid, Point::default()));
    for side in
        grid.all_sides().take_while(|_| maze.network.has_tunnels).filter(|&side| maze.network.is_rail(side))
    {
        let inward = grid.outward(side) * (half_width - 0.5);
        rails.lift();
        for end in <[Point; 2]>::from(grid.end_points(side)) {
            rails.to(end + inward);
            posts.lift();
            posts.to(end);
            posts.to(end + point(0.002, 0.0));
        }
    }
    [rails.finish(), posts.finish()]
}

/// The outline of a set of cells, to be filled.
pub fn region(grid: &Grid, is_member: &[bool]) -> Option<Arc<Path>> {
    let is_edge = |side: Side| grid.across(side).is_none_or(|next| !is_member[next as usize]);
    let mut is_drawn = vec![false; grid.side_limit()];
    let mut pen = Pen::new(grid, Point::default());
    for mut side in grid.cells().filter(|&cell| is_member[cell as usize]).flat_map(|cell| grid.sides(cell)) {
        if is_edge(side) && !is_drawn[side as usize] {
            pen.lift();
            pen.to(grid.end_points(side).0);
            while !std::mem::replace(&mut is_drawn[side as usize], true) {
                pen.to(grid.end_points(side).1);
                side = grid.next(side);
                while !is_edge(side) {
                    side = grid.next(grid.twin(side));
                }
            }
        }
    }
    pen.finish()
}
