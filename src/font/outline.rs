//! Glyphs as paths.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{Font, Glyph};
use crate::geom::{PathBuilder, Point, Rect, Transform, point};

impl Font {
    /// Adds the outlines of a row of glyphs whose baseline starts at the origin of `place`, one em to its unit.
    pub fn outline(&self, glyphs: &[Glyph], place: Transform, path: &mut PathBuilder) {
        let Some(face) = self.face() else { return };
        let mut x = 0.0;
        for glyph in glyphs {
            draw(&face, glyph.id, place.pre_translate(x + glyph.offset.x, glyph.offset.y), path);
            x += glyph.advance + glyph.kern;
        }
    }
}

/// Measured on the outline, since the box that a font gives may be wrong, and is not that of every weight.
pub fn ink(face: &Face, glyph: u16) -> Option<Rect> {
    let mut path = PathBuilder::new();
    draw(face, glyph, Transform::identity(), &mut path);
    path.finish()?.compute_tight_bounds().map(Rect::from)
}

fn draw(face: &Face, glyph: u16, place: Transform, path: &mut PathBuilder) {
    let unit = 1.0 / f32::from(face.units_per_em());
    face.outline_glyph(GlyphId(glyph), &mut GlyphPen { path, place: place.pre_scale(unit, -unit) });
}

struct GlyphPen<'a> {
    path: &'a mut PathBuilder,
    place: Transform,
}

impl GlyphPen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        point(x, y).transformed(self.place)
    }
}

impl OutlineBuilder for GlyphPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
