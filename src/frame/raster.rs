//! Pictures made of pixels. None is transparent, since print files allow no such thing.

use std::sync::OnceLock;

use crate::basics::color::Color;
use crate::basics::geom::{Path, Transform};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    Gray,
    Rgb,
    Cmyk,
}

/// A file that a PDF can hold as it is.
#[derive(Clone)]
pub struct Jpeg {
    pub data: Vec<u8>,
    pub size: [u32; 2],
    pub space: Space,
    /// Adobe's programs write 255 for no ink.
    pub is_inverted: bool,
    /// From its own unit square to the raster's, which may be turned and cropped.
    pub place: Transform,
}

#[derive(Clone, Default)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    /// As it shows.
    pub rgb: Vec<u8>,
    /// Four to a pixel, if it is printed in these.
    pub inks: Option<Vec<u8>>,
    pub jpeg: Option<Jpeg>,
    /// Round all that is not clear, in the unit square. Outside it the pixels are white.
    pub outline: Option<Path>,
    half: OnceLock<Box<Raster>>,
}

impl Raster {
    pub fn new(width: u32, height: u32, rgb: Vec<u8>) -> Self {
        Self { width, height, rgb, ..Self::default() }
    }

    pub fn of_inks(width: u32, height: u32, inks: Vec<u8>) -> Self {
        let shown = |pixel: &[u8]| Color::Cmyk([0, 1, 2, 3].map(|ink| f32::from(pixel[ink]) / 255.0)).bytes();
        let rgb = inks.chunks_exact(4).flat_map(shown).collect();
        Self { inks: Some(inks), ..Self::new(width, height, rgb) }
    }

    pub fn space(&self) -> Space {
        let is_gray = || self.rgb.chunks_exact(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        match &self.jpeg {
            Some(jpeg) => jpeg.space,
            None if self.inks.is_some() => Space::Cmyk,
            None if is_gray() => Space::Gray,
            None => Space::Rgb,
        }
    }

    /// Its own inks, or else those that print its colours.
    pub fn to_inks(&self) -> Vec<u8> {
        let inks = |pixel: &[u8]| {
            Color::from_bytes([pixel[0], pixel[1], pixel[2]]).cmyk().map(|ink| (ink * 255.0).round() as u8)
        };
        self.inks.clone().unwrap_or_else(|| self.rgb.chunks_exact(3).flat_map(inks).collect())
    }

    /// As a press prints it whose inks may add up to `limit`, such as 2.4. Grey stays grey, and black ink is kept.
    pub fn in_cmyk(&self, limit: f32) -> Self {
        let most = (limit * 255.0).round() as u32;
        let total = |pixel: &[u8]| pixel.iter().copied().map(u32::from).sum::<u32>();
        let is_within = |inks: &Vec<u8>| inks.chunks_exact(4).all(|pixel| total(pixel) <= most);
        if self.space() == Space::Gray || self.inks.as_ref().is_some_and(is_within) {
            return self.clone();
        }
        let mut inks = self.to_inks();
        for pixel in inks.chunks_exact_mut(4).filter(|pixel| total(pixel) > most) {
            let (colored, allowed) = (total(&pixel[..3]).max(1), most.saturating_sub(pixel[3].into()));
            pixel[..3].iter_mut().for_each(|ink| *ink = (u32::from(*ink) * allowed / colored) as u8);
        }
        Self { outline: self.outline.clone(), ..Self::of_inks(self.width, self.height, inks) }
    }

    /// Itself, halved as often as leaves it so many pixels wide.
    pub fn reduced_to(&self, width: f32) -> &Self {
        if self.width < 2 || ((self.width / 2) as f32) < width {
            return self;
        }
        self.half.get_or_init(|| Box::new(self.halved())).reduced_to(width)
    }

    /// Each pixel is the mean of four.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width as usize, self.height as usize);
        let halve = |values: &[u8], parts: usize| {
            let mut means = Vec::with_capacity(values.len() / 4);
            for top in (0..height).step_by(2) {
                let [upper, lower] = [top, (top + 1).min(height - 1)].map(|y| &values[y * width * parts..]);
                for left in (0..width).step_by(2) {
                    let right = (left + 1).min(width - 1);
                    for part in 0..parts {
                        let (a, b) = (left * parts + part, right * parts + part);
                        let sum = u16::from(upper[a])
                            + u16::from(upper[b])
                            + u16::from(lower[a])
                            + u16::from(lower[b]);
                        means.push(((sum + 2) / 4) as u8);
                    }
                }
            }
            means
        };
        Self {
            inks: self.inks.as_ref().map(|inks| halve(inks, 4)),
            outline: self.outline.clone(),
            ..Self::new(self.width.div_ceil(2), self.height.div_ceil(2), halve(&self.rgb, 3))
        }
    }
}
