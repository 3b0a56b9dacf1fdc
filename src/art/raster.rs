//! PNG and JPEG files as pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Raster;
use crate::limits;

/// A picture at a door or on a colouring page needs no more pixels along a side than this.
const LARGEST_CUT_OUT: u32 = 2000;
/// A pixel whose every part is lighter than this is paper.
const PAPER: u8 = 245;

/// Turned upright if a camera marked it as turned.
pub fn decode(data: &[u8]) -> Result<RgbaImage> {
    let unreadable = |cause: ImageError| {
        Diagnostic::error(format!("not a readable PNG or JPEG picture ({cause})"))
            .fix("save it again as PNG or JPEG")
    };
    let mut reader = ImageReader::new(Cursor::new(data))
        .with_guessed_format()
        .map_err(|cause| unreadable(cause.into()))?;
    reader.no_limits();
    let is_jpeg = reader.format() == Some(image::ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        return Err(Diagnostic::error(format!("{width}x{height} pixels is over the limit of 50 megapixels"))
            .fix("scale it down"));
    }
    // The decoder would paint the missing part grey. A whole file has an end marker after its last scan.
    let last = |marker: u8| data.windows(2).rposition(|pair| pair == [0xFF, marker]);
    if is_jpeg && last(0xD9) < last(0xDA) {
        return Err(Diagnostic::error("the JPEG file is cut off").fix("copy or save it again"));
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// The middle of a picture, cropped to `aspect` (width over height) and laid on `backdrop`.
pub fn photograph(data: &[u8], aspect: f32, backdrop: [u8; 3]) -> Result<Raster> {
    let image = decode(data)?;
    let width = ((image.height() as f32 * aspect).round() as u32).clamp(1, image.width());
    let height = ((image.width() as f32 / aspect).round() as u32).clamp(1, image.height());
    let (left, top) = ((image.width() - width) / 2, (image.height() - height) / 2);
    let mut rgb = Vec::with_capacity(3 * width as usize * height as usize);
    for y in top..top + height {
        for x in left..left + width {
            let pixel = image.get_pixel(x, y).0.map(u32::from);
            rgb.extend([0, 1, 2].map(|part| {
                ((pixel[part] * pixel[3] + u32::from(backdrop[part]) * (255 - pixel[3])) / 255) as u8
            }));
        }
    }
    Ok(Raster::new(width, height, rgb))
}

/// A picture laid on white, without its empty margins, and in grey unless it `has_color`.
pub fn cut_out(data: &[u8], has_color: bool) -> Result<Raster> {
    let mut image = decode(data)?;
    let (mut low, mut high) = ([u32::MAX; 2], [0; 2]);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let [red, green, blue, alpha] = pixel.0.map(u32::from);
        let gray = (30 * red + 59 * green + 11 * blue) / 100;
        let parts = if has_color { [red, green, blue] } else { [gray; 3] };
        let [red, green, blue] = parts.map(|part| (255 - (255 - part) * alpha / 255) as u8);
        pixel.0 = [red, green, blue, u8::MAX];
        if red.min(green).min(blue) < PAPER {
            (low, high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]);
        }
    }
    if low[0] > high[0] {
        return Err(Diagnostic::error("the picture is blank").fix("use one that shows on white paper"));
    }
    let [width, height] = [0, 1].map(|axis| high[axis] - low[axis] + 1);
    // Each pixel that is kept is the mean of a square of so many.
    let step = width.max(height).div_ceil(LARGEST_CUT_OUT);
    let mut raster = Raster { width: width.div_ceil(step), height: height.div_ceil(step), rgb: Vec::new() };
    for top in (low[1]..=high[1]).step_by(step as usize) {
        for left in (low[0]..=high[0]).step_by(step as usize) {
            let (right, bottom) = (high[0].min(left + step - 1), high[1].min(top + step - 1));
            let square = || (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
            let sum =
                |part: usize| square().map(|(x, y)| u64::from(image.get_pixel(x, y).0[part])).sum::<u64>();
            raster.rgb.extend([0, 1, 2].map(|part| (sum(part) / square().count() as u64) as u8));
        }
    }
    Ok(raster)
}
