//! What a page must show, as points: the same facts that the manifest gives.

use super::roads::RoadClaim;
use super::signs::SignClaim;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect};
use crate::basics::sets::Sets;
use crate::frame::{Frame, Paint};
use crate::grid::{Cell, Side};
use crate::layout::scene::Roads;
use crate::maze::Maze;

/// A pencil's width, as a share of the usual distance between cells.
const PENCIL: f32 = 1.0 / 3.0;
/// Ordinary walls leave at least this share of a corridor white. Tubes and blocks leave less, and get a finer pencil.
const USUAL_WHITE: f32 = 0.8;

/// A way through a wall.
pub struct Opening {
    /// From wall to wall.
    pub ends: [Point; 2],
    /// The places in [`Claim::cells`] that it joins. A door's second is `None`, for the paper round the maze.
    pub between: (usize, Option<usize>),
}

/// Lengths are in corridors.
pub struct Claim {
    pub bounds: Rect,
    /// A point in each cell.
    pub cells: Vec<Point>,
    /// Every passage and door. All else must be wall.
    pub openings: Vec<Opening>,
    /// The cells of the answer, in order.
    pub route: Vec<usize>,
    /// The pairs of cells that signs join, with no opening between them.
    pub leaps: Vec<[usize; 2]>,
    /// The width of what must be able to pass.
    pub pencil: f32,
}

impl Claim {
    /// On one page, the walls or tubes of a regular grid only follow its cells. An open grid has none.
    pub fn is_needed(maze: &Maze) -> bool {
        maze.has_walls && (!maze.grid().is_regular() || maze.grid().seam.is_some())
    }

    /// `white` is the share of a corridor that its walls are meant to leave.
    pub fn of(maze: &Maze, white: f32) -> Self {
        let grid = maze.grid();
        let opening = |side: Side| Opening {
            ends: grid.opening(side),
            between: (grid.cell(side) as usize, grid.across(side).map(|cell| cell as usize)),
        };
        let doors = maze.doors.iter().filter_map(|door| door.gap);
        let nearest = |cell| {
            let distances =
                grid.neighbors(cell).map(|other| (grid.center(other) - grid.center(cell)).length());
            distances.fold(f32::MAX, f32::min)
        };
        let mut distances: Vec<f32> = grid.cells().map(nearest).collect();
        let (_, usual, _) = distances.select_nth_unstable_by(grid.len() / 2, f32::total_cmp);
        Self {
            bounds: grid.bounds,
            cells: grid.centers.clone(),
            openings: doors.chain(maze.network.links()).map(opening).collect(),
            route: maze.solution().into_iter().map(|cell| cell as usize).collect(),
            leaps: maze.network.leaps.iter().map(|ends| ends.map(|cell| cell as usize)).collect(),
            pencil: PENCIL * usual.min(1.0) * (white / USUAL_WHITE).min(1.0),
        }
    }
}

/// How many pieces of ground its ways enclose.
fn loops(maze: &Maze) -> usize {
    // Seen from above, a way under a bridge is two ways that meet it.
    let stretches = maze.passages().len() + 2 * maze.tunnels().len();
    let mut parts = Sets::new(maze.grid().len());
    let halves = maze.tunnels().into_iter().flat_map(|[from, above, to]| [[from, above], [above, to]]);
    stretches
        - maze.passages().into_iter().chain(halves).filter(|&[one, other]| parts.join(one, other)).count()
}

pub fn of_roads(maze: &Maze, roads: &Roads) -> RoadClaim {
    RoadClaim {
        ways: roads.passages.iter().chain(&roads.leads).cloned().collect(),
        underpasses: roads.tunnels.iter().cloned().zip(roads.crossings.iter().copied()).collect(),
        loops: loops(maze),
    }
}

/// For tubes, and for a weave. Neither has a wall on each side of a cell, so they are judged as roads are.
pub fn of_corridors(maze: &Maze) -> RoadClaim {
    /// A stretch round a ring is so many straight lines.
    const STEPS: usize = 6;
    /// A pencil cuts a corner by this share of the ways that meet there, so that it suits a round bend and a sharp one.
    const CUT: f32 = 0.125;
    let grid = maze.grid();
    let middle = |cell: Cell| {
        let ways = maze.network.openings(cell).map(|side| grid.midpoint(side) - grid.center(cell));
        let is_bend = maze.network.degree(cell) == 2 && grid.is_regular();
        ways.filter(|_| is_bend).fold(grid.center(cell), |at, way| at + way * CUT)
    };
    let way_out = |side: Side| {
        let (from, to) = (middle(grid.cell(side)), grid.midpoint(side));
        let Some(hub) = grid.hub_of(from) else { return vec![from, to] };
        let toward = |step: usize| (from + (to - from) * (step as f32 / STEPS as f32) - hub).unit();
        (0..=STEPS).map(|step| hub + toward(step) * (from - hub).length()).chain([to]).collect()
    };
    let passages = maze.network.links().filter(|&side| !maze.network.is_tunnel(side));
    let through =
        |side: Side| way_out(side).into_iter().chain(way_out(grid.twin(side)).into_iter().rev()).collect();
    let underpass = |cells: [Cell; 3]| (cells.map(middle).to_vec(), grid.center(cells[1]));
    RoadClaim {
        ways: passages
            .map(through)
            .chain(maze.doors.iter().filter_map(|door| door.gap).map(way_out))
            .collect(),
        underpasses: maze.tunnels().into_iter().map(underpass).collect(),
        loops: loops(maze),
    }
}

/// Each cell in white. Roads are judged on black, and blocks paint no floor of their own.
pub fn floor(maze: &Maze) -> Frame {
    let (grid, mut floor) = (maze.grid(), Frame::default());
    floor.shape(Paint::Fill(Color::WHITE), |path| {
        for cell in grid.cells() {
            let mut corners = grid.sides(cell).map(|side| grid.end_points(side).0);
            corners.next().into_iter().for_each(|at| path.move_to(at.x, at.y));
            corners.for_each(|at| path.line_to(at.x, at.y));
            path.close();
        }
    });
    floor
}

/// The middle of each walkway of terraces, and of each landing but for its end.
pub fn of_terraces(maze: &Maze) -> RoadClaim {
    let open = maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap));
    let short_of_edge = |side: Side| match maze.grid().walkway(side)[..] {
        [middle, edge, end] => vec![middle, edge.halfway(end)],
        ref whole => whole.to_vec(),
    };
    RoadClaim { ways: open.map(short_of_edge).collect(), underpasses: Vec::new(), loops: 0 }
}

/// `cells` are the points of the cells as they are drawn.
pub fn of_signs(maze: &Maze, cells: &[Point]) -> SignClaim {
    let (grid, marks) = (maze.grid(), &maze.marks);
    let mut is_marked = vec![false; cells.len()];
    let marked = marks.items.iter().map(|item| item.cell).chain(marks.list.iter().map(|mark| mark.cell));
    marked.for_each(|cell| is_marked[cell as usize] = true);
    let sides = maze.network.one_way.iter().copied().chain(marks.colors.iter().map(|&(side, _)| side));
    let middle =
        |side| grid.fitted.as_ref().map_or_else(|| grid.midpoint(side), |fitted| fitted.gate(side).crossing);
    let with = |is_wanted: bool| {
        grid.cells().filter(|&cell| is_marked[cell as usize] == is_wanted).collect::<Vec<_>>()
    };
    let bare = with(false).into_iter().filter(|cell| !maze.door_cells().contains(cell));
    SignClaim {
        signs: with(true).into_iter().map(|cell| cells[cell as usize]).chain(sides.map(middle)).collect(),
        arrows: maze.network.one_way.iter().map(|&side| (middle(side), grid.outward(side))).collect(),
        bare: bare.map(|cell| cells[cell as usize]).collect(),
    }
}
