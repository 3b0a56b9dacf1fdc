//! Letters, numbers, answers and pictures in the cells of a maze, with the signs of its rule.

use super::door_marks::printable;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Transform, point};
use crate::diagnostic::Result;
use crate::frame::{Frame, Paint};
use crate::layout::answer::walk;
use crate::layout::figure::Figure;
use crate::layout::signs;
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Block, Type};
use crate::maze::marks::{Mark, MarkRole};
use crate::plan::Puzzle;

/// The size of the type and the width of a mark, as shares of the square that is free in a cell.
const TYPE_SIZE: f32 = 0.8;
const MOST_WIDTH: f32 = 1.15;
/// A question's dot is set this much larger, so that the number within it matches the answers.
const DOT_SIZE: f32 = 1.3;
/// In ems. Letters without a tail sit above the middle of their line.
const DROP: f32 = 0.07;
/// Latin, Greek and Cyrillic end here. Other letters may hang far below the line, so they are centred by their ink.
const LAST_ON_BASELINE: char = '\u{52f}';
/// On an answer's route a mark lies on a bead, whose diameter is this many ems.
const BEAD: f32 = 1.55;
/// In points. A smaller picture or arrow could not be made out.
const LEAST_SIGN: f32 = 6.0;

/// The largest type in which every mark fits a cell.
fn fitting<'a>(styles: StyleSheet<'a>, figure: &Figure, cell: f32) -> Type<'a> {
    // A quiz has no letters to mistake, and numbers are better without a slash through each zero.
    let is_letter = |mark: &Mark| mark.text.contains(char::is_alphabetic);
    let has_letters = figure.maze.marks.questions.is_empty() && figure.maze.marks.list.iter().any(is_letter);
    let face = if has_letters { &styles.plan.typefaces.letters } else { &styles.plan.typefaces.bold };
    let (room, unit) = (figure.square_for_marks() * cell, Type { size: 1.0, face, ..styles.strong() });
    let marks = figure.maze.marks.list.iter().filter(|mark| mark.role != MarkRole::Number);
    let widest = marks.map(|mark| unit.width(&mark.text)).fold(0.0, f32::max);
    Type { size: room * TYPE_SIZE.min(MOST_WIDTH / widest), ..unit }
}

/// The size of the type in cells that are `cell` wide.
pub fn type_size(styles: StyleSheet, figure: &Figure, cell: f32) -> f32 {
    fitting(styles, figure, cell).size
}

fn center(figure: &Figure, mark: &Mark, place: Transform) -> Point {
    figure.center(mark.cell).transformed(place)
}

fn put(frame: &mut Frame, style: Type, text: &str, center: Point) {
    if text.chars().all(|letter| letter <= LAST_ON_BASELINE) || !text.starts_with(char::is_alphabetic) {
        style.line(text).put_centered(frame, center + point(0.0, DROP * style.size));
    } else {
        style.tight_line(text).put_centered(frame, center);
    }
}

/// The picture that a mark names, as large as its cell allows.
fn picture(styles: StyleSheet, puzzle: &Puzzle, figure: &Figure, mark: &Mark, cell: f32) -> Option<Block> {
    let (_, picture) = puzzle.decor.mark_pictures.iter().find(|(name, _)| *name == mark.text)?;
    Some(printable(styles, picture, figure.square_for_picture() * cell))
}

pub fn on_puzzle(
    styles: StyleSheet,
    frame: &mut Frame,
    puzzle: &Puzzle,
    figure: &Figure,
    place: Transform,
) -> Result<()> {
    let maze = figure.maze;
    if maze.marks.list.is_empty() && maze.marks.items.is_empty() && maze.network.is_plain() {
        return Ok(());
    }
    let (style, are_signs_legible) = (
        fitting(styles, figure, place.sx),
        signs::draw(styles, frame, figure, &puzzle.decor.item_pictures, place),
    );
    let is_large_enough = if maze.marks.list.is_empty() {
        LEAST_SIGN / figure.square_for_items() <= place.sx
    } else {
        style.size >= styles.least_mark()
    };
    if !(are_signs_legible && is_large_enough) {
        return Err(error!(
            "cells-too-small-for-marks",
            "at {size} the cells are too small for what is printed in them",
            size = figure.maze.dimensions
        ));
    }
    let dot = Type { size: DOT_SIZE * figure.square_for_marks() * place.sx, ..style };
    for mark in &figure.maze.marks.list {
        let at = center(figure, mark, place);
        match picture(styles, puzzle, figure, mark, place.sx) {
            Some(picture) => picture.put_centered(frame, at),
            None => put(frame, if mark.role == MarkRole::Number { dot } else { style }, &mark.text, at),
        }
    }
    Ok(())
}

/// The marks along the route, in white on beads. An answer that is too small for them has its notes instead.
pub fn on_answer(styles: StyleSheet, frame: &mut Frame, figure: &Figure, place: Transform) {
    let maze = figure.maze;
    if maze.marks.list.is_empty() {
        return;
    }
    let (style, route) = (fitting(styles, figure, place.sx), maze.solution());
    if style.size < styles.least_mark() {
        return;
    }
    for mark in maze.marks.list.iter().filter(|mark| mark.role != MarkRole::Number) {
        let at = center(figure, mark, place);
        if walk::has_numbered_steps(styles, maze, place.sx) && route[1..].contains(&mark.cell) {
            continue;
        } else if !route.contains(&mark.cell) || walk::is_of_jumps(maze) {
            put(frame, style.colored(styles.tint(0.55)), &mark.text, at);
            continue;
        }
        let half_length = point((0.5 * (style.width(&mark.text) - style.size)).max(0.05), 0.0);
        frame.line(at - half_length, at + half_length, Paint::line(styles.accent(), BEAD * style.size));
        put(frame, style.colored(Color::WHITE), &mark.text, at);
    }
}
