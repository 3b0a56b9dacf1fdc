//! Figures from one draft to the next, so that a new title or layout traces no maze again.

use std::sync::Arc;

use super::{Figure, Linework};
use crate::basics::memo::Memo;
use crate::diagnostic::Result;
use crate::maze::Maze;
use crate::plan::Puzzle;

#[derive(Default)]
pub struct FigureCache(Memo<Arc<Linework>>);

impl FigureCache {
    pub fn figure<'a>(&self, maze: &'a Maze, puzzle: &Puzzle) -> Result<Figure<'a>> {
        // A recipe whose maze was a repeat has been given another, so the maze itself is a part of the key.
        let key = puzzle.recipe.fingerprint().bytes(maze.id()).bytes(puzzle.style.name());
        let key = key.number(puzzle.has_shaded_walls().into());
        let linework = self.0.get_or_make(key, || Ok(Arc::new(Linework::of(maze, puzzle))))?;
        Ok(Figure { maze, linework })
    }

    /// It keeps only what the last draft used, since this is quick beside carving.
    pub fn end_round(&self) {
        self.0.end_round(0, |_| 1);
    }
}
