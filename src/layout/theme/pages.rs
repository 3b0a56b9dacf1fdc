//! Pages with a border: puzzles, and the colouring pages behind them.

use std::ops::Range;

use super::{border, postcards};
use crate::basics::geom::{Rect, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::layout::pages::grids::GridPage;
use crate::layout::puzzle::door_marks::{printable, printable_in};
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block};
use crate::layout::{Spot, puzzle};
use crate::plan::{Border, Coloring, Puzzle};

/// The share of a colouring page's height that the row of small pictures takes.
const FRIEZE: f32 = 0.13;
const AIR: f32 = 12.0;
const SLIM_BORDER: f32 = 0.6;
/// The least height of an upright page, in widths.
const UPRIGHT: f32 = 1.15;

/// What a theme adds unasked, in the order in which it gives way to a maze that needs the room.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum LeftOut {
    Nothing,
    HalfTheBorder,
    Border,
    Caption,
    Characters,
}

fn without(left_out: LeftOut, mut puzzle: Puzzle) -> Puzzle {
    let decor = &mut puzzle.decor;
    if left_out >= LeftOut::Border && decor.is_border_optional {
        decor.border = Border::None;
    }
    if left_out >= LeftOut::Caption && decor.is_caption_optional {
        decor.caption = None;
    }
    if left_out >= LeftOut::Characters && decor.has_characters {
        puzzle.door_pictures = None;
    }
    puzzle
}

/// `most` is the farthest that a border may reach. `answer_page` is as for [`GridPage::puzzles`].
pub fn puzzles(
    sheet: &GridPage,
    range: Range<usize>,
    most: Rect,
    answer_page: impl Fn(usize) -> Option<usize>,
) -> Result<(Frame, Vec<Spot>)> {
    let (styles, planned) = (sheet.styles, &sheet.styles.plan.puzzles[range.clone()]);
    // On a square page many mazes need the room, and a border that changed from page to page would look like a mistake.
    let is_squat = sheet.live.height < UPRIGHT * sheet.live.width;
    let draw = |left_out: LeftOut| -> Result<(Frame, Vec<Spot>)> {
        let puzzles: Vec<Puzzle> = planned.iter().map(|puzzle| without(left_out, puzzle.clone())).collect();
        let mut edge = Frame::default();
        let share = if left_out == LeftOut::HalfTheBorder || is_squat { SLIM_BORDER } else { 1.0 };
        let room = border::draw(styles, &mut edge, &puzzles[0].decor.border, share, sheet.live.rect(), most);
        let (content, mut spots) =
            GridPage { live: room.size(), ..*sheet }.puzzles(range.start, &puzzles, &answer_page)?;
        let mut frame = content.transformed(room.origin().translation());
        frame.items.extend(edge.items);
        spots.iter_mut().for_each(|spot| spot.move_by(room.origin()));
        Ok((frame, spots))
    };
    let has_room = |drawn: &Result<(Frame, Vec<Spot>)>| {
        let is_wide = |(index, spot): (usize, &Spot)| {
            spot.place.sx
                >= puzzle::least_cell(styles, &styles.plan.puzzles[index], sheet.figures[index].maze)
        };
        drawn.as_ref().is_ok_and(|(_, spots)| range.clone().zip(spots).all(is_wide))
    };
    let whole = draw(LeftOut::Nothing);
    if !planned[0].decor.is_themed || has_room(&whole) {
        return whole;
    }
    let plainer =
        [LeftOut::HalfTheBorder, LeftOut::Border, LeftOut::Caption].into_iter().map(draw).find(has_room);
    plainer.unwrap_or_else(|| draw(LeftOut::Characters))
}

/// A little scene, or else one large picture under an invitation with those of the border under it.
pub fn coloring(styles: StyleSheet, coloring: &Coloring, page: usize, live: Rect, most: Rect) -> Frame {
    let mut frame = Frame::default();
    let (picture, border) = match coloring {
        Coloring::Scene(visit, title) => {
            return postcards::to_color(styles, visit, title.as_deref(), most, page);
        }
        Coloring::Picture(picture, border) => (picture, border),
    };
    let room = border::draw(styles, &mut frame, border, 1.0, live, most);
    let scale = styles.scale_for(room.size());
    let (words, air) = (styles.labels.get("caption_coloring"), AIR * scale);
    let heading =
        styles.heading().scaled(scale).fitted(words, size(room.width, 0.2 * room.height), Align::Center);
    let frieze = match border {
        Border::Pictures(pictures) => {
            let side = (FRIEZE * room.height).min(0.5 * room.width / pictures.len() as f32);
            Block::row(pictures.iter().map(|picture| printable(styles, picture, side)), 0.7 * side)
        }
        _ => Block::default(),
    };
    let (above, below) = (heading.size.height + air, frieze.size.height + air);
    let window = room.inset_sides(air, above + air, air, below + air);
    if window.height > 0.0 {
        printable_in(styles, picture, window.size()).put_centered(&mut frame, window.center());
    }
    heading.put_centered(&mut frame, point(room.center().x, room.y + above / 2.0));
    frieze.put_centered(&mut frame, point(room.center().x, room.bottom() - below / 2.0));
    frame
}
