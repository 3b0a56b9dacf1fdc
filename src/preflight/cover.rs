//! The cover, held against the printer's rules.

use super::{LEAST_DPI, SLACK, item_faults};
use crate::basics::geom::{INCH, Rect, Size, point};
use crate::diagnostic::Diagnostic;
use crate::frame::{Content, Item};
use crate::layout::CoverSheet;
use crate::plan::Stock;
use crate::spec::key_alone;

pub fn cover(stock: &Stock, sheet: &CoverSheet, pages: usize) -> Vec<Diagnostic> {
    let (mut faults, mut warnings) = (Vec::new(), Vec::new());
    for (index, item) in sheet.page.frame.items.iter().enumerate() {
        faults.extend(item_faults(stock, item, true));
        faults.extend(misplaced_text(stock, sheet, item, pages));
        warnings.extend(coarse_picture(item, sheet.page.size));
        let is_in_zone = sheet.panels.barcode.is_some_and(|zone| zone.overlaps(item.bounds()));
        if is_in_zone && sheet.artwork.contains(&index) {
            faults.push(error!(
                "barcode-zone-covered",
                "something lies in the barcode's zone", "shorten the blurb"
            ));
        }
    }
    faults.sort_by(|a, b| a.message().cmp(b.message()));
    faults.dedup();
    warnings.truncate(1);

    faults
        .into_iter()
        .chain(warnings)
        .map(|found| found.about(phrase!("cover")).at(key_alone("cover")))
        .collect()
}

fn misplaced_text(stock: &Stock, sheet: &CoverSheet, item: &Item, pages: usize) -> Option<Diagnostic> {
    let Content::Text(..) = item.content else { return None };
    // Poster lettering is placed by its ink, with no room kept for descenders that it does not have.
    let bounds = Rect::from(item.outline()?.0.compute_tight_bounds()?);
    let (rules, panels) = (&stock.printer.cover, &sheet.panels);
    if panels.spine.width > 0.0 && bounds.overlaps(panels.spine) && pages < rules.spine_text_from {
        let (printer, least) = (&stock.printer.name, rules.spine_text_from);
        return Some(error!(
            "text-on-thin-spine",
            "text on the spine, for which {printer} needs {least} pages", "add mazes", printer, least
        ));
    }
    let (clearance, safe_zone) = (rules.spine_clearance(panels.spine.width), rules.safe_zone * INCH);
    let safe_areas = [
        panels.back.inset(safe_zone),
        panels.front.inset(safe_zone),
        panels.spine.inset_sides(clearance, safe_zone, clearance, safe_zone),
    ];
    let holds_it = |safe: &Rect| safe.inset(-SLACK).contains(bounds);
    (!safe_areas.iter().any(holds_it))
        .then(|| error!("text-outside-safe-zone", "text outside the safe zone", "shorten it"))
}

fn coarse_picture(item: &Item, sheet: Size) -> Option<Diagnostic> {
    let Content::Image(raster) = &item.content else { return None };
    // Measured along its own sides, since it may be tilted.
    let sides = [point(item.place.sx, item.place.ky), point(item.place.kx, item.place.sy)];
    let [width, height] = sides.map(|side| side.length() / INCH);
    let dpi = raster.width as f32 / width;
    (dpi < LEAST_DPI - 0.5).then(|| {
        // What lies beyond the sheet needs no pixels.
        let shown = [width.min(sheet.width / INCH), height.min(sheet.height / INCH)];
        let [across, down] = shown.map(|side| (side * LEAST_DPI).ceil());
        warning!(
            "coarse-cover-picture",
            "the picture has {dpi:.0} dpi, under the 300 dpi that print needs",
            "use one of {across} x {down} pixels or more",
            dpi,
            across,
            down
        )
    })
}
