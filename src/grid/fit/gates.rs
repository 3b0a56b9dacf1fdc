//! The openings that a maze may make where two rooms share a stretch of the tiling.

use std::collections::BTreeMap;

use super::Gate;
use super::fragments::{FragmentEdge, Fragments};
use super::ground::Ground;
use super::rooms::Rooms;
use crate::basics::geom::Point;

/// Two borders whose directions differ by less than this are one straight line.
const STRAIGHT: f32 = 0.02;

/// All the borders between each pair of rooms. The lower room comes first, and straight runs are joined.
pub fn between_rooms(fragments: &Fragments, rooms: &Rooms) -> BTreeMap<[u32; 2], Vec<[Point; 2]>> {
    let mut pairs: BTreeMap<[u32; 2], Vec<[Point; 2]>> = BTreeMap::new();
    for &FragmentEdge { fragments, ends: [from, to] } in &fragments.borders {
        let [a, b] = fragments.map(|fragment| rooms.of_fragment[fragment as usize]);
        if a != b {
            let (pair, ends) = if a < b { ([a, b], [from, to]) } else { ([b, a], [to, from]) };
            add_joined(pairs.entry(pair).or_default(), ends);
        }
    }
    pairs
}

fn add_joined(lines: &mut Vec<[Point; 2]>, mut new: [Point; 2]) {
    let direction = |[from, to]: [Point; 2]| (to - from).unit();
    while let Some(index) = lines.iter().position(|&old| {
        (old[1] == new[0] || new[1] == old[0]) && (direction(old) - direction(new)).length() < STRAIGHT
    }) {
        let old = lines.remove(index);
        new = if old[1] == new[0] { [old[0], new[1]] } else { [new[0], old[1]] };
    }
    lines.push(new);
}

/// The gate in the longest of `lines` that a pencil can pass. `least_width` is in pixels.
pub fn widest(
    ground: &Ground,
    rooms: &Rooms,
    pair: [u32; 2],
    lines: &[[Point; 2]],
    least_width: f32,
) -> Option<Gate> {
    let length = |[from, to]: &[Point; 2]| (*to - *from).length();
    let mut lines: Vec<[Point; 2]> =
        lines.iter().copied().filter(|line| length(line) >= least_width).collect();
    lines.sort_by(|a, b| length(b).total_cmp(&length(a)));
    lines.into_iter().find_map(|ends| {
        let (middle, along) = (ends[0].halfway(ends[1]), (ends[1] - ends[0]).unit());
        let leeway = ((length(&ends) - least_width) / 2.0) as i32;
        // A shallow room may have space only nearer the gate.
        let threshold = |room: u32, at: Point, inward: Point| {
            [ground.threshold_depth(), ground.pencil]
                .map(|depth| at + inward * depth)
                .into_iter()
                .find(|&at| rooms.is_clear(room, at))
        };
        let with_thresholds = |at: Point| {
            (ground.room_at(at) >= least_width / 2.0 - 1.0).then_some(())?;
            Some((
                at,
                threshold(pair[0], at, along.turned())?,
                threshold(pair[1], at, along.turned() * -1.0)?,
            ))
        };
        let shifts = (0..=leeway).flat_map(|shift| [shift, -shift]);
        let (crossing, near, far) =
            shifts.map(|shift| middle + along * shift as f32).find_map(with_thresholds)?;
        let ways = [rooms.way(pair[0], near, crossing)?, rooms.way(pair[1], far, crossing)?];
        Some(Gate { cells: pair, ends, crossing, ways, cut: None })
    })
}
