//! PDF. Pages are drawn as bytes, printpdf reads the fonts, and lopdf spells the objects.

mod catalog;
mod document;
mod file;
mod fonts;
mod images;
mod import;
mod lattice;
mod operators;
mod pictures;
mod sameness;
mod streams;
mod text;

use lopdf::{Object, ObjectId, Stream};
use rayon::prelude::*;

use crate::basics::geom::Rect;
use crate::diagnostic::Result;
use crate::frame::{Bookmark, Page};
use document::Skeleton;
use fonts::Fonts;
use streams::{XObject, XObjects};

/// Pages differ so much in their cost that larger shares would leave a thread idle at the end.
const STREAMS_PER_TASK: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// With metadata and bookmarks, in compact PDF 1.5.
    Screen,
    /// Plain PDF 1.4 without metadata.
    Press,
    /// PDF/X-1a:2001.
    PdfX,
}

pub struct Options<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub language: &'a str,
    pub standard: Standard,
    /// Whether all that is in colour is written as CMYK.
    pub is_cmyk: bool,
    /// Seconds since 1970.
    pub date: Option<i64>,
    /// The two-sided setting to suggest to the print dialog.
    pub duplex: Option<&'static str>,
}

pub fn render(pages: &[Page], bookmarks: &[Bookmark], options: &Options) -> Result<Vec<u8>> {
    let shared = XObjects::of(pages);
    // The shared objects hold no text, so they need not wait for the fonts.
    let (with_text, shared_streams) = rayon::join(
        || draw_pages(pages, &shared, bookmarks, options),
        || draw_shared_objects(&shared, options),
    );
    let (skeleton, contents) = with_text?;
    skeleton.finish(shared_streams, contents)
}

/// The pages' contents, and the document that they go into.
fn draw_pages(
    pages: &[Page],
    shared: &XObjects,
    bookmarks: &[Bookmark],
    options: &Options,
) -> Result<(Skeleton, Vec<Stream>)> {
    let fonts = Fonts::of(pages)?;
    let draw = |page| shared.page_content(page, &fonts, options.is_cmyk);
    let (skeleton, contents) = rayon::join(
        || Skeleton::new(pages, &fonts, shared, bookmarks, options),
        || pages.par_iter().with_max_len(STREAMS_PER_TASK).map(draw).collect(),
    );
    Ok((skeleton?, contents))
}

/// A stream for each, but none for an inserted page, which is copied and not drawn.
fn draw_shared_objects(shared: &XObjects, options: &Options) -> Vec<Option<Stream>> {
    let draw = |object: &XObject| match *object {
        XObject::Path(path, operator, widest) => Some(streams::path_form(path, operator, widest)),
        XObject::Picture(shapes) => Some(streams::picture_form(shapes, options.is_cmyk)),
        XObject::Image(raster, widest) => Some(images::stream(raster, widest, options.is_cmyk)),
        XObject::Foreign(_) => None,
    };
    shared.list.par_iter().with_max_len(STREAMS_PER_TASK).map(draw).collect()
}

/// A rectangle as PDF writes it, to a thousandth of a point.
fn boxed(area: Rect) -> Object {
    let number = |edge: f32| match (edge * 1000.0).round() / 1000.0 {
        whole if whole.fract() == 0.0 => Object::Integer(whole as i64),
        other => Object::Real(other),
    };
    Object::Array([area.x, area.y, area.right(), area.bottom()].map(number).to_vec())
}

fn destination(page: ObjectId) -> Object {
    Object::Array(vec![page.into(), "Fit".into()])
}
