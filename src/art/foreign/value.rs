//! Reading a PDF's dictionaries, where any value may be a reference to another, or missing.

use lopdf::{Dictionary, Document, Object};

/// Trees of pages or of form fields may be damaged into a circle.
const MOST_ANCESTORS: usize = 64;

/// A value in a document. Asking it for what it is not gives nothing.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub document: &'a Document,
    /// As it was written, which may be a reference.
    pub written: &'a Object,
}

impl<'a> Value<'a> {
    pub fn catalog(document: &'a Document) -> Self {
        Self { document, written: document.trailer.get(b"Root").unwrap_or(&Object::Null) }
    }

    pub fn object(self) -> &'a Object {
        self.document.dereference(self.written).map_or(&Object::Null, |(_, object)| object)
    }

    /// Another value of the same document.
    pub fn with(self, written: &'a Object) -> Self {
        Self { written, ..self }
    }

    pub fn exists(self) -> bool {
        !self.object().is_null()
    }

    /// The same for every reference to one object.
    pub fn identity(self) -> usize {
        std::ptr::from_ref(self.object()).addr()
    }

    /// Of a dictionary or a stream.
    pub fn dictionary(self) -> Option<&'a Dictionary> {
        match self.object() {
            Object::Dictionary(dictionary) => Some(dictionary),
            Object::Stream(stream) => Some(&stream.dict),
            _ => None,
        }
    }

    pub fn get(self, key: impl AsRef<[u8]>) -> Self {
        self.with(
            self.dictionary().and_then(|entries| entries.get(key.as_ref()).ok()).unwrap_or(&Object::Null),
        )
    }

    /// Its own entry, or that of the nearest ancestor that has one.
    pub fn inherited(self, key: &str) -> Self {
        let lineage = std::iter::successors(Some(self), |node| Some(node.get("Parent"))).take(MOST_ANCESTORS);
        lineage.map(|node| node.get(key)).find(|value| value.exists()).unwrap_or(self.get(key))
    }

    /// The items of an array. Any other value is a list of one.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = match self.object() {
            Object::Array(items) => items.as_slice(),
            Object::Null => &[],
            _ => std::slice::from_ref(self.written),
        };
        items.iter().map(move |item| self.with(item))
    }

    pub fn item(self, index: usize) -> Self {
        self.items().nth(index).unwrap_or(self.with(&Object::Null))
    }

    /// Empty if it is no name.
    pub fn name(self) -> &'a [u8] {
        self.object().as_name().unwrap_or_default()
    }

    pub fn is(self, name: &str) -> bool {
        self.name() == name.as_bytes()
    }

    pub fn number(self) -> Option<f32> {
        self.object().as_float().ok().filter(|number| number.is_finite())
    }

    pub fn whole_number(self) -> Option<i64> {
        self.object().as_i64().ok().or(self.number().map(|number| number as i64))
    }

    pub fn numbers<const COUNT: usize>(self) -> Option<[f32; COUNT]> {
        self.all_numbers()?.try_into().ok()
    }

    /// `None` if any item is something else.
    pub fn all_numbers(self) -> Option<Vec<f32>> {
        self.items().map(Self::number).collect()
    }

    /// The content of a stream, if it can be read and is no longer than `limit`.
    pub fn unpacked(self, limit: usize) -> Option<Vec<u8>> {
        self.partly_unpacked(usize::MAX, limit)
    }

    /// After only the first so many of its filters.
    pub fn partly_unpacked(self, filters: usize, limit: usize) -> Option<Vec<u8>> {
        let mut stream = self.object().as_stream().ok()?.clone();
        // lopdf follows no references in these.
        for key in ["Filter", "DecodeParms"] {
            let items: Vec<Object> =
                self.get(key).items().take(filters).map(|item| item.object().clone()).collect();
            stream.dict.set(key, items);
        }
        stream.get_plain_content_with_limit(limit).ok()
    }
}
