//! The wrong answers that are set against a question's right one.

use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::values::{DecimalMark, are_equal};
use crate::basics::number::number;
use crate::basics::random::Random;
use crate::family::letters::{are_alike, bare_letters};
use crate::spec::question::Question;

/// The signs that make a sum, and the others that it may hold.
const OPERATORS: &str = "+-−–×*·÷/:%^²³√½¼¾";
const PUNCTUATION: &str = "=?¿.,()_□…'’";

#[derive(Default, Deserialize)]
struct SumWords {
    operations: String,
    others: String,
}

static SUM_WORDS: LazyLock<SumWords> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/languages/sum-words.toml")).unwrap_or_default()
});

/// The wrong answer that an author's question gets in one maze.
pub(super) struct WrongAnswer {
    pub text: String,
    /// Whether it is another question's answer, which nobody has checked against this one.
    pub is_borrowed: bool,
}

impl Question {
    /// Those of its own wrong answers that are worth the same as the right one, and so are never offered.
    pub fn equal_wrong_answers(&self, mark: DecimalMark) -> impl Iterator<Item = &String> {
        self.wrong.iter().filter(move |wrong| are_equal(wrong, &self.answer, mark))
    }

    fn own_wrong_answer(&self, mark: DecimalMark) -> Option<&String> {
        self.wrong.iter().find(|wrong| !are_equal(wrong, &self.answer, mark))
    }

    pub fn has_wrong_answer(&self, all: &[Self], mark: DecimalMark) -> bool {
        self.own_wrong_answer(mark).is_some()
            || (self.whole_answer().is_some() && self.is_sum())
            || all.iter().any(|other| self.may_borrow_from(other))
    }

    /// Its own, or else a near number if it is a sum, or else the answer to another question.
    pub(super) fn wrong_answer(&self, all: &[Self], mark: DecimalMark, random: &mut Random) -> WrongAnswer {
        // Both are shuffled even if they go unused, since stored mazes depend on what is drawn after them.
        let mut others: Vec<&Self> = all.iter().collect();
        random.shuffle(&mut others);
        let slips = self.whole_answer().map(|answer| slips(answer.into(), random)).unwrap_or_default();
        if let Some(text) = self.own_wrong_answer(mark).or(slips.first().filter(|_| self.is_sum())) {
            return WrongAnswer { text: text.clone(), is_borrowed: false };
        }
        // A word among numbers would give itself away.
        others.sort_by_key(|other| looks_like_number(&other.answer) != looks_like_number(&self.answer));
        let lender = others.into_iter().find(|other| self.may_borrow_from(other));
        WrongAnswer { text: lender.map(|other| other.answer.clone()).unwrap_or_default(), is_borrowed: true }
    }

    fn whole_answer(&self) -> Option<u32> {
        self.answer.parse().ok()
    }

    /// False where the other's answer is known to be right too: it answers the same question, or is worth the same,
    /// however its number is read.
    fn may_borrow_from(&self, other: &Self) -> bool {
        let is_equal = |mark| are_equal(&self.answer, &other.answer, mark);
        !are_alike(&self.prompt, &other.prompt)
            && !is_equal(DecimalMark::Point)
            && !is_equal(DecimalMark::Comma)
    }

    /// Whether it asks only for a calculation, which has one result. "A multiple of 2" has many.
    fn is_sum(&self) -> bool {
        let prompt = bare_letters(&self.prompt).replace(['\'', '’'], "");
        let words = || prompt.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
        let is_among = |list: &str, word: &str| list.split_whitespace().any(|known| known == word);
        let is_operation = |word: &str| is_among(&SUM_WORDS.operations, word);
        let is_sign_of_sum = |sign: char| {
            sign.is_alphanumeric()
                || sign.is_whitespace()
                || OPERATORS.contains(sign)
                || PUNCTUATION.contains(sign)
        };
        // A colon or a dash after a word is only punctuation.
        let after_digit = prompt.trim_start_matches(|sign: char| !sign.is_numeric() && sign != '√');
        (after_digit.contains(|sign| OPERATORS.contains(sign)) || words().any(is_operation))
            && words().all(|word| is_operation(word) || is_among(&SUM_WORDS.others, word))
            && prompt.chars().all(is_sign_of_sum)
    }
}

/// Whether it is a bare number, fraction or percentage.
fn looks_like_number(answer: &str) -> bool {
    // This spells out "½".
    let answer: String = answer.nfkc().collect();
    match answer.split_once(['/', '⁄']) {
        Some((above, below)) => number(above).is_some() && number(below).is_some_and(|below| below != 0.0),
        None => number(answer.strip_suffix('%').unwrap_or(&answer)).is_some(),
    }
}

/// What a miscount gives instead of this number.
pub(super) fn slips(number: u64, random: &mut Random) -> Vec<String> {
    let near = [number.checked_sub(2), number.checked_sub(1), Some(number + 1), Some(number + 2)];
    let mut near: Vec<String> = near.iter().flatten().map(u64::to_string).collect();
    random.shuffle(&mut near);
    near
}
