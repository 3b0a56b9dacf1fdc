//! Masks and pictures as bitmaps: from SVG, PNG, text drawings and letters.

use image::{Rgba, RgbaImage};
use tiny_skia::Pixmap;

use super::{raster, svg};
use crate::bitmap::{Bitmap, Touch};
use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Frame;
use crate::geom::{Transform, rect};
use crate::grid::{LineArt, Stencil};
use crate::{limits, paint, text_file};

/// Pixels along the longer side of a vector shape.
const RESOLUTION: f32 = 1000.0;

fn nothing_inside(what_counts: &str) -> Diagnostic {
    Diagnostic::error("the shape is empty").fix(format!("{what_counts} is inside, so draw some"))
}

pub fn stencil_from_file(name: &str, data: &[u8]) -> Result<Stencil> {
    match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "svg" => stencil_from_svg(name, data),
        "txt" => stencil_from_drawing(name, &text_file::decode(data).text),
        _ => stencil_from_image(name, data),
    }
}

/// Anything painted, other than in white, is inside.
pub fn stencil_from_svg(name: &str, data: &[u8]) -> Result<Stencil> {
    let mut frame = svg::drawing(data)?;
    let is_all_white = frame
        .items
        .iter()
        .filter_map(|item| item.outline())
        .all(|(_, paint)| paint.color().lightness() > 0.95);
    frame.restyle(|paint| {
        paint.with_color(if paint.color().lightness() > 0.95 && !is_all_white {
            Color::WHITE
        } else {
            Color::BLACK
        })
    });
    stencil_from_frame(name, frame).ok_or_else(|| nothing_inside("what is painted, other than in white,"))
}

/// All that a drawing's outline holds.
pub fn stencil_from_line_art(art: &LineArt) -> Result<Stencil> {
    let side = RESOLUTION as usize;
    let place = art.bounds.fitted_into(rect(0.0, 0.0, RESOLUTION, RESOLUTION).inset(1.0));
    let (regions, _) = Bitmap::of_path(side, side, &art.ink, place).regions(true, Touch::Sides);
    Stencil::new(&art.name, side, side, |x, y| regions[y * side + x] != regions[0])
        .ok_or_else(|| nothing_inside("what is drawn"))
}

pub fn stencil_from_frame(name: &str, frame: Frame) -> Option<Stencil> {
    let fit = frame.bounds().fitted_into(rect(0.0, 0.0, RESOLUTION, RESOLUTION));
    let side = RESOLUTION as usize;
    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    // Without anti-aliasing the fill is exact, so every platform gets the same cells.
    paint::paint(&frame.transformed(fit), &mut pixmap, Transform::identity(), false);
    let pixels = pixmap.pixels();
    Stencil::new(name, side, side, |x, y| pixels[y * side + x].red() < 128)
}

fn lightness(pixel: &Rgba<u8>) -> u32 {
    raster::lightness([pixel[0], pixel[1], pixel[2]]).into()
}

fn faintest(pixel: &Rgba<u8>) -> u32 {
    pixel[0].min(pixel[1]).min(pixel[2]).into()
}

/// Whether it is drawn on paper more in light colours, such as yellow, than in dark ones.
fn is_mostly_colored(image: &RgbaImage) -> bool {
    let top = image.pixels().take(image.width() as usize);
    let is_on_paper = 2 * top.filter(|pixel| faintest(pixel) > 190).count() > image.width() as usize;
    let ink = || image.pixels().filter(|pixel| faintest(pixel) < 128);
    is_on_paper && 2 * ink().filter(|pixel| lightness(pixel) >= 128).count() > ink().count()
}

/// On a transparent ground what is opaque is inside; otherwise what is darker than the middle tone.
fn stencil_from_image(name: &str, data: &[u8]) -> Result<Stencil> {
    let image = raster::decode(data)?;
    let has_clear_ground = image.pixels().filter(|pixel| pixel[3] < 128).count() * 100 > image.pixels().len();
    let tone = if is_mostly_colored(&image) { faintest } else { lightness };
    let (darkest, lightest) =
        image.pixels().map(tone).fold((255, 0), |(low, high), tone| (tone.min(low), tone.max(high)));
    let threshold = if lightest - darkest > 40 { (darkest + lightest).div_ceil(2) } else { 128 };
    let is_inside = |x: usize, y: usize| {
        let pixel = image.get_pixel(x as u32, y as u32);
        pixel[3] >= 128 && (has_clear_ground || tone(pixel) < threshold)
    };
    Stencil::new(name, image.width() as usize, image.height() as usize, is_inside)
        .ok_or_else(|| nothing_inside("what is dark, or opaque on a transparent ground,"))
}

/// Each character is one square pixel. Spaces and dots are outside, and so are zeros among ones.
fn stencil_from_drawing(name: &str, text: &str) -> Result<Stencil> {
    let is_binary =
        text.contains('1') && text.chars().all(|letter| letter.is_whitespace() || "01".contains(letter));
    let is_ink = |letter: char| {
        !(letter.is_whitespace() || matches!(letter, '.' | '·') || (is_binary && letter == '0'))
    };
    let rows: Vec<Vec<bool>> = text.lines().map(|line| line.chars().map(is_ink).collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width as u64 * rows.len() as u64 > limits::IMAGE_PIXELS {
        return Err(
            Diagnostic::error("the drawing is over the limit of 50 megapixels").fix("use a smaller one")
        );
    }
    Stencil::new(name, width, rows.len(), |x, y| rows[y].get(x) == Some(&true))
        .ok_or_else(|| nothing_inside("any character but a space or a dot"))
}

#[cfg(test)]
mod tests {
    /// Mazes depend on every pixel, and six of the shapes have arcs, which reach the platform's sine.
    #[test]
    fn the_built_in_shapes_keep_their_bitmaps() {
        let bitmap = |(name, svg): (&str, &str)| {
            format!("{name} {:016x}\n", super::stencil_from_svg(name, svg.as_bytes()).unwrap().fingerprint.0)
        };
        let found = crate::art::SHAPES.map(bitmap).concat();
        assert!(
            found == include_str!("../../tests/pinned-files/shape-bitmaps.txt"),
            "they are now:\n{found}"
        );
    }
}
