//! A number of mazes that the book does not have.

use std::ops::Range;

use super::{Printed, facts, spaced_words};
use crate::diagnostic::{Diagnostic, Severity};

/// Between a count and the word for mazes there may be a few others, as in "100 very hard mazes".
const MOST_WORDS_BETWEEN: usize = 2;
/// After one of these, a number is no count of the whole book.
const OTHER_NUMBERS: &str = "age ages aged to and grade grades year years level levels volume vol book part no \
    first last top";
/// Before the word for mazes, one of these shows that the number counts something else.
const OTHER_THINGS: &str = "of and with in for year years minute minutes";
const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
/// With one of these before it, a count promises only so many at least.
const AT_LEAST: [&str; 2] = ["over", "than"];

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == spaced_words(word).trim())
}

/// The value of digits, or of English words such as "one hundred twenty-five".
fn value_of(words: &[&str]) -> Option<u64> {
    if let [digits] = words
        && digits.starts_with(|first: char| first.is_ascii_digit())
    {
        let digits = digits.trim_end_matches('+');
        return digits.replace(',', "").parse().ok().filter(|_| !digits.ends_with(','));
    }
    let place =
        |list: &str, word: &str| list.split(' ').position(|listed| listed == word).map(|at| at as u64);
    words.join("-").to_lowercase().split('-').try_fold(0_u64, |sum, word| match word {
        "hundred" => sum.max(1).checked_mul(100),
        _ => sum
            .checked_add(place(UNITS, word).map(|at| at + 1).or(place(TENS, word).map(|at| 10 * (at + 2)))?),
    })
}

/// The first number that counts mazes, and which of the `words` spell it.
fn stated_count(text: &Printed, words: &[&str]) -> Option<(u64, Range<usize>)> {
    (0..words.len()).find_map(|start| {
        let is_number = |end: &usize| value_of(&words[start..*end]).is_some();
        let end = (start + 1..=words.len()).take_while(is_number).last()?;
        let before =
            start.checked_sub(1).map(|place| words[place]).filter(|word| !word.ends_with([':', ',']));
        if before.is_some_and(|word| is_among(OTHER_NUMBERS, word) || value_of(&[word]).is_some()) {
            return None;
        }
        let after = words[end..].iter().take(MOST_WORDS_BETWEEN + 1);
        let mut after = after.take_while(|word| !is_among(OTHER_THINGS, word) && value_of(&[word]).is_none());
        let names_mazes = |word: &&str| text.plan.labels.names_mazes(word) || is_among("puzzles", word);
        // "One maze to a page" is no count of them, and nor is "2 mazes on each page".
        let stated = value_of(&words[start..end]).filter(|&stated| stated > 1)?;
        let is_rate = words[end..].iter().take(5).any(|word| is_among("page day week", word)) && stated < 10;
        (after.any(names_mazes) && !is_rate).then_some((stated, start..end))
    })
}

/// A reader who gets more than was promised has no complaint, so that is only a note.
pub fn wrong_count(text: &Printed) -> Option<Diagnostic> {
    let count = facts::maze_count(&text.plan.spec);
    let is_true = |stated: u64, words: &[&str], place: &Range<usize>| {
        let is_least = words[place.end - 1].ends_with('+')
            || words[..place.start]
                .last()
                .is_some_and(|word| AT_LEAST.contains(&word.to_lowercase().as_str()));
        stated == count || stated == text.plan.puzzles.len() as u64 || (is_least && stated < count)
    };
    let (line, words, stated, place) = text.words.lines().find_map(|line| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (stated, place) = stated_count(text, &words)?;
        (!is_true(stated, &words, &place)).then_some((line, words, stated, place))
    })?;
    // A blurb may count the mazes of each part.
    if stated < count && text.key == "cover.blurb" && text.plan.sections.len() > 1 {
        return None;
    }
    let right =
        [&words[..place.start], &[count.to_string().as_str()], &words[place.end..]].concat().join(" ");
    let label = if text.key == "cover.blurb" {
        phrase!("Write {count}", count)
    } else {
        phrase!("Write “{right}”", right)
    };
    let remark = warning!(
        "wrong-count-claimed",
        "it says “{text}”, but the book has {count:#maze}",
        "change the number, or write {{count}} in its place",
        text = line.trim(),
        count,
        stated
    );
    let remark = if stated < count { remark.with_severity(Severity::Note) } else { remark };
    let remedy = text.rewritten(label, &text.words.replacen(line, &right, 1));
    Some(remark.with_remedy(remedy))
}
