//! Walls halfway between the seeds of one cell and those of the next, and gates where such a wall is long enough.

use std::f32::consts::FRAC_PI_4;

use delaunator::{EMPTY, Triangulation, next_halfedge, prev_halfedge};

use super::LATTICE;
use super::strands::Seeds;
use crate::basics::bitmap::{Bitmap, Ring, ring_area, simplified_line};
use crate::basics::geom::{Point, Rect, point};
use crate::grid::fit::{Cut, Gate, Parts};
use crate::grid::{Cell, Grid, MOST_SIDES, NONE, Tiling};

/// In corridors: how far a wall may stray from its true curve, and from the straight gate that stands for it.
const TOLERANCE: f32 = 0.02;
const MOST_BULGE: f32 = 0.2;
const SNAP: f32 = 0.15;
/// The least from a wall to the middle of a cell, and to the way out of it. A cell that has less is walled in.
const LEAST_ROOM: f32 = 0.37;
const LEAST_WAY: f32 = 0.3;
/// A cell's middle is moved by up to so many steps, until it has this much room.
const AMPLE_ROOM: f32 = 0.46;
const NUDGE: f32 = 0.06;
const NUDGES: usize = 4;
/// A door's least width, the ink that stays beside it, and how far its cut reaches to each side of the outline.
const LEAST_DOOR: f32 = 0.9;
const JAMB: f32 = 0.08;
const CUT: f32 = 0.26;
/// A door has free paper this far to each side, from so far out.
const LANE: f32 = 0.9;
/// Pixels to a corridor, in the map of which cell lies where.
const FLOOR_PIXELS: f32 = 10.0;

/// The line between two cells, or between one and the outside.
struct Border {
    cells: [Cell; 2],
    points: Vec<Point>,
    /// The triangles of seeds in whose middles it starts and ends.
    ends: [usize; 2],
    /// From the first cell toward the second.
    across: Point,
}

struct Mesh {
    seeds: Vec<Point>,
    /// For each seed.
    cells: Vec<Cell>,
    triangles: Triangulation,
    /// For each triangle, the point that is equally far from its three seeds.
    corners: Vec<Point>,
}

impl Mesh {
    fn new(seeds: &Seeds) -> Self {
        let inside =
            seeds.cells.iter().zip(0..).flat_map(|(own, cell)| own.iter().map(move |&at| (at, cell)));
        // The sheet's corners make sure that every other seed has triangles all round it.
        let outside = seeds.outside.iter().copied().chain(seeds.sheet.corners()).map(|at| (at, NONE));
        let (seeds, cells): (Vec<Point>, _) = inside.chain(outside).unzip();
        let exact: Vec<_> =
            seeds.iter().map(|at| delaunator::Point { x: at.x.into(), y: at.y.into() }).collect();
        let triangles = delaunator::triangulate(&exact);
        let corner = |&[first, second, third]: &[usize; 3]| {
            let [one, other] = [second, third].map(|seed| seeds[seed] - seeds[first]);
            let to_corner =
                (one * other.dot(other) - other * one.dot(one)).turned() * (0.5 / one.cross(other));
            if to_corner.length().is_finite() { seeds[first] + to_corner } else { seeds[first] }
        };
        let corners = triangles.triangles.as_chunks().0.iter().map(corner).collect();
        Self { seeds, cells, triangles, corners }
    }

    /// Puts the corners that lie beside a shape's own curve exactly on it.
    fn snapped_to(mut self, outline: &[Ring]) -> Self {
        let lines: Vec<[Point; 2]> = outline
            .iter()
            .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)))
            .map(|(&from, &to)| [from, to])
            .collect();
        for (corner, seeds) in self.corners.iter_mut().zip(self.triangles.triangles.chunks(3)) {
            if (1..3).contains(&seeds.iter().filter(|&&seed| self.cells[seed] == NONE).count()) {
                let distance = |at: &Point| (*at - *corner).dot(*at - *corner);
                let nearest = lines
                    .iter()
                    .map(|&line| corner.nearest_on(line))
                    .min_by(|one, other| distance(one).total_cmp(&distance(other)));
                *corner = nearest.filter(|at| distance(at) < SNAP * SNAP).unwrap_or(*corner);
            }
        }
        self
    }

    /// The seed that an edge of a triangle starts from.
    fn seed(&self, edge: usize) -> usize {
        self.triangles.triangles[edge]
    }

    /// The cells at the two ends of an edge.
    fn pair(&self, edge: usize) -> [Cell; 2] {
        [edge, next_halfedge(edge)].map(|end| self.cells[self.seed(end)])
    }

    /// The next edge that the same border crosses.
    fn onward(&self, edge: usize) -> Option<usize> {
        let others = [next_halfedge(edge), prev_halfedge(edge)].map(|other| self.triangles.halfedges[other]);
        others.into_iter().find(|&other| other != EMPTY && self.pair(other) == self.pair(edge))
    }

    fn borders(&self) -> Vec<Border> {
        let twins = &self.triangles.halfedges;
        let crossed = || {
            (0..twins.len()).filter(|&edge| twins[edge] != EMPTY && self.pair(edge)[0] < self.pair(edge)[1])
        };
        let (mut is_followed, mut borders) = (vec![false; twins.len()], Vec::new());
        // A border that closes on itself has no first edge, and is found in the second round.
        for first in crossed().filter(|&edge| self.onward(twins[edge]).is_none()).chain(crossed()) {
            let is_new = |&edge: &usize| !std::mem::replace(&mut is_followed[edge], true);
            let edges: Vec<usize> =
                std::iter::successors(Some(first), |&edge| self.onward(edge)).take_while(is_new).collect();
            let (Some(last), Some(&middle)) = (edges.last(), edges.get(edges.len() / 2)) else { continue };
            let ends = [twins[first] / 3, last / 3];
            // The corners zigzag a little, and the middles between them do not.
            let middles =
                edges.iter().map(|&edge| self.corners[twins[edge] / 3].halfway(self.corners[edge / 3]));
            let points: Vec<Point> =
                [self.corners[ends[0]]].into_iter().chain(middles).chain([self.corners[ends[1]]]).collect();
            let across =
                (self.seeds[self.seed(next_halfedge(middle))] - self.seeds[self.seed(middle)]).unit();
            borders.push(Border { cells: self.pair(first), points, ends, across });
        }
        borders
    }

    fn floor(&self, sheet: Rect) -> Bitmap<Cell> {
        let mut floor = Bitmap::filled(
            (sheet.width * FLOOR_PIXELS) as usize,
            (sheet.height * FLOOR_PIXELS) as usize,
            NONE,
        );
        for (edge, &twin) in
            self.triangles.halfedges.iter().enumerate().filter(|&(edge, _)| self.pair(edge)[0] != NONE)
        {
            let wedge = [self.seeds[self.seed(edge)], self.corners[edge / 3], self.corners[twin / 3]];
            floor.fill_convex(&wedge.map(|at| (at - sheet.origin()) * FLOOR_PIXELS), self.pair(edge)[0]);
        }
        floor
    }
}

impl Border {
    /// `None` if it is too short or too bent.
    fn gate(&self) -> Option<Gate> {
        let (mut ends, is_door) = ([*self.points.first()?, *self.points.last()?], self.cells[1] == NONE);
        let is_straight = self
            .points
            .iter()
            .all(|&at| (at.nearest_on(ends) - at).length() <= MOST_BULGE / if is_door { 2.0 } else { 1.0 });
        let is_wide = (ends[1] - ends[0]).length() >= if is_door { LEAST_DOOR } else { LATTICE.least_gate };
        if (ends[0] - ends[1]).turned().dot(self.across) < 0.0 {
            ends.reverse();
        }
        let (along, crossing) = ((ends[1] - ends[0]).unit(), ends[0].halfway(ends[1]));
        let strip = |inset: f32| {
            let ([from, to], depth) =
                ([ends[0] + along * inset, ends[1] - along * inset], along.turned() * CUT);
            [from + depth, from - depth, to - depth, to + depth]
        };
        let cut = is_door.then(|| Cut {
            corners: strip(JAMB),
            doorway: strip(JAMB),
            jambs: ends,
            lining: None,
            mouth: crossing,
        });
        (is_straight && is_wide).then(|| Gate {
            cells: self.cells,
            ends,
            crossing,
            ways: Default::default(),
            cut,
        })
    }
}

/// The borders with the outside, joined end to end. The outermost runs clockwise.
fn outline(borders: &[Border]) -> Vec<Ring> {
    let mut left: Vec<&Border> = borders.iter().filter(|border| border.cells[1] == NONE).collect();
    let mut rings: Vec<Ring> = Vec::new();
    while let Some(mut border) = left.pop() {
        let mut ring = simplified_line(&border.points, TOLERANCE / 2.0);
        while let Some(next) = left.iter().position(|next| next.ends[0] == border.ends[1]) {
            border = left.swap_remove(next);
            ring.extend(&simplified_line(&border.points, TOLERANCE / 2.0)[1..]);
        }
        rings.push(ring);
    }
    if rings.iter().map(|ring| ring_area(ring)).sum::<f32>() < 0.0 {
        rings.iter_mut().for_each(|ring| ring.reverse());
    }
    rings
}

/// A straight piece of a cell's edge, with the place of its border among all of them.
type Edge = (usize, [Point; 2]);

fn clearance<'a>(at: Point, edges: impl IntoIterator<Item = &'a Edge>) -> f32 {
    edges.into_iter().map(|&(_, line)| (at.nearest_on(line) - at).length()).fold(f32::MAX, f32::min)
}

/// The middle of a cell's seeds, or if that is near a wall, a point close by that has more room.
fn roomiest(seeds: &[Point], edges: &[Edge]) -> Point {
    let mut center = seeds[(seeds.len() - 1) / 2].halfway(seeds[seeds.len() / 2]);
    for _ in 0..NUDGES {
        if clearance(center, edges) < AMPLE_ROOM {
            let near =
                (0..8).map(|turn| center + Point::polar(NUDGE, turn as f32 * FRAC_PI_4)).chain([center]);
            center = near
                .max_by(|&one, &other| clearance(one, edges).total_cmp(&clearance(other, edges)))
                .unwrap_or(center);
        }
    }
    center
}

/// Whether a pencil has room in the middle of a cell, and on the straight way from there to the gate in one of its borders.
fn has_way(center: Point, gate: &Gate, border: usize, edges: &[Edge]) -> bool {
    let has_room = |step: u32| {
        let at = center + (gate.crossing - center) * (step as f32 / 4.0);
        clearance(at, edges.iter().filter(|edge| edge.0 != border)) >= LEAST_WAY
    };
    clearance(center, edges) >= LEAST_ROOM && (1..4).all(has_room)
}

pub fn grid(seeds: &Seeds, shape: &[Ring]) -> Grid {
    let mesh = Mesh::new(seeds).snapped_to(shape);
    let (borders, floor, corner) = (mesh.borders(), mesh.floor(seeds.sheet), seeds.sheet.origin());
    let has_free_lane = |door: &Gate| {
        let out = (door.ends[0] - door.ends[1]).unit().turned();
        [0.0, LANE, -LANE].into_iter().all(|aside| {
            let at =
                |step: u32| door.crossing - corner + out.turned() * aside + out * (LANE + 0.25 * step as f32);
            (0..).map_while(|step| floor.at(at(step) * FLOOR_PIXELS)).all(|cell| cell == NONE)
        })
    };
    let mut edges = vec![Vec::new(); seeds.cells.len()];
    for (index, border) in borders.iter().enumerate() {
        let line =
            border.gate().map_or_else(|| simplified_line(&border.points, TOLERANCE), |gate| gate.ends.into());
        for cell in border.cells.into_iter().filter(|&cell| cell != NONE) {
            edges[cell as usize].extend(line.windows(2).map(|ends| (index, [ends[0], ends[1]])));
        }
    }
    let centers: Vec<Point> =
        seeds.cells.iter().zip(&edges).map(|(own, edges)| roomiest(own, edges)).collect();
    let (mut sides, mut gates, mut walls) = (vec![0; seeds.cells.len()], Vec::new(), Vec::new());
    let mut joined = std::collections::HashSet::new();
    for (index, border) in borders.iter().enumerate() {
        let own = || border.cells.into_iter().filter(|&cell| cell != NONE).map(|cell| cell as usize);
        let may_open = |gate: &Gate| {
            own().all(|cell| sides[cell] < MOST_SIDES && has_way(centers[cell], gate, index, &edges[cell]))
                && (gate.cut.is_none() || has_free_lane(gate))
        };
        // Two cells can meet twice, round a third.
        if let Some(gate) = border.gate().filter(may_open).filter(|gate| joined.insert(gate.cells)) {
            own().for_each(|cell| sides[cell] += 1);
            gates.push(gate);
        } else if border.cells[1] != NONE {
            walls.extend(
                edges[border.cells[0] as usize].iter().filter(|edge| edge.0 == index).map(|edge| edge.1),
            );
        }
    }
    let flow =
        |own: &Vec<Point>| if own.len() > 1 { (own[own.len() - 1] - own[0]).unit() } else { point(1.0, 0.0) };
    let parts = Parts {
        centers,
        flow: seeds.cells.iter().map(flow).collect(),
        outline: outline(&borders),
        gates,
        walls,
        floor,
        floor_scale: FLOOR_PIXELS,
        floor_corner: corner,
    };
    let grid = Grid { seam: seeds.seam, ..parts.into_grid(Tiling::Contour) };
    grid.subset(&grid.largest_part(&vec![true; grid.len()])).without_doors_at_seam(3.0)
}
