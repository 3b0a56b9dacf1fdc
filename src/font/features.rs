//! The two OpenType features in use: pair kerning and lining figures.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::opentype_layout::{LayoutTable, Lookup};
use ttf_parser::{Face, GlyphId, Tag};

fn lookup_indexes(table: Option<LayoutTable>, feature: &[u8; 4]) -> Vec<u16> {
    let features = table.iter().flat_map(|table| table.features);
    let features = features.filter(|found| found.tag == Tag::from_bytes(feature));
    let mut indexes: Vec<u16> = features.flat_map(|found| found.lookup_indices).collect();
    indexes.sort_unstable();
    indexes.dedup();
    indexes
}

fn lookups<'a>(table: Option<LayoutTable<'a>>, indexes: &[u16]) -> impl Iterator<Item = Lookup<'a>> {
    indexes.iter().filter_map(move |&index| table?.lookups.get(index))
}

/// Where a font keeps each feature.
pub struct Features {
    kerning: Vec<u16>,
    lining: Vec<u16>,
}

impl Features {
    pub fn of(face: &Face) -> Self {
        let tables = face.tables();
        Self { kerning: lookup_indexes(tables.gpos, b"kern"), lining: lookup_indexes(tables.gsub, b"lnum") }
    }

    /// In font units.
    pub fn kerning(&self, face: &Face, left: GlyphId, right: GlyphId) -> f32 {
        if self.kerning.is_empty() {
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
        lookups(face.tables().gpos, &self.kerning)
            .filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment))
            .sum()
    }

    pub fn lining(&self, face: &Face, digit: GlyphId) -> Option<GlyphId> {
        lookups(face.tables().gsub, &self.lining).flat_map(|lookup| lookup.subtables.into_iter()).find_map(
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
}
