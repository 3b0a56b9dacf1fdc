//! Ages, corridors, and labels that a child can read.

use mazepress::Severity;

use crate::support::*;

const POINTS_PER_MM: f64 = 72.0 / 25.4;

fn clean(keys: &str) -> Vec<Puzzle> {
    let book = build(&spec(&section(keys)));
    assert_eq!(remarks(&book, Severity::Warning), "");
    manifest(&book).puzzles
}

fn cell_in_mm(puzzle: &Puzzle) -> f64 {
    puzzle.area[2] / puzzle.columns as f64 / POINTS_PER_MM
}

#[test]
fn a_range_of_ages_ramps_levels_and_corridors() {
    let puzzles = clean("count = 9; age = '4-10'");
    let targets: Vec<f64> = puzzles.iter().filter_map(|puzzle| puzzle.target).collect();
    assert!(targets.is_sorted() && targets[0] < 1.3 && targets[8] > 4.0, "{targets:?}");
    assert!(cell_in_mm(&puzzles[0]) > 18.0 && (8.0..16.0).contains(&cell_in_mm(&puzzles[8])));
}

#[test]
fn in_format_2_an_age_within_a_group_is_that_group() {
    let ids =
        |age: &str| ids(&build(&spec(&format!("format = 2{}", section(&format!("count = 2; age = {age}"))))));
    assert_eq!(ids("7"), ids("'6-8'"));
    assert_eq!(ids("2"), ids("'3-5'"));
    assert_ne!(ids("'senior'"), ids("'adult'"));
}

#[test]
fn a_corridor_replaces_the_ages() {
    assert!(clean("count = 3; corridor = '14mm'").iter().all(|puzzle| cell_in_mm(puzzle) > 14.0));
    assert!(
        clean("count = 3; age = 'adult'; corridor = '2cm'").iter().all(|puzzle| cell_in_mm(puzzle) > 20.0)
    );
    let narrow = build(&spec(&section("count = 1; size = 30; corridor = '12mm'")));
    assert_says(&remarks(&narrow, Severity::Warning), "`corridor` needs 12.0 mm");
}

#[test]
fn an_impossible_age_or_corridor_is_refused() {
    for (keys, cause) in
        [("age = '8-4'", "write \"4-8\""), ("age = 'baby'", "not an age"), ("corridor = 0", "1 mm")]
    {
        assert_says(&refusal(&spec(&section(&format!("count = 1; {keys}")))), cause);
    }
}

#[test]
fn labels_at_side_doors_are_upright() {
    for layout in ["classic", "worksheet", "large-print"] {
        let keys = "count = 8; size = '24x10'; doors = 'opposite'";
        let book = build(&spec(&format!("layout = '{layout}'{}", section(keys))));
        let is_at_side = |puzzle: &Puzzle| (puzzle.entrance.gap.unwrap()[0] - puzzle.area[0]).abs() < 1.0;
        assert!(manifest(&book).puzzles.iter().any(is_at_side));
        let pdf = book.pdf().unwrap();
        assert_eq!(page_texts(&pdf).iter().filter(|text| text.contains("Finish")).count(), 8);
        let document = open(&pdf);
        for page in document.page_iter() {
            let operations = document.get_and_decode_page_content(page).unwrap().operations;
            let mut matrices = operations.iter().filter(|operation| operation.operator == "Tm");
            assert!(matrices.all(|matrix| matrix.operands[1].as_float().unwrap() == 0.0), "{layout}");
        }
    }
}
