//! The document around the streams, which is put together while they are drawn.

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};

use super::compact::{self, References};
use super::graphics::{XObject, XObjects};
use super::import::Importer;
use super::{Options, Standard, boxed, catalog, destination};
use crate::frame::{Bookmark, Content, Page};
use crate::geom::Rect;

pub struct Outline {
    pdf: Document,
    /// The ids kept for the shared objects, and then for the pages' contents.
    kept: Vec<ObjectId>,
    /// Only in a compact file.
    references: Option<References>,
}

impl Outline {
    pub fn new(
        (mut pdf, fonts): (Document, Object),
        pages: &[Page],
        shared: &XObjects,
        bookmarks: &[Bookmark],
        options: &Options,
    ) -> lopdf::Result<Self> {
        let [objects, contents, ids] = [shared.list.len(), pages.len(), pages.len()]
            .map(|count| (0..count).map(|_| pdf.new_object_id()).collect::<Vec<_>>());
        let mut importer = Importer::default();
        for (object, &id) in shared.list.iter().zip(&objects) {
            if let XObject::Foreign(page) = object {
                let form = importer.form(&mut pdf, page);
                pdf.objects.insert(id, form.into());
            }
        }
        let root = pdf.catalog()?.get(b"Pages")?.as_reference()?;
        let kids: Vec<Object> = ids.iter().map(|&id| id.into()).collect();
        pdf.objects.insert(
            root,
            dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids }.into(),
        );
        for ((page, &id), &content) in pages.iter().zip(&ids).zip(&contents) {
            let mut resources = dictionary! { "Font" => fonts.clone() };
            let named = page.frame.items.iter().filter_map(|item| shared.index(&item.content));
            let named: Dictionary = named.map(|index| (format!("X{index}"), objects[index].into())).collect();
            if !named.is_empty() {
                resources.set("XObject", named);
            }
            let mut entries = dictionary! { "Type" => "Page", "Parent" => root, "Resources" => resources, "Contents" => content };
            add_boxes_and_links(&mut entries, page, &ids, options.standard);
            pdf.objects.insert(id, entries.into());
        }
        catalog::describe(&mut pdf, &ids, bookmarks, options)?;
        let references =
            (options.standard == Standard::Screen).then(|| compact::pack(&mut pdf)).transpose()?;
        Ok(Self { pdf, kept: [objects, contents].concat(), references })
    }

    /// Takes a stream for each id that was kept, but none for an inserted page.
    pub fn finish(
        self,
        streams: impl Iterator<Item = Option<Stream>>,
        options: &Options,
    ) -> lopdf::Result<Vec<u8>> {
        let Self { mut pdf, kept, references } = self;
        pdf.objects
            .extend(kept.into_iter().zip(streams).filter_map(|(id, stream)| Some((id, stream?.into()))));
        catalog::identify(&mut pdf, options.title);
        if let Some(references) = references {
            return compact::save(pdf, references);
        }
        let mut file = Vec::new();
        pdf.version = if options.standard == Standard::PdfX { "1.3" } else { "1.4" }.into();
        pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
        pdf.save_to(&mut file)?;
        Ok(file)
    }
}

fn add_boxes_and_links(entries: &mut Dictionary, page: &Page, ids: &[ObjectId], standard: Standard) {
    let upright = |area: Rect| boxed(Rect { y: page.size.height - area.bottom(), ..area });
    entries.set("MediaBox", boxed(page.size.rect()));
    if standard != Standard::Screen || page.trim != page.size.rect() {
        entries.set("BleedBox", boxed(page.size.rect()));
        entries.set("TrimBox", upright(page.trim));
    }
    let links = page.frame.items.iter().filter_map(|item| {
        let Content::Link(target) = item.content else { return None };
        let (area, border) = (upright(item.bounds()), vec![Object::from(0); 3]);
        Some(dictionary! { "Subtype" => "Link", "Rect" => area, "Border" => border, "Dest" => destination(*ids.get(target)?) }.into())
    });
    let links: Vec<Object> = links.collect();
    if !links.is_empty() {
        entries.set("Annots", links);
    }
}
