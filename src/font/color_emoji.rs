//! The emoji in colour. `fonts/flatten_color_emoji.py` has already reduced each to a stack of opaque shapes.

use ttf_parser::colr::{ClipBox, CompositeMode, Paint, Painter};
use ttf_parser::{Face, GlyphId, OutlineBuilder, RgbaColor};

use super::emoji::Emoji;
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder};

static FONT: &[u8] = include_bytes!("../../fonts/FlatColorEmoji.ttf");

impl Emoji {
    /// From the bottom up, each to be filled by the non-zero rule. In the font's units, with y growing downward.
    /// There are none for an emoji that is newer than the colour font.
    pub fn colored_shapes(&self) -> Vec<(Path, Color)> {
        let Ok(face) = Face::parse(FONT, 0) else { return Vec::new() };
        let mut stack = Stack { face: &face, outline: PathBuilder::new(), shapes: Vec::new() };
        face.paint_color_glyph(GlyphId(self.color_glyph), 0, RgbaColor::new(0, 0, 0, u8::MAX), &mut stack);
        stack.shapes
    }
}

struct Stack<'a> {
    face: &'a Face<'a>,
    /// What the next paint fills.
    outline: PathBuilder,
    shapes: Vec<(Path, Color)>,
}

impl<'a> Painter<'a> for Stack<'a> {
    fn outline_glyph(&mut self, glyph: GlyphId) {
        self.face.outline_glyph(glyph, self);
    }

    fn paint(&mut self, paint: Paint<'a>) {
        if let (Some(path), Paint::Solid(color)) = (std::mem::take(&mut self.outline).finish(), paint) {
            self.shapes.push((path, Color::from_bytes([color.red, color.green, color.blue])));
        }
    }

    // The font has no clips, groups or transforms.
    fn push_clip(&mut self) {}
    fn push_clip_box(&mut self, _: ClipBox) {}
    fn pop_clip(&mut self) {}
    fn push_layer(&mut self, _: CompositeMode) {}
    fn pop_layer(&mut self) {}
    fn push_transform(&mut self, _: ttf_parser::Transform) {}
    fn pop_transform(&mut self) {}
}

impl OutlineBuilder for Stack<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.outline.close();
    }
}
