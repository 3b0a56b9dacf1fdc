//! The book's own mazes as samples: which to show, and how they look on a card.

use std::sync::Arc;

use super::characters::character_color;
use super::designer::Designer;
use super::lettering::{as_shapes, rounded};
use super::sticker::{Look, sticker};
use crate::color::Color;
use crate::frame::{Frame, Page, Paint};
use crate::geom::{Rect, Size, point, size};
use crate::layout::Spot;
use crate::layout::figure::{Figure, Inks};
use crate::layout::text::Block;
use crate::plan::{Plan, Puzzle};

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

/// How much a maze draws the eye.
fn appeal(puzzle: &Puzzle) -> f32 {
    let recipe = &puzzle.recipe;
    let merits = [
        (recipe.drawing.is_some(), 3.0),
        (recipe.mask.is_some(), 2.0),
        (puzzle.door_pictures.is_some(), 1.0),
        (recipe.tiling.lattice().is_round, 1.5),
        (!recipe.tiling.lattice().is_square || recipe.is_woven(), 0.5),
    ];
    merits.iter().filter(|merit| merit.0).map(|merit| merit.1).sum()
}

fn is_same<T>(a: &Option<Arc<T>>, b: &Option<Arc<T>>) -> bool {
    a.as_ref().map(Arc::as_ptr) == b.as_ref().map(Arc::as_ptr)
}

fn drawing_of(puzzle: &Puzzle) -> Option<&str> {
    puzzle.recipe.drawing.as_ref().map(|drawing| drawing.name.as_str())
}

/// How unlike two mazes look. Of two that are otherwise alike, those far apart in the book differ most.
fn difference(a: &Puzzle, b: &Puzzle, count: usize) -> f32 {
    let (first, second) = (&a.recipe, &b.recipe);
    let has_same_drawing = drawing_of(a).is_some() && drawing_of(a) == drawing_of(b);
    let differences = [
        (has_same_drawing, -100.0),
        (first.drawing.is_some() != second.drawing.is_some(), 4.0),
        (!is_same(&first.mask, &second.mask), 3.0),
        (first.tiling != second.tiling, 3.0),
        (first.is_woven() != second.is_woven() || a.style != b.style, 3.0),
        (drawing_of(a) != drawing_of(b) || !is_same(&a.door_pictures, &b.door_pictures), 1.0),
        (first.kind != second.kind, 0.5),
        (a.is_for_teaching() != b.is_for_teaching() || (a.is_for_teaching() && a.section != b.section), 3.0),
    ];
    let apart = a.number.abs_diff(b.number) as f32 / count as f32;
    apart + differences.iter().filter(|way| way.0).map(|way| way.1).sum::<f32>()
}

/// The indexes of up to `count` mazes that `suit`, each as unlike those before it as can be. None repeats a drawing.
pub fn most_varied(plan: &Plan, count: usize, suits: impl Fn(usize, &[usize]) -> bool) -> Vec<usize> {
    let (puzzles, mut chosen) = (plan.one_set(), Vec::<usize>::new());
    for _ in 0..count {
        let merit = |index: usize| {
            let unlike =
                chosen.iter().map(|&other| difference(&puzzles[index], &puzzles[other], puzzles.len()));
            // The first is taken from the middle, where the mazes are neither bare nor dense.
            let centrality = 1.0 - (index as f32 / puzzles.len() as f32 - 0.5).abs();
            unlike.reduce(f32::min).unwrap_or(centrality) + 0.5 * appeal(&puzzles[index])
        };
        let open = (0..puzzles.len()).filter(|index| !chosen.contains(index) && suits(*index, &chosen));
        let best = open.map(|index| (merit(index), index)).max_by(|a, b| a.0.total_cmp(&b.0));
        chosen.extend(best.filter(|best| best.0 >= 0.0).map(|best| best.1));
    }
    chosen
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
        let mut chosen = most_varied(designer.styles.plan, across, suits);
        chosen.sort();
        if !chosen.is_empty() {
            return Block::row(chosen.into_iter().map(|index| self::card(designer, index, card)), gap);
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

fn card(designer: &Designer, index: usize, card: Size) -> Block {
    let (mut frame, side) = (Frame::default(), card.width.min(card.height));
    rounded(&mut frame, card.rect(), 0.04 * side, Paint::Fill(Color::WHITE));
    if !designer.colors.background.shows_on(Color::WHITE) {
        rounded(&mut frame, card.rect().inset(0.5), 0.04 * side, Paint::line(designer.deep(), 1.0));
    }
    if designer.styles.plan.puzzles[index].recipe.lesson.is_some() {
        as_on_its_page(designer, &mut frame, index, card.rect().inset(CARD_MARGIN * side));
    } else {
        with_characters(designer, &mut frame, index, card);
    }
    Block { frame, size: card }
}

/// A maze that teaches is nothing without its letters and numbers.
fn as_on_its_page(designer: &Designer, frame: &mut Frame, index: usize, room: Rect) {
    let spot = &designer.inside.spots[index];
    let items = designer.inside.pages[spot.page].frame.items[spot.items.clone()].to_vec();
    let maze = as_shapes(&Frame { items });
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
    figure.draw(frame, place, Inks { wall: Color::BLACK, ground: Color::WHITE, weight, outer: 1.3 }, None);

    let (maze, doors) = (bounds.transformed(place), [0, 1].map(|door| figure.door(door, place).0));
    let pictures = designer.cover.cast.door_pictures[index].iter().flat_map(|pair| pair.iter());
    for (door, picture) in pictures.enumerate() {
        let look = Look { color: character_color(door), rim: None, is_flat: false };
        let (reach, is_above) = (0.5 * CHARACTER * side, (doors[0].y <= doors[1].y) == (door == 0));
        let y = if is_above { maze.y - 1.1 * reach } else { maze.bottom() + 1.1 * reach };
        let x = doors[door].x.clamp(1.4 * reach, card.width - 1.4 * reach);
        sticker(picture, size(2.0 * reach, 2.0 * reach), look).put_centered(frame, point(x, y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::ArtCache;
    use crate::spec::Spec;

    fn chosen(sections: &str) -> Vec<Puzzle> {
        let spec = Spec::parse(&format!("title = 'T'\nseed = 1\n{sections}"), "").unwrap();
        let plan = Plan::new(&spec, &ArtCache::default(), &mut Vec::new()).unwrap();
        most_varied(&plan, 3, |_, _| true).into_iter().map(|index| plan.puzzles[index].clone()).collect()
    }

    #[test]
    fn no_drawing_is_shown_twice() {
        let shown = chosen("[[section]]\ncount = 9\nsize = 14\ndrawing = ['pig', 'pig', 'whale']");
        assert!(shown.len() == 2 && drawing_of(&shown[0]) != drawing_of(&shown[1]));
    }

    #[test]
    fn the_rare_kinds_are_found() {
        let shown = chosen("[[section]]\ncount = 2\ngrid = ['hex', 'circle']\n[[section]]\ncount = 30");
        let mut grids: Vec<&str> = shown.iter().map(|puzzle| puzzle.recipe.tiling.name()).collect();
        grids.sort();
        assert_eq!(grids, ["circle", "hex", "square"]);
    }
}
