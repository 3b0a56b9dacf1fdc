//! Opaque colours, and their values in each device space.

/// Every component runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    /// 0 is black.
    Gray(f32),
    Rgb([f32; 3]),
    Cmyk([f32; 4]),
}

/// Converted colours stay under the strictest printer's limit of 240%.
const MOST_INK: f32 = 2.35;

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
            Self::Cmyk([c, m, y, k]) => [c, m, y].map(|ink| (1.0 - ink) * (1.0 - k)),
        }
    }

    pub fn bytes(self) -> [u8; 3] {
        self.rgb().map(|part| (part * 255.0).round() as u8)
    }

    /// By formula, with no profile: all the grey in a colour goes to black ink.
    pub fn cmyk(self) -> [f32; 4] {
        if let Self::Cmyk(inks) = self {
            return inks;
        }
        let rgb = self.rgb();
        let lightest = rgb.into_iter().fold(0.0, f32::max);
        let inks = rgb.map(|part| (lightest - part) / lightest.max(0.1));
        let black = 1.0 - lightest;
        let restraint = ((MOST_INK - black) / inks.iter().sum::<f32>().max(1e-6)).min(1.0);
        [inks[0] * restraint, inks[1] * restraint, inks[2] * restraint, black]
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

    /// Black or white, whichever reads better on this colour.
    pub fn contrast(self) -> Self {
        if self.lightness() > 0.55 { Self::BLACK } else { Self::WHITE }
    }
}
