//! The book's typefaces and labels, with every text checked against the fonts.

use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::choice::canonical;
use crate::diagnostic::{Diagnostic, Result, unknown};
use crate::font::{BUILT_IN, Font, Typeface};
use crate::limits;
use crate::spec::book::Language;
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

pub struct Labels(BTreeMap<String, String>);

impl Labels {
    pub fn built_in(language: Language) -> Result<BTreeMap<String, String>> {
        let data = match language {
            Language::English => include_str!("../../assets/languages/en.toml"),
            Language::Spanish => include_str!("../../assets/languages/es.toml"),
            Language::French => include_str!("../../assets/languages/fr.toml"),
            Language::German => include_str!("../../assets/languages/de.toml"),
            Language::Portuguese => include_str!("../../assets/languages/pt.toml"),
        };
        toml::from_str(data).map_err(|cause| Diagnostic::error(cause.to_string()))
    }

    pub fn load(spec: &Spec, typefaces: &Typefaces) -> Result<Self> {
        let mut labels = Self::built_in(spec.book.language.unwrap_or_default())?;
        for (name, text) in &spec.book.labels {
            let key = format!("labels.{name}");
            let old = labels
                .get(name)
                .ok_or_else(|| unknown("label", name, labels.keys().map(String::as_str)).at(spec.at(&key)))?;
            let mut new = typefaces.checked(spec, &key, Some(text))?.unwrap_or_default();
            if let Some(stray) = slots(&new).find(|slot| !slots(old).any(|known| known == *slot)) {
                let cause = Diagnostic::error(format!("the label `{name}` has no value for {{{stray}}}"));
                return Err(cause.fix(format!("follow the built-in one: \"{old}\"")).at(spec.at(&key)));
            }
            // `maze = "Puzzle"` means "Puzzle 7": without its number a label would be useless.
            if old.contains("{n}") && !new.contains("{n}") && !new.is_empty() {
                new.push_str(" {n}");
            }
            labels.insert(name.clone(), new);
        }
        Ok(Self(labels))
    }

    pub fn get(&self, name: &str) -> &str {
        debug_assert!(self.0.contains_key(name), "no label {name}");
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn numbered(&self, name: &str, number: impl ToString) -> String {
        self.get(name).replace("{n}", &number.to_string())
    }

    pub fn maze_range(&self, from: usize, to: usize) -> String {
        match from == to {
            true => self.numbered("maze", from),
            false => self.get("mazes").replace("{from}", &from.to_string()).replace("{to}", &to.to_string()),
        }
    }
}

fn slots(label: &str) -> impl Iterator<Item = &str> {
    label.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_label_with_the_same_slots_in_every_font() {
        let english = Labels::built_in(Language::English).unwrap();
        for &language in Language::ALL {
            let labels = Labels::built_in(language).unwrap();
            assert!(labels.keys().eq(english.keys()), "{language:?}");
            for (name, label) in &labels {
                assert!(slots(label).eq(slots(&english[name])), "{language:?} {name}");
                BUILT_IN
                    .iter()
                    .for_each(|font| Typeface(vec![Font::built_in(font.0).unwrap()]).check(label).unwrap());
            }
        }
    }
}
