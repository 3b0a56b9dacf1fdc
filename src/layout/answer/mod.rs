//! One answer: pale walls and a bold route, or shading.

pub mod key;
mod leaps;
pub mod walk;

use super::figure::{Figure, Inks, Shading};
use super::puzzle::linked;
use super::puzzle::{cell_marks, tasks};
use super::signs;
use super::styles::StyleSheet;
use super::symbols::inner_door;
use super::text::{Align, Block, Type};
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, Transform, point, size};
use crate::diagnostic::Diagnostic;
use crate::frame::{Frame, Paint};
use crate::maze::AnswerForm;
use crate::plan::Puzzle;
use crate::spec::book::{AnswerPlace, AnswerStyle};
use key::AnswerEntry;

/// The least that the route runs out through a door, its arrowhead included.
const LEAST_OVERRUN: f32 = 8.0;
const AIR: f32 = 2.0;
/// In a scene, the share of a character's place that its sign takes.
const SIGN_ON_PAD: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Line,
    DeadEndFill,
    /// The route's cells are shaded, which shows a picture.
    Shaded,
}

impl Look {
    pub fn of(styles: StyleSheet, puzzle: &Puzzle) -> Self {
        match (puzzle.recipe.traits().answer, styles.plan.answers.style) {
            _ if puzzle.recipe.is_scene || puzzle.recipe.is_on_terraces() => Self::Line,
            (AnswerForm::Shaded, _) => Self::Shaded,
            (AnswerForm::AsAsked, AnswerStyle::DeadEndFill) => Self::DeadEndFill,
            _ => Self::Line,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => AnswerStyle::Line.name(),
            Self::DeadEndFill => AnswerStyle::DeadEndFill.name(),
            Self::Shaded => "shaded",
        }
    }
}

/// The solved maze at `place`.
pub fn solved(styles: StyleSheet, figure: &Figure, look: Look, place: Transform) -> Frame {
    let (maze, mut frame) = (figure.maze, Frame::default());
    let pale = styles
        .tint(styles.plan.layout.walls.answer_tint.0 * if figure.has_solid_walls() { 0.7 } else { 1.0 });
    let inks = Inks {
        wall: pale,
        ground: Color::WHITE,
        paper: Color::WHITE,
        weight: styles.weight(if figure.roads.is_some() {
            0.5
        } else {
            (0.8 * styles.wall_weight(place.sx, None)).max(0.5)
        }),
        outer: 1.3,
    };
    if look == Look::Line {
        figure.draw(&mut frame, place, inks, None);
        let mut beneath = Frame::default();
        signs::on_passages(styles, &mut beneath, figure, place);
        // They are as pale as the walls, so that the route stands out.
        beneath.restyle(|paint| match paint.color() {
            Color::WHITE => paint,
            color @ Color::Rgb(_) => paint.with_color(color.toward(Color::WHITE, 0.5)),
            _ => paint.with_color(pale),
        });
        frame.items.extend(beneath.items);
        route(styles, &mut frame, figure, place, styles.accent());
        signs::in_cells(styles, &mut frame, figure, None, place);
        cell_marks::on_answer(styles, &mut frame, figure, place);
        return frame;
    }
    let mut cells = maze.filled_dead_ends();
    let color = match look {
        Look::Shaded => {
            cells.iter_mut().for_each(|filled| *filled = !*filled);
            styles.accent().toward(Color::WHITE, 0.48)
        }
        _ => styles.tint(0.33),
    };
    figure.draw(
        &mut frame,
        place,
        Inks { wall: styles.tint(if look == Look::Shaded { 0.8 } else { 1.0 }), ..inks },
        Some(Shading { cells: &cells, color }),
    );
    ends(&mut frame, figure, place, styles.accent(), (0.3 * place.sx).min(2.5));
    frame
}

/// The route alone, with a dot at its start and an arrowhead at its end.
pub fn route(styles: StyleSheet, frame: &mut Frame, figure: &Figure, place: Transform, color: Color) {
    let width = styles.weight(figure.route_width(place.sx).max(0.9));
    if walk::is_of_jumps(figure.maze) {
        walk::jumps(styles, frame, figure, place, color);
    } else if walk::needs_lanes(figure.maze) {
        walk::in_lanes(styles, frame, figure, place, color, 0.5 * overrun(width));
    } else {
        figure.draw_route(frame, place, color, width, 0.5 * overrun(width));
        leaps::draw(styles, frame, figure, place, color, width);
    }
    ends(frame, figure, place, color, width);
}

fn overrun(route_width: f32) -> f32 {
    LEAST_OVERRUN.max(2.8 * route_width)
}

fn ends(frame: &mut Frame, figure: &Figure, place: Transform, color: Color, width: f32) {
    let (reach, radius) = (overrun(width), (0.7 * width + 1.0).min(0.5 * place.sx));
    for index in 0..2 {
        match figure.door(index, place) {
            (at, None) => {
                let of_pad = figure.roads.as_ref().map(|roads| SIGN_ON_PAD * roads.pads[index].radius);
                inner_door(
                    frame,
                    index,
                    at,
                    of_pad.unwrap_or(0.4 * figure.maze.grid().pitch) * place.sx,
                    color,
                );
            }
            (at, Some(outward)) if index == 0 => frame.dots([at + outward * (0.55 * reach)], radius, color),
            (at, Some(outward)) => {
                let (neck, wing) = (at + outward * (0.42 * reach), outward.turned() * (1.25 * radius));
                frame.polygon(&[at + outward * reach, neck + wing, neck - wing], Paint::Fill(color));
            }
        }
    }
}

/// What is reserved around an answer for the ends of its route.
fn band(figure: &Figure, slot: Size) -> f32 {
    let largest_cell = figure.bounds().size().scale_into(slot);
    overrun(figure.route_width(largest_cell)) + AIR
}

fn type_scale(styles: StyleSheet, slot: Size) -> f32 {
    styles.scale_for(slot).max(0.8)
}

fn name_type(styles: StyleSheet, slot: Size) -> Type {
    styles.strong().scaled(0.95 * type_scale(styles, slot))
}

/// No answer's grid gets more of a slot than this.
pub fn most_room(styles: StyleSheet, slot: Size) -> Size {
    let caption = name_type(styles, slot).leading();
    slot.rect().inset(LEAST_OVERRUN + AIR).inset_sides(0.0, caption, 0.0, 0.0).size()
}

/// About the cell size that an answer would get in a slot.
pub fn cell_size(styles: StyleSheet, figure: &Figure, slot: Size) -> f32 {
    let room = slot.rect().inset(band(figure, slot)).inset_sides(0.0, styles.strong().leading(), 0.0, 0.0);
    figure.bounds().size().scale_into(room.size())
}

/// An answer's captions in a slot, and the cell size that they leave its maze.
pub struct Captions {
    head: Block,
    notes: Block,
    width: f32,
    pub cell: f32,
}

impl Captions {
    pub fn new(
        styles: StyleSheet,
        entry: &AnswerEntry,
        figure: &Figure,
        slot: Size,
        puzzle_page: Option<usize>,
    ) -> Self {
        let (plan, puzzle) = (styles.plan, &styles.plan.puzzles[entry.puzzle()]);
        let (small, band, bounds) =
            (styles.small().scaled(type_scale(styles, slot)), band(figure, slot), figure.bounds());
        let width = (bounds.width * cell_size(styles, figure, slot))
            .max(0.75 * slot.width)
            .min(slot.width - 2.0 * band);
        let number = styles.labels.numbered("maze", puzzle.number);
        let name = entry.owner.as_ref().map_or(number.clone(), |owner| format!("{owner} · {number}"));
        // A name may use the room at the sides, which is kept for the ends of the route.
        let width = width.max(name_type(styles, slot).width(&name).min(slot.width - 2.0 * AIR));
        let reference = puzzle_page.map(|page| {
            let words = small.caption(&styles.labels.numbered("puzzle_on", page + 1), width);
            // A link cannot lead into another file.
            if plan.answers.place == AnswerPlace::Separate { words } else { linked(styles, words, page) }
        });
        let head =
            Block::apart(name_type(styles, slot).caption(&name, width), reference.unwrap_or_default(), width);
        let has_no_dead_ends =
            plan.answers.style == AnswerStyle::DeadEndFill && puzzle.recipe.traits().has_loops;
        let notes = puzzle
            .recipe
            .family
            .answer_note(figure.maze)
            .into_iter()
            .chain(has_no_dead_ends.then_some("nothing_to_fill"));
        let notes = notes.map(|label| small.caption(styles.labels.get(label), width));
        let solutions = tasks::solutions(styles, puzzle, figure.maze, small.colored(Color::BLACK), width);
        let notes = Block::column(notes.chain([solutions]), Align::Left);
        let room = slot.rect().inset(band).inset_sides(0.0, head.size.height, 0.0, notes.size.height);
        Self { head, notes, width, cell: bounds.size().scale_into(room.size()).max(0.01) }
    }
}

/// An answer with its captions, `slot` wide, and the transform from its grid to the block.
pub fn block(
    styles: StyleSheet,
    entry: &AnswerEntry,
    figure: &Figure,
    slot: Size,
    puzzle_page: Option<usize>,
) -> (Block, Transform) {
    let Captions { head, notes, width, cell } = Captions::new(styles, entry, figure, slot, puzzle_page);
    let (band, bounds) = (band(figure, slot), figure.bounds());
    // What is said of an answer stands under its name. Under the maze, it would seem to belong to the next.
    let area =
        Rect { y: band + head.size.height + notes.size.height, height: bounds.height * cell, ..slot.rect() };
    let place = bounds.scaled_onto(cell, area.center());
    let mut block = Block {
        frame: solved(styles, figure, Look::of(styles, &styles.plan.puzzles[entry.puzzle()]), place),
        size: size(slot.width, area.bottom() + band),
    };
    let (left, below_name) = ((slot.width - width) / 2.0, head.size.height);
    head.put(&mut block.frame, point(left, 0.0));
    notes.put(&mut block.frame, point(left, below_name));
    (block, place)
}

pub fn too_fine(number: usize) -> Diagnostic {
    error!(
        "answer-too-fine",
        "in the answer to maze {maze}, a printed cell would be under the limit of 1 mm",
        "use a smaller size or a larger page",
        maze = number
    )
}
