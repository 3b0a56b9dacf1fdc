//! The document around the streams: its pages and their resources.

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};

use super::file::File;
use super::fonts::Fonts;
use super::import::Importer;
use super::streams::{XObject, XObjects};
use super::{Options, Standard, boxed, catalog, destination};
use crate::basics::geom::Rect;
use crate::diagnostic::Result;
use crate::frame::{Bookmark, Content, Page, Target};

/// A whole document but for its drawn streams, so that it can be written while they are drawn.
pub struct Skeleton {
    pdf: File,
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
        let mut pdf = File::new(options.standard, options.title);
        let font_list = fonts.embed(&mut pdf)?;
        let tree = pdf.new_id();
        let shared_ids = pdf.new_ids(shared.list.len());
        let content_ids = pdf.new_ids(pages.len());
        let page_ids = pdf.new_ids(pages.len());

        let mut importer = Importer::default();
        for (object, &id) in shared.list.iter().zip(&shared_ids) {
            if let XObject::Foreign(page) = object {
                let form = importer.form(&mut pdf, page)?;
                pdf.put(id, form)?;
            }
        }
        for (index, page) in pages.iter().enumerate() {
            let mut entries = dictionary! {
                "Type" => "Page", "Parent" => tree,
                "Resources" => resources(page, font_list, shared, &shared_ids),
                "Contents" => content_ids[index],
            };
            add_boxes_and_links(&mut entries, page, &page_ids, options.standard);
            pdf.put(page_ids[index], entries)?;
        }
        let kids: Vec<Object> = page_ids.iter().map(|&id| id.into()).collect();
        pdf.put(tree, dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids })?;
        catalog::describe(&mut pdf, tree, &page_ids, bookmarks, options)?;
        pdf.write_pack()?;
        Ok(Self { pdf, shared_ids, content_ids })
    }

    /// Ends the file. An inserted page is among the `shared` objects, but has its stream already.
    pub fn finish(self, shared: Vec<Option<Stream>>, contents: Vec<Stream>) -> Result<Vec<u8>> {
        let Self { mut pdf, shared_ids, content_ids } = self;
        pdf.make_room_for(shared.iter().flatten().chain(&contents));
        let shared = shared_ids.into_iter().zip(shared).filter_map(|(id, stream)| Some((id, stream?)));
        for (id, stream) in shared.chain(content_ids.into_iter().zip(contents)) {
            pdf.put(id, stream)?;
        }
        pdf.finish()
    }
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
