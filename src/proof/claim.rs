//! What a page must show, as points: the same facts that the manifest gives.

use super::roads::RoadClaim;
use super::signs::SignClaim;
use crate::basics::geom::{Point, Rect};
use crate::basics::sets::Sets;
use crate::grid::Side;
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
    /// The walls of a regular grid are its cells' sides and nothing else, and an open grid has none. Tubes on a regular
    /// tiling only follow the middles of its cells, seam or no seam, and on hexagons they are wider than an opening.
    pub fn is_needed(maze: &Maze, has_tubes: bool) -> bool {
        let grid = maze.grid();
        maze.has_walls && !grid.is_regular() && !(has_tubes && grid.tiling.lattice().is_regular)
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

pub fn of_roads<'a>(maze: &Maze, roads: &'a Roads) -> RoadClaim<'a> {
    // Seen from above, a way under a bridge is two ways that meet it.
    let stretches = maze.passages().len() + 2 * maze.tunnels().len();
    let mut parts = Sets::new(maze.grid().len());
    let halves = maze.tunnels().into_iter().flat_map(|[from, above, to]| [[from, above], [above, to]]);
    let joins =
        maze.passages().into_iter().chain(halves).filter(|&[one, other]| parts.join(one, other)).count();
    RoadClaim {
        ways: roads.passages.iter().chain(&roads.leads).map(Vec::as_slice).collect(),
        underpasses: roads.tunnels.iter().map(Vec::as_slice).zip(roads.crossings.iter().copied()).collect(),
        loops: stretches - joins,
    }
}

/// The middle of each walkway of terraces, and of each landing but for its end.
pub fn walkways(maze: &Maze) -> Vec<Vec<Point>> {
    let open = maze.network.links().chain(maze.doors.iter().filter_map(|door| door.gap));
    let short_of_edge = |side: Side| match maze.grid().walkway(side)[..] {
        [middle, edge, end] => vec![middle, edge.halfway(end)],
        ref whole => whole.to_vec(),
    };
    open.map(short_of_edge).collect()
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
