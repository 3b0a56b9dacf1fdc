//! The author's own colouring page, as a drawing that a maze can fill. Formats freeze this.

use std::sync::Arc;

use image::RgbaImage;

use super::illustration::Illustration;
use super::raster::{self, laid_on, lightness};
use super::svg::{self, SvgFile};
use super::uncolor::{has_clean_ground, uncolored};
use crate::basics::bitmap::{Bitmap, NO_REGION, Ring, Touch, ring_area, rings_to_path};
use crate::basics::color::Color;
use crate::basics::geom::{Path, Transform, rect};
use crate::diagnostic::Result;
use crate::frame::pixels;
use crate::frame::{Frame, Paint};
use crate::grid::{LineArt, Stencil};

/// Pixels along the longer side of what is traced.
const SIDE: usize = 1100;
/// Fewer will do where the tracing is never printed.
const SIDE_OF_ILLUSTRATION: usize = 640;
/// How much of a built-in drawing's line is kept, and the share of its side that is taken off an emoji's.
const FINE_SHARE: f32 = 0.5;
const PARED_SHARE: f32 = 0.009;
/// Ink that lies this share of the side from any paper is a solid body, and is given an outline of this weight.
const SOLID_DEPTH: f32 = 0.17;
const FINE_LINE: f32 = 0.01;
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
                Some(shapes) => of_shapes(shapes, SIDE, false),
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

pub fn line_art_from_built_in(name: &str, svg: &str, has_fine_lines: bool) -> Result<LineArt> {
    let mut shapes = svg::drawing(svg.as_bytes())?;
    shapes.restyle(|paint| match paint {
        Paint::Stroke(color, width, nib) if has_fine_lines => Paint::Stroke(color, FINE_SHARE * width, nib),
        paint => paint,
    });
    let art = traced(name, &ink_of(&of_shapes(shapes, SIDE, false)?.map(lightness)))?;
    Ok(if has_fine_lines { art.with_fine_lines() } else { art })
}

/// With its lines pared down, since at the size of a page they would be three times as heavy as the walls.
pub fn line_art_from_emoji(name: &str, ink: Path) -> Result<LineArt> {
    let painted = |ink: Arc<Path>, paints: &[Paint]| {
        let (ink, mut shapes) = (Some(ink), Frame::default());
        paints.iter().for_each(|&paint| shapes.draw(&ink, Transform::identity(), paint));
        of_shapes(shapes, SIDE, false).map(|pixels| ink_on_white(&pixels.map(lightness)))
    };
    // A glyph's contours overlap, and paring those would cut its lines apart. Its tracing has only the true edge.
    let whole = traced(name, &painted(Arc::new(ink), &[Paint::Fill(Color::BLACK)])?)?;
    let paring = Paint::line(Color::WHITE, PARED_SHARE * whole.bounds.width.max(whole.bounds.height));
    traced(name, &hollowed(painted(whole.ink, &[Paint::Fill(Color::BLACK), paring])?))
        .map(LineArt::with_fine_lines)
}

/// A body that is solid black, as the red apple's is, becomes an outline. Eyes, leaves and other patches stay.
fn hollowed(mut ink: Bitmap<u8>) -> Bitmap<u8> {
    let is_dark = ink.map(|tone| tone > u8::MAX / 2);
    let depths = is_dark.clearance_without(false);
    let is_deeper = |pixel: usize, share: f32| is_dark[pixel] && depths[pixel] > share * SIDE as f32;
    if let Some(core) = ink.all().find(|&pixel| is_deeper(pixel, SOLID_DEPTH)) {
        let (patches, _) = ink.derive(|pixel| is_deeper(pixel, FINE_LINE)).regions(false, Touch::Sides);
        ink.all().filter(|&pixel| patches[pixel] == patches[core]).for_each(|pixel| ink[pixel] = 0);
    }
    ink
}

/// Its ink is all that the maze must keep off. What is printed is the illustration itself.
pub fn line_art_from_illustration(illustration: &Illustration) -> Result<LineArt> {
    let room = illustration.room_for_maze();
    // The tracing's own bounds lack its sharp tips. Printed to fit those, the lines would miss the ends of the walls.
    let bounds = room.bounds().transformed(onto_pixels(&room, SIDE_OF_ILLUSTRATION));
    let pixels = of_shapes(room, SIDE_OF_ILLUSTRATION, true)?;
    let ink = traced(illustration.name, &with_holes_filled(&pixels))?;
    Ok(ink.of_illustration(illustration.name, bounds))
}

/// The ink of an illustration's room for a maze. Paper that shows through it, as inside a mug's handle, counts as ink, or
/// the maze would break out into that.
fn with_holes_filled(room: &Bitmap<[u8; 3]>) -> Bitmap<u8> {
    const HALF: u8 = u8::MAX / 2;
    let (regions, areas) = room.map(|[red, ..]| red > HALF).regions(false, Touch::Sides);
    let mut is_hole = vec![true; areas.len()];
    for (pixel, &[red, _, blue]) in room.pixels.iter().enumerate() {
        // The first pixel lies outside the picture.
        if red > HALF && (blue == 0 || pixel == 0) {
            is_hole[regions[pixel] as usize] = false;
        }
    }
    room.derive(|pixel| match is_hole.get(regions[pixel] as usize) {
        Some(true) => u8::MAX,
        _ => u8::MAX - room[pixel][0],
    })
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
        error!(
            "no-dark-lines",
            "the picture has no dark lines", "use a drawing in black on white, or use it as a `mask`"
        )
    })
}

fn of_shapes(frame: Frame, side: usize, anti_alias: bool) -> Result<Bitmap<[u8; 3]>> {
    let fit = onto_pixels(&frame, side);
    let mut pixmap = raster::blank(side as u32)?;
    let mut frame = frame.transformed(fit);
    frame.restyle(|paint| match paint {
        Paint::Stroke(color, width, nib) => Paint::Stroke(color, width.max(THINNEST_LINE), nib),
        fill => fill,
    });
    pixels::paint(&frame, &mut pixmap, Transform::identity(), anti_alias);
    let pixels = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Ok(Bitmap { width: side, height: side, pixels: pixels.collect() })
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
    let (width, height) = (lightness.width, lightness.height);
    let column_of: Vec<usize> = (0..width).map(|x| x * PATCHES / width).collect();
    let patch_of = |x: usize, y: usize| y * PATCHES / height * PATCHES + column_of[x];
    let mut papers = [0; PATCHES * PATCHES];
    for (y, row) in lightness.pixels.chunks(width.max(1)).enumerate() {
        let first = patch_of(0, y);
        row.iter()
            .zip(&column_of)
            .for_each(|(&tone, column)| papers[first + column] = tone.max(papers[first + column]));
    }
    let lightest = f32::from(papers.into_iter().max().unwrap_or(0)).max(1.0);
    let inks = papers
        .map(|own| inks_on(if f32::from(own) < DIMMEST_PAPER * lightest { lightest } else { own.into() }));
    let mut ink = lightness.clone();
    for (y, row) in ink.pixels.chunks_mut(width.max(1)).enumerate() {
        let first = patch_of(0, y);
        row.iter_mut()
            .zip(&column_of)
            .for_each(|(tone, column)| *tone = inks[first + column][usize::from(*tone)]);
    }
    ink
}

fn ink_on_white(lightness: &Bitmap<u8>) -> Bitmap<u8> {
    let inks = inks_on(u8::MAX.into());
    lightness.map(|tone| inks[usize::from(tone)])
}

/// For each tone.
fn inks_on(paper: f32) -> [u8; 256] {
    std::array::from_fn(|tone| (255.0 * (0.5 + (INK_BELOW - tone as f32 / paper) / EDGE_RANGE)) as u8)
}

fn onto_pixels(frame: &Frame, side: usize) -> Transform {
    frame.bounds().fitted_into(rect(0.0, 0.0, side as f32, side as f32).inset(4.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_inside_a_handle_is_no_room_for_a_maze() {
        let [paper, line, floor] = [[u8::MAX; 3], [0; 3], [u8::MAX, u8::MAX, 0]];
        let row = [paper, line, floor, floor, line, paper, paper, line];
        let ink = with_holes_filled(&Bitmap::from_fn(row.len(), 1, |x, _| row[x]));
        assert_eq!(ink.pixels, [0, 255, 0, 0, 255, 255, 255, 255]);
    }
}
