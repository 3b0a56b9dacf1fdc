//! A draft's files as PDF.

use std::ops::RangeInclusive;

use super::{Draft, Part};
use crate::diagnostic::{Error, Result};
use crate::export::pdf::{self, Standard};
use crate::frame::{Bookmark, Page};
use crate::layout::imposition::{booklet, poster};
use crate::preflight;

/// From 1970 to the last second of the year 9999.
const DATES: RangeInclusive<i64> = 0..=253_402_300_799;

/// What a PDF holds besides its pages. The default gives the same bytes on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PdfOptions {
    date: Option<i64>,
}

impl PdfOptions {
    /// No date, or a fixed one where the printer needs one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Dates the file, in seconds since 1970.
    pub fn dated(mut self, seconds: i64) -> Result<Self, Error> {
        if !DATES.contains(&seconds) {
            return Err(
                error!("not-a-date", "{seconds} is not a date", "give seconds since 1970", seconds).into()
            );
        }
        self.date = Some(seconds);
        Ok(self)
    }

    /// Dated by `SOURCE_DATE_EPOCH`, if that is set.
    pub fn from_environment() -> Result<Self, Error> {
        let Some(text) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|text| !text.is_empty()) else {
            return Ok(Self::new());
        };
        let seconds = text.to_str().and_then(|text| text.trim().parse().ok());
        seconds.and_then(|seconds| Self::new().dated(seconds).ok()).ok_or_else(|| {
            error!(
                "bad-source-date-epoch",
                "SOURCE_DATE_EPOCH is not a date", "set it to seconds since 1970, or unset it"
            )
            .into()
        })
    }
}

impl Draft {
    /// One part as a PDF, or `None` if the spec has no such part. It fails while a printer's rule is broken.
    pub fn pdf(&self, part: Part, options: &PdfOptions) -> Result<Option<Vec<u8>>, Error> {
        self.check()?;
        let (interior, pages) = (&self.typeset.interior, self.pages_of(part));
        let file = match part {
            _ if pages.is_empty() => return Ok(None),
            Part::Book | Part::Answers if let Some(tiles) = self.plan.tiles => {
                self.render(part, &poster::impose(&self.plan, tiles, pages), &[], options)
            }
            Part::Book if self.plan.stock.is_booklet => {
                self.render(part, &booklet::impose(interior), &[], options)
            }
            Part::Book => self.render(part, pages, &interior.bookmarks, options),
            _ => self.render(part, pages, &[], options),
        };
        Ok(Some(file?))
    }

    /// The first maze's answer, alone on a page where its puzzle would stand.
    pub(crate) fn first_answer_pdf(&self, options: &PdfOptions) -> Result<Vec<u8>> {
        let pages = self.maze_frames(0).map(|[_, answer]| Page::untrimmed(self.plan.stock.trim, answer));
        self.render(Part::Answers, pages.as_slice(), &[], options)
    }

    fn render(
        &self,
        part: Part,
        pages: &[Page],
        bookmarks: &[Bookmark],
        options: &PdfOptions,
    ) -> Result<Vec<u8>> {
        let (plan, printer) = (&self.plan, &self.plan.stock.printer);
        let duplex = if self.flips_on_short_edge() { "DuplexFlipShortEdge" } else { "DuplexFlipLongEdge" };
        let options = pdf::Options {
            title: &plan.title,
            author: plan.author.as_deref(),
            language: plan.language.name(),
            standard: match (printer.pdfx, printer.is_print_shop) {
                (true, _) => Standard::PdfX,
                (false, true) => Standard::Press,
                (false, false) => Standard::Screen,
            },
            is_cmyk: printer.pdfx
                || (part == Part::Cover && self.typeset.cover.as_ref().is_some_and(|cover| cover.is_cmyk)),
            date: options.date,
            duplex: (part == Part::Book && plan.stock.is_booklet).then_some(duplex),
        };
        let file = pdf::render(pages, bookmarks, &options)?;
        preflight::file_size(&plan.stock, file.len()).map_or(Ok(file), Err)
    }
}
