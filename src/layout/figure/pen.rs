//! Drawing on a grid: straight runs become one segment, and ways around a hub become arcs.

use std::sync::Arc;

use crate::basics::geom::{Path, PathBuilder, Point};
use crate::grid::Grid;

/// A curve's handles, as a share of its length. They are cut short where they would swing further than
/// [`MOST_SWING`] corridors to the side, so that a wall never pinches the way beside it.
const FLOW_HANDLE: f32 = 0.33;
const MOST_SWING: f32 = 0.1;
/// A line glides through a bend whose cosine is more than this. Points that are nearer than so many corridors tell nothing of it.
const GENTLE_BEND: f32 = 0.8;
const LEAST_STRIDE: f32 = 0.25;

pub struct Pen<'a> {
    grid: &'a Grid,
    /// Subtracted from every point. On a square grid it leaves whole numbers, which compress well.
    origin: Point,
    path: PathBuilder,
    /// The last point written, and the end of the straight run that is still growing.
    written: Point,
    at: Point,
    is_lifted: bool,
}

impl<'a> Pen<'a> {
    pub fn new(grid: &'a Grid, origin: Point) -> Self {
        Self { grid, origin, path: PathBuilder::new(), written: origin, at: origin, is_lifted: true }
    }

    pub fn with_room_for(self, points: usize) -> Self {
        Self { path: PathBuilder::with_capacity(points, points), ..self }
    }

    /// The next point starts a new line.
    pub fn lift(&mut self) {
        self.flush();
        self.is_lifted = true;
    }

    pub fn to(&mut self, to: Point) {
        let step = to - self.at;
        if std::mem::take(&mut self.is_lifted) {
            self.path.move_to(to.x - self.origin.x, to.y - self.origin.y);
            self.written = to;
        } else if step.dot(step) < 1e-6 {
            return;
        } else if let Some(hub) = self.grid.arc_hub(self.at, to) {
            let (from, onto) = (self.at - hub, to - hub);
            let handle = 4.0 / 3.0 * libm::tanf(libm::atan2f(from.cross(onto), from.dot(onto)) / 4.0);
            self.curve(self.at + from.turned() * handle, to - onto.turned() * handle, to);
        } else {
            let run = self.at - self.written;
            if run.cross(step).abs() > 0.01 * run.dot(step) {
                self.flush();
            }
        }
        self.at = to;
    }

    /// Quicker than [`Self::to`], for a straight line that is under way and is known to turn or end there.
    #[inline]
    pub fn corner(&mut self, to: Point) {
        self.flush();
        self.path.line_to(to.x - self.origin.x, to.y - self.origin.y);
        (self.written, self.at) = (to, to);
    }

    /// A new line, through points at which it is known to turn or end.
    pub fn line(&mut self, start: Point, corners: impl Iterator<Item = Point>) {
        self.lift();
        self.to(start);
        if self.grid.hub.is_some() {
            return corners.for_each(|corner| self.to(corner));
        }
        for corner in corners {
            self.path.line_to(corner.x - self.origin.x, corner.y - self.origin.y);
            self.at = corner;
        }
        self.written = self.at;
    }

    /// Rounds the corner at `corner` with nearly a circle's arc.
    pub fn bend(&mut self, corner: Point, to: Point) {
        // A hairpin stays closer to its corner, or it would miss the middle of its cell.
        let pull = if (self.at - corner).unit().dot((to - corner).unit()) > 0.3 { 0.9 } else { 0.58 };
        self.curve(self.at + (corner - self.at) * pull, to + (corner - to) * pull, to);
    }

    /// A smooth line through every one of the points.
    pub fn flow(&mut self, points: &[Point]) {
        let heading = |index: usize| {
            let (before, at, after) =
                (points[index.saturating_sub(1)], points[index], points[(index + 1).min(points.len() - 1)]);
            ((at - before).unit() + (after - at).unit()).unit()
        };
        points.first().into_iter().for_each(|&first| self.to(first));
        for (index, ends) in points.windows(2).enumerate() {
            let along = ends[1] - ends[0];
            let handle = |heading: Point| {
                heading * (FLOW_HANDLE * along.length()).min(MOST_SWING / along.unit().cross(heading).abs())
            };
            self.curve(ends[0] + handle(heading(index)), ends[1] - handle(heading(index + 1)), ends[1]);
        }
    }

    /// The same, but it keeps its sharp corners, and its points may be unevenly spaced.
    pub fn glide(&mut self, points: &[Point]) {
        let heading = |index: usize| {
            let (at, is_apart) =
                (points[index], |other: &&Point| (**other - points[index]).length() >= LEAST_STRIDE);
            let before = *points[..index].iter().rev().find(is_apart)?;
            let after = *points[index..].iter().find(is_apart)?;
            let (arriving, leaving) = (at - before, after - at);
            // The tangent of the circle through the three.
            let tangent = (arriving.unit() * leaving.length() + leaving.unit() * arriving.length()).unit();
            (arriving.unit().dot(leaving.unit()) > GENTLE_BEND).then_some(tangent)
        };
        points.first().into_iter().for_each(|&first| self.to(first));
        for (index, ends) in points.windows(2).enumerate() {
            let (length, along) = ((ends[1] - ends[0]).length(), (ends[1] - ends[0]).unit());
            // At an end or a corner, the line keeps the bend that it has at its other end.
            let mirrored = |heading: Point| along * (2.0 * heading.dot(along)) - heading;
            let [leaving, arriving] = [heading(index), heading(index + 1)];
            let handle = |heading: Point| {
                heading * (FLOW_HANDLE * length).min(MOST_SWING / along.cross(heading).abs())
            };
            // Some PDF readers drop a whole path for one curve that is only a dot.
            match leaving
                .or(arriving.map(mirrored))
                .zip(arriving.or(leaving.map(mirrored)))
                .filter(|_| length >= LEAST_STRIDE)
            {
                Some((leaving, arriving)) => {
                    self.curve(ends[0] + handle(leaving), ends[1] - handle(arriving), ends[1])
                }
                None => self.corner(ends[1]),
            }
        }
    }

    fn curve(&mut self, first: Point, second: Point, to: Point) {
        self.flush();
        let [first, second, end] = [first, second, to].map(|point| point - self.origin);
        self.path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        (self.written, self.at) = (to, to);
    }

    fn flush(&mut self) {
        if self.written != self.at {
            self.path.line_to(self.at.x - self.origin.x, self.at.y - self.origin.y);
            self.written = self.at;
        }
    }

    pub fn finish(mut self) -> Option<Arc<Path>> {
        self.flush();
        self.path.finish().map(Arc::new)
    }
}
