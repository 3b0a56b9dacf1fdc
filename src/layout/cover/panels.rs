//! Where the back, the spine and the front lie on the sheet.

use super::barcode;
use crate::basics::geom::{INCH, Rect, inches, rect};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};
use crate::plan::{Cover, Plan};
use crate::spec::key_alone;

/// A spine that the author gives may differ from ours by this length and by a share, which is larger for an estimate.
const SPINE_SLACK: f32 = 0.015 * INCH;
const SHARE_OF_FORMULA: f32 = 0.08;
const SHARE_OF_ESTIMATE: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Panels {
    pub whole: Rect,
    /// The back and the front are without their hinges.
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    pub barcode: Option<Rect>,
}

impl Panels {
    pub fn new(plan: &Plan, cover: &Cover, pages: usize, remarks: &mut Vec<Diagnostic>) -> Result<Self> {
        let (stock, rules) = (&plan.stock, &plan.stock.printer.cover);
        let (panel, wrap, hinge) = (stock.cover_panel(), stock.cover_wrap(), rules.hinge * INCH);
        let spine_width = cover.spine.unwrap_or_else(|| stock.spine(pages));
        remarks.extend(doubt_of_spine(plan, cover, pages));
        let back = rect(wrap, wrap, panel.width - hinge, panel.height);
        let spine = Rect { x: back.right() + hinge, width: spine_width, ..back };
        let front = Rect { x: spine.right() + hinge, ..back };
        let whole = back.union(front).inset(-wrap);
        if whole.width > limits::PAGE_SIDE {
            return Err(error!(
                "cover-too-large",
                "the cover would be over the limit of 200 in for a page side", "use a smaller page or spine"
            ));
        }
        let own_zone =
            [barcode::LABEL.width / INCH, barcode::LABEL.height / INCH, rules.safe_zone, rules.safe_zone];
        let barcode = rules.barcode.or(cover.isbn.is_some().then_some(own_zone)).map(|zone| {
            let [width, height, from_hinge, from_foot] = zone.map(|length| length * INCH);
            rect(back.right() - from_hinge - width, back.bottom() - from_foot - height, width, height)
        });
        Ok(Self { whole, back, spine, front, barcode })
    }

    /// From the spine out to the sheet's edges.
    pub fn front_to_edges(&self) -> Rect {
        self.whole.inset_sides(self.spine.right(), 0.0, 0.0, 0.0)
    }

    pub fn back_to_edges(&self) -> Rect {
        Rect { width: self.spine.x, ..self.whole }
    }
}

fn doubt_of_spine(plan: &Plan, cover: &Cover, pages: usize) -> Option<Diagnostic> {
    let (printer, expected) = (&plan.stock.printer, plan.stock.spine(pages));
    let (name, is_estimate) = (&printer.name, printer.cover.spine_is_estimate);
    let Some(given) = cover.spine else {
        return is_estimate.then(|| {
            warning!(
                "spine-is-estimate",
                "{printer} publishes no spine formula, so {expected} in is an estimate",
                "put the figure from its calculator for {pages} pages in `spine`< under [cover]|>",
                printer = name,
                expected = inches(expected),
                pages
            )
            .at(key_alone("cover.spine"))
        });
    };
    let slack = SPINE_SLACK + expected * if is_estimate { SHARE_OF_ESTIMATE } else { SHARE_OF_FORMULA };
    (printer.is_print_shop && (given - expected).abs() > slack).then(|| {
        let (given, expected) = (inches(given), inches(expected));
        warning!(
            "spine-unlike-formula",
            "the spine is {given} in, but {pages} pages at {printer} make about {expected} in",
            "check it against the printer's calculator, or <remove `spine`>",
            given,
            pages,
            printer = name,
            expected
        )
        .at(plan.at("cover.spine"))
    })
}
