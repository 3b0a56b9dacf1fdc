//! What an error shows of the spec, and that doing as its hint says works.

use crate::support::*;

const GOOD: &str = "title = \"Mazes\"\nseed = 1\n[[section]]\ncount = 1\n";

fn said_of(text: &str, status: i32) -> String {
    run(folder_with(&[("book.toml", text.as_bytes())]).path(), "build", status)
}

#[test]
fn the_line_that_a_hint_offers_builds() {
    let folder = folder_with(&[]);
    std::fs::create_dir(folder.path().join("Users")).unwrap();
    std::fs::copy("tests/pinned-files/dark.png", folder.path().join("Users/cat.png")).unwrap();
    let lines = [
        "grid = hex",
        "size = 20x26  # columns by rows",
        "grid = [square, hex]",
        "difficulty = { from = easy, to = 5, curve = wave }",
        "grid: hex",
        "title = \"Never closed",
        "title = “Curly”",
        "title = \"The \"best\" mazes\"",
        "title = Bob's \"best\" mazes",
        "title = \"Left\\Right\"",
        "outline = [\"steps\", \"smooth\"]",
        "age = [\"6-8\", \"9-12\"]",
        "per_page = [2, 4]",
        r#"mask = ".\Users\cat.png""#,
        r"mask = Users\cat.png",
    ];
    for line in lines {
        let error = try_build_in(folder.path(), &format!("{GOOD}{line}\n")).unwrap_err();
        let (hint, key) = (error.diagnostics()[0].hint().unwrap(), line.split([' ', ':']).next().unwrap());
        let offered = &hint[hint.find(&format!("{key} = ")).unwrap_or_else(|| panic!("{line}: {error}"))..];
        build_in(folder.path(), &format!("{GOOD}{offered}\n"));
    }
    build_in(folder.path(), &format!("{GOOD}mask = 'Users\\cat.png'"));
}

#[test]
fn quotes_are_not_offered_where_they_would_fail_too() {
    let cases = [
        ("count = forty", "`forty` is not a count: write a whole number"),
        ("count = 1\ngrid = hax", "did you mean `hex`?"),
    ];
    for (line, expected) in cases {
        let said = refusal(&GOOD.replace("count = 1", line));
        assert_says(&said, expected);
        assert!(!said.contains("quotes"), "{said}");
    }
}

#[test]
fn a_missing_value_and_an_unclosed_long_text_are_shown_at_their_own_line() {
    let said = said_of(&GOOD.replace("\"Mazes\"", "\"\"\"Mazes"), 1);
    assert_says(&said, "1 │ title = \"\"\"Mazes");
    assert_says(&said, "is never closed: end it with \"\"\" too");
    assert_says(&refusal(&GOOD.replace("count = 1", "count =")), "spec:4: `count` has no value");
}

#[test]
fn a_fence_and_a_swallowed_backslash_are_named() {
    assert_says(&refusal(&format!("```toml\n{GOOD}```\n")), "spec:1: this is a fence");
    assert_says(&refusal(&format!("{GOOD}```\n")), "spec:5: this is a fence");
    assert_says(&refusal(&format!("{GOOD}mask = \"art\\tree.png\"")), "use / in paths: \"art/tree.png\"");
}

#[test]
fn an_excerpt_is_the_whole_line() {
    assert_says(
        &said_of(&format!("{GOOD}text = '迷路'\nper_page = 30 # many"), 1),
        " 6 │ per_page = 30 # many\n   │            ^^\n",
    );
    assert_says(&said_of(&GOOD.replace("\"Mazes\"", "\"Mazes"), 1), " 1 │ title = \"Mazes\n");
    assert_says(
        &said_of(&format!("{GOOD}mask = {{ text = '迷路', text = 1 }}"), 1),
        &format!("│ {}^", " ".repeat(24)),
    );
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let escape = "\\u001b[2J\\u009b\\u0007\\u202e";
    let texts = [
        format!("{GOOD}grid = \"{escape}\""),
        format!("{GOOD}\"{escape}\" = 1"),
        format!("{GOOD}mask = \"{escape}.png\""),
        format!("{GOOD}size = \"{escape}\\u001fforged\""),
        format!("{GOOD}text = 'raw \u{1b}[2J\u{7}'"),
        format!("{GOOD}text = \"{escape}\""),
    ];
    for text in texts {
        let said = said_of(&text, 1);
        assert!(
            !said.contains(|letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202e}'),
            "{said:?}"
        );
    }
}
