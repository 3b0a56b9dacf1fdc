//! Embedding the glyphs in use. No other file uses printpdf.
//!
//! Only its font functions may be called: its document writer links a colour profile that is not free to pass on.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use lopdf::{Dictionary, Object, ObjectId, dictionary};
use printpdf::{FontId, ParsedFont, extract_cid_keyed_cff, generate_cmap_string};

use super::file::File;
use super::operators::GLYPH_UNITS_PER_EM;
use super::streams::deflated;
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;
use crate::font::{Character, Font, Span};
use crate::frame::{Content, Page};

/// A subset's name starts with this many capitals, which tell it from other subsets of its font.
const TAG_LETTERS: usize = 6;
/// Bits of a font descriptor's `Flags`.
const NONSYMBOLIC: i64 = 32;
const ITALIC: i64 = 64;
/// The stem of a regular weight. PDF requires one, but a viewer uses it only in place of a missing font.
const STEM_WIDTH: i64 = 80;

struct Subset<'a> {
    font: &'a Font,
    data: Vec<u8>,
    /// The id in `data` of each character in use.
    ids: BTreeMap<Character<'a>, u16>,
}

/// In the order of first use. Pages name them `F0`, `F1` and so on.
pub struct Fonts<'a>(Vec<Subset<'a>>);

impl<'a> Fonts<'a> {
    pub fn of(pages: &'a [Page]) -> Result<Self> {
        let mut used: Vec<(&Font, BTreeSet<Character>)> = Vec::new();
        // Text that comes again shares its glyphs, and need be gone through only once.
        let mut seen = HashSet::new();
        for item in pages.iter().flat_map(|page| &page.frame.items) {
            let Content::Text(span, _) = &item.content else { continue };
            if !seen.insert(span.glyphs.as_ptr()) {
                continue;
            }
            let index = used.iter().position(|(font, _)| font.key == span.font.key).unwrap_or_else(|| {
                used.push((&span.font, BTreeSet::new()));
                used.len() - 1
            });
            used[index].1.extend(span.characters().into_iter().map(|(character, _)| character));
        }
        let subsets = used.into_iter().map(|(font, characters)| {
            let (data, ids) = font.subset(characters)?;
            Ok(Subset { font, data, ids })
        });
        subsets.collect::<Result<_>>().map(Self)
    }

    /// For a span on one of the pages: the number of its font, and each character's id there and its kerning.
    pub fn encode(&self, span: &'a Span) -> (usize, impl Iterator<Item = (u16, f32)>) {
        let index = self.0.iter().position(|subset| subset.font.key == span.font.key).unwrap_or_default();
        let characters = span.characters().into_iter();
        (index, characters.map(move |(character, kern)| (self.0[index].ids[&character], kern)))
    }

    /// Adds the fonts, and the dictionary by which a page's resources name them all.
    pub fn embed(&self, pdf: &mut File) -> Result<ObjectId> {
        let mut list = Dictionary::new();
        for (index, subset) in self.0.iter().enumerate() {
            let id = FontId(format!("F{index}"));
            let font = subset.embed(pdf, &id)?;
            list.set(id.0, font);
        }
        pdf.add(list)
    }
}

impl Subset<'_> {
    fn embed(&self, pdf: &mut File, id: &FontId) -> Result<ObjectId> {
        let parsed = ParsedFont::from_bytes(&self.data, 0, &mut Vec::new()).ok_or_else(|| {
            error!(
                "font-not-embedded",
                "the font {font} cannot be embedded",
                "use another font",
                font = self.font.name
            )
        })?;
        let name = self.name();
        let mut descriptor = descriptor(&parsed, &name);
        let mut glyphs = dictionary! {
            "Type" => "Font", "BaseFont" => name.as_str(), "W" => self.widths(&parsed),
            "CIDSystemInfo" => dictionary! {
                "Registry" => Object::string_literal("Adobe"),
                "Ordering" => Object::string_literal("Identity"),
                "Supplement" => 0,
            },
        };
        // The subsetter numbers the glyphs from 0 in either kind of outline, so a glyph's code is its new id.
        if let Some(outlines) = extract_cid_keyed_cff(&self.data, 0) {
            let program = deflated(dictionary! { "Subtype" => "CIDFontType0C" }, &outlines);
            descriptor.set("FontFile3", pdf.add(program)?);
            glyphs.set("Subtype", "CIDFontType0");
        } else {
            let program = deflated(dictionary! { "Length1" => self.data.len() as i64 }, &self.data);
            descriptor.set("FontFile2", pdf.add(program)?);
            glyphs.set("Subtype", "CIDFontType2");
            glyphs.set("CIDToGIDMap", "Identity");
        }
        glyphs.set("FontDescriptor", pdf.add(descriptor)?);

        let letters: Vec<(u16, String)> =
            self.ids.iter().map(|(character, id)| (*id, character.letters.into())).collect();
        let to_unicode = generate_cmap_string(&parsed, id, &letters);
        let to_unicode = pdf.add(deflated(Dictionary::new(), to_unicode.as_bytes()))?;
        pdf.add(dictionary! {
            "Type" => "Font", "Subtype" => "Type0", "BaseFont" => name.as_str(), "Encoding" => "Identity-H",
            "ToUnicode" => to_unicode, "DescendantFonts" => vec![glyphs.into()],
        })
    }

    /// Such as `KQWBZA+Lato-Bold`. A whole font has no tag.
    fn name(&self) -> String {
        if !self.font.may_subset {
            return self.font.name.clone();
        }
        let hash = Fingerprint::default().bytes(&self.data).0.to_le_bytes();
        let tag: String = hash[..TAG_LETTERS].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+{}", self.font.name)
    }

    /// The advance of every glyph from 0 on. printpdf's function for this needs its whole layout engine.
    fn widths(&self, parsed: &ParsedFont) -> Vec<Object> {
        let last = self.ids.values().copied().max().unwrap_or_default();
        let width = |glyph| {
            let advance = parsed.get_glyph_width(glyph).unwrap_or_default();
            Object::Integer(in_glyph_units(parsed, advance.into()) as i64)
        };
        vec![0.into(), Object::Array((0..=last).map(width).collect())]
    }
}

fn in_glyph_units(font: &ParsedFont, length: f32) -> f32 {
    length * GLYPH_UNITS_PER_EM / f32::from(font.units_per_em)
}

fn descriptor(font: &ParsedFont, name: &str) -> Dictionary {
    let scaled = |length: i16| Object::Integer(in_glyph_units(font, length.into()).round() as i64);
    let metrics = &font.pdf_font_metrics;
    let slant = libm::atan2f(metrics.caret_slope_run.into(), metrics.caret_slope_rise.into());
    // PDF counts the angle against the clock, so an italic's is negative.
    let italic_angle = -slant.to_degrees().round() as i64;
    dictionary! {
        "Type" => "FontDescriptor", "FontName" => name,
        "Ascent" => scaled(font.font_metrics.ascent),
        "Descent" => scaled(font.font_metrics.descent),
        "CapHeight" => scaled(font.font_metrics.ascent),
        "ItalicAngle" => italic_angle,
        "Flags" => if italic_angle == 0 { NONSYMBOLIC } else { NONSYMBOLIC | ITALIC },
        "StemV" => STEM_WIDTH,
        "FontBBox" => [metrics.x_min, metrics.y_min, metrics.x_max, metrics.y_max].map(scaled).to_vec(),
    }
}
