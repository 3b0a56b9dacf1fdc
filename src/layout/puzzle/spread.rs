//! A maze across two facing pages. It is drawn whole and then cut along its seam, and where a way stops at the inside
//! margin, a letter shows where it goes on.

use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, point, rect};
use crate::frame::{Frame, Paint};
use crate::grid::Grid;
use crate::layout::spot::{Piece, Spot};
use crate::layout::styles::StyleSheet;

/// In points: the room for the letters on each side of the spine, and the radius of the disc round one.
const BAND: f32 = 22.0;
const DISC: f32 = 8.0;
/// The round end of a cut tube reaches this share of a cell past the cut, and is painted over.
const TUBE_END: f32 = 0.45;
/// A seam has at most so many crossings.
const LETTERS: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];
/// A piece's window reaches so many cells beyond the grid, to hold the marks at its doors.
const FAR: f32 = 10_000.0;

fn band(cell: f32) -> f32 {
    BAND.max(TUBE_END * cell + 2.0)
}

/// `room` spans both pages, with the spine in its middle. `fit` places the maze and its marks in a part of it.
pub fn fit(grid: &Grid, room: Rect, fit: impl Fn(Rect) -> (Frame, Transform)) -> (Frame, Transform) {
    let mut taken = BAND;
    loop {
        let (marks, place) = fit(room.inset_sides(taken, 0.0, taken, 0.0));
        // The seam is not quite in the middle, and the wider half must fit its page too.
        let seam = point(grid.seam(), 0.0).transformed(place).x;
        let needed = band(place.sx) + (seam - room.center().x).abs();
        if needed <= taken || 4.0 * needed > room.width {
            return (marks, place);
        }
        taken = needed + 1.0;
    }
}

/// The two halves of the maze at `place`. The first page is `width` wide, and the second has its own origin.
pub fn pieces(grid: &Grid, place: Transform, width: f32) -> Vec<Piece> {
    let (seam, band) = (point(grid.seam(), 0.0).transformed(place).x, band(place.sx));
    let half = |page: usize, left: f32, edge: f32| Piece {
        window: rect(left, -FAR, FAR, 2.0 * FAR),
        page,
        shift: point(edge - seam, 0.0),
    };
    vec![half(0, grid.seam() - FAR, width - band), half(1, grid.seam(), band)]
}

/// One page's half of the maze, with its letters.
pub fn half(styles: StyleSheet, grid: &Grid, spot: &Spot, page: usize) -> Frame {
    let (mut frame, cell) = (spot.part_on(page, &spot.art), spot.place.sx);
    let (shift, toward_spine) = (spot.pieces[page].shift, if page == 0 { 1.0 } else { -1.0 });
    let crossings = grid.centers.iter().filter(|center| center.x == grid.seam());
    for (center, letter) in crossings.zip(LETTERS) {
        let cut = center.transformed(spot.place) + shift;
        let reach = point(toward_spine * (band(cell) - 1.0), cell);
        frame.polygon(
            &Rect::around([cut - point(0.0, cell), cut + reach]).corners(),
            Paint::Fill(Color::WHITE),
        );
        let at = cut + point(toward_spine * (DISC + 3.0), 0.0);
        frame.dots([at], DISC, styles.accent());
        styles.strong().colored(Color::WHITE).tight_line(letter).put_centered(&mut frame, at);
    }
    frame
}
