//! A portrait's picture in a few flat tones, which lie under a maze that has too few walls to show it.

use std::sync::Arc;

use crate::basics::bitmap::{Bitmap, rings_to_path};
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Transform, point};
use crate::frame::{Frame, Paint};
use crate::grid::Portrait;
use crate::layout::styles::StyleSheet;

/// Each tone covers what is darker than the first number, out of 1, and has so much ink. Even the darkest is
/// too pale to be taken for a wall.
const TONES: [(f32, f32); 5] = [(0.16, 0.1), (0.36, 0.15), (0.54, 0.2), (0.7, 0.25), (0.85, 0.31)];
/// In colour, the darkest is this, as in an old photograph.
const SEPIA: Color = Color::Rgb([0.9, 0.75, 0.56]);
/// The edges are found on so many pixels across, and may stray from them by this share of one.
const PIXELS: usize = 300;
const STRAY: f32 = 0.25;

/// The edge of each, from the palest, in the grid's units.
pub struct FlatTones([Option<Arc<Path>>; TONES.len()]);

impl FlatTones {
    pub fn of(portrait: &Portrait, area: Rect) -> Self {
        let height = ((PIXELS as f32 * area.height / area.width).round() as usize).clamp(1, 4 * PIXELS);
        let (across, down) = (area.width / PIXELS as f32, area.height / height as f32);
        let place = Transform::from_row(across, 0.0, 0.0, down, area.x, area.y);
        let darkness = Bitmap::from_fn(PIXELS, height, |x, y| {
            let at = point(x as f32 + 0.5, y as f32 + 0.5).transformed(place);
            (portrait.darkness_at(area, at) * f32::from(u8::MAX)) as u8
        });
        // The picture has fewer pixels than this, and their stairs must not show.
        let darkness = darkness.softened().softened();
        Self(TONES.map(|(from, _)| {
            let is_darker = darkness.map(|tone| f32::from(tone) > from * f32::from(u8::MAX));
            let rings = is_darker.tones().softened().trace_within(STRAY);
            rings_to_path(&rings)?.transform(place).map(Arc::new)
        }))
    }

    pub fn draw(&self, frame: &mut Frame, place: Transform, styles: StyleSheet) {
        let [.., (_, most_ink)] = TONES;
        for (edge, (_, ink)) in self.0.iter().zip(TONES) {
            let sepia = styles.plan.stock.has_color.then(|| Color::WHITE.toward(SEPIA, ink / most_ink));
            frame.draw(edge, place, Paint::Fill(sepia.unwrap_or(styles.tint(ink))));
        }
    }
}
