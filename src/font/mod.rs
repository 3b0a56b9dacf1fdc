//! Fonts, and text set in them. The only user of ttf-parser and harfrust.
//!
//! A typeface is a font with its fallbacks. Text is split into runs by script and direction, shaped into glyphs, and
//! measured here. Breaking it into lines is the job of `layout/text.rs`.

mod built_in;
mod characters;
mod color_emoji;
mod direction;
pub mod emoji;
mod lookups;
mod marks;
pub mod names;
mod outline;
pub mod pairs;
mod reading;
mod shaper;
mod span;
mod subset;
#[cfg(test)]
mod tests;
mod truetype;
mod typeface;

use std::sync::OnceLock;

use harfrust::font::Blob;
use ttf_parser::{Face, GlyphId};

pub use built_in::{BUILT_IN, MASK_FONT, files, files_with};
pub use characters::Character;
pub use direction::{direction_mark, is_right_to_left};
use lookups::Lookups;
use shaper::Shaper;
pub use span::{Glyph, Span};
pub use typeface::{Line, Typeface};

use crate::basics::geom::Rect;
use crate::basics::random::Fingerprint;

/// What a role asks of a variable font, or of an installed family.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Regular = 400,
    Bold = 700,
}

impl Weight {
    /// On OpenType's scale.
    fn number(self) -> u16 {
        self as u16
    }
}

/// One face of a font file, at one weight. Lengths are in ems.
pub struct Font {
    pub name: String,
    /// Tells fonts apart, even of one name.
    pub key: Fingerprint,
    /// Whether its licence lets a document hold only some of its glyphs.
    pub may_subset: bool,
    /// Hints are half of a small subset, and print has no use for them. But some fonts build their letters with them.
    keeps_hints: bool,
    data: Blob,
    /// Its place in a collection.
    index: u32,
    /// Only a variable font has this.
    setting: Option<Weight>,
    /// Decides which built-in font supplies a script that it lacks.
    looks: Weight,
    shaper: Shaper,
    // Looking these up in the tables would dominate the layout of a long book.
    ascii: OnceLock<[bool; 128]>,
    letters: Lookups<char, bool>,
    measures: Lookups<u16, Measures>,
}

#[derive(Clone, Copy, Default)]
struct Measures {
    advance: f32,
    /// From the start of the baseline, with y growing downward. A space has none.
    ink: Option<Rect>,
}

impl Font {
    fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.data, self.index).ok()
    }

    fn has(&self, letter: char) -> bool {
        if !letter.is_ascii() {
            return self
                .letters
                .get(letter, || self.face().is_some_and(|face| glyph_of(&face, letter).is_some()));
        }
        let ascii = self.ascii.get_or_init(|| {
            let face = self.face();
            let has = |code: u8| face.as_ref().and_then(|face| glyph_of(face, code.into())).is_some();
            std::array::from_fn(|code| has(code as u8))
        });
        ascii[letter as usize]
    }

    fn measures(&self, glyph: u16) -> Measures {
        self.measures.get(glyph, || Measures {
            advance: f32::from(self.advance_in_units(glyph)) / self.shaper.units_per_em(),
            ink: self.ink(glyph),
        })
    }

    fn advance_in_units(&self, glyph: u16) -> u16 {
        self.shaper.font.glyph_metrics().h_advance(glyph.into()).round() as u16
    }
}

/// Glyph 0 is the box that stands for a missing character.
fn glyph_of(face: &Face, letter: char) -> Option<GlyphId> {
    face.glyph_index(letter).filter(|glyph| glyph.0 != 0)
}
