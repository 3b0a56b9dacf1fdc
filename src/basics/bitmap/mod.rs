//! Grids of pixels, and the geometry that is easiest on them. Formats freeze this.

mod regions;
mod trace;

use std::ops::{Index, IndexMut, Range};

pub use regions::{NO_REGION, Touch};
use tiny_skia::{FillRule, Mask};
pub use trace::{Ring, flatten, ring_area, rings_to_path, simplified_line};

use super::geom::{Path, Point, Transform, point};

/// A step to a neighbour and to a diagonal one. These keep a summed distance within 4% of the true one.
const STRAIGHT_STEP: f32 = 0.96;
const DIAGONAL_STEP: f32 = 1.36;
/// The clearance of a pixel that is beside another value.
const AT_EDGE: f32 = 0.5;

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
        let (x, y) = (at.x as i32 as usize, at.y as i32 as usize);
        (at.x >= 0.0 && at.y >= 0.0 && x < self.width && y < self.height).then(|| y * self.width + x)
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
        self.clearance_in(|_| 0..self.width)
    }

    /// The same, but of no meaning for pixels that are `left_out`. That is quicker where they surround the others.
    pub fn clearance_without(&self, left_out: T) -> Bitmap<f32> {
        self.clearance_in(|row| {
            let first = row.iter().position(|&value| value != left_out).unwrap_or(0);
            first
                ..row[first..].iter().rposition(|&value| value != left_out).map_or(0, |last| first + last + 1)
        })
    }

    /// One sweep down and one up, over the columns that `span` picks from each row.
    fn clearance_in(&self, span: impl Fn(&[T]) -> Range<usize>) -> Bitmap<f32> {
        let (width, mut distances) = (self.width, Bitmap::filled(self.width, self.height, AT_EDGE));
        let inner = |y: usize| {
            let columns = span(&self.pixels[y * width..][..width]);
            y * width + columns.start.max(1)..y * width + columns.end.min(width.saturating_sub(1))
        };
        let rows: Vec<Range<usize>> =
            (1..self.height.saturating_sub(1)).map(inner).filter(|row| !row.is_empty()).collect();
        for row in &rows {
            let values = |shift: usize| &self.pixels[row.start + shift - width..][..row.len()];
            let [above, left, own, right, below] = [0, width - 1, width, width + 1, 2 * width].map(values);
            let (before, rest) = distances.pixels.split_at_mut(row.start);
            let distances = &mut rest[..row.len()];
            for x in 0..distances.len() {
                let is_within =
                    (own[x] == left[x]) & (own[x] == right[x]) & (own[x] == above[x]) & (own[x] == below[x]);
                distances[x] = if is_within { f32::MAX } else { AT_EDGE };
            }
            step_from_row(distances, &before[row.start - width - 1..]);
            step_along(distances.iter_mut());
        }
        for row in rows.iter().rev() {
            let (before, after) = distances.pixels.split_at_mut(row.end);
            step_from_row(&mut before[row.start..], &after[width - row.len() - 1..]);
            step_along(before[row.start..].iter_mut().rev());
        }
        distances
    }
}

/// No distance is ever not a number, so this is quicker than `f32::min`.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// `beside` is the row above or below, from one pixel further left.
fn step_from_row(distances: &mut [f32], beside: &[f32]) {
    let [left, straight, right] = [0, 1, 2].map(|shift| &beside[shift..][..distances.len()]);
    for x in 0..distances.len() {
        let nearest = lesser(straight[x] + STRAIGHT_STEP, lesser(left[x], right[x]) + DIAGONAL_STEP);
        distances[x] = lesser(distances[x], nearest);
    }
}

fn step_along<'a>(distances: impl Iterator<Item = &'a mut f32>) {
    let mut last = AT_EDGE;
    for distance in distances {
        last += STRAIGHT_STEP;
        if last < *distance {
            // The row beside has settled most pixels. As a branch, this lets none of those wait for the one before.
            std::hint::cold_path();
            *distance = last;
        } else {
            last = *distance;
        }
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
