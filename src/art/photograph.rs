//! A photograph, which fills a cover or stands in a frame.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{ExtendedColorType, RgbaImage};

use super::raster::{self, ImageFile, cropped, laid_on};
use super::svg::{SvgFile, on_deep_stack};
use super::{jpeg, subject};
use crate::basics::geom::Transform;
use crate::diagnostic::Result;
use crate::frame::{Jpeg, Raster, Space};

/// Pixels along the longer side of an SVG, for 300 dpi on a Letter book: on its front, and uncropped on its whole sheet.
const SVG_ON_FRONT: f32 = 3600.0;
const SVG_ON_SHEET: f32 = 5400.0;
/// A snapshot is at most so many times as long as it is wide.
const LONGEST: f32 = 1.5;
/// For a JPEG whose colours had to be converted. At this, of 100, print shows no loss.
const QUALITY: u8 = 95;

/// The middle of a picture, cropped to `aspect` (width over height) and laid on `backdrop`.
pub fn photograph(data: &[u8], aspect: Option<f32>, backdrop: [u8; 3]) -> Result<Raster> {
    if SvgFile::is_one(data) {
        let side = if aspect.is_some() { SVG_ON_FRONT } else { SVG_ON_SHEET };
        let image = on_deep_stack(|| SvgFile::read(data)?.whole(side))?;
        return Ok(opaque(&image, middle(&image, aspect), backdrop));
    }
    part_of(data, backdrop, |image| middle(image, aspect))
}

/// Whether a file is made of pixels, as against shapes.
pub fn is_photograph(data: &[u8]) -> bool {
    raster::is_image(data)
}

/// All of a photograph, or of a very long one the part with its subject. It is grey unless it `has_color`.
pub fn snapshot(data: &[u8], has_color: bool) -> Result<Raster> {
    let whole = part_of(data, [u8::MAX; 3], |image| {
        subject::window(image, (image.width() as f32 / image.height() as f32).clamp(1.0 / LONGEST, LONGEST))
    })?;
    if has_color || whole.space() == Space::Gray {
        return Ok(whole);
    }
    let gray = whole.rgb.as_chunks().0.iter().flat_map(|&pixel| [raster::lightness(pixel); 3]);
    Ok(Raster::new(whole.width, whole.height, gray.collect()))
}

/// `window` gives the left, top, width and height to keep.
fn part_of(data: &[u8], backdrop: [u8; 3], window: impl Fn(&RgbaImage) -> [u32; 4]) -> Result<Raster> {
    let file = ImageFile::open(data)?;
    let (orientation, original) = (file.orientation, jpeg::bare(data));
    let (image, is_converted) = match original.as_ref().filter(|jpeg| jpeg.space == Space::Cmyk) {
        Some(jpeg) => (inks_as_image(jpeg, orientation)?, false),
        None => file.colors()?,
    };
    let window @ [left, top, width, height] = window(&image);
    let mut raster = match original.as_ref().map(|jpeg| jpeg.space) {
        Some(Space::Cmyk) => Raster::of_inks(width, height, cropped(&image, window).into_raw()),
        _ => opaque(&image, window, backdrop),
    };
    let place = turn(orientation)
        .post_scale(image.width() as f32, image.height() as f32)
        .post_translate(-(left as f32), -(top as f32))
        .post_scale(1.0 / width as f32, 1.0 / height as f32);
    raster.jpeg =
        original.and_then(|jpeg| if is_converted { encoded(&raster) } else { Some(Jpeg { place, ..jpeg }) });
    Ok(raster)
}

/// The four inks stand in the places of red, green, blue and alpha, to be turned and cropped.
fn inks_as_image(jpeg: &Jpeg, orientation: Orientation) -> Result<RgbaImage> {
    let inks = jpeg::inks(jpeg).and_then(|inks| RgbaImage::from_raw(jpeg.size[0], jpeg.size[1], inks));
    Ok(raster::upright(inks.ok_or_else(|| raster::unreadable("its inks are damaged"))?.into(), orientation))
}

/// Its left, top, width and height.
fn middle(image: &RgbaImage, aspect: Option<f32>) -> [u32; 4] {
    let Some(aspect) = aspect else { return [0, 0, image.width(), image.height()] };
    let width = ((image.height() as f32 * aspect).round() as u32).max(1).min(image.width());
    let height = ((image.width() as f32 / aspect).round() as u32).max(1).min(image.height());
    [(image.width() - width) / 2, (image.height() - height) / 2, width, height]
}

fn opaque(image: &RgbaImage, window: [u32; 4], backdrop: [u8; 3]) -> Raster {
    let part = cropped(image, window);
    let rgb = part.as_chunks().0.iter().flat_map(|&pixel| laid_on(backdrop, pixel));
    Raster::new(part.width(), part.height(), rgb.collect())
}

fn encoded(raster: &Raster) -> Option<Jpeg> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, QUALITY);
    encoder.encode(&raster.rgb, raster.width, raster.height, ExtendedColorType::Rgb8).ok()?;
    jpeg::bare(&file)
}

/// What turning a picture upright does to its unit square.
fn turn(orientation: Orientation) -> Transform {
    let clockwise = Transform::from_row(0.0, 1.0, -1.0, 0.0, 1.0, 0.0);
    let mirror = Transform::from_row(-1.0, 0.0, 0.0, 1.0, 1.0, 0.0);
    let (quarter_turns, is_mirrored) = match orientation {
        Orientation::NoTransforms => (0, false),
        Orientation::Rotate90 => (1, false),
        Orientation::Rotate180 => (2, false),
        Orientation::Rotate270 => (3, false),
        Orientation::FlipHorizontal => (0, true),
        Orientation::Rotate90FlipH => (1, true),
        Orientation::FlipVertical => (2, true),
        Orientation::Rotate270FlipH => (3, true),
    };
    let turned = (0..quarter_turns).fold(Transform::identity(), |so_far, _| so_far.post_concat(clockwise));
    if is_mirrored { turned.post_concat(mirror) } else { turned }
}
