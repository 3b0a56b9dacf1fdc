//! Where a spec's texts stand for the pupil.

use crate::spec::Spec;
use crate::spec::book::{PUPIL_SLOTS, SectionSpec};
use crate::spec::lessons::TrailSource;
use crate::spec::values::ShapeSource;

/// Each of a section's texts that may hold a slot, with its key.
fn texts(section: &SectionSpec) -> Vec<(&'static str, &str)> {
    let mut texts = Vec::new();
    for (key, shapes) in [("mask", &section.mask), ("picture", &section.picture)] {
        for shape in &shapes.0 {
            if let ShapeSource::Letters { text, .. } = shape {
                texts.push((key, text.as_str()));
            }
        }
    }
    for trail in &section.trail.0 {
        if let Some(TrailSource::Text(text)) = &trail.0 {
            texts.push(("trail", text));
        }
    }
    let lines = section.caption.0.iter().map(|text| ("caption", text));
    let lines = lines.chain(section.heading.0.iter().map(|text| ("heading", text)));
    texts.extend(lines.map(|(key, text)| (key, text.0.as_str())));
    texts
}

/// The whole key of the first text, under one of `keys`, that `is_wanted`.
fn first_key(spec: &Spec, keys: &[&str], is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    spec.book.section.iter().enumerate().find_map(|(index, section)| {
        section.with_entries().find_map(|(entry, own)| {
            let (key, _) =
                texts(own).into_iter().find(|(key, text)| keys.contains(key) && is_wanted(text))?;
            Some(format!("section.{index}{entry}.{key}"))
        })
    })
}

fn count_slots(text: &str) -> usize {
    PUPIL_SLOTS.iter().map(|slot| text.matches(slot).count()).sum()
}

fn has_slot(text: &str) -> bool {
    count_slots(text) > 0
}

/// The first mask or picture that is made of a pupil's name.
pub fn first_personal_shape(spec: &Spec) -> Option<String> {
    first_key(spec, &["mask", "picture"], has_slot)
}

/// The first trail or caption that holds a pupil's name.
pub fn first_personal_text(spec: &Spec) -> Option<String> {
    first_key(spec, &["trail", "caption", "heading"], has_slot)
}

/// Whether a pupil's name decides a maze, so that each pupil must be planned for.
pub fn has_personal_mazes(spec: &Spec) -> bool {
    first_key(spec, &["mask", "picture", "trail"], has_slot).is_some()
}

/// The first text with a slot such as `{Name}`, which would be printed as it is.
pub fn first_with_capitals(spec: &Spec) -> Option<String> {
    let is_misspelt = |text: &str| count_slots(&text.to_lowercase()) > count_slots(text);
    first_key(spec, &["mask", "picture", "trail", "caption", "heading"], is_misspelt)
}
