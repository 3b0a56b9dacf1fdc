//! Editions and volumes.

use std::collections::HashSet;

use mazepress::{Book, Spec};

use crate::support::*;

const BASE: &str = "format = 2\ntitle = 'Base'\nseed = 7\n[page]\nink = 'color'\n[labels]\nmaze = 'Puzzle'\n\
    [[section]]\ncount = 2\ndifficulty = 4\n[[section]]\ncount = 1\nsize = 12\nmask = 'shape.txt'\nseed = 'own'\n";
const SHAPE: &str = "####\n#..#\n####\n";

fn shelf(specs: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = folder_with(&specs.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>());
    std::fs::create_dir(folder.path().join("first")).unwrap();
    for (name, text) in [("first/base.toml", BASE), ("first/shape.txt", SHAPE)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn an_edition_inherits_its_keys_files_and_mazes() {
    let folder = shelf(&[("a4.toml", "extends = 'first/base.toml'\n[page]\nsize = 'a4'")]);
    let base = Book::build(&Spec::load(folder.path().join("first/base.toml")).unwrap()).unwrap();
    for text in
        ["extends = 'a4.toml'", "extends = 'a4.toml'\ntitle = 'Other'\npage.size = 'legal'\nvolume = 1"]
    {
        let edition = build_in(folder.path(), text);
        assert_eq!(ids(&edition), ids(&base));
        assert_ne!(
            page_box(&open(&edition.pdf().unwrap()), 1, "MediaBox"),
            page_box(&open(&base.pdf().unwrap()), 1, "MediaBox")
        );
        assert_says(&page_texts(&edition.pdf().unwrap()).join(" "), "Puzzle 3");
    }
    let own_sections =
        Spec::parse(&format!("extends = 'a4.toml'{}", section("count = 5; size = 6")), folder.path())
            .unwrap();
    assert_eq!((own_sections.format(), ids(&Book::build(&own_sections).unwrap()).len()), (2, 5));
    assert!(own_sections.files_used().iter().any(|file| file.ends_with("first/base.toml")));
}

#[test]
fn a_fault_is_shown_in_the_file_that_holds_it() {
    let folder = shelf(&[
        ("typo.toml", "title = 'T'\n\n[[section]]\ncount = 1\ngrid = 'hx'"),
        ("late.toml", "title = 'T'\n[[section]]\ncount = 1\nreroll = 5"),
        ("ring.toml", "extends = 'ring.toml'"),
    ]);
    for (text, cause) in [
        ("extends = 'typo.toml'", "typo.toml:5: unknown grid `hx`"),
        ("extends = 'late.toml'", "late.toml:4: this section has no maze 5"),
        ("extends = 'late.toml'\n\n[[section]]\ncount = 0", "spec:4"),
        ("extends = 'ring.toml'", "in a ring"),
        ("\nextends = 'gone.toml'", "spec:2"),
    ] {
        assert_says(&refusal_in(folder.path(), text), cause);
    }
}

#[test]
fn volumes_share_no_maze_and_check_names_any_that_books_do() {
    let volume = |number: usize| format!("extends = 'first/base.toml'\nvolume = {number}");
    let folder = shelf(&[
        ("2.toml", &volume(2)),
        ("3.toml", &volume(3)),
        ("copy.toml", &volume(3)),
        ("broken.toml", "title ="),
    ]);
    let books = [1, 2, 3].map(|number| build_in(folder.path(), &volume(number)));
    assert_eq!(books.iter().flat_map(ids).collect::<HashSet<_>>().len(), 9);
    assert_says(&page_texts(&books[1].pdf().unwrap())[0], "Volume 2");
    assert_says(&run(folder.path(), "check first/base.toml 2.toml 3.toml", 0), "These 3 books share no maze");
    assert_says(
        &run(folder.path(), "check 2.toml 3.toml copy.toml", 0),
        "3.toml and copy.toml share 3 mazes: 1, 2, 3",
    );
    let output = command(folder.path(), "check --json broken.toml 3.toml copy.toml").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["ok"], &report["books"][1]["ok"]),
        (Some(1), &false.into(), &true.into())
    );
    assert_eq!(report["shared"][2]["places"][1]["spec"], "copy.toml");
}

#[test]
fn an_inherited_isbn_or_spine_that_no_longer_fits_gets_a_warning() {
    let base =
        spec(&format!("front.isbn = '978-0-306-40615-7'\ncover.spine = '0.1in'{}", section("count = 1")));
    let folder = shelf(&[("sold.toml", &base)]);
    let warnings = |keys: &str| {
        remarks(
            &build_in(folder.path(), &format!("extends = 'sold.toml'\n{keys}")),
            mazepress::Severity::Warning,
        )
    };
    assert_says(&warnings("volume = 2"), "`front.isbn` is inherited from a book with another `volume`");
    assert_says(
        &warnings("page.paper = 'cream'"),
        "`cover.spine` is inherited from a book with another `page.paper`",
    );
    assert_eq!(warnings("page.paper = 'cream'\ncover.spine = '0.12in'"), "");
    assert_eq!(warnings("author = 'Another'"), "");
    assert_eq!(warnings(&section("count = 1")), "", "a key that is only said again changes nothing");
    assert_says(&warnings(&section("count = 2")), "inherited from a book with another `section`");
}

#[test]
fn a_loose_pack_of_a_one_sided_book_has_no_blank_pages() {
    let base =
        spec(&format!("page.one_sided = true\nfront.title_page = false{}", section("count = 3; size = 6")));
    let folder = shelf(&[("sold.toml", &base)]);
    assert_eq!(build_in(folder.path(), "extends = 'sold.toml'").page_count(), 7);
    assert_eq!(build_in(folder.path(), "extends = 'sold.toml'\npage.loose = true").page_count(), 4);
}

#[test]
fn another_volume_never_prints_the_first_ones_isbn() {
    let base =
        spec(&format!("front.isbn = '978-0-306-40615-7'\ncover.barcode = true{}", section("count = 1")));
    let folder = shelf(&[("sold.toml", &base)]);
    let words = |keys: &str| {
        page_texts(&build_in(folder.path(), &format!("extends = 'sold.toml'\n{keys}")).pdf().unwrap())
            .join(" ")
    };
    assert_says(&words("author = 'Another'"), "40615");
    for keys in ["volume = 2", "page.size = 'a4'"] {
        assert!(!words(keys).contains("40615") && words(keys).contains("All rights"), "{keys}");
    }
}

#[test]
fn without_leaves_a_table_or_a_key_behind() {
    let base = spec(&format!(
        "subtitle = 'Old'\nfront = {{ isbn = '978-0-306-40615-7', year = 2031 }}\n[cover]{}",
        section("count = 1")
    ));
    let second = "extends = 'sold.toml'\nwithout = ['subtitle', 'Front.ISBN']";
    let folder = shelf(&[("sold.toml", &base), ("second.toml", second)]);
    let third = build_in(folder.path(), "extends = 'second.toml'\nvolume = 3\nwithout = 'cover'");
    let words = page_texts(&third.pdf().unwrap()).join(" ");
    assert!(words.contains("2031") && !words.contains("Old") && !words.contains("ISBN"), "{words}");
    assert!(third.cover_pdf().unwrap().is_none());
    assert_eq!(remarks(&third, mazepress::Severity::Warning), "");
}

#[test]
fn an_edition_that_is_too_short_gets_more_mazes_after_those_that_it_inherits() {
    use mazepress::edit::{Edit, apply};

    let (folder, text) = (shelf(&[]), "extends = 'first/base.toml'\npage.printer = 'kdp'\n");
    let error = try_build_in(folder.path(), text).err().unwrap();
    let edits = error.diagnostics()[0].remedy().unwrap().edits.iter();
    let edits: Vec<Edit> =
        edits.map(|edit| Edit::Set { key: edit.key.clone(), value: edit.value.clone() }).collect();
    let seen = ids(&build_in(folder.path(), "extends = 'first/base.toml'"));
    let all = ids(&build_in(folder.path(), &apply(text, &edits).unwrap()));
    assert!(all.len() > seen.len() && all.starts_with(&seen));
}
