//! RGB and calibrated colour as the plain grey or CMYK that PDF/X-1a asks for.
//!
//! What is not converted here, such as Lab colour, is left as it is for the inspection to find.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder};
use lopdf::{Object, Stream, StringFormat};

use super::value::Value;
use crate::color::Color;
use crate::limits;

const BITS: i64 = 8;
const HEADER_BYTES: usize = 10_000_000;
const PALETTE_BYTES: usize = 64_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Inks {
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
    [(1, "DeviceGray"), (3, RGB), (4, "DeviceCMYK")]
        .into_iter()
        .find(|plain| plain.0 == parts)
        .map(|plain| plain.1)
}

pub const RGB: &str = "DeviceRGB";

impl Inks {
    pub fn space(self) -> Object {
        Object::from(if self == Self::Gray { "DeviceGray" } else { "DeviceCMYK" })
    }

    /// The numbers of a colour in [`Self::space`].
    pub fn parts(self, rgb: [f32; 3]) -> Vec<f32> {
        let color = Color::Rgb(rgb.map(|part| part.clamp(0.0, 1.0)));
        if self == Self::Gray { vec![color.lightness()] } else { color.cmyk().to_vec() }
    }

    /// The operation that sets this colour. Black stays black ink alone, so that text is sharp.
    pub fn operation(self, rgb: [f32; 3], is_stroke: bool) -> String {
        let inks = if rgb[0] == rgb[1] && rgb[1] == rgb[2] { Self::Gray } else { self };
        let numbers: Vec<String> = inks.parts(rgb).iter().map(|part| format!("{part:.3}")).collect();
        let operation = format!("{} {}", numbers.join(" "), if inks == Self::Gray { "g" } else { "k" });
        if is_stroke { operation.to_uppercase() } else { operation }
    }

    pub fn pixels(self, rgb: &[u8]) -> Vec<u8> {
        let byte = |share: f32| (share * 255.0).round() as u8;
        let colors = rgb.as_chunks().0.iter().map(|&pixel| Color::from_bytes(pixel));
        match self {
            Self::Gray => colors.map(|color| byte(color.lightness())).collect(),
            Self::Cmyk => colors.flat_map(|color| color.cmyk().map(byte)).collect(),
        }
    }

    /// What can stand for `space` with no change to the numbers that are given in it.
    pub fn equivalent(self, space: Value) -> Option<Object> {
        if !matches!(space.item(0).name(), b"Indexed" | b"I") {
            return plain_space(space).filter(|plain| *plain != RGB).map(Object::from);
        }
        let palette = space.item(3);
        let palette =
            palette.object().as_str().map(<[u8]>::to_vec).ok().or_else(|| palette.unpacked(PALETTE_BYTES))?;
        let (base, palette) = match plain_space(space.item(1))? {
            RGB => (self.space(), self.pixels(&palette)),
            plain => (plain.into(), palette),
        };
        let last = space.item(2).object().clone();
        Some(vec!["Indexed".into(), base, last, Object::String(palette, StringFormat::Hexadecimal)].into())
    }

    /// `space` is that of the image, which an inline one only names.
    pub fn convert_image(self, image: &mut Stream, found: Value, space: Value) {
        if let Some(equivalent) = self.equivalent(space) {
            image.dict.set("ColorSpace", equivalent);
        } else if let Some(rgb) = rgb_pixels(found).filter(|_| plain_space(space) == Some(RGB)) {
            image.dict.set("ColorSpace", self.space());
            image.dict.remove(b"Decode");
            super::pack(image, &self.pixels(&rgb));
        }
    }
}

/// None if its numbers mean more than plain colours: some are keyed out, or their range is changed.
fn rgb_pixels(image: Value) -> Option<Vec<u8>> {
    let side = |key: &str| u32::try_from(image.get(key).whole_number()?).ok();
    let (width, height) = (side("Width")?, side("Height")?);
    let count = u64::from(width) * u64::from(height);
    let is_plain = image.get("BitsPerComponent").whole_number() == Some(BITS)
        && image.get("Mask").object().as_array().is_err()
        && image.get("Decode").numbers().is_none_or(|range| range == [0.0, 1.0, 0.0, 1.0, 0.0, 1.0]);
    if !is_plain || count > limits::IMAGE_PIXELS {
        return None;
    }
    let length = 3 * count as usize;
    let filters = image.get("Filter").items().take_while(|filter| !filter.is("DCTDecode")).count();
    let is_jpeg = image.get("Filter").item(filters).exists();
    // Each row may start with a byte that says how it is packed, and a small JPEG is mostly its header.
    let mut data = image.partly_unpacked(filters, 2 * length + HEADER_BYTES)?;
    if is_jpeg {
        let decoder =
            JpegDecoder::new(Cursor::new(&data)).ok().filter(|jpeg| jpeg.dimensions() == (width, height))?;
        data = DynamicImage::from_decoder(decoder).ok()?.into_rgb8().into_raw();
    }
    data.truncate(length);
    (data.len() == length).then_some(data)
}
