//! The author's own colouring page, as a drawing that a maze can fill. Formats freeze this.

use image::RgbaImage;
use tiny_skia::Pixmap;

use super::raster::{self, laid_on, lightness};
use super::svg::{self, SvgFile};
use super::uncolor::{has_clean_ground, uncolored};
use crate::basics::bitmap::{Bitmap, NO_REGION, Ring, Touch, ring_area, rings_to_path};
use crate::basics::geom::{Transform, rect};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::pixels;
use crate::frame::{Frame, Paint};
use crate::grid::{LineArt, Stencil};

/// Pixels along the longer side of what is traced.
const SIDE: usize = 1100;
/// Paper is looked for in patches of this share of that side, since a scan is seldom lit evenly.
const PATCHES: usize = 8;
/// A patch darker than this share of the lightest is all ink.
const DIMMEST_PAPER: f32 = 0.55;
/// Ink is darker than this share of the paper round it, and the change between them takes this much of the range.
const INK_BELOW: f32 = 0.6;
const EDGE_RANGE: f32 = 0.5;
/// A smaller fleck is dust. It is a share of the whole picture.
const DUST: f32 = 0.000_02;

/// In pixels. A thinner line would break up.
const THINNEST_LINE: f32 = 3.0;
/// In pixels. A shorter one is dust too.
const SHORTEST_HAIRLINE: usize = 12;

/// The weight of a line that is made up, as a share of the longer side.
const LINE_SHARE: f32 = 0.016;

/// Its dark lines and black patches are the ink.
pub fn line_art_from_file(name: &str, data: &[u8]) -> Result<LineArt> {
    let ink = if raster::is_image(data) {
        let colors = of_image(&raster::decode(data)?);
        if has_clean_ground(&colors) {
            ink_on_white(&uncolored(&colors))
        } else {
            ink_of(&colors.map(lightness))
        }
    } else {
        let colors = svg::on_deep_stack(|| {
            let file = SvgFile::read(data)?;
            match file.vectors() {
                Some(shapes) => of_shapes(shapes),
                None => Ok(of_image(&file.painted(SIDE as f32)?)),
            }
        })?;
        ink_on_white(&uncolored(&colors))
    };
    traced(name, &with_hairlines_thickened(ink))
}

/// The ink is softened before it is traced, which would rub out a line of one pixel.
fn with_hairlines_thickened(ink: Bitmap<u8>) -> Bitmap<u8> {
    let is_dark = |tone: u8| tone > u8::MAX / 2;
    let mut lasting = ink.softened().map(is_dark);
    lasting.spread(false, 2, |pixel| is_dark(ink[pixel]));
    let hairlines = ink.derive(|pixel| is_dark(ink[pixel]) && !lasting[pixel]);
    let (lines, areas) = hairlines.regions(false, Touch::SidesOrCorners);
    let mut thickened = lines.map(|line| line != NO_REGION && areas[line as usize] >= SHORTEST_HAIRLINE);
    thickened.spread(false, 1, |_| true);
    ink.derive(|pixel| if thickened[pixel] { u8::MAX } else { ink[pixel] })
}

pub fn line_art_from_built_in(name: &str, svg: &str) -> Result<LineArt> {
    traced(name, &ink_of(&of_shapes(svg::drawing(svg.as_bytes())?)?.map(lightness)))
}

/// A shape's edge as a line.
pub fn line_art_from_stencil(stencil: &Stencil) -> Result<LineArt> {
    let size = stencil.bounds().size();
    let (width, height) = (size.width as usize, size.height as usize);
    let inside = Bitmap::from_fn(width, height, |x, y| stencil.holds(x, y));
    let (depths, line) = (inside.clearance(), LINE_SHARE * size.width.max(size.height));
    traced(&stencil.name, &inside.derive(|pixel| inside[pixel] && depths[pixel] < line).tones())
}

fn traced(name: &str, ink: &Bitmap<u8>) -> Result<LineArt> {
    let least = DUST * ink.pixels.len() as f32;
    let mut rings: Vec<Ring> = ink.softened().trace();
    rings.retain(|ring| ring_area(ring).abs() >= least);
    rings_to_path(&rings).and_then(|ink| LineArt::new(name, ink, true)).ok_or_else(|| {
        Diagnostic::error("the picture has no dark lines")
            .fix("use a drawing in black on white, or use it as a `mask`")
    })
}

fn of_shapes(frame: Frame) -> Result<Bitmap<[u8; 3]>> {
    let fit = frame.bounds().fitted_into(rect(0.0, 0.0, SIDE as f32, SIDE as f32).inset(4.0));
    let mut pixmap =
        Pixmap::new(SIDE as u32, SIDE as u32).ok_or_else(|| Diagnostic::error("out of memory"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let mut frame = frame.transformed(fit);
    frame.restyle(|paint| match paint {
        Paint::Stroke(color, width, nib) => Paint::Stroke(color, width.max(THINNEST_LINE), nib),
        fill => fill,
    });
    pixels::paint(&frame, &mut pixmap, Transform::identity(), false);
    let pixels = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Ok(Bitmap { width: SIDE, height: SIDE, pixels: pixels.collect() })
}

/// Laid on white, and shrunk by a whole factor if it is large.
fn of_image(image: &RgbaImage) -> Bitmap<[u8; 3]> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let factor = (width.max(height) / SIDE).max(1);
    let color = |x: usize, y: usize| {
        laid_on([u8::MAX; 3], image.get_pixel(x.min(width - 1) as u32, y.min(height - 1) as u32).0)
    };
    Bitmap::from_fn(width.div_ceil(factor), height.div_ceil(factor), |x, y| {
        let mut sums = [0_u64; 3];
        for index in 0..factor * factor {
            let parts = color(x * factor + index % factor, y * factor + index / factor);
            sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += u64::from(part));
        }
        sums.map(|sum| (sum / (factor * factor) as u64) as u8)
    })
}

/// From 0 for paper to 255 for ink.
fn ink_of(lightness: &Bitmap<u8>) -> Bitmap<u8> {
    let patch_of = |pixel: usize| {
        let (x, y) = (pixel % lightness.width, pixel / lightness.width);
        y * PATCHES / lightness.height * PATCHES + x * PATCHES / lightness.width
    };
    let mut papers = [0; PATCHES * PATCHES];
    lightness.all().for_each(|pixel| papers[patch_of(pixel)] = lightness[pixel].max(papers[patch_of(pixel)]));
    let lightest = f32::from(papers.into_iter().max().unwrap_or(0)).max(1.0);
    lightness.derive(|pixel| {
        let own = f32::from(papers[patch_of(pixel)]);
        let paper = if own < DIMMEST_PAPER * lightest { lightest } else { own };
        ink_on(paper, lightness[pixel])
    })
}

fn ink_on_white(lightness: &Bitmap<u8>) -> Bitmap<u8> {
    lightness.map(|tone| ink_on(u8::MAX.into(), tone))
}

fn ink_on(paper: f32, tone: u8) -> u8 {
    (255.0 * (0.5 + (INK_BELOW - f32::from(tone) / paper) / EDGE_RANGE)) as u8
}
