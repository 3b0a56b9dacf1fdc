//! Little pictures of a book's own scenes: at the head of its decorative pages, and as whole pages to colour.

use std::ops::Range;

use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, point, size};
use crate::frame::{Frame, Layer, Paint};
use crate::layout::scene::{self, Edge, Tableau};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::rounded;
use crate::layout::text::Block;
use crate::plan::{Plan, Visit};

/// In points at full scale: from the frame to the invitation's plate, round its words, and its line.
const INSIDE_FRAME: f32 = 16.0;
const PADDING: f32 = 7.0;
const PLATE_LINE: f32 = 1.2;

/// Those of some of the plan's puzzles, in order. Without its signs, a maze with several starts has no hero.
pub fn visits(plan: &Plan, puzzles: Range<usize>) -> impl DoubleEndedIterator<Item = &Visit> {
    plan.puzzles[puzzles]
        .iter()
        .filter(|puzzle| !puzzle.has_several_starts())
        .filter_map(|puzzle| puzzle.decor.scene.as_ref())
}

/// Those of the whole book, or of its first pupil.
pub fn all_visits(plan: &Plan) -> impl DoubleEndedIterator<Item = &Visit> {
    visits(plan, 0..plan.one_set().len())
}

/// The scene that the book ends on.
pub fn last_visit(plan: &Plan) -> Option<&Visit> {
    plan.story.as_ref().and_then(|story| story.finale.as_ref()).or_else(|| all_visits(plan).next_back())
}

fn painted(
    styles: StyleSheet,
    visit: &Visit,
    area: Rect,
    has_color: bool,
    (name, variant): (&str, usize),
    keep_clear: &[Rect],
) -> Frame {
    let key = styles.plan.seed.bytes(name).number(variant as u64);
    let tableau = Tableau {
        visit,
        has_color,
        key,
        ground: area,
        edge: Edge::Framed,
        safe: area,
        least_line: styles.weight(0.0),
    };
    let mut frame = scene::tableau(&tableau, keep_clear);
    frame.restyle(|paint| paint.with_color(styles.printable(paint.color())));
    // Whatever it lies on must not come between its ground and its things.
    frame.items.iter_mut().for_each(|item| item.layer = Layer::Things);
    frame
}

/// In the book's ink. Each `variant` has other scenery.
pub fn postcard(styles: StyleSheet, visit: &Visit, room: Size, variant: usize) -> Block {
    let frame = painted(styles, visit, room.rect(), styles.plan.stock.has_color, ("postcard", variant), &[]);
    Block { frame, size: room }
}

/// Line art that fills `area`, under its title or an invitation.
pub fn to_color(styles: StyleSheet, visit: &Visit, title: Option<&str>, area: Rect, variant: usize) -> Frame {
    let scale = styles.scale_for(area.size());
    let words = styles
        .heading()
        .scaled(0.85 * scale)
        .caption(title.unwrap_or_else(|| styles.labels.get("caption_coloring")), 0.7 * area.width);
    let padded = size(
        words.size.width + words.size.height + 2.0 * PADDING * scale,
        words.size.height + PADDING * scale,
    );
    let plate =
        Rect::centered(point(area.center().x, area.y + INSIDE_FRAME * scale + padded.height / 2.0), padded);
    let mut frame = painted(styles, visit, area, false, ("coloring", variant), &[plate]);
    if words.size.width > 0.0 {
        for paint in [Paint::Fill(Color::WHITE), Paint::line(Color::BLACK, styles.weight(PLATE_LINE * scale))]
        {
            rounded(&mut frame, plate, plate.height / 2.0, paint);
        }
        words.put_centered(&mut frame, plate.center());
    }
    frame
}
