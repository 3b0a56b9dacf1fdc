//! How to print and fold a book at home.

use super::Draft;
use crate::basics::geom::{Size, size};
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::layout::Typeset;
use crate::layout::imposition::booklet::PAGES_ON_SHEET;
use crate::plan::Plan;
use crate::spec::book::AnswerPlace;

/// A thicker booklet springs open, and an office stapler does not go through it.
const MOST_FOLDED_SHEETS: usize = 16;

pub fn too_thick(plan: &Plan, typeset: &Typeset) -> Option<Diagnostic> {
    let pages = typeset.interior.booklet_ends.first().copied().unwrap_or(typeset.interior.pages.len());
    let sheets = pages.div_ceil(PAGES_ON_SHEET);
    (plan.stock.is_booklet && sheets > MOST_FOLDED_SHEETS).then(|| {
        warning!(
            "booklet-too-thick",
            "{pages} pages make a booklet of {sheets} sheets, and more than 16 are hard to fold and staple",
            "put more mazes on a page, split it into volumes, or <remove `booklet`>",
            pages,
            sheets
        )
        .with_remedy(Remedy::remove("Do not fold it as a booklet", "page.booklet"))
        .at(plan.at("page.booklet"))
    })
}

impl Draft {
    /// The paper that goes into the printer.
    fn sheet(&self) -> Size {
        let trim = self.plan.stock.trim;
        if self.plan.stock.is_booklet { size(2.0 * trim.width, trim.height) } else { trim }
    }

    /// A sheet is turned about its upright edge.
    pub(super) fn flips_on_short_edge(&self) -> bool {
        self.sheet().width > self.sheet().height
    }

    /// What to choose in the print dialog and how to fold the sheets, where that matters.
    pub fn printing_advice(&self) -> Option<String> {
        let (stock, place) = (&self.plan.stock, self.plan.answers.place);
        if let Some(tiles) = self.plan.tiles {
            return Some(format!(
                "Print at actual size, on one side. Each page is {} across and {} down: cut along the dashed lines, and glue each cut edge between the marks on the sheet before it.",
                counted(tiles.columns, "sheet"),
                tiles.rows
            ));
        }
        let edge = if self.flips_on_short_edge() { "short" } else { "long" };
        let flip = format!("Print two-sided, flipping on the {edge} edge");
        if !stock.is_booklet {
            let is_backed = place == AnswerPlace::Back && !stock.printer.is_print_shop;
            return is_backed.then(|| format!("{flip}, to get each answer behind its puzzle."));
        }
        let fold = match self.typeset.interior.booklet_ends.first() {
            Some(pages) => {
                let rest = if place == AnswerPlace::Appendix { "; the last are the answers" } else { "" };
                format!("fold {} for each pupil{rest}", counted(pages / PAGES_ON_SHEET, "sheet"))
            }
            None => "fold and staple".into(),
        };
        Some(format!(
            "{flip}, on sheets of {} (or fit to your paper); then {fold}.",
            self.sheet().in_inches()
        ))
    }
}
