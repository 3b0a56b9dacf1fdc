//! Mazes by their recipes, so that a rebuild carves only what has changed.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::progress::Reporter;
use crate::basics::memo::Memo;
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;
use crate::maze::{self, GridCache, Maze, Recipe};

/// Beyond what the last build used, mazes of so many cells in all are kept, for undoing.
const SPARE_CELLS: usize = 1_000_000;

#[derive(Default)]
pub struct MazeCache {
    mazes: Memo<Arc<Maze>>,
    carved: AtomicUsize,
}

impl MazeCache {
    pub fn carved(&self) -> usize {
        self.carved.load(Ordering::Relaxed)
    }

    pub fn end_round(&self) {
        self.mazes.end_round(SPARE_CELLS, |maze| maze.grid().len());
    }
}

/// The walls of the mazes that a book already holds.
#[derive(Default)]
pub struct Taken {
    walls: HashSet<Fingerprint>,
    fingerprint: Fingerprint,
}

impl Taken {
    /// False if they were taken already.
    pub fn insert(&mut self, walls: Fingerprint) -> bool {
        let is_new = self.walls.insert(walls);
        if is_new {
            self.fingerprint = self.fingerprint.number(walls.0);
        }
        is_new
    }
}

/// Makes the mazes of one build, or takes them from the cache.
pub struct Maker<'a> {
    cache: &'a MazeCache,
    grids: GridCache,
    progress: &'a Reporter<'a>,
}

impl<'a> Maker<'a> {
    pub fn new(cache: &'a MazeCache, grids: GridCache, progress: &'a Reporter<'a>) -> Self {
        Self { cache, grids, progress }
    }

    pub fn make(&self, recipe: &Recipe) -> Result<Arc<Maze>> {
        self.cached(recipe.fingerprint(), || maze::make(recipe, &self.grids))
    }

    /// A maze that is not `taken`, if the search finds any.
    pub fn make_another(&self, recipe: &Recipe, taken: &Taken) -> Result<Arc<Maze>> {
        let key = recipe.fingerprint().number(taken.fingerprint.0);
        self.cached(key, || maze::make_another(recipe, &self.grids, &taken.walls))
    }

    fn cached(&self, key: Fingerprint, make: impl FnOnce() -> Result<Maze>) -> Result<Arc<Maze>> {
        self.cache.mazes.get_or_make(key, || {
            self.progress.check()?;
            let maze = make()?;
            self.cache.carved.fetch_add(1, Ordering::Relaxed);
            self.progress.report();
            Ok(Arc::new(maze))
        })
    }
}
