//! A photograph or picture, as the tones that a maze's walls can show. Formats freeze this.

use image::RgbaImage;

use super::raster::{self, laid_on, lightness};
use super::subject;
use super::svg::{SvgFile, on_deep_stack};
use crate::basics::bitmap::Bitmap;
use crate::basics::geom::{Rect, Transform, rect};
use crate::diagnostic::Result;
use crate::frame::{Frame, pixels};
use crate::grid::Portrait;

/// Pixels across the tones, and along a picture of shapes when it is painted.
const WIDTH: usize = 144;
const PAINTED_SIDE: u32 = 480;
const FEWEST_PIXELS: u32 = 48;
/// This share of the pixels at each end of the scale is made fully light or fully dark.
const CLIPPED: f32 = 0.03;
/// Out of 1. A smaller range of tones would show only the grain of the paper.
const LEAST_RANGE: f32 = 0.08;
/// Blurred by so many pixels, a picture must keep this share of its range, or it is all fine detail.
const COARSE: usize = 4;
const LEAST_COARSE_SHARE: f32 = 0.3;
/// Walls have few tones, so features are strengthened: against what lies within so many pixels, and by so much.
const SHARPENING: [(usize, f32); 2] = [(3, 0.5), (12, 0.5)];
/// How steep the curve of contrast is, and how dark the middle tone of the subject becomes.
const CONTRAST: f32 = 1.6;
const MIDDLE: f32 = 0.42;
/// Where this share of the picture is white, the subject is darker, to stand out from it.
const MUCH_WHITE: f32 = 0.25;
const MIDDLE_ON_WHITE: f32 = 0.62;

/// The proportions of the portrait lie between these, as width over height.
pub type Aspects = [f32; 2];

pub fn portrait_from_file(name: &str, data: &[u8], aspects: Aspects) -> Result<Portrait> {
    let image = match SvgFile::is_one(data) {
        true => on_deep_stack(|| SvgFile::read(data)?.whole(PAINTED_SIDE as f32))?,
        false => raster::decode(data)?,
    };
    portrait(name, &image, aspects)
}

pub fn portrait_from_shapes(name: &str, shapes: &Frame, aspects: Aspects) -> Result<Portrait> {
    let (side, mut pixmap) = (PAINTED_SIDE, raster::blank(PAINTED_SIDE)?);
    let place = shapes.bounds().fitted_into(rect(0.0, 0.0, side as f32, side as f32).inset(8.0));
    pixels::paint(&shapes.clone().transformed(place), &mut pixmap, Transform::identity(), false);
    portrait(name, &RgbaImage::from_raw(side, side, pixmap.take()).unwrap_or_default(), aspects)
}

fn portrait(name: &str, image: &RgbaImage, aspects: Aspects) -> Result<Portrait> {
    if image.width().min(image.height()) < FEWEST_PIXELS {
        return Err(error!(
            "portrait-too-small",
            "{width}x{height} pixels are too few for a portrait",
            "use a picture of at least 200 pixels each way",
            width = image.width(),
            height = image.height()
        ));
    }
    let tones = darkness(image, subject::close_up(image, aspects));
    let [light, dark] = range(&tones);
    if dark - light < LEAST_RANGE {
        return Err(error!(
            "portrait-too-flat",
            "it is nearly one tone all over, so walls cannot show it",
            "use a picture with clear light and dark parts"
        ));
    }
    let [coarse_light, coarse_dark] = range(&blurred(&tones, COARSE));
    if coarse_dark - coarse_light < LEAST_COARSE_SHARE * (dark - light) {
        return Err(error!(
            "portrait-too-busy",
            "its lines or details are too fine for walls to show",
            "use a close-up of one subject, or use line art as a `drawing`"
        ));
    }
    Ok(Portrait::new(name, with_contrast(&tones)))
}

/// From 0 to 1, for the `window` of an image. Where that reaches beyond the image, the edge goes on.
fn darkness(image: &RgbaImage, window: Rect) -> Bitmap<f32> {
    const SAMPLES: usize = 4;
    let step = window.width / (WIDTH * SAMPLES) as f32;
    let sample = |x: usize, y: usize| {
        let along = |start: f32, index: usize, side: u32| {
            ((start + (index as f32 + 0.5) * step) as u32).min(side - 1)
        };
        let pixel = image.get_pixel(along(window.x, x, image.width()), along(window.y, y, image.height()));
        1.0 - f32::from(lightness(laid_on([u8::MAX; 3], pixel.0))) / f32::from(u8::MAX)
    };
    Bitmap::from_fn(WIDTH, ((WIDTH as f32 * window.height / window.width) as usize).max(1), |x, y| {
        let all = (0..SAMPLES * SAMPLES)
            .map(|index| sample(SAMPLES * x + index % SAMPLES, SAMPLES * y + index / SAMPLES));
        all.sum::<f32>() / (SAMPLES * SAMPLES) as f32
    })
}

fn sorted(tones: &Bitmap<f32>) -> Vec<f32> {
    let mut all = tones.pixels.clone();
    all.sort_by(f32::total_cmp);
    all
}

/// The lightest and the darkest, but for a few.
fn range(tones: &Bitmap<f32>) -> [f32; 2] {
    let all = sorted(tones);
    [CLIPPED, 1.0 - CLIPPED].map(|share| all[(share * all.len() as f32) as usize])
}

/// The mean of the square that reaches so many pixels each way.
fn blurred(tones: &Bitmap<f32>, reach: usize) -> Bitmap<f32> {
    let (width, height) = (tones.width, tones.height);
    let mean = |middle: usize, side: usize, tone: &dyn Fn(usize) -> f32| {
        let span = middle.saturating_sub(reach)..side.min(middle + reach + 1);
        span.clone().map(tone).sum::<f32>() / span.len() as f32
    };
    let across = Bitmap::from_fn(width, height, |x, y| mean(x, width, &|x| tones[y * width + x]));
    Bitmap::from_fn(width, height, |x, y| mean(y, height, &|y| across[y * width + x]))
}

fn with_contrast(tones: &Bitmap<f32>) -> Bitmap<u8> {
    let [light, dark] = range(tones);
    let stretched = tones.map(|tone| ((tone - light) / (dark - light)).clamp(0.0, 1.0));
    // A plain white or black ground says nothing of the subject's own tones.
    let mut subject = sorted(&stretched);
    subject.retain(|tone| (0.02..0.98).contains(tone));
    let middle = subject.get(subject.len() / 2).map_or(MIDDLE, |middle| middle.clamp(0.25, 0.75));
    let white = stretched.pixels.iter().filter(|&&tone| tone < 0.02).count() as f32;
    let wanted = if white > MUCH_WHITE * stretched.pixels.len() as f32 { MIDDLE_ON_WHITE } else { MIDDLE };
    let even = stretched.map(|tone| libm::powf(tone, libm::logf(wanted) / libm::logf(middle)));
    // Finer than a cell, detail would only be noise.
    let even = blurred(&even, 1);
    let around = SHARPENING.map(|(reach, strength)| (blurred(&even, reach), strength));
    even.derive(|pixel| {
        let detail: f32 = around.iter().map(|(mean, strength)| strength * (even[pixel] - mean[pixel])).sum();
        ((MIDDLE + CONTRAST * (even[pixel] - MIDDLE) + detail) * f32::from(u8::MAX)) as u8
    })
}
