//! What a book says of itself: slots that keep it true, and warnings where a reader would find it untrue or unfinished.

mod counts;
mod facts;
mod unfinished;

pub use facts::{ANSWERS_SLOT, badge_or_slot, holds_answers, maze_count, with_count};

use super::Plan;
use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::spec::book::{AnswerPlace, Role, Written};

/// The texts that describe the whole book.
const CLAIMING_KEYS: [&str; 4] = ["title", "subtitle", "cover.badges", "cover.blurb"];
/// Besides the book's own labels. One answer may be a quiz's, so that word counts only in these phrases.
const ANSWER_WORDS: [&str; 7] =
    ["answers", "solutions", "answer key", "every answer", "each answer", "every solution", "each solution"];
/// In each built-in language: a sentence with one of these denies the answers, or says where else they are.
const ELSEWHERE_WORDS: &str = "no not without sin sans pas ohne keine sem senza zonder geen bez \
    online website www http https download separate separately";

pub fn false_claims(plan: &Plan) -> Vec<Diagnostic> {
    let mut book = plan.spec.book.clone();
    let texts = book.texts();
    let has_readers = plan.stock.printer.is_print_shop || plan.cover.is_some();
    let mut found = Vec::new();
    for (index, written) in texts.iter().enumerate() {
        let text =
            Printed { plan, key: &written.key, words: written.text, role: written.role, index, all: &texts };
        let mut doubts = vec![unfinished::placeholder(&text), unfinished::stray_slot(&text)];
        if has_readers && CLAIMING_KEYS.contains(&text.key) {
            doubts.extend([counts::wrong_count(&text), missing_answers(&text)]);
        }
        found.extend(doubts.into_iter().flatten().map(|doubt| doubt.at(plan.at(text.key))));
    }
    found.extend(unfinished::stray_slots_in_labels(plan));
    found
}

/// One text of the spec.
struct Printed<'a> {
    plan: &'a Plan,
    key: &'a str,
    words: &'a str,
    role: Role,
    /// Its place among `all`.
    index: usize,
    all: &'a [Written<'a>],
}

impl Printed<'_> {
    /// Puts other words in its place. With none it goes.
    fn rewritten(&self, label: impl Into<Phrase>, words: &str) -> Remedy {
        let own_list = self.all.iter().enumerate().filter(|(_, other)| other.key == self.key);
        let entries =
            own_list.map(|(index, other)| if index == self.index { words } else { other.text.as_str() });
        let entries: Vec<&str> = entries.filter(|entry| !entry.is_empty()).collect();
        match self.role {
            _ if entries.is_empty() => Remedy::remove(label, self.key),
            Role::Maze => Remedy::remove(label, self.key),
            Role::Words => Remedy::set(label, self.key, words),
            Role::Badge | Role::Caption => Remedy::set(label, self.key, entries),
        }
    }
}

/// In small letters, with a space on both sides of each.
fn spaced_words(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
}

fn missing_answers(text: &Printed) -> Option<Diagnostic> {
    let plan = text.plan;
    let lack = match plan.answers.place {
        AnswerPlace::None => "the book has no answers",
        AnswerPlace::Separate if plan.stock.printer.is_print_shop => {
            "the answers are in a separate file, which buyers do not get"
        }
        _ => return None,
    };
    let labels = ["answers", "with_answers"].map(|name| plan.labels.text(name));
    let phrases: Vec<String> = ANSWER_WORDS.into_iter().chain(labels).map(spaced_words).collect();
    let is_promise = |sentence: &&str| {
        let words = spaced_words(&sentence.replace(facts::ANSWERS_SLOT, ""));
        phrases.iter().any(|phrase| !phrase.trim().is_empty() && words.contains(phrase))
            && !ELSEWHERE_WORDS.split(' ').any(|word| words.contains(&format!(" {word} ")))
    };
    let sentence = text.words.split(['.', '!', '?', '\n']).find(is_promise)?.trim();
    let remedy = match text.role {
        Role::Badge => text.rewritten("Remove the badge", ""),
        _ => Remedy::set("Put the answers at the back", "answers.place", "appendix"),
    };
    let doubt = warning!(
        "promised-answers-missing",
        "it says “{sentence}”, but {lack}",
        "remove those words, or put the answers in the book",
        sentence,
        lack
    );
    Some(doubt.with_remedy(remedy))
}

impl Plan {
    /// The blurb and the subtitle as they are printed, if they are still those of one of these templates.
    pub fn kept_from(&self, templates: &[&str]) -> Vec<String> {
        let book = &self.spec.book;
        let blurb = book.cover.as_ref().and_then(|cover| cover.blurb.as_ref());
        let texts = [
            blurb.zip(self.cover.as_ref().and_then(|cover| cover.blurb.as_ref())),
            book.subtitle.as_ref().zip(self.subtitle.as_ref()),
        ];
        let is_kept =
            |typed: &str| templates.iter().any(|template| template.contains(&format!("= \"{typed}\"")));
        texts
            .into_iter()
            .flatten()
            .filter(|(typed, _)| is_kept(&typed.0))
            .map(|(_, shown)| shown.clone())
            .collect()
    }
}
