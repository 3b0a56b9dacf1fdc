//! How format 1 reads a picture as a mask.

use image::{Rgba, RgbaImage};

use crate::art::raster;
use crate::art::stencil::nothing_inside;
use crate::diagnostic::Result;
use crate::grid::Stencil;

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
pub fn stencil(name: &str, image: &RgbaImage) -> Result<Stencil> {
    let has_clear_ground = image.pixels().filter(|pixel| pixel[3] < 128).count() * 100 > image.pixels().len();
    let tone = if is_mostly_colored(image) { faintest } else { lightness };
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
