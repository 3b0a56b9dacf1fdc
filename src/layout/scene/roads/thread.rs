//! A maze as beads on threads: one for each cell, one between each two, and large ones that keep ground free for the
//! characters, the landmarks and whatever stands at a dead end.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::{Bezier, Pad, Plot, ROAD_WIDTH};
use crate::basics::geom::{Point, point};

/// Beads push each other away when they overlap, so roads settle about twice this far apart.
pub const BEAD: f32 = 0.52;
/// The length of thread between two beads. Rounded corners need less, and what is over makes the roads wind.
/// A large maze gets a little less, since it has no room to spare.
const THREAD: f32 = 0.54;
/// The sharpest bend of a road that is left to itself, and the number of beads in which it swings to and fro.
const MEANDER: f32 = 0.13;
const MEANDER_BEADS: f32 = 9.0;
/// From a door's cell to the rim of its pad: the least, and the most, which leaves a large pad's arrow a straight way.
const LEADS: [f32; 2] = [0.9, 1.25];
const MOST_CLEARINGS: usize = 24;
const MOST_STOPS: usize = 12;
/// The radius of the room for what stops a dead end: the least, and its share of the grid's side among narrow roads.
const STOP: f32 = 0.42;
const STOP_IN_SIDE: f32 = 0.036;
const SIDES: [Point; 4] = [point(-1.0, 0.0), point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0)];

#[derive(Clone, Copy)]
pub struct Bead {
    pub at: Point,
    pub radius: f32,
    /// How far its middle stays inside the bounds.
    pub inset: f32,
    /// Whether it starts from nothing, and so makes its own room little by little.
    pub grows: bool,
}

#[derive(Clone, Copy)]
pub struct Spring {
    pub ends: [usize; 2],
    pub length: f32,
}

/// Three beads, one after another.
#[derive(Clone, Copy)]
pub struct BeadTriple {
    pub beads: [usize; 3],
    /// How far to the right of the others the middle one would like to lie, as a share of their distance.
    pub bend: f32,
}

pub struct Threads {
    /// The cells come first, then the middles of the links, and then all else.
    pub beads: Vec<Bead>,
    /// The beads from this one on are not road.
    pub road_beads: usize,
    pub springs: Vec<Spring>,
    pub rows: Vec<BeadTriple>,
    /// The beads of each link, and then those of each lead.
    links: Vec<[usize; 3]>,
    /// For each bead in the middle of a link, the bead that lies beyond each of its ends, where the road runs on.
    beyond: Vec<[Option<usize>; 2]>,
    pad_radius: f32,
}

impl Threads {
    pub fn new(plot: &Plot, pad_size: f32, bay: f32) -> Self {
        let narrowest = plot.columns.min(plot.rows) as f32;
        let pad_radius = ((0.22 + 0.082 * plot.side()).min(0.2 * narrowest).min(3.0) * pad_size).max(0.3);
        let (beads, springs, rows, links, beyond) = Default::default();
        let mut threads = Self { beads, road_beads: 0, springs, rows, links, beyond, pad_radius };
        let thread = THREAD - 0.003 * plot.side().min(18.0);
        let inset = 0.3 + plot.margin() * 0.7;
        // The bounds come and go a little, or the outermost roads would be pressed straight against them.
        let ripple = |at: Point| 0.14 * (1.0 + libm::sinf((plot.key.0 % 64) as f32 + (at.x + at.y) * 1.5));
        let road = |at: Point| Bead { at, radius: BEAD, inset: inset + ripple(at), grows: false };
        threads.beads.extend((0..plot.cells.len()).map(|cell| road(plot.home(cell))));
        for &cell in &plot.things {
            threads.beads[cell].radius += bay - ROAD_WIDTH / 2.0;
            threads.beads[cell].inset += bay - ROAD_WIDTH / 2.0;
        }

        // The links that end at each cell, and which of their ends does. A tunnel's halves meet only each other.
        let mut arms = vec![Vec::new(); plot.cells.len()];
        for (link, [from, to]) in plot.links().into_iter().enumerate() {
            let middle = threads.add(road(plot.home(from).halfway(plot.home(to))));
            threads.links.push([from, middle, to]);
            threads.rows.push(BeadTriple { beads: [from, middle, to], bend: 0.0 });
            threads.springs.extend([from, to].map(|end| Spring { ends: [end, middle], length: thread }));
            let half = link.checked_sub(plot.passages.len()).map(|half| half % 2);
            arms[from].extend((half != Some(1)).then_some((link, 0)));
            arms[to].extend((half != Some(0)).then_some((link, 1)));
        }
        threads.road_beads = threads.beads.len();
        for (door, (cell, outward)) in plot.doors.into_iter().enumerate() {
            if !plot.has_pad(door) {
                threads.links.push([cell; 3]);
                continue;
            }
            let outward = outward.unwrap_or_else(|| threads.free_side(cell, &arms[cell]));
            arms[cell].push((threads.links.len(), 0));
            threads.add_lead(cell, outward, inset, plot.margin());
        }

        let is_stub: Vec<bool> = (threads.links.iter())
            .map(|link| link.iter().any(|&bead| arms.get(bead).is_some_and(|arms| arms.len() == 1)))
            .collect();
        threads.beyond = vec![[None; 2]; threads.links.len()];
        for (cell, arms) in arms.iter().enumerate() {
            if let Some([one, other]) = threads.main_road(arms, &is_stub) {
                threads.run_on(cell, one, other);
            }
        }
        for (index, tunnel) in plot.tunnels.iter().enumerate() {
            let first_half = plot.passages.len() + 2 * index;
            threads.run_on(tunnel[1], (first_half, 1), (first_half + 1, 0));
        }
        if !plot.keeps_shape {
            threads.meander(plot);
            threads.add_stops(plot, &arms);
            threads.add_flag(plot);
            threads.add_clearings(plot);
        }
        threads
    }

    fn add(&mut self, bead: Bead) -> usize {
        self.beads.push(bead);
        self.beads.len() - 1
    }

    /// The two links that sweep through a cell. At a fork, the third branches off them, and is a stub if any is.
    fn main_road(&self, arms: &[(usize, usize)], is_stub: &[bool]) -> Option<[(usize, usize); 2]> {
        match *arms {
            [one, other] => Some([one, other]),
            [..] if arms.len() == 3 => {
                let branch = arms.iter().position(|arm| is_stub[arm.0]).unwrap_or(arms[0].0 % 3);
                Some([arms[(branch + 1) % 3], arms[(branch + 2) % 3]])
            }
            _ => None,
        }
    }

    /// Gives every road a wish to swing left and right, by the number of beads from the start.
    fn meander(&mut self, plot: &Plot) {
        // Many narrow roads wind enough as they are, and more would only make them look restless.
        let (start, sharpest) = (plot.doors[0].0, MEANDER * (8.0 / plot.side()).min(1.0));
        let mut tied = vec![Vec::new(); self.beads.len()];
        for &Spring { ends: [one, other], .. } in &self.springs {
            tied[one].push(other);
            tied[other].push(one);
        }
        let mut depths = vec![None; self.beads.len()];
        let mut waiting =
            plot.starts.iter().chain([&start]).map(|&cell| (cell, 0_u32)).collect::<VecDeque<_>>();
        while let Some((bead, depth)) = waiting.pop_front() {
            if depths[bead].is_none() {
                depths[bead] = Some(depth);
                waiting.extend(tied[bead].iter().map(|&next| (next, depth + 1)));
            }
        }
        for row in &mut self.rows {
            let [before, middle, after] = row.beads.map(|bead| depths[bead].unwrap_or_default());
            let along = middle as f32;
            let swing = libm::sinf(along * TAU / MEANDER_BEADS + 1.2 * libm::sinf(along * 0.17));
            row.bend = sharpest * swing * (after.cmp(&before) as i8 as f32);
        }
    }

    /// Makes two links one smooth road through a cell.
    fn run_on(&mut self, cell: usize, one: (usize, usize), other: (usize, usize)) {
        let (before, after) = (self.links[one.0][1], self.links[other.0][1]);
        self.rows.push(BeadTriple { beads: [before, cell, after], bend: 0.0 });
        self.beyond[one.0][one.1] = Some(after);
        self.beyond[other.0][other.1] = Some(before);
    }

    /// The direction from a cell that is most unlike those of its roads.
    fn free_side(&self, cell: usize, arms: &[(usize, usize)]) -> Point {
        let likeness = |side: &Point| {
            let middles = arms.iter().map(|&(link, _)| self.beads[self.links[link][1]].at);
            middles.map(|at| (at - self.beads[cell].at).dot(*side)).fold(-1.0, f32::max)
        };
        let sides = SIDES.into_iter().chain([point(1.0, 1.0).unit()]);
        sides.min_by(|one, other| likeness(one).total_cmp(&likeness(other))).unwrap_or_default()
    }

    fn add_lead(&mut self, cell: usize, outward: Point, inset: f32, margin: f32) {
        let (from, radius) = (self.beads[cell].at, self.pad_radius);
        let lead = radius.clamp(LEADS[0], LEADS[1]);
        let middle = self.add(Bead { at: from + outward * 0.1, radius: BEAD, inset, grows: true });
        let at = from + outward * 0.25;
        let pad =
            self.add(Bead { at, radius: radius + 0.38, inset: radius + 0.01 + 0.5 * margin, grows: true });
        self.links.push([cell, middle, pad]);
        self.springs.extend([
            Spring { ends: [cell, middle], length: 0.55 * lead },
            Spring { ends: [middle, pad], length: radius + 0.45 * lead },
            Spring { ends: [cell, pad], length: radius + lead },
        ]);
    }

    /// Keeps room for a flag beside the finish, on its upper side and toward the middle of the page.
    fn add_flag(&mut self, plot: &Plot) {
        let [.., pad] = self.links[self.links.len() - 1];
        let (center, radius) = (self.beads[pad].at, 0.34 * self.pad_radius);
        let inward = if center.x < plot.columns as f32 / 2.0 { 0.2 } else { -0.2 };
        let flag = self.add(Bead { at: center + point(inward, -0.15), radius, inset: radius, grows: true });
        self.springs.push(Spring { ends: [pad, flag], length: 1.35 * self.pad_radius });
    }

    /// Keeps room ahead of some of the dead ends, for what stops the road there.
    fn add_stops(&mut self, plot: &Plot, arms: &[Vec<(usize, usize)>]) {
        let more = (STOP_IN_SIDE * plot.side() - STOP).clamp(0.0, STOP / 2.0);
        let ends: Vec<_> = arms.iter().enumerate().filter(|(_, arms)| arms.len() == 1).collect();
        for &(cell, arms) in ends.iter().step_by(ends.len().div_ceil(MOST_STOPS).max(1)) {
            let middle = self.links[arms[0].0][1];
            let at = self.beads[cell].at + (self.beads[cell].at - self.beads[middle].at) * 0.2;
            let stop = self.add(Bead { at, radius: STOP + more, inset: 0.3, grows: true });
            self.springs.push(Spring { ends: [cell, stop], length: 0.55 + more });
            self.springs.push(Spring { ends: [middle, stop], length: 1.0 + more });
        }
    }

    /// Puts a large bead in each hole among the cells, largest first, but leaves a hole to a pad that lies in it.
    fn add_clearings(&mut self, plot: &Plot) {
        // Holes grow with the grid, so a large grid is searched in larger steps.
        let step = 0.5 * (plot.side() / 20.0).floor().max(1.0);
        let (columns, rows) = ((plot.columns as f32 / step) as usize, (plot.rows as f32 / step) as usize);
        let mut is_road = vec![false; plot.columns as usize * plot.rows as usize];
        let index = |column: u32, row: u32| row as usize * plot.columns as usize + column as usize;
        plot.cells.iter().for_each(|&[column, row]| is_road[index(column, row)] = true);
        let mut holes: Vec<(Point, f32)> = (1..rows)
            .flat_map(|row| (1..columns).map(move |column| point(column as f32, row as f32) * step))
            .filter(|at| !is_road[index(at.x as u32, at.y as u32)])
            .map(|at| {
                let to_rim = at.x.min(at.y).min(plot.columns as f32 - at.x).min(plot.rows as f32 - at.y);
                let to_cells = (0..plot.cells.len()).map(|cell| plot.home(cell) - at);
                (at, to_cells.map(|to| to.dot(to)).fold(f32::MAX, f32::min).sqrt().min(to_rim + 0.7))
            })
            .collect();
        for pad in self.pads() {
            holes.retain(|&(at, room)| (at - pad.center).length() > room + 0.5 * pad.radius);
        }
        for _ in 0..MOST_CLEARINGS {
            let largest = holes.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1));
            let Some((at, room)) = largest.filter(|&(_, room)| room > 0.9) else { return };
            let radius = room.min(0.16 * plot.side() + 0.3) - BEAD + (0.02 * plot.side()).clamp(0.12, 0.36);
            self.add(Bead { at, radius, inset: radius * 0.9, grows: false });
            holes.retain(|&(other, its_room)| (other - at).length() > (room + its_room) * 0.62);
        }
    }

    /// Makes room for roads that are too close, at the cost of the clearings and a little of the pads.
    pub fn ease(&mut self) {
        const SHRINK: f32 = 0.96;
        let first_spare = self.links[self.links.len() - 1][2] + 1;
        self.beads[first_spare..].iter_mut().for_each(|bead| bead.radius *= 0.85);
        self.springs.iter_mut().for_each(|spring| spring.length *= SHRINK);
        self.rows.iter_mut().for_each(|row| row.bend *= 0.6);
        self.pad_radius *= SHRINK;
        for lead in self.links[self.links.len() - 2..].iter().filter(|lead| lead[0] != lead[2]) {
            self.beads[lead[2]].inset *= SHRINK;
            self.beads[lead[2]].radius *= SHRINK;
        }
    }

    pub fn cells(&self, plot: &Plot) -> Vec<Point> {
        self.beads[..plot.cells.len()].iter().map(|bead| bead.at).collect()
    }

    pub fn pads(&self) -> [Pad; 2] {
        [2, 1].map(|from_end| self.links[self.links.len() - from_end]).map(|[cell, _, pad]| Pad {
            center: self.beads[pad].at,
            radius: if pad == cell { 0.0 } else { self.pad_radius },
        })
    }

    /// A curve for each link, and one from each door's cell to the rim of its pad.
    pub fn curves(&self) -> Vec<Bezier> {
        let curve = |(index, (link, beyond)): (usize, (&[usize; 3], &[Option<usize>; 2]))| {
            let [from, middle, to] = link.map(|bead| self.beads[bead].at);
            // Where a road forks or stops, it keeps the bend that it had.
            let inward = |end: Point, far: Point, beyond: Option<usize>| match beyond {
                Some(bead) => ((middle - end).unit() + (end - self.beads[bead].at).unit()).unit(),
                None => ((middle - end).unit() * 1.6 - (far - end).unit() * 0.6).unit(),
            };
            let leaving = inward(from, to, beyond[0]);
            if index + 2 < self.links.len() {
                return Bezier::between(from, leaving, to, inward(to, from, beyond[1]) * -1.0);
            }
            let arriving = (to - middle).unit();
            Bezier::between(from, leaving, to - arriving * self.pad_radius, arriving)
        };
        self.links.iter().zip(&self.beyond).enumerate().map(curve).collect()
    }
}
