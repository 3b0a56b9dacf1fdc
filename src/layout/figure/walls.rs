//! Walls as long continuous lines, and the parts of bridges.

use std::sync::Arc;

use super::pen::Pen;
use crate::geom::{Path, Point, point};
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
    let ends: usize = pending.iter().map(|set| set.count_ones() as usize).sum();
    let (spokes, mut pen) = (grid.spokes(), Pen::new(grid, Point::default()).with_room_for(2 * ends / 5));
    // Of a set of walls, those that are not half of a straight pair.
    let unpaired = |vertex: usize, set: u8| {
        let own = spokes.at(vertex as Vertex).iter();
        set & own.rfold(0, |lone, spoke| lone << 1 | u8::from(set & spoke.opposite == 0))
    };
    // A line that starts where an odd number meet ends at such a place too; then only rings are left.
    for wants_ring in [false, true] {
        for start in 0..pending.len() {
            while if wants_ring { pending[start] != 0 } else { pending[start].count_ones() % 2 == 1 } {
                pen.lift();
                pen.to(grid.vertices[start]);
                let (mut vertex, mut next) = (start, unpaired(start, pending[start]));
                next = if next == 0 { pending[start] } else { next };
                while next != 0 {
                    let spoke = spokes.at(vertex as Vertex)[next.trailing_zeros() as usize];
                    pending[vertex] ^= 1 << next.trailing_zeros();
                    vertex = spoke.far as usize;
                    pending[vertex] ^= 1 << spoke.back;
                    next = pending[vertex] & spokes.at(spoke.far)[usize::from(spoke.back)].opposite;
                    if next == 0 || grid.hub.is_some() {
                        pen.corner(grid.vertices[vertex]);
                        next = if next == 0 { unpaired(vertex, pending[vertex]) } else { next };
                    }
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
