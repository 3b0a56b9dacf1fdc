//! Why a key or a value was not understood: serde's messages, reworded for people who have never met it.

use super::book::{home_of, key_for};
use super::syntax_hints::double_brackets;
use crate::basics::choice::canonical;
use crate::diagnostic::{Datum, Diagnostic, unknown_key};

/// The tables of which there can be several.
const LISTED_TABLES: [&str; 3] = ["section", "front.page", "back.page"];
/// A message that lists one of these as a known key is about a table of the book, not of a layout.
const BOOK_KEYS: [&str; 3] = ["`title`", "`per_page`", "`printer`"];

/// `message` is serde's, about the text `written` in `line`.
pub fn explain(message: &str, line: &str, written: &str) -> Diagnostic {
    let own = Diagnostic::from_serde(message);
    let heading = line.split(']').next().unwrap_or_default().trim_start_matches('[');
    let serdes = if own.is_some() { "" } else { message };
    let mut quoted = serdes.split('`').skip(1).step_by(2);
    let wants_one_value = serdes.starts_with("invalid type: sequence")
        || own.as_ref().is_some_and(|own| own.code() == "not-one-plain-value");
    if serdes.starts_with("unknown field") {
        let key = quoted.next().unwrap_or_default();
        let diagnostic = unknown_key(key, quoted);
        match home_of(key).filter(|_| BOOK_KEYS.iter().any(|known| serdes.contains(known))) {
            Some(home) => diagnostic.fix(home),
            None => diagnostic,
        }
    } else if serdes.starts_with("missing field") {
        let key = quoted.next().unwrap_or_default();
        error!("missing-key", "`{key:key}` is <missing|empty>", "<add a line `{key} = ...`|fill it in>", key)
    } else if line.starts_with("[[") && !LISTED_TABLES.contains(&canonical(heading).as_str()) {
        error!("double-brackets", "there is only one `{table}` table", "write [{table}]", table = heading)
    } else if line.starts_with('[') && serdes.contains("expected a sequence") {
        double_brackets(heading)
    } else if let Some(refusal) = list_for_one_value(line, written).filter(|_| wants_one_value) {
        refusal
    } else if serdes.starts_with("invalid") {
        wrong_type(serdes.rsplit("expected ").next().unwrap_or_default())
    } else {
        own.map_or_else(|| error!("unreadable-value", "{cause}", cause = message), with_right_key)
    }
}

/// A name that one key does not know may be a value of another.
fn with_right_key(cause: Diagnostic) -> Diagnostic {
    let fix = match (cause.code(), cause.datum("name")) {
        ("unknown-name" | "unknown-key", Some(Datum::Text(name))) => key_for(name),
        _ => None,
    };
    match fix {
        Some(fix) => cause.fix(fix),
        None => cause,
    }
}

fn list_for_one_value(line: &str, written: &str) -> Option<Diagnostic> {
    let list: toml::Value = written.parse().ok()?;
    let first = list.as_array()?.first().filter(|first| !first.is_array())?;
    let cause = error!("list-for-one-value", "this key takes one value, not a list");
    // The list may go on over more lines.
    Some(match line.split_once(written.lines().next()?) {
        Some((before, after)) => {
            cause.fix(phrase!("choose one: {line}", line = format!("{before}{first}{after}")))
        }
        None => cause.fix(phrase!("choose one, such as {first}", first = first.to_string())),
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
    error!("wrong-type", "this value is of the wrong type", "write {wanted}", wanted)
}
