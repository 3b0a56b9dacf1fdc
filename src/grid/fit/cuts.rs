//! The gaps that a maze may cut in the lines of its motif: to join two regions, and as doors.

use std::collections::HashMap;
use std::f32::consts::TAU;

use super::ground::{Ground, PixelKind};
use super::rooms::{Rooms, sure_reach};
use super::{Art, Cut, Cutting, Gate};
use crate::basics::bitmap::NO_REGION;
use crate::basics::geom::{Point, Rect};
use crate::grid::NONE;

const DIRECTIONS: usize = 24;
/// Ink thicker than this share of the motif, and this many corridors, is a black patch and not a line.
const THICKEST_SHARE: f32 = 0.042;
const THICKEST_CORRIDORS: f32 = 0.35;
const THICKEST_PATCH: f32 = 0.14;
/// In an illustration, whatever is thicker than this share is a part of the picture, such as a leg.
const THICKEST_OUTLINE: f32 = 0.006;
// These are in corridors.
/// How far to the side of a room's point a cut may start.
const SHIFTS: [f32; 5] = [0.0, 0.15, -0.15, 0.3, -0.3];
/// How far from a room's point the line may be.
const FARTHEST: f32 = 1.6;
/// The paper that is rubbed out before and behind the line.
const OVERRUN: f32 = 0.16;
/// The ink that must stay on each side of a cut.
const JAMB: f32 = 0.05;
const LEAST_STUMP: f32 = 0.25;
/// How much nearer or farther the line may be at a jamb than in the middle.
const MOST_SLANT: f32 = 0.2;
/// A door has free paper this far to each side, from [`LANE_START`] out, for its arrow and label.
const LANE: f32 = 0.9;
const LANE_START: f32 = 0.9;
const ARROW: f32 = 0.35;
const STEP: f32 = 0.5;
/// In pixels: how far the exact edge of a line may be from where the pixels show it.
const EDGE_BLUR: f32 = 2.0;
/// A pixel that touches ink, if only at a corner, has less clearance than this.
const BESIDE_INK: f32 = 2.0;
/// The most lines side by side that one cut goes through.
const MOST_LINES: usize = 3;

/// Where a ray enters and leaves a line, in pixels from its start, and the room behind it. The outside is [`NONE`].
#[derive(Clone, Copy)]
struct Crossing {
    enters: f32,
    leaves: f32,
    beyond: u32,
    lines: usize,
}

#[derive(Clone, Copy)]
struct Ray {
    from: Point,
    ahead: Point,
    crossing: Crossing,
}

/// For each room that has been looked at, the rays that cross a line, from the neatest to the least neat. The cuts between
/// regions and the doors are chosen from the same rays, so they are cast once.
#[derive(Default)]
pub struct KnownRays(HashMap<(u32, Cutting), Vec<Ray>>);

pub struct Cutter<'a> {
    ground: &'a Ground,
    rooms: &'a Rooms,
    cutting: Cutting,
    /// For each room, the box round its pixels that are beside ink. Only a ray through that can find a line.
    shores: Vec<Option<Rect>>,
}

impl<'a> Cutter<'a> {
    pub fn new(ground: &'a Ground, rooms: &'a Rooms, cutting: Cutting) -> Self {
        let mut shores: Vec<Option<Rect>> = vec![None; rooms.of_fragment.len()];
        for run in rooms.numbers.runs(NO_REGION) {
            let mut beside_ink = run.clone().filter(|&pixel| ground.clearance[pixel] < BESIDE_INK);
            if let Some(first) = beside_ink.next() {
                let ends =
                    [first, beside_ink.next_back().unwrap_or(first)].map(|end| rooms.numbers.center(end));
                let (own, shore) =
                    (Rect::around(ends).inset(-1.0), &mut shores[rooms.numbers[first] as usize]);
                *shore = Some(shore.map_or(own, |shore| shore.union(own)));
            }
        }
        Self { ground, rooms, cutting, shores }
    }

    /// The neatest cut from `room` into each room that is `wanted`, where [`NONE`] is the outside.
    pub fn cuts_from(&self, room: u32, known: &mut KnownRays, is_wanted: impl Fn(u32) -> bool) -> Vec<Gate> {
        let rays = known.0.entry((room, self.cutting)).or_insert_with(|| self.rays_from(room));
        let mut gates: Vec<Gate> = Vec::new();
        for &Ray { from, ahead, crossing } in rays.iter() {
            if is_wanted(crossing.beyond) && gates.iter().all(|gate| gate.cells[1] != crossing.beyond) {
                gates.extend(self.gate(room, from, ahead, crossing));
            }
        }
        gates
    }

    fn rays_from(&self, room: u32) -> Vec<Ray> {
        let (start, scale) = (self.rooms.points[&room], self.ground.scale);
        let Some(shore) =
            self.shores[room as usize].filter(|_| self.ground.room_at(start) <= FARTHEST * scale)
        else {
            return Vec::new();
        };
        let mut rays = Vec::new();
        for turn in 0..DIRECTIONS {
            let ahead = Point::polar(1.0, TAU * turn as f32 / DIRECTIONS as f32);
            for shift in SHIFTS {
                let from = start + ahead.turned() * (shift * scale);
                let corners = shore.corners().map(|corner| corner - from);
                let is_missed = |way: Point| corners.iter().all(|corner| corner.dot(way) < 0.0);
                if [ahead, ahead.turned(), ahead.turned() * -1.0].into_iter().any(is_missed) {
                    continue;
                }
                let Some(crossing) = self.cross(room, from, ahead) else { continue };
                // A cut that is square to the line reaches it soonest and crosses least ink.
                let cost = crossing.enters + 2.0 * (crossing.leaves - crossing.enters) + shift.abs() * scale;
                rays.push((cost, Ray { from, ahead, crossing }));
            }
        }
        rays.sort_by(|a, b| a.0.total_cmp(&b.0));
        rays.into_iter().map(|(_, ray)| ray).collect()
    }

    fn cross(&self, room: u32, from: Point, ahead: Point) -> Option<Crossing> {
        let (ground, scale) = (self.ground, self.ground.scale);
        let look = |distance: f32| {
            let pixel = ground.paper.pixel_at(from + ahead * distance)?;
            Some((ground.paper[pixel], self.rooms.numbers[pixel]))
        };
        let steps =
            |start: f32, most: f32| (0..(most / STEP) as i32 + 1).map(move |step| start + step as f32 * STEP);
        let thickest = match ground.illustration {
            Some(_) => THICKEST_OUTLINE * ground.longer_side() + EDGE_BLUR + 1.0,
            None if self.cutting == Cutting::Patches => THICKEST_PATCH * ground.longer_side(),
            None => (THICKEST_SHARE * ground.longer_side()).max(THICKEST_CORRIDORS * scale),
        };
        // Most of the way across the room is known to be clear.
        let mut clear = 0.0;
        while let leap @ STEP.. = sure_reach(self.rooms.room_at(room, from + ahead * clear)) {
            clear += STEP * (leap / STEP) as i32 as f32;
        }
        let rest = STEP * (FARTHEST * scale / STEP) as i32 as f32 - clear;
        let enters = steps(clear, rest)
            .find(|&distance| self.rooms.numbers.at(from + ahead * distance) != Some(room))
            .filter(|&enters| enters > 0.0 && rest >= 0.0)?;
        let past_line = |start: f32| {
            let is_past = |&distance: &f32| ground.paper.at(from + ahead * distance) != Some(PixelKind::Ink);
            steps(start, thickest).find(is_past).filter(|&leaves| leaves > start)
        };
        let (mut leaves, mut lines) = (past_line(enters)?, 1);
        // No pencil fits between two lines that are this close, so no way is crossed there.
        let next_line = |start: f32| {
            let steps = (0..(2.0 * ground.pencil / STEP) as usize).map(|step| start + step as f32 * STEP);
            steps
                .into_iter()
                .find(|&distance| look(distance).is_some_and(|(paper, _)| paper == PixelKind::Ink))
        };
        while self.cutting != Cutting::SingleLines
            && lines < MOST_LINES
            && let Some(next) = next_line(leaves)
        {
            (leaves, lines) = (past_line(next)?, lines + 1);
        }
        let behind = look(leaves)?;
        let beyond = match behind {
            (PixelKind::Outside, _) => NONE,
            (PixelKind::Inside, other) if other != room && self.rooms.is_cell(other) => other,
            _ => return None,
        };
        steps(leaves, OVERRUN * scale).all(|distance| look(distance) == Some(behind)).then_some(Crossing {
            enters,
            leaves,
            beyond,
            lines,
        })
    }

    fn gate(&self, room: u32, from: Point, ahead: Point, middle: Crossing) -> Option<Gate> {
        let (pencil, scale, beyond) = (self.ground.pencil, self.ground.scale, middle.beyond);
        let (depth, jamb) = (self.ground.threshold_depth(), pencil + (JAMB * scale).max(1.0));
        let threshold = from + ahead * (middle.enters - depth);
        let aside = |distance: f32| threshold + ahead.turned() * distance;
        let cross_at = |distance: f32| {
            let crossing = self.cross(room, aside(distance), ahead)?;
            (crossing.beyond == beyond && (crossing.enters - depth).abs() <= MOST_SLANT * scale)
                .then_some(crossing)
        };
        let rays: Vec<Crossing> = [-jamb, -pencil / 2.0, 0.0, pencil / 2.0, jamb]
            .into_iter()
            .map(cross_at)
            .collect::<Option<_>>()?;
        let in_line =
            |distance: f32, ray: Crossing| aside(distance) + ahead * f32::midpoint(ray.enters, ray.leaves);
        let (ends, crossing) = ([in_line(-jamb, rays[0]), in_line(jamb, rays[4])], in_line(0.0, rays[2]));
        let is_double = rays.iter().any(|ray| ray.lines > 1);
        if matches!(self.ground.art, Art::Ink(_)) && !is_double && !self.goes_on_beyond(ends, ahead) {
            return None;
        }
        let mouth = threshold + ahead * rays[2].leaves;
        let far_way = match beyond {
            NONE => self.has_free_lane(mouth, ahead).then(Vec::new)?,
            other => self.way_through(other, mouth + ahead * depth, mouth)?,
        };
        let near = rays.iter().map(|ray| ray.enters).fold(f32::MAX, f32::min) - OVERRUN * scale;
        let far = rays.iter().map(|ray| ray.leaves).fold(0.0, f32::max) + OVERRUN * scale;
        // Two lines with a crack between them would be opened into that as well.
        let is_in_cut = |[at, _]: &[Point; 2]| {
            (near..far).contains(&(*at - threshold).dot(ahead)) && ahead.cross(*at - threshold).abs() <= jamb
        };
        let has_crack = self.ground.cracks.iter().any(is_in_cut);
        if has_crack && self.cutting == Cutting::SingleLines {
            return None;
        }
        let strip = |half: f32| {
            [(-half, near), (-half, far), (half, far), (half, near)]
                .map(|(side, depth)| aside(side) + ahead * depth)
        };
        let wall =
            |side: f32, ray: Crossing| [ray.enters, ray.leaves].map(|depth| aside(side) + ahead * depth);
        let lining = (is_double || has_crack).then(|| [wall(-jamb, rays[0]), wall(jamb, rays[4])]);
        let jambs = [wall(-jamb, rays[0]), wall(jamb, rays[4])].map(|faces| self.middle_of_ink(faces, ahead));
        let cut = Cut { corners: strip(pencil), doorway: strip(jamb), jambs, lining, mouth };
        let ways = [self.way_through(room, threshold, threshold + ahead * depth)?, far_way];
        Some(Gate { cells: [room, beyond], ends, crossing, ways, cut: Some(cut) })
    }

    /// Halfway between the exact edges of a line, which the pixels show a ray to enter and leave at `faces`.
    fn middle_of_ink(&self, faces: [Point; 2], ahead: Point) -> Point {
        let exact = |face: Point, inward: Point| {
            let distance = self.ground.edges.distance_ahead(face, inward, -EDGE_BLUR..=EDGE_BLUR);
            face + inward * distance.unwrap_or(0.0)
        };
        exact(faces[0], ahead).halfway(exact(faces[1], ahead * -1.0))
    }

    /// Whether enough of a line is left on both sides of a cut that neither is a crumb.
    fn goes_on_beyond(&self, [from, to]: [Point; 2], ahead: Point) -> bool {
        let further = (to - from).unit() * (LEAST_STUMP * self.ground.scale);
        let is_ink_near = |at: Point| {
            [-1.0, 0.0, 1.0]
                .into_iter()
                .any(|step| self.ground.paper.at(at + ahead * step) == Some(PixelKind::Ink))
        };
        is_ink_near(from - further) && is_ink_near(to + further)
    }

    /// A way that goes square through the cut, which may be long and narrow.
    fn way_through(&self, room: u32, threshold: Point, face: Point) -> Option<Vec<Point>> {
        let mut way = self.rooms.way(room, threshold, face)?;
        way.push(face);
        Some(way)
    }

    fn has_free_lane(&self, mouth: Point, ahead: Point) -> bool {
        let scale = self.ground.scale;
        let is_free = |aside: f32, first: f32| {
            let start = mouth + ahead.turned() * (aside * scale) + ahead * (first * scale);
            self.ground.is_outside_along(start, ahead)
        };
        // An illustration's foot or tail may stand right beside its body, where the arrow's head would touch it.
        let has_room_for_arrow = self.ground.illustration.is_none()
            || [-ARROW, ARROW].into_iter().all(|aside| is_free(aside, ARROW));
        has_room_for_arrow && is_free(0.0, 0.0) && is_free(LANE, LANE_START) && is_free(-LANE, LANE_START)
    }
}
