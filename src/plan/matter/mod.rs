//! Front matter and back matter, with their files read and checked.

pub mod inserted;
pub mod isbn;

use std::sync::Arc;

use super::artwork::Artwork;
use super::claims::with_count;
use super::labels::Wording;
use super::section::Context;
use crate::art::{self, library};
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::frame::{ForeignPage, Frame, Raster};
use crate::spec::book::OwnPageSpec;

pub enum OwnPages {
    Text { title: Option<String>, picture: Option<OwnPicture>, text: String },
    Pdf(Vec<Arc<ForeignPage>>),
}

pub enum OwnPicture {
    Photograph(Arc<Raster>),
    Drawing(Arc<Frame>),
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
        context: &Context,
        labels: &Wording,
        has_story: bool,
        remarks: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let Context { spec, layout, stock, .. } = *context;
        let (book, front) = (&spec.book, &spec.book.front);
        let is_class = book.class.is_some();
        let has_parts =
            !is_class && book.section.iter().filter(|section| section.title.is_some()).count() > 1;
        if is_class && front.contents.is_some_and(|contents| contents.0) {
            return Err(error!(
                "contents-in-class",
                "class sets have no contents page", "<remove `contents`>"
            )
            .with_remedy(Remedy::remove("Leave out the contents", "front.contents"))
            .at(spec.at("front.contents")));
        }
        let is_for_strangers = stock.printer.is_print_shop && book.child().is_none();
        Ok(Self {
            has_title_page: front
                .title_page
                .map_or(layout.pages.title_page.0 && !is_class && !stock.starts_with_cover, |flag| flag.0),
            has_contents: front.contents.map_or(layout.pages.contents.0 && has_parts, |flag| flag.0),
            has_openers: layout.pages.openers.0 && has_parts,
            copyright: copyright(context, labels)?,
            has_belongs_to: front.belongs_to.map_or(book.child().is_some(), |flag| flag.0),
            has_how_to_play: front.how_to_play.map_or(has_story && is_for_strangers, |flag| flag.0),
            // A story has its ending there.
            has_certificate: book.back.certificate.map_or(book.child().is_some() || has_story, |flag| flag.0),
            front: own_pages(context, "front", &front.page, remarks)?,
            back: own_pages(context, "back", &book.back.page, remarks)?,
        })
    }
}

fn copyright(context: &Context, labels: &Wording) -> Result<Option<String>> {
    let Context { spec, stock, typefaces, .. } = *context;
    let (book, front) = (&spec.book, &spec.book.front);
    let notice = typefaces.checked(spec, "front.notice", front.notice.as_ref())?;
    let isbn = front
        .isbn
        .as_ref()
        .map(|isbn| isbn::checked(&isbn.0))
        .transpose()
        .map_err(spec.blame("front.isbn"))?;
    // A theme makes a book that is whole as it comes.
    let is_for_sale = spec.format.deals_courses
        && book.theme.is_some()
        && book.author.is_some()
        && stock.printer.is_print_shop;
    let is_usual = is_for_sale || isbn.is_some() || notice.is_some() || front.year.is_some();
    if !front.copyright.map_or(is_usual, |flag| flag.0) {
        return Ok(None);
    }
    let year = typefaces.checked(spec, "front.year", front.year.as_ref())?;
    if let Some(text) = year.as_ref().filter(|year| !year.starts_with(|first: char| first.is_ascii_digit())) {
        return Err(error!("not-a-year", "`{text}` is not a year", "write it like 2026", text)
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
    context: &Context,
    table: &str,
    pages: &[OwnPageSpec],
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<OwnPages>> {
    let resolve = |(index, page)| own_page(context, &format!("{table}.page.{index}"), page, remarks);
    pages.iter().enumerate().map(resolve).collect()
}

fn own_page(
    context: &Context,
    key: &str,
    page: &OwnPageSpec,
    remarks: &mut Vec<Diagnostic>,
) -> Result<OwnPages> {
    let Context { spec, stock, typefaces, .. } = *context;
    let title = typefaces.checked(spec, &format!("{key}.title"), page.title.as_ref())?;
    let text = typefaces.checked(spec, &format!("{key}.text"), page.text.as_ref())?;
    let picture = page.picture.as_ref().map(|name| own_picture(context, name));
    let picture = picture.transpose().map_err(spec.blame(&format!("{key}.picture")))?;
    match (&page.pdf, title.is_some() || text.is_some() || picture.is_some()) {
        (Some(name), false) => {
            inserted::pages(spec, &format!("{key}.pdf"), name, stock, remarks).map(OwnPages::Pdf)
        }
        (None, true) => Ok(OwnPages::Text { title, picture, text: text.unwrap_or_default() }),
        _ => Err(error!(
            "own-page-text-or-pdf",
            "a page of your own is either text or a PDF",
            "give it `title`, `text` or `picture`, or only `pdf`"
        )
        .at(spec.at(key))),
    }
}

fn own_picture(context: &Context, name: &str) -> Result<OwnPicture> {
    let Context { spec, stock, cache, .. } = *context;
    let file = library::usual_name(name).is_none().then(|| spec.inputs.picture(name).ok()).flatten();
    match file.filter(|data| art::is_photograph(data)) {
        Some(data) => {
            let ink_limit = (stock.has_color && stock.printer.pdfx).then_some(stock.printer.ink_limit);
            let raster =
                cache.snapshot(&data, stock.has_color, ink_limit).map_err(|cause| cause.about_file(name))?;
            Ok(OwnPicture::Photograph(raster))
        }
        None => {
            Artwork::new(&spec.inputs, stock.has_color).kept_in(cache).picture(name).map(OwnPicture::Drawing)
        }
    }
}
