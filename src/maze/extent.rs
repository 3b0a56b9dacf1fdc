//! How small and how large the grid of a recipe may be.

use super::recipe::{Recipe, Sizing};
use crate::basics::geom::Size;
use crate::grid::{Dimensions, LEAST_WITH_SEAM, Motif, Tiling};

/// About the share of a motif's white that ends up as whole cells.
const USABLE_SHARE: f32 = 0.75;
/// A motif is worth solving with the first of these many cells, and better with the second.
const FEWEST_CELLS_IN_MOTIF: f32 = 18.0;
const GOOD_CELLS_IN_MOTIF: f32 = 70.0;
const GOOD_CELLS_IN_ILLUSTRATION: f32 = 30.0;
/// The same for the cells across a silhouette's limbs and strokes.
const FEWEST_CELLS_IN_LIMB: f32 = 1.25;
const GOOD_CELLS_IN_LIMB: f32 = 2.2;
/// With fewer, the bridges between letters are as wide as their strokes, and a name runs together.
const LEGIBLE_CELLS_IN_LIMB: f32 = 1.9;

/// A shape is recognised with this many cells along its shorter side, or along [`LEAST_SHARE_OF_HEIGHT`] of its height.
const CELLS_ALONG_MASK: f32 = 12.0;
/// A shape that a route draws needs twice as many.
const CELLS_ALONG_ROUTE: f32 = 24.0;
const LEAST_SHARE_OF_HEIGHT: f32 = 0.8;
/// A route through a shape is short for its cells, so marks need so many times more of them.
const SHAPE_ALLOWANCE: u64 = 2;
/// About the share of a scene's cells that have a road, and the cells with which it looks like a whole landscape.
const PERCENT_BESIDE_CLEARINGS: u64 = 80;
const GOOD_CELLS_IN_SCENE: u64 = 40;
const CELLS_WITH_CHOICES: u64 = 28;
const MOST_CHOSEN_CELLS: u64 = 15_000;
/// With fewer, contours across two pages have no room for a disc on each, and look crude.
const ROWS_OF_CONTOURS_WITH_SEAM: f32 = 14.5;

impl Recipe {
    /// The fewest rows that this maze can have, or rings if it is round.
    pub fn fewest_rows(&self) -> u32 {
        let for_seam = if self.has_seam { LEAST_WITH_SEAM.rows } else { 0 };
        self.family.least_side(self).max(self.tiling.least_side()).max(for_seam)
    }

    /// The fewest columns, or rings. Only a maze on two pages needs more of them than of rows.
    pub fn fewest_columns(&self) -> u32 {
        let is_wide = self.has_seam && !self.tiling.lattice().is_round;
        // A wall takes no column of its own.
        let for_seam = LEAST_WITH_SEAM.columns - u32::from(self.has_seam_along_wall());
        self.fewest_rows().max(if is_wide { for_seam } else { 0 })
    }

    /// The columns at which its motif has so many cells, and so many across each limb.
    fn columns_for_motif(&self, area: Size, cells: f32, across_limb: f32) -> Option<u32> {
        let motif = self.motif()?;
        let for_cells = (USABLE_SHARE * motif.white_area() / cells).sqrt();
        let cell = match motif {
            Motif::Silhouette(stencil) => for_cells.min(stencil.thickness() / across_limb),
            Motif::Drawing(_) => for_cells,
        };
        // A drawing with gaps in its outline seems to have no white at all.
        let cell = if cell > 0.0 { cell } else { motif.size().width / CELLS_ALONG_MASK };
        Some(self.tiling.most_columns(area, cell * motif.size().scale_into(area)).max(self.fewest_columns()))
    }

    /// The fewest columns that fill `area` and still give a real maze, even if its corridors are then too narrow.
    pub fn needed_columns(&self, area: Size) -> u32 {
        let cells = FEWEST_CELLS_IN_MOTIF.max(self.cells_for_marks() as f32);
        self.columns_for_motif(area, cells, FEWEST_CELLS_IN_LIMB)
            .unwrap_or_else(|| self.columns_for_shape_and_marks(area))
    }

    /// The columns to take where the corridors must be too narrow anyway.
    pub fn legible_columns(&self, area: Size) -> u32 {
        let for_motif = self.columns_for_motif(area, FEWEST_CELLS_IN_MOTIF, LEGIBLE_CELLS_IN_LIMB);
        self.needed_columns(area).max(for_motif.unwrap_or(0))
    }

    fn cells_for_marks(&self) -> u64 {
        let cells = self.traits().marks.map_or(0, |needs| needs.ample_cells);
        let cells = if self.has_clearings() { cells * 100 / PERCENT_BESIDE_CLEARINGS } else { cells };
        if self.mask.is_some() || self.drawing.is_some() { SHAPE_ALLOWANCE * cells } else { cells }
    }

    /// The fewest columns that fill `area` with so many cells.
    pub fn columns_for_cells(&self, cells: u64, area: Size) -> u32 {
        let is_enough = |&columns: &u32| self.tiling.cells(self.filling(columns, area)) >= cells;
        (self.fewest_columns()..).find(is_enough).unwrap_or(self.fewest_columns())
    }

    /// About the most cells that it can get.
    pub fn most_cells(&self) -> u64 {
        let (all, extent) = (self.tiling.cells(self.largest()), self.tiling.extent(self.largest()));
        let all = if self.has_clearings() { all * PERCENT_BESIDE_CLEARINGS / 100 } else { all };
        let Some(motif) = self.motif() else { return all };
        let scale = motif.size().scale_into(extent);
        (all as f32 * USABLE_SHARE * motif.white_area() * scale * scale / (extent.width * extent.height))
            .max(1.0) as u64
    }

    /// The longer side of its motif at these dimensions, in corridors.
    pub fn motif_side(&self, dimensions: Dimensions) -> f32 {
        self.motif().map_or(0.0, |motif| {
            motif.size().scale_into(self.tiling.extent(dimensions))
                * motif.size().width.max(motif.size().height)
        })
    }

    /// The fewest columns worth choosing to fill `area`: a shape must stay recognisable.
    pub fn least_columns(&self, area: Size) -> u32 {
        let for_scene =
            if self.has_clearings() { self.columns_for_cells(GOOD_CELLS_IN_SCENE, area) } else { 0 };
        // Smaller grids hold so few good mazes that two authors' books would share some.
        let for_choices = if self.wishes.real_wrong_turns > 0 {
            self.columns_for_cells(CELLS_WITH_CHOICES, area)
        } else {
            0
        };
        let for_discs = if self.has_seam && self.tiling == Tiling::Contour {
            (ROWS_OF_CONTOURS_WITH_SEAM * area.width / area.height).ceil() as u32
        } else {
            0
        };
        self.columns_for_shape_and_marks(area).max(for_scene).max(for_choices).max(for_discs)
    }

    fn columns_for_shape_and_marks(&self, area: Size) -> u32 {
        self.columns_for_shape(area).max(self.columns_for_cells(self.cells_for_marks(), area))
    }

    fn columns_for_shape(&self, area: Size) -> u32 {
        // An illustration is recognised whatever its cells.
        let is_illustration = self.motif().is_some_and(|motif| motif.illustration().is_some());
        let good = if is_illustration { GOOD_CELLS_IN_ILLUSTRATION } else { GOOD_CELLS_IN_MOTIF };
        let cells = good.max(self.cells_for_marks() as f32);
        if let Some(columns) = self.columns_for_motif(area, cells, GOOD_CELLS_IN_LIMB) {
            return columns;
        }
        let Some(shape) = self.shape().map(|shape| shape.bounds().size()) else {
            return self.fewest_columns().max(self.tiling.lattice().least_useful_columns);
        };
        let cells_along = if self.mask.is_some() { CELLS_ALONG_MASK } else { CELLS_ALONG_ROUTE };
        let along = shape.height.min(shape.width).max(shape.height * LEAST_SHARE_OF_HEIGHT);
        self.tiling
            .most_columns(area, along * shape.scale_into(area) / cells_along)
            .max(self.fewest_columns())
    }

    /// The grid of about so many columns that fills `area` and suits this maze.
    pub fn filling(&self, columns: u32, area: Size) -> Dimensions {
        let Dimensions { columns, rows } = self.tiling.filling(columns, area);
        let step = self.traits().size_step;
        Dimensions { columns: columns / step * step, rows: (rows / step * step).max(self.fewest_rows()) }
    }

    /// The largest grid that the maze may get.
    pub fn largest(&self) -> Dimensions {
        match self.sizing {
            Sizing::Fixed(dimensions) => dimensions,
            Sizing::Free { area, most, .. } => self.filling(most.max(self.fewest_columns()), area),
        }
    }

    /// A free size stays far below its limit on a large page, since level 10 needs only so many cells.
    pub fn expected_cells(&self) -> u64 {
        let cells = self.tiling.cells(self.largest());
        if matches!(self.sizing, Sizing::Free { .. }) { cells.min(MOST_CHOSEN_CELLS) } else { cells }
    }
}
