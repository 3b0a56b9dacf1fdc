//! Letters set one by one, with pair kerning and lining figures and no other rule.
//!
//! Format 1 freezes this for its text masks, whose mazes would change with every new version of a shaper.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::opentype_layout::{LayoutTable, Lookup};
use ttf_parser::{Face, GlyphId, Tag};

use super::typeface::{is_invisible, plain};
use super::{Font, Glyph, glyph_of};
use crate::basics::geom::Point;

/// None if the font lacks a character.
pub fn set(font: &Font, text: &str) -> Option<Vec<Glyph>> {
    let face = font.face()?;
    let mut glyphs: Vec<Glyph> = Vec::new();
    for letter in plain(text).chars().filter(|&letter| !is_invisible(letter)) {
        let usual = glyph_of(&face, letter)?;
        let id = letter.is_ascii_digit().then(|| lining(&face, usual)).flatten().unwrap_or(usual);
        if let Some(previous) = glyphs.last_mut() {
            previous.kern = kerning(&face, GlyphId(previous.id), id) / f32::from(face.units_per_em());
        }
        let advance = font.measures(id.0).advance;
        glyphs.push(Glyph { id: id.0, letters: 0..0, advance, kern: 0.0, offset: Point::default() });
    }
    Some(glyphs)
}

fn lookups<'a>(table: Option<LayoutTable<'a>>, feature: &[u8; 4]) -> impl Iterator<Item = Lookup<'a>> {
    let features = table.iter().flat_map(|table| table.features);
    let features = features.filter(|found| found.tag == Tag::from_bytes(feature));
    let mut indexes: Vec<u16> = features.flat_map(|found| found.lookup_indices).collect();
    indexes.sort_unstable();
    indexes.dedup();
    indexes.into_iter().filter_map(move |index| table?.lookups.get(index))
}

/// In font units.
fn kerning(face: &Face, left: GlyphId, right: GlyphId) -> f32 {
    let adjustment = |table: PositioningSubtable| {
        let PositioningSubtable::Pair(pairs) = table else { return None };
        let index = pairs.coverage().get(left)?;
        let (first, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))?
            }
        };
        Some(f32::from(first.x_advance))
    };
    lookups(face.tables().gpos, b"kern")
        .filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment))
        .sum()
}

fn lining(face: &Face, digit: GlyphId) -> Option<GlyphId> {
    lookups(face.tables().gsub, b"lnum").flat_map(|lookup| lookup.subtables.into_iter()).find_map(|table| {
        let SubstitutionSubtable::Single(single) = table else { return None };
        let index = single.coverage().get(digit)?;
        match single {
            SingleSubstitution::Format1 { delta, .. } => Some(GlyphId(digit.0.wrapping_add_signed(delta))),
            SingleSubstitution::Format2 { substitutes, .. } => substitutes.get(index),
        }
    })
}
