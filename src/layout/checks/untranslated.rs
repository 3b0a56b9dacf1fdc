//! The warning that a book whose labels are being translated still prints some in English.

use std::collections::HashSet;

use super::printed::{PrintedWords, words};
use crate::diagnostic::Diagnostic;
use crate::frame::Page;
use crate::layout::styles::StyleSheet;
use crate::plan::{Labels, Plan};
use crate::spec::book::Language;

/// Words that an English author is likely to put in place of the built-in ones.
const REWORDINGS: &str = "puzzle puzzles labyrinth challenge solution solutions key go end goal exit entrance enter out \
    begin home stop chapter section stage round week day pupil student class sheet number no difficulty see";
/// A label this long shows its language by itself.
const WORDS_IN_SENTENCE: usize = 3;

/// One odd word, such as `maze = "Quest"`, is taken for a rewording.
fn is_translated(plan: &Plan, english: &HashSet<String>) -> bool {
    let labels = plan.labels.of_author().filter(|(name, _)| *name != "alphabet").map(|(_, text)| words(text));
    let is_foreign =
        |words: &Vec<String>| 3 * words.iter().filter(|word| english.contains(*word)).count() < words.len();
    let foreign: Vec<Vec<String>> = labels.filter(is_foreign).collect();
    foreign.len() > 1
        || foreign.iter().any(|words| words.len() >= WORDS_IN_SENTENCE || !words.concat().is_ascii())
}

pub fn warning<'a>(styles: StyleSheet, pages: impl Iterator<Item = &'a Page>) -> Option<Diagnostic> {
    let plan = styles.plan;
    if plan.language != Language::English || plan.labels.of_author().next().is_none() {
        return None;
    }
    let built_in = Labels::built_in(Language::English).ok()?;
    let english = built_in.values().map(String::as_str).chain([REWORDINGS]).flat_map(words).collect();
    if !is_translated(plan, &english) {
        return None;
    }
    let printed = PrintedWords::on(pages);
    // A word such as "Start" may just as well be part of the author's own text, so the label must also be in use.
    let left = styles.labels.built_in_and_used().filter(|(_, label)| printed.hold(label));
    let left: Vec<String> = left.map(|(name, label)| format!("{name} = \"{label}\"")).collect();
    (!left.is_empty()).then(|| {
        Diagnostic::warning(format!("these labels still print in English: {}", left.join(", ")))
            .fix("add them under [labels], in your own words or as they are")
            .at(plan.at("labels"))
    })
}
