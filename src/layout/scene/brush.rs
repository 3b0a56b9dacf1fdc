//! Draws the ground's shapes in either ink, and makes the few kinds of outline that they are built from.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::Stage;
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Point, Transform, point};
use crate::basics::random::Random;
use crate::frame::{Frame, Paint};

pub struct Brush {
    pub frame: Frame,
    pub has_color: bool,
    /// The width of an outline in black ink.
    pub fine: f32,
    /// The land's grey in black ink, if the page may have greys.
    land_gray: Option<Color>,
    least_line: f32,
}

/// The width of the lines of line art. The road's edge is about twice as heavy.
pub fn fine_line(stage: &Stage) -> f32 {
    (0.098 * stage.unit()).min(1.25).max(stage.least_line)
}

pub fn path(build: impl FnOnce(&mut PathBuilder)) -> Option<Arc<Path>> {
    let mut path = PathBuilder::new();
    build(&mut path);
    path.finish().map(Arc::new)
}

impl Brush {
    pub fn new(stage: &Stage) -> Self {
        let (has_color, least_line) = (stage.has_color, stage.least_line);
        Self {
            frame: Frame::default(),
            has_color,
            fine: fine_line(stage),
            land_gray: stage.grays().map(|[land, _]| land),
            least_line,
        }
    }

    /// A shape that is only light or shade, and that line art leaves out.
    pub fn tint(&mut self, color: Color, build: impl FnOnce(&mut PathBuilder)) {
        if self.has_color {
            self.frame.shape(Paint::Fill(color), build);
        }
    }

    /// A grey that lies so much of the way from the land's to black, or to white if that is negative.
    pub fn gray(&self, depth: f32) -> Option<Color> {
        self.land_gray
            .map(|land| land.toward(if depth < 0.0 { Color::WHITE } else { Color::BLACK }, depth.abs()))
    }

    /// Its colour, or in black ink its [`Self::gray`].
    pub fn ink(&self, color: Color, depth: f32) -> Option<Color> {
        self.has_color.then_some(color).or(self.gray(depth))
    }

    /// The same as a tint, but line art keeps it as a grey if it may.
    pub fn shade(&mut self, color: Color, depth: f32, build: impl FnOnce(&mut PathBuilder)) {
        if let Some(ink) = self.ink(color, depth) {
            self.frame.shape(Paint::Fill(ink), build);
        }
    }

    /// A solid thing. In line art it is white, with one outline round all its parts.
    pub fn form(&mut self, color: Color, build: impl FnOnce(&mut PathBuilder)) {
        self.form_in(color, Color::WHITE, build);
    }

    /// The same, but `gray` in line art.
    pub fn form_in(&mut self, color: Color, gray: Color, build: impl FnOnce(&mut PathBuilder)) {
        let path = path(build);
        if !self.has_color {
            self.frame.draw(&path, Transform::identity(), Paint::line(Color::BLACK, 2.0 * self.fine));
        }
        self.frame.draw(&path, Transform::identity(), Paint::Fill(if self.has_color { color } else { gray }));
    }

    /// A line, which is fine and black in line art.
    pub fn line(&mut self, color: Color, width: f32, build: impl FnOnce(&mut PathBuilder)) {
        let (color, width) = if self.has_color { (color, width) } else { (Color::BLACK, self.fine) };
        self.frame.shape(Paint::line(color, width.max(self.least_line)), build);
    }

    /// A line that is only light or shade.
    pub fn streak(&mut self, color: Color, width: f32, build: impl FnOnce(&mut PathBuilder)) {
        if self.has_color {
            self.line(color, width, build);
        }
    }

    /// A solid thing with round ends, such as a post. A very short one is a pebble.
    pub fn rod(&mut self, color: Color, width: f32, build: impl FnOnce(&mut PathBuilder)) {
        let (path, width) = (path(build), width.max(self.least_line));
        if !self.has_color {
            self.frame.draw(&path, Transform::identity(), Paint::line(Color::BLACK, width + 2.0 * self.fine));
        }
        let color = if self.has_color { color } else { Color::WHITE };
        self.frame.draw(&path, Transform::identity(), Paint::line(color, width));
    }
}

pub fn paler(color: Color, share: f32) -> Color {
    color.toward(Color::WHITE, share)
}

/// Shade is a little blue, as it is out of doors.
pub fn darker(color: Color, share: f32) -> Color {
    color.toward(Color::Rgb([0.13, 0.16, 0.3]), share)
}

pub fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random.fraction()
}

/// Outlines, each as one part of a path. Closed ones run clockwise, so that those that overlap fill as one.
pub trait Outlines {
    fn lines(&mut self, corners: &[Point]);
    fn polygon(&mut self, corners: &[Point]);
    fn arc(&mut self, from: Point, toward: Point, to: Point);
    /// Goes on from the path's end, rounding every corner but the last.
    fn flow(&mut self, corners: &[Point]);
    /// A polygon with all its corners rounded away.
    fn blob(&mut self, corners: &[Point]);
    fn oval(&mut self, center: Point, across: f32, down: f32);
    /// A dot, when it is stroked with a round nib.
    fn dot(&mut self, at: Point);
    fn star(&mut self, center: Point, radius: f32, points: usize);
    /// From its stalk to its tip, with a width that is a share of its length.
    fn leaf(&mut self, from: Point, to: Point, width: f32);
}

impl Outlines for PathBuilder {
    fn lines(&mut self, corners: &[Point]) {
        for (index, at) in corners.iter().enumerate() {
            if index == 0 { self.move_to(at.x, at.y) } else { self.line_to(at.x, at.y) }
        }
    }

    fn polygon(&mut self, corners: &[Point]) {
        self.lines(corners);
        self.close();
    }

    fn arc(&mut self, from: Point, toward: Point, to: Point) {
        self.move_to(from.x, from.y);
        self.quad_to(toward.x, toward.y, to.x, to.y);
    }

    fn flow(&mut self, corners: &[Point]) {
        for (index, pair) in corners.windows(2).enumerate() {
            let to = if index + 2 == corners.len() { pair[1] } else { pair[0].halfway(pair[1]) };
            self.quad_to(pair[0].x, pair[0].y, to.x, to.y);
        }
    }

    fn blob(&mut self, corners: &[Point]) {
        if let [first, .., last] = *corners {
            let start = last.halfway(first);
            self.move_to(start.x, start.y);
            self.flow(&[corners, &[start]].concat());
            self.close();
        }
    }

    fn oval(&mut self, center: Point, across: f32, down: f32) {
        /// How far along its tangent a quarter circle's handle lies.
        const HANDLE: f32 = 0.5523;
        let stretched = |at: Point| center + point(at.x * across, at.y * down);
        self.move_to(center.x + across, center.y);
        let mut from = point(1.0, 0.0);
        for _ in 0..4 {
            let to = from.turned();
            let [first, second, end] = [from + to * HANDLE, to + from * HANDLE, to].map(stretched);
            self.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            from = to;
        }
        self.close();
    }

    fn dot(&mut self, at: Point) {
        self.lines(&[at - point(0.06, 0.0), at + point(0.06, 0.0)]);
    }

    fn star(&mut self, center: Point, radius: f32, points: usize) {
        let waist = if points == 4 { 0.32 } else { 0.5 };
        let corner = |index: usize| {
            let angle = TAU * (index as f32 / (2 * points) as f32 - 0.25);
            center + Point::polar(radius * [1.0, waist][index % 2], angle)
        };
        self.polygon(&(0..2 * points).map(corner).collect::<Vec<_>>());
    }

    fn leaf(&mut self, from: Point, to: Point, width: f32) {
        let (belly, side) = (from + (to - from) * 0.58, (to - from).turned() * width);
        self.arc(from, belly - side, to);
        self.flow(&[belly + side, from]);
        self.close();
    }
}
