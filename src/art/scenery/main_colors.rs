//! The few colours by which a picture is known, for the soft fills of a maze in its shape.

use std::collections::BTreeMap;

use tiny_skia::Pixmap;

use super::{Inking, picture};
use crate::basics::color::Color;
use crate::basics::geom::Transform;
use crate::frame::pixels;

const MOST_COLORS: usize = 3;
/// A colour is as good as black if its red, green and blue are all under this, and as white if it is lighter than that.
const NEAR_BLACK: u8 = 104;
const NEAR_WHITE: f32 = 0.93;
/// Colours whose red, green and blue all differ by less than this, of 255, are shades of one.
const SHADE_STEP: u8 = 56;
/// A colour with less than this share of the coloured area is a detail.
const LEAST_SHARE: f32 = 0.02;

/// Up to three, with the one of most area first. A picture in black and white has none, and nor has an unknown name.
pub fn main_colors(name: &str) -> Vec<Color> {
    let (Some(picture), Some(mut pixmap)) = (picture(name, Inking::Color), Pixmap::new(100, 100)) else {
        return Vec::new();
    };
    pixels::paint(&picture, &mut pixmap, Transform::identity(), false);
    let mut areas = BTreeMap::new();
    for pixel in pixmap.pixels().iter().filter(|pixel| pixel.is_opaque()) {
        *areas.entry([pixel.red(), pixel.green(), pixel.blue()]).or_insert(0_u32) += 1;
    }
    areas.retain(|rgb, _| {
        rgb.iter().any(|&part| part >= NEAR_BLACK) && Color::from_bytes(*rgb).lightness() < NEAR_WHITE
    });
    let mut shades: Vec<_> = areas.into_iter().collect();
    let least = LEAST_SHARE * shades.iter().map(|(_, area)| area).sum::<u32>() as f32;
    shades.sort_by_key(|&(_, area)| std::cmp::Reverse(area));
    let mut colors: Vec<([u8; 3], u32)> = Vec::new();
    for (rgb, area) in shades {
        let is_alike = |other: [u8; 3]| (0..3).all(|part| rgb[part].abs_diff(other[part]) < SHADE_STEP);
        match colors.iter_mut().find(|(other, _)| is_alike(*other)) {
            Some((_, total)) => *total += area,
            None => colors.push((rgb, area)),
        }
    }
    colors.retain(|&(_, area)| area as f32 >= least);
    colors.sort_by_key(|&(_, area)| std::cmp::Reverse(area));
    colors.into_iter().take(MOST_COLORS).map(|(rgb, _)| Color::from_bytes(rgb)).collect()
}
