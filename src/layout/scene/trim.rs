//! Cuts the ground's shapes at its edge, since a print file has no clipping, and draws the frame of a page without bleed.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use super::brush::{Outlines, darker, fine_line, path};
use super::{Edge, Stage};
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, PathSegment, Point, Rect, Transform, on_curve, point};
use crate::frame::{Content, Frame, Paint};
use crate::spec::scene::SceneLook;

/// The most straight pieces that stand for a curve that is cut.
const MOST_PIECES: usize = 14;

/// How far a frame's waves and corners reach into the ground's rectangle.
pub fn depth(stage: &Stage) -> f32 {
    0.016 * stage.ground.width.min(stage.ground.height)
}

/// Adds what lies within the ground to `frame`. The shapes have no transforms.
pub fn to_edge(shapes: Frame, stage: &Stage, look: &SceneLook, frame: &mut Frame) {
    let is_framed = stage.edge == Edge::Framed;
    // Stopping short of the white surround's own edge leaves no hairline there.
    let area = stage.ground.inset(if is_framed { 0.5 } else { 0.0 });
    for item in shapes.items {
        let Content::Shape(shape, paint) = item.content else { continue };
        let area = if let Paint::Stroke(_, width, _) = paint { area.inset(width / 2.0) } else { area };
        let is_whole = area.contains(shape.bounds().into());
        let shape =
            if is_whole { Some(shape) } else { cut(&shape, area, matches!(paint, Paint::Stroke(..))) };
        frame.draw(&shape, Transform::identity(), paint);
    }
    if is_framed {
        let line = 1.7 * fine_line(stage);
        let corners = wavy(stage.ground.inset(line), depth(stage));
        frame.shape(Paint::EvenOdd(Color::WHITE), |path| {
            path.polygon(&stage.ground.corners());
            path.blob(&corners);
        });
        let color = if stage.has_color { darker(look.shade, 0.25) } else { Color::BLACK };
        frame.shape(Paint::line(color, line), |path| path.blob(&corners));
    }
}

/// The corners of a blob that follows a rectangle in gentle waves, with round corners.
fn wavy(area: Rect, depth: f32) -> Vec<Point> {
    let (corners, mut wave) = (area.corners(), Vec::new());
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let (inward, length) = (Point::polar(1.0, FRAC_PI_2 + TAU * side as f32 / 4.0), (to - from).length());
        let count = 2 * ((length / (depth * 6.5)) as usize).max(1);
        for index in 0..count {
            let dip = if index % 2 == 1 { 0.8 * depth } else { 0.0 };
            wave.push(from + (to - from) * (index as f32 / count as f32) + inward * dip);
        }
    }
    wave
}

fn cut(shape: &Path, area: Rect, is_line: bool) -> Option<Arc<Path>> {
    let mut parts: Vec<Vec<PathSegment>> = Vec::new();
    for segment in shape.segments() {
        match (segment, parts.last_mut()) {
            (PathSegment::MoveTo(_), _) | (_, None) => parts.push(vec![segment]),
            (_, Some(part)) => part.push(segment),
        }
    }
    path(|path| {
        for part in parts {
            let points = flattened(&part);
            if area.contains(Rect::around(points.iter().copied()).inset(-0.3)) {
                part.iter().for_each(|&segment| copy(segment, area, path));
            } else if is_line {
                cut_line(&points, area, path);
            } else if let corners @ [_, _, _, ..] = &cut_polygon(points, area)[..] {
                path.polygon(corners);
            }
        }
    })
}

/// A handle may stick out where its curve does not. It is drawn in, so that the path's bounds are within the area.
fn copy(segment: PathSegment, area: Rect, path: &mut PathBuilder) {
    let within =
        |at: tiny_skia::Point| point(at.x.max(area.x).min(area.right()), at.y.max(area.y).min(area.bottom()));
    match segment {
        PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
        PathSegment::LineTo(to) => path.line_to(to.x, to.y),
        PathSegment::QuadTo(handle, to) => path.flow(&[within(handle), to.into()]),
        PathSegment::CubicTo(first, second, to) => {
            let (first, second) = (within(first), within(second));
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        PathSegment::Close => path.close(),
    }
}

fn flattened(part: &[PathSegment]) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for &segment in part {
        let from = points.last().copied().unwrap_or_default();
        let handles = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => vec![to.into()],
            PathSegment::Close => points.first().copied().into_iter().collect(),
            PathSegment::QuadTo(handle, to) => vec![from, handle.into(), to.into()],
            PathSegment::CubicTo(first, second, to) => vec![from, first.into(), second.into(), to.into()],
        };
        let length: f32 = handles.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        let pieces = (length.sqrt().ceil() as usize).clamp(1, MOST_PIECES);
        if !handles.is_empty() {
            points.extend((1..=pieces).map(|piece| on_curve(&handles, piece as f32 / pieces as f32)));
        }
    }
    points
}

/// How far inside each of a rectangle's four sides a point is.
fn depths(at: Point, area: Rect) -> [f32; 4] {
    [at.x - area.x, area.right() - at.x, at.y - area.y, area.bottom() - at.y]
}

/// Sutherland and Hodgman's way: against one side after another.
fn cut_polygon(mut corners: Vec<Point>, area: Rect) -> Vec<Point> {
    for side in 0..4 {
        let mut kept = Vec::new();
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let (before, after) = (depths(from, area)[side], depths(to, area)[side]);
            kept.extend((before >= 0.0).then_some(from));
            kept.extend(
                ((before >= 0.0) != (after >= 0.0)).then(|| from + (to - from) * (before / (before - after))),
            );
        }
        corners = kept;
    }
    corners
}

fn cut_line(points: &[Point], area: Rect, path: &mut PathBuilder) {
    let mut is_drawing = false;
    for pair in points.windows(2) {
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (before, after) in depths(pair[0], area).into_iter().zip(depths(pair[1], area)) {
            match (before < 0.0, after < 0.0) {
                (true, true) => leaves = -1.0,
                (true, false) => enters = enters.max(before / (before - after)),
                (false, true) => leaves = leaves.min(before / (before - after)),
                (false, false) => {}
            }
        }
        if enters < leaves {
            let [from, to] = [enters, leaves].map(|share| pair[0] + (pair[1] - pair[0]) * share);
            if !is_drawing {
                path.move_to(from.x, from.y);
            }
            path.line_to(to.x, to.y);
        }
        is_drawing = enters < leaves && leaves == 1.0;
    }
}
