//! Imposition: two pages to a side, in the order for folding.

use crate::frame::{Frame, Page};
use crate::geom::{Point, point, size};

/// The side of a sheet that the page at `index` lands on, and its corner there.
pub fn position(pages: &[Page], index: usize) -> (usize, Point) {
    let last = pages.len().next_multiple_of(4) - 1;
    let is_right = crate::plan::is_recto(index);
    (index.min(last - index), point(if is_right { pages[index].size.width } else { 0.0 }, 0.0))
}

/// Blank pages fill the booklet up to a multiple of four.
pub fn impose(pages: &[Page]) -> Vec<Page> {
    let sheet = pages.first().map(|page| size(2.0 * page.size.width, page.size.height)).unwrap_or_default();
    let mut sides = vec![Page::untrimmed(sheet, Frame::default()); pages.len().next_multiple_of(4) / 2];
    for (index, page) in pages.iter().enumerate() {
        let (side, corner) = position(pages, index);
        sides[side].frame.append(page.frame.clone(), corner.translation());
    }
    sides
}
