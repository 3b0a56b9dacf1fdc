//! Fine lines in the author's pictures. A page widens a line to the least that its printer holds, which keeps a
//! plain drawing from fading but would blacken a detailed one.

use std::sync::Arc;

use tiny_skia::{LineCap, LineJoin, Stroke};

use super::FINEST;
use crate::basics::geom::{Path, PathSegment, Point};
use crate::frame::{Content, Frame, Item, Nib, Paint};

/// The strictest printer's least line at a door, as a share of the picture's longer side.
const WIDENED_LINE: f32 = 0.014;
/// Widening may cover this much more of a picture.
const MOST_ADDED_INK: f32 = 0.12;

/// Where widening would change a picture's look, its fine lines become filled shapes, which keep their width.
/// Its paths must be in its own units, with no transform.
pub fn keep_true(picture: &mut Frame) {
    let bounds = picture.bounds();
    let side = bounds.width.max(bounds.height);
    let least = WIDENED_LINE * side;
    let added_ink = |item: &Item| match &item.content {
        Content::Shape(path, Paint::Stroke(_, width, _)) if *width < least => {
            (least - width) * rough_length(path)
        }
        _ => 0.0,
    };
    if picture.items.iter().map(added_ink).sum::<f32>() <= MOST_ADDED_INK * bounds.width * bounds.height {
        return;
    }
    for item in &mut picture.items {
        if let Content::Shape(path, Paint::Stroke(color, width, nib)) = &item.content
            && *width < least
        {
            let line_cap = if *nib == Nib::Round { LineCap::Round } else { LineCap::Butt };
            let pen = Stroke { width: *width, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
            if let Some(outline) = path.stroke(&pen, FINEST / side) {
                item.content = Content::Shape(Arc::new(outline), Paint::Fill(*color));
            }
        }
    }
}

/// With every curve taken as straight.
fn rough_length(path: &Path) -> f32 {
    let (mut length, mut start, mut at) = (0.0, Point::default(), Point::default());
    for segment in path.segments() {
        let to = match segment {
            PathSegment::MoveTo(to) => {
                (start, at) = (to.into(), to.into());
                continue;
            }
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) | PathSegment::CubicTo(_, _, to) => {
                to.into()
            }
            PathSegment::Close => start,
        };
        length += (to - at).length();
        at = to;
    }
    length
}
