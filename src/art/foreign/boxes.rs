//! The part of a page that goes into the book.

use super::Needs;
use super::value::Value;
use crate::basics::geom::{Rect, Size, Transform, point, rect, size};
use crate::diagnostic::Result;

/// In points. Programs round a page's size in their own ways.
const TOLERANCE: f32 = 1.0;

/// In points, with y growing upward.
pub struct Boxes {
    /// What is laid on the book's page: its trim, its whole sheet, or its trim with bleed all round.
    pub placed: Rect,
    /// What a viewer shows of that.
    pub shown: Rect,
    /// Points to each of the page's own units.
    pub unit: f32,
    pub quarter_turns: usize,
}

pub fn area(value: Value) -> Option<Rect> {
    let [left, bottom, right, top] = value.numbers()?;
    Some(Rect::around([point(left, bottom), point(right, top)]))
        .filter(|area| area.width > 0.0 && area.height > 0.0)
}

fn overlap(one: Rect, other: Rect) -> Option<Rect> {
    let (x, y) = (one.x.max(other.x), one.y.max(other.y));
    let (right, bottom) = (one.right().min(other.right()), one.bottom().min(other.bottom()));
    (right > x && bottom > y).then(|| rect(x, y, right - x, bottom - y))
}

impl Boxes {
    pub fn of(page: Value, needs: &Needs) -> Result<Self> {
        let unit = page.get("UserUnit").number().filter(|unit| *unit > 0.0).unwrap_or(1.0);
        let named =
            |key: &str| Some(area(page.inherited(key))?.transformed(Transform::from_scale(unit, unit)));
        let media = named("MediaBox")
            .ok_or_else(|| super::unusable(error!("pdf-page-without-size", "a page has no size")))?;
        let visible = named("CropBox").and_then(|crop| overlap(crop, media)).unwrap_or(media);
        let quarter_turns =
            (page.inherited("Rotate").whole_number().unwrap_or(0).rem_euclid(360) / 90) as usize;
        let upright =
            |area: Rect| if quarter_turns % 2 == 1 { size(area.height, area.width) } else { area.size() };
        let measures = |area: Rect, wanted: Size| {
            let found = upright(area);
            (found.width - wanted.width).abs() < TOLERANCE && (found.height - wanted.height).abs() < TOLERANCE
        };
        let fits = |area: Rect| measures(area, needs.sheet) || measures(area, needs.trim);
        let bleed = (needs.sheet.height - needs.trim.height) / 2.0;
        // Many programs add bleed all round without saying where the page is cut.
        let trims = named("TrimBox").into_iter().chain([visible.inset(bleed)]);
        let with_bleed = trims.filter(|trim| measures(*trim, needs.trim)).map(|trim| trim.inset(-bleed));
        let mut choices = fits(visible)
            .then_some(visible)
            .into_iter()
            .chain(with_bleed)
            .chain(fits(media).then_some(media));
        let placed = choices.next().ok_or_else(|| {
            let found = upright(named("TrimBox").unwrap_or(visible));
            error!(
                "pdf-page-size",
                "the PDF has a page of {size}",
                "export it at {needed}",
                size = found.in_inches(),
                needed = needs.sheet.in_inches()
            )
        })?;
        Ok(Self { placed, shown: overlap(placed, visible).unwrap_or_default(), unit, quarter_turns })
    }
}
