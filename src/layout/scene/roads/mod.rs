//! A maze on the square grid, as winding roads. Lengths are in cells, and the grid's top left corner is the origin.
//!
//! The maze is threaded with beads (`thread`), which are blown about and left to settle (`settle`), as in Pedersen and
//! Singh's organic labyrinths. Curves are drawn through them (`curve`) and measured (`check`). If two come too close,
//! it is all done again more gently, and in the end the roads follow the grid's own lines, which cannot touch.

mod bays;
mod buckets;
mod check;
mod curve;
mod settle;
mod thread;

pub use curve::Bezier;
use thread::Threads;

use crate::basics::geom::{Point, Rect, point, rect};
use crate::basics::random::Fingerprint;
use crate::plan::ROAD_WIDTH;

/// The least ground between two roads that share no cell.
pub const LEAST_GAP: f32 = 0.2;
/// How far roads and pads may lie outside the grid, as a share of its shorter side.
pub const MARGIN: f32 = 0.03;

/// The least and the greatest radius of a bay, and its share of the grid's side between those.
const BAYS: [f32; 2] = [0.54, 0.72];
const BAY_IN_SIDE: f32 = 0.046;
/// A bay that is smaller than this is worth another attempt.
const CRAMPED_BAY: f32 = 0.45;
/// The width of a thing, in radii of its bay.
const THING_IN_BAY: f32 = 1.72;

/// The strength of the wind and the size of the pads, in each attempt.
const ATTEMPTS: [(f32, f32); 9] = [
    (1.0, 1.0),
    (0.7, 1.0),
    (0.85, 1.0),
    (0.5, 1.0),
    (0.4, 0.9),
    (0.8, 0.8),
    (0.2, 0.7),
    (0.5, 0.55),
    (0.0, 0.4),
];
/// Bays give way before the pads do, by so much in each attempt.
const BAYS_SHRINK: f32 = 0.06;
/// How often the beads are left to settle in one attempt, with a little more room each time.
const RESTS: usize = 4;

/// A maze on the square grid.
#[derive(Clone, Debug)]
pub struct Plot {
    pub columns: u32,
    pub rows: u32,
    /// The column and row of each cell.
    pub cells: Vec<[u32; 2]>,
    pub passages: Vec<[usize; 2]>,
    /// One end, the cell above, and the other end.
    pub tunnels: Vec<[usize; 3]>,
    /// The start's cell and the finish's, each with the way out if the door is in the rim.
    pub doors: [(usize, Option<Point>); 2],
    /// The dead ends that may be the start, if the solver must find out which is. The start then has no pad.
    pub starts: Vec<usize>,
    /// The cells where a rule's things lie.
    pub things: Vec<usize>,
    /// Whether the cells make a shape that must still be known when the roads wind.
    pub keeps_shape: bool,
    /// Where the spine is, if it lies on two pages. Only the cells that are there may come near it.
    pub seam: Option<f32>,
    /// How much further apart than in the grid its two halves lie.
    pub gap: f32,
    pub key: Fingerprint,
}

impl Plot {
    fn home(&self, cell: usize) -> Point {
        let [column, row] = self.cells[cell];
        point(column as f32 + 0.5, row as f32 + 0.5)
    }

    fn has_pad(&self, door: usize) -> bool {
        door == 1 || self.starts.is_empty()
    }

    fn margin(&self) -> f32 {
        MARGIN * self.columns.min(self.rows) as f32
    }

    /// The radius of a bay that has all the room it needs. Among narrow roads it takes more cells, so that its thing
    /// is still large enough to know.
    fn bay(&self) -> f32 {
        (BAY_IN_SIDE * self.side()).clamp(BAYS[0], BAYS[1])
    }

    fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.columns as f32 + self.gap, self.rows as f32).inset(-self.margin())
    }

    /// The side of a square grid of as many cells.
    fn side(&self) -> f32 {
        (self.columns as f32 * self.rows as f32).sqrt()
    }

    /// The cells that each stretch of road joins: the passages, and then both halves of each tunnel.
    fn links(&self) -> Vec<[usize; 2]> {
        let halves = self.tunnels.iter().flat_map(|&[from, above, to]| [[from, above], [above, to]]);
        self.passages.iter().copied().chain(halves).collect()
    }
}

/// The round place where a character or a thing stands. It is part of the road.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    pub center: Point,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct DeadEnd {
    pub at: Point,
    /// The way that the road was going.
    pub heading: Point,
}

#[derive(Clone, Debug, Default)]
pub struct Roads {
    pub columns: u32,
    pub rows: u32,
    /// As in [`Plot`].
    pub gap: f32,
    /// A point on the road for each cell.
    pub cells: Vec<Point>,
    /// The middle of each passage, from its first cell's point to its last.
    pub passages: Vec<Vec<Point>>,
    /// The same for each tunnel.
    pub tunnels: Vec<Vec<Point>>,
    /// From each door's cell to the middle of its pad.
    pub leads: [Vec<Point>; 2],
    pub pads: [Pad; 2],
    /// Where the road widens round each of a rule's things.
    pub bays: Vec<Pad>,
    /// Where it meets each pad.
    pub gates: [Vec<Pad>; 2],
    /// Where each tunnel passes under a road.
    pub crossings: Vec<Point>,
    pub dead_ends: Vec<DeadEnd>,
    /// What the lines above were taken from: a curve for each of `Plot::links`, and then one for each lead.
    pub(super) curves: Vec<Bezier>,
    /// The curves that leave each cell where three or more roads meet.
    pub(super) junctions: Vec<Vec<Bezier>>,
    /// The curves that leave each crossing on its upper road.
    pub(super) bridges: Vec<Vec<Bezier>>,
}

impl Roads {
    pub fn new(plot: &Plot) -> Self {
        Self::with_pads(plot, 1.0)
    }

    /// With pads of so many times their usual size, as far as there is room.
    pub fn with_pads(plot: &Plot, times: f32) -> Self {
        let wound = ATTEMPTS.into_iter().enumerate().find_map(|(attempt, (wind, pad_size))| {
            let bay = (plot.bay() - BAYS_SHRINK * attempt as f32).max(BAYS[0]);
            let mut threads = Threads::new(plot, times * pad_size, bay);
            settle::blow(&mut threads, plot, wind, plot.key.text("wind").number(attempt as u64));
            (0..RESTS).find_map(|rest| {
                if rest > 0 {
                    threads.ease();
                }
                settle::rest(&mut threads, plot);
                let roads = Self::along(plot, threads.cells(plot), threads.curves(), threads.pads());
                let has_bays = pad_size < 1.0 || roads.bays.iter().all(|bay| bay.radius >= CRAMPED_BAY);
                (has_bays && check::is_sound(&roads, plot)).then_some(roads)
            })
        });
        wound.unwrap_or_else(|| Self::straight(plot))
    }

    /// With its halves `gap` further apart. Only the roads that cross the seam come near it, so only they grow longer.
    pub fn parted(&self, plot: Plot, gap: f32) -> Self {
        let seam = plot.seam.unwrap_or_default();
        let moved = |at: Point| {
            let side = ((at.x - seam) / settle::ROAD_FROM_SEAM).clamp(-1.0, 1.0);
            point(at.x + gap * (1.0 + side) / 2.0, at.y)
        };
        Self::along(
            &Plot { gap, ..plot },
            self.cells.iter().copied().map(moved).collect(),
            self.curves.iter().map(|curve| curve.moved(moved)).collect(),
            self.pads.map(|pad| Pad { center: moved(pad.center), ..pad }),
        )
    }

    /// For a picture without a maze. Its pads are far off the page.
    pub fn none() -> Self {
        Self { pads: [Pad { center: point(-100.0, -100.0), radius: 0.0 }; 2], ..Self::default() }
    }

    /// Roads on the grid's own lines, with each character on its door's cell.
    fn straight(plot: &Plot) -> Self {
        let cells: Vec<Point> = (0..plot.cells.len()).map(|cell| plot.home(cell)).collect();
        let links = plot.links().into_iter().chain(plot.doors.map(|(cell, _)| [cell, cell]));
        let curves = links.map(|[from, to]| Bezier::straight(cells[from], cells[to])).collect();
        let pads = [0, 1].map(|door| Pad {
            center: cells[plot.doors[door].0],
            radius: if plot.has_pad(door) { 0.38 } else { 0.0 },
        });
        Self::along(plot, cells, curves, pads)
    }

    fn along(plot: &Plot, cells: Vec<Point>, curves: Vec<Bezier>, pads: [Pad; 2]) -> Self {
        let links = plot.links();
        let (passages, halves) = curves[..links.len()].split_at(plot.passages.len());
        let leads = [0, 1].map(|door| curves[links.len() + door]);

        let mut arms = vec![Vec::new(); cells.len()];
        let mut under = vec![Vec::new(); cells.len()];
        for (&[from, to], curve) in plot.passages.iter().zip(passages) {
            arms[from].push(*curve);
            arms[to].push(curve.reversed());
        }
        for (&[from, above, to], pair) in plot.tunnels.iter().zip(halves.chunks(2)) {
            arms[from].push(pair[0]);
            arms[to].push(pair[1].reversed());
            under[above].push(pair[1]);
        }
        plot.doors.iter().zip(leads).for_each(|(&(cell, _), lead)| arms[cell].push(lead));

        let bays = bays::for_things(plot, &cells, &curves, pads);
        let dead_ends =
            arms.iter().zip(&under).enumerate().filter_map(|(cell, (arms, under))| match arms[..] {
                [only] if under.is_empty() && !plot.starts.contains(&cell) => {
                    Some(DeadEnd { at: only.at(0.0), heading: only.heading(0.0) * -1.0 })
                }
                _ => None,
            });
        Self {
            columns: plot.columns,
            rows: plot.rows,
            gap: plot.gap,
            passages: passages.iter().map(|curve| curve.points().to_vec()).collect(),
            tunnels: halves
                .chunks(2)
                .map(|pair| [&pair[0].points(), &pair[1].points()[1..]].concat())
                .collect(),
            leads: [0, 1].map(|door| [&leads[door].points()[..], &[pads[door].center]].concat()),
            pads,
            gates: bays::at_gates(plot, &curves, pads, &bays),
            bays,
            crossings: plot.tunnels.iter().map(|tunnel| cells[tunnel[1]]).collect(),
            dead_ends: dead_ends.collect(),
            bridges: plot.tunnels.iter().map(|tunnel| arms[tunnel[1]].clone()).collect(),
            junctions: arms.into_iter().filter(|arms| arms.len() > 2).collect(),
            cells,
            curves,
        }
    }

    /// The width of the things in its bays, which are all alike and so suit the smallest of the usual ones.
    pub fn width_of_things(&self) -> Option<f32> {
        let mut radii: Vec<f32> = self.bays.iter().map(|bay| bay.radius).collect();
        radii.sort_by(f32::total_cmp);
        radii.get(radii.len() / 4).map(|radius| THING_IN_BAY * radius.max(BAYS[0] - 0.02))
    }

    /// The curve from a door's cell to the rim of its pad.
    pub(super) fn lead(&self, door: usize) -> Bezier {
        self.curves[self.curves.len() - 2 + door]
    }
}

#[cfg(test)]
pub mod tests;
