//! What a book for sale says of itself, where its buyers would find that untrue.

use super::Plan;
use crate::diagnostic::{Diagnostic, Remedy, counted};

/// Between a count and the word for mazes there may be a few others, as in "100 very hard mazes".
const MOST_WORDS_BETWEEN: usize = 2;

pub fn false_claims(plan: &Plan) -> Vec<Diagnostic> {
    if !plan.stock.printer.is_print_shop {
        return Vec::new();
    }
    let badges = plan.cover.as_ref().map_or(&[][..], |cover| &cover.badges);
    let texts = [("title", Some(&plan.title)), ("subtitle", plan.subtitle.as_ref())];
    let in_titles = texts.into_iter().filter_map(|(key, text)| {
        let (text, right) = (text?, corrected(plan, text?)?);
        Some(wrong_count(plan, key, text, Remedy::set(format!("Write “{right}”"), key, right)))
    });
    let in_badges = badges.iter().enumerate().filter_map(|(index, badge)| {
        let mut all = badges.to_vec();
        all[index] = corrected(plan, badge)?;
        let remedy = Remedy::set(format!("Write “{}”", all[index]), "cover.badges", all);
        Some(wrong_count(plan, "cover.badges", badge, remedy))
    });
    in_titles.chain(in_badges).collect()
}

/// A buyer who gets more than was promised has no complaint, so that is only a note.
fn wrong_count(plan: &Plan, key: &str, text: &str, remedy: Remedy) -> Diagnostic {
    let count = plan.puzzles.len();
    let cause = format!("it says “{text}”, but the book has {}", counted(count, "maze"));
    let is_modest = stated_count(text).is_some_and(|stated| stated < count);
    let remark = if is_modest { Diagnostic::note(cause) } else { Diagnostic::warning(cause) };
    remark.fix("change the number, or the count of mazes").with_remedy(remedy).at(plan.at(key))
}

fn stated_count(text: &str) -> Option<usize> {
    text.split(' ').next()?.trim_end_matches('+').parse().ok()
}

/// The text with the book's count of mazes, if it starts with another. A number further on is more often an age.
fn corrected(plan: &Plan, text: &str) -> Option<String> {
    let (first, rest) = text.split_once(' ')?;
    let (stated, count) = (stated_count(text)?, plan.puzzles.len());
    let is_true = stated == count || (first.ends_with('+') && stated < count);
    let mut next_words = rest.split_whitespace().take(MOST_WORDS_BETWEEN + 1);
    (!is_true && next_words.any(|word| plan.labels.names_mazes(word))).then(|| format!("{count} {rest}"))
}
