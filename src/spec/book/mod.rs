//! The keys of a book spec. Their doc comments are the descriptions in the JSON Schema.

mod answers;
mod class;
mod cover;
mod matter;
mod mix;
mod page;
mod section;
mod texts;

use std::collections::BTreeMap;

pub use answers::*;
pub use class::*;
pub use cover::*;
pub use matter::*;
pub use mix::*;
pub use page::*;
use schemars::JsonSchema;
pub use section::*;
use serde::Deserialize;
pub use texts::*;

use super::readers::Many;
use super::values::{Count, Text};
use crate::basics::choice::{canonical, choice};
use crate::diagnostic::Phrase;
use crate::grid::Tiling;
use crate::maze::Algorithm;
use crate::spec::FileRef;

choice!(Language, "language" {
    English = "en" | "english" | "en-us" | "en-gb",
    Spanish = "es" | "spanish" | "español" | "espanol" | "es-es" | "es-mx",
    French = "fr" | "french" | "français" | "francais" | "fr-fr" | "fr-ca",
    German = "de" | "german" | "deutsch" | "de-de",
    Portuguese = "pt" | "portuguese" | "português" | "portugues" | "pt-br" | "pt-pt",
    Italian = "it" | "italian" | "italiano" | "it-it",
    Dutch = "nl" | "dutch" | "nederlands" | "nl-nl" | "nl-be",
    Polish = "pl" | "polish" | "polski" | "pl-pl",
});

/// A mazepress book: a title and one section with a count are enough.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "mazepress book")]
pub struct BookSpec {
    /// The version of the spec format. A format gives the same mazes in every release. The newest is 3; absent means 1.
    pub format: Option<Count>,
    /// Another spec, whose keys this one inherits. Tables merge key by key, and the base's page size becomes sized_for.
    #[expect(dead_code, reason = "it is followed before the other keys are read")]
    pub extends: Option<FileRef>,
    /// Keys that are not inherited through extends, such as "cover" or "front.isbn".
    #[serde(default)]
    pub without: Many<String>,
    /// The book's title.
    pub title: Text,
    /// Printed under the title.
    pub subtitle: Option<Text>,
    /// The author or publisher.
    pub author: Option<Text>,
    /// One child's name. It stands for {name} in every text, and is on the bookplate and the certificate.
    pub made_for: Option<Text>,
    /// Its number in a series. It is printed on the cover and title page, and gives each volume its own mazes.
    pub volume: Option<Count>,
    /// A line at the foot of every page, such as a copyright or a shop's address.
    pub footer: Option<Text>,
    /// A number or any text that decides the mazes. Absent, the title serves.
    pub seed: Option<Text>,
    /// classic (default), kids, large-print, worksheet, or the path of a layout file.
    pub layout: Option<FileRef>,
    /// A built-in theme, such as christmas, or a theme file. It supplies drawings, characters, captions, a border and a cover.
    pub theme: Option<FileRef>,
    /// The language of the built-in labels and instructions.
    pub language: Option<Language>,
    /// Fonts, by file or installed name, to try for characters that the layout's fonts lack.
    #[serde(default)]
    pub fallback_fonts: Many<FileRef>,
    /// Replacements for built-in labels, by name.
    #[serde(default)]
    pub labels: BTreeMap<String, Text>,
    /// The paper and the printer.
    #[serde(default)]
    pub page: PageSpec,
    /// Where and how the answers are printed.
    #[serde(default)]
    pub answers: AnswersSpec,
    /// The pages before the mazes.
    #[serde(default)]
    pub front: FrontSpec,
    /// The pages after the mazes.
    #[serde(default)]
    pub back: BackSpec,
    /// Runs of mazes, in order.
    #[serde(default)]
    pub section: Vec<SectionSpec>,
    /// If present, OUT-cover.pdf is built.
    pub cover: Option<CoverSpec>,
    /// If present, each pupil gets a set of their own.
    pub class: Option<ClassSpec>,
}

/// Where a key belongs, for when it turns up somewhere else.
pub fn home_of(key: &str) -> Option<Phrase> {
    if key == "curve" {
        return Some("it goes with the levels: difficulty = { from = 2, to = 8, curve = \"wave\" }".into());
    }
    let schema = schemars::schema_for!(BookSpec);
    let has_key = |table: &str| schema.pointer(&format!("{table}/properties/{key}")).is_some();
    if has_key("") {
        return Some("move it to the top of the file, above every [table]".into());
    }
    let tables = [
        ("Section", "[[section]]"),
        ("Page", "[page]"),
        ("Answers", "[answers]"),
        ("Front", "[front]"),
        ("Back", "[back]"),
        ("Cover", "[cover]"),
        ("Class", "[class]"),
    ];
    let homes = tables.iter().filter(|table| has_key(&format!("/$defs/{}Spec", table.0)));
    let homes: Vec<&str> = homes.map(|table| table.1).collect();
    (!homes.is_empty()).then(|| phrase!("move it under {tables:or}", tables = homes))
}

/// How to get what a value asks for, when it was given to the wrong key.
pub fn key_for(value: &str) -> Option<Phrase> {
    let keys = [
        ("grid", value.parse::<Tiling>().is_ok()),
        ("kind", value.parse::<Kind>().is_ok()),
        ("style", value.parse::<Style>().is_ok()),
        ("algorithm", value.parse::<Algorithm>().is_ok()),
    ];
    match keys.iter().find(|key| key.1) {
        Some((key, _)) => Some(phrase!("in a section, write {key} = \"{value}\"", key, value)),
        None => (canonical(value) == "weave").then(|| "write weave = true".into()),
    }
}
