//! The words on the back: paragraphs and bullets.

use crate::basics::color::Color;
use crate::basics::geom::{point, size};
use crate::layout::text::{Align, Block, Type};

const BULLETS: [&str; 4] = ["- ", "* ", "• ", "– "];
/// A blurb of more lines than this reads better from a straight left edge.
const MOST_CENTERED_LINES: usize = 5;
/// These are in ems.
const INDENT: f32 = 1.2;
const BETWEEN_PARAGRAPHS: f32 = 0.7;
const BETWEEN_BULLETS: f32 = 0.25;

fn bullet_of(line: &str) -> Option<&str> {
    BULLETS.iter().find_map(|mark| line.strip_prefix(mark))
}

pub fn set(text: &str, style: Type, dots: Color, width: f32) -> Block {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let has_bullets = lines.iter().any(|line| bullet_of(line).is_some());
    let is_short = !has_bullets && style.wrap(text, width).len() <= MOST_CENTERED_LINES;
    let align = if is_short { Align::Center } else { Align::Left };
    let mut blocks = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let gap = match lines[..index].last() {
            None => 0.0,
            Some(&"") => BETWEEN_PARAGRAPHS,
            Some(before) if bullet_of(before).or(bullet_of(line)).is_some() => BETWEEN_BULLETS,
            Some(_) => 0.0,
        };
        blocks.push(Block::gap(gap * style.size));
        blocks.push(match bullet_of(line) {
            Some(words) => bullet(words, style, dots, width),
            None => style.paragraph(line, width, align),
        });
    }
    Block::column(blocks, align)
}

fn bullet(words: &str, style: Type, dot: Color, width: f32) -> Block {
    let indent = INDENT * style.size;
    let words = style.paragraph(words, width - indent, Align::Left);
    let mut block = Block { size: size(indent + words.size.width, words.size.height), ..Block::default() };
    block.frame.dots([point(0.3 * style.size, style.baseline() - 0.3 * style.size)], 0.22 * style.size, dot);
    words.put(&mut block.frame, point(indent, 0.0));
    block
}
