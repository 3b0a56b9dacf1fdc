//! Every problem has a code of its own, with data, and the author's text passes through its words untouched.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use mazepress::Diagnostic;
use serde_json::{Value, json};

use crate::support::{folder_with, run, section, spec, try_build_in};

/// The code of every file under `folder`, without comments and white space.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let text = fs::read_to_string(&path).unwrap_or_default();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        vec![(path, lines.flat_map(str::split_whitespace).collect())]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn first_problem(text: &str) -> Value {
    let folder = folder_with(&[]);
    json!(try_build_in(folder.path(), text).expect_err("a refusal").diagnostics()[0])
}

#[test]
fn codes_are_unique_and_well_formed() {
    let mut homes = BTreeMap::new();
    for (path, source) in sources(Path::new("src")) {
        let starts = ["error!(\"", "warning!(\"", "note!(\""];
        for after in starts.iter().flat_map(|start| source.split(start).skip(1)) {
            let code = after.split('"').next().unwrap().to_owned();
            let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
            assert!(code.split('-').all(is_word) && code != "other", "{code} in {path:?}");
            assert_eq!(homes.insert(code.clone(), path.clone()), None, "{code} is in {path:?} too");
        }
    }
    assert!(homes.len() > 300, "only {} codes were found", homes.len());
}

#[test]
fn no_problem_of_ours_is_made_from_finished_words() {
    let ways = ["Diagnostic::error", "Diagnostic::warning", "Diagnostic::note", ".fix(format!"];
    for (path, source) in sources(Path::new("src")) {
        assert_eq!(
            ways.iter().find(|way| source.contains(**way)),
            None,
            "in {path:?}: use `error!` or `phrase!`"
        );
    }
}

#[test]
fn check_gives_the_code_and_the_data() {
    let text = spec(&section("count = 1\nsize = \"16x20\"\ngrid = \"circle\""));
    let folder = folder_with(&[("book.toml", text.as_bytes())]);
    let output = run(folder.path(), "check --json", 1);
    let report: Value = serde_json::Deserializer::from_str(&output).into_iter().next().unwrap().unwrap();
    let problem = &report["diagnostics"][0];
    assert_eq!(problem["code"], "circle-with-rows");
    assert_eq!(problem["data"], json!({ "rings": 8 }));
    assert_eq!(problem["hint"], "use size = 8");
    assert_eq!(problem["form"]["hint"], json!([{ "setting": ["size", 8] }]));
}

#[test]
fn a_problem_keeps_its_code_and_data_through_the_reader() {
    let cases = [
        ("corridor = \"12\"", "length-without-unit", json!({ "text": "12" })),
        ("corridor = wide", "not-a-length", json!({ "text": "wide" })),
        (
            "grid = [\"hex\", \"sqare\"]",
            "unknown-name",
            json!({ "what": "grid", "name": "sqare", "nearest": "square" }),
        ),
        ("dificulty = 3", "unknown-key", json!({ "name": "dificulty", "nearest": "difficulty" })),
    ];
    for (line, code, data) in cases {
        let problem = first_problem(&spec(&section(&format!("count = 1\n{line}"))));
        assert_eq!((&problem["code"], &problem["data"]), (&json!(code), &data));
    }
}

#[test]
fn the_authors_text_is_never_rewritten() {
    let typed = "unknown field `mask`, {word} {{ <a|b> remove `seed`, use size = \"8x8\"";
    for rest in [
        format!("[[section]]\ncount = 1\ncorridor = '{typed}'"),
        format!("[cover]\nbig_word = '{typed}'\n[[section]]\ncount = 1\nsize = 5"),
    ] {
        let problem = first_problem(&spec(&rest));
        assert!(
            problem["message"].as_str().unwrap().starts_with(&format!("`{typed}` is not a")),
            "{problem}"
        );
        assert_eq!(problem["form"]["message"][0], json!({ "quoted": typed }));
    }
    let problem = first_problem(&spec(&section("count = 1\nmask = 'the spec `mask` {file}.png'")));
    let file = problem["data"]["file"].as_str().unwrap();
    assert!(file.ends_with("the spec `mask` {file}.png"));
    assert_eq!(problem["message"], format!("{file}: no such file"));
    assert_eq!(problem["form"]["message"][1], json!({ "file": file }));
}

#[test]
fn another_programs_problem_is_plain_text() {
    let own = Diagnostic::warning("<a|b> {c}").fix(String::from("`d"));
    assert_eq!((own.code(), own.to_string()), ("other", "<a|b> {c}: `d".into()));
}
