//! The words on the plate at the top of a scene in a book.

use super::heading::{UNDER_CAPTION, instruction_type, number_disc, own_instruction, shown_level};
use super::in_scene::ScenePage;
use super::linked;
use crate::basics::geom::{point, size};
use crate::layout::text::{Align, Block, Type};

/// In points at full scale: the disc that holds the maze's number, and the gap beside it.
pub const DISC: f32 = 29.0;
const GAP: f32 = 8.0;
/// In gaps: the paper between the words and the level, so that they do not read as one line.
const BEFORE_LEVEL: f32 = 3.0;
/// The caption's type as a multiple of the body's, and the most of the plate's width that the level may take.
const CAPTION_SIZE: f32 = 1.2;
const LEVEL_SHARE: f32 = 0.27;
/// A heading, and a caption that stands under one, as multiples of a caption by itself.
const HEADING_SIZE: f32 = 1.0;
const UNDER_HEADING: f32 = 0.74;
/// A long caption shrinks before it is higher than so many discs.
const CAPTION_HEIGHT: f32 = 1.45;
/// A sentence shrinks to this share of its size before it takes a second line.
const SMALLEST_ON_ONE_LINE: f32 = 0.85;

impl ScenePage<'_> {
    /// The number on a disc, what to do, and at the right the level and the page of the answer.
    pub(super) fn book_heading(&self, width: f32, scale: f32, answer_page: Option<usize>) -> Block {
        let Self { styles, puzzle, figure, .. } = *self;
        let strong = styles.strong().scaled(CAPTION_SIZE * scale);
        let disc = number_disc(styles, puzzle, DISC * scale, scale);
        let (side, gap) = (disc.size.width, GAP * scale);
        let reference = answer_page.map(|page| {
            let words = styles
                .small()
                .scaled(0.85 * scale)
                .caption(&styles.labels.numbered("answer_on", page + 1), LEVEL_SHARE * width);
            linked(styles, words, page)
        });
        let level = shown_level(styles, puzzle, figure.maze.level(), 0.85 * scale, LEVEL_SHARE * width);
        let aside = Block::column([level, reference.unwrap_or_default()], Align::Right);
        let between = width - side - aside.size.width - (2.0 + BEFORE_LEVEL) * gap;
        let instruction = own_instruction(styles, puzzle);
        let usual = instruction.is_none().then(|| styles.labels.get("instruction"));
        let line = puzzle.decor.caption.as_deref().or(usual).unwrap_or_default();
        let title = puzzle.decor.heading.as_ref().map(|heading| {
            let style = Type { size: HEADING_SIZE * strong.size, ..styles.heading() };
            style.fitted(heading, size(between, style.leading()), Align::Center)
        });
        let strong = if title.is_some() { strong.scaled(UNDER_HEADING) } else { strong };
        let instruction = instruction.unwrap_or_default();
        let rule = instruction_type(styles, puzzle)
            .scaled(scale * if line.is_empty() { 1.0 } else { UNDER_CAPTION });
        let sentences = |width: f32, strong: Type, rule: Type| {
            let caption = strong.fitted(line, size(width, CAPTION_HEIGHT * DISC * scale), Align::Center);
            Block::column([caption, rule.paragraph(instruction, width, Align::Center)], Align::Center)
        };
        // Under a title, long sentences take the plate's whole width, and so fewer lines.
        let is_long = strong.width(line) > between || rule.width(instruction) > between;
        let (words, below) = match title {
            Some(title) if is_long => {
                let (whole, padding) = (width - 2.0 * gap, 0.25 * gap);
                let [strong, rule] = [(strong, line), (rule, instruction)].map(|(style, text)| {
                    let on_one_line = 0.999 * whole / style.width(text).max(1.0);
                    if (SMALLEST_ON_ONE_LINE..1.0).contains(&on_one_line) {
                        style.scaled(on_one_line)
                    } else {
                        style
                    }
                });
                (title, Block::column([Block::gap(padding), sentences(whole, strong, rule)], Align::Center))
            }
            title => {
                let column = [title.unwrap_or_default(), sentences(between, strong, rule)];
                (Block::column(column, Align::Center), Block::default())
            }
        };
        let mut block = Block {
            size: size(width, side.max(words.size.height).max(aside.size.height)),
            ..Block::default()
        };
        let middle = block.size.height / 2.0;
        disc.put_centered(&mut block.frame, point(side / 2.0, middle));
        // The words stand in the middle of the plate, or as near to it as the level lets them.
        let reach = words.size.width / 2.0;
        let across = (width / 2.0).min(side + gap + between - reach).max(side + gap + reach);
        words.put_centered(&mut block.frame, point(across, middle));
        let right = width - gap - aside.size.width / 2.0;
        aside.put_centered(&mut block.frame, point(right, middle));
        Block::column([block, below], Align::Center)
    }
}
