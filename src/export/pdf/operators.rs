//! PDF's drawing operators, written as bytes: going through printpdf's takes many times as long.

use crate::basics::color::Color;
use crate::basics::geom::{Path, PathSegment, Point, Transform};
use crate::export::write_number;
use crate::frame::{Nib, Paint};

/// Decimal places of a position on the page, in points.
pub const POSITION_DECIMALS: u32 = 2;
/// Decimal places of a number that others are multiplied by, so that its error grows.
pub const FACTOR_DECIMALS: u32 = 5;
const COLOR_DECIMALS: u32 = 3;
/// PDF measures glyphs in thousandths of an em.
pub const GLYPH_UNITS_PER_EM: f32 = 1000.0;
const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";

pub struct Writer(pub Vec<u8>);

impl Writer {
    #[inline]
    pub fn raw(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn operation(&mut self, operands: &[f32], decimals: u32, operator: &str) {
        for &operand in operands {
            write_number(&mut self.0, operand, decimals);
            self.0.push(b' ');
        }
        self.0.extend(operator.bytes());
        self.0.push(b'\n');
    }

    /// Two operands that are whole numbers.
    #[inline]
    pub fn whole_point(&mut self, x: i32, y: i32) {
        for value in [x, y] {
            match u8::try_from(value) {
                // Nearly every number in the walls of a square maze has one digit.
                Ok(digit @ 0..=9) => self.raw(&[b'0' + digit, b' ']),
                _ => {
                    self.raw(itoa::Buffer::new().format(value).as_bytes());
                    self.raw(b" ");
                }
            }
        }
    }

    /// A move or a line. On a square grid most are to whole numbers, which are quicker to write.
    fn step(&mut self, to: Point, decimals: u32, operator: &str) {
        let (x, y) = (to.x as i32, to.y as i32);
        if (x as f32, y as f32) == (to.x, to.y) {
            self.whole_point(x, y);
            self.operation(&[], decimals, operator);
        } else {
            self.operation(&[to.x, to.y], decimals, operator);
        }
    }

    /// Strokes a line of no length.
    pub fn dot(&mut self, at: Point) {
        self.step(at, FACTOR_DECIMALS, "m");
        self.step(at, FACTOR_DECIMALS, "l S");
    }

    pub fn matrix(&mut self, by: Transform) {
        for part in [by.sx, by.ky, by.kx, by.sy] {
            write_number(&mut self.0, part, FACTOR_DECIMALS);
            self.0.push(b' ');
        }
        self.operation(&[by.tx, by.ty], POSITION_DECIMALS, "cm");
    }

    pub fn nib(&mut self, nib: Nib) {
        self.raw(match nib {
            Nib::Round => b"1 J 1 j\n",
            Nib::Square => b"2 J 0 j\n",
            Nib::Flush => b"0 J 1 j\n",
        });
    }

    pub fn color(&mut self, paint: Paint, is_cmyk: bool) {
        let is_stroke = matches!(paint, Paint::Stroke(..));
        let [gray, rgb, cmyk] = if is_stroke { ["G", "RG", "K"] } else { ["g", "rg", "k"] };
        match paint.color() {
            Color::Gray(light) => self.operation(&[light], COLOR_DECIMALS, gray),
            Color::Rgb(parts) if !is_cmyk => self.operation(&parts, COLOR_DECIMALS, rgb),
            color => self.operation(&color.cmyk(), COLOR_DECIMALS, cmyk),
        }
    }

    /// Shows glyphs, each with what is added to its advance, in ems.
    pub fn glyphs(&mut self, glyphs: impl Iterator<Item = (u16, f32)>) {
        self.raw(b"[<");
        for (id, kern) in glyphs {
            for byte in id.to_be_bytes() {
                self.raw(&[HEX_DIGITS[usize::from(byte / 16)], HEX_DIGITS[usize::from(byte % 16)]]);
            }
            if (GLYPH_UNITS_PER_EM * kern).round() != 0.0 {
                self.0.push(b'>');
                write_number(&mut self.0, -GLYPH_UNITS_PER_EM * kern, 0);
                self.0.push(b'<');
            }
        }
        self.raw(b">]TJ\n");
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
                PathSegment::MoveTo(to) => self.step(to.into(), decimals, "m"),
                PathSegment::LineTo(to) => self.step(to.into(), decimals, "l"),
                PathSegment::QuadTo(control, to) => {
                    // PDF has only cubic curves. These two controls give the same curve.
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
