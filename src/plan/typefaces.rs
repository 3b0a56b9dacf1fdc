//! The book's typefaces, and the check that they can set a text.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::choice::canonical;
use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::font::{BUILT_IN, Font, Typeface};
use crate::limits;
use crate::spec::layout::LayoutSpec;
use crate::spec::values::Text;
use crate::spec::{Inputs, Spec};

/// Each face falls back on all the other fonts, so text that one can set, all can.
pub struct Typefaces {
    pub display: Typeface,
    pub subtitle: Typeface,
    pub text: Typeface,
    pub bold: Typeface,
}

impl Typefaces {
    pub fn load(spec: &Spec, layout: &LayoutSpec) -> Result<Self> {
        let load = |names: &[&String], key| {
            names
                .iter()
                .map(|name| font(name, &spec.inputs))
                .collect::<Result<Vec<_>>>()
                .map_err(spec.blame(key))
        };
        let fonts = &layout.fonts;
        let own = load(&[&fonts.text, &fonts.bold, &fonts.display, &fonts.subtitle], "layout")?;
        let fallbacks = load(&spec.book.fallback_fonts.0.iter().collect::<Vec<_>>(), "fallback_fonts")?;
        let last_resort = Font::built_in(BUILT_IN[0].0);
        let face = |first: usize| {
            Typeface(
                [&own[first]]
                    .into_iter()
                    .chain(&fallbacks)
                    .chain(&own)
                    .chain(&last_resort)
                    .cloned()
                    .collect(),
            )
        };
        Ok(Self { text: face(0), bold: face(1), display: face(2), subtitle: face(3) })
    }

    /// The text at `key`, if there is any and it can be set.
    pub fn checked(&self, spec: &Spec, key: &str, text: Option<&Text>) -> Result<Option<String>> {
        let text = text.map(|text| text.0.trim()).filter(|text| !text.is_empty());
        // Only the author's own pages run on; any other text may be set again on every page.
        if !key.contains(".page.") && text.is_some_and(|text| text.chars().count() > limits::TEXT_CHARACTERS)
        {
            return Err(Diagnostic::error("this text is over the limit of 2,000 characters")
                .fix("shorten it, or give it a [[front.page]]")
                .at(spec.at(key)));
        }
        text.map(|text| self.text.check(text).map(|()| text.nfc().collect()).map_err(spec.blame(key)))
            .transpose()
    }
}

pub fn font(name: &str, inputs: &Inputs) -> Result<Arc<Font>> {
    match Font::built_in(&canonical(name)) {
        Some(font) => Ok(font),
        None if !name.contains(['.', '/', '\\']) => {
            Err(unknown("font", name, BUILT_IN.map(|font| font.0).into_iter().chain(["a .ttf or .otf file"])))
        }
        None => Font::new(inputs.bytes(name)?.into()).map_err(|cause| cause.about(name)),
    }
}
