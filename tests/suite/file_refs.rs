//! A path that is inherited starts from the folder of the file that it was written in, whichever key holds it.

use std::fs;

use crate::support::{folder_with, try_build_in};

/// The file that a book misses, from the book's folder, when it inherits these keys from `base/book.toml`.
fn missing_file(keys: &str, layout: &str) -> String {
    let folder = folder_with(&[]);
    fs::create_dir_all(folder.path().join("base/looks")).unwrap();
    let section = if keys.contains("[[section]]") { "" } else { "[[section]]" };
    let base = format!("format = 2\ntitle = 'Base'\nseed = 1\n{keys}\n{section}\ncount = 1\nsize = 12");
    fs::write(folder.path().join("base/book.toml"), base).unwrap();
    fs::write(folder.path().join("base/looks/own.toml"), layout).unwrap();
    let error = try_build_in(folder.path(), "extends = 'base/book.toml'").expect_err(keys);
    let problem = &error.diagnostics()[0];
    assert_eq!(problem.code(), "no-such-file", "{keys}: {problem}");
    let path = problem.data()["file"].as_str().unwrap().to_owned();
    path[folder.path().to_str().unwrap().len() + 1..].replace('\\', "/")
}

#[test]
fn every_key_that_names_a_file_is_moved_with_its_base() {
    let of_book = [
        "layout = 'a.x'",
        "theme = 'a.x'",
        "fallback_fonts = ['a.x']",
        "class.names = 'a.x'",
        "cover.font = 'a.x'",
        "cover.hero = 'a.x'",
        "cover.picture = 'a.x'",
        "cover.wrap = 'a.x'",
        "[[front.page]]\npdf = 'a.x'",
    ];
    let of_section = [
        "mask = 'a.x'",
        "mask = [{ text = 'A', font = 'a.x' }]",
        "picture = 'a.x'",
        "drawing = ['a.x']",
        "theme = 'a.x'",
        "border = 'a.x'",
        "door_pictures = { start = 'a.x', finish = 'star' }",
        "quiz = 'a.x'",
        "quiz = [{ file = 'a.x' }]",
        "page = [{ pdf = 'a.x' }]",
    ];
    let of_section = of_section.map(|keys| format!("[[section]]\n{keys}"));
    for keys in of_book.into_iter().chain(of_section.iter().map(String::as_str)) {
        assert_eq!(missing_file(keys, ""), "base/a.x", "{keys}");
    }
    for layout in ["fonts.text = 'a.x'", "marks.door_pictures = { start = 'a.x', finish = 'star' }"] {
        assert_eq!(missing_file("layout = 'looks/own.toml'", layout), "base/looks/a.x", "{layout}");
    }
}

#[test]
fn text_that_looks_like_a_file_is_left_alone() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("base")).unwrap();
    let base = "title = 'mazes.com'\nclass.names = ['J.Smith']\n[[section]]\ncount = 1";
    fs::write(folder.path().join("base/book.toml"), base).unwrap();
    let spec = mazepress::Spec::parse("extends = 'base/book.toml'", folder.path()).unwrap();
    assert_eq!((spec.title(), &*spec.pupils().unwrap().pupils[0].name), ("mazes.com", "J.Smith"));
}
