//! A school's register holds birthdays and addresses, so a saved book gets only what it uses of one.

use std::sync::Arc;

use serde_json::{Value, json};

use super::projects::{NamedFiles, SPEC_NAME};
use crate::edit::{self, Edit};
use crate::{MemoryFiles, Spec};

/// The book with its pupils written into its text, and without their file. `None` if it has no such file, if that
/// holds nothing but names, or if it cannot be read: nothing may be lost.
pub fn without_register(text: &str, files: &NamedFiles) -> Option<(String, NamedFiles)> {
    let values = edit::values(text).ok()?;
    let class = &values["class"];
    let name = class["names"].as_str()?;
    let (stored_as, content) = files.get_key_value(name.replace('\\', "/").trim_start_matches("./"))?;
    if !content.iter().any(|byte| b"\0\t,;|".contains(byte)) {
        return None;
    }
    // A mistake elsewhere in the book must not keep the register in it.
    let set = |key: &str, value: &Value| Edit::Set { key: key.into(), value: value.clone() };
    let mut edits = vec![set("class.names", &json!("list")), set("language", &values["language"])];
    edits.extend(["groups", "share"].map(|key| set(&format!("class.{key}"), &class[key])));
    edits.retain(|edit| !matches!(edit, Edit::Set { value: Value::Null, .. }));
    let mut list = MemoryFiles::new();
    list.insert("list", content.clone());
    let spec =
        Spec::parse_in(Arc::new(list), SPEC_NAME, &edit::apply("title = 'List'", &edits).ok()?).ok()?;

    let mut entries: Vec<_> = spec.roster().ok()?.lines.into_iter().map(|line| line.entry).collect();
    if class["groups"].is_null() && class["share"].is_null() {
        entries.iter_mut().for_each(|entry| entry.group = None);
    }
    let mut files = files.clone();
    files.remove(stored_as);
    Some((edit::apply(text, &[set("class.names", &json!(entries))]).ok()?, files))
}
