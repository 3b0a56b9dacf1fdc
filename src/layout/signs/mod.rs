//! The things and signs of a rule, on a puzzle and on its answer.
//!
//! No sign depends on its colour: each has a shape, a pattern or a letter of its own, and none has a grey that a
//! photocopier could lose. `shapes` draws one sign, this file puts them in the maze, and `legend` under it.

pub mod legend;
mod shapes;

use std::sync::Arc;

use shapes::Stamp;

use super::figure::Figure;
use super::puzzle::door_marks::printable;
use super::scene::CONTOUR;
use super::styles::StyleSheet;
use super::text::Block;
use crate::basics::color::Color;
use crate::basics::geom::{MM, Rect, Transform, point, size};
use crate::frame::{Frame, Paint};
use crate::maze::marks::{Item, ItemRole};

/// A start shows its character, and not only its letter, where its sign is at least this wide.
const ROOM_FOR_A_CHARACTER: f32 = 10.5 * MM;
/// The share of a sign's width that a picture has on a start's disc, in a bay of a road, and on a hazard's disc there.
const ON_DISC: f32 = 0.72;
const IN_BAY: f32 = 0.79;
const ON_HAZARD: f32 = 0.8;
/// In black ink, of a hazard's disc and of a treasure itself.
const THING_TINT: f32 = 0.28;
const DANGER: Color = Color::Rgb([1.0, 0.86, 0.45]);
/// In cells: the length of an arrow, of a colour's gate and of a street's dash, and the side of a floor's number.
const ARROW: f32 = 0.5;
const GATE: f32 = 0.73;
const DASH: f32 = 0.36;
const FLOOR_NUMBER: f32 = 0.72;
/// In cells. On a small answer a warp grows over its pale walls, up to this, to keep its letter.
const LARGEST_WARP: f32 = 1.35;

/// Draws every sign. Returns whether all their letters were large enough to print.
pub fn draw(
    styles: StyleSheet,
    frame: &mut Frame,
    figure: &Figure,
    pictures: &[(String, Arc<Frame>)],
    place: Transform,
) -> bool {
    on_passages(styles, frame, figure, place);
    in_cells(styles, frame, figure, Some(pictures), place)
}

pub fn on_passages(styles: StyleSheet, frame: &mut Frame, figure: &Figure, place: Transform) {
    let (maze, cell) = (figure.maze, place.sx);
    if maze.marks.is_street_map && maze.marks.colors.is_empty() {
        // A dash along the middle of each street shows where a turn can be taken.
        frame.shape(Paint::line(Color::BLACK, styles.weight(0.025 * cell)), |path| {
            for side in maze.network.links() {
                let (middle, half) = (figure.crossing(side), maze.grid().outward(side) * (DASH / 2.0));
                let [from, to] = [middle - half, middle + half].map(|end| end.transformed(place));
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
        });
    }
    let mut stamp = Stamp::new(styles, frame);
    for &side in &maze.network.one_way {
        let length = (ARROW / shapes::USUAL_SQUARE * figure.square_for_items()).min(ARROW) * cell;
        stamp.arrow(figure.crossing(side).transformed(place), maze.grid().outward(side), length);
    }
    for &(side, color) in &maze.marks.colors {
        stamp.gate(
            figure.crossing(side).transformed(place),
            maze.grid().outward(side).turned(),
            GATE * cell,
            color,
        );
    }
}

/// An answer has no `pictures`. There a treasure is a ring, and a hazard a cross.
pub fn in_cells(
    styles: StyleSheet,
    frame: &mut Frame,
    figure: &Figure,
    pictures: Option<&[(String, Arc<Frame>)]>,
    place: Transform,
) -> bool {
    let (maze, cell) = (figure.maze, place.sx);
    let (is_answer, pictures) = (pictures.is_none(), pictures.unwrap_or_default());
    let mut stamp = Stamp::new(styles, frame);
    for item in &maze.marks.items {
        let usual = figure.square_for_items() * cell;
        let for_letter = styles.least_mark() / shapes::WARP_LETTER * 1.001;
        let may_grow = is_answer && item.role == ItemRole::Warp && for_letter <= LARGEST_WARP * cell;
        let side = if may_grow { usual.max(for_letter) } else { usual };
        let area = Rect::centered(figure.center(item.cell).transformed(place), size(side, side));
        put(
            &mut stamp,
            item,
            pictures.get(item.number).map(|picture| &*picture.1),
            area,
            figure.roads.is_some(),
        );
    }
    for (&at, number) in maze.marks.floors.iter().zip(1..) {
        // It keeps to the outer corner of its square, away from the walls.
        let center = at - point(0.5, 0.5) * (1.0 - FLOOR_NUMBER);
        stamp.floor(
            Rect::centered(center, size(FLOOR_NUMBER, FLOOR_NUMBER)).transformed(place),
            &format!("{number}"),
        );
    }
    if !maze.has_walls && !maze.network.is_plain() {
        // In an open grid a solver lands on a square, so the first and the last are marked.
        let [start, finish] = maze.door_cells().map(|door| figure.center(door).transformed(place));
        stamp.ring_and_frame(start, finish, 0.8 * cell);
    }
    stamp.is_legible
}

/// A thing as it lies in a bay, where it must stand out from the scenery. It has a contour, and a hazard has a grey or an
/// amber disc that plainly bars the way.
fn on_road(styles: StyleSheet, picture: &Frame, is_hazard: bool, side: f32) -> Block {
    let has_color = styles.plan.stock.has_color;
    let mut block = Block { size: size(side, side), ..Block::default() };
    let center = block.size.rect().center();
    let gray = styles.halo().filter(|_| !has_color).map(|_| styles.tint(THING_TINT));
    if is_hazard {
        let in_black = [Color::BLACK, gray.unwrap_or(Color::WHITE)];
        let discs = [0.55, 0.49].into_iter().zip(if has_color { [CONTOUR, DANGER] } else { in_black });
        discs.for_each(|(radius, color)| block.frame.dots([center], radius * side, color));
    }
    let mut thing = printable(styles, picture, side * if is_hazard { ON_HAZARD } else { IN_BAY });
    if let Some(gray) = gray.filter(|_| !is_hazard) {
        thing
            .frame
            .restyle(|paint| if paint.color() == Color::WHITE { paint.with_color(gray) } else { paint });
    }
    let (color, share) = if has_color { (CONTOUR, 0.016) } else { (Color::BLACK, 0.022) };
    thing.frame = thing.frame.with_contour(color, styles.weight(2.0 * share * side) / 2.0);
    thing.put_centered(&mut block.frame, center);
    block
}

fn put(stamp: &mut Stamp, item: &Item, picture: Option<&Frame>, area: Rect, is_on_road: bool) {
    let (styles, tag) = (stamp.styles, item.tag().unwrap_or_default());
    match (item.role, picture) {
        (ItemRole::Treasure | ItemRole::Hazard, Some(picture)) if is_on_road => {
            on_road(styles, picture, item.role == ItemRole::Hazard, area.width)
                .put_centered(stamp.frame, area.center());
        }
        (ItemRole::Treasure | ItemRole::Hazard, Some(picture)) => {
            printable(styles, picture, area.width).put_centered(stamp.frame, area.center());
        }
        (ItemRole::Start, Some(picture)) if area.width >= ROOM_FOR_A_CHARACTER => {
            stamp.disc(area, Color::WHITE, 0.05);
            printable(styles, picture, ON_DISC * area.width).put_centered(stamp.frame, area.center());
            let corner = area.center() - point(0.33, 0.33) * area.width;
            stamp.start(Rect::centered(corner, size(0.44 * area.width, 0.44 * area.width)), &tag);
        }
        (ItemRole::Treasure, None) => stamp.disc(area.inset(0.08 * area.width), Color::WHITE, 0.16),
        (ItemRole::Hazard, None) => {
            stamp.cross(area.inset(0.16 * area.width), Paint::line(Color::BLACK, 0.17 * area.width))
        }
        (ItemRole::Start, _) => stamp.start(area, &tag),
        (ItemRole::Key, _) => stamp.key(area, &tag, item.number),
        (ItemRole::Lock, _) => stamp.lock(area, &tag, item.number),
        (ItemRole::Warp, _) => stamp.warp(area, &tag, item.number),
        (ItemRole::StairsUp, _) => stamp.stairs(area, &tag, item.number, true),
        (ItemRole::StairsDown, _) => stamp.stairs(area, &tag, item.number, false),
    }
}
