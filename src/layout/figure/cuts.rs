//! The gaps that a maze cuts in the lines of its motif, and what they do to the walls beside them.

use std::sync::Arc;

use crate::basics::bitmap::rings_to_path;
use crate::basics::geom::{Path, Point};
use crate::grid::{Cut, Fitted};
use crate::maze::Maze;

/// A wall that reaches into so much of the middle of a cut is in the way.
const MIDDLE_SHARE: f32 = 0.6;
/// In corridors.
const HAIR: f32 = 0.005;

fn open_cuts(maze: &Maze, fitted: &Fitted) -> impl Iterator<Item = Cut> {
    let open = maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap));
    open.filter_map(|side| fitted.gate(side).cut)
}

pub fn rubbed_out(maze: &Maze, fitted: &Fitted) -> Option<Arc<Path>> {
    let cuts: Vec<Vec<Point>> = open_cuts(maze, fitted).map(|cut| cut.corners.to_vec()).collect();
    rings_to_path(&cuts).map(Arc::new)
}

/// Of the cuts at the doors, what lies beyond the middle of the outline.
pub fn doorsteps(maze: &Maze, fitted: &Fitted) -> Option<Arc<Path>> {
    let step = |Cut { corners: [a, b, c, d], jambs, .. }: Cut| {
        // A little more than the cut, or a hairline of the floor would show round it.
        let (out, aside) = ((b - a).unit() * HAIR, (c - b).unit() * HAIR);
        vec![
            jambs[0].nearest_on([a, b]) - aside,
            b + out - aside,
            c + out + aside,
            jambs[1].nearest_on([d, c]) + aside,
        ]
    };
    let cuts = maze.doors.iter().filter_map(|door| fitted.gate(door.gap?).cut);
    rings_to_path(&cuts.map(step).collect::<Vec<_>>()).map(Arc::new)
}

/// The walls that are no side of a cell.
pub fn fixed_walls(maze: &Maze, fitted: &Fitted) -> Vec<[Point; 2]> {
    let (mut walls, mut added) = (fitted.walls.clone(), Vec::new());
    for cut in open_cuts(maze, fitted) {
        // To a cut, a wall that closes a gap in the drawing is a line like any other.
        let lane = if cut.lining.is_some() { cut.doorway } else { narrowed(cut.corners) };
        let remains = |wall| match (part_within(wall, lane), part_within(wall, cut.doorway)) {
            (Some(_), Some([enters, leaves])) => [[wall[0], enters], [leaves, wall[1]]],
            _ => [wall, [wall[1]; 2]],
        };
        walls = walls.into_iter().flat_map(remains).filter(|[from, to]| from != to).collect();
        added.extend(cut.lining.into_iter().flatten());

        // A wall that ended on the ink that is rubbed out now goes on to the side of the cut.
        let ends = maze.grid().vertices.iter().chain(walls.iter().flatten()).copied();
        let is_within = |end: Point, area| part_within([end; 2], area).is_some();
        for end in ends.filter(|&end| is_within(end, cut.corners) && !is_within(end, narrowed(cut.corners))) {
            let [a, b] = cut.jambs;
            added.push([end, if (a - end).length() < (b - end).length() { a } else { b }]);
        }
    }
    [walls, added].concat()
}

/// The middle of a cut, whose corners go along one of its sides and back along the other.
fn narrowed([a, b, c, d]: [Point; 4]) -> [Point; 4] {
    let inward = (d - a) * ((1.0 - MIDDLE_SHARE) / 2.0);
    [a + inward, b + inward, c - inward, d - inward]
}

/// The part of a line that lies in a rectangle, which may be turned.
fn part_within([from, to]: [Point; 2], corners: [Point; 4]) -> Option<[Point; 2]> {
    // As shares of the way along the line.
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in [corners[1] - corners[0], corners[3] - corners[0]] {
        let (start, speed) = ((from - corners[0]).dot(axis), (to - from).dot(axis));
        let [a, b] = [0.0, axis.dot(axis)].map(|edge| (edge - start) / speed);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    let at = |share: f32| if share < 1.0 { from + (to - from) * share } else { to };
    (enters < leaves).then(|| [at(enters), at(leaves)])
}
