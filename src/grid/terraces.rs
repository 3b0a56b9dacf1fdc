//! Walkways on a hillside, as they are seen from above one corner. Formats freeze this.
//!
//! In plan it is the square grid. On the page its rows run diagonally, and each cell is a platform that is moved down by
//! the stairs behind it. The ground never rises toward the viewer, so no platform can hide another or come near it.

use super::heading::Heading;
use super::polygons::Polygons;
use super::seam::crossing_heights;
use super::tiling::{Composition, Dimensions, Lattice, Source};
use super::{Grid, Side, Tiling, Vertex};
use crate::basics::geom::{Point, Rect, Size, point, rect, size};
use crate::basics::random::Random;

/// From a platform to its neighbour on the same level, which lies in the next column.
pub const STEP: Point = point(1.65, 1.0);
/// From the middle of a platform to its corners, as a share of that. A walkway is then nearly a corridor wide.
pub const PLATFORM: f32 = 0.52;
/// A flight of stairs goes down this far.
pub const FLIGHT: f32 = 1.5;
/// The chance that a new terrace starts at a platform, and the mean height of a row that results.
const NEW_TERRACE: f32 = 0.17;
const ROW: f32 = 2.9;
/// Terraces start as small peaks, so this many rows are made before the first that is kept.
const UNSEEN_ROWS: usize = 10;
/// The room above the platforms for towers, and below them for their piers.
pub const SKY: f32 = 4.5;
pub const FOOT: f32 = 2.8;
/// The skyline falls from its peak by this share of the height, up to a limit.
const FALL: f32 = 0.13;
const MOST_FALL: f32 = 9.0;
/// There is a tower for each so many platforms. Its box has this width, and keeps this far from the walkways behind it.
const CELLS_FOR_A_TOWER: usize = 42;
const TOWER: f32 = 2.1;
const BELOW_WALKWAY: f32 = 1.0;
/// The way out through each of a cell's sides, in columns and rows.
const WAYS: [[isize; 2]; 4] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];

pub const LATTICE: Lattice = Lattice {
    source: Source::Composed(compose, 4),
    cells: |of| of.product() * 4 / 5,
    extent,
    is_round: false,
    is_square: false,
    is_regular: false,
    is_curved: false,
    least_useful_columns: 8,
    tube_width: 1.0,
    pencil_radius: 0.35,
    least_gate: 0.6,
};

fn extent(of: Dimensions) -> Size {
    size((of.columns as f32 + 0.6) * STEP.x, of.rows as f32 * ROW + SKY + FOOT)
}

/// A column and a row. A platform stands where their sum is even, and a corner of four cells where it is odd.
type Place = [isize; 2];

struct Hill {
    columns: isize,
    /// For each row, how far down the page each column is there.
    heights: Vec<Vec<f32>>,
    is_built: Vec<Vec<bool>>,
}

impl Hill {
    fn new(columns: usize, height: f32, random: &mut Random) -> Self {
        let (mut flights, mut heights) = (vec![0_u32; columns], Vec::<Vec<f32>>::new());
        let mut top = 0.0;
        // Each row must reach past the foot of the page, with two to spare.
        for row in 0..UNSEEN_ROWS + height as usize + 4 {
            for column in (row % 2..columns).step_by(2) {
                let behind = [column.wrapping_sub(1), column + 1].map(|next| flights.get(next).copied());
                let [one, other] =
                    [behind[0].or(behind[1]), behind[1].or(behind[0])].map(Option::unwrap_or_default);
                flights[column] = one.max(other) + u32::from(one == other && random.chance(NEW_TERRACE));
            }
            let of_row = flights.iter().map(|&flights| row as f32 * STEP.y + flights as f32 * FLIGHT);
            heights.push(of_row.collect());
            if row == UNSEEN_ROWS {
                top = heights[row].iter().copied().fold(0.0, f32::max);
            }
        }
        heights.iter_mut().flatten().for_each(|height| *height -= top);
        Self { columns: columns as isize, is_built: vec![vec![false; columns]; heights.len()], heights }
    }

    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (columns, rows) = (self.columns, self.heights.len() as isize);
        (1..rows - 1).flat_map(move |row| (row % 2..columns).step_by(2).map(move |column| [column, row]))
    }

    fn at(&self, [column, row]: Place) -> Point {
        // Beyond the sides, the ground goes on as at the edge.
        let height = self.heights[row as usize][column.clamp(0, self.columns - 1) as usize];
        point((column as f32 + 0.8) * STEP.x, height)
    }

    fn has(&self, [column, row]: Place) -> bool {
        self.is_built.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&true)
    }

    fn set(&mut self, [column, row]: Place, is_built: bool) {
        self.is_built[row as usize][column as usize] = is_built;
    }

    /// Clears the middle column, but for some platforms that each lead straight from one half to the other.
    fn part(&mut self, height: f32) -> f32 {
        let middle = self.columns / 2;
        let column: Vec<Place> =
            self.places().filter(|&place| place[0] == middle && self.has(place)).collect();
        column.iter().for_each(|&place| self.set(place, false));
        for wanted in crossing_heights(height) {
            let is_free = |&&[_, row]: &&Place| {
                self.has([middle - 1, row - 1])
                    && self.has([middle + 1, row + 1])
                    && !self.has([middle, row - 2])
            };
            let miss = |&&place: &&Place| (self.at(place).y - wanted).abs();
            let nearest =
                column.iter().filter(is_free).min_by(|one, other| miss(one).total_cmp(&miss(other)));
            if let Some(&[_, row]) = nearest {
                self.set([middle, row], true);
                self.set([middle - 1, row + 1], false);
                self.set([middle + 1, row - 1], false);
            }
        }
        self.at([middle, 0]).x
    }

    /// Takes out blocks of four platforms that have walkways all round them. Returns the room that each leaves.
    fn clear_plots(&mut self, random: &mut Random) -> Vec<Rect> {
        let mut places: Vec<Place> = self.places().filter(|&place| self.has(place)).collect();
        let (wanted, mut plots) = (places.len().div_ceil(CELLS_FOR_A_TOWER), Vec::new());
        random.shuffle(&mut places);
        for [column, row] in places {
            let in_plan = |[right, left]: [isize; 2]| [column + right - left, row + right + left];
            let mut round = (0..16).map(|index| in_plan([index % 4 - 1, index / 4 - 1]));
            if plots.len() < wanted && round.all(|place| self.has(place)) {
                [[0, 0], [1, 0], [0, 1], [1, 1]].into_iter().for_each(|step| self.set(in_plan(step), false));
                let [behind, left, right, before] =
                    [[-1, -1], [-1, 0], [0, -1], [2, 2]].map(|step| self.at(in_plan(step)));
                let top = (behind.y + BELOW_WALKWAY).max(left.y.max(right.y) - BELOW_WALKWAY / 2.0);
                plots.push(rect(behind.x - TOWER / 2.0, top, TOWER, before.y - top));
            }
        }
        plots
    }

    fn grid(&self, places: &[Place]) -> Grid {
        let across = self.columns + 2;
        let corner = |index: isize| {
            let [column, row] = [index % across - 1, index / across];
            self.at([column, (row - 1).max(0)])
                .halfway(self.at([column, (row + 1).min(self.heights.len() as isize - 1)]))
        };
        let mut polygons =
            Polygons::new((0..across * self.heights.len() as isize).map(corner).collect(), None);
        for &[column, row] in places {
            let corners = [[0, -1], [1, 0], [0, 1], [-1, 0]]
                .map(|[right, down]| (row + down) * across + column + right + 1);
            polygons.push(self.at([column, row]), corners.map(|corner| corner as Vertex));
        }
        Grid::new(Tiling::Terraces, polygons)
    }
}

fn compose(dimensions: Dimensions, Composition { key, has_seam }: Composition) -> Grid {
    let (area, mut random) = (extent(dimensions), Random::new(key));
    let mut hill = Hill::new(dimensions.columns as usize, area.height, &mut random);
    let (peak, fall) = ((0.3 + 0.4 * random.fraction()) * area.width, (FALL * area.height).min(MOST_FALL));
    for place in hill.places() {
        let at = hill.at(place);
        let skyline = SKY + fall * (2.0 * (at.x - peak).abs() / area.width - 0.35).max(0.0);
        hill.set(place, (skyline..=area.height - FOOT).contains(&at.y));
    }
    let seam = has_seam.then(|| hill.part(area.height));
    let plots = hill.clear_plots(&mut random);
    let mut places: Vec<Place> = hill.places().filter(|&place| hill.has(place)).collect();
    let mut is_joined = hill.grid(&places).largest_part(&vec![true; places.len()]).into_iter();
    places.retain(|_| is_joined.next() == Some(true));

    let mut grid = Grid { bounds: area.rect(), pitch: 1.0, seam, plots, ..hill.grid(&places) };
    for side in grid.all_sides().collect::<Vec<_>>() {
        // Stairs slant a cell's sides on the page, but a way that is straight in plan is still straight.
        grid.headings[side as usize] = Heading::of(grid.way_out(side).unit());
    }
    // A door needs sky in front of it, and all that faces down the page has masonry there.
    let faces_sky = |&side: &Side| {
        let ([column, row], [right, down]) =
            (places[grid.cell(side) as usize], WAYS[grid.index(side) as usize]);
        let is_at_side = !(0..hill.columns).contains(&(column + right));
        let has_sky = |column: isize| (0..row).all(|above| !hill.has([column, above]));
        is_at_side || (down < 0 && (0..3).all(|further| has_sky(column + further * right)))
    };
    grid.rim = grid.boundary.iter().copied().filter(faces_sky).collect();
    grid.without_doors_at_seam(3.0 * STEP.x)
}

impl Grid {
    /// On terraces, the step to a neighbour on the same level.
    pub fn way_out(&self, side: Side) -> Point {
        let [right, down] = WAYS[self.index(side) as usize];
        point(right as f32 * STEP.x, down as f32 * STEP.y)
    }

    /// The middle of the walkway through a side of a platform: to the next one, or to the end of a door's landing.
    pub fn walkway(&self, side: Side) -> Vec<Point> {
        let (from, to_edge) = (self.center(self.cell(side)), self.way_out(side) * (PLATFORM / 2.0));
        match self.across(side).map(|next| self.center(next)) {
            Some(to) => vec![from, from + to_edge, to - to_edge, to],
            None => vec![from, from + to_edge, from + to_edge * 2.6],
        }
    }
}
