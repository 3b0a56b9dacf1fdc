//! What an editor keeps between drafts.

use std::fmt;

use crate::generate::MazeCache;
use crate::layout::FigureCache;
use crate::plan::ArtCache;
use crate::proof::ProofCache;

/// Mazes by their recipes, and pictures by their content. With it, a new title, layout or printer carves nothing.
///
/// It holds all that the last draft used, and a bounded amount of what came before.
#[derive(Default)]
pub struct Cache {
    pub(super) mazes: MazeCache,
    pub(super) art: ArtCache,
    pub(super) figures: FigureCache,
    pub(super) proofs: ProofCache,
}

impl Cache {
    /// An empty cache.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many mazes it has been asked for and did not hold.
    pub fn mazes_carved(&self) -> usize {
        self.mazes.carved()
    }

    pub(super) fn end_round(&self) {
        self.mazes.end_round();
        self.art.end_round();
        self.proofs.end_round();
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Cache").field("mazes_carved", &self.mazes_carved()).finish_non_exhaustive()
    }
}
