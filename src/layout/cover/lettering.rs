//! Poster lettering: words measured by their ink, made heavier, outlined, or set on a rounded label.

use std::sync::Arc;

use crate::basics::color::Color;
use crate::basics::geom::{Path, Rect, Size, Transform, magnification, point, size};
use crate::frame::{Content, Frame, Item, Paint};
pub use crate::layout::symbols::rounded;
use crate::layout::text::{Align, Block, Type};

/// A shadow is built of so many copies, which join it to its letters.
const SHADOW_STEPS: usize = 3;

/// What is drawn round letters. Lengths are in ems.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    /// In the letters' own colour.
    pub gain: f32,
    pub outline: Option<(Color, f32)>,
    /// How far the outline is drawn out downward.
    pub shadow: f32,
}

impl Finish {
    /// Puts the strokes under the text of `block`, which stays real text.
    pub fn apply(self, mut block: Block) -> Block {
        let letters: Vec<(Arc<Path>, Color, f32)> = block.frame.items.iter().filter_map(letters_of).collect();
        let mut stroke = |path: &Arc<Path>, color: Color, reach: f32, drop: f32| {
            let place = Transform::from_translate(0.4 * drop, drop);
            block.frame.push(Content::Shape(path.clone(), Paint::line(color, 2.0 * reach)), place);
            block.frame.push(Content::Shape(path.clone(), Paint::Fill(color)), place);
        };
        if let Some((color, width)) = self.outline {
            let steps = if self.shadow > 0.0 { SHADOW_STEPS } else { 0 };
            for (path, _, em) in &letters {
                for step in 0..=steps {
                    let drop = self.shadow * em * step as f32 / SHADOW_STEPS as f32;
                    stroke(path, color, (self.gain + width) * em, drop);
                }
            }
        }
        for (path, color, em) in letters.iter().filter(|_| self.gain > 0.0) {
            stroke(path, *color, self.gain * em, 0.0);
        }
        block
    }

    /// How far it reaches beyond the letters.
    pub fn reach(self) -> f32 {
        self.gain + self.outline.map_or(0.0, |(_, width)| width)
    }
}

/// A text's outlines, colour and size.
fn letters_of(item: &Item) -> Option<(Arc<Path>, Color, f32)> {
    let Content::Text(_, color) = item.content else { return None };
    Some((Arc::new(item.outline()?.0), color, magnification(item.place)))
}

/// The same text in a block no larger than its ink.
pub fn tight(block: Block) -> Block {
    let inks = block.frame.items.iter().filter_map(|item| item.outline()?.0.compute_tight_bounds());
    let Some(ink) = inks.map(Rect::from).reduce(Rect::union) else { return Block::default() };
    Block { frame: block.frame.transformed((ink.origin() * -1.0).translation()), size: ink.size() }
}

/// The blocks that hold anything, centred under each other with `gap` between them.
pub fn stack(blocks: impl IntoIterator<Item = Block>, gap: f32) -> Block {
    let filled = blocks.into_iter().filter(|block| block.size.height > 0.0);
    Block::column(filled.flat_map(|block| [Block::gap(gap), block]).skip(1), Align::Center)
}

/// Side by side if `width` allows.
pub fn row_or_stack(blocks: [Block; 2], gap: f32, width: f32) -> Block {
    let fits = blocks[0].size.width + gap + blocks[1].size.width <= width;
    if fits { Block::row(blocks, gap) } else { stack(blocks, gap) }
}

/// `text` on a rounded label of the colour `ground`, within `room` if it can be.
pub fn label(text: Option<&str>, style: Type, ground: Color, room: Size) -> Block {
    let Some(text) = text else { return Block::default() };
    let padding = size(0.7 * style.size, 0.2 * style.size);
    let within =
        size((room.width - 2.0 * padding.width).max(1.0), (room.height - 2.0 * padding.height).max(1.0));
    let words = one_line_if_near(text, style, within);
    let whole = size(words.size.width + 2.0 * padding.width, words.size.height + 2.0 * padding.height);
    let mut block = Block { size: whole, ..Block::default() };
    rounded(&mut block.frame, whole.rect(), 0.8 * style.size, Paint::Fill(ground));
    words.put(&mut block.frame, point(padding.width, padding.height));
    block
}

/// Centred within `room`. It shrinks a little sooner than take a second line.
pub fn one_line_if_near(text: &str, style: Type, room: Size) -> Block {
    let share = 0.999 * room.width / style.width(text).max(1.0);
    let style = if share > 0.72 { style.scaled(share.min(1.0)) } else { style };
    style.fitted(text, room, Align::Center)
}

/// A frame for showing small: its text becomes shapes, which no least size applies to, and its links go.
pub fn as_shapes(frame: &Frame) -> Frame {
    let mut shapes = Frame::default();
    for item in frame.in_painting_order() {
        match &item.content {
            Content::Shape(..) | Content::Image(_) => shapes.items.push(item.clone()),
            _ => {
                let Some((path, paint)) = item.outline() else { continue };
                shapes.push(Content::Shape(Arc::new(path), paint), Transform::identity());
            }
        }
    }
    shapes
}
