//! The leaps of an answer, by warps or stairs, as dotted arrows. A straight one could run through another sign, or along
//! another leap, so each bows to where it has most room.

use super::walk::head;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Transform};
use crate::frame::Frame;
use crate::layout::figure::Figure;
use crate::layout::styles::StyleSheet;

/// In cells: the bows that are tried, the gentlest first, and the room round a leap that is enough.
const BOWS: [f32; 6] = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5];
const ROOM_ENOUGH: f32 = 0.7;
/// In cells: from the middle of a sign to the tip of the arrow that comes to it.
const SIGN: f32 = 0.42;
/// In radii of a dot: from one to the next, and half the width of an arrowhead.
const BETWEEN_DOTS: f32 = 4.0;
const HEAD: f32 = 3.2;

/// Points about `step` apart, on a curve whose middle lies `bow` to one side.
fn curve([from, to]: [Point; 2], bow: f32, step: f32) -> Vec<Point> {
    let handle = from.halfway(to) + (to - from).unit().turned() * (2.0 * bow);
    let length = f32::midpoint((to - from).length(), (handle - from).length() + (to - handle).length());
    let count = (length / step).ceil();
    let at = |along: f32| {
        let [early, late] = [from + (handle - from) * along, handle + (to - handle) * along];
        early + (late - early) * along
    };
    (0..=count as u32).map(|index| at(index as f32 / count)).collect()
}

/// The curve that keeps furthest from all that is `taken`, of those that stay near the maze.
fn roomiest(
    ends: [Point; 2],
    taken: &[Point],
    is_near_maze: impl Fn(Point) -> bool,
    step: f32,
) -> Vec<Point> {
    let others: Vec<Point> = taken.iter().copied().filter(|at| !ends.contains(at)).collect();
    let room = |dots: &[Point]| match dots.iter().all(|&dot| is_near_maze(dot)) {
        true => (dots.iter().flat_map(|&dot| others.iter().map(move |&other| (dot - other).length())))
            .fold(ROOM_ENOUGH, f32::min),
        false => -1.0,
    };
    let tries = BOWS.into_iter().map(|bow| curve(ends, bow, step)).map(|dots| (room(&dots), dots));
    tries.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, dots)| dots).unwrap_or_default()
}

pub fn draw(
    styles: StyleSheet,
    frame: &mut Frame,
    figure: &Figure,
    place: Transform,
    color: Color,
    width: f32,
) {
    let (maze, radius) = (figure.maze, styles.weight(0.45 * width) / 2.0);
    let is_leap = |step: &&[u32]| maze.network.leaps.contains(&[step[0].min(step[1]), step[0].max(step[1])]);
    let signs = maze.marks.items.iter().map(|item| figure.center(item.cell));
    let mut taken: Vec<Point> = signs.chain(maze.marks.floors.iter().copied()).collect();
    let reach = maze.grid().bounds.inset(-ROOM_ENOUGH);
    for step in maze.solution().windows(2).filter(is_leap) {
        let ends = [step[0], step[1]].map(|cell| figure.center(cell));
        let is_near_maze = |at: Point| reach.contains(Rect::around([at]));
        let mut dots = roomiest(ends, &taken, is_near_maze, BETWEEN_DOTS * radius / place.sx);
        // Leaps may cross, so only the middle of one keeps the next away.
        taken.extend(dots.get(dots.len() / 2));
        dots.retain(|&dot| (dot - ends[1]).length() > SIGN + HEAD * radius / place.sx);
        frame.dots(dots.iter().map(|dot| dot.transformed(place)), radius, color);
        if let Some(&last) = dots.last() {
            head(frame, last.transformed(place), (ends[1] - last).unit(), HEAD * radius, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geom::point;

    #[test]
    fn a_leap_goes_round_a_sign_in_its_way_on_the_side_that_is_free() {
        let ends = [point(0.0, 0.0), point(4.0, 0.0)];
        let taken = [ends[0], ends[1], point(2.0, 0.0), point(2.0, 1.0)];
        let dots = roomiest(ends, &taken, |_| true, 0.1);
        assert_eq!([dots[0], dots[dots.len() - 1]], ends);
        assert!(dots.iter().all(|&dot| dot.y <= 0.0 && (dot - taken[2]).length() >= ROOM_ENOUGH));
    }
}
