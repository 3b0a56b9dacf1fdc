//! A TOML file, read forgivingly, that remembers where each key stood.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{syntax_hints, value_hints};
use crate::basics::choice::canonical;
use crate::diagnostic::{Diagnostic, Excerpt, Location, Result};

const LONGEST_PATH: usize = 100;

/// The one spelling that every key is given, whatever its capitals and hyphens.
pub fn as_key(written: &str) -> String {
    canonical(written).replace('-', "_")
}

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: Arc<str>,
    /// Added to its spans, so that those of a spec and of the specs that it extends never meet.
    start: usize,
}

/// Where values stand, by paths such as `section.0.size`.
#[derive(Clone, Debug, Default)]
pub struct Spans {
    values: HashMap<String, Range<usize>>,
    keys: HashMap<String, Range<usize>>,
}

impl Spans {
    /// The span of a value, or of the nearest table around it that was written.
    pub fn find(&self, path: &str) -> Option<Range<usize>> {
        let mut paths =
            std::iter::successors(Some(path), |path| path.rsplit_once('.').map(|(outer, _)| outer));
        paths.find_map(|path| self.values.get(path).cloned())
    }

    pub fn of_written_key(&self, path: &str) -> Option<&Range<usize>> {
        self.keys.get(path)
    }

    /// Takes over the places of a value that is inherited from `base`, and of all within it.
    pub fn inherit(&mut self, base: &Self, path: &str) {
        let is_within = |(own, _): &(&String, _)| {
            own.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        for (own, inherited) in [(&mut self.values, &base.values), (&mut self.keys, &base.keys)] {
            own.extend(inherited.iter().filter(is_within).map(|(path, span)| (path.clone(), span.clone())));
        }
    }

    /// For a key that turns out not to be inherited with the table around it.
    pub fn forget(&mut self, path: &str) {
        self.keys.remove(path);
        self.values.remove(path);
    }

    /// The path of the key or value that stands at `span`.
    pub fn path_at(&self, span: &Range<usize>) -> Option<&str> {
        let paths = self
            .values
            .iter()
            .chain(&self.keys)
            .filter(|(_, own)| *own == span)
            .map(|(path, _)| path.as_str());
        paths.max_by_key(|path| (path.len(), *path))
    }
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.into(), start: 0 }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file that this one extends.
    pub fn base(&self, name: &str, text: &str) -> Self {
        Self { start: self.start + self.text.len() + 1, ..Self::new(name, text) }
    }

    /// Of this file and its `bases`, the one that holds a span.
    pub fn holder<'a>(&'a self, bases: &'a [Self], span: Option<&Range<usize>>) -> &'a Self {
        bases.iter().rfind(|base| span.is_some_and(|span| base.starts_before(span))).unwrap_or(self)
    }

    pub fn starts_before(&self, span: &Range<usize>) -> bool {
        self.start <= span.start
    }

    fn shifted(&self, span: Range<usize>) -> Range<usize> {
        self.start + span.start..self.start + span.end
    }

    fn own(&self, span: Range<usize>) -> Range<usize> {
        span.start.saturating_sub(self.start)..span.end.saturating_sub(self.start)
    }

    /// Text that was made from flags has no name, and no place worth showing.
    pub fn locate(&self, span: Option<Range<usize>>) -> Option<Location> {
        let span = span
            .map(|span| self.own(span))
            .filter(|span| !self.name.is_empty() && self.text.get(span.clone()).is_some())?;
        Some(Excerpt { file: self.name.clone(), text: self.text.clone(), span }.into())
    }

    /// Parses the text, with every key in its canonical spelling.
    pub fn table(&self) -> Result<(DeTable<'_>, Spans)> {
        let table = DeTable::parse(&self.text).map_err(|error| self.explain_syntax(&error))?;
        let mut spans = Spans::default();
        Ok((self.respell(table.into_inner(), "", &mut spans)?, spans))
    }

    /// What this file itself gives a key such as `page.size`.
    pub fn value(&self, key: &str) -> Option<toml::Value> {
        let whole: toml::Value = self.read(self.table().ok()?.0).ok()?;
        key.split('.').try_fold(&whole, |table, name| table.get(name)).cloned()
    }

    fn respell<'a>(&self, table: DeTable<'a>, path: &str, spans: &mut Spans) -> Result<DeTable<'a>> {
        let mut respelled = DeTable::new();
        for (key, mut value) in table {
            let (name, span) = (as_key(key.get_ref()), self.shifted(key.span()));
            // Every value under a key remembers its whole path, so a long one could exhaust memory.
            if path.len() + name.len() > LONGEST_PATH {
                return Err(error!("key-too-long", "no key is this long", "check that this is a spec")
                    .at(self.locate(Some(span))));
            }
            spans.keys.insert(format!("{path}{name}"), span.clone());
            self.respell_within(&mut value, format!("{path}{name}"), spans)?;
            if respelled.insert(Spanned::new(span.clone(), name.clone().into()), value).is_some() {
                return Err(syntax_hints::given_twice(&name).at(self.locate(Some(span))));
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
        let inner = std::mem::replace(value.get_mut(), DeValue::Boolean(false));
        *value = Spanned::new(self.shifted(value.span()), inner);
        spans.values.insert(path, value.span());
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self, table: DeTable<'_>) -> Result<T> {
        self.read_over(&[], table)
    }

    /// Reads a table that may hold values of `bases` too.
    pub fn read_over<T: DeserializeOwned>(&self, bases: &[Self], table: DeTable<'_>) -> Result<T> {
        T::deserialize(Deserializer::from(Spanned::new(0..0, table))).map_err(|error| {
            let source = self.holder(bases, error.span().as_ref());
            let span = source.own(error.span().unwrap_or_default());
            let written = source.text.get(span.clone()).unwrap_or_default();
            let line = source.text[source.line_around(span.start)].trim();
            value_hints::explain(error.message(), line, written).at(source.locate(error.span()))
        })
    }

    /// Reads the whole file. Where a value lacks its quotes, it is tried with them first, so that no hint leads
    /// only to the next error.
    pub fn read_with<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<T> {
        read(self).map_err(|cause| self.fault_behind_quotes(&read).unwrap_or(cause))
    }

    fn fault_behind_quotes<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Option<Diagnostic> {
        let span = DeTable::parse(&self.text).err()?.span()?;
        let line = self.line_around(span.start);
        let quoted = syntax_hints::with_quotes(&self.text[line.clone()])?;
        let mut text = self.text.to_string();
        text.replace_range(line.clone(), &quoted);
        let fault = read(&Self::new(&self.name, &text)).err()?;
        let is_on_line = (line.start..line.start + quoted.len()).contains(&fault.span()?.start);
        (is_on_line && fault.hint().is_some()).then(|| fault.moved_to(self.locate(Some(span))))
    }

    /// The bytes of the line that holds the byte `at`.
    fn line_around(&self, at: usize) -> Range<usize> {
        let start =
            self.text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |newline| newline + 1);
        start..start + self.text[start..].lines().next().unwrap_or_default().len()
    }

    fn explain_syntax(&self, error: &toml::de::Error) -> Diagnostic {
        let at = error.span().unwrap_or_default().start;
        // The parser finds out only at the end of the file, where there is nothing to show.
        if let Some((start, quotes)) =
            syntax_hints::unclosed_long_text(&self.text).filter(|_| at >= self.text.trim_end().len())
        {
            let cause = error!(
                "unclosed-long-text",
                "the text that starts with {quotes} is never closed", "end it with {quotes} too", quotes
            );
            return cause.at(self.locate(Some(self.shifted(self.line_around(start)))));
        }
        let line = self.line_around(at);
        // A stretch of no length, such as the end of an unclosed quote, would be hard to see.
        let span = error.span().map(|span| if span.is_empty() { line.clone() } else { span });
        syntax_hints::explain(error.message(), self.text[line].trim())
            .at(self.locate(span.map(|span| self.shifted(span))))
    }
}
