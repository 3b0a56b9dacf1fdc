//! A book's leading characters, on the cover and the title page.

use std::sync::Arc;

use super::marks::printable;
use super::styles::StyleSheet;
use super::text::{Align, Block};
use crate::art::library::colored_in;
use crate::color::Color;
use crate::frame::Frame;
use crate::geom::{Rect, Size, point, size};
use crate::plan::{Cover, DoorPictures, Hero};

/// The first hero stands in the middle, and the next two beside it at this share of its size.
const COMPANION: f32 = 0.58;
/// These are shares of the middle disc's diameter.
const RING: f32 = 0.025;
const COMPANION_ACROSS: f32 = 0.8;
const COMPANION_DOWN: f32 = 0.19;
/// A picture's side, as a share of its disc's diameter.
const WITHIN_DISC: f32 = 0.74;

/// Side by side, as line art.
pub fn row(styles: StyleSheet, room: Size) -> Block {
    let side = room.height.min(room.width / (1.3 + 2.0 * COMPANION));
    let drawn = |(place, share): (usize, f32)| {
        styles.plan.heroes.get(place).map(|hero| printable(styles, &hero.picture, share * side))
    };
    Block::row([(1, COMPANION), (0, 1.0), (2, COMPANION)].into_iter().filter_map(drawn), 0.1 * side)
}

/// In colour, on white discs that fill `room`.
pub fn on_discs(styles: StyleSheet, frame: &mut Frame, cover: &Cover, room: Rect) {
    let rings = 4.0 * RING;
    let diameter =
        (room.height / (1.0 + rings)).min(room.width / (2.0 * COMPANION_ACROSS + COMPANION + rings));
    let places = [
        (point(0.0, 0.0), 1.0),
        (point(-COMPANION_ACROSS, COMPANION_DOWN), COMPANION),
        (point(COMPANION_ACROSS, COMPANION_DOWN), COMPANION),
    ];
    // The first is drawn last, so that it lies on top.
    for (Hero { picture, color }, (offset, share)) in styles.plan.heroes.iter().zip(places).rev() {
        let (center, radius) = (room.center() + offset * diameter, share * diameter / 2.0);
        for (rings, color) in [(2.0, cover.background), (1.0, cover.accent), (0.0, Color::WHITE)] {
            frame.dots([center], radius + rings * RING * diameter, color);
        }
        let mut block = printable(styles, picture, 2.0 * WITHIN_DISC * radius);
        // A cover is in colour whatever the ink of the pages.
        block.frame = colored_in(&block.frame, color.unwrap_or(Color::WHITE));
        block.put_centered(frame, center);
    }
}

/// For a book without a theme: the start pictures of the first mazes, if they have any.
pub fn mascots(styles: StyleSheet, cover: &Cover, room: Size) -> Block {
    let mut pairs: Vec<_> =
        styles.plan.puzzles.iter().filter_map(|puzzle| puzzle.door_pictures.as_ref()).take(4).collect();
    pairs.dedup_by(|a, b| Arc::ptr_eq(a, b));
    let side = (0.8 * room.height).min(room.width / 4.5);
    let badge = |pair: &&DoorPictures| {
        let (mut badge, center) =
            (Block { size: size(side, side), ..Block::default() }, point(0.5, 0.5) * side);
        badge.frame.dots([center], 0.5 * side, cover.accent);
        printable(styles, &pair[0], 0.72 * side).put_centered(&mut badge.frame, center);
        badge
    };
    let row = Block::row(pairs.iter().map(badge), 0.14 * side);
    Block::column([Block::gap(0.2 * row.size.height), row], Align::Center)
}
