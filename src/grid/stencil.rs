//! The shape of a mask, or of a picture that a route draws.

use std::sync::OnceLock;

use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::geom::{Point, Rect, point, rect};
use crate::basics::random::Fingerprint;

/// The frame round an inverted shape that has no sheet of its own, as a share of its longer side.
const FRAME: f32 = 0.15;
/// Parts that fill less than this of their bounds are scattered.
const SPARSE: f32 = 0.27;
/// Two shapes are compared at so many points across and down, and are alike if no more than this share differ.
const SAMPLES: usize = 64;
const ALIKE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    BuiltIn,
    Letters,
    File,
}

/// A shape as a bitmap, cropped to its ink.
#[derive(Debug)]
pub struct Stencil {
    pub name: String,
    pub fingerprint: Fingerprint,
    pub origin: Origin,
    /// Whether the newest format finds another shape in its file.
    pub is_misread: bool,
    /// The boxes of the first letter and the last, if it is a word to be solved in the order of reading.
    pub ends: Option<[Rect; 2]>,
    /// Its left and top on the sheet that it was cropped from, and that sheet's width and height.
    sheet: [usize; 4],
    width: usize,
    height: usize,
    inside: Vec<bool>,
    measures: OnceLock<(f32, f32)>,
}

impl Stencil {
    /// `None` if no pixel is inside.
    pub fn new(
        name: &str,
        width: usize,
        height: usize,
        is_inside: impl Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        let is_inked_row = |&y: &usize| (0..width).any(|x| is_inside(x, y));
        let rows = (0..height).find(is_inked_row)?..(0..height).rfind(is_inked_row)? + 1;
        let is_inked_column = |&x: &usize| rows.clone().any(|y| is_inside(x, y));
        let columns = (0..width).find(is_inked_column)?..(0..width).rfind(is_inked_column)? + 1;
        let sheet = [columns.start, rows.start, width, height];
        let (width, height) = (columns.len(), rows.len());
        let bytes: Vec<u8> = rows
            .flat_map(|y| columns.clone().map(move |x| (x, y)))
            .map(|(x, y)| is_inside(x, y).into())
            .collect();
        let fingerprint = Fingerprint::default().number(width as u64).bytes(&bytes);
        let inside = bytes.into_iter().map(|byte| byte != 0).collect();
        Some(Self {
            name: name.to_owned(),
            fingerprint,
            origin: Origin::Letters,
            is_misread: false,
            ends: None,
            sheet,
            width,
            height,
            inside,
            measures: OnceLock::new(),
        })
    }

    pub fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn holds(&self, x: usize, y: usize) -> bool {
        self.inside[y * self.width + x]
    }

    /// The pixels inside it.
    pub fn area(&self) -> f32 {
        self.measures().0
    }

    /// The typical width of its limbs or strokes, in pixels.
    pub fn thickness(&self) -> f32 {
        self.measures().1
    }

    fn measures(&self) -> (f32, f32) {
        *self.measures.get_or_init(|| {
            let area = self.inside.iter().filter(|&&is_inside| is_inside).count() as f32;
            let changes =
                |step: usize| self.inside.iter().zip(&self.inside[step..]).filter(|(a, b)| a != b).count();
            let outline = (changes(1) + changes(self.width)).max(2 * (self.width + self.height));
            (area, 2.0 * area / outline as f32)
        })
    }

    /// On a sheet with an even frame, in place of the bitmap that it was drawn in.
    pub fn framed(self) -> Self {
        let frame = (FRAME * self.width.max(self.height) as f32) as usize;
        Self { sheet: [frame, frame, self.width + 2 * frame, self.height + 2 * frame], ..self }
    }

    pub fn of_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    pub fn with_ends(self, ends: Option<[Rect; 2]>) -> Self {
        Self { ends, fingerprint: self.fingerprint.bytes(format!("{ends:?}")), ..self }
    }

    /// The share of its convex hull that it fills. Near 1 it is a blob, with nothing that sticks out to know it by.
    pub fn solidity(&self) -> f32 {
        let span = |y: usize| {
            let row = &self.inside[y * self.width..][..self.width];
            Some([
                row.iter().position(|&is_inside| is_inside)?,
                row.iter().rposition(|&is_inside| is_inside)? + 1,
            ])
        };
        // Each side of the hull is the chain of the rows' ends that never turns inward.
        let beside = |side: usize| {
            let (mut chain, sign) = (Vec::<Point>::new(), if side == 0 { -1.0 } else { 1.0 });
            for at in (0..self.height).filter_map(|y| Some(point(sign * span(y)?[side] as f32, y as f32))) {
                while let [.., before, last] = chain[..]
                    && (last - before).cross(at - last) <= 0.0
                {
                    chain.pop();
                }
                chain.push(at);
            }
            chain
                .windows(2)
                .map(|pair| (pair[1].y - pair[0].y) * f32::midpoint(pair[0].x, pair[1].x))
                .sum::<f32>()
        };
        self.area() / (beside(0) + beside(1)).max(1.0)
    }

    /// Equal for two only if they are the same when inverted, too.
    pub fn key_with_sheet(&self) -> Fingerprint {
        self.sheet.iter().fold(self.fingerprint, |key, &number| key.number(number as u64))
    }

    /// The rest of its sheet. `None` if it fills that.
    pub fn inverted(&self) -> Option<Self> {
        let [left, top, width, height] = self.sheet;
        let was_inside = |x: usize, y: usize| {
            (left..left + self.width).contains(&x)
                && (top..top + self.height).contains(&y)
                && self.holds(x - left, y - top)
        };
        Some(Self::new(&self.name, width, height, |x, y| !was_inside(x, y))?.of_origin(self.origin))
    }

    /// Whether it lies in parts that only long bridges could join, as the ground round a shape does.
    pub fn is_scattered(&self) -> bool {
        let pixels = Bitmap { width: self.width, height: self.height, pixels: self.inside.clone() };
        let largest_part = |left_out: bool| {
            pixels.regions(left_out, Touch::SidesOrCorners).1.into_iter().max().unwrap_or(0) as f32
        };
        let (area, whole) = (self.area(), self.inside.len() as f32);
        let corners = [0, self.width - 1, self.inside.len() - self.width, self.inside.len() - 1];
        let surrounds_a_shape =
            || corners.iter().all(|&corner| self.inside[corner]) && 2.0 * largest_part(true) > whole;
        2.0 * largest_part(false) < area && (area < SPARSE * whole || surrounds_a_shape())
    }

    /// Whether a person would take the two for the same shape.
    pub fn is_like(&self, other: &Self) -> bool {
        let sample = |shape: &Self, index: usize| {
            let along =
                |step: usize, side: usize| ((step as f32 + 0.5) / SAMPLES as f32 * side as f32) as usize;
            shape.holds(along(index % SAMPLES, shape.width), along(index / SAMPLES, shape.height))
        };
        let unlike =
            (0..SAMPLES * SAMPLES).filter(|&index| sample(self, index) != sample(other, index)).count();
        let stretch = (self.width as f32 / self.height as f32) / (other.width as f32 / other.height as f32);
        unlike as f32 <= ALIKE * (SAMPLES * SAMPLES) as f32 && (stretch - 1.0).abs() <= 2.0 * ALIKE
    }
}
