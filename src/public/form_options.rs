//! The names that a form can offer and the schema cannot list.

use serde_json::{Map, Value, json};

use crate::art::{PAIRS, PICTURES, SHAPES, emoji, illustration};
use crate::basics::geom::inches;
use crate::format::Format;
use crate::plan::{Labels, Printer};
use crate::spec::book::{Binding, Language, PrinterName};
use crate::spec::layout;
use crate::spec::measures::{LEVEL_NAMES, PAPER_SIZES};
use crate::spec::scene::SceneSpec;
use crate::spec::theme::{self, ThemeSpec};

/// What an editor can offer, as JSON. Lengths are in inches.
///
/// | Field | Holds |
/// |---|---|
/// | `layouts`, `shapes` | The built-in names |
/// | `door_pictures` | The start and the finish of each built-in pair, as SVG |
/// | `scenes` | Their names |
/// | `themes` | For each: its `name`, its `pictures` with the most typical first, and its cover's `background` |
/// | `pictures` | For each: its `name`, its `group`, and its `emoji` or null. [`Picture::built_in`](crate::Picture::built_in) draws it |
/// | `levels` | The number of each named level |
/// | `paper_sizes` | `[width, height]` of each named size |
/// | `labels` | For each language, the built-in text of each label |
/// | `printers` | For each: its `name`, its `trims` as `[width, height]`, its `papers` as `{ name, ink }`, and the same three for each of its `bindings` |
pub fn choices() -> Value {
    let labels = |language: &Language| (language.name(), json!(Labels::built_in(*language).ok()));
    let printer =
        |name: &PrinterName| (name.name(), json!(Printer::load(*name).ok().map(describe_with_bindings)));
    let svg = |name: &str| PICTURES.iter().find(|picture| picture.0 == name).map(|picture| picture.1);
    json!({
        "layouts": layout::BUILT_IN.map(|(name, _)| name),
        "shapes": SHAPES.map(|(name, _)| name),
        "door_pictures": object(PAIRS.map(|pair| (pair[0], json!(pair.map(svg))))),
        "themes": theme::BUILT_IN.map(|(name, _)| describe_theme(name)),
        "scenes": SceneSpec::BUILT_IN.map(|(name, _)| name),
        "pictures": pictures(),
        "levels": object(LEVEL_NAMES.map(|(name, level)| (name, json!(level)))),
        "paper_sizes": object(PAPER_SIZES.map(|(name, size)| (name, json!([size.width, size.height].map(inches))))),
        "labels": object(Language::ALL.iter().map(labels)),
        "printers": object(PrinterName::ALL.iter().map(printer)),
    })
}

fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Map<String, Value> {
    entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn describe_with_bindings(printer: Printer) -> Value {
    let bound = |binding: Binding| Some((binding.name(), describe(&printer.clone().bound_as(binding).ok()?)));
    let mut description = describe(&printer);
    description["bindings"] = object(printer.bindings().filter_map(bound)).into();
    description
}

fn describe(printer: &Printer) -> Value {
    let trims = printer.trims.iter().map(|trim| trim.map(|side| inches(side * crate::basics::geom::INCH)));
    let papers = printer.paper.iter().filter_map(|paper| {
        Some(json!({ "name": paper.names.first()?, "ink": paper.ink.map(|ink| ink.name()) }))
    });
    json!({ "name": printer.name, "trims": trims.collect::<Vec<_>>(), "papers": papers.collect::<Vec<_>>() })
}

fn describe_theme(name: &str) -> Value {
    let theme = ThemeSpec::built_in(name, Format::NEWEST).unwrap_or_default();
    let background = theme.cover.background.map(|color| color.bytes());
    let background = background.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
    json!({ "name": name, "pictures": theme.pictures(), "background": background })
}

fn pictures() -> Vec<Value> {
    let entry = |name: &str, group: &str, emoji: Option<&str>| json!({ "name": name, "group": group, "emoji": emoji });
    let drawn = PICTURES.map(|(name, _)| entry(name, "drawings", None));
    let large = illustration::ALL.iter().map(|drawing| entry(drawing.name, "drawings", None));
    let shapes = SHAPES.map(|(name, _)| entry(name, "shapes", None));
    let emojis = emoji::all().map(|emoji| entry(emoji.name, emoji.group, Some(emoji.text)));
    large.chain(drawn).chain(shapes).chain(emojis).collect()
}
