//! Vector shapes as bitmaps, for masks and pictures.

use tiny_skia::Pixmap;

use super::svg;
use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::color::Color;
use crate::basics::geom::{Transform, rect};
use crate::diagnostic::{Diagnostic, Phrase, Result};
use crate::frame::Frame;
use crate::frame::pixels;
use crate::grid::{LineArt, Stencil};

/// Pixels along the longer side of a vector shape.
const RESOLUTION: f32 = 1000.0;

pub fn nothing_inside(what_counts: &str) -> Diagnostic {
    error!(
        "empty-shape",
        "the shape is empty",
        "{inside} is inside, so draw some",
        inside = Phrase::from(what_counts)
    )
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
        .map(Stencil::framed)
        .ok_or_else(|| nothing_inside("what is drawn"))
}

pub fn stencil_from_frame(name: &str, frame: Frame) -> Option<Stencil> {
    let fit = frame.bounds().fitted_into(rect(0.0, 0.0, RESOLUTION, RESOLUTION));
    let side = RESOLUTION as usize;
    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    // Without anti-aliasing the fill is exact, so every platform gets the same cells.
    pixels::paint(&frame.transformed(fit), &mut pixmap, Transform::identity(), false);
    let pixels = pixmap.pixels();
    Stencil::new(name, side, side, |x, y| pixels[y * side + x].red() < 128).map(Stencil::framed)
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
