//! New copies of the forms, images and other resources that a page draws with. Pages share what they shared.

use std::collections::{BTreeMap, HashMap};

use lopdf::{Dictionary, Object, ObjectId, Stream};

use super::content::rewrite;
use super::layers::Layers;

use super::value::Value;
use super::{Needs, gradients, pack, unusable};
use crate::basics::limits;
use crate::diagnostic::Result;

/// The most that the content of one file may unpack to, and how deep forms may lie in each other.
const CONTENT_BYTES: usize = 200_000_000;
const DEEPEST: usize = 32;
/// What ties a form or an image to parts of its file that are left behind.
const LOOSE_ENDS: [&str; 8] =
    ["Ref", "OC", "Metadata", "PieceInfo", "StructParent", "StructParents", "Alternates", "OPI"];
/// PDF/X-1a forbids most halftones. Without one, the press lays its own screen, as on every other page.
const HALFTONE_KEYS: [&str; 2] = ["HT", "HTP"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ResourceKind {
    ColorSpace,
    Font,
    Object,
    Pattern,
    Properties,
    Shading,
    State,
}

impl ResourceKind {
    fn key(self) -> &'static str {
        match self {
            Self::ColorSpace => "ColorSpace",
            Self::Font => "Font",
            Self::Object => "XObject",
            Self::Pattern => "Pattern",
            Self::Properties => "Properties",
            Self::Shading => "Shading",
            Self::State => "ExtGState",
        }
    }
}

#[derive(Clone)]
pub struct Copied {
    pub object: Object,
    pub inherits_font: bool,
}

impl From<Object> for Copied {
    fn from(object: Object) -> Self {
        Self { object, inherits_font: false }
    }
}

pub struct Copier<'a> {
    pub needs: &'a Needs,
    pub layers: Layers,
    /// To be added to the document, whose own objects they may refer to.
    pub added: BTreeMap<ObjectId, Object>,
    last_number: u32,
    /// By the identities of the original and of the resources that it is drawn with.
    copies: HashMap<(ResourceKind, usize, usize), Copied>,
    bytes_left: usize,
    depth: usize,
}

pub fn note(used: &mut Dictionary, kind: ResourceKind, name: &[u8], object: Object) {
    if let Ok(list) = used.get_mut(kind.key().as_bytes()).and_then(Object::as_dict_mut) {
        list.set(name, object);
    } else {
        used.set(kind.key(), Dictionary::from_iter([(name, object)]));
    }
}

impl<'a> Copier<'a> {
    pub fn new(catalog: Value, needs: &'a Needs) -> Self {
        Self {
            needs,
            layers: Layers::of(catalog),
            added: BTreeMap::new(),
            last_number: catalog.document.objects.keys().last().map_or(0, |id| id.0),
            copies: HashMap::new(),
            bytes_left: CONTENT_BYTES,
            depth: 0,
        }
    }

    pub fn add(&mut self, object: impl Into<Object>) -> Result<ObjectId> {
        self.last_number = self
            .last_number
            .checked_add(1)
            .ok_or_else(|| unusable(error!("damaged-pdf", "the PDF is damaged")))?;
        self.added.insert((self.last_number, 0), object.into());
        Ok((self.last_number, 0))
    }

    /// The content of a stream, or of a list of them.
    pub fn content(&mut self, streams: Value) -> Result<Vec<u8>> {
        let mut content = Vec::new();
        for stream in streams.items() {
            let part = stream.unpacked(self.bytes_left);
            let part = part.ok_or_else(|| {
                unusable(error!("pdf-not-unpacked", "a page is damaged, or the pages draw more than 200 MB"))
            })?;
            self.bytes_left -= part.len();
            content.extend(part);
            content.push(b'\n');
        }
        Ok(content)
    }

    /// Puts a copy of one of `resources` among those `used`. Says whether it draws in the current font.
    pub fn keep(
        &mut self,
        kind: ResourceKind,
        name: &[u8],
        resources: Value<'a>,
        used: &mut Dictionary,
    ) -> Result<bool> {
        let found = resources.get(kind.key()).get(name);
        if !found.exists() {
            return Ok(false);
        }
        let copy = self.copy(kind, found, resources)?;
        note(used, kind, name, copy.object);
        Ok(copy.inherits_font)
    }

    /// What has no resources of its own draws with those `around` it.
    pub fn copy(&mut self, kind: ResourceKind, found: Value<'a>, around: Value<'a>) -> Result<Copied> {
        let is_drawn = found.get("BBox").exists() || found.get("CharProcs").exists();
        let resources =
            if is_drawn && !found.get("Resources").exists() { around } else { found.get("Resources") };
        let key = (kind, found.identity(), if is_drawn { resources.identity() } else { 0 });
        if let Some(known) = self.copies.get(&key) {
            return Ok(known.clone());
        }
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(unusable(error!(
                "pdf-drawings-in-a-ring",
                "a page's drawings hold each other in a circle"
            )));
        }
        let copy = match (kind, found.object(), self.needs.inks) {
            (ResourceKind::Object, Object::Stream(image), _) if found.get("Subtype").is("Image") => {
                self.image(image.clone(), found, found.get("ColorSpace"))?.into()
            }
            (ResourceKind::Object | ResourceKind::Pattern, Object::Stream(form), _) => {
                self.form(form.dict.clone(), found, resources)?
            }
            (ResourceKind::Font, Object::Dictionary(font), Some(_)) if is_drawn => {
                self.drawn_font(font.clone(), found, resources)?.into()
            }
            (ResourceKind::Shading, _, Some(inks)) => gradients::converted(self, found, inks).into(),
            (ResourceKind::Pattern, Object::Dictionary(pattern), Some(inks)) => {
                let mut pattern = pattern.clone();
                pattern.set("Shading", gradients::converted(self, found.get("Shading"), inks));
                Object::from(pattern).into()
            }
            (ResourceKind::State, Object::Dictionary(state), inks) => {
                let mut state = without_idle_transfer(state.clone(), found);
                if inks.is_some() {
                    HALFTONE_KEYS.iter().for_each(|key| drop(state.remove(key.as_bytes())));
                }
                Object::from(state).into()
            }
            (ResourceKind::ColorSpace, _, Some(inks)) => {
                inks.equivalent(found).unwrap_or_else(|| found.written.clone()).into()
            }
            _ => found.written.clone().into(),
        };
        self.depth -= 1;
        self.copies.insert(key, copy.clone());
        Ok(copy)
    }

    /// A form or a tiling pattern with these `entries`, that draws what the streams of `content` do.
    pub fn form(&mut self, mut entries: Dictionary, content: Value, resources: Value<'a>) -> Result<Copied> {
        let (content, mut used) = (self.content(content)?, Dictionary::new());
        let rewritten = rewrite(self, &content, resources, &mut used)?;
        LOOSE_ENDS.iter().for_each(|key| drop(entries.remove(key.as_bytes())));
        // A group makes no difference to opaque paint, and any other is refused.
        if self.needs.is_opaque {
            entries.remove(b"Group");
        }
        // An annotation's form need not say what it is.
        if !entries.has(b"PatternType") && !entries.has(b"Subtype") {
            entries.set("Subtype", "Form");
        }
        entries.set("Resources", used);
        let mut form = Stream::new(entries, Vec::new());
        pack(&mut form, &rewritten.content);
        Ok(Copied { object: self.add(form)?.into(), inherits_font: rewritten.inherits_font })
    }

    /// A font whose glyphs are small drawings, which may have colours of their own.
    fn drawn_font(&mut self, mut font: Dictionary, found: Value, resources: Value<'a>) -> Result<Object> {
        let (mut glyphs, mut used) = (Dictionary::new(), Dictionary::new());
        for (name, drawing) in found.get("CharProcs").dictionary().into_iter().flatten() {
            let content = self.content(found.with(drawing))?;
            let mut glyph = Stream::new(Dictionary::new(), Vec::new());
            pack(&mut glyph, &rewrite(self, &content, resources, &mut used)?.content);
            glyphs.set(name.clone(), self.add(glyph)?);
        }
        font.set("CharProcs", glyphs);
        font.set("Resources", used);
        Ok(self.add(font)?.into())
    }

    pub fn image(&mut self, mut image: Stream, found: Value, space: Value) -> Result<Object> {
        LOOSE_ENDS.iter().for_each(|key| drop(image.dict.remove(key.as_bytes())));
        if self.needs.is_opaque && hides_nothing(found.get("SMask")) {
            image.dict.remove(b"SMask");
        }
        if let Some(inks) = self.needs.inks {
            inks.convert_image(&mut image, found, space);
        }
        Ok(self.add(image)?.into())
    }
}

/// Office programs give many a picture a mask that is opaque all over.
fn hides_nothing(mask: Value) -> bool {
    let is_plain = mask.get("Decode").numbers().is_none_or(|range| range == [0.0, 1.0]);
    let tones = mask.unpacked(limits::IMAGE_PIXELS as usize).filter(|tones| is_plain && !tones.is_empty());
    tones.is_some_and(|tones| tones.iter().all(|&tone| tone == u8::MAX))
}

/// PDF/X-1a forbids a transfer function even if it changes nothing.
fn without_idle_transfer(mut state: Dictionary, found: Value) -> Dictionary {
    for key in ["TR", "TR2"] {
        if found.get(key).items().all(|function| function.is("Identity") || function.is("Default")) {
            state.remove(key.as_bytes());
        }
    }
    state
}
