//! Placemats, class booklets, posters, packs, and the lines round a maze.

use mazepress::{Book, Severity};

use crate::support::*;

fn texts(book: &Book) -> Vec<String> {
    page_texts(&book.pdf().unwrap())
}

fn worksheet(top: &str, keys: &str) -> String {
    spec(&format!("format = 2\nlayout = 'worksheet'\n{}{}", top.replace(';', "\n"), section(keys)))
}

#[test]
fn name_and_date_lines_go_cleanly_and_leave_the_title_and_text() {
    let (top, keys) = ("answers.place = 'none'", "count = 1; size = 8; text = 'Have fun'");
    let by_key = build(&worksheet(top, &format!("{keys}; name_line = false")));
    let by_labels = build(&worksheet(&format!("{top}; labels = {{ name = '', date = '' }}"), keys));
    let folder = folder_with(&[("own.toml", b"extends = 'worksheet'\npages.name_line = false")]);
    let by_layout = build_in(folder.path(), &worksheet(top, keys).replace("'worksheet'", "'own.toml'"));
    assert_eq!(texts(&by_key), ["Test Have fun Start Finish"]);
    assert!(
        by_key.pdf().unwrap() == by_labels.pdf().unwrap()
            && by_key.pdf().unwrap() == by_layout.pdf().unwrap()
    );
    let named = build(&worksheet("class.names = ['Ada']", &format!("{keys}; name_line = false")));
    assert_says(&texts(&named)[0], "Test Ada Have fun");
}

#[test]
fn a_class_booklet_has_the_name_on_its_cover_and_no_needless_sheet() {
    let top = "page = { size = 'a5', booklet = true }; front.title_page = true; class.names = ['Ada Byron', 'Ben Ray']";
    let book = build(&worksheet(top, "count = 3; size = 6"));
    assert_eq!(book.page_count(), 4);
    // The outside of the second booklet: its last page, and then its cover.
    assert_says(&texts(&book)[2], "Test Ben Ray Name");
    assert_says(&texts(&book)[2], "Maze 3");
}

#[test]
fn a_booklet_too_thick_to_fold_gets_a_warning_and_its_sheets_are_counted() {
    let text = |count: usize| {
        worksheet(
            "page = { size = 'a5', booklet = true }; answers.place = 'none'",
            &format!("count = {count}; size = 6"),
        )
    };
    assert_eq!(remarks(&build(&text(64)), Severity::Warning), "");
    let said = run(folder_with(&[("book.toml", text(65).as_bytes())]).path(), "build", 0);
    ["a booklet of 17 sheets", "65 mazes, 65 pages on 17 sheets"]
        .iter()
        .for_each(|words| assert_says(&said, words));
}

#[test]
fn a_poster_joins_up_to_its_page() {
    const ZOOM: f32 = 0.5;
    let text = |tile: &str| {
        worksheet(&format!("answers.place = 'none'; page = {{ size = 'a2'{tile} }}"), "count = 1; size = 12")
    };
    let (whole, poster) = (build(&text("")), build(&text(", tile = 'a4'")));
    assert_eq!(ids(&whole), ids(&poster));
    let tiles = &serde_json::from_str::<serde_json::Value>(&poster.manifest("")).unwrap()["tiles"];
    let [columns, rows] = ["columns", "rows"].map(|count| tiles[count].as_u64().unwrap() as usize);
    let step = [0, 1].map(|axis| tiles["step"][axis].as_f64().unwrap());
    let pdf = poster.pdf().unwrap();
    assert_eq!((poster.page_count(), open(&pdf).page_iter().count()), (columns * rows, 8));
    let sheets: Vec<Picture> = (1..=columns * rows).map(|page| Picture::of(&pdf, page, ZOOM)).collect();
    let (maze, margin) = (&manifest(&poster).puzzles[0], 34.1);
    // Each spot of the poster is taken from the last sheet that shows it, as after gluing.
    let is_inked = |at: [f64; 2]| {
        let [column, row] = [(0, columns), (1, rows)]
            .map(|(axis, count)| (((at[axis] - margin - 2.0) / step[axis]) as usize).min(count - 1));
        sheets[row * columns + column].tone([at[0] - column as f64 * step[0], at[1] - row as f64 * step[1]])
            < 128
    };
    for a in 0..maze.cells.len() {
        for b in [a + 1, a + maze.columns]
            .into_iter()
            .filter(|&b| b < maze.cells.len() && (b != a + 1 || b % maze.columns > 0))
        {
            let middle = [0, 1].map(|axis| (maze.cells[a][axis] + maze.cells[b][axis]) / 2.0);
            assert_eq!(is_inked(middle), !maze.passages.contains(&[a, b]), "{a} {b}");
        }
    }
    assert_says(&refusal(&text(", tile = 'a1'")), "already fits");
}

#[test]
fn a_loose_pack_has_no_blank_page_and_a_footer_on_each() {
    for top in ["layout = 'worksheet'", "layout = 'kids'\npage.loose = true"] {
        let text = spec(&format!(
            "footer = '© Ada, example.com/shop'\nback.certificate = true\n{top}{}",
            section("count = 3; size = 6")
        ));
        texts(&build(&text)).iter().for_each(|page| assert_says(page, "© Ada, example.com/shop"));
    }
}

#[test]
fn a_section_has_its_time_lines_and_its_own_pages() {
    let sections = [
        section("count = 1; size = 6"),
        section("count = 1; size = 6; time_box = true; [[section.page]]; title = 'Halfway'; text = 'Rest.'"),
    ];
    let pages = texts(&build(&spec(&format!("front.title_page = false{}", sections.concat()))));
    assert!(!pages[0].contains("Time"));
    assert_says(&pages[1], "Halfway Rest.");
    assert_says(&pages[2], "Date Time");
}

#[test]
fn labels_left_in_english_beside_translated_ones_are_named() {
    let warnings = |labels: &str| {
        remarks(&build(&worksheet(&format!("[labels]; {labels}"), "count = 1; size = 6")), Severity::Warning)
    };
    let welsh = "name = 'Enw'; date = 'Dyddiad'; maze = 'Drysfa'; instruction = 'Dewch o hyd i’r ffordd.'; start = 'Dechrau'";
    assert_says(&warnings(welsh), "still print in English: answers = \"Answers\", finish = \"Finish\":");
    assert_eq!(warnings(&format!("{welsh}; finish = 'Diwedd'; answers = 'Atebion'")), "");
    assert_eq!(warnings("maze = 'Quest'; start = 'Go'; finish = 'The end'"), "");
}

fn answers_by_page(text: &str) -> Vec<usize> {
    let pages: Vec<usize> =
        manifest(&build(text)).puzzles.iter().map(|maze| maze.answer.as_ref().unwrap().page).collect();
    pages.chunk_by(|a, b| a == b).map(<[usize]>::len).collect()
}

#[test]
fn answers_on_a_page_follow_the_section_and_give_way_to_fine_mazes() {
    let sections = [
        "count = 4; size = 8; answers_per_page = 2",
        "count = 9; size = 8",
        "count = 1; size = '70x90'",
        "count = 9; size = 8",
    ];
    let text = spec(&format!("answers.per_page = 9{}", sections.map(section).concat()));
    assert_eq!(answers_by_page(&text), [2, 2, 9, 4, 6]);
    assert_says(&remarks(&build(&text), Severity::Note), "fewer on 1 page");
    assert_eq!(answers_by_page(&spec(&section("count = 12; size = '30x39'"))), [6, 6]);
    let large =
        manifest(&build(&spec(&format!("layout = 'large-print'{}", section("count = 6; size = '8x10'")))));
    assert!(large.puzzles.iter().all(|maze| maze.answer.as_ref().unwrap().area[2] > 2.4 * 72.0));
}

#[test]
fn a_web_address_in_the_footer_is_a_link_at_home_only() {
    let links = |top: &str| -> Vec<Vec<u8>> {
        let document = open(&build(&worksheet(top, "count = 24; size = 5")).pdf().unwrap());
        let page = document.get_dictionary(document.page_iter().next().unwrap()).unwrap();
        let links = page.get(b"Annots").and_then(lopdf::Object::as_array).into_iter().flatten();
        let address = |link: &lopdf::Object| {
            let action = link.as_dict().unwrap().get(b"A").ok()?.as_dict().unwrap();
            Some(action.get(b"URI").unwrap().as_str().unwrap().to_vec())
        };
        links.filter_map(address).collect()
    };
    assert_eq!(links("footer = 'By J.Smith (example.com/shop).'"), [b"https://example.com/shop"]);
    assert!(links("footer = 'Write to ada@example.com'").is_empty());
    assert!(links("footer = 'example.com'; page.printer = 'kdp'").is_empty());
}
