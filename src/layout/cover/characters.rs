//! Who stands on a `hero` cover.

use std::sync::Arc;

use super::badges::turn;
use super::designer::{Designer, SIGNAL_RED};
use super::sticker::{StickerStyle, sticker};
use super::variety::most_varied;
use crate::art::library;
use crate::art::scenery::{self, Inking};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Size, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::layout::figure::{Inks, Shading};
use crate::layout::text::Block;

/// For characters with no colour of their own, in turn.
const CHARACTER_COLORS: [[u8; 3]; 3] = [[255, 184, 77], [255, 224, 102], [255, 160, 190]];
/// It stands in for a book that has no character at all.
const STAND_IN: &str = "mouse";
/// The most that the hero's diagonal may be of the side that it is given.
const DIAGONAL: f32 = 1.27;
/// A maze in a shape is the hero only if it keeps cells this large on a Letter cover.
const LEAST_CELL: f32 = 9.0;

pub fn character_color(place: usize) -> Color {
    Color::from_bytes(CHARACTER_COLORS[place % CHARACTER_COLORS.len()])
}

fn look(designer: &Designer, color: Color) -> StickerStyle {
    StickerStyle { color, rim: Some(designer.deep()), is_flat: false }
}

/// The hero, or else the first character that starts a maze.
pub fn leader(designer: &Designer, side: f32) -> Result<Block> {
    let cast = &designer.cover.cast;
    let starter = cast.door_pictures.iter().flatten().next();
    let (picture, color) = match (cast.heroes.first(), starter) {
        (Some(hero), _) => (Frame::clone(&hero.picture), hero.color),
        (None, Some(pair)) => (pair[0].clone(), None),
        (None, None) => match scenery::picture(STAND_IN, Inking::Color).filter(|_| cast.hero_color.is_none())
        {
            Some(in_color) => (Frame::clone(&in_color), None),
            None => (library::built_in(STAND_IN)?, None),
        },
    };
    let color = cast.hero_color.or(color).unwrap_or(character_color(0));
    // A square picture would hide far more of the maze than a long one.
    let Size { width, height } = picture.bounds().size();
    let side = side * (DIAGONAL * width.max(height) / point(width, height).length()).min(1.0);
    Ok(sticker(&picture, size(side, side), look(designer, color)))
}

/// The two that stand on either side of `foot`, no further out than `spread`.
pub fn companions(designer: &Designer, frame: &mut Frame, foot: Point, spread: f32, side: f32) {
    let cast = &designer.cover.cast;
    let mut pictures: Vec<(&Frame, Option<Color>)> =
        cast.heroes.iter().skip(1).map(|hero| (&*hero.picture, hero.color)).collect();
    if cast.heroes.is_empty() {
        let mut pairs: Vec<_> = cast.door_pictures.iter().flatten().take(3).collect();
        pairs.dedup_by(|a, b| Arc::ptr_eq(a, b));
        pictures.extend(pairs.iter().skip(1).map(|pair| (&pair[0], None)));
    }
    for (place, ((picture, color), way)) in pictures.into_iter().zip([-1.0, 1.0]).enumerate() {
        let block =
            sticker(picture, size(side, side), look(designer, color.unwrap_or(character_color(place + 1))));
        let center = foot + point(way * (spread - 0.5 * block.size.width), -0.55 * block.size.height);
        let mut upright = Frame::default();
        block.put_centered(&mut upright, Point::default());
        frame.append(upright, turn(6.0 * way).post_translate(center.x, center.y));
    }
}

/// One of the book's mazes in colour, if it is asked for, or if the book has drawings and no character.
pub fn own_maze(designer: &Designer, room: Size) -> Option<Block> {
    let (cast, puzzles) = (&designer.cover.cast, &designer.styles.plan.puzzles);
    let cell = |index: usize| designer.inside.figures[index].maze.grid().bounds.size().scale_into(room);
    let is_clear = |index: usize, _: &[usize]| {
        cell(index) > LEAST_CELL * designer.scale
            && !puzzles[index].has_marks()
            && !puzzles[index].has_own_ground()
    };
    let index = *most_varied(designer.styles.plan, 1, is_clear).first()?;
    if !cast.is_hero_a_maze && (!cast.heroes.is_empty() || puzzles[index].recipe.drawing.is_none()) {
        return None;
    }
    let (figure, color) =
        (&designer.inside.figures[index], cast.hero_color.unwrap_or(Color::Rgb([1.0, 0.88, 0.5])));
    let (grid, mut picture) = (figure.maze.grid(), Frame::default());
    let place = grid.bounds.fitted_into(room.rect());
    let inks = Inks {
        wall: Color::BLACK,
        ground: color,
        paper: color,
        weight: (0.14 * place.sx).min(4.0 * designer.scale),
        outer: 1.5,
    };
    let floor = vec![true; grid.len()];
    figure.draw(&mut picture, place, inks, Some(Shading { cells: &floor, color }));
    figure.draw_route(&mut picture, place, SIGNAL_RED, figure.route_width(place.sx), 0.0);
    Some(sticker(&picture, room, StickerStyle { is_flat: true, ..look(designer, color) }))
}
