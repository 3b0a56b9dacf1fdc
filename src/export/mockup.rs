//! A picture of a book as a thing: it stands at an angle, with loose pages leaning out from behind it. A pack of single
//! sheets lies on a table.

use tiny_skia::{FillRule, FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Stroke};

use super::jpeg::pixels;
use super::png::painted;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, Size, Transform, point, rect, size};
use crate::diagnostic::Result;
use crate::frame::{Frame, Page};

/// These are shares of the picture's side: the room for the front, where it starts, and the floor that shows behind it.
const FRONT_ROOM: Size = size(0.58, 0.76);
const SPINE_AT: f32 = 0.1;
const FLOOR_BEHIND: f32 = 0.11;
/// The front is turned away, so it looks narrower and its far edge shorter. The same goes for the spine.
const FRONT_TURN: [f32; 2] = [0.92, 0.925];
const SPINE_TURN: [f32; 2] = [0.55, 0.985];
/// The loose pages' size beside the book's, and for each, its right edge as a share of the side and its tilt.
const PAGE_SIZE: f32 = 0.74;
const PAGE_PLACES: [(f32, f32); 2] = [(0.925, 8.0), (0.865, 2.5)];
/// The room for a single sheet, and for each from the top one down, its middle and its tilt.
const SHEET_ROOM: Size = size(0.5, 0.58);
const FAN: [(Point, f32); 5] = [
    (point(0.5, 0.63), 0.0),
    (point(0.29, 0.56), -9.0),
    (point(0.71, 0.56), 9.0),
    (point(0.36, 0.37), -5.0),
    (point(0.64, 0.37), 5.0),
];
/// A soft shadow is so many faint ones, each wider than the last.
const SHADOW_LAYERS: usize = 14;
const COIL_TURNS: usize = 34;

pub struct Book<'a> {
    pub front: &'a Page,
    pub spine: Option<&'a Page>,
    pub pages: &'a [Page],
    pub has_coil: bool,
    /// The wall behind takes a pale tint of it.
    pub color: Color,
}

/// A square of `side` pixels.
pub fn render(book: &Book, side: u32) -> Result<Pixmap> {
    let mut canvas = painted(&Frame::default(), [side; 2], 1.0, tiny_skia::Color::WHITE)?;
    let side = side as f32;

    let scale = side * book.front.size.scale_into(FRONT_ROOM);
    let (width, height) = (FRONT_TURN[0] * scale * book.front.size.width, scale * book.front.size.height);
    let front = rect(SPINE_AT * side, 0.49 * side - height / 2.0, width, height);
    wall_and_floor(&mut canvas, book.color, front.bottom() / side - FLOOR_BEHIND);
    for (page, (right, tilt)) in book.pages.iter().take(PAGE_PLACES.len()).rev().zip(PAGE_PLACES) {
        let picture = pixels(page, PAGE_SIZE * scale)?;
        let foot = point(right * side - 0.5 * tilt.to_radians() * height, front.bottom() - 0.055 * height);
        lean(&mut canvas, &picture, foot, tilt);
    }

    let thickness =
        book.spine.map_or(0.0, |spine| (SPINE_TURN[0] * scale * spine.size.width).min(0.8 * front.x));
    let rise = (1.0 - FRONT_TURN[1]) / 2.0 * height;
    let outline = [
        point(front.x - thickness, front.y + 3.0 * rise),
        point(front.right(), front.y + 3.0 * rise),
        point(front.right(), front.bottom() - rise),
        point(front.x, front.bottom()),
        point(front.x - thickness, front.bottom() - 0.2 * rise),
    ];
    shadow(&mut canvas, &outline.map(|corner| corner + point(0.0, 0.001) * side), 0.035 * side, 0.6);
    if let Some(spine) = book.spine {
        let face = Rect { x: front.x - thickness, width: thickness, ..front };
        upright_face(&mut canvas, &pixels(spine, scale)?, face, [SPINE_TURN[1], 1.0], |along| {
            0.4 - 0.22 * along
        });
    }
    upright_face(&mut canvas, &pixels(book.front, scale)?, front, [1.0, FRONT_TURN[1]], light_on_front);
    if book.has_coil {
        coil(&mut canvas, front);
    }
    Ok(canvas)
}

/// The same square for a pack of single sheets, which lie fanned out on a table with the first on top.
pub fn render_sheets(sheets: &[&Page], color: Color, side: u32) -> Result<Pixmap> {
    let mut canvas = painted(&Frame::default(), [side; 2], 1.0, tiny_skia::Color::WHITE)?;
    wall_and_floor(&mut canvas, color, 0.0);
    let (side, sheets) = (side as f32, &sheets[..sheets.len().min(FAN.len())]);
    for (sheet, (center, tilt)) in sheets.iter().zip(FAN).rev() {
        let picture = pixels(sheet, side * sheet.size.scale_into(SHEET_ROOM))?;
        let along = Point::polar(1.0, tilt.to_radians());
        let turn = Transform::from_row(along.x, along.y, -along.y, along.x, 0.0, 0.0);
        let to_foot = (point(picture.width() as f32, picture.height() as f32) * 0.5).transformed(turn);
        lean(&mut canvas, &picture, center * side + to_foot, tilt);
    }
    Ok(canvas)
}

fn ink(color: Color, opacity: f32) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (color.bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, (255.0 * opacity).round() as u8);
    paint
}

fn fill(canvas: &mut Pixmap, area: Rect, paint: &Paint) {
    if let Some(area) = tiny_skia::Rect::from_xywh(area.x, area.y, area.width, area.height) {
        canvas.fill_rect(area, paint, Transform::identity(), None);
    }
}

/// The wall darkens down to the floor, which brightens towards the eye.
fn wall_and_floor(canvas: &mut Pixmap, color: Color, horizon: f32) {
    let side = canvas.width() as f32;
    for row in 0..canvas.height() {
        let down = row as f32 / side;
        let nearness = if down < horizon { down / horizon } else { (1.0 - down) / (1.0 - horizon) };
        let tint =
            color.toward(Color::Gray(0.5), 0.25).toward(Color::WHITE, 0.91 - 0.11 * nearness * nearness);
        fill(canvas, rect(0.0, row as f32, side, 1.0), &ink(tint, 1.0));
    }
}

fn shadow(canvas: &mut Pixmap, corners: &[Point], blur: f32, darkness: f32) {
    let mut outline = PathBuilder::new();
    outline.move_to(corners[0].x, corners[0].y);
    corners[1..].iter().for_each(|corner| outline.line_to(corner.x, corner.y));
    outline.close();
    let Some(outline) = outline.finish() else { return };
    canvas.fill_path(
        &outline,
        &ink(Color::BLACK, darkness / 4.0),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    for layer in 1..=SHADOW_LAYERS {
        let share = layer as f32 / SHADOW_LAYERS as f32;
        let stroke = Stroke {
            width: 2.0 * blur * share * share,
            line_join: tiny_skia::LineJoin::Round,
            ..Stroke::default()
        };
        let paint = ink(Color::BLACK, darkness / SHADOW_LAYERS as f32 * (1.2 - share));
        canvas.stroke_path(&outline, &paint, &stroke, Transform::identity(), None);
    }
}

/// Draws a page with its bottom right corner at `foot`, tilted clockwise by so many degrees.
fn lean(canvas: &mut Pixmap, picture: &Pixmap, foot: Point, tilt: f32) {
    let (own, along) =
        (size(picture.width() as f32, picture.height() as f32), Point::polar(1.0, tilt.to_radians()));
    let place = Transform::from_row(along.x, along.y, -along.y, along.x, foot.x, foot.y)
        .pre_translate(-own.width, -own.height);
    let blur = 0.02 * own.height;
    shadow(
        canvas,
        &own.rect().corners().map(|corner| corner.transformed(place) + point(0.02, 0.04) * blur),
        blur,
        0.3,
    );
    let shader =
        Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, Transform::identity());
    if let Some(area) = tiny_skia::Rect::from_xywh(0.0, 0.0, own.width, own.height) {
        canvas.fill_rect(area, &Paint { shader, ..Paint::default() }, place, None);
    }
}

/// How dark the front is, so far `along` from the spine: there is a crease where it opens.
fn light_on_front(along: f32) -> f32 {
    let crease = (1.0 - (along - 0.028).abs() / 0.012).max(0.0);
    0.2 * crease + 0.07 * along * along
}

/// Draws a picture in perspective, a column of pixels at a time. `heights` are those of its two ends, as shares.
fn upright_face(
    canvas: &mut Pixmap,
    picture: &Pixmap,
    area: Rect,
    heights: [f32; 2],
    darkness: impl Fn(f32) -> f32,
) {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    for column in area.x.round() as u32..area.right().round() as u32 {
        let seen = ((column as f32 + 0.5 - area.x) / area.width).clamp(0.0, 1.0);
        let share = heights[0] + (heights[1] - heights[0]) * seen;
        // What is further off is narrower, too.
        let along = seen * heights[1] / share;
        let strip =
            rect(column as f32, area.center().y - share * area.height / 2.0, 1.0, share * area.height);
        let place =
            Transform::from_row(1.0, 0.0, 0.0, strip.height / height, strip.x + 0.5 - along * width, strip.y);
        let shader = Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
        fill(canvas, strip, &Paint { shader, ..Paint::default() });
        fill(canvas, strip, &ink(Color::BLACK, darkness(along)));
    }
}

fn coil(canvas: &mut Pixmap, front: Rect) {
    let pitch = front.height / (COIL_TURNS + 1) as f32;
    let mut wire = PathBuilder::new();
    for turn in 1..=COIL_TURNS {
        let hole = point(front.x + 0.9 * pitch, front.y + turn as f32 * pitch);
        wire.move_to(hole.x, hole.y);
        let out = front.x - 1.1 * pitch;
        wire.cubic_to(
            front.x,
            hole.y - 0.5 * pitch,
            out,
            hole.y - 0.3 * pitch,
            front.x - 0.1 * pitch,
            hole.y + 0.3 * pitch,
        );
    }
    let Some(wire) = wire.finish() else { return };
    for (color, width) in [(Color::Gray(0.08), 0.3), (Color::Gray(0.45), 0.08)] {
        let stroke =
            Stroke { width: width * pitch, line_cap: tiny_skia::LineCap::Round, ..Stroke::default() };
        canvas.stroke_path(&wire, &ink(color, 1.0), &stroke, Transform::identity(), None);
    }
}
