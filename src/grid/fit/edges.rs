//! The exact edges of the ink, so that a wall that was found among pixels ends on the real line.

use std::ops::RangeInclusive;

use crate::basics::geom::{Point, Rect};

/// Edges are looked up by squares of this many pixels, and found within as many.
const REACH: f32 = 5.0;

/// The edges near each square, row by row.
pub struct Edges {
    columns: usize,
    squares: Vec<Vec<[Point; 2]>>,
}

fn square_of(at: Point) -> (i32, i32) {
    ((at.x / REACH).floor() as i32, (at.y / REACH).floor() as i32)
}

impl Edges {
    /// For a bitmap of so many pixels, whose ink keeps well away from its sides.
    pub fn new(width: usize, height: usize) -> Self {
        let [columns, rows] = [width, height].map(|side| side / REACH as usize + 2);
        Self { columns, squares: vec![Vec::new(); columns * rows] }
    }

    fn index_of(&self, (x, y): (i32, i32)) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.columns && y < self.squares.len() / self.columns).then(|| y * self.columns + x)
    }

    pub fn add(&mut self, from: Point, to: Point) {
        let pieces = ((to - from).length() / (2.0 * REACH)).ceil().max(1.0);
        for piece in 0..pieces as usize {
            let ends = [piece, piece + 1].map(|step| from + (to - from) * (step as f32 / pieces));
            let [top_left, _, bottom_right, _] = Rect::around(ends).inset(-REACH).corners().map(square_of);
            for y in top_left.1..=bottom_right.1 {
                for x in top_left.0..=bottom_right.0 {
                    if let Some(index) = self.index_of((x, y)) {
                        self.squares[index].push(ends);
                    }
                }
            }
        }
    }

    fn near(&self, at: Point) -> &[[Point; 2]] {
        self.index_of(square_of(at)).map_or(&[], |index| &self.squares[index])
    }

    /// How far it is from `at` to the first edge straight `ahead`, of those whose distance is `within` a range.
    pub fn distance_ahead(&self, at: Point, ahead: Point, within: RangeInclusive<f32>) -> Option<f32> {
        let hit = |&[from, to]: &[Point; 2]| {
            let slant = ahead.cross(to - from);
            let (distance, share) = ((from - at).cross(to - from) / slant, (from - at).cross(ahead) / slant);
            (within.contains(&distance) && (0.0..=1.0).contains(&share)).then_some(distance)
        };
        self.near(at).iter().filter_map(hit).min_by(f32::total_cmp)
    }

    /// Where a line that has come to `at` meets the ink: straight `ahead` if that is near, or else wherever is nearest.
    pub fn landing(&self, at: Point, ahead: Point) -> Point {
        if let Some(distance) = self.distance_ahead(at, ahead, -1.0..=REACH) {
            return at + ahead * distance;
        }
        self.nearest(at)
    }

    pub fn is_within(&self, distance: f32, at: Point) -> bool {
        self.near(at).iter().any(|&edge| (at.nearest_on(edge) - at).length() <= distance)
    }

    /// The nearest point on an edge, or `at` itself if none is near.
    pub fn nearest(&self, at: Point) -> Point {
        self.near(at)
            .iter()
            .map(|&edge| at.nearest_on(edge))
            .min_by(|a, b| (*a - at).length().total_cmp(&(*b - at).length()))
            .unwrap_or(at)
    }
}
