//! Walls as long continuous lines, and the parts of bridges.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::pen::Pen;
use crate::basics::geom::{Path, Point, point};
use crate::grid::{Grid, Side, Vertex};
use crate::maze::Maze;

/// The inner and the outer walls. The rails of bridges are left out.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let (grid, network, spokes) = (maze.grid(), &maze.network, maze.grid().spokes());
    let mut inner = match network.has_tunnels {
        _ if !maze.has_walls => spokes.sets(|_| true),
        true => spokes.sets(|side| !network.is_open(side) && !network.is_rail(side)),
        false => spokes.sets(|side| !network.is_open(side)),
    };
    let mut outer = vec![0; inner.len()];
    for &side in &grid.boundary {
        let is_wall = maze.doors.iter().all(|door| door.gap != Some(side));
        for vertex in <[Vertex; 2]>::from(grid.ends(side)) {
            let bit =
                spokes.at(vertex).iter().position(|spoke| spoke.side == side).map_or(0, |index| 1 << index);
            inner[vertex as usize] &= !bit;
            outer[vertex as usize] |= bit * u8::from(is_wall);
        }
    }
    [trace(grid, inner), trace(grid, outer)]
}

/// Draws each vertex's `pending` spokes once, in as few lines as there can be, and never breaks a straight run.
fn trace(grid: &Grid, mut pending: Vec<u8>) -> Option<Arc<Path>> {
    // Lines turn or end at about three in four of the vertices that they pass.
    let passed = pending.iter().filter(|&&set| set != 0).count();
    let mut pen = Pen::new(grid, Point::default()).with_room_for(3 * passed / 4);
    let mut corners = vec![0; grid.inner_sides().len() + grid.boundary.len()];
    let mut draw_from = |start: usize, pending: &mut [u8]| {
        let count = follow(grid, pending, start as Vertex, &mut corners);
        pen.line(grid.vertices[start], corners[..count].iter().map(|&at| grid.vertices[at as usize]));
    };
    // A line that starts where an odd number meet ends at such a place too; then only rings are left.
    let mut start = 0;
    while let Some(skipped) = pending[start..].iter().position(|set| set.count_ones() % 2 == 1) {
        start += skipped;
        draw_from(start, &mut pending);
    }
    start = 0;
    while let Some(skipped) = pending[start..].iter().position(|&set| set != 0) {
        start += skipped;
        draw_from(start, &mut pending);
    }
    pen.finish()
}

/// Takes one line out of `pending`. Writes the vertices at which it turns or ends to `corners`, and returns their number.
fn follow(grid: &Grid, pending: &mut [u8], start: Vertex, corners: &mut [Vertex]) -> usize {
    let (spokes, has_arcs) = (grid.spokes(), grid.hub.is_some());
    let (mut vertex, mut count) = (start, 0);
    let mut next = match spokes.unpaired(start, pending[start as usize]) {
        0 => pending[start as usize],
        lone => lone,
    };
    while next != 0 {
        let spoke = spokes.at(vertex)[next.trailing_zeros() as usize];
        pending[vertex as usize] ^= 1 << next.trailing_zeros();
        vertex = spoke.far;
        pending[vertex as usize] ^= 1 << spoke.back;
        let left = pending[vertex as usize];
        let ahead = left & spoke.ahead;
        // Every vertex is written and only corners are counted, since a branch here would often be guessed wrong.
        corners[count] = vertex;
        count += usize::from((ahead == 0) | has_arcs);
        next = select_unpredictable(ahead == 0, left, ahead);
        if next.count_ones() > 1 {
            next = spokes.unpaired(vertex, left);
        }
    }
    count
}

/// The edges of every bridge, `half_width` from its middle, and a post at each of its corners.
pub fn bridges(maze: &Maze, half_width: f32) -> [Option<Arc<Path>>; 2] {
    let grid = maze.grid();
    let [mut rails, mut posts] = [(); 2].map(|()| Pen::new(grid, Point::default()));
    for side in rail_sides(maze) {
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

/// A patch in the mouth of every tunnel, between walls that are `wall` thick.
pub fn shadows(maze: &Maze, wall: f32) -> Option<Arc<Path>> {
    let (grid, mut pen) = (maze.grid(), Pen::new(maze.grid(), Point::default()));
    for side in rail_sides(maze) {
        let ((from, to), out) = (grid.end_points(side), grid.outward(side) * (wall / 2.0));
        pen.lift();
        [from - out * 0.8, to - out * 0.8, to + out, from + out]
            .into_iter()
            .for_each(|corner| pen.to(corner));
    }
    pen.finish()
}

fn rail_sides(maze: &Maze) -> impl Iterator<Item = Side> {
    maze.grid()
        .all_sides()
        .take_while(|_| maze.network.has_tunnels)
        .filter(|&side| maze.network.is_rail(side))
}
