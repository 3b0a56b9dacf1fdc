//! The author's own PDF pages, and what they hold that a printer would refuse.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::ForeignPage;
use crate::geom::{Rect, point};

pub struct ForeignFile {
    pub pages: Vec<Arc<ForeignPage>>,
    pub unembedded_fonts: BTreeSet<String>,
    pub has_rgb: bool,
    pub has_transparency: bool,
}

/// A page's own entry, or that of the nearest ancestor that has one.
pub fn inherited<'a>(document: &'a Document, page: ObjectId, key: &[u8]) -> Option<&'a Object> {
    let parent = |node: &&'a Dictionary| node.get_deref(b"Parent", document).and_then(Object::as_dict).ok();
    let mut lineage = std::iter::successors(document.get_dictionary(page).ok(), parent).take(64);
    lineage.find_map(|node| node.get_deref(key, document).ok())
}

impl ForeignFile {
    pub fn read(name: &str, data: &[u8]) -> Result<Self> {
        let unusable = |cause: String| Diagnostic::error(cause).fix("export it again as a plain PDF");
        let document =
            Document::load_mem(data).map_err(|cause| unusable(format!("not a readable PDF ({cause})")))?;
        if document.is_encrypted() {
            return Err(unusable("the PDF is locked with a password".into()));
        }
        let document = Arc::new(document);
        let mut file = Self {
            pages: Vec::new(),
            unembedded_fonts: BTreeSet::new(),
            has_rgb: false,
            has_transparency: false,
        };
        for (number, id) in document.get_pages() {
            let media =
                media_box(&document, id).ok_or_else(|| unusable(format!("page {number} has no size")))?;
            let degrees =
                inherited(&document, id, b"Rotate").and_then(|turn| turn.as_i64().ok()).unwrap_or(0);
            if document.get_page_contents(id).iter().any(|&stream| document.get_object(stream).is_err()) {
                return Err(unusable(format!("page {number} is damaged")));
            }
            file.inspect_content(&document.get_page_content(id));
            file.inspect_resources(&document, inherited(&document, id, b"Resources"));
            file.pages.push(Arc::new(ForeignPage {
                document: document.clone(),
                id,
                media,
                quarter_turns: (degrees.rem_euclid(360) / 90) as usize,
                name: format!("{name}, page {number}"),
            }));
        }
        if file.pages.is_empty() { Err(unusable("the PDF has no pages".into())) } else { Ok(file) }
    }

    fn inspect_content(&mut self, content: &[u8]) {
        for operation in Content::decode(content).iter().flat_map(|content| &content.operations) {
            let names_rgb = operation.operands.iter().any(|operand| match operand {
                Object::Stream(inline) => inline.dict.iter().any(|(_, value)| is_rgb_name(value)),
                other => is_rgb_name(other),
            });
            self.has_rgb |= names_rgb || matches!(operation.operator.as_str(), "rg" | "RG");
        }
    }

    fn inspect_resources<'a>(&mut self, document: &'a Document, resources: Option<&'a Object>) {
        let mut pending: Vec<&Object> = resources.into_iter().collect();
        let mut seen = HashSet::new();
        while let Some(object) = pending.pop() {
            let dictionary = match object {
                Object::Dictionary(dictionary) => dictionary,
                Object::Stream(stream) => {
                    if has_name(&stream.dict, b"Subtype", b"Form") || stream.dict.has(b"PaintType") {
                        self.inspect_content(&stream.get_plain_content().unwrap_or_default());
                    }
                    &stream.dict
                }
                other => {
                    match other {
                        Object::Reference(id) if seen.insert(*id) => pending.extend(document.get_object(*id)),
                        Object::Array(items) => pending.extend(items),
                        _ => self.has_rgb |= is_rgb_name(other),
                    }
                    continue;
                }
            };
            self.inspect_dictionary(document, dictionary);
            pending.extend(dictionary.iter().filter(|(key, _)| *key != b"Parent").map(|(_, value)| value));
        }
    }

    fn inspect_dictionary(&mut self, document: &Document, dictionary: &Dictionary) {
        let get = |key: &[u8]| dictionary.get_deref(key, document).ok();
        let is_other_than = |key: &[u8], plain: &[&[u8]]| {
            get(key).is_some_and(|value| !value.as_name().is_ok_and(|name| plain.contains(&name)))
        };
        self.has_transparency |= [b"ca", b"CA"]
            .iter()
            .any(|key| get(*key).is_some_and(|alpha| alpha.as_float().is_ok_and(|alpha| alpha < 1.0)))
            || is_other_than(b"SMask", &[b"None"])
            || is_other_than(b"BM", &[b"Normal", b"Compatible"])
            || has_name(dictionary, b"S", b"Transparency");
        let is_composite_or_drawn =
            has_name(dictionary, b"Subtype", b"Type0") || has_name(dictionary, b"Subtype", b"Type3");
        if has_name(dictionary, b"Type", b"Font") && !is_composite_or_drawn {
            let descriptor = get(b"FontDescriptor").and_then(|descriptor| descriptor.as_dict().ok());
            if !descriptor
                .is_some_and(|descriptor| descriptor.iter().any(|(key, _)| key.starts_with(b"FontFile")))
            {
                let name = get(b"BaseFont").and_then(|name| name.as_name().ok()).unwrap_or(b"unnamed");
                self.unembedded_fonts.insert(String::from_utf8_lossy(name).into_owned());
            }
        }
    }
}

fn has_name(dictionary: &Dictionary, key: &[u8], name: &[u8]) -> bool {
    dictionary.get(key).and_then(Object::as_name).is_ok_and(|found| found == name)
}

/// PDF/X-1a allows no calibrated colour either, so that counts as RGB.
fn is_rgb_name(object: &Object) -> bool {
    matches!(object.as_name(), Ok(b"DeviceRGB" | b"RGB" | b"CalRGB" | b"ICCBased" | b"Lab"))
}

fn media_box(document: &Document, page: ObjectId) -> Option<Rect> {
    let numbers =
        inherited(document, page, b"MediaBox")?.as_array().ok()?.iter().map(|number| number.as_float().ok());
    let [left, bottom, right, top] = numbers.collect::<Option<Vec<f32>>>()?.try_into().ok()?;
    Some(Rect::around([point(left, bottom), point(right, top)]))
}
