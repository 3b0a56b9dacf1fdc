//! Answers that one plain line cannot show: a walk that passes a cell twice, and jumps.

use std::collections::{HashMap, HashSet};

use crate::basics::color::Color;
use crate::basics::geom::{Point, Transform};
use crate::frame::{Frame, Paint};
use crate::layout::figure::Figure;
use crate::layout::styles::StyleSheet;
use crate::layout::text::Type;
use crate::maze::Maze;

/// As shares of the room for a sign: how far the outermost line lies from the middle of its passage, and a line's width.
const OUTERMOST: f32 = 0.36;
const LINE: f32 = 0.17;
const BETWEEN_ARROWS: usize = 3;
/// In cells: the bead on a square that is jumped to, and the type of its number.
const BEAD: f32 = 0.42;
const STEP_TYPE: f32 = 0.5;
/// With more jumps than this, their arrows would hide each other.
const MOST_ARROWS: usize = 10;

pub fn is_of_jumps(maze: &Maze) -> bool {
    maze.walk.is_some() && maze.route.is_empty() && !maze.has_walls
}

/// Whether a line along the middle would run over itself.
pub fn needs_lanes(maze: &Maze) -> bool {
    let mut passed = HashSet::new();
    maze.walk.iter().flatten().any(|cell| !passed.insert(cell))
}

/// One line that keeps to the right of each passage, and further out each time that it goes the same way again. Arrowheads
/// show its direction. It runs `overrun` out through each door.
pub fn in_lanes(
    styles: StyleSheet,
    frame: &mut Frame,
    figure: &Figure,
    place: Transform,
    color: Color,
    overrun: f32,
) {
    let (maze, mut uses) = (figure.maze, HashMap::new());
    let lanes: Vec<u32> =
        maze.route.iter().map(|&side| *uses.entry(side).and_modify(|lane| *lane += 1).or_insert(0)).collect();
    let count = lanes.iter().max().map_or(1.0, |most| (most + 1) as f32);
    let room = figure.square_for_items() * place.sx;
    let outermost = OUTERMOST * room * if count == 1.0 { 0.7 } else { 1.0 };
    let (gap, width) = (outermost / (count - 0.5), styles.weight((LINE * room / count.sqrt()).min(3.2)));

    // Straight stretches, each moved sideways into its lane.
    let in_lane = |from: Point, to: Point, lane: u32| {
        let aside = (to - from).unit().turned() * (gap * (lane as f32 + 0.5));
        [from + aside, to + aside]
    };
    let [(entrance, way_in), (exit, way_out)] = [0, 1].map(|door| figure.door(door, place));
    let [first, last] = maze.door_cells().map(|cell| figure.center(cell).transformed(place));
    let mut stretches = Vec::from_iter(way_in.map(|_| in_lane(entrance, first, 0)));
    for (&side, &lane) in maze.route.iter().zip(&lanes) {
        let way = figure.way_through(side);
        stretches.extend(
            way.windows(2).map(|ends| in_lane(ends[0].transformed(place), ends[1].transformed(place), lane)),
        );
    }
    stretches.extend(way_out.map(|_| in_lane(last, exit, 0)));
    let mut corners = vec![entrance + way_in.unwrap_or_default() * overrun];
    corners.extend(stretches.first().map(|first| first[0].halfway(first[1])));
    stretches.windows(2).for_each(|two| corners.extend(joint(two[0], two[1], count == 1.0)));
    corners.extend(stretches.last().map(|last| last[0].halfway(last[1])));
    corners.push(exit + way_out.unwrap_or_default() * overrun);
    frame.shape(Paint::line(color, width), |path| {
        path.move_to(corners[0].x, corners[0].y);
        for three in corners.windows(3) {
            let toward = |other: Point| {
                three[1] + (other - three[1]).unit() * (0.3 * room).min((other - three[1]).length() / 2.0)
            };
            let (from, to) = (toward(three[0]), toward(three[2]));
            path.line_to(from.x, from.y);
            path.quad_to(three[1].x, three[1].y, to.x, to.y);
        }
        corners.last().into_iter().for_each(|end| path.line_to(end.x, end.y));
    });
    for &[from, to] in
        stretches.iter().skip(1).step_by((BETWEEN_ARROWS * stretches.len() / lanes.len().max(1)).max(1))
    {
        head(frame, from.halfway(to), (to - from).unit(), (1.5 * width).min(0.95 * gap.max(width)), color);
    }
}

/// The corners that lead from one stretch into the next. Two wide turns in one cell would run together and look like a
/// fork, so where there is room they cut their corners, and only cross.
fn joint([a, b]: [Point; 2], [c, d]: [Point; 2], may_cut: bool) -> Vec<Point> {
    let (before, after) = ((b - a).unit(), (d - c).unit());
    match before.cross(after) {
        sine if sine.abs() > 0.5 && before.dot(after) > -0.6 => {
            let beyond = (c - b).cross(after) / sine;
            match may_cut && beyond > 0.0 {
                true => vec![b - before * beyond, c + after * beyond],
                false => vec![b + before * beyond],
            }
        }
        // It turns back, round the end of its lane.
        _ if before.dot(after) < 0.0 => [b, c].map(|end| end + before * ((c - b).length() / 2.0)).into(),
        _ => vec![b.halfway(c)],
    }
}

pub fn head(frame: &mut Frame, at: Point, heading: Point, half_width: f32, color: Color) {
    let (back, wing) = (at - heading * half_width, heading.turned() * half_width);
    frame.polygon(&[at + heading * (1.2 * half_width), back + wing, back - wing], Paint::Fill(color));
}

/// Each square that is landed on gets the number of that jump. A short answer has arrows instead, which leave the squares'
/// own numbers to be seen.
pub fn jumps(styles: StyleSheet, frame: &mut Frame, figure: &Figure, place: Transform, color: Color) {
    let stops: Vec<Point> =
        figure.maze.solution().into_iter().map(|cell| figure.center(cell).transformed(place)).collect();
    let cell = place.sx;
    if has_numbered_steps(styles, figure.maze, cell) {
        let style = Type { size: STEP_TYPE * cell, ..styles.strong() }.colored(Color::WHITE);
        frame.dots(stops[1..].iter().copied(), BEAD * cell, color);
        for (step, &at) in stops.iter().enumerate().skip(1) {
            style.tight_line(&step.to_string()).put_centered(frame, at);
        }
        return;
    }
    let width = styles.weight(0.045 * cell);
    for step in stops.windows(2) {
        let (heading, length) = ((step[1] - step[0]).unit(), (step[1] - step[0]).length());
        let bow = step[0].halfway(step[1]) - heading.turned() * (0.35 * cell + 0.12 * length);
        let [from, to] = [step[0], step[1]].map(|end| end + (bow - end).unit() * (0.33 * cell));
        frame.shape(Paint::line(color, width), |path| {
            path.move_to(from.x, from.y);
            path.quad_to(bow.x, bow.y, to.x, to.y);
        });
        head(frame, to, (to - bow).unit(), 0.09 * cell, color);
    }
}

pub fn has_numbered_steps(styles: StyleSheet, maze: &Maze, cell: f32) -> bool {
    is_of_jumps(maze) && maze.solution().len() > MOST_ARROWS + 1 && STEP_TYPE * cell >= styles.least_mark()
}

/// The least cell at which a rule's answer can be followed, in points.
pub fn least_cell(styles: StyleSheet, maze: &Maze) -> f32 {
    const WITH_LANES: f32 = 9.5;
    const WITH_SIGNS: f32 = 6.0;
    if is_of_jumps(maze) {
        1.1 * styles.least_mark() / STEP_TYPE
    } else if needs_lanes(maze) {
        WITH_LANES
    } else if maze.marks.items.is_empty() && maze.network.is_plain() {
        0.0
    } else {
        WITH_SIGNS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geom::point;

    #[test]
    fn two_wide_turns_in_one_cell_cross_in_its_middle() {
        let turn = |ends: [[f32; 2]; 4]| {
            let [a, b, c, d] = ends.map(|[x, y]| point(x, y));
            joint([a, b], [c, d], true)
        };
        let down_then_east = turn([[-1.0, -5.0], [-1.0, 0.0], [0.0, 1.0], [5.0, 1.0]]);
        let west_then_down = turn([[5.0, -1.0], [0.0, -1.0], [-1.0, 0.0], [-1.0, 5.0]]);
        assert_eq!(down_then_east, [point(-1.0, -1.0), point(1.0, 1.0)]);
        assert_eq!(west_then_down, [point(1.0, -1.0), point(-1.0, 1.0)]);
    }
}
