//! The values of `trail` and `quiz`.

use std::sync::Arc;

use serde::Deserialize;
use toml::Value;
use unicode_normalization::UnicodeNormalization;

use super::question::Question;
use super::readers::{fields, listed, scalar, value};
use super::values::{Flag, count};
use crate::basics::choice::{canonical, choice};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result};

#[derive(Clone, Debug)]
pub enum TrailSource {
    Alphabet,
    Count(Counting),
    Multiples { of: u64, to: Option<u64> },
    Text(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Counting {
    pub step: u64,
    pub is_downward: bool,
    pub from: Option<u64>,
    pub to: Option<u64>,
}

/// A trail, or "none" for a turn without one.
#[derive(Clone, Debug)]
pub struct TrailOrNone(pub Option<TrailSource>);
value!(
    TrailOrNone,
    { "anyOf": [{ "enum": ["alphabet", "none"] }, { "type": "object", "additionalProperties": false, "properties": {
        "count_by": { "type": "integer", "not": { "const": 0 } }, "multiples_of": { "type": "integer", "minimum": 1 },
        "from": { "type": "integer", "minimum": 0 }, "to": { "type": "integer", "minimum": 0 },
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
        (Some(step), None, None) => counting(step, from, to).map(TrailSource::Count),
        (None, Some(of), None) if from.is_none() => Ok(TrailSource::Multiples { of: positive(of)?, to }),
        (None, None, Some(text)) if from.or(to).is_none() => Ok(TrailSource::Text(without_list_mark(&scalar(text)?).into())),
        _ => Err(Diagnostic::error("these keys do not make one trail")
            .fix("write { count_by = 5, from = 0, to = 100 }, { multiples_of = 3, to = 36 } or { text = \"because\" }")),
    }
}

/// It runs downward if its step is negative, or if it ends below its start.
fn counting(step: &Value, from: Option<u64>, to: Option<u64>) -> Result<Counting> {
    let typed = scalar(step)?;
    let without_minus = typed.trim().strip_prefix(['-', '−', '–']);
    let step = positive(&without_minus.unwrap_or(&typed).into())?;
    let is_downward = match from.zip(to) {
        Some((from, to)) if from < to && without_minus.is_some() => {
            return Err(Diagnostic::error(format!("counting down from {from} never reaches {to}"))
                .fix(format!("count from {to} to {from}, or leave out the minus")));
        }
        Some((from, to)) => to < from,
        None => without_minus.is_some() || to == Some(0),
    };
    Ok(Counting { step, is_downward, from, to })
}

/// A word from a pasted list, without the "1.", "(2)" or bullet in front of it.
fn without_list_mark(text: &str) -> &str {
    let line = text.trim_start();
    let number = line.strip_prefix('(').unwrap_or(line);
    let after_number = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = match number.len() - after_number.len() {
        0 => ["•", "- ", "* ", "– "].iter().find_map(|bullet| line.strip_prefix(bullet)),
        1..=2 => after_number.strip_prefix(['.', ')', '\t']),
        _ => None,
    };
    // "1.5" is no list.
    rest.map(str::trim_start)
        .filter(|word| word.starts_with(|first: char| !first.is_numeric()))
        .unwrap_or(text)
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

/// What is absent follows from the age.
#[derive(Clone, Debug)]
pub struct SumsSource {
    pub operation: Operation,
    pub up_to: Option<u64>,
    pub tables: Vec<u64>,
    pub may_carry: bool,
}

#[derive(Clone, Debug)]
pub enum QuizSource {
    Sums(SumsSource),
    File(String),
    Questions(Arc<[Question]>),
}

#[derive(Clone, Debug)]
pub struct QuizOrNone(pub Option<QuizSource>);
value!(
    QuizOrNone,
    { "anyOf": [{ "enum": operations().chain(["none"]).collect::<Vec<_>>() }, { "type": "object", "additionalProperties": false,
        "properties": { "sums": { "enum": operations().collect::<Vec<_>>() }, "up_to": { "type": "integer", "minimum": 2 },
        "tables": { "type": ["array", "integer"], "items": { "type": "integer", "minimum": 1 } },
        "carry": { "type": "boolean" }, "file": { "type": "string" },
        "questions": { "type": "array", "items": { "type": "array", "minItems": 2, "items": { "type": ["string", "number", "boolean"] } } } } }] },
    |value| unless_none(value, quiz).map(QuizOrNone)
);

fn operations() -> impl Iterator<Item = &'static str> {
    Operation::ALL.iter().map(|operation| operation.name())
}

fn quiz(value: &Value) -> Result<QuizSource> {
    let Value::Table(table) = value else {
        let text = scalar(value)?;
        return if text.contains('.') { Ok(QuizSource::File(text)) } else { sums(value, None, None, None) };
    };
    match fields(table, ["sums", "up_to", "tables", "carry", "file", "questions"])? {
        [Some(operation), up_to, tables, carry, None, None] => sums(operation, up_to, tables, carry),
        [None, None, None, None, Some(file), None] => match scalar(file)? {
            name if name.trim().is_empty() => {
                Err(Diagnostic::error("the quiz has no file yet").fix("add a file of questions"))
            }
            name => Ok(QuizSource::File(name)),
        },
        [None, None, None, None, None, Some(rows)] => questions(rows).map(QuizSource::Questions),
        _ => Err(Diagnostic::error("a quiz has one of `sums`, `questions` and `file`").fix(
            "write { sums = \"add\", up_to = 20 }, { questions = [[\"Past of go\", \"went\", \"goed\"]] } or { file = \"questions.csv\" }",
        )),
    }
}

fn sums(
    operation: &Value,
    up_to: Option<&Value>,
    tables: Option<&Value>,
    carry: Option<&Value>,
) -> Result<QuizSource> {
    let (operation, up_to): (Operation, _) = (scalar(operation)?.parse()?, up_to.map(positive).transpose()?);
    let refuse = |cause: &str, fix: &str| Err(Diagnostic::error(cause).fix(fix));
    if let Some(most) = up_to.filter(|&most| most < operation.least_limit()) {
        let fix = format!("use up_to = {} or more", operation.least_limit().max(5));
        return refuse(&format!("there are too few such sums up to {most}"), &fix);
    }
    if tables.is_some() && !operation.has_tables() {
        return refuse("only \"times\", \"divide\" and \"mixed\" have `tables`", "use `up_to` instead");
    }
    if carry.is_some() && !operation.may_carry() {
        return refuse("only \"add\", \"subtract\" and \"mixed\" have `carry`", "remove it");
    }
    let tables =
        tables.map(listed).transpose()?.unwrap_or_default().iter().map(positive).collect::<Result<_>>()?;
    let carry = carry.map(|carry| Flag::deserialize(carry.clone())).transpose();
    let may_carry =
        carry.map_err(|error| Diagnostic::from_serde(error.message()))?.is_none_or(|carry| carry.0);
    Ok(QuizSource::Sums(SumsSource { operation, up_to, tables, may_carry }))
}

/// A row for each: the question, its answer, and any wrong answers. An empty row is no question.
fn questions(rows: &Value) -> Result<Arc<[Question]>> {
    let misshapen = || {
        Diagnostic::error("each question is a list of its own").fix(
            "write questions = [[\"Past of go\", \"went\", \"goed\"], [\"Past of see\", \"saw\", \"seed\"]]",
        )
    };
    let tidy =
        |cell: &Value| Ok(scalar(cell)?.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect());
    let mut questions = Vec::new();
    for (index, row) in rows.as_array().ok_or_else(misshapen)?.iter().enumerate() {
        let cells: Vec<String> =
            row.as_array().ok_or_else(misshapen)?.iter().map(tidy).collect::<Result<_>>()?;
        if cells.iter().all(String::is_empty) {
            continue;
        }
        let [prompt, answer] = [0, 1].map(|column| cells.get(column).cloned().unwrap_or_default());
        let wrong = cells.into_iter().skip(2).filter(|wrong| !wrong.is_empty()).collect();
        let question = Question { prompt, answer, wrong };
        question.check().map_err(|cause| cause.about(format!("question {}", index + 1)))?;
        questions.push(question);
    }
    if questions.is_empty() {
        return Err(Diagnostic::error("the quiz has no questions yet").fix("write a question and its answer"));
    }
    Ok(questions.into())
}

choice!(Operation, "kind of sum" {
    Add = "add" | "addition" | "plus",
    Subtract = "subtract" | "subtraction" | "minus",
    Times = "times" | "multiply" | "multiplication",
    Divide = "divide" | "division",
    Mixed = "mixed",
    Fractions = "fractions" | "fraction",
    Decimals = "decimals" | "decimal",
    Percent = "percent" | "percentages" | "percents",
    Negative = "negative" | "negatives" | "negative-numbers",
    Equations = "equations" | "equation" | "algebra",
});

impl Operation {
    pub fn has_tables(self) -> bool {
        matches!(self, Self::Times | Self::Divide | Self::Mixed)
    }

    pub fn may_carry(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Mixed)
    }

    /// The least `up_to` that leaves sums to ask.
    pub fn least_limit(self) -> u64 {
        match self {
            Self::Fractions | Self::Percent | Self::Equations => 10,
            Self::Negative => 5,
            _ => 2,
        }
    }
}
