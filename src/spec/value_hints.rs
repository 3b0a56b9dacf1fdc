//! Why a key or a value was not understood: serde's messages, reworded for people who have never met it.

use super::book::{home_of, key_for};
use super::readers::ONE_PLAIN_VALUE;
use super::syntax_hints::double_brackets;
use crate::basics::choice::canonical;
use crate::diagnostic::{Diagnostic, unknown};

/// The tables of which there can be several.
const LISTED_TABLES: [&str; 3] = ["section", "front.page", "back.page"];
/// A message that lists one of these as a known key is about a table of the book, not of a layout.
const BOOK_KEYS: [&str; 3] = ["`title`", "`per_page`", "`printer`"];

/// `message` is serde's, about the text `written` in `line`.
pub fn explain(message: &str, line: &str, written: &str) -> Diagnostic {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let heading = line.split(']').next().unwrap_or_default().trim_start_matches('[');
    let wants_one_value =
        message.starts_with("invalid type: sequence") || message.starts_with(ONE_PLAIN_VALUE);
    if message.starts_with("unknown field") {
        let key = quoted.next().unwrap_or_default();
        let diagnostic = unknown("key", key, quoted);
        match home_of(key).filter(|_| BOOK_KEYS.iter().any(|known| message.contains(known))) {
            Some(home) => diagnostic.fix(home),
            None => diagnostic,
        }
    } else if message.starts_with("missing field") {
        let key = quoted.next().unwrap_or_default();
        Diagnostic::error(format!("`{key}` is missing")).fix(format!("add a line `{key} = ...`"))
    } else if line.starts_with("[[") && !LISTED_TABLES.contains(&canonical(heading).as_str()) {
        Diagnostic::error(format!("there is only one `{heading}` table")).fix(format!("write [{heading}]"))
    } else if line.starts_with('[') && message.contains("expected a sequence") {
        double_brackets(heading)
    } else if let Some(refusal) = list_for_one_value(line, written).filter(|_| wants_one_value) {
        refusal
    } else if message.starts_with("invalid") {
        wrong_type(message.rsplit("expected ").next().unwrap_or_default())
    } else {
        let diagnostic = Diagnostic::from_serde(message);
        match quoted.next().filter(|_| message.starts_with("unknown")).and_then(key_for) {
            Some(fix) => diagnostic.fix(fix),
            None => diagnostic,
        }
    }
}

fn list_for_one_value(line: &str, written: &str) -> Option<Diagnostic> {
    let list: toml::Value = written.parse().ok()?;
    let first = list.as_array()?.first().filter(|first| !first.is_array())?;
    let cause = Diagnostic::error("this key takes one value, not a list");
    // The list may go on over more lines.
    Some(match line.split_once(written.lines().next()?) {
        Some((before, after)) => cause.fix(format!("choose one: {before}{first}{after}")),
        None => cause.fix(format!("choose one, such as {first}")),
    })
}

fn wrong_type(expected: &str) -> Diagnostic {
    let wanted = match expected {
        "a sequence" => "a list in [brackets]",
        "any valid TOML value" => "a smaller number",
        "a string" => "text in \"quotes\"",
        _ if expected.starts_with("struct") || expected == "a map" => "a [table] with keys under it",
        _ => expected,
    };
    Diagnostic::error("this value is of the wrong type").fix(format!("write {wanted}"))
}
