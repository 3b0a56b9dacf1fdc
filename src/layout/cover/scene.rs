//! The `scene` front: one of the book's own scenes, in colour and to the edges, with the title in its sky.

use super::designer::Designer;
use super::hero;
use crate::basics::geom::{Rect, point};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::layout::scene::{self, Stage};

/// The title's share of the height.
const TITLE_SHARE: f32 = 0.24;
/// A maze of about so many cells is still seen as one in a shop's small picture.
const BEST_CELLS: usize = 42;
/// So are its characters, at so many times their size on a page.
const LARGER_PADS: f32 = 1.7;
/// In points on a Letter cover.
const GAP: f32 = 6.0;

pub fn front(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let (puzzles, stage) = (&designer.styles.plan.puzzles, designer.stage());
    let scenes = designer.cover.cast.scenes.iter().zip(designer.inside.figures).zip(puzzles);
    let scenes = scenes.filter_map(|((visit, figure), puzzle)| {
        Some((visit.as_ref()?, figure.roads.as_ref().and(Some(figure))?, figure.maze, puzzle))
    });
    // The book's first scene says best what it is about.
    let first = scenes.clone().next().map(|(visit, ..)| &visit.scene.name);
    let chosen = scenes.min_by_key(|(visit, _, maze, puzzle)| {
        (
            !puzzle.recipe.has_choices() || puzzle.has_marks() || puzzle.recipe.has_seam,
            Some(&visit.scene.name) != first,
            maze.grid().len().abs_diff(BEST_CELLS),
        )
    });
    let [head, foot] = hero::words(designer, stage.size(), TITLE_SHARE, 0)?;
    let centers = [stage.y + head.size.height / 2.0, stage.bottom() - foot.size.height / 2.0];
    let centers = centers.map(|y| point(stage.center().x, y));
    if let Some((visit, figure, maze, puzzle)) = chosen {
        let roads = &figure.roads_with_pads(&puzzle.recipe, LARGER_PADS);
        let room = stage.inset_sides(0.0, head.size.height, 0.0, foot.size.height + GAP * designer.scale);
        let place = scene::grid_place(room, roads.columns as f32, roads.rows as f32, 0.0);
        let painting = scene::paint(&Stage {
            key: maze.walls_key().bytes("cover"),
            turn: 0,
            safe: stage,
            keep_clear: &[Rect::centered(centers[0], head.size), Rect::centered(centers[1], foot.size)],
            least_line: designer.styles.weight(0.0),
            has_title: true,
            ..Stage::of(visit, true, roads, place, designer.panels.front_to_edges())
        });
        frame.items.extend(painting.frame.items);
    }
    head.put_centered(frame, centers[0]);
    foot.put_centered(frame, centers[1]);
    Ok(())
}
