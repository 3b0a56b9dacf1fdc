//! Images that are written out within a content stream.

use lopdf::{Dictionary, Object, Stream};

use super::operations::{PdfOperation, objects};
use super::resources::{Copier, ResourceKind, note};
use super::value::Value;
use crate::diagnostic::Result;

/// The short names in an inline image.
const ABBREVIATIONS: [(&str, &str); 13] = [
    ("W", "Width"),
    ("H", "Height"),
    ("BPC", "BitsPerComponent"),
    ("CS", "ColorSpace"),
    ("D", "Decode"),
    ("F", "Filter"),
    ("DP", "DecodeParms"),
    ("AHx", "ASCIIHexDecode"),
    ("A85", "ASCII85Decode"),
    ("LZW", "LZWDecode"),
    ("Fl", "FlateDecode"),
    ("RL", "RunLengthDecode"),
    ("DCT", "DCTDecode"),
];
/// After the `EI` that ends an image, so many bytes must be text.
const BYTES_AFTER: usize = 10;

fn entries(text: &[u8]) -> Dictionary {
    let objects = objects(text);
    let entry =
        |[key, value]: &[Object; 2]| Some((spelled_out(key).as_name().ok()?.to_vec(), spelled_out(value)));
    objects.as_chunks().0.iter().filter_map(entry).collect()
}

fn spelled_out(object: &Object) -> Object {
    match object {
        Object::Array(items) => Object::Array(items.iter().map(spelled_out).collect()),
        Object::Name(name) => ABBREVIATIONS
            .iter()
            .find(|short| short.0.as_bytes() == name)
            .map_or(object.clone(), |short| short.1.into()),
        _ => object.clone(),
    }
}

/// How much of `rest` is the image's data. Nothing says so, and the data may hold the `EI` that ends it.
pub fn length(entries_text: &[u8], rest: &[u8]) -> Option<usize> {
    let ends_at = |at: usize| {
        let after = || rest[at + 2..].iter().take(BYTES_AFTER);
        rest[at..].starts_with(b"EI")
            && after().next().is_none_or(u8::is_ascii_whitespace)
            && after().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
    };
    let least = least_length(&entries(entries_text), rest).unwrap_or(0);
    (least..rest.len().saturating_sub(1)).find(|&at| ends_at(at))
}

fn least_length(entries: &Dictionary, rest: &[u8]) -> Option<usize> {
    if let Ok(filters) = entries.get(b"Filter") {
        let last_byte =
            match filters.as_array().map_or(Some(filters), |filters| filters.first())?.as_name().ok()? {
                b"ASCII85Decode" => b'~',
                b"ASCIIHexDecode" => b'>',
                _ => return None,
            };
        return rest.iter().position(|&byte| byte == last_byte);
    }
    let number = |key: &[u8]| usize::try_from(entries.get(key).and_then(Object::as_i64).ok()?).ok();
    let parts = match entries.get(b"ColorSpace").and_then(Object::as_name) {
        Ok(b"RGB" | b"DeviceRGB") => 3,
        Ok(b"CMYK" | b"DeviceCMYK") => 4,
        _ => 1,
    };
    let bits = number(b"Width")?.checked_mul(parts)?.checked_mul(number(b"BitsPerComponent").unwrap_or(1))?;
    bits.div_ceil(8).checked_mul(number(b"Height")?)
}

impl<'a> Copier<'a> {
    /// If it must be converted or inspected, the name of an ordinary image that takes its place.
    pub fn inline_image(
        &mut self,
        operation: PdfOperation,
        resources: Value<'a>,
        used: &mut Dictionary,
    ) -> Result<Option<String>> {
        let (text, data) = operation.image.unwrap_or_default();
        let mut image = Stream::new(entries(text), data.to_vec());
        let space = image.dict.get(b"ColorSpace").cloned().unwrap_or(Object::Null);
        let filters = resources.with(image.dict.get(b"Filter").unwrap_or(&Object::Null));
        let is_lzw = filters.items().any(|filter| filter.is("LZWDecode"));
        let name = space.as_name().unwrap_or_default();
        if self.needs.inks.is_none() || (!is_lzw && (space.is_null() || matches!(name, b"G" | b"DeviceGray")))
        {
            return self.keep(ResourceKind::ColorSpace, name, resources, used).map(|_| None);
        }
        let named = resources.get("ColorSpace").get(name);
        let space = if named.exists() { named } else { resources.with(&space) };
        image.dict.set("ColorSpace", space.written.clone());
        image.dict.set("Subtype", "Image");
        let whole = Object::Stream(image.clone());
        let copy = self.image(image, resources.with(&whole), space)?;
        let name = format!("InlineImage{}", self.added.len());
        note(used, ResourceKind::Object, name.as_bytes(), copy);
        Ok(Some(name))
    }
}
