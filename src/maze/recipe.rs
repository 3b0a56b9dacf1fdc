//! Everything that decides one maze.

use std::sync::Arc;

use super::carve::{Algorithm, Grain};
use super::doors::DoorRule;
use super::family::{Family, Traits};
use super::wishes::Wishes;
use crate::basics::choice::choice;
use crate::basics::geom::Size;
use crate::format::Format;
use crate::grid::{Cutting, Dimensions, LineArt, Motif, Portrait, Stencil, Tiling};

use crate::basics::random::Fingerprint;

choice!(Outline, "outline" { Steps = "steps", Smooth = "smooth" });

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
    pub key: Fingerprint,
    /// Counts through a section, so that neighbours get different textures.
    pub place: usize,
    pub sizing: Sizing,
    pub target: Option<f64>,
    pub algorithm: Option<Algorithm>,
    pub grain: Grain,
    pub family: Arc<dyn Family>,
    pub weave: f32,
    pub tiling: Tiling,
    pub mask: Option<Arc<Stencil>>,
    pub outline: Outline,
    pub drawing: Option<Arc<LineArt>>,
    pub cutting: Cutting,
    pub portrait: Option<Arc<Portrait>>,
    pub doors: Option<DoorRule>,
    pub has_decoys: bool,
    /// Whether it is to lie on two pages, with only a few plain corridors from one half to the other.
    pub has_seam: bool,
    /// Whether it will be drawn as roads through a scene. Which scene that is does not change the maze.
    pub is_scene: bool,
    pub wishes: Wishes,
}

impl Recipe {
    pub fn traits(&self) -> Traits {
        self.family.traits()
    }

    pub fn door_rule(&self) -> DoorRule {
        self.doors.unwrap_or_default()
    }

    /// Whether its doors are on the rim and free to stand anywhere there.
    pub fn has_free_doors(&self) -> bool {
        self.traits().has_movable_doors
            && self.has_choices()
            && matches!(self.door_rule(), DoorRule::Longest | DoorRule::Opposite)
    }

    pub fn has_choices(&self) -> bool {
        self.traits().has_choices
    }

    pub fn keeps_doors_apart(&self) -> bool {
        self.format.keeps_doors_apart && self.has_free_doors()
    }

    /// Whether some cells are left out, for a scene's landmarks. A mask leaves room enough round itself.
    pub fn has_clearings(&self) -> bool {
        self.is_scene && self.mask.is_none() && self.traits().takes_clearings
    }

    /// Whether it lies on two pages and is cut along a wall, with no corridors between its halves.
    pub fn has_seam_along_wall(&self) -> bool {
        let is_fitted = self.motif().is_some() && self.tiling != Tiling::Contour;
        let is_rectangle =
            self.tiling.lattice().is_square && self.mask.is_none() && !self.is_scene && !self.is_woven();
        self.has_seam && (is_fitted || (is_rectangle && self.traits().keeps_rectangle))
    }

    /// For a rectangle that is cut in that way, the columns on the first page.
    pub fn columns_before_seam(&self, dimensions: Dimensions) -> Option<u32> {
        let step = self.traits().size_step;
        (self.has_seam_along_wall() && self.motif().is_none())
            .then_some(dimensions.columns / (2 * step) * step)
    }

    /// Whether its grid tells a carver which way to run.
    pub fn has_leanings(&self) -> bool {
        self.portrait.is_some() || self.tiling == Tiling::Contour
    }

    pub fn is_on_terraces(&self) -> bool {
        self.tiling == Tiling::Terraces
    }

    pub fn is_woven(&self) -> bool {
        self.weave > 0.0
    }

    /// What its grid is fitted into.
    pub fn motif(&self) -> Option<Motif<'_>> {
        let smooth = self.mask.as_deref().filter(|_| self.outline == Outline::Smooth);
        self.drawing.as_deref().map(Motif::Drawing).or(smooth.map(Motif::Silhouette))
    }

    /// Its mask, or the shape that its route draws.
    pub fn shape(&self) -> Option<&Stencil> {
        self.mask.as_deref().or(self.family.route_shape())
    }

    /// Equal for two recipes only if they give the same maze.
    pub fn fingerprint(&self) -> Fingerprint {
        // Taken apart, so that a new field cannot be forgotten here.
        let Self {
            format,
            key,
            place,
            sizing,
            target,
            algorithm,
            grain,
            family,
            weave,
            tiling,
            mask,
            outline,
            drawing,
            cutting,
            portrait,
            doors,
            has_decoys,
            has_seam,
            is_scene,
            wishes,
        } = self;
        let shapes =
            (mask.as_ref().map(|mask| mask.fingerprint), drawing.as_ref().map(|drawing| drawing.fingerprint));
        let portrait = portrait.as_ref().map(|portrait| portrait.fingerprint);
        let grid = (sizing, tiling, shapes, portrait, outline, cutting, has_seam, is_scene);
        let carving = (place, target, algorithm, grain, weave, doors, has_decoys, wishes);
        key.bytes(format!("{:?}", (format.number, family.fingerprint(), grid, carving)))
    }
}
