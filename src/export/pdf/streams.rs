//! Streams: pages, shared paths and pictures.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use flate2::{Compress, Compression, FlushCompress, Status};
use lopdf::{Dictionary, Stream, dictionary};

use super::fonts::Fonts;
use super::operators::{FACTOR_DECIMALS, Writer};
use super::pictures::{Pictures, runs};
use super::sameness::{SamePath, grouped};
use super::{boxed, images, lattice, text};
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Transform, magnification};
use crate::frame::{Content, ForeignPage, Item, Nib, Page, Paint, Raster};

/// A shorter path costs less where it stands than as an object of its own.
const LEAST_SHARED_SEGMENTS: usize = 30;
/// A lower level is quicker, but takes a book of 100 mazes over 400 KB.
const COMPRESSION_LEVEL: u32 = 3;
/// Added to a line's width before it is rounded, so that a printer's thinnest line stays legal.
const WIDTH_ROUNDING: f32 = 0.000_004;
/// About the most points that a unit of a shared path will be.
const LIKELY_SCALE: f32 = 10.0;
/// Guesses at a stream's size, which save its buffer from growing.
const BYTES_PER_PAGE: usize = 4096;
const BYTES_PER_SEGMENT: usize = 14;

/// Something stored once and drawn by name.
pub enum XObject<'a> {
    /// With the widest line, in its own units, that it is drawn in.
    Path(&'a Path, &'static str, f32),
    /// Shapes that share a transform, in their own colours.
    Picture(&'a [Item]),
    /// With the most points across that it is drawn.
    Image(&'a Raster, f32),
    Foreign(&'a ForeignPage),
}

pub struct XObjects<'a> {
    /// It starts with the `pictures`, so that they have the same index in both.
    pub list: Vec<XObject<'a>>,
    pictures: Pictures<'a>,
    /// For each other item that draws one, by where the item lies in memory: the place in `list`.
    indexes: HashMap<usize, usize>,
}

fn operator(paint: Paint) -> &'static str {
    match paint {
        Paint::Fill(_) => "f",
        Paint::EvenOdd(_) => "f*",
        Paint::Stroke(..) => "S",
    }
}

/// What tells one shared object from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity<'a> {
    /// With the operator that paints it.
    Path(SamePath<'a>, &'static str),
    /// Where an image or an inserted page lies in memory. A plan reads each only once.
    Place(usize),
}

fn identity(content: &Content) -> Option<Identity<'_>> {
    match content {
        Content::Shape(path, paint) if path.len() >= LEAST_SHARED_SEGMENTS => {
            Some(Identity::Path(SamePath(path), operator(*paint)))
        }
        Content::Image(raster) => Some(Identity::Place(Arc::as_ptr(raster).addr())),
        Content::Foreign(page) => Some(Identity::Place(Arc::as_ptr(page).addr())),
        _ => None,
    }
}

/// That of a line in its path's units, or of an image in points.
fn width_of(item: &Item) -> f32 {
    match item.content {
        Content::Shape(_, Paint::Stroke(_, width, _)) => width / magnification(item.place),
        Content::Image(_) => item.unit_width(),
        _ => 0.0,
    }
}

impl<'a> XObjects<'a> {
    /// Every picture and inserted page, and every long path that is drawn more than once.
    pub fn of(pages: &'a [Page]) -> Self {
        let pictures = Pictures::of(pages);
        let loose = pages.iter().flat_map(runs).filter(|run| pictures.index(run).is_none()).flatten();
        let uses = grouped(loose.filter_map(|item| Some((identity(&item.content)?, item))));
        let list = pictures.list.iter().copied().map(XObject::Picture).collect();
        let mut shared = Self { list, pictures, indexes: HashMap::new() };
        for items in uses {
            let widest = items.iter().copied().map(width_of).fold(0.0, f32::max);
            let object = match &items[0].content {
                Content::Shape(path, paint) if items.len() > 1 => {
                    XObject::Path(path, operator(*paint), widest)
                }
                Content::Image(raster) => XObject::Image(raster, widest),
                Content::Foreign(page) => XObject::Foreign(page),
                _ => continue,
            };
            let index = shared.list.len();
            shared.indexes.extend(items.into_iter().map(|item| (std::ptr::from_ref(item).addr(), index)));
            shared.list.push(object);
        }
        shared
    }

    /// The indexes of those that a page draws.
    pub fn used_on(&self, page: &Page) -> Vec<usize> {
        let of_run = |run: &[Item]| match self.pictures.index(run) {
            Some(picture) => vec![picture],
            None => run.iter().filter_map(|item| self.index(item)).collect(),
        };
        runs(page).flat_map(of_run).collect()
    }

    fn index(&self, item: &Item) -> Option<usize> {
        self.indexes.get(&std::ptr::from_ref(item).addr()).copied()
    }

    pub fn page_content(&self, page: &Page, fonts: &Fonts, is_cmyk: bool) -> Stream {
        let mut out = Writer(Vec::with_capacity(BYTES_PER_PAGE));
        self.draw_graphics(&mut out, page, is_cmyk);
        text::draw(&mut out, page, fonts, is_cmyk);
        deflated(Dictionary::new(), &out.0)
    }

    fn draw_graphics(&self, out: &mut Writer, page: &Page, is_cmyk: bool) {
        out.raw(b"q\n");
        out.matrix(Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, page.size.height));
        let mut pen = Pen::on_new_page();
        for run in runs(page) {
            let Some(picture) = self.pictures.index(run) else {
                run.iter().for_each(|item| self.draw_item(out, page, item, &mut pen, is_cmyk));
                continue;
            };
            out.raw(b"q ");
            out.matrix(run[0].place);
            out.raw(format!("/X{picture} Do Q\n").as_bytes());
        }
        out.raw(b"Q\n");
    }

    fn draw_item(&self, out: &mut Writer, page: &Page, item: &Item, pen: &mut Pen, is_cmyk: bool) {
        let place = match &item.content {
            Content::Shape(_, paint) => {
                pen.change_to(*paint, out, is_cmyk);
                item.place
            }
            Content::Image(_) => item.place,
            Content::Foreign(foreign) => {
                // An inserted page expects the graphics state of a new page.
                out.raw(b"0 g 0 G 0 J 0 j\n");
                *pen = Pen::on_new_page();
                item.place.pre_concat(foreign.upright())
            }
            Content::Text(..) | Content::Link(_) => return,
        };
        out.raw(b"q ");
        out.matrix(place);
        write_width(out, item);
        if let Content::Image(raster) = &item.content {
            images::prepare(out, raster, images::is_on_paper(page, item), is_cmyk);
        }
        match (self.index(item), &item.content) {
            (Some(index), content) => {
                if let Content::Shape(path, Paint::Stroke(..)) = content {
                    // MuPDF, rewriting a page, drops a width that only a form inherits, and the walls print as black
                    // blocks. So the width is used once here, on a spot that the form inks anyway.
                    path.points().first().inspect(|&&first| out.dot(first.into()));
                }
                out.raw(format!("/X{index} Do ").as_bytes());
            }
            (None, Content::Shape(path, paint)) => out.path(path, operator(*paint), magnification(place)),
            _ => {}
        }
        out.raw(b"Q\n");
    }
}

/// What a stream is known to have set, so that it is not set again.
#[derive(Default)]
struct Pen {
    fill: Option<Color>,
    stroke: Option<Color>,
    nib: Option<Nib>,
}

impl Pen {
    fn on_new_page() -> Self {
        Self { fill: Some(Color::BLACK), stroke: Some(Color::BLACK), nib: None }
    }

    fn change_to(&mut self, paint: Paint, out: &mut Writer, is_cmyk: bool) {
        let mut current = &mut self.fill;
        if let Paint::Stroke(.., nib) = paint {
            current = &mut self.stroke;
            if self.nib.replace(nib) != Some(nib) {
                out.nib(nib);
            }
        }
        if current.replace(paint.color()) != Some(paint.color()) {
            out.color(paint, is_cmyk);
        }
    }
}

fn write_width(out: &mut Writer, item: &Item) {
    if let Content::Shape(_, Paint::Stroke(..)) = item.content {
        out.operation(&[width_of(item) + WIDTH_ROUNDING], FACTOR_DECIMALS, "w");
    }
}

/// The shapes of a picture as one form, in its own units.
pub fn picture_form(shapes: &[Item], is_cmyk: bool) -> Stream {
    let (mut out, mut pen, mut reach) = (Writer(Vec::new()), Pen::default(), Rect::default());
    for item in shapes {
        let Content::Shape(path, paint) = &item.content else { continue };
        pen.change_to(*paint, &mut out, is_cmyk);
        write_width(&mut out, item);
        out.path(path, operator(*paint), LIKELY_SCALE);
        reach = reach.union(Rect::from(path.bounds()).inset(-(2.0 * width_of(item)).ceil()));
    }
    form(reach, &out)
}

fn form(reach: Rect, drawing: &Writer) -> Stream {
    deflated(
        dictionary! { "Subtype" => "Form", "BBox" => boxed(reach), "Resources" => Dictionary::new() },
        &drawing.0,
    )
}

/// A path as a form. It sets no colour or width, so a puzzle and its answer can each use their own.
pub fn path_form(path: &Path, operator: &str, widest: f32) -> Stream {
    let mut out = Writer(Vec::with_capacity(path.len() * BYTES_PER_SEGMENT));
    let bounds = Rect::from(path.bounds());
    if operator == "S" && lattice::fits(path) {
        lattice::stroke(&mut out, path);
    } else {
        // A path about one unit wide is a picture that may fill a page; in any other, a unit is about a cell.
        let likely_scale = if bounds.width < 2.0 { 1000.0 } else { LIKELY_SCALE };
        out.path(path, operator, likely_scale);
    }
    form(bounds.inset(-(2.0 * widest).ceil()), &out)
}

pub fn deflated(mut entries: Dictionary, data: &[u8]) -> Stream {
    thread_local! {
        // Setting up a compressor costs about as much as compressing a page.
        static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(COMPRESSION_LEVEL), true));
    }
    // Room for data that does not compress at all.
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
