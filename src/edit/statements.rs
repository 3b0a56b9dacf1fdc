//! A spec's text as the lines that its headings and keys stand on.

use std::ops::Range;

use toml_edit::{Document, Item};

use super::json::standard_key;

/// A heading, or a key with its value.
pub struct Statement {
    /// In standard spelling, and with the places in lists.
    pub path: Vec<String>,
    /// Its whole lines, as bytes of the text.
    pub lines: Range<usize>,
    pub is_heading: bool,
}

pub fn standard_path(path: &[&str]) -> Vec<String> {
    path.iter().map(|name| standard_key(name)).collect()
}

/// In the order of the text. Only comments and blank lines lie between them.
pub fn statements(document: &Document<String>) -> Vec<Statement> {
    let mut found = Vec::new();
    collect(document.raw(), document.as_item(), &[], &mut found);
    found.sort_by_key(|statement| statement.lines.start);
    found
}

fn collect(text: &str, item: &Item, path: &[String], found: &mut Vec<Statement>) {
    let is_heading =
        !path.is_empty() && item.as_table().is_some_and(|table| !table.is_implicit() && !table.is_dotted());
    if let Some(span) = item.span().filter(|_| is_heading || item.is_value()) {
        let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let last = if is_heading { span.start } else { span.end };
        let end = text[last..].find('\n').map_or(text.len(), |newline| last + newline + 1);
        found.push(Statement { path: path.to_vec(), lines: start..end, is_heading });
    }
    let mut enter = |name: String, inner: &Item| collect(text, inner, &[path, &[name]].concat(), found);
    match item {
        Item::Table(table) => table.iter().for_each(|(name, inner)| enter(standard_key(name), inner)),
        Item::ArrayOfTables(tables) => {
            for place in 0..tables.len() {
                enter(place.to_string(), &item[place]);
            }
        }
        Item::Value(_) | Item::None => {}
    }
}

/// The comments and blank lines above the statement at `index`. Past the last, those that end the text.
pub fn gap_above(text: &str, all: &[Statement], index: usize) -> Range<usize> {
    let start = index.checked_sub(1).map_or(0, |previous| all[previous].lines.end);
    start..all.get(index).map_or(text.len(), |statement| statement.lines.start)
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// The length of the lines at the start of a text that pass a test.
fn first_lines(text: &str, passes: impl Fn(&str) -> bool) -> usize {
    text.split_inclusive('\n').take_while(|line| passes(line)).map(str::len).sum()
}

/// The same at its end.
pub fn last_lines(text: &str, passes: impl Fn(&str) -> bool) -> usize {
    text.split_inclusive('\n').rev().take_while(|line| passes(line)).map(str::len).sum()
}

/// The comments that end the table before `index`. Those that run on into the next heading belong to that instead.
pub fn closing_comments<'a>(text: &'a str, all: &[Statement], index: usize) -> &'a str {
    let gap = &text[gap_above(text, all, index)];
    let length = first_lines(gap, |line| !is_blank(line));
    if length < gap.len() || index == all.len() { &gap[..length] } else { "" }
}
