//! A maze across two facing pages. It is drawn whole and then cut along its seam. With bleed, each way that crosses runs
//! on to the spine. Without, it stops at the inside margin, and a sign shows where it goes on.

use std::sync::Arc;

use super::Room;
use super::spine_signs::{self, Edge};
use crate::basics::geom::{Point, Rect, Transform, point, rect};
use crate::frame::{Frame, Layer, Nib, Paint};
use crate::grid::Grid;
use crate::layout::figure::Figure;
use crate::layout::spot::{Piece, Spot};
use crate::layout::styles::StyleSheet;
use crate::plan::BLOCK_WALL;

/// In points: the room for the signs on each side of the spine.
const BAND: f32 = 22.0;
/// Where the seam is a wall, each half reaches so many cells past it. What lies beyond the wall is then painted over,
/// with the hairline that some printers draw where a shape has been cut.
const PAST_WALL: f32 = 0.25;
/// A gate with a colour is shown whole and only once, so such a maze is cut so many cells further on.
const PAST_GATE: f32 = 0.16;
/// The round end of a cut tube reaches this share of a cell past the cut, and is painted over.
const TUBE_END: f32 = 0.45;
/// A piece's window reaches so many cells beyond the grid, to hold the marks at its doors.
const FAR: f32 = 10_000.0;
/// In points: the width of the strip along the seam that is drawn out to the spine.
const SLICE: f32 = 0.25;

fn seam_of(grid: &Grid) -> f32 {
    grid.seam.unwrap_or_default()
}

/// In the grid's units, where a page's half of the maze is seen to end.
fn visible_end(figure: &Figure, spot: &Spot, page: usize) -> f32 {
    let (maze, half_wall) = (figure.maze, (1.0 - spot.white) / 2.0);
    let past = match maze.grid().has_cells_in_seam() || figure.has_tubes() {
        _ if !maze.marks.colors.is_empty() => PAST_GATE,
        true => 0.0,
        false => [half_wall, -half_wall][page],
    };
    seam_of(maze.grid()) + past
}

/// From the seam to the edge of a page's room, in points.
pub fn band(grid: &Grid, cell: f32) -> f32 {
    let for_wall = if grid.has_cells_in_seam() { 0.0 } else { BLOCK_WALL / 2.0 * cell };
    let for_ends = if grid.has_cells_in_seam() { TUBE_END } else { TUBE_END + PAST_WALL };
    (BAND + for_wall).max(for_ends * cell + 2.0)
}

/// `room` spans both pages, with the spine in its middle. `fit` places the maze and its marks in a part of it.
pub fn fit(grid: &Grid, room: Rect, fit: impl Fn(Rect) -> (Frame, Transform)) -> (Frame, Transform) {
    let mut taken = BAND;
    loop {
        let (marks, place) = fit(room.inset_sides(taken, 0.0, taken, 0.0));
        // The seam is not quite in the middle, and the wider half must fit its page too.
        let seam = point(seam_of(grid), 0.0).transformed(place).x;
        let needed = band(grid, place.sx) + (seam - room.center().x).abs();
        if needed <= taken || 4.0 * needed > room.width {
            return (marks, place);
        }
        taken = needed + 1.0;
    }
}

/// All that two pages with this `room` on each can show of the maze at `place`.
pub fn both_pages(grid: &Grid, place: Transform, room: Rect) -> Rect {
    let reach = room.width - band(grid, place.sx);
    Rect { x: point(seam_of(grid), 0.0).transformed(place).x - reach, width: 2.0 * reach, ..room }
}

/// The two halves of the maze at `place`. The first page is `width` wide, and the second has its own origin.
pub fn pieces(grid: &Grid, place: Transform, width: f32) -> Vec<Piece> {
    let (seam, band) = (point(seam_of(grid), 0.0).transformed(place).x, band(grid, place.sx));
    let past = if grid.has_cells_in_seam() { 0.0 } else { PAST_WALL };
    vec![piece(seam_of(grid) + past, 0, width - band - seam), piece(seam_of(grid) - past, 1, band - seam)]
}

/// What the seam cuts through, drawn out sideways to cover the page from one `x` to another.
fn drawn_out(spot: &Spot, seam: f32, [from, to]: [f32; 2]) -> Frame {
    let (slice, mut frame) = (rect(seam - SLICE / 2.0, -FAR, SLICE, 2.0 * FAR), Frame::default());
    let stretch = Transform::from_translate(-slice.x, 0.0)
        .post_scale((to - from) / SLICE, 1.0)
        .post_translate(from, 0.0);
    let cut = spot.art.cut_to(slice);
    for (path, paint) in
        cut.items.iter().filter(|item| item.layer <= Layer::Maze).filter_map(|item| item.outline())
    {
        let paint = if let Paint::Stroke(color, width, _) = paint {
            Paint::Stroke(color, width, Nib::Flush)
        } else {
            paint
        };
        frame.draw(&path.transform(stretch).map(Arc::new), Transform::identity(), paint);
    }
    frame
}

/// One page's half of a scene that was painted across both pages and the gutter. `shift` brings that half onto `sheet`.
pub fn half_of_picture(art: &Frame, shift: Point, sheet: Rect) -> Frame {
    let mut frame = art.clone().transformed(shift.translation()).cut_to(sheet);
    // Its roads run into the gutter with the ground that they lie on.
    frame
        .items
        .iter_mut()
        .filter(|item| item.layer == Layer::Maze)
        .for_each(|item| item.layer = Layer::Ground);
    frame
}

/// The halves of such a scene, which are cut at `seam` in the grid's units. The second page starts `width` after the first.
pub fn pieces_of_picture(seam: f32, width: f32) -> Vec<Piece> {
    vec![piece(seam, 0, 0.0), piece(seam, 1, -width)]
}

fn piece(seam: f32, page: usize, shift: f32) -> Piece {
    Piece {
        window: rect(if page == 0 { seam - FAR } else { seam }, -FAR, FAR, 2.0 * FAR),
        page,
        shift: point(shift, 0.0),
    }
}

/// One page's half of the maze, with its ways to the spine or its signs.
pub fn half(styles: StyleSheet, figure: &Figure, spot: &Spot, page: usize, room: Room) -> Frame {
    let grid = figure.maze.grid();
    let (mut frame, cell) = (spot.part_on(page, &spot.art), spot.place.sx);
    let (shift, toward_spine) = (spot.pieces[page].shift, if page == 0 { 1.0 } else { -1.0 });
    if let Some(sheet) = room.bleed.filter(|_| room.gutter.is_some()) {
        let seam = point(seam_of(grid), 0.0).transformed(spot.place).x;
        let (cut, edge) = (seam + shift.x, if page == 0 { sheet.right() } else { sheet.x });
        // It starts a little under the maze, or a hairline would show between the two.
        let ways = drawn_out(spot, seam, [cut - toward_spine * SLICE, edge]);
        frame.on_layer(Layer::Ground, |frame| frame.items.extend(ways.items));
        return frame;
    }
    let on_page = |x: f32| point(x, 0.0).transformed(spot.place).x + shift.x;
    let (cut, seam) = (on_page(visible_end(figure, spot, page)), on_page(seam_of(grid)));
    let band = band(grid, cell) - toward_spine * (cut - seam);
    spine_signs::draw(styles, &mut frame, figure, spot.place, Edge { cut, toward_spine, band });
    frame
}
