//! Printers' rules, read from assets/printers, and the stock that a book is printed on.

use serde::Deserialize;

use crate::choice::canonical;
use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::geom::{INCH, Rect, Size, inches, rect, size};
use crate::spec::Spec;
use crate::spec::book::{Ink, Orientation, PrinterName};
use crate::spec::measures::{self, PAPER_SIZES};

pub const BLEED: f32 = 0.125 * INCH;
/// Sizes given in millimetres match a printer's inches to within this.
const TRIM_TOLERANCE: f32 = 0.006;
const LEAST_CUSTOM_TRIM: [f32; 2] = [4.0, 6.0];

/// Lengths are in inches, as printers publish them; lines and text are in points.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Printer {
    pub name: String,
    pub sources: Vec<String>,
    /// A print-on-demand service, which takes an even page count and no links or bookmarks.
    pub is_press: bool,
    trims: Vec<[f32; 2]>,
    margin: f32,
    margin_with_bleed: f32,
    gutters: Vec<(usize, f32)>,
    bleed_at_spine: bool,
    pub least_line: f32,
    pub least_text: f32,
    pub least_tint: f32,
    pub ink_limit: f32,
    pub blank_run: Option<[usize; 2]>,
    pub blank_share: Option<f32>,
    pub blank_last_page: bool,
    pub pdfx: bool,
    pub most_megabytes: Option<usize>,
    pub cover: CoverRules,
    prices: Option<Prices>,
    paper: Vec<Paper>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CoverRules {
    pub cmyk: bool,
    pub safe_zone: f32,
    pub spine_text_from: usize,
    pub spine_clearance: f32,
    pub spine_is_estimate: bool,
    pub barcode: Option<[f32; 3]>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Paper {
    names: Vec<String>,
    ink: Option<Ink>,
    pages: [usize; 2],
    most_pages_from_width: Vec<(f32, usize)>,
    custom_trim: Option<[f32; 2]>,
    spine: Vec<(f32, f32)>,
    cost: Option<Cost>,
}

/// Dollars, for a regular and a large trim.
#[derive(Clone, Debug, Deserialize)]
struct Cost {
    flat_until: usize,
    flat: [f64; 2],
    base: f64,
    per_page: [f64; 2],
}

#[derive(Clone, Debug, Deserialize)]
struct Prices {
    dated: String,
    regular_trim: [f32; 2],
    royalty: [f64; 2],
    higher_royalty_from: f64,
}

pub struct Estimate {
    pub printing_cost: f64,
    pub least_list_price: f64,
    pub dated: String,
}

/// The printer, paper and page of one book. Lengths are in points.
#[derive(Clone, Debug)]
pub struct Stock {
    pub printer: Printer,
    pub trim: Size,
    pub has_color: bool,
    pub has_bleed: bool,
    pub is_one_sided: bool,
    pub is_booklet: bool,
    paper: Paper,
}

impl Stock {
    pub fn resolve(spec: &Spec) -> Result<Self> {
        let page = &spec.book.page;
        let data = match page.printer.unwrap_or_default() {
            PrinterName::Home => include_str!("../../assets/printers/home.toml"),
            PrinterName::Kdp => include_str!("../../assets/printers/kdp.toml"),
            PrinterName::IngramSpark => include_str!("../../assets/printers/ingramspark.toml"),
            PrinterName::Lulu => include_str!("../../assets/printers/lulu.toml"),
        };
        let printer: Printer = toml::from_str(data).map_err(|cause| Diagnostic::error(cause.to_string()))?;
        let given = page.size.map_or(PAPER_SIZES[0].1, |size| size.0);
        let ink = page.ink.unwrap_or_default();
        let stock = Self {
            paper: printer
                .paper(page.paper.as_deref().unwrap_or("white"), ink)
                .map_err(spec.blame("page.paper"))?,
            trim: page
                .orientation
                .map_or(given, |way| measures::turned(given, way == Orientation::Landscape)),
            has_color: ink == Ink::Color,
            has_bleed: page.bleed.unwrap_or_default().0,
            is_one_sided: page.one_sided.unwrap_or_default().0,
            is_booklet: page.booklet.unwrap_or_default().0,
            printer,
        };
        let clash = match stock.is_booklet {
            true if stock.printer.is_press => Some((
                format!("{} takes single pages, not a booklet's sheets", stock.printer.name),
                "remove `booklet`, or `printer`",
            )),
            true if stock.has_bleed => {
                Some(("a booklet is folded, not trimmed, so it has no bleed".into(), "remove `bleed`"))
            }
            true if 2.0 * stock.trim.width > crate::limits::PAGE_SIDE => {
                Some(("the booklet's sheets would be over the limit of 200 in".into(), "use a smaller page"))
            }
            _ => None,
        };
        clash.map_or(Ok(stock), |(cause, fix)| {
            Err(Diagnostic::error(cause).fix(fix).at(spec.at("page.booklet")))
        })
    }

    /// The least inside margin for so many pages.
    pub fn gutter(&self, pages: usize) -> f32 {
        let gutters = &self.printer.gutters;
        gutters.iter().find(|band| pages <= band.0).or(gutters.last()).map_or(0.0, |band| band.1 * INCH)
    }

    /// The least margin on the other three sides, from the trim.
    pub fn margin(&self) -> f32 {
        INCH * if self.has_bleed { self.printer.margin_with_bleed } else { self.printer.margin }
    }

    /// The part of `trim` that may hold ink, on the page at `index` of so many.
    pub fn safe_area(&self, trim: Rect, index: usize, pages: usize) -> Rect {
        let (gutter, margin) = (self.gutter(pages), self.margin());
        let (left, right) = if is_recto(index) { (gutter, margin) } else { (margin, gutter) };
        trim.inset_sides(left, margin, right, margin)
    }

    /// The size of the page at `index` as written, and its trim box.
    pub fn sheet(&self, index: usize) -> (Size, Rect) {
        let outer = if self.has_bleed { BLEED } else { 0.0 };
        let inner = if self.printer.bleed_at_spine { outer } else { 0.0 };
        let left = if is_recto(index) { inner } else { outer };
        (
            size(self.trim.width + inner + outer, self.trim.height + 2.0 * outer),
            rect(left, outer, self.trim.width, self.trim.height),
        )
    }

    pub fn page_limits(&self) -> [usize; 2] {
        let narrower =
            self.paper.most_pages_from_width.iter().rfind(|band| self.trim.width / INCH > band.0 - 0.001);
        [self.paper.pages[0], narrower.map_or(self.paper.pages[1], |band| band.1)]
    }

    /// If the printer does not make this trim, the nearest one that it does.
    pub fn nearest_trim(&self) -> Option<[f32; 2]> {
        let own = [self.trim.width, self.trim.height].map(|side| inches(side) as f32);
        let gap = |trim: &[f32; 2]| (trim[0] - own[0]).abs().max((trim[1] - own[1]).abs());
        let is_custom = self.paper.custom_trim.is_some_and(|most| {
            (0..2).all(|side| (LEAST_CUSTOM_TRIM[side]..=most[side]).contains(&own[side]))
        });
        self.printer
            .trims
            .iter()
            .copied()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .filter(|trim| gap(trim) > TRIM_TOLERANCE && !is_custom)
    }

    pub fn spine(&self, pages: usize) -> f32 {
        let pages = pages as f32;
        let mut stretches = self.paper.spine.windows(2);
        let stretch = stretches.clone().find(|pair| pages <= pair[1].0).or(stretches.next_back());
        stretch.map_or(0.0, |pair| {
            INCH * (pair[0].1 + (pages - pair[0].0) * (pair[1].1 - pair[0].1) / (pair[1].0 - pair[0].0))
        })
    }

    pub fn estimate(&self, pages: usize) -> Option<Estimate> {
        let (prices, cost) = (self.printer.prices.as_ref()?, self.paper.cost.as_ref()?);
        let class = usize::from(
            self.trim.width > prices.regular_trim[0] * INCH
                || self.trim.height > prices.regular_trim[1] * INCH,
        );
        let exact = if pages <= cost.flat_until {
            cost.flat[class]
        } else {
            cost.base + cost.per_page[class] * pages as f64
        };
        let printing_cost = (exact * 100.0).round() / 100.0;
        let [low, high] = prices.royalty.map(|rate| (printing_cost / rate * 100.0 - 1e-6).ceil() / 100.0);
        let least_list_price =
            if low < prices.higher_royalty_from { low } else { high.max(prices.higher_royalty_from) };
        Some(Estimate { printing_cost, least_list_price, dated: prices.dated.clone() })
    }
}

impl Printer {
    fn paper(&self, name: &str, ink: Ink) -> Result<Paper> {
        if measures::page_size(name).is_ok() {
            return Err(Diagnostic::error("`paper` is the printer's stock, such as white or cream")
                .fix(format!("write size = \"{name}\"")));
        }
        let for_ink = || self.paper.iter().filter(|paper| paper.ink.is_none_or(|own| own == ink));
        // At home any paper will do.
        let found = for_ink().find(|paper| !self.is_press || paper.names.contains(&canonical(name)));
        found.cloned().ok_or_else(|| {
            let unknown = unknown(
                &format!("{} paper for {} ink:", self.name, ink.name()),
                name,
                for_ink().flat_map(|paper| &paper.names).map(String::as_str),
            );
            match self
                .paper
                .iter()
                .find(|paper| paper.names.contains(&canonical(name)))
                .and_then(|paper| paper.ink)
            {
                Some(ink) => unknown.fix(format!("for that paper, write ink = \"{}\"", ink.name())),
                None => unknown,
            }
        })
    }
}

/// Whether the page at `index` is a right-hand one.
pub fn is_recto(index: usize) -> bool {
    index.is_multiple_of(2)
}
