//! The file round the objects: its header, their numbers, and the index of where they lie.
//!
//! lopdf spells each object, as soon as it is made. Its `Document` would hold and copy them all, and write them on one
//! thread when everything else is done, which takes an eighth of a build.

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, Writer, dictionary};

use super::Standard;
use super::streams::deflated;
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;

/// Tells programs that move the file that it is not text.
const BINARY_MARK: &[u8] = b"%\xBB\xAD\xC0\xDE\n";
/// How many objects are compressed together in a compact file.
const OBJECTS_PER_PACK: usize = 1000;
/// A compressed stream ends in a checksum of all that it holds, so its last bytes tell it from others.
const TAIL_BYTES: usize = 64;
const BYTES_AROUND_A_STREAM: usize = 200;

/// Where an object lies.
#[derive(Clone, Copy)]
enum Place {
    Nowhere,
    Offset(usize),
    Packed { pack: u32, index: u16 },
}

/// Objects that wait to be compressed together, as an object stream.
#[derive(Default)]
struct Pack {
    /// Each one's number, and where it starts in `text`.
    members: Vec<(u32, usize)>,
    text: Vec<u8>,
}

pub struct File {
    pub trailer: Dictionary,
    bytes: Vec<u8>,
    /// By number. No object has the number 0.
    places: Vec<Place>,
    /// Printers get no packs, which came only with PDF 1.5.
    pack: Option<Pack>,
    fingerprint: Fingerprint,
}

impl File {
    pub fn new(standard: Standard, title: &str) -> Self {
        let (header, pack) = match standard {
            Standard::Screen => (b"%PDF-1.5\n", Some(Pack::default())),
            Standard::Press => (b"%PDF-1.4\n", None),
            Standard::PdfX => (b"%PDF-1.3\n", None),
        };
        Self {
            trailer: Dictionary::new(),
            bytes: [header, BINARY_MARK].concat(),
            places: vec![Place::Nowhere],
            pack,
            fingerprint: Fingerprint::default().bytes(title),
        }
    }

    /// For an object that others refer to before it is [`put`](Self::put).
    pub fn new_id(&mut self) -> ObjectId {
        self.places.push(Place::Nowhere);
        (self.places.len() as u32 - 1, 0)
    }

    pub fn new_ids(&mut self, count: usize) -> Vec<ObjectId> {
        (0..count).map(|_| self.new_id()).collect()
    }

    pub fn add(&mut self, object: impl Into<Object>) -> Result<ObjectId> {
        let id = self.new_id();
        self.put(id, object)?;
        Ok(id)
    }

    pub fn put(&mut self, (number, _): ObjectId, object: impl Into<Object>) -> Result<()> {
        let object = object.into();
        if let Object::Stream(Stream { content, .. }) = &object {
            let tail = &content[content.len().saturating_sub(TAIL_BYTES)..];
            self.fingerprint = self.fingerprint.number(content.len() as u64).bytes(tail);
        } else if let Some(pack) = &mut self.pack {
            pack.members.push((number, pack.text.len()));
            spell(&mut pack.text, &object)?;
            return if pack.members.len() < OBJECTS_PER_PACK { Ok(()) } else { self.write_pack() };
        }
        self.places[number as usize] = Place::Offset(self.bytes.len());
        self.line(&format!("{number} 0 obj"));
        spell(&mut self.bytes, &object)?;
        self.line("endobj");
        Ok(())
    }

    fn line(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
        self.bytes.push(b'\n');
    }

    /// Saves the file from being copied as it grows by these.
    pub fn make_room_for<'a>(&mut self, streams: impl Iterator<Item = &'a Stream>) {
        self.bytes.reserve(streams.map(|stream| stream.content.len() + BYTES_AROUND_A_STREAM).sum());
    }

    /// Compresses and writes the objects that are waiting.
    pub fn write_pack(&mut self) -> Result<()> {
        let Some(Pack { members, text }) = self.pack.as_mut().map(std::mem::take) else { return Ok(()) };
        if members.is_empty() {
            return Ok(());
        }
        let (id, mut content) = (self.new_id(), Vec::new());
        for (index, &(number, start)) in members.iter().enumerate() {
            self.places[number as usize] = Place::Packed { pack: id.0, index: index as u16 };
            content.extend(format!("{number} {start} ").bytes());
        }
        let entries =
            dictionary! { "Type" => "ObjStm", "N" => members.len() as i64, "First" => content.len() as i64 };
        content.extend(text);
        self.put(id, deflated(entries, &content))
    }

    /// Ends the file with its index, and with an ID that follows from its content.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_pack()?;
        let halves = [self.fingerprint, self.fingerprint.number(1)].map(|key| key.0.to_be_bytes());
        let id = Object::String(halves.concat(), StringFormat::Hexadecimal);
        self.trailer.set("ID", vec![id.clone(), id]);
        let start = self.bytes.len();
        match self.pack {
            Some(_) => self.write_index_stream()?,
            None => self.write_index_table()?,
        }
        self.line(&format!("startxref\n{start}\n%%EOF"));
        Ok(self.bytes)
    }

    fn write_index_table(&mut self) -> Result<()> {
        let places = std::mem::take(&mut self.places);
        self.line(&format!("xref\n0 {}", places.len()));
        for place in &places {
            // An entry must be 20 bytes long, so each ends in a space.
            match place {
                Place::Offset(offset) => self.line(&format!("{offset:010} 00000 n ")),
                _ => self.line("0000000000 65535 f "),
            }
        }
        self.trailer.set("Size", places.len() as i64);
        self.line("trailer");
        spell(&mut self.bytes, &std::mem::take(&mut self.trailer).into())
    }

    fn write_index_stream(&mut self) -> Result<()> {
        let id = self.new_id();
        // The index lists itself.
        self.places[id.0 as usize] = Place::Offset(self.bytes.len());
        let mut rows = Vec::new();
        for &place in &self.places {
            let (kind, first, second): (u8, u64, u16) = match place {
                Place::Nowhere => (0, 0, u16::MAX),
                Place::Offset(offset) => (1, offset as u64, 0),
                Place::Packed { pack, index } => (2, pack.into(), index),
            };
            rows.push(kind);
            rows.extend(first.to_be_bytes());
            rows.extend(second.to_be_bytes());
        }
        let widths = [size_of::<u8>(), size_of::<u64>(), size_of::<u16>()];
        let mut entries = std::mem::take(&mut self.trailer);
        entries.set("Type", "XRef");
        entries.set("Size", self.places.len() as i64);
        entries.set("W", widths.map(|bytes| Object::Integer(bytes as i64)).to_vec());
        self.put(id, deflated(entries, &rows))
    }
}

/// Writes an object, and ends the line.
fn spell(out: &mut Vec<u8>, object: &Object) -> Result<()> {
    Writer::write_object(out, object).map_err(|cause| {
        error!("pdf-not-assembled", "the PDF cannot be assembled ({cause})", cause = cause.to_string())
    })?;
    out.push(b'\n');
    Ok(())
}
