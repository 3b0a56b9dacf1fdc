//! What stands above a puzzle, in a book and on a worksheet.

use crate::basics::color::Color;
use crate::basics::geom::{Size, point, size};
use crate::frame::Paint;
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::level_mark;
use crate::layout::text::{Align, Block, Type};
use crate::maze::Briefing;
use crate::plan::{Puzzle, Set};

/// Times the body's type.
const CAPTION_SIZE: f32 = 1.2;
/// A long caption shrinks before it takes more of its slot's height than this.
const CAPTION_SHARE: f32 = 0.1;
/// It shrinks to this share of its size before it takes a second line.
const SMALLEST_CAPTION: f32 = 0.72;
/// An instruction under one, times the body's type.
pub const UNDER_CAPTION: f32 = 0.88;
/// A caption keeps clear of a border by taking only this share of the width.
const CAPTION_WIDTH: f32 = 0.94;
const MET_LEVEL: f64 = 0.25;

pub fn rule(styles: StyleSheet, width: f32) -> Block {
    let mut block = Block { size: size(width, 4.0), ..Block::default() };
    if styles.plan.layout.pages.heading_rule.0 {
        block.frame.line(point(0.5, 2.0), point(width - 0.5, 2.0), styles.hairline());
    }
    block
}

pub fn heading(
    styles: StyleSheet,
    puzzle: &Puzzle,
    level: f64,
    caption: Option<Block>,
    (width, scale): (f32, f32),
) -> Block {
    if styles.plan.is_worksheet(puzzle.section) {
        return Block::column(
            [sheet_heading(styles, puzzle, level, width, scale)].into_iter().chain(caption),
            Align::Left,
        );
    }
    // A caption tells the story, and a rule's instruction then follows it.
    let align = if caption.is_some() { Align::Center } else { Align::Left };
    // A child would not know what to do at a bridge that a theme has brought into the book.
    let is_dealt = puzzle.decor.is_themed && styles.plan.format.deals_courses;
    let of_bridges = || (is_dealt && puzzle.recipe.is_woven()).then(|| styles.labels.get("how_weave"));
    let instruction = own_instruction(styles, puzzle).or_else(of_bridges).unwrap_or_default();
    let instruction = instruction_type(styles, puzzle)
        .scaled(scale * if caption.is_some() { UNDER_CAPTION } else { 1.0 })
        .paragraph(instruction, width, align);
    Block::column(
        [book_heading(styles, puzzle, level, width, scale), caption.unwrap_or_default(), instruction],
        align,
    )
}

/// The line that says what to do, centred in a slot.
pub fn caption(styles: StyleSheet, puzzle: &Puzzle, slot: Size, scale: f32) -> Block {
    let Some(text) = &puzzle.decor.caption else { return Block::default() };
    let (room, style) = (
        size(CAPTION_WIDTH * slot.width, CAPTION_SHARE * slot.height),
        styles.strong().scaled(CAPTION_SIZE * scale),
    );
    let on_one_line = (0.999 * room.width / style.width(text).max(1.0)).clamp(SMALLEST_CAPTION, 1.0);
    let words = style.scaled(on_one_line).fitted(text, room, Align::Center);
    Block::column([Block { size: size(slot.width, 2.0 * scale), ..Block::default() }, words], Align::Center)
}

fn book_heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let style = styles.heading().scaled(scale);
    let plain = style.caption(&styles.labels.numbered("maze", puzzle.number), width);
    let level = shown_level(styles, puzzle, level, scale, width - plain.size.width);
    let number = puzzle.decor.heading.as_ref().map_or(plain, |heading| {
        let (disc, gap) = (number_disc(styles, puzzle, style.leading(), scale), 0.4 * style.size);
        let room =
            size((width - disc.size.width - level.size.width - 3.0 * gap).max(0.5 * width), disc.size.height);
        Block::row([disc, style.fitted(heading, room, Align::Left)], gap)
    });
    Block::column([Block::apart(number, level, width), rule(styles, width)], Align::Left)
}

/// The maze's number in white on a disc, which is `side` across unless the number needs more.
pub fn number_disc(styles: StyleSheet, puzzle: &Puzzle, side: f32, scale: f32) -> Block {
    let strong = styles.strong().scaled(CAPTION_SIZE * scale).colored(Color::WHITE);
    let number = strong.tight_line(&puzzle.number.to_string());
    let side = side.max(1.3 * number.size.width);
    let mut disc = Block { size: size(side, side), ..Block::default() };
    disc.frame.dots([disc.size.rect().center()], side / 2.0 - 0.1, styles.accent());
    number.put_centered(&mut disc.frame, disc.size.rect().center());
    disc
}

/// A pupil's sheet never shows a level, and a maze without forks has none.
pub fn shown_level(styles: StyleSheet, puzzle: &Puzzle, level: f64, scale: f32, width: f32) -> Block {
    let is_shown = puzzle.set.is_none() && puzzle.recipe.has_choices();
    // On a theme's steady curve, a maze that has met its level shows that one. Its own would flicker round each half.
    let has_curve = styles.plan.format.deals_courses && puzzle.decor.is_themed;
    let level = puzzle
        .recipe
        .target
        .filter(|target| has_curve && (target - level).abs() <= MET_LEVEL)
        .unwrap_or(level);
    if is_shown { level_mark(styles, level, scale, width) } else { Block::default() }
}

/// Title, name, date and instructions.
fn sheet_heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let (plan, labels, text) = (styles.plan, styles.labels, styles.body().scaled(scale));
    let (section, set) = (&plan.sections[puzzle.section], puzzle.set.map(|set| &plan.sets[set]));
    let has_line = |label: &&str| section.has_name_line && !labels.get(label).is_empty();
    // Without its line, a pupil's name still has to match the sheet to the key.
    let owner =
        set.and_then(|set| if has_line(&"name") { set.code.clone() } else { Some(set.label.clone()) });
    let is_numbered = plan.one_set().len() > 1 || ["name", "date"].iter().any(has_line);
    let number =
        Some(labels.numbered("maze", puzzle.number)).filter(|number| is_numbered && !number.is_empty());
    let tags = owner.into_iter().chain(number).collect::<Vec<_>>().join(" · ");
    let tags = Block::row(
        [shown_level(styles, puzzle, level, scale, width / 3.0), text.caption(&tags, width)],
        10.0,
    );
    let title =
        styles.heading().scaled(scale).caption(&plan.title, (width - tags.size.width - 8.0).max(0.6 * width));

    let line = |label, filled, share: f32| {
        has_line(&label).then(|| blank(styles, label, filled, share * width, scale))
    };
    let is_wide = width > 22.0 * text.size;
    let [name_share, date_share] = if is_wide { [0.62, 0.34] } else { [1.0; 2] };
    let lines =
        match (line("name", set.and_then(Set::printed_name), name_share), line("date", None, date_share)) {
            (Some(name), Some(date)) if is_wide => vec![Block::apart(name, date, width)],
            (name, date) => name.into_iter().chain(date).collect(),
        };
    let above_lines = Block::gap(if lines.is_empty() { 0.0 } else { 8.0 * scale });
    let instruction = instruction(styles, puzzle);
    let instruction = set.map_or(instruction.clone(), |set| set.fill(&instruction));
    // Without a title page or openers, these have nowhere else to go.
    let subtitle = plan.subtitle.as_deref().filter(|_| !plan.matter.has_title_page);
    let part = section.title.as_deref().filter(|_| !plan.matter.has_openers);
    let subheading = subtitle
        .into_iter()
        .chain(part)
        // A sheet has a title already, and no room for a theme's heading too.
        .chain(puzzle.decor.heading.as_deref().filter(|_| !puzzle.decor.is_heading_built_in))
        .collect::<Vec<_>>()
        .join(" · ");
    let size = if puzzle.is_for_teaching() { 1.0 } else { 0.9 };
    Block::column(
        [
            Block::apart(title, tags, width),
            text.paragraph(&subheading, width, Align::Left),
            above_lines,
            Block::column(lines, Align::Left),
            Block::gap(6.0 * scale),
            instruction_type(styles, puzzle).scaled(scale).scaled(size).paragraph(
                &instruction,
                width,
                Align::Left,
            ),
        ],
        Align::Left,
    )
}

/// An instruction that spells out the word to look for has the letters of the grid.
pub fn instruction_type<'a>(styles: StyleSheet<'a>, puzzle: &Puzzle) -> Type<'a> {
    if puzzle.briefing.quotes_marks {
        Type { face: &styles.plan.typefaces.letters, ..styles.body() }
    } else {
        styles.body()
    }
}

/// What its family says, in place of the usual words.
pub fn own_instruction<'a>(styles: StyleSheet<'a>, puzzle: &'a Puzzle) -> Option<&'a str> {
    let Briefing { instruction, instruction_label, .. } = &puzzle.briefing;
    instruction
        .as_deref()
        .or(puzzle.decor.instruction.as_deref())
        .or_else(|| Some(styles.labels.get((*instruction_label)?)))
}

/// The section's text stands in place of the usual words, but before those of a lesson.
fn instruction(styles: StyleSheet, puzzle: &Puzzle) -> String {
    let (labels, section) = (styles.labels, &styles.plan.sections[puzzle.section]);
    // Above each of many small mazes, a longer instruction would leave them no room.
    let extra = explanation(puzzle).filter(|_| section.per_page <= 2).map(|label| labels.get(label));
    let parts = match section.text.as_deref() {
        Some(text) => [Some(text), puzzle.briefing.instruction.as_deref()],
        None => [own_instruction(styles, puzzle).or(Some(labels.get("instruction"))), extra],
    };
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The label that explains what is unusual about a maze.
fn explanation(puzzle: &Puzzle) -> Option<&'static str> {
    puzzle.briefing.explanation_label.or(puzzle.recipe.is_woven().then_some("how_weave"))
}

/// A label and a line to write on, which may be filled in already.
pub fn blank(styles: StyleSheet, label: &str, filled: Option<&str>, width: f32, scale: f32) -> Block {
    let text = styles.body().scaled(scale);
    let label = text.caption(styles.labels.get(label), 0.5 * width);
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
