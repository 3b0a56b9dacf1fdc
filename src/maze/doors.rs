//! Where a maze starts and ends.

use super::network::Network;
use super::solve::Sweep;
use crate::basics::choice::choice;
use crate::basics::geom::{Point, point};
use crate::grid::{Cell, Grid, Side};

choice!(DoorRule, "door rule" {
    Longest = "longest",
    Opposite = "opposite",
    Corners = "corners",
    Inside = "inside",
    Center = "center",
    FromCenter = "from-center",
});

impl DoorRule {
    pub fn has_inner_door(self) -> bool {
        matches!(self, Self::Inside | Self::Center | Self::FromCenter)
    }
}

/// A third, and a hair for rounding.
pub const LEAST_SHARE_OF_DIAGONAL: f32 = 0.3334;
/// How much a gap above or below is preferred to one at the side.
const UPRIGHT_PREFERENCE: f32 = 1.5;
/// An inner start lies within this share of the width and height from the middle, if it can.
const DEEP_INSIDE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub cell: Cell,
    /// The missing wall, or `None` inside the maze.
    pub gap: Option<Side>,
}

/// The entrance and the exit.
pub type Doors = [Door; 2];

impl Door {
    pub fn at(grid: &Grid, gap: Side) -> Self {
        Self { cell: grid.cell(gap), gap: Some(gap) }
    }
}

/// Whether two gaps stand so near each other that the finish is seen from the start.
pub fn are_close(grid: &Grid, doors: Doors) -> bool {
    are_within(grid, doors, LEAST_SHARE_OF_DIAGONAL)
}

/// Whether two gaps are less than this share of the grid's diagonal apart.
pub fn are_within(grid: &Grid, doors: Doors, share: f32) -> bool {
    let [Some(entrance), Some(exit)] = doors.map(|door| door.gap) else { return false };
    (grid.midpoint(entrance) - grid.midpoint(exit)).length() < share * diagonal(grid)
}

/// Whether these cells are on different pages, and both clear of the spine. It is so in any grid on one page.
pub fn are_across_seam(grid: &Grid, cells: [Cell; 2]) -> bool {
    let [one, other] = cells.map(|cell| grid.is_on_first_page(cell));
    grid.seam.is_none() || (one != other && cells.iter().all(|&cell| grid.has_room_for_door(cell)))
}

/// Whether a solver would have to go from the right-hand page to the left, against the way that pages are read.
pub fn run_backward(grid: &Grid, [start, finish]: [Cell; 2]) -> bool {
    !grid.is_on_first_page(start) && grid.is_on_first_page(finish)
}

/// The same doors, changed round if they run backward. One within the maze keeps its role.
pub fn in_reading_order(grid: &Grid, [start, finish]: Doors) -> Doors {
    let are_on_rim = start.gap.and(finish.gap).is_some();
    if are_on_rim && run_backward(grid, [start.cell, finish.cell]) {
        [finish, start]
    } else {
        [start, finish]
    }
}

/// Between two doors that stand apart.
pub fn least_distance(grid: &Grid) -> f32 {
    LEAST_SHARE_OF_DIAGONAL * diagonal(grid)
}

fn diagonal(grid: &Grid) -> f32 {
    point(grid.bounds.width, grid.bounds.height).length()
}

/// Applies `rule` to a tree, with gaps taken from `rim`. `None` if the grid has no room for it.
pub fn place(network: &Network, rule: DoorRule, rim: &[Side]) -> Option<Doors> {
    let grid = &*network.grid;
    let doors = match rule {
        DoorRule::Longest => {
            let [a, b] = diameter(network, rim)?.map(|gap| roomiest(grid, rim, grid.cell(gap)));
            if a.cell < b.cell { [a, b] } else { [b, a] }
        }
        DoorRule::Opposite => opposite(network, rim)?,
        DoorRule::Corners => {
            let nearest = |corner: Point| least(rim, |gap| (grid.center(grid.cell(gap)) - corner).length());
            let [top_left, _, bottom_right, _] = grid.bounds.corners();
            [nearest(top_left)?, nearest(bottom_right)?].map(|gap| roomiest(grid, rim, grid.cell(gap)))
        }
        DoorRule::Inside => from_within(network, rim, deep_start(network, rim)?)?,
        DoorRule::FromCenter => from_within(network, rim, central(network, true)?)?,
        DoorRule::Center => {
            let [middle, outer] = from_within(network, rim, central(network, false)?)?;
            [outer, middle]
        }
    };
    (doors[0].cell != doors[1].cell).then_some(doors)
}

fn least(gaps: &[Side], measure: impl Fn(Side) -> f32) -> Option<Side> {
    gaps.iter().copied().min_by(|&a, &b| measure(a).total_cmp(&measure(b)))
}

fn farthest(network: &Network, from: Cell, gaps: &[Side]) -> Option<(u32, Side)> {
    let sweep = Sweep::of_tree(network, from);
    gaps.iter().map(|&gap| (sweep.distance(network.grid.cell(gap)), gap)).max()
}

/// In a tree, the member of a set that is farthest from any cell is an end of the set's longest path,
/// so two sweeps find that path exactly.
fn diameter(network: &Network, gaps: &[Side]) -> Option<[Side; 2]> {
    let (_, first) = farthest(network, 0, gaps)?;
    let (_, second) = farthest(network, network.grid.cell(first), gaps)?;
    Some([first, second])
}

/// Of a cell's gaps, the one that points most away from the grid. Above or below wins a tie, since a
/// label reads best there.
pub fn roomiest(grid: &Grid, rim: &[Side], cell: Cell) -> Door {
    let gaps: Vec<Side> = rim.iter().copied().filter(|&gap| grid.cell(gap) == cell).collect();
    let away = offset(grid, grid.center(cell));
    Door { cell, gap: least(&gaps, |gap| -grid.outward(gap).dot(point(away.x, away.y * UPRIGHT_PREFERENCE))) }
}

/// From the middle of the grid, as a share of its width and height.
fn offset(grid: &Grid, at: Point) -> Point {
    let from_middle = at - grid.bounds.center();
    point(from_middle.x / grid.bounds.width, from_middle.y / grid.bounds.height)
}

fn opposite(network: &Network, rim: &[Side]) -> Option<Doors> {
    let grid = &*network.grid;
    let edge = |toward: Point| -> Vec<Side> {
        let faces = |&gap: &Side| {
            let at = offset(grid, grid.midpoint(gap));
            at.dot(toward) >= at.cross(toward).abs()
        };
        rim.iter().copied().filter(faces).collect()
    };
    let pairs = [point(0.0, 1.0), point(1.0, 0.0)].into_iter().flat_map(|toward| {
        let (starts, ends) = (edge(toward * -1.0), diameter(network, &edge(toward)));
        ends.into_iter()
            .flatten()
            .filter_map(move |end| Some((farthest(network, grid.cell(end), &starts)?, end)))
    });
    pairs.max().map(|((_, start), end)| [Door::at(grid, start), Door::at(grid, end)])
}

/// The middle cell. On two pages, it is the nearest to that where a door can be, and a start is on the first.
fn central(network: &Network, is_start: bool) -> Option<Cell> {
    let grid = &*network.grid;
    if grid.seam.is_none() {
        return Some(grid.middle());
    }
    let distance = |&cell: &Cell| (grid.center(cell) - grid.bounds.center()).length();
    let on_page = grid.cells().filter(|&cell| grid.is_on_first_page(cell) == is_start);
    let free = on_page.filter(|&cell| grid.has_room_for_door(cell) && !network.is_bridge(cell));
    free.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

/// A cell well inside the maze that is a long way from the rim's far end.
fn deep_start(network: &Network, rim: &[Side]) -> Option<Cell> {
    let grid = &*network.grid;
    let ends = diameter(network, rim)?.map(|gap| Sweep::of_tree(network, grid.cell(gap)));
    let is_placed = |cell: Cell| grid.is_on_first_page(cell) && grid.has_room_for_door(cell);
    let is_free = |&cell: &Cell| grid.is_enclosed(cell) && !network.is_bridge(cell) && is_placed(cell);
    grid.cells().filter(is_free).max_by_key(|&cell| {
        let at = offset(grid, grid.center(cell));
        (at.x.abs().max(at.y.abs()) < DEEP_INSIDE, ends[0].distance(cell).max(ends[1].distance(cell)))
    })
}

fn from_within(network: &Network, rim: &[Side], cell: Cell) -> Option<Doors> {
    let (_, gap) = farthest(network, cell, rim)?;
    Some([Door { cell, gap: None }, roomiest(&network.grid, rim, network.grid.cell(gap))])
}
