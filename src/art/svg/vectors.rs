//! An SVG as opaque shapes, if that is all that it holds.

use std::sync::Arc;

use tiny_skia_path::PathVerb;
use usvg::{LineCap, LineJoin, Node};

use super::SvgFile;
use crate::art::FINEST;
use crate::basics::bitmap::ring_area;
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Transform, magnification, point};
use crate::frame::{Content, Frame, Nib, Paint};

/// A shape may pass the edge of the page, or of a clip, by this share of the picture without being cut.
const UNSEEN_OVERHANG: f32 = 0.004;
/// The corners and ends of a line thinner than this share of the picture cannot be told from round ones.
const UNSEEN_WIDTH: f32 = 0.004;
/// A line is equally wide in every direction if its transform stretches it by less than this.
const UNSEEN_STRETCH: f32 = 0.03;
/// A line of more dashes is left to the renderer.
const MOST_DASH_POINTS: usize = 50_000;

impl SvgFile {
    /// `None` if it would not look as it does in a browser, or shows nothing.
    pub fn vectors(&self) -> Option<Frame> {
        let mut shapes =
            Shapes { frame: Frame::default(), side: self.content.width.max(self.content.height) };
        shapes.add_group(self.tree.root(), &[self.canvas])?;
        let bounds = shapes.frame.bounds();
        (bounds.width > 0.0 && bounds.height > 0.0 && (bounds.width * bounds.height).is_finite())
            .then_some(shapes.frame)
    }
}

/// Each method gives `None` when it meets what shapes cannot show.
struct Shapes {
    frame: Frame,
    /// The picture's longer side.
    side: f32,
}

impl Shapes {
    /// Only what lies in all of `windows` is shown.
    fn add_group(&mut self, group: &usvg::Group, windows: &[Rect]) -> Option<()> {
        if group.opacity().get() == 0.0 {
            return Some(());
        }
        let is_plain = group.opacity().get() == 1.0 && group.blend_mode() == usvg::BlendMode::Normal;
        (is_plain && group.mask().is_none() && group.filters().is_empty()).then_some(())?;
        let mut windows = windows.to_vec();
        if let Some(clip) = group.clip_path() {
            windows.push(as_box(clip, group.abs_transform())?);
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.add_group(inner, &windows),
            Node::Path(path) if path.is_visible() => self.add_path(path, &windows),
            Node::Path(_) => Some(()),
            Node::Text(text) => self.add_group(text.flattened(), &windows),
            Node::Image(_) => None,
        })
    }

    fn add_path(&mut self, path: &usvg::Path, windows: &[Rect]) -> Option<()> {
        let data = Arc::new(path.data().clone());
        let mut layers = [Frame::default(), Frame::default()];
        if let Some(fill) = path.fill().filter(|fill| fill.opacity().get() > 0.0) {
            let color = solid(fill.paint(), fill.opacity())?;
            let paint = if fill.rule() == usvg::FillRule::EvenOdd { Paint::EvenOdd } else { Paint::Fill };
            layers[0].push(Content::Shape(data.clone(), paint(color)), path.abs_transform());
        }
        if let Some(stroke) = path.stroke().filter(|stroke| stroke.opacity().get() > 0.0) {
            layers[1] = self.line(data, stroke, path.abs_transform())?;
        }
        if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
            layers.reverse();
        }
        for layer in layers {
            let bounds = layer.bounds();
            if windows.iter().all(|window| window.overlaps(bounds)) {
                let is_whole = |window: &Rect| window.inset(-UNSEEN_OVERHANG * self.side).contains(bounds);
                windows.iter().all(is_whole).then(|| self.frame.items.extend(layer.items))?;
            }
        }
        Some(())
    }

    /// A stroke, which a printer's least line can widen, and over it the exact outline if that differs.
    fn line(&self, mut path: Arc<Path>, stroke: &usvg::Stroke, place: Transform) -> Option<Frame> {
        let (color, mut pen) = (solid(stroke.paint(), stroke.opacity())?, stroke.to_tiny_skia());
        let precision = magnification(place) * FINEST / self.side;
        if let Some(dash) = pen.dash.take() {
            path = Arc::new(path.dash(&dash, precision).filter(|dashes| dashes.len() <= MOST_DASH_POINTS)?);
        }
        let (mut line, width) = (Frame::default(), pen.width * magnification(place));
        let has_round_ends = stroke.linecap() == LineCap::Round;
        let is_round = has_round_ends && stroke.linejoin() == LineJoin::Round;
        let is_fine = width < UNSEEN_WIDTH * self.side;
        let is_even = !is_stretched(place);
        if is_even || is_fine {
            let nib = if has_round_ends { Nib::Round } else { Nib::Flush };
            line.push(Content::Shape(path.clone(), Paint::Stroke(color, width, nib)), place);
        }
        let is_stroke_exact = is_fine || (is_even && is_round);
        if !is_stroke_exact {
            line.draw(&path.stroke(&pen, precision).map(Arc::new), place, Paint::Fill(color));
        }
        Some(line)
    }
}

fn is_stretched(by: Transform) -> bool {
    let (across, down) = (point(by.sx, by.ky), point(by.kx, by.sy));
    let unlike = (across.turned() - down).length().min((across.turned() + down).length());
    unlike > UNSEEN_STRETCH * across.length()
}

fn solid(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Color> {
    let usvg::Paint::Color(color) = paint else { return None };
    (opacity.get() == 1.0).then(|| Color::from_bytes([color.red, color.green, color.blue]))
}

/// A clip that is one upright rectangle, as many programs put round all that they draw.
fn as_box(clip: &usvg::ClipPath, place: Transform) -> Option<Rect> {
    let ([Node::Path(path)], None) = (clip.root().children(), clip.clip_path()) else { return None };
    let shape = path.data().clone().transform(place.pre_concat(clip.transform()))?;
    let bounds = Rect::from(shape.bounds());
    let corners: Vec<_> = shape.points().iter().map(|&at| at.into()).collect();
    let is_box = corners.len() <= 5
        && ring_area(&corners).abs() > (1.0 - UNSEEN_OVERHANG) * bounds.width * bounds.height;
    let is_straight = shape.verbs().iter().all(|verb| !matches!(verb, PathVerb::Quad | PathVerb::Cubic));
    (is_box && is_straight).then_some(bounds)
}
