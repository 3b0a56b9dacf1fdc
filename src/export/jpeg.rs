//! Pictures for a shop's page, as JPEG.

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use tiny_skia::Pixmap;

use super::png::painted;
use crate::diagnostic::Result;
use crate::frame::Page;

/// High enough that no haze shows round thin walls.
const QUALITY: u8 = 92;

/// The page on white, at so many pixels to the point.
pub fn pixels(page: &Page, scale: f32) -> Result<Pixmap> {
    let size = [page.size.width, page.size.height].map(|side| ((side * scale).round() as u32).max(1));
    painted(&page.frame, size, scale, tiny_skia::Color::WHITE)
}

pub fn encode(picture: &Pixmap) -> Result<Vec<u8>> {
    let (mut rgb, mut file) = (Vec::with_capacity(picture.data().len()), Vec::new());
    picture.data().chunks_exact(4).for_each(|pixel| rgb.extend_from_slice(&pixel[..3]));
    JpegEncoder::new_with_quality(&mut file, QUALITY)
        .encode(&rgb, picture.width(), picture.height(), ExtendedColorType::Rgb8)
        .map_err(|cause| {
            error!("jpeg-not-encoded", "the JPEG cannot be encoded ({cause})", cause = cause.to_string())
        })?;
    Ok(file)
}
