//! The keys of a book spec. Their doc comments are the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::age::Age;
use super::values::{
    Count, Difficulty, Flag, Length, Many, MazeSizes, Names, PageSize, PerPage, PictureSource, ShapeSource,
    Text, Weave,
};
use crate::choice::{canonical, choice};
use crate::color::Color;
use crate::grid::Tiling;
use crate::maze::{Algorithm, DoorRule, Grain, Kind, Outline};

choice!(PrinterName, "printer" { Home = "home", Kdp = "kdp" | "amazon", IngramSpark = "ingramspark" | "ingram-spark" | "ingram", Lulu = "lulu" });
choice!(Ink, "ink" { Black = "black", Color = "color" });
choice!(Orientation, "orientation" { Portrait = "portrait", Landscape = "landscape" });
choice!(Backs, "kind of back" { Blank = "blank", Coloring = "coloring" });
choice!(AnswerPlace, "place for answers" { Appendix = "appendix", Separate = "separate", Back = "back", None = "none" });
choice!(AnswerStyle, "answer style" { Line = "line", DeadEndFill = "dead-end-fill" });
choice!(Style, "style" { Line = "line", Block = "block", Tube = "tube" });
choice!(Language, "language" {
    English = "en" | "english" | "en-us" | "en-gb",
    Spanish = "es" | "spanish" | "español" | "espanol" | "es-es" | "es-mx",
    French = "fr" | "french" | "français" | "francais" | "fr-fr" | "fr-ca",
    German = "de" | "german" | "deutsch" | "de-de",
    Portuguese = "pt" | "portuguese" | "português" | "portugues" | "pt-br" | "pt-pt",
});

/// A mazepress book: a title and one section with a count are enough.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "mazepress book")]
pub struct BookSpec {
    /// The version of the spec format. A format gives the same mazes in every release. The newest is 2; absent means 1.
    pub format: Option<Count>,
    /// The book's title.
    pub title: Text,
    /// Printed under the title.
    pub subtitle: Option<Text>,
    /// The author or publisher.
    pub author: Option<Text>,
    /// A number or any text that decides the mazes. Absent, the title serves.
    pub seed: Option<Text>,
    /// classic (default), kids, large-print, worksheet, or the path of a layout file.
    pub layout: Option<String>,
    /// A built-in theme, such as christmas, or a theme file. It supplies drawings, characters, captions, a border and a cover.
    pub theme: Option<String>,
    /// The language of the built-in labels and instructions.
    pub language: Option<Language>,
    /// Font files to try for characters that the layout's fonts lack.
    #[serde(default)]
    pub fallback_fonts: Many<String>,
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

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PageSpec {
    /// The trim size: a name such as "letter" (default) or "a4", or "6x9in", "210x297mm".
    pub size: Option<PageSize>,
    /// The trim size that the mazes are chosen for, so that two editions can hold the same ones. Default: `size`.
    pub sized_for: Option<PageSize>,
    /// Turns the page, whichever way round its size was given.
    pub orientation: Option<Orientation>,
    /// Whose rules the files must meet.
    pub printer: Option<PrinterName>,
    /// The printer's stock, such as "white" (default) or "cream".
    pub paper: Option<String>,
    /// The interior's ink.
    pub ink: Option<Ink>,
    /// Adds the printer's bleed around each page.
    pub bleed: Option<Flag>,
    /// Nothing to solve on the back of a puzzle.
    pub one_sided: Option<Flag>,
    /// With one_sided: the back of each puzzle is blank (default), or a picture to colour.
    pub backs: Option<Backs>,
    /// Two pages to a sheet, in the order for folding and stapling.
    pub booklet: Option<Flag>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswersSpec {
    /// In an appendix (default), in OUT-answers.pdf, behind each puzzle, or nowhere.
    pub place: Option<AnswerPlace>,
    /// Answers on a page. Absent: the most that stay readable.
    pub per_page: Option<PerPage>,
    /// A line along the route (default), or shading over the dead ends.
    pub style: Option<AnswerStyle>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SectionSpec {
    /// With several titled sections, the book gets contents and opening pages.
    pub title: Option<Text>,
    /// A few words for the section's opening page; on a worksheet, the line of instructions.
    pub text: Option<Text>,
    /// The number of mazes; in a class set, for each pupil.
    pub count: Count,
    /// Columns by rows ("20x26"), columns or rings (20), or { from, to }. Absent: chosen to suit the difficulty.
    pub size: Option<MazeSizes>,
    /// A level from 1 to 10, a name, { from, to, curve }, or a list of levels to pass through.
    pub difficulty: Option<Difficulty>,
    /// An age (5), a range ("4-8"), adult or senior. Sets the levels, the least corridor width and the wall weight.
    pub age: Option<Age>,
    /// The least white between the walls, such as "12mm". It replaces the age's.
    pub corridor: Option<Length>,
    /// The carver, or a list to cycle through. Absent, with a difficulty: whatever reaches the level.
    #[serde(default)]
    pub algorithm: Many<Algorithm>,
    /// Makes corridors run mostly one way.
    #[serde(default)]
    pub grain: Many<Grain>,
    /// One route and no loops (default); no dead ends; or no dead ends and one route.
    #[serde(default)]
    pub kind: Many<Kind>,
    /// Passages cross over and under: true, or a density from 0 to 1.
    pub weave: Option<Weave>,
    /// The tiling.
    #[serde(default)]
    pub grid: Many<Tiling>,
    /// The maze's outline: a built-in shape, an emoji or its name, a picture or .txt file, or { text = "A" }.
    #[serde(default)]
    pub mask: Many<ShapeSource>,
    /// A mask's edge: the shape's own curve (the default in format 2), or whole cells.
    pub outline: Option<Outline>,
    /// Line art whose white parts the maze fills: an emoji or its name, or an SVG, PNG or JPEG colouring page.
    #[serde(default)]
    pub drawing: Many<String>,
    /// As mask, but the solution draws it once shaded.
    #[serde(default)]
    pub picture: Many<ShapeSource>,
    /// Where the maze starts and ends. Default: the pair with the longest solution.
    pub doors: Option<DoorRule>,
    /// How walls are drawn. Default: line, or tube for a weave.
    #[serde(default)]
    pub style: Many<Style>,
    /// Pictures at the start and finish: a built-in pair, "all", "none", or any two pictures as { start, finish }.
    #[serde(default)]
    pub door_pictures: Many<PictureSource>,
    /// This section's theme in place of the book's, or "none".
    pub theme: Option<String>,
    /// A line of text above each maze, or "none".
    #[serde(default)]
    pub caption: Many<Text>,
    /// Round each page: none, line, theme, or a picture to repeat.
    #[serde(default)]
    pub border: Many<String>,
    /// Mazes on a page.
    pub per_page: Option<PerPage>,
    /// Prints each maze's statistics under it.
    pub stats: Option<Flag>,
    /// Places in this section whose mazes are replaced. List a place twice for a third try.
    #[serde(default)]
    pub reroll: Many<Count>,
    /// With its own seed, a section keeps its mazes when it is moved.
    pub seed: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FrontSpec {
    /// Default: as the layout says.
    pub title_page: Option<Flag>,
    /// Default: where the layout has it and several sections have titles.
    pub contents: Option<Flag>,
    /// A copyright page. Giving an ISBN, a year or a notice turns it on.
    pub copyright: Option<Flag>,
    /// The year, or years, of the copyright.
    pub year: Option<Text>,
    /// The ISBN, with or without hyphens. Its check digit is verified.
    pub isbn: Option<Text>,
    /// More lines for the copyright page.
    pub notice: Option<Text>,
    /// A "This book belongs to" page.
    pub belongs_to: Option<Flag>,
    /// Instructions for the kinds of maze in this book, with a solved example.
    pub how_to_play: Option<Flag>,
    /// The author's own pages.
    #[serde(default)]
    pub page: Vec<OwnPageSpec>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BackSpec {
    /// A certificate to fill in, after the last maze.
    pub certificate: Option<Flag>,
    /// The author's own pages, after the answers.
    #[serde(default)]
    pub page: Vec<OwnPageSpec>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnPageSpec {
    /// The heading.
    pub title: Option<Text>,
    /// Paragraphs, with an empty line between them. They run on over as many pages as they need.
    pub text: Option<Text>,
    /// Instead of text: a PDF file of the book's page size, whose pages are inserted.
    pub pdf: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoverSpec {
    /// The text on the back.
    pub blurb: Option<Text>,
    /// The spine's width, in place of the printer's formula.
    pub spine: Option<Length>,
    /// The colour behind everything.
    pub background: Option<Color>,
    /// The colour of the route and other highlights.
    pub accent: Option<Color>,
    /// The colour of the text. Default: black or white, whichever reads better.
    pub text_color: Option<Color>,
    /// A PNG or JPEG that fills the front, in place of the maze.
    pub picture: Option<String>,
    /// Set to false if the picture already shows the title and author.
    pub title_on_picture: Option<Flag>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    /// A class list file (CSV, or one name a line), or a list of names.
    pub names: Option<Names>,
    /// Instead of names: this many different sets, each with a code.
    pub copies: Option<Count>,
    /// Starts each set on a new sheet when printed two-sided (default). False leaves out the blank backs.
    pub two_sided: Option<Flag>,
}

/// Where a key belongs, for when it turns up somewhere else.
pub fn home_of(key: &str) -> Option<String> {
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
    (!homes.is_empty()).then(|| format!("move it under {}", homes.join(" or ")))
}

/// How to get what a value asks for, when it was given to the wrong key.
pub fn key_for(value: &str) -> Option<String> {
    let keys = [
        ("grid", value.parse::<Tiling>().is_ok()),
        ("kind", value.parse::<Kind>().is_ok()),
        ("style", value.parse::<Style>().is_ok()),
        ("algorithm", value.parse::<Algorithm>().is_ok()),
    ];
    match keys.iter().find(|key| key.1) {
        Some((key, _)) => Some(format!("in a section, write {key} = \"{value}\"")),
        None => (canonical(value) == "weave").then(|| "write weave = true".into()),
    }
}
