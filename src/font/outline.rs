//! Glyphs as paths.

use harfrust::font::Blob;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement, PathSink};
use ttf_parser::{GlyphId, OutlineBuilder};

use super::{Font, Glyph};
use crate::basics::geom::{PathBuilder, Rect, Transform, point};

impl Font {
    /// Adds the outlines of a row of glyphs whose baseline starts at the origin of `place`, one em to its unit.
    pub fn outline(&self, glyphs: &[Glyph], place: Transform, path: &mut PathBuilder) {
        let mut x = 0.0;
        for glyph in glyphs {
            self.draw(glyph.id, place.pre_translate(x + glyph.offset.x, glyph.offset.y), path);
            x += glyph.advance + glyph.kern;
        }
    }

    /// Measured on the outline, since the box that a font gives may be wrong, and is not that of every weight.
    pub(super) fn ink(&self, glyph: u16) -> Option<Rect> {
        let mut path = PathBuilder::new();
        self.draw(glyph, Transform::identity(), &mut path);
        path.finish()?.compute_tight_bounds().map(Rect::from)
    }

    /// In font units, with y growing upward. None if the glyph is damaged.
    pub(super) fn steps(&self, glyph: u16) -> Option<Vec<PathElement>> {
        let mut steps = Steps(Vec::new());
        // Masks depend on every point of the built-in fonts as ttf-parser gives it, but it panics on some damaged ones.
        if matches!(self.data, Blob::Static(_)) {
            self.face()?.outline_glyph(GlyphId(glyph), &mut steps);
        } else {
            self.shaper
                .font
                .outline_glyphs()
                .get(glyph.into())?
                .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut steps.0)
                .ok()?;
        }
        Some(steps.0)
    }

    fn draw(&self, glyph: u16, place: Transform, path: &mut PathBuilder) {
        let unit = 1.0 / self.shaper.units_per_em();
        let place = place.pre_scale(unit, -unit);
        let at = |x: f32, y: f32| point(x, y).transformed(place);
        for step in self.steps(glyph).unwrap_or_default() {
            match step {
                PathElement::MoveTo { x, y } => path.move_to(at(x, y).x, at(x, y).y),
                PathElement::LineTo { x, y } => path.line_to(at(x, y).x, at(x, y).y),
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    let (control, to) = (at(cx0, cy0), at(x, y));
                    path.quad_to(control.x, control.y, to.x, to.y);
                }
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    let (first, second, to) = (at(cx0, cy0), at(cx1, cy1), at(x, y));
                    path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                }
                PathElement::Close => path.close(),
            }
        }
    }
}

struct Steps(Vec<PathElement>);

impl OutlineBuilder for Steps {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
