//! Content streams for everything but text, written as bytes: going through printpdf's operations
//! takes about fifteen times as long.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use flate2::{Compress, Compression, FlushCompress, Status};
use lopdf::{Dictionary, Stream, dictionary};

use super::boxed;
use crate::color::Color;
use crate::export::write_number;
use crate::frame::{Content, ForeignPage, Nib, Page, Paint, Raster};
use crate::geom::{Path, PathSegment, PathVerb, Point, Rect, Transform, magnification};

/// A shorter path costs less where it stands than as an object of its own.
const LEAST_SHARED_SEGMENTS: usize = 30;

const LINES_PER_ORIGIN: usize = 400;

/// Something stored once and drawn by name.
pub enum XObject<'a> {
    /// With the widest line, in its own units, that it is drawn in.
    Path(&'a Path, &'static str, f32),
    Image(&'a Raster),
    Foreign(&'a ForeignPage),
}

pub struct XObjects<'a> {
    pub list: Vec<XObject<'a>>,
    indexes: HashMap<(usize, &'static str), usize>,
}

fn operator(paint: Paint) -> &'static str {
    match paint {
        Paint::Fill(_) => "f",
        Paint::EvenOdd(_) => "f*",
        Paint::Stroke(..) => "S",
    }
}

fn identity(content: &Content) -> Option<(usize, &'static str)> {
    match content {
        Content::Shape(path, paint) if path.len() >= LEAST_SHARED_SEGMENTS => {
            Some((Arc::as_ptr(path).addr(), operator(*paint)))
        }
        Content::Image(raster) => Some((Arc::as_ptr(raster).addr(), "")),
        Content::Foreign(page) => Some((Arc::as_ptr(page).addr(), "")),
        _ => None,
    }
}

impl<'a> XObjects<'a> {
    /// Every picture and inserted page, and every long path that is drawn more than once.
    pub fn of(pages: &'a [Page]) -> Self {
        let items = || {
            pages
                .iter()
                .flat_map(|page| &page.frame.items)
                .filter_map(|item| Some((identity(&item.content)?, item)))
        };
        let mut uses: HashMap<_, (usize, f32)> = HashMap::new();
        for (key, item) in items() {
            let (count, widest) = uses.entry(key).or_default();
            *count += 1;
            if let Content::Shape(_, Paint::Stroke(_, width, _)) = item.content {
                *widest = widest.max(width / magnification(item.place));
            }
        }
        let mut shared = Self { list: Vec::new(), indexes: HashMap::new() };
        for (key, item) in items() {
            let object = match (&item.content, uses.remove(&key)) {
                (Content::Shape(path, _), Some((2.., widest))) => XObject::Path(path, key.1, widest),
                (Content::Image(raster), Some(_)) => XObject::Image(raster),
                (Content::Foreign(page), Some(_)) => XObject::Foreign(page),
                _ => continue,
            };
            shared.indexes.insert(key, shared.list.len());
            shared.list.push(object);
        }
        shared
    }

    /// A page's graphics, and the objects that they name.
    pub fn page_stream(&self, page: &Page, is_cmyk: bool) -> (Vec<u8>, Vec<usize>) {
        let (mut out, mut named) = (Writer(b"q\n".to_vec()), Vec::new());
        out.matrix(Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, page.size.height));
        let mut current = None;
        for item in &page.frame.items {
            let place = match &item.content {
                Content::Shape(_, paint) => {
                    out.paint(*paint, current.replace(*paint), is_cmyk);
                    item.place
                }
                Content::Image(_) => {
                    item.place.pre_concat(Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, 1.0))
                }
                Content::Foreign(foreign) => {
                    // An inserted page expects the graphics state of a new page.
                    out.0.extend_from_slice(b"0 g 0 G 0 J 0 j\n");
                    current = None;
                    item.place.pre_concat(Transform::from_row(
                        1.0,
                        0.0,
                        0.0,
                        -1.0,
                        -foreign.media.x,
                        foreign.media.bottom(),
                    ))
                }
                Content::Text(..) | Content::Link(_) => continue,
            };
            out.0.extend_from_slice(b"q ");
            out.matrix(place);
            if let Content::Shape(_, Paint::Stroke(_, width, _)) = item.content {
                // Rounded up, so that a printer's thinnest line stays legal.
                out.operation(&[width / magnification(place) + 0.000_004], 5, "w");
            }
            match (identity(&item.content).and_then(|key| self.indexes.get(&key)), &item.content) {
                (Some(index), _) => {
                    out.0.extend_from_slice(format!("/X{index} Do ").as_bytes());
                    named.push(*index);
                }
                (None, Content::Shape(path, paint)) => out.path(path, operator(*paint), magnification(place)),
                _ => {}
            }
            out.0.extend_from_slice(b"Q\n");
        }
        out.0.extend_from_slice(b"Q\n");
        (out.0, named)
    }
}

/// A path as a form. It sets no colour or width, so a puzzle and its answer can each use their own.
pub fn path_form(path: &Path, operator: &str, widest: f32) -> Stream {
    let mut out = Writer(Vec::with_capacity(path.len() * 14));
    let bounds = Rect::from(path.bounds());
    if operator != "S" || !out.lattice_lines(path) {
        out.path(path, operator, if bounds.width < 2.0 { 1000.0 } else { 10.0 });
    }
    let reach = bounds.inset(-(2.0 * widest).ceil());
    deflated(
        dictionary! { "Subtype" => "Form", "BBox" => boxed(reach), "Resources" => Dictionary::new() },
        &out.0,
    )
}

pub fn image(raster: &Raster, is_cmyk: bool) -> Stream {
    let space = if is_cmyk { "DeviceCMYK" } else { "DeviceRGB" };
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => raster.width, "Height" => raster.height,
        "ColorSpace" => space, "BitsPerComponent" => 8,
    };
    if !is_cmyk {
        return deflated(entries, &raster.rgb);
    }
    let inks = |pixel: &[u8]| {
        Color::from_bytes([pixel[0], pixel[1], pixel[2]]).cmyk().map(|ink| (ink * 255.0).round() as u8)
    };
    deflated(entries, &raster.rgb.chunks_exact(3).flat_map(inks).collect::<Vec<u8>>())
}

pub fn deflated(mut entries: Dictionary, data: &[u8]) -> Stream {
    thread_local! {
        // Setting up a compressor costs about as much as compressing a page.
        static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(4), true));
    }
    let mut packed = Vec::with_capacity(data.len() + data.len() / 8 + 128);
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(data, &mut packed, FlushCompress::Finish)
    });
    if !matches!(status, Ok(Status::StreamEnd)) {
        return Stream::new(entries, data.to_vec());
    }
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, packed.to_vec())
}

struct Writer(Vec<u8>);

impl Writer {
    fn operation(&mut self, operands: &[f32], decimals: u32, operator: &str) {
        for &operand in operands {
            write_number(&mut self.0, operand, decimals);
            self.0.push(b' ');
        }
        self.0.extend(operator.bytes());
        self.0.push(b'\n');
    }

    fn matrix(&mut self, by: Transform) {
        for part in [by.sx, by.ky, by.kx, by.sy] {
            write_number(&mut self.0, part, 5);
            self.0.push(b' ');
        }
        self.operation(&[by.tx, by.ty], 2, "cm");
    }

    fn paint(&mut self, paint: Paint, current: Option<Paint>, is_cmyk: bool) {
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
    fn lattice_lines(&mut self, path: &Path) -> bool {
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
    fn path(&mut self, path: &Path, operator: &str, scale: f32) {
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
