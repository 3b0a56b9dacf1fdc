//! The value of `rule`.

use toml::Value;

use super::FileRef;
use super::readers::{fields, required, scalar, value};
use super::values::count;
use crate::basics::choice::{canonical, choice};
use crate::diagnostic::Result;

choice!(RuleName, "rule" {
    Count = "count",
    Avoid = "avoid",
    Collect = "collect",
    WhichWay = "which-way",
    Keys = "keys",
    OneWay = "one-way",
    Warps = "warps",
    Floors = "floors",
    Colors = "colors",
    NoLeftTurn = "no-left-turn" | "no-left-turns",
    Jumps = "jumps",
});

#[derive(Clone, Debug)]
pub struct RuleSpec {
    pub name: RuleName,
    /// What there is to count, avoid or collect.
    pub picture: Option<FileRef>,
    /// How many things, starts, keys, warps or floors there are.
    pub count: Option<u64>,
}

/// A rule, or "none" for a turn without one.
#[derive(Clone, Debug)]
pub struct RuleOrNone(pub Option<RuleSpec>);
value!(
    RuleOrNone,
    { "anyOf": [{ "enum": names().chain(["none"]).collect::<Vec<_>>() },
        { "type": "object", "additionalProperties": false, "required": ["name"], "properties": {
            "name": { "enum": names().collect::<Vec<_>>() }, "picture": FileRef::schema(),
            "count": { "type": "integer", "minimum": 1 } } }] },
    |value| rule(value).map(RuleOrNone)
);

fn names() -> impl Iterator<Item = &'static str> {
    RuleName::ALL.iter().map(|rule| rule.name())
}

fn rule(value: &Value) -> Result<Option<RuleSpec>> {
    let (name, picture, number) = match value {
        Value::Table(table) => {
            let [name, picture, number] = fields(table, ["name", "picture", "count"])?;
            (required(name, "name")?, picture.map(FileRef::read).transpose()?, number.map(count).transpose()?)
        }
        _ => (scalar(value)?, None, None),
    };
    if canonical(&name) == "none" {
        return Ok(None);
    }
    Ok(Some(RuleSpec { name: name.parse()?, picture, count: number }))
}
