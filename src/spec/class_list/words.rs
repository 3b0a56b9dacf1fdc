//! The vocabulary of class lists, and how a cell's words are looked up in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lists of words by their names, with spaces between the words.
type Lists = BTreeMap<String, String>;

#[derive(Default, Deserialize)]
pub struct Words {
    pub headings: Lists,
    pub later_headings: Lists,
    words: Lists,
}

/// Without case, accents, spaces or punctuation.
pub fn bare(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter));
    letters.collect::<String>().to_lowercase().replace('ł', "l")
}

/// Each word of a text, [`bare`].
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter));
    words.map(bare).filter(|word| !word.is_empty()).collect()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

impl Words {
    pub fn get() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/languages/class-lists.toml")).unwrap_or_default()
        });
        &WORDS
    }

    pub fn lists(&self, list: &str, word: &str) -> bool {
        self.words.get(list).is_some_and(|words| words.split(' ').any(|known| known == word))
    }

    /// Whether any word of the text is in the list.
    pub fn has(&self, list: &str, text: &str) -> bool {
        words_of(text).iter().any(|word| self.lists(list, word))
    }

    /// Whether the whole text, run together, is in the list.
    pub fn is_all(&self, list: &str, text: &str) -> bool {
        self.lists(list, &bare(text))
    }
}
