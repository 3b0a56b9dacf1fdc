//! What a solver writes under a maze: a trail's text, a quiz's answers, a rule's legend, and the time taken.

use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use super::heading::blank;
use crate::basics::color::Color;
use crate::basics::geom::{point, rect, size};
use crate::family::is_symbol;
use crate::frame::Paint;
use crate::layout::answer::walk;
use crate::layout::signs::legend;
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block, Type};
use crate::maze::marks::{Asked, MarkRole};
use crate::maze::{Legend, Maze};
use crate::plan::Puzzle;

/// The side of a box that a child can write a letter in, and the least that it shrinks to for a long text.
const BOX: f32 = 34.0;
const LEAST_BOX: f32 = 20.0;
/// Between words and between rows, in boxes.
const WORD_GAP: f32 = 0.55;
const ROW_GAP: f32 = 0.25;
const MOST_COLUMNS: usize = 4;
/// Sums are set larger than the text round them, and this far apart, in ems.
const SUM_SIZE: f32 = 1.2;
const QUESTION_GAP: f32 = 0.45;
/// In ems.
const COLUMN_GAP: f32 = 1.4;
const ANSWER_LINE: f32 = 2.6;
const TIME_LINE: f32 = 9.5;

/// The boxes or the questions, `width` wide. Compact questions stand close together, with no lines to write on.
pub fn block(
    styles: StyleSheet,
    puzzle: &Puzzle,
    maze: &Maze,
    (width, scale): (f32, f32),
    is_compact: bool,
) -> Block {
    let content = match &puzzle.briefing.boxed_text {
        Some(text) => boxes(styles, text, width, scale),
        None if puzzle.briefing.legend.is_some() => legend::block(styles, puzzle, maze, width, scale),
        None if maze.marks.questions.is_empty() => return Block::default(),
        None => questions(styles, maze, (width, scale), is_compact),
    };
    let across = Block { size: size(width, 4.0 * scale), ..Block::default() };
    Block::column([across.clone(), content, across], Align::Center)
}

fn boxes(styles: StyleSheet, text: &str, width: f32, scale: f32) -> Block {
    let letters = text.graphemes(true).count() as f32;
    let side = (width / letters).clamp(LEAST_BOX * scale, BOX * scale);
    let mut rows: Vec<Vec<Block>> = Vec::new();
    let mut left = 0.0;
    for word in text.split_whitespace().flat_map(|word| word_boxes(styles, word, side, width)) {
        if word.size.width > left {
            rows.push(Vec::new());
            left = width;
        }
        left -= word.size.width + WORD_GAP * side;
        rows.last_mut().into_iter().for_each(|row| row.push(word.clone()));
    }
    if get_base_direction(text) == Direction::Rtl {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    let rows =
        rows.into_iter().flat_map(|row| [Block::gap(ROW_GAP * side), Block::row(row, WORD_GAP * side)]);
    Block::column(rows, Align::Center)
}

/// A box for each letter, with any punctuation printed. A word that is wider than `width` comes in pieces.
fn word_boxes(styles: StyleSheet, word: &str, side: f32, width: f32) -> Vec<Block> {
    let weight = styles.weight(1.0);
    let one = |letter: &&str| {
        if !is_symbol(letter) {
            let (face, least) = (&styles.plan.typefaces.letters, styles.strong().least);
            return Type { size: (0.6 * side).max(least), face, ..styles.strong() }.line(letter);
        }
        let mut square = Block { size: size(side, side), ..Block::default() };
        square
            .frame
            .polygon(&rect(0.0, 0.0, side, side).inset(weight).corners(), Paint::line(Color::BLACK, weight));
        square
    };
    let mut letters: Vec<&str> = word.graphemes(true).collect();
    if get_base_direction(word) == Direction::Rtl {
        letters.reverse();
    }
    letters
        .chunks(((width / side) as usize).max(1))
        .map(|piece| Block::row(piece.iter().map(one), 0.0))
        .collect()
}

/// Each question with the dot that bears its number.
fn numbered(maze: &Maze) -> impl Iterator<Item = (&str, &Asked)> {
    let dots = maze.marks.list.iter().filter(|mark| mark.role == MarkRole::Number);
    dots.map(|dot| dot.text.as_str()).zip(&maze.marks.questions)
}

fn questions(styles: StyleSheet, maze: &Maze, (width, scale): (f32, f32), is_compact: bool) -> Block {
    let body = styles.body().scaled(scale);
    let exercise = maze.marks.questions.first().and_then(|asked| asked.exercise.as_ref());
    let is_roomy = exercise.is_some() && !is_compact;
    let has_lines = is_roomy && exercise.is_some_and(|exercise| exercise.has_line);
    let style = if is_roomy { body.scaled(SUM_SIZE) } else { body };
    let tightness = if is_compact { 0.0 } else { 1.0 };
    let dot = Type { size: (1.0 + 0.3 * tightness) * style.size, ..styles.strong() };
    let (indent, gap) = (1.35 * dot.size, (0.5 + 0.5 * tightness) * COLUMN_GAP * style.size);
    let words = |asked: &Asked| {
        let choices = asked.choices.iter().map(|(letter, answer)| format!("{letter})\u{a0}{answer}"));
        let choices = choices.collect::<Vec<_>>().join("\u{a0}\u{a0} ");
        match asked.exercise.as_ref().filter(|_| is_roomy) {
            Some(exercise) => exercise.text.clone(),
            None => {
                let between = if is_compact { "\u{a0}\u{a0} " } else { "\n" };
                format!("{}{between}{choices}", asked.prompt).trim_end().to_owned()
            }
        }
    };
    let line_width = if has_lines { ANSWER_LINE * style.size } else { 0.0 };
    let widths = maze
        .marks
        .questions
        .iter()
        .flat_map(|asked| words(asked).lines().map(|line| style.width(line)).collect::<Vec<_>>());
    let widest = indent + widths.fold(0.0, f32::max) + line_width;
    // Long questions wrap in two columns, where the page is wide enough to read them so.
    let fewest = if exercise.is_none() && !is_compact && width > 30.0 * style.size { 2 } else { 1 };
    let columns = (((width + gap) / (widest + gap)) as usize).clamp(fewest, MOST_COLUMNS);
    let columns = maze.marks.questions.len().div_ceil(maze.marks.questions.len().div_ceil(columns));
    let column_width = (width + gap) / columns as f32 - gap;
    let entry = |(number, asked): (&str, &Asked)| {
        let text = style.paragraph(&words(asked), column_width - indent - line_width + 1.0, Align::Left);
        let mut entry = Block {
            size: size(column_width, text.size.height + tightness * QUESTION_GAP * style.size),
            ..Block::default()
        };
        let (start, floor) =
            (indent + text.size.width + 0.3 * style.size, text.size.height - 0.15 * style.size);
        if has_lines {
            let end = (start + line_width).min(column_width - 1.0);
            entry.frame.line(
                point(start, floor),
                point(end, floor),
                Paint::line(Color::BLACK, styles.weight(0.6)),
            );
        }
        dot.line(number)
            .put(&mut entry.frame, point(0.0, style.baseline() - dot.baseline() + 0.08 * dot.size));
        text.put(&mut entry.frame, point(indent, 0.0));
        entry
    };
    let entries: Vec<Block> = numbered(maze).map(entry).collect();
    let row = |entries: &[Block]| {
        let mut row = Block::gap(entries.iter().map(|entry| entry.size.height).fold(0.0, f32::max));
        row.size.width = width;
        for (column, entry) in entries.iter().enumerate() {
            entry.clone().put(&mut row.frame, point(column as f32 * (column_width + gap), 0.0));
        }
        row
    };
    Block::column(
        [Block::gap(0.3 * style.size)].into_iter().chain(entries.chunks(columns).map(row)),
        Align::Left,
    )
}

/// For the key: what the boxes should hold, what a rule asks for, or each question's answer.
pub fn solutions(styles: StyleSheet, puzzle: &Puzzle, maze: &Maze, style: Type, width: f32) -> Block {
    if let Some(text) = &puzzle.briefing.boxed_text {
        return Type { face: &styles.plan.typefaces.letters, ..style }.paragraph(text, width, Align::Left);
    }
    let route = maze.solution();
    let passed = || maze.marks.items.iter().filter(|item| route.contains(&item.cell));
    let of_rule = match puzzle.briefing.legend {
        Some(Legend::Tally) => Some(styles.labels.numbered("answer_count", passed().count())),
        Some(Legend::Starts) => {
            passed().find_map(|start| Some(styles.labels.numbered("answer_start", start.tag()?)))
        }
        _ => walk::is_of_jumps(maze).then(|| styles.labels.numbered("answer_jumps", route.len() - 1)),
    };
    if let Some(text) = of_rule {
        return style.paragraph(&text, width, Align::Left);
    }
    // Spaces that do not break keep each answer with its number.
    let solved =
        |(number, asked): (&str, &Asked)| format!("{number} {}  ", asked.solution).replace(' ', "\u{a0}");
    style.paragraph(&numbered(maze).map(solved).collect::<Vec<_>>().join(" "), width, Align::Left)
}

/// Lines for the date, unless the heading has one, and for the time taken.
pub fn time_box(styles: StyleSheet, puzzle: &Puzzle, width: f32, scale: f32) -> Block {
    let section = &styles.plan.sections[puzzle.section];
    if !section.has_time_box {
        return Block::default();
    }
    let (labels, gap): (&[&str], _) =
        (if section.has_name_line { &["time"] } else { &["date", "time"] }, 12.0 * scale);
    let each = (TIME_LINE * styles.body().scaled(scale).size).min((width - gap) / labels.len() as f32);
    let lines = Block::row(labels.iter().map(|label| blank(styles, label, None, each, scale)), gap);
    Block::column([Block::gap(4.0 * scale), lines], Align::Left)
}
