//! Changing a spec's text as a form does, while the author's comments and spelling stay.
//!
//! A key is named by its path, such as `section.0.size`, in which places in a list count from 0.
//!
//! ```
//! use mazepress::edit::{Edit, apply};
//!
//! let edit = Edit::Set { key: "title".into(), value: "Lost".into() };
//! assert_eq!(apply("title = \"Mazes\" # mine\n", &[edit])?, "title = \"Lost\" # mine\n");
//! # Ok::<(), mazepress::Error>(())
//! ```

mod comments;
mod cuttings;
mod json;
mod lists;
mod statements;
mod tables;

pub use cuttings::Cutting;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml_edit::{Document, Item};

use crate::basics::{limits, text_file};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::spec::Spec;

/// No key of a spec lies deeper.
const DEEPEST_PATH: usize = 8;

/// One change. In JSON it is an object of its fields alone, such as `{ "copy": "section.0" }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Edit {
    /// Gives a key a value, and makes the tables around it if need be.
    Set {
        /// Its path.
        key: String,
        /// Null removes the key and leaves its comments, or removes the entry of a list.
        value: Value,
    },
    /// Adds an entry to a list, and makes the list if need be.
    Insert {
        /// The path that the entry will have.
        #[serde(rename = "insert")]
        at: String,
        /// The entry.
        value: Value,
    },
    /// Repeats an entry of a list, right after itself.
    Copy {
        /// The entry's path.
        #[serde(rename = "copy")]
        from: String,
    },
    /// Moves an entry within its list.
    Move {
        /// The entry's path.
        #[serde(rename = "move")]
        from: String,
        /// The place that it will have.
        to: usize,
    },
    /// Puts a removed key back on its old line. It does nothing if the key is there, or if that place is gone.
    Restore {
        /// The path that it will have.
        #[serde(rename = "restore")]
        key: String,
        /// What [`cutting`] gave before it was removed.
        cutting: Cutting,
    },
}

/// The text of a spec file, in whichever encoding it was saved.
pub fn decode(file: &[u8]) -> Result<String, Error> {
    if file.len() as u64 > limits::SPEC_BYTES {
        return Err(error!(
            "spec-file-too-large",
            "<the spec|the book's text> is over the limit of {megabytes} MB",
            "check that it is the right file",
            megabytes = limits::SPEC_BYTES / 1_000_000
        )
        .into());
    }
    Ok(text_file::decode(file).text)
}

/// The text after each edit in turn. It must be TOML, but need not be a valid spec.
pub fn apply(text: &str, edits: &[Edit]) -> Result<String, Error> {
    let mut text = text.to_owned();
    for edit in edits {
        let (Edit::Set { key, .. }
        | Edit::Restore { key, .. }
        | Edit::Insert { at: key, .. }
        | Edit::Copy { from: key }
        | Edit::Move { from: key, .. }) = edit;
        let path: Vec<&str> = key.split('.').collect();
        let document = parse(&text)?;
        text = apply_one(document, &path, edit)
            .map_err(|cause| cause.about(phrase!("`{key:key}` cannot be changed", key)))?;
    }
    Ok(text)
}

/// The lines that removing a key would take, for [`Edit::Restore`]. `None` unless they are one piece of the text.
pub fn cutting(text: &str, key: &str) -> Option<Cutting> {
    cuttings::cut(&Document::parse(text.to_owned()).ok()?, &key.split('.').collect::<Vec<_>>())
}

/// What the text says, as JSON with every key in its standard spelling. It need not be a valid spec.
pub fn values(text: &str) -> Result<Value, Error> {
    Ok(json::from_item(parse(text)?.as_item()))
}

fn parse(text: &str) -> Result<Document<String>, Error> {
    Document::parse(text.to_owned()).map_err(|cause| {
        // Reading it as a spec finds the same fault, and explains it better.
        let plain = || not_toml(&cause).into();
        Spec::parse(text, "").err().unwrap_or_else(plain)
    })
}

fn apply_one(document: Document<String>, path: &[&str], edit: &Edit) -> Result<String> {
    if path.len() > DEEPEST_PATH || path.contains(&"") {
        return Err(misfit(error!("edit-of-impossible-key", "no spec has such a key")));
    }
    let before = document.raw().to_owned();
    let change_tree = |change: &dyn Fn(&mut Item) -> Result<()>| {
        let mut tree = comments::editable(document.clone());
        change(tree.as_item_mut())?;
        let after = Document::parse(tree.to_string())
            .map_err(|cause| misfit(error!("edit-breaks-text", "{cause}", cause = cause.message())))?;
        Ok(comments::with_lost_ones(&before, &after, path))
    };
    match edit {
        Edit::Set { value: Value::Null, .. } if tables::find(document.as_item(), path).is_none() => {
            Ok(before)
        }
        Edit::Set { value: Value::Null, .. } => match cuttings::remove(&document, path) {
            Some(text) => Ok(text),
            None => change_tree(&|root| tables::remove_inline(root, path)),
        },
        Edit::Set { value, .. } => change_tree(&|root| tables::set(root, path, value)),
        Edit::Insert { value, .. } => change_tree(&|root| lists::insert(root, path, value)),
        Edit::Copy { .. } => change_tree(&|root| lists::copy(root, path)),
        Edit::Move { to, .. } => change_tree(&|root| lists::move_to(root, path, *to)),
        Edit::Restore { cutting, .. } => Ok(cuttings::restore(&document, path, cutting).unwrap_or(before)),
    }
}

fn misfit(cause: Diagnostic) -> Diagnostic {
    cause.fix(phrase!("make this change in <the spec's|the book's> text"))
}

fn not_toml(cause: &toml_edit::TomlError) -> Diagnostic {
    error!(
        "edit-of-broken-text",
        "{cause}",
        "correct <the spec's|the book's> text first",
        cause = cause.message()
    )
}
