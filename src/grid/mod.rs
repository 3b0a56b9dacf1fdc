//! One immutable graph of cells, sides and vertices, whatever the tiling or the mask.
//!
//! The unit of length is one corridor's width. A cell's sides run clockwise.

mod cairo;
mod circle;
mod clearings;
pub mod contour;
mod fit;
mod heading;
mod hex;
mod mask;
mod octagon;
mod organic;
mod polygons;
mod portrait;
mod prune;
mod rim;
mod seam;
mod spokes;
mod square;
mod stencil;
pub mod terraces;
mod tiling;
mod triangle;

use std::sync::OnceLock;

pub use clearings::clearings;
pub use fit::{Art, Cut, Cutting, Fitted, LineArt, Motif, fit};
pub use mask::join_parts;
pub use portrait::Portrait;
pub use seam::LEAST_WITH_SEAM;
pub use square::{EAST, NORTH, SOUTH, WEST, compass, facing, turned};
pub use stencil::{Origin, Stencil};
pub use tiling::{Composition, Dimensions, Tiling};

use crate::basics::geom::{Point, Rect, point, size};
use heading::Heading;
use polygons::Polygons;
use spokes::Spokes;

pub type Cell = u32;
pub type Vertex = u32;
/// One side of one cell: the cell's index in the high bits, the side's in the low ones.
pub type Side = u32;
pub const NONE: u32 = u32::MAX;
/// The fewest columns and rows of any maze.
pub const LEAST_SIDE: u32 = 2;
/// A set of a cell's sides is one byte.
pub const MOST_SIDES: usize = 8;

pub struct Grid {
    pub tiling: Tiling,
    pub centers: Vec<Point>,
    pub vertices: Vec<Point>,
    /// If set, a side whose ends are equally far from here is an arc around it.
    pub hub: Option<Point>,
    pub bounds: Rect,
    /// The least distance between the centres of neighbours.
    pub pitch: f32,
    /// Sides with no cell behind them, around holes too.
    pub boundary: Vec<Side>,
    /// The boundary sides that face free paper, where a door can go.
    pub rim: Vec<Side>,
    /// Set if it fills a motif. A cell's only sides are then those that a maze may open.
    pub fitted: Option<Fitted>,
    /// If it lies on two pages, how far from the left the spine is. Any cell that has its centre there is a plain corridor.
    pub seam: Option<f32>,
    /// For each cell, the set of the sides that a carver should prefer. Empty if there are none.
    pub leanings: Vec<u8>,
    /// On terraces, the boxes that are free for towers.
    pub plots: Vec<Rect>,
    inner_sides: Vec<Side>,
    shift: u32,
    side_counts: Vec<u8>,
    first_vertex: Vec<Vertex>,
    /// Empty where each side ends at the start of the next.
    last_vertex: Vec<Vertex>,
    twins: Vec<Side>,
    headings: Vec<Heading>,
    spokes: OnceLock<Spokes>,
}

impl Grid {
    fn new(tiling: Tiling, polygons: Polygons) -> Self {
        let (shift, first_vertex) = polygons.strided_corners();
        let Polygons { centers, vertices, hub, seam, side_counts, .. } = polygons;
        let mut grid = Self {
            twins: vec![NONE; first_vertex.len()],
            headings: vec![Heading::default(); first_vertex.len()],
            bounds: Rect::default(),
            pitch: 1.0,
            boundary: Vec::new(),
            rim: Vec::new(),
            fitted: None,
            seam,
            leanings: Vec::new(),
            plots: Vec::new(),
            last_vertex: Vec::new(),
            inner_sides: Vec::new(),
            spokes: OnceLock::new(),
            tiling,
            centers,
            vertices,
            hub,
            shift,
            side_counts,
            first_vertex,
        };
        grid.pair_sides();
        grid.boundary = grid.all_sides().filter(|&side| grid.twin(side) == NONE).collect();
        grid.rim = grid.boundary.clone();
        let outline = grid.boundary.iter().map(|&side| grid.end_points(side).0);
        grid.bounds = match hub {
            Some(hub) => {
                let radii = outline.filter_map(|at| Some((at - grid.hub_of(at)?).length()));
                let (diameter, middle) = (2.0 * radii.fold(0.0, f32::max), seam.unwrap_or(hub.x));
                Rect::centered(point(middle, hub.y), size(diameter + 2.0 * (middle - hub.x), diameter))
            }
            None => Rect::around(outline),
        };
        grid
    }

    fn pair_sides(&mut self) {
        // Sides still without a twin, in one linked list for each vertex that they start from.
        let mut latest = vec![NONE; self.vertices.len()];
        let mut earlier = vec![NONE; self.twins.len()];
        for cell in self.cells() {
            for side in self.sides(cell) {
                let (from, to) = self.ends(side);
                let mut other = latest[to as usize];
                while other != NONE && self.ends(other).1 != from {
                    other = earlier[other as usize];
                }
                if other == NONE {
                    earlier[side as usize] = std::mem::replace(&mut latest[from as usize], side);
                    self.headings[side as usize] = self.measure_heading(side);
                } else {
                    (self.twins[side as usize], self.twins[other as usize]) = (other, side);
                    self.headings[side as usize] = self.headings[other as usize].reversed();
                    self.inner_sides.push(other);
                    self.pitch = self.pitch.min((self.center(cell) - self.center(self.cell(other))).length());
                }
            }
        }
    }

    /// Round a hub, a direction is measured against the ring instead of the page.
    fn measure_heading(&self, side: Side) -> Heading {
        let (from, to) = self.end_points(side);
        let mut along = (to - from).unit();
        if let Some(hub) = self.hub_of(from.halfway(to)) {
            let outward = (from.halfway(to) - hub).unit();
            along = point(outward.cross(along), outward.dot(along));
        }
        Heading::of(along)
    }

    /// The grid of the cells that are kept, in their old order.
    pub fn subset(&self, keep: &[bool]) -> Self {
        if let Some(fitted) = &self.fitted {
            return self.fitted_subset(fitted, keep);
        }
        let mut polygons = Polygons::new(self.vertices.clone(), self.hub);
        polygons.seam = self.seam;
        for cell in self.cells().filter(|&cell| keep[cell as usize]) {
            polygons.push(self.center(cell), self.sides(cell).map(|side| self.ends(side).0));
        }
        let mut grid = Self::new(self.tiling, polygons);
        grid.rim = rim::facing_free_paper(&grid);
        grid
    }

    /// For each cell, whether it is in the largest part that hangs together among those that are kept.
    fn largest_part(&self, keep: &[bool]) -> Vec<bool> {
        let mut parts = mask::parts(self, keep);
        let main = self.cells().filter(|&cell| keep[cell as usize]).max_by_key(|&cell| parts.size_of(cell));
        self.cells().map(|cell| main.is_some_and(|main| parts.together(cell, main))).collect()
    }

    pub fn len(&self) -> usize {
        self.centers.len()
    }

    /// One more than the highest [`Side`].
    pub fn side_limit(&self) -> usize {
        self.twins.len()
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.len() as u32
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.centers[cell as usize]
    }

    pub fn side(&self, cell: Cell, index: u32) -> Side {
        cell << self.shift | index
    }

    pub fn cell(&self, side: Side) -> Cell {
        side >> self.shift
    }

    /// Its place among its cell's sides, from 0.
    pub fn index(&self, side: Side) -> u32 {
        side - self.side(self.cell(side), 0)
    }

    /// The side's bit in a set of its cell's sides.
    pub fn bit(&self, side: Side) -> u8 {
        1 << self.index(side)
    }

    /// The set of all of a cell's sides.
    pub fn all_bits(&self, cell: Cell) -> u8 {
        ((1_u16 << self.side_counts[cell as usize]) - 1) as u8
    }

    pub fn sides(&self, cell: Cell) -> std::ops::Range<Side> {
        let first = self.side(cell, 0);
        first..first + u32::from(self.side_counts[cell as usize])
    }

    pub fn all_sides(&self) -> impl Iterator<Item = Side> {
        self.cells().flat_map(|cell| self.sides(cell))
    }

    /// Each side between two cells, under the lower of its two names.
    pub fn inner_sides(&self) -> &[Side] {
        &self.inner_sides
    }

    /// How many of those are walls in a maze without loops.
    pub fn inner_walls(&self) -> usize {
        (self.inner_sides.len() + 1).saturating_sub(self.len())
    }

    /// The same side as the neighbour names it, or [`NONE`].
    pub fn twin(&self, side: Side) -> Side {
        self.twins[side as usize]
    }

    pub fn across(&self, side: Side) -> Option<Cell> {
        let twin = self.twin(side);
        (twin != NONE).then(|| self.cell(twin))
    }

    /// The cells on both sides of an inner side.
    pub fn pair(&self, side: Side) -> (Cell, Cell) {
        (self.cell(side), self.cell(self.twin(side)))
    }

    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.sides(cell).filter_map(|side| self.across(side))
    }

    pub fn is_enclosed(&self, cell: Cell) -> bool {
        self.sides(cell).all(|side| self.twin(side) != NONE)
    }

    /// The cell's next side, clockwise.
    pub fn next(&self, side: Side) -> Side {
        let all = self.sides(self.cell(side));
        if side + 1 == all.end { all.start } else { side + 1 }
    }

    pub fn ends(&self, side: Side) -> (Vertex, Vertex) {
        let last = self
            .last_vertex
            .get(side as usize)
            .unwrap_or_else(|| &self.first_vertex[self.next(side) as usize]);
        (self.first_vertex[side as usize], *last)
    }

    pub fn end_points(&self, side: Side) -> (Point, Point) {
        let (from, to) = self.ends(side);
        (self.vertices[from as usize], self.vertices[to as usize])
    }

    /// The middle of the ring that a point is on. On two pages each half has its own, and the seam between them none.
    pub fn hub_of(&self, at: Point) -> Option<Point> {
        let (hub, Some(seam)) = (self.hub?, self.seam) else { return self.hub };
        let (half_gap, beyond) = (seam - hub.x, at.x - seam);
        (beyond.abs() > half_gap - 0.01).then(|| point(seam + half_gap.copysign(beyond), hub.y))
    }

    /// The hub, if the way between two points is an arc around it.
    pub fn arc_hub(&self, from: Point, to: Point) -> Option<Point> {
        let is_on_one_ring = |&hub: &Point| ((from - hub).length() - (to - hub).length()).abs() < 0.01;
        self.hub_of(from.halfway(to)).filter(is_on_one_ring)
    }

    pub fn midpoint(&self, side: Side) -> Point {
        let (from, to) = self.end_points(side);
        match self.arc_hub(from, to) {
            Some(hub) => hub + (from.halfway(to) - hub).unit() * (from - hub).length(),
            None => from.halfway(to),
        }
    }

    /// Where the way out through a side is clear of the wall.
    pub fn mouth(&self, side: Side) -> Point {
        if self.tiling == Tiling::Terraces {
            return self.walkway(side)[2];
        }
        let cut = self.fitted.as_ref().and_then(|fitted| fitted.gate(side).cut);
        cut.map_or_else(|| self.midpoint(side), |cut| cut.mouth)
    }

    /// From wall to wall across a side, as it is printed.
    pub fn opening(&self, side: Side) -> [Point; 2] {
        let cut = self.fitted.as_ref().and_then(|fitted| fitted.gate(side).cut);
        cut.map_or_else(|| self.end_points(side).into(), |cut| cut.jambs)
    }

    /// The unit vector that leaves the cell through this side.
    pub fn outward(&self, side: Side) -> Point {
        let (from, to) = self.end_points(side);
        (from - to).unit().turned()
    }

    /// Whether going in by one side of a cell and out by the other is going straight on.
    pub fn are_opposite(&self, a: Side, b: Side) -> bool {
        self.headings[a as usize] == self.headings[b as usize].reversed()
    }

    fn are_parallel(&self, a: Side, b: Side) -> bool {
        self.headings[a as usize] == self.headings[b as usize] || self.are_opposite(a, b)
    }

    /// Whether a step through this side goes across the page, or along a ring.
    pub fn leads_sideways(&self, side: Side) -> bool {
        self.headings[side as usize].is_upright()
    }

    /// Whether a motif's ink, or a wall that never opens, touches this vertex.
    pub fn is_anchored(&self, vertex: Vertex) -> bool {
        self.fitted.as_ref().is_some_and(|fitted| fitted.is_anchored(vertex))
    }

    /// Whether the centres of its cells tell where its walls are.
    pub fn is_regular(&self) -> bool {
        let lattice = self.tiling.lattice();
        self.fitted.is_none() && lattice.is_regular && (self.seam.is_none() || lattice.is_square)
    }

    /// Whether a tiling was laid over a drawing or a smooth outline to make it.
    pub fn is_in_motif(&self) -> bool {
        self.fitted.is_some() && !self.tiling.is_composed()
    }

    pub fn spokes(&self) -> &Spokes {
        self.spokes.get_or_init(|| Spokes::of(self))
    }

    /// The cell nearest to the middle.
    pub fn middle(&self) -> Cell {
        let distance = |&cell: &Cell| (self.center(cell) - self.bounds.center()).length();
        self.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
