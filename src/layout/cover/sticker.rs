//! Characters as stickers: coloured in, shaded, and cut out with a white edge.

use std::sync::Arc;

use tiny_skia::Pixmap;

use crate::basics::bitmap::{Bitmap, NO_REGION, Touch, rings_to_path};
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Size, Transform, rect};
use crate::frame::pixels::paint;
use crate::frame::{Content, Frame, Item, Paint};
use crate::layout::text::Block;

/// A character is traced from at most so many pixels along a side, and at least the second number.
const MOST_PIXELS: f32 = 420.0;
const LEAST_PIXELS: f32 = 160.0;
const PADDING: f32 = 4.0;
/// These are shares of a character's longer side: its white edge, and how far its shading reaches in.
const EDGE: f32 = 0.028;
const SHADING: f32 = 0.045;
/// The same for the line that is left round solid black, and the least share of the area that is coloured within it.
const LINE: f32 = 0.016;
const LEAST_SOLID: f32 = 0.0025;
/// A part of line art with less than this share of the largest one's area is paler, and with the second is white.
const LESSER_PART: f32 = 0.3;
const DETAIL: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct StickerStyle {
    pub color: Color,
    /// Round the white edge, which there is only with this.
    pub rim: Option<Color>,
    /// A maze's many lines would break up any shading.
    pub is_flat: bool,
}

/// A picture as pixels, from which shapes are traced in the picture's own place.
struct Silhouette {
    is_ink: Bitmap<bool>,
    /// All that is painted or enclosed.
    body: Bitmap<bool>,
    to_page: Transform,
}

impl Silhouette {
    fn of(picture: &Frame, bounds: Rect) -> Option<Self> {
        let side = (1.5 * bounds.width.max(bounds.height)).clamp(LEAST_PIXELS, MOST_PIXELS).round();
        let (view, pixels) = (bounds.fitted_into(rect(0.0, 0.0, side, side).inset(PADDING)), side as usize);
        let mut pixmap = Pixmap::new(side as u32, side as u32)?;
        paint(picture, &mut pixmap, view, false);
        let painted = Bitmap { width: pixels, height: pixels, pixels: pixmap.pixels().to_vec() };
        let (clear, _) = painted.map(|pixel| pixel.alpha() > 0).regions(true, Touch::Sides);
        Some(Self {
            is_ink: painted.map(|pixel| pixel.alpha() > 0 && pixel.green() < 128),
            body: clear.map(|region| region != clear[0]),
            to_page: view.invert()?,
        })
    }

    fn trace(&self, is_inside: impl Fn(usize) -> bool) -> Option<Arc<Path>> {
        let rings = self.body.derive(is_inside).tones().softened().softened().trace();
        rings_to_path(&rings)?.transform(self.to_page).map(Arc::new)
    }

    /// Fills line art: its largest parts in `color`, lesser ones paler, details white, and shade along one side.
    /// The colours run so many pixels `under_lines`.
    fn color_in(&self, frame: &mut Frame, color: Color, under_lines: usize) {
        let (mut parts, areas) = self.is_ink.regions(true, Touch::Sides);
        let (outside, line) = (parts[0], NO_REGION);
        parts.spread(line, under_lines, |_| true);
        let largest = areas.iter().skip(1).copied().max().unwrap_or(1) as f32;
        let share = |pixel: usize| match parts[pixel] {
            part if part == outside || part == line => 0.0,
            part => areas[part as usize] as f32 / largest,
        };
        let (width, reach) = (self.body.width, (SHADING * self.body.width as f32) as usize);
        let is_shaded = |pixel: usize| {
            let beyond = (pixel % width + reach / 2 < width).then_some(pixel + reach * width + reach / 2);
            !beyond.and_then(|beyond| self.body.pixels.get(beyond).copied()).unwrap_or(false)
        };
        let mut fill = |color, path| frame.draw(&path, Transform::identity(), Paint::Fill(color));
        fill(Color::WHITE, self.trace(|pixel| share(pixel) > 0.0));
        fill(color.toward(Color::WHITE, 0.45), self.trace(|pixel| share(pixel) > DETAIL));
        fill(color, self.trace(|pixel| share(pixel) > LESSER_PART));
        fill(darker(color), self.trace(|pixel| share(pixel) > LESSER_PART && is_shaded(pixel)));
    }

    /// Solid black, such as a mane or a far leg, becomes a dark shade within a line. Eyes are too small for that.
    fn color_solids(&self, frame: &mut Frame, color: Color) {
        let (depths, line) = (self.is_ink.clearance(), LINE * self.body.width as f32);
        let cores = self.is_ink.derive(|pixel| self.is_ink[pixel] && depths[pixel] > line);
        let (parts, areas) = cores.regions(false, Touch::Sides);
        let least = (LEAST_SOLID * cores.pixels.len() as f32) as usize;
        let solids = self.trace(|pixel| cores[pixel] && areas[parts[pixel] as usize] > least);
        frame.draw(
            &solids,
            Transform::identity(),
            Paint::Fill(darker(darker(color)).toward(Color::BLACK, 0.1)),
        );
    }
}

/// Deeper as well as darker, as a painter shades.
fn darker(color: Color) -> Color {
    Color::Rgb(color.rgb().map(|part| 0.9 * part * part.sqrt()))
}

/// Whether it has only black and white, and no pixels.
fn is_line_art(picture: &Frame) -> bool {
    picture.items.iter().all(|item| match item.content {
        Content::Shape(_, paint) => [Color::BLACK, Color::WHITE].contains(&paint.color()),
        _ => false,
    })
}

/// `picture` as large as `room` allows. One with colours of its own keeps them.
pub fn sticker(picture: &Frame, room: Size, look: StickerStyle) -> Block {
    let edge = if look.rim.is_some() { EDGE * room.width.min(room.height) } else { 0.0 };
    let fitted = picture.clone().transformed(picture.bounds().fitted_into(room.rect().inset(1.4 * edge)));
    let (bounds, mut frame) = (fitted.bounds(), Frame::default());
    let Some(silhouette) = Silhouette::of(&fitted, bounds) else { return Block::default() };
    let body = silhouette.trace(|pixel| silhouette.body[pixel]);
    if let Some(rim) = look.rim {
        frame.draw(&body, Transform::from_translate(0.15 * edge, 0.25 * edge), Paint::line(rim, 2.3 * edge));
        frame.draw(&body, Transform::identity(), Paint::line(Color::WHITE, 2.0 * edge));
        frame.draw(&body, Transform::identity(), Paint::Fill(Color::WHITE));
    }
    if look.is_flat {
        frame.draw(&body, Transform::identity(), Paint::Fill(look.color));
        frame.append(fitted, Transform::identity());
    } else if is_line_art(&fitted) {
        color_line_art(&mut frame, &silhouette, fitted, look.color);
    } else {
        frame.append(fitted, Transform::identity());
    }
    let whole = bounds.inset(-1.4 * edge);
    Block { frame: frame.transformed((whole.origin() * -1.0).translation()), size: whole.size() }
}

fn color_line_art(frame: &mut Frame, silhouette: &Silhouette, mut picture: Frame, color: Color) {
    let has_white =
        |item: &Item| matches!(item.content, Content::Shape(_, paint) if paint.color() == Color::WHITE);
    if !picture.items.iter().any(has_white) {
        silhouette.color_in(frame, color, 2);
        frame.append(picture, Transform::identity());
        return silhouette.color_solids(frame, color);
    }
    // Its white shapes hide lines beneath them, so they stay, and the colours go on top, inside the lines.
    picture.restyle(|paint| if paint.color() == Color::WHITE { paint.with_color(color) } else { paint });
    frame.append(picture, Transform::identity());
    silhouette.color_in(frame, color, 0);
}
