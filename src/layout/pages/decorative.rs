//! The decorative pages: title, section openers, bookplate and certificate.

use crate::basics::color::Color;
use crate::basics::geom::{Size, point, size};
use crate::diagnostic::{Location, Result};
use crate::frame::{Frame, Paint};
use crate::layout::ornament::{Palette, Trellis, emblem};
use crate::layout::puzzle::door_marks::printable;
use crate::layout::puzzle::heading::blank;
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block, Type};
use crate::layout::theme::{heroes, postcards};
use crate::plan::{DoorPictures, Set, Story, Visit};

/// Other emblems take the number of their section or page.
const CERTIFICATE_EMBLEM: u64 = u64::MAX;
/// A picture of a scene has at least this share of its page's height, and keeps within these proportions.
const LEAST_POSTCARD: f32 = 0.22;
const TALLEST_POSTCARD: f32 = 0.85;
const WIDEST_POSTCARD: f32 = 2.2;

/// Centred text that fits `room`, with a gap above it; nothing at all if there is no text.
pub fn centered(text: Option<&str>, style: Type, room: Size, gap: f32) -> Block {
    let Some(text) = text.filter(|text| !text.is_empty()) else { return Block::default() };
    Block::column([Block::gap(gap), style.fitted(text, room, Align::Center)], Align::Center)
}

/// A maze `border` cells thick or more, around what `content` sets in the room that it is given.
fn framed(
    styles: StyleSheet,
    live: Size,
    border: f32,
    down: f32,
    name: &str,
    content: impl FnOnce(Size, f32) -> Result<Block>,
) -> Result<Frame> {
    let scale = styles.scale_for(live);
    let trellis = Trellis::new(live.rect(), styles.plan.layout.pages.ornament_cell.0 * scale);
    let room = trellis.widest((border * live.width.min(live.height) / trellis.cell).round().max(1.0));
    let block = content(room, scale)?;
    let window = trellis.window(size(room.width, block.size.height + trellis.cell), down);
    let mut frame = Frame::default();
    trellis.draw(styles, &mut frame, vec![(window, block)], Palette::on_paper(styles), name);
    Ok(frame)
}

fn share(room: Size, height: f32) -> Size {
    size(room.width, room.height * height)
}

/// In a class it bears the name of its `owner`.
pub fn title(styles: StyleSheet, live: Size, owner: Option<&Set>) -> Result<Frame> {
    let plan = styles.plan;
    let volume = plan.volume.map(|volume| styles.labels.numbered("volume", volume));
    framed(styles, live, 0.1, 0.4, "title", |room, scale| {
        let blocks = [
            centered(Some(&plan.title), styles.title().scaled(scale), share(room, 0.42), 0.0),
            centered(
                plan.subtitle.as_deref(),
                styles.subtitle().scaled(scale),
                share(room, 0.2),
                8.0 * scale,
            ),
            centered(volume.as_deref(), styles.heading().scaled(scale), share(room, 0.08), 10.0 * scale),
            centered(
                plan.author.as_deref(),
                styles.strong().scaled(1.15 * scale),
                share(room, 0.14),
                22.0 * scale,
            ),
            owner.map(|owner| name_plate(styles, owner, room, scale)).unwrap_or_default(),
        ];
        let words = Block::column(blocks, Align::Center)
            .within(room, "the title page", || plan.at_longest_title())?;
        Ok(under_heroes(styles, words, room, 0.4))
    })
}

/// The book's characters take at most `share` of the room's height, and give way to the words.
fn under_heroes(styles: StyleSheet, words: Block, room: Size, share: f32) -> Block {
    let (spare, gap) = (room.height - words.size.height, 0.03 * room.height);
    if styles.plan.heroes.is_empty() || spare < 0.15 * room.height {
        return words;
    }
    let heroes = heroes::row(styles, size(room.width, (spare - 2.0 * gap).min(share * room.height)));
    Block::column([heroes, Block::gap(gap), words], Align::Center)
}

/// One of the book's scenes takes what the words leave. Without one, its characters take at most `share` of the height.
fn under_picture(styles: StyleSheet, words: Block, room: Size, scene: Option<&Visit>, share: f32) -> Block {
    let gap = 0.03 * room.height;
    let height = (room.height - words.size.height - 2.0 * gap).min(TALLEST_POSTCARD * room.width);
    match scene.filter(|_| height >= LEAST_POSTCARD * room.height) {
        Some(visit) => {
            let width = (0.96 * room.width).min(WIDEST_POSTCARD * height);
            let picture = postcards::postcard(styles, visit, size(width, height), words.frame.items.len());
            Block::column([picture, Block::gap(gap), words], Align::Center)
        }
        None => under_heroes(styles, words, room, share),
    }
}

/// The page before the first maze.
pub fn story(styles: StyleSheet, live: Size, story: &Story) -> Result<Frame> {
    let (scale, room) = (styles.scale_for(live), size(0.86 * live.width, live.height));
    let words = [
        centered(Some(&story.title), styles.section().scaled(0.85 * scale), share(room, 0.16), 0.0),
        centered(
            Some(&story.opening),
            styles.body().scaled(1.2 * scale),
            share(room, 0.36),
            0.02 * live.height,
        ),
    ];
    let words =
        Block::column(words, Align::Center).within(live, "the story's page", || styles.plan.at("theme"))?;
    let mut frame = Frame::default();
    under_picture(styles, words, live, postcards::all_visits(styles.plan).next(), 0.3)
        .put_centered(&mut frame, live.rect().center());
    Ok(frame)
}

fn name_plate(styles: StyleSheet, owner: &Set, room: Size, scale: f32) -> Block {
    let line = writing_line(styles, 0.9 * room.width, 0.13 * room.height, owner.printed_name());
    let label = [Some(styles.labels.get("name")), owner.code.as_deref()].into_iter().flatten();
    let label = label.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Block::column(
        [line, centered(Some(&label), styles.small().scaled(scale), share(room, 0.06), 2.0)],
        Align::Center,
    )
}

/// With `above` of room to write in, or with the name that is known.
fn writing_line(styles: StyleSheet, width: f32, above: f32, name: Option<&str>) -> Block {
    let name = centered(name, styles.section().scaled(0.8), size(width, above), 0.0);
    let mut line = Block { size: size(width, 2.0), ..Block::default() };
    line.frame.line(point(1.0, 0.0), point(width - 1.0, 0.0), Paint::line(Color::BLACK, styles.weight(0.9)));
    Block::column([Block::gap((above - name.size.height).max(0.0)), name, line], Align::Center)
}

pub fn belongs_to(styles: StyleSheet, live: Size, owner: Option<&str>) -> Result<Frame> {
    framed(styles, live, 0.12, 0.45, "bookplate", |room, scale| {
        let words = Some(styles.labels.get("belongs_to"));
        let blocks = [
            centered(words, styles.section().scaled(0.8 * scale), share(room, 0.4), 0.0),
            writing_line(styles, 0.92 * room.width, 0.16 * room.height, owner),
            Block::gap(0.03 * room.height),
        ];
        let words = Block::column(blocks, Align::Center)
            .within(room, "the bookplate", || styles.plan.at("front.belongs_to"))?;
        // A story's page, which may face this one, has the first scene.
        let scene =
            postcards::all_visits(styles.plan).take(if styles.plan.story.is_some() { 2 } else { 1 }).last();
        Ok(under_picture(styles, words, room, scene, 0.3))
    })
}

pub fn certificate(styles: StyleSheet, live: Size, owner: Option<&str>) -> Result<Frame> {
    let (plan, labels) = (styles.plan, styles.labels);
    framed(styles, live, 0.08, 0.5, "certificate", |room, scale| {
        let gap = 0.03 * room.height;
        let words = [
            centered(Some(labels.get("certificate")), styles.title().scaled(scale), share(room, 0.16), gap),
            writing_line(styles, 0.9 * room.width, 0.1 * room.height, owner),
            centered(
                Some(labels.get("certificate_text")),
                styles.body().scaled(1.1 * scale),
                share(room, 0.12),
                gap,
            ),
            centered(Some(&plan.title), styles.heading().scaled(1.2 * scale), share(room, 0.14), gap / 2.0),
            centered(
                plan.story.as_ref().and_then(|story| story.ending.as_deref()),
                styles.body().scaled(0.95 * scale),
                share(size(0.92 * room.width, room.height), 0.1),
                gap / 2.0,
            ),
            Block::gap(gap),
            blank(
                styles,
                "date",
                None,
                (0.6 * room.width).max(9.0 * styles.body().least).min(room.width),
                scale,
            ),
        ];
        let words = Block::column(words, Align::Center)
            .within(room, "the certificate", || plan.at("back.certificate"))?;
        if !plan.heroes.is_empty() {
            return Ok(under_picture(styles, words, room, postcards::last_visit(plan), 0.26));
        }
        Ok(under_emblem(styles, words, (0.24 * room.height).min(room.width), room.height, CERTIFICATE_EMBLEM))
    })
}

/// The emblem gives way to the words.
fn under_emblem(styles: StyleSheet, words: Block, largest: f32, height: f32, variant: u64) -> Block {
    let diameter = Some(largest.min(height - words.size.height)).filter(|&diameter| diameter > 0.4 * largest);
    Block::column(
        [diameter.map(|diameter| emblem(styles, diameter, variant)).unwrap_or_default(), words],
        Align::Center,
    )
}

/// The words on a page that opens a part of the book.
#[derive(Default)]
pub struct OpenerText<'a> {
    pub above: Option<String>,
    pub title: &'a str,
    pub below: Option<String>,
    pub text: Option<&'a str>,
    pub location: Option<Location>,
    /// The first of its own scenes, and the characters at its first maze.
    pub scene: Option<&'a Visit>,
    pub characters: Option<&'a DoorPictures>,
}

pub fn opener(styles: StyleSheet, live: Size, opening: &OpenerText, variant: usize) -> Result<Frame> {
    let (scale, room) = (styles.scale_for(live), size(0.86 * live.width, live.height));
    let (quiet, gap) = (styles.body().scaled(scale).colored(styles.quiet()), 0.012 * live.height);
    let blocks = [
        centered(opening.above.as_deref(), quiet, share(room, 0.08), 4.0 * gap),
        centered(Some(opening.title), styles.section().scaled(scale), share(room, 0.18), gap),
        centered(opening.below.as_deref(), quiet, share(room, 0.08), 0.5 * gap),
        centered(
            opening.text,
            styles.subtitle().scaled(0.8 * scale),
            size(0.74 * live.width, 0.2 * live.height),
            2.0 * gap,
        ),
    ];
    let words =
        Block::column(blocks, Align::Center).within(live, "an opening page", || opening.location.clone())?;
    let side = (0.5 * live.width).min(0.36 * live.height);
    let block = match (opening.scene, opening.characters) {
        (Some(_), _) => under_picture(styles, words, live, opening.scene, 0.3),
        (None, Some(pictures)) if words.size.height + side < live.height => {
            let pair =
                Block::row(pictures.iter().map(|picture| printable(styles, picture, 0.7 * side)), 0.2 * side);
            Block::column([pair, words], Align::Center)
        }
        _ => under_emblem(styles, words, side, live.height, variant as u64),
    };
    let corner = point((live.width - block.size.width) / 2.0, 0.38 * (live.height - block.size.height));
    Ok(block.frame.transformed(corner.translation()))
}

/// For a page that must hold nothing to solve, at a printer that counts blank pages.
pub fn vignette(styles: StyleSheet, live: Size, variant: usize) -> Frame {
    let mut frame = Frame::default();
    emblem(styles, 0.14 * live.width.min(live.height), variant as u64)
        .put_centered(&mut frame, live.rect().center());
    frame
}
