//! The emoji font, and which of its glyphs each emoji is.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{Font, Glyph};
use crate::geom::{Path, PathBuilder, Transform};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emoji {
    pub text: &'static str,
    pub name: &'static str,
    pub group: &'static str,
    glyph: u16,
}

static FONT: LazyLock<Option<Arc<Font>>> =
    LazyLock::new(|| Font::new(Cow::Borrowed(include_bytes!("../../fonts/NotoEmoji-Light.ttf"))).ok());

/// The table names each glyph, so that an emoji of several characters needs none of the font's ligature rules.
pub static LIBRARY: LazyLock<Vec<Emoji>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let [text, glyph, group, name] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Emoji { text, name, group, glyph: glyph.parse().ok()? })
    };
    include_str!("../../assets/emoji.txt").lines().filter_map(read).collect()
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

impl Glyph {
    /// What a reader who copies it gets. Only an emoji can be several characters.
    pub fn text(&self) -> String {
        self.emoji.map_or_else(|| self.letter.to_string(), str::to_owned)
    }
}

impl Emoji {
    /// Its font and its glyph.
    pub(super) fn set(&self) -> Option<(&'static Arc<Font>, Glyph)> {
        let font = FONT.as_ref()?;
        let (letter, advance) = (self.text.chars().next()?, font.advance(self.glyph)?);
        Some((font, Glyph { id: self.glyph, letter, emoji: Some(self.text), advance, kern: 0.0 }))
    }

    /// To be filled by the non-zero rule. In ems, with the baseline starting at the origin and y growing downward.
    pub fn outline(&self) -> Option<Path> {
        let ((font, glyph), mut path) = (self.set()?, PathBuilder::new());
        font.outline(&[glyph], Transform::identity(), &mut path);
        path.finish()
    }
}
