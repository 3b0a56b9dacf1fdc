//! What the letters of a trail spell, and how they look.

use mazepress::Severity;

use super::{Sheet, sheets, sheets_of, worksheet};
use crate::rules::{graph, steps};
use crate::support::*;

/// Each row, column and diagonal of a square grid, with a space for an empty cell.
fn lines(sheet: &Sheet) -> Vec<String> {
    let (columns, rows) = (sheet.maze.columns as isize, sheet.maze.rows as isize);
    let line = |(cell, [across, down]): (isize, [isize; 2])| {
        let places = (0..).map(|step| [cell % columns + step * across, cell / columns + step * down]);
        let within = places.take_while(|[x, y]| (0..columns).contains(x) && (0..rows).contains(y));
        within.map(|[x, y]| sheet.mark((y * columns + x) as usize).unwrap_or(" ")).collect()
    };
    (0..columns * rows)
        .flat_map(|cell| [[1, 0], [0, 1], [1, 1], [-1, 1]].map(|way| (cell, way)))
        .map(line)
        .collect()
}

/// What a child passes on the way from the entrance to each wrong letter.
fn wrong_ways(sheet: &Sheet) -> Vec<String> {
    let graph = graph(&sheet.maze);
    let distance = steps(&graph, sheet.maze.solution[0]);
    let back = |&cell: &usize| graph[cell].iter().copied().find(|&other| distance[other] < distance[cell]);
    let wrong = sheet.marks.iter().filter(|mark| !sheet.maze.solution.contains(&mark.cell));
    wrong
        .map(|mark| {
            std::iter::successors(Some(mark.cell), back).filter_map(|cell| sheet.mark(cell)).collect()
        })
        .collect()
}

#[track_caller]
fn assert_none_spells(readings: Vec<String>, word: &str) {
    let backward: String = word.chars().rev().collect();
    for reading in readings.iter().map(|reading| reading.to_lowercase()) {
        assert!(!reading.contains(word) && !reading.contains(&backward), "{word} in {reading}");
    }
}

/// Each text has the letters of its rude word, or letters that are mistaken for them.
const NEAR_MISSES: [(&str, &str, &str); 6] = [
    ("en", "thistles", "shit"),
    ("en", "grapple", "rape"),
    ("en", "tapu", "puta"),
    ("es", "lucas", "culo"),
    ("nl", "stuk", "kut"),
    ("pl", "pudla", "dupa"),
];

#[test]
fn no_line_of_a_grid_spells_a_rude_word() {
    for (language, text, rude) in NEAR_MISSES {
        let keys = format!("count = 25; size = '14x14'; walls = false; trail = {{ text = '{text}' }}");
        for sheet in sheets_of(&build(&worksheet(&format!("language = '{language}'\n"), &keys))) {
            assert_eq!(sheet.along_solution().concat(), text);
            assert!(sheet.marks.iter().all(|mark| !mark.text.is_empty()));
            assert_none_spells(lines(&sheet), rude);
        }
    }
}

#[test]
fn no_wrong_way_spells_a_rude_word() {
    for (text, rude) in [("ships", "shit"), ("tide", "tit"), ("faith", "fag"), ("sea", "ass")] {
        for sheet in sheets(&format!("count = 60; age = 9; trail = {{ text = '{text}' }}")) {
            assert_none_spells([wrong_ways(&sheet), lines(&sheet)].concat(), rude);
        }
    }
}

#[test]
fn a_trails_own_letters_spell_only_what_the_author_typed() {
    let text = "It is a tidy kite that sits in its attic";
    for sheet in sheets(&format!("count = 30; walls = false; trail = {{ text = '{text} as it sails' }}")) {
        assert_none_spells(lines(&sheet), "ass");
    }
    for walls in [true, false] {
        for sheet in sheets(&format!("count = 6; walls = {walls}; trail = {{ text = 'Scunthorpe class' }}")) {
            assert_eq!(sheet.along_solution().concat(), "Scunthorpeclass");
        }
    }
}

#[test]
fn every_built_in_language_has_rude_words_in_plain_letters() {
    let lists: toml::Table =
        std::fs::read_to_string("assets/languages/rude-words.toml").unwrap().parse().unwrap();
    for file in std::fs::read_dir("assets/languages").unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let Some(language) = name.strip_suffix(".toml").filter(|code| code.len() == 2) else { continue };
        let words = ["anywhere", "at_home"].map(|key| lists[language][key].as_str().unwrap()).join(" ");
        assert!(
            words
                .split_whitespace()
                .all(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        );
    }
}

/// How wide the ink is in the cell that holds each of the `letters`, and whether its very middle is inked.
fn looks(layout: &str, letters: [&str; 4]) -> [(f64, bool); 4] {
    let keys = format!("count = 1; size = 5; trail = {{ text = '{}' }}", letters.concat());
    let book = build(&worksheet("", &keys).replace("worksheet", layout));
    let sheet = Sheet::all(&book).remove(0);
    let (page, reach) = (Picture::of(&book.pdf().unwrap(), sheet.maze.page, 2.0), 0.06 * sheet.maze.area[2]);
    letters.map(|letter| {
        let [x, y] = sheet.maze.cells
            [*sheet.maze.solution.iter().find(|&&cell| sheet.mark(cell) == Some(letter)).unwrap()];
        let top_half = |step: &i32| {
            let x = x + reach * f64::from(*step) / 50.0;
            page.is_inked_between([x, y - reach], [x, y])
        };
        (
            (-50..50).filter(top_half).count() as f64,
            page.is_inked_between([x, y - 0.1 * reach], [x, y + 0.1 * reach]),
        )
    })
}

#[test]
fn a_capital_i_has_bars_and_a_zero_has_a_slash() {
    for layout in ["classic", "kids", "large-print", "worksheet"] {
        let [capital_i, small_l, zero, capital_o] = looks(layout, ["I", "l", "0", "O"]);
        assert!(capital_i.0 > 1.8 * small_l.0, "{layout}: {capital_i:?} {small_l:?}");
        assert!(zero.1 && !capital_o.1, "{layout}");
    }
}

#[test]
fn a_word_from_a_numbered_list_loses_its_number() {
    let typed = ["1. said", "12) were", "(3) once", "• they", "4.many", "7 days", "1.5 m", "-ing"];
    let trails = typed.map(|text| format!("{{ text = '{text}' }}")).join(", ");
    let spelled: Vec<String> = sheets(&format!("count = 8; trail = [{trails}]"))
        .iter()
        .map(|sheet| sheet.along_solution().concat())
        .collect();
    assert_eq!(spelled, ["said", "were", "once", "they", "many", "7days", "15m", "ing"]);
}

#[test]
fn words_that_get_no_maze_are_named_and_the_remedy_sets_the_count() {
    let book = build(&worksheet(
        "",
        "count = 2; trail = [{ text = 'one' }, { text = 'two' }, { text = 'six' }, { text = 'ten' }, 'none']",
    ));
    assert_says(&remarks(&book, Severity::Warning), "leaves out “six”, “ten”");
    let edit = &book.remarks().iter().find_map(|remark| remark.remedy()).unwrap().edits[0];
    assert_eq!((edit.key.as_str(), edit.value.as_u64()), ("section.0.count", Some(4)));
}
