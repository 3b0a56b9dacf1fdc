//! Finding a label or a caption among the words that pages really hold.

use std::collections::HashSet;

use crate::frame::{Content, Page};

/// In small letters, and without what stands in braces.
pub fn words(text: &str) -> Vec<String> {
    let outside_slots = text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let words = outside_slots.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Each page's words, with a space on both sides of each.
pub struct PrintedWords(HashSet<String>);

impl PrintedWords {
    pub fn on<'a>(pages: impl Iterator<Item = &'a Page>) -> Self {
        let of_page = |page: &Page| {
            let texts = page.frame.items.iter().filter_map(|item| match &item.content {
                Content::Text(span, _) => Some(words(&span.text).join(" ")),
                _ => None,
            });
            format!(" {} ", texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" "))
        };
        Self(pages.map(of_page).collect())
    }

    /// A text with slots is known by the longest part between them.
    pub fn hold(&self, text: &str) -> bool {
        let longest =
            text.split(['{', '}']).step_by(2).map(|part| words(part).join(" ")).max_by_key(String::len);
        longest.is_some_and(|part| {
            part.len() > 1 && self.0.iter().any(|page| page.contains(&format!(" {part} ")))
        })
    }
}
