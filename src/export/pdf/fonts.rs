//! Embedding the glyphs in use, through printpdf. No other file uses that crate.

use std::collections::BTreeMap;

use lopdf::{Document, Object};
use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem,
};

use super::graphics::deflated;
use super::unassembled;
use crate::diagnostic::{Diagnostic, Result};
use crate::font::{Font, Span};
use crate::frame::{Content, Page};
use crate::random::Key;

struct Subset<'a> {
    font: &'a Font,
    /// The glyphs in use, each with its letter.
    letters: BTreeMap<u16, char>,
    data: Vec<u8>,
    new_ids: BTreeMap<u16, u16>,
}

/// In the order of first use. Pages name them `F0`, `F1` and so on.
pub struct Fonts<'a>(Vec<Subset<'a>>);

impl<'a> Fonts<'a> {
    pub fn of(pages: &'a [Page]) -> Result<Self> {
        let mut used: Vec<(&Font, BTreeMap<u16, char>)> = Vec::new();
        for item in pages.iter().flat_map(|page| &page.frame.items) {
            let Content::Text(span, _) = &item.content else { continue };
            let index = used.iter().position(|(font, _)| font.key == span.font.key).unwrap_or_else(|| {
                used.push((&span.font, BTreeMap::new()));
                used.len() - 1
            });
            used[index].1.extend(span.glyphs.iter().map(|glyph| (glyph.id, glyph.letter)));
        }
        // Without its text layout feature printpdf embeds a font whole, so it is handed a subset.
        let subsets = used.into_iter().map(|(font, letters)| {
            let (data, new_ids) = font.subset(letters.keys().copied())?;
            Ok(Subset { font, letters, data, new_ids })
        });
        subsets.collect::<Result<_>>().map(Self)
    }

    /// For a span on one of the pages: the number of its font, and its glyphs' ids there.
    pub fn encode(&self, span: &Span) -> (usize, impl Iterator<Item = u16>) {
        let index = self.0.iter().position(|subset| subset.font.key == span.font.key).unwrap_or_default();
        (index, span.glyphs.iter().map(move |glyph| self.0[index].new_ids[&glyph.id]))
    }

    /// A document without pages, and the entry by which a page's resources name all the fonts.
    pub fn document(&self) -> Result<(Document, Object)> {
        let mut document = PdfDocument::new("");
        // printpdf writes the widths and letters of the glyphs that it finds on a page, so one page shows them all.
        let mut specimen = vec![Op::StartTextSection];
        for (index, Subset { font, letters, data, new_ids }) in self.0.iter().enumerate() {
            let mut parsed = ParsedFont::from_bytes(data, 0, &mut Vec::new()).ok_or_else(|| {
                Diagnostic::error(format!("the font {} cannot be embedded", font.name))
                    .fix("use another font")
            })?;
            let tag = Key::default().bytes(data).0.to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
            parsed.font_name = Some(format!("{}+{}", String::from_iter(&tag[..6]), font.name));
            // Its own ids come from a counter shared by the whole process.
            let id = FontId(format!("F{index}"));
            document.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
            let glyphs =
                letters.iter().map(|(id, &letter)| Codepoint::with_cid(new_ids[id], 0.0, letter.into()));
            specimen.extend([
                Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) },
                Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
            ]);
        }
        specimen.push(Op::EndTextSection);
        document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), specimen));
        let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..PdfSaveOptions::default() };
        let mut pdf = document.to_lopdf_document(&options, &mut Vec::new());
        let fonts = remove_specimen(&mut pdf).map_err(unassembled)?;
        for object in pdf.objects.values_mut() {
            if let Object::Stream(stream) = object
                && !stream.dict.has(b"Filter")
            {
                *stream = deflated(stream.dict.clone(), &stream.content);
            }
        }
        Ok((pdf, fonts))
    }
}

/// Takes out the one page and all that only it needs, but for its fonts, which are returned.
fn remove_specimen(pdf: &mut Document) -> lopdf::Result<Object> {
    let id = pdf.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let page = pdf.get_dictionary(id)?;
    let mut resources = page.get_deref(b"Resources", pdf)?.as_dict()?.clone();
    let fonts = resources.remove(b"Font").unwrap_or(Object::Null);
    let parts = [page.get(b"Resources")?, page.get(b"Contents")?].into_iter();
    let parts = parts.chain(resources.iter().map(|entry| entry.1)).map(Object::as_reference);
    for part in parts.chain([Ok(id)]).collect::<lopdf::Result<Vec<_>>>()? {
        pdf.objects.remove(&part);
    }
    Ok(fonts)
}
