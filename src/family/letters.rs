//! Letters as a child compares them. Trails and quizzes both depend on this, so formats freeze it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whether a letter of a text goes in a cell and a box. Spaces and punctuation do not.
pub fn is_symbol(letter: &str) -> bool {
    letter.starts_with(|first: char| {
        first.is_alphanumeric() || "+×÷=<>%&".contains(first) || first > '\u{2600}'
    })
}

/// To a child, a capital is the same letter.
pub fn are_alike(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

/// In small letters, without accents.
pub fn bare_letters(text: &str) -> String {
    let letters: String = text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    letters.replace('ß', "ss").replace('ł', "l")
}
