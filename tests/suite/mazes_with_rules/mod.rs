//! Mazes with rules, held against their manifest. `RULES=200` tries so many of each.

mod laws;

use laws::Ruled;
use mazepress::{Book, Severity};
use rayon::prelude::*;

use crate::support::*;

const RULES: [&str; 11] = [
    "count",
    "avoid",
    "collect",
    "which-way",
    "keys",
    "one-way",
    "warps",
    "floors",
    "colors",
    "no-left-turn",
    "jumps",
];

fn book(top: &str, keys: &str) -> Book {
    build(&spec(&format!("front.title_page = false\n{top}{}", section(keys))))
}

/// Those of its mazes that have a rule.
pub fn checked(book: &Book) -> Vec<Ruled> {
    let manifest: serde_json::Value = serde_json::from_str(&book.manifest("")).unwrap();
    let ruled = manifest["puzzles"].as_array().unwrap().iter().filter(|maze| maze["rule"].is_string());
    let mazes: Vec<Ruled> = ruled.map(|maze| serde_json::from_value(maze.clone()).unwrap()).collect();
    mazes.iter().for_each(laws::check);
    mazes
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    values.sort();
    values[values.len() / 2]
}

#[test]
fn every_rule_holds_and_keeps_to_its_curve() {
    let count: usize = std::env::var("RULES").map_or(16, |count| count.parse().unwrap());
    RULES.par_iter().for_each(|rule| {
        let mazes = checked(&book(
            "",
            &format!("count = {count}; rule = '{rule}'; difficulty = {{ from = 3.5, to = 6 }}"),
        ));
        let missed = mazes.iter().filter(|maze| (maze.level - maze.target.unwrap()).abs() > 0.25).count();
        assert!(
            mazes.len() == count
                && mazes.iter().all(|maze| maze.rule.as_deref() == Some(rule))
                && missed <= count / 16,
            "{rule}: {missed}"
        );
    });
}

/// With `--nocapture` it prints the figures of docs/rules.md.
#[test]
fn an_adults_answer_is_long_and_a_logic_maze_has_choices_from_both_ends() {
    let count: usize = std::env::var("RULES").map_or(7, |count| count.parse().unwrap());
    for rule in RULES {
        let mazes = checked(&book("", &format!("count = {count}; rule = '{rule}'; age = 'adult'")));
        let moves = median(mazes.iter().map(|maze| maze.solution.len() - 1));
        let choices = [0, 1].map(|end| median(mazes.iter().map(|maze| laws::choices(maze)[end])));
        println!(
            "{rule}: {} cells, {moves} moves, choices {choices:?}",
            median(mazes.iter().map(|maze| maze.cells.len()))
        );
        assert!(moves >= 25, "{rule}: {moves}");
        assert!(
            !RULES[8..].contains(&rule) || choices.iter().all(|&count| 5 * count >= moves),
            "{rule}: {choices:?}"
        );
    }
}

#[test]
fn the_childrens_rules_work_in_scenes_drawings_and_masks_and_on_every_grid() {
    let places = [
        "count = 3; age = '4-9'; scene = ['farm', 'reef', 'snow']",
        "count = 1; age = 9; scene = 'town'; weave = true",
        "count = 1; age = 9; weave = true",
        "count = 2; age = 9; drawing = ['pear', 'little-pig']",
        "count = 2; age = 9; mask = ['heart', 'cat']",
        "count = 7; age = 9; grid = ['square', 'hex', 'triangle', 'circle', 'organic', 'octagon', 'cairo']",
        "count = 2; age = 4",
    ];
    let cases: Vec<String> =
        RULES[..4].iter().flat_map(|rule| places.map(|keys| format!("rule = '{rule}'; {keys}"))).collect();
    cases.par_iter().enumerate().for_each(|(index, keys)| {
        let book = book(&format!("layout = 'kids'\npage.ink = '{}'", ["color", "black"][index % 2]), keys);
        assert_eq!(remarks(&book, Severity::Warning), "", "{keys}");
        for maze in checked(&book) {
            let is_twin = |name: &String| maze.items.iter().any(|item| item.name == *name);
            assert!(!maze.scenery.iter().any(|piece| is_twin(&piece.name)), "{keys}");
            assert!(
                maze.rule.as_deref() != Some("which-way") || maze.scene.is_none() || !maze.tunnels.is_empty()
            );
        }
    });
}

#[test]
fn the_other_rules_pass_a_printers_checks_on_other_grids_and_small_pages() {
    let sections = [
        "count = 12; rule = ['keys', 'one-way', 'warps']; grid = ['hex', 'circle', 'organic', 'triangle']; age = 10",
        "count = 3; rule = ['keys', 'one-way', 'warps']; mask = 'heart'",
        "count = 3; rule = [{ name = 'floors', count = 2 }, { name = 'floors', count = 3 }, { name = 'floors', count = 4 }]",
        "count = 6; rule = ['colors', 'no-left-turn', 'jumps']; per_page = 2",
        "count = 12; rule = ['count', 'avoid', 'collect', 'which-way']",
    ];
    let top = "front.how_to_play = true\npage = { size = '6x9in', printer = 'kdp' }";
    let book = build(&spec(&format!("{top}{}", sections.map(section).concat())));
    assert_eq!(remarks(&book, Severity::Warning), "");
    checked(&book);
}

#[test]
fn the_author_chooses_the_picture_and_the_number_and_the_key_gives_the_answer() {
    let fox = book("", "count = 1; size = 12; rule = { name = 'avoid', picture = '🦊', count = 5 }");
    let items = checked(&fox).remove(0).items;
    assert!(items.len() == 5 && items.iter().all(|item| item.name == "🦊" && item.role == "hazard"));
    assert_eq!(ids(&fox), ids(&book("", "count = 1; size = 12; rule = { name = 'avoid', count = 5 }")));

    let counted = book("", "count = 2; size = 12; rule = [{ name = 'count', count = 7 }, 'which-way']");
    let (starts, key) = (checked(&counted).remove(1), page_texts(&counted.pdf().unwrap()).pop().unwrap());
    let right = starts.items.iter().find(|item| item.cell == starts.entrance.cell).unwrap();
    assert_says(&key, "On the way: 7");
    assert_says(&key, &format!("Start at {}", right.name));
}

#[test]
fn nothing_on_the_page_points_out_the_right_start() {
    let book = book("", "count = 1; size = 12; rule = 'which-way'");
    let (maze, pdf) = (checked(&book).remove(0), book.pdf().unwrap());
    assert!(!page_texts(&pdf)[0].contains("Start"));
    let page = Picture::of(&pdf, 1, 2.0);
    let radius = |item: &laws::Item| {
        let [x, y] = maze.cells[item.cell];
        (0..40).rev().find(|&step| page.tone([x + f64::from(step) * item.area[2] / 70.0, y]) < 128)
    };
    let radii: Vec<i32> = maze.items.iter().map(|item| radius(item).unwrap()).collect();
    assert!(radii.iter().all(|radius| (radius - radii[0]).abs() <= 2), "{radii:?}");
}

#[test]
fn each_rule_is_worded_for_the_age_and_shown_solved_in_how_to_play() {
    let texts = |top: &str, keys: &str| page_texts(&book(top, keys).pdf().unwrap());
    assert_says(
        &texts("", "count = 1; age = 5; rule = { name = 'collect', picture = '🍐' }")[0],
        "Pick up every pear",
    );
    assert_says(
        &texts("", "count = 1; age = 5; rule = { name = 'collect', picture = '🧲' }")[0],
        "Pick them all up",
    );
    assert_says(
        &texts("", "count = 1; age = 10; rule = { name = 'collect', picture = '🧲' }")[0],
        "Never come to the same place",
    );
    assert_says(&texts("language = 'de'", "count = 1; rule = 'jumps'")[0], "Spring genau so viele Felder");
    let pages = texts("front.how_to_play = true", "count = 4; rule = ['jumps', 'count']");
    assert_eq!([pages[0].matches("circled number").count(), pages[0].matches("On the way:").count()], [1, 1]);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_nearest_that_can() {
    for (keys, words) in [
        ("rule = 'colect'", "did you mean `collect`"),
        ("rule = 'jumps'; grid = 'hex'", "use grid = \"square\""),
        ("rule = 'keys'; scene = 'farm'", "rule = \"collect\""),
        ("rule = 'colors'; mask = 'heart'", "remove `mask`"),
        ("rule = 'avoid'; kind = 'braid'", "remove `kind`"),
        ("rule = 'count'; trail = 'alphabet'", "remove `trail`"),
        ("rule = 'jumps'; size = '30x30'", "size = \"20x20\" or less"),
        ("rule = 'warps'; size = '4x4'", "or more"),
        ("rule = { name = 'floors', count = 7 }", "make it 4"),
        ("rule = { name = 'keys', picture = '🦊' }", "takes no picture"),
        ("rule = { name = 'avoid', picture = 'foxx' }", "unknown picture"),
    ] {
        assert_says(&refusal(&spec(&section(&format!("count = 1; {keys}")))), words);
    }
    let too_young = book("", "count = 1; age = 5; rule = 'one-way'");
    assert_says(&remarks(&too_young, Severity::Warning), "hard for a child under 6");
}

#[test]
fn a_rule_gives_the_same_maze_in_every_format_and_ink_and_each_pupil_their_own() {
    let with = |top: &str| ids(&book(top, "count = 3; size = 8; rule = ['collect', 'keys', 'colors']"));
    assert_eq!(with("format = 2"), with("page.ink = 'color'"));
    let class =
        book("layout = 'worksheet'\nclass.copies = 4", "count = 2; age = 9; rule = ['avoid', 'jumps']");
    checked(&class);
    assert_eq!(ids(&class).iter().collect::<std::collections::HashSet<_>>().len(), 8);
}

#[test]
fn a_theme_lends_its_scenes_and_its_pictures() {
    for theme in mazepress::choices()["themes"].as_array().unwrap() {
        let book = book(
            &format!("layout = 'kids'\ntheme = {}", theme["name"]),
            "count = 4; age = 7; rule = ['count', 'avoid', 'avoid', 'collect']",
        );
        assert_eq!(remarks(&book, Severity::Warning), "", "{theme}");
        assert!(checked(&book)[0].scene.is_some(), "{theme}");
    }
    let mazes = checked(&book("theme = 'halloween'", "count = 1; age = 7; scene = 'none'; rule = 'count'"));
    assert_eq!(mazes[0].items[0].name, "🍭");
}
