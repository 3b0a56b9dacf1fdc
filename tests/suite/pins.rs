//! The mazes of each format, pinned by their ids.
//!
//! A line of tests/format-N.txt is `top | section | section => ids`, with `;` between keys. The top may be left out.
//! Unless it starts with a title, it gets `title = 'Test'` and `seed = 1`. Files are in tests/pinned-files.
//! To add a pin, write its line without ids, and the failing test prints it whole.

use std::path::Path;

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
