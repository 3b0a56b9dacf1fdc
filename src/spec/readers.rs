//! What the readers of all values share: one value or many, and the fields of an inline table.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use toml::Value;

use crate::diagnostic::{Result, unknown_key};

/// Gives a type `Deserialize`, from a reader of any TOML value, and `JsonSchema`.
macro_rules! value {
    ($type:ident, $schema:tt, $read:expr) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&toml::Value) -> $crate::diagnostic::Result<Self> = $read;
                let value = <toml::Value as serde::Deserialize>::deserialize(from)?;
                read(&value).map_err($crate::diagnostic::Diagnostic::into_serde)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

pub(crate) use value;

/// A single value as text, so that `20` and `"20"` mean the same.
pub fn scalar(value: &Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) if number.abs() > 1e15 => Ok(format!("{number:e}")),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(flag) => Ok(flag.to_string()),
        Value::Datetime(date) => Ok(date.to_string()),
        Value::Array(_) | Value::Table(_) => Err(error!(
            "not-one-plain-value",
            "this key takes one plain value", "write one, without brackets"
        )),
    }
}

/// The values of an inline table that has no other keys than these.
pub fn fields<'a, const N: usize>(table: &'a toml::Table, keys: [&str; N]) -> Result<[Option<&'a Value>; N]> {
    match table.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(stray) => Err(unknown_key(stray, keys)),
        None => Ok(keys.map(|key| table.get(key))),
    }
}

pub fn required(value: Option<&Value>, key: &str) -> Result<String> {
    scalar(value.ok_or_else(|| {
        error!(
            "missing-inline-key",
            "`{key:key}` is <missing|empty>", "<add `{key} = ...` inside the braces|fill it in>", key
        )
    })?)
}

pub fn listed(value: &Value) -> Result<&[Value]> {
    match value {
        Value::Array(items) if items.is_empty() => {
            Err(error!("empty-list", "the list is empty", "put a value in it, or remove the key"))
        }
        Value::Array(items) => Ok(items),
        one => Ok(std::slice::from_ref(one)),
    }
}

/// One value, or a list of them. Empty when the key is absent.
#[derive(Clone, Debug)]
pub struct Many<T>(pub Vec<T>);

impl<T> Default for Many<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Many<T> {
    /// The value whose turn it is at `place`.
    pub fn cycled(&self, place: usize) -> Option<T> {
        self.0.get(place.checked_rem(self.0.len())?).cloned()
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Many<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let items = match Value::deserialize(from)? {
            Value::Array(items) => items,
            one => vec![one],
        };
        let read =
            |item: Value| T::deserialize(item).map_err(|error| serde::de::Error::custom(error.message()));
        items.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl<T: JsonSchema> JsonSchema for Many<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("OneOrMany{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<T>();
        json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
    }
}
