//! Every carver, kind and door rule, over many sizes and seeds.

use mazepress::{Maze, Severity};
use rayon::prelude::*;

use crate::rules::{self, graph};
use crate::support::*;

const GRIDS: [&str; 7] = ["square", "hex", "triangle", "circle", "organic", "octagon", "cairo"];
const CARVERS: [&str; 6] = ["backtracker", "kruskal", "wilson", "prim", "hunt-and-kill", "growing-tree"];
const DOORS: [&str; 5] = ["longest", "opposite", "corners", "inside", "center"];

#[test]
fn every_combination_is_made_right_or_refused() {
    let carvers = [None].into_iter().chain(CARVERS.map(Some));
    let pairs: Vec<_> =
        GRIDS.into_iter().flat_map(|grid| carvers.clone().map(move |carver| (grid, carver))).collect();
    let made_with = |(grid, carver): (&str, Option<&str>)| {
        let mut made = 0;
        for (kind, doors) in
            ["perfect", "braid", "single-braid"].into_iter().flat_map(|kind| DOORS.map(|doors| (kind, doors)))
        {
            for (weave, mask) in [(false, false), (true, false), (false, true), (true, true)] {
                let is_single = kind == "single-braid";
                let reasons = [
                    weave
                        && (grid != "square"
                            || kind != "perfect"
                            || !matches!(carver, None | Some("backtracker" | "kruskal"))),
                    grid == "circle" && (mask || doors == "corners"),
                    kind != "perfect" && doors == "corners",
                    is_single
                        && (grid != "square"
                            || mask
                            || carver.is_some()
                            || matches!(doors, "inside" | "center")),
                ];
                let size = match (grid, mask) {
                    ("circle", _) | ("octagon" | "cairo", false) => 5,
                    ("octagon" | "cairo", true) | (_, false) => 9,
                    _ => 16,
                };
                let mut keys = format!(
                    "count = 1; size = {size}; grid = '{grid}'; kind = '{kind}'; doors = '{doors}'; weave = {weave}"
                );
                keys.extend(carver.map(|carver| format!("; algorithm = '{carver}'")));
                keys.extend(mask.then_some("; mask = 'heart'"));
                let text = spec(&format!("layout = 'worksheet'{}", section(&keys)));
                if reasons.contains(&true) {
                    let said = refusal(&text);
                    assert!(said.contains("use ") || said.contains("remove "), "no way out in: {said}");
                    continue;
                }
                let maze = manifest(&build(&text)).puzzles.remove(0);
                rules::check(&maze);
                assert_eq!(
                    (&*maze.grid, &*maze.kind, &*maze.doors, !maze.tunnels.is_empty()),
                    (grid, kind, doors, weave)
                );
                assert!(carver.is_none_or(|carver| maze.algorithm == carver));
                made += 1;
            }
        }
        made
    };
    assert_eq!(pairs.into_par_iter().map(made_with).sum::<usize>(), 844);
}

#[test]
fn perfect_mazes_have_the_longest_doors_at_every_size() {
    for doors in ["longest", "opposite"] {
        let keys = format!(
            "count = 120; size = {{ from = '3x3', to = '26x19' }}; algorithm = {CARVERS:?}; doors = '{doors}'"
        );
        mazes(&keys).iter().for_each(rules::check);
    }
}

#[test]
fn weaves_cross_more_as_their_density_rises() {
    let crossings = |density: f64| {
        let weaves = mazes(&format!(
            "count = 60; size = {{ from = '4x4', to = '24x21' }}; weave = {density}; algorithm = ['backtracker', 'kruskal']"
        ));
        weaves.iter().for_each(rules::check);
        assert!(weaves.iter().all(|maze| !maze.tunnels.is_empty()));
        weaves.iter().map(|maze| maze.tunnels.len()).sum::<usize>()
    };
    assert!(crossings(0.3) * 2 < crossings(1.0));
}

#[test]
fn braids_are_right_at_every_size() {
    mazes("count = 150; size = { from = 5, to = 19 }; kind = 'braid'; grid = ['square', 'hex', 'triangle', 'circle', 'square']").iter().for_each(rules::check);
    mazes("count = 20; size = { from = '4x4', to = '4x12' }; kind = 'braid'").iter().for_each(rules::check);
}

#[test]
fn braids_stay_long() {
    let mut lengths: Vec<usize> =
        mazes("count = 41; size = '39x39'; kind = 'braid'").iter().map(|maze| maze.solution.len()).collect();
    lengths.sort_unstable();
    assert!(lengths[0] >= 200 && lengths[20] >= 300, "{lengths:?}");
}

#[test]
fn single_braids_never_fail() {
    let small = (6..=13)
        .flat_map(|columns| (6..=13).map(move |rows| format!("count = 4; size = '{columns}x{rows}'")));
    let others = [
        "count = 60; size = { from = '14x20', to = '45x39' }",
        "count = 20; size = '20x20'",
        "count = 3; size = '6x70'",
        "count = 3; size = '70x7'",
    ];
    let sections: String = small
        .chain(others.map(String::from))
        .map(|keys| section(&format!("{keys}; kind = 'single-braid'")))
        .collect();
    manifest(&build(&spec(&sections))).puzzles.iter().for_each(rules::check);
}

#[test]
fn a_single_braids_texture_does_not_betray_its_route() {
    // Forks, turns and cells, off the route and on it.
    let mut counts = [[0.0_f64; 3]; 2];
    for maze in mazes("count = 30; size = '39x39'; kind = 'single-braid'") {
        rules::check(&maze);
        for (cell, ways) in graph(&maze).iter().enumerate() {
            let count = &mut counts[usize::from(maze.solution.contains(&cell))];
            count[0] += f64::from(ways.len() > 2);
            count[1] += f64::from(ways.len() == 2 && ways[0] + ways[1] != 2 * cell);
            count[2] += 1.0;
        }
    }
    let ratio = |what: usize| (counts[0][what] / counts[0][2]) / (counts[1][what] / counts[1][2]);
    assert!(
        (0.8..1.25).contains(&ratio(0)) && (0.9..1.1).contains(&ratio(1)),
        "forks {}, turns {}",
        ratio(0),
        ratio(1)
    );
}

#[test]
fn dead_end_filling_leaves_the_route_or_a_whole_braid() {
    for (seed, grid) in GRIDS.into_iter().cycle().take(40).enumerate() {
        let weave = if grid == "square" { "true" } else { "false" };
        let maze = Maze::new(seed, [("size", "11"), ("grid", grid), ("weave", weave)]).unwrap();
        let mut route = maze.solution();
        route.sort_unstable();
        assert_eq!(maze.fill_dead_ends(), route);
    }
    let braid = Maze::new(1, [("size", "9x9"), ("kind", "braid")]).unwrap();
    assert_eq!(braid.fill_dead_ends().len(), 81);
}

#[test]
fn a_braids_answer_says_what_it_is() {
    let book = build(&spec(&format!(
        "[answers]\nstyle = 'dead-end-fill'{}",
        section("count = 3; size = 14; kind = ['perfect', 'braid', 'single-braid']")
    )));
    let styles: Vec<String> =
        manifest(&book).puzzles.into_iter().map(|maze| maze.answer.unwrap().style).collect();
    assert_eq!(styles, ["dead-end-fill", "line", "line"]);
    assert_says(&remarks(&book, Severity::Note), "no dead ends to fill");
    let answers = page_texts(&book.pdf().unwrap()).pop().unwrap();
    assert_eq!(
        (answers.matches("No dead ends to fill").count(), answers.matches("shortest of several").count()),
        (2, 1)
    );
}

#[test]
fn a_grain_turns_most_passages_its_way() {
    for (grain, shares) in [("horizontal", 0.65..0.9), ("none", 0.45..0.55), ("vertical", 0.1..0.35)] {
        let maze = mazes(&format!("count = 1; size = '30x30'; grain = '{grain}'")).remove(0);
        let across = maze.passages.iter().filter(|[a, b]| a.abs_diff(*b) == 1).count() as f64
            / maze.passages.len() as f64;
        assert!(shares.contains(&across), "{grain}: {across}");
    }
    assert_says(
        &refusal(&spec(&section("count = 1; grain = 'vertical'; algorithm = 'wilson'"))),
        "has no grain",
    );
}

#[test]
fn no_maze_appears_twice() {
    let walls: std::collections::HashSet<_> = mazes("count = 100; size = '3x3'; algorithm = 'wilson'")
        .into_iter()
        .map(|maze| maze.passages)
        .collect();
    assert_eq!(walls.len(), 100);
    // Every one of these sizes leaves the same 3x3 cells.
    let sections: String = (3..43)
        .map(|rows| {
            section(&format!("count = 2; size = '3x{}'; mask = 'box.txt'; outline = 'steps'", 2 * rows + 1))
        })
        .collect();
    let book = build_in(folder_with(&[("box.txt", b"#")]).path(), &spec(&sections));
    let walls: std::collections::HashSet<_> =
        manifest(&book).puzzles.into_iter().map(|maze| maze.passages).collect();
    assert_eq!(walls.len(), 80);
}

#[test]
fn a_single_braid_can_be_a_long_strip() {
    for (page, size) in [("60x6in", "300x6"), ("6x60in", "7x400"), ("60x9in", "400x21")] {
        let book = build(&spec(&format!(
            "page.size = '{page}'{}",
            section(&format!("count = 1; kind = 'single-braid'; size = '{size}'"))
        )));
        rules::check(&manifest(&book).puzzles[0]);
    }
}

#[test]
fn steering_never_shortens_a_braid() {
    for maze in mazes("count = 6; size = '39x39'; kind = 'braid'; difficulty = { from = 6, to = 8.2 }") {
        assert!(maze.solution.len() >= 300, "maze {}: {} cells", maze.number, maze.solution.len());
    }
}
