//! Telling a picture's figure from its ground, which is clear or else the colour that runs along its border.

use std::borrow::Cow;

use image::RgbaImage;

use crate::art::raster::{cropped, extent, laid_on, lightness};
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};

type Rgb = [u8; 3];

const WHITE: Rgb = [u8::MAX; 3];
/// A pixel that is less opaque than this is clear. So faint a shadow is no part of a figure.
const CLEAR: u8 = 96;
/// One pixel in so many must be clear for that to be the ground.
const CLEAR_AMONG: usize = 100;
/// Colours differ by the most that one of their parts does. Within this they are the same ground, unevenly lit.
const SAME_GROUND: u8 = 48;
/// The least difference that makes a figure, on the cleanest ground.
const LEAST_CONTRAST: u8 = 14;
/// So many places round the border are looked at. Each corner counts as this many more.
const BORDER_SAMPLES: usize = 100;
const CORNER_WEIGHT: usize = 30;
/// With so much white along the border, a colour that has more of it is still a figure on paper.
const PAPER_SHARE: f32 = 0.22;
/// It takes more beside black or grey, which are often the ground of a white figure.
const PAPER_SHARE_BESIDE_GREY: f32 = 0.35;
const DARKEST_CHECKER: u8 = 185;
/// The thickest frame would fit this many times across the picture.
const FRAMES_ACROSS: u32 = 25;
/// Shadows and noise reach so many times their median.
const NOISE_REACH: u8 = 3;
/// A larger figure is reduced to no more pixels than this along its side.
const LARGEST: usize = 900;
/// A figure of no more pixels than this along its side was drawn pixel by pixel, and each of them is meant.
pub const BLOCKY: usize = 48;
/// A part smaller than this share of the largest is dust.
const DUST: f32 = 0.002;

/// The figure, with some of the ground round it. `None` if the picture is blank.
pub fn find(image: &RgbaImage) -> Option<Bitmap<bool>> {
    let image = without_clear_margin(image)?;
    let image = match within_frame(&image) {
        Some(inner) => Cow::Owned(inner),
        None => image,
    };
    let pixels = image.as_chunks::<4>().0;
    let figure: Vec<bool> = if has_clear_ground(&image) {
        pixels.iter().map(|&pixel| !is_clear(pixel)).collect()
    } else {
        let (ground, contrast) = ground(&image);
        let differences: Vec<u8> =
            pixels.iter().map(|&pixel| difference(laid_on(WHITE, pixel), ground)).collect();
        let most = differences.iter().copied().max()?;
        if most <= LEAST_CONTRAST {
            // All of one colour: a block, unless that is the colour of paper.
            vec![difference(ground, WHITE) > SAME_GROUND; pixels.len()]
        } else {
            let least = contrast.min(most / 2).max(LEAST_CONTRAST);
            differences.into_iter().map(|difference| difference > least).collect()
        }
    };
    let figure = Bitmap { width: image.width() as usize, height: image.height() as usize, pixels: figure };
    reduced(&without_dust(figure))
}

fn is_clear(pixel: [u8; 4]) -> bool {
    pixel[3] < CLEAR
}

fn has_clear_ground(image: &RgbaImage) -> bool {
    let pixels = image.as_chunks::<4>().0;
    pixels.iter().filter(|&&pixel| is_clear(pixel)).count() > pixels.len() / CLEAR_AMONG
}

fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// A drawing on a white sheet may itself lie on a clear ground. The sheet is then the ground.
fn without_clear_margin(image: &RgbaImage) -> Option<Cow<'_, RgbaImage>> {
    let opaque = extent(image, |pixel| !is_clear(pixel))?;
    if !has_clear_ground(image) {
        return Some(Cow::Borrowed(image));
    }
    let sheet = cropped(image, opaque);
    let is_white = |color: Rgb| difference(color, WHITE) <= LEAST_CONTRAST;
    let is_drawn_on = || extent(&sheet, |pixel| !is_white(laid_on(WHITE, pixel))).is_some();
    let is_sheet = !has_clear_ground(&sheet) && is_white(ground(&sheet).0) && is_drawn_on();
    Some(if is_sheet { Cow::Owned(sheet) } else { Cow::Borrowed(image) })
}

/// The commonest colour along the border, and the contrast that stands out from its noise and shadows.
fn ground(image: &RgbaImage) -> (Rgb, u8) {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let color = |x: u32, y: u32| laid_on(WHITE, image.get_pixel(x, y).0);
    let mut border = Vec::new();
    for step in 0..BORDER_SAMPLES as u64 {
        let [x, y] =
            [right, bottom].map(|last| ((u64::from(last) + 1) * step / BORDER_SAMPLES as u64) as u32);
        border.extend([color(x, 0), color(x, bottom), color(0, y), color(right, y)]);
    }
    // A figure that is cropped tight may take much of the border, but seldom its corners.
    border
        .extend([color(0, 0), color(right, 0), color(0, bottom), color(right, bottom)].repeat(CORNER_WEIGHT));
    let near =
        |color: Rgb| border.iter().copied().filter(move |&other| difference(color, other) <= SAME_GROUND);
    let commonest = border.iter().copied().max_by_key(|&color| near(color).count()).unwrap_or(WHITE);
    let is_colorful = difference(commonest, [commonest[1]; 3]) > SAME_GROUND;
    let paper_share = if is_colorful { PAPER_SHARE } else { PAPER_SHARE_BESIDE_GREY };
    let is_dark_or_colorful = is_colorful || lightness(commonest) < u8::MAX / 2;
    let is_on_paper = is_dark_or_colorful && near(WHITE).count() as f32 >= paper_share * border.len() as f32;
    let commonest = if is_on_paper { WHITE } else { commonest };
    let median = |mut values: Vec<u8>| {
        values.sort_unstable();
        values[values.len() / 2]
    };
    let ground = [0, 1, 2].map(|part| median(near(commonest).map(|color| color[part]).collect()));
    let noise = median(near(commonest).map(|color| difference(color, ground)).collect());
    let unevenness = checker_contrast(&border).unwrap_or(noise.saturating_mul(NOISE_REACH));
    (ground, LEAST_CONTRAST.saturating_add(unevenness))
}

/// The difference between the squares, if the border is the pale chequerboard that stands for clear in a screenshot.
fn checker_contrast(border: &[Rgb]) -> Option<u8> {
    let is_pale_grey =
        |color: &&Rgb| color[1] >= DARKEST_CHECKER && difference(**color, [color[1]; 3]) <= LEAST_CONTRAST;
    let mut tones: Vec<u8> = border.iter().filter(is_pale_grey).map(|color| color[1]).collect();
    tones.sort_unstable();
    let [dark, light] = [1, 4].map(|fifths| tones.get(tones.len() * fifths / 5).copied().unwrap_or(0));
    let is_checkered = tones.len() * 10 >= border.len() * 9 && light - dark > LEAST_CONTRAST;
    is_checkered.then_some(light - dark)
}

/// What lies within a thin dark frame at the picture's very edge, if there is one with a figure on paper in it.
fn within_frame(image: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    let inset = width.min(height) / FRAMES_ACROSS;
    if inset == 0 || has_clear_ground(image) || lightness(ground(image).0) > u8::MAX / 2 {
        return None;
    }
    let inner = cropped(image, [inset, inset, width - 2 * inset, height - 2 * inset]);
    let drawn = extent(&inner, |pixel| difference(laid_on(WHITE, pixel), WHITE) > SAME_GROUND);
    let [left, top, across, down] = drawn?;
    let has_paper_round = left > 0 && top > 0 && left + across < inner.width() && top + down < inner.height();
    has_paper_round.then_some(inner)
}

fn without_dust(figure: Bitmap<bool>) -> Bitmap<bool> {
    if figure.width.max(figure.height) <= BLOCKY {
        return figure;
    }
    let (parts, areas) = figure.regions(false, Touch::SidesOrCorners);
    let least = (DUST * areas.iter().copied().max().unwrap_or(0) as f32) as usize;
    parts.map(|part| part != NO_REGION && areas[part as usize] > least)
}

/// With no more ground on any side than a quarter of the figure. A line of one pixel survives.
fn reduced(figure: &Bitmap<bool>) -> Option<Bitmap<bool>> {
    let [columns, rows] = figure.extent()?;
    let longer = columns.len().max(rows.len());
    let (margin, step) = (longer / 4, longer.div_ceil(LARGEST));
    let (left, top) = (columns.start.saturating_sub(margin), rows.start.saturating_sub(margin));
    let (right, bottom) = ((columns.end + margin).min(figure.width), (rows.end + margin).min(figure.height));
    let mut small = Bitmap::filled((right - left).div_ceil(step), (bottom - top).div_ceil(step), false);
    for y in rows {
        let first = (y - top) / step * small.width;
        for (x, block) in figure.pixels[y * figure.width..][left..right].chunks(step).enumerate() {
            small[first + x] |= block.contains(&true);
        }
    }
    Some(small)
}
