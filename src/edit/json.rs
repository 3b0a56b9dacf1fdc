//! TOML values as JSON, and back.

use serde_json::Value as Json;
use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

use super::misfit;
use crate::basics::choice::canonical;
use crate::diagnostic::Result;

/// JavaScript rounds a larger whole number, which would spoil a seed.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A key in the spelling of the schema.
pub fn standard_key(name: &str) -> String {
    canonical(name).replace('-', "_")
}

pub fn from_item(item: &Item) -> Json {
    match item {
        Item::None => Json::Null,
        Item::Value(value) => from_value(value),
        Item::Table(table) => from_table(table),
        Item::ArrayOfTables(tables) => tables.iter().map(|table| from_table(table)).collect(),
    }
}

fn from_table(table: &dyn TableLike) -> Json {
    table.iter().map(|(name, item)| (standard_key(name), from_item(item))).collect()
}

/// What JSON cannot hold becomes text.
fn from_value(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Integer(number) if number.value().unsigned_abs() <= LARGEST_EXACT => (*number.value()).into(),
        Value::Integer(number) => number.value().to_string().into(),
        Value::Float(number) if number.value().is_finite() => (*number.value()).into(),
        Value::Float(number) => number.value().to_string().into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(values) => values.iter().map(from_value).collect(),
        Value::InlineTable(table) => from_table(table),
    }
}

/// As it is written after an `=`.
pub fn to_value(json: &Json) -> Result<Value> {
    Ok(match json {
        Json::Null => return Err(misfit(error!("edit-with-gap-in-list", "a list cannot have a gap"))),
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64().unwrap_or_default().into(),
        },
        Json::String(text) => text.into(),
        Json::Array(entries) => entries.iter().map(to_value).collect::<Result<Array>>()?.into(),
        Json::Object(entries) => to_inline_table(entries)?.into(),
    })
}

/// As it is written under a `[heading]`.
pub fn to_table(json: &Json) -> Result<Table> {
    let entries =
        json.as_object().ok_or_else(|| misfit(error!("edit-needs-table", "it takes a table of keys")))?;
    Ok(to_inline_table(entries)?.into_table())
}

fn to_inline_table(entries: &serde_json::Map<String, Json>) -> Result<InlineTable> {
    let given = entries.iter().filter(|(_, json)| !json.is_null());
    given.map(|(name, json)| Ok((name.as_str(), to_value(json)?))).collect()
}
