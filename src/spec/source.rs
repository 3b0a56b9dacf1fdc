//! A TOML file, read forgivingly, that remembers where each key stood.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::choice::canonical;
use crate::diagnostic::{Diagnostic, Location, Result, unknown};

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: Arc<str>,
}

/// Where values stand, by paths such as `section.0.size`.
#[derive(Clone, Debug, Default)]
pub struct Spans(HashMap<String, Range<usize>>);

impl Spans {
    /// The span of a value, or of the nearest table around it that was written.
    pub fn find(&self, path: &str) -> Option<Range<usize>> {
        let mut paths =
            std::iter::successors(Some(path), |path| path.rsplit_once('.').map(|(outer, _)| outer));
        paths.find_map(|path| self.0.get(path).cloned())
    }
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.into() }
    }

    /// Text that was made from flags has no name, and no place worth showing.
    pub fn locate(&self, span: Option<Range<usize>>) -> Option<Location> {
        let span = span.filter(|span| !self.name.is_empty() && self.text.get(span.clone()).is_some())?;
        Some(Location { file: self.name.clone(), text: self.text.clone(), span })
    }

    /// Parses the text, with every key in its canonical spelling.
    pub fn table(&self) -> Result<(DeTable<'_>, Spans)> {
        let table = DeTable::parse(&self.text).map_err(|error| self.explain_syntax(&error))?;
        let mut spans = Spans::default();
        Ok((self.respell(table.into_inner(), "", &mut spans)?, spans))
    }

    fn respell<'a>(&self, table: DeTable<'a>, path: &str, spans: &mut Spans) -> Result<DeTable<'a>> {
        let mut respelled = DeTable::new();
        for (key, mut value) in table {
            let (name, span) = (canonical(key.get_ref()).replace('-', "_"), key.span());
            // Every value under a key remembers its whole path, so a long one could exhaust memory.
            if path.len() + name.len() > LONGEST_PATH {
                return Err(Diagnostic::error("no key is this long")
                    .fix("check that this is a spec")
                    .at(self.locate(Some(span))));
            }
            self.respell_within(&mut value, format!("{path}{name}"), spans)?;
            if respelled.insert(Spanned::new(span.clone(), name.clone().into()), value).is_some() {
                return Err(Diagnostic::error(format!("`{name}` is given twice"))
                    .fix("remove one")
                    .at(self.locate(Some(span))));
            }
        }
        Ok(respelled)
    }

    fn respell_within(
        &self,
        value: &mut Spanned<DeValue<'_>>,
        path: String,
        spans: &mut Spans,
    ) -> Result<()> {
        match value.get_mut() {
            DeValue::Table(table) => {
                *table = self.respell(std::mem::take(table), &format!("{path}."), spans)?
            }
            DeValue::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.respell_within(item, format!("{path}.{index}"), spans)?;
                }
            }
            _ => {}
        }
        spans.0.insert(path, value.span());
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self, table: DeTable<'_>) -> Result<T> {
        T::deserialize(Deserializer::from(Spanned::new(0..0, table)))
            .map_err(|error| self.explain_value(&error).at(self.locate(error.span())))
    }

    fn line_at(&self, span: Option<Range<usize>>) -> &str {
        let at = span.map_or(0, |span| span.start);
        let start =
            self.text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |newline| newline + 1);
        self.text[start..].lines().next().unwrap_or_default().trim()
    }

    fn explain_syntax(&self, error: &toml::de::Error) -> Diagnostic {
        let (line, message) = (self.line_at(error.span()), error.message());
        let (key, value) =
            line.split_once(['=', ':']).map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
        let diagnostic = if value.starts_with(CURLY)
            || (value.starts_with(['[', '{']) && value.contains(CURLY))
            || value.ends_with(CURLY)
        {
            let straight = line.replace(['“', '”', '„', '‘', '’'], "\"");
            Diagnostic::error("curly quotes are not quotes in a spec")
                .fix(format!("use straight ones: {straight}"))
        } else if line.split(['"', '\'']).next().is_some_and(|bare| bare.contains('\u{a0}')) {
            Diagnostic::error("there is a no-break space here").fix("type a plain space instead")
        } else if canonical(line).starts_with("[section]") {
            double_brackets("section")
        } else if value.contains('\\') && !value.starts_with('\'') {
            Diagnostic::error(message)
                .fix("put text that has backslashes in single quotes, or use / in paths")
        } else if value.starts_with('"') && value.matches('"').count() > 2 || value.contains("\"x") {
            Diagnostic::error("a \" inside a value ends it too early").fix(format!(
                "use single quotes: {key} = '{}'",
                value.strip_prefix('"').map_or(value, |rest| rest.strip_suffix('"').unwrap_or(rest))
            ))
        } else if !line.contains('=') && !value.is_empty() {
            Diagnostic::error("a key and its value are joined by `=`").fix(format!("write {key} = {value}"))
        } else if message.contains("duplicate") {
            Diagnostic::error(format!("`{key}` is given twice")).fix("remove one")
        } else if value.starts_with(char::is_alphanumeric) {
            Diagnostic::error(message).fix(format!("put the value in quotes: {key} = \"{value}\""))
        } else {
            Diagnostic::error(message).fix("write each line as `key = value` or as a `[table]` heading, and close every quote and bracket")
        };
        diagnostic.at(self.locate(error.span()))
    }

    /// Rewords serde's messages for people who have never met it.
    fn explain_value(&self, error: &toml::de::Error) -> Diagnostic {
        let (line, message) = (self.line_at(error.span()), error.message());
        let mut quoted = message.split('`').skip(1).step_by(2);
        let heading = line.split(']').next().unwrap_or_default().trim_start_matches('[');
        if message.starts_with("unknown field") {
            let key = quoted.next().unwrap_or_default();
            let diagnostic = unknown("key", key, quoted);
            match super::book::home_of(key) {
                Some(home)
                    if message.contains("`title`")
                        || message.contains("`per_page`")
                        || message.contains("`printer`") =>
                {
                    diagnostic.fix(home)
                }
                _ => diagnostic,
            }
        } else if message.starts_with("missing field") {
            let key = quoted.next().unwrap_or_default();
            Diagnostic::error(format!("`{key}` is missing")).fix(format!("add a line `{key} = ...`"))
        } else if line.starts_with("[[")
            && !["section", "front.page", "back.page"].contains(&canonical(heading).as_str())
        {
            Diagnostic::error(format!("there is only one `{heading}` table"))
                .fix(format!("write [{heading}]"))
        } else if line.starts_with('[') && message.contains("expected a sequence") {
            double_brackets(heading)
        } else if message.starts_with("invalid") {
            let wanted = message.rsplit("expected ").next().unwrap_or_default();
            let wanted = match wanted {
                "a sequence" => "a list in [brackets]",
                "any valid TOML value" => "a smaller number",
                "a string" => "text in \"quotes\"",
                _ if wanted.starts_with("struct") || wanted == "a map" => "a [table] with keys under it",
                _ => wanted,
            };
            Diagnostic::error("this value is of the wrong type").fix(format!("write {wanted}"))
        } else {
            let diagnostic = Diagnostic::from_serde(message);
            match quoted.next().filter(|_| message.starts_with("unknown")).and_then(super::book::key_for) {
                Some(fix) => diagnostic.fix(fix),
                None => diagnostic,
            }
        }
    }
}

const LONGEST_PATH: usize = 100;
const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];

fn double_brackets(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`[{name}]` needs double brackets, since there can be several"))
        .fix(format!("write [[{name}]]"))
}
