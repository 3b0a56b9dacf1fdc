//! The pages and their text, through printpdf. No other file uses that crate.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use printpdf::{
    Cmyk, Codepoint, FontId, Greyscale, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage,
    PdfSaveOptions, Pt, Rgb, TextItem, TextMatrix,
};

use crate::color::Color;
use crate::diagnostic::{Diagnostic, Result};
use crate::font::{Font, Span};
use crate::frame::{Content, Page};
use crate::geom::{MM, Transform, magnification};
use crate::random::Key;

struct Subset {
    id: FontId,
    glyph_ids: HashMap<u16, u16>,
}

fn runs(page: &Page) -> impl Iterator<Item = (&Span, Color, Transform)> {
    page.frame.items.iter().filter_map(|item| match &item.content {
        Content::Text(span, color) => Some((span, *color, item.place)),
        _ => None,
    })
}

/// A document with every page, each holding only its text.
pub fn document(pages: &[Page], is_cmyk: bool) -> Result<lopdf::Document> {
    let mut used: BTreeMap<u64, (&Arc<Font>, BTreeSet<u16>)> = BTreeMap::new();
    for (span, ..) in pages.iter().flat_map(runs) {
        used.entry(span.font.key.0)
            .or_insert((&span.font, BTreeSet::new()))
            .1
            .extend(span.glyphs.iter().map(|glyph| glyph.id));
    }
    let mut document = PdfDocument::new("");
    let mut subsets = HashMap::new();
    for (index, (font, glyphs)) in used.into_values().enumerate() {
        // Without its text layout feature printpdf embeds a font whole, so it is handed a subset.
        let (data, glyph_ids) = font.subset(&glyphs.into_iter().collect::<Vec<_>>())?;
        let mut parsed = ParsedFont::from_bytes(&data, 0, &mut Vec::new()).ok_or_else(|| {
            Diagnostic::error(format!("the font {} cannot be embedded", font.name)).fix("use another font")
        })?;
        let tag: String = Key::default().bytes(&data).0.to_le_bytes()[..6]
            .iter()
            .map(|byte| char::from(b'A' + byte % 26))
            .collect();
        parsed.font_name = Some(format!("{tag}+{}", font.name));
        // Its own ids come from a counter shared by the whole process.
        let id = FontId(format!("F{index}"));
        document.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
        subsets.insert(font.key, Subset { id, glyph_ids });
    }
    document.pages = pages
        .iter()
        .map(|page| {
            PdfPage::new(
                Mm(page.size.width / MM),
                Mm(page.size.height / MM),
                operations(page, &subsets, is_cmyk),
            )
        })
        .collect();
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..PdfSaveOptions::default() };
    Ok(document.to_lopdf_document(&options, &mut Vec::new()))
}

fn operations(page: &Page, subsets: &HashMap<Key, Subset>, is_cmyk: bool) -> Vec<Op> {
    let round = |value: f32, unit: f32| (value * unit).round() / unit;
    let mut operations = Vec::new();
    for (span, color, place) in runs(page) {
        let (subset, size) = (&subsets[&span.font.key], magnification(place));
        let col = match color {
            Color::Gray(light) => printpdf::Color::Greyscale(Greyscale::new(round(light, 1000.0), None)),
            Color::Rgb([red, green, blue]) if !is_cmyk => {
                printpdf::Color::Rgb(Rgb::new(red, green, blue, None))
            }
            _ => {
                let [cyan, magenta, yellow, black] = color.cmyk();
                printpdf::Color::Cmyk(Cmyk::new(cyan, magenta, yellow, black, None))
            }
        };
        let [a, b, c, d] =
            [place.sx, -place.ky, -place.kx, place.sy].map(|part| round(part / size, 1000.0) + 0.0);
        let glyphs = span.glyphs.iter().map(|glyph| {
            Codepoint::with_cid(
                subset.glyph_ids[&glyph.id],
                (-glyph.kern * 1000.0).round(),
                glyph.letter.into(),
            )
        });
        operations.extend([
            Op::SetFillColor { col },
            Op::SetFont { font: PdfFontHandle::External(subset.id.clone()), size: Pt(round(size, 100.0)) },
            Op::SetTextMatrix {
                matrix: TextMatrix::Raw([
                    a,
                    b,
                    c,
                    d,
                    round(place.tx, 100.0),
                    round(page.size.height - place.ty, 100.0),
                ]),
            },
            Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
        ]);
    }
    if !operations.is_empty() {
        operations.insert(0, Op::StartTextSection);
        operations.push(Op::EndTextSection);
    }
    operations
}
