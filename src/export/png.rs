//! A page as a PNG with its resolution recorded.

use tiny_skia::Pixmap;

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Page;
use crate::geom::{INCH, Transform};
use crate::{limits, paint};

/// Refuses a resolution at which the page would be too large.
pub fn pixel_size(page: &Page, dpi: u32) -> Result<[u32; 2]> {
    let [width, height] =
        [page.size.width, page.size.height].map(|side| ((side / INCH * dpi as f32).round() as u32).max(1));
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        let cause = Diagnostic::error(format!("{width}x{height} pixels is over the limit of 50 megapixels"));
        return Err(cause.fix("lower --dpi, or export SVG"));
    }
    Ok([width, height])
}

pub fn render(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    let [width, height] = pixel_size(page, dpi)?;
    let mut pixmap = Pixmap::new(width, height)
        .ok_or_else(|| Diagnostic::error("the picture is too large").fix("lower --dpi"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale = dpi as f32 / INCH;
    paint::paint(&page.frame, &mut pixmap, Transform::from_scale(scale, scale), true);
    let pixels = pixmap.data().chunks_exact(4);
    match pixels.clone().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]) {
        true => encode(
            [width, height],
            png::ColorType::Grayscale,
            &pixels.map(|pixel| pixel[0]).collect::<Vec<_>>(),
            dpi,
        ),
        false => encode(
            [width, height],
            png::ColorType::Rgb,
            &pixels.flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<_>>(),
            dpi,
        ),
    }
}

pub fn encode([width, height]: [u32; 2], color: png::ColorType, pixels: &[u8], dpi: u32) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    encoder.set_color(color);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels).and_then(|()| writer.finish()));
    written.map_err(|cause| Diagnostic::error(format!("the PNG cannot be encoded ({cause})")))?;
    Ok(file)
}
