//! The sample books, the manual's examples and the schema.

use std::path::{Path, PathBuf};

use mazepress::Severity;

use crate::support::*;

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

fn schema() -> serde_json::Value {
    serde_json::from_str(&run(Path::new("."), "schema", 0)).unwrap()
}

fn builds_cleanly(text: &str) {
    let book = build_in(Path::new("books"), text);
    assert_eq!(remarks(&book, Severity::Warning), "", "{text}");
    assert_eq!(open(&book.pdf().unwrap()).page_iter().count(), book.page_count());
}

#[test]
fn every_sample_book_builds() {
    let books = files("books", "toml");
    assert!(books.len() >= 7);
    books.iter().for_each(|path| builds_cleanly(&std::fs::read_to_string(path).unwrap()));
}

#[test]
fn every_example_in_the_manual_builds() {
    let mut examples = 0;
    for page in files("docs", "md").into_iter().chain(["README.md".into()]) {
        for block in std::fs::read_to_string(page)
            .unwrap()
            .split("```toml\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
        {
            if block.starts_with("extends") {
                build_in(
                    folder_with(&[("own.toml", block.as_bytes())]).path(),
                    &spec(&format!("layout = 'own.toml'{}", section("count = 1"))),
                );
            } else if block.starts_with("scenes") {
                build_in(
                    folder_with(&[("own.toml", block.as_bytes())]).path(),
                    &spec(&format!("theme = 'own.toml'\ncover = {{}}{}", section("count = 4; age = 7"))),
                );
            } else if block.starts_with("ends") {
                build_in(
                    folder_with(&[("own.toml", block.as_bytes())]).path(),
                    &spec(&section("count = 1; age = 7; scene = 'own.toml'")),
                );
            } else {
                builds_cleanly(block);
            }
            examples += 1;
        }
    }
    assert!(examples >= 5);
}

/// For each table of a spec, by its name in the schema: a page of the manual, and words that open its table there.
const REFERENCE: [(&str, &str, &str); 8] = [
    ("", "spec.md", "## Top level"),
    ("SectionSpec", "spec.md", "## [[section]]"),
    ("PageSpec", "spec.md", "## [page]"),
    ("AnswersSpec", "spec.md", "| Key in `[answers]`"),
    ("FrontSpec", "spec.md", "## [front]"),
    ("BackSpec", "spec.md", "## [front] and [back]"),
    ("ClassSpec", "spec.md", "| Key in `[class]`"),
    ("CoverSpec", "covers.md", "| Key in `[cover]`"),
];

/// The rows of the first table from these words on.
fn table_at(page: &str, words: &str) -> Vec<String> {
    let text = std::fs::read_to_string(Path::new("docs").join(page)).unwrap();
    let lines = text[text.find(words).unwrap()..].lines().skip_while(|line| !line.starts_with('|'));
    lines.take_while(|line| line.starts_with('|')).map(str::to_owned).collect()
}

#[test]
fn every_key_is_described_in_the_schema_and_in_its_own_table_of_the_manual() {
    let schema = schema();
    let manual = std::fs::read_to_string("docs/spec.md").unwrap();
    let nested = schema["$defs"].as_object().unwrap().iter().filter(|(name, _)| name.ends_with("Spec"));
    for (name, table) in nested.map(|(name, table)| (name.as_str(), table)).chain([("", &schema)]) {
        let described: String = match REFERENCE.iter().find(|reference| reference.0 == name) {
            Some((_, page, words)) => {
                table_at(page, words).iter().map(|row| row.split('|').nth(1).unwrap().to_owned()).collect()
            }
            None => {
                assert_eq!(name, "OwnPageSpec", "say where the manual describes this table");
                table_at("spec.md", "| `[[front.page]]`").remove(0)
            }
        };
        for (key, value) in table["properties"].as_object().unwrap() {
            assert!(value["description"].is_string(), "{key}");
            let is_heading = |line: &str| line.starts_with("## ") && line.contains(&format!("[{key}]"));
            assert!(
                [format!("`{key}`"), format!("{key}]")].iter().any(|key| described.contains(key))
                    || (name.is_empty() && manual.lines().any(is_heading)),
                "the manual's table of {name} lacks `{key}`"
            );
        }
    }
}
