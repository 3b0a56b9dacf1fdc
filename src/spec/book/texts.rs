//! Every text of a spec that is printed as the author typed it, but for its labels.

use super::{BookSpec, OwnPageSpec};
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
            found.add("cover.badges", Role::Badge, &mut cover.badges.0);
        }
        for (index, section) in self.section.iter_mut().enumerate() {
            let key = |name: &str| format!("section.{index}.{name}");
            found.add(&key("title"), Role::Words, &mut section.title);
            found.add(&key("text"), Role::Words, &mut section.text);
            found.add(&key("caption"), Role::Caption, &mut section.caption.0);
            found.add_pages(&format!("section.{index}"), &mut section.page);
            for (name, shapes) in [("mask", &mut section.mask), ("picture", &mut section.picture)] {
                for shape in &mut shapes.0 {
                    if let ShapeSource::Letters { text, .. } = shape {
                        found.0.push(Written { key: key(name), role: Role::Maze, text });
                    }
                }
            }
            for trail in &mut section.trail.0 {
                if let Some(TrailSource::Text(text)) = &mut trail.0 {
                    found.0.push(Written { key: key("trail"), role: Role::Maze, text });
                }
            }
        }
        found.0
    }
}
