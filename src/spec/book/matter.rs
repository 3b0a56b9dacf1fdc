//! The keys of `[front]` and `[back]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::spec::FileRef;
use crate::spec::values::{Flag, Text};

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
    /// A "This book belongs to" page. Default: only with made_for.
    pub belongs_to: Option<Flag>,
    /// The story of the book's theme, with its opening page. Default: if the theme has one.
    pub story: Option<Flag>,
    /// Instructions for the kinds of maze in this book, with a solved example.
    pub how_to_play: Option<Flag>,
    /// The author's own pages.
    #[serde(default)]
    pub page: Vec<OwnPageSpec>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BackSpec {
    /// A certificate to fill in, after the last maze. Default: only with made_for.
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
    /// A photograph or any other picture, between the heading and the text.
    pub picture: Option<FileRef>,
    /// Instead of text: a PDF file of the book's page size, whose pages are inserted.
    pub pdf: Option<FileRef>,
}
