//! The measure of difficulty, and steering toward it.

use std::collections::HashSet;

use mazepress::{Book, Severity, Spec};

use crate::rules::{self, graph};
use crate::support::*;
use crate::{fork_solver, second_solver};

/// Builds a rising book with each seed and holds every maze to its target. From format 2 on, a search gives up sooner,
/// so it may miss with so many mazes in all, though never without a warning.
fn follows(sections: &str, seeds: u64, most_missed: usize) {
    assert_eq!(missed(&spec(&format!("format = 1{sections}")), 1), 0);
    let missed = missed(&spec(sections), seeds);
    assert!(missed <= most_missed, "{missed} mazes missed their level");
}

fn missed(text: &str, seeds: u64) -> usize {
    let spec = Spec::parse(text, ".").unwrap();
    let missed_with = |seed: u64| {
        let book = Book::build(&spec.clone().with_seed(seed)).unwrap();
        let (near, far): (Vec<Puzzle>, Vec<Puzzle>) = manifest(&book)
            .puzzles
            .into_iter()
            .partition(|maze| (maze.level - maze.target.unwrap()).abs() <= 0.25);
        assert_eq!(remarks(&book, Severity::Warning).is_empty(), far.is_empty(), "seed {seed}");
        for pair in near.windows(2).filter(|pair| pair[1].target >= pair[0].target) {
            assert!(pair[1].level > pair[0].level - 0.25, "seed {seed}: maze {} steps back", pair[1].number);
        }
        far.len()
    };
    (0..seeds).map(missed_with).sum()
}

#[test]
fn a_book_follows_its_curve() {
    follows(
        &(section("count = 30; size = '20x26'; difficulty = { from = 4.5, to = 6 }")
            + &section("count = 70; difficulty = { from = 1, to = 10 }")),
        8,
        0,
    );
}

#[test]
fn every_kind_follows_a_curve() {
    let sections = [
        "weave = true; difficulty = { from = 1.5, to = 10 }",
        "weave = true; size = '20x26'; difficulty = { from = 5, to = 6.5 }",
        "kind = 'braid'; difficulty = { from = 1, to = 8 }",
        "kind = 'braid'; size = '20x26'; difficulty = { from = 5.7, to = 6.7 }",
        "kind = 'single-braid'; difficulty = { from = 1.5, to = 9.5 }",
    ];
    follows(&sections.map(|keys| section(&format!("count = 8; {keys}"))).concat(), 5, 10);
}

#[test]
fn every_grid_and_shape_follows_a_curve() {
    let sections = [
        "grid = ['hex', 'triangle', 'circle']; difficulty = { from = 1.5, to = 9 }",
        "mask = ['heart', 'cat']; grid = ['square', 'hex', 'triangle']; difficulty = { from = 3.5, to = 7.5 }",
        "picture = 'heart'; difficulty = { from = 6, to = 8 }",
    ];
    follows(&sections.map(|keys| section(&format!("count = 12; {keys}"))).concat(), 2, 2);
}

#[test]
fn the_scale_is_anchored() {
    let at_rank = |keys: &str, rank: usize| {
        let mut levels: Vec<f64> = mazes(keys).iter().map(|maze| maze.level).collect();
        levels.sort_by(f64::total_cmp);
        levels[rank]
    };
    assert!((at_rank("count = 201; size = '6x7'; algorithm = 'kruskal'", 100) - 1.0).abs() < 0.1);
    assert!((at_rank("count = 40; size = '60x78'; algorithm = 'backtracker'", 36) - 10.0).abs() < 0.15);
}

type Model = fn(&[[f64; 2]], &[Vec<usize>], usize, usize) -> f64;

fn rank_correlation(mazes: &[Puzzle], effort: Model) -> f64 {
    let ranks = |values: Vec<f64>| -> Vec<f64> {
        values.iter().map(|value| values.iter().filter(|&other| other < value).count() as f64).collect()
    };
    let ours = ranks(mazes.iter().map(|maze| maze.level).collect());
    let theirs = ranks(
        mazes
            .iter()
            .map(|maze| effort(&maze.cells, &graph(maze), maze.entrance.cell, maze.exit.cell))
            .collect(),
    );
    let count = mazes.len() as f64;
    1.0 - 6.0 * ours.iter().zip(theirs).map(|(a, b)| (a - b).powi(2)).sum::<f64>()
        / (count * (count * count - 1.0))
}

#[test]
fn a_second_solver_agrees() {
    let carvers = "algorithm = ['backtracker', 'kruskal', 'wilson']";
    let samples = [
        format!("size = {{ from = '6x7', to = '60x78' }}; {carvers}"),
        format!("size = '20x26'; {carvers}"),
        "size = '20x26'".into(),
    ];
    let samples = samples.map(|keys| mazes(&format!("count = 120; {keys}")));
    let [tracing, forks] = [second_solver::effort, fork_solver::effort]
        .map(|model| samples.each_ref().map(|mazes| rank_correlation(mazes, model)));
    println!("across sizes, at 20x26, and backtracker alone: {tracing:.2?} by tracing, {forks:.2?} by forks");
    assert!(tracing[0] >= 0.95 && tracing[1] >= 0.7 && tracing[2] >= 0.7, "{tracing:?}");
    // Counting forks instead of cells ranks the carvers differently, as docs/mazes.md says, but not the sizes.
    assert!(forks[0] >= 0.95, "{forks:?}");
}

#[test]
fn free_sizes_vary_in_texture_and_fit_a_pencil() {
    let mazes = mazes("count = 30; difficulty = { from = 3, to = 10 }");
    assert!(mazes.iter().map(|maze| &maze.algorithm).collect::<HashSet<_>>().len() >= 4);
    assert!(mazes.iter().all(|maze| maze.area[2] / maze.columns as f64 >= 2.5 * 72.0 / 25.4));
}

#[test]
fn roomy_layouts_leave_a_pencil_room_on_a_small_page() {
    for layout in ["kids", "large-print"] {
        let top = format!("layout = '{layout}'\n[page]\nsize = '6x9in'\nprinter = 'lulu'");
        let sections = section("count = 110; size = 8") + &section("count = 24; difficulty = 9.5");
        let book = build(&spec(&(top + &sections)));
        assert!(book.page_count() > 150, "the widest gutter of a book this size applies");
        assert!(
            manifest(&book)
                .puzzles
                .iter()
                .all(|maze| maze.area[2] / maze.columns as f64 >= 2.5 * 72.0 / 25.4),
            "{layout}"
        );
    }
}

#[test]
fn no_maze_is_a_dud() {
    for maze in mazes("count = 60; size = '4x3'; doors = 'opposite'; algorithm = 'prim'") {
        assert!(
            (0..2).all(|axis| maze
                .solution
                .iter()
                .any(|&cell| maze.cells[cell][axis] != maze.cells[maze.exit.cell][axis])),
            "a straight run"
        );
    }
    for maze in mazes("count = 60; difficulty = { from = 3, to = 5 }") {
        let mut off_route = graph(&maze);
        off_route.iter_mut().for_each(|ways| ways.retain(|next| !maze.solution.contains(next)));
        let is_choice = |&cell: &usize| rules::steps(&off_route, cell).contains(&3);
        let steps = maze.solution.len() - 1;
        assert!(
            (0..3)
                .all(|third| maze.solution[steps * third / 3..steps * (third + 1) / 3].iter().any(is_choice)),
            "maze {}",
            maze.number
        );
    }
}

#[test]
fn an_unreachable_level_warns_and_the_page_tells_the_truth() {
    let book = build(&spec(&section("count = 1; size = '8x8'; difficulty = 9")));
    assert_says(&remarks(&book, Severity::Warning), "at 8x8 can reach levels");
    let level = manifest(&book).puzzles[0].level;
    assert!(level < 4.0);
    assert_says(&page_texts(&book.pdf().unwrap())[2], &format!("Level {}", level.round()));
}

#[test]
fn in_format_2_an_age_sets_levels_and_corridors() {
    for (age, levels, millimetres) in [
        ("3-5", [1.0, 1.5], 18.0),
        ("6-8", [2.0, 3.2], 11.0),
        ("9-12", [3.5, 5.2], 8.0),
        ("adult", [6.0, 8.5], 3.5),
    ] {
        let book = build(&spec(&format!("format = 2{}", section(&format!("count = 6; age = '{age}'")))));
        assert_eq!(remarks(&book, Severity::Warning), "");
        let mazes = manifest(&book).puzzles;
        // A level stops at what the corridors leave room for.
        let [first, last] = [0, 5].map(|place| mazes[place].target.unwrap());
        assert!(
            first == levels[0] && (levels[1] - 0.25..=levels[1]).contains(&last),
            "{age}: {first} to {last}"
        );
        assert!(
            mazes.iter().all(|maze| maze.area[2] / maze.columns as f64 >= millimetres * 72.0 / 25.4),
            "{age}"
        );
    }
}

#[test]
fn the_range_in_a_warning_can_be_reached() {
    for keys in ["size = '12x14'", "size = '12x14'; kind = 'braid'", "size = '12x14'; kind = 'single-braid'"]
    {
        let warning = remarks(
            &build(&spec(&section(&format!("count = 1; {keys}; difficulty = 10")))),
            Severity::Warning,
        );
        let range = warning.split("can reach levels ").nth(1).unwrap().split(':').next().unwrap();
        let (from, to) = range.split_once(" to ").unwrap();
        follows(&section(&format!("count = 10; {keys}; difficulty = {{ from = {from}, to = {to} }}")), 2, 2);
    }
}

#[test]
fn marks_give_way_to_a_pencil_on_a_crowded_page() {
    for page in ["a5", "letter landscape"] {
        let keys = "count = 4; difficulty = 10; per_page = 9; algorithm = 'prim'";
        let book = build(&spec(&format!(
            "layout = 'large-print'\nanswers.place = 'none'\npage.size = '{page}'{}",
            section(keys)
        )));
        let mazes = manifest(&book).puzzles;
        assert!(mazes.iter().all(|maze| maze.area[2] / maze.columns as f64 >= 2.5 * 72.0 / 25.4), "{page}");
    }
}
