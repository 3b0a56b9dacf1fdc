//! A picture of pixels for a door, a border or a colouring page.

use image::RgbaImage;

use super::raster::{cropped, extent, laid_on, lightness};
use crate::basics::bitmap::{Bitmap, Touch, rings_to_path};
use crate::basics::geom::{Path, Transform};
use crate::diagnostic::Result;
use crate::frame::Raster;

/// No use needs more pixels along a side than half of this.
const LARGEST: u32 = 4800;
const WHITE: [u8; 3] = [u8::MAX; 3];
/// A pixel whose every part is lighter than this is paper.
const PAPER: u8 = 245;
/// One that is less opaque than this is clear.
const CLEAR: u8 = 10;
/// A figure that was cropped closely may touch this share of its picture's edge.
const MOST_INKED_EDGE: f32 = 0.1;
/// An outline is traced from about so many pixels along a side, with a margin. One with more points is given up.
const TRACED_SIDE: usize = 600;
const MARGIN: usize = 3;
const MOST_POINTS: usize = 4000;

/// Whether a pixel shows on white paper.
fn shows(pixel: [u8; 4]) -> bool {
    let [red, green, blue] = laid_on(WHITE, pixel);
    red < PAPER || green < PAPER || blue < PAPER
}

pub fn is_painted(pixel: [u8; 4]) -> bool {
    pixel[3] >= CLEAR
}

/// The left, top, width and height of a picture without its empty margins. On a clear ground, white is part of it.
pub fn subject(image: &RgbaImage) -> Result<[u32; 4]> {
    let blank = || error!("blank-picture", "the picture is blank", "use one that shows on white paper");
    let shown = extent(image, shows).ok_or_else(blank)?;
    let painted = extent(image, is_painted).unwrap_or(shown);
    let is_sheet = extent(&cropped(image, painted), |pixel| !is_painted(pixel)).is_none();
    Ok(if is_sheet { shown } else { painted })
}

/// The subject laid on white, and in grey unless it `has_color`.
pub fn cut_out(image: &RgbaImage, has_color: bool) -> Result<Raster> {
    let is_on_white = is_on_white(image);
    let image = cropped(image, subject(image)?);
    let mut rgb = Vec::with_capacity(image.len() / 4 * 3);
    for &pixel in image.as_chunks().0 {
        let color = laid_on(WHITE, pixel);
        rgb.extend_from_slice(&if has_color { color } else { [lightness(color); 3] });
    }
    let mut raster = Raster::new(image.width(), image.height(), rgb);
    raster.outline = match extent(&image, |pixel| !is_painted(pixel)) {
        Some(_) => outline(&image, is_painted, false),
        None if is_on_white => outline(&image, shows, true),
        None => None,
    };
    while raster.width.max(raster.height) > LARGEST {
        raster = raster.halved();
    }
    Ok(raster)
}

/// Whether it is a figure with paper all round it, as clip art is and a photograph is not.
fn is_on_white(image: &RgbaImage) -> bool {
    let (right, bottom) = (image.width().saturating_sub(1), image.height().saturating_sub(1));
    let across = (0..image.width()).flat_map(|x| [(x, 0), (x, bottom)]);
    let down = (0..image.height()).flat_map(|y| [(0, y), (right, y)]);
    let inked = across
        .chain(down)
        .filter(|&(x, y)| image.get_pixel_checked(x, y).is_some_and(|pixel| shows(pixel.0)));
    (inked.count() as f32) < MOST_INKED_EDGE * 2.0 * (image.width() + image.height()) as f32
}

/// A line just outside the figure, in the unit square.
fn outline(image: &RgbaImage, is_figure: impl Fn([u8; 4]) -> bool, fills_holes: bool) -> Option<Path> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let step = width.max(height).div_ceil(TRACED_SIDE);
    let mut painted = Bitmap::filled(width / step + 2 * MARGIN, height / step + 2 * MARGIN, false);
    for (y, row) in image.as_chunks::<4>().0.chunks(width).enumerate() {
        let first = (y / step + MARGIN) * painted.width + MARGIN;
        for (x, block) in row.chunks(step).enumerate() {
            painted[first + x] |= block.iter().any(|&pixel| is_figure(pixel));
        }
    }
    // Softening would rub out a line of one pixel.
    painted.spread(false, 1, |_| true);
    if fills_holes {
        let (papers, _) = painted.regions(true, Touch::Sides);
        painted = papers.map(|paper| paper != papers[0]);
    }
    let path = rings_to_path(&painted.tones().softened().trace()).filter(|path| path.len() <= MOST_POINTS)?;
    let to_corner = Transform::from_translate(-(MARGIN as f32), -(MARGIN as f32));
    path.transform(to_corner.post_scale(step as f32 / width as f32, step as f32 / height as f32))
}
