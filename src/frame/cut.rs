//! Cutting a frame along straight lines, since print files are safest without clipping paths.

use std::sync::Arc;

use tiny_skia_path::PathSegment;

use super::{Content, Frame, Item, Paint};
use crate::basics::geom::{Path, PathBuilder, Point, Rect, Transform, on_curve, point};

/// So many straight pieces stand for a curve that is cut.
const PIECES: usize = 14;

impl Frame {
    /// What lies within `window`. Text and pictures of pixels go whole, by their middles. A stroke's cap may reach
    /// beyond the window.
    pub fn cut_to(&self, window: Rect) -> Self {
        let cut = |item: &Item| {
            let bounds = item.bounds();
            let Content::Shape(path, paint) = &item.content else {
                return window.contains(Rect::around([bounds.center()])).then(|| item.clone());
            };
            if window.contains(bounds) || !window.overlaps(bounds) {
                return window.contains(bounds).then(|| item.clone());
            }
            let [top_left, _, bottom_right, _] = window.corners();
            let edges = [
                (top_left, point(1.0, 0.0)),
                (top_left, point(0.0, 1.0)),
                (bottom_right, point(-1.0, 0.0)),
                (bottom_right, point(0.0, -1.0)),
            ];
            let is_filled = !matches!(paint, Paint::Stroke(..));
            let on_page = Path::clone(path).transform(item.place)?;
            let path = edges.into_iter().try_fold(on_page, |path, edge| one_side(&path, edge, is_filled))?;
            Some(Item {
                content: Content::Shape(Arc::new(path), *paint),
                place: Transform::identity(),
                ..*item
            })
        };
        Self { items: self.items.iter().filter_map(cut).collect() }
    }
}

/// A path's segments, with each curve that may cross the line of no `depth` as short straight ones.
fn straightened(path: &Path, depth: impl Fn(Point) -> f32) -> Vec<PathSegment> {
    let (mut segments, mut from) = (Vec::new(), Point::default());
    for segment in path.segments() {
        let handles: Vec<Point> = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => vec![to.into()],
            PathSegment::QuadTo(bend, to) => vec![from, bend.into(), to.into()],
            PathSegment::CubicTo(first, second, to) => vec![from, first.into(), second.into(), to.into()],
            PathSegment::Close => vec![from],
        };
        if handles.iter().any(|&at| depth(at) < 0.0) && handles.iter().any(|&at| depth(at) >= 0.0) {
            let points = (1..=PIECES).map(|piece| on_curve(&handles, piece as f32 / PIECES as f32));
            segments.extend(points.map(|at| PathSegment::LineTo(tiny_skia_path::Point::from_xy(at.x, at.y))));
        } else {
            segments.push(segment);
        }
        from = handles[handles.len() - 1];
    }
    segments
}

/// The part of a path on the side of a line that `inward` points to. A filled one is closed along the line.
fn one_side(path: &Path, (on_line, inward): (Point, Point), is_filled: bool) -> Option<Path> {
    let depth = |at: Point| (at - on_line).dot(inward);
    let (mut kept, mut start, mut from) = (PathBuilder::new(), Point::default(), Point::default());
    // Whether anything of the current contour has been kept.
    let mut has_begun = false;
    for segment in straightened(path, depth) {
        let to = match segment {
            PathSegment::MoveTo(to) => {
                (start, from, has_begun) = (to.into(), to.into(), depth(to.into()) >= 0.0);
                if has_begun {
                    kept.move_to(to.x, to.y);
                }
                continue;
            }
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) | PathSegment::CubicTo(_, _, to) => {
                to.into()
            }
            PathSegment::Close => start,
        };
        let (was_inside, is_inside) = (depth(from) >= 0.0, depth(to) >= 0.0);
        if was_inside != is_inside {
            let crossing = from + (to - from) * (depth(from) / (depth(from) - depth(to)));
            match was_inside || (is_filled && has_begun) {
                true => kept.line_to(crossing.x, crossing.y),
                false => kept.move_to(crossing.x, crossing.y),
            }
            has_begun = true;
        }
        match segment {
            _ if !is_inside => {}
            PathSegment::QuadTo(bend, _) if was_inside => kept.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(a, b, _) if was_inside => kept.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            _ => kept.line_to(to.x, to.y),
        }
        from = to;
    }
    kept.finish()
}
