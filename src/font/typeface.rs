//! Text to glyphs, through a list of fonts tried character by character.

use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Font;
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

/// Composed, with any kind of space as a plain one and without what is invisible.
fn letters(text: &str) -> impl Iterator<Item = char> {
    let is_invisible = |letter: &char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}');
    let (plain, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    let composed = other.nfc().filter(move |letter| !is_invisible(letter));
    plain.chars().chain(composed).map(|letter| if letter.is_whitespace() { ' ' } else { letter })
}

impl Typeface {
    fn find(&self, letter: char) -> Option<(&Arc<Font>, (u16, f32))> {
        self.0.iter().find_map(|font| Some((font, font.glyph(letter)?)))
    }

    /// Fails at the first character that cannot be set.
    pub fn check(&self, text: &str) -> Result<()> {
        letters(text).try_for_each(|letter| {
            let described = || format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter));
            if let Some(script) = unshaped_script(letter) {
                return Err(Diagnostic::error(format!(
                    "{script} text, such as {}, cannot be typeset",
                    described()
                ))
                .fix("write it in another script, or insert it as a PDF page of your own"));
            }
            match self.find(letter).filter(|_| !letter.is_control()) {
                Some(_) => Ok(()),
                None => Err(Diagnostic::error(format!("no font has the character {}", described()))
                    .fix("add a font file that has it to `fallback_fonts`, or remove it")),
            }
        })
    }

    /// `text` must have passed [`Self::check`].
    pub fn set(&self, text: &str) -> Line {
        let mut spans: Vec<Span> = Vec::new();
        for (letter, (font, (id, advance))) in
            letters(text).filter_map(|letter| Some((letter, self.find(letter)?)))
        {
            let glyph = Glyph { id, letter, advance, kern: 0.0 };
            match spans.last_mut().filter(|span| span.font.key == font.key) {
                Some(span) => {
                    if let Some(previous) = span.glyphs.last_mut() {
                        previous.kern = font.kern(previous.id, id);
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
