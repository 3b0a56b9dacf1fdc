//! PNG and JPEG files as pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Raster;
use crate::limits;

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
    Ok(Raster { width, height, rgb })
}
