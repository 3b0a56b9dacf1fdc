//! Themes, captions, borders and colouring pages.

use std::collections::HashSet;

use mazepress::{Book, Severity};
use serde_json::Value;

use crate::support::*;

fn themed(top: &str, keys: &str) -> String {
    spec(&format!("layout = 'kids'\n{top}{}", section(keys)))
}

/// One field of each puzzle in the manifest; empty where it is null.
fn field(book: &Book, name: &str) -> Vec<String> {
    let manifest: Value = serde_json::from_str(&book.manifest("key.pdf")).unwrap();
    let puzzles = manifest["puzzles"].as_array().unwrap();
    puzzles.iter().map(|puzzle| puzzle[name].as_str().unwrap_or_default().to_owned()).collect()
}

#[test]
fn in_format_2_every_theme_mixes_drawings_with_characters_and_repeats_none_on_the_next_page() {
    for theme in mazepress::choices()["themes"].as_array().unwrap() {
        let book = build(&themed(
            &format!("format = 2\ntheme = {}", theme["name"]),
            "count = 10; age = '6-8'; scene = 'none'",
        ));
        assert_eq!(remarks(&book, Severity::Warning), "", "{theme}");
        let drawings = field(&book, "drawing");
        assert!(drawings.iter().step_by(2).all(String::is_empty), "{drawings:?}");
        assert!(drawings.iter().filter(|name| !name.is_empty()).count() >= 4, "{theme}: {drawings:?}");
        // Each caption names the pictures on its page.
        let named = |caption: &String| -> HashSet<String> {
            let names =
                caption.trim_end_matches('!').replace("Find your way through ", "").replace("Help ", "");
            names.split(" find ").map(str::to_owned).collect()
        };
        let pages: Vec<_> = field(&book, "caption").iter().map(named).collect();
        assert!(pages.windows(2).all(|two| two[0].is_disjoint(&two[1]) && !two[0].contains("")), "{pages:?}");
    }
}

#[test]
fn no_caption_tells_a_direction_since_a_finish_may_lie_anywhere() {
    for folder in ["assets/themes", "assets/scenes"] {
        for file in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let text = std::fs::read_to_string(&file).unwrap().to_lowercase();
            for words in [" up to the ", " down to the ", "up, up", "down, down"] {
                assert!(!text.contains(words), "{words} in {}", file.display());
            }
        }
    }
}

#[test]
fn a_themes_weave_tells_of_bridges_on_its_own_page_as_well_as_in_how_to_play() {
    let top = "format = 3\ntheme = 'ocean'\nfront.how_to_play = true";
    let book = build(&themed(top, "count = 2; age = 7; weave = true; scene = 'none'"));
    let texts = page_texts(&book.pdf().unwrap());
    let pages = manifest(&book).puzzles.into_iter().map(|puzzle| &texts[puzzle.page - 1]);
    assert_eq!(pages.filter(|text| text.contains("bridges")).count(), 2);
}

#[test]
fn a_theme_brings_no_refusal_and_no_warning() {
    let sections = [
        "weave = true; age = '9-12'",
        "mask = 'heart'; age = '6-8'",
        "grid = ['circle', 'circle', 'hex', 'triangle']; age = '6-8'",
        "style = ['tube', 'block']; age = '6-8'",
        "kind = ['braid', 'single-braid']; size = 12",
        "age = 3; per_page = 2",
        "size = 12; per_page = 9",
        "size = '13x16'; corridor = '11mm'",
        "difficulty = { from = 1, to = 6 }",
        "doors = 'center'; age = 'senior'",
    ];
    let sections = sections.map(|keys| section(&format!("count = 4; {keys}"))).concat();
    for top in ["layout = 'kids'", "layout = 'worksheet'"] {
        let book = build(&spec(&format!("theme = 'ocean'\n{top}{sections}")));
        assert_eq!(remarks(&book, Severity::Warning), "", "{top}");
    }
}

#[test]
fn the_author_comes_before_the_theme() {
    let own = build(&themed(
        "theme = 'farm'",
        "count = 2; size = 16; drawing = 'pear'; caption = ['Mine', 'none']",
    ));
    assert_eq!(
        (field(&own, "drawing"), field(&own, "caption")),
        (vec!["pear".into(); 2], vec!["Mine".into(), "".into()])
    );
    let plain =
        build(&themed("theme = 'farm'", "count = 2; size = 16; drawing = 'none'; door_pictures = 'mouse'"));
    assert_eq!(field(&plain, "drawing"), ["", ""]);
    assert_eq!(field(&plain, "caption"), ["Help the mouse find the cheese!"; 2]);
    let without = |top, theme| build(&themed(top, &format!("count = 2; age = 7; {theme}"))).pdf().unwrap();
    assert!(
        without("front.title_page = false\ntheme = 'farm'", "theme = 'none'")
            == without("front.title_page = false", "")
    );
}

#[test]
fn captions_merge_their_articles() {
    for (language, caption) in [
        ("en", "Help the cow find the barn!"),
        ("es", "¡Ayuda a la vaca a llegar hasta el granero!"),
        ("fr", "Aide la vache à trouver la grange"),
        ("de", "Hilf der Kuh auf dem Weg zur Scheune!"),
        ("pt", "Ajude a vaca a encontrar o celeiro!"),
        ("it", "Aiuta la mucca a trovare il fienile!"),
        ("nl", "Help de koe de schuur te vinden!"),
        ("pl", "Krowa w drodze! Cel: stodoła."),
    ] {
        let book = build(&themed(
            &format!("format = 2\ntheme = 'farm'\nlanguage = '{language}'"),
            "count = 1; size = 6; scene = 'none'",
        ));
        assert_says(&page_texts(&book.pdf().unwrap()).concat(), caption);
    }
    let book =
        build(&themed("theme = 'farm'\nlanguage = 'es'", "count = 1; size = 6; door_pictures = 'dog'"));
    assert_eq!(field(&book, "caption"), ["¡Ayuda al perro a llegar hasta el hueso!"]);
}

#[test]
fn a_theme_file_has_its_own_pictures_and_words() {
    let ring = br##"<svg xmlns="http://www.w3.org/2000/svg"><circle r="40" fill="none" stroke="#000" stroke-width="2"/></svg>"##;
    let theme = "drawings = [{ picture = 'ring.svg', caption = 'Round we go' }]\n\
        pairs = [{ start = 'ring.svg', finish = 'Top Hat', caption = { de = 'Zum Hut', en = 'To the hat' } }]";
    let folder = folder_with(&[]);
    std::fs::create_dir(folder.path().join("art")).unwrap();
    let write = |name: &str, data: &[u8]| std::fs::write(folder.path().join("art").join(name), data).unwrap();
    write("ring.svg", ring);
    write("own.toml", theme.as_bytes());
    let text = themed("theme = 'art/own.toml'\nlanguage = 'de'\ncover = {}", "count = 2; age = 7");
    let book = build_in(folder.path(), &text);
    assert_eq!(field(&book, "caption"), ["Round we go", "Zum Hut"]);
    assert_eq!(field(&book, "drawing"), ["art/ring.svg", ""]);
    for (theme, cause) in [
        (
            "\npairs = [['pengiun', 'bone']]",
            "art/own.toml:2: unknown picture `pengiun`: did you mean `penguin`?",
        ),
        ("pairs = ['bone']", "needs its start and finish"),
        ("drawing = ['pear']", "did you mean `drawings`?"),
        ("border = 'gone.svg'", "no such file"),
    ] {
        write("own.toml", theme.as_bytes());
        assert_says(&refusal_in(folder.path(), &text), cause);
    }
    write("own.toml", b"");
    build_in(folder.path(), &text);
}

#[test]
fn decorations_meet_every_printers_rules_and_change_no_maze() {
    let keys = "count = 14; size = 8";
    let plain = ids(&build(&themed("", keys)));
    for printer in
        ["printer = 'kdp'", "printer = 'lulu', bleed = true", "printer = 'ingramspark', ink = 'color'"]
    {
        let page = format!("page = {{ {printer}, one_sided = true, backs = 'coloring' }}");
        let book =
            build(&themed(&page, &format!("{keys}; border = ['line', 'mouse', '⭐']; caption = 'Go!'")));
        assert_eq!(ids(&book), plain);
        let texts = page_texts(&book.pdf().unwrap());
        for puzzle in manifest(&book).puzzles {
            assert_says(&texts[puzzle.page - 1], "Go!");
            let back = &texts[puzzle.page];
            assert!(back.contains(char::is_alphabetic) && !back.contains("Go!"), "{back}");
        }
        assert_says(&texts.concat(), "Elephant’s Splashy Shower");
    }
}

#[test]
fn what_cannot_be_decorated_is_refused_with_the_fix() {
    for (top, keys, cause) in [
        ("theme = 'chrismas'", "", "did you mean `christmas`?"),
        ("page.backs = 'coloring'", "", "add one_sided = true"),
        (
            "page = { one_sided = true, backs = 'colouring' }\nanswers.place = 'back'",
            "",
            "both answers and colouring",
        ),
        ("", "border = 'theme'", "no theme to take a border from"),
        ("", "border = 'zzzzzz'", "`mazepress pictures`"),
        ("", "door_pictures = 'penguin'", "name both pictures"),
        ("", "caption = '迷'", "no font has the character"),
    ] {
        assert_says(&refusal(&themed(top, &format!("count = 1; size = 5; {keys}"))), cause);
    }
}

#[test]
fn doors_keep_their_labels_on_a_tight_page() {
    for layout in ["worksheet", "large-print"] {
        let keys = "count = 6; size = 14; corridor = '12mm'; doors = 'opposite'";
        let book = build(&spec(&format!("layout = '{layout}'{}", section(keys))));
        let texts = page_texts(&book.pdf().unwrap());
        for puzzle in manifest(&book).puzzles {
            ["Start", "Finish"].into_iter().for_each(|label| assert_says(&texts[puzzle.page - 1], label));
        }
    }
}

#[test]
fn a_theme_without_room_for_its_drawings_names_a_corridor_that_has() {
    for (top, keys) in
        [("theme = 'easter'\npage.size = '7x9in'", "age = 4"), ("theme = 'ocean'", "age = 3; per_page = 4")]
    {
        let book = |more: &str| {
            build(&spec(&format!("format = 2\n{top}{}", section(&format!("count = 4; {keys}; {more}")))))
        };
        let before = book("");
        assert_eq!(field(&before, "drawing"), [""; 4]);
        let edit = &before.remarks().iter().find_map(|remark| remark.remedy()).unwrap().edits[0];
        assert_eq!(edit.key, "section.0.corridor");
        assert_says(&remarks(&before, Severity::Note), &format!("use corridor = {}", edit.value));
        assert_ne!(field(&book(&format!("corridor = {}", edit.value)), "drawing"), [""; 4]);
    }
}

#[test]
fn a_theme_is_never_refused_for_a_drawing_or_a_size_that_it_chose() {
    let sections = ["age = 12", "age = 9", "size = 14", "size = 19"].map(|size| {
        section(&format!("count = 6; grid = ['cairo', 'triangle', 'hex']; kind = 'braid'; {size}"))
    });
    for theme in ["space", "vehicles"] {
        let book = build(&spec(&format!("theme = '{theme}'\npage.size = 'a3'{}", sections.concat())));
        assert!(field(&book, "drawing").iter().any(|name| !name.is_empty()));
    }
}

#[test]
fn a_goal_within_the_maze_is_what_the_caption_names() {
    let book = |keys: &str| {
        build(&themed(
            "format = 2\ntheme = 'farm'",
            &format!("count = 1; doors = 'center'; scene = 'none'; {keys}"),
        ))
    };
    let (roomy, fine) = (book("age = 11"), book("size = 44"));
    let (maze, pdf) = (manifest(&roomy).puzzles.remove(0), roomy.pdf().unwrap());
    assert_eq!(field(&roomy, "caption"), ["Help the cow find the barn!"]);
    // A star is solid in the middle of its cell, and a picture is an outline that fills more of it.
    let (page, [x, y]) = (Picture::of(&pdf, maze.page, 4.0), maze.cells[maze.exit.cell]);
    let cell = maze.area[2] / maze.columns as f64;
    let inked = |reach: f64| {
        let steps = (-10..=10).map(move |step| f64::from(step) * reach * cell / 10.0);
        let points = steps.clone().flat_map(|across| steps.clone().map(move |down| [x + across, y + down]));
        points.filter(|&at| page.tone(at) < 128).count()
    };
    assert!(inked(0.1) < 300 && inked(0.35) > 30, "{} {}", inked(0.1), inked(0.35));
    assert_eq!(field(&fine, "caption"), [""]);
    assert!(!page_texts(&fine.pdf().unwrap()).concat().contains("Help the"));
}

#[test]
fn the_manifest_has_only_the_captions_that_are_printed() {
    let book = build(&themed("theme = 'ocean'", "count = 9; size = 9; corridor = '6mm'; per_page = 9"));
    assert!(!page_texts(&book.pdf().unwrap()).concat().contains("Help the"));
    assert_eq!(field(&book, "caption"), [""; 9]);
}

#[test]
fn other_characters_keep_a_themes_mazes() {
    let with = |keys: &str| {
        ids(&build(&spec(&format!("theme = 'ocean'{}", section(&format!("count = 4; age = 7{keys}"))))))
    };
    assert_eq!(with("; door_pictures = 'mouse'"), with(""));
}

#[test]
fn a_theme_with_few_drawings_that_suit_keeps_using_them() {
    let text =
        format!("layout = 'kids'\ntheme = 'space'{}", section("count = 24; age = '3-5'; scene = 'none'"));
    let mazes = manifest(&build(&spec(&text))).puzzles;
    assert!(mazes[12..].iter().filter(|maze| maze.drawing.is_some()).count() >= 2);
}

#[test]
fn vignettes_are_spread_among_the_colouring_pages_with_their_titles_and_the_cover_counts_them() {
    let theme = "pairs = [{ start = '🐝', finish = '🌻', scene = 'farm' }]\nscenes = ['farm']\nvignettes = [\
        { picture = 'rex-soccer', scene = 'town', heading = 'Goal' }, { picture = '🐞', scene = 'farm', heading = 'Spots' }]";
    let folder = folder_with(&[("own.toml", theme.as_bytes())]);
    let top = "theme = 'own.toml'\npage = { one_sided = true, backs = 'coloring' }\ncover = {}";
    let book = build_in(folder.path(), &spec(&format!("{top}{}", section("count = 4; age = 5"))));
    let texts = page_texts(&book.pdf().unwrap());
    let backs: Vec<&String> = manifest(&book).puzzles.iter().map(|maze| &texts[maze.page]).collect();
    assert!([1, 3].iter().all(|&place| backs[place].contains("Time to color")), "{backs:?}");
    assert!(["Goal", "Spots"].iter().all(|title| backs[0].contains(title) != backs[2].contains(title)));
    assert_says(&page_texts(&book.cover_pdf().unwrap().unwrap())[0], "4 pictures to color");
}
