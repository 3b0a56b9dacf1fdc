//! Worksheets, class sets and booklets.

use std::collections::{BTreeMap, HashSet};

use mazepress::{Book, Severity};

use crate::support::*;

fn class(list: &str, keys: &str) -> Book {
    let folder = folder_with(&[("pupils.csv", list.as_bytes())]);
    build_in(
        folder.path(),
        &spec(&format!("layout = 'worksheet'\nclass.names = 'pupils.csv'{}", section(keys))),
    )
}

fn by_pupil(book: &Book) -> BTreeMap<String, Vec<String>> {
    let mut sets: BTreeMap<String, Vec<String>> = BTreeMap::new();
    manifest(book)
        .puzzles
        .into_iter()
        .for_each(|maze| sets.entry(maze.pupil.unwrap()).or_default().push(maze.id));
    sets
}

#[test]
fn pupils_get_their_own_mazes_at_one_level_unless_they_have_their_own() {
    let book = class("Name,Level\nZoë Álvarez,\nŁukasz,4\nМария,\nNguyễn An,\n", "count = 3; size = 14");
    let (mazes, sheets) = (manifest(&book).puzzles, page_texts(&book.pdf().unwrap()));
    let key = page_texts(&book.answers_pdf().unwrap().unwrap());
    assert_eq!(ids(&book).into_iter().collect::<HashSet<_>>().len(), 12);
    assert!(mazes[..3].iter().all(|maze| maze.algorithm == "backtracker"));
    assert_eq!(sheets.len(), 16, "each set of three starts on a new sheet");
    for (index, maze) in mazes.iter().enumerate() {
        let (pupil, answer) = (maze.pupil.as_ref().unwrap(), maze.answer.as_ref().unwrap());
        let wanted = if pupil == "Łukasz" { 4.0 } else { mazes[index % 3].level };
        assert!((maze.level - wanted).abs() <= 0.25, "{pupil}: {} for {wanted}", maze.level);
        assert_eq!((maze.page, answer.file.as_deref()), (index / 3 * 4 + index % 3 + 1, Some("key.pdf")));
        assert_says(&sheets[maze.page - 1], &format!("Name {pupil} Date"));
        assert_says(&key[answer.page - 1], &format!("{pupil} · Maze {}", maze.number));
    }
    assert!(sheets.iter().all(|sheet| !sheet.contains("Level") && !sheet.contains("Answer")));
}

#[test]
fn a_change_to_the_list_touches_nobody_else() {
    let before = by_pupil(&class("Ann\nBo\nCy\n", "count = 2; age = '6-8'"));
    let after = by_pupil(&class("Cy\nDee\nDee\nAnn\n", "count = 2; age = '6-8'"));
    assert_eq!((&before["Ann"], &before["Cy"]), (&after["Ann"], &after["Cy"]));
    assert_eq!(after["Dee"].iter().collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_name_that_cannot_be_set_gets_a_code() {
    let book = class("Ann\n李明\n", "count = 2; size = 8");
    assert_says(&remarks(&book, Severity::Warning), "李明 gets a blank name line and the code \"Set 2\"");
    assert_says(&page_texts(&book.pdf().unwrap())[2], "Set 2 · Maze 1 Name Date");
    assert_says(&page_texts(&book.answers_pdf().unwrap().unwrap())[0], "Set 2 · Maze 1");
}

#[test]
fn copies_carry_a_code_that_matches_the_key() {
    let book = build(&spec(&format!(
        "layout = 'worksheet'\n[class]\ncopies = 28\ntwo_sided = false{}",
        section("count = 1; age = '6-8'")
    )));
    assert_eq!((book.page_count(), by_pupil(&book).len()), (28, 28));
    assert_says(&page_texts(&book.pdf().unwrap())[27], "Set 28 · Maze 1");
    assert_says(&page_texts(&book.answers_pdf().unwrap().unwrap()).concat(), "Set 28 · Maze 1");
}

#[test]
fn worksheets_are_pure_black_within_half_an_inch() {
    for (page, [width, height]) in
        [("size = 'letter'", [612.0, 792.0]), ("size = 'a4'\norientation = 'landscape'", [841.9, 595.3])]
    {
        for per_page in [1, 2, 4, 6, 9] {
            let keys = format!("count = {per_page}; size = 6; per_page = {per_page}; door_pictures = 'all'");
            let pdf = build(&spec(&format!(
                "layout = 'worksheet'\nanswers.place = 'none'\n[page]\n{page}{}",
                section(&keys)
            )))
            .pdf()
            .unwrap();
            let ink = Picture::of(&pdf, 1, 1.0).ink_bounds().unwrap();
            assert!(ink[0].min(ink[1]).min(width - ink[2]).min(height - ink[3]) >= 36.0, "{ink:?}");
            let document = open(&pdf);
            let operations = document
                .get_and_decode_page_content(document.page_iter().next().unwrap())
                .unwrap()
                .operations;
            let mut greys =
                operations.iter().filter(|operation| operation.operator.eq_ignore_ascii_case("g"));
            assert!(greys.all(|grey| grey.operands[0].as_float().unwrap().fract() == 0.0));
            assert_eq!(page_texts(&pdf).concat().matches("Name").count(), per_page);
        }
    }
}

#[test]
fn answers_on_the_back_lie_behind_their_puzzles() {
    let book = build(&spec(&format!(
        "layout = 'worksheet'\nanswers.place = 'back'{}",
        section("count = 7; size = 8; per_page = 4")
    )));
    for maze in manifest(&book).puzzles {
        let answer = maze.answer.unwrap();
        let middle = |area: [f64; 4]| [area[0] + area[2] / 2.0, area[1] + area[3] / 2.0];
        let (front, back) = (middle(maze.area), middle(answer.area));
        assert!(maze.page % 2 == 1 && answer.page == maze.page + 1);
        assert!(
            (front[0] + back[0] - 612.0).abs() < 20.0 && (front[1] - back[1]).abs() < 60.0,
            "{front:?} {back:?}"
        );
    }
}

#[test]
fn a_folded_booklet_reads_in_order() {
    for (pages, sides) in [(4, 2), (6, 4), (16, 8), (30, 16)] {
        let text = spec(&format!(
            "front.title_page = false\nanswers.place = 'none'\n[page]\nsize = 'a5'\nbooklet = true{}",
            section(&format!("count = {pages}; size = 6"))
        ));
        let folder = folder_with(&[("book.toml", text.as_bytes())]);
        assert_says(&run(folder.path(), "build", 0), "flipping on the short edge");
        let book = build(&text);
        let pdf = book.pdf().unwrap();
        let (document, texts) = (open(&pdf), page_texts(&pdf));
        assert_eq!((texts.len(), manifest(&book).pages), (sides, sides));
        // The maze whose heading is printed on the left and on the right half of each side.
        let halves = document.page_iter().zip(&texts).map(|(id, text)| {
            let operations = document.get_and_decode_page_content(id).unwrap().operations;
            let headings = operations
                .windows(2)
                .filter(|pair| pair[0].operator == "Tf" && pair[0].operands[1].as_float().unwrap() > 12.0);
            let numbers = text
                .split("Maze ")
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap().parse::<usize>().unwrap());
            let mut halves = [None; 2];
            headings.zip(numbers).for_each(|(pair, number)| {
                halves[usize::from(pair[1].operands[4].as_float().unwrap() > 419.0)] = Some(number)
            });
            halves
        });
        let halves: Vec<[Option<usize>; 2]> = halves.collect();
        // Nested sheets are read inward by front right and back left, then outward by back right and front left.
        let inward = halves.chunks(2).flat_map(|sheet| [sheet[0][1], sheet[1][0]]);
        let outward = halves.chunks(2).rev().flat_map(|sheet| [sheet[1][1], sheet[0][0]]);
        assert!(
            inward.chain(outward).eq((1..=2 * sides).map(|page| (page <= pages).then_some(page))),
            "{halves:?}"
        );
        assert!(
            manifest(&book)
                .puzzles
                .iter()
                .all(|maze| halves[maze.page - 1][usize::from(maze.area[0] > 419.0)] == Some(maze.number))
        );
    }
}

#[test]
fn door_pictures_keep_clear_of_the_maze() {
    let square = b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9e6 9e6'><rect width='9e6' height='9e6' fill='#808080'/></svg>";
    let keys = "count = 12; size = 9; grid = ['square', 'hex', 'triangle', 'circle']; door_pictures = { start = 'a.svg', finish = 'a.svg' }";
    let book = build_in(
        folder_with(&[("a.svg", square)]).path(),
        &spec(&format!("layout = 'worksheet'{}", section(keys))),
    );
    let pdf = book.pdf().unwrap();
    for maze in manifest(&book).puzzles {
        let page = Picture::of(&pdf, maze.page, 2.0);
        let is_solid =
            |at: usize| [0, 1, 2].iter().all(|row| page.tones[at + row * page.width..][..3] == [128; 3]);
        let solid: Vec<usize> = (0..page.tones.len() - 3 * page.width)
            .filter(|&at| page.tones[at] == 128 && is_solid(at))
            .collect();
        assert!(solid.len() > 2 * 84 * 84, "maze {}: two whole pictures of 44 pt", maze.number);
        let touches_black = |&at: &usize| {
            [at - 2, at + 4, at - 2 * page.width, at + 4 * page.width]
                .iter()
                .any(|&near| page.tones[near] < 100)
        };
        assert!(!solid.iter().any(touches_black), "maze {}", maze.number);
    }
}

#[test]
fn each_pupil_gets_a_booklet_of_their_own() {
    let top = "layout = 'worksheet'\nclass.names = ['Ann', 'Bo', 'Cy']\n[page]\nsize = 'a5'\nbooklet = true";
    let book = build(&spec(&format!("{top}{}", section("count = 5; size = 6"))));
    let sides = page_texts(&book.pdf().unwrap());
    assert_eq!(sides.len(), 12, "five pages need two sheets");
    for (index, maze) in manifest(&book).puzzles.iter().enumerate() {
        assert_eq!(maze.page, index / 5 * 4 + [1, 2, 3, 4, 4][index % 5]);
        assert_says(
            &sides[maze.page - 1],
            &format!("Maze {} Name {}", maze.number, maze.pupil.as_ref().unwrap()),
        );
    }
}

#[test]
fn each_pupil_gets_the_front_and_back_pages() {
    let top = "class.names = ['Ann', 'Bo']\nback.certificate = true\n[front]\nbelongs_to = true\nhow_to_play = true";
    let pages = page_texts(&build(&spec(&format!("{top}{}", section("count = 1; size = 6")))).pdf().unwrap());
    assert_eq!(pages.len(), 12);
    for (own, pupil) in pages.chunks(6).zip(["Ann", "Bo"]) {
        assert_eq!(own[0], format!("This book belongs to {pupil}"));
        assert_says(&own[1], "How to play");
        assert_says(&own[2], &format!("Name {pupil}"));
        assert_says(&own[4], &format!("Well done! {pupil} found the way"));
    }
    let many = format!(
        "[class]\ncopies = 9000\n[front]\ntitle_page = true\nhow_to_play = true\n[back]\ncertificate = true{}",
        section("count = 1; size = 6")
    );
    assert_says(&refusal(&spec(&many)), "limit of 40,000 pages");
}

#[test]
fn a_worksheet_says_all_that_its_maze_needs() {
    let top = "layout = 'worksheet'\nsubtitle = 'Week 12'\nanswers.place = 'none'";
    let sections =
        section("count = 1; title = 'Bridges'; weave = true") + &section("count = 1; picture = 'heart'");
    let pages = page_texts(&build(&spec(&format!("{top}{sections}"))).pdf().unwrap());
    assert_says(&pages[0], "Week 12 · Bridges");
    assert_says(&pages[0], "cross on bridges");
    assert_says(&pages[1], "shade all of your path");
}
