//! The picture library, the author's own pictures, and emoji in text.

use std::path::Path;

use crate::support::*;

#[test]
fn the_command_lists_and_searches() {
    let pictures = |word: &str, status| run(Path::new("."), &format!("pictures {word}"), status);
    assert!(pictures("", 0).lines().count() > 1700);
    assert_eq!(
        pictures("WHALE", 0).trim(),
        "drawings\n  giant-whale\n  little-whale\n\nnature\n  🐳 spouting whale\n  🐋 whale"
    );
    assert_says(&pictures("dinosaur", 0), "dinosaurs: baby-dinosaur 🦖");
    assert_says(&pictures("🎃", 0), "jack-o-lantern");
    assert_says(&pictures("qqq", 1), "no picture or theme matches");
}

#[test]
fn an_emoji_in_a_title_can_be_copied() {
    let title = "Boo 🎃 and 🧑‍🚀 © A";
    let book = build(&format!("title = '{title}'{}", section("count = 1; size = 4; caption = 'Wave 👋🏽'")));
    let text = page_texts(&book.pdf().unwrap()).concat();
    ["🎃", "🧑‍🚀", "© A", "👋"].into_iter().for_each(|part| assert_says(&text, part));
}

#[test]
fn a_picture_of_many_shapes_is_stored_once() {
    let dot = |index: u32| {
        format!("<circle cx='{}' cy='{}' r='9' fill='#{:03x}'/>", index * 37 % 501, index * 91 % 499, index)
    };
    let svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>", (0..400).map(dot).collect::<String>());
    let folder = folder_with(&[("dots.svg", svg.as_bytes())]);
    let pdf = |count: usize| {
        let keys = format!(
            "count = {count}; size = 6; door_pictures = {{ start = 'dots.svg', finish = 'penguin' }}"
        );
        build_in(folder.path(), &spec(&format!("answers.place = 'none'{}", section(&keys)))).pdf().unwrap()
    };
    let (one, many) = (pdf(1), pdf(20));
    assert!(many.len() < one.len() + 19 * 2000, "{} and {}", one.len(), many.len());
    // The first page is drawn from a shared form in one file, and shape by shape in the other.
    let [alone, shared] = [one, many].map(|pdf| Picture::of(&pdf, 3, 1.0).tones);
    assert!(alone.iter().zip(&shared).filter(|(a, b)| a.abs_diff(**b) > 40).count() < 20);
}

#[test]
fn a_photograph_at_a_door_is_grey_unless_the_ink_is_colour() {
    let spaces = |ink: &str| {
        let keys = "count = 3; size = 6; door_pictures = { start = 'yellow.png', finish = 'heart' }";
        let text = spec(&format!("page.ink = '{ink}'{}", section(keys)));
        let pdf = open(&build_in(Path::new("tests/pinned-files"), &text).pdf().unwrap());
        let space = |object: &lopdf::Object| {
            Some(object.as_stream().ok()?.dict.get(b"ColorSpace").ok()?.as_name().ok()?.to_vec())
        };
        pdf.objects.values().filter_map(space).collect::<Vec<_>>()
    };
    assert_eq!(spaces("black"), [b"DeviceGray"]);
    assert_eq!(spaces("color"), [b"DeviceRGB"]);
}

#[test]
fn a_coarse_picture_for_a_print_shop_gets_a_warning() {
    let keys = "count = 20; size = 6; door_pictures = { start = 'yellow.png', finish = 'heart' }";
    let text = spec(&format!("layout = 'kids'\npage.printer = 'kdp'{}", section(keys)));
    let book = build_in(Path::new("tests/pinned-files"), &text);
    assert_says(&remarks(&book, mazepress::Severity::Warning), "under the 300 dpi");
}
