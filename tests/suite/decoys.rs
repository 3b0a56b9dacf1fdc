//! Mazes that deceive, and starts within a maze.

use mazepress::Severity;

use crate::rules::{self, distance, graph, steps};
use crate::support::*;

fn newest(keys: &str) -> Vec<Puzzle> {
    let book = build(&spec(&section(keys)));
    assert_eq!(remarks(&book, Severity::Warning), "", "{keys}");
    manifest(&book).puzzles
}

/// The ways off the solution that lead 10 cells or more from it.
fn deep_wrong_turns(maze: &Puzzle) -> usize {
    let mut graph = graph(maze);
    graph.iter_mut().for_each(|ways| ways.retain(|cell| !maze.solution.contains(cell)));
    let mouths = maze.solution.iter().flat_map(|&cell| &graph[cell]);
    mouths.filter(|&&mouth| steps(&graph, mouth).contains(&9)).count()
}

fn median(mazes: &[Puzzle], measure: impl Fn(&Puzzle) -> usize) -> usize {
    let mut values: Vec<usize> = mazes.iter().map(measure).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn decoys_give_many_deep_wrong_turns_beside_a_long_route() {
    let mazes = newest("count = 21; size = '30x39'; decoys = true");
    mazes.iter().for_each(rules::check);
    let (turns, route) = (median(&mazes, deep_wrong_turns), median(&mazes, |maze| maze.solution.len()));
    assert!(turns >= 35 && route >= 290, "{turns} turns, {route} cells");
}

#[test]
fn decoys_work_on_every_grid_and_keep_every_promise() {
    let grids =
        ["hex", "triangle", "organic", "octagon", "cairo"].map(|grid| format!("grid = '{grid}'; size = 20"));
    let others = [
        "grid = 'circle'; size = 12",
        "size = 24; weave = 0.3",
        "size = 30; mask = 'heart'",
        "size = 24; doors = ['from-center', 'opposite']",
    ];
    for keys in grids.iter().map(String::as_str).chain(others) {
        let [with, without] =
            ["true", "false"].map(|decoys| newest(&format!("count = 5; decoys = {decoys}; {keys}")));
        with.iter().for_each(rules::check);
        let [with, without] = [with, without].map(|mazes| median(&mazes, deep_wrong_turns));
        assert!(2 * with > 3 * without, "{keys}: {with} against {without}");
    }
    for maze in newest("count = 4; decoys = true; difficulty = { from = 5, to = 9 }") {
        let (miss, turns) = (maze.level - maze.target.unwrap(), deep_wrong_turns(&maze));
        assert!(
            miss.abs() <= 0.25 && turns > maze.cells.len() / 50,
            "{miss}, {turns} in {}",
            maze.cells.len()
        );
    }
    assert_says(
        &refusal(&spec(&section("count = 1; kind = 'braid'; decoys = true"))),
        "a braid does not have",
    );
}

#[test]
fn a_large_page_reaches_level_13() {
    let book =
        build(&spec(&format!("page.size = 'a1'{}", section("count = 1; difficulty = 13; decoys = true"))));
    assert!((manifest(&book).puzzles[0].level - 13.0).abs() <= 0.25);
    assert_says(&refusal(&spec(&section("count = 1; difficulty = 13.5"))), "from 1 to 13");
}

#[test]
fn a_start_in_the_middle_of_a_fine_maze_is_its_darkest_spot() {
    for layout in ["classic", "worksheet"] {
        let book = build(&spec(&format!(
            "layout = '{layout}'{}",
            section("count = 1; size = '61x79'; doors = 'from-center'")
        )));
        let maze = &manifest(&book).puzzles[0];
        rules::check(maze);
        let (start, [x, y, width, height]) = (maze.cells[maze.entrance.cell], maze.area);
        assert!(maze.entrance.gap.is_none() && distance(start, [x + width / 2.0, y + height / 2.0]) < 1.0);
        let picture = Picture::of(&book.pdf().unwrap(), maze.page, 2.0);
        let ink = |[x, y]: [f64; 2]| -> usize {
            (0..900)
                .map(|spot| {
                    255 - usize::from(
                        picture.tone([x + f64::from(spot % 30) - 15.0, y + f64::from(spot / 30) - 15.0]),
                    )
                })
                .sum()
        };
        let others = maze.cells.iter().step_by(7).filter(|&&cell| distance(cell, start) > 50.0);
        assert!(2 * ink(start) > 3 * others.map(|&cell| ink(cell)).max().unwrap(), "{layout}");
    }
}
