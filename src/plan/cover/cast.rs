//! The characters on the cover, in colour whatever the ink of the pages.

use std::sync::Arc;

use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::diagnostic::Result;
use crate::plan::artwork::Artwork;
use crate::plan::theme::decor::Decorator;
use crate::plan::{DoorPictures, Hero, Puzzle, Visit};
use crate::spec::book::CoverSpec;

/// As `hero`, it asks for one of the book's own mazes.
const OWN_MAZE: &str = "maze";

pub struct Cast {
    /// The author's or the theme's, the leading one first.
    pub heroes: Vec<Hero>,
    pub is_hero_a_maze: bool,
    pub hero_color: Option<Color>,
    /// For each puzzle of the book, or of one pupil.
    pub door_pictures: Vec<Option<DoorPictures>>,
    pub scenes: Vec<Option<Visit>>,
    /// The words that open their story.
    pub opening: Option<String>,
}

impl Cast {
    pub fn resolve(cover: &CoverSpec, decorator: &mut Decorator, puzzles: &[Puzzle]) -> Result<Self> {
        let (spec, mut in_color) = (decorator.spec, puzzles.to_vec());
        decorator.artwork = Artwork::new(&spec.inputs, true);
        let story = decorator.decorate(&mut in_color)?;
        let mut heroes = decorator.themes.heroes(&mut decorator.artwork).map_err(spec.blame("theme"))?;
        let is_hero_a_maze = cover.hero.as_deref().is_some_and(|name| canonical(name) == OWN_MAZE);
        if let Some(name) = cover.hero.as_ref().filter(|_| !is_hero_a_maze) {
            let picture = decorator.artwork.picture(name).map_err(spec.blame("cover.hero"))?;
            // One of the theme's own steps forward; any other takes the leader's place.
            match heroes.iter().position(|hero| Arc::ptr_eq(&hero.picture, &picture)) {
                Some(place) => heroes.swap(0, place),
                None => drop(heroes.splice(..heroes.len().min(1), [Hero { picture, color: None }])),
            }
        }
        // A colour that the author chooses needs line art to fill.
        let theme = decorator.themes.of_book().and_then(|theme| theme.pictures().first().copied());
        let leader = cover.hero.as_deref().filter(|_| !is_hero_a_maze).or(theme);
        if let (Some(_), Some(name), Some(hero)) = (cover.hero_color, leader, heroes.first_mut()) {
            hero.picture = decorator.artwork.line_art(name)?;
        }
        Ok(Self {
            heroes,
            opening: story.map(|story| story.opening),
            is_hero_a_maze,
            hero_color: cover.hero_color,
            // Without its signs, a maze with several starts would make no sense.
            scenes: in_color
                .iter()
                .map(|puzzle| puzzle.decor.scene.clone().filter(|_| !puzzle.has_several_starts()))
                .collect(),
            door_pictures: in_color.into_iter().map(|puzzle| puzzle.door_pictures).collect(),
        })
    }
}
