//! What pages hold that a printer may refuse.

use std::collections::{BTreeSet, HashSet};

use lopdf::Object;

use super::colors::{CMYK, plain_space};
use super::value::Value;

/// What PDF/X-1a forbids, by the name that gives it away in a file.
const FORBIDDEN_NAMES: [(&str, &str); 4] = [
    ("JPXDecode", "a JPEG 2000 picture"),
    ("JBIG2Decode", "a JBIG2 picture"),
    ("LZWDecode", "LZW compression"),
    ("OpenType", "a font embedded as OpenType"),
];
const MOST_BITS: i64 = 8;
/// The names of inks that need no plate but the black one.
const BLACK_INKS: [&[u8]; 3] = [b"Black", b"All", b"None"];
const COLORED_INKS: [&[u8]; 3] = [b"Cyan", b"Magenta", b"Yellow"];

#[derive(Default)]
pub struct Findings {
    pub unembedded_fonts: BTreeSet<String>,
    /// PDF/X-1a allows no calibrated colour either, so that counts as RGB.
    pub has_rgb: bool,
    /// Whether it may print in cyan, magenta or yellow.
    pub has_cmyk: bool,
    pub spot_colors: BTreeSet<String>,
    pub has_transparency: bool,
    /// All else that PDF/X-1a forbids, in words.
    pub beyond_pdfx: BTreeSet<&'static str>,
}

pub fn is_embedded(font: Value) -> bool {
    let glyphs = if font.get("Subtype").is("Type0") { font.get("DescendantFonts").item(0) } else { font };
    let files = ["FontFile", "FontFile2", "FontFile3"];
    font.get("Subtype").is("Type3") || files.iter().any(|key| glyphs.get("FontDescriptor").get(key).exists())
}

impl Findings {
    /// In these values and all that they refer to.
    pub fn within(mut pending: Vec<Value>) -> Self {
        let (mut findings, mut seen) = (Self::default(), HashSet::new());
        while let Some(value) = pending.pop() {
            match value.object() {
                Object::Name(_) => findings.inspect_name(value),
                Object::Array(_) if seen.insert(value.identity()) => {
                    findings.inspect_inks(value);
                    pending.extend(value.items());
                }
                Object::Dictionary(_) | Object::Stream(_) if seen.insert(value.identity()) => {
                    findings.inspect_dictionary(value);
                    let entries =
                        value.dictionary().into_iter().flatten().filter(|(key, _)| *key != b"Parent");
                    pending.extend(entries.map(|(_, inner)| value.with(inner)));
                }
                _ => {}
            }
        }
        findings
    }

    fn inspect_name(&mut self, name: Value) {
        self.has_rgb |=
            matches!(name.name(), b"DeviceRGB" | b"RGB" | b"CalRGB" | b"CalGray" | b"ICCBased" | b"Lab");
        self.beyond_pdfx.extend(FORBIDDEN_NAMES.iter().filter(|found| name.is(found.0)).map(|found| found.1));
    }

    /// If an array is a colour space, the inks that it names.
    fn inspect_inks(&mut self, space: Value) {
        match space.item(0).name() {
            b"Separation" | b"DeviceN" => {
                for ink in space.item(1).items().map(Value::name).filter(|ink| !BLACK_INKS.contains(ink)) {
                    if COLORED_INKS.contains(&ink) {
                        self.has_cmyk = true;
                    } else {
                        self.spot_colors.insert(String::from_utf8_lossy(ink).into_owned());
                    }
                }
            }
            b"Indexed" | b"I" | b"Pattern" => self.has_cmyk |= plain_space(space.item(1)) == Some(CMYK),
            _ => {}
        }
    }

    fn inspect_dictionary(&mut self, entries: Value) {
        let is_painted = entries.get("Subtype").is("Image") || entries.get("ShadingType").exists();
        self.has_cmyk |= is_painted && plain_space(entries.get("ColorSpace")) == Some(CMYK);
        let is_other_than = |key: &str, plain: &[&str]| {
            entries.get(key).items().next().is_some_and(|value| !plain.iter().any(|name| value.is(name)))
        };
        self.has_transparency |=
            ["ca", "CA"].iter().any(|key| entries.get(key).number().is_some_and(|alpha| alpha < 1.0))
                || is_other_than("SMask", &["None"])
                || is_other_than("BM", &["Normal", "Compatible"])
                || entries.get("S").is("Transparency");
        let is_deep = entries.get("BitsPerComponent").whole_number().is_some_and(|bits| bits > MOST_BITS);
        let forbidden = [
            (is_deep && entries.get("Subtype").is("Image"), "a 16-bit picture"),
            (is_other_than("TR", &[]) || is_other_than("TR2", &["Default"]), "a transfer function"),
            (entries.get("Subtype").is("PS") || entries.get("Subtype2").is("PS"), "PostScript"),
            (entries.get("HalftoneType").exists(), "a halftone"),
            (entries.object().as_stream().is_ok() && entries.get("F").exists(), "a link to another file"),
        ];
        self.beyond_pdfx
            .extend(forbidden.into_iter().filter_map(|(is_found, what)| is_found.then_some(what)));
        // A composite font is judged by the one that holds its glyphs.
        let is_font = entries.get("Type").is("Font") || entries.get("BaseFont").exists();
        if is_font && !entries.get("Subtype").is("Type0") && !is_embedded(entries) {
            let name = Some(entries.get("BaseFont").name()).filter(|name| !name.is_empty());
            self.unembedded_fonts
                .insert(String::from_utf8_lossy(name.unwrap_or(b"a font with no name")).into_owned());
        }
    }
}
