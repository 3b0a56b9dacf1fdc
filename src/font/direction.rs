//! Which way each part of a line runs, by Unicode's bidirectional algorithm.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
/// What divides the parts of a caption, and as many bytes of a letter that runs from left to right.
const DIVIDER: &str = "·";
const LIKE_A_DIVIDER: &str = "é";

/// Whether a letter runs from right to left. Digits, signs and spaces have no way of their own.
fn runs_leftward(letter: char) -> Option<bool> {
    match bidi_class(letter) {
        BidiClass::L => Some(false),
        BidiClass::R | BidiClass::AL => Some(true),
        _ => None,
    }
}

fn is_mixed(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|letter| runs_leftward(letter) == Some(true))
}

/// Unicode asks only the first letter, but an English caption may well start with an Arabic name. So the last
/// letter must agree, unless the text starts with a direction mark.
pub fn is_right_to_left(text: &str) -> bool {
    let ways = || text.chars().filter_map(runs_leftward);
    text.starts_with(RIGHT_TO_LEFT_MARK) || (ways().next() == Some(true) && ways().next_back() == Some(true))
}

/// What to put before each line of a paragraph, so that all run its way. Most paragraphs need nothing.
pub fn direction_mark(paragraph: &str) -> Option<char> {
    is_mixed(paragraph)
        .then(|| if is_right_to_left(paragraph) { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK })
}

/// The level of each byte, unless all of the line runs from left to right.
pub(super) fn levels(line: &str) -> Option<Vec<Level>> {
    if !is_mixed(line) {
        return None;
    }
    let (line, base) = match is_right_to_left(line) {
        true => (line.to_owned(), Level::rtl()),
        // A number or a second name after the dot is no part of the name before it.
        false => (line.replace(DIVIDER, LIKE_A_DIVIDER), Level::ltr()),
    };
    Some(ParagraphBidiInfo::new(&line, Some(base)).reordered_levels(0..line.len()))
}
