//! A page as a PNG with its resolution recorded.

use std::sync::Arc;

use tiny_skia::Pixmap;

use crate::basics::color::Color;
use crate::basics::geom::{INCH, Transform};
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::frame::pixels;
use crate::frame::{Content, Frame, Page, Raster};

/// Refuses a resolution at which the page would be too large.
pub fn pixel_size(page: &Page, dpi: u32) -> Result<[u32; 2]> {
    let [width, height] =
        [page.size.width, page.size.height].map(|side| ((side / INCH * dpi as f32).round() as u32).max(1));
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        let cause = error!(
            "export-too-large",
            "{width}x{height} pixels is over the limit of 50 megapixels",
            "lower --dpi, or export SVG",
            width,
            height
        );
        return Err(cause);
    }
    Ok([width, height])
}

/// The frame on a ground of `color`, at so many pixels to the point.
pub fn painted(
    frame: &Frame,
    [width, height]: [u32; 2],
    scale: f32,
    color: tiny_skia::Color,
) -> Result<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)
        .ok_or_else(|| error!("no-room-for-pixels", "the picture is too large", "lower --dpi"))?;
    pixmap.fill(color);
    pixels::paint(frame, &mut pixmap, Transform::from_scale(scale, scale), true);
    Ok(pixmap)
}

/// With white as clear, also where it is drawn over ink, as in a tube or a gap in a drawing's line.
pub fn render_transparent(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    let (size, scale) = (pixel_size(page, dpi)?, dpi as f32 / INCH);
    // What differs between white paper and black paper is what shows through.
    let on_white = painted(&page.frame, size, scale, tiny_skia::Color::WHITE)?;
    let mut on_black = painted(&with_black_paper(&page.frame), size, scale, tiny_skia::Color::BLACK)?.take();
    for (pixel, light) in on_black.chunks_exact_mut(4).zip(on_white.data().chunks_exact(4)) {
        let alpha = u8::MAX - light[1].saturating_sub(pixel[1]);
        for part in &mut pixel[..3] {
            *part = (255 * u32::from(*part) / u32::from(alpha.max(1))).min(255) as u8;
        }
        pixel[3] = alpha;
    }
    encode(size, png::ColorType::Rgba, &on_black, dpi)
}

fn with_black_paper(frame: &Frame) -> Frame {
    let mut frame = frame.clone();
    frame.restyle(|paint| if paint.color() == Color::WHITE { paint.with_color(Color::BLACK) } else { paint });
    for item in &mut frame.items {
        if let Content::Image(raster) = &mut item.content {
            let pixels = raster.rgb.chunks_exact(3);
            let rgb = pixels
                .flat_map(|pixel| if pixel == [u8::MAX; 3] { &[0; 3] } else { pixel })
                .copied()
                .collect();
            let mut darkened = Raster::new(raster.width, raster.height, rgb);
            darkened.outline = raster.outline.clone();
            *raster = Arc::new(darkened);
        }
    }
    frame
}

pub fn render(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    let [width, height] = pixel_size(page, dpi)?;
    let pixmap = painted(&page.frame, [width, height], dpi as f32 / INCH, tiny_skia::Color::WHITE)?;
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
    written.map_err(|cause| {
        error!("png-not-encoded", "the PNG cannot be encoded ({cause})", cause = cause.to_string())
    })?;
    Ok(file)
}
