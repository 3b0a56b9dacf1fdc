//! Pictures for a shop's page.

use rayon::prelude::*;

use super::{Draft, DraftOptions};
use crate::diagnostic::{Error, Result};
use crate::export::{jpeg, mockup};
use crate::frame::Page;
use crate::layout::shop;
use crate::spec::book::Binding;

/// In pixels: the shorter side, which shops want for zooming, and the most for the longer one.
const SIDE: u32 = 2000;
const LONGEST_SIDE: f32 = 8000.0;

impl Draft {
    /// The names of the files that [`Self::listing`] gives, in its order.
    pub const LISTING: [&str; 3] = ["front.jpg", "inside.jpg", "mockup.jpg"];

    /// JPEGs of the front, of a choice of pages, and of the book as it stands on a table, or of its loose sheets. Without a cover, the
    /// first page is the front. A class set is made again without its pupils, so that no picture holds a name.
    pub fn listing(&self) -> Result<Vec<Vec<u8>>, Error> {
        match self.plan.without_pupils()? {
            Some(spec) => Self::new(&spec, &DraftOptions::new())?.shop_pictures(),
            None => self.shop_pictures(),
        }
    }

    fn shop_pictures(&self) -> Result<Vec<Vec<u8>>, Error> {
        let shown = shop::showpieces(&self.plan, &self.mazes.list, &self.typeset);
        let flat = |page: &Page| {
            let (shorter, longer) =
                (page.size.width.min(page.size.height), page.size.width.max(page.size.height));
            jpeg::pixels(page, (SIDE as f32 / shorter).min(LONGEST_SIDE / longer))
        };
        let book = mockup::Book {
            front: &shown.front,
            spine: shown.spine.as_ref(),
            pages: &shown.samples,
            has_coil: self.plan.stock.binding == Binding::Coil,
            color: shown.background,
        };
        let thing = if self.plan.sides.is_loose {
            let front = self.plan.cover.as_ref().map(|_| &shown.front);
            let sheets: Vec<&Page> = front.into_iter().chain(&shown.samples).collect();
            mockup::render_sheets(&sheets, shown.background, SIDE)?
        } else {
            mockup::render(&book, SIDE)?
        };
        let pictures = [flat(&shown.front)?, flat(&shown.board)?, thing];
        Ok(pictures.par_iter().map(jpeg::encode).collect::<Result<_>>()?)
    }
}
