//! A small picture of each kind of page and cover, held against tests/references.
//!
//! After a change to the look of a page, renew them with `RENEW=1 cargo test references` and look at what changed.

use std::path::Path;

use image::GrayImage;

use crate::support::*;

const ZOOM: f32 = 0.4;
/// Processors round differently, which shifts a tone by far less than this.
const TONE_TOLERANCE: u8 = 40;
const STRAY_PIXELS: usize = 4;
/// Fewer tones make smaller files.
const TONE_STEP: u8 = 17;

/// Checks the pages named, by their numbers from 1.
fn assert_looks_right(pdf: &[u8], pages: &[(usize, &str)]) {
    let mut changed = Vec::new();
    for &(page, name) in pages {
        let Picture { width, tones, .. } = Picture::of(pdf, page, ZOOM);
        let tones: Vec<u8> = tones.iter().map(|tone| tone / TONE_STEP * TONE_STEP).collect();
        let found = GrayImage::from_raw(width as u32, (tones.len() / width) as u32, tones).unwrap();
        let path = format!("tests/references/{name}.png");
        if std::env::var_os("RENEW").is_some() {
            found.save(&path).unwrap();
        }
        let wanted = image::open(&path).unwrap().into_luma8();
        let differing = wanted.iter().zip(found.iter()).filter(|(a, b)| a.abs_diff(**b) > TONE_TOLERANCE);
        if wanted.dimensions() != found.dimensions() || differing.count() > STRAY_PIXELS {
            let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            found.save(&copy).unwrap();
            changed.push(format!("{path} now looks like {}", copy.display()));
        }
    }
    assert!(changed.is_empty(), "{}\nIf that is meant: RENEW=1 cargo test references", changed.join("\n"));
}

#[test]
fn a_classic_book() {
    let top = "format = 2\nsubtitle = 'A subtitle'\nauthor = 'An Author'\ncover.blurb = 'A few words for the back.'\n\
        front = { year = 2026, how_to_play = true, page = [{ title = 'Foreword', text = 'Some words.' }] }";
    let sections = [
        "title = 'Grids'; text = 'Four of them.'; count = 4; per_page = 4; size = 8; \
         grid = ['square', 'hex', 'triangle', 'circle']",
        "title = 'Weaves'; count = 4; per_page = 4; size = 9; weave = true; style = ['tube', 'block', 'line']",
        "count = 1; size = 20; kind = 'braid'; stats = true; doors = 'inside'",
        "count = 1; size = 24; mask = 'ghost'",
        "count = 1; size = 30; picture = 'heart'",
    ];
    let book = build(&spec(&format!("{top}{}", sections.map(section).concat())));
    let pages = [
        (1, "title"),
        (2, "copyright"),
        (3, "contents"),
        (4, "own-page"),
        (5, "how-to-play"),
        (7, "opener"),
        (8, "grids"),
        (10, "weaves"),
        (11, "braid"),
        (12, "mask"),
        (16, "answers"),
        (17, "picture-answer"),
    ];
    assert_looks_right(&book.pdf().unwrap(), &pages);
    assert_looks_right(&book.cover_pdf().unwrap().unwrap(), &[(1, "cover")]);
}

#[test]
fn mazes_that_teach() {
    let sections = [
        "trail = { text = 'because' }",
        "trail = 'alphabet'; walls = false",
        "quiz = 'add'",
        "kind = 'tracing'",
    ];
    let sections = sections.map(|keys| section(&format!("count = 1; age = 6; {keys}")));
    let book = build(&spec(&format!("format = 2\nlayout = 'worksheet'{}", sections.concat())));
    assert_looks_right(
        &book.pdf().unwrap(),
        &[(1, "trail"), (2, "open-grid"), (3, "quiz"), (4, "road"), (5, "lesson-answers")],
    );
}

#[test]
fn a_childrens_book() {
    let top = "format = 2\nlayout = 'kids'\nfront.belongs_to = true\nback.certificate = true\ncover = {}\n\
        answers = { place = 'back', style = 'dead-end-fill' }";
    let book = build(&spec(&format!("{top}{}", section("count = 3; age = '6-8'"))));
    let pages = [(1, "kids-title"), (3, "bookplate"), (5, "kids"), (6, "answer-behind"), (11, "certificate")];
    assert_looks_right(&book.pdf().unwrap(), &pages);
    assert_looks_right(&book.cover_pdf().unwrap().unwrap(), &[(1, "kids-cover")]);
}

#[test]
fn a_themed_book() {
    let top = "format = 2\nlayout = 'kids'\ntheme = 'dinosaurs'\ncover = {}\npage = { one_sided = true, backs = 'coloring' }";
    let book = build(&spec(&format!(
        "{top}{}",
        section("count = 3; age = '6-8'; border = ['theme', 'theme', 'line']")
    )));
    let pages =
        [(1, "theme-title"), (3, "characters"), (4, "coloring"), (5, "theme-drawing"), (7, "line-border")];
    assert_looks_right(&book.pdf().unwrap(), &pages);
    assert_looks_right(&book.cover_pdf().unwrap().unwrap(), &[(1, "theme-cover")]);
}

#[test]
fn a_class_set() {
    let top = "layout = 'worksheet'\nclass.names = ['Ada Quill', 'Ben Okafor']";
    let book = build(&spec(&format!("{top}{}", section("count = 2; per_page = 2; size = 12"))));
    assert_looks_right(&book.pdf().unwrap(), &[(1, "worksheet")]);
    assert_looks_right(&book.answers_pdf().unwrap().unwrap(), &[(1, "key")]);
}

#[test]
fn a_large_print_booklet_with_a_picture_on_its_cover() {
    let top = "layout = 'large-print'\npage = { size = 'a5', booklet = true }\ncover.picture = 'photo.jpg'";
    let text = spec(&format!("{top}{}", section("count = 4; size = 10")));
    let book = build_in(Path::new("tests/pinned-files"), &text);
    assert_looks_right(&book.pdf().unwrap(), &[(4, "booklet")]);
    assert_looks_right(&book.cover_pdf().unwrap().unwrap(), &[(1, "picture-cover")]);
}
