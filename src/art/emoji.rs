//! The picture library: each emoji of the monochrome Noto Emoji font, by itself or by its English name.
//!
//! Mazes depend on these outlines and names, so like the built-in shapes they never change.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::font;
pub use crate::font::emoji::Emoji;

/// In Unicode's order, which keeps each group together.
pub fn all() -> impl Iterator<Item = Emoji> {
    font::emoji::LIBRARY.iter().copied()
}

/// Takes an emoji, in any skin tone, or its name in any case and with any separators.
pub fn find(name: &str) -> Option<Emoji> {
    static BY_NAME: LazyLock<HashMap<String, Emoji>> =
        LazyLock::new(|| all().map(|emoji| (plain_name(emoji.name), emoji)).collect());
    font::emoji::exactly(name.trim()).or_else(|| BY_NAME.get(&plain_name(name)).copied())
}

/// What is left of a name without case, accents and separators. `#` and `*` tell two keycaps apart.
fn plain_name(name: &str) -> String {
    let is_accent = unicode_normalization::char::is_combining_mark;
    let is_separator = |letter: char| letter.is_whitespace() || "-_:,!’'“”\"()&".contains(letter);
    // A full stop inside a name would make `cat.svg` look like one, so only that of "Mrs. Claus" goes.
    let name = name.replace(". ", " ");
    name.nfd()
        .filter(|&letter| !is_accent(letter) && !is_separator(letter))
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_found_however_it_is_written() {
        for (written, name) in [
            ("🎃", "jack-o-lantern"),
            ("Jack O Lantern", "jack-o-lantern"),
            ("jack_o_lantern", "jack-o-lantern"),
            ("☃", "snowman"),
            ("☃\u{fe0f}", "snowman"),
            ("🎅🏽", "Santa Claus"),
            ("🧑🏿\u{200d}🚀", "astronaut"),
            ("mrs-claus", "Mrs. Claus"),
            ("pinata", "piñata"),
        ] {
            assert_eq!(find(written).map(|emoji| emoji.name), Some(name), "{written}");
        }
        for unknown in ["", "cat.svg", "🎃🎃", "pumpkins", "7"] {
            assert!(find(unknown).is_none(), "{unknown}");
        }
    }

    #[test]
    fn every_picture_has_an_outline_and_a_name_of_its_own() {
        let names: std::collections::BTreeSet<_> = all().map(|emoji| plain_name(emoji.name)).collect();
        assert_eq!(names.len(), all().count());
        assert!(names.len() > 1500);
        assert!(all().all(|emoji| emoji.outline().is_some()));
    }
}
