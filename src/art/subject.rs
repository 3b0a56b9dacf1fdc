//! Finding what a photograph is of, so that cropping keeps it.

use image::RgbaImage;

use super::raster::laid_on;

/// It is judged at so many places along each side.
const PROBES: u32 = 96;
/// How much a sharp change counts beside a colour that differs from the picture's edge.
const SHARPNESS: f32 = 3.0;
/// A place at the very edge counts this much less than one in the middle.
const EDGE_DISCOUNT: f32 = 0.6;
/// A window lies this share of its height above the middle of the subject.
const HEADROOM: f32 = 0.08;

/// For each probe, row by row, how much it draws the eye.
fn interest(image: &RgbaImage) -> Vec<f32> {
    let color = |x: u32, y: u32| {
        let along = |step: u32, side: u32| {
            ((u64::from(2 * step.min(PROBES - 1) + 1) * u64::from(side)) / u64::from(2 * PROBES)) as u32
        };
        laid_on([u8::MAX; 3], image.get_pixel(along(x, image.width()), along(y, image.height())).0)
            .map(f32::from)
    };
    let distance = |one: [f32; 3], other: [f32; 3]| {
        one.iter().zip(other).map(|(one, other)| (one - other).abs()).sum::<f32>()
    };
    // The foot of a picture often holds the subject's shoulders, so only the other three sides stand for its ground.
    let edge: Vec<[f32; 3]> = (0..PROBES)
        .step_by(6)
        .flat_map(|step| [color(step, 0), color(0, step), color(PROBES - 1, step)])
        .collect();
    let at = |probe: u32| {
        let (x, y) = (probe % PROBES, probe / PROBES);
        let own = color(x, y);
        let oddness = edge.iter().map(|&ground| distance(own, ground)).fold(f32::MAX, f32::min);
        let sharpness = distance(own, color(x + 1, y)) + distance(own, color(x, y + 1));
        let off_middle = [x, y].map(|step| (2.0 * step as f32 / PROBES as f32 - 1.0).abs());
        (SHARPNESS * oddness + sharpness) * (1.0 - EDGE_DISCOUNT * off_middle[0].max(off_middle[1]))
    };
    (0..PROBES * PROBES).map(at).collect()
}

/// The left, top, width and height of the largest window with this `aspect` (width over height) that holds most of the subject.
pub fn window(image: &RgbaImage, aspect: f32) -> [u32; 4] {
    let width = ((image.height() as f32 * aspect).round() as u32).clamp(1, image.width());
    let height = ((image.width() as f32 / aspect).round() as u32).clamp(1, image.height());
    let weights = interest(image);
    let center = |of: fn(u32) -> u32| {
        let weighted = (0..).zip(&weights).map(|(probe, weight)| weight * weight * (of(probe) as f32 + 0.5));
        let total: f32 = weights.iter().map(|weight| weight * weight).sum();
        if total > 0.0 { weighted.sum::<f32>() / total / PROBES as f32 } else { 0.5 }
    };
    let start = |center: f32, length: u32, side: u32| {
        ((center * side as f32 - length as f32 / 2.0).max(0.0) as u32).min(side - length)
    };
    // A head is above the middle of its figure, and is the last thing to cut.
    let lift = HEADROOM * height as f32 / image.height() as f32;
    [
        start(center(|probe| probe % PROBES), width, image.width()),
        start(center(|probe| probe / PROBES) - lift, height, image.height()),
        width,
        height,
    ]
}
