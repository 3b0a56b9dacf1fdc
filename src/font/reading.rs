//! Reading a font file, and refusing one that is broken or may not be embedded.

use std::sync::Arc;

use harfrust::font::Blob;
use ttf_parser::{Face, Tag, name_id};

use super::shaper::Shaper;
use super::{Font, Weight, names};
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Result};

/// Where the `OS/2` table says what the licence allows, and the bits of that.
const LICENCE_AT: usize = 8;
const RESTRICTED: u16 = 0x2;
const PRINTABLE_OR_EDITABLE: u16 = 0x4 | 0x8;
const ONLY_WHOLE: u16 = 0x100;
const ONLY_BITMAPS: u16 = 0x200;

const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
/// The lightest weight that counts as bold.
const SEMIBOLD: u16 = 600;
/// A few old fonts have a weight axis round 1, on which 400 would be the very blackest.
const LEAST_TOP_OF_AXIS: f32 = 100.0;
/// The table directory at the start of a file holds a checksum of every table.
const DIRECTORY_BYTES: usize = 1024;
/// PDF limits the length of a name.
const LONGEST_NAME: usize = 100;

fn unusable(cause: Diagnostic) -> Diagnostic {
    cause.fix("use a whole TrueType (.ttf, .ttc) or OpenType (.otf) file")
}

impl Font {
    /// A collection gives its first face unless one is named. Only a variable font heeds `weight`.
    pub fn new(data: impl Into<Blob>, face: Option<&str>, weight: Weight) -> Result<Arc<Self>> {
        let data = data.into();
        let index = face.map_or(Ok(0), |name| names::face_in(&data, name, weight))?;
        Self::at_index(data, index, weight)
    }

    pub fn at_index(data: impl Into<Blob>, index: u32, weight: Weight) -> Result<Arc<Self>> {
        let data = data.into();
        let face = Face::parse(&data, index).map_err(|cause| {
            unusable(error!("unreadable-font", "not a readable font ({cause})", cause = cause.to_string()))
        })?;
        check_tables(&face)?;
        let licence = licence(&face)?;
        let mut axes = face.variation_axes().into_iter();
        let is_variable = axes.any(|axis| axis.tag == WEIGHT_AXIS && axis.max_value >= LEAST_TOP_OF_AXIS);
        let setting = is_variable.then_some(weight);
        let own_weight = if face.weight().to_number() >= SEMIBOLD { Weight::Bold } else { Weight::Regular };
        let key =
            Fingerprint::default().number(data.len() as u64).bytes(&data[..data.len().min(DIRECTORY_BYTES)]);
        Ok(Arc::new(Self {
            name: name(&face, setting),
            key: key.number(index.into()).number(setting.map_or(0, Weight::number).into()),
            keeps_hints: true,
            may_subset: licence & ONLY_WHOLE == 0,
            index,
            setting,
            looks: setting.unwrap_or(own_weight),
            shaper: Shaper::new(data.clone(), index, setting)
                .ok_or_else(|| unusable(error!("unreadable-font-tables", "not a readable font")))?,
            data,
            ascii: Default::default(),
            letters: Default::default(),
            measures: Default::default(),
        }))
    }
}

fn check_tables(face: &Face) -> Result<()> {
    let (file, tables) = (face.raw_face(), face.tables());
    let mut records = file.table_records.into_iter();
    if records.any(|table| u64::from(table.offset) + u64::from(table.length) > file.data.len() as u64) {
        return Err(unusable(error!("font-cut-off", "the font file is cut off")));
    }
    if tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
        return Err(unusable(error!("font-without-outlines", "the font has no outlines")));
    }
    Ok(())
}

/// The bits of a licence that allows embedding. They are read here since real fonts set several at once, which
/// ttf-parser takes for no restriction at all.
fn licence(face: &Face) -> Result<u16> {
    let table = face.raw_face().table(Tag::from_bytes(b"OS/2")).unwrap_or_default();
    let bits = table.get(LICENCE_AT..LICENCE_AT + 2).map_or(0, |bits| u16::from_be_bytes([bits[0], bits[1]]));
    let refusal = if bits & RESTRICTED != 0 && bits & PRINTABLE_OR_EDITABLE == 0 {
        error!("font-licence", "the font's licence forbids embedding it")
    } else if bits & ONLY_BITMAPS != 0 {
        error!("font-licence-for-bitmaps", "the font's licence forbids embedding its outlines")
    } else {
        return Ok(bits);
    };
    Err(refusal.fix("use another font"))
}

fn name(face: &Face, setting: Option<Weight>) -> String {
    let found = names::named(face.names(), name_id::POST_SCRIPT_NAME).next();
    let letters = found.as_deref().unwrap_or("Font").chars();
    let name: String = letters
        .filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-')
        .take(LONGEST_NAME)
        .collect();
    match setting {
        // A variable font is named after its default weight, as in Montserrat-Thin.
        Some(weight) => format!("{}-{weight:?}", name.split('-').next().unwrap_or_default()),
        None => name,
    }
}
