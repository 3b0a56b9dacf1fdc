//! Front matter and back matter, with their files read and checked.

pub mod inserted;
pub mod isbn;

use std::sync::Arc;

use super::claims::with_count;
use super::labels::Wording;
use super::press::stock::Stock;
use super::typefaces::Typefaces;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::frame::ForeignPage;
use crate::spec::Spec;
use crate::spec::book::OwnPageSpec;
use crate::spec::layout::LayoutSpec;

pub enum OwnPages {
    Text { title: Option<String>, text: String },
    Pdf(Vec<Arc<ForeignPage>>),
}

pub struct Matter {
    pub has_title_page: bool,
    pub has_contents: bool,
    pub has_openers: bool,
    /// The text of the copyright page.
    pub copyright: Option<String>,
    pub has_belongs_to: bool,
    pub has_how_to_play: bool,
    pub has_certificate: bool,
    pub front: Vec<OwnPages>,
    pub back: Vec<OwnPages>,
}

impl Matter {
    pub fn resolve(
        spec: &Spec,
        layout: &LayoutSpec,
        stock: &Stock,
        typefaces: &Typefaces,
        labels: &Wording,
        remarks: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let (book, front) = (&spec.book, &spec.book.front);
        let is_class = book.class.is_some();
        let has_parts =
            !is_class && book.section.iter().filter(|section| section.title.is_some()).count() > 1;
        if is_class && front.contents.is_some_and(|contents| contents.0) {
            return Err(Diagnostic::error("class sets have no contents page")
                .fix("remove `contents`")
                .with_remedy(Remedy::remove("Leave out the contents", "front.contents"))
                .at(spec.at("front.contents")));
        }
        Ok(Self {
            has_title_page: front
                .title_page
                .map_or(layout.pages.title_page.0 && !is_class && !stock.starts_with_cover, |flag| flag.0),
            has_contents: front.contents.map_or(layout.pages.contents.0 && has_parts, |flag| flag.0),
            has_openers: layout.pages.openers.0 && has_parts,
            copyright: copyright(spec, typefaces, labels)?,
            has_belongs_to: front.belongs_to.unwrap_or_default().0,
            has_how_to_play: front.how_to_play.unwrap_or_default().0,
            has_certificate: book.back.certificate.unwrap_or_default().0,
            front: own_pages(spec, "front", &front.page, stock, typefaces, remarks)?,
            back: own_pages(spec, "back", &book.back.page, stock, typefaces, remarks)?,
        })
    }
}

fn copyright(spec: &Spec, typefaces: &Typefaces, labels: &Wording) -> Result<Option<String>> {
    let (book, front) = (&spec.book, &spec.book.front);
    let notice = typefaces.checked(spec, "front.notice", front.notice.as_ref())?;
    let isbn = front
        .isbn
        .as_ref()
        .map(|isbn| isbn::checked(&isbn.0))
        .transpose()
        .map_err(spec.blame("front.isbn"))?;
    if !front.copyright.map_or(isbn.is_some() || notice.is_some() || front.year.is_some(), |flag| flag.0) {
        return Ok(None);
    }
    let year = typefaces.checked(spec, "front.year", front.year.as_ref())?;
    if let Some(text) = year.as_ref().filter(|year| !year.starts_with(|first: char| first.is_ascii_digit())) {
        return Err(Diagnostic::error(format!("`{text}` is not a year"))
            .fix("write it like 2026")
            .at(spec.at("front.year")));
    }
    let holder: Vec<String> =
        year.into_iter().chain(book.author.as_ref().map(|author| author.0.clone())).collect();
    let title = with_count(spec, &book.title.0);
    // With no year and no author, the sign would stand alone on its line.
    let claim = match holder.is_empty() {
        true => format!("© {title}\n{}", labels.get("rights")),
        false => format!("{title}\n© {}\n{}", holder.join(" "), labels.get("rights")),
    };
    Ok(Some([Some(claim), notice, isbn].into_iter().flatten().collect::<Vec<_>>().join("\n\n")))
}

/// The pages under `table`, such as "front".
pub fn own_pages(
    spec: &Spec,
    table: &str,
    pages: &[OwnPageSpec],
    stock: &Stock,
    typefaces: &Typefaces,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<OwnPages>> {
    let resolve =
        |(index, page)| own_page(spec, &format!("{table}.page.{index}"), page, stock, typefaces, remarks);
    pages.iter().enumerate().map(resolve).collect()
}

fn own_page(
    spec: &Spec,
    key: &str,
    page: &OwnPageSpec,
    stock: &Stock,
    typefaces: &Typefaces,
    remarks: &mut Vec<Diagnostic>,
) -> Result<OwnPages> {
    let title = typefaces.checked(spec, &format!("{key}.title"), page.title.as_ref())?;
    let text = typefaces.checked(spec, &format!("{key}.text"), page.text.as_ref())?;
    match (&page.pdf, title.is_some() || text.is_some()) {
        (Some(name), false) => {
            inserted::pages(spec, &format!("{key}.pdf"), name, stock, remarks).map(OwnPages::Pdf)
        }
        (None, true) => Ok(OwnPages::Text { title, text: text.unwrap_or_default() }),
        _ => Err(Diagnostic::error("a page of your own is either text or a PDF")
            .fix("give it `title` and `text`, or only `pdf`")
            .at(spec.at(key))),
    }
}
