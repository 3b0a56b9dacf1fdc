//! PNG, JPEG, WebP, GIF and BMP files as pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{jpeg, other_formats, profile};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};

/// Whether a file is one for [`ImageFile`], which reads it or says what it is, rather than an SVG or a text.
pub fn is_image(data: &[u8]) -> bool {
    match image::guess_format(data) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP) => true,
        // Its mark is the letters BM, with which a text may start too.
        Ok(ImageFormat::Bmp) => data.contains(&0),
        _ => other_formats::refusal(data).is_some(),
    }
}

/// From 0 for black to 255 for white.
pub fn lightness([red, green, blue]: [u8; 3]) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

/// The colour that a pixel shows on a `backdrop`.
pub fn laid_on(backdrop: [u8; 3], [red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    if alpha == u8::MAX {
        return [red, green, blue];
    }
    let mix = |own: u8, beneath: u8| {
        ((u32::from(own) * u32::from(alpha) + u32::from(beneath) * u32::from(u8::MAX - alpha)) / 255) as u8
    };
    [mix(red, backdrop[0]), mix(green, backdrop[1]), mix(blue, backdrop[2])]
}

pub fn unreadable(cause: impl std::fmt::Display) -> Diagnostic {
    error!(
        "unreadable-picture",
        "not a readable PNG, JPEG, WebP, GIF or BMP picture ({cause})",
        "save it again as PNG or JPEG",
        cause = cause.to_string()
    )
}

/// A white square of so many pixels along each side.
pub fn blank(side: u32) -> Result<tiny_skia::Pixmap> {
    let mut pixmap =
        tiny_skia::Pixmap::new(side, side).ok_or_else(|| error!("out-of-memory", "out of memory"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    Ok(pixmap)
}

/// A file whose header has been read and found within the limits.
pub struct ImageFile<'a> {
    decoder: Box<dyn ImageDecoder + 'a>,
    /// How a camera marked it as turned.
    pub orientation: Orientation,
    pub profile: Option<Vec<u8>>,
}

impl<'a> ImageFile<'a> {
    pub fn open(data: &'a [u8]) -> Result<Self> {
        other_formats::refusal(data).map_or(Ok(()), Err)?;
        let reader = ImageReader::new(Cursor::new(data)).with_guessed_format();
        let mut reader = reader.map_err(|cause| unreadable(ImageError::from(cause)))?;
        reader.no_limits();
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
            return Err(error!(
                "picture-too-large",
                "{width}x{height} pixels is over the limit of 50 megapixels", "scale it down", width, height
            ));
        }
        if is_jpeg && jpeg::is_cut_off(data) {
            return Err(error!("jpeg-cut-off", "the JPEG file is cut off", "copy or save it again"));
        }
        let orientation = decoder.orientation().map_err(unreadable)?;
        let profile = decoder.icc_profile().unwrap_or_default();
        Ok(Self { decoder: Box::new(decoder), orientation, profile })
    }

    /// Upright, with the numbers that the file holds.
    pub fn pixels(self) -> Result<RgbaImage> {
        Ok(upright(DynamicImage::from_decoder(self.decoder).map_err(unreadable)?, self.orientation))
    }

    /// Upright and in sRGB. Also tells whether its profile changed the numbers.
    pub fn colors(mut self) -> Result<(RgbaImage, bool)> {
        let profile = self.profile.take();
        let mut image = self.pixels()?;
        let converted = profile.and_then(|profile| profile::in_srgb(&image, &profile));
        if let Some(converted) = &converted {
            image.copy_from_slice(converted);
        }
        Ok((image, converted.is_some()))
    }
}

pub fn upright(mut image: DynamicImage, orientation: Orientation) -> RgbaImage {
    image.apply_orientation(orientation);
    image.into_rgba8()
}

/// For what decides a maze, which no profile may change.
pub fn decode(data: &[u8]) -> Result<RgbaImage> {
    ImageFile::open(data)?.pixels()
}

/// The left, top, width and height of the pixels that count. `None` if none does.
pub fn extent(image: &RgbaImage, counts: impl Fn([u8; 4]) -> bool) -> Option<[u32; 4]> {
    let (mut left, mut right, mut rows) = (usize::MAX, 0, None);
    for (y, row) in image.as_chunks::<4>().0.chunks(image.width().max(1) as usize).enumerate() {
        let Some(first) = row.iter().position(|&pixel| counts(pixel)) else { continue };
        left = left.min(first);
        right = right.max(row.iter().rposition(|&pixel| counts(pixel))?);
        rows.get_or_insert([y, y])[1] = y;
    }
    rows.map(|[top, bottom]| [left, top, right - left + 1, bottom - top + 1].map(|number| number as u32))
}

/// The part with this left, top, width and height.
pub fn cropped(image: &RgbaImage, [left, top, width, height]: [u32; 4]) -> RgbaImage {
    let mut part = RgbaImage::new(width, height);
    let rows = image.chunks(4 * image.width() as usize).skip(top as usize);
    for (to, from) in part.chunks_mut(4 * width as usize).zip(rows) {
        to.copy_from_slice(&from[4 * left as usize..][..to.len()]);
    }
    part
}
