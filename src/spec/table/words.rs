//! The vocabulary of class lists and files of questions, and how a cell's words are looked up in it.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lists of words by their names, with spaces between the words.
type Lists = BTreeMap<String, String>;

const FILES: [&str; 3] = [
    include_str!("../../../assets/languages/class-lists.toml"),
    include_str!("../../../assets/languages/names.toml"),
    include_str!("../../../assets/languages/questions.toml"),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    headings: Lists,
    later_headings: Lists,
    words: Lists,
}

#[derive(Default)]
pub struct Words {
    pub headings: Lists,
    pub later_headings: Lists,
    words: BTreeMap<String, HashSet<String>>,
}

/// In one form of Unicode, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    let visible: String = text.nfc().filter(|letter| !matches!(letter, '\u{200b}' | '\u{feff}')).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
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
            let mut all = Words::default();
            for file in FILES.map(|text| toml::from_str::<File>(text).unwrap_or_default()) {
                all.headings.extend(file.headings);
                all.later_headings.extend(file.later_headings);
                let as_set =
                    |(name, words): (String, String)| (name, words.split_whitespace().map(bare).collect());
                all.words.extend(file.words.into_iter().map(as_set));
            }
            all
        });
        &WORDS
    }

    pub fn lists(&self, list: &str, word: &str) -> bool {
        self.words.get(list).is_some_and(|words| words.contains(word))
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
