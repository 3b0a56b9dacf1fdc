//! What stands under a maze to show its rule without words.

use super::shapes::Stamp;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, point, size};
use crate::frame::{Frame, Nib, Paint};
use crate::layout::puzzle::door_marks::printable;
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::{arrow, rounded};
use crate::layout::text::{Block, Type};
use crate::maze::marks::ItemRole;
use crate::maze::{Legend, Maze};
use crate::plan::Puzzle;

/// In points at full scale.
const HEIGHT: f32 = 32.0;
/// Between two parts, as a share of that.
const GAP: f32 = 0.35;
const STOP: Color = Color::Rgb([0.85, 0.15, 0.15]);

/// At most `width` wide.
pub fn block(styles: StyleSheet, puzzle: &Puzzle, maze: &Maze, width: f32, scale: f32) -> Block {
    let Some(legend) = puzzle.briefing.legend else { return Block::default() };
    let row = |side: f32| Block::row(parts(styles, legend, puzzle, maze, side), GAP * side);
    let usual = row(HEIGHT * scale);
    if usual.size.width <= width { usual } else { row(0.97 * HEIGHT * scale * width / usual.size.width) }
}

fn square(styles: StyleSheet, side: f32, draw: impl FnOnce(&mut Stamp, Rect)) -> Block {
    let mut block = Block { size: size(side, side), ..Block::default() };
    draw(&mut Stamp::new(styles, &mut block.frame), size(side, side).rect().inset(0.04 * side));
    block
}

fn parts(styles: StyleSheet, legend: Legend, puzzle: &Puzzle, maze: &Maze, side: f32) -> Vec<Block> {
    let (pictures, line) =
        (&puzzle.decor.item_pictures, Paint::line(Color::BLACK, styles.weight(0.04 * side)));
    let thing = |side: f32| match pictures.first() {
        Some((_, picture)) if puzzle.recipe.is_scene => {
            super::on_road(styles, picture, legend == Legend::Hazard, 1.08 * side)
        }
        Some((_, picture)) => printable(styles, picture, side),
        None => Block::default(),
    };
    let stop = if styles.plan.stock.has_color { STOP } else { Color::BLACK };
    let words =
        |text: &str| Type { size: (0.6 * side).max(styles.least_mark()), ..styles.strong() }.tight_line(text);
    match legend {
        Legend::Tally => {
            vec![
                thing(side),
                words("="),
                square(styles, side, |stamp, area| rounded(stamp.frame, area, 0.12 * side, line)),
            ]
        }
        Legend::Hazard => vec![
            thing(side),
            square(styles, 0.7 * side, |stamp, area| {
                stamp.cross(area.inset(0.1 * side), Paint::line(stop, 0.13 * side))
            }),
        ],
        Legend::Treasures => maze.marks.items.iter().map(|_| thing(0.8 * side)).collect(),
        Legend::Starts => {
            let starts = maze.marks.items.iter().filter(|item| item.role == ItemRole::Start);
            starts
                .map(|item| {
                    square(styles, 0.8 * side, |stamp, area| {
                        stamp.start(area, &item.tag().unwrap_or_default())
                    })
                })
                .collect()
        }
        Legend::Colors => {
            let narrow = |draw: &dyn Fn(&mut Stamp, Point)| {
                let mut block = Block { size: size(0.4 * side, side), ..Block::default() };
                draw(&mut Stamp::new(styles, &mut block.frame), point(0.2, 0.5) * side);
                block
            };
            let gate =
                |color: u8| narrow(&|stamp, center| stamp.gate(center, point(0.0, 1.0), 0.94 * side, color));
            let then = || narrow(&|stamp, center| stamp.arrow(center, point(1.0, 0.0), 0.4 * side));
            // The order is shown twice, so that it is seen to repeat.
            [0, 1, 2, 0, 1, 2].into_iter().flat_map(|color| [gate(color), then()]).collect()
        }
        Legend::Turns => {
            // Straight on and right, and then left and back, which are struck out.
            let ways: [&[(f32, f32)]; 4] = [
                &[(0.5, 0.82), (0.5, 0.16)],
                &[(0.36, 0.8), (0.36, 0.42), (0.82, 0.42)],
                &[(0.64, 0.8), (0.64, 0.42), (0.18, 0.42)],
                &[(0.33, 0.76), (0.33, 0.28), (0.64, 0.28), (0.64, 0.82)],
            ];
            let sign = |(way, is_allowed): (&[(f32, f32)], bool)| {
                square(styles, 1.25 * side, |stamp, area| {
                    let corners: Vec<Point> =
                        way.iter().map(|&(x, y)| area.origin() + point(x, y) * area.width).collect();
                    turn(stamp.frame, &corners, styles.weight(0.09 * side));
                    match is_allowed {
                        true => rounded(stamp.frame, area, area.width / 2.0, line),
                        false => forbid(stamp.frame, area, Paint::line(stop, styles.weight(0.04 * side))),
                    }
                })
            };
            ways.into_iter().zip([true, true, false, false]).map(sign).collect()
        }
    }
}

/// A ring with a stroke across it.
fn forbid(frame: &mut Frame, area: Rect, paint: Paint) {
    let half = point(1.0, 1.0).unit() * (area.width / 2.0);
    rounded(frame, area, area.width / 2.0, paint);
    frame.line(area.center() - half, area.center() + half, paint);
}

/// An arrow along some corners.
fn turn(frame: &mut Frame, corners: &[Point], width: f32) {
    let [.., before, tip] = *corners else { return };
    let neck = tip + (before - tip).unit() * (2.6 * width);
    frame.shape(Paint::Stroke(Color::BLACK, width, Nib::Flush), |path| {
        path.move_to(corners[0].x, corners[0].y);
        corners[1..corners.len() - 1].iter().chain([&neck]).for_each(|at| path.line_to(at.x, at.y));
    });
    frame.polygon(&arrow(neck + (neck - tip) * 0.45, tip, 1.6 * width), Paint::Fill(Color::BLACK));
}
