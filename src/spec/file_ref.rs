//! The one type for a value that may name a file. Its schema carries a mark, and that is all that `extends` needs to
//! find such values, so a new key of this type is moved with the spec or layout that it is inherited from.

use std::borrow::Cow;
use std::ops::Deref;
use std::path::Path;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;
use toml::de::DeValue;

use super::readers::scalar;
use crate::diagnostic::{Datum, Result, ToDatum};

/// In a JSON Schema, marks a text that may be a path.
const MARK: &str = "x-file";

/// A path from the spec's folder or, where the key allows it, the name of something built in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(transparent)]
pub struct FileRef(String);

impl FileRef {
    /// For a type with a reader of its own, which must then have [`Self::schema`] at the same place in its schema.
    pub fn read(value: &toml::Value) -> Result<Self> {
        scalar(value).map(Self)
    }

    pub fn schema() -> Schema {
        json_schema!({ "type": "string", MARK: true })
    }
}

/// Whether a name that is not built in was meant for a file, rather than misspelled.
pub fn is_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

/// True of "cat.svg", and not of a built-in name such as "Mrs. Claus".
fn has_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic))
}

/// Puts `folder` in front of every path in `value`, which is that of `key` in a file of this `schema`.
pub fn move_paths(schema: &Schema, key: &str, value: &mut DeValue, folder: &Path) {
    let root = schema.as_value();
    move_within(root, &root["properties"][key], value, folder);
}

fn move_within(root: &Value, schema: &Value, value: &mut DeValue, folder: &Path) {
    let forms = forms_of(root, schema);
    match value {
        DeValue::String(name) if has_ending(name) && forms.iter().any(|form| form[MARK] == true) => {
            *name = folder.join(name.as_ref()).to_string_lossy().into_owned().into();
        }
        DeValue::Array(items) => {
            let Some(schema) = forms.iter().find_map(|form| form.get("items")) else { return };
            items.iter_mut().for_each(|item| move_within(root, schema, item.get_mut(), folder));
        }
        DeValue::Table(table) => {
            for (key, inner) in table.iter_mut() {
                let schema = forms.iter().find_map(|form| form["properties"].get(key.get_ref().as_ref()));
                schema.into_iter().for_each(|schema| move_within(root, schema, inner.get_mut(), folder));
            }
        }
        _ => {}
    }
}

/// A schema, and all that it refers to or offers as alternatives.
fn forms_of<'a>(root: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    let referred = schema["$ref"].as_str().and_then(|place| root.pointer(place.strip_prefix('#')?));
    let others = schema["anyOf"].as_array().into_iter().flatten().chain(referred);
    others.flat_map(|other| forms_of(root, other)).chain([schema]).collect()
}

impl JsonSchema for FileRef {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "FileRef".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        Self::schema()
    }
}

impl From<String> for FileRef {
    fn from(name: String) -> Self {
        Self(name)
    }
}

impl Deref for FileRef {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<Path> for FileRef {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl ToDatum for FileRef {
    fn to_datum(&self) -> Datum {
        self.0.to_datum()
    }
}
