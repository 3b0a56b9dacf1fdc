//! The keys of a `[[section]]`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Mix, OwnPageSpec};
use crate::basics::choice::choice;
use crate::grid::Tiling;
use crate::maze::{Algorithm, DoorRule, Grain, Outline};
use crate::spec::FileRef;
use crate::spec::age::Age;
use crate::spec::lessons::{QuizOrNone, TrailOrNone};
use crate::spec::readers::Many;
use crate::spec::rules::RuleOrNone;
use crate::spec::values::{
    AnswersPerPage, Count, Difficulty, Flag, Length, MazeSizes, PerPage, PictureSource, ShapeSource, Text,
    Weave,
};

choice!(Kind, "kind" { Perfect = "perfect", Braid = "braid", SingleBraid = "single-braid", Tracing = "tracing" });
choice!(Style, "style" { Line = "line", Block = "block", Tube = "tube" });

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
    /// A level from 1 to 13, a name, { from, to, curve }, or a list of levels to pass through.
    pub difficulty: Option<Difficulty>,
    /// An age (5), a range ("4-8"), adult or senior. Sets the levels, the least corridor width and the wall weight.
    pub age: Option<Age>,
    /// The least white between the walls, such as "12mm". It replaces the age's.
    pub corridor: Option<Length>,
    /// Kinds of maze that take turns along the section's one curve: "auto", or a list of tables of its keys.
    pub mix: Option<Mix>,
    /// The carver, or a list to cycle through. Absent, with a difficulty: whatever reaches the level.
    #[serde(default)]
    pub algorithm: Many<Algorithm>,
    /// Makes corridors run mostly one way.
    #[serde(default)]
    pub grain: Many<Grain>,
    /// One route and no loops (default); no dead ends; no dead ends and one route; or one wide road to trace.
    #[serde(default)]
    pub kind: Many<Kind>,
    /// Many wrong turns that lead a long way.
    pub decoys: Option<Flag>,
    /// Passages cross over and under: true, or a density from 0 to 1.
    pub weave: Option<Weave>,
    /// The tiling; or flowing contours, or terraces seen in three dimensions.
    #[serde(default)]
    pub grid: Many<Tiling>,
    /// The maze's outline: a built-in shape, an emoji or its name, a picture or .txt file, or { text = "A" }.
    #[serde(default)]
    pub mask: Many<ShapeSource>,
    /// A mask's edge: the shape's own curve (the default from format 2), or whole cells.
    pub outline: Option<Outline>,
    /// Swaps the inside and the outside of the mask or picture.
    pub invert: Option<Flag>,
    /// Line art whose white parts the maze fills: an emoji or its name, or the file of a colouring page.
    #[serde(default)]
    pub drawing: Many<FileRef>,
    /// Roads through an illustrated place: a built-in scene such as farm, a scene file, "theme" or "none".
    #[serde(default)]
    pub scene: Many<FileRef>,
    /// A photograph, an emoji or its name, which the weight and the grain of the walls show.
    #[serde(default)]
    pub portrait: Many<FileRef>,
    /// A task or a law for the solver, such as "collect" or "keys"; "none"; or { name, picture, count }.
    #[serde(default)]
    pub rule: Many<RuleOrNone>,
    /// As mask, but the solution draws it once shaded.
    #[serde(default)]
    pub picture: Many<ShapeSource>,
    /// Where the maze starts and ends. Default: the pair with the longest solution.
    #[serde(default)]
    pub doors: Many<DoorRule>,
    /// Symbols along the solution: "alphabet", { count_by = 5 }, { multiples_of = 3 } or { text = "because" }.
    #[serde(default)]
    pub trail: Many<TrailOrNone>,
    /// False, with a trail: an open grid of symbols, where only the sequence shows the way.
    pub walls: Option<Flag>,
    /// Questions at the forks: a kind of sum such as "add" or "fractions", { sums, up_to, tables, carry }, { questions } or { file }.
    #[serde(default)]
    pub quiz: Many<QuizOrNone>,
    /// How walls are drawn. Default: line, or tube for a weave.
    #[serde(default)]
    pub style: Many<Style>,
    /// Pictures at the start and finish: a built-in pair, "all", "none", or any two pictures as { start, finish }.
    #[serde(default)]
    pub door_pictures: Many<PictureSource>,
    /// This section's theme in place of the book's, or "none".
    pub theme: Option<FileRef>,
    /// A title for each maze, beside its number, or "none".
    #[serde(default)]
    pub heading: Many<Text>,
    /// A line of text above each maze, or "none".
    #[serde(default)]
    pub caption: Many<Text>,
    /// Round each page: none, line, theme, or a picture to repeat.
    #[serde(default)]
    pub border: Many<FileRef>,
    /// Mazes on a page.
    pub per_page: Option<PerPage>,
    /// Each maze lies across two facing pages.
    pub spread: Option<Flag>,
    /// This section's answers on a page, in place of the book's.
    pub answers_per_page: Option<AnswersPerPage>,
    /// Lines for a name and the date above each maze. Default: on a worksheet and in a class.
    pub name_line: Option<Flag>,
    /// Lines for the date and the time taken under each maze.
    pub time_box: Option<Flag>,
    /// Prints each maze's statistics under it.
    pub stats: Option<Flag>,
    /// Places in this section whose mazes are replaced. List a place twice for a third try.
    #[serde(default)]
    pub reroll: Many<Count>,
    /// With its own seed, a section keeps its mazes when it is moved.
    pub seed: Option<Text>,
    /// For a section with no seed: the position, from 1, whose mazes it keeps after it has moved. Default: its own.
    pub seeded_as: Option<Count>,
    /// The author's own pages before this section.
    #[serde(default)]
    pub page: Vec<OwnPageSpec>,
}
