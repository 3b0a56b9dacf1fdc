//! Pictures made of pixels.

use lopdf::{Stream, dictionary};

use super::streams::deflated;
use crate::color::Color;
use crate::frame::Raster;

pub fn stream(raster: &Raster, is_cmyk: bool) -> Stream {
    // A black-ink book may hold no colour space but grey.
    let is_gray = raster.rgb.chunks_exact(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    let space = match (is_gray, is_cmyk) {
        (true, _) => "DeviceGray",
        (false, true) => "DeviceCMYK",
        (false, false) => "DeviceRGB",
    };
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => raster.width, "Height" => raster.height,
        "ColorSpace" => space, "BitsPerComponent" => 8,
    };
    if is_gray {
        return deflated(entries, &raster.rgb.iter().copied().step_by(3).collect::<Vec<u8>>());
    }
    if !is_cmyk {
        return deflated(entries, &raster.rgb);
    }
    let inks = |pixel: &[u8]| {
        Color::from_bytes([pixel[0], pixel[1], pixel[2]]).cmyk().map(|ink| (ink * 255.0).round() as u8)
    };
    deflated(entries, &raster.rgb.chunks_exact(3).flat_map(inks).collect::<Vec<u8>>())
}
