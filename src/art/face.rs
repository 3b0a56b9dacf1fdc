//! Finding a face by its colour and its shape, so that a close-up is of the head. Formats freeze this.

use image::RgbaImage;

use super::raster::{laid_on, lightness};
use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::geom::{Rect, Transform, point, size};

/// It is judged at so many places along the longer side.
const PROBES: f32 = 96.0;
/// A face has between these shares of the picture and this shape, as width over height, and fills so much of its box.
const SHARES: [f32; 2] = [0.012, 0.3];
const SHAPES: [f32; 2] = [0.5, 1.15];
const LEAST_FILLED: f32 = 0.5;
/// An eye has at most this share of the lightness round it, and takes at least this share of that part of the face.
const EYE: f32 = 0.6;
const EYE_SHARE: f32 = 0.02;
/// A close-up is so many times the face's width and height.
const AROUND: [f32; 2] = [1.7, 1.75];

/// Skin of any shade has about the same hue, and is less vivid than cloth or paint of that hue.
pub fn is_skin([red, green, blue]: [u8; 3]) -> bool {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    let (vividness, toward_yellow) = ((red - blue) / red.max(1.0), (green - blue) / (red - blue).max(1.0));
    red > 50.0 && (0.15..0.62).contains(&vividness) && (0.15..0.68).contains(&toward_yellow)
}

/// Whether there is something dark on each side, about where eyes would be. A box or a wall of the same colour has not.
fn has_eyes(image: &RgbaImage, face: Rect) -> bool {
    const SAMPLES: u32 = 20;
    [0.15, 0.5].into_iter().all(|left: f32| {
        let tone = |index: u32| {
            let [across, down] = [index % SAMPLES, index / SAMPLES].map(|step| step as f32 / SAMPLES as f32);
            let (x, y) =
                (face.x + (left + 0.35 * across) * face.width, face.y + (0.2 + 0.45 * down) * face.height);
            f32::from(lightness(laid_on([u8::MAX; 3], image.get_pixel(x as u32, y as u32).0)))
        };
        let tones: Vec<f32> = (0..SAMPLES * SAMPLES).map(tone).collect();
        let mean = tones.iter().sum::<f32>() / tones.len() as f32;
        tones.iter().filter(|&&tone| tone < EYE * mean).count() as f32 >= EYE_SHARE * tones.len() as f32
    })
}

/// Round the one patch of skin that stands free and is shaped like a face. `None` if there are none, or several.
pub fn head_and_shoulders(image: &RgbaImage) -> Option<Rect> {
    let step = image.width().max(image.height()) as f32 / PROBES;
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 / step) as usize);
    let color = |x: usize, y: usize| {
        image.get_pixel(((x as f32 + 0.5) * step) as u32, ((y as f32 + 0.5) * step) as u32).0
    };
    let skin = Bitmap::from_fn(width, height, |x, y| is_skin(laid_on([u8::MAX; 3], color(x, y))));
    let (patches, areas) = skin.regions(false, Touch::Sides);
    let is_between = |value: f32, [low, high]: [f32; 2]| (low..=high).contains(&value);
    let face = |(patch, &area): (u32, &usize)| {
        is_between(area as f32 / (width * height) as f32, SHARES).then_some(())?;
        let own = Rect::around(
            patches.all().filter(|&pixel| patches[pixel] == patch).map(|pixel| patches.center(pixel)),
        );
        let stands_free = size(width as f32, height as f32).rect().inset(1.0).contains(own);
        (stands_free
            && is_between(own.width / own.height, SHAPES)
            && area as f32 >= LEAST_FILLED * own.width * own.height)
            .then_some(own)
            .filter(|own| has_eyes(image, own.transformed(Transform::from_scale(step, step))))
    };
    let [own] = (0..).zip(&areas).filter_map(face).collect::<Vec<_>>()[..] else { return None };
    let reach = point(AROUND[0] * own.width, AROUND[1] * own.height) * step;
    Some(Rect::centered(own.center() * step, size(reach.x, reach.y)))
}
