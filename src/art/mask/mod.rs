//! The author's file as a mask. Formats freeze this.

mod by_tone;
mod characters;
mod figure;
mod outlines;

use image::RgbaImage;

use super::raster;
use super::stencil::{nothing_inside, stencil_from_svg};
use super::svg::{SvgFile, on_deep_stack};
use crate::basics::text_file;
use crate::diagnostic::Result;
use crate::format::Format;
use crate::grid::{Origin, Stencil};

/// Pixels along the longer side of an SVG's figure.
const SVG_SIDE: f32 = 800.0;

/// A file is known by its content. Its ending only decides what a damaged one is taken for.
pub fn stencil_from_file(name: &str, data: &[u8], format: Format) -> Result<Stencil> {
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let text = (!raster::is_image(data)).then(|| text_file::decode(data).text);
    let stencil = match text {
        Some(_) if SvgFile::is_one(data) => of_svg(name, data, format),
        Some(text) if ending == "txt" || characters::is_drawing(&text) => characters::stencil(name, &text),
        Some(_) if ending == "svg" => of_svg(name, data, format),
        _ => of_image(name, &raster::decode(data)?, format),
    };
    Ok(stencil?.of_origin(Origin::File))
}

fn of_svg(name: &str, data: &[u8], format: Format) -> Result<Stencil> {
    let seen = || as_seen(name, &SvgFile::read(data)?.surroundings(SVG_SIDE)?);
    on_deep_stack(|| {
        if format.finds_figures { seen() } else { released(stencil_from_svg(name, data), seen, format) }
    })
}

fn of_image(name: &str, image: &RgbaImage, format: Format) -> Result<Stencil> {
    let seen = || as_seen(name, image);
    if format.finds_figures { seen() } else { released(by_tone::stencil(name, image), seen, format) }
}

/// What format 1 found stays if it is like what is `seen`, or if the spec names that format. A file that it refused
/// has no mazes to keep.
fn released(
    found: Result<Stencil>,
    seen: impl FnOnce() -> Result<Stencil>,
    format: Format,
) -> Result<Stencil> {
    let Ok(mut found) = found else { return seen() };
    match seen().ok().filter(|seen| !seen.is_like(&found)) {
        Some(figure) if format.mends_misread_masks => return Ok(figure),
        figure => found.is_misread = figure.is_some(),
    }
    Ok(found)
}

fn as_seen(name: &str, image: &RgbaImage) -> Result<Stencil> {
    let stencil = figure::find(image).map(outlines::filled).and_then(|inside| {
        Stencil::new(name, inside.width, inside.height, |x, y| inside[y * inside.width + x])
    });
    stencil.ok_or_else(|| nothing_inside("what differs from the picture's border"))
}
