//! What surrounds each maze: its scene or its colours, door pictures, a caption, a border and a colouring page.
//! None of it decides a maze.

use std::collections::HashMap;
use std::sync::Arc;

use super::scenes::{Tour, Visit};
use super::turns::Turns;
use super::wash::Wash;
use super::{Themes, captions};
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
use crate::spec::book::{AnswerPlace, Backs, Language};
use crate::spec::layout::LayoutSpec;
use crate::spec::readers::Many;
use crate::spec::theme::{Caption, ThemeSpec};
use crate::spec::values::PictureSource;

/// Its pictures fill the colouring pages of a book that has no theme.
const COLORING_THEME: &str = "animals";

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
    pub caption: Option<String>,
    /// The first puzzle on a page decides these two.
    pub border: Border,
    /// A picture to colour, and the same border as line art.
    pub coloring: Option<(Arc<Frame>, Border)>,
    pub scene: Option<Visit>,
    pub wash: Option<Wash>,
    /// The pictures that marks in the cells name.
    pub mark_pictures: Vec<(String, Arc<Frame>)>,
    /// Those of a rule: one for all its treasures or hazards, or one for each start.
    pub item_pictures: Vec<(String, Arc<Frame>)>,
    /// Whether the caption was neither typed in the spec nor in a theme file.
    pub is_caption_built_in: bool,
    /// What a theme added by default is left out if the maze needs the room.
    pub is_themed: bool,
    pub is_caption_optional: bool,
    pub is_border_optional: bool,
    /// Whether the door pictures are a theme's, which are drawn big enough to colour.
    pub has_characters: bool,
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
struct Shown(Vec<Vec<String>>);

impl Shown {
    fn is_near(&self, page: usize, name: &str) -> bool {
        let pages = page.saturating_sub(1)..self.0.len().min(page + 2);
        self.0[pages].iter().flatten().any(|shown| shown == name)
    }
}

/// Each list of each theme takes its turns through the whole book.
type TurnsByTheme = HashMap<*const ThemeSpec, Turns>;

fn drawing_name(puzzle: &Puzzle) -> Option<&str> {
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
    pub fn decorate(&mut self, puzzles: &mut [Puzzle]) -> Result<()> {
        let (spec, sections) = (self.spec, self.sections);
        check_backs(spec)?;
        let per_page = |puzzle: &Puzzle| sections[puzzle.section].per_page;
        let mut pages: Vec<&mut [Puzzle]> =
            puzzles.chunk_by_mut(|_, next| next.recipe.place % per_page(next) > 0).collect();
        let drawings =
            |page: &&mut [Puzzle]| page.iter().filter_map(drawing_name).map(str::to_owned).collect();
        let mut shown = Shown(pages.iter().map(drawings).collect());
        let (mut turns, mut tour) = (TurnsByTheme::new(), Tour::default());
        for (page, puzzles) in pages.iter_mut().enumerate() {
            for puzzle in puzzles.iter_mut() {
                puzzle.decor.is_themed = self.themes.of_section(puzzle.section).is_some();
                let pair = match self.set_in_scene(puzzle, &mut tour)? {
                    Some(of_scene) => Some(of_scene),
                    None => self.pair(puzzle, |name| shown.is_near(page, name), &mut turns)?,
                };
                self.caption(puzzle, pair.as_ref())?;
                puzzle.decor.scene.iter_mut().for_each(|visit| visit.characters = pair.clone());
                shown.0[page].extend(pair.iter().flat_map(|pair| pair.names.clone()));
                puzzle.decor.item_pictures = self.item_pictures(puzzle, pair.as_ref())?;
                puzzle.door_pictures = pair.map(|pair| pair.pictures);
                let has_wash = self.has_color && self.layout.marks.tints.0 && !puzzle.recipe.is_scene;
                puzzle.decor.wash = has_wash.then(|| Wash::of(puzzle, self.layout.colors.accent));
                for name in &puzzle.briefing.pictures {
                    puzzle.decor.mark_pictures.push((name.clone(), self.artwork.picture(name)?));
                }
            }
            puzzles[0].decor.is_border_optional = spec.book.section[puzzles[0].section].border.0.is_empty();
            puzzles[0].decor.border = self.border(&puzzles[0], false)?;
        }
        if spec.book.page.backs == Some(Backs::Coloring) {
            self.coloring_pages(&mut pages, &shown)?;
        }
        Ok(())
    }

    /// Gives a puzzle its scene, if it has one. Returns the scene's own characters, unless others are to take their place.
    fn set_in_scene(&mut self, puzzle: &mut Puzzle, tour: &mut Tour) -> Result<Option<Pair>> {
        if !puzzle.recipe.is_scene {
            return Ok(None);
        }
        let (keys, theme) = (&self.spec.book.section[puzzle.section], self.themes.of_section(puzzle.section));
        let own = keys.scene.cycled(puzzle.recipe.place).filter(|name| canonical(name) != "theme");
        let at = self.spec.at(&format!("section.{}.scene", puzzle.section));
        let blame = |cause: Diagnostic| cause.at(at.clone());
        let name = match &own {
            Some(name) => name,
            None => tour.next_of(theme).map_err(blame)?,
        };
        let visit = tour.visit(name, &self.spec.inputs, &mut self.artwork).map_err(blame)?;
        let (scene, turn) = (visit.scene.clone(), visit.turn);
        puzzle.decor.scene = Some(visit);
        let has_others = !keys.door_pictures.0.is_empty()
            || (own.is_none() && theme.is_some_and(|theme| theme.pairs_in_scenes));
        let pairs = &scene.spec.pairs;
        // Two books do not open with the same characters.
        let first = (self.seed.0 % pairs.len().max(1) as u64) as usize;
        let pair = pairs.iter().cycle().nth(first + turn).filter(|_| !has_others);
        pair.map(|pair| scene.pair([&pair.start, &pair.finish], &self.artwork).map_err(blame)).transpose()
    }

    fn pair(
        &mut self,
        puzzle: &mut Puzzle,
        is_near: impl Fn(&str) -> bool,
        turns: &mut TurnsByTheme,
    ) -> Result<Option<Pair>> {
        let (index, own) = (puzzle.section, &self.spec.book.section[puzzle.section].door_pictures);
        // A drawing is its own character, unless the section names others.
        if own.0.is_empty() && puzzle.recipe.drawing.is_some() {
            return Ok(None);
        }
        let theme = self.themes.of_section(index).filter(|theme| own.0.is_empty() && !theme.pairs.is_empty());
        let Some(theme) = theme else {
            // A track or a scene always leads from one character to another.
            puzzle.decor.has_characters = puzzle.recipe.traits().is_a_track || puzzle.recipe.is_scene;
            let all = Many(vec![PictureSource::Named("all".into())]);
            let usual = if puzzle.decor.has_characters { &all } else { &self.layout.marks.door_pictures };
            let sources = if own.0.is_empty() { usual } else { own };
            // The section's own list starts with the section; a layout's, or "all", runs on through the book.
            let turn = if own.0.len() > 1 { puzzle.recipe.place } else { puzzle.number - 1 };
            let pairs = self.artwork.pairs(index, sources);
            let pairs = pairs.map_err(self.spec.blame(&format!("section.{index}.door_pictures")))?;
            return Ok(pairs.cycled(turn).flatten());
        };
        let turns = turns.entry(theme).or_insert_with(|| Turns::new(theme.pairs.len(), 0));
        let is_fresh =
            |place: usize| !is_near(&theme.pairs[place].start) && !is_near(&theme.pairs[place].finish);
        let pair = &theme.pairs[turns.next(is_fresh).unwrap_or_default()];
        puzzle.decor.has_characters = true;
        self.artwork.pair([&pair.start, &pair.finish]).map(Some).map_err(theme::blame(self.spec, index))
    }

    fn caption(&self, puzzle: &mut Puzzle, pair: Option<&Pair>) -> Result<()> {
        let (spec, index) = (self.spec, puzzle.section);
        if let Some(own) = spec.book.section[index].caption.cycled(puzzle.recipe.place) {
            let own = Some(&own).filter(|own| own.0 != "none");
            puzzle.decor.caption = self.typefaces.checked(spec, &format!("section.{index}.caption"), own)?;
        } else if puzzle.has_several_starts() {
            // A caption would name one character as the start.
        } else if let Some((text, is_built_in)) = self.scenes_caption(puzzle, pair) {
            self.typefaces.text.check(&text).map_err(spec.blame(&format!("section.{index}.scene")))?;
            (puzzle.decor.caption, puzzle.decor.is_caption_built_in) = (Some(text), is_built_in);
        } else if let Some(theme) = self.themes.of_section(index) {
            let text = self.themes_caption(theme, drawing_name(puzzle), pair).filter(|text| !text.is_empty());
            if let Some(text) = &text {
                self.typefaces.text.check(text).map_err(theme::blame(spec, index))?;
            }
            puzzle.decor.is_caption_built_in =
                text.as_ref().is_some_and(|text| !theme.is_authors_caption(text));
            puzzle.decor.caption = text;
            puzzle.decor.is_caption_optional = true;
        }
        Ok(())
    }

    /// The scene's own words for a pair, or else a sentence made of their names, and whether mazepress supplied that.
    fn scenes_caption(&self, puzzle: &Puzzle, pair: Option<&Pair>) -> Option<(String, bool)> {
        let (scene, [start, finish]) = (&puzzle.decor.scene.as_ref()?.scene, &pair?.names);
        let language = self.spec.book.language.unwrap_or_default();
        let listed = scene.spec.pairs.iter().find(|pair| *pair.start == **start && *pair.finish == **finish);
        if listed.is_none() && self.themes.of_section(puzzle.section).is_some() {
            return None;
        }
        // The built-in scenes have their words in English only.
        let written = listed.filter(|_| !scene.is_built_in || language == Language::English);
        if let Some(text) = written.and_then(|pair| pair.caption.as_ref()?.text(language)) {
            return Some((text.to_owned(), scene.is_built_in));
        }
        let slots = [("start", start.as_str()), ("finish", finish.as_str())];
        Some((captions::filled(self.labels, language, "caption_pair", &slots)?, true))
    }

    /// The theme's own words for these pictures, or else a sentence made of their names.
    fn themes_caption(
        &self,
        theme: &ThemeSpec,
        drawing: Option<&str>,
        pair: Option<&Pair>,
    ) -> Option<String> {
        let language = self.spec.book.language.unwrap_or_default();
        let (written, label, slots): (Option<&Caption>, _, _) = match (pair, drawing) {
            (Some(Pair { names: [start, finish], .. }), _) => {
                let listed =
                    theme.pairs.iter().find(|pair| *pair.start == **start && *pair.finish == **finish);
                let slots = vec![("start", start.as_str()), ("finish", finish.as_str())];
                (listed.and_then(|pair| pair.caption.as_ref()), "caption_pair", slots)
            }
            (None, Some(name)) => {
                let listed = theme.drawings.iter().find(|drawing| *drawing.picture == *name);
                (
                    listed.and_then(|drawing| drawing.caption.as_ref()),
                    "caption_drawing",
                    vec![("picture", name)],
                )
            }
            (None, None) => return None,
        };
        let written = written.and_then(|caption| caption.text(language)).map(str::to_owned);
        written.or_else(|| captions::filled(self.labels, language, label, &slots))
    }

    /// That of the page which this puzzle opens.
    fn border(&mut self, puzzle: &Puzzle, is_line_art: bool) -> Result<Border> {
        let (index, key) = (puzzle.section, format!("section.{}.border", puzzle.section));
        let own =
            self.spec.book.section[index].border.cycled(puzzle.recipe.place / self.sections[index].per_page);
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

    fn coloring_pages(&mut self, pages: &mut [&mut [Puzzle]], shown: &Shown) -> Result<()> {
        let (stand_in, mut turns) =
            (ThemeSpec::built_in(COLORING_THEME, self.spec.format)?, TurnsByTheme::new());
        for (page, puzzles) in pages.iter_mut().enumerate() {
            let index = puzzles[0].section;
            let theme = self.themes.of_section(index).filter(|theme| !theme.to_color().is_empty());
            let theme = theme.unwrap_or(&stand_in);
            let names = theme.to_color();
            let turns = turns.entry(theme).or_insert_with(|| Turns::new(names.len(), 0));
            let name = names[turns.next(|place| !shown.is_near(page, names[place])).unwrap_or_default()];
            let picture = self.artwork.line_art(name).map_err(theme::blame(self.spec, index))?;
            puzzles[0].decor.coloring = Some((picture, self.border(&puzzles[0], true)?));
        }
        Ok(())
    }
}
