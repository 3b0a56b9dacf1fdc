//! Opaque colours, and their values in each device space.

mod press;
mod separation;

/// Every component runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    /// 0 is black.
    Gray(f32),
    Rgb([f32; 3]),
    Cmyk([f32; 4]),
}

/// The least contrast, as WCAG reckons it, at which large text is easily read.
pub const LEAST_CONTRAST: f32 = 3.0;

impl Color {
    pub const BLACK: Self = Self::Gray(0.0);
    pub const WHITE: Self = Self::Gray(1.0);

    pub fn from_bytes(rgb: [u8; 3]) -> Self {
        let parts = rgb.map(|byte| f32::from(byte) / 255.0);
        if rgb[0] == rgb[1] && rgb[1] == rgb[2] { Self::Gray(parts[0]) } else { Self::Rgb(parts) }
    }

    pub fn rgb(self) -> [f32; 3] {
        match self {
            Self::Gray(light) => [light; 3],
            Self::Rgb(parts) => parts,
            Self::Cmyk(inks) => press::appearance(inks).map(|part| part.clamp(0.0, 1.0)),
        }
    }

    pub fn bytes(self) -> [u8; 3] {
        self.rgb().map(|part| (part * 255.0).round() as u8)
    }

    /// The inks that come nearest to it on a press, with its hue kept.
    pub fn cmyk(self) -> [f32; 4] {
        match self {
            Self::Cmyk(inks) => inks,
            _ => separation::inks_for(self.rgb()),
        }
    }

    /// As a file in CMYK, or else in RGB, holds it. Grey belongs to both.
    pub fn in_space(self, is_cmyk: bool) -> Self {
        match self {
            Self::Gray(_) => self,
            _ if is_cmyk => Self::Cmyk(self.cmyk()),
            _ => Self::Rgb(self.rgb()),
        }
    }

    pub fn lightness(self) -> f32 {
        match (self, self.rgb()) {
            (Self::Gray(light), _) => light,
            (_, [red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue,
        }
    }

    /// `share` of the way from this colour to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let blend = |from: f32, to: f32| from + (to - from) * share;
        match (self, other) {
            (Self::Gray(from), Self::Gray(to)) => Self::Gray(blend(from, to)),
            _ => Self::Rgb([0, 1, 2].map(|part| blend(self.rgb()[part], other.rgb()[part]))),
        }
    }

    pub fn shows_on(self, background: Self) -> bool {
        (self.lightness() - background.lightness()).abs() > 0.3
    }

    /// From 1, for two that are equally bright, to 21 for black and white.
    pub fn contrast_with(self, other: Self) -> f32 {
        const FLARE: f32 = 0.05;
        let [own, others] = [self, other].map(|color| {
            let [red, green, blue] = color.rgb().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + FLARE
        });
        own.max(others) / own.min(others)
    }

    /// White if that reads on this colour, and otherwise black.
    pub fn contrast(self) -> Self {
        if self.contrast_with(Self::WHITE) > LEAST_CONTRAST + 0.2 { Self::WHITE } else { Self::BLACK }
    }
}

/// An sRGB component as an amount of light.
fn linear(part: f32) -> f32 {
    if part <= 0.04045 { part / 12.92 } else { libm::powf((part + 0.055) / 1.055, 2.4) }
}
