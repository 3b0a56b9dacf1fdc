//! SVG files as frames of opaque shapes, read roughly: enough for the built-in ones. Format 1 reads masks so.

use std::sync::Arc;

use super::file::{SvgFile, draws_nothing};
use super::text;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, magnification, rect};
use crate::diagnostic::Result;
use crate::frame::{Content, Frame, Item, Nib, Paint};

/// Translucent paint becomes the tint that it would show on white, and a gradient its middle colour.
pub fn drawing(data: &[u8]) -> Result<Frame> {
    let unsupported = |what: &str, fix: &str| {
        error!("unsupported-svg-feature", "the SVG uses {feature}", feature = what).fix(fix)
    };
    let (file, _) = SvgFile::with_missing_picture(data)?;
    if file.has_text {
        return Err(unsupported("live text", text::CONVERT));
    }
    if file.has_images {
        return Err(unsupported("an embedded picture", "trace it into paths, or use it as a PNG"));
    }
    let mut frame = Frame::default();
    add_group(&mut frame, file.tree.root(), 1.0)
        .map_err(|what| unsupported(what, "flatten it to plain paths in your drawing program"))?;
    let bounds = frame.bounds();
    if !(bounds.width > 0.0 && bounds.height > 0.0 && (bounds.width * bounds.height).is_finite()) {
        return Err(draws_nothing());
    }
    Ok(frame)
}

/// A drawing in coordinates of a modest size, whatever its own were, since a PDF cannot hold every scale.
pub fn fitted(own: Frame) -> Frame {
    let mut picture = Frame::default();
    let fit = own.bounds().fitted_into(rect(0.0, 0.0, 100.0, 100.0));
    for (path, paint) in own.transformed(fit).items.iter().filter_map(Item::outline) {
        picture.push(Content::Shape(Arc::new(path), paint), Transform::identity());
    }
    picture
}

fn add_group(frame: &mut Frame, group: &usvg::Group, opacity: f32) -> Result<(), &'static str> {
    if group.mask().is_some() {
        return Err("a mask");
    }
    // Many programs clip to the artboard, which cuts nothing off.
    if let Some(clip) = group.clip_path() {
        let is_box = matches!(clip.root().children(), [usvg::Node::Path(path)] if path.data().len() <= 6);
        let cuts = clip.root().bounding_box().zip(group.bounding_box()).is_some_and(|(window, content)| {
            let window = Rect::from(window).transformed(clip.transform());
            !window.inset(-0.01 * window.width).contains(content.into())
        });
        if !is_box || cuts {
            return Err("a clipping path");
        }
    }
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => add_group(frame, inner, opacity)?,
            usvg::Node::Path(path) if path.is_visible() => add_path(frame, path, opacity),
            _ => {}
        }
    }
    Ok(())
}

fn add_path(frame: &mut Frame, path: &usvg::Path, opacity: f32) {
    let (data, place) = (Arc::new(path.data().clone()), path.abs_transform());
    let fill = path.fill().and_then(|fill| {
        let color = flat_color(fill.paint(), opacity * fill.opacity().get())?;
        Some(if fill.rule() == usvg::FillRule::EvenOdd { Paint::EvenOdd(color) } else { Paint::Fill(color) })
    });
    let stroke = path.stroke().and_then(|stroke| {
        let nib = match stroke.linecap() {
            usvg::LineCap::Round => Nib::Round,
            usvg::LineCap::Square => Nib::Square,
            usvg::LineCap::Butt => Nib::Flush,
        };
        let color = flat_color(stroke.paint(), opacity * stroke.opacity().get())?;
        Some(Paint::Stroke(color, stroke.width().get() * magnification(place), nib))
    });
    for paint in fill.into_iter().chain(stroke) {
        frame.push(Content::Shape(data.clone(), paint), place);
    }
}

fn flat_color(paint: &usvg::Paint, opacity: f32) -> Option<Color> {
    let middle = |stops: &[usvg::Stop]| stops.get(stops.len() / 2).map(usvg::Stop::color);
    let color = match paint {
        usvg::Paint::Color(color) => *color,
        usvg::Paint::LinearGradient(gradient) => middle(gradient.stops())?,
        usvg::Paint::RadialGradient(gradient) => middle(gradient.stops())?,
        usvg::Paint::Pattern(_) => usvg::Color::new_rgb(128, 128, 128),
    };
    (opacity > 0.0)
        .then(|| Color::WHITE.toward(Color::from_bytes([color.red, color.green, color.blue]), opacity))
}
