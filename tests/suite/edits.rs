//! Changing a spec's text as a form does.

use mazepress::edit::{Edit, apply, cutting, values};
use serde_json::{Value, json};

use crate::support::assert_says;

const SPEC: &str = r#"# Mine
Title = "Mazes" # as listed
page.size = "a4"

# The first part
[[section]]
# count = 3
count = 5
difficulty = { from = 2, to = 4 }

[section.size]
from = 5

# The second part
[[section]]
count = 7
grid = ["hex", "circle"]

[cover]
text-colour = "red"
"#;

fn try_edit(text: &str, edit: Value) -> Result<String, mazepress::Error> {
    apply(text, &[serde_json::from_value::<Edit>(edit).unwrap()])
}

#[track_caller]
fn assert_changes(edit: Value, old: &str, new: &str) {
    assert!(SPEC.contains(old));
    assert_eq!(try_edit(SPEC, edit).unwrap(), SPEC.replace(old, new));
}

#[test]
fn setting_a_key_changes_nothing_else() {
    assert_changes(json!({ "key": "title", "value": "Lost" }), "\"Mazes\"", "\"Lost\"");
    assert_changes(json!({ "key": "cover.text_color", "value": "blue" }), "red", "blue");
    assert_changes(json!({ "key": "page.bleed", "value": true }), "\"a4\"\n", "\"a4\"\npage.bleed = true\n");
    assert_changes(json!({ "key": "section.0.difficulty.to", "value": 4.5 }), "to = 4", "to = 4.5");
    assert_changes(
        json!({ "key": "section.0.difficulty.curve", "value": "wave" }),
        "4 }",
        "4, curve = \"wave\" }",
    );
    assert_changes(json!({ "key": "section.1.grid.0", "value": "square" }), "hex", "square");
    assert_changes(
        json!({ "key": "section.0.size", "value": 9 }),
        "\n[section.size]\nfrom = 5\n",
        "size = 9\n",
    );
    assert_changes(json!({ "key": "class", "value": {} }), "\"red\"\n", "\"red\"\n\n[class]\n");
    assert_changes(
        json!({ "key": "labels.maze", "value": "Nr" }),
        "\"red\"\n",
        "\"red\"\n\n[labels]\nmaze = \"Nr\"\n",
    );
}

#[test]
fn removing_a_key_keeps_its_comments() {
    assert_changes(
        json!({ "key": "title", "value": null }),
        "Title = \"Mazes\" # as listed\n",
        "# as listed\n",
    );
    assert_changes(json!({ "key": "section.0.count", "value": null }), "count = 5\n", "");
    assert_changes(json!({ "key": "section.0.difficulty.to", "value": null }), ", to = 4", "");
    assert_changes(json!({ "key": "section.1.grid.0", "value": null }), "\"hex\", ", "");
    assert_changes(json!({ "key": "cover", "value": null }), "\n[cover]\ntext-colour = \"red\"\n", "");
    assert_eq!(try_edit(SPEC, json!({ "key": "front.year", "value": null })).unwrap(), SPEC);
}

#[test]
fn sections_move_with_their_comments_and_their_own_tables() {
    let first = &SPEC[SPEC.find("\n# The first").unwrap()..SPEC.find("\n# The second").unwrap()];
    let second = &SPEC[SPEC.find("\n# The second").unwrap()..SPEC.find("\n[cover]").unwrap()];
    assert_changes(
        json!({ "move": "section.0", "to": 1 }),
        &format!("{first}{second}"),
        &format!("{second}{first}"),
    );
    assert_changes(json!({ "copy": "section.0" }), first, &first.repeat(2));
    assert_changes(json!({ "key": "section.0", "value": null }), first, "");
    let inserted = format!("\n[[section]]\ncount = 1\n{second}");
    assert_changes(json!({ "insert": "section.1", "value": { "count": 1 } }), second, &inserted);
    let appended = format!("{second}\n[[section]]\ncount = 1\n");
    assert_changes(json!({ "key": "section.2", "value": { "count": 1 } }), second, &appended);
}

const NOTED: &str = r##"title = "# no comment" # short
page.size = "a4"

# For year 3
[class] # this term
names = [ # by age
  "Ada", # left-handed
  # the twins
  "Bo",
  "Cy" # new
]
# asked for by parents
show = "first"

[class.groups]
Red = 2 # slow
Blue = 4

[[section]]
count = 1
grid = "hex" # bees
# size = 9

# ---- Harder ----

# Last
[[section]]
grid = "circle"
count = 2
[cover]
"##;

fn edited(text: &str, edits: Value) -> String {
    apply(text, &serde_json::from_value::<Vec<Edit>>(edits).unwrap()).unwrap()
}

fn comments(text: &str) -> Vec<&str> {
    let mut found: Vec<_> = text.lines().filter_map(|line| Some(line.rsplit_once("# ")?.1)).collect();
    found.sort_unstable();
    found
}

#[test]
fn a_removed_key_leaves_its_comments_and_returns_to_its_line() {
    let in_class = ["class", "class.names", "class.show", "class.groups", "class.groups.red"];
    let others =
        ["title", "page", "page.size", "section.0.grid", "section.1.grid", "section.1.count", "cover"];
    for key in in_class.into_iter().chain(others) {
        let without = edited(NOTED, json!([{ "key": key, "value": null }]));
        assert_eq!(values(&without).unwrap().pointer(&format!("/{}", key.replace('.', "/"))), None);
        assert_eq!(comments(&without), comments(NOTED), "{key}");
        let restore = json!({ "restore": key, "cutting": cutting(NOTED, key).unwrap() });
        assert_eq!(edited(&without, json!([restore, restore])), NOTED, "{key}");
    }
}

#[test]
fn a_key_returns_to_a_section_that_has_moved_and_to_no_other_table() {
    let (remove, swap) =
        (json!({ "key": "section.1.grid", "value": null }), json!({ "move": "section.1", "to": 0 }));
    let restore = json!({ "restore": "section.0.grid", "cutting": cutting(NOTED, "section.1.grid") });
    assert_eq!(edited(NOTED, json!([remove, swap, restore])), edited(NOTED, json!([swap])));

    let restore = json!({ "restore": "class.show", "cutting": cutting(NOTED, "class.show") });
    let without = edited(NOTED, json!([{ "key": "class", "value": null }]));
    assert_eq!(edited(&without, json!([restore])), without);
}

#[test]
fn a_new_list_or_table_keeps_the_comments_of_the_old_one() {
    let set = |key: &str, value: Value| edited(NOTED, json!([{ "key": key, "value": value }]));
    assert_says(
        &set("class.names", json!(["Al", "Ada", "Bo", "Cy"])),
        "[ # by age\n  \"Al\",\n  \"Ada\", # left-handed\n  # the twins\n  \"Bo\",\n  \"Cy\", # new\n]",
    );
    assert_says(&set("class.names", json!(["Ida", "Bo", "Cy"])), "\"Ida\", # left-handed");
    assert_eq!(set("class.groups", json!({ "red": 3, "blue": 4 })), NOTED.replace("Red = 2", "Red = 3"));
    for (key, value) in [
        ("class.names", json!(["Bo"])),
        ("class.names", json!([])),
        ("class.names", json!("year 3.csv")),
        ("class.names.0", json!(null)),
        ("class.groups", json!({ "blue": 1 })),
        ("class.groups", json!({ "green": 1 })),
        ("class", json!({ "copies": 2 })),
    ] {
        assert_eq!(comments(&set(key, value)), comments(NOTED), "{key}");
    }
}

#[test]
fn the_comments_that_end_a_section_are_its_own() {
    let ending = "grid = \"hex\" # bees\n# size = 9\n";
    for edit in [
        json!({ "move": "section.0", "to": 1 }),
        json!({ "insert": "section.1", "value": { "count": 3 } }),
        json!({ "key": "section.1", "value": null }),
    ] {
        let text = edited(NOTED, json!([edit]));
        assert_says(&text, ending);
        assert_says(&text, "# ---- Harder ----\n");
    }
    let first = format!("\n[[section]]\ncount = 1\n{ending}");
    assert_eq!(edited(NOTED, json!([{ "key": "section.0", "value": null }])), NOTED.replace(&first, ""));
}

#[test]
fn a_list_is_made_for_its_first_entry() {
    let text =
        try_edit("title = 'A'\n", json!({ "insert": "front.page.0", "value": { "text": "a\nb" } })).unwrap();
    assert_says(&text, "[[front.page]]");
    assert_eq!(values(&text).unwrap()["front"], json!({ "page": [{ "text": "a\nb" }] }));
    let text = try_edit("section = [{ count = 1 }]\n", json!({ "copy": "section.0" })).unwrap();
    assert_eq!(text, "section = [{ count = 1 }, { count = 1 }]\n");
}

#[test]
fn values_have_standard_keys_and_exact_seeds() {
    let found = values("Seed = 9007199254740993\n[Cover]\ntext-colour = 'red'").unwrap();
    assert_eq!(found, json!({ "seed": "9007199254740993", "cover": { "text_color": "red" } }));
    assert_says(&values("title = “Mazes”").unwrap_err().to_string(), "curly quotes");
}

#[test]
fn an_edit_that_does_not_fit_is_refused() {
    for edit in [
        json!({ "key": "section.2.count", "value": 1 }),
        json!({ "key": "title.text", "value": 1 }),
        json!({ "key": "front.page.0", "value": {} }),
        json!({ "key": "section.0", "value": 1 }),
        json!({ "key": "seed", "value": [null] }),
        json!({ "key": "", "value": 1 }),
        json!({ "key": "a.".repeat(100_000) + "a", "value": 1 }),
        json!({ "insert": "section.3", "value": {} }),
        json!({ "copy": "title" }),
        json!({ "move": "section.x", "to": 0 }),
    ] {
        assert_says(&try_edit(SPEC, edit).unwrap_err().to_string(), "cannot be changed");
    }
}
