//! Where a maze lies, on one page or on several, for the stages that come after layout.

use std::sync::Arc;

use super::scene::Roads;
use crate::basics::geom::{Point, Rect, Transform};
use crate::frame::{Frame, Layer};

/// A part of a maze that is cut from the whole and put somewhere else.
#[derive(Clone, Copy)]
pub struct Piece {
    /// What it shows, in the grid's units.
    pub window: Rect,
    /// Counted on from the page of its [`Spot`].
    pub page: usize,
    /// From where it lies in the whole to where it lies on that page.
    pub shift: Point,
}

/// What a scene has made of a maze, in the grid's units.
#[derive(Clone)]
pub struct Country {
    pub roads: Arc<Roads>,
    /// The name and the box of each picture that is only decoration.
    pub scenery: Vec<(String, Rect)>,
    /// The boxes of the characters at the start and the finish.
    pub characters: [Rect; 2],
}

/// Where a puzzle or an answer was drawn.
#[derive(Clone, Default)]
pub struct Spot {
    /// Its place in the plan.
    pub puzzle: usize,
    /// The first that it is on.
    pub page: usize,
    /// From the maze's grid to that page, for the maze as a whole.
    pub place: Transform,
    /// A puzzle's maze and marks as a whole, where `place` puts them.
    pub art: Frame,
    pub country: Option<Country>,
    /// Empty if it lies whole.
    pub pieces: Vec<Piece>,
    /// The side of the box of each of a rule's things, in the grid's units.
    pub item_side: f32,
    /// The share of a puzzle's corridor that its walls leave white.
    pub white: f32,
    /// Whether a puzzle has a caption above it. One that was planned may have been left out for the maze's sake.
    pub has_caption: bool,
    /// Whether the words round a puzzle had to be set under the layout's least size.
    pub has_small_type: bool,
}

impl Spot {
    pub fn move_by(&mut self, by: Point) {
        self.place = self.place.post_translate(by.x, by.y);
        self.art = std::mem::take(&mut self.art).transformed(by.translation());
    }

    /// The page that a point of the grid is on, counted on from the first, and its place there.
    pub fn locate(&self, at: Point) -> (usize, Point) {
        let piece = self.pieces.iter().find(|piece| piece.window.contains(Rect::around([at])));
        let whole = at.transformed(self.place);
        piece.map_or((0, whole), |piece| (piece.page, whole + piece.shift))
    }

    /// What one page, counted on from the first, shows of something that is drawn over the whole maze.
    pub fn part_on(&self, page: usize, whole: &Frame) -> Frame {
        if self.pieces.is_empty() {
            return if page == 0 { whole.clone() } else { Frame::default() };
        }
        let mut frame = Frame::default();
        for piece in self.pieces.iter().filter(|piece| piece.page == page) {
            frame.append(whole.cut_to(piece.window.transformed(self.place)), piece.shift.translation());
        }
        frame
    }

    /// All that lies on the maze, moved back from the page to the grid's own units.
    pub fn things_in_corridors(&self) -> Frame {
        let items = self.art.items.iter().filter(|item| item.layer > Layer::Maze).cloned().collect();
        Frame { items }.transformed(self.place.invert().unwrap_or_default())
    }

    /// All that decides where a pencil may go, moved back from the page to the grid's own units.
    pub fn maze_in_corridors(&self) -> Frame {
        self.art.layer(Layer::Maze).transformed(self.place.invert().unwrap_or_default())
    }
}
