//! Writing a plain TrueType font from outlines, for what the subsetter cannot embed: glyphs that are built of
//! several, a variable font at one weight, and a font without its hints.

use harfrust::font::glyph::outline::PathElement;
use ttf_parser::name_id::POST_SCRIPT_NAME;
use ttf_parser::{PlatformId, Tag};

use super::Font;
use super::characters::GlyphSource;
use crate::basics::geom::{Point, Rect, point};

/// Where the `head` and `hhea` tables hold what changes.
const FILE_CHECKSUM_AT: usize = 8;
const BOUNDS_AT: usize = 36;
const OFFSET_SIZE_AT: usize = 50;
const WIDTH_COUNT_AT: usize = 34;
/// TrueType has no cubic curves, so each becomes this many quadratic ones.
const PARTS_OF_A_CUBIC: usize = 4;
/// The bytes of the file's header, and of each table's entry after it.
const HEADER_BYTES: usize = 12;
const ENTRY_BYTES: usize = 16;
const NAMES_HEADER_BYTES: usize = 6;
/// The platform whose names every reader takes.
const WINDOWS: u16 = 3;

fn bytes(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

/// A whole number of font units, as its two's complement.
fn word(length: f32) -> u16 {
    (length.round() as i16).cast_unsigned()
}

/// A font of `drawings`, numbered from 0. None if one is damaged, or they are more than a font can hold.
pub fn font(font: &Font, drawings: impl Iterator<Item = GlyphSource>) -> Option<Vec<u8>> {
    let (mut outlines, mut offsets, mut widths) = (Vec::new(), vec![0; 4], Vec::new());
    let (mut count, mut most_points, mut most_contours) = (0_u16, 0, 0);
    let mut all = Rect::default();
    for drawing in drawings {
        let (contours, advance) = drawn(font, drawing)?;
        all = all.union(contours.bounds());
        most_points = most_points.max(u16::try_from(contours.points.len()).ok()?);
        most_contours = most_contours.max(contours.ends.len() as u16);
        count = count.checked_add(1)?;
        outlines.extend(contours.encoded());
        offsets.extend(u32::try_from(outlines.len()).ok()?.to_be_bytes());
        widths.extend([advance, word(contours.bounds().x)]);
    }
    let copy = |tag: &[u8; 4]| font.face()?.raw_face().table(Tag::from_bytes(tag)).map(<[u8]>::to_vec);
    let (mut head, mut hhea) = (copy(b"head")?, copy(b"hhea")?);
    head.get_mut(FILE_CHECKSUM_AT..FILE_CHECKSUM_AT + 4)?.fill(0);
    head.get_mut(BOUNDS_AT..BOUNDS_AT + 8)?.copy_from_slice(&edges(all));
    head.get_mut(OFFSET_SIZE_AT..OFFSET_SIZE_AT + 2)?.copy_from_slice(&bytes([1]));
    hhea.get_mut(WIDTH_COUNT_AT..WIDTH_COUNT_AT + 2)?.copy_from_slice(&bytes([count]));
    // Version 1.0; then no composite glyphs, one zone, and no hinting.
    let limits = bytes([1, 0, count, most_points, most_contours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut tables = vec![
        (b"glyf", outlines),
        (b"head", head),
        (b"hhea", hhea),
        (b"hmtx", bytes(widths)),
        (b"loca", offsets),
        (b"maxp", limits),
    ];
    tables.extend(names(font).map(|names| (b"name", names)));
    Some(file(tables))
}

/// A `name` table of the copyright and the font's names, without the long descriptions.
fn names(font: &Font) -> Option<Vec<u8>> {
    let all = font.face()?.names().into_iter();
    let kept = all.filter(|name| name.platform_id == PlatformId::Windows && name.name_id <= POST_SCRIPT_NAME);
    let (mut records, mut texts) = (Vec::new(), Vec::new());
    for name in kept {
        let (length, offset) = (u16::try_from(name.name.len()).ok()?, u16::try_from(texts.len()).ok()?);
        records.push([WINDOWS, name.encoding_id, name.language_id, name.name_id, length, offset]);
        texts.extend(name.name);
    }
    let texts_at = u16::try_from(NAMES_HEADER_BYTES + size_of_val(&*records)).ok()?;
    Some([bytes([0, records.len() as u16, texts_at]), bytes(records.concat()), texts].concat())
}

fn drawn(font: &Font, drawing: GlyphSource) -> Option<(Contours, u16)> {
    let (parts, advance) = match drawing {
        GlyphSource::Glyph(id) => (vec![(id, [0, 0])], font.advance_in_units(id)),
        GlyphSource::Built { parts, advance } => (parts, advance),
    };
    let mut contours = Contours::default();
    for (id, [x, y]) in parts {
        let first = contours.points.len();
        font.steps(id)?.into_iter().for_each(|step| contours.follow(step));
        contours.points[first..].iter_mut().for_each(|(at, _)| *at = *at + point(x as f32, y as f32));
    }
    Some((contours, advance))
}

fn edges(area: Rect) -> Vec<u8> {
    bytes([area.x, area.y, area.right(), area.bottom()].map(word))
}

/// `tables` are in the order of their tags, and number from four to seven.
fn file(tables: Vec<(&[u8; 4], Vec<u8>)>) -> Vec<u8> {
    let count = tables.len() as u16;
    // Version 1.0, and the figures for a binary search that starts among four entries.
    let mut directory = bytes([1, 0, count, 64, 2, 16 * count - 64]);
    let (start, mut body) = (HEADER_BYTES + ENTRY_BYTES * tables.len(), Vec::new());
    for (tag, mut table) in tables {
        let length = table.len();
        table.resize(length.next_multiple_of(4), 0);
        let checksum =
            table.as_chunks().0.iter().map(|four| u32::from_be_bytes(*four)).fold(0, u32::wrapping_add);
        directory.extend(tag);
        directory
            .extend([checksum, (start + body.len()) as u32, length as u32].map(u32::to_be_bytes).concat());
        body.extend(table);
    }
    [directory, body].concat()
}

#[derive(Default)]
struct Contours {
    /// Each with whether it lies on the outline, or only pulls it.
    points: Vec<(Point, bool)>,
    /// The index of each contour's last point.
    ends: Vec<usize>,
}

impl Contours {
    fn bounds(&self) -> Rect {
        Rect::around(self.points.iter().map(|(at, _)| *at))
    }

    fn encoded(&self) -> Vec<u8> {
        if self.points.is_empty() {
            return Vec::new();
        }
        let mut glyph = [bytes([self.ends.len() as u16]), edges(self.bounds())].concat();
        let no_instructions = [0];
        glyph.extend(bytes(self.ends.iter().map(|&end| end as u16).chain(no_instructions)));
        glyph.extend(self.points.iter().map(|(_, is_on)| u8::from(*is_on)));
        for axis in [|at: Point| at.x, |at: Point| at.y] {
            let mut last = 0;
            let places = self.points.iter().map(|(at, _)| word(axis(*at)));
            glyph.extend(bytes(places.map(|place| place.wrapping_sub(std::mem::replace(&mut last, place)))));
        }
        glyph.resize(glyph.len().next_multiple_of(4), 0);
        glyph
    }

    fn add(&mut self, at: Point, is_on: bool) {
        if let Some(end) = self.ends.last_mut() {
            *end = self.points.len();
            self.points.push((at, is_on));
        }
    }

    fn follow(&mut self, step: PathElement) {
        match step {
            PathElement::MoveTo { x, y } => {
                self.ends.push(0);
                self.add(point(x, y), true);
            }
            PathElement::LineTo { x, y } => self.add(point(x, y), true),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                // A point halfway between two controls need not be written.
                if let [.., (before, false), (last, true)] = self.points[..]
                    && last == before.halfway(point(cx0, cy0))
                {
                    self.points.pop();
                }
                self.add(point(cx0, cy0), false);
                self.add(point(x, y), true);
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                self.add_cubic(point(cx0, cy0), point(cx1, cy1), point(x, y))
            }
            PathElement::Close => {}
        }
    }

    fn add_cubic(&mut self, first: Point, second: Point, to: Point) {
        let Some(&(from, _)) = self.points.last() else { return };
        let along = |parts: f32| {
            let done = parts / PARTS_OF_A_CUBIC as f32;
            let left = 1.0 - done;
            let pull = (first * left + second * done) * (3.0 * left * done);
            from * (left * left * left) + pull + to * (done * done * done)
        };
        for part in 0..PARTS_OF_A_CUBIC {
            let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| along(part as f32 + share));
            // This control takes a quadratic curve through the middle.
            self.add(middle * 2.0 - start.halfway(end), false);
            self.add(end, true);
        }
    }
}
