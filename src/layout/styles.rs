//! The layout's inks, weights and types, held within the printer's limits.

use super::text::Type;
use crate::basics::color::Color;
use crate::basics::geom::{MM, Size};
use crate::font::Typeface;
use crate::frame::Paint;
use crate::plan::{Plan, Wording};
use crate::spec::values::TypeSize;

/// The shorter sides of the rooms between which type has the layout's own size.
const FULL_SIZE: f32 = 500.0;
const POSTER: f32 = 800.0;
const HALO: f32 = 0.15;
const LEAST_MARK: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct StyleSheet<'a> {
    pub plan: &'a Plan,
    pub labels: &'a Wording,
}

impl<'a> StyleSheet<'a> {
    /// Black, unless the book is printed in colour.
    pub fn accent(self) -> Color {
        if self.plan.stock.has_color { self.plan.layout.colors.accent } else { Color::BLACK }
    }

    /// Grey with so much black in it, or with the least that the printer holds.
    pub fn tint(self, black: f32) -> Color {
        Color::Gray(1.0 - black.clamp(self.plan.stock.printer.least_tint, 1.0))
    }

    /// A colour of a picture, in the book's ink. A grey that is too pale for the printer becomes white, or the palest
    /// that it holds.
    pub fn printable(self, color: Color) -> Color {
        match (color, 1.0 - color.lightness()) {
            (Color::Rgb(_) | Color::Cmyk(_), _) if self.plan.stock.has_color => color,
            (_, darkness) if darkness < (self.plan.stock.printer.least_tint / 2.0).max(0.01) => Color::WHITE,
            (_, darkness) => self.tint(darkness),
        }
    }

    /// Pale enough to draw on. `None` on a sheet for a photocopier, or where the printer holds no such tint.
    pub fn halo(self) -> Option<Color> {
        (self.plan.layout.marks.tints.0 && self.plan.stock.printer.least_tint <= HALO)
            .then(|| self.tint(HALO))
    }

    pub fn quiet(self) -> Color {
        self.tint(self.plan.layout.colors.quiet_tint.0)
    }

    pub fn weight(self, wanted: f32) -> f32 {
        wanted.max(self.plan.stock.printer.least_line)
    }

    pub fn hairline(self) -> Paint {
        Paint::line(self.quiet(), self.weight(0.5))
    }

    /// About 1 pt at 4 mm, 2 pt at 8 mm and 4 pt at 20 mm, unless an age `preset` decides.
    pub fn wall_weight(self, cell: f32, preset: Option<f32>) -> f32 {
        let millimetres = cell / MM;
        let natural = (millimetres / 4.0).min(2.0 + (millimetres - 8.0) / 6.0).min(5.0);
        self.weight(
            preset
                .map_or(natural * self.plan.layout.walls.weight.0, |preset| preset.max(natural))
                .min(0.2 * cell),
        )
    }

    /// Links and bookmarks serve only on a screen.
    pub fn has_links(self) -> bool {
        !self.plan.stock.printer.is_print_shop && !self.plan.stock.is_booklet && self.plan.tiles.is_none()
    }

    /// Type and marks shrink a little where there is less room than on a whole Letter page, and grow on a poster.
    pub fn scale_for(self, room: Size) -> f32 {
        let side = room.width.min(room.height).max(0.0);
        if side > POSTER { side / POSTER } else { (side / FULL_SIZE).sqrt().min(1.0) }
    }

    /// The smallest type for what is printed in a cell. The maze decides its size, so large print does not.
    pub fn least_mark(self) -> f32 {
        self.plan.stock.printer.least_text.max(LEAST_MARK)
    }

    fn set_in(self, face: &'a Typeface, size: TypeSize, color: Color) -> Type<'a> {
        let least = self.plan.layout.sizes.least.0.max(self.plan.stock.printer.least_text);
        Type { face, size: size.0.max(least), least, color }
    }

    pub fn title(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.display, self.plan.layout.sizes.title, self.accent())
    }

    pub fn section(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.display, self.plan.layout.sizes.section, self.accent())
    }

    pub fn heading(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.display, self.plan.layout.sizes.heading, self.accent())
    }

    pub fn subtitle(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.subtitle, self.plan.layout.sizes.heading, Color::BLACK)
    }

    pub fn body(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.text, self.plan.layout.sizes.body, Color::BLACK)
    }

    pub fn strong(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.bold, self.plan.layout.sizes.body, Color::BLACK)
    }

    pub fn small(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.text, self.plan.layout.sizes.small, self.quiet())
    }

    pub fn label(self) -> Type<'a> {
        self.set_in(&self.plan.typefaces.bold, self.plan.layout.sizes.small, self.accent())
    }
}
