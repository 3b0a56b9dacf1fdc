//! Warnings and errors that a button mends, and that the button does what it says.

use mazepress::edit::{Edit, apply};
use mazepress::{Diagnostic, Draft, DraftOptions, Severity, Spec};

use crate::support::*;

fn book(top: &str, keys: &str) -> String {
    format!("format = 2\nseed = 1\n{top}{}", section(keys))
}

pub fn draft(text: &str) -> Result<Draft, mazepress::Error> {
    Draft::new(&Spec::parse(text, ".").unwrap(), &DraftOptions::new())
}

pub fn remark_with(text: &str, words: &str) -> Option<Diagnostic> {
    let all = draft(text).map_or_else(|error| error.diagnostics().to_vec(), |draft| draft.remarks().to_vec());
    all.into_iter().find(|remark| remark.to_string().contains(words))
}

/// The spec after the remedy of the remark that has these words.
pub fn mended(text: &str, words: &str) -> String {
    let remark = remark_with(text, words).unwrap_or_else(|| panic!("nothing says `{words}`"));
    let edits = remark.remedy().unwrap_or_else(|| panic!("no remedy for {remark}")).edits.iter();
    let edits: Vec<Edit> =
        edits.map(|edit| Edit::Set { key: edit.key.clone(), value: edit.value.clone() }).collect();
    apply(text, &edits).unwrap()
}

#[test]
fn a_near_trim_keeps_the_mazes_and_a_far_one_fills_its_page() {
    let keys = "count = 72; age = '6-8'";
    for size in ["letter", "8.4x10.9in", "215x280mm"] {
        let at_home = build(&book(&format!("title = 'T'\npage.size = '{size}'"), keys));
        let text = book(
            &format!("title = 'T'\npage = {{ size = '{size}', printer = 'kdp', binding = 'hardcover' }}"),
            keys,
        );
        let hardcover = mended(&text, "does not print");
        assert_says(&hardcover, &format!("sized_for = \"{size}\""));
        assert_eq!(ids(&build(&hardcover)), ids(&at_home));
    }
    let far = book("title = 'T'\npage = { size = 'tabloid', printer = 'kdp' }", "count = 30; size = 8");
    assert!(!mended(&far, "does not print").contains("sized_for"));
}

#[test]
fn a_book_that_is_too_long_loses_its_last_mazes() {
    let text = book("title = 'T'\npage = { printer = 'lulu', binding = 'saddle' }", "count = 70; size = 8");
    assert!(build(&mended(&text, "takes at most 48")).page_count() >= 44);
}

#[test]
fn a_wrong_count_on_a_book_for_sale_is_put_right() {
    let with = |top: &str| book(&format!("page.printer = 'kdp'\n{top}"), "count = 24; size = 8");
    let wrong = [
        ("title = '50 Very Hard Mazes'", "24 Very Hard Mazes"),
        ("title = 'T'\nsubtitle = '30+ mazes'", "24 mazes"),
        ("title = 'T'\ncover.badges = ['With answers', '50 mazes']", "[\"With answers\", \"24 mazes\"]"),
        ("title = '50 Labyrinthe'\nlanguage = 'de'", "24 Labyrinthe"),
    ];
    for (top, right) in wrong {
        let text = mended(&with(top), "but the book has 24 mazes");
        assert_says(&text, right);
        assert_eq!(remarks(&build(&text), Severity::Warning), "");
    }
    let severity = |title: &str| {
        remark_with(&with(&format!("title = '{title}'")), "but the book has").unwrap().severity()
    };
    assert_eq!([severity("25 Mazes"), severity("20 Mazes")], [Severity::Warning, Severity::Note]);
    for title in ["24 Mazes", "20+ Mazes", "Ages 4 Mazes", "3 Little Pigs and Their Mazes"] {
        assert!(remark_with(&with(&format!("title = '{title}'")), "but the book has").is_none(), "{title}");
    }
}

#[test]
fn a_class_that_needs_more_mazes_than_there_are_may_share_one() {
    let text = book("title = 'T'\nclass.copies = 28", "count = 1; size = 2");
    assert_eq!(build(&mended(&text, "for every pupil")).maze_count(), 28);
}

#[test]
fn narrow_corridors_are_told_only_what_would_widen_them() {
    let class = "title = 'T'\nclass.names = ['Al Montgomery-Williams', 'Bo Li']";
    let names = book(class, "count = 1; age = '6-8'; mask = { text = '{name}' }");
    assert_says(&mended(&names, "maze 1 for Al Montgomery-Williams has corridors"), "show = \"first\"");

    let sized = book("title = 'T'", "count = 1; age = 4; size = 30");
    assert_eq!(
        remark_with(&sized, "has corridors").unwrap().hint(),
        Some("use a smaller size, or a larger page")
    );
    assert_eq!(remarks(&build(&mended(&sized, "has corridors")), Severity::Warning), "");
}

#[test]
fn a_slot_with_capitals_gets_a_warning() {
    let with = |slot: &str| {
        book("title = 'T'\nclass.names = ['Mia']", &format!("count = 1; caption = 'Go {slot}!'"))
    };
    assert!(remark_with(&with("{Name}"), "only in small letters").is_some());
    assert!(remark_with(&with("{name}"), "only in small letters").is_none());
}

#[test]
fn more_pages_for_a_printer_leave_every_maze_as_it_was() {
    let ids_of =
        |text: &str| draft(text).unwrap().summary().puzzles.into_iter().map(|maze| maze.id).collect();
    for (top, keys) in [
        ("", "count = 7; title = 'Only'; difficulty = { from = 2, to = 5 }; reroll = [2]; seed = 'own'"),
        ("", "count = 7; size = { from = 6, to = 12 }; grid = ['hex', 'square']; per_page = 2"),
        ("theme = 'farm'", "count = 5; age = '4-7'"),
        ("", "count = 4"),
    ] {
        let short = book(&format!("title = 'T'\npage.printer = 'kdp'\n{top}"), keys);
        let long = mended(&short, "KDP needs 24");
        let (seen, all): (Vec<String>, Vec<String>) = (ids_of(&short), ids_of(&long));
        assert!(all.len() > seen.len() && all.starts_with(&seen), "{long}");
        assert!(draft(&long).unwrap().check().is_ok(), "{long}");
    }
}
