//! Mazes that lie in two pieces, on facing pages.

use crate::rules::{distance, graph};
use crate::support::*;

const ZOOM: f32 = 2.0;

#[test]
fn each_half_has_the_walls_of_the_manifest_and_a_letter_for_each_crossing() {
    for keys in ["size = '21x13'", "size = '12x9'; style = 'block'", "difficulty = 5; kind = 'braid'"] {
        let top = "page = { size = '6x9in', printer = 'lulu' }";
        let book = build(&spec(&format!("{top}{}", section(&format!("count = 14; spread = true; {keys}")))));
        let (pdf, maze) = (book.pdf().unwrap(), &manifest(&book).puzzles[0]);
        assert_eq!(maze.page % 2, 0, "a spread starts on a left-hand page");
        let width = f64::from(page_box(&open(&pdf), maze.page, "MediaBox")[2]);
        let pages = [0, 1].map(|half| Picture::of(&pdf, maze.page + half, ZOOM));
        let half = |cell: usize| usize::from(maze.cells[cell][0] > width);
        let on_page = |cell: usize| [maze.cells[cell][0] - half(cell) as f64 * width, maze.cells[cell][1]];
        let (joined, pitch) = (graph(maze), distance(maze.cells[0], maze.cells[1]));
        let is_in_seam = |cell: usize| {
            maze.cells.iter().filter(|other| other[0] == maze.cells[cell][0]).count() < maze.rows - 2
        };
        let (seam, rest): (Vec<usize>, Vec<usize>) =
            (0..maze.cells.len()).partition(|&cell| is_in_seam(cell));
        assert!(seam.len() >= 2 && seam.iter().all(|&cell| joined[cell].len() <= 2), "{keys}");
        assert!([0, 1].iter().all(|&side| maze.solution.iter().any(|&cell| half(cell) == side)), "{keys}");
        for (a, b) in rest.iter().flat_map(|&a| rest.iter().map(move |&b| (a, b))) {
            if a < b && distance(maze.cells[a], maze.cells[b]) < 1.05 * pitch {
                assert_eq!(
                    pages[half(a)].is_inked_between(on_page(a), on_page(b)),
                    !joined[a].contains(&b),
                    "{keys}"
                );
            }
        }
        for text in &page_texts(&pdf)[maze.page - 1..=maze.page] {
            assert!("ABCDEFG"[..seam.len()].chars().all(|letter| text.contains(letter)), "{text}");
        }
    }
}

#[test]
fn a_book_without_facing_pages_refuses_a_spread() {
    for top in ["layout = 'worksheet'", "page.one_sided = true", "answers.place = 'back'"] {
        let text = spec(&format!("{top}{}", section("count = 1; spread = true")));
        assert_says(&refusal(&text), "needs a bound book");
    }
    assert_says(&refusal(&spec(&section("count = 2; spread = true; per_page = 2"))), "cannot share");
    assert_says(&refusal(&spec(&section("count = 1; spread = true; grid = 'circle'"))), "no larger in rings");
    assert_says(
        &refusal(&spec(&section("count = 1; spread = true; drawing = 'pear'"))),
        "cut a drawing in two",
    );
}

#[test]
fn any_grid_shape_or_scene_crosses_the_spine_only_by_plain_ways() {
    let kinds = [
        "grid = ['hex', 'triangle', 'organic', 'octagon', 'cairo']",
        "grid = ['contour', 'terraces']",
        "mask = ['butterfly', 'fish']; grid = ['square', 'contour', 'hex']",
        "scene = ['farm', 'reef']",
        "portrait = '🐎'",
    ];
    for keys in kinds {
        let keys = format!("count = 5; spread = true; {keys}");
        let book = build(&spec(&section(&keys)));
        let (pdf, mazes) = (book.pdf().unwrap(), manifest(&book).puzzles);
        let texts = page_texts(&pdf);
        for maze in &mazes {
            let is_right = |cell: usize| maze.cells[cell][0] > 612.0;
            let crossings: Vec<_> =
                maze.passages.iter().filter(|ends| is_right(ends[0]) != is_right(ends[1])).collect();
            let joined = graph(maze);
            assert!(
                (1..=9).contains(&crossings.len())
                    && is_right(maze.entrance.cell) != is_right(maze.exit.cell),
                "{keys}"
            );
            // One end of each is the cell in the seam.
            assert!(crossings.iter().all(|ends| ends.iter().any(|&end| joined[end].len() <= 2)), "{keys}");
            assert!(
                texts[maze.page - 1..=maze.page].iter().all(|text| text.split(' ').any(|word| word == "A")),
                "{keys}"
            );
        }
    }
}

#[test]
fn with_bleed_the_ways_run_to_the_spine_and_meet_there() {
    for keys in ["size = '21x13'", "scene = 'farm'; age = 7; rule = 'count'"] {
        let top = "page = { bleed = true, printer = 'kdp' }";
        let book = build(&spec(&format!("{top}{}", section(&format!("count = 12; spread = true; {keys}")))));
        let (pdf, maze) = (book.pdf().unwrap(), &manifest(&book).puzzles[0]);
        let [.., width, height] = page_box(&open(&pdf), maze.page, "MediaBox").map(f64::from);
        // The heights at which there is black beside the spine, on each page.
        let [left, right] = [(0, width - 1.0), (1, 1.0)].map(|(half, x)| {
            let page = Picture::of(&pdf, maze.page + half, ZOOM);
            let heights = (0..2 * height as u32 - 2).map(|step| f64::from(step) / 2.0);
            heights.filter(|&y| page.tone([x, y]) < 60).collect::<Vec<_>>()
        });
        let is_right = |cell: usize| maze.cells[cell][0] > width;
        for ends in maze.passages.iter().filter(|ends| is_right(ends[0]) != is_right(ends[1])) {
            let middle = maze.cells[ends[usize::from(is_right(ends[0]))]][1];
            for side in [&left, &right] {
                let has_wall = |way: f64| side.iter().any(|y| (3.0..45.0).contains(&(way * (y - middle))));
                assert!(has_wall(1.0) && has_wall(-1.0), "{keys}");
            }
        }
        assert!(left.iter().all(|y| right.iter().any(|other| (y - other).abs() <= 3.0)), "{keys}");
        assert!(!page_texts(&pdf)[maze.page].split(' ').any(|word| word == "A"), "{keys}");
    }
}

#[test]
fn a_rule_keeps_its_laws_across_two_pages() {
    let rules = "['count', 'avoid', 'collect', 'keys', 'one-way', 'warps']";
    let book = build(&spec(&section(&format!("count = 6; spread = true; difficulty = 4; rule = {rules}"))));
    assert_eq!(crate::mazes_with_rules::checked(&book).len(), 6);
    assert_says(&refusal(&spec(&section("count = 1; spread = true; rule = 'jumps'"))), "lies on one page");
}

#[test]
fn a_spread_wastes_no_page_and_its_answer_has_half_of_one() {
    let mazes = manifest(&build(&spec(&section("count = 3; spread = true; difficulty = 3")))).puzzles;
    assert_eq!(mazes.iter().map(|maze| maze.page).collect::<Vec<_>>(), [2, 4, 6]);
    assert!(mazes.iter().all(|maze| maze.answer.as_ref().unwrap().area[2] > 612.0 / 2.0));
}
