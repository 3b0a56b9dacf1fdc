//! A school's register holds birthdays and addresses, so a saved book gets only what it uses of one.

use std::sync::Arc;

use serde_json::{Value, json};

use super::projects::{NamedFiles, SPEC_NAME};
use crate::edit::{self, Edit};
use crate::{MemoryFiles, PupilEntry, Spec};

/// The keys that decide how a list is read.
const READING_KEYS: [&str; 3] = ["language", "class.groups", "class.share"];

fn set(key: &str, value: Value) -> Edit {
    Edit::Set { key: key.into(), value }
}

/// The book with its pupils written into its text, and without their file; and so for the books that it starts from.
/// A list stays if it holds nothing but names, or if it cannot be read, since nothing may be lost.
pub fn without_registers(text: &str, files: &NamedFiles) -> (String, NamedFiles) {
    let bases = files.iter().filter(|(name, _)| name.to_lowercase().ends_with(".toml"));
    let bases = bases.filter_map(|(name, content)| Some((Some(name), edit::decode(content).ok()?)));
    let specs = [(None, text.to_owned())].into_iter().chain(bases);
    let specs: Vec<_> =
        specs.filter_map(|(name, text)| Some((name, edit::values(&text).ok()?, text))).collect();
    // The book itself comes first, and has the last word.
    let setting = |key: &'static str| {
        let pointer = format!("/{}", key.replace('.', "/"));
        specs.iter().find_map(|(_, values, _)| Some((key, values.pointer(&pointer)?.clone())))
    };
    let settings: Vec<(&str, Value)> = READING_KEYS.into_iter().filter_map(setting).collect();

    let (mut own_text, mut kept) = (text.to_owned(), files.clone());
    for (name, values, text) in &specs {
        let folder = name.map_or("", |name| name.trim_end_matches(|letter| letter != '/'));
        let Some(list) = values["class"]["names"].as_str() else { continue };
        let list = format!("{folder}{}", list.replace('\\', "/").trim_start_matches("./"));
        let Some(pupils) = files.get(&list).and_then(|content| pupils_in(content, &settings)) else {
            continue;
        };
        let Ok(text) = edit::apply(text, &[set("class.names", json!(pupils))]) else { continue };
        kept.remove(&list);
        match name {
            Some(name) => drop(kept.insert((*name).clone(), text.into_bytes().into())),
            None => own_text = text,
        }
    }
    (own_text, kept)
}

fn pupils_in(register: &Arc<[u8]>, settings: &[(&str, Value)]) -> Option<Vec<PupilEntry>> {
    let has_columns = register.iter().any(|byte| b"\0\t,;|".contains(byte));
    has_columns.then_some(())?;
    // It is read by a spec of its own, so that a mistake elsewhere in the book does not keep it there.
    let edits: Vec<Edit> = settings.iter().map(|(key, value)| set(key, value.clone())).collect();
    let text = edit::apply("title = 'List'\nclass.names = 'list'\n", &edits).ok()?;
    let mut files = MemoryFiles::new();
    files.insert("list", register.clone());
    let roster = Spec::parse_in(Arc::new(files), SPEC_NAME, &text).ok()?.roster().ok()?;
    let mut pupils: Vec<PupilEntry> = roster.lines.into_iter().map(|line| line.entry).collect();
    if !settings.iter().any(|(key, _)| key.starts_with("class.")) {
        pupils.iter_mut().for_each(|pupil| pupil.group = None);
    }
    Some(pupils)
}
