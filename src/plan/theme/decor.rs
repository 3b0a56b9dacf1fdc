//! What surrounds each maze: its scene or its colours, door pictures, a caption, a border and a colouring page.
//! None of it decides a maze.

use std::sync::Arc;

use super::Themes;
use super::coloring::Coloring;
use super::roles::{Story, is_for_older, own_scene};
use super::scenes::{Tour, Visit};
use super::wash::Wash;
use crate::art::library::usual_name;
use crate::basics::choice::canonical;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::frame::Frame;
use crate::plan::artwork::{Artwork, Pair};
use crate::plan::labels::Wording;
use crate::plan::section::Puzzle;
use crate::plan::section::Section;
use crate::plan::theme;
use crate::plan::typefaces::Typefaces;
use crate::spec::Spec;
use crate::spec::book::{AnswerPlace, Backs, Mix};
use crate::spec::layout::LayoutSpec;
use crate::spec::readers::Many;
use crate::spec::scene::SceneSpec;
use crate::spec::theme::PairSpec;
use crate::spec::values::PictureSource;

#[derive(Clone, Default)]
pub enum Border {
    #[default]
    None,
    Line,
    /// Repeated in turn round the page.
    Pictures(Arc<[Frame]>),
}

#[derive(Clone, Default)]
pub struct Decor {
    pub heading: Option<String>,
    pub caption: Option<String>,
    /// A rule's instruction, where it can name the things that are to be found.
    pub instruction: Option<String>,
    /// The first puzzle on a page decides these two.
    pub border: Border,
    pub coloring: Option<Coloring>,
    pub scene: Option<Visit>,
    pub wash: Option<Wash>,
    /// The pictures that marks in the cells name.
    pub mark_pictures: Vec<(String, Arc<Frame>)>,
    /// Those of a rule: one for all its treasures or hazards, or one for each start.
    pub item_pictures: Vec<(String, Arc<Frame>)>,
    /// Whether each was neither typed in the spec nor in a theme file.
    pub is_heading_built_in: bool,
    pub is_caption_built_in: bool,
    /// What a theme added by default is left out if the maze needs the room.
    pub is_themed: bool,
    pub is_caption_optional: bool,
    pub is_border_optional: bool,
    /// Whether the door pictures are a theme's, which are drawn big enough to colour.
    pub has_characters: bool,
    /// Whether the one at the start looks to the left, and may be mirrored.
    pub is_hero_facing_left: bool,
}

pub struct Decorator<'a> {
    pub spec: &'a Spec,
    pub sections: &'a [Section],
    pub layout: &'a LayoutSpec,
    pub typefaces: &'a Typefaces,
    pub labels: &'a Wording,
    pub themes: &'a Themes,
    pub seed: Fingerprint,
    pub has_color: bool,
    pub artwork: Artwork<'a>,
}

/// The names of the pictures on each page of puzzles.
pub(super) struct Shown(Vec<Vec<String>>);

impl Shown {
    pub fn is_near(&self, page: usize, name: &str) -> bool {
        let pages = page.saturating_sub(1)..self.0.len().min(page + 2);
        self.0[pages].iter().flatten().any(|shown| shown == name)
    }
}

pub(super) fn drawing_name(puzzle: &Puzzle) -> Option<&str> {
    puzzle.recipe.drawing.as_ref().map(|drawing| usual_name(&drawing.name).unwrap_or(&drawing.name))
}

fn check_backs(spec: &Spec) -> Result<()> {
    let (page, has_answers_behind) = (&spec.book.page, spec.book.answers.place == Some(AnswerPlace::Back));
    let cause = match page.backs {
        Some(Backs::Coloring) if has_answers_behind => error!(
            "backs-hold-both",
            "the backs of the puzzles cannot hold both answers and colouring pages",
            "<remove `backs`>, or `place`< under [answers]|>"
        )
        .with_remedy(Remedy::remove("Put the answers at the end", "answers.place")),
        Some(Backs::Coloring) if !page.one_sided.unwrap_or_default().0 => error!(
            "coloring-needs-one-sided",
            "colouring pages go on the backs of one-sided puzzles", "<add one_sided = true>< under [page]|>"
        )
        .with_remedy(Remedy::set("Put puzzles on one side only", "page.one_sided", true)),
        _ => return Ok(()),
    };
    Err(cause.at(spec.at("page.backs")))
}

impl Decorator<'_> {
    /// Returns the story that runs through them.
    pub fn decorate(&mut self, puzzles: &mut [Puzzle]) -> Result<Option<Story>> {
        let (spec, sections) = (self.spec, self.sections);
        check_backs(spec)?;
        let (mut story, mut roles) = self.story(puzzles)?;
        let per_page = |puzzle: &Puzzle| sections[puzzle.section].per_page;
        let mut pages: Vec<&mut [Puzzle]> =
            puzzles.chunk_by_mut(|_, next| next.recipe.place % per_page(next) > 0).collect();
        let drawings =
            |page: &&mut [Puzzle]| page.iter().filter_map(drawing_name).map(str::to_owned).collect();
        let mut shown = Shown(pages.iter().map(drawings).collect());
        let mut tour = Tour::default();
        for (page, puzzles) in pages.iter_mut().enumerate() {
            for puzzle in puzzles.iter_mut() {
                puzzle.decor.is_themed = self.themes.of_section(puzzle.section).is_some();
                let elsewhere = roles.elsewhere(puzzle);
                let role = self.role(puzzle, &mut roles, |name| shown.is_near(page, name));
                let pair = match self.set_in_scene(puzzle, role.as_ref(), &mut tour)? {
                    Some(of_scene) => Some(of_scene),
                    None => self.pair(puzzle, role.as_ref())?,
                };
                self.give_words(puzzle, role.as_ref(), pair.as_ref())?;
                if let Some(visit) = &mut puzzle.decor.scene {
                    (visit.characters, visit.elsewhere) = (pair.clone(), elsewhere);
                }
                shown.0[page].extend(pair.iter().flat_map(|pair| pair.names.clone()));
                puzzle.decor.item_pictures = self.item_pictures(puzzle, pair.as_ref())?;
                puzzle.decor.instruction = self.named_instruction(puzzle);
                puzzle.decor.is_hero_facing_left =
                    pair.as_ref().is_some_and(|pair| SceneSpec::default().is_facing_left(&pair.names[0]));
                puzzle.door_pictures = pair.map(|pair| pair.pictures);
                let has_wash = self.has_color && self.layout.marks.tints.0 && !puzzle.has_own_ground();
                puzzle.decor.wash = has_wash.then(|| Wash::of(puzzle, self.layout.colors.accent));
                for name in &puzzle.briefing.pictures {
                    puzzle.decor.mark_pictures.push((name.clone(), self.artwork.picture(name)?));
                }
            }
            puzzles[0].decor.is_border_optional = puzzles[0].variant.keys.border.0.is_empty();
            puzzles[0].decor.border = self.border(&puzzles[0], false)?;
        }
        if spec.book.page.backs == Some(Backs::Coloring) {
            self.coloring_pages(&mut pages, &shown)?;
        }
        if let Some(story) = &mut story {
            story.finale = self.finale(puzzles)?;
        }
        Ok(story)
    }

    /// Gives a puzzle its scene, if it has one. Returns the scene's own characters, unless others are to take their place.
    fn set_in_scene(
        &mut self,
        puzzle: &mut Puzzle,
        role: Option<&PairSpec>,
        tour: &mut Tour,
    ) -> Result<Option<Pair>> {
        if !puzzle.recipe.is_scene {
            return Ok(None);
        }
        let (section, theme) = (puzzle.variant.clone(), self.themes.of_section(puzzle.section));
        let at = self.spec.at(&section.path_of("scene"));
        let blame = |cause: Diagnostic| cause.at(at.clone());
        let own = own_scene(puzzle).or_else(|| role?.scene.clone());
        let name = match &own {
            Some(name) => name,
            None if theme.is_none() && matches!(section.keys.mix, Some(Mix::Auto)) => tour.next_built_in(),
            None => tour.next_of(theme).map_err(blame)?,
        };
        let visit = tour.visit(name, &self.spec.inputs, &mut self.artwork).map_err(blame)?;
        let scene = visit.scene.clone();
        puzzle.decor.scene = Some(Visit { is_for_older: is_for_older(puzzle), ..visit });
        let has_others = !section.keys.door_pictures.0.is_empty() || role.is_some();
        let pair = (!has_others).then(|| tour.next_pair(&scene, is_for_older(puzzle), self.seed)).flatten();
        pair.map(|pair| scene.pair([&pair.start, &pair.finish], &self.artwork).map_err(blame)).transpose()
    }

    fn pair(&mut self, puzzle: &mut Puzzle, role: Option<&PairSpec>) -> Result<Option<Pair>> {
        let (section, index) = (puzzle.variant.clone(), puzzle.section);
        if let Some(role) = role {
            puzzle.decor.has_characters = true;
            let pair = self.artwork.characters([&role.start, &role.finish]);
            return pair.map(Some).map_err(theme::blame(self.spec, index));
        }
        let (own, key) = (&section.keys.door_pictures, section.path_of("door_pictures"));
        // A drawing is its own character, unless the section names others.
        if own.0.is_empty() && puzzle.recipe.drawing.is_some() {
            return Ok(None);
        }
        // A track or a scene always leads from one character to another.
        puzzle.decor.has_characters = puzzle.recipe.traits().is_a_track || puzzle.recipe.is_scene;
        let all = Many(vec![PictureSource::Named("all".into())]);
        let usual = if puzzle.decor.has_characters { &all } else { &self.layout.marks.door_pictures };
        let sources = if own.0.is_empty() { usual } else { own };
        // The section's own list starts with the section; a layout's, or "all", runs on through the book.
        let turn = if own.0.len() > 1 { puzzle.recipe.place } else { puzzle.number - 1 };
        Ok(self.artwork.pairs(sources).map_err(self.spec.blame(&key))?.cycled(turn).flatten())
    }

    /// That of the page which this puzzle opens.
    pub(super) fn border(&mut self, puzzle: &Puzzle, is_line_art: bool) -> Result<Border> {
        let (index, key) = (puzzle.section, puzzle.variant.path_of("border"));
        let own = puzzle.variant.keys.border.cycled(puzzle.recipe.place / self.sections[index].per_page);
        let pictures = match (own.as_deref().map(canonical).as_deref(), self.themes.of_section(index)) {
            (Some("none"), _) | (None, None) => return Ok(Border::None),
            (Some("line"), _) => return Ok(Border::Line),
            (Some("theme") | None, Some(theme)) => {
                self.artwork.pictures(&theme.border.0, is_line_art).map_err(theme::blame(self.spec, index))?
            }
            (Some("theme"), None) => {
                let cause = error!(
                    "border-without-theme",
                    "this section has no theme to take a border from",
                    "<add theme = \"animals\"|choose a theme>, or <use border = \"line\">"
                );
                return Err(cause.at(self.spec.at(&key)));
            }
            (Some(_), _) => {
                self.artwork.pictures(own.as_slice(), is_line_art).map_err(self.spec.blame(&key))?
            }
        };
        Ok(if pictures.is_empty() { Border::None } else { Border::Pictures(pictures) })
    }
}
