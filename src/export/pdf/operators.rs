//! PDF's drawing operators, written as bytes: going through printpdf's takes many times as long.

use crate::color::Color;
use crate::export::write_number;
use crate::frame::{Nib, Paint};
use crate::geom::{Path, PathSegment, PathVerb, Point, Transform};

const LINES_PER_ORIGIN: usize = 400;

pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn operation(&mut self, operands: &[f32], decimals: u32, operator: &str) {
        for &operand in operands {
            write_number(&mut self.0, operand, decimals);
            self.0.push(b' ');
        }
        self.0.extend(operator.bytes());
        self.0.push(b'\n');
    }

    pub fn matrix(&mut self, by: Transform) {
        for part in [by.sx, by.ky, by.kx, by.sy] {
            write_number(&mut self.0, part, 5);
            self.0.push(b' ');
        }
        self.operation(&[by.tx, by.ty], 2, "cm");
    }

    pub fn paint(&mut self, paint: Paint, current: Option<Paint>, is_cmyk: bool) {
        if current == Some(paint) {
            return;
        }
        let mut operators = ["g", "rg", "k"];
        if let Paint::Stroke(.., nib) = paint {
            operators = ["G", "RG", "K"];
            self.0.extend_from_slice(match nib {
                Nib::Round => b"1 J 1 j ",
                Nib::Square => b"2 J 0 j ",
                Nib::Flush => b"0 J 1 j ",
            });
        }
        match paint.color() {
            Color::Gray(light) => self.operation(&[light], 3, operators[0]),
            Color::Rgb(parts) if !is_cmyk => self.operation(&parts, 3, operators[1]),
            color => self.operation(&color.cmyk(), 3, operators[2]),
        }
    }

    /// Strokes straight lines between whole-numbered points, each line from an origin of its own. The same few
    /// small numbers then recur, which compresses a quarter better. False, with nothing written, for any other path.
    pub fn lattice_lines(&mut self, path: &Path) -> bool {
        let is_whole = |value: f32| value as i32 as f32 == value;
        let is_straight = |verb: &PathVerb| matches!(verb, PathVerb::Move | PathVerb::Line);
        if !path.points().iter().all(|at| is_whole(at.x) & is_whole(at.y))
            || !path.verbs().iter().all(is_straight)
        {
            return false;
        }
        let (mut origin, mut lines) = (Point::default(), 0_usize);
        for (verb, &at) in path.verbs().iter().zip(path.points()) {
            let (before, after): (&[u8], &[u8]) = match verb {
                PathVerb::Line => (b"", b" l "),
                _ if lines == 0 => (b"q 1 0 0 1 ", b" cm 0 0 m "),
                // Going back to the form's own origin keeps a viewer's rounding errors from adding up.
                _ if lines.is_multiple_of(LINES_PER_ORIGIN) => {
                    origin = Point::default();
                    (b"S Q\nq 1 0 0 1 ", b" cm 0 0 m ")
                }
                _ => (b"S 1 0 0 1 ", b" cm 0 0 m "),
            };
            let step = Point::from(at) - origin;
            if *verb == PathVerb::Move {
                self.0.extend_from_slice(before);
                (origin, lines) = (at.into(), lines + 1);
            }
            write_number(&mut self.0, step.x, 0);
            self.0.push(b' ');
            write_number(&mut self.0, step.y, 0);
            self.0.extend_from_slice(after);
        }
        self.0.extend_from_slice(b"S Q\n");
        true
    }

    /// `scale` is about how many points one unit of the path will be, which decides the precision.
    pub fn path(&mut self, path: &Path, operator: &str, scale: f32) {
        let decimals = match scale {
            ..1.1 => 1,
            1.1..100.0 => 3,
            _ => 5,
        };
        let mut at = Point::default();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => self.operation(&[to.x, to.y], decimals, "m"),
                PathSegment::LineTo(to) => self.operation(&[to.x, to.y], decimals, "l"),
                PathSegment::QuadTo(control, to) => {
                    let [first, second] =
                        [at, to.into()].map(|end| end + (Point::from(control) - end) * (2.0 / 3.0));
                    self.operation(&[first.x, first.y, second.x, second.y, to.x, to.y], decimals, "c");
                }
                PathSegment::CubicTo(first, second, to) => {
                    self.operation(&[first.x, first.y, second.x, second.y, to.x, to.y], decimals, "c")
                }
                PathSegment::Close => self.operation(&[], 0, "h"),
            }
            if let PathSegment::MoveTo(to)
            | PathSegment::LineTo(to)
            | PathSegment::QuadTo(_, to)
            | PathSegment::CubicTo(_, _, to) = segment
            {
                at = to.into();
            }
        }
        self.operation(&[], 0, operator);
    }
}
