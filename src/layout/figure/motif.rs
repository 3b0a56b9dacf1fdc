//! The drawing or the smooth outline that a maze fills, with the gaps that the maze cuts in it.

use std::sync::Arc;

use super::{Inks, cuts};
use crate::art::illustration::{self, Illustration, Paints};
use crate::basics::bitmap::rings_to_path;
use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Transform, magnification};
use crate::frame::{Frame, Paint};
use crate::grid::Art;
use crate::maze::Maze;

/// An illustration's outline as a multiple of the walls' weight, and in cells the most that a door is sure to cut through.
const ILLUSTRATION_LINE: f32 = 1.15;
const HEAVIEST_LINE: f32 = 0.14;

pub struct MotifLines {
    ink: Option<Arc<Path>>,
    /// It takes the place of the ink, over the whole grid.
    illustration: Option<(&'static Illustration, Rect)>,
    spots: Option<Arc<Path>>,
    outline: Option<Arc<Path>>,
    cuts: Option<Arc<Path>>,
    doorsteps: Option<Arc<Path>>,
}

impl MotifLines {
    pub fn of(maze: &Maze) -> Option<Self> {
        let fitted = maze.grid().fitted.as_ref()?;
        let (ink, outline) = match &*fitted.art {
            Art::Ink(ink) => (Some(ink.clone()), None),
            Art::Outline(rings) => (None, rings_to_path(rings).map(Arc::new)),
        };
        let illustration =
            fitted.illustration.and_then(illustration::find).map(|found| (found, maze.grid().bounds));
        Some(Self {
            ink,
            illustration,
            spots: fitted.spots.clone(),
            outline,
            cuts: cuts::rubbed_out(maze, fitted),
            doorsteps: cuts::doorsteps(maze, fitted),
        })
    }

    /// It goes under the walls, which a cut must not touch.
    pub fn draw(&self, frame: &mut Frame, place: Transform, inks: Inks, outline_weight: f32) {
        if let Some((illustration, bounds)) = self.illustration {
            // It is in colour wherever its floor is.
            let rest = Some(Color::WHITE).filter(|&white| inks.ground == white);
            let paints = Paints { line: inks.wall, floor: inks.ground, rest };
            let line =
                (ILLUSTRATION_LINE * inks.weight).min(HEAVIEST_LINE * magnification(place)).max(inks.weight);
            frame.items.extend(illustration.painted(bounds.transformed(place), line, paints).items);
        } else {
            frame.draw(&self.ink, place, Paint::Fill(inks.wall));
        }
        frame.draw(&self.outline, place, Paint::line(inks.wall, outline_weight));
        frame.draw(&self.cuts, place, Paint::Fill(inks.ground));
        if inks.paper != inks.ground {
            frame.draw(&self.doorsteps, place, Paint::Fill(inks.paper));
        }
        frame.draw(&self.spots, place, Paint::Fill(inks.wall));
    }
}
