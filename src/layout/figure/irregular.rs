//! The walls of a maze whose sides do not lie on a few straight lines: an organic one, or one in a motif.

use std::collections::HashMap;
use std::sync::Arc;

use super::pen::Pen;
use crate::bitmap::rings_to_path;
use crate::geom::{Path, Point};
use crate::grid::{Cut, Fitted, Grid, Side};
use crate::maze::Maze;

/// At a junction a wall goes on into another only if the cosine of the turn is more than this.
const GOES_ON: f32 = 0.5;

/// The inner walls, and the outer ones unless a motif supplies those.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let grid = maze.grid();
    let ends = |side: Side| <[Point; 2]>::from(grid.end_points(side));
    let fixed = grid.fitted.iter().flat_map(|fitted| fixed_walls(maze, fitted));
    let inner: Vec<[Point; 2]> = shut_sides(maze).map(ends).chain(fixed).collect();
    let outer =
        grid.boundary.iter().copied().filter(|&side| maze.doors.iter().all(|door| door.gap != Some(side)));
    let outer: Vec<[Point; 2]> = outer.filter(|&side| has_own_wall(grid, side)).map(ends).collect();
    let rim: Vec<Point> = grid.boundary.iter().map(|&side| ends(side)[0]).collect();
    [draw(grid, lines(&inner, &rim), grid.tiling.lattice().is_curved), draw(grid, lines(&outer, &[]), false)]
}

/// Those of the walls between two cells that are wanted.
pub fn some_walls(maze: &Maze, is_wanted: impl Fn(Side) -> bool) -> Option<Arc<Path>> {
    let (grid, sides) = (maze.grid(), shut_sides(maze).filter(|&side| is_wanted(side)));
    let walls: Vec<[Point; 2]> = sides.map(|side| grid.end_points(side).into()).collect();
    draw(grid, lines(&walls, &[]), grid.tiling.lattice().is_curved)
}

/// Where a side goes through a line of a motif, that line is its wall.
fn has_own_wall(grid: &Grid, side: Side) -> bool {
    grid.fitted.as_ref().is_none_or(|fitted| fitted.gate(side).cut.is_none())
}

fn shut_sides(maze: &Maze) -> impl Iterator<Item = Side> {
    let sides = maze.grid().inner_sides().iter().copied();
    sides.filter(|&side| !maze.network.is_open(side) && has_own_wall(maze.grid(), side))
}

fn open_cuts(maze: &Maze, fitted: &Fitted) -> impl Iterator<Item = Cut> {
    let open = maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap));
    open.filter_map(|side| fitted.gate(side).cut)
}

/// What is rubbed out of a motif's lines where the maze goes through them.
pub fn cuts(maze: &Maze, fitted: &Fitted) -> Option<Arc<Path>> {
    let cuts: Vec<Vec<Point>> = open_cuts(maze, fitted).map(|cut| cut.corners.to_vec()).collect();
    rings_to_path(&cuts).map(Arc::new)
}

/// The walls that are no side of a cell. To a cut, one that closes a gap in a drawing is a line like any other.
fn fixed_walls(maze: &Maze, fitted: &Fitted) -> Vec<[Point; 2]> {
    let mut walls = fitted.walls.clone();
    for cut in open_cuts(maze, fitted) {
        walls = walls.into_iter().flat_map(|wall| outside(wall, cut.doorway)).flatten().collect();
    }
    walls.extend(open_cuts(maze, fitted).filter_map(|cut| cut.lining).flatten());
    walls
}

/// The parts of a wall that lie outside a rectangle.
fn outside([from, to]: [Point; 2], corners: [Point; 4]) -> [Option<[Point; 2]>; 2] {
    // As shares of the way along the wall.
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in [corners[1] - corners[0], corners[3] - corners[0]] {
        let (start, speed) = ((from - corners[0]).dot(axis), (to - from).dot(axis));
        let [a, b] = [0.0, axis.dot(axis)].map(|edge| (edge - start) / speed);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    if enters >= leaves {
        return [Some([from, to]), None];
    }
    let at = |share: f32| from + (to - from) * share;
    [(enters > 0.0).then(|| [from, at(enters)]), (leaves < 1.0).then(|| [at(leaves), to])]
}

fn draw(grid: &Grid, lines: Vec<Vec<Point>>, is_curved: bool) -> Option<Arc<Path>> {
    let mut pen = Pen::new(grid, Point::default());
    for line in lines {
        pen.lift();
        if is_curved { pen.flow(&line) } else { line.iter().for_each(|&at| pen.to(at)) }
    }
    pen.finish()
}

/// The walls joined into long lines, which turn corners but go straight through junctions. They end at `stops`.
fn lines(walls: &[[Point; 2]], stops: &[Point]) -> Vec<Vec<Point>> {
    let name = |at: Point| [at.x, at.y].map(f32::to_bits);
    let mut meeting: HashMap<[u32; 2], Vec<(usize, Point)>> = HashMap::new();
    for (index, &[from, to]) in walls.iter().enumerate() {
        meeting.entry(name(from)).or_default().push((index, to));
        meeting.entry(name(to)).or_default().push((index, from));
    }
    for &stop in stops {
        meeting.insert(name(stop), Vec::new());
    }
    let (mut is_drawn, mut lines) = (vec![false; walls.len()], Vec::new());
    for (first, wall) in walls.iter().enumerate() {
        if std::mem::replace(&mut is_drawn[first], true) {
            continue;
        }
        let mut line = wall.to_vec();
        for _end in 0..2 {
            while let [.., before, at] = line[..] {
                let here = &meeting[&name(at)];
                let straightness = |far: Point| (at - before).unit().dot((far - at).unit());
                let onward = here.iter().filter(|&&(index, far)| {
                    !is_drawn[index] && (here.len() == 2 || straightness(far) > GOES_ON)
                });
                let Some(&(index, far)) =
                    onward.max_by(|a, b| straightness(a.1).total_cmp(&straightness(b.1)))
                else {
                    break;
                };
                is_drawn[index] = true;
                line.push(far);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}
