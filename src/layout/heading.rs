//! What stands above a puzzle, in a book and on a worksheet.

use super::styles::StyleSheet;
use super::symbols::level_mark;
use super::text::{Align, Block};
use crate::color::Color;
use crate::frame::Paint;
use crate::geom::{Size, point, size};
use crate::maze::Recipe;
use crate::plan::{Puzzle, Set};

/// Times the body's type.
const CAPTION_SIZE: f32 = 1.2;
/// A long caption shrinks before it takes more of its slot's height than this.
const CAPTION_SHARE: f32 = 0.1;

pub fn rule(styles: StyleSheet, width: f32) -> Block {
    let mut block = Block { size: size(width, 4.0), ..Block::default() };
    if styles.plan.layout.pages.heading_rule.0 {
        block.frame.line(point(0.5, 2.0), point(width - 0.5, 2.0), styles.hairline());
    }
    block
}

pub fn heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let set_in = if styles.plan.has_name_lines() { sheet_heading } else { book_heading };
    set_in(styles, puzzle, level, width, scale)
}

/// The line that says what to do, centred in a slot.
pub fn caption(styles: StyleSheet, puzzle: &Puzzle, slot: Size, scale: f32) -> Block {
    let Some(text) = &puzzle.decor.caption else { return Block::default() };
    let room = size(slot.width, CAPTION_SHARE * slot.height);
    let words = styles.strong().scaled(CAPTION_SIZE * scale).fitted(text, room, Align::Center);
    Block::column([Block { size: size(slot.width, 2.0 * scale), ..Block::default() }, words], Align::Center)
}

fn book_heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let number =
        styles.heading().scaled(scale).caption(&styles.plan.labels.numbered("maze", puzzle.number), width);
    let level = level_mark(styles, level, scale, width - number.size.width);
    Block::column([Block::apart(number, level, width), rule(styles, width)], Align::Left)
}

/// Title, name, date and instructions. A pupil's sheet never shows a level.
fn sheet_heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let (plan, labels, text) = (styles.plan, &styles.plan.labels, styles.body().scaled(scale));
    let set = puzzle.set.map(|set| &plan.sets[set]);
    let code = set.and_then(|set| set.code.clone());
    let tags = [code, Some(labels.numbered("maze", puzzle.number))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let level = if set.is_none() { level_mark(styles, level, scale, width / 3.0) } else { Block::default() };
    let tags = Block::row([level, text.caption(&tags, width)], 10.0);
    let title =
        styles.heading().scaled(scale).caption(&plan.title, (width - tags.size.width - 8.0).max(0.6 * width));

    let name = set.and_then(Set::printed_name);
    let blanks = match width > 22.0 * text.size {
        true => Block::apart(
            blank(styles, "name", name, 0.62 * width, scale),
            blank(styles, "date", None, 0.34 * width, scale),
            width,
        ),
        false => Block::column(
            [blank(styles, "name", name, width, scale), blank(styles, "date", None, width, scale)],
            Align::Left,
        ),
    };
    let section = &plan.sections[puzzle.section];
    // Above each of many small mazes, a longer instruction would leave them no room.
    let extra = explanation(&puzzle.recipe).filter(|_| section.per_page <= 2);
    let usual = || {
        ["instruction"].into_iter().chain(extra).map(|label| labels.get(label)).collect::<Vec<_>>().join(" ")
    };
    let instruction =
        text.scaled(0.9).paragraph(&section.text.clone().unwrap_or_else(usual), width, Align::Left);
    // Without a title page or openers, these have nowhere else to go.
    let subtitle = plan.subtitle.as_deref().filter(|_| !plan.matter.has_title_page);
    let part = section.title.as_deref().filter(|_| !plan.matter.has_openers);
    let subheading = subtitle.into_iter().chain(part).collect::<Vec<_>>().join(" · ");
    Block::column(
        [
            Block::apart(title, tags, width),
            text.paragraph(&subheading, width, Align::Left),
            Block::gap(8.0 * scale),
            blanks,
            Block::gap(6.0 * scale),
            instruction,
        ],
        Align::Left,
    )
}

/// The label that explains what is unusual about a maze.
fn explanation(recipe: &Recipe) -> Option<&'static str> {
    let rules = [(recipe.is_woven(), "how_weave"), (recipe.picture.is_some(), "how_picture")];
    rules.into_iter().find(|rule| rule.0).map(|rule| rule.1)
}

/// A label and a line to write on, which may be filled in already.
pub fn blank(styles: StyleSheet, label: &str, filled: Option<&str>, width: f32, scale: f32) -> Block {
    let text = styles.body().scaled(scale);
    let label = text.caption(styles.plan.labels.get(label), 0.5 * width);
    let start = label.size.width + 0.5 * text.size;
    let entry = styles.strong().scaled(1.15 * scale).caption(filled.unwrap_or_default(), width - start - 4.0);
    let mut block =
        Block { size: size(width, entry.size.height.max(label.size.height) + 1.0), ..Block::default() };
    let floor = block.size.height - 1.0;
    block.frame.line(
        point(start, floor),
        point(width - 0.5, floor),
        Paint::line(Color::BLACK, styles.weight(0.6)),
    );
    for (part, x) in [(label, 0.0), (entry, start + 3.0)] {
        let top = floor - part.size.height;
        part.put(&mut block.frame, point(x, top));
    }
    block
}
