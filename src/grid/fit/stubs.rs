//! A corner of the tiling that lies just off the ink is tied to it by a stub of wall. Where a maze opens the gates
//! round it, the stub would be left as a bump on the drawing, so the corner is moved onto the ink instead.

use std::collections::HashMap;

use super::Gate;
use super::ground::Ground;
use crate::basics::geom::Point;

/// In corridors: the farthest that a corner is moved along its only wall, and the farthest in any other way.
const FARTHEST_AHEAD: f32 = 0.35;
const FARTHEST_ASIDE: f32 = 0.16;
/// The cosine of the widest turn that still counts as straight ahead.
const AHEAD: f32 = 0.9;
/// In pixels.
const ON_INK: f32 = 0.05;

fn name(at: Point) -> [u32; 2] {
    [at.x, at.y].map(f32::to_bits)
}

/// Points are in pixels.
pub fn absorb(ground: &Ground, gates: &mut [Gate], walls: &mut Vec<[Point; 2]>) {
    let in_tiling = gates.iter().filter(|gate| gate.cut.is_none()).map(|gate| gate.ends);
    let mut far_ends: HashMap<[u32; 2], Vec<Point>> = HashMap::new();
    for [from, to] in in_tiling.chain(walls.iter().copied()) {
        far_ends.entry(name(from)).or_default().push(to);
        far_ends.entry(name(to)).or_default().push(from);
    }
    let moved = |corner: Point| landing(ground, corner, &far_ends[&name(corner)]).unwrap_or(corner);
    for gate in gates.iter_mut().filter(|gate| gate.cut.is_none()) {
        gate.ends = gate.ends.map(moved);
    }
    walls.iter_mut().for_each(|wall| *wall = wall.map(moved));
    walls.retain(|[from, to]| from != to);
}

/// Where a corner's stub meets the ink, if it has one. Its walls and gates lead to `far_ends`.
fn landing(ground: &Ground, corner: Point, far_ends: &[Point]) -> Option<Point> {
    let distance = |to: Point| (to - corner).length() / ground.scale;
    let nearest = far_ends.iter().copied().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
    let is_on_ink = |at: Point| ground.edges.is_within(ON_INK, at);
    if far_ends.len() < 2 || distance(nearest) > FARTHEST_AHEAD || is_on_ink(corner) || !is_on_ink(nearest) {
        return None;
    }
    let is_in_line =
        |&far: &Point| far == nearest || (corner - far).unit().dot((nearest - corner).unit()) > AHEAD;
    (distance(nearest) <= FARTHEST_ASIDE || far_ends.iter().all(is_in_line)).then_some(nearest)
}
