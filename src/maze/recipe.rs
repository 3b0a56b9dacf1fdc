//! Everything that decides one maze.

use std::sync::Arc;

use super::carve::{Algorithm, Grain};
use super::doors::DoorRule;
use crate::choice::choice;
use crate::format::Format;
use crate::geom::Size;
use crate::grid::{Dimensions, LineArt, Motif, Stencil, Tiling};

use crate::random::Key;

choice!(Kind, "kind" { Perfect = "perfect", Braid = "braid", SingleBraid = "single-braid" });

choice!(Outline, "outline" { Steps = "steps", Smooth = "smooth" });

/// About the share of a motif's white that ends up as whole cells.
const USABLE_SHARE: f32 = 0.75;
/// A motif is worth solving with the first of these many cells, and better with the second.
const FEWEST_CELLS_IN_MOTIF: f32 = 18.0;
const GOOD_CELLS_IN_MOTIF: f32 = 70.0;
/// The same for the cells across a silhouette's limbs and strokes.
const FEWEST_CELLS_IN_LIMB: f32 = 1.25;
const GOOD_CELLS_IN_LIMB: f32 = 2.2;

/// A shape is recognised with this many cells along its shorter side, or along [`LEAST_SHARE_OF_HEIGHT`] of its height.
const CELLS_ALONG_MASK: f32 = 12.0;
const CELLS_ALONG_PICTURE: f32 = 24.0;
const LEAST_SHARE_OF_HEIGHT: f32 = 0.8;
const MOST_CHOSEN_CELLS: u64 = 15_000;

#[derive(Clone, Copy, Debug)]
pub enum Sizing {
    Fixed(Dimensions),
    /// Any grid with the proportions of `area`, up to `most` columns. Past `roomy` columns, a harder
    /// texture is better than a finer grid.
    Free {
        area: Size,
        roomy: u32,
        most: u32,
    },
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub format: Format,
    pub key: Key,
    /// Counts through a section, so that neighbours get different textures.
    pub place: usize,
    pub sizing: Sizing,
    pub target: Option<f64>,
    pub algorithm: Option<Algorithm>,
    pub grain: Grain,
    pub kind: Kind,
    pub weave: f32,
    pub tiling: Tiling,
    pub mask: Option<Arc<Stencil>>,
    pub outline: Outline,
    pub drawing: Option<Arc<LineArt>>,
    pub picture: Option<Arc<Stencil>>,
    pub doors: Option<DoorRule>,
}

impl Recipe {
    pub fn door_rule(&self) -> DoorRule {
        self.doors.unwrap_or_default()
    }

    /// Whether its doors are on the rim and free to stand anywhere there.
    pub fn has_free_doors(&self) -> bool {
        self.picture.is_none() && matches!(self.door_rule(), DoorRule::Longest | DoorRule::Opposite)
    }

    pub fn keeps_doors_apart(&self) -> bool {
        self.format.keeps_doors_apart && self.has_free_doors()
    }

    pub fn is_woven(&self) -> bool {
        self.weave > 0.0
    }

    /// The fewest columns and rows that this maze can have.
    pub fn least_side(&self) -> u32 {
        let has_inner_door = matches!(self.door_rule(), DoorRule::Inside | DoorRule::Center);
        match self.kind {
            _ if self.picture.is_some() => 12,
            Kind::SingleBraid => 6,
            Kind::Braid => self.tiling.lattice().least_useful_columns,
            Kind::Perfect if self.is_woven() => 4,
            Kind::Perfect if has_inner_door => 3,
            Kind::Perfect => 2,
        }
    }

    /// What its grid is fitted into.
    pub fn motif(&self) -> Option<Motif<'_>> {
        let smooth = self.mask.as_deref().filter(|_| self.outline == Outline::Smooth);
        self.drawing.as_deref().map(Motif::Drawing).or(smooth.map(Motif::Silhouette))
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
        Some(self.tiling.most_columns(area, cell * motif.size().scale_into(area)).max(self.least_side()))
    }

    /// The fewest columns that fill `area` and still give a real maze, even if its corridors are then too narrow.
    pub fn needed_columns(&self, area: Size) -> u32 {
        self.columns_for_motif(area, FEWEST_CELLS_IN_MOTIF, FEWEST_CELLS_IN_LIMB)
            .unwrap_or_else(|| self.least_columns(area))
    }

    /// About the most cells that it can get.
    pub fn most_cells(&self) -> u64 {
        let (all, extent) = (self.tiling.cells(self.largest()), self.tiling.extent(self.largest()));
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

    /// The mask or the picture.
    pub fn shape(&self) -> Option<&Stencil> {
        self.mask.as_deref().or(self.picture.as_deref())
    }

    /// The fewest columns worth choosing to fill `area`: a shape must stay recognisable.
    pub fn least_columns(&self, area: Size) -> u32 {
        if let Some(columns) = self.columns_for_motif(area, GOOD_CELLS_IN_MOTIF, GOOD_CELLS_IN_LIMB) {
            return columns;
        }
        let Some(shape) = self.shape().map(|shape| shape.bounds().size()) else {
            return self.least_side().max(self.tiling.lattice().least_useful_columns);
        };
        let cells_along = if self.picture.is_some() { CELLS_ALONG_PICTURE } else { CELLS_ALONG_MASK };
        let along = shape.height.min(shape.width).max(shape.height * LEAST_SHARE_OF_HEIGHT);
        self.tiling.most_columns(area, along * shape.scale_into(area) / cells_along).max(self.least_side())
    }

    /// The grid of about so many columns that fills `area` and suits this maze.
    pub fn filling(&self, columns: u32, area: Size) -> Dimensions {
        let Dimensions { columns, rows } = self.tiling.filling(columns, area);
        let step = if self.picture.is_some() { 2 } else { 1 };
        Dimensions { columns: columns / step * step, rows: (rows / step * step).max(self.least_side()) }
    }

    /// The largest grid that the maze may get.
    pub fn largest(&self) -> Dimensions {
        match self.sizing {
            Sizing::Fixed(dimensions) => dimensions,
            Sizing::Free { area, most, .. } => self.filling(most.max(self.least_side()), area),
        }
    }

    /// A free size stays far below its limit on a large page, since level 10 needs only so many cells.
    pub fn expected_cells(&self) -> u64 {
        let cells = self.tiling.cells(self.largest());
        if matches!(self.sizing, Sizing::Free { .. }) { cells.min(MOST_CHOSEN_CELLS) } else { cells }
    }

    /// Equal for two recipes only if they give the same maze.
    pub fn fingerprint(&self) -> Key {
        // Taken apart, so that a new field cannot be forgotten here.
        let Self {
            format,
            key,
            place,
            sizing,
            target,
            algorithm,
            grain,
            kind,
            weave,
            tiling,
            mask,
            outline,
            drawing,
            picture,
            doors,
        } = self;
        let shapes = [mask, picture].map(|shape| shape.as_ref().map(|shape| shape.fingerprint));
        let shapes = (shapes, outline, drawing.as_ref().map(|drawing| drawing.fingerprint));
        key.bytes(format!(
            "{:?}",
            (format.number, place, sizing, target, algorithm, grain, kind, weave, tiling, shapes, doors)
        ))
    }
}
