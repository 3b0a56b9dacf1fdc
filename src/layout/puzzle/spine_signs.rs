//! The signs that show where a way goes on, when it stops short of the spine.

use std::collections::HashSet;

use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, point};
use crate::frame::{Frame, Paint};
use crate::layout::figure::Figure;
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block};
use crate::maze::Maze;
use crate::maze::marks::{Item, TAGS};

/// In points: half the height of a sign, and the least that it shrinks to where ways lie close together.
const HALF_SIGN: f32 = 7.5;
const LEAST_HALF_SIGN: f32 = 5.0;
/// In points: the paper between two signs, and that between the cut and them.
const BETWEEN_SIGNS: f32 = 0.8;
const CLEAR_OF_CUT: f32 = 3.0;
const EASING_ROUNDS: usize = 6;
/// In cells: no outer wall reaches further beyond the grid.
const OUTER_WALL: f32 = 0.2;
/// A sign points at the spine, so that it is not taken for a start or a warp. These are in halves of its height.
const OUTLINE: [[f32; 2]; 5] = [[0.0, -1.0], [1.6, -1.0], [2.4, 0.0], [1.6, 1.0], [0.0, 1.0]];
const TEXT_AT: f32 = 0.95;

/// Where one page's half of a maze ends, in points.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cut: f32,
    /// 1 if the spine is to the right of the cut, and -1 if it is to the left.
    pub toward_spine: f32,
    /// The free paper beyond the cut.
    pub band: f32,
}

/// `place` is that of the whole maze. Its halves are only moved sideways from there.
pub fn draw(styles: StyleSheet, frame: &mut Frame, figure: &Figure, place: Transform, edge: Edge) {
    let (grid, cell, heights) = (figure.maze.grid(), place.sx, crossings(figure, place));
    let beyond = |distance: f32, y: f32| point(edge.cut + edge.toward_spine * distance, y);
    // The ends of lines reach past the cut. A patch stays within the ink, since a very large cell would take it into the margin.
    let ink = frame.bounds();
    let mut paint_over = |[top, bottom]: [f32; 2]| {
        let patch =
            Rect::around([beyond(0.0, top.max(ink.y)), beyond(edge.band - 1.0, bottom.min(ink.bottom()))]);
        frame.polygon(&patch.corners(), Paint::Fill(Color::WHITE));
    };
    if grid.has_cells_in_seam() {
        heights.iter().for_each(|y| paint_over([y - cell, y + cell]));
    } else {
        let bounds = grid.bounds.inset(-OUTER_WALL).transformed(place);
        paint_over([bounds.y, bounds.bottom()]);
    }
    let nearest = heights.windows(2).map(|two| two[1] - two[0]).fold(f32::MAX, f32::min);
    let half = ((nearest - BETWEEN_SIGNS) / 2.0).clamp(LEAST_HALF_SIGN, HALF_SIGN);
    let style = styles.strong().scaled(half / HALF_SIGN).colored(Color::WHITE);
    let names = names(figure.maze, heights.len());
    for (y, name) in eased_apart(heights, 2.0 * half + BETWEEN_SIGNS).into_iter().zip(names) {
        let outline = OUTLINE.map(|[along, down]| beyond(CLEAR_OF_CUT + along * half, y + down * half));
        frame.polygon(&outline, Paint::Fill(styles.accent()));
        style.tight_line(&name).put_centered(frame, beyond(CLEAR_OF_CUT + TEXT_AT * half, y));
    }
}

/// Neighbours that are nearer than `least` both give way a little.
fn eased_apart(mut heights: Vec<f32>, least: f32) -> Vec<f32> {
    let pairs = heights.len().saturating_sub(1);
    for upper in (0..pairs).cycle().take(EASING_ROUNDS * pairs) {
        let lack = (least - (heights[upper + 1] - heights[upper])).max(0.0);
        heights[upper] -= lack / 2.0;
        heights[upper + 1] += lack / 2.0;
    }
    heights
}

/// Says how to follow the signs, if the maze has any.
pub fn explanation(styles: StyleSheet, figure: &Figure, width: f32) -> Option<Block> {
    let has_signs = !crossings(figure, Transform::identity()).is_empty();
    has_signs.then(|| {
        styles.small().colored(Color::BLACK).paragraph(styles.labels.get("how_spread"), width, Align::Center)
    })
}

/// How far down the page each way reaches the seam. A grid without walls has none, since all its rows simply go on.
fn crossings(figure: &Figure, place: Transform) -> Vec<f32> {
    let (maze, grid) = (figure.maze, figure.maze.grid());
    let mut heights: Vec<f32> = if grid.has_cells_in_seam() {
        let in_seam = grid.cells().filter(|&cell| grid.is_in_seam(cell));
        in_seam.map(|cell| figure.center(cell).transformed(place).y).collect()
    } else {
        let open = maze.network.links().filter(|&side| maze.has_walls && grid.crosses_seam(side));
        open.map(|side| figure.crossing(side).transformed(place).y).collect()
    };
    heights.sort_by(f32::total_cmp);
    heights
}

/// They are letters, unless the maze has letters of its own. Then they are numbers that it does not print.
fn names(maze: &Maze, count: usize) -> Vec<String> {
    let marks = maze.marks.list.iter().map(|mark| mark.text.to_uppercase());
    let floors = (1..=maze.marks.floors.len()).map(|floor| floor.to_string());
    let printed: HashSet<String> =
        marks.chain(floors).chain(maze.marks.items.iter().filter_map(Item::tag)).collect();
    let letters: Vec<String> = TAGS.chars().map(String::from).collect();
    if count <= letters.len() && !letters.iter().any(|letter| printed.contains(letter)) {
        return letters;
    }
    (1..).map(|number: usize| number.to_string()).filter(|name| !printed.contains(name)).take(count).collect()
}
