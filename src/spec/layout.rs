//! Layout files: margins, fonts, type sizes, wall weights and marks.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use toml::de::{DeTable, DeValue};

use super::FileRef;
use super::book::Style;
use super::file_ref::{is_path, move_paths};
use super::inputs::Inputs;
use super::readers::Many;
use super::source::Source;
use super::values::{Factor, Flag, Length, Margin, PictureSource, Tint, TypeSize};
use crate::basics::choice::{canonical, choice};
use crate::basics::color::Color;
use crate::diagnostic::{Result, unknown};

pub const BUILT_IN: [(&str, &str); 4] = [
    ("classic", include_str!("../../layouts/classic.toml")),
    ("kids", include_str!("../../layouts/kids.toml")),
    ("large-print", include_str!("../../layouts/large-print.toml")),
    ("worksheet", include_str!("../../layouts/worksheet.toml")),
];
const LONGEST_CHAIN: usize = 8;

choice!(LevelMark, "difficulty mark" { Dots = "dots", Stars = "stars", None = "none" });

/// layouts/classic.toml explains every key.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LayoutSpec {
    pub margins: Margins,
    pub fonts: FontsSpec,
    #[serde(rename = "type")]
    pub sizes: TypeSizes,
    pub walls: Walls,
    pub marks: MarksSpec,
    pub pages: Pages,
    pub colors: Colors,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Margins {
    pub inside: Margin,
    pub outside: Margin,
    pub top: Margin,
    pub bottom: Margin,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FontsSpec {
    pub display: FileRef,
    pub subtitle: FileRef,
    pub text: FileRef,
    pub bold: FileRef,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TypeSizes {
    pub title: TypeSize,
    pub section: TypeSize,
    pub heading: TypeSize,
    pub body: TypeSize,
    pub small: TypeSize,
    pub least: TypeSize,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Walls {
    pub weight: Factor,
    pub outer: Factor,
    pub answer_tint: Tint,
    pub least_answer_cell: Length,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarksSpec {
    pub difficulty: LevelMark,
    pub arrow: Length,
    pub labels: Flag,
    pub turn_labels: Flag,
    pub tints: Flag,
    pub door_pictures: Many<PictureSource>,
    pub picture_size: Length,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pages {
    pub title_page: Flag,
    pub contents: Flag,
    pub openers: Flag,
    pub folios: Flag,
    pub heading_rule: Flag,
    pub sheet_heading: Flag,
    pub name_line: Flag,
    pub cut_lines: Flag,
    pub ornament_cell: Length,
    pub ornament_style: Style,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Colors {
    pub accent: Color,
    pub quiet_tint: Tint,
    pub cover_background: Color,
    pub cover_accent: Color,
}

impl LayoutSpec {
    /// Lays a layout over the one that it extends, down to `classic`.
    pub fn load(name: &str, inputs: &Inputs) -> Result<Self> {
        let chain = chain(name, inputs)?;
        let mut merged = DeTable::new();
        let mut layout = Err(error!("no-layout", "no layout was found"));
        // Reading after each layer blames a bad value on the file that holds it.
        for (source, folder) in chain.iter().rev() {
            let (mut table, _) = source.table()?;
            table.remove("extends");
            // Files that a layout names are relative to that layout.
            if folder != Path::new("") {
                let schema = schemars::schema_for!(Self);
                table
                    .iter_mut()
                    .for_each(|(key, value)| move_paths(&schema, key.get_ref(), value.get_mut(), folder));
            }
            merge(&mut merged, table);
            layout = Ok(source.read(merged.clone())?);
        }
        layout
    }
}

/// Each layout with its folder, from the one named to `classic`.
fn chain(name: &str, inputs: &Inputs) -> Result<Vec<(Source, PathBuf)>> {
    let mut chain: Vec<(Source, PathBuf)> = Vec::new();
    let (mut name, mut named_at) = (name.to_owned(), None);
    while chain.len() < LONGEST_CHAIN {
        let path = chain.last().map_or_else(|| PathBuf::from(&name), |(_, folder)| folder.join(&name));
        let built_in = BUILT_IN.iter().find(|layout| layout.0 == canonical(&name));
        let source = match built_in {
            Some((name, text)) => Source::new(name, text),
            None if !is_path(&name) => {
                return Err(unknown("layout", &name, BUILT_IN.map(|layout| layout.0)).at(named_at));
            }
            None => {
                Source::new(&path.to_string_lossy(), &inputs.text(&path).map_err(|cause| cause.at(named_at))?)
            }
        };
        let (table, spans) = source.table()?;
        named_at = source.locate(spans.find("extends"));
        name = match table.get("extends").map(|value| value.get_ref().as_str()) {
            Some(Some(parent)) => parent.to_owned(),
            Some(None) => {
                return Err(error!(
                    "layout-extends-several",
                    "<`extends`|“extends”> takes one layout", "write extends = \"classic\""
                )
                .at(named_at));
            }
            None => BUILT_IN[0].0.to_owned(),
        };
        chain.push((source.clone(), path.parent().map(Path::to_owned).unwrap_or_default()));
        if built_in == BUILT_IN.first() {
            return Ok(chain);
        }
    }
    Err(error!(
        "layouts-in-a-ring",
        "layouts extend each other in a circle, or more than {most} deep",
        "let the last one extend a built-in layout",
        most = LONGEST_CHAIN
    )
    .at(named_at))
}

fn merge<'a>(base: &mut DeTable<'a>, over: DeTable<'a>) {
    for (key, mut value) in over {
        match (base.get_mut(key.get_ref().as_ref()).map(|old| old.get_mut()), value.get_mut()) {
            (Some(DeValue::Table(old)), DeValue::Table(new)) => old.extend(std::mem::take(new)),
            _ => drop(base.insert(key, value)),
        }
    }
}
