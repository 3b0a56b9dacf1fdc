//! Everything that decides one maze.

use std::sync::Arc;

use super::carve::{Algorithm, Grain};
use super::doors::DoorRule;
use super::lesson::{Lesson, Trail};
use crate::basics::choice::choice;
use crate::basics::geom::Size;
use crate::format::Format;
use crate::grid::{Cutting, Dimensions, LineArt, Motif, Stencil, Tiling};

use crate::basics::random::Key;

choice!(Kind, "kind" { Perfect = "perfect", Braid = "braid", SingleBraid = "single-braid", Tracing = "tracing" });

impl Kind {
    pub fn has_loops(self) -> bool {
        matches!(self, Self::Braid | Self::SingleBraid)
    }
}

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
    pub cutting: Cutting,
    pub picture: Option<Arc<Stencil>>,
    pub doors: Option<DoorRule>,
    pub has_decoys: bool,
    pub lesson: Option<Arc<Lesson>>,
}

impl Recipe {
    pub fn door_rule(&self) -> DoorRule {
        self.doors.unwrap_or_default()
    }

    /// Whether its doors are on the rim and free to stand anywhere there.
    pub fn has_free_doors(&self) -> bool {
        self.picture.is_none()
            && self.has_choices()
            && matches!(self.door_rule(), DoorRule::Longest | DoorRule::Opposite)
    }

    /// Its trail, if that is all that shows the way.
    pub fn open_trail(&self) -> Option<&Trail> {
        self.lesson.as_ref()?.trail().filter(|trail| !trail.has_walls)
    }

    /// A road and an open grid have no forks, and so no level to aim at.
    pub fn has_choices(&self) -> bool {
        self.kind != Kind::Tracing && self.open_trail().is_none()
    }

    pub fn keeps_doors_apart(&self) -> bool {
        self.format.keeps_doors_apart && self.has_free_doors()
    }

    pub fn is_woven(&self) -> bool {
        self.weave > 0.0
    }

    /// What its grid is fitted into.
    pub fn motif(&self) -> Option<Motif<'_>> {
        let smooth = self.mask.as_deref().filter(|_| self.outline == Outline::Smooth);
        self.drawing.as_deref().map(Motif::Drawing).or(smooth.map(Motif::Silhouette))
    }

    /// The mask or the picture.
    pub fn shape(&self) -> Option<&Stencil> {
        self.mask.as_deref().or(self.picture.as_deref())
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
            cutting,
            picture,
            doors,
            has_decoys,
            lesson,
        } = self;
        let shapes = [mask, picture].map(|shape| shape.as_ref().map(|shape| shape.fingerprint));
        let shapes = (shapes, outline, drawing.as_ref().map(|drawing| drawing.fingerprint), cutting);
        let lesson = lesson.as_ref().map(|lesson| lesson.fingerprint);
        key.bytes(format!(
            "{:?}",
            (
                format.number,
                place,
                sizing,
                target,
                algorithm,
                grain,
                kind,
                weave,
                tiling,
                shapes,
                (doors, has_decoys, lesson)
            )
        ))
    }
}
