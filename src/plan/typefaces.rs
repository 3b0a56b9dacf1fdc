//! The book's typefaces, and the check that they can set a text.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::claims::with_count;
use crate::basics::choice::canonical;
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::font::names::file_and_face;
use crate::font::{BUILT_IN, Font, Typeface, Weight};
use crate::spec::layout::LayoutSpec;
use crate::spec::values::Text;
use crate::spec::{Inputs, Spec, is_path};

/// How many letters of a name may be wrong for another to be offered.
const SLIPS: usize = 1;

/// Each face falls back on all the other fonts, so text that one can set, all can.
pub struct Typefaces {
    pub display: Typeface,
    pub subtitle: Typeface,
    pub text: Typeface,
    pub bold: Typeface,
    /// For the letters of a trail, where a child must tell I from l and 0 from O.
    pub letters: Typeface,
}

impl Typefaces {
    pub fn load(spec: &Spec, layout: &LayoutSpec) -> Result<Self> {
        let load = |name: &str, weight, key| font_at(name, weight, &spec.inputs).map_err(spec.blame(key));
        let fonts = &layout.fonts;
        let own = [
            load(&fonts.text, Weight::Regular, "layout")?,
            load(&fonts.bold, Weight::Bold, "layout")?,
            load(&fonts.display, Weight::Bold, "layout")?,
            load(&fonts.subtitle, Weight::Regular, "layout")?,
        ];
        let fallbacks = |weight| {
            let names = spec.book.fallback_fonts.0.iter();
            names.map(|name| load(name, weight, "fallback_fonts")).collect::<Result<Vec<_>>>()
        };
        let (regular, bold) = (fallbacks(Weight::Regular)?, fallbacks(Weight::Bold)?);
        let last_resort = Font::built_in(BUILT_IN[0].0);
        let face = |first: usize, fallbacks: &[Arc<Font>], others: &[Arc<Font>]| {
            let fonts =
                [&own[first]].into_iter().chain(fallbacks).chain(&own).chain(others).chain(&last_resort);
            Typeface(fonts.cloned().collect())
        };
        // A font of the author's own may be the school's handwriting, so it is kept.
        let mut tables = spec.book.section.iter().flat_map(|section| section.with_entries());
        let has_trails = tables.any(|(_, keys)| !keys.trail.0.is_empty());
        let is_replaced = has_trails && Font::built_in(&canonical(&fonts.bold)).is_some();
        let for_trails = is_replaced.then(Font::for_trails).flatten();
        Ok(Self {
            letters: Typeface(for_trails.into_iter().chain(face(1, &bold, &regular).0).collect()),
            text: face(0, &regular, &bold),
            bold: face(1, &bold, &regular),
            display: face(2, &bold, &regular),
            subtitle: face(3, &regular, &bold),
        })
    }

    /// A font for titles, which falls back as the layout's own does.
    pub fn for_titles(&self, name: &str, inputs: &Inputs) -> Result<Typeface> {
        let own = font_at(name, Weight::Bold, inputs)?;
        Ok(Typeface(std::iter::once(own).chain(self.display.0.iter().cloned()).collect()))
    }

    /// The text at `key`, with the count of mazes in its slot, if there is any and it can be set.
    pub fn checked(&self, spec: &Spec, key: &str, text: Option<&Text>) -> Result<Option<String>> {
        let text = text.map(|text| text.0.trim()).filter(|text| !text.is_empty());
        // Only the author's own pages run on; any other text may be set again on every page.
        if !key.contains(".page.") && text.is_some_and(|text| text.chars().count() > limits::TEXT_CHARACTERS)
        {
            return Err(error!(
                "text-too-long",
                "this text is over the limit of 2,000 characters",
                "shorten it, or <give it a [[front.page]]|put it on a page of your own>"
            )
            .at(spec.at(key)));
        }
        text.map(|text| {
            self.text.check(text).map(|()| with_count(spec, text).nfc().collect()).map_err(spec.blame(key))
        })
        .transpose()
    }
}

/// The font of a text mask, which needs thick strokes.
pub fn font(name: &str, inputs: &Inputs) -> Result<Arc<Font>> {
    font_at(name, Weight::Bold, inputs)
}

/// A built-in font, an installed one or a file.
fn font_at(name: &str, weight: Weight, inputs: &Inputs) -> Result<Arc<Font>> {
    if let Some(font) = Font::built_in(&canonical(name)) {
        return Ok(font);
    }
    if is_path(name) {
        let (file, face) = file_and_face(name);
        return Font::new(inputs.bytes(file)?, face, weight).map_err(|cause| cause.about_file(file));
    }
    let (path, index) =
        inputs.installed_fonts().find(name, weight).ok_or_else(|| unknown_font(name, inputs))?;
    Font::at_index(inputs.bytes(path)?, index, weight).map_err(|cause| cause.about_file(path))
}

/// A machine has too many fonts to list, so an installed one is named only if it is a near miss.
fn unknown_font(name: &str, inputs: &Inputs) -> Diagnostic {
    let is_near =
        |family: &&str| strsim::damerau_levenshtein(&family.to_lowercase(), &name.to_lowercase()) <= SLIPS;
    let built_in = BUILT_IN.map(|font| font.0).into_iter();
    let refusal = unknown("font", name, built_in.chain(["a .ttf or .otf file"]));
    match inputs.installed_fonts().families().find(is_near) {
        Some(family) => refusal.fix(phrase!("did you mean `{family}`?", family)),
        None => refusal,
    }
}
