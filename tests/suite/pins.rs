//! The mazes of each format, pinned by their ids.
//!
//! A line of tests/format-N.txt is `top | section | section => ids`, with `;` between keys. The top may be left out.
//! Unless it starts with a title, it gets `title = 'Test'` and `seed = 1`. Files are in tests/pinned-files.
//! To add a pin, write its line without ids, and the failing test prints it whole.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::support::*;

const RULE: &str = "A released format must give the same mazes for ever, because people have printed and sold them. \
If this change is meant to alter mazes, keep the old behaviour for this format and put the new one under a new \
`format` number. Never edit the ids of a released format; only add lines.";

fn spec_of(format: u32, keys: &str) -> String {
    let (top, sections) = keys.split_once(" | ").unwrap_or(("", keys));
    let sections: String = sections.split(" | ").map(section).collect();
    let text = format!("{}\nformat = {format}{sections}", top.replace(';', "\n"));
    if top.starts_with("title") { text } else { spec(&text) }
}

/// Each line as the engine now gives it.
fn current(format: u32, pins: &str) -> Vec<String> {
    let line = |line: &str| {
        let keys = line.split(" => ").next().unwrap();
        format!(
            "{keys} => {}",
            ids(&build_in(Path::new("tests/pinned-files"), &spec_of(format, keys))).join(" ")
        )
    };
    pins.par_lines().map(line).collect()
}

fn assert_pins_hold(format: u32, pins: &str) {
    let mut changed = current(format, pins);
    changed.retain(|line| !pins.lines().any(|pinned| pinned == line));
    assert!(changed.is_empty(), "{RULE}\n\nThese now give:\n{}\n", changed.join("\n"));
}

#[test]
fn format_1_gives_the_same_mazes() {
    assert_pins_hold(1, include_str!("../format-1.txt"));
}

#[test]
fn format_2_gives_the_same_mazes() {
    assert_pins_hold(2, include_str!("../format-2.txt"));
}

#[test]
fn format_3_gives_the_same_mazes() {
    assert_pins_hold(3, include_str!("../format-3.txt"));
}

#[test]
fn a_redrawn_picture_changes_only_the_newer_format() {
    let [second, third] = [2, 3]
        .map(|format| ids(&build(&spec_of(format, "count = 2; size = 24; mask = ['camper', 'toy-truck']"))));
    assert!(second[0] != third[0] && second[1] == third[1]);
}

#[test]
fn a_theme_has_its_lists_by_format() {
    let theme = "drawings = ['🍐']\n[from_format.3]\ndrawings = ['🍅']\n[from_format.4]\ndrawings = ['🧀']";
    let drawing = |format: u32| {
        let folder = folder_with(&[("own.toml", theme.as_bytes())]);
        let book = build_in(folder.path(), &spec_of(format, "theme = 'own.toml' | count = 2; size = 16"));
        manifest(&book).puzzles.into_iter().find_map(|puzzle| puzzle.drawing).unwrap()
    };
    assert_eq!([drawing(2), drawing(3)], ["🍐", "🍅"]);
}

/// The files under a folder, at any depth.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn the_list_of_what_formats_freeze_is_true_of_the_code() {
    let list = std::fs::read_to_string("src/format.rs").unwrap();
    let names = list
        .lines()
        .filter(|line| line.starts_with("//! |"))
        .flat_map(|row| row.split('`').skip(1).step_by(2));
    let found = |name: &str| {
        ["src", "."].map(|root| Path::new(root).join(name)).into_iter().find(|path| path.exists())
    };
    let frozen: Vec<PathBuf> =
        names.map(|name| found(name).unwrap_or_else(|| panic!("there is no {name}"))).collect();
    for file in files_under(Path::new("src")) {
        let says_so = std::fs::read_to_string(&file).unwrap().contains("Formats freeze");
        assert!(
            !says_so || frozen.iter().any(|path| file.starts_with(path)),
            "{} is not listed",
            file.display()
        );
    }
}

#[test]
fn a_family_is_named_in_few_files_outside_its_folder() {
    let names_it = |file: &PathBuf| {
        let text = std::fs::read_to_string(file).unwrap();
        ["Tracing", "tracing::", "mod tracing", "\"tracing\"", "_tracing", "or tracing"]
            .iter()
            .any(|name| text.contains(name))
    };
    let mut files = files_under(Path::new("src"));
    files.retain(|file| !file.starts_with("src/family/tracing") && names_it(file));
    assert!((1..=3).contains(&files.len()), "{files:?}");
}
