//! A tiling laid over the ground, where the ink breaks its cells into fragments.

use super::ground::{Ground, PixelKind};
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};
use crate::basics::geom::{Point, Rect};
use crate::grid::{Cell, Grid, NONE, Side};

/// Pixels along a side that are further apart than this have ink between them.
const LONGEST_STRIDE: f32 = 1.6;
/// Pixels blur a corner by up to this much.
const CORNER_BLUR: f32 = 3.5;
/// A line that runs into the ink at a slant leaves the pixels this far before it.
const FARTHEST_INK: f32 = 5.0;

/// A tiling in the ground's pixels.
#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub grid: &'a Grid,
    pub scale: f32,
    pub offset: Point,
}

impl Overlay<'_> {
    pub fn place(self, at: Point) -> Point {
        at * self.scale + self.offset
    }

    pub fn center(self, cell: Cell) -> Point {
        self.place(self.grid.center(cell))
    }

    fn ends(self, side: Side) -> [Point; 2] {
        <[Point; 2]>::from(self.grid.end_points(side)).map(|end| self.place(end))
    }
}

/// A straight stretch of the tiling that lies between two fragments.
#[derive(Clone, Copy)]
pub struct FragmentEdge {
    /// The first lies on the right of the way from the first end to the second.
    pub fragments: [u32; 2],
    /// Each is a corner of the tiling, or lies on or beside the edge of the ink.
    pub ends: [Point; 2],
}

impl FragmentEdge {
    pub fn length(&self) -> f32 {
        (self.ends[1] - self.ends[0]).length()
    }

    /// Points along it, about a pixel apart.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let ([from, to], steps) = (self.ends, self.length().ceil().max(1.0));
        (0..=steps as usize).map(move |step| from + (to - from) * (step as f32 / steps))
    }
}

pub struct Fragments {
    /// The fragment of each pixel that is inside.
    pub numbers: Bitmap<u32>,
    pub areas: Vec<usize>,
    /// The first and last column and row of each: left, top, right and bottom.
    pub boxes: Vec<[usize; 4]>,
    /// For each fragment, the centre of the cell that it is a part of.
    pub centers: Vec<Point>,
    pub borders: Vec<FragmentEdge>,
}

impl Fragments {
    pub fn new(ground: &Ground, overlay: Overlay) -> Self {
        let (grid, mut cells) = (overlay.grid, ground.paper.map(|_| NONE));
        let mut corners = Vec::new();
        for cell in grid.cells() {
            corners.clear();
            corners.extend(grid.sides(cell).map(|side| overlay.ends(side)[0]));
            if Rect::around(corners.iter().copied()).overlaps(ground.bounds.inset(-CORNER_BLUR)) {
                cells.fill_convex(&corners, cell);
            }
        }
        for (cell, &paper) in cells.pixels.iter_mut().zip(&ground.paper.pixels) {
            *cell = if paper == PixelKind::Inside { *cell } else { NONE };
        }
        let (numbers, areas) = cells.regions(NONE, Touch::SidesOrCorners);

        let mut centers = vec![Point::default(); areas.len()];
        let (mut boxes, mut contacts) = (vec![[usize::MAX, usize::MAX, 0, 0]; areas.len()], Vec::new());
        // Nothing inside touches the bitmap's edge, so every such pixel has both neighbours.
        for run in numbers.runs(NO_REGION) {
            let fragment = numbers[run.start] as usize;
            centers[fragment] = overlay.center(cells[run.start]);
            let (x, y, own) = (run.start % numbers.width, run.start / numbers.width, &mut boxes[fragment]);
            *own = [own[0].min(x), own[1].min(y), own[2].max(x + run.len() - 1), y];
            let downward = run.clone().map(|pixel| (pixel, pixel + numbers.width));
            for (pixel, next) in downward.chain([(run.end - 1, run.end)]) {
                if numbers[next] == NO_REGION || numbers[next] == numbers[pixel] {
                    continue;
                }
                let [own, other] = if cells[pixel] < cells[next] { [pixel, next] } else { [next, pixel] };
                if let Some(side) =
                    grid.sides(cells[own]).find(|&side| grid.across(side) == Some(cells[other]))
                {
                    let between = numbers.center(own).halfway(numbers.center(other));
                    contacts.push(((side, [numbers[own], numbers[other]]), between));
                }
            }
        }
        let mut borders = Vec::new();
        contacts.sort_unstable_by_key(|contact| contact.0);
        for along_side in contacts.chunk_by(|one, next| one.0 == next.0) {
            let (side, fragments) = along_side[0].0;
            let stretches = stretches(ground, overlay.ends(side), along_side.iter().map(|contact| contact.1));
            borders.extend(stretches.into_iter().map(|ends| FragmentEdge { fragments, ends }));
        }
        Self { numbers, areas, boxes, centers, borders }
    }
}

/// The unbroken parts of a side along which `points` lie.
fn stretches(
    ground: &Ground,
    [from, to]: [Point; 2],
    points: impl Iterator<Item = Point>,
) -> Vec<[Point; 2]> {
    let along = (to - from).unit();
    let mut distances: Vec<f32> = points.map(|at| (at - from).dot(along)).collect();
    distances.sort_by(f32::total_cmp);
    let end = |distance: f32, corner: Point, ahead: Point| {
        let at = from + along * distance;
        let rest = (corner - at).dot(ahead);
        let is_at_corner = rest <= ground.room_at(corner).max(CORNER_BLUR);
        match ground.edges.distance_ahead(at, ahead, -1.0..=FARTHEST_INK) {
            Some(to_ink) if to_ink < rest || !is_at_corner => at + ahead * to_ink,
            _ if is_at_corner => corner,
            _ => at,
        }
    };
    let runs = distances.chunk_by(|a, b| b - a <= LONGEST_STRIDE);
    runs.map(|run| [end(run[0], from, along * -1.0), end(run[run.len() - 1], to, along)]).collect()
}
