//! What `check` tells the author of a book for sale: which of its parts a model made, and the printer's policies.

use mazepress::summary::Selling;

use crate::remedies::draft;
use crate::support::*;

fn book(top: &str, keys: &str) -> String {
    format!("format = 2\ntitle = 'T'\nseed = 1\n{top}{}", section(keys))
}

fn selling(top: &str, keys: &str) -> Selling {
    draft(&book(&format!("page.printer = 'kdp'\n{top}"), keys)).unwrap().summary().selling.unwrap()
}

#[test]
fn only_the_pictures_that_are_printed_are_listed() {
    for (top, keys, pictures) in [
        ("", "count = 1", ""),
        ("", "count = 2; door_pictures = 'all'", "cheese mouse planet rocket"),
        ("", "count = 1; door_pictures = { start = '🐧', finish = 'barn' }; border = 'heart'", "barn heart"),
        ("", "count = 2; size = 16; mask = ['cat', { text = 'cat' }, 'star']", "cat"),
        ("", "count = 2; drawing = ['🐼', 'little-pig']", "little-pig"),
        ("cover.hero = 'barn'", "count = 1", "barn"),
        ("cover = { design = 'bold', hero = 'santa' }", "count = 1", ""),
    ] {
        assert_eq!(selling(top, keys).model_made.pictures.join(" "), pictures, "{top} {keys}");
    }
}

#[test]
fn captions_wording_and_translations_are_listed_unless_they_are_the_authors() {
    let themed = selling("theme = 'animals'\nlanguage = 'de'", "count = 2; age = 7").model_made;
    assert_eq!((themed.captions.len(), themed.translation), (2, Some("de")));
    let own = selling("theme = 'animals'\nlabels.answers = 'Keys'", "count = 2; age = 7; caption = 'Mine'")
        .model_made;
    assert_eq!((own.captions.len(), own.translation), (0, None));
    assert!(own.wording.contains(&"Maze {n}".to_owned()), "{own:?}");
    assert!(!own.wording.iter().any(|text| text == "Answers" || text == "How to play"), "{own:?}");
    assert_eq!(
        selling("subtitle = 'Mazes to get lost in'", "count = 1").model_made.wording[0],
        "Mazes to get lost in"
    );
}

#[test]
fn check_shows_the_policies_of_the_books_own_printer() {
    let report = |page: &str, flag: &str| {
        let text = book(
            &format!("page = {{ size = '6x9in', {page} }}"),
            "count = 30; size = 4; door_pictures = 'bee'",
        );
        run(folder_with(&[("book.toml", text.as_bytes())]).path(), &format!("check{flag}"), 0)
    };
    let kdp = report("printer = 'kdp'", "");
    assert!(
        kdp.contains("bee, flower") && kdp.contains("declare") && !kdp.contains("Global Distribution"),
        "{kdp}"
    );
    assert_says(&report("printer = 'ingramspark'", " --json"), "mass-production");
    assert!(report("printer = 'lulu', binding = 'coil'", "").contains("No coil-bound"));
    assert!(!report("printer = 'lulu'", "").contains("No coil-bound"));
    assert_says(&report("printer = 'home'", " --json"), "\"selling\": null");
}
