//! `floors`: one square grid is divided into floors with a lane between them, and one tree is carved through them all.
//! Stairs join the same place on two floors that lie one above the other.

use super::tree::{shuffled_numbers, with_items};
use crate::basics::geom::{Point, point};
use crate::basics::random::Random;
use crate::grid::{Cell, Dimensions, Grid, NONE};
use crate::maze::marks::{Item, ItemRole, TAGS};
use crate::maze::solve::Sweep;
use crate::maze::{Attempt, Maze, Network, doors};

pub const USUAL: usize = 2;
const LEAST_FLOOR_SIDE: u32 = 3;
/// A maze has about one flight of stairs for each so many cells along its side.
const SIDE_FOR_A_FLIGHT: f32 = 2.2;

/// Where the floors lie in a grid.
struct Building {
    /// The columns and the rows of floors, and of the cells of each.
    across: [u32; 2],
    cells: [u32; 2],
    count: usize,
}

impl Building {
    fn new(size: Dimensions, count: usize, has_seam: bool) -> Self {
        let across = match count as u32 {
            4 => [2, 2],
            count if has_seam || size.columns > size.rows => [count, 1],
            count => [1, count],
        };
        let cells = [(size.columns + 1) / across[0], (size.rows + 1) / across[1]].map(|side| side.max(2) - 1);
        Self { across, cells, count }
    }

    /// The top left corner of a floor. The lowest lies at the foot of the page, or at its left.
    fn corner(&self, floor: usize) -> [u32; 2] {
        let (column, row) =
            (floor as u32 % self.across[0], self.across[1] - 1 - floor as u32 / self.across[0]);
        [column * (self.cells[0] + 1), row * (self.cells[1] + 1)]
    }

    /// The floor that a cell's centre is on, and its place there, row by row. The first place is left for the floor's number.
    fn locate(&self, center: Point) -> Option<(usize, usize)> {
        (0..self.count).find_map(|floor| {
            let [left, top] = self.corner(floor);
            let (column, row) = ((center.x as u32).checked_sub(left)?, (center.y as u32).checked_sub(top)?);
            let is_within = column < self.cells[0] && row < self.cells[1] && column + row > 0;
            is_within.then_some((floor, (row * self.cells[0] + column) as usize))
        })
    }
}

pub fn least_side(count: usize) -> u32 {
    if count == 4 { 2 * LEAST_FLOOR_SIDE + 1 } else { LEAST_FLOOR_SIDE + 1 }
}

pub fn divide(grid: &Grid, count: usize) -> Grid {
    let size = Dimensions { columns: grid.bounds.width as u32, rows: grid.bounds.height as u32 };
    let building = Building::new(size, count, grid.seam.is_some());
    let has_room = building.cells.iter().all(|&side| side >= LEAST_FLOOR_SIDE - 1);
    let is_kept = |&center: &Point| !has_room || building.locate(center).is_some();
    let floors = grid.subset(&grid.centers.iter().map(is_kept).collect::<Vec<_>>());
    // The spine takes the place of a lane. Only the middle one of three floors is cut.
    let middle = floors.bounds.center().x;
    match grid.seam {
        Some(_) => floors.with_seam_at(if building.across[0] == 2 { middle } else { middle.floor() }),
        None => floors,
    }
}

pub fn carve(attempt: &Attempt, count: usize, random: &mut Random) -> Option<Maze> {
    let grid = &attempt.shaped.grid;
    let building = Building::new(attempt.shaped.dimensions, count, grid.seam.is_some());
    let places: Vec<(usize, usize)> =
        grid.centers.iter().map(|&center| building.locate(center)).collect::<Option<_>>()?;
    let mut cell_at = vec![vec![NONE; (building.cells[0] * building.cells[1]) as usize]; count];
    places.iter().zip(0..).for_each(|(&(floor, place), cell)| cell_at[floor][place] = cell);

    let flights = (((grid.len() as f32).sqrt() / SIDE_FOR_A_FLIGHT) as usize + count - 1).min(TAGS.len());
    let (mut network, mut is_free) = (Network::new(grid), vec![true; grid.len()]);
    let (mut trail, mut since_stairs) = (vec![random.below(grid.len()) as Cell], 0);
    is_free[trail[0] as usize] = false;
    while let Some(&cell) = trail.last() {
        let (floor, place) = places[cell as usize];
        let is_clear = |cell: Cell| {
            let mut stairs = network.leaps.iter().flatten();
            stairs.all(|&other| (grid.center(other) - grid.center(cell)).length() > 1.1)
        };
        let is_due = network.leaps.len() < flights && since_stairs * (flights + 2) >= grid.len() * 2 / 3;
        let floors = [floor.wrapping_sub(1), floor + 1].into_iter().filter(|_| is_due && is_clear(cell));
        let stairs = floors.filter_map(|floor| Some(cell_at.get(floor)?[place]));
        let stairs: Vec<Cell> = stairs.filter(|&other| is_free[other as usize] && is_clear(other)).collect();
        let sides: Vec<_> = grid
            .sides(cell)
            .filter(|&side| grid.across(side).is_some_and(|next| is_free[next as usize]))
            .collect();
        let next = if let Some(next) = random.pick(&stairs) {
            network.leaps.push([cell.min(next), cell.max(next)]);
            since_stairs = 0;
            next
        } else if let Some(side) = random.pick(&sides) {
            network.toggle(side);
            since_stairs += 1;
            network.beyond(side)
        } else {
            trail.pop();
            continue;
        };
        is_free[next as usize] = false;
        trail.push(next);
    }
    (!is_free.contains(&true)).then_some(())?;

    let has_stairs = |cell: Cell| network.leaps.iter().flatten().any(|&end| end == cell);
    // The notch for a floor's number is no place for a door.
    let numbers: Vec<Point> = (0..count)
        .map(|floor| building.corner(floor))
        .map(|[x, y]| point(x as f32 + 0.5, y as f32 + 0.5))
        .collect();
    let is_usable = |&gap: &_| {
        !has_stairs(grid.cell(gap)) && numbers.iter().all(|&at| (at - grid.midpoint(gap)).length() > 0.6)
    };
    let rim: Vec<_> = grid.rim.iter().copied().filter(is_usable).collect();
    let farthest = |from: Cell| {
        let moves = Sweep::with_leaps(&network, from);
        rim.iter().map(|&gap| grid.cell(gap)).max_by_key(|&cell| moves.distance(cell))
    };
    let one = farthest(0)?;
    let mut ends = [one, farthest(one)?];
    ends.sort_by_key(|&cell| places[cell as usize]);
    let doors = ends.map(|cell| doors::roomiest(grid, &rim, cell));
    attempt.allows(doors).then_some(())?;

    network.leaps.sort_unstable();
    let mut items = Vec::new();
    for (&[one, other], number) in network.leaps.iter().zip(shuffled_numbers(network.leaps.len(), random)) {
        let [lower, upper] =
            if places[one as usize] < places[other as usize] { [one, other] } else { [other, one] };
        items.push(Item { cell: lower, role: ItemRole::StairsUp, number });
        items.push(Item { cell: upper, role: ItemRole::StairsDown, number });
    }
    let mut maze = Maze::new(network, doors, attempt.shaped.dimensions, "floors")?;
    let floors: Vec<usize> = maze.solution().iter().map(|&cell| places[cell as usize].0).collect();
    let goes = |way: std::cmp::Ordering| floors.windows(2).any(|step| step[0].cmp(&step[1]) == way);
    let visits_all = (0..count).all(|floor| floors.contains(&floor));
    (visits_all && goes(std::cmp::Ordering::Less) && goes(std::cmp::Ordering::Greater)).then_some(())?;
    maze.marks.floors = numbers;
    Some(with_items(maze, items))
}
