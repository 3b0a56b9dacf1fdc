//! Every text of a spec that is printed as the author typed it, but for its labels.

use unicode_segmentation::UnicodeSegmentation;

use super::{BookSpec, Mix, OwnPageSpec, SectionSpec};
use crate::spec::lessons::TrailSource;
use crate::spec::values::{ShapeSource, Text};

/// What becomes of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It is its key's one value.
    Words,
    Badge,
    Caption,
    /// A mask, a hidden picture or a trail.
    Maze,
}

pub struct Written<'a> {
    /// The whole key. The entries of a list share it.
    pub key: String,
    pub role: Role,
    pub text: &'a mut String,
}

#[derive(Default)]
struct Found<'a>(Vec<Written<'a>>);

impl<'a> Found<'a> {
    fn add(&mut self, key: &str, role: Role, texts: impl IntoIterator<Item = &'a mut Text>) {
        self.0.extend(texts.into_iter().map(|text| Written { key: key.to_owned(), role, text: &mut text.0 }));
    }

    fn add_section(&mut self, table: &str, section: &'a mut SectionSpec) {
        let key = |name: &str| format!("{table}.{name}");
        self.add(&key("title"), Role::Words, &mut section.title);
        self.add(&key("text"), Role::Words, &mut section.text);
        self.add(&key("heading"), Role::Caption, &mut section.heading.0);
        self.add(&key("caption"), Role::Caption, &mut section.caption.0);
        self.add_pages(table, &mut section.page);
        for (name, shapes) in [("mask", &mut section.mask), ("picture", &mut section.picture)] {
            for shape in &mut shapes.0 {
                if let ShapeSource::Letters { text, .. } = shape {
                    self.0.push(Written { key: key(name), role: Role::Maze, text });
                }
            }
        }
        for trail in &mut section.trail.0 {
            if let Some(TrailSource::Text(text)) = &mut trail.0 {
                self.0.push(Written { key: key("trail"), role: Role::Maze, text });
            }
        }
        if let Some(Mix::Entries(entries)) = &mut section.mix {
            for (index, entry) in entries.iter_mut().enumerate() {
                self.add_section(&key(&format!("mix.{index}")), &mut entry.keys);
            }
        }
    }

    fn add_pages(&mut self, table: &str, pages: &'a mut [OwnPageSpec]) {
        for (index, page) in pages.iter_mut().enumerate() {
            self.add(&format!("{table}.page.{index}.title"), Role::Words, &mut page.title);
            self.add(&format!("{table}.page.{index}.text"), Role::Words, &mut page.text);
        }
    }
}

impl BookSpec {
    pub fn texts(&mut self) -> Vec<Written<'_>> {
        let mut found = Found::default();
        found.add("title", Role::Words, [&mut self.title]);
        found.add("subtitle", Role::Words, &mut self.subtitle);
        found.add("author", Role::Words, &mut self.author);
        found.add("footer", Role::Words, &mut self.footer);
        found.add("front.notice", Role::Words, &mut self.front.notice);
        found.add_pages("front", &mut self.front.page);
        found.add_pages("back", &mut self.back.page);
        if let Some(cover) = &mut self.cover {
            found.add("cover.big_word", Role::Words, &mut cover.big_word);
            found.add("cover.blurb", Role::Words, &mut cover.blurb);
            found.add("cover.badges", Role::Badge, cover.badges.iter_mut().flat_map(|badges| &mut badges.0));
        }
        for (index, section) in self.section.iter_mut().enumerate() {
            found.add_section(&format!("section.{index}"), section);
        }
        found.0
    }

    /// Puts the name of the child that it is made for in every text.
    pub fn fill_in_name(&mut self) {
        let Some(name) = self.child().map(str::to_owned) else { return };
        self.texts().into_iter().for_each(|written| *written.text = with_name(written.text, &name));
        self.labels.values_mut().for_each(|label| label.0 = with_name(&label.0, &name));
    }

    /// The one that it is made for.
    pub fn child(&self) -> Option<&str> {
        Some(self.made_for.as_ref()?.0.trim()).filter(|name| !name.is_empty())
    }
}

/// In a text, these stand for the pupil, or for the child that the book is made for.
pub const PUPIL_SLOTS: [&str; 2] = ["{name}", "{initial}"];

/// As a capital.
pub fn initial_of(name: &str) -> String {
    let first = name.graphemes(true).find(|letter| letter.starts_with(char::is_alphanumeric));
    first.unwrap_or_default().to_uppercase()
}

pub fn with_name(text: &str, name: &str) -> String {
    let [name_slot, initial_slot] = PUPIL_SLOTS;
    text.replace(initial_slot, &initial_of(name)).replace(name_slot, name)
}
