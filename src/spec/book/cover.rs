//! The keys of `[cover]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::basics::choice::choice;
use crate::basics::color::Color;
use crate::spec::FileRef;
use crate::spec::readers::Many;
use crate::spec::values::{Flag, Length, Text};

choice!(Design, "cover design" { Frame = "frame", Bold = "bold", Hero = "hero", Showcase = "showcase", Scene = "scene" });
choice!(TextPlace, "place for the text" { Top = "top", Middle = "middle" | "center", Bottom = "bottom" });

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoverSpec {
    /// The look of the front. Default: scene if the book has one, or else hero with a theme or a `hero`, and otherwise frame.
    pub design: Option<Design>,
    /// Up to four short texts, such as "Ages 4-8". "{count} mazes" and "{answers}" follow the book. Default: the ages, on a themed book for sale.
    pub badges: Option<Many<Text>>,
    /// The font of the title: a built-in one such as anton, an installed one, or a file. Default: the design's.
    pub font: Option<FileRef>,
    /// The part of the title that is set largest. Default: a number, or the word for mazes, or the longest word.
    pub big_word: Option<Text>,
    /// The hero design's character: any picture, or "maze" for one of the book's own.
    pub hero: Option<FileRef>,
    /// The colour that fills the hero, if it is line art.
    pub hero_color: Option<Color>,
    /// The text on the back. A line that starts with "-" is a bullet.
    pub blurb: Option<Text>,
    /// The spine's width, in place of the printer's formula.
    pub spine: Option<Length>,
    /// The colour behind everything.
    pub background: Option<Color>,
    /// The colour of the route and other highlights.
    pub accent: Option<Color>,
    /// The colour of the text. Default: black or white, whichever reads better.
    pub text_color: Option<Color>,
    /// A picture's file that fills the front, in place of the maze.
    pub picture: Option<FileRef>,
    /// A picture's file that fills the whole sheet: back, spine and front.
    pub wrap: Option<FileRef>,
    /// Where the words lie on a `picture` or a `wrap`. Default: the top or the bottom, whichever has less detail.
    pub text_place: Option<TextPlace>,
    /// Set to false if the picture already shows the title and author.
    pub title_on_picture: Option<Flag>,
    /// Draws the barcode of the ISBN on the back. Default: only where the printer adds none.
    pub barcode: Option<Flag>,
    /// At home: the front cover is also page 1 of the book.
    pub first_page: Option<Flag>,
}
