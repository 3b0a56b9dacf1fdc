//! Finding a face by its name, in a collection or among the installed fonts.

use std::ops::Range;
use std::path::PathBuf;

use ttf_parser::name::Names;
use ttf_parser::{RawFace, Style, Tag, name, name_id, os2};

use super::Weight;
use crate::basics::files::Files;
use crate::basics::limits;
use crate::diagnostic::{Result, unknown};

/// The start of a file that holds the table directory of every face, and the most that is read of one table.
const DIRECTORIES_BYTES: u64 = 64_000;
const TABLE_BYTES: u64 = 1_000_000;
const MOST_FACES: u32 = 200;
const NORMAL_WIDTH: u16 = 5;

/// What a face says of itself.
#[derive(Debug)]
struct Label {
    /// Names of this face alone, such as "Lato Bold".
    own: Vec<String>,
    families: Vec<String>,
    weight: u16,
    width: u16,
    is_slanted: bool,
}

/// Each of the names of one kind, which come in several languages.
pub(super) fn named(names: Names<'_>, kind: u16) -> impl Iterator<Item = String> {
    names.into_iter().filter(move |name| name.name_id == kind).filter_map(|name| {
        // Some of Apple's fonts have names only in its old encoding.
        name.to_string().or_else(|| name.name.is_ascii().then(|| String::from_utf8_lossy(name.name).into()))
    })
}

fn is_same(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    plain(one) == plain(other)
}

impl Label {
    /// `read` gives a part of the file, so that a large one need not be read whole.
    fn read(index: u32, start: &[u8], read: impl Fn(Range<u64>) -> Option<Vec<u8>>) -> Option<Self> {
        let records = RawFace::parse(start, index).ok()?.table_records;
        let table = |tag: &[u8; 4]| {
            let record = records.into_iter().find(|record| record.tag == Tag::from_bytes(tag))?;
            let at = u64::from(record.offset);
            read(at..at + u64::from(record.length).min(TABLE_BYTES))
        };
        let (names, style) = (table(b"name")?, table(b"OS/2").unwrap_or_default());
        let (names, style) = (name::Table::parse(&names)?.names, os2::Table::parse(&style));
        let all = |kinds: [u16; 2]| kinds.into_iter().flat_map(|kind| named(names, kind)).collect();
        Some(Self {
            own: all([name_id::FULL_NAME, name_id::POST_SCRIPT_NAME]),
            families: all([name_id::TYPOGRAPHIC_FAMILY, name_id::FAMILY]),
            weight: style.map_or(Weight::Regular.number(), |style| style.weight().to_number()),
            width: style.map_or(NORMAL_WIDTH, |style| style.width().to_number()),
            is_slanted: style.is_some_and(|style| style.style() != Style::Normal),
        })
    }

    /// If it goes by `name`, how far it is from what is wanted. A family comes first, since its regular face
    /// often has the family's name for its own.
    fn distance(&self, name: &str, weight: Weight) -> Option<impl Ord + use<>> {
        let is_among = |names: &[String]| names.iter().any(|known| is_same(known, name));
        let is_of_family = is_among(&self.families);
        (is_of_family || is_among(&self.own)).then(|| {
            let (width, weight) = (self.width.abs_diff(NORMAL_WIDTH), self.weight.abs_diff(weight.number()));
            (!is_of_family, self.is_slanted, width, weight)
        })
    }
}

/// `Fonts.ttc#Some Face` is a file and a face in it. Any other name is all the file's.
pub fn file_and_face(name: &str) -> (&str, Option<&str>) {
    let is_collection =
        |file: &str| [".ttc", ".otc"].iter().any(|ending| file.to_lowercase().ends_with(ending));
    match name.rsplit_once('#') {
        Some((file, face)) if is_collection(file) => (file, Some(face)),
        _ => (name, None),
    }
}

/// Every face of a file, with its index.
fn labels(read: impl Fn(Range<u64>) -> Option<Vec<u8>>) -> Vec<(u32, Label)> {
    let mut start = read(0..DIRECTORIES_BYTES).unwrap_or_default();
    let count = ttf_parser::fonts_in_collection(&start).unwrap_or(1).min(MOST_FACES);
    // Some collections keep each directory beside its own tables.
    if count > 1 && (0..count).any(|index| RawFace::parse(&start, index).is_err()) {
        start = read(0..limits::ASSET_BYTES).unwrap_or_default();
    }
    (0..count).filter_map(|index| Some((index, Label::read(index, &start, &read)?))).collect()
}

/// The index of the face that goes by `name`.
pub(super) fn face_in(collection: &[u8], name: &str, weight: Weight) -> Result<u32> {
    let within = |at: u64| at.min(collection.len() as u64) as usize;
    let faces = labels(|part| Some(collection[within(part.start)..within(part.end)].to_vec()));
    let nearest =
        faces.iter().filter_map(|(index, label)| Some((label.distance(name, weight)?, *index))).min();
    let known = faces.iter().filter_map(|(_, label)| label.own.first().map(String::as_str));
    match nearest {
        Some((_, index)) => Ok(index),
        // Reading the first face will tell what is wrong with the file.
        None if faces.is_empty() => Ok(0),
        None => Err(unknown("face", name, known)),
    }
}

/// The faces that a machine has.
#[derive(Debug)]
pub struct Installed(Vec<(PathBuf, u32, Label)>);

impl Installed {
    pub fn read(files: &dyn Files) -> Self {
        let mut faces = Vec::new();
        for path in files.installed_fonts() {
            let found = labels(|part| files.read_part(&path, part).ok());
            faces.extend(found.into_iter().map(|(index, label)| (path.clone(), index, label)));
        }
        Self(faces)
    }

    /// The file, and the index in it, of the face or of the family's nearest to `weight`.
    pub fn find(&self, name: &str, weight: Weight) -> Option<(&PathBuf, u32)> {
        let faces = self.0.iter();
        let found =
            faces.filter_map(|(path, index, label)| Some((label.distance(name, weight)?, path, *index)));
        found.min().map(|(_, path, index)| (path, index))
    }

    pub fn families(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|(_, _, label)| label.families.first().map(String::as_str))
    }
}
