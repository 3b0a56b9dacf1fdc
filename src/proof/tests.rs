//! Pages that are broken on purpose.

use super::claim::{self, Claim};
use super::judge::{Fault, judge};
use super::roads;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Transform};
use crate::basics::random::Fingerprint;
use crate::frame::{Frame, Nib, Paint};
use crate::grid::{Cutting, Dimensions, LineArt, Motif, Side, Tiling, fit};
use crate::layout::{Figure, Inks};
use crate::maze::{DoorRule, Maze};
use crate::spec::book::Style;

const SIZE: Dimensions = Dimensions { columns: 12, rows: 12 };
const WALL: f32 = 0.09;
const INKS: Inks =
    Inks { wall: Color::BLACK, ground: Color::WHITE, paper: Color::WHITE, weight: WALL, outer: 1.5 };

/// One maze in a drawing of a ring, and one on each grid whose cells differ.
fn mazes() -> Vec<Maze> {
    let pen = tiny_skia::Stroke { width: 2.0, ..Default::default() };
    let ring = PathBuilder::from_circle(50.0, 50.0, 48.0).unwrap().stroke(&pen, 10.0).unwrap();
    let drawing = fit(
        Motif::Drawing(&LineArt::new("ring", ring, true).unwrap()),
        Tiling::Square,
        SIZE,
        Cutting::SingleLines,
        false,
    );
    let grids = [Tiling::Organic, Tiling::Octagon, Tiling::Cairo].map(|tiling| tiling.grid(SIZE));
    let carve = |grid| Maze::ornament(grid, SIZE, DoorRule::Longest, Fingerprint(1)).unwrap();
    grids.into_iter().chain([drawing.unwrap()]).map(carve).collect()
}

fn drawn(maze: &Maze) -> Frame {
    let mut frame = Frame::default();
    Figure::new(maze, Style::Line).draw(&mut frame, Transform::identity(), INKS, None);
    frame
}

/// The verdict on a maze as layout draws it, after `spoil` has drawn on top.
fn verdict(maze: &Maze, spoil: impl Fn(&mut Frame)) -> Result<(), Fault> {
    let mut frame = drawn(maze);
    spoil(&mut frame);
    judge(&frame, &Claim::of(maze, 1.0 - WALL))
}

/// Ink over so much of an opening's width.
fn wall_up(frame: &mut Frame, maze: &Maze, side: Side, share: f32) {
    let (from, to) = maze.grid().end_points(side);
    frame.line(from, from + (to - from) * share, Paint::Stroke(Color::BLACK, WALL, Nib::Flush));
}

/// A gap of a tenth of a corridor, which no pencil passes but an eye does.
fn nick(frame: &mut Frame, maze: &Maze, side: Side) {
    let (middle, out): (Point, Point) = (maze.grid().midpoint(side), maze.grid().outward(side) * 0.3);
    frame.line(middle - out, middle + out, Paint::Stroke(Color::WHITE, 0.1, Nib::Flush));
}

#[test]
fn each_kind_of_broken_page_is_caught() {
    for maze in &mazes() {
        let (grid, doors) = (maze.grid(), maze.doors.map(|door| door.gap.unwrap()));
        assert_eq!(verdict(maze, |_| {}), Ok(()));
        for door in doors {
            assert_eq!(verdict(maze, |frame| wall_up(frame, maze, door, 1.0)), Err(Fault::ShutDoor));
        }
        let off_route =
            maze.network.links().find(|&side| !maze.solution().contains(&grid.cell(side))).unwrap();
        for (passage, share) in [(maze.route[3], 1.0), (maze.route[5], 0.85), (off_route, 1.0)] {
            let spoilt = verdict(maze, |frame| wall_up(frame, maze, passage, share));
            assert_eq!(spoilt, Err(Fault::BlockedPassage));
        }
        let wall = *grid.inner_sides().iter().find(|&&side| !maze.network.is_open(side)).unwrap();
        assert_eq!(verdict(maze, |frame| nick(frame, maze, wall)), Err(Fault::MissingWall));
        let rim = *grid.boundary.iter().find(|side| !doors.contains(side)).unwrap();
        assert_eq!(verdict(maze, |frame| nick(frame, maze, rim)), Err(Fault::Leak));
        let blot = |frame: &mut Frame| frame.dots([grid.center(grid.middle())], 0.1, Color::BLACK);
        assert_eq!(verdict(maze, blot), Err(Fault::BlockedCell));
    }
}

#[test]
fn an_answer_that_jumps_a_wall_is_caught() {
    let maze = &mazes()[0];
    let mut claim = Claim::of(maze, 1.0 - WALL);
    claim.route.remove(2);
    assert_eq!(judge(&drawn(maze), &claim), Err(Fault::WrongAnswer));
}

#[test]
fn a_tube_that_is_barred_or_runs_into_another_is_found() {
    for tiling in [Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Circle] {
        let maze = Maze::ornament(tiling.grid(SIZE).with_seam(SIZE), SIZE, DoorRule::Longest, Fingerprint(1));
        let (maze, inks) = (maze.unwrap(), Inks { weight: WALL / 2.0, ..INKS });
        let verdict = |spoil: &dyn Fn(&mut Frame)| {
            let mut frame = Frame::default();
            Figure::new(&maze, Style::Tube).draw(&mut frame, Transform::identity(), inks, None);
            spoil(&mut frame);
            roads::judge(&frame, &claim::of_corridors(&maze))
        };
        let (grid, network) = (maze.grid(), &maze.network);
        let wall = grid.inner_sides().iter().copied().find(|&side| !network.is_open(side)).unwrap();
        let [from, to] = <[_; 2]>::from(grid.pair(wall)).map(|cell| grid.center(cell));
        assert_eq!(verdict(&|_| {}), Ok(()));
        assert_eq!(verdict(&|frame| wall_up(frame, &maze, maze.route[3], 1.0)), Err(Fault::BlockedPassage));
        assert_eq!(
            verdict(&|frame| frame.line(from, to, Paint::line(Color::WHITE, 0.3))),
            Err(Fault::RoadsTouch)
        );
    }
}
