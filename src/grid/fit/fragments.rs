//! A tiling laid over the ground, where the ink breaks its cells into fragments.

use std::collections::BTreeMap;

use super::ground::{Ground, PixelKind};
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};
use crate::basics::geom::Point;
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
    /// For each fragment, the centre of the cell that it is a part of.
    pub centers: Vec<Point>,
    pub borders: Vec<FragmentEdge>,
}

impl Fragments {
    pub fn new(ground: &Ground, overlay: Overlay) -> Self {
        let (grid, mut cells) = (overlay.grid, ground.paper.map(|_| NONE));
        for cell in grid.cells() {
            let corners: Vec<Point> = grid.sides(cell).map(|side| overlay.ends(side)[0]).collect();
            cells.fill_convex(&corners, cell);
        }
        let cells =
            cells.derive(|pixel| if ground.paper[pixel] == PixelKind::Inside { cells[pixel] } else { NONE });
        let (numbers, areas) = cells.regions(NONE, Touch::SidesOrCorners);

        let mut centers = vec![Point::default(); areas.len()];
        let mut contacts: BTreeMap<(Side, [u32; 2]), Vec<Point>> = BTreeMap::new();
        // Nothing inside touches the bitmap's edge, so every such pixel has both neighbours.
        for pixel in numbers.all().filter(|&pixel| numbers[pixel] != NO_REGION) {
            if numbers[pixel - 1] != numbers[pixel] {
                centers[numbers[pixel] as usize] = overlay.center(cells[pixel]);
            }
            for next in [pixel + 1, pixel + numbers.width] {
                if numbers[next] == NO_REGION || numbers[next] == numbers[pixel] {
                    continue;
                }
                let [own, other] = if cells[pixel] < cells[next] { [pixel, next] } else { [next, pixel] };
                if let Some(side) =
                    grid.sides(cells[own]).find(|&side| grid.across(side) == Some(cells[other]))
                {
                    let between = numbers.center(own).halfway(numbers.center(other));
                    contacts.entry((side, [numbers[own], numbers[other]])).or_default().push(between);
                }
            }
        }
        let mut borders = Vec::new();
        for ((side, fragments), points) in contacts {
            let stretches = stretches(ground, overlay.ends(side), &points);
            borders.extend(stretches.into_iter().map(|ends| FragmentEdge { fragments, ends }));
        }
        Self { numbers, areas, centers, borders }
    }
}

/// The unbroken parts of a side along which `points` lie.
fn stretches(ground: &Ground, [from, to]: [Point; 2], points: &[Point]) -> Vec<[Point; 2]> {
    let along = (to - from).unit();
    let mut distances: Vec<f32> = points.iter().map(|&at| (at - from).dot(along)).collect();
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
