//! The drawing or the smooth outline that a maze fills, with the gaps that the maze cuts in it.

use std::sync::Arc;

use super::{Inks, cuts};
use crate::basics::bitmap::rings_to_path;
use crate::basics::geom::{Path, Transform};
use crate::frame::{Frame, Paint};
use crate::grid::Art;
use crate::maze::Maze;

pub struct MotifLines {
    ink: Option<Arc<Path>>,
    spots: Option<Arc<Path>>,
    outline: Option<Arc<Path>>,
    cuts: Option<Arc<Path>>,
}

impl MotifLines {
    pub fn of(maze: &Maze) -> Option<Self> {
        let fitted = maze.grid().fitted.as_ref()?;
        let (ink, outline) = match &*fitted.art {
            Art::Ink(ink) => (Some(ink.clone()), None),
            Art::Outline(rings) => (None, rings_to_path(rings).map(Arc::new)),
        };
        Some(Self { ink, spots: fitted.spots.clone(), outline, cuts: cuts::rubbed_out(maze, fitted) })
    }

    /// It goes under the walls, which a cut must not touch.
    pub fn draw(&self, frame: &mut Frame, place: Transform, inks: Inks, outline_weight: f32) {
        frame.draw(&self.ink, place, Paint::Fill(inks.wall));
        frame.draw(&self.outline, place, Paint::line(inks.wall, outline_weight));
        frame.draw(&self.cuts, place, Paint::Fill(inks.ground));
        frame.draw(&self.spots, place, Paint::Fill(inks.wall));
    }
}
