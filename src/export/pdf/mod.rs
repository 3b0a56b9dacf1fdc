//! PDF: printpdf makes the pages and their text, and lopdf attaches the graphics and all the rest.

mod catalog;
mod graphics;
mod import;
mod operators;
mod text;

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, SaveOptions, Stream, dictionary};
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Bookmark, Content, Page};
use crate::geom::Rect;
use graphics::{XObject, XObjects};

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// With metadata and bookmarks, in compact PDF 1.5.
    Screen,
    /// Plain PDF 1.4 without metadata.
    Press,
    /// PDF/X-1a:2001.
    PdfX,
}

pub struct Options<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub language: &'a str,
    pub standard: Standard,
    /// Whether paths and text in colour are written as CMYK. Pictures are only under PDF/X.
    pub is_cmyk: bool,
    /// Seconds since 1970.
    pub date: Option<i64>,
    /// The two-sided setting to suggest to the print dialog.
    pub duplex: Option<&'static str>,
}

pub fn render(pages: &[Page], bookmarks: &[Bookmark], options: &Options) -> Result<Vec<u8>> {
    let shared = XObjects::of(pages);
    let encode = |object: &XObject| match *object {
        XObject::Path(path, operator, widest) => Some(graphics::path_form(path, operator, widest)),
        XObject::Image(raster) => Some(graphics::image(raster, options.standard == Standard::PdfX)),
        XObject::Foreign(_) => None,
    };
    let (pdf, streams) = rayon::join(
        || text::document(pages, options.is_cmyk),
        || shared.list.par_iter().map(encode).collect(),
    );
    let mut pdf = pdf?;
    let assembled = assemble(&mut pdf, pages, &shared, streams, options)
        .and_then(|ids| catalog::describe(&mut pdf, &ids, bookmarks, options));
    let file = assembled.and_then(|()| save(&mut pdf, options.standard));
    // Freeing its thousands of objects need not keep the caller waiting.
    rayon::spawn(move || drop(pdf));
    file.map_err(|cause| Diagnostic::error(format!("the PDF cannot be assembled ({cause})")))
}

fn assemble(
    pdf: &mut Document,
    pages: &[Page],
    shared: &XObjects,
    streams: Vec<Option<Stream>>,
    options: &Options,
) -> lopdf::Result<Vec<ObjectId>> {
    for object in pdf.objects.values_mut() {
        if let Object::Stream(font) = object
            && font.dict.has(b"Length1")
            && !font.dict.has(b"Filter")
        {
            *font = graphics::deflated(font.dict.clone(), &font.content);
        }
    }
    let mut importer = import::Importer::default();
    let mut objects = Vec::new();
    for (object, stream) in shared.list.iter().zip(streams) {
        let stream =
            if let XObject::Foreign(page) = object { Some(importer.form(pdf, page)) } else { stream };
        objects.push(pdf.add_object(stream.map_or(Object::Null, Object::Stream)));
    }
    let ids: Vec<ObjectId> = pdf.page_iter().collect();
    let contents = pages.par_iter().zip(&ids).map(|(page, &id)| {
        let (mut content, named) = shared.page_stream(page, options.is_cmyk);
        content.extend(&pdf.get_dictionary(id)?.get_deref(b"Contents", pdf)?.as_stream()?.content);
        Ok((graphics::deflated(Dictionary::new(), &content), named))
    });
    let contents: Vec<(Stream, Vec<usize>)> = contents.collect::<lopdf::Result<_>>()?;
    for ((page, &id), (content, named)) in pages.iter().zip(&ids).zip(contents) {
        let old = std::mem::take(pdf.get_dictionary_mut(id)?);
        let content_id = old.get(b"Contents")?.as_reference()?;
        pdf.objects.insert(content_id, content.into());
        let mut resources = Dictionary::new();
        // printpdf points every page at all its dictionaries, of which only the fonts hold anything.
        for (kind, value) in
            pdf.objects.remove(&old.get(b"Resources")?.as_reference()?).unwrap_or(Object::Null).as_dict()?
        {
            match kind.as_slice() {
                b"Font" => resources.set("Font", value.clone()),
                _ => drop(pdf.objects.remove(&value.as_reference()?)),
            }
        }
        if !named.is_empty() {
            resources.set(
                "XObject",
                named
                    .iter()
                    .map(|&index| (format!("X{index}"), objects[index].into()))
                    .collect::<Dictionary>(),
            );
        }
        let mut entries = dictionary! { "Type" => "Page", "Parent" => old.get(b"Parent")?.clone(), "Resources" => resources, "Contents" => content_id };
        add_boxes_and_links(&mut entries, page, &ids, options.standard);
        pdf.objects.insert(id, entries.into());
    }
    Ok(ids)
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

fn boxed(area: Rect) -> Object {
    Object::Array(
        [area.x, area.y, area.right(), area.bottom()]
            .map(|edge| Object::Real((edge * 1000.0).round() / 1000.0))
            .to_vec(),
    )
}

fn destination(page: ObjectId) -> Object {
    Object::Array(vec![page.into(), "Fit".into()])
}

fn save(pdf: &mut Document, standard: Standard) -> lopdf::Result<Vec<u8>> {
    let mut file = Vec::new();
    pdf.version = if standard == Standard::PdfX { "1.3" } else { "1.4" }.into();
    // Objects were removed, and the trailer must count only up to the last that is left.
    pdf.max_id = pdf.objects.keys().next_back().map_or(0, |id| id.0);
    pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    let is_compact = standard == Standard::Screen;
    let options = SaveOptions::builder()
        .use_object_streams(is_compact)
        .use_xref_streams(is_compact)
        .max_objects_per_stream(1000)
        .compression_level(6);
    pdf.save_with_options(&mut file, options.build())?;
    Ok(file)
}
