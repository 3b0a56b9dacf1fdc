//! The walls of a maze whose sides do not lie on a few straight lines: an organic one, or one in a motif.

use std::collections::HashMap;
use std::sync::Arc;

use super::cuts;
use super::pen::Pen;
use crate::basics::geom::{Path, Point};
use crate::grid::{Grid, Side};
use crate::maze::Maze;

/// At a junction a wall goes on into another only if the cosine of the turn is more than this.
const GOES_ON: f32 = 0.5;

/// The inner walls, and the outer ones unless a motif supplies those.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let grid = maze.grid();
    let ends = |side: Side| <[Point; 2]>::from(grid.end_points(side));
    let fixed = grid.fitted.iter().flat_map(|fitted| cuts::fixed_walls(maze, fitted));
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

fn draw(grid: &Grid, lines: Vec<Vec<Point>>, is_curved: bool) -> Option<Arc<Path>> {
    let mut pen = Pen::new(grid, Point::default());
    for line in lines {
        pen.lift();
        match is_curved {
            true if grid.tiling.is_composed() => pen.glide(&line),
            true => pen.flow(&line),
            false => line.iter().for_each(|&at| pen.to(at)),
        }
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
