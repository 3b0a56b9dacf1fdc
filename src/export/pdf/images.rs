//! Pictures made of pixels.

use lopdf::{Dictionary, Object, Stream, dictionary};

use super::operators::{FACTOR_DECIMALS, Writer};
use super::streams::deflated;
use crate::basics::color::Color;
use crate::basics::geom::{INCH, Transform};
use crate::frame::{Content, Item, Jpeg, Page, Raster, Space};

/// A picture is halved for as long as it keeps this resolution at its largest use.
const AMPLE_DPI: f32 = 400.0;
/// About how many points the unit square will be, for the precision of an outline.
const LIKELY_SCALE: f32 = 50.0;

/// The file, if the PDF may hold it as it is.
fn passed_through(raster: &Raster, is_cmyk: bool) -> Option<&Jpeg> {
    raster.jpeg.as_ref().filter(|jpeg| !(is_cmyk && jpeg.space == Space::Rgb))
}

fn entries([width, height]: [u32; 2], space: Space) -> Dictionary {
    let space = match space {
        Space::Gray => "DeviceGray",
        Space::Rgb => "DeviceRGB",
        Space::Cmyk => "DeviceCMYK",
    };
    dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height,
        "ColorSpace" => space, "BitsPerComponent" => 8,
    }
}

/// `widest` is the most points across that it is drawn.
pub fn stream(raster: &Raster, widest: f32, is_cmyk: bool) -> Stream {
    if let Some(jpeg) = passed_through(raster, is_cmyk) {
        let mut entries = entries(jpeg.size, jpeg.space);
        entries.set("Filter", "DCTDecode");
        if jpeg.is_inverted {
            entries.set("Decode", [1, 0].repeat(4).into_iter().map(Object::Integer).collect::<Vec<_>>());
        }
        return Stream::new(entries, jpeg.data.clone());
    }
    let raster = raster.reduced_to(widest / INCH * AMPLE_DPI);
    let size = [raster.width, raster.height];
    match raster.space() {
        // A black-ink book may hold no colour space but grey.
        Space::Gray => {
            deflated(entries(size, Space::Gray), &raster.rgb.iter().copied().step_by(3).collect::<Vec<_>>())
        }
        Space::Rgb if !is_cmyk => deflated(entries(size, Space::Rgb), &raster.rgb),
        Space::Rgb | Space::Cmyk => deflated(entries(size, Space::Cmyk), &raster.to_inks()),
    }
}

/// From the picture's unit square to that of its stream, with what is not to show clipped off.
pub fn prepare(out: &mut Writer, raster: &Raster, is_on_paper: bool, is_cmyk: bool) {
    // On paper the white round a picture cannot be seen, and its outline would add to every page.
    if let Some(outline) = raster.outline.as_ref().filter(|_| !is_on_paper) {
        out.path(outline, "W n", LIKELY_SCALE);
    }
    if let Some(jpeg) = passed_through(raster, is_cmyk).filter(|jpeg| !jpeg.place.is_identity()) {
        let Transform { sx, ky, kx, sy, tx, ty } = jpeg.place;
        out.raw(b"0 0 1 1 re W n\n");
        out.operation(&[sx, ky, kx, sy, tx, ty], FACTOR_DECIMALS, "cm");
    }
    // PDF draws the first row of pixels at the top, where y is 1.
    out.matrix(Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, 1.0));
}

/// Whether no ground was laid under one of the page's items.
pub fn is_on_paper(page: &Page, item: &Item) -> bool {
    let mut beneath = page.frame.items.iter().take_while(|&other| !std::ptr::eq(other, item));
    !beneath.any(|other| match &other.content {
        Content::Shape(_, paint) => paint.color() != Color::WHITE && other.bounds().contains(item.bounds()),
        Content::Image(_) => other.bounds().overlaps(item.bounds()),
        _ => false,
    })
}
