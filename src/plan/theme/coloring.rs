//! The pictures to colour on the backs of puzzles.

use std::collections::HashMap;
use std::sync::Arc;

use super::decor::{Border, Decorator, Shown};
use super::scenes::{Tour, Visit};
use super::turns::Turns;
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::plan::{Puzzle, theme};
use crate::spec::theme::ThemeSpec;

/// Its pictures fill the colouring pages of a book that has no theme.
const COLORING_THEME: &str = "animals";

#[derive(Clone)]
pub enum Coloring {
    /// One large picture, in the page's border as line art.
    Picture(Arc<Frame>, Border),
    /// Two characters in a place, or one if both are the same, perhaps with a title.
    Scene(Visit, Option<String>),
}

/// A scene, and the two who stand in it.
type Subject<'a> = (&'a str, [&'a str; 2]);

/// The theme's pairs that belong in a scene.
fn subjects(theme: &ThemeSpec) -> Vec<Subject<'_>> {
    theme
        .pairs
        .iter()
        .filter_map(|pair| Some((&**pair.scene.as_ref()?, [&*pair.start, &*pair.finish])))
        .collect()
}

/// Once each has had its page, they meet the next ones of their scene.
fn subject<'a>(all: &[Subject<'a>], turn: usize) -> Option<Subject<'a>> {
    let (round, place) = (turn.checked_div(all.len())?, turn % all.len());
    let (scene, [hero, first]) = all[place];
    let others =
        all[place..].iter().chain(&all[..place]).filter(|other| other.0 == scene).map(|other| other.1[1]);
    let others: Vec<&str> = others.filter(|&other| other != hero && other != first).collect();
    Some((scene, [hero, round.checked_sub(1).and_then(|round| others.get(round).copied()).unwrap_or(first)]))
}

impl Decorator<'_> {
    pub(super) fn coloring_pages(&mut self, pages: &mut [&mut [Puzzle]], shown: &Shown) -> Result<()> {
        let stand_in = ThemeSpec::built_in(COLORING_THEME, self.spec.format)?;
        let (mut turns, mut tour) = (HashMap::<*const ThemeSpec, Turns>::new(), Tour::default());
        let count = pages.len();
        for (page, puzzles) in pages.iter_mut().enumerate() {
            let index = puzzles[0].section;
            let theme = self
                .themes
                .of_section(index)
                .filter(|theme| !theme.to_color().is_empty() || !theme.vignettes.is_empty());
            let (theme, blame) = (theme.unwrap_or(&stand_in), theme::blame(self.spec, index));
            let (vignettes, pairs) = (&theme.vignettes, subjects(theme));
            // Its vignettes are spread evenly among the pairs, from another one in each book.
            let share = if pairs.is_empty() { count } else { vignettes.len().min(count) };
            let [before, after] = [page, page + 1].map(|pages| (pages * share).div_ceil(count));
            let first = (self.seed.0 % vignettes.len().max(1) as u64) as usize;
            let vignette = vignettes.iter().cycle().nth(first + before).filter(|_| after > before);
            let alone = vignette.map(|vignette| (&*vignette.scene, [&*vignette.picture; 2]));
            let coloring = if let Some((scene, characters)) = alone.or_else(|| subject(&pairs, page - before))
            {
                let heading = vignette.and_then(|vignette| self.words(theme, vignette.heading.as_ref()));
                heading
                    .iter()
                    .try_for_each(|text| self.typefaces.display.check(text))
                    .map_err(theme::blame(self.spec, index))?;
                let visit = tour.visit(scene, &self.spec.inputs, &mut self.artwork).map_err(blame)?;
                Coloring::Scene(
                    Visit { characters: Some(self.artwork.characters(characters)?), ..visit },
                    heading,
                )
            } else {
                let names = theme.to_color();
                let turns = turns.entry(theme).or_insert_with(|| Turns::new(names.len(), 0));
                let name = names[turns.next(|place| !shown.is_near(page, names[place])).unwrap_or_default()];
                Coloring::Picture(
                    self.artwork.line_art(name).map_err(blame)?,
                    self.border(&puzzles[0], true)?,
                )
            };
            puzzles[0].decor.coloring = Some(coloring);
        }
        Ok(())
    }
}
