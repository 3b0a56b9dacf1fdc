//! The walls of a portrait, which are heavier where its picture is darker.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Point, Transform};
use crate::frame::{Frame, Nib, Paint};
use crate::grid::{Portrait, Side, Vertex};
use crate::maze::Maze;
use crate::plan::HEAVIEST_WALL;

/// Walls come in so many weights, and each has a weight for each of so many parts.
const WEIGHTS: usize = 12;
const PARTS: usize = 2;
/// How much each wall more than the usual two at a corner takes from their weight.
const EVENING: f32 = 0.4;
/// In cells.
const LIGHTEST_WALL: f32 = 0.03;

/// The lines of each weight, from the lightest.
pub struct ShadedWalls(Vec<(usize, Option<Arc<Path>>)>);

impl ShadedWalls {
    pub fn of(maze: &Maze, portrait: &Portrait) -> Self {
        let (grid, mut paths) = (maze.grid(), BTreeMap::<usize, PathBuilder>::new());
        let walls: Vec<Side> =
            grid.inner_sides().iter().copied().filter(|&side| !maze.network.is_open(side)).collect();
        let mut meeting = vec![0.0_f32; grid.vertices.len()];
        walls
            .iter()
            .flat_map(|&side| <[Vertex; 2]>::from(grid.ends(side)))
            .for_each(|end| meeting[end as usize] += 1.0);
        for &side in &walls {
            // Walls are lighter where many meet and heavier where one ends, so that the maze's own pattern adds no blotches.
            let evening = <[Vertex; 2]>::from(grid.ends(side))
                .map(|end| 1.0 + EVENING * (2.0 - meeting[end as usize].max(1.0)));
            let (from, to) = grid.end_points(side);
            let along = |parts: f32| -> Point { from + (to - from) * (parts / PARTS as f32) };
            let weight = |part: usize| {
                let darkness = portrait.darkness_at(grid.bounds, along(part as f32 + 0.5));
                let evened = darkness * (1.0 + (evening[2 * part / PARTS] - 1.0) * (1.0 - darkness));
                (evened.min(1.0) * (WEIGHTS - 1) as f32).round() as usize
            };
            let mut first = 0;
            for run in std::array::from_fn::<_, PARTS, _>(weight).chunk_by(|one, next| one == next) {
                let ([from, to], path) = (
                    [first, first + run.len()].map(|end| along(end as f32)),
                    paths.entry(run[0]).or_default(),
                );
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
                first += run.len();
            }
        }
        Self(paths.into_iter().map(|(weight, path)| (weight, path.finish().map(Arc::new))).collect())
    }

    /// No line is thinner than `least`, in points.
    pub fn draw(&self, frame: &mut Frame, place: Transform, least: f32) {
        let [lightest, heaviest] = [LIGHTEST_WALL, HEAVIEST_WALL].map(|share| (share * place.sx).max(least));
        for (weight, path) in &self.0 {
            let width = lightest + (heaviest - lightest) * *weight as f32 / (WEIGHTS - 1) as f32;
            frame.draw(path, place, Paint::Stroke(Color::BLACK, width, Nib::Square));
        }
    }
}
