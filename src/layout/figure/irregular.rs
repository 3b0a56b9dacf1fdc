//! The walls of a maze whose sides do not lie on a few straight lines: an organic one, or one in a motif.

use std::collections::HashMap;
use std::sync::Arc;

use super::pen::Pen;
use crate::bitmap::rings_to_path;
use crate::geom::{Path, Point};
use crate::grid::{Fitted, Grid, Side};
use crate::maze::Maze;

/// At a junction a wall goes on into another only if the cosine of the turn is more than this.
const GOES_ON: f32 = 0.5;

/// The inner walls, and the outer ones unless a motif supplies those.
pub fn walls(maze: &Maze) -> [Option<Arc<Path>>; 2] {
    let grid = maze.grid();
    let has_own_wall =
        |&side: &Side| grid.fitted.as_ref().is_none_or(|fitted| fitted.gate(side).cut.is_none());
    let ends = |side: Side| <[Point; 2]>::from(grid.end_points(side));
    let shut = grid.inner_sides().iter().copied().filter(|&side| !maze.network.is_open(side));
    let fixed = grid.fitted.iter().flat_map(|fitted| fitted.walls.iter().copied());
    let inner: Vec<[Point; 2]> = shut.filter(has_own_wall).map(ends).chain(fixed).collect();
    let outer =
        grid.boundary.iter().copied().filter(|&side| maze.doors.iter().all(|door| door.gap != Some(side)));
    let outer: Vec<[Point; 2]> = outer.filter(has_own_wall).map(ends).collect();
    let rim: Vec<Point> = grid.boundary.iter().map(|&side| ends(side)[0]).collect();
    [draw(grid, lines(&inner, &rim), grid.tiling.lattice().is_curved), draw(grid, lines(&outer, &[]), false)]
}

/// What is rubbed out of a motif's lines where the maze goes through them.
pub fn cuts(maze: &Maze, fitted: &Fitted) -> Option<Arc<Path>> {
    let open = maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap));
    let cuts: Vec<Vec<Point>> =
        open.filter_map(|side| Some(fitted.gate(side).cut?.corners.to_vec())).collect();
    rings_to_path(&cuts).map(Arc::new)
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
