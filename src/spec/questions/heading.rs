//! What one heading of a file of questions says that its column holds.

use crate::spec::table::{Words, words_of};

/// The instructions in a template's heading are cut off, so no heading that matters is longer.
const LONGEST: usize = 200;
pub const MOST_OPTIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionColumn {
    Question,
    /// "Answer", with nothing to say whether it is the right one.
    Answer,
    Right,
    Wrong,
    /// One of the choices, with its place from 0 if the heading gives one.
    Choice(Option<usize>),
    Type,
    /// Numbers, times, notes and the like.
    Other,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct ColumnHeading {
    pub holds: QuestionColumn,
    /// Whether all its words are known, so that it cannot be a question about an answer.
    pub is_sure: bool,
    /// Whether it asks for an option's number or letter, as the quiz sites' "Correct answer(s)" does.
    pub asks_for_label: bool,
}

/// The place from 0 that "2" or "b" names.
pub fn place_named(word: &str) -> Option<usize> {
    let by_letter = word
        .parse::<char>()
        .ok()
        .filter(char::is_ascii_lowercase)
        .map(|letter| letter as usize - 'a' as usize);
    by_letter.or_else(|| word.parse::<usize>().ok()?.checked_sub(1)).filter(|&place| place < MOST_OPTIONS)
}

/// The words of "CorrectAnswer", "option_a" or "Option1".
pub fn split_words(text: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for letter in text.chars() {
        if (before.is_lowercase() && letter.is_uppercase())
            || (before.is_alphabetic() && letter.is_ascii_digit())
        {
            spaced.push(' ');
        }
        spaced.push(letter);
        before = letter;
    }
    words_of(&spaced)
}

/// Without the number of a template's step before it, or the advice after it.
fn core(heading: &str) -> &str {
    let unnumbered = heading.trim_start_matches(|letter: char| letter.is_ascii_digit()).strip_prefix(". ");
    let heading = unnumbered.unwrap_or(heading);
    let ends = [" - ", " – ", "(", "["].into_iter().filter_map(|mark| heading.find(mark));
    &heading[..ends.filter(|&end| end > 0).min().unwrap_or(heading.len())]
}

impl ColumnHeading {
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let (short, whole) = (Self::of_words(core(text)), Self::of_words(text));
        // In "Answer (wrong)" and "Option (B)" the brackets matter.
        let heading = match (short.holds, whole.holds) {
            (
                QuestionColumn::Answer | QuestionColumn::Choice(None),
                QuestionColumn::Right | QuestionColumn::Wrong | QuestionColumn::Choice(Some(_)),
            ) if whole.is_sure => whole,
            (QuestionColumn::Choice(Some(_)), QuestionColumn::Right | QuestionColumn::Wrong)
                if whole.is_sure =>
            {
                whole
            }
            (QuestionColumn::Unknown, QuestionColumn::Right) => whole,
            _ => short,
        };
        let asks_for_label =
            text.contains('#') || text.contains("(s)") || Words::get().has("question_number", text);
        Self { asks_for_label: heading.asks_for_label || asks_for_label, ..heading }
    }

    fn of_words(text: &str) -> Self {
        let (known, words) = (Words::get(), split_words(text));
        let has = |list: &str| words.iter().any(|word| known.lists(list, word));
        let place = words.iter().rev().find_map(|word| place_named(word));
        let is_number = has("question_number") || text.contains('#');
        let offers = has("answer") || has("option");
        let holds = match () {
            _ if has("question_type") => QuestionColumn::Type,
            _ if has("other_column") => QuestionColumn::Other,
            _ if has("wrong_answer") && (has("right_answer") || words.contains(&"true".into())) => {
                QuestionColumn::Answer
            }
            _ if has("wrong_answer") => QuestionColumn::Wrong,
            _ if has("right_answer") => QuestionColumn::Right,
            _ if place.is_some() && (offers || words.len() == 1) => QuestionColumn::Choice(place),
            _ if has("option") => QuestionColumn::Choice(None),
            _ if has("answer") => QuestionColumn::Answer,
            _ if is_number => QuestionColumn::Other,
            _ if has("question") => QuestionColumn::Question,
            _ => QuestionColumn::Unknown,
        };
        let lists = [
            "question",
            "answer",
            "right_answer",
            "wrong_answer",
            "option",
            "heading_filler",
            "question_number",
        ];
        let is_known =
            |word: &String| place_named(word).is_some() || lists.iter().any(|list| known.lists(list, word));
        Self { holds, is_sure: words.iter().all(is_known), asks_for_label: is_number }
    }
}
