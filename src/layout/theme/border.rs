//! A line or a chain of pictures round a page.

use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect};
use crate::frame::{Frame, Paint};
use crate::layout::puzzle::door_marks::printable;
use crate::layout::styles::StyleSheet;
use crate::plan::Border;

/// At full scale, in points.
const PICTURE: f32 = 22.0;
const LINE: f32 = 1.5;
const CORNER: f32 = 10.0;
const GAP: f32 = 7.0;
const DOT: f32 = 1.2;
/// From one picture to the next, in pictures.
const PITCH: f32 = 2.0;

/// Draws the border as far out of `live` as `most` allows. `share` is of its usual thickness. Returns what is left of `live`
/// within it.
pub fn draw(
    styles: StyleSheet,
    frame: &mut Frame,
    border: &Border,
    share: f32,
    live: Rect,
    most: Rect,
) -> Rect {
    let scale = share * styles.scale_for(live.size());
    let thickness = match border {
        Border::None => return live,
        Border::Line => styles.weight(LINE * scale),
        // A printer's least line can make a small picture's strokes heavier, and so the picture wider.
        Border::Pictures(_) => PICTURE * scale + styles.weight(0.0),
    };
    let band = thickness + GAP * scale;
    let wanted = live.inset(-band);
    let outer = wanted.inset_sides(
        (most.x - wanted.x).max(0.0),
        (most.y - wanted.y).max(0.0),
        (wanted.right() - most.right()).max(0.0),
        (wanted.bottom() - most.bottom()).max(0.0),
    );
    let track = outer.inset(thickness / 2.0);
    match border {
        Border::Pictures(pictures) => chain(styles, frame, pictures, track, scale),
        _ => rounded_box(frame, track, CORNER * scale, Paint::line(styles.accent(), thickness)),
    }
    outer.inset(band)
}

fn rounded_box(frame: &mut Frame, track: Rect, radius: f32, paint: Paint) {
    let corners = track.corners();
    frame.shape(paint, |path| {
        for (index, corner) in corners.into_iter().enumerate() {
            let [from, to] =
                [3, 1].map(|step| corner + (corners[(index + step) % 4] - corner).unit() * radius);
            if index == 0 {
                path.move_to(from.x, from.y)
            } else {
                path.line_to(from.x, from.y)
            }
            path.quad_to(corner.x, corner.y, to.x, to.y);
        }
        path.close();
    });
}

/// The pictures in turn with dots between them. Each side holds whole rounds, so that the corners match.
fn chain(styles: StyleSheet, frame: &mut Frame, pictures: &[Frame], track: Rect, scale: f32) {
    let in_accent = |picture: &Frame| {
        let mut block = printable(styles, picture, PICTURE * scale);
        block.frame.restyle(|paint| match paint.color() {
            Color::BLACK => paint.with_color(styles.accent()),
            _ => paint,
        });
        block
    };
    let blocks: Vec<_> = pictures.iter().map(in_accent).collect();
    let (corners, mut dots) = (track.corners(), Vec::<Point>::new());
    for (index, from) in corners.into_iter().enumerate() {
        let side = corners[(index + 1) % 4] - from;
        let fitting = ((side.length() / (PITCH * PICTURE * scale)).round() as usize).max(1);
        let count =
            if fitting < blocks.len() { fitting } else { (fitting + 1) / blocks.len() * blocks.len() };
        let at = |step: f32| from + side * (step / count as f32);
        for (step, block) in blocks.iter().cycle().take(count).enumerate() {
            block.clone().put_centered(frame, at(step as f32));
            dots.push(at(step as f32 + 0.5));
        }
    }
    frame.dots(dots, styles.weight(DOT * scale), styles.accent());
}
