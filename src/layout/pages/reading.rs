//! Pages of running text: copyright, contents, and the author's own.

use crate::basics::geom::{Size, point, size};
use crate::diagnostic::Result;
use crate::frame::Frame;

use crate::layout::puzzle::door_marks::printable_in;
use crate::layout::puzzle::linked;
use crate::layout::snapshot;
use crate::layout::styles::StyleSheet;
use crate::layout::text::{Align, Block};
use crate::plan::OwnPicture;

/// Lines longer than this many ems are hard to read.
const MEASURE: f32 = 35.0;
/// The least share of a page's height for the author's picture, and the line round a photograph in points.
const LEAST_PICTURE: f32 = 0.4;
const PHOTOGRAPH_EDGE: f32 = 2.0;

/// The sizes that a page of ours goes through, so that its end does not spill onto another.
const SHRINKING: [f32; 6] = [1.0, 0.92, 0.84, 0.76, 0.68, 0.6];
/// What needs several pages anyway stays easy to read.
const LEAST_ON_SEVERAL_PAGES: f32 = 0.84;

pub(super) fn measure(styles: StyleSheet, live: Size) -> f32 {
    live.width.min(MEASURE * styles.body().size)
}

/// A heading and blocks in one centred column, over as many pages as they need.
fn flow(styles: StyleSheet, live: Size, title: Option<&str>, blocks: Vec<Block>) -> Vec<Frame> {
    let width = measure(styles, live);
    let heading = title.map(|title| {
        styles.section().scaled(0.8 * styles.scale_for(live)).fitted(
            title,
            size(width, 0.3 * live.height),
            Align::Left,
        )
    });
    let heading = heading.map(|heading| {
        Block::column([Block::gap(0.07 * live.height), heading, Block::gap(0.03 * live.height)], Align::Left)
    });
    let (mut pages, mut page, mut y) = (Vec::new(), Frame::default(), 0.0);
    for block in heading.into_iter().chain(blocks) {
        if y + block.size.height > live.height && !page.items.is_empty() {
            if block.frame.items.is_empty() {
                continue;
            }
            pages.push(std::mem::take(&mut page));
            y = 0.0;
        }
        let at = point((live.width - width) / 2.0, y);
        y += block.size.height;
        block.put(&mut page, at);
    }
    pages.push(page);
    pages
}

/// As [`flow`], at the largest scale that takes the fewest pages.
pub(super) fn fewest_pages(
    styles: StyleSheet,
    live: Size,
    label: &str,
    blocks: impl Fn(f32) -> Vec<Block>,
) -> Vec<Frame> {
    let mut best: Option<Vec<Frame>> = None;
    for scale in SHRINKING {
        let pages = flow(styles, live, Some(styles.labels.get(label)), blocks(scale));
        if pages.len() == 1 {
            return pages;
        }
        if scale >= LEAST_ON_SEVERAL_PAGES {
            best = best.filter(|best| best.len() <= pages.len()).or(Some(pages));
        }
    }
    best.unwrap_or_default()
}

pub(super) fn lines(styles: StyleSheet, live: Size, text: &str, scale: f32) -> Vec<Block> {
    let body = styles.body().scaled(scale);
    let line =
        |line: &String| if line.is_empty() { Block::gap(0.6 * body.leading()) } else { body.line(line) };
    body.wrap(text, measure(styles, live)).iter().map(line).collect()
}

pub fn own_text(
    styles: StyleSheet,
    live: Size,
    title: Option<&str>,
    picture: Option<&OwnPicture>,
    text: &str,
) -> Vec<Frame> {
    let Some(picture) = picture else { return flow(styles, live, title, lines(styles, live, text, 1.0)) };
    let (width, gap) = (measure(styles, live), 0.03 * live.height);
    let drawn = |room: Size| match picture {
        OwnPicture::Photograph(raster) => {
            snapshot::framed(raster, room, styles.accent(), styles.weight(PHOTOGRAPH_EDGE))
        }
        OwnPicture::Drawing(frame) => printable_in(styles, frame, room),
    };
    let heading = title.map(|title| {
        styles.section().scaled(0.8 * styles.scale_for(live)).fitted(
            title,
            size(width, 0.2 * live.height),
            Align::Center,
        )
    });
    let (heading, words) =
        (heading.unwrap_or_default(), styles.body().scaled(1.1).paragraph(text, width, Align::Center));
    let left = live.height - heading.size.height - words.size.height - 2.0 * gap;
    if left >= LEAST_PICTURE * live.height {
        // A few words are a dedication, and are centred with their picture on one page.
        let parts = [
            heading,
            Block::gap(gap),
            drawn(size(live.width, left.min(0.72 * live.height))),
            Block::gap(gap),
            words,
        ];
        let mut page = Frame::default();
        Block::column(parts, Align::Center).put_centered(&mut page, live.rect().center());
        return vec![page];
    }
    let parts = [
        Block { size: size(width, 0.0), ..Block::default() },
        drawn(size(width, LEAST_PICTURE * live.height)),
        Block::gap(gap),
    ];
    let blocks = [Block::column(parts, Align::Center)].into_iter().chain(lines(styles, live, text, 1.0));
    flow(styles, live, title, blocks.collect())
}

pub fn copyright(styles: StyleSheet, live: Size, text: &str) -> Result<Frame> {
    let block = styles.body().scaled(0.8).fitted(text, size(measure(styles, live), live.height), Align::Left);
    let block = block.within(live, "the copyright page", || styles.plan.at("front.notice"))?;
    Ok(block.frame.transformed(point(0.0, live.height - block.size.height).translation()))
}

pub struct ContentsLine {
    pub title: String,
    pub detail: Option<String>,
    pub page: usize,
}

/// The number of pages does not depend on the page numbers.
pub fn contents(styles: StyleSheet, live: Size, entries: &[ContentsLine]) -> Vec<Frame> {
    fewest_pages(styles, live, "contents", |scale| rows(styles, live, entries, scale))
}

fn rows(styles: StyleSheet, live: Size, entries: &[ContentsLine], scale: f32) -> Vec<Block> {
    let (width, style) =
        (measure(styles, live), styles.heading().scaled(0.9 * scale * styles.scale_for(live)));
    let number_width = style.width("000000");
    let entry = |entry: &ContentsLine| {
        let title = style.caption(&entry.title, width - number_width);
        let number = style.line(&(entry.page + 1).to_string());
        let (from, to, y) = (title.size.width + 8.0, width - number.size.width - 8.0, style.baseline() - 1.0);
        let mut row = Block { size: size(width, title.size.height), ..title };
        let dots =
            (0..).map(|index| width - 5.0 * index as f32).skip_while(|&x| x > to).take_while(|&x| x > from);
        row.frame.dots(dots.map(|x| point(x, y)), 0.6, styles.quiet());
        number.put(&mut row.frame, point(to + 8.0, 0.0));
        // Large print cannot shrink far, so in the end the details go.
        let has_details = scale > SHRINKING[SHRINKING.len() - 1];
        let detail = entry
            .detail
            .as_ref()
            .filter(|_| has_details)
            .map(|detail| styles.small().scaled(1.1 * scale).caption(detail, width));
        Block::column(
            [
                linked(styles, row, entry.page),
                detail.unwrap_or_default(),
                Block::gap(0.9 * scale * style.size),
            ],
            Align::Left,
        )
    };
    entries.iter().map(entry).collect()
}
