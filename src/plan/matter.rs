//! Front matter, back matter and the cover, with their files read and checked.

use std::sync::Arc;

use super::artwork::ArtCache;
use super::stock::{BLEED, Stock};
use super::wording::{Labels, Typefaces};
use crate::art::ForeignFile;
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::frame::{ForeignPage, Raster};
use crate::geom::Size;
use crate::spec::Spec;
use crate::spec::book::{CoverSpec, OwnPageSpec};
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
        labels: &Labels,
    ) -> Result<Self> {
        let (book, front) = (&spec.book, &spec.book.front);
        let is_class = book.class.is_some();
        let has_parts =
            !is_class && book.section.iter().filter(|section| section.title.is_some()).count() > 1;
        let own = |table: &str, pages: &[OwnPageSpec]| {
            let resolve =
                |(index, page)| own_pages(spec, &format!("{table}.page.{index}"), page, stock, typefaces);
            pages.iter().enumerate().map(resolve).collect::<Result<Vec<_>>>()
        };
        if is_class && front.contents.is_some_and(|contents| contents.0) {
            return Err(Diagnostic::error("class sets have no contents page")
                .fix("remove `contents`")
                .with_remedy(Remedy::remove("Leave out the contents", "front.contents"))
                .at(spec.at("front.contents")));
        }
        Ok(Self {
            has_title_page: front.title_page.map_or(layout.pages.title_page.0 && !is_class, |flag| flag.0),
            has_contents: front.contents.map_or(layout.pages.contents.0 && has_parts, |flag| flag.0),
            has_openers: layout.pages.openers.0 && has_parts,
            copyright: copyright(spec, typefaces, labels)?,
            has_belongs_to: front.belongs_to.unwrap_or_default().0,
            has_how_to_play: front.how_to_play.unwrap_or_default().0,
            has_certificate: book.back.certificate.unwrap_or_default().0,
            front: own("front", &front.page)?,
            back: own("back", &book.back.page)?,
        })
    }
}

fn copyright(spec: &Spec, typefaces: &Typefaces, labels: &Labels) -> Result<Option<String>> {
    let (book, front) = (&spec.book, &spec.book.front);
    let notice = typefaces.checked(spec, "front.notice", front.notice.as_ref())?;
    let isbn = front
        .isbn
        .as_ref()
        .map(|isbn| checked_isbn(&isbn.0))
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
    let holder = [Some("©".into()), year, book.author.as_ref().map(|author| author.0.clone())];
    let claim = format!(
        "{}\n{}\n{}",
        book.title.0,
        holder.into_iter().flatten().collect::<Vec<String>>().join(" "),
        labels.get("rights")
    );
    Ok(Some([Some(claim), notice, isbn].into_iter().flatten().collect::<Vec<_>>().join("\n\n")))
}

fn checked_isbn(text: &str) -> Result<String> {
    let upper = text.trim().to_uppercase().replace(['‐', '‑', '–'], "-");
    let number = ["ISBN-13", "ISBN-10", "ISBN"]
        .iter()
        .find_map(|prefix| upper.strip_prefix(prefix))
        .unwrap_or(&upper)
        .trim_start_matches([':', ' ']);
    let digit = |letter: char| if letter == 'X' { Some(10) } else { letter.to_digit(10) };
    let digits: Vec<u32> = number
        .chars()
        .filter(|letter| !"- ".contains(*letter))
        .map(digit)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let check = match digits.split_last() {
        Some((_, body @ [9, 7, 8 | 9, ..])) if body.len() == 12 && !body.contains(&10) => {
            (10 - body.iter().zip([1, 3].iter().cycle()).map(|(digit, weight)| digit * weight).sum::<u32>()
                % 10)
                % 10
        }
        Some((_, body)) if body.len() == 9 && !body.contains(&10) => {
            body.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11
        }
        _ => {
            return Err(Diagnostic::error(format!("`{text}` is not an ISBN"))
                .fix("write its 13 digits, which start with 978 or 979"));
        }
    };
    if digits.last() != Some(&check) {
        let check = char::from_digit(check, 10).unwrap_or('X');
        let cause =
            Diagnostic::error(format!("the ISBN's check digit is wrong: its other digits give {check}"));
        return Err(cause.fix("look for a mistyped or swapped digit"));
    }
    Ok(format!("ISBN {number}"))
}

fn own_pages(
    spec: &Spec,
    key: &str,
    page: &OwnPageSpec,
    stock: &Stock,
    typefaces: &Typefaces,
) -> Result<OwnPages> {
    let title = typefaces.checked(spec, &format!("{key}.title"), page.title.as_ref())?;
    let text = typefaces.checked(spec, &format!("{key}.text"), page.text.as_ref())?;
    match (&page.pdf, title.is_some() || text.is_some()) {
        (Some(name), false) => {
            let checked = |data: Vec<u8>| {
                ForeignFile::read(name, &data)
                    .and_then(|file| check_foreign(file, stock))
                    .map_err(|cause| cause.about(name))
            };
            spec.inputs.bytes(name).and_then(checked).map_err(spec.blame(&format!("{key}.pdf")))
        }
        (None, true) => Ok(OwnPages::Text { title, text: text.unwrap_or_default() }),
        _ => Err(Diagnostic::error("a page of your own is either text or a PDF")
            .fix("give it `title` and `text`, or only `pdf`")
            .at(spec.at(key))),
    }
}

fn check_foreign(file: ForeignFile, stock: &Stock) -> Result<OwnPages> {
    let sheet = stock.sheet(0).0;
    let matches = |a: Size, b: Size| (a.width - b.width).abs().max((a.height - b.height).abs()) < 1.0;
    let mut faults: Vec<(String, String)> = Vec::new();
    if let Some(odd) = file
        .pages
        .iter()
        .map(|page| page.size())
        .find(|&size| !matches(size, sheet) && !matches(size, stock.trim))
    {
        faults.push((format!("has a page of {}", odd.in_inches()), format!("at {}", sheet.in_inches())));
    }
    if !file.unembedded_fonts.is_empty() {
        let names: Vec<&str> = file.unembedded_fonts.iter().map(String::as_str).collect();
        faults.push((format!("does not embed {}", names.join(", ")), "with all fonts embedded".into()));
    }
    if stock.printer.pdfx && file.has_rgb {
        faults.push((
            "holds RGB or calibrated colour, which PDF/X-1a forbids".into(),
            "in plain grey or CMYK".into(),
        ));
    }
    if stock.printer.is_print_shop && file.has_transparency {
        faults.push((
            format!("holds transparency, which {} refuses", stock.printer.name),
            "with transparency flattened".into(),
        ));
    }
    let (causes, fixes): (Vec<String>, Vec<String>) = faults.into_iter().unzip();
    if causes.is_empty() {
        return Ok(OwnPages::Pdf(file.pages));
    }
    Err(Diagnostic::error(format!("the PDF {}", causes.join(", and ")))
        .fix(format!("export it {}", fixes.join(" and "))))
}

pub struct Cover {
    pub blurb: Option<String>,
    pub spine: Option<f32>,
    pub bleed: f32,
    pub background: Color,
    pub accent: Color,
    pub text: Color,
    pub picture: Option<Arc<Raster>>,
    pub has_title_on_picture: bool,
}

impl Cover {
    pub fn resolve(
        spec: &Spec,
        cover: &CoverSpec,
        layout: &LayoutSpec,
        stock: &Stock,
        typefaces: &Typefaces,
        cache: &ArtCache,
    ) -> Result<Self> {
        let background = cover.background.unwrap_or(layout.colors.cover_background);
        let bleed = if stock.printer.is_print_shop || stock.has_bleed { BLEED } else { 0.0 };
        let aspect = (stock.trim.width + bleed) / (stock.trim.height + 2.0 * bleed);
        let load = |name: &String| {
            cache
                .photograph(&spec.inputs.bytes(name)?, aspect, background.bytes())
                .map_err(|cause| cause.about(name))
        };
        Ok(Self {
            blurb: typefaces.checked(spec, "cover.blurb", cover.blurb.as_ref())?,
            spine: cover.spine.map(|spine| spine.0).or(stock.is_booklet.then_some(0.0)),
            bleed,
            background,
            accent: cover
                .accent
                .or(Some(layout.colors.cover_accent).filter(|accent| accent.shows_on(background)))
                .unwrap_or(background.contrast()),
            text: cover.text_color.unwrap_or(background.contrast()),
            picture: cover.picture.as_ref().map(load).transpose().map_err(spec.blame("cover.picture"))?,
            has_title_on_picture: cover.title_on_picture.is_none_or(|flag| flag.0),
        })
    }
}
