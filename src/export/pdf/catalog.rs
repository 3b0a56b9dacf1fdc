//! What a PDF says about itself: information, XMP, output intent and bookmarks.

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary, text_string};

use super::file::File;
use super::{Options, Standard, destination};
use crate::diagnostic::Result;
use crate::export::escape_xml;
use crate::frame::Bookmark;

/// The date in files that must have one, unless the build is given another: 1 January 2000.
const FIXED_DATE: i64 = 946_684_800;

/// Adds the catalog and the information. `tree` is the root of the `pages`.
pub fn describe(
    pdf: &mut File,
    tree: ObjectId,
    pages: &[ObjectId],
    bookmarks: &[Bookmark],
    options: &Options,
) -> Result<()> {
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => tree };
    if options.standard != Standard::Press {
        let information = pdf.add(information(options))?;
        pdf.trailer.set("Info", information);
    }
    match options.standard {
        Standard::Screen => {
            let mut preferences = dictionary! { "DisplayDocTitle" => true };
            options.duplex.inspect(|&duplex| preferences.set("Duplex", duplex));
            catalog.set("ViewerPreferences", preferences);
            catalog.set("Lang", text_string(options.language));
            catalog.set("Metadata", pdf.add(xmp(options))?);
            if !bookmarks.is_empty() {
                let root = pdf.new_id();
                let mut outlines = dictionary! { "Type" => "Outlines", "Count" => bookmarks.len() as i64 };
                add_bookmarks(pdf, pages, bookmarks, root, &mut outlines)?;
                pdf.put(root, outlines)?;
                catalog.set("Outlines", root);
            }
        }
        Standard::Press => {}
        // A registered condition needs no embedded profile.
        Standard::PdfX => catalog.set(
            "OutputIntents",
            vec![Object::from(dictionary! {
                "Type" => "OutputIntent", "S" => "GTS_PDFX",
                "OutputConditionIdentifier" => text_string("CGATS TR 001"),
                "OutputCondition" => text_string("SWOP (Publication) printing in the USA"),
                "RegistryName" => text_string("http://www.color.org"),
                "Info" => text_string("U.S. Web Coated (SWOP)"),
            })],
        ),
    }
    let catalog = pdf.add(catalog)?;
    pdf.trailer.set("Root", catalog);
    Ok(())
}

fn information(options: &Options) -> Dictionary {
    let mut info =
        dictionary! { "Title" => text_string(options.title), "Producer" => text_string("mazepress") };
    options.author.inspect(|author| info.set("Author", text_string(author)));
    let is_pdfx = options.standard == Standard::PdfX;
    let date = options
        .date
        .or(is_pdfx.then_some(FIXED_DATE))
        .and_then(|date| time::OffsetDateTime::from_unix_timestamp(date).ok());
    if let Some(date) = date {
        let (hour, minute, second) = date.to_hms();
        let stamp = format!(
            "D:{:04}{:02}{:02}{hour:02}{minute:02}{second:02}Z",
            date.year(),
            u8::from(date.month()),
            date.day()
        );
        ["CreationDate", "ModDate"].into_iter().for_each(|key| info.set(key, text_string(&stamp)));
    }
    if is_pdfx {
        info.set("GTS_PDFXVersion", text_string("PDF/X-1:2001"));
        info.set("GTS_PDFXConformance", text_string("PDF/X-1a:2001"));
        info.set("Trapped", "False");
    }
    info
}

fn xmp(options: &Options) -> Stream {
    let creator = options.author.map(|author| {
        format!("<dc:creator><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></dc:creator>", escape_xml(author))
    });
    let packet = format!(
        "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\
         <rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
         <rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\">\
         <dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">{}</rdf:li></rdf:Alt></dc:title>{}\
         </rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end=\"r\"?>",
        escape_xml(options.title),
        creator.unwrap_or_default(),
    );
    Stream::new(dictionary! { "Type" => "Metadata", "Subtype" => "XML" }, packet.into_bytes())
}

fn add_bookmarks(
    pdf: &mut File,
    pages: &[ObjectId],
    bookmarks: &[Bookmark],
    parent_id: ObjectId,
    parent: &mut Dictionary,
) -> Result<()> {
    let ids = pdf.new_ids(bookmarks.len());
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let mut entry = dictionary! { "Title" => text_string(&bookmark.title), "Parent" => parent_id, "Dest" => destination(pages[bookmark.page]) };
        match index {
            0 => parent.set("First", ids[index]),
            _ => entry.set("Prev", ids[index - 1]),
        }
        match ids.get(index + 1) {
            Some(&next) => entry.set("Next", next),
            None => parent.set("Last", ids[index]),
        }
        if !bookmark.children.is_empty() {
            entry.set("Count", -(bookmark.children.len() as i64));
            add_bookmarks(pdf, pages, &bookmark.children, ids[index], &mut entry)?;
        }
        pdf.put(ids[index], entry)?;
    }
    Ok(())
}
