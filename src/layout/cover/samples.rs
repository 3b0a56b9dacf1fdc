//! The book's own mazes as samples on cards.

use super::characters::character_color;
use super::designer::Designer;
use super::lettering::{as_shapes, rounded};
use super::sticker::{StickerStyle, sticker};
use super::variety::most_varied;
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, point, size};
use crate::frame::{Frame, Page, Paint};
use crate::layout::Spot;
use crate::layout::figure::{Figure, Inks};
use crate::layout::text::Block;
use crate::layout::theme::postcards;
use crate::plan::Coloring;

/// In points: the least cell that still shows as a maze, and the same for tubes and weaves.
const LEAST_CELL: f32 = 3.2;
const LEAST_DENSE_CELL: f32 = 5.0;
/// These are shares of a card's shorter side.
const CARD_MARGIN: f32 = 0.06;
const CHARACTER: f32 = 0.24;

/// The book that the cover is for.
#[derive(Clone, Copy)]
pub struct Inside<'a> {
    pub figures: &'a [Figure<'a>],
    pub pages: &'a [Page],
    pub spots: &'a [Spot],
}

pub fn is_legible(figure: &Figure, cell: f32) -> bool {
    cell > if figure.is_dense() { LEAST_DENSE_CELL } else { LEAST_CELL }
}

/// Up to three mazes on white cards, or fewer and wider ones if the mazes are fine.
pub fn cards(designer: &Designer, room: Size) -> Block {
    let gap = 0.03 * room.width;
    for across in [3, 2, 1] {
        let width = ((room.width + gap) / across as f32 - gap).min(room.height);
        let card = size(width, (1.3 * width).min(room.height));
        let suits = |index: usize, _: &[usize]| {
            let figure = &designer.inside.figures[index];
            is_legible(
                figure,
                figure.maze.grid().bounds.size().scale_into(window(designer, index, card).size()),
            )
        };
        let to_color = coloring_card(designer, card).filter(|_| across > 2);
        let mut chosen = most_varied(designer.styles.plan, across - usize::from(to_color.is_some()), suits);
        chosen.sort();
        if !chosen.is_empty() {
            return Block::row(
                chosen.into_iter().map(|index| self::card(designer, index, card)).chain(to_color),
                gap,
            );
        }
    }
    Block::default()
}

/// The maze's part of a card. Its characters stand above and below it.
fn window(designer: &Designer, index: usize, card: Size) -> Rect {
    let side = card.width.min(card.height);
    let band = if designer.cover.cast.door_pictures[index].is_some() { CHARACTER * side } else { 0.0 };
    card.rect().inset(CARD_MARGIN * side).inset_sides(0.0, band, 0.0, band)
}

fn blank_card(designer: &Designer, card: Size) -> Frame {
    let (mut frame, side) = (Frame::default(), card.width.min(card.height));
    rounded(&mut frame, card.rect(), 0.04 * side, Paint::Fill(Color::WHITE));
    if !designer.colors.background.shows_on(Color::WHITE) {
        rounded(&mut frame, card.rect().inset(0.5), 0.04 * side, Paint::line(designer.deep(), 1.0));
    }
    frame
}

/// The first of the book's colouring pages, if they are little scenes.
fn coloring_card(designer: &Designer, card: Size) -> Option<Block> {
    let plan = designer.styles.plan;
    let Some(Coloring::Scene(visit, title)) = &plan.puzzles.first()?.decor.coloring else { return None };
    let page =
        as_shapes(&postcards::to_color(designer.styles, visit, title.as_deref(), plan.stock.trim.rect(), 0));
    let (mut frame, room) =
        (blank_card(designer, card), card.rect().inset(CARD_MARGIN * card.width.min(card.height)));
    let place = page.bounds().fitted_into(room);
    frame.append(page, place);
    Some(Block { frame, size: card })
}

fn card(designer: &Designer, index: usize, card: Size) -> Block {
    let (mut frame, side) = (blank_card(designer, card), card.width.min(card.height));
    let puzzle = &designer.styles.plan.puzzles[index];
    // A buyer takes a sample for a page, so a theme's characters are not coloured if they are not so inside.
    let is_themed = designer.styles.plan.format.deals_courses && puzzle.decor.is_themed;
    if puzzle.has_marks() || puzzle.has_own_ground() || puzzle.decor.wash.is_some() || is_themed {
        as_on_its_page(designer, &mut frame, index, card.rect().inset(CARD_MARGIN * side));
    } else {
        with_characters(designer, &mut frame, index, card);
    }
    Block { frame, size: card }
}

/// A maze that teaches is nothing without its letters and numbers, nor one in colour without that.
fn as_on_its_page(designer: &Designer, frame: &mut Frame, index: usize, room: Rect) {
    let maze = as_shapes(&designer.inside.spots[index].art);
    let place = maze.bounds().fitted_into(room);
    frame.append(maze, place);
}

fn with_characters(designer: &Designer, frame: &mut Frame, index: usize, card: Size) {
    let (styles, figure) = (designer.styles, &designer.inside.figures[index]);
    let (bounds, side) = (figure.maze.grid().bounds, card.width.min(card.height));
    let place = bounds.fitted_into(window(designer, index, card));
    figure.fill_holes(frame, place, Paint::Fill(styles.tint(0.25)));
    figure.tint_crossings(frame, place, |black| styles.tint(black));
    let weight = styles.wall_weight(place.sx, None);
    figure.draw(
        frame,
        place,
        Inks { wall: Color::BLACK, ground: Color::WHITE, paper: Color::WHITE, weight, outer: 1.3 },
        None,
    );

    let (maze, doors) = (bounds.transformed(place), [0, 1].map(|door| figure.door(door, place).0));
    let pictures = designer.cover.cast.door_pictures[index].iter().flat_map(|pair| pair.iter());
    for (door, picture) in pictures.enumerate() {
        let look = StickerStyle { color: character_color(door), rim: None, is_flat: false };
        let (reach, is_above) = (0.5 * CHARACTER * side, (doors[0].y <= doors[1].y) == (door == 0));
        let y = if is_above { maze.y - 1.1 * reach } else { maze.bottom() + 1.1 * reach };
        let x = doors[door].x.clamp(1.4 * reach, card.width - 1.4 * reach);
        sticker(picture, size(2.0 * reach, 2.0 * reach), look).put_centered(frame, point(x, y));
    }
}
