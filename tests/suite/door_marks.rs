//! Arrows at the doors on the rim, and what shows a door within a fine maze.

use crate::rules::distance;
use crate::support::*;

/// The share of a disc that is darker than mid-grey.
fn ink_round(page: &Picture, [x, y]: [f64; 2], radius: f64) -> f64 {
    let steps = (-40..=40).map(|step| f64::from(step) * radius / 40.0);
    let points = steps.clone().flat_map(|across| steps.clone().map(move |down| [x + across, y + down]));
    let tones: Vec<u8> =
        points.filter(|&at| distance(at, [x, y]) <= radius).map(|at| page.tone(at)).collect();
    tones.iter().filter(|&&tone| tone < 128).count() as f64 / tones.len() as f64
}

#[test]
fn a_start_within_a_fine_maze_stands_out_with_no_tint() {
    let looks = ["style = 'block'", "style = 'block'; weave = true", "grid = 'hex'", "grid = 'organic'"];
    for keys in looks {
        let text = format!(
            "layout = 'worksheet'{}",
            section(&format!("count = 1; size = 44; doors = 'from-center'; {keys}"))
        );
        let book = build(&spec(&text));
        let maze = manifest(&book).puzzles.remove(0);
        let (page, start) =
            (Picture::of(&book.pdf().unwrap(), maze.page, 4.0), maze.cells[maze.entrance.cell]);
        let [near, elsewhere] =
            [ink_round(&page, start, 18.0), ink_round(&page, [start[0], start[1] + 120.0], 60.0)];
        assert!(near.max(elsewhere) > 1.4 * near.min(elsewhere), "{keys}: {near} against {elsewhere}");
    }
}

#[test]
fn an_arrow_touches_no_wall() {
    for keys in [
        "grid = 'octagon'; style = 'block'; size = 18",
        "grid = 'octagon'; size = 24",
        "grid = 'triangle'; size = 50",
    ] {
        let book = build(&spec(&format!(
            "page.ink = 'color'\nanswers.place = 'none'{}",
            section(&format!("count = 4; {keys}"))
        )));
        let pdf = book.pdf().unwrap();
        for maze in manifest(&book).puzzles {
            let page = Picture::of(&pdf, maze.page, 4.0);
            // Arrows have the accent's colour, and walls are black.
            for [x, y] in [&maze.entrance, &maze.exit].map(|door| door.gap.unwrap()) {
                let steps = (-120..=120).map(|step| f64::from(step) / 4.0);
                let points =
                    steps.clone().flat_map(|across| steps.clone().map(move |down| [x + across, y + down]));
                let arrow: Vec<[f64; 2]> = points.filter(|&at| page.is_colored(at)).collect();
                let beside = |[x, y]: [f64; 2]| [[x + 0.5, y], [x - 0.5, y], [x, y + 0.5], [x, y - 0.5]];
                let is_wall = |at: [f64; 2]| page.tone(at) < 15;
                assert!(arrow.len() > 100, "{keys}");
                assert!(!arrow.into_iter().flat_map(beside).any(is_wall), "{keys}: maze {}", maze.number);
            }
        }
    }
}
