//! A finished cover, and the views that are taken of it.

use std::ops::Range;
use std::sync::Arc;

use super::panels::Panels;

use crate::basics::geom::Rect;
use crate::frame::{Content, Frame, Item, Page, Space};

/// Converted colours are within every printer's limit already.
const ANY_INK: f32 = 4.0;

pub struct CoverSheet {
    /// Its first item is its background.
    pub page: Page,
    pub panels: Panels,
    /// The page's items between its background and its barcode.
    pub artwork: Range<usize>,
    pub is_cmyk: bool,
}

impl CoverSheet {
    /// For a screen. A character made of pixels gets the inks' colours only as it is written.
    pub fn as_printed(&self) -> Page {
        let mut page = self.page.clone();
        for item in page.frame.items.iter_mut().filter(|_| self.is_cmyk) {
            if let Content::Image(raster) = &mut item.content
                && raster.space() == Space::Rgb
            {
                *raster = Arc::new(raster.in_cmyk(ANY_INK));
            }
        }
        page
    }

    /// The front as a home book's first page, in place of `blank`.
    pub fn as_first_page(&self, blank: &Page) -> Page {
        let corner = self.panels.front.origin() - blank.trim.origin();
        let area = Rect { x: corner.x, y: corner.y, ..blank.size.rect() };
        Page { trim: blank.trim, ..cut_out(&self.page, area) }
    }
}

/// The part of a cover's `sheet` within `area`, as a page. What reaches into it is left whole.
pub fn cut_out(sheet: &Page, area: Rect) -> Page {
    let (mut frame, mut items) = (Frame::default(), sheet.frame.items.iter());
    // The whole background would spill over the page beside it in a booklet.
    if let Some(Item { content: Content::Shape(_, paint), .. }) = items.next() {
        frame.polygon(&area.corners(), *paint);
    }
    frame.items.extend(items.filter(|item| item.bounds().overlaps(area.inset(0.5))).cloned());
    Page::untrimmed(area.size(), frame.transformed((area.origin() * -1.0).translation()))
}
