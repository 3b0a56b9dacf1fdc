//! RGB and calibrated colour as the plain grey or CMYK that PDF/X-1a asks for, and CMYK as grey in a black-ink book.
//!
//! What is not converted here, such as Lab colour, is left as it is for the inspection to find.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder};
use lopdf::{Object, Stream, StringFormat};

use super::value::Value;
use crate::art::jpeg;
use crate::basics::color::Color;
use crate::basics::limits;
use crate::frame::Jpeg;

const BITS: i64 = 8;
const HEADER_BYTES: usize = 10_000_000;
const PALETTE_BYTES: usize = 64_000;

#[derive(Clone, Copy, PartialEq)]
pub enum ColorModel {
    Gray,
    Cmyk,
}

/// The device's own space that has as many parts as `space`, if that is one or is a calibrated one.
pub fn plain_space(space: Value) -> Option<&'static str> {
    let parts = match space.item(0).name() {
        b"DeviceGray" | b"G" | b"CalGray" => 1,
        b"DeviceRGB" | b"RGB" | b"CalRGB" => 3,
        b"DeviceCMYK" | b"CMYK" => 4,
        b"ICCBased" => space.item(1).get("N").whole_number()?,
        _ => return None,
    };
    [(1, "DeviceGray"), (3, RGB), (4, CMYK)].into_iter().find(|plain| plain.0 == parts).map(|plain| plain.1)
}

pub const RGB: &str = "DeviceRGB";
pub const CMYK: &str = "DeviceCMYK";

/// Whether a `Decode` or `Range` is absent, or lets each number run from 0 to 1.
pub fn is_plain_range(range: Value) -> bool {
    range.items().zip([0.0, 1.0].into_iter().cycle()).all(|(limit, plain)| limit.number() == Some(plain))
}

/// By the formula of the PDF standard, which leaves a tint of black ink as it is.
fn gray_of_inks([cyan, magenta, yellow, black]: [f32; 4]) -> f32 {
    1.0 - (Color::Rgb([cyan, magenta, yellow]).lightness() + black).clamp(0.0, 1.0)
}

impl ColorModel {
    pub fn space(self) -> Object {
        Object::from(if self == Self::Gray { "DeviceGray" } else { CMYK })
    }

    /// How many numbers a colour has in [`Self::space`].
    pub fn count(self) -> usize {
        if self == Self::Gray { 1 } else { 4 }
    }

    /// How many numbers a colour has in the `plain` space, if that is one that must be converted.
    pub fn replaces(self, plain: &str) -> Option<usize> {
        match plain {
            RGB => Some(3),
            CMYK if self == Self::Gray => Some(4),
            _ => None,
        }
    }

    /// The numbers of a colour in [`Self::space`], if it has those of a space that must be converted.
    pub fn parts(self, given: &[f32]) -> Option<Vec<f32>> {
        match (self, given) {
            (_, &[red, green, blue]) => {
                let color = Color::Rgb([red, green, blue].map(|part| part.clamp(0.0, 1.0)));
                Some(if self == Self::Gray { vec![color.lightness()] } else { color.cmyk().to_vec() })
            }
            (Self::Gray, _) => Some(vec![gray_of_inks(given.try_into().ok()?)]),
            (Self::Cmyk, _) => None,
        }
    }

    /// The operation that sets such a colour. Black stays black ink alone, so that text is sharp.
    pub fn operation(self, given: &[f32], is_stroke: bool) -> Option<String> {
        let is_gray = matches!(given, [red, green, blue] if red == green && green == blue);
        let inks = if is_gray { Self::Gray } else { self };
        let numbers: Vec<String> = inks.parts(given)?.iter().map(|part| format!("{part:.3}")).collect();
        let operation = format!("{} {}", numbers.join(" "), if inks == Self::Gray { "g" } else { "k" });
        Some(if is_stroke { operation.to_uppercase() } else { operation })
    }

    /// Each of the `given` has so many `parts`, as [`Self::replaces`] tells.
    pub fn pixels(self, given: &[u8], parts: usize) -> Vec<u8> {
        let byte = |share: f32| (share * 255.0).round() as u8;
        let colors = given.as_chunks().0.iter().map(|&pixel| Color::from_bytes(pixel));
        match self {
            Self::Gray if parts == 4 => {
                let inks = given.as_chunks().0.iter().map(|inks| inks.map(|ink| f32::from(ink) / 255.0));
                inks.map(|inks| byte(gray_of_inks(inks))).collect()
            }
            Self::Gray => colors.map(|color| byte(color.lightness())).collect(),
            Self::Cmyk => colors.flat_map(|color| color.cmyk().map(byte)).collect(),
        }
    }

    /// What can stand for `space` with no change to the numbers that are given in it.
    pub fn equivalent(self, space: Value) -> Option<Object> {
        if !matches!(space.item(0).name(), b"Indexed" | b"I") {
            return plain_space(space).filter(|plain| self.replaces(plain).is_none()).map(Object::from);
        }
        let palette = space.item(3);
        let palette =
            palette.object().as_str().map(<[u8]>::to_vec).ok().or_else(|| palette.unpacked(PALETTE_BYTES))?;
        let plain = plain_space(space.item(1))?;
        let (base, palette) = match self.replaces(plain) {
            Some(parts) => (self.space(), self.pixels(&palette, parts)),
            None => (plain.into(), palette),
        };
        let last = space.item(2).object().clone();
        Some(vec!["Indexed".into(), base, last, Object::String(palette, StringFormat::Hexadecimal)].into())
    }

    /// `space` is that of the image, which an inline one only names.
    pub fn convert_image(self, image: &mut Stream, found: Value, space: Value) {
        if let Some(equivalent) = self.equivalent(space) {
            image.dict.set("ColorSpace", equivalent);
        } else if let Some(parts) = plain_space(space).and_then(|plain| self.replaces(plain))
            && let Some(given) = plain_pixels(found, parts)
        {
            image.dict.set("ColorSpace", self.space());
            image.dict.remove(b"Decode");
            super::pack(image, &self.pixels(&given, parts));
        }
    }
}

/// None if its numbers mean more than plain colours: some are keyed out, or their range is changed.
fn plain_pixels(image: Value, parts: usize) -> Option<Vec<u8>> {
    let side = |key: &str| u32::try_from(image.get(key).whole_number()?).ok();
    let (width, height) = (side("Width")?, side("Height")?);
    let count = u64::from(width) * u64::from(height);
    // Adobe's programs write the inks of a JPEG upside down, and say so here.
    let is_inverted = image.get("Decode").numbers() == Some([1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0]);
    let is_plain = image.get("BitsPerComponent").whole_number() == Some(BITS)
        && image.get("Mask").object().as_array().is_err()
        && (is_inverted || is_plain_range(image.get("Decode")));
    if !is_plain || count > limits::IMAGE_PIXELS {
        return None;
    }
    let length = parts * count as usize;
    let filters = image.get("Filter").items().take_while(|filter| !filter.is("DCTDecode")).count();
    let is_jpeg = image.get("Filter").item(filters).exists();
    // Each row may start with a byte that says how it is packed, and a small JPEG is mostly its header.
    let mut data = image.partly_unpacked(filters, 2 * length + HEADER_BYTES)?;
    if is_jpeg && parts == 4 {
        let file = jpeg::bare(&data).filter(|file| file.size == [width, height])?;
        data = jpeg::inks(&Jpeg { is_inverted: false, ..file })?;
    } else if is_jpeg {
        let decoder =
            JpegDecoder::new(Cursor::new(&data)).ok().filter(|jpeg| jpeg.dimensions() == (width, height))?;
        data = DynamicImage::from_decoder(decoder).ok()?.into_rgb8().into_raw();
    }
    data.truncate(length);
    if is_inverted {
        data.iter_mut().for_each(|ink| *ink = u8::MAX - *ink);
    }
    (data.len() == length).then_some(data)
}
