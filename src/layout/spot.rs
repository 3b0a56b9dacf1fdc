//! Where a maze stands on its page, for the stages that come after layout.

use std::ops::Range;

use crate::basics::geom::Transform;
use crate::frame::{Frame, Item};

/// Where a puzzle or an answer was drawn.
#[derive(Clone, Default)]
pub struct Spot {
    /// Its place in the plan.
    pub puzzle: usize,
    pub page: usize,
    /// From the maze's grid to the page.
    pub place: Transform,
    /// The page's items that are the maze and its marks.
    pub items: Range<usize>,
    /// Of a puzzle's items, those that are its ground and its walls. Arrows, signs and letters block no pencil.
    pub walls: Range<usize>,
    /// The share of a puzzle's corridor that its walls leave white.
    pub white: f32,
    /// Whether a puzzle has a caption above it. One that was planned may have given way to the maze.
    pub has_caption: bool,
    /// Whether the words round a puzzle had to be set under the layout's least size.
    pub has_small_type: bool,
}

/// A puzzle's ground and walls, as they are on its page.
pub struct Inked<'a> {
    items: &'a [Item],
    place: Transform,
    /// As in [`Spot`].
    pub white: f32,
}

impl Spot {
    /// `page` is the frame that the puzzle was drawn in.
    pub fn inked<'a>(&self, page: &'a Frame) -> Inked<'a> {
        Inked { items: &page.items[self.walls.clone()], place: self.place, white: self.white }
    }
}

impl Inked<'_> {
    /// Moved back from the page to the grid's own units.
    pub fn in_corridors(&self) -> Frame {
        Frame { items: self.items.to_vec() }.transformed(self.place.invert().unwrap_or_default())
    }
}
