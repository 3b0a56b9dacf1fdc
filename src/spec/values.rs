//! The values that keys take, each with its forgiving reader and its JSON Schema.

use std::ops::RangeInclusive;

use schemars::{Schema, json_schema};
use toml::Value;

use super::FileRef;
use super::age::Age;
use super::measures::{self, LEVEL_NAMES, PAPER_SIZES};
use super::readers::{fields, listed, required, scalar, value};
use crate::art::{PAIRS, SHAPES};
use crate::basics::choice::{canonical, choice};
use crate::basics::color::Color;
use crate::basics::geom::Size;
use crate::basics::number;
use crate::diagnostic::{Result, typed};

#[derive(Clone, Debug, Default)]
pub struct Text(pub String);
value!(Text, { "type": ["string", "number"] }, |value| scalar(value).map(Text));

#[derive(Clone, Copy, Debug, Default)]
pub struct Flag(pub bool);
value!(Flag, { "type": "boolean" }, |value| flag(&scalar(value)?).map(Flag));

pub fn flag(text: &str) -> Result<bool> {
    match canonical(text).as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(error!(
            "not-a-flag",
            "{text} is neither true nor false",
            "write true or false",
            text = typed(text)
        )),
    }
}

/// A whole number from 1 up.
#[derive(Clone, Copy, Debug)]
pub struct Count(pub u64);
value!(Count, { "type": "integer", "minimum": 1 }, |value| count(value).map(Count));

pub fn count(value: &Value) -> Result<u64> {
    let text = scalar(value)?;
    // "1,000" and "1.000" could each be one or a thousand.
    let number = number::number(&text).filter(|number| *number >= 1.0 && !text.contains([',', '.']));
    number.map(|number| number as u64).ok_or_else(|| {
        error!(
            "not-a-count",
            "{text} is not a count",
            "write a whole number from 1 up, in digits only",
            text = typed(&text)
        )
    })
}

#[derive(Clone, Copy, Debug)]
pub struct PerPage(pub usize);
value!(PerPage, { "enum": [1, 2, 4, 6, 9] }, per_page);

fn per_page(value: &Value) -> Result<PerPage> {
    match count(value) {
        Ok(count @ (1 | 2 | 4 | 6 | 9)) => Ok(PerPage(count as usize)),
        _ => Err(error!(
            "unsupported-per-page",
            "a page cannot be divided among {text} mazes",
            "use 1, 2, 4, 6 or 9",
            text = scalar(value)?
        )),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct AnswersPerPage(pub usize);
pub const ANSWERS_PER_PAGE: [usize; 9] = [1, 2, 4, 6, 9, 12, 16, 20, 30];
value!(AnswersPerPage, { "enum": ANSWERS_PER_PAGE }, answers_per_page);

fn answers_per_page(value: &Value) -> Result<AnswersPerPage> {
    let known =
        count(value).ok().and_then(|count| ANSWERS_PER_PAGE.into_iter().find(|&known| known as u64 == count));
    let cause = error!(
        "unsupported-answers-per-page",
        "a page cannot be divided among {text} answers",
        "use 1, 2, 4, 6, 9, 12, 16, 20 or 30",
        text = scalar(value)?
    );
    known.map(AnswersPerPage).ok_or(cause)
}

/// From 1 to 13, or the name of one.
#[derive(Clone, Copy, Debug)]
pub struct Level(pub f64);
value!(Level, { "anyOf": [level_schema()] }, |value| measures::level(&scalar(value)?).map(Level));

fn within(value: &Value, range: RangeInclusive<f32>) -> Result<f32> {
    let text = scalar(value)?;
    let number = number::number(text.trim_end_matches("pt")).map(|number| number as f32);
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        error!(
            "number-out-of-range",
            "{text} is out of range",
            "use a number from {least} to {most}",
            text = typed(&text),
            least = range.start(),
            most = range.end()
        )
    })
}

/// In points.
#[derive(Clone, Copy, Debug)]
pub struct TypeSize(pub f32);
value!(TypeSize, { "type": "number" }, |value| within(value, 4.0..=300.0).map(TypeSize));

#[derive(Clone, Copy, Debug)]
pub struct Factor(pub f32);
value!(Factor, { "type": "number" }, |value| match scalar(value)? {
    text if measures::length(&text).is_ok() && number::number(&text).is_none() => {
        Err(error!(
            "length-for-factor",
            "`{text}` is a length, but this key is a factor",
            "write a plain number: 1 is the usual weight, and 2 is twice that",
            text,
        ))
    }
    _ => within(value, 0.2..=5.0).map(Factor),
});

/// The share of black.
#[derive(Clone, Copy, Debug)]
pub struct Tint(pub f32);
value!(Tint, { "type": "number" }, |value| within(value, 0.05..=1.0).map(Tint));

/// In points.
#[derive(Clone, Copy, Debug)]
pub struct Length(pub f32);
value!(Length, { "type": "string", "examples": ["0.424in", "11mm"] }, |value| measures::length(&scalar(value)?).map(Length));

#[derive(Clone, Copy, Debug)]
pub enum Margin {
    Points(f32),
    /// Of the page's shorter side.
    Share(f32),
}
value!(Margin, { "type": "string" }, |value| {
    let text = scalar(value)?;
    match text.strip_suffix('%').and_then(number::number).filter(|percent| (0.0..=100.0).contains(percent)) {
        Some(percent) => Ok(Margin::Share(percent as f32 / 100.0)),
        None => measures::length(&text).map(Margin::Points),
    }
});

#[derive(Clone, Copy, Debug)]
pub struct PageSize(pub Size);
value!(PageSize, { "anyOf": [{ "enum": PAPER_SIZES.map(|paper| paper.0) }, { "type": "string" }] }, |value| {
    measures::page_size(&scalar(value)?).map(PageSize)
});

/// The first and the last maze's columns and rows.
#[derive(Clone, Copy, Debug)]
pub struct MazeSizes(pub [(u32, Option<u32>); 2]);
value!(
    MazeSizes,
    { "type": ["string", "integer", "object"], "required": ["from", "to"], "additionalProperties": false,
      "properties": { "from": { "type": ["string", "integer"] }, "to": { "type": ["string", "integer"] } } },
    |value| match value {
        Value::Table(table) => {
            let [from, to] = fields(table, ["from", "to"])?;
            Ok(MazeSizes([measures::maze_size(&required(from, "from")?)?, measures::maze_size(&required(to, "to")?)?]))
        }
        Value::Array(_) => Err(error!(
            "list-of-sizes",
            "`size` takes no list",
            "write \"20x26\", or {{ from = \"10x12\", to = \"20x26\" }}",
        )),
        one => Ok(MazeSizes([measures::maze_size(&scalar(one)?)?; 2])),
    }
);

choice!(Curve, "curve" { Linear = "linear", EaseIn = "ease-in", EaseOut = "ease-out", Steps = "steps", Wave = "wave" });

/// Levels at even spacing through a section, and how to travel along them.
#[derive(Clone, Debug)]
pub struct Difficulty {
    pub points: Vec<f64>,
    pub curve: Curve,
}

fn level_schema() -> Schema {
    json_schema!({ "anyOf": [{ "type": "number", "minimum": 1, "maximum": crate::basics::limits::LEVELS[1] }, { "enum": LEVEL_NAMES.map(|level| level.0) }] })
}

value!(
    Difficulty,
    { "anyOf": [level_schema(), { "type": "array", "minItems": 1, "items": level_schema() },
        { "type": "object", "required": ["from", "to"], "additionalProperties": false, "properties": {
            "from": level_schema(), "to": level_schema(),
            "curve": { "enum": Curve::ALL.iter().map(|curve| curve.name()).collect::<Vec<_>>() } } }] },
    |value| {
        let (points, curve) = match value {
            Value::Table(table) => {
                let [from, to, curve] = fields(table, ["from", "to", "curve"])?;
                (vec![required(from, "from")?, required(to, "to")?], curve.map_or(Ok(Curve::Linear), |curve| scalar(curve)?.parse())?)
            }
            other => (listed(other)?.iter().map(scalar).collect::<Result<_>>()?, Curve::Linear),
        };
        Ok(Difficulty { points: points.iter().map(|point| measures::level(point)).collect::<Result<_>>()?, curve })
    }
);

/// The density of crossings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weave(pub f32);
value!(Weave, { "type": ["boolean", "number"], "minimum": 0, "maximum": 1 }, |value| {
    let text = scalar(value)?;
    match (flag(&text), number::number(&text)) {
        (Ok(woven), _) => Ok(Weave(if woven { 0.6 } else { 0.0 })),
        (_, Some(density)) if (0.0..=1.0).contains(&density) => Ok(Weave(density as f32)),
        _ => Err(error!(
            "not-a-weave",
            "`{text}` is not <a weave|an amount of bridges>",
            "write true, or a density from 0 to 1",
            text,
        )),
    }
});

value!(
    Age,
    { "anyOf": [{ "enum": ["3-5", "4-8", "6-8", "9-12", "adult", "senior"] }, { "type": "string" }, { "type": "integer", "minimum": 2 }] },
    |value| Age::read(&scalar(value)?)
);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShapeSource {
    /// A built-in shape or a file.
    Named(FileRef),
    Letters {
        text: String,
        font: Option<FileRef>,
    },
}
value!(
    ShapeSource,
    { "anyOf": [{ "enum": SHAPES.map(|shape| shape.0) }, FileRef::schema(),
        { "type": "object", "required": ["text"], "additionalProperties": false,
          "properties": { "text": { "type": ["string", "integer"] }, "font": FileRef::schema() } }] },
    |value| match value {
        Value::Table(table) => {
            let [text, font] = fields(table, ["text", "font"])?;
            Ok(ShapeSource::Letters { text: required(text, "text")?, font: font.map(FileRef::read).transpose()? })
        }
        other => FileRef::read(other).map(ShapeSource::Named),
    }
);

#[derive(Clone, Debug)]
pub enum PictureSource {
    /// A built-in pair, `all` or `none`.
    Named(String),
    /// Any picture for the start, and any for the finish.
    Chosen([FileRef; 2]),
}
value!(
    PictureSource,
    { "anyOf": [{ "enum": PAIRS.iter().map(|pair| pair[0]).chain(["all", "none"]).collect::<Vec<_>>() },
        { "type": "object", "required": ["start", "finish"], "additionalProperties": false,
          "properties": { "start": FileRef::schema(), "finish": FileRef::schema() } }] },
    |value| match value {
        Value::Table(table) => {
            let [start, finish] = fields(table, ["start", "finish"])?;
            Ok(PictureSource::Chosen([required(start, "start")?.into(), required(finish, "finish")?.into()]))
        }
        other => Ok(PictureSource::Named(canonical(&scalar(other)?))),
    }
);

value!(Color, { "type": "string", "examples": ["#1d3557", "cmyk(90, 60, 10, 30)"] }, |value| {
    let text = scalar(value)?;
    color(&text.trim().to_lowercase()).ok_or_else(|| {
        error!(
            "not-a-color",
            "{text} is not a colour",
            "write it like \"navy\", \"#1d3557\" or \"cmyk(90, 60, 10, 30)\"",
            text = typed(&text),
        )
    })
});

fn color(text: &str) -> Option<Color> {
    if let Some(inks) = text.strip_prefix("cmyk(").and_then(|rest| rest.strip_suffix(')')) {
        let percent = |ink: &str| {
            number::number(ink.trim().trim_end_matches('%')).filter(|ink| (0.0..=100.0).contains(ink))
        };
        let inks: Option<Vec<f32>> = inks.split(',').map(|ink| Some(percent(ink)? as f32 / 100.0)).collect();
        return inks?.try_into().ok().map(Color::Cmyk);
    }
    let css = |text: &str| text.parse::<svgtypes::Color>().ok().filter(|color| color.alpha == u8::MAX);
    let color =
        css(text).or_else(|| css(&format!("#{text}"))).or_else(|| css(&text.replace([' ', '-'], "")))?;
    Some(Color::from_bytes([color.red, color.green, color.blue]))
}
