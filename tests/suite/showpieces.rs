//! Terraces, contours and portraits, solved from the pixels of their pages. `SHOWPIECES=100` tries so many of each.

use std::collections::HashSet;

use mazepress::{Book, Severity};
use rayon::prelude::*;
use serde_json::Value;

use crate::pixel_solver;
use crate::rules::{self, distance};
use crate::support::*;

const MM: f64 = 72.0 / 25.4;

/// One book for each seed, with the keys that `keys` gives for it.
fn for_each_seed(keys: impl Fn(usize) -> String + Sync, check: impl Fn(&Book, &Puzzle) + Sync) {
    let count = std::env::var("SHOWPIECES").map_or(8, |count| count.parse().unwrap());
    (0..count).into_par_iter().for_each(|seed| {
        let keys = section(&format!("count = 1; seed = {seed}; {}", keys(seed)));
        let book = build(&spec(&format!("front.title_page = false\nanswers.place = 'none'{keys}")));
        let maze = &manifest(&book).puzzles[0];
        rules::check(maze);
        assert_eq!(remarks(&book, Severity::Warning), "", "{keys}");
        check(&book, maze);
    });
}

fn level(seed: usize, [low, high]: [f64; 2]) -> f64 {
    low + (high - low) * (seed * 3 % 8) as f64 / 7.0
}

#[test]
fn contours_are_solved_from_their_pixels() {
    let shapes = ["", "; mask = 'heart'", "", "; mask = 'cat'", "", "; mask = { text = 'B' }"];
    let keys = |seed: usize| {
        let levels = if seed.is_multiple_of(2) { [3.0, 8.5] } else { [5.0, 6.5] };
        format!("grid = 'contour'; difficulty = {}{}", level(seed / 2, levels), shapes[seed % shapes.len()])
    };
    for_each_seed(keys, |book, maze| pixel_solver::fault(&book.pdf().unwrap(), maze).unwrap());
}

#[test]
fn contours_follow_the_edge_of_their_mask() {
    let maze = &mazes("count = 1; size = 40; grid = 'contour'; mask = 'circle'")[0];
    let [x, y, width, height] = maze.area;
    let radius = |cell: usize| distance(maze.cells[cell], [x + width / 2.0, y + height / 2.0]);
    let on_ring =
        maze.passages.iter().filter(|[one, other]| (radius(*one) - radius(*other)).abs() < width / 200.0);
    assert!(4 * on_ring.count() > 3 * maze.passages.len());
}

/// The pixels that a pencil reaches from a point without leaving the light of the ways, or entering what is `shut`.
fn floor_round(page: &Picture, from: [f64; 2], is_shut: &[bool]) -> HashSet<usize> {
    let (mut reached, mut waiting) = (HashSet::new(), vec![pixel(page, from)]);
    while let Some(at) = waiting.pop() {
        if page.tones[at] > 170 && !is_shut[at] && reached.insert(at) {
            assert!(reached.len() < 40_000, "the way at {from:?} runs out into the picture");
            waiting.extend([at - 1, at + 1, at - page.width, at + page.width]);
        }
    }
    reached
}

fn pixel(page: &Picture, [x, y]: [f64; 2]) -> usize {
    (y * page.zoom) as usize * page.width + (x * page.zoom) as usize
}

#[test]
fn on_terraces_no_way_is_hidden_and_none_touches_another() {
    let keys = |seed: usize| format!("grid = 'terraces'; difficulty = {}", level(seed, [2.5, 7.0]));
    for_each_seed(keys, |book, maze| {
        let entry = &serde_json::from_str::<Value>(&book.manifest("key.pdf")).unwrap()["puzzles"][0];
        let lines: Vec<[f64; 8]> = serde_json::from_value(entry["lines"].clone()).unwrap();
        let width = entry["road_width"].as_f64().unwrap();
        let page = Picture::of(&book.pdf().unwrap(), maze.page, (24.0 / width) as f32);
        let mut is_shut = vec![false; page.tones.len()];
        assert!(lines.len() == maze.passages.len() && width > 2.1 * MM);
        for line in &lines {
            let along = |part: usize, share: f64| {
                [0, 1].map(|axis| line[2 * part + axis] * (1.0 - share) + line[2 * part + 2 + axis] * share)
            };
            assert!(
                (0..60).all(|step| page.tone(along(step / 20, (step % 20) as f64 / 20.0)) > 170),
                "{line:?}"
            );
            let middle = pixel(&page, along(1, 0.5)) as isize;
            for (x, y) in
                (-19..=19).flat_map(|x| (-19..=19).map(move |y| (x, y))).filter(|(x, y)| x * x + y * y <= 361)
            {
                is_shut[(middle + y * page.width as isize + x) as usize] = true;
            }
        }
        // With every walkway barred in its middle, each platform is an island.
        let platforms: HashSet<usize> = maze.cells.iter().map(|&cell| pixel(&page, cell)).collect();
        assert!(
            maze.cells
                .iter()
                .all(|&cell| floor_round(&page, cell, &is_shut).intersection(&platforms).count() == 1)
        );
    });
}

#[test]
fn a_portrait_has_the_walls_of_its_manifest_and_room_for_a_pencil() {
    let subjects = ["🐎", "🐼", "🦉", "🐧", "🎻"];
    let keys = |seed: usize| {
        format!("portrait = '{}'; difficulty = {}", subjects[seed % subjects.len()], level(seed, [2.0, 8.8]))
    };
    for_each_seed(keys, |book, maze| {
        let (page, joined) = (Picture::of(&book.pdf().unwrap(), maze.page, 3.0), rules::graph(maze));
        // A coarse portrait has greys under its walls.
        let page = if maze.columns.min(maze.rows) < 44 { page.without_greys() } else { page };
        for (cell, &[x, y]) in maze.cells.iter().enumerate() {
            let half = 0.55 * MM;
            assert!(!page.is_inked_between([x - half, y - half], [x + half, y + half]));
            let right = Some(cell + 1).filter(|next| next % maze.columns > 0);
            for next in right.into_iter().chain([cell + maze.columns]).filter(|&next| next < maze.cells.len())
            {
                assert_ne!(page.is_inked_between([x, y], maze.cells[next]), joined[cell].contains(&next));
            }
        }
    });
}

fn portrait_of(tone: impl Fn(u32, u32) -> u8, keys: &str) -> Result<Book, mazepress::Error> {
    let file = png(600, 400, png::ColorType::Grayscale, png::BitDepth::Eight, |x, y| vec![tone(x, y)]);
    try_build_in(
        folder_with(&[("own.png", &file)]).path(),
        &spec(&section(&format!("count = 1; portrait = 'own.png'; {keys}"))),
    )
}

#[test]
fn a_portrait_finds_its_subject_and_sets_its_own_contrast() {
    // A faint ring, far to the right.
    let is_ring = |x: u32, y: u32| (50.0..90.0).contains(&distance([x.into(), y.into()], [480.0, 200.0]));
    let book = portrait_of(|x, y| if is_ring(x, y) { 170 } else { 210 }, "").unwrap();
    let maze = &manifest(&book).puzzles[0];
    let (page, [x, y, width, height]) = (Picture::of(&book.pdf().unwrap(), maze.page, 2.0), maze.area);
    let ink_at = |across: f64| {
        let near = |step: i32| {
            [x + across * width + f64::from(step % 40 - 20), y + height / 2.0 + f64::from(step / 40 - 20)]
        };
        (0..1600).filter(|&step| page.tone(near(step)) < 128).count()
    };
    assert!(ink_at(0.13).min(ink_at(0.87)) > 600 && ink_at(0.5) < 200, "{:?}", [0.13, 0.5, 0.87].map(ink_at));
}

#[test]
fn an_easy_portrait_has_its_level_and_shows_the_picture_in_pale_tones() {
    let halves = |x: u32, _| if x < 300 { 0 } else { 255 };
    for (keys, level) in [("difficulty = 3", Some(3.0)), ("age = 6", Some(2.3)), ("size = 12", None)] {
        let book = portrait_of(halves, keys).unwrap();
        assert_eq!(remarks(&book, mazepress::Severity::Warning), "", "{keys}");
        let maze = &manifest(&book).puzzles[0];
        assert!(level.is_none_or(|level| (maze.level - level).abs() < 0.5), "{keys}: {}", maze.level);
        let page = Picture::of(&book.pdf().unwrap(), maze.page, 2.0);
        let [dark, light] = [0, maze.columns - 1].map(|cell| page.tone(maze.cells[cell]));
        assert!((165..200).contains(&dark) && light == u8::MAX, "{keys}: {dark} and {light}");
    }
}

#[test]
fn a_picture_that_cannot_be_a_portrait_is_refused_with_the_reason() {
    let halves = |x: u32, _| if x < 300 { 0 } else { 255 };
    for (refused, reason) in [
        (portrait_of(|x, _| 120 + (x / 100) as u8, ""), "nearly one tone"),
        (portrait_of(|x, y| if (x / 8 + y / 8) % 2 == 0 { 0 } else { 255 }, ""), "too fine for walls"),
        (portrait_of(halves, "grid = 'hex'"), "on the square grid"),
    ] {
        assert_says(&refused.err().unwrap().to_string(), reason);
    }
}

#[test]
fn what_cannot_be_laid_on_a_showpiece_is_refused() {
    for (keys, reason) in [
        ("grid = 'terraces'; mask = 'cat'", "takes no shape"),
        ("grid = 'terraces'; rule = 'keys'", "no room for signs"),
        ("grid = 'terraces'; style = 'tube'", "a way of its own"),
        ("grid = 'contour'; drawing = 'pear'", "not the lines of a drawing"),
        ("grid = 'contour'; kind = 'braid'", "one route"),
        ("grid = 'contour'; size = 3", "too small"),
        ("portrait = 'toy-car'", "has only lines"),
    ] {
        assert_says(&refusal(&spec(&section(&format!("count = 1; {keys}")))), reason);
    }
}

#[test]
fn an_automatic_mix_for_adults_has_all_three() {
    let book = build(&spec(&section("count = 24; age = 'adult'; mix = 'auto'")));
    let manifest = book.manifest("key.pdf");
    assert!(
        [r#""grid":"terraces""#, r#""grid":"contour""#, r#""portrait":""#]
            .iter()
            .all(|kind| manifest.contains(kind))
    );
}
