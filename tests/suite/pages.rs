//! Text, fonts, references and layouts.

use lopdf::Object;

use crate::support::*;

const TWO_PARTS: &str = "\n[[section]]\ntitle = 'Alpha'\ncount = 5\nsize = 8\nper_page = 2\n[[section]]\ntitle = 'Beta'\ncount = 3\nsize = 30\nstats = true";

#[test]
fn pages_refer_to_each_other_both_ways() {
    let book = build(&spec(&format!("format = 2{TWO_PARTS}")));
    let pdf = book.pdf().unwrap();
    let (texts, document) = (page_texts(&pdf), open(&pdf));
    let pages: Vec<_> = document.page_iter().collect();
    let links_from = |page: usize| -> Vec<usize> {
        let links =
            document.get_dictionary(pages[page - 1]).unwrap().get(b"Annots").unwrap().as_array().unwrap();
        let target = |link: &Object| {
            link.as_dict().unwrap().get(b"Dest").unwrap().as_array().unwrap()[0].as_reference().unwrap()
        };
        links.iter().map(|link| 1 + pages.iter().position(|&id| id == target(link)).unwrap()).collect()
    };
    for maze in manifest(&book).puzzles {
        let answer = maze.answer.unwrap().page;
        assert_says(&texts[maze.page - 1], &format!("Answer on page {answer}"));
        assert_says(&texts[answer - 1], &format!("Maze {} page {}", maze.number, maze.page));
        assert!(links_from(maze.page).contains(&answer) && links_from(answer).contains(&maze.page));
    }
    assert_eq!(texts[2], "Contents Alpha 5 Mazes 1–5 Beta 9 Mazes 6–8 Answers 13 3");
    assert_eq!(
        (&*texts[4], &*texts[8], links_from(3)),
        ("Part 1 Alpha Mazes 1–5", "Part 2 Beta Mazes 6–8", vec![5, 9, 13])
    );
    let bookmarks: Vec<_> = document
        .get_toc()
        .unwrap()
        .toc
        .into_iter()
        .filter(|entry| entry.level == 1)
        .map(|entry| (entry.title, entry.page))
        .collect();
    assert_eq!(bookmarks, [("Alpha".into(), 5), ("Beta".into(), 9), ("Answers".into(), 13)]);
    let last = manifest(&book).puzzles.pop().unwrap();
    assert_says(
        &texts[11],
        &format!(
            "30 × {} · Dead ends {} · Passages {}",
            last.rows, last.stats["dead_ends"], last.stats["passages"]
        ),
    );
}

#[test]
fn margins_are_mirrored() {
    let pdf = build(&spec(&section("count = 2; size = 12"))).pdf().unwrap();
    let [recto, verso] = [3, 4].map(|page| Picture::of(&pdf, page, 1.0).ink_bounds().unwrap());
    assert!(
        recto[0] > verso[0] + 10.0 && (recto[0] - (612.0 - verso[2])).abs() <= 1.0,
        "{recto:?} {verso:?}"
    );
}

#[test]
fn accents_greek_and_cyrillic_extract_however_they_were_typed() {
    for layout in ["classic", "kids"] {
        let pdf = |title: &str| {
            build(&format!(
                "title = '{title}'\nsubtitle = 'Λαβύρινθοι · Лабиринты'\nseed = 1\nlayout = '{layout}'{}",
                section("count = 1")
            ))
            .pdf()
            .unwrap()
        };
        for title in ["Señor Łukasz’s Nguyễn", "Sen\u{303}or Łukasz’s Nguye\u{302}\u{303}n"] {
            assert_eq!(page_texts(&pdf(title))[0], "Señor Łukasz’s Nguyễn Λαβύρινθοι · Лабиринты");
        }
    }
}

#[test]
fn fonts_are_embedded_as_subsets() {
    let document = open(&build(&spec(TWO_PARTS)).pdf().unwrap());
    let descriptors: Vec<_> = document
        .objects
        .values()
        .filter_map(|object| object.as_dict().ok())
        .filter(|entries| entries.has(b"FontName"))
        .collect();
    assert_eq!(descriptors.len(), 3);
    for descriptor in descriptors {
        assert_eq!(descriptor.get(b"FontName").unwrap().as_name().unwrap()[6], b'+');
        assert!(
            descriptor.get_deref(b"FontFile2", &document).unwrap().as_stream().unwrap().content.len()
                < 20_000
        );
    }
}

#[test]
fn a_character_without_a_font_is_named() {
    let titled = |title: &str| refusal(&format!("seed = 1\ntitle = '{title}'{}", section("count = 1")));
    assert_says(
        &titled("迷路"),
        "spec:2: no font has the character `迷` (U+8FF7): add a font file that has it to `fallback_fonts`",
    );
}

#[test]
fn own_layouts_and_fonts_work_like_built_in_ones() {
    let font = std::fs::read("fonts/Vollkorn-Italic.ttf").unwrap();
    let folder = folder_with(&[
        ("own.ttf", &font),
        ("base.toml", b"extends = 'kids'\n[pages]\ntitle_page = false"),
        ("own.toml", b"extends = 'base.toml'\n[margins]\ninside = '2in'"),
    ]);
    // Of the bundled fonts only Vollkorn has this diamond.
    let text = |fallback: &str| {
        spec(&format!("layout = 'own.toml'\n{fallback}{}", section("title = 'A ◆'; count = 1")))
    };
    assert_says(&refusal_in(folder.path(), &text("")), "U+25C6");
    let pdf = build_in(folder.path(), &text("fallback_fonts = ['own.ttf']")).pdf().unwrap();
    assert_says(&page_texts(&pdf)[0], "A ◆");
    assert!(Picture::of(&pdf, 1, 1.0).ink_bounds().unwrap()[0] >= 143.0);
}

#[test]
fn a_bad_layout_is_blamed_by_file_and_line() {
    let cases: [(&[u8], &str); 7] = [
        (b"[walls]\nanswer_tint = 42", "own.toml:2: `42` is out of range: use a number from 0.05 to 1"),
        (b"[walls]\nweight = 90", "use a number from 0.2 to 5"),
        (b"[walls]\nwieght = 2", "own.toml:2: unknown key `wieght`: did you mean `weight`?"),
        (b"extends = 'own.toml'", "in a circle"),
        (b"extends = 'kid'", "own.toml:1: unknown layout `kid`: did you mean `kids`?"),
        (b"[margins]\ninside = '9in'", "the margins leave no room"),
        (b"[fonts]\ntext = 'own.toml'", "not a readable font"),
    ];
    for (layout, expected) in cases {
        assert_says(
            &refusal_in(
                folder_with(&[("own.toml", layout)]).path(),
                &spec(&format!("layout = 'own.toml'{}", section("count = 1"))),
            ),
            expected,
        );
    }
}

#[test]
fn long_text_wraps_and_nothing_is_lost() {
    let title =
        "The Quite Extraordinarily Long and Winding Book of Mazes for Rainy Afternoons and Slow Trains";
    let essay = "Lost and found again. ".repeat(400);
    let book = build(&format!(
        "title = '{title}'\nseed = 1\npage.size = '5x8in'\n[[front.page]]\ntitle = 'Preface'\ntext = '{essay}'{}",
        section("count = 1")
    ));
    let texts = page_texts(&book.pdf().unwrap());
    assert_eq!(texts[0], title);
    assert_eq!(texts.concat().matches("again.").count(), 400);
}

#[test]
fn markup_characters_stay_text() {
    let title = r"(a) \b) [c] & <d>";
    let folder = folder_with(&[(
        "book.toml",
        format!("title = '{title}'\nauthor = '{title}'\nseed = 1{}", section("count = 1")).as_bytes(),
    )]);
    run(folder.path(), "build --manifest book.json", 0);
    run(folder.path(), "export --format svg -o .", 0);
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    let document = open(&read("book.pdf"));
    let info = document.trailer.get_deref(b"Info", &document).unwrap().as_dict().unwrap();
    assert_eq!(lopdf::decode_text_string(info.get(b"Title").unwrap()).unwrap(), title);
    assert_says(&page_texts(&read("book.pdf"))[0], title);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&read("book.json")).unwrap()["title"], title);
    let xmp = document
        .catalog()
        .unwrap()
        .get_deref(b"Metadata", &document)
        .unwrap()
        .as_stream()
        .unwrap()
        .content
        .clone();
    for xml in [xmp, read("maze-001.svg")].map(|xml| String::from_utf8(xml).unwrap()) {
        assert!(
            usvg::roxmltree::Document::parse(&xml)
                .unwrap()
                .descendants()
                .any(|node| node.text() == Some(title)),
            "{xml}"
        );
    }
}

#[test]
fn labels_come_in_five_languages_and_can_be_replaced() {
    let first_puzzle = |top: &str| {
        page_texts(&build(&spec(&format!("{top}{}", section("count = 1; size = 8")))).pdf().unwrap())
            .remove(2)
    };
    for (language, word) in
        [("en", "Finish"), ("es", "Meta"), ("fr", "Arrivée"), ("de", "Ziel"), ("pt", "Fim")]
    {
        assert_says(&first_puzzle(&format!("language = '{language}'")), word);
    }
    assert_says(&first_puzzle("[labels]\nmaze = 'Puzzle No. {n}'"), "Puzzle No. 1");
    assert_says(
        &refusal(&spec(&format!("[labels]\nfinnish = 'End'{}", section("count = 1")))),
        "did you mean `finish`?",
    );
}

#[test]
fn a_sections_text_is_always_printed() {
    for layout in ["classic", "worksheet"] {
        let book =
            build(&spec(&format!("layout = '{layout}'{}", section("count = 1; text = 'Mind the gap.'"))));
        assert_says(&page_texts(&book.pdf().unwrap()).concat(), "Mind the gap.");
    }
}

#[test]
fn a_poster_has_room_for_a_thousand_columns() {
    assert_eq!(
        build(&spec(&format!("page.size = '48x48in'{}", section("count = 1; size = '1000x4'")))).maze_count(),
        1
    );
}

#[test]
fn large_print_matter_fits_a_small_page_in_every_language() {
    for language in ["English", "Spanish", "French", "German", "Portuguese"] {
        let top = format!(
            "layout = 'large-print'\nlanguage = '{language}'\npage.size = '6x9in'\nfront.belongs_to = true\nback.certificate = true"
        );
        assert_eq!(
            build(&spec(&format!("{top}{}", section("count = 1; size = 6")))).page_count(),
            7,
            "{language}"
        );
    }
}

#[test]
fn text_that_cannot_fit_is_blamed_by_line() {
    let long = "wide words ".repeat(180);
    let error =
        refusal(&spec(&format!("layout = 'large-print'\nsubtitle = '{long}'{}", section("count = 1"))));
    assert_says(&error, "spec:5: the text of the title page does not fit");
}
