//! The pictures of a rule's things: the author's, or else the scene's or the theme's. None of it decides a maze.

use std::sync::Arc;

use super::decor::Decorator;
use crate::art::library::usual_name;
use crate::art::{PAIRS, scenery};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::maze::Legend;
use crate::plan::Puzzle;
use crate::plan::artwork::Pair;

/// For a book with neither scene nor theme.
const TREASURES: [&str; 4] = ["⭐", "🍎", "💎", "🍓"];
const HAZARDS: [&str; 3] = ["🐍", "🔥", "🌵"];
/// A thing in a maze is small, so its lines are this many hundredths of its side.
const SMALL_LINE: f32 = 3.8;
/// In a scene it is larger.
const LINE_IN_BAY: f32 = 2.7;
const MOST_STARTS: usize = 5;
/// Rules come round at even steps, which would bring the same things each time. So every so many mazes, one is skipped.
const SHUFFLING_STEP: usize = 7;

impl Decorator<'_> {
    /// One for all its treasures or hazards, or one for each start. None looks like a character at its doors.
    pub(super) fn item_pictures(
        &mut self,
        puzzle: &Puzzle,
        pair: Option<&Pair>,
    ) -> Result<Vec<(String, Arc<Frame>)>> {
        let key = puzzle.variant.path_of("rule");
        let blame = self.spec.blame(&key);
        if let Some(name) = &puzzle.briefing.item_picture {
            return Ok(vec![(name.clone(), self.artwork.picture(name).map_err(blame)?)]);
        }
        let (visit, theme) = (puzzle.decor.scene.as_ref(), self.themes.of_section(puzzle.section));
        let scene = visit.map(|visit| &visit.scene.spec);
        let (own, usual, count): (Option<Vec<&str>>, Vec<&str>, _) = match puzzle.briefing.legend {
            Some(Legend::Tally | Legend::Treasures) => {
                let of_theme = || Some(texts(&theme?.treasures.0));
                (scene.map(|scene| texts(&scene.treasures)).or_else(of_theme), TREASURES.into(), 1)
            }
            Some(Legend::Hazard) => {
                let of_theme = || Some(texts(&theme?.hazards.0));
                (scene.map(|scene| texts(&scene.hazards)).or_else(of_theme), HAZARDS.into(), 1)
            }
            Some(Legend::Starts) if pair.is_some() => {
                let pairs = scene.map(|scene| &scene.pairs).or(theme.map(|theme| &theme.pairs));
                let own = pairs.map(|pairs| pairs.iter().map(|pair| &*pair.start).collect());
                (own, PAIRS.map(|pair| pair[0]).into(), MOST_STARTS)
            }
            _ => return Ok(Vec::new()),
        };
        let turn = visit.map_or(puzzle.number - 1 + puzzle.number / SHUFFLING_STEP, |visit| visit.turn);
        let in_turn = |mut names: Vec<_>| {
            let first = turn % names.len().max(1);
            names.rotate_left(first);
            names
        };
        let are_alike = |one: &str, other: &str| {
            usual_name(one).unwrap_or(one) == usual_name(other).unwrap_or(other)
                || scene.is_some_and(|scene| scene.are_alike(one, other))
        };
        // Among several starts there is no character at the entrance.
        let characters = pair.map_or(&[][..], |pair| &pair.names[usize::from(count > 1)..]);
        let mut names: Vec<&str> = Vec::new();
        for name in [own.unwrap_or_default(), usual].into_iter().flat_map(in_turn) {
            let mut shown = characters.iter().map(String::as_str).chain(names.iter().copied());
            if names.len() < count && !shown.any(|other| are_alike(name, other)) {
                names.push(name);
            }
        }
        let mut picture = |name: &str| match visit {
            Some(visit) => visit
                .picture(name, self.has_color, LINE_IN_BAY)
                .map_or_else(|| visit.scene.picture(name, &self.artwork), Ok),
            None => (!self.has_color)
                .then(|| scenery::line_art(name, SMALL_LINE))
                .flatten()
                .map_or_else(|| self.artwork.character(name), Ok),
        };
        names
            .into_iter()
            .map(|name| Ok((name.to_owned(), picture(name)?)))
            .collect::<Result<_>>()
            .map_err(blame)
    }
}

fn texts<T: std::ops::Deref<Target = str>>(names: &[T]) -> Vec<&str> {
    names.iter().map(|name| &**name).collect()
}
