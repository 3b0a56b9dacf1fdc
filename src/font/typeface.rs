//! Text to glyphs, through a list of fonts tried character by character.

use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{Font, emoji};
use crate::diagnostic::{Diagnostic, Result};

/// Scripts whose letters join, reorder or run right to left. Set letter by letter they would be wrong.
const UNSHAPED: [(&str, RangeInclusive<char>); 20] = [
    ("Hebrew", '\u{590}'..='\u{5ff}'),
    ("Arabic", '\u{600}'..='\u{6ff}'),
    ("Syriac and Thaana", '\u{700}'..='\u{7ff}'),
    ("Arabic", '\u{860}'..='\u{8ff}'),
    ("Devanagari", '\u{900}'..='\u{97f}'),
    ("Bengali", '\u{980}'..='\u{9ff}'),
    ("Gurmukhi", '\u{a00}'..='\u{a7f}'),
    ("Gujarati", '\u{a80}'..='\u{aff}'),
    ("Odia", '\u{b00}'..='\u{b7f}'),
    ("Tamil", '\u{b80}'..='\u{bff}'),
    ("Telugu", '\u{c00}'..='\u{c7f}'),
    ("Kannada", '\u{c80}'..='\u{cff}'),
    ("Malayalam", '\u{d00}'..='\u{d7f}'),
    ("Sinhala", '\u{d80}'..='\u{dff}'),
    ("Thai and Lao", '\u{e00}'..='\u{eff}'),
    ("Tibetan", '\u{f00}'..='\u{fff}'),
    ("Myanmar", '\u{1000}'..='\u{109f}'),
    ("Khmer and Mongolian", '\u{1780}'..='\u{18af}'),
    ("Hebrew and Arabic", '\u{fb1d}'..='\u{fdff}'),
    ("Arabic", '\u{fe70}'..='\u{fefc}'),
];

pub fn unshaped_script(letter: char) -> Option<&'static str> {
    UNSHAPED.iter().find(|script| script.1.contains(&letter)).map(|script| script.0)
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub id: u16,
    pub letter: char,
    /// The whole of an emoji, of which `letter` is only the start.
    pub emoji: Option<&'static str>,
    pub advance: f32,
    /// Added to the advance before the next glyph.
    pub kern: f32,
}

/// Glyphs of one font.
#[derive(Clone)]
pub struct Span {
    pub font: Arc<Font>,
    pub glyphs: Vec<Glyph>,
}

impl Span {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance + glyph.kern).sum()
    }
}

/// One line of text, in ems.
pub struct Line {
    pub spans: Vec<Span>,
    pub width: f32,
}

#[derive(Clone)]
pub struct Typeface(pub Vec<Arc<Font>>);

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// A glyph and its font, or the character that has none.
type Found<'a> = Result<(&'a Arc<Font>, Glyph), char>;

impl Typeface {
    fn find(&self, letter: char) -> Found<'_> {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        let found = self.0.iter().find_map(|font| Some((font, font.glyph(letter)?)));
        let (font, (id, advance)) = found.ok_or(letter)?;
        Ok((font, Glyph { id, letter, emoji: None, advance, kern: 0.0 }))
    }

    /// Composed, with any kind of space as a plain one and without what is invisible.
    fn glyphs(&self, text: &str) -> Vec<Found<'_>> {
        if text.is_ascii() {
            return text.chars().map(|letter| self.find(letter)).collect();
        }
        let composed: String = text.nfc().collect();
        let (mut glyphs, mut rest) = (Vec::new(), composed.as_str());
        while let Some(letter) = rest.chars().next() {
            let own = self.find(letter);
            // A sign such as © is an emoji too, but looks better in the font of the words around it.
            let is_sign = |length: usize| own.is_ok() && rest[..length].chars().skip(1).all(is_invisible);
            let emoji = emoji::at_start(rest).filter(|&(_, length)| !is_sign(length));
            let (found, length) = match emoji {
                Some((emoji, length)) => (emoji.set().ok_or(letter), length),
                None => (own, letter.len_utf8()),
            };
            glyphs.extend((!is_invisible(letter)).then_some(found));
            rest = &rest[length..];
        }
        glyphs
    }

    /// Fails at the first character that cannot be set.
    pub fn check(&self, text: &str) -> Result<()> {
        self.glyphs(text).into_iter().try_for_each(|found| {
            let letter = found.map_or_else(|letter| letter, |(_, glyph)| glyph.letter);
            let described = || format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter));
            if let Some(script) = unshaped_script(letter) {
                return Err(Diagnostic::error(format!(
                    "{script} text, such as {}, cannot be typeset",
                    described()
                ))
                .fix("write it in another script, or insert it as a PDF page of your own"));
            }
            if found.is_ok() && !letter.is_control() {
                return Ok(());
            }
            Err(Diagnostic::error(format!("no font has the character {}", described()))
                .fix("add a font file that has it to `fallback_fonts`, or remove it"))
        })
    }

    /// `text` must have passed [`Self::check`].
    pub fn set(&self, text: &str) -> Line {
        let mut spans: Vec<Span> = Vec::new();
        for (font, glyph) in self.glyphs(text).into_iter().flatten() {
            match spans.last_mut().filter(|span| span.font.key == font.key) {
                Some(span) => {
                    if let Some(previous) = span.glyphs.last_mut() {
                        previous.kern = font.kern(previous.id, glyph.id);
                    }
                    span.glyphs.push(glyph);
                }
                None => {
                    let mut glyphs = Vec::with_capacity(text.len().min(32));
                    glyphs.push(glyph);
                    spans.push(Span { font: font.clone(), glyphs });
                }
            }
        }
        Line { width: spans.iter().map(Span::width).sum(), spans }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_font_kerns() {
        for (name, _) in crate::font::BUILT_IN {
            let face = Typeface(vec![Font::built_in(name).unwrap()]);
            assert!(face.set("AV").width < face.set("A").width + face.set("V").width - 0.01, "{name}");
        }
    }
}
