//! Text in an SVG. The file names its fonts but does not hold them, so the nearest built-in one is used.

use std::sync::OnceLock;

use usvg::roxmltree::{Document, Node};
use usvg::{FontData, FontFamily, FontKey, FontStyle};

use crate::diagnostic::Result;
use crate::font::{self, Weight};

/// Setting text takes more than linear time, and no picture needs more.
const MOST_LETTERS: usize = 5000;
/// On OpenType's scale.
const LIGHTEST_BOLD: u16 = 600;
/// Parts of the names of common fonts with serifs.
const SERIF_NAMES: [&str; 6] = ["serif", "times", "georgia", "garamond", "palatino", "cambria"];

pub const CONVERT: &str = "convert the text to outlines in your drawing program, or save it as a PNG";

/// Whether any text shows. Fails if there is too much to set.
pub fn has_text(document: &Document) -> Result<bool> {
    let parts = document.descendants().filter(is_shown_text).flat_map(|node| node.descendants());
    let letters: usize = parts
        .filter(Node::is_text)
        .filter_map(|part| part.text())
        .map(|text| text.trim().chars().count())
        .sum();
    if letters > MOST_LETTERS {
        return Err(error!(
            "svg-text-too-long",
            "the SVG has over {most} letters of live text",
            most = MOST_LETTERS
        )
        .fix(CONVERT));
    }
    Ok(letters > 0)
}

/// Drawing programs leave hidden text behind, which does no harm.
fn is_shown_text(node: &Node) -> bool {
    let is_hidden = |node: Node| {
        let is_styled_away =
            node.attribute("style").is_some_and(|style| style.replace(' ', "").contains("display:none"));
        is_styled_away || node.attribute("display") == Some("none") || node.tag_name().name() == "metadata"
    };
    node.tag_name().name() == "text" && !node.ancestors().any(is_hidden)
}

/// A font's key is its place in [`font::files`].
#[derive(Default)]
pub struct BuiltInFonts {
    lacking: OnceLock<char>,
}

impl BuiltInFonts {
    /// Fails if the text that was set has a letter that none of them has.
    pub fn check(&self) -> Result<()> {
        let Some(letter) = self.lacking.get() else { return Ok(()) };
        Err(error!(
            "svg-letter-missing",
            "the SVG has live text, and no built-in font has its `{letter}`",
            letter = letter.escape_debug().to_string()
        )
        .fix(CONVERT))
    }
}

impl usvg::FontResolver for BuiltInFonts {
    fn select_font(&self, wanted: &usvg::Font) -> Option<FontKey> {
        let name = match (has_serifs(wanted), wanted.style(), weight_of(wanted)) {
            (true, FontStyle::Normal, _) => "vollkorn-semibold",
            (true, _, _) => "vollkorn-italic",
            (false, _, Weight::Bold) => "lato-bold",
            (false, _, Weight::Regular) => "lato",
        };
        font::BUILT_IN.iter().position(|font| font.0 == name).map(|place| FontKey(place as u64))
    }

    fn select_fallback(&self, letter: char, wanted: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        let mut keys = font::files_with(letter, weight_of(wanted)).map(|place| FontKey(place as u64));
        let found = keys.find(|key| !used.contains(key));
        if found.is_none() {
            self.lacking.get_or_init(|| letter);
        }
        found
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        font::files().nth(key.0 as usize).map(|data| FontData::new(data, 0))
    }
}

fn weight_of(font: &usvg::Font) -> Weight {
    if font.weight() >= LIGHTEST_BOLD { Weight::Bold } else { Weight::Regular }
}

fn has_serifs(font: &usvg::Font) -> bool {
    match font.families().first() {
        Some(FontFamily::Serif) => true,
        Some(FontFamily::Named(name)) => {
            let name = name.to_lowercase();
            !name.contains("sans") && SERIF_NAMES.iter().any(|part| name.contains(part))
        }
        _ => false,
    }
}
