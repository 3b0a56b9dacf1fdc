//! Badges, as seals or as a line of labels, and the volume's tag.

use std::f32::consts::TAU;

use super::designer::{Designer, Poster};
use super::headline::{Headline, is_number};
use super::lettering::{Finish, label, stack};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, Transform, point, size};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Frame, Paint};
use crate::layout::text::Block;

const SEAL_POINTS: usize = 22;
/// These are shares of a seal's radius: the notches between its points, and what its words may reach.
const NOTCH: f32 = 0.89;
const WORDS_REACH: f32 = 0.86;
/// The words are tried in boxes of these widths and heights, as shares of the diameter, until their corners fit.
const WORD_BOXES: [[f32; 2]; 5] = [[0.72, 0.6], [0.68, 0.56], [0.64, 0.54], [0.6, 0.52], [0.54, 0.5]];
const TILT_DEGREES: f32 = 8.0;

fn too_long(designer: &Designer, text: &str) -> Diagnostic {
    error!(
        "badge-does-not-fit",
        "the badge `{text}` does not fit the cover", "shorten it, or use fewer badges or a larger page", text
    )
    .at(designer.styles.plan.at("cover.badges"))
}

/// The first badge is the loudest.
fn color_of(designer: &Designer, index: usize) -> Color {
    match index {
        0 => designer.signal().unwrap_or(designer.colors.accent),
        _ if designer.is_dark() => Color::WHITE,
        _ => designer.deep(),
    }
}

/// The badge at `index` as a seal, centred on the origin.
fn seal(designer: &Designer, index: usize, diameter: f32) -> Result<Frame> {
    let (text, ground) = (&designer.cover.badges[index], color_of(designer, index));
    let (poster, ink) = (Poster::condensed(designer.styles, text), designer.ink_on(ground));
    let finish = Finish { gain: poster.gain, ..Finish::default() };
    let headline =
        Headline { poster: &poster, big_color: ink, color: ink, finish, others: 0.6, largest: 150.0 };
    let words: Vec<&str> = text.split_whitespace().collect();
    let longest = (0..words.len()).max_by_key(|&place| words[place].chars().count());
    let big = words.iter().position(|word| is_number(word)).or(longest).unwrap_or(0);
    let radius = diameter / 2.0;
    let set = |[width, height]: [f32; 2]| {
        headline.set(designer, text, big..big + 1, size(width * diameter, height * diameter))
    };
    let fits = |block: &Block| reach_of_ink(block) <= WORDS_REACH * radius;
    let words = WORD_BOXES.into_iter().filter_map(set).find(fits).ok_or_else(|| too_long(designer, text))?;

    let corner = |place: usize| {
        let reach = if place.is_multiple_of(2) { radius } else { NOTCH * radius };
        Point::polar(reach, TAU * place as f32 / (2 * SEAL_POINTS) as f32)
    };
    let (mut frame, star): (_, Vec<Point>) = (Frame::default(), (0..2 * SEAL_POINTS).map(corner).collect());
    let rim = if ground == Color::WHITE { designer.deep() } else { Color::WHITE };
    frame.polygon(&star, Paint::line(rim, 0.11 * radius));
    frame.polygon(&star, Paint::Fill(ground));
    words.put_centered(&mut frame, Point::default());
    Ok(frame)
}

/// From a block's middle to the farthest corner of any of its lines.
fn reach_of_ink(block: &Block) -> f32 {
    let inks = block.frame.items.iter().filter_map(|item| item.outline()?.0.compute_tight_bounds());
    let corners = inks.flat_map(|ink| Rect::from(ink).corners());
    corners.map(|corner| (corner - block.size.rect().center()).length()).fold(0.0, f32::max)
}

/// Draws each badge as a seal at its place, given as a centre and a diameter.
pub fn seals(
    designer: &Designer,
    frame: &mut Frame,
    places: impl IntoIterator<Item = (Point, f32)>,
) -> Result<()> {
    for (index, (center, diameter)) in places.into_iter().take(designer.cover.badges.len()).enumerate() {
        let tilt = if center.x < designer.panels.front.center().x { -TILT_DEGREES } else { TILT_DEGREES };
        let place = turn(tilt).post_translate(center.x, center.y);
        frame.append(seal(designer, index, diameter)?, place);
    }
    Ok(())
}

/// Clockwise. The platform's sine differs between systems, so this takes libm's.
pub fn turn(degrees: f32) -> Transform {
    let along = Point::polar(1.0, degrees.to_radians());
    Transform::from_row(along.x, along.y, -along.y, along.x, 0.0, 0.0)
}

/// Places for all the seals, side by side about `center`.
pub fn in_a_row(designer: &Designer, center: Point, diameter: f32) -> Vec<(Point, f32)> {
    let count = designer.cover.badges.len();
    let step = (1.14 * diameter).min(designer.stage().width / count.max(1) as f32);
    let across = |index: usize| (index as f32 - (count - 1) as f32 / 2.0) * step;
    (0..count).map(|index| (center + point(across(index), 0.0), step / 1.14)).collect()
}

/// The badges from the one at `first` on, as labels in rows no wider than `width`.
pub fn labels(designer: &Designer, first: usize, points: f32, width: f32) -> Result<Block> {
    let (gap, mut rows) = (0.4 * points * designer.scale, Vec::<Block>::new());
    for (index, text) in designer.cover.badges.iter().enumerate().skip(first) {
        let ground = color_of(designer, index);
        let style = designer.strong(points).colored(designer.ink_on(ground));
        let block = label(Some(text), style, ground, size(width, 3.5 * style.size));
        if block.size.width > width {
            return Err(too_long(designer, text));
        }
        match rows.pop_if(|row| row.size.width + gap + block.size.width <= width) {
            Some(row) => rows.push(Block::row([row, block], gap)),
            None => rows.push(block),
        }
    }
    Ok(stack(rows, gap))
}

/// "Volume 2" on a label; nothing if the book is no volume.
pub fn volume(designer: &Designer, points: f32, room: Size) -> Block {
    let (text, ground) = (designer.volume(), designer.colors.accent);
    label(text.as_deref(), designer.strong(points).colored(designer.ink_on(ground)), ground, room)
}
