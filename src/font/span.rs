//! Text that has been set in one font. Lengths are in ems, and y grows downward.

use std::ops::Range;
use std::sync::Arc;

use harfrust::Script;

use super::Font;
use crate::basics::geom::{Point, Rect, point};

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    /// The bytes of its span's text that it stands for, together with any neighbours that have the same.
    pub letters: Range<usize>,
    /// Its own width in the font.
    pub advance: f32,
    /// Added to the advance before the next glyph.
    pub kern: f32,
    /// Moves this glyph alone, as when an accent is put on its letter.
    pub offset: Point,
}

/// Glyphs of one font, script and direction.
#[derive(Clone)]
pub struct Span {
    pub font: Arc<Font>,
    /// From left to right, whichever way they are read.
    pub glyphs: Arc<[Glyph]>,
    /// From the start of the baseline. Spaces have none.
    pub ink: Option<Rect>,
    /// In the order in which it is read.
    pub text: Arc<str>,
    pub(super) writing: Writing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Writing {
    pub script: Script,
    pub is_right_to_left: bool,
}

impl Writing {
    pub const LATIN: Self = Self { script: Script::LATIN, is_right_to_left: false };

    /// Whether it is one of the three scripts whose letters take the common accents.
    pub fn is_european(self) -> bool {
        matches!(self.script, Script::LATIN | Script::GREEK | Script::CYRILLIC)
    }
}

impl Span {
    pub(super) fn new(font: &Arc<Font>, text: &str, writing: Writing, glyphs: Vec<Glyph>) -> Self {
        Self {
            font: font.clone(),
            ink: ink(font, &glyphs),
            glyphs: glyphs.into(),
            text: text.into(),
            writing,
        }
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance + glyph.kern).sum()
    }

    /// Whether its letters can be moved apart and still be read. Those of Arabic and Devanagari are joined.
    pub fn has_separate_letters(&self) -> bool {
        use Script as S;
        self.writing.is_european()
            || matches!(self.writing.script, S::HEBREW | S::ARMENIAN | S::GEORGIAN | S::ETHIOPIC)
            || matches!(self.writing.script, S::HAN | S::HIRAGANA | S::KATAKANA | S::HANGUL)
    }
}

fn ink(font: &Font, glyphs: &[Glyph]) -> Option<Rect> {
    let mut x = 0.0;
    let placed = glyphs.iter().filter_map(|glyph| {
        let at = glyph.offset + point(x, 0.0);
        x += glyph.advance + glyph.kern;
        font.measures(glyph.id).ink.map(|ink| Rect { x: ink.x + at.x, y: ink.y + at.y, ..ink })
    });
    placed.reduce(Rect::union)
}
