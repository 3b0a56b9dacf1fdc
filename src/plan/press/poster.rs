//! How a page is split over smaller sheets, to be joined into a poster.

use super::stock::Stock;
use crate::basics::geom::{MM, Point, Rect, Size, point, size};
use crate::diagnostic::{Remedy, Result};
use crate::spec::Spec;

/// Home printers cannot reach the edge of a sheet, and the joining marks stand here.
const MARGIN: f32 = 12.0 * MM;
/// What neighbouring sheets both show, for the glue.
const OVERLAP: f32 = 10.0 * MM;
const MOST_SHEETS: usize = 200;

#[derive(Clone, Copy)]
pub struct Tiles {
    pub sheet: Size,
    pub columns: usize,
    pub rows: usize,
    page: Size,
}

impl Tiles {
    pub fn resolve(spec: &Spec, stock: &Stock) -> Result<Option<Self>> {
        let Some(paper) = spec.book.page.tile.map(|paper| paper.0) else { return Ok(None) };
        let ways = [paper, size(paper.height, paper.width)].map(|sheet| Self::over(stock.trim, sheet));
        let tiles = if ways[1].count() < ways[0].count() { ways[1] } else { ways[0] };
        let cause = if stock.printer.is_print_shop {
            error!(
                "poster-at-printer",
                "a printer takes whole pages, not a poster's sheets", "<remove `tile`>, or `printer`"
            )
        } else if stock.is_booklet {
            error!(
                "poster-as-booklet",
                "a booklet's pages cannot be split over sheets", "<remove `tile`>, or `booklet`"
            )
        } else if stock.has_bleed {
            error!("poster-with-bleed", "a poster's sheets have no bleed", "<remove `bleed`>")
        } else if ways.iter().any(|way| way.sheet.rect().contains(stock.trim.rect())) {
            error!(
                "poster-fits-one-sheet",
                "the page already fits on one such sheet", "give the page a larger `size`, such as <\"a1\">"
            )
        } else if tiles.count() > MOST_SHEETS {
            error!(
                "poster-too-large",
                "each page would be over the limit of 200 sheets", "use larger sheets, or a smaller page"
            )
        } else {
            return Ok(Some(tiles));
        };
        let remedy = Remedy::remove("Print whole pages", "page.tile");
        Err(cause.with_remedy(remedy).at(spec.at("page.tile")))
    }

    fn over(page: Size, sheet: Size) -> Self {
        let count = |page: f32, sheet: f32| {
            ((page - OVERLAP) / (sheet - 2.0 * MARGIN - OVERLAP)).ceil().max(1.0) as usize
        };
        Self { sheet, columns: count(page.width, sheet.width), rows: count(page.height, sheet.height), page }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The part of a sheet that shows the page.
    pub fn window(self) -> Rect {
        self.sheet.rect().inset(MARGIN)
    }

    /// From one sheet's window to the next, on the poster.
    pub fn step(self) -> Size {
        size(self.window().width - OVERLAP, self.window().height - OVERLAP)
    }

    /// Where the page's top left corner lies on a sheet. The page is centred on the poster.
    pub fn corner(self, column: usize, row: usize) -> Point {
        let along = |index: usize, count: usize, step: f32, page: f32| {
            MARGIN + (count as f32 * step + OVERLAP - page) / 2.0 - index as f32 * step
        };
        point(
            along(column, self.columns, self.step().width, self.page.width),
            along(row, self.rows, self.step().height, self.page.height),
        )
    }
}
