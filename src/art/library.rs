//! Pictures to print: the built-in ones by name, and the author's files.

use std::sync::Arc;

use super::{PICTURES, SHAPES, emoji, raster, svg};
use crate::choice::canonical;
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::frame::{Content, Frame, Paint};
use crate::geom::{Path, PathBuilder, PathSegment, Point, Rect, Transform, rect};

/// Every picture is drawn in a square of this side.
const SIDE: f32 = 100.0;
/// The line round a built-in shape, which is otherwise a silhouette.
const SHAPE_LINE: f32 = 2.5;

enum BuiltIn {
    Drawn(&'static str, &'static str),
    Shape(&'static str, &'static str),
    Emoji(emoji::Emoji),
}

/// A released name keeps its meaning, so an emoji of the same name comes last.
fn find(name: &str) -> Option<BuiltIn> {
    let named =
        |list: &[(&'static str, &'static str)]| list.iter().copied().find(|own| own.0 == canonical(name));
    named(&PICTURES)
        .map(|(name, svg)| BuiltIn::Drawn(name, svg))
        .or_else(|| named(&SHAPES).map(|(name, svg)| BuiltIn::Shape(name, svg)))
        .or_else(|| emoji::find(name).map(BuiltIn::Emoji))
}

/// One spelling for all the ways to name a built-in picture.
pub fn usual_name(name: &str) -> Option<&'static str> {
    find(name).map(|found| match found {
        BuiltIn::Drawn(name, _) | BuiltIn::Shape(name, _) => name,
        BuiltIn::Emoji(emoji) => emoji.text,
    })
}

pub fn built_in(name: &str) -> Result<Frame> {
    match find(name).ok_or_else(|| unknown_picture(name))? {
        BuiltIn::Drawn(_, svg) => svg::picture(svg.as_bytes()),
        BuiltIn::Shape(_, svg) => {
            let mut edge = svg::picture(svg.as_bytes())?;
            let mut picture = edge.clone();
            picture.restyle(|fill| fill.with_color(Color::WHITE));
            edge.restyle(|_| Paint::line(Color::BLACK, SHAPE_LINE));
            picture.append(edge, Transform::identity());
            Ok(picture)
        }
        BuiltIn::Emoji(emoji) => {
            let fitted = |ink: Path| {
                let fit = Rect::from(ink.bounds()).fitted_into(rect(0.0, 0.0, SIDE, SIDE));
                ink.transform(fit).map(Arc::new)
            };
            let mut picture = Frame::default();
            picture.draw(&emoji.outline().and_then(fitted), Transform::identity(), Paint::Fill(Color::BLACK));
            Ok(picture)
        }
    }
}

pub fn unknown_picture(name: &str) -> Diagnostic {
    let drawn = PICTURES.iter().chain(&SHAPES).map(|picture| picture.0);
    let cause = unknown("picture", name, drawn.chain(emoji::all().map(|emoji| emoji.name)));
    if cause.hint().is_some_and(|hint| hint.starts_with("did you mean")) {
        return cause;
    }
    cause.fix("use an emoji, a name that `mazepress pictures` lists, or an SVG, PNG or JPEG file")
}

/// An SVG, PNG or JPEG file. Pixels are made grey unless the book `has_color`.
pub fn from_file(data: &[u8], has_color: bool) -> Result<Frame> {
    if image::guess_format(data).is_err() {
        return svg::picture(data);
    }
    let raster = raster::cut_out(data, has_color)?;
    let own = rect(0.0, 0.0, raster.width as f32, raster.height as f32);
    let mut picture = Frame::default();
    picture.stretch(
        own.transformed(own.fitted_into(rect(0.0, 0.0, SIDE, SIDE))),
        Content::Image(Arc::new(raster)),
    );
    Ok(picture)
}

/// Line art with `color` in place of its white.
pub fn colored_in(picture: &Frame, color: Color) -> Frame {
    let mut colored = Frame::default();
    // An emoji is ink alone, so what its lines enclose is filled beneath it.
    if let [only] = &picture.items[..]
        && let Content::Shape(ink, Paint::Fill(_)) = &only.content
    {
        colored.draw(&without_holes(ink).map(Arc::new), only.place, Paint::Fill(Color::WHITE));
    }
    colored.append(picture.clone(), Transform::identity());
    colored.restyle(|paint| if paint.color() == Color::WHITE { paint.with_color(color) } else { paint });
    colored
}

/// Holes are the contours that run against the largest one.
fn without_holes(ink: &Path) -> Option<Path> {
    let segments: Vec<PathSegment> = ink.segments().collect();
    let contours = || segments.chunk_by(|_, next| !matches!(next, PathSegment::MoveTo(_)));
    let largest = contours().map(signed_area).max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
    let mut path = PathBuilder::new();
    for &segment in contours().filter(|contour| signed_area(contour) * largest > 0.0).flatten() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    path.finish()
}

/// Of the polygon through the ends of its segments.
fn signed_area(contour: &[PathSegment]) -> f32 {
    let end = |segment: &PathSegment| match *segment {
        PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) => Some(Point::from(to)),
        PathSegment::Close => None,
    };
    let corners: Vec<Point> = contour.iter().filter_map(end).collect();
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| from.cross(*to) / 2.0).sum()
}
