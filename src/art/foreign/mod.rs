//! The author's own PDF pages. Each is made into one form that draws what a viewer would print, and is then inspected.

mod annotations;
mod boxes;
mod colors;
mod content;
mod gradients;
mod inline_images;
mod inspection;
mod layers;
mod operations;
mod resources;
mod value;

use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, LoadOptions, Object, ObjectId, Stream, dictionary};

use crate::basics::geom::{Rect, Size, Transform};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::ForeignPage;
use boxes::Boxes;
pub use colors::ColorModel;
pub use inspection::Findings;
use resources::{Copier, ResourceKind};
use value::Value;

/// The most that one of a file's tables of objects may unpack to.
const TABLE_BYTES: usize = 100_000_000;

/// What a book asks of the pages that go into it.
pub struct Needs {
    pub trim: Size,
    /// With the bleed, if there is any.
    pub sheet: Size,
    /// What other colours become, if they may not stay.
    pub inks: Option<ColorModel>,
    /// Whether transparency will be refused, so that any which has no effect is best left out.
    pub is_opaque: bool,
}

pub struct ForeignFile {
    pub pages: Vec<Arc<ForeignPage>>,
    pub findings: Findings,
}

fn unusable(cause: Diagnostic) -> Diagnostic {
    cause.fix("export it again as a plain PDF")
}

/// Gives a stream new content, compressed.
fn pack(stream: &mut Stream, content: &[u8]) {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    // Writing to memory cannot fail.
    let packed = encoder.write_all(content).and_then(|()| encoder.finish()).unwrap_or_default();
    stream.set_plain_content(packed);
    stream.dict.set("Filter", "FlateDecode");
}

impl ForeignFile {
    pub fn read(name: &str, data: &[u8], needs: &Needs) -> Result<Self> {
        let mut document =
            Document::load_mem_with_options(data, LoadOptions::with_max_decompressed_size(TABLE_BYTES))
                .map_err(|cause| {
                    unusable(error!(
                        "unreadable-pdf",
                        "not a readable PDF ({cause})",
                        cause = cause.to_string()
                    ))
                })?;
        if document.trailer.has(b"Encrypt") {
            return Err(error!("pdf-locked", "the PDF is locked with a password", "save a copy without one"));
        }
        let catalog = Value::catalog(&document);
        let (mut copier, mut forms) = (Copier::new(catalog, needs), Vec::new());
        for page in
            document.page_iter().filter_map(|id| document.objects.get(&id)).map(|page| catalog.with(page))
        {
            let boxes = Boxes::of(page, needs)?;
            forms.push((page_as_form(page, &boxes, &mut copier)?, boxes));
        }
        if forms.is_empty() {
            return Err(unusable(error!("pdf-without-pages", "the PDF has no pages")));
        }
        let added = copier.added;
        document.objects.extend(added);
        let document = Arc::new(document);
        let drawn = forms.iter().filter_map(|(id, _)| document.objects.get(id));
        let findings =
            Findings::within(drawn.map(|written| Value { document: &document, written }).collect());
        let page = |((id, boxes), number): ((ObjectId, Boxes), usize)| {
            let (media, quarter_turns, name) =
                (boxes.placed, boxes.quarter_turns, format!("{name}, page {number}"));
            Arc::new(ForeignPage { document: document.clone(), id, media, quarter_turns, name })
        };
        Ok(Self { pages: forms.into_iter().zip(1..).map(page).collect(), findings })
    }
}

/// Its content and then its annotations, in points.
fn page_as_form<'a>(page: Value<'a>, boxes: &Boxes, copier: &mut Copier<'a>) -> Result<ObjectId> {
    let (contents, resources) = (page.get("Contents"), page.inherited("Resources"));
    if !contents.exists() && contents.written.as_reference().is_ok() {
        return Err(unusable(error!("damaged-pdf-page", "a page is damaged")));
    }
    let own_area = boxes.shown.transformed(Transform::from_scale(1.0 / boxes.unit, 1.0 / boxes.unit));
    let mut parts = vec![(copier.form(form_entries(own_area), contents, resources)?, Transform::identity())];
    for (form, place) in annotations::printed(page, &copier.layers)? {
        // The fields of a form may leave their fonts to it.
        let fonts = Value::catalog(page.document).get("AcroForm").get("DR");
        parts.push((
            copier.copy(ResourceKind::Object, form, if fonts.exists() { fonts } else { resources })?,
            place,
        ));
    }
    let (mut content, mut named) = (String::new(), Dictionary::new());
    for (index, (part, place)) in parts.into_iter().enumerate() {
        let Transform { sx, sy, tx, ty, .. } = place.post_scale(boxes.unit, boxes.unit);
        content += &format!("q {sx} 0 0 {sy} {tx} {ty} cm /Part{index} Do Q\n");
        named.set(format!("Part{index}"), part.object);
    }
    let mut form = Stream::new(form_entries(boxes.shown), content.into_bytes());
    form.dict.set("Resources", dictionary! { "XObject" => named });
    copier.add(form)
}

fn form_entries(area: Rect) -> Dictionary {
    let edges = [area.x, area.y, area.right(), area.bottom()].map(Object::Real);
    dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => edges.to_vec() }
}
