//! Shaped text as a PDF holds it: a row of characters that each show something and each spell something.
//!
//! Shaping leaves glyphs that stand for no letter or for several, out of order and off the baseline. PDF can mark
//! such glyphs with their text, but every reader makes something else of that. So the glyphs of a letter with its
//! marks, or of a syllable, are embedded as one, and readers need only the font's table of letters.

use unicode_normalization::char::is_combining_mark;

use super::{Glyph, Span};
use crate::basics::geom::Point;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Character<'a> {
    pub(super) drawing: GlyphSource,
    /// What a reader who copies it gets.
    pub letters: &'a str,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GlyphSource {
    /// As the font has it.
    Glyph(u16),
    /// Glyphs at their places, in font units with y growing upward.
    Built { parts: Vec<(u16, [i32; 2])>, advance: u16 },
}

impl Span {
    /// From left to right, each with what is added to its advance, in ems.
    pub fn characters(&self) -> Vec<(Character<'_>, f32)> {
        let mut row = Vec::with_capacity(self.glyphs.len());
        for glyphs in self.glyphs.chunk_by(|one, next| one.letters == next.letters) {
            let letters = self.text.get(glyphs[0].letters.clone()).unwrap_or_default();
            // Readers turn right-to-left text round letter by letter, so there each letter must stand alone.
            let must_split = self.writing.is_right_to_left && letters.chars().count() > 1;
            match glyphs {
                _ if must_split => row.extend(self.built(glyphs, letters.rmatches(|_| true).collect())),
                [glyph] if glyph.offset == Point::default() => {
                    row.push((Character { drawing: GlyphSource::Glyph(glyph.id), letters }, glyph.kern));
                }
                _ => row.extend(self.built(glyphs, vec![letters])),
            }
        }
        row
    }

    /// One character for each of `spellings`. They share the width of `glyphs`, and the first shows them all.
    fn built<'a>(
        &self,
        glyphs: &[Glyph],
        spellings: Vec<&'a str>,
    ) -> impl Iterator<Item = (Character<'a>, f32)> {
        let em = self.font.shaper.units_per_em();
        let (mut parts, mut width) = (Vec::new(), 0.0);
        for glyph in glyphs {
            let place = [width + glyph.offset.x, -glyph.offset.y];
            parts.push((glyph.id, place.map(|length| (length * em).round() as i32)));
            width += glyph.advance + glyph.kern;
        }
        // Readers expect a mark to take no room, and would see a space in it.
        let is_mark = |letters: &str| letters.chars().all(is_combining_mark);
        let sharers = spellings.iter().filter(|letters| !is_mark(letters)).count();
        let each = width / if sharers == 0 { spellings.len() } else { sharers } as f32;
        spellings.into_iter().map(move |letters| {
            let share = if sharers > 0 && is_mark(letters) { 0.0 } else { each };
            let advance = (share * em).round() as u16;
            let drawing = GlyphSource::Built { parts: std::mem::take(&mut parts), advance };
            (Character { drawing, letters }, share - f32::from(advance) / em)
        })
    }
}
