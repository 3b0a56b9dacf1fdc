//! The document around the streams: its pages, their resources, and the writing of the file.

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, SaveOptions, Stream, dictionary};

use super::fonts::Fonts;
use super::import::Importer;
use super::streams::{XObject, XObjects};
use super::{Options, Standard, boxed, catalog, destination, unwritable};
use crate::diagnostic::Result;
use crate::frame::{Bookmark, Content, Page, Target};
use crate::geom::Rect;

/// How many dictionaries are compressed together in a compact file.
const OBJECTS_PER_STREAM: usize = 1000;
/// Below this level lopdf hardly compresses.
const DICTIONARY_COMPRESSION: u32 = 4;

/// A whole document but for its drawn streams, so that it can be put together while they are drawn.
pub struct Skeleton {
    pdf: Document,
    /// The ids kept free for the shared objects and for the pages' contents.
    shared_ids: Vec<ObjectId>,
    content_ids: Vec<ObjectId>,
}

impl Skeleton {
    pub fn new(
        pages: &[Page],
        fonts: &Fonts,
        shared: &XObjects,
        bookmarks: &[Bookmark],
        options: &Options,
    ) -> Result<Self> {
        let mut pdf = Document::new();
        let font_list = fonts.embed(&mut pdf)?;
        let tree = pdf.new_object_id();
        let shared_ids = new_ids(&mut pdf, shared.list.len());
        let content_ids = new_ids(&mut pdf, pages.len());
        let page_ids = new_ids(&mut pdf, pages.len());

        let mut importer = Importer::default();
        for (object, &id) in shared.list.iter().zip(&shared_ids) {
            if let XObject::Foreign(page) = object {
                let form = importer.form(&mut pdf, page);
                pdf.objects.insert(id, form.into());
            }
        }
        for (index, page) in pages.iter().enumerate() {
            let mut entries = dictionary! {
                "Type" => "Page", "Parent" => tree,
                "Resources" => resources(page, font_list, shared, &shared_ids),
                "Contents" => content_ids[index],
            };
            add_boxes_and_links(&mut entries, page, &page_ids, options.standard);
            pdf.objects.insert(page_ids[index], entries.into());
        }
        let kids: Vec<Object> = page_ids.iter().map(|&id| id.into()).collect();
        let entries = dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids };
        pdf.objects.insert(tree, entries.into());
        catalog::describe(&mut pdf, tree, &page_ids, bookmarks, options);
        Ok(Self { pdf, shared_ids, content_ids })
    }

    /// Writes the file. An inserted page is among the `shared` objects, but has its stream already.
    pub fn finish(
        self,
        shared: Vec<Option<Stream>>,
        contents: Vec<Stream>,
        options: &Options,
    ) -> Result<Vec<u8>> {
        let Self { mut pdf, shared_ids, content_ids } = self;
        let shared = shared_ids.into_iter().zip(shared).filter_map(|(id, stream)| Some((id, stream?)));
        for (id, stream) in shared.chain(content_ids.into_iter().zip(contents)) {
            pdf.objects.insert(id, stream.into());
        }
        catalog::identify(&mut pdf, options.title);

        let (version, is_compact) = match options.standard {
            Standard::Screen => ("1.5", true),
            Standard::Press => ("1.4", false),
            Standard::PdfX => ("1.3", false),
        };
        pdf.version = version.into();
        pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
        let saving = SaveOptions::builder()
            .use_object_streams(is_compact)
            .use_xref_streams(is_compact)
            .max_objects_per_stream(OBJECTS_PER_STREAM)
            .compression_level(DICTIONARY_COMPRESSION);
        let mut file = Vec::with_capacity(likely_size(&pdf));
        pdf.save_with_options(&mut file, saving.build()).map_err(unwritable)?;
        Ok(file)
    }
}

/// Room for this much saves the file's buffer from being copied as it grows.
fn likely_size(pdf: &Document) -> usize {
    const BYTES_AROUND_AN_OBJECT: usize = 200;
    let content = |object: &Object| object.as_stream().map_or(0, |stream| stream.content.len());
    pdf.objects.values().map(|object| content(object) + BYTES_AROUND_AN_OBJECT).sum()
}

fn new_ids(pdf: &mut Document, count: usize) -> Vec<ObjectId> {
    (0..count).map(|_| pdf.new_object_id()).collect()
}

fn resources(page: &Page, font_list: ObjectId, shared: &XObjects, shared_ids: &[ObjectId]) -> Dictionary {
    let mut resources = dictionary! { "Font" => font_list };
    let used = shared.used_on(page).into_iter();
    let named: Dictionary = used.map(|index| (format!("X{index}"), shared_ids[index].into())).collect();
    if !named.is_empty() {
        resources.set("XObject", named);
    }
    resources
}

fn add_boxes_and_links(entries: &mut Dictionary, page: &Page, ids: &[ObjectId], standard: Standard) {
    let upright = |area: Rect| boxed(Rect { y: page.size.height - area.bottom(), ..area });
    entries.set("MediaBox", boxed(page.size.rect()));
    if standard != Standard::Screen || page.trim != page.size.rect() {
        entries.set("BleedBox", boxed(page.size.rect()));
        entries.set("TrimBox", upright(page.trim));
    }
    let links = page.frame.items.iter().filter_map(|item| {
        let Content::Link(target) = &item.content else { return None };
        let (area, border) = (upright(item.bounds()), vec![Object::from(0); 3]);
        let mut link = dictionary! { "Subtype" => "Link", "Rect" => area, "Border" => border };
        match target {
            Target::Page(index) => link.set("Dest", destination(*ids.get(*index)?)),
            Target::Web(address) => link
                .set("A", dictionary! { "S" => "URI", "URI" => Object::string_literal(address.as_bytes()) }),
        }
        Some(link.into())
    });
    let links: Vec<Object> = links.collect();
    if !links.is_empty() {
        entries.set("Annots", links);
    }
}
