//! The two OpenType features in use: pair kerning and lining figures.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::opentype_layout::{LayoutTable, Lookup};
use ttf_parser::{Face, GlyphId, Tag};

fn lookups<'a>(table: Option<LayoutTable<'a>>, feature: &[u8; 4]) -> Vec<Lookup<'a>> {
    let Some(table) = table else { return Vec::new() };
    let features = table.features.into_iter().filter(|found| found.tag == Tag::from_bytes(feature));
    let mut indexes: Vec<u16> = features.flat_map(|found| found.lookup_indices).collect();
    indexes.sort_unstable();
    indexes.dedup();
    indexes.into_iter().filter_map(|index| table.lookups.get(index)).collect()
}

/// In font units.
pub fn kerning(face: &Face, left: GlyphId, right: GlyphId) -> f32 {
    let lookups = lookups(face.tables().gpos, b"kern");
    if lookups.is_empty() {
        let tables = face.tables().kern.into_iter().flat_map(|kern| kern.subtables);
        return tables
            .filter(|table| table.horizontal)
            .find_map(|table| table.glyphs_kerning(left, right))
            .unwrap_or(0)
            .into();
    }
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
    lookups.iter().filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment)).sum()
}

pub fn lining(face: &Face, digit: GlyphId) -> Option<GlyphId> {
    lookups(face.tables().gsub, b"lnum").iter().flat_map(|lookup| lookup.subtables.into_iter()).find_map(
        |table| {
            let SubstitutionSubtable::Single(single) = table else { return None };
            let index = single.coverage().get(digit)?;
            match single {
                SingleSubstitution::Format1 { delta, .. } => {
                    Some(GlyphId(digit.0.wrapping_add_signed(delta)))
                }
                SingleSubstitution::Format2 { substitutes, .. } => substitutes.get(index),
            }
        },
    )
}
