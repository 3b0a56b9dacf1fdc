//! A stretch of road as one cubic Bézier curve.

use crate::basics::geom::{PathBuilder, Point, Transform};

/// The number of straight pieces that stand for a curve.
const PIECES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Bezier([Point; 4]);

impl Bezier {
    /// Leaves and arrives with these headings, and is as near to an arc of a circle as they allow.
    pub fn between(from: Point, leaving: Point, to: Point, arriving: Point) -> Self {
        let chord = to - from;
        let handle = |heading: Point| {
            heading * (chord.length() * 2.0 / 3.0 / (1.0 + heading.dot(chord.unit()).max(0.0)))
        };
        Self([from, from + handle(leaving), to - handle(arriving), to])
    }

    pub fn straight(from: Point, to: Point) -> Self {
        let heading = (to - from).unit();
        Self::between(from, heading, to, heading)
    }

    pub fn reversed(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([d, c, b, a])
    }

    pub fn transformed(self, by: Transform) -> Self {
        self.moved(|at| at.transformed(by))
    }

    pub fn moved(self, to: impl Fn(Point) -> Point) -> Self {
        Self(self.0.map(to))
    }

    /// The first `share` of the curve.
    pub fn until(self, share: f32) -> Self {
        let toward = |from: Point, to: Point| from * (1.0 - share) + to * share;
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (toward(a, b), toward(b, c), toward(c, d));
        let (abc, bcd) = (toward(ab, bc), toward(bc, cd));
        Self([a, ab, abc, toward(abc, bcd)])
    }

    pub fn at(self, share: f32) -> Point {
        self.until(share).0[3]
    }

    pub fn heading(self, share: f32) -> Point {
        let ([a, b, c, d], rest) = (self.0, 1.0 - share);
        ((b - a) * (rest * rest) + (c - b) * (2.0 * rest * share) + (d - c) * (share * share)).unit()
    }

    /// The distance from end to end.
    pub fn span(self) -> f32 {
        (self.0[3] - self.0[0]).length()
    }

    pub fn points(self) -> [Point; PIECES + 1] {
        std::array::from_fn(|index| self.at(index as f32 / PIECES as f32))
    }

    /// Adds the curve to a path, without lifting the brush if the path ends where it begins.
    pub fn trace(self, path: &mut PathBuilder) {
        let [a, b, c, d] = self.0;
        if path.last_point().map(Point::from) != Some(a) {
            path.move_to(a.x, a.y);
        }
        path.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
    }
}
