//! Grids of pixels, and the geometry that is easiest on them. Formats freeze this.

mod regions;
mod trace;

use std::ops::{Index, IndexMut, Range};

pub use regions::{NO_REGION, Touch};
use tiny_skia::{FillRule, Mask};
pub use trace::{Ring, flatten, ring_area, rings_to_path};

use super::geom::{Path, Point, Transform, point};

/// A step to a neighbour and to a diagonal one. These keep a summed distance within 4% of the true one.
const STRAIGHT_STEP: f32 = 0.96;
const DIAGONAL_STEP: f32 = 1.36;

/// A pixel is named by its index, row by row. The pixel at `(x, y)` covers the points up to `(x + 1, y + 1)`.
#[derive(Clone, Debug)]
pub struct Bitmap<T> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<T>,
}

impl<T> Index<usize> for Bitmap<T> {
    type Output = T;
    fn index(&self, pixel: usize) -> &T {
        &self.pixels[pixel]
    }
}

impl<T> IndexMut<usize> for Bitmap<T> {
    fn index_mut(&mut self, pixel: usize) -> &mut T {
        &mut self.pixels[pixel]
    }
}

impl<T: Copy> Bitmap<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, pixels: vec![value; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> T) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, pixels }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Bitmap<U> {
        Bitmap {
            width: self.width,
            height: self.height,
            pixels: self.pixels.iter().map(|&value| change(value)).collect(),
        }
    }

    /// One of the same size, with a value for each pixel's index.
    pub fn derive<U>(&self, value: impl Fn(usize) -> U) -> Bitmap<U> {
        Bitmap { width: self.width, height: self.height, pixels: self.all().map(value).collect() }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.pixels.len()
    }

    pub fn pixel_at(&self, at: Point) -> Option<usize> {
        let (x, y) = (at.x as usize, at.y as usize);
        (at.x >= 0.0 && at.y >= 0.0 && x < self.width && y < self.height).then_some(y * self.width + x)
    }

    pub fn at(&self, at: Point) -> Option<T> {
        self.pixel_at(at).map(|pixel| self[pixel])
    }

    pub fn center(&self, pixel: usize) -> Point {
        point((pixel % self.width) as f32 + 0.5, (pixel / self.width) as f32 + 0.5)
    }

    /// Sets every pixel that a line passes through, with no diagonal gaps between them.
    pub fn draw_line(&mut self, from: Point, to: Point, value: T) {
        let steps = (2.0 * (to - from).length()).ceil().max(1.0);
        let mut last = from;
        for step in 0..=steps as usize {
            let next = from + (to - from) * (step as f32 / steps);
            for at in [next, point(next.x, last.y)] {
                if let Some(pixel) = self.pixel_at(at) {
                    self[pixel] = value;
                }
            }
            last = next;
        }
    }

    /// Sets the pixels whose centres lie in a convex polygon.
    pub fn fill_convex(&mut self, corners: &[Point], value: T) {
        let rows = |pick: fn(f32, f32) -> f32| corners.iter().map(|at| at.y).reduce(pick).unwrap_or(0.0);
        let first_center = |edge: f32, limit: usize| ((edge - 0.5).ceil().max(0.0) as usize).min(limit);
        for y in first_center(rows(f32::min), self.height)..first_center(rows(f32::max), self.height) {
            let (height, mut left, mut right) = (y as f32 + 0.5, f32::MAX, f32::MIN);
            for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                // Always from the top, so that two polygons agree on the side that they share.
                let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
                if top.y <= height && height < bottom.y {
                    let x = top.x + (bottom.x - top.x) * (height - top.y) / (bottom.y - top.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            let (left, right) = (first_center(left, self.width), first_center(right, self.width));
            self.pixels[y * self.width..][left.min(right)..right].fill(value);
        }
    }
}

impl<T: Copy + PartialEq> Bitmap<T> {
    /// For each pixel, the distance from its centre to the nearest place where the value changes or the bitmap ends.
    pub fn clearance(&self) -> Bitmap<f32> {
        let (width, mut distances) = (self.width, Bitmap::filled(self.width, self.height, 0.5));
        if width < 3 {
            return distances;
        }
        let inner_rows = (1..self.height.saturating_sub(1)).map(|y| y * width + 1..(y + 1) * width - 1);
        let nearest = |distances: &Bitmap<f32>, beside: usize, beyond: usize| {
            let straight = distances[beside].min(distances[beyond]) + STRAIGHT_STEP;
            straight.min(distances[beyond - 1].min(distances[beyond + 1]) + DIAGONAL_STEP)
        };
        for pixel in inner_rows.clone().flatten() {
            let is_same = |other: usize| self[other] == self[pixel];
            if is_same(pixel - 1) && is_same(pixel + 1) && is_same(pixel - width) && is_same(pixel + width) {
                distances[pixel] = nearest(&distances, pixel - 1, pixel - width);
            }
        }
        for pixel in inner_rows.flatten().rev() {
            distances[pixel] = distances[pixel].min(nearest(&distances, pixel + 1, pixel + width));
        }
        distances
    }
}

impl Bitmap<bool> {
    /// The columns and the rows that hold all that is set. `None` if nothing is.
    pub fn extent(&self) -> Option<[Range<usize>; 2]> {
        let rows = || self.pixels.chunks(self.width.max(1));
        let left = rows().filter_map(|row| row.iter().position(|&is_set| is_set)).min()?;
        let right = rows().filter_map(|row| row.iter().rposition(|&is_set| is_set)).max()?;
        let (top, bottom) =
            (rows().position(|row| row.contains(&true))?, rows().rposition(|row| row.contains(&true))?);
        Some([left..right + 1, top..bottom + 1])
    }

    /// The pixels inside a path. Without anti-aliasing the fill is exact, so every platform gets the same ones.
    pub fn of_path(width: usize, height: usize, path: &Path, place: Transform) -> Self {
        let Some(mut mask) = Mask::new(width as u32, height as u32) else {
            return Self::filled(width, height, false);
        };
        mask.fill_path(path, FillRule::Winding, false, place);
        Self { width, height, pixels: mask.data().iter().map(|&cover| cover > 0).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn disc(radius: f32) -> Bitmap<bool> {
        Bitmap::from_fn(100, 100, |x, y| point(x as f32 - 49.5, y as f32 - 49.5).length() < radius)
    }

    #[test]
    fn clearance_is_near_the_true_distance() {
        let middle = disc(30.0).clearance().at(point(50.0, 50.0)).unwrap();
        assert!((27.5..31.0).contains(&middle), "{middle}");
    }

    #[test]
    fn a_ring_is_traced_as_an_outline_and_a_hole() {
        let (outer, inner) = (disc(40.0), disc(20.0));
        let rings = outer.derive(|pixel| outer[pixel] && !inner[pixel]).tones().softened().trace();
        let areas: Vec<f32> = rings.iter().map(|ring| ring_area(ring) / std::f32::consts::PI).collect();
        assert!(
            areas.len() == 2 && (areas[0] - 1600.0).abs() < 20.0 && (areas[1] + 400.0).abs() < 10.0,
            "{areas:?}"
        );
    }
}
