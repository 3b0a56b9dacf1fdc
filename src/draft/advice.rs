//! How to print and fold a book at home.

use super::Draft;
use crate::diagnostic::counted;
use crate::geom::{Size, size};
use crate::spec::book::AnswerPlace;

/// Two on each side.
const PAGES_ON_SHEET: usize = 4;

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
