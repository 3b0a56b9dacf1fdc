//! The fonts that are compiled in. Each is read when it is first needed, and only once.

use std::sync::{Arc, OnceLock};

use harfrust::Script;

use super::{Font, Weight};

macro_rules! font_file {
    ($name:literal) => {
        include_bytes!(concat!("../../fonts/", $name, ".ttf"))
    };
}

/// The font of text masks. Mazes depend on its outlines, so it can never be replaced.
pub const MASK_FONT: &str = "lato-bold";

/// Those that a layout can name.
pub static BUILT_IN: [(&str, &[u8]); 6] = [
    ("lato", font_file!("Lato-Regular")),
    (MASK_FONT, font_file!("Lato-Bold")),
    ("vollkorn-semibold", font_file!("Vollkorn-SemiBold")),
    ("vollkorn-italic", font_file!("Vollkorn-Italic")),
    ("comfortaa-bold", font_file!("Comfortaa-Bold")),
    ("anton", font_file!("Anton-Regular")),
];

/// Those that supply what a book's fonts lack. Text masks use the bold ones, so they cannot be replaced either.
static FOR_SCRIPTS: [(Script, Weight, &[u8]); 6] = [
    (Script::ARABIC, Weight::Regular, font_file!("NotoSansArabic-Regular")),
    (Script::ARABIC, Weight::Bold, font_file!("NotoSansArabic-Bold")),
    (Script::HEBREW, Weight::Regular, font_file!("NotoSansHebrew-Regular")),
    (Script::HEBREW, Weight::Bold, font_file!("NotoSansHebrew-Bold")),
    (Script::DEVANAGARI, Weight::Regular, font_file!("NotoSansDevanagari-Regular")),
    (Script::DEVANAGARI, Weight::Bold, font_file!("NotoSansDevanagari-Bold")),
];

pub type LazyFont = OnceLock<Option<Arc<Font>>>;

pub fn read_once(slot: &'static LazyFont, data: &'static [u8]) -> Option<&'static Arc<Font>> {
    slot.get_or_init(|| without_hints(data).map(Arc::new)).as_ref()
}

fn without_hints(data: &'static [u8]) -> Option<Font> {
    let font = Font::new(data, None, Weight::Regular).ok().and_then(Arc::into_inner)?;
    Some(Font { keeps_hints: false, ..font })
}

impl Font {
    /// Andika, which was drawn for children who are learning to read. No layout can name it, so it changes no mask.
    pub fn for_trails() -> Option<Arc<Self>> {
        /// A slashed zero, and an l with a tail.
        const VARIANTS: &[[u8; 4]] = &[*b"cv10", *b"cv39"];
        static READ: LazyFont = LazyFont::new();
        let read = || {
            let mut font = without_hints(font_file!("AndikaNewBasic-Bold"))?;
            font.shaper.variants = VARIANTS;
            Some(Arc::new(font))
        };
        READ.get_or_init(read).clone()
    }

    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        static READ: [LazyFont; BUILT_IN.len()] = [const { LazyFont::new() }; _];
        let ((_, data), slot) = BUILT_IN.iter().zip(&READ).find(|(font, _)| font.0 == name)?;
        read_once(slot, data).cloned()
    }
}

/// The fonts to try for a character of `script`. Signs that scripts share, such as the Arabic comma, have none.
pub fn for_script(script: Option<Script>, weight: Weight) -> impl Iterator<Item = &'static Arc<Font>> {
    static READ: [LazyFont; FOR_SCRIPTS.len()] = [const { LazyFont::new() }; _];
    let fonts = FOR_SCRIPTS.iter().zip(&READ);
    fonts
        .filter(move |(font, _)| script.is_none_or(|script| script == font.0) && font.1 == weight)
        .filter_map(|(font, slot)| read_once(slot, font.2))
}

/// Every font for text, those of [`BUILT_IN`] first.
pub fn files() -> impl Iterator<Item = &'static [u8]> {
    BUILT_IN.iter().map(|font| font.1).chain(FOR_SCRIPTS.iter().map(|font| font.2))
}

/// The places in [`files`] of the fonts that have `letter`. Those for scripts must be of this `weight`.
pub fn files_with(letter: char, weight: Weight) -> impl Iterator<Item = usize> {
    let named = BUILT_IN.iter().map(move |font| Font::built_in(font.0).is_some_and(|font| font.has(letter)));
    let for_scripts = FOR_SCRIPTS
        .iter()
        .map(move |font| font.1 == weight && for_script(Some(font.0), weight).any(|font| font.has(letter)));
    named.chain(for_scripts).enumerate().filter(|(_, has)| *has).map(|(place, _)| place)
}
