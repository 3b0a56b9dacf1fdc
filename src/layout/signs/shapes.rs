//! Each sign of a rule, drawn into a square or along a passage.

use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, point, rect, size};
use crate::frame::{Frame, Nib, Paint};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::{arrow, rounded};
use crate::layout::text::Type;

/// The side of a sign in a plain square cell, in cells.
pub const USUAL_SQUARE: f32 = 0.76;
/// The type on a warp, as a share of its width.
pub const WARP_LETTER: f32 = 0.64;
/// For signs that belong together. Black letters show on each.
const PAIRS: [[u8; 3]; 7] = [
    [255, 208, 64],
    [126, 200, 255],
    [255, 150, 170],
    [140, 220, 140],
    [206, 170, 255],
    [255, 170, 96],
    [120, 226, 216],
];
/// Red, blue and yellow, which differ in lightness too.
const COLORS: [[u8; 3]; 3] = [[208, 40, 40], [40, 110, 220], [255, 214, 51]];
const GO: [u8; 3] = [22, 140, 66];

pub struct Stamp<'a, 'f> {
    pub styles: StyleSheet<'a>,
    pub frame: &'f mut Frame,
    /// False once a letter has been left out for being too small.
    pub is_legible: bool,
}

/// A point of a square, given in shares of its side.
fn within(area: Rect, x: f32, y: f32) -> Point {
    area.origin() + point(x, y) * area.width
}

impl<'a, 'f> Stamp<'a, 'f> {
    pub fn new(styles: StyleSheet<'a>, frame: &'f mut Frame) -> Self {
        Self { styles, frame, is_legible: true }
    }

    fn ink(&self, color: [u8; 3], in_black: Color) -> Color {
        if self.styles.plan.stock.has_color { Color::from_bytes(color) } else { in_black }
    }

    fn of_pair(&self, number: usize) -> Color {
        self.ink(PAIRS[number % PAIRS.len()], Color::WHITE)
    }

    fn line(&self, width: f32) -> Paint {
        Paint::line(Color::BLACK, self.styles.weight(width))
    }

    fn letter(&mut self, text: &str, center: Point, size: f32, color: Color) {
        if size < self.styles.least_mark() {
            self.is_legible = false;
        } else {
            Type { size, ..self.styles.strong() }
                .colored(color)
                .tight_line(text)
                .put_centered(self.frame, center);
        }
    }

    /// With a black rim that is this share of its width.
    pub fn disc(&mut self, area: Rect, color: Color, rim: f32) {
        let (radius, rim) = (area.width / 2.0, self.styles.weight(rim * area.width));
        for (radius, color) in [(radius, Color::BLACK), (radius - rim, color)] {
            self.frame.dots([area.center()], radius.max(self.styles.weight(0.0) / 2.0), color);
        }
    }

    pub fn cross(&mut self, area: Rect, paint: Paint) {
        let Paint::Stroke(color, width, _) = paint else { return };
        let ([a, b, c, d], paint) = (area.corners(), Paint::line(color, self.styles.weight(width)));
        self.frame.line(a, c, paint);
        self.frame.line(b, d, paint);
    }

    pub fn start(&mut self, area: Rect, letter: &str) {
        let color = self.ink(GO, Color::BLACK);
        self.frame.dots([area.center()], area.width / 2.0, color);
        self.letter(letter, area.center(), 0.7 * area.width, Color::WHITE);
    }

    pub fn key(&mut self, area: Rect, digit: &str, number: usize) {
        let (at, side) = (|x, y| within(area, x, y), area.width);
        for [from, to] in
            [[at(0.5, 0.5), at(0.93, 0.93)], [at(0.9, 0.9), at(0.75, 1.04)], [at(0.75, 0.75), at(0.62, 0.88)]]
        {
            let inward = point(0.0, -0.04 * side);
            self.frame.line(
                from + inward,
                to + inward,
                Paint::Stroke(Color::BLACK, self.styles.weight(0.13 * side), Nib::Flush),
            );
        }
        let bow = Rect { width: 0.68 * side, height: 0.68 * side, ..area };
        self.disc(bow, self.of_pair(number), 0.09);
        self.letter(digit, bow.center(), 0.52 * side, Color::BLACK);
    }

    /// In black it is solid, so that it is seen as a bar to the way.
    pub fn lock(&mut self, area: Rect, digit: &str, number: usize) {
        let (side, has_color) = (area.width, self.styles.plan.stock.has_color);
        let part = |x: f32, y: f32, width: f32, height: f32| {
            rect(area.x + x * side, area.y + y * side, width * side, height * side)
        };
        let (shackle, outline) = (self.line(0.11 * side), self.line(0.055 * side));
        rounded(self.frame, part(0.27, 0.04, 0.46, 0.7), 0.23 * side, shackle);
        let body = part(0.08, 0.38, 0.84, 0.6);
        rounded(
            self.frame,
            body,
            0.1 * side,
            Paint::Fill(if has_color { self.of_pair(number) } else { Color::BLACK }),
        );
        rounded(self.frame, body, 0.1 * side, outline);
        self.letter(digit, body.center(), 0.52 * side, if has_color { Color::BLACK } else { Color::WHITE });
    }

    pub fn warp(&mut self, area: Rect, letter: &str, number: usize) {
        self.disc(area, self.of_pair(number), 0.08);
        self.letter(letter, area.center(), WARP_LETTER * area.width, Color::BLACK);
    }

    /// Steps that rise to the right, or fall, with their letter above them.
    pub fn stairs(&mut self, area: Rect, letter: &str, number: usize, goes_up: bool) {
        let at = |x: f32, y: f32| within(area, if goes_up { x } else { 1.0 - x }, y);
        let (color, outline) = (self.of_pair(number), self.line(0.045 * area.width));
        self.frame.polygon(&area.corners(), Paint::Fill(color));
        let steps = [
            (0.16, 1.0),
            (0.16, 0.8),
            (0.44, 0.8),
            (0.44, 0.6),
            (0.72, 0.6),
            (0.72, 0.4),
            (1.0, 0.4),
            (1.0, 1.0),
        ];
        self.frame.polygon(&steps.map(|(x, y)| at(x, y)), Paint::Fill(Color::BLACK));
        self.frame.polygon(&area.corners(), outline);
        self.letter(letter, at(0.33, 0.31), 0.54 * area.width, Color::BLACK);
    }

    pub fn floor(&mut self, area: Rect, number: &str) {
        rounded(self.frame, area, 0.2 * area.width, Paint::Fill(self.styles.accent()));
        self.letter(number, area.center(), 0.75 * area.width, Color::WHITE);
    }

    pub fn ring_and_frame(&mut self, start: Point, finish: Point, side: f32) {
        let paint = Paint::line(self.styles.accent(), self.styles.weight(0.06 * side));
        let square = |center| Rect::centered(center, size(side, side));
        rounded(self.frame, square(start), side / 2.0, paint);
        self.frame.polygon(&square(finish).corners(), paint);
    }

    pub fn arrow(&mut self, center: Point, heading: Point, length: f32) {
        let half = heading * (length / 2.0);
        self.frame
            .polygon(&arrow(center - half, center + half, 0.42 * length), Paint::Fill(self.styles.accent()));
    }

    /// A bar along `heading` that shows a passage's colour. It is plain, striped or dotted, and never so black as to look like a wall.
    pub fn gate(&mut self, center: Point, heading: Point, length: f32, color: u8) {
        let (along, aside) = (heading * (length / 2.0), heading.turned() * (0.14 * length));
        let corners = |from: f32, to: f32| {
            [
                center + along * from - aside,
                center + along * to - aside,
                center + along * to + aside,
                center + along * from + aside,
            ]
        };
        let ink = self.ink(COLORS[usize::from(color)], if color == 1 { Color::BLACK } else { Color::WHITE });
        self.frame.polygon(&corners(-1.0, 1.0), Paint::Fill(if color == 1 { Color::WHITE } else { ink }));
        match color {
            1 => {
                for from in [-5.0, -1.0, 3.0] {
                    self.frame.polygon(&corners(from / 7.0, (from + 2.0) / 7.0), Paint::Fill(ink));
                }
            }
            2 => {
                let radius = self.styles.weight(0.13 * length) / 2.0;
                self.frame.dots([-0.58, 0.0, 0.58].map(|share| center + along * share), radius, Color::BLACK);
            }
            _ => {}
        }
        let outline = self.line(0.028 * length);
        self.frame.polygon(&corners(-1.0, 1.0), outline);
    }
}
