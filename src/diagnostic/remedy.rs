//! Fixes that a program can make by itself.

use serde::Serialize;
use serde_json::Value;

use super::Phrase;

/// Edits to a spec that mend what a [`Diagnostic`](super::Diagnostic) reports.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Remedy {
    /// A few words for a button, such as "Add 4 mazes".
    pub label: String,
    /// To be made in this order.
    pub edits: Vec<SetKey>,
    /// What the label is made from.
    #[serde(skip)]
    pub(super) words: Phrase,
}

/// A new value for one key of a spec.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetKey {
    /// A path such as `section.0.size`.
    pub key: String,
    /// Null removes the key.
    pub value: Value,
}

impl Remedy {
    pub(crate) fn set(label: impl Into<Phrase>, key: impl Into<String>, value: impl Into<Value>) -> Self {
        let words = label.into();
        Self { label: words.for_terminal(), edits: Vec::new(), words }.and_set(key, value)
    }

    pub(crate) fn remove(label: impl Into<Phrase>, key: impl Into<String>) -> Self {
        Self::set(label, key, Value::Null)
    }

    pub(crate) fn and_set(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.edits.push(SetKey { key: key.into(), value: value.into() });
        self
    }

    pub(crate) fn and_remove(self, key: impl Into<String>) -> Self {
        self.and_set(key, Value::Null)
    }

    /// The same edits, to the keys of a table such as `section.0`.
    pub(crate) fn under(mut self, table: &str) -> Self {
        self.edits.iter_mut().for_each(|edit| edit.key = format!("{table}.{}", edit.key));
        self
    }
}
