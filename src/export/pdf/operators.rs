//! PDF's drawing operators, written as bytes: going through printpdf's takes many times as long.

use std::sync::LazyLock;

use crate::color::Color;
use crate::export::write_number;
use crate::frame::{Nib, Paint};
use crate::geom::{Path, PathSegment, PathVerb, Point, Transform, point};

/// The side of the squares by which [`Writer::lattice_lines`] groups its lines.
const TILE: u16 = 5;

/// The numbers from -99 to 99, each followed by a space, and their lengths.
static SMALL_NUMBERS: LazyLock<[([u8; 4], u8); 199]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let text = format!("{} ", index as i32 - 99);
        (std::array::from_fn(|at| *text.as_bytes().get(at).unwrap_or(&0)), text.len() as u8)
    })
});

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

    /// A move or a line. Nearly all of a square maze's are to small whole numbers, which are looked up.
    #[inline(always)]
    fn step(&mut self, to: Point, decimals: u32, operator: u8) {
        let small = |value: f32| {
            SMALL_NUMBERS
                .get((value as i32).wrapping_add(99) as usize)
                .filter(|_| value as i32 as f32 == value)
        };
        let (Some(&(x, x_length)), Some(&(y, y_length))) = (small(to.x), small(to.y)) else {
            return self.operation(&[to.x, to.y], decimals, if operator == b'm' { "m" } else { "l" });
        };
        // Copying a fixed number of bytes and dropping the rest needs no branch.
        let (start, length) = (self.0.len(), usize::from(x_length + y_length));
        self.0.extend_from_slice(&[0; 10]);
        let text = &mut self.0[start..];
        text[..4].copy_from_slice(&x);
        text[x_length.into()..][..4].copy_from_slice(&y);
        text[length..][..2].copy_from_slice(&[operator, b'\n']);
        self.0.truncate(start + length + 2);
    }

    pub fn matrix(&mut self, by: Transform) {
        for part in [by.sx, by.ky, by.kx, by.sy] {
            write_number(&mut self.0, part, 5);
            self.0.push(b' ');
        }
        self.operation(&[by.tx, by.ty], 2, "cm");
    }

    pub fn nib(&mut self, nib: Nib) {
        self.0.extend_from_slice(match nib {
            Nib::Round => b"1 J 1 j\n",
            Nib::Square => b"2 J 0 j\n",
            Nib::Flush => b"0 J 1 j\n",
        });
    }

    pub fn color(&mut self, paint: Paint, is_cmyk: bool) {
        let operators = if matches!(paint, Paint::Stroke(..)) { ["G", "RG", "K"] } else { ["g", "rg", "k"] };
        match paint.color() {
            Color::Gray(light) => self.operation(&[light], 3, operators[0]),
            Color::Rgb(parts) if !is_cmyk => self.operation(&parts, 3, operators[1]),
            color => self.operation(&color.cmyk(), 3, operators[2]),
        }
    }

    /// Shows glyphs, each with what is added to its advance, in ems.
    pub fn glyphs(&mut self, glyphs: impl Iterator<Item = (u16, f32)>) {
        self.0.extend_from_slice(b"[<");
        for (id, kern) in glyphs {
            self.0.extend([12, 8, 4, 0].map(|shift| b"0123456789ABCDEF"[usize::from(id >> shift & 15)]));
            if kern != 0.0 {
                self.0.push(b'>');
                write_number(&mut self.0, -1000.0 * kern, 0);
                self.0.push(b'<');
            }
        }
        self.0.extend_from_slice(b">]TJ\n");
    }

    /// Strokes straight lines between whole-numbered points, tile by tile and each from its tile's corner. The same
    /// few small numbers then recur, which compresses a fifth better. False, with nothing written, for any other path.
    pub fn lattice_lines(&mut self, path: &Path) -> bool {
        let is_whole = |value: f32| f32::from(value as u16) == value;
        let is_straight = |verb: &PathVerb| matches!(verb, PathVerb::Move | PathVerb::Line);
        if !path.points().iter().all(|at| is_whole(at.x) & is_whole(at.y))
            || !path.verbs().iter().all(is_straight)
        {
            return false;
        }
        let (points, verbs) = (path.points(), path.verbs());
        let starts = (0..points.len()).filter(|&at| verbs[at] == PathVerb::Move);
        // The tile's row and column and the line's first point, in one number that sorts quickly.
        let tile = |value: f32| u64::from(value as u16 / TILE);
        let mut lines: Vec<u64> =
            starts.map(|at| tile(points[at].y) << 48 | tile(points[at].x) << 32 | at as u64).collect();
        lines.sort_unstable();
        // Each row starts from the form's own origin, which keeps a viewer's rounding errors from adding up.
        for row in lines.chunk_by(|a, b| a >> 48 == b >> 48) {
            let mut origin = Point::default();
            self.0.extend_from_slice(b"q\n");
            for lines in row.chunk_by(|a, b| a >> 32 == b >> 32) {
                let corner = point(f32::from((lines[0] >> 32) as u16), f32::from((lines[0] >> 48) as u16))
                    * f32::from(TILE);
                self.0.extend_from_slice(b"1 0 0 1 ");
                self.operation(&[corner.x - origin.x, corner.y - origin.y], 0, "cm");
                origin = corner;
                for start in lines.iter().map(|&line| line as u32 as usize) {
                    self.step(Point::from(points[start]) - origin, 0, b'm');
                    let rest = points.iter().zip(verbs).skip(start + 1);
                    for (&at, _) in rest.take_while(|(_, verb)| **verb == PathVerb::Line) {
                        self.step(Point::from(at) - origin, 0, b'l');
                    }
                }
                self.0.extend_from_slice(b"S\n");
            }
            self.0.extend_from_slice(b"Q\n");
        }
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
                PathSegment::MoveTo(to) => self.step(to.into(), decimals, b'm'),
                PathSegment::LineTo(to) => self.step(to.into(), decimals, b'l'),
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
