//! A photograph or picture, as the tones that a maze's walls can show. Formats freeze this.

use image::RgbaImage;

use super::raster::{self, laid_on, lightness};
use super::svg::{SvgFile, on_deep_stack};
use super::tones::{self, blurred, range};
use super::{face, subject};
use crate::basics::bitmap::Bitmap;
use crate::basics::geom::{Rect, Transform, rect};
use crate::diagnostic::Result;
use crate::frame::{Frame, pixels};
use crate::grid::Portrait;

/// Pixels across the tones, and along a picture of shapes when it is painted.
const WIDTH: usize = 144;
const PAINTED_SIDE: u32 = 480;
const FEWEST_PIXELS: u32 = 48;
/// Out of 1. A smaller range of tones would show only the grain of the paper.
const LEAST_RANGE: f32 = 0.08;
/// Blurred by so many pixels, a picture must keep this share of its range, or it is all fine detail.
const COARSE: usize = 4;
const LEAST_COARSE_SHARE: f32 = 0.3;
/// A subject's edge is blurred by so many pixels.
const ROUNDING: usize = 3;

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
    let (window, foreground) = subject::close_up(image, aspects);
    let tones = darkness(image, window);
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
    let Some(foreground) = foreground else { return Ok(Portrait::new(name, tones::with_contrast(&tones))) };
    let place = |pixel: usize| window.origin() + tones.center(pixel) * (window.width / WIDTH as f32);
    // The foreground is found on coarser pixels, whose stairs would show.
    let is_subject = blurred(&tones.derive(|pixel| f32::from(foreground.holds(place(pixel)))), ROUNDING);
    let is_subject = is_subject.map(|share| share > 0.5);
    let is_skin = tones.derive(|pixel| {
        let at = place(pixel);
        let color =
            image.get_pixel((at.x as u32).min(image.width() - 1), (at.y as u32).min(image.height() - 1));
        is_subject[pixel] && face::is_skin(laid_on([u8::MAX; 3], color.0))
    });
    Ok(Portrait::new(name, tones::on_plain_ground(&tones, &is_subject, &is_skin)))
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
