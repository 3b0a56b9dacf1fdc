//! Slots in the author's texts that stand for what is true of the book.

use crate::plan::Wording;
use crate::spec::Spec;
use crate::spec::book::AnswerPlace;

/// In any text: the number of mazes, or in a class each pupil's.
pub const COUNT_SLOT: &str = "{count}";
/// As a whole badge: "With answers" in the book's language, or no badge.
pub const ANSWERS_SLOT: &str = "{answers}";

pub fn maze_count(spec: &Spec) -> u64 {
    spec.book.section.iter().fold(0, |sum, section| sum.saturating_add(section.count.0))
}

pub fn with_count(spec: &Spec, text: &str) -> String {
    if text.contains(COUNT_SLOT) {
        text.replace(COUNT_SLOT, &maze_count(spec).to_string())
    } else {
        text.to_owned()
    }
}

/// Whether the answers are between the book's own covers.
pub fn holds_answers(place: AnswerPlace) -> bool {
    matches!(place, AnswerPlace::Appendix | AnswerPlace::Back)
}

/// What a badge says. `None` if it stands for answers that the book lacks.
pub fn badge_or_slot(badge: String, place: AnswerPlace, labels: &Wording) -> Option<String> {
    if badge != ANSWERS_SLOT {
        return Some(badge);
    }
    let mut letters = holds_answers(place).then(|| labels.get("with_answers").chars())?;
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}
