//! Fonts: coverage, metrics, kerning, outlines and subsets. The only user of ttf-parser.

pub mod emoji;
mod features;
mod lookups;
mod typeface;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use features::Features;
use lookups::Lookups;

use ttf_parser::{Face, GlyphId, OutlineBuilder, Permissions, name_id};
pub use typeface::{Glyph, Span, Typeface, unshaped_script};

use crate::diagnostic::{Diagnostic, Result};
use crate::geom::{PathBuilder, Point, Transform, point};
use crate::random::Key;

/// The font of text masks. Mazes depend on its outlines, so it can never be replaced.
pub const MASK_FONT: &str = "lato-bold";

pub const BUILT_IN: [(&str, &[u8]); 6] = [
    ("lato", include_bytes!("../../fonts/Lato-Regular.ttf")),
    (MASK_FONT, include_bytes!("../../fonts/Lato-Bold.ttf")),
    ("vollkorn-semibold", include_bytes!("../../fonts/Vollkorn-SemiBold.ttf")),
    ("vollkorn-italic", include_bytes!("../../fonts/Vollkorn-Italic.ttf")),
    ("comfortaa-bold", include_bytes!("../../fonts/Comfortaa-Bold.ttf")),
    ("anton", include_bytes!("../../fonts/Anton-Regular.ttf")),
];

/// Lengths are in ems.
pub struct Font {
    pub name: String,
    /// Tells fonts apart, even of one name.
    pub key: Key,
    data: Cow<'static, [u8]>,
    features: Features,
    // Looking these up in the tables would dominate the layout of a long book.
    glyphs: Lookups<char, Option<(u16, f32)>>,
    kerning: Lookups<(u16, u16), f32>,
}

impl Font {
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        let (_, data) = BUILT_IN.iter().find(|font| font.0 == name)?;
        Self::new(Cow::Borrowed(data)).ok()
    }

    pub fn new(data: Cow<'static, [u8]>) -> Result<Arc<Self>> {
        let unusable = |cause: String| {
            Diagnostic::error(cause).fix("use a whole TrueType (.ttf) or OpenType (.otf) file")
        };
        let face =
            Face::parse(&data, 0).map_err(|cause| unusable(format!("not a readable font ({cause})")))?;
        let mut tables = face.raw_face().table_records.into_iter();
        if tables.any(|table| u64::from(table.offset) + u64::from(table.length) > data.len() as u64) {
            return Err(unusable("the font file is cut off".into()));
        }
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(unusable("the font has no static outlines".into()));
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(Diagnostic::error("the font's licence forbids embedding it").fix("use another font"));
        }
        let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let mut name = names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".into());
        name.retain(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        // The table directory at the start holds a checksum of every table.
        let key = Key::default().number(data.len() as u64).bytes(&data[..data.len().min(1024)]);
        let features = Features::of(&face);
        Ok(Arc::new(Self {
            name,
            key,
            data,
            features,
            glyphs: Lookups::default(),
            kerning: Lookups::default(),
        }))
    }

    fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.data, 0).ok()
    }

    /// A character's glyph and advance. Digits are lining figures where the font has them.
    fn glyph(&self, letter: char) -> Option<(u16, f32)> {
        self.glyphs.get(letter, || {
            let face = self.face()?;
            let plain = face.glyph_index(letter).filter(|glyph| glyph.0 != 0)?;
            let glyph = letter
                .is_ascii_digit()
                .then(|| self.features.lining(&face, plain))
                .flatten()
                .unwrap_or(plain);
            Some((glyph.0, f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em())))
        })
    }

    fn advance(&self, glyph: u16) -> Option<f32> {
        let face = self.face()?;
        Some(f32::from(face.glyph_hor_advance(GlyphId(glyph))?) / f32::from(face.units_per_em()))
    }

    fn kern(&self, left: u16, right: u16) -> f32 {
        self.kerning.get((left, right), || {
            self.face().map_or(0.0, |face| {
                self.features.kerning(&face, GlyphId(left), GlyphId(right)) / f32::from(face.units_per_em())
            })
        })
    }

    /// Adds the outlines of a row of glyphs whose baseline starts at the origin of `place`, one em to its unit.
    pub fn outline(&self, glyphs: &[Glyph], place: Transform, path: &mut PathBuilder) {
        let Some(face) = self.face() else { return };
        let unit = 1.0 / f32::from(face.units_per_em());
        let mut x = 0.0;
        for glyph in glyphs {
            face.outline_glyph(
                GlyphId(glyph.id),
                &mut GlyphPen { path, place: place.pre_translate(x, 0.0).pre_scale(unit, -unit) },
            );
            x += glyph.advance + glyph.kern;
        }
    }

    /// A font of only these glyphs, and the new id of each.
    pub fn subset(&self, glyphs: impl Iterator<Item = u16>) -> Result<(Vec<u8>, BTreeMap<u16, u16>)> {
        let mut remapper = subsetter::GlyphRemapper::new();
        let ids = glyphs.map(|glyph| (glyph, remapper.remap(glyph))).collect();
        let data = subsetter::subset(&self.data, 0, &remapper).map_err(|cause| {
            Diagnostic::error(format!("the font {} cannot be embedded ({cause})", self.name))
                .fix("use another font")
        })?;
        Ok((data, ids))
    }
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
