//! The values of `trail` and `quiz`.

use toml::Value;

use super::readers::{fields, listed, scalar, value};
use super::values::count;
use crate::choice::canonical;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::maze::lesson::Operation;

#[derive(Clone, Debug)]
pub enum TrailSource {
    Alphabet,
    Count { step: u64, from: Option<u64>, to: Option<u64> },
    Multiples { of: u64, to: Option<u64> },
    Text(String),
}

/// A trail, or "none" for a turn without one.
#[derive(Clone, Debug)]
pub struct TrailOrNone(pub Option<TrailSource>);
value!(
    TrailOrNone,
    { "anyOf": [{ "enum": ["alphabet", "none"] }, { "type": "object", "additionalProperties": false, "properties": {
        "count_by": { "type": "integer", "minimum": 1 }, "multiples_of": { "type": "integer", "minimum": 1 },
        "from": { "type": "integer", "minimum": 0 }, "to": { "type": "integer", "minimum": 1 },
        "text": { "type": ["string", "integer"] } } }] },
    |value| unless_none(value, trail).map(TrailOrNone)
);

fn unless_none<T>(value: &Value, read: fn(&Value) -> Result<T>) -> Result<Option<T>> {
    if value.as_str().map(canonical).as_deref() == Some("none") { Ok(None) } else { read(value).map(Some) }
}

fn trail(value: &Value) -> Result<TrailSource> {
    let Value::Table(table) = value else {
        let text = scalar(value)?;
        return match canonical(&text).as_str() {
            "alphabet" | "abc" => Ok(TrailSource::Alphabet),
            _ => Err(Diagnostic::error(format!("unknown trail `{text}`")).fix(format!(
                "write \"alphabet\", {{ count_by = 5 }}, {{ multiples_of = 3 }} or {{ text = {} }}",
                Value::from(text)
            ))),
        };
    };
    let [step, multiples_of, text, from, to] =
        fields(table, ["count_by", "multiples_of", "text", "from", "to"])?;
    let (from, to) = (from.map(number).transpose()?, to.map(number).transpose()?);
    match (step, multiples_of, text) {
        (Some(step), None, None) => Ok(TrailSource::Count { step: positive(step)?, from, to }),
        (None, Some(of), None) if from.is_none() => Ok(TrailSource::Multiples { of: positive(of)?, to }),
        (None, None, Some(text)) if from.or(to).is_none() => Ok(TrailSource::Text(scalar(text)?)),
        _ => Err(Diagnostic::error("these keys do not make one trail")
            .fix("write { count_by = 5, from = 0, to = 100 }, { multiples_of = 3, to = 36 } or { text = \"because\" }")),
    }
}

/// A whole number from 0 up.
fn number(value: &Value) -> Result<u64> {
    if scalar(value)?.trim() == "0" { Ok(0) } else { positive(value) }
}

fn positive(value: &Value) -> Result<u64> {
    match count(value)? {
        number @ ..=limits::NUMBER_IN_LESSON => Ok(number),
        number => {
            Err(Diagnostic::error(format!("{number} is over the limit of 1,000,000"))
                .fix("use a smaller number"))
        }
    }
}

#[derive(Clone, Debug)]
pub enum QuizSource {
    /// What is absent follows from the age.
    Sums {
        operation: Operation,
        up_to: Option<u64>,
        tables: Vec<u64>,
    },
    File(String),
}

#[derive(Clone, Debug)]
pub struct QuizOrNone(pub Option<QuizSource>);
value!(
    QuizOrNone,
    { "anyOf": [{ "enum": ["add", "subtract", "times", "divide", "none"] }, { "type": "object", "additionalProperties": false,
        "properties": { "sums": { "enum": ["add", "subtract", "times", "divide"] }, "up_to": { "type": "integer", "minimum": 2 },
        "tables": { "type": ["array", "integer"], "items": { "type": "integer", "minimum": 1 } }, "file": { "type": "string" } } }] },
    |value| unless_none(value, quiz).map(QuizOrNone)
);

fn quiz(value: &Value) -> Result<QuizSource> {
    let Value::Table(table) = value else {
        let text = scalar(value)?;
        if text.contains('.') {
            return Ok(QuizSource::File(text));
        }
        return Ok(QuizSource::Sums { operation: text.parse()?, up_to: None, tables: Vec::new() });
    };
    match fields(table, ["sums", "up_to", "tables", "file"])? {
        [Some(sums), up_to, tables, None] => {
            let (operation, up_to) = (scalar(sums)?.parse()?, up_to.map(positive).transpose()?);
            if up_to.is_some_and(|most| most < 2) {
                return Err(Diagnostic::error("there are no sums up to 1").fix("use up_to = 5 or more"));
            }
            if tables.is_some() && matches!(operation, Operation::Add | Operation::Subtract) {
                return Err(Diagnostic::error("only \"times\" and \"divide\" have `tables`").fix("use `up_to` instead"));
            }
            let tables = tables.map(listed).transpose()?.unwrap_or_default().iter().map(positive).collect::<Result<_>>()?;
            Ok(QuizSource::Sums { operation, up_to, tables })
        }
        [None, None, None, Some(file)] => match scalar(file)? {
name if name.trim().is_empty() => Err(Diagnostic::error("the quiz has no file yet").fix("add a file of questions")),
name => Ok(QuizSource::File(name)),
},
        _ => Err(Diagnostic::error("a quiz has either `sums` or a `file`")
            .fix("write { sums = \"times\", tables = [3, 4] }, { sums = \"add\", up_to = 20 } or { file = \"questions.csv\" }")),
    }
}
