//! A maze across two facing pages. It is drawn whole and then cut along its seam, and where a way stops at the inside
//! margin, a letter shows where it goes on.

use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Transform, point, rect};
use crate::frame::{Frame, Paint};
use crate::grid::Grid;
use crate::layout::figure::Figure;
use crate::layout::spot::{Piece, Spot};
use crate::layout::styles::StyleSheet;

/// In points: the room for the letters on each side of the spine, and the radius of the disc round one.
const BAND: f32 = 22.0;
const DISC: f32 = 8.0;
/// The round end of a cut tube reaches this share of a cell past the cut, and is painted over.
const TUBE_END: f32 = 0.45;
/// A piece's window reaches so many cells beyond the grid, to hold the marks at its doors.
const FAR: f32 = 10_000.0;

fn seam_of(grid: &Grid) -> f32 {
    grid.seam.unwrap_or_default()
}

pub fn band(cell: f32) -> f32 {
    BAND.max(TUBE_END * cell + 2.0)
}

/// `room` spans both pages, with the spine in its middle. `fit` places the maze and its marks in a part of it.
pub fn fit(grid: &Grid, room: Rect, fit: impl Fn(Rect) -> (Frame, Transform)) -> (Frame, Transform) {
    let mut taken = BAND;
    loop {
        let (marks, place) = fit(room.inset_sides(taken, 0.0, taken, 0.0));
        // The seam is not quite in the middle, and the wider half must fit its page too.
        let seam = point(seam_of(grid), 0.0).transformed(place).x;
        let needed = band(place.sx) + (seam - room.center().x).abs();
        if needed <= taken || 4.0 * needed > room.width {
            return (marks, place);
        }
        taken = needed + 1.0;
    }
}

/// All that two pages with this `room` on each can show of the maze at `place`.
pub fn both_pages(grid: &Grid, place: Transform, room: Rect) -> Rect {
    let reach = room.width - band(place.sx);
    Rect { x: point(seam_of(grid), 0.0).transformed(place).x - reach, width: 2.0 * reach, ..room }
}

/// The two halves of the maze at `place`. The first page is `width` wide, and the second has its own origin.
pub fn pieces(grid: &Grid, place: Transform, width: f32) -> Vec<Piece> {
    let (seam, band) = (point(seam_of(grid), 0.0).transformed(place).x, band(place.sx));
    let half = |page: usize, left: f32, edge: f32| Piece {
        window: rect(left, -FAR, FAR, 2.0 * FAR),
        page,
        shift: point(edge - seam, 0.0),
    };
    vec![half(0, seam_of(grid) - FAR, width - band), half(1, seam_of(grid), band)]
}

/// One page's half of the maze, with its letters.
pub fn half(styles: StyleSheet, figure: &Figure, spot: &Spot, page: usize) -> Frame {
    let grid = figure.maze.grid();
    let (mut frame, cell) = (spot.part_on(page, &spot.art), spot.place.sx);
    let (shift, toward_spine) = (spot.pieces[page].shift, if page == 0 { 1.0 } else { -1.0 });
    let at_seam = grid.cells().filter(|&cell| Some(grid.center(cell).x) == grid.seam);
    let mut crossings: Vec<Point> = at_seam.map(|cell| figure.center(cell)).collect();
    crossings.sort_by(|one, other| one.y.total_cmp(&other.y));
    for (center, letter) in crossings.iter().zip(('A'..='Z').chain('a'..='z')) {
        let cut = center.transformed(spot.place) + shift;
        let reach = point(toward_spine * (band(cell) - 1.0), cell);
        frame.polygon(
            &Rect::around([cut - point(0.0, cell), cut + reach]).corners(),
            Paint::Fill(Color::WHITE),
        );
        let at = cut + point(toward_spine * (DISC + 3.0), 0.0);
        frame.dots([at], DISC, styles.accent());
        styles.strong().colored(Color::WHITE).tight_line(&letter.to_string()).put_centered(&mut frame, at);
    }
    frame
}
