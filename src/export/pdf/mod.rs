//! PDF: printpdf starts the document and embeds its fonts, and the pages are added to it with lopdf.

mod catalog;
mod compact;
mod fonts;
mod graphics;
mod import;
mod operators;
mod outline;

use lopdf::{Object, ObjectId};
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Bookmark, Page};
use crate::geom::Rect;
use fonts::Fonts;
use graphics::{XObject, XObjects};
use outline::Outline;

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
    /// Whether paths and text in colour are written as CMYK. Pictures are only under PDF/X.
    pub is_cmyk: bool,
    /// Seconds since 1970.
    pub date: Option<i64>,
    /// The two-sided setting to suggest to the print dialog.
    pub duplex: Option<&'static str>,
}

pub fn render(pages: &[Page], bookmarks: &[Bookmark], options: &Options) -> Result<Vec<u8>> {
    let shared = XObjects::of(pages);
    let encode = |object: &XObject| match *object {
        XObject::Path(path, operator, widest) => Some(graphics::path_form(path, operator, widest)),
        XObject::Image(raster) => Some(graphics::image(raster, options.standard == Standard::PdfX)),
        XObject::Foreign(_) => None,
    };
    let with_text = || {
        let fonts = Fonts::of(pages)?;
        let content = |page| Some(shared.page_content(page, &fonts, options.is_cmyk));
        let (outline, contents): (_, Vec<_>) = rayon::join(
            || Outline::new(fonts.document()?, pages, &shared, bookmarks, options).map_err(unassembled),
            || pages.par_iter().with_max_len(2).map(content).collect(),
        );
        Ok((outline?, contents))
    };
    let (with_text, objects): (Result<_>, Vec<_>) =
        rayon::join(with_text, || shared.list.par_iter().with_max_len(2).map(encode).collect());
    let (outline, contents) = with_text?;
    outline.finish(objects.into_iter().chain(contents), options).map_err(unassembled)
}

fn unassembled(cause: lopdf::Error) -> Diagnostic {
    Diagnostic::error(format!("the PDF cannot be assembled ({cause})"))
}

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
