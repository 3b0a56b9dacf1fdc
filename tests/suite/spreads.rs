//! Mazes that lie in two pieces, on facing pages.

use mazepress::Severity;

use crate::rules::{check, distance, graph};
use crate::support::*;

const ZOOM: f32 = 2.0;
/// The width of the usual page, in points.
const LETTER: f64 = 612.0;
const LETTERS: &str = "ABCDEFGHJKLMNP";

fn is_right(maze: &Puzzle, cell: usize) -> bool {
    maze.cells[cell][0] > LETTER
}

fn crossings(maze: &Puzzle) -> usize {
    maze.passages.iter().filter(|ends| is_right(maze, ends[0]) != is_right(maze, ends[1])).count()
}

/// The letters that stand alone on each of its pages.
fn signs(pdf: &[u8], maze: &Puzzle) -> [String; 2] {
    let texts = page_texts(pdf);
    let is_sign = |word: &&str| word.len() == 1 && LETTERS.contains(word);
    [maze.page - 1, maze.page].map(|page| texts[page].split(' ').filter(is_sign).collect())
}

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
}

#[test]
fn any_grid_shape_or_scene_crosses_the_spine_only_by_plain_ways() {
    let kinds = [
        "grid = ['hex', 'triangle', 'organic', 'octagon', 'cairo']",
        "grid = ['contour', 'terraces', 'circle']",
        "doors = ['center', 'from-center', 'inside']; grid = ['circle', 'square']",
        "kind = 'tracing'; age = 4",
        "mask = ['butterfly', 'fish']; grid = ['square', 'contour', 'hex']",
        "scene = ['farm', 'reef']",
        "scene = 'town'; kind = 'single-braid'; difficulty = 4",
        "portrait = '🐎'",
    ];
    for keys in kinds {
        let keys = format!("count = 5; spread = true; {keys}");
        let book = build(&spec(&section(&keys)));
        let (pdf, mazes) = (book.pdf().unwrap(), manifest(&book).puzzles);
        let texts = page_texts(&pdf);
        for maze in &mazes {
            let is_right = |cell: usize| is_right(maze, cell);
            let crossings: Vec<_> =
                maze.passages.iter().filter(|ends| is_right(ends[0]) != is_right(ends[1])).collect();
            let joined = graph(maze);
            assert!(
                (1..=9).contains(&crossings.len())
                    && !is_right(maze.entrance.cell)
                    && is_right(maze.exit.cell),
                "{keys}"
            );
            let stops_at_spine = |cell: usize| joined[cell].len() == 1;
            let beside_spine = |cell: usize| (maze.cells[cell][0] - LETTER).abs();
            let mut in_seam =
                crossings.iter().map(|ends| ends[usize::from(beside_spine(ends[1]) < beside_spine(ends[0]))]);
            assert!(!in_seam.any(stops_at_spine), "{keys}");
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
fn no_road_crosses_the_spine_only_to_stop() {
    let book = build(&spec(&section("count = 12; spread = true; scene = 'space'; age = '5-12'")));
    for maze in &manifest(&book).puzzles {
        let joined = graph(maze);
        let crossings =
            maze.passages.iter().filter(|ends| is_right(maze, ends[0]) != is_right(maze, ends[1]));
        for [from, to] in crossings.flat_map(|ends| [[ends[0], ends[1]], [ends[1], ends[0]]]) {
            let (mut waiting, mut beyond) = (vec![[from, to]], 0);
            while let Some([before, cell]) = waiting.pop() {
                beyond += 1;
                waiting.extend(joined[cell].iter().filter(|&&next| next != before).map(|&next| [cell, next]));
            }
            assert!(beyond >= 5, "maze {} has a stub of {beyond}", maze.number);
        }
    }
}

#[test]
fn a_single_braid_in_a_scene_keeps_its_one_route_across_two_pages() {
    for top in ["", "page.bleed = true"] {
        let keys = "count = 3; spread = true; scene = 'farm'; kind = 'single-braid'; age = '7-11'";
        let book = build(&spec(&format!("{top}{}", section(keys))));
        for maze in &manifest(&book).puzzles {
            let (joined, is_door) =
                (graph(maze), |cell| [maze.entrance.cell, maze.exit.cell].contains(&cell));
            assert!((0..joined.len()).all(|cell| joined[cell].len() >= 2 || is_door(cell)));
            check(maze);
            assert!(crossings(maze) > 0);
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
            // A cloud may end at the spine, so the sky is left out.
            let top = maze.cells.iter().map(|cell| cell[1]).fold(f64::MAX, f64::min) - 45.0;
            heights.filter(|&y| y > top && page.tone([x, y]) < 60).collect::<Vec<_>>()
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
    let rules = "['count', 'avoid', 'collect', 'keys', 'one-way', 'warps', 'which-way', 'floors', 'colors', \
        'no-left-turn', 'jumps']";
    let book = build(&spec(&section(&format!("count = 11; spread = true; difficulty = 5; rule = {rules}"))));
    assert_eq!(crate::mazes_with_rules::checked(&book).len(), 11);
    for maze in manifest(&book).puzzles {
        assert!(!is_right(&maze, maze.entrance.cell) && is_right(&maze, maze.exit.cell), "{:?}", maze.rule);
    }
}

#[test]
fn a_rectangle_that_is_cut_along_a_wall_shows_that_wall_on_both_pages() {
    for keys in [
        "kind = 'single-braid'; difficulty = 6",
        "picture = 'butterfly'",
        "picture = 'fish'; style = 'block'",
    ] {
        let book = build(&spec(&section(&format!("count = 1; spread = true; {keys}"))));
        let (pdf, maze) = (book.pdf().unwrap(), &manifest(&book).puzzles[0]);
        check(maze);
        let (joined, pitch) = (graph(maze), distance(maze.cells[0], maze.cells[1]));
        let pages = [0, 1].map(|half| Picture::of(&pdf, maze.page + half, ZOOM));
        let last_on_left = (0..maze.columns).rfind(|&cell| !is_right(maze, cell)).unwrap();
        for left in (last_on_left..maze.cells.len()).step_by(maze.columns) {
            for (half, way) in [(0, 1.0), (1, -1.0)] {
                let [x, y] = maze.cells[left + half];
                let x = x - half as f64 * LETTER;
                let is_shut = pages[half].is_inked_between([x, y], [x + way * (pitch / 2.0 + 1.0), y]);
                assert_eq!(is_shut, !joined[left].contains(&(left + 1)), "{keys}");
            }
        }
        let count = crossings(maze);
        assert!(count <= maze.rows / 3, "{keys}: {count}");
        assert_eq!(signs(&pdf, maze), [0, 1].map(|_| LETTERS[..count].to_owned()), "{keys}");
    }
}

#[test]
fn a_drawing_or_an_outline_has_a_sign_at_each_gap_in_its_cut() {
    for keys in [
        "drawing = ['giant-cow', 'giant-party-bear', '🐟', 'pear']; grid = ['square', 'square', 'hex', 'organic']",
        "mask = ['fish', 'heart', 'butterfly', 'cat']; outline = 'smooth'",
    ] {
        let book = build(&spec(&section(&format!("count = 4; spread = true; difficulty = 4; {keys}"))));
        assert_eq!(remarks(&book, Severity::Warning), "", "{keys}");
        let pdf = book.pdf().unwrap();
        for maze in &manifest(&book).puzzles {
            check(maze);
            assert!(!is_right(maze, maze.entrance.cell) && is_right(maze, maze.exit.cell), "{keys}");
            assert_eq!(signs(&pdf, maze), [0, 1].map(|_| LETTERS[..crossings(maze)].to_owned()), "{keys}");
        }
    }
}

#[test]
fn staggered_cells_find_a_way_through_the_cut() {
    let keys = "count = 1; spread = true; age = 10; drawing = '🐳'; grid = 'hex'";
    let book = build(&spec(&format!("page.size = '8.5x8.5in'{}", section(keys))));
    assert_eq!(remarks(&book, Severity::Warning), "");
    assert!(crossings(&manifest(&book).puzzles[0]) > 0);
}

#[test]
fn the_proof_passes_wide_tubes_fine_walls_and_lines_that_meet_the_cut() {
    for (top, keys) in [
        ("seed = 919; page.size = '11x8.5in'", "kind = 'tracing'; grid = 'hex'; age = 4"),
        ("seed = 162; page.size = '6x9in'; theme = 'farm'", "difficulty = 4; weave = true"),
        ("seed = 48; page.size = 'a4'", "size = 9; weave = true; rule = 'which-way'"),
        ("seed = 1", "difficulty = 5; weave = true; style = 'block'"),
        ("seed = 1", "difficulty = 5; grid = ['circle', 'triangle']; style = 'tube'"),
        ("seed = 505", "drawing = '🐳'; grid = 'cairo'; age = 'adult'"),
        ("seed = 1", "drawing = 'giant-rocket'; grid = 'hex'; size = 116"),
    ] {
        let section = section(&format!("count = 2; spread = true; {keys}"));
        let book = build(&format!("format = 3\ntitle = 'T'\n{}{section}", top.replace("; ", "\n")));
        manifest(&book).puzzles.iter().for_each(|maze| assert!(crossings(maze) > 0, "{keys}"));
    }
}

#[test]
fn each_page_names_its_door_and_the_signs_are_explained() {
    let keys = "count = 12; spread = true; age = 10; scene = 'none'; drawing = 'none'; grid = ['contour', 'square', 'hex']";
    let book = build(&spec(&format!("layout = 'kids'\ntheme = 'space'{}", section(keys))));
    let (pdf, mazes) = (book.pdf().unwrap(), manifest(&book).puzzles);
    let texts = page_texts(&pdf);
    for maze in &mazes {
        assert_says(&texts[maze.page - 1], "Start");
        assert_says(&texts[maze.page], "Finish");
        assert_says(&texts[maze.page], "the same sign");
    }
}

#[test]
fn a_trail_runs_over_both_pages_and_shares_no_letter_with_their_signs() {
    for (keys, has_signs) in [("trail = 'alphabet'", true), ("trail = 'alphabet'; walls = false", false)] {
        let book = build(&spec(&section(&format!("count = 1; spread = true; {keys}"))));
        let (texts, maze) = (page_texts(&book.pdf().unwrap()), &manifest(&book).puzzles[0]);
        assert!(!is_right(maze, maze.entrance.cell) && is_right(maze, maze.exit.cell), "{keys}");
        let both = texts[maze.page - 1..=maze.page].join(" ");
        assert!(('A'..='Z').all(|letter| both.split(' ').any(|word| word.chars().eq([letter]))), "{both}");
        assert_eq!(texts[maze.page].split(' ').any(|word| word == "1"), has_signs, "{both}");
    }
    let short = section("count = 1; spread = true; trail = { text = 'cat' }; walls = false");
    assert_says(&refusal(&spec(&short)), "needs a longer trail");
}

#[test]
fn an_automatic_mix_has_centrefolds_where_pages_face_each_other() {
    for age in ["'adult'", "'6-9'"] {
        let book = |top: &str, keys: &str| {
            manifest(&build(&spec(&format!(
                "{top}{}",
                section(&format!("count = 35; age = {age}; mix = 'auto'; {keys}"))
            ))))
        };
        let wide = |mazes: &[Puzzle]| -> Vec<usize> {
            let is_wide = |maze: &&Puzzle| (0..maze.cells.len()).any(|cell| is_right(maze, cell));
            mazes.iter().filter(is_wide).map(|maze| maze.number).collect()
        };
        let (bound, one_sided) = (book("", "").puzzles, book("page.one_sided = true", "").puzzles);
        assert_eq!(
            [wide(&bound), wide(&one_sided), wide(&book("", "spread = false").puzzles)],
            [vec![14, 35], vec![], vec![]]
        );
        assert_eq!(bound[34].page - bound[13].page, 22, "no page lies idle between them");
        let changed = bound.iter().zip(&one_sided).filter(|(one, other)| one.id != other.id);
        assert_eq!(changed.map(|(maze, _)| maze.number).collect::<Vec<_>>(), [14, 35]);
    }
}

#[test]
fn a_spread_wastes_no_page_and_its_answer_has_half_of_one() {
    let mazes = manifest(&build(&spec(&section("count = 3; spread = true; difficulty = 3")))).puzzles;
    assert_eq!(mazes.iter().map(|maze| maze.page).collect::<Vec<_>>(), [2, 4, 6]);
    assert!(mazes.iter().all(|maze| maze.answer.as_ref().unwrap().area[2] > LETTER / 2.0));
}

#[test]
fn a_scene_explains_its_signs_unless_its_roads_cross_the_spine() {
    for has_bleed in [false, true] {
        let top = format!("page = {{ printer = 'kdp', bleed = {has_bleed} }}");
        let book =
            build(&spec(&format!("{top}{}", section("count = 12; spread = true; age = 6; scene = 'farm'"))));
        let right = &page_texts(&book.pdf().unwrap())[manifest(&book).puzzles[0].page];
        assert_eq!(right.contains("the same sign"), !has_bleed, "{right}");
    }
}

#[test]
fn among_other_answers_a_spread_takes_one_row_and_leaves_the_pages_even() {
    let sections = ["count = 4", "count = 1; spread = true", "count = 6"];
    let sections = sections.map(|keys| section(&format!("{keys}; size = 24; algorithm = 'backtracker'")));
    let mazes = manifest(&build(&spec(&format!("layout = 'kids'{}", sections.concat())))).puzzles;
    let answers: Vec<_> = mazes.iter().map(|maze| maze.answer.as_ref().unwrap()).collect();
    let (spread, next) = (answers[4], answers[5]);
    assert!(spread.area[2] > LETTER / 2.0 && next.area[2] < LETTER / 2.0);
    assert_eq!(
        answers.chunk_by(|one, other| one.page == other.page).map(<[_]>::len).collect::<Vec<_>>(),
        [4, 3, 4]
    );
}

#[test]
fn the_signs_of_very_wide_corridors_keep_out_of_the_margin() {
    let keys = section("count = 1; spread = true; size = '7x4'; doors = 'from-center'");
    let book = build(&spec(&format!("page.size = '30x20in'{keys}")));
    assert!(page_texts(&book.pdf().unwrap()).iter().any(|text| text.split(' ').any(|word| word == "B")));
}
