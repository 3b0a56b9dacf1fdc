//! "How to play": a paragraph for each unusual thing in the book, and solved examples.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::reading::{fewest_pages, lines, measure};
use crate::basics::color::Color;
use crate::basics::geom::{Size, point, rect, size};
use crate::frame::{Frame, Paint};
use crate::layout::answer::{Look, solved};
use crate::layout::figure::Figure;
use crate::layout::puzzle::door_marks::Setting;
use crate::layout::puzzle::heading::own_instruction;
use crate::layout::puzzle::{cell_marks, tasks};
use crate::layout::signs::legend;
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::{arrow, rounded};
use crate::layout::text::{Align, Block};
use crate::maze::{DoorRule, Maze};
use crate::plan::Puzzle;
use crate::spec::book::{AnswerPlace, Style};
use crate::spec::layout::LevelMark;

/// The height of a rule's example as a share of the column's width, and the scale of its legend.
const RULE_EXAMPLE: f32 = 0.32;
const RULE_LEGEND: f32 = 0.7;
/// Its name, times a heading's type, and the room within its card in points.
const RULE_TITLE: f32 = 0.8;
const CARD_PADDING: f32 = 12.0;
/// To save a page the examples shrink, but the words only to this share of their size.
const LEAST_TYPE: f32 = 0.76;
/// Half the length of the arrow from an example to its answer, as a share of the column's width.
const ARROW: f32 = 0.022;

/// Each example has the index of the puzzle that it is modelled on.
pub fn pages(styles: StyleSheet, live: Size, examples: &[(Arc<Maze>, usize)]) -> Vec<Frame> {
    let plan = styles.plan;
    let examples: Vec<(&Maze, &Puzzle)> =
        examples.iter().map(|(maze, model)| (&**maze, &plan.puzzles[*model])).collect();
    let Some((&(maze, model), of_rules)) = examples.split_first() else { return Vec::new() };
    let has_ordinary_mazes =
        plan.puzzles.iter().any(|puzzle| puzzle.recipe.traits().rule.is_none() || puzzle.recipe.is_woven());
    let of_families = |label: fn(&Puzzle) -> Option<&'static str>| {
        let labels: BTreeSet<&str> = plan.puzzles.iter().filter_map(label).collect();
        labels.into_iter().map(|label| (label, true))
    };
    // A picture at an inner door, in it or in its legend, needs no explaining.
    let has_sign = |rule| {
        plan.puzzles.iter().any(|puzzle| puzzle.recipe.door_rule() == rule && puzzle.door_pictures.is_none())
    };
    let mut topics =
        vec![("how_basics", true), ("how_weave", plan.puzzles.iter().any(|puzzle| puzzle.recipe.is_woven()))];
    topics.extend(of_families(|puzzle| puzzle.recipe.traits().how_to_play));
    topics.push(("how_inside", has_sign(DoorRule::Inside) || has_sign(DoorRule::FromCenter)));
    topics.push(("how_center", has_sign(DoorRule::Center)));
    topics.extend(of_families(|puzzle| puzzle.briefing.explanation_label));
    // A maze that takes no style has no walls, and so no ways to mark.
    let has_signs = |puzzle: &Puzzle| {
        puzzle.recipe.has_seam && puzzle.recipe.traits().takes_style && !plan.crosses_spine(puzzle)
    };
    topics.push(("how_spread", plan.puzzles.iter().any(has_signs)));
    let shows_level = |puzzle: &Puzzle| puzzle.set.is_none() && puzzle.recipe.has_choices();
    let has_levels = plan.layout.marks.difficulty != LevelMark::None && plan.puzzles.iter().any(shows_level);
    // A book in an older format may have been translated by its author, before there was this label.
    topics.push(("how_levels", has_levels && plan.format.ages_by_year));
    topics.push(("how_answers", plan.answers.place == AnswerPlace::Appendix && plan.layout.pages.folios.0));
    let text: Vec<&str> =
        topics.iter().filter(|topic| topic.1).map(|topic| styles.labels.get(topic.0)).collect();
    fewest_pages(styles, live, "how_to_play", |scale| {
        let mut blocks = lines(styles, live, &text.join("\n\n"), scale.max(LEAST_TYPE));
        if has_ordinary_mazes {
            // Where they take two pages even so, the last lines go with the example.
            let mut last = blocks.split_off(blocks.len().saturating_sub(2));
            let height = scale * (0.56 * measure(styles, live)).min(0.4 * live.height);
            last.extend([Block::gap(0.03 * live.height), example(styles, live, maze, model, height)]);
            blocks.push(Block::column(last, Align::Left));
        }
        blocks.extend(of_rules.iter().map(|&(maze, model)| rule(styles, live, maze, model, scale)));
        blocks
    })
}

/// A rule on a card: its name and its instruction, with its legend and a solved example.
fn rule(styles: StyleSheet, live: Size, maze: &Maze, model: &Puzzle, scale: f32) -> Block {
    let (outer, padding) = (measure(styles, live), CARD_PADDING * styles.scale_for(live));
    let (within, width) = (size(outer - 2.0 * padding, live.height), outer - 2.0 * padding);
    let label = format!("title_{}", model.recipe.traits().rule.unwrap_or_default().replace('-', "_"));
    let title = styles.heading().scaled(RULE_TITLE * scale.max(LEAST_TYPE) * styles.scale_for(live));
    let mut blocks = vec![title.caption(styles.labels.get(&label), width)];
    blocks.extend(lines(
        styles,
        within,
        own_instruction(styles, model).unwrap_or_default(),
        scale.max(LEAST_TYPE),
    ));
    let legend = legend::block(styles, model, maze, 0.48 * width, RULE_LEGEND * scale);
    let answer = tasks::solutions(styles, model, maze, styles.small().colored(Color::BLACK), 0.48 * width);
    let centered = |block: Block| {
        Block::column([Block { size: size(0.5 * width, 0.0), ..Block::default() }, block], Align::Center)
    };
    let height = (scale * RULE_EXAMPLE * width).min(0.4 * live.height);
    blocks.extend([
        Block::gap(0.4 * padding),
        example(styles, within, maze, model, height),
        Block::gap(0.5 * padding),
        Block::row([legend, answer].map(centered), 0.0),
    ]);
    let words = Block::column(blocks, Align::Left);
    let mut card = Block { size: size(outer, words.size.height + 1.2 * padding), ..Block::default() };
    rounded(&mut card.frame, card.size.rect().inset(1.0), padding, styles.hairline());
    words.put(&mut card.frame, point(padding, 0.6 * padding));
    Block::column([Block::gap(0.7 * padding), card], Align::Left)
}

/// A small maze beside its answer, in the style of the puzzle `model`.
fn example(styles: StyleSheet, live: Size, maze: &Maze, model: &Puzzle, height: f32) -> Block {
    let has_rule = !maze.network.is_plain() || !maze.marks.items.is_empty();
    // Without its ground, a scene's road could not be told from the paper beside it.
    let is_bare_road = model.recipe.is_scene && !maze.network.has_tunnels;
    let has_walls = is_bare_road || (has_rule && !model.recipe.traits().needs_tubes);
    let style = if has_walls { Style::Line } else { model.style };
    let figure = Figure::new(maze, style);
    let width = measure(styles, live);
    let half = rect(0.0, 0.0, 0.48 * width, height);
    let setting = Setting {
        styles,
        figure: &figure,
        pictures: model.door_pictures.as_ref().filter(|_| !has_rule),
        has_characters: false,
        has_room_for_characters: false,
        wash: None,
        has_labels: styles.plan.layout.marks.labels.0,
        wall: None,
        least_cell: 0.0,
        is_size_free: false,
        has_pictures_within: false,
        scale: styles.scale_for(half.size()),
    };
    let (mut frame, (marks, place)) = (Frame::default(), setting.fit_marks(half));
    setting.draw_maze(&mut frame, place);
    frame.items.extend(marks.items);
    // On a page too small for them, an example only loses its letters.
    let _ = cell_marks::on_puzzle(styles, &mut frame, model, &figure, place);
    let beside = maze
        .grid()
        .bounds
        .scaled_onto(place.sx, point(0.76 * width, maze.grid().bounds.center().transformed(place).y));
    let answer = solved(styles, &figure, Look::Line, beside);
    let inward = point((width - answer.bounds().right()).min(0.0), 0.0);
    let (from, to) = (frame.bounds().right(), answer.bounds().x + inward.x);
    if to - from > 4.0 * ARROW * width {
        let (middle, half) = (point(f32::midpoint(from, to), height / 2.0), point(ARROW * width, 0.0));
        frame.polygon(
            &arrow(middle - half, middle + half, 0.8 * ARROW * width),
            Paint::Fill(styles.tint(0.35)),
        );
    }
    frame.append(answer, inward.translation());
    // The end of the answer's route may reach further than the puzzle's arrow.
    Block { size: size(width, half.height.max(frame.bounds().bottom())), frame }
}
