//! What a document holds of a font.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use subsetter::GlyphRemapper;

use super::characters::GlyphSource;
use super::{Character, Font, truetype};
use crate::diagnostic::Result;

/// A font file, and the id in it of each character.
type Subset<'a> = (Vec<u8>, BTreeMap<Character<'a>, u16>);

impl Font {
    /// A font of only these characters, or with every glyph if its licence asks for that.
    pub fn subset<'a>(&self, characters: BTreeSet<Character<'a>>) -> Result<Subset<'a>> {
        let made = self.face().and_then(|face| {
            // Every font starts with the glyph that stands for a missing one.
            let required = 0..if self.may_subset { 1 } else { face.number_of_glyphs() };
            let is_variable = self.setting.is_some() || face.tables().cff2.is_some();
            let has_whole_names = (0..face.names().len()).all(|index| face.names().get(index).is_some());
            match own_glyphs(&characters).filter(|_| self.keeps_hints && !is_variable && has_whole_names) {
                Some(glyphs) => self.cut_down(required, characters.into_iter().zip(glyphs)),
                None => written_anew(self, required, characters),
            }
        });
        made.ok_or_else(|| {
            error!(
                "damaged-font",
                "the font {font} is damaged, and cannot be embedded",
                "use another font",
                font = self.name
            )
        })
    }

    /// Keeps the font's own kind of outline, and its hints for the screen.
    fn cut_down<'a>(
        &self,
        required: Range<u16>,
        used: impl Iterator<Item = (Character<'a>, u16)>,
    ) -> Option<Subset<'a>> {
        let mut remapper = GlyphRemapper::new_from_glyphs(&Vec::from_iter(required));
        let ids = used.map(|(character, glyph)| (character, remapper.remap(glyph))).collect();
        // The subsetter would pass on a damaged glyph, which prints as nothing.
        remapper.remapped_gids().try_for_each(|glyph| self.steps(glyph).map(drop))?;
        Some((subsetter::subset(&self.data, self.index, &remapper).ok()?, ids))
    }
}

/// The glyph of each character, if each has one of the font's to itself.
fn own_glyphs(characters: &BTreeSet<Character>) -> Option<Vec<u16>> {
    let glyph = |character: &Character| match character.drawing {
        GlyphSource::Glyph(id) => Some(id),
        GlyphSource::Built { .. } => None,
    };
    let glyphs: Vec<u16> = characters.iter().map(glyph).collect::<Option<_>>()?;
    glyphs.is_sorted_by(|one, next| one < next).then_some(glyphs)
}

fn written_anew<'a>(
    font: &Font,
    required: Range<u16>,
    characters: BTreeSet<Character<'a>>,
) -> Option<Subset<'a>> {
    let used = characters.iter().map(|character| character.drawing.clone());
    let file = truetype::font(font, required.clone().map(GlyphSource::Glyph).chain(used))?;
    Some((file, characters.into_iter().zip(required.end..=u16::MAX).collect()))
}
