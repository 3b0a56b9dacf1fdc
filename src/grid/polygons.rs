//! What a tiling supplies: vertices, and each cell's centre and corners.

use super::{NONE, Vertex};
use crate::basics::geom::{Point, point};

const CENTERING_STEPS: [f32; 4] = [0.08, 0.04, 0.02, 0.01];
const NUDGES: [Point; 8] = [
    point(1.0, 0.0),
    point(0.7, 0.7),
    point(0.0, 1.0),
    point(-0.7, 0.7),
    point(-1.0, 0.0),
    point(-0.7, -0.7),
    point(0.0, -1.0),
    point(0.7, -0.7),
];

pub struct Polygons {
    pub vertices: Vec<Point>,
    pub hub: Option<Point>,
    pub seam: Option<f32>,
    pub centers: Vec<Point>,
    pub side_counts: Vec<u8>,
    corners: Vec<Vertex>,
}

impl Polygons {
    pub fn new(vertices: Vec<Point>, hub: Option<Point>) -> Self {
        Self { vertices, hub, seam: None, centers: Vec::new(), side_counts: Vec::new(), corners: Vec::new() }
    }

    /// Vertices in rows: the one at `(x, y)` gets the index `y * across + x`.
    pub fn on_lattice(across: u32, down: u32, place: impl Fn(u32, u32) -> Point) -> Self {
        let vertices = (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));
        Self::new(vertices.map(|(x, y)| place(x, y)).collect(), None)
    }

    /// Adds a cell with at most eight corners, clockwise.
    pub fn push(&mut self, center: Point, corners: impl IntoIterator<Item = Vertex>) {
        let before = self.corners.len();
        self.corners.extend(corners);
        self.centers.push(center);
        self.side_counts.push((self.corners.len() - before) as u8);
    }

    /// Adds a convex cell, with its centre at the point that is farthest from its sides.
    pub fn push_irregular(&mut self, corners: &[Vertex]) {
        let points: Vec<Point> = corners.iter().map(|&corner| self.vertices[corner as usize]).collect();
        let next = points.iter().cycle().skip(1);
        let sides: Vec<(Point, Point)> =
            points.iter().zip(next).map(|(&from, &to)| (from, (to - from).unit())).collect();
        let clearance =
            |at: Point| sides.iter().map(|&(from, along)| along.cross(at - from)).fold(f32::MAX, f32::min);
        let mut center =
            points.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / points.len() as f32);
        for step in CENTERING_STEPS {
            // Only a clear gain moves it, since a long cell has a whole line of such points.
            let mut best = clearance(center) + step / 4.0;
            for at in NUDGES.map(|nudge| center + nudge * step) {
                if clearance(at) > best {
                    (best, center) = (clearance(at), at);
                }
            }
        }
        self.push(center, corners.iter().copied());
    }

    /// The corners padded to a power of two for each cell, and that power.
    pub fn strided_corners(&self) -> (u32, Vec<Vertex>) {
        let shift = if self.side_counts.iter().all(|&count| count <= 4) { 2 } else { 3 };
        let mut strided = vec![NONE; self.centers.len() << shift];
        let mut rest = self.corners.as_slice();
        for (slots, &count) in strided.chunks_mut(1 << shift).zip(&self.side_counts) {
            let (own, later) = rest.split_at(count.into());
            slots[..own.len()].copy_from_slice(own);
            rest = later;
        }
        (shift, strided)
    }
}
