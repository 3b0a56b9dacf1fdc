//! Imposition: two pages to a side, in the order for folding.

use crate::basics::geom::{Point, point, size};
use crate::frame::{Document, Frame, Page};

/// Two on each side.
pub const PAGES_ON_SHEET: usize = 4;

/// The side of a sheet that the page at `index` lands on, and its corner there.
pub fn position(document: &Document, index: usize) -> (usize, Point) {
    let Document { pages, booklet_ends, .. } = document;
    let earlier = booklet_ends.partition_point(|&end| end <= index);
    let start = booklet_ends[..earlier].last().copied().unwrap_or(0);
    let end = booklet_ends.get(earlier).copied().unwrap_or(pages.len().next_multiple_of(PAGES_ON_SHEET));
    let corner = point(if crate::plan::is_recto(index) { pages[index].size.width } else { 0.0 }, 0.0);
    (start / 2 + (index - start).min(end - 1 - index), corner)
}

/// Blank pages fill the last booklet up to a multiple of four.
pub fn impose(document: &Document) -> Vec<Page> {
    let pages = &document.pages;
    let sheet = pages.first().map(|page| size(2.0 * page.size.width, page.size.height)).unwrap_or_default();
    let mut sides =
        vec![Page::untrimmed(sheet, Frame::default()); pages.len().next_multiple_of(PAGES_ON_SHEET) / 2];
    for (index, page) in pages.iter().enumerate() {
        let (side, corner) = position(document, index);
        sides[side].frame.append(page.frame.clone(), corner.translation());
    }
    sides
}
