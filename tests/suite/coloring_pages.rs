//! The author's own colouring pages, with the gaps and double lines that real ones have.

use std::f64::consts::TAU;
use std::fmt::Write;

use mazepress::{Book, Error, Severity};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::support::*;
use crate::{pixel_solver, rules};

fn try_drawing(lines: &str, keys: &str) -> Result<Book, Error> {
    try_drawing_in_format(mazepress::Spec::NEWEST_FORMAT, lines, keys)
}

fn try_drawing_in_format(format: u64, lines: &str, keys: &str) -> Result<Book, Error> {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 500 500'>\
         <g fill='none' stroke='#000' stroke-width='4' stroke-linecap='round'>{lines}</g></svg>"
    );
    let top = "page.size = 'a5'\nanswers.place = 'none'\nfront.title_page = false";
    let text = spec(&format!("format = {format}\n{top}{}", section(&format!("drawing = 'own.svg'; {keys}"))));
    try_build_in(folder_with(&[("own.svg", svg.as_bytes())]).path(), &text)
}

/// Reads each maze back from the PDF, and follows its route across the picture.
#[track_caller]
fn assert_right(book: &Book, about: &str) {
    let pdf = book.pdf().unwrap();
    for maze in manifest(book).puzzles {
        rules::check(&maze);
        assert_eq!(pixel_solver::fault(&pdf, &maze), Ok(()), "{about}, maze {}", maze.number);
        let route: Vec<[f64; 2]> = maze.solution.iter().map(|&cell| maze.cells[cell]).collect();
        let reach =
            route.iter().flat_map(|&a| route.iter().map(move |&b| rules::distance(a, b))).fold(0.0, f64::max);
        assert!(route.len() >= 10 && reach > 0.25 * maze.area[2].max(maze.area[3]), "{about}: {route:?}");
    }
}

#[test]
fn a_door_in_a_wall_that_closes_a_gap_is_open() {
    // More of this outline is gap than line.
    let dashes = "<circle cx='250' cy='250' r='230' stroke-dasharray='12 43'/>";
    assert_right(&try_drawing(dashes, "count = 6; size = 16").unwrap(), "dashes");
}

/// A double frame, with a chimney of single lines that is open to the inside.
const HOUSE: &str = "<path d='M220 100H30V480H470V100H280V20H220V100M220 112H42V468H458V112H280'/>\
    <path d='M220 100V112M280 100V112'/>";

#[test]
fn a_route_leads_through_a_body_whose_outline_is_a_double_line() {
    for keys in ["size = 22", "age = 9", "size = 22; doors = 'corners'", "size = 18; grid = 'hex'"] {
        assert_right(&try_drawing(HOUSE, &format!("count = 2; {keys}")).unwrap(), keys);
    }
    let rings = "<circle cx='250' cy='250' r='230'/><circle cx='250' cy='250' r='219'/>";
    assert_right(&try_drawing(rings, "count = 2; size = 15").unwrap(), "rings");
}

#[test]
fn a_drawing_that_stays_half_empty_gets_a_warning_whose_remedy_fills_it() {
    let halves = "<rect x='30' y='30' width='440' height='440'/><path d='M30 250H470' stroke-width='50'/>";
    assert_eq!(remarks(&try_drawing(halves, "count = 1; size = 20").unwrap(), Severity::Warning), "");
    let book = try_drawing_in_format(2, halves, "count = 1; size = 20").unwrap();
    assert_says(&remarks(&book, Severity::Warning), "about 50% of the white stays empty");
    assert_eq!(book.remarks()[0].remedy().unwrap().edits[0].key, "section.0.mask");
    let whole = try_drawing(&halves.replace("'50'", "'4'"), "count = 1; size = 20").unwrap();
    assert_eq!(remarks(&whole, Severity::Warning), "");
}

/// A wobbly body and some spots on it, with gaps in their lines, some of which are double.
fn scribble(seed: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut share = || f64::from(random.next_u32()) / f64::from(u32::MAX);
    let mut lines = String::new();
    for part in 0..1 + (5.0 * share()) as usize {
        let (radius, wander) = if part == 0 { (170.0, 0.0) } else { (20.0 + 40.0 * share(), 330.0) };
        let center = [0; 2].map(|_| 250.0 + wander * (share() - 0.5));
        let (phase, gaps, gap) = (TAU * share(), (4.0 * share()).floor(), 0.25 * share());
        let insets = if share() < 0.4 { vec![0.0, 5.0 + 12.0 * share()] } else { vec![0.0] };
        for inset in insets {
            let (mut path, mut is_down) = (String::new(), false);
            for angle in (0..=120).map(|step| f64::from(step) / 120.0 * TAU) {
                let reach = radius * (1.0 + 0.15 * (3.0 * angle + phase).sin()) - inset;
                let was_down =
                    std::mem::replace(&mut is_down, gaps == 0.0 || (angle + phase) % (TAU / gaps) > gap);
                let (x, y) = (center[0] + reach * angle.cos(), center[1] + reach * angle.sin());
                write!(path, "{}{x:.1} {y:.1}", if was_down && is_down { 'L' } else { 'M' }).unwrap();
            }
            write!(lines, "<path d='{path}'/>").unwrap();
        }
    }
    lines
}

/// `SCRIBBLES=300 cargo test scribble` tries more.
#[test]
fn a_scribble_prints_right_or_is_refused_with_a_way_out() {
    let count = std::env::var("SCRIBBLES").map_or(16, |count| count.parse().unwrap());
    let is_built = |&seed: &u64| {
        let keys = ["size = 20", "size = 13; grid = 'hex'", "age = 9", "size = 16; grid = 'organic'"];
        match try_drawing(&scribble(seed), &format!("count = 1; {}", keys[seed as usize % keys.len()])) {
            Ok(book) => assert_right(&book, &format!("seed {seed}")),
            Err(error) => {
                assert!(error.diagnostics()[0].remedy().is_some(), "seed {seed}: {error}");
                return false;
            }
        }
        true
    };
    let built = (0..count).into_par_iter().filter(is_built).count() as u64;
    assert!(10 * built >= 9 * count, "{built} of {count} were built");
}
