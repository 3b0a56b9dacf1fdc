//! Themes: which one the book and each section has.
//!
//! A theme changes some mazes (`mazes`) and decorates all of them (`decor`, `roles`, `captions`, `coloring`, `scenes`, `wash`). Its file is read in
//! `spec/theme.rs`, and `layout/theme/` draws what it adds to a page.

pub mod captions;
pub mod coloring;
pub mod decor;
pub mod mazes;
pub mod roles;
pub mod scenes;
pub mod things;
mod turns;
pub mod wash;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Puzzle;
use super::artwork::Artwork;
use crate::basics::choice::canonical;
use crate::basics::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::Frame;
use crate::spec::layout::Colors;
use crate::spec::theme::ThemeSpec;
use crate::spec::{FileRef, Spec, is_path};

const MOST_HEROES: usize = 3;

pub struct Hero {
    pub picture: Arc<Frame>,
    /// If the theme gives it a colour, it is line art whose white is filled with that on the cover.
    pub color: Option<Color>,
}

pub struct Themes {
    book: Option<Arc<ThemeSpec>>,
    sections: Vec<Option<Arc<ThemeSpec>>>,
}

impl Themes {
    pub fn load(spec: &Spec) -> Result<Self> {
        let mut loaded: HashMap<FileRef, Arc<ThemeSpec>> = HashMap::new();
        let mut load = |name: Option<&FileRef>, key: &str| {
            let Some(name) = name.filter(|name| canonical(name) != "none") else { return Ok(None) };
            if !loaded.contains_key(name) {
                let theme = ThemeSpec::load(name, &spec.inputs, spec.format).map_err(spec.blame(key))?;
                loaded.insert(name.clone(), Arc::new(theme));
            }
            Ok(loaded.get(name).cloned())
        };
        let book = load(spec.book.theme.as_ref(), "theme")?;
        let sections = spec.book.section.iter().enumerate().map(|(index, section)| {
            load(section.theme.as_ref().or(spec.book.theme.as_ref()), &key_of(spec, index))
        });
        Ok(Self { book, sections: sections.collect::<Result<_>>()? })
    }

    /// A theme's colours replace those of a built-in layout. A layout file's are the author's own.
    pub fn recolor(&self, spec: &Spec, colors: &mut Colors) {
        let has_own_layout = spec.book.layout.as_deref().is_some_and(is_path);
        let Some(theme) = self.book.as_ref().filter(|_| !has_own_layout) else { return };
        colors.cover_background = theme.cover.background.unwrap_or(colors.cover_background);
        colors.cover_accent = theme.cover.accent.unwrap_or(colors.cover_accent);
        // It also serves for headings, unless it is too pale to read.
        let on_paper = theme.cover.background.filter(|color| color.shows_on(Color::WHITE));
        colors.accent = on_paper.unwrap_or(colors.accent);
    }

    /// Those that the book's theme names, or else its first pictures.
    pub fn heroes(&self, artwork: &mut Artwork) -> Result<Vec<Hero>> {
        let Some(theme) = &self.book else { return Ok(Vec::new()) };
        let named = &theme.cover.heroes;
        let count = if named.is_empty() { MOST_HEROES } else { named.len().min(MOST_HEROES) };
        let hero = |name: &str| {
            let color = named.iter().find(|hero| *hero.picture == *name).and_then(|hero| hero.color);
            Ok(Hero {
                picture: if color.is_some() { artwork.line_art(name)? } else { artwork.character(name)? },
                color,
            })
        };
        theme.pictures().into_iter().take(count).map(hero).collect()
    }

    pub fn of_book(&self) -> Option<&ThemeSpec> {
        self.book.as_deref()
    }

    pub fn of_section(&self, index: usize) -> Option<&ThemeSpec> {
        self.sections.get(index)?.as_deref()
    }
}

/// The first few different characters that set out in a scene.
pub fn heroes_of_scenes(puzzles: &[Puzzle]) -> Vec<Hero> {
    let mut seen = HashSet::new();
    let pairs = puzzles.iter().filter_map(|puzzle| puzzle.decor.scene.as_ref()?.characters.as_ref());
    let pairs = pairs.filter(|pair| seen.insert(&pair.names[0])).take(MOST_HEROES);
    pairs.map(|pair| Hero { picture: Arc::new(pair.pictures[0].clone()), color: None }).collect()
}

/// For `map_err`: points an error at the key that gives a section its theme.
pub fn blame(spec: &Spec, index: usize) -> impl FnOnce(Diagnostic) -> Diagnostic {
    move |cause| cause.at(spec.at(&key_of(spec, index)))
}

fn key_of(spec: &Spec, index: usize) -> String {
    match spec.book.section[index].theme {
        Some(_) => format!("section.{index}.theme"),
        None => "theme".into(),
    }
}
