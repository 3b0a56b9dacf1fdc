//! Format 1, pinned: tests/format-1.txt holds a section's keys and its mazes' ids on each line.

use crate::support::*;

const RULE: &str = "A released format must give the same mazes for ever, because people have printed and sold them. \
If this change is meant to alter mazes, keep the old behaviour for format 1 and put the new one under a new \
`format` number. Never edit the ids in tests/format-1.txt; only add lines.";

#[test]
fn format_1_gives_the_same_mazes() {
    let mut changed = Vec::new();
    for line in include_str!("../format-1.txt").lines() {
        let (keys, pinned) = line.split_once(" => ").unwrap();
        let (top, keys) = keys.split_once(" | ").unwrap_or(("", keys));
        let found = ids(&build(&spec(&format!("format = 1\n{top}{}", section(keys))))).join(" ");
        if found != pinned {
            changed.push(format!("{} => {found}", line.split(" => ").next().unwrap()));
        }
    }
    assert!(changed.is_empty(), "{RULE}\n\nThese now give:\n{}\n", changed.join("\n"));
}
