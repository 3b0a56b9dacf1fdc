//! The book's labels, in its language or the author's words.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::typefaces::Typefaces;
use crate::diagnostic::{Result, broken_built_in, unknown};
use crate::spec::Spec;
use crate::spec::book::{Language, PUPIL_SLOTS};

/// So many letters of "Maze" or "Labyrinth" find the word for them in a title.
const STEM_LETTERS: usize = 4;

/// Every label of a book, by its name.
#[derive(Clone)]
pub struct Labels(Arc<BTreeMap<String, Label>>);

struct Label {
    text: String,
    is_authors: bool,
    /// Its place among all of them.
    index: usize,
}

/// The labels, with a record of which have been asked for. Each stage that sets words keeps one of its own.
pub struct Wording {
    labels: Labels,
    used: Vec<AtomicBool>,
}

impl Labels {
    pub fn built_in(language: Language) -> Result<BTreeMap<String, String>> {
        let data = match language {
            Language::English => include_str!("../../assets/languages/en.toml"),
            Language::Spanish => include_str!("../../assets/languages/es.toml"),
            Language::French => include_str!("../../assets/languages/fr.toml"),
            Language::German => include_str!("../../assets/languages/de.toml"),
            Language::Portuguese => include_str!("../../assets/languages/pt.toml"),
            Language::Italian => include_str!("../../assets/languages/it.toml"),
            Language::Dutch => include_str!("../../assets/languages/nl.toml"),
            Language::Polish => include_str!("../../assets/languages/pl.toml"),
        };
        toml::from_str(data).map_err(broken_built_in)
    }

    pub fn load(spec: &Spec, typefaces: &Typefaces) -> Result<Self> {
        let mut labels = Self::built_in(spec.book.language.unwrap_or_default())?;
        for (name, text) in &spec.book.labels {
            let key = format!("labels.{name}");
            let old = labels
                .get(name)
                .ok_or_else(|| unknown("label", name, labels.keys().map(String::as_str)).at(spec.at(&key)))?;
            let mut new = typefaces.checked(spec, &key, Some(text))?.unwrap_or_default();
            let takes_pupil = name.starts_with("instruction") || name.starts_with("caption");
            let is_known = |slot: &str| {
                slots(old).any(|known| known == slot)
                    || (takes_pupil && PUPIL_SLOTS.contains(&format!("{{{slot}}}").as_str()))
            };
            if let Some(stray) = slots(&new).find(|slot| !is_known(slot)) {
                let cause = error!(
                    "unknown-slot-in-label",
                    "the label `{label}` has no value for {{{slot}}}",
                    "follow the built-in one: \"{old}\"",
                    label = name,
                    slot = stray,
                    old
                );
                return Err(cause.at(spec.at(&key)));
            }
            // `maze = "Puzzle"` means "Puzzle 7": without its number a label would be useless.
            if !takes_pupil && old.contains("{n}") && !new.contains("{n}") && !new.is_empty() {
                new.push_str(" {n}");
            }
            labels.insert(name.clone(), new);
        }
        let label = |(index, (name, text)): (usize, (String, String))| {
            let is_authors = spec.book.labels.contains_key(&name);
            (name, Label { text, is_authors, index })
        };
        Ok(Self(Arc::new(labels.into_iter().enumerate().map(label).collect())))
    }

    /// For a label that is only compared with something. One that is printed comes from a [`Wording`].
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |label| &label.text)
    }

    /// The names and texts of those that the spec replaces.
    pub fn of_author(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .filter(|(_, label)| label.is_authors)
            .map(|(name, label)| (name.as_str(), label.text.as_str()))
    }

    /// Whether a word is the book's word for a maze, in any form, or is compounded with it.
    pub fn names_mazes(&self, word: &str) -> bool {
        let maze = self.text("maze").to_lowercase();
        let stem: String =
            maze.chars().take_while(|letter| letter.is_alphabetic()).take(STEM_LETTERS).collect();
        !stem.is_empty() && word.to_lowercase().contains(&stem)
    }

    /// A record in which those of these names are already in use.
    pub fn wording(&self, used: &[String]) -> Wording {
        let used = self.0.keys().map(|name| AtomicBool::new(used.contains(name))).collect();
        Wording { labels: self.clone(), used }
    }
}

impl Wording {
    pub fn get(&self, name: &str) -> &str {
        let label =
            self.labels.0.get(name).inspect(|label| self.used[label.index].store(true, Ordering::Relaxed));
        label.map_or("", |label| &label.text)
    }

    /// The names and texts of the built-in labels that anything has asked for, if only to measure them.
    pub fn built_in_and_used(&self) -> impl Iterator<Item = (&str, &str)> {
        let used = self.labels.0.iter().filter(|(_, label)| self.used[label.index].load(Ordering::Relaxed));
        used.filter(|(_, label)| !label.is_authors).map(|(name, label)| (name.as_str(), label.text.as_str()))
    }

    pub fn numbered(&self, name: &str, number: impl ToString) -> String {
        self.get(name).replace("{n}", &number.to_string())
    }

    pub fn range<T: ToString>(&self, name: &str, from: T, to: T) -> String {
        self.get(name).replace("{from}", &from.to_string()).replace("{to}", &to.to_string())
    }

    pub fn maze_range(&self, from: usize, to: usize) -> String {
        match from == to {
            true => self.numbered("maze", from),
            false => self.range("mazes", from, to),
        }
    }
}

fn slots(label: &str) -> impl Iterator<Item = &str> {
    label.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::font::{BUILT_IN, Font, Typeface};

    #[test]
    fn every_language_has_every_label_with_the_same_slots_in_every_font() {
        let english = Labels::built_in(Language::English).unwrap();
        for &language in Language::ALL {
            let labels = Labels::built_in(language).unwrap();
            assert!(labels.keys().eq(english.keys()), "{language:?}");
            for (name, label) in &labels {
                let [own, model] = [label, &english[name]]
                    .map(|label| slots(label).collect::<std::collections::BTreeSet<_>>());
                assert_eq!(own, model, "{language:?} {name}");
                BUILT_IN
                    .iter()
                    .for_each(|font| Typeface(vec![Font::built_in(font.0).unwrap()]).check(label).unwrap());
            }
        }
    }
}
