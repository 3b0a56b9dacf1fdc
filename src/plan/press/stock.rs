//! The printer, paper and page of one book, and what follows from them.

use super::cost::{self, Estimate};
use super::printer::{Paper, Printer};
use crate::basics::geom::{INCH, Rect, Size, inches, rect, size};
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::spec::Spec;
use crate::spec::book::{Backs, Binding, Ink, Orientation, PageSpec};
use crate::spec::measures::{self, PAPER_SIZES};

pub const BLEED: f32 = 0.125 * INCH;
/// Sizes given in millimetres match a printer's inches to within this.
const TRIM_TOLERANCE: f32 = 0.006;
const LEAST_CUSTOM_TRIM: [f32; 2] = [4.0, 6.0];

/// The printer, paper and page of one book. Lengths are in points.
#[derive(Clone, Debug)]
pub struct Stock {
    /// With the rules of the `binding`.
    pub printer: Printer,
    pub binding: Binding,
    pub trim: Size,
    /// The trim that the mazes are chosen for.
    pub sized_for: Size,
    pub has_color: bool,
    pub has_bleed: bool,
    pub is_one_sided: bool,
    pub is_booklet: bool,
    /// Whether it has a spine whatever the spec says of loose sheets.
    pub is_bound: bool,
    /// Whether page 1 is the front cover.
    pub starts_with_cover: bool,
    paper: Paper,
}

impl Stock {
    pub fn resolve(spec: &Spec) -> Result<Self> {
        let page = &spec.book.page;
        let mut stock = Self::for_page(page, |fault, key| spec.blame(key)(fault))?;
        stock.starts_with_cover =
            spec.book.cover.as_ref().is_some_and(|cover| cover.first_page.unwrap_or_default().0);
        let clash = match stock.is_booklet {
            true if stock.printer.is_print_shop => Some(error!(
                "booklet-at-printer",
                "{printer} takes single pages, not a booklet's sheets",
                "<remove `booklet`>, or `printer`",
                printer = stock.printer.name
            )),
            true if stock.has_bleed => Some(error!(
                "booklet-with-bleed",
                "a booklet is folded, not trimmed, so it has no bleed", "<remove `bleed`>"
            )),
            true if 2.0 * stock.trim.width > crate::basics::limits::PAGE_SIDE => Some(error!(
                "booklet-too-large",
                "the booklet's sheets would be over the limit of 200 in", "use a smaller page"
            )),
            _ => None,
        };
        clash.map_or(Ok(stock), |cause| {
            Err(cause
                .with_remedy(Remedy::remove("Do not fold it as a booklet", "page.booklet"))
                .at(spec.at("page.booklet")))
        })
    }

    /// From the `[page]` table alone. `blame` points a fault at its key.
    pub fn for_page(page: &PageSpec, blame: impl Fn(Diagnostic, &str) -> Diagnostic) -> Result<Self> {
        let binding = page.binding.unwrap_or_default();
        let printer = Printer::load(page.printer.unwrap_or_default())?
            .bound_as(binding)
            .map_err(|fault| blame(fault, "page.binding"))?;
        let given = page.size.map_or(PAPER_SIZES[0].1, |size| size.0);
        let ink = page.ink.unwrap_or_default();
        let turned = |page_size: Size| {
            page.orientation
                .map_or(page_size, |way| measures::turned(page_size, way == Orientation::Landscape))
        };
        let is_booklet = page.booklet.unwrap_or_default().0;
        let is_bound = printer.is_print_shop || is_booklet;
        // A printable pack may extend a one-sided book, and has no backs to keep empty.
        let is_pack = page.loose.unwrap_or_default().0 && !is_bound && page.backs != Some(Backs::Coloring);
        Ok(Self {
            paper: printer
                .paper(page.paper.as_deref().unwrap_or("white"), ink)
                .map_err(|fault| blame(fault, "page.paper"))?,
            trim: turned(given),
            sized_for: turned(page.sized_for.map_or(given, |size| size.0)),
            has_color: ink == Ink::Color,
            has_bleed: page.bleed.unwrap_or_default().0,
            is_one_sided: page.one_sided.unwrap_or_default().0 && !is_pack,
            is_booklet,
            is_bound,
            starts_with_cover: false,
            printer,
            binding,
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

    /// What lies around the cover's panels.
    pub fn cover_wrap(&self) -> f32 {
        let usual = if self.has_bleed { BLEED } else { 0.0 };
        usual.max(self.printer.cover.wrap * INCH)
    }

    /// The front or the back of the cover, with its hinge.
    pub fn cover_panel(&self) -> Size {
        let [wider, taller] = self.printer.cover.overhang;
        size(self.trim.width + wider * INCH, self.trim.height + taller * INCH)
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

    pub fn has_spine(&self) -> bool {
        !self.paper.spine.is_empty()
    }

    pub fn spine(&self, pages: usize) -> f32 {
        let pages = pages as f32;
        if self.paper.has_spine_steps {
            let steps = &self.paper.spine;
            return steps
                .iter()
                .find(|step| pages <= step.0)
                .or(steps.last())
                .map_or(0.0, |step| INCH * step.1);
        }
        let mut stretches = self.paper.spine.windows(2);
        let stretch = stretches.clone().find(|pair| pages <= pair[1].0).or(stretches.next_back());
        stretch.map_or(0.0, |pair| {
            INCH * (pair[0].1 + (pages - pair[0].0) * (pair[1].1 - pair[0].1) / (pair[1].0 - pair[0].0))
        })
    }

    pub fn estimate(&self, pages: usize) -> Option<Estimate> {
        Some(cost::estimate(self.printer.prices.as_ref()?, self.paper.costs.first()?, self.trim, pages))
    }
}

/// Whether the page at `index` is a right-hand one.
pub fn is_recto(index: usize) -> bool {
    index.is_multiple_of(2)
}
