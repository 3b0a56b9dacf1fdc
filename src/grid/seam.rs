//! The seam of a maze that lies on two pages. Formats freeze this.
//!
//! The two halves stand apart, but for a few cells that are plain corridors from one to the other. So there is nothing
//! to decide at the spine, and few ways to follow across it.
//!
//! A maze that can spare no cell, or fills a drawing, is instead cut along a straight wall. Its ways cross through gaps in that.

use super::polygons::Polygons;
use super::{Cell, Dimensions, Grid, Side, Vertex, rim};
use crate::basics::geom::{Point, point};
use crate::basics::sets::Sets;

/// Each half then has at least three columns, or rings, and there is room for two crossings.
pub const LEAST_WITH_SEAM: Dimensions = Dimensions { columns: 7, rows: 4 };
/// There is a crossing for each so many corridors of the height, within these limits.
const HEIGHT_FOR_A_CROSSING: u32 = 6;
const CROSSINGS: [u32; 2] = [2, 7];
/// In corridors: the least paper between the halves, the narrowest crossing, and the room that its sign needs.
const GAP: f32 = 1.0;
const NARROWEST: f32 = 0.49;
const APART: f32 = 2.5;
/// A door, with its label and its character, keeps this share of the width from the spine.
const ROOM_FOR_A_DOOR: f32 = 0.08;

/// How far down a seam of this height its crossings should be.
pub(super) fn crossing_heights(height: f32) -> impl Iterator<Item = f32> {
    let count = (height as u32 / HEIGHT_FOR_A_CROSSING).clamp(CROSSINGS[0], CROSSINGS[1]);
    (0..count).map(move |index| height * (2 * index + 1) as f32 / (2 * count) as f32)
}

impl Grid {
    pub fn is_in_seam(&self, cell: Cell) -> bool {
        Some(self.center(cell).x) == self.seam
    }

    /// If it has a seam and this is not so, it is cut along a wall.
    pub fn has_cells_in_seam(&self) -> bool {
        self.cells().any(|cell| self.is_in_seam(cell))
    }

    pub fn is_on_first_page(&self, cell: Cell) -> bool {
        self.seam.is_none_or(|seam| self.center(cell).x < seam)
    }

    /// Whether an inner side leads from one page to the other.
    pub fn crosses_seam(&self, side: Side) -> bool {
        let (one, other) = self.pair(side);
        self.is_on_first_page(one) != self.is_on_first_page(other)
    }

    /// Whether a door here would be clear of the spine.
    pub fn has_room_for_door(&self, cell: Cell) -> bool {
        let least = (ROOM_FOR_A_DOOR * self.bounds.width).max(GAP);
        self.seam.is_none_or(|seam| (self.center(cell).x - seam).abs() >= least)
    }

    /// With all its cells, and a seam at this `x`.
    pub fn with_seam_at(self, seam: f32) -> Self {
        Self { seam: Some(seam), ..self }.without_doors_at_seam(GAP)
    }

    /// For a grid of polygons that was made at these dimensions.
    pub fn with_seam(&self, dimensions: Dimensions) -> Self {
        let is_whole = self.tiling.lattice().is_square && self.len() as u64 == dimensions.product();
        let (grid, reach) = match self.hub {
            // The cell in the middle of the rings would be a fork on the spine.
            Some(hub) => self.subset(&self.centers.iter().map(|&at| at != hub).collect::<Vec<_>>()).parted(),
            None if is_whole => (self.without_middle_column(), GAP),
            None => self.parted(),
        };
        grid.without_doors_at_seam(reach)
    }

    /// A door within `reach` of the spine would have no room for its arrow.
    pub(super) fn without_doors_at_seam(mut self, reach: f32) -> Self {
        let is_clear =
            |&side: &Side| self.seam.is_none_or(|seam| (self.midpoint(side).x - seam).abs() >= reach);
        self.rim = self.rim.iter().copied().filter(is_clear).collect();
        self
    }

    fn without_middle_column(&self) -> Self {
        let seam = (self.bounds.right() / 2.0).floor() + 0.5;
        let is_crossing =
            |at: &Point| crossing_heights(self.bounds.height).any(|height| height as u32 == at.y as u32);
        let keep: Vec<bool> = self.centers.iter().map(|at| at.x != seam || is_crossing(at)).collect();
        Self { seam: Some(seam), ..self.subset(&keep) }
    }

    /// With its right half moved away from its left, and new cells between them. Also returns how wide that gap is.
    fn parted(&self) -> (Self, f32) {
        // A little to one side, so that a column of cells in the very middle stays whole.
        let is_left = |cell| self.center(cell).x < self.bounds.center().x + 0.01;
        let is_cut =
            |&side: &Side| is_left(self.cell(side)) && self.across(side).is_some_and(|other| !is_left(other));
        let cut: Vec<Side> = self.all_sides().filter(is_cut).collect();
        let across = || cut.iter().map(|&side| self.end_points(side)).flat_map(|(from, to)| [from.x, to.x]);
        let middle = self.bounds.center().x;
        let [least, most] = [f32::min, f32::max].map(|pick| across().reduce(pick).unwrap_or(middle));
        let (shift, seam) = (point(most - least + GAP, 0.0), most + GAP / 2.0);
        let moved = self.vertices.iter().map(|&at| at + shift);
        let mut polygons = Polygons::new(self.vertices.iter().copied().chain(moved).collect(), self.hub);
        polygons.seam = Some(seam);
        let copy = self.vertices.len() as Vertex;
        for cell in self.cells() {
            let (shift, first) = if is_left(cell) { (Point::default(), 0) } else { (shift, copy) };
            polygons.push(self.center(cell) + shift, self.sides(cell).map(|side| first + self.ends(side).0));
        }
        for side in self.crossings_among(&cut) {
            let (top, bottom) = self.ends(side);
            polygons.push(point(seam, self.midpoint(side).y), [top, copy + top, copy + bottom, bottom]);
        }
        let mut grid = Self::new(self.tiling, polygons);
        grid.rim = rim::facing_free_paper(&grid);
        (grid.subset(&grid.largest_part(&vec![true; grid.len()])), shift.x)
    }

    /// Of the sides along the seam, some that are evenly spread, and any more that a part of a shape hangs by.
    fn crossings_among(&self, cut: &[Side]) -> Vec<Side> {
        let span = |side: Side| <[Point; 2]>::from(self.end_points(side)).map(|end| end.y);
        let is_open = |&side: &Side| {
            let [top, bottom] = span(side);
            let is_in_way = |&other: &Side| {
                let [from, to] = span(other);
                other != side && from.max(to).min(bottom) - from.min(to).max(top) > 0.01
            };
            bottom - top >= NARROWEST && !cut.iter().any(is_in_way)
        };
        let open: Vec<Side> = cut.iter().copied().filter(is_open).collect();
        let height_of = |side: Side| self.midpoint(side).y - self.bounds.y;
        let nearest = |height: f32| {
            let miss = |&side: &Side| (height_of(side) - height).abs();
            open.iter().copied().min_by(|one, other| miss(one).total_cmp(&miss(other)))
        };
        let mut parts = Sets::new(self.len());
        for &side in
            self.inner_sides.iter().filter(|&&side| !cut.contains(&side) && !cut.contains(&self.twin(side)))
        {
            parts.join(self.pair(side).0, self.pair(side).1);
        }
        let even = crossing_heights(self.bounds.height).filter_map(nearest).map(|side| (side, true));
        let mut chosen: Vec<Side> = Vec::new();
        for (side, is_wanted) in even.chain(open.iter().map(|&side| (side, false))) {
            let (left, right) = self.pair(side);
            let has_room = chosen.iter().all(|&other| (height_of(other) - height_of(side)).abs() >= APART);
            if has_room && (parts.join(left, right) || is_wanted) {
                chosen.push(side);
            }
        }
        chosen
    }
}
