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
            } else if block.starts_with("drawings") {
                build_in(
                    folder_with(&[("own.toml", block.as_bytes())]).path(),
                    &spec(&format!("theme = 'own.toml'\ncover = {{}}{}", section("count = 4; age = 7"))),
                );
            } else {
                builds_cleanly(block);
            }
            examples += 1;
        }
    }
    assert!(examples >= 5);
}

#[test]
fn every_key_is_described_in_the_schema_and_the_reference() {
    let schema = schema();
    let pages = files("docs", "md").into_iter().map(|page| std::fs::read_to_string(page).unwrap());
    let rows = |page: String| page.lines().filter(|line| line.starts_with(['|', '#'])).collect::<String>();
    let reference: String = pages.map(rows).collect();
    let tables = schema["$defs"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(name, _)| name.ends_with("Spec"))
        .map(|(_, table)| table);
    for (key, value) in tables.chain([&schema]).flat_map(|table| table["properties"].as_object().unwrap()) {
        assert!(value["description"].is_string(), "{key}");
        assert!(
            reference.contains(&format!("`{key}`")) || reference.contains(&format!("{key}]")),
            "no table in docs/ has {key}"
        );
    }
}
