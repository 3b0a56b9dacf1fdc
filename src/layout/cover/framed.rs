//! The `frame` front: the title in a window of a solved maze.

use std::sync::Arc;

use super::badges;
use super::characters::character_color;
use super::designer::Designer;
use super::sticker::{StickerStyle, sticker};
use crate::basics::color::Color;
use crate::basics::geom::{Rect, Size, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;
use crate::layout::ornament::{Palette, Trellis};
use crate::layout::pages::decorative::centered;
use crate::layout::text::{Align, Block, Type};
use crate::layout::theme::heroes::COMPANION;
use crate::plan::{DoorPictures, Hero};
use crate::spec::book::Style;

/// These are shares of the middle disc's diameter.
const RING: f32 = 0.025;
const COMPANION_ACROSS: f32 = 0.8;
const COMPANION_DOWN: f32 = 0.19;
/// A picture's side, as a share of its disc's diameter.
const WITHIN_DISC: f32 = 0.74;

pub fn front(designer: &Designer, frame: &mut Frame) -> Result<()> {
    let (styles, colors) = (designer.styles, designer.colors);
    let cell = (1.45 * styles.plan.layout.pages.ornament_cell.0).min(27.0) * designer.scale;
    let trellis = Trellis::new(designer.stage(), cell);
    let room = trellis.widest(if trellis.area.width > 14.0 * trellis.cell { 2.0 } else { 1.0 });
    let [title, author] = titles(designer, room)?;
    // Heroes need the lower half of the cover.
    let has_heroes = !designer.cover.cast.heroes.is_empty();
    let down = if has_heroes { 0.0 } else { 0.3 };
    let window_for =
        |block: &Block| trellis.window(size(room.width, block.size.height + 0.6 * trellis.cell), down);
    let byline = trellis.window(author.size, 0.88);
    let stands_apart =
        author.size.height > 0.0 && !byline.overlaps(window_for(&title).inset(-trellis.cell / 2.0));
    let windows = if stands_apart && !has_heroes {
        vec![(window_for(&title), title), (byline, author)]
    } else {
        let gap = Block::gap(if has_heroes { 0.4 * author.size.height } else { 0.0 });
        let words = Block::column([title, gap, author], Align::Center);
        vec![(window_for(&words), words)]
    };
    let has_tubes = styles.plan.layout.pages.ornament_style == Style::Tube;
    let palette = Palette {
        wall: colors.background.toward(colors.text, if has_tubes { 0.9 } else { 0.42 }),
        route: colors.accent,
        ground: if has_tubes {
            colors.background.toward(colors.text.contrast(), 0.4)
        } else {
            colors.background
        },
        weight: 0.11,
    };
    let top = windows[0].0.bottom();
    let stage =
        Rect { y: top, height: trellis.area.bottom() - top, ..trellis.area }.inset(trellis.cell / 4.0);
    trellis.draw(styles, frame, windows, palette, "cover");
    if stage.height > trellis.cell {
        on_discs(designer, frame, stage);
    }
    Ok(())
}

/// The title with all that goes under it, and the author.
fn titles(designer: &Designer, room: Size) -> Result<[Block; 2]> {
    let (styles, plan, gap) = (designer.styles, designer.styles.plan, 10.0 * designer.scale);
    let part = |share: f32| size(room.width, room.height * share);
    let has_heroes = !designer.cover.cast.heroes.is_empty();
    let subtitle = designer.styled(styles.subtitle(), 1.35).colored(designer.colors.accent);
    let spaced = |block: Block| match block.size.height > 0.0 {
        true => Block::column([Block::gap(gap), block], Align::Center),
        false => block,
    };
    let title = [
        centered(
            Some(&designer.poster.cased(&plan.title)),
            Type { face: &designer.poster.face, ..designer.styled(styles.title(), 1.75) },
            part(if has_heroes { 0.3 } else { 0.34 }),
            0.0,
        ),
        centered(designer.tagline().as_deref(), subtitle, part(0.14), gap),
        spaced(badges::volume(designer, 20.0, part(0.08))),
        spaced(badges::labels(designer, 0, 20.0, room.width)?),
    ];
    let words = Block::column(title, Align::Center)
        .within(part(0.85), "the front cover", || plan.at_longest_title())?;
    // The characters give way to the words.
    let has_room = !has_heroes && words.size.height < part(0.68).height;
    let mascots = if has_room { mascots(designer, part(0.17)) } else { Block::default() };
    let author = centered(plan.author.as_deref(), designer.styled(styles.strong(), 1.7), part(0.1), 0.0);
    Ok([
        Block::column([words, mascots], Align::Center),
        author.within(part(0.15), "the front cover", || plan.at("author"))?,
    ])
}

fn plain(picture: &Frame, side: f32, color: Color) -> Block {
    sticker(picture, size(side, side), StickerStyle { color, rim: None, is_flat: false })
}

/// A theme's heroes, on white discs that fill `room`.
fn on_discs(designer: &Designer, frame: &mut Frame, room: Rect) {
    let (colors, rings) = (designer.colors, 4.0 * RING);
    let diameter =
        (room.height / (1.0 + rings)).min(room.width / (2.0 * COMPANION_ACROSS + COMPANION + rings));
    let places = [
        (point(0.0, 0.0), 1.0),
        (point(-COMPANION_ACROSS, COMPANION_DOWN), COMPANION),
        (point(COMPANION_ACROSS, COMPANION_DOWN), COMPANION),
    ];
    // The first is drawn last, so that it lies on top.
    for (Hero { picture, color }, (offset, share)) in designer.cover.cast.heroes.iter().zip(places).rev() {
        let (center, radius) = (room.center() + offset * diameter, share * diameter / 2.0);
        for (rings, color) in [(2.0, colors.background), (1.0, colors.accent), (0.0, Color::WHITE)] {
            frame.dots([center], radius + rings * RING * diameter, color);
        }
        plain(picture, 2.0 * WITHIN_DISC * radius, color.unwrap_or(colors.accent))
            .put_centered(frame, center);
    }
}

/// For a book without a theme: the start pictures of the first mazes, if they have any.
fn mascots(designer: &Designer, room: Size) -> Block {
    let mut pairs: Vec<_> = designer.cover.cast.door_pictures.iter().flatten().take(4).collect();
    pairs.dedup_by(|a, b| Arc::ptr_eq(a, b));
    let side = (0.8 * room.height).min(room.width / 4.5);
    let badge = |(place, pair): (usize, &&DoorPictures)| {
        let (mut badge, center) =
            (Block { size: size(side, side), ..Block::default() }, point(0.5, 0.5) * side);
        badge.frame.dots([center], 0.5 * side, designer.colors.accent);
        badge.frame.dots([center], 0.45 * side, Color::WHITE);
        plain(&pair[0], 0.66 * side, character_color(place)).put_centered(&mut badge.frame, center);
        badge
    };
    let row = Block::row(pairs.iter().enumerate().map(badge), 0.14 * side);
    Block::column([Block::gap(0.2 * row.size.height), row], Align::Center)
}
