//! Words that were meant to be replaced, and would be printed as they are.

use super::facts::{ANSWERS_SLOT, COUNT_SLOT};
use super::{Printed, spaced_words};
use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::plan::Plan;
use crate::spec::book::{PUPIL_SLOTS, Role};

/// As the whole of the title, the author or a text of the cover, with or without "here" or "goes here".
const PLACEHOLDERS: &str = "your name, my name, name, author, author name, author s name, the author, pen name, \
    your pen name, first last, firstname lastname, first name last name, title, book title, your title, \
    your book title, untitled, subtitle, your subtitle, blurb, your blurb, your text, text, todo, tbd, xxx, \
    tu nombre, su nombre, votre nom, dein name, ihr name, seu nome, il tuo nome, jouw naam, uw naam, twoje imię";
/// Anywhere in a text.
const FILLERS: [&str; 3] = [" lorem ipsum ", " your name here ", " your text here "];
const NAMING_KEYS: [&str; 6] = ["title", "subtitle", "author", "footer", "cover.badges", "cover.blurb"];

pub fn placeholder(text: &Printed) -> Option<Diagnostic> {
    let words = spaced_words(text.words);
    let bare = words.trim().trim_end_matches(" here").trim_end_matches(" goes");
    // A slot has a warning of its own.
    let is_whole = !text.words.contains('{') && PLACEHOLDERS.split(", ").any(|known| known == bare);
    let is_within = FILLERS.iter().any(|filler| words.contains(filler))
        || (text.key != "title" && words.starts_with(" by your name "))
        || text.words.contains("Your Name");
    if !NAMING_KEYS.contains(&text.key) || !(is_whole || is_within) {
        return None;
    }
    let shown = text.words.trim().lines().next().unwrap_or_default();
    let doubt = warning!(
        "placeholder",
        "“{text}” looks like a placeholder, and would be printed",
        "write your own words in its place",
        text = shown
    );
    let remedy = (text.key != "title").then(|| text.rewritten("Leave it out", ""));
    Some(doubt.with_remedy(remedy))
}

/// The first words in braces that `is_stray`, which gets them as typed and in small letters without spaces.
fn typed_slot(text: &str, is_stray: impl Fn(&str, &str) -> bool) -> Option<&str> {
    let braced = text.match_indices('{').filter_map(|(start, _)| text[start..].split_inclusive('}').next());
    braced
        .filter(|typed| typed.ends_with('}'))
        .find(|typed| is_stray(typed, &typed.to_lowercase().replace(' ', "")))
}

fn without(text: &str, slot: &str) -> String {
    text.replace(&format!(" {slot}"), "").replace(slot, "").trim().to_owned()
}

fn printed_as_typed(slot: &str, fix: Phrase) -> Diagnostic {
    warning!("slot-printed-as-typed", "{slot} would be printed as it is typed", slot).fix(fix)
}

fn needs_names() -> Phrase {
    phrase!("give the book `made_for` or a class with `names`, or write the name itself")
}

pub fn stray_slot(text: &Printed) -> Option<Diagnostic> {
    let has_class = !text.plan.sets.is_empty();
    let section = text.key.strip_prefix("section.").and_then(|rest| rest.strip_suffix(".text")?.parse().ok());
    let is_instruction = section.is_some_and(|index: usize| text.plan.is_worksheet(index));
    let takes_pupil = is_instruction || matches!(text.role, Role::Caption | Role::Maze);
    let is_stray = |typed: &str, plain: &str| match plain {
        COUNT_SLOT => typed != plain || text.role == Role::Maze,
        ANSWERS_SLOT => text.role != Role::Badge || text.words.trim() != plain,
        // A class checks the spelling in its own mazes and captions.
        _ if has_class && takes_pupil => is_instruction && typed != plain && PUPIL_SLOTS.contains(&plain),
        _ => PUPIL_SLOTS.contains(&plain),
    };
    let slot = typed_slot(text.words, is_stray)?;
    let fix = match slot.to_lowercase().replace(' ', "").as_str() {
        COUNT_SLOT => phrase!("write {{count}} in small letters, and not in a maze"),
        ANSWERS_SLOT => phrase!("write {{answers}} in small letters, as a badge by itself"),
        _ if takes_pupil && has_class => phrase!("write it in small letters"),
        _ if text.plan.made_for.is_some() => phrase!("write it in small letters"),
        _ if takes_pupil || !has_class => needs_names(),
        _ => phrase!(
            "write the name itself; only a class's captions, instructions, <masks|shapes> and trails take \
             a pupil's"
        ),
    };
    let rest = if text.role == Role::Maze { String::new() } else { without(text.words, slot) };
    let remedy = (text.key != "title" || !rest.is_empty())
        .then(|| text.rewritten(phrase!("Leave out {slot}", slot), &rest));
    Some(printed_as_typed(slot, fix).with_remedy(remedy))
}

/// Only the labels that may name a pupil can hold such a slot.
pub fn stray_slots_in_labels(plan: &Plan) -> impl Iterator<Item = Diagnostic> {
    plan.spec.book.labels.iter().filter(|_| plan.sets.is_empty()).filter_map(|(name, text)| {
        let (slot, key) =
            (typed_slot(&text.0, |typed, _| PUPIL_SLOTS.contains(&typed))?, format!("labels.{name}"));
        let remedy = Remedy::set(phrase!("Leave out {slot}", slot), &key, without(&text.0, slot));
        Some(printed_as_typed(slot, needs_names()).with_remedy(remedy).at(plan.at(&key)))
    })
}
