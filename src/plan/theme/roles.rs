//! Which of a theme's pairs stands at each maze, and the story that runs through them. None of it decides a maze.

use std::collections::{BTreeMap, HashMap};

use super::decor::Decorator;
use super::scenes::Visit;
use crate::basics::choice::canonical;
use crate::diagnostic::Result;
use crate::plan::Puzzle;
use crate::spec::FileRef;
use crate::spec::book::with_name;
use crate::spec::theme::{Caption, PairSpec, ThemeSpec};

/// From this age a child gets the words and the scenery for older readers, and without an age from this level.
const OLDER_AGE: u8 = 8;
const OLDER_LEVEL: f64 = 3.4;
/// A shorter book has no story, unless it asks for one.
const LEAST_MAZES_FOR_STORY: usize = 8;
/// A step of the story may move so many mazes, to be set in a scene.
const MOST_SHIFT: usize = 2;
/// The hero must not pass what it is still looking for: the goals of so many last steps, such as a home and a mother.
const HIDDEN_GOALS: usize = 2;

/// The words of a book's story.
pub struct Story {
    pub title: String,
    pub opening: String,
    pub ending: Option<String>,
    pub is_built_in: bool,
    /// Its last scene as it is afterwards, if the theme changes it.
    pub finale: Option<Visit>,
}

/// It gives out pairs from the front of a book to its back.
#[derive(Default)]
pub struct Roles {
    /// By the number of the maze.
    steps: BTreeMap<usize, PairSpec>,
    /// How often each pair of each theme has been used.
    uses: HashMap<*const ThemeSpec, Vec<usize>>,
}

pub fn is_for_older(puzzle: &Puzzle) -> bool {
    let section = &puzzle.variant;
    let by_age = section.age.map(|age| age.year_at(section.progress(puzzle.recipe.place)) >= OLDER_AGE);
    by_age.unwrap_or_else(|| puzzle.recipe.target.is_some_and(|level| level >= OLDER_LEVEL))
}

/// The scene that a puzzle's own keys name, as against one that its theme chooses.
pub fn own_scene(puzzle: &Puzzle) -> Option<FileRef> {
    puzzle.variant.keys.scene.cycled(puzzle.recipe.place).filter(|name| canonical(name) != "theme")
}

impl Roles {
    /// The story's hero and, if this maze is a step that is yet to be given out, the goals of its last steps.
    pub fn elsewhere(&self, puzzle: &Puzzle) -> Vec<String> {
        let is_step = self.steps.contains_key(&puzzle.number);
        let goals =
            self.steps.values().rev().take(if is_step { HIDDEN_GOALS } else { 0 }).map(|step| &step.finish);
        let hero = self.steps.values().next_back().map(|last| &last.start);
        goals.chain(hero).map(|name| name.to_string()).collect()
    }
}

impl Decorator<'_> {
    /// A theme's words in the book's language, if it has them.
    pub(super) fn words(&self, theme: &ThemeSpec, caption: Option<&Caption>) -> Option<String> {
        let text = theme.words(caption, self.spec.book.language.unwrap_or_default())?;
        Some(self.spec.book.child().map_or(text.to_owned(), |name| with_name(text, name)))
    }

    /// The story of the book's theme, if the book suits one, and the roles with its steps given out.
    pub(super) fn story(&self, puzzles: &[Puzzle]) -> Result<(Option<Story>, Roles)> {
        let (book, pages) = (&self.spec.book, &self.layout.pages);
        let Some((theme, story)) =
            self.themes.of_book().and_then(|theme| Some((theme, theme.story.as_ref()?)))
        else {
            return Ok(Default::default());
        };
        let is_free = |puzzle: &&Puzzle| {
            let keys = &puzzle.variant.keys;
            self.themes.of_section(puzzle.section).is_some_and(|own| std::ptr::eq(own, theme))
                && keys.door_pictures.0.is_empty()
                && keys.caption.0.is_empty()
                && !(puzzle.recipe.is_scene && own_scene(puzzle).is_some())
                && !puzzle.has_several_starts()
        };
        let mut free: Vec<&Puzzle> = puzzles.iter().filter(is_free).collect();
        let is_a_book = book.class.is_none() && !pages.sheet_heading.0 && !pages.name_line.0;
        let is_wanted =
            book.front.story.map_or(is_a_book && free.len() >= LEAST_MAZES_FOR_STORY, |flag| flag.0);
        let for_older = story.opening_older.as_ref().filter(|_| puzzles.first().is_some_and(is_for_older));
        let texts =
            [&story.title, for_older.unwrap_or(&story.opening)].map(|text| self.words(theme, Some(text)));
        let (true, [Some(title), Some(opening)]) = (is_wanted, texts) else { return Ok(Default::default()) };
        let ending = self.words(theme, story.ending.as_ref());
        for text in [&title, &opening].into_iter().chain(&ending) {
            self.typefaces.text.check(text).map_err(self.spec.blame("theme"))?;
        }
        // A drawing has a subject of its own.
        free.retain(|puzzle| puzzle.recipe.drawing.is_none());
        let (count, mut roles) = (story.steps.len().min(free.len().div_ceil(2)), Roles::default());
        for step in 0..count {
            let spread = |length: usize| step * (length - 1) / (count - 1).max(1);
            let (ideal, shift) =
                (spread(free.len()), if step == 0 || step + 1 == count { 0 } else { MOST_SHIFT });
            let near = ideal.saturating_sub(shift)..free.len().min(ideal + shift + 1);
            let last_given = roles.steps.keys().copied().max().unwrap_or(0);
            let open = near
                .filter(|&place| free[place].number > last_given && (shift == 0 || place + 1 < free.len()));
            let best = open.min_by_key(|&place| (!free[place].recipe.is_scene, place.abs_diff(ideal)));
            roles.steps.extend(
                best.map(|place| (free[place].number, story.steps[spread(story.steps.len())].clone())),
            );
        }
        Ok((Some(Story { title, opening, ending, is_built_in: !theme.is_authors, finale: None }), roles))
    }

    /// The book's last scene, with the story's hero and its `finale`.
    pub(super) fn finale(&mut self, puzzles: &[Puzzle]) -> Result<Option<Visit>> {
        let story = self.themes.of_book().and_then(|theme| theme.story.as_ref());
        let Some((finale, step)) = story.and_then(|story| story.finale.as_ref().zip(story.steps.last()))
        else {
            return Ok(None);
        };
        let characters =
            Some(self.artwork.characters([&step.start, finale]).map_err(self.spec.blame("theme"))?);
        let mut visits = puzzles.iter().filter_map(|puzzle| puzzle.decor.scene.as_ref());
        Ok(visits.next_back().map(|visit| Visit { characters, ..visit.clone() }))
    }

    /// The theme's pair for a puzzle, unless it has other characters or none. `is_near` tells what the pages beside it show.
    pub(super) fn role(
        &self,
        puzzle: &Puzzle,
        roles: &mut Roles,
        is_near: impl Fn(&str) -> bool,
    ) -> Option<PairSpec> {
        let theme = self
            .themes
            .of_section(puzzle.section)
            .filter(|_| puzzle.variant.keys.door_pictures.0.is_empty())?;
        if let Some(step) = roles.steps.remove(&puzzle.number) {
            return Some(step);
        }
        let is_new = self.spec.format.deals_courses;
        if let Some(drawing) = &puzzle.recipe.drawing {
            let listed = theme.drawings.iter().find(|listed| *listed.picture == *drawing.name);
            // In the older formats a drawing has no room left for characters.
            if let Some(own) = listed.and_then(|listed| listed.pair()) {
                return Some(own);
            } else if !is_new {
                return None;
            }
        }
        let (is_scene, own_scene) = (puzzle.recipe.is_scene, own_scene(puzzle));
        let belongs = |pair: &PairSpec| match (&pair.scene, &own_scene) {
            _ if !is_scene => true,
            (Some(scene), Some(own)) => canonical(scene) == canonical(own),
            (scene, own) => own.is_none() && (scene.is_some() || theme.pairs_in_scenes),
        };
        let (pairs, uses) =
            (&theme.pairs, roles.uses.entry(theme).or_insert_with(|| vec![0; theme.pairs.len()]));
        // Two books do not open with the same characters.
        let first = if is_new {
            (self.seed.number(self.spec.book.volume.map_or(1, |volume| volume.0)).0
                % pairs.len().max(1) as u64) as usize
        } else {
            0
        };
        let order = (0..pairs.len()).map(|step| (first + step) % pairs.len());
        let chosen = order.filter(|&place| belongs(&pairs[place])).min_by_key(|&place| {
            let pair = &pairs[place];
            let is_repeat = is_near(&pair.start) || is_near(&pair.finish);
            // A drawing's own characters would otherwise set out on the same errand twice in a book.
            let is_at_drawing = is_new
                && theme.drawings.iter().any(|drawing| {
                    drawing.start.as_deref() == Some(&pair.start)
                        && drawing.finish.as_deref() == Some(&pair.finish)
                });
            (is_repeat && !is_new, uses[place], is_at_drawing, pair.scene.is_some() != is_scene, is_repeat)
        })?;
        uses[chosen] += 1;
        Some(pairs[chosen].clone())
    }
}
