//! Everything that decides one maze.

use std::sync::Arc;

use super::carve::{Algorithm, Grain};
use super::doors::DoorRule;
use crate::choice::choice;
use crate::format::Format;
use crate::geom::Size;
use crate::grid::{Dimensions, Stencil, Tiling};

use crate::random::Key;

choice!(Kind, "kind" { Perfect = "perfect", Braid = "braid", SingleBraid = "single-braid" });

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

    /// The mask or the picture.
    pub fn shape(&self) -> Option<&Stencil> {
        self.mask.as_deref().or(self.picture.as_deref())
    }

    /// The fewest columns worth choosing to fill `area`: a shape must stay recognisable.
    pub fn least_columns(&self, area: Size) -> u32 {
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
            picture,
            doors,
        } = self;
        let shapes = [mask, picture].map(|shape| shape.as_ref().map(|shape| shape.fingerprint));
        key.bytes(format!(
            "{:?}",
            (format.number, place, sizing, target, algorithm, grain, kind, weave, tiling, shapes, doors)
        ))
    }
}
