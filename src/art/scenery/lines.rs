//! Line art on a white body, from each kind of picture. Every picture here fills a square of 100.

use std::sync::Arc;

use tiny_skia::{LineCap, LineJoin, Stroke};

use crate::basics::bitmap::{Bitmap, Touch, rings_to_path};
use crate::basics::color::Color;
use crate::basics::geom::Transform;
use crate::frame::{Content, Frame, Item, Paint};

/// A prop's stroke that is wider than this is a thing, such as a pole, and gets an outline. A finer one is a line.
const WIDEST_LINE: f32 = 2.5;
/// About how wide the lines of the monochrome emoji are.
const EMOJI_LINE: f32 = 2.0;
/// An emoji's body is found on a bitmap of so many pixels to the unit, with a margin of so many units.
const PIXELS: f32 = 1.25;
const MARGIN: f32 = 8.0;
/// A gap in an emoji's outline of up to twice this is closed.
const GAP_RADIUS: f32 = 3.5;
/// The outline of a stroke is exact to a pixel when the picture has so many of them to the unit.
const PRECISION: f32 = 6.0;

/// With each stroke turned into the shape that it paints. Strokes are widened to a printer's least line wherever they
/// are placed, which would make a different picture of each size.
pub fn as_fills(picture: Frame) -> Frame {
    let mut filled = Frame::default();
    for (path, paint) in picture.items.iter().filter_map(Item::outline) {
        let (path, paint) = match paint {
            Paint::Stroke(color, width, _) => {
                let pen = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                (path.stroke(&pen, PRECISION), Paint::Fill(color))
            }
            fill => (Some(path), fill),
        };
        filled.draw(&path.map(Arc::new), Transform::identity(), paint);
    }
    filled
}

/// How much grey a prop has between its lines. Greys give it weight, and keep it from looking like a white road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tones {
    White,
    /// Pale enough to colour over.
    Pale,
    Deep,
}

impl Tones {
    /// There are few, and they lie well apart, so that each can be told from the next.
    fn gray_for(self, color: Color) -> Color {
        // A colour that is darker than the first number gets the grey of the second.
        let steps: &[(f32, f32)] = match self {
            Self::White => &[],
            Self::Pale => &[(0.55, 0.8)],
            Self::Deep => &[(0.45, 0.58), (0.64, 0.76)],
        };
        steps.iter().find(|step| color.lightness() < step.0).map_or(Color::WHITE, |step| Color::Gray(step.1))
    }
}

/// A prop with each shape outlined, and turned white or grey. What is pure black, such as an eye, stays so.
pub fn round_shapes(prop: &Frame, line: f32, tones: Tones) -> Frame {
    let mut art = Frame::default();
    for item in &prop.items {
        let Content::Shape(path, paint) = &item.content else { continue };
        let mut draw = |paint| art.push(Content::Shape(path.clone(), paint), item.place);
        let width = match *paint {
            Paint::Stroke(_, width, _) if width <= WIDEST_LINE => {
                draw(Paint::line(Color::BLACK, 0.8 * line));
                continue;
            }
            Paint::Stroke(_, width, _) => width,
            _ => 0.0,
        };
        if paint.color() == Color::BLACK {
            draw(*paint);
        } else {
            // The white hides the inner half of the line, so a shape keeps all its room for a crayon.
            draw(Paint::line(Color::BLACK, width + 2.0 * line));
            let body = tones.gray_for(paint.color());
            draw(if width > 0.0 { Paint::line(body, width) } else { paint.with_color(body) });
        }
    }
    art
}

/// One of the library's drawings, which are white with black lines already.
pub fn with_pen(mut drawing: Frame, line: f32) -> Frame {
    drawing.restyle(|paint| match paint {
        Paint::Stroke(color, _, nib) => Paint::Stroke(color, line, nib),
        fill => fill,
    });
    drawing
}

/// A monochrome emoji, which is nothing but its lines, over all that they enclose. They can only be made wider.
pub fn on_body(emoji: &Frame, line: f32) -> Option<Frame> {
    let ink = Arc::new(emoji.items.first()?.outline()?.0);
    let to_pixels = Transform::from_scale(PIXELS, PIXELS).pre_translate(MARGIN, MARGIN);
    let side = ((100.0 + 2.0 * MARGIN) * PIXELS) as usize;
    let body = enclosed(&Bitmap::of_path(side, side, &ink, to_pixels), GAP_RADIUS * PIXELS);
    let edge = rings_to_path(&body.tones().softened().trace());
    let mut art = Frame::default();
    let body = edge.and_then(|edge| edge.transform(to_pixels.invert()?)).map(Arc::new);
    art.draw(&body, Transform::identity(), Paint::Fill(Color::WHITE));
    art.push(Content::Shape(ink.clone(), Paint::Fill(Color::BLACK)), Transform::identity());
    if line > EMOJI_LINE {
        art.push(Content::Shape(ink, Paint::line(Color::BLACK, line - EMOJI_LINE)), Transform::identity());
    }
    Some(art)
}

/// All that a disc of this radius cannot reach from outside, less a pixel, so that its edge lies under the lines.
fn enclosed(ink: &Bitmap<bool>, radius: f32) -> Bitmap<bool> {
    // `clearance` also measures to the bitmap's edge, so near that edge it says nothing of the ink.
    let clearance = ink.clearance();
    let is_by_edge = |pixel: usize| {
        let at = ink.center(pixel);
        at.x.min(at.y).min(ink.width as f32 - at.x).min(ink.height as f32 - at.y) < radius + 1.0
    };
    let is_free = ink.derive(|pixel| !ink[pixel] && (clearance[pixel] > radius || is_by_edge(pixel)));
    let (regions, _) = is_free.regions(false, Touch::Sides);
    let is_inside = regions.map(|region| region != regions[0]);
    let depth = is_inside.clearance();
    ink.derive(|pixel| is_inside[pixel] && depth[pixel] > radius + 1.0)
}
