//! The emoji font, and which of its glyphs each emoji is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::built_in::{LazyFont, read_once};
use super::span::Writing;
use super::{Glyph, Span};
use crate::basics::geom::{Path, PathBuilder, Point, Transform};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emoji {
    pub text: &'static str,
    pub name: &'static str,
    pub group: &'static str,
    glyph: u16,
    /// Its place in the table, since the men and women who share a line drawing each have their own in colour.
    pub(super) color_glyph: u16,
}

static FONT: LazyFont = LazyFont::new();

/// The table names each glyph, so that an emoji of several characters needs none of the font's ligature rules.
pub static LIBRARY: LazyLock<Vec<Emoji>> = LazyLock::new(|| {
    let read = |(line, color_glyph): (&'static str, u16)| {
        let [text, glyph, group, name] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Emoji { text, name, group, glyph: glyph.parse().ok()?, color_glyph })
    };
    include_str!("../../assets/emoji.txt")
        .lines()
        .filter(|line| line.contains('\t'))
        .zip(1..)
        .filter_map(read)
        .collect()
});

static BY_TEXT: LazyLock<BTreeMap<String, Emoji>> =
    LazyLock::new(|| LIBRARY.iter().map(|emoji| (uncolored(emoji.text), *emoji)).collect());

/// A skin tone, or a request for colour or for none. A line drawing shows neither.
fn is_coloring(letter: char) -> bool {
    matches!(letter, '\u{1f3fb}'..='\u{1f3ff}' | '\u{fe0e}' | '\u{fe0f}')
}

fn uncolored(text: &str) -> String {
    text.chars().filter(|&letter| !is_coloring(letter)).collect()
}

/// The emoji that is the whole of `text`.
pub fn exactly(text: &str) -> Option<Emoji> {
    BY_TEXT.get(&uncolored(text)).copied()
}

/// The longest emoji that `text` starts with, and its length there in bytes.
pub fn at_start(text: &str) -> Option<(Emoji, usize)> {
    let (mut read, mut found) = (String::new(), None);
    for (at, letter) in text.char_indices() {
        read.extend((!is_coloring(letter)).then_some(letter));
        let Some((next, emoji)) = BY_TEXT.range(read.clone()..).next() else { break };
        if read.is_empty() || !next.starts_with(&read) {
            break;
        }
        if *next == read {
            found = Some((*emoji, at + letter.len_utf8()));
        }
    }
    found
}

impl Emoji {
    pub(super) fn set(&self) -> Option<Span> {
        let font = read_once(&FONT, include_bytes!("../../fonts/NotoEmoji-Light.ttf"))?;
        let (letters, advance) = (0..self.text.len(), font.measures(self.glyph).advance);
        let glyph = Glyph { id: self.glyph, letters, advance, kern: 0.0, offset: Point::default() };
        Some(Span::new(font, self.text, Writing::LATIN, vec![glyph]))
    }

    /// To be filled by the non-zero rule. In ems, with the baseline starting at the origin and y growing downward.
    pub fn outline(&self) -> Option<Path> {
        let (span, mut path) = (self.set()?, PathBuilder::new());
        span.font.outline(&span.glyphs, Transform::identity(), &mut path);
        path.finish()
    }
}
