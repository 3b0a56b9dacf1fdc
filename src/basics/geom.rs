//! Points, rectangles and lengths. On a page the unit is the point (1/72 in) and y grows downward.

use std::ops::{Add, Mul, Sub};

pub use tiny_skia_path::{Path, PathBuilder, PathSegment, PathVerb, Transform};

pub const INCH: f32 = 72.0;
pub const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The point at `radius` from the origin, `angle` radians clockwise from the x axis.
    pub fn polar(radius: f32, angle: f32) -> Self {
        // The platform's sine differs between systems; libm's does not.
        point(libm::cosf(angle), libm::sinf(angle)) * radius
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn halfway(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    /// The point of a straight line between two ends that is nearest to this one.
    pub fn nearest_on(self, [from, to]: [Self; 2]) -> Self {
        let along = to - from;
        from + along * ((self - from).dot(along) / along.dot(along).max(f32::EPSILON)).clamp(0.0, 1.0)
    }

    pub fn transformed(self, by: Transform) -> Self {
        point(by.sx * self.x + by.kx * self.y + by.tx, by.ky * self.x + by.sy * self.y + by.ty)
    }

    pub fn translation(self) -> Transform {
        Transform::from_translate(self.x, self.y)
    }
}

impl From<tiny_skia::Point> for Point {
    fn from(from: tiny_skia::Point) -> Self {
        point(from.x, from.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

pub const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

impl Size {
    /// The largest factor by which `self` still fits inside `room`.
    pub fn scale_into(self, room: Size) -> f32 {
        (room.width / self.width).min(room.height / self.height)
    }

    pub fn rect(self) -> Rect {
        rect(0.0, 0.0, self.width, self.height)
    }

    pub fn in_inches(self) -> String {
        format!("{} x {} in", inches(self.width), inches(self.height))
    }
}

/// A length in inches, to a thousandth, without trailing zeros.
pub fn inches(points: f32) -> f64 {
    (f64::from(points) / 72.0 * 1000.0).round() / 1000.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    pub fn centered(center: Point, size: Size) -> Self {
        rect(center.x - size.width / 2.0, center.y - size.height / 2.0, size.width, size.height)
    }

    /// The smallest rectangle that holds every point.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        let (low, high) = points.fold((first, first), |(low, high), at| {
            (point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y)))
        });
        rect(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn origin(self) -> Point {
        point(self.x, self.y)
    }

    pub fn center(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn size(self) -> Size {
        size(self.width, self.height)
    }

    /// `[x, y, width, height]`.
    pub fn numbers(self) -> [f32; 4] {
        [self.x, self.y, self.width, self.height]
    }

    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [self.origin(), point(right, self.y), point(right, bottom), point(self.x, bottom)]
    }

    pub fn inset(self, by: f32) -> Self {
        self.inset_sides(by, by, by, by)
    }

    pub fn inset_sides(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        rect(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn contains(self, other: Rect) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && self.right() >= other.right()
            && self.bottom() >= other.bottom()
    }

    pub fn union(self, other: Rect) -> Self {
        Self::around([self.origin(), self.corners()[2], other.origin(), other.corners()[2]])
    }

    pub fn transformed(self, by: Transform) -> Self {
        Self::around(self.corners().map(|corner| corner.transformed(by)))
    }

    /// Scales `self` evenly to the largest size that fits `room`, and centres it there.
    pub fn fitted_into(self, room: Rect) -> Transform {
        self.scaled_onto(self.size().scale_into(room.size()), room.center())
    }

    pub fn scaled_onto(self, scale: f32, center: Point) -> Transform {
        let offset = center - self.center() * scale;
        Transform::from_row(scale, 0.0, 0.0, scale, offset.x, offset.y)
    }
}

impl From<tiny_skia::Rect> for Rect {
    fn from(from: tiny_skia::Rect) -> Self {
        rect(from.x(), from.y(), from.width(), from.height())
    }
}

/// How much a transform without shear magnifies lengths.
pub fn magnification(by: Transform) -> f32 {
    (by.sx * by.sy - by.kx * by.ky).abs().sqrt()
}

/// The point at some share of the way along a Bézier curve of any degree, which has at least one handle.
pub fn on_curve(handles: &[Point], share: f32) -> Point {
    let mut row = handles.to_vec();
    for last in (1..row.len()).rev() {
        (0..last).for_each(|index| row[index] = row[index] + (row[index + 1] - row[index]) * share);
    }
    row[0]
}
