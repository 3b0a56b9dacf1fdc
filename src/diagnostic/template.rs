//! Makes words from a template and its data: a line for the terminal, and typed parts for the studio's form, which
//! has its own labels for keys and values. Only the template is read for marks, and never the data.
//!
//! | In a template | The terminal | The form |
//! |---|---|---|
//! | `{name}`, `{width:.1}`, `{count:#maze}` | The datum; to one decimal; "3 mazes" | The same |
//! | `{list}`, `{list:;}`, `{list:or}`, `{list:and}` | A list, with commas or with those between | The same |
//! | `{list:quoted}` | Each in backticks | Each in “quotes” |
//! | `{name:file}` | The name of a file | The same, or its own name for the file |
//! | `` `{name}` `` | The author's text in backticks | In “quotes” |
//! | `` `per_page` ``, `` `{name:key}` `` | A key in backticks | The label of its field |
//! | `<"hex">`, `<{name}>` | One value of a choice | Its name for that value |
//! | `<use size = "{size}">`, `<weave = false>` | As written | "set “Size” to 9x9", and in a fix a button |
//! | ``<remove `weave`>`` | As written | "reset “Bridges”", and in a fix a button |
//! | `<a mask\|a shape>` | What is before the bar | What is after it |
//!
//! The terminal never shows the angle brackets. `{{` and `}}` are plain braces.

use serde::Serialize;
use serde_json::Value;

use super::counted;
use super::data::{Datum, Phrase, Unworded};

type Data = [(&'static str, Datum)];

/// A piece of a sentence for the form.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SentencePart {
    /// Our own words.
    Prose(String),
    /// A datum, which stays exactly as it is.
    Text(String),
    Quoted(String),
    File(String),
    Key(String),
    Choice(String),
    Setting(String, Value),
    Removal(String),
}

enum Piece<'a> {
    Plain(&'a str),
    Slot {
        name: &'a str,
        style: &'a str,
    },
    /// What is between backticks.
    Quoted(&'a str),
    /// What is between angle brackets.
    Marked(&'a str),
}

/// The first piece of a template, and the rest.
fn first_piece(template: &str) -> Option<(Piece<'_>, &str)> {
    let first = template.chars().next()?;
    let after = &template[first.len_utf8()..];
    Some(match first {
        '{' | '}' if after.starts_with(first) => (Piece::Plain(&after[..1]), &after[1..]),
        '{' => {
            let (slot, rest) = after.split_once('}')?;
            let (name, style) = slot.split_once(':').unwrap_or((slot, ""));
            (Piece::Slot { name, style }, rest)
        }
        '`' => after.split_once('`').map(|(inner, rest)| (Piece::Quoted(inner), rest))?,
        '<' => split_outside_marks(after, '>').map(|(inner, rest)| (Piece::Marked(inner), rest))?,
        _ => {
            let length = first.len_utf8() + after.find(['{', '}', '`', '<']).unwrap_or(after.len());
            (Piece::Plain(&template[..length]), &template[length..])
        }
    })
}

/// Splits at the first `sign` that is within no angle brackets.
fn split_outside_marks(template: &str, sign: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    template.split_once(|letter| {
        let is_found = depth == 0 && letter == sign;
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        is_found
    })
}

fn datum<'a>(data: &'a Data, name: &str) -> &'a Datum {
    data.iter().find(|(own, _)| *own == name).map_or(&Datum::Absent, |(_, datum)| datum)
}

impl Phrase {
    pub(crate) fn for_terminal(&self) -> String {
        match &self.0 {
            Unworded::Plain(text) => text.clone(),
            Unworded::Filled(template, data) => line(template, data),
        }
    }

    pub(super) fn for_form(&self) -> Vec<SentencePart> {
        match &self.0 {
            Unworded::Plain(text) => vec![SentencePart::Prose(text.clone())],
            Unworded::Filled(template, data) => parts(template, data),
        }
    }
}

fn line(mut template: &str, data: &Data) -> String {
    let mut all = String::new();
    while let Some((piece, rest)) = first_piece(template) {
        all += &match piece {
            Piece::Plain(text) => text.to_owned(),
            Piece::Slot { name, style } => shown(datum(data, name), style),
            Piece::Quoted(inner) => format!("`{}`", line(inner, data)),
            Piece::Marked(inner) => line(split_outside_marks(inner, '|').map_or(inner, |both| both.0), data),
        };
        template = rest;
    }
    all
}

fn shown(datum: &Datum, style: &str) -> String {
    match datum {
        Datum::Text(text) if style == "quoted" => format!("`{text}`"),
        Datum::Text(text) => text.clone(),
        Datum::Whole(whole) => match (style.strip_prefix('#'), usize::try_from(*whole)) {
            (Some(noun), Ok(count)) => counted(count, noun),
            _ => whole.to_string(),
        },
        Datum::Number(number) => match style.strip_prefix('.').and_then(|digits| digits.parse().ok()) {
            Some(decimals) => format!("{number:.decimals$}"),
            None => number.to_string(),
        },
        Datum::List(items) => {
            items.iter().map(|item| shown(item, style)).collect::<Vec<_>>().join(between_items(style))
        }
        Datum::Phrase(words) => words.for_terminal(),
        Datum::Absent => String::new(),
    }
}

fn between_items(style: &str) -> &'static str {
    match style {
        ";" => "; ",
        "or" => " or ",
        "and" => " and ",
        _ => ", ",
    }
}

fn parts(mut template: &str, data: &Data) -> Vec<SentencePart> {
    let mut all = Vec::new();
    while let Some((piece, rest)) = first_piece(template) {
        match piece {
            Piece::Plain(text) => all.push(SentencePart::Prose(text.to_owned())),
            Piece::Slot { name, style } => add_datum(datum(data, name), style, &mut all),
            Piece::Quoted(inner) if is_key(inner) => all.push(SentencePart::Key(line(inner, data))),
            Piece::Quoted(inner) => all.push(SentencePart::Quoted(line(inner, data))),
            Piece::Marked(inner) => match split_outside_marks(inner, '|') {
                Some((_, for_form)) => all.extend(parts(for_form, data)),
                None => all.push(marked(inner, data)),
            },
        }
        template = rest;
    }
    all
}

fn add_datum(datum: &Datum, style: &str, all: &mut Vec<SentencePart>) {
    match datum {
        Datum::Phrase(words) => all.extend(words.for_form()),
        Datum::List(items) => {
            for (index, item) in items.iter().enumerate() {
                all.extend((index > 0).then(|| SentencePart::Prose(between_items(style).into())));
                add_datum(item, style, all);
            }
        }
        Datum::Absent => {}
        _ if style == "quoted" => all.push(SentencePart::Quoted(shown(datum, ""))),
        _ if style == "file" => all.push(SentencePart::File(shown(datum, style))),
        _ => all.push(SentencePart::Text(shown(datum, style))),
    }
}

fn is_key(quoted: &str) -> bool {
    quoted.ends_with(":key}") || quoted.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_' | b'.'))
}

/// A removal, a setting or the value of a choice.
fn marked(inner: &str, data: &Data) -> SentencePart {
    let bare = |template: &str| line(template.trim_matches(['`', '"']), data);
    if let Some(key) = inner.strip_prefix("remove ") {
        return SentencePart::Removal(bare(key));
    }
    let Some((verb_and_key, written)) = inner.split_once(" = ") else {
        return SentencePart::Choice(bare(inner));
    };
    let key = verb_and_key.rsplit(' ').next().unwrap_or_default();
    let number_or_flag = serde_json::from_str(&bare(written)).ok().filter(|_| !written.starts_with('"'));
    SentencePart::Setting(bare(key), number_or_flag.unwrap_or_else(|| bare(written).into()))
}

#[cfg(test)]
mod tests {
    use super::SentencePart::*;

    #[test]
    fn each_mark_is_a_line_for_the_terminal_and_a_part_for_the_form() {
        let words = phrase!(
            "<use size = \"{side}\">,<`weave = {share:.1}`>,<remove `mask`>,`grid`,<\"hex\">,<a \
             {{mask}}|{side:#cell}>",
            side = 8,
            share = 0.52_f32,
        );
        assert_eq!(
            words.for_terminal(),
            "use size = \"8\",`weave = 0.5`,remove `mask`,`grid`,\"hex\",a {mask}"
        );
        let mut parts = words.for_form();
        parts.retain(|part| *part != Prose(",".into()));
        let expected = [
            Setting("size".into(), "8".into()),
            Setting("weave".into(), 0.5.into()),
            Removal("mask".into()),
            Key("grid".into()),
            Choice("hex".into()),
            Text("8 cells".into()),
        ];
        assert_eq!(parts, expected);
        // The studio's wording.js knows the parts by these names.
        let json = serde_json::to_value(&parts).unwrap();
        let names = json.as_array().unwrap().iter().flat_map(|part| part.as_object().unwrap().keys());
        assert!(names.eq(["setting", "setting", "removal", "key", "choice", "text"]), "{json}");
    }

    #[test]
    fn the_authors_text_is_never_read_for_marks() {
        for title in ["mask", "`size` {title} {{ <a|b> <remove `seed`> size = \"8x8\"", "", "`", "{", "<"] {
            let words = phrase!("{title:file}`{title}`{inner}", title, inner = phrase!("{title}", title));
            assert_eq!(words.for_terminal(), format!("{title}`{title}`{title}"));
            assert_eq!(words.for_form(), [File(title.into()), Quoted(title.into()), Text(title.into())]);
        }
    }
}
