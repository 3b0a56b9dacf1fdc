//! What a shop will ask about a book: which of its parts a model made, and the printer's content policies.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Draft, Part};
use crate::art::{illustration, library, scenery};
use crate::diagnostic::counted;
use crate::grid::Origin;
use crate::layout::checks::printed::PrintedWords;
use crate::spec::book::Language;

/// The studio's cards use the same subtitles and blurbs.
const TEMPLATES: [&str; 3] = [
    include_str!("../../assets/templates/book.toml"),
    include_str!("../../assets/templates/kdp.toml"),
    include_str!("../../assets/templates/kids.toml"),
];
/// So many texts are quoted for people. The JSON has them all.
const MOST_QUOTED: usize = 3;

/// What the author of a book for sale should know before uploading it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Selling {
    /// What the book and its cover hold of mazepress's own that a model made.
    pub model_made: ModelMade,
    /// The printer's rules on content.
    pub policies: Vec<Policy>,
}

/// Built-in content that a model made. The mazes are computed, and the emoji and fonts are people's work.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ModelMade {
    /// The names of pictures and shapes.
    pub pictures: Vec<String>,
    /// The captions, headings and story of themes, as printed.
    pub captions: Vec<String>,
    /// Headings and instructions, and a template's subtitle or blurb that was kept.
    pub wording: Vec<String>,
    /// The language, such as `de`, if those captions and headings are a model's translations.
    pub translation: Option<&'static str>,
}

/// One of a printer's rules on content.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Policy {
    /// The rule, in a sentence.
    pub text: String,
    /// The printer's page about it.
    pub source: String,
}

impl ModelMade {
    /// Each kind that the book holds with its name, for people.
    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let quoted = |texts: &[String], noun: &str| {
            let first: Vec<String> = texts.iter().take(MOST_QUOTED).map(|text| format!("“{text}”")).collect();
            match texts.len().saturating_sub(MOST_QUOTED) {
                0 => first.join(", "),
                more => format!("{} and {}", first.join(", "), counted(more, &format!("more {noun}"))),
            }
        };
        let translation =
            self.translation.map(|code| format!("the built-in words, from English (language “{code}”)"));
        let rows = [
            ("Pictures", self.pictures.join(", ")),
            ("Captions", quoted(&self.captions, "caption")),
            ("Wording", quoted(&self.wording, "text")),
            ("Translation", translation.unwrap_or_default()),
        ];
        rows.into_iter().filter(|(_, list)| !list.is_empty()).collect()
    }
}

impl Draft {
    /// `None` unless it goes to a print shop.
    pub(super) fn selling(&self) -> Option<Selling> {
        let (plan, printer) = (&self.plan, &self.plan.stock.printer);
        if !printer.is_print_shop {
            return None;
        }
        let pages = || Part::ALL.iter().flat_map(|&part| self.pages_of(part));
        let mut pictures = library::model_made_among(pages().map(|page| &page.frame));
        pictures.extend(scenery::model_made_among(pages().map(|page| &page.frame)));
        pictures.extend(self.shapes_of_mazes());
        let printed = PrintedWords::on(pages());
        let (captions, labels) = (self.built_in_captions(&printed), self.built_in_labels(&printed));
        let is_translated = plan.language != Language::English && !(captions.is_empty() && labels.is_empty());
        let policies =
            printer.policy.iter().filter(|rule| rule.binding.is_none_or(|own| own == plan.stock.binding));
        Some(Selling {
            model_made: ModelMade {
                pictures: pictures.into_iter().map(str::to_owned).collect(),
                captions,
                wording: plan.kept_from(&TEMPLATES).into_iter().chain(labels).collect(),
                translation: is_translated.then(|| plan.language.name()),
            },
            policies: policies
                .map(|rule| Policy { text: rule.text.clone(), source: rule.source.clone() })
                .collect(),
        })
    }

    /// Masks, hidden pictures and drawings.
    fn shapes_of_mazes(&self) -> impl Iterator<Item = &'static str> {
        let names = self.mazes.recipes.iter().flat_map(|recipe| {
            let stencils = recipe.shape().into_iter().filter(|own| own.origin == Origin::BuiltIn);
            stencils.map(|stencil| &stencil.name).chain(recipe.drawing.as_ref().map(|drawing| &drawing.name))
        });
        let names: BTreeSet<&String> = names.collect();
        names.into_iter().filter_map(|name| {
            let older = library::usual_name(name).filter(|name| library::is_model_made(name));
            older.or_else(|| Some(illustration::find(name)?.name))
        })
    }

    /// Those that were not typed in the spec or in a theme file, and that found room on their pages.
    fn built_in_captions(&self, printed: &PrintedWords) -> Vec<String> {
        let of_puzzles = self.plan.puzzles.iter().map(|puzzle| &puzzle.decor).flat_map(|decor| {
            [
                decor.caption.as_ref().filter(|_| decor.is_caption_built_in),
                decor.heading.as_ref().filter(|_| decor.is_heading_built_in),
            ]
        });
        let story = self.plan.story.iter().filter(|story| story.is_built_in);
        let of_story =
            story.flat_map(|story| [Some(&story.title), Some(&story.opening), story.ending.as_ref()]);
        let captions: BTreeSet<&String> = of_puzzles.chain(of_story).flatten().collect();
        captions.into_iter().filter(|text| printed.hold(text)).cloned().collect()
    }

    /// The longest first, since those are the ones that a shop would call text.
    fn built_in_labels(&self, printed: &PrintedWords) -> Vec<String> {
        let is_shown = |&(name, text): &(&str, &str)| {
            !matches!(name, "caption_pair" | "caption_drawing") && printed.hold(text)
        };
        let mut shown: Vec<String> = self
            .typeset
            .labels
            .built_in_and_used()
            .filter(is_shown)
            .map(|(_, text)| text.to_owned())
            .collect();
        shown.sort_by_key(|text| std::cmp::Reverse(text.len()));
        shown
    }
}
