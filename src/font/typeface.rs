//! A line of text to glyphs, through a list of fonts that are tried for each letter with its marks.

use std::sync::Arc;

use harfrust::Script;
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::emoji::{self, Emoji};
use super::span::Writing;
use super::{Font, Span, Weight, built_in, direction};
use crate::basics::geom::Rect;
use crate::diagnostic::Result;

/// In bytes, with its marks. Looking further for each of thousands of marks would take minutes.
const LONGEST_LETTER: usize = 256;

/// One line of text, in ems.
pub struct Line {
    /// From left to right.
    pub spans: Vec<Span>,
    pub width: f32,
}

impl Line {
    /// The ink and the start of the baseline, which is the origin.
    pub fn ink(&self) -> Rect {
        let (mut all, mut x) = (Rect::default(), 0.0);
        for span in &self.spans {
            all = span.ink.map_or(all, |ink| all.union(Rect { x: x + ink.x, ..ink }));
            x += span.width();
        }
        all
    }
}

/// What none of its fonts has comes from the built-in ones for Arabic, Hebrew, Devanagari and emoji.
#[derive(Clone)]
pub struct Typeface(pub Vec<Arc<Font>>);

/// What draws a piece of text.
#[derive(Clone, Copy)]
enum Source<'a> {
    Font(&'a Arc<Font>),
    Emoji(Emoji),
    Missing(char),
}

/// Text that is shaped as one.
struct Run<'a> {
    text: String,
    source: Source<'a>,
    script: Option<Script>,
    level: Level,
}

/// These steer the joining of letters, or choose a letter's form, so the shaper must see them.
fn is_hint(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0d}' | '\u{e0100}'..='\u{e01ef}')
}

pub(super) fn is_invisible(letter: char) -> bool {
    let steers_direction = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    steers_direction
        || is_hint(letter)
        || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Composed, and with any kind of space as a plain one.
pub(super) fn plain(text: &str) -> String {
    text.nfc().map(|letter| if letter.is_whitespace() { ' ' } else { letter }).collect()
}

/// Digits, signs and spaces have none.
fn script_of(text: &str) -> Option<Script> {
    let mut scripts = text.chars().map(|letter| harfrust::unicode::script(letter.into()));
    scripts.find(|script| !matches!(*script, Script::COMMON | Script::INHERITED | Script::UNKNOWN))
}

impl Font {
    /// The shaper builds a letter such as ṣ from its parts if the font has only those.
    fn can_set(&self, letters: &str) -> bool {
        let has = |letter: char| self.has(letter) || letter.nfd().all(|part| self.has(part));
        letters.chars().all(|letter| is_invisible(letter) || (has(letter) && !letter.is_control()))
    }
}

impl Typeface {
    fn font_for(&self, letters: &str) -> Option<&Arc<Font>> {
        self.0.iter().find(|font| font.can_set(letters)).or_else(|| {
            let weight = self.0.first().map_or(Weight::Regular, |font| font.looks);
            built_in::for_script(script_of(letters), weight).find(|font| font.can_set(letters))
        })
    }

    /// What draws the start of a text, which must not be empty, and how many bytes of it.
    fn first_piece(&self, text: &str) -> (Source<'_>, usize) {
        let text = &text[..text.floor_char_boundary(LONGEST_LETTER)];
        let grapheme = text.graphemes(true).next().unwrap_or(text);
        let first = text.chars().next().unwrap_or_default();
        // A sign such as © is an emoji too, but looks better in the font of the words around it.
        let is_sign = |length: usize| {
            text[..length].chars().skip(1).all(is_invisible) && self.0.iter().any(|font| font.has(first))
        };
        if let Some((emoji, length)) = emoji::at_start(text).filter(|&(_, length)| !is_sign(length)) {
            return (Source::Emoji(emoji), length);
        }
        // A letter and its marks are parted only if no one font has them all.
        let found = [grapheme, &text[..first.len_utf8()]]
            .into_iter()
            .find_map(|letters| Some((Source::Font(self.font_for(letters)?), letters.len())));
        found.unwrap_or((Source::Missing(first), first.len_utf8()))
    }

    /// In the order in which they are read.
    fn runs(&self, text: &str) -> Vec<Run<'_>> {
        let text = plain(text);
        let levels = direction::levels(&text);
        let (mut runs, mut at): (Vec<Run>, _) = (Vec::new(), 0);
        while at < text.len() {
            let (source, length) = self.first_piece(&text[at..]);
            let letters =
                text[at..at + length].chars().filter(|&letter| is_hint(letter) || !is_invisible(letter));
            let letters: String = letters.collect();
            let level = levels.as_ref().map_or(Level::ltr(), |levels| levels[at]);
            let next = Run { script: script_of(&letters), text: letters, source, level };
            match runs.last_mut() {
                _ if next.text.is_empty() => {}
                Some(run) if run.goes_on_with(&next) => {
                    run.text.push_str(&next.text);
                    run.script = run.script.or(next.script);
                }
                _ => runs.push(next),
            }
            at += length;
        }
        runs
    }

    /// The first font, if the text is ASCII and all in it. Nearly all is, and needs no more study.
    fn only_font(&self, text: &str) -> Option<&Arc<Font>> {
        let is_printable = text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
        self.0.first().filter(|font| is_printable && text.chars().all(|letter| font.has(letter)))
    }

    /// Fails at the first character that cannot be set.
    pub fn check(&self, text: &str) -> Result<()> {
        if self.only_font(text).is_some() {
            return Ok(());
        }
        self.runs(text).iter().try_for_each(|run| {
            let Source::Missing(letter) = run.source else { return Ok(()) };
            let (character, unicode) =
                (letter.escape_debug().to_string(), format!("{:04X}", u32::from(letter)));
            Err(error!(
                "missing-character",
                "no font has the character `{character}` (U+{unicode})",
                "add a font file that has it to `fallback_fonts`, or remove it",
                character,
                unicode
            ))
        })
    }

    /// `text` must have passed [`Self::check`].
    pub fn set(&self, text: &str) -> Line {
        let mut spans = match self.only_font(text) {
            Some(font) => vec![font.shape(text, Writing::LATIN)],
            None => {
                let runs = self.runs(text);
                let levels: Vec<Level> = runs.iter().map(|run| run.level).collect();
                BidiInfo::reorder_visual(&levels).into_iter().filter_map(|index| runs[index].set()).collect()
            }
        };
        spans.retain(|span| !span.glyphs.is_empty());
        Line { width: spans.iter().map(Span::width).sum(), spans }
    }
}

impl Run<'_> {
    fn goes_on_with(&self, next: &Self) -> bool {
        let (Source::Font(font), Source::Font(next_font)) = (self.source, next.source) else { return false };
        let is_one_script = self.script.is_none() || next.script.is_none() || self.script == next.script;
        font.key == next_font.key && self.level == next.level && is_one_script
    }

    fn set(&self) -> Option<Span> {
        let writing =
            Writing { script: self.script.unwrap_or(Script::LATIN), is_right_to_left: self.level.is_rtl() };
        match self.source {
            Source::Font(font) => Some(font.shape(&self.text, writing)),
            Source::Emoji(emoji) => emoji.set(),
            Source::Missing(_) => None,
        }
    }
}
