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

pub fn rule(styles: StyleSheet, width: f32) -> Block {
    let mut block = Block { size: size(width, 4.0), ..Block::default() };
    if styles.plan.layout.pages.heading_rule.0 {
        block.frame.line(point(0.5, 2.0), point(width - 0.5, 2.0), styles.hairline());
    }
    block
}

pub fn heading(styles: StyleSheet, puzzle: &Puzzle, level: f64, width: f32, scale: f32) -> Block {
    let set_in = if styles.plan.is_worksheet(puzzle.section) { sheet_heading } else { book_heading };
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
        styles.heading().scaled(scale).caption(&styles.labels.numbered("maze", puzzle.number), width);
    let level = shown_level(styles, puzzle, level, scale, width - number.size.width);
    let instruction = own_instruction(styles, puzzle).unwrap_or_default();
    let instruction =
        instruction_type(styles, puzzle).scaled(scale).paragraph(instruction, width, Align::Left);
    Block::column([Block::apart(number, level, width), rule(styles, width), instruction], Align::Left)
}

/// A pupil's sheet never shows a level, and a maze without forks has none.
pub fn shown_level(styles: StyleSheet, puzzle: &Puzzle, level: f64, scale: f32, width: f32) -> Block {
    let is_shown = puzzle.set.is_none() && puzzle.recipe.has_choices();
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
    let subheading = subtitle.into_iter().chain(part).collect::<Vec<_>>().join(" · ");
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
    instruction.as_deref().or_else(|| Some(styles.labels.get((*instruction_label)?)))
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
