//! Walls as long continuous lines, and sets of cells as outlines.

use std::sync::Arc;

use super::pen::Pen;
use crate::geom::{Path, Point, point};
use crate::grid::{Cell, Grid, Side, Vertex};
use crate::maze::Maze;

/// The inner and the outer walls. The rails of bridges are left out.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let (grid, network, spokes) = (maze.grid(), &maze.network, maze.grid().spokes());
    let mut inner = match network.has_tunnels {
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
    // Of several walls, one that is not half of a straight pair.
    let unpaired = |vertex: usize, set: u8| {
        if set & set.wrapping_sub(1) == 0 {
            return set;
        }
        let mut own = spokes.at(vertex as Vertex).iter().enumerate();
        own.find(|(index, spoke)| set >> index & 1 == 1 && set & spoke.opposite == 0)
            .map_or(0, |(index, _)| 1 << index)
    };
    // A line that starts where an odd number meet ends at such a place too; then only rings are left.
    for wants_ring in [false, true] {
        for start in 0..pending.len() {
            while pending[start] != 0 && (wants_ring || pending[start].count_ones() % 2 == 1) {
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
    let is_member = |cell: Cell| is_member[cell as usize];
    let sides = grid.cells().filter(|&cell| is_member(cell)).flat_map(|cell| grid.sides(cell));
    to_fill(grid, outlines(grid, sides, is_member).into_iter())
}

pub fn holes(grid: &Grid) -> Option<Arc<Path>> {
    let is_hole = |ring: &Vec<Point>| {
        ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0])).sum::<f32>() < 0.0
    };
    to_fill(grid, outlines(grid, grid.boundary.iter().copied(), |_| true).into_iter().filter(is_hole))
}
