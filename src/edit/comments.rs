//! Keeping the comments that toml_edit would drop, or take to be about something else.

use toml_edit::{Decor, Document, DocumentMut, Item, RawString};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::statements::{closing_comments, standard_path, statements};
use super::tables::reach;

pub fn comments_in(text: &str) -> Vec<&str> {
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| &text[token.span().start()..token.span().end()]).collect()
}

pub fn on_own_lines(comments: &[&str]) -> String {
    comments.iter().flat_map(|comment| [comment, "\n"]).collect()
}

pub fn spaces(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// toml_edit ties the comments that end a table to the next heading. Here they are tied to the table's last line, so
/// that they stay with it when tables are moved or added.
pub fn editable(document: Document<String>) -> DocumentMut {
    let (text, all) = (document.raw().to_owned(), statements(&document));
    let mut document = document.into_mut();
    for (index, last) in all.iter().enumerate() {
        let (next, closing) = (all.get(index + 1), closing_comments(&text, &all, index + 1));
        if closing.is_empty() || next.is_some_and(|next| !next.is_heading) {
            continue;
        }
        let without = |spaces: &str| spaces.strip_prefix(closing).unwrap_or(spaces).to_owned();
        match next.and_then(|next| decor_at(&mut document, &next.path)) {
            Some(decor) => decor.set_prefix(without(spaces(decor.prefix()))),
            None => document.set_trailing(without(spaces(Some(document.trailing())))),
        }
        if let Some(decor) = decor_at(&mut document, &last.path) {
            decor.set_suffix(format!(
                "{}\n{}",
                spaces(decor.suffix()),
                closing.trim_end_matches(['\r', '\n'])
            ));
        }
    }
    document
}

fn decor_at<'a>(document: &'a mut DocumentMut, path: &[String]) -> Option<&'a mut Decor> {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match reach(document.as_item_mut(), &path).ok()? {
        Item::Value(value) => Some(value.decor_mut()),
        other => other.as_table_mut().map(|table| table.decor_mut()),
    }
}

/// A comment that stood inside a value which has been replaced goes above the key at `path`.
pub fn with_lost_ones(before: &str, after: &Document<String>, path: &[&str]) -> String {
    let (mut text, mut lost) = (after.raw().to_owned(), comments_in(before));
    for kept in comments_in(after.raw()) {
        if let Some(place) = lost.iter().position(|&comment| comment == kept) {
            lost.remove(place);
        }
    }
    let (all, path) = (statements(after), standard_path(path));
    let own = all.iter().find(|statement| statement.path.starts_with(&path));
    let holder = own.or_else(|| all.iter().rfind(|statement| path.starts_with(&statement.path)));
    text.insert_str(holder.map_or(0, |holder| holder.lines.start), &on_own_lines(&lost));
    text
}
