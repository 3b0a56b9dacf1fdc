//! The keys of `[cover]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::color::Color;
use crate::spec::values::{Flag, Length, Text};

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
