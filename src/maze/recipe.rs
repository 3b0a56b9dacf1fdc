//! Everything that decides one maze, and the combinations that cannot be made.

use std::sync::Arc;

use super::carve::{Algorithm, Grain};
use super::doors::DoorRule;
use crate::choice::choice;
use crate::diagnostic::Diagnostic;
use crate::geom::Size;
use crate::grid::{Dimensions, Stencil, Tiling};
use crate::limits;
use crate::random::Key;

choice!(Kind, "kind" { Perfect = "perfect", Braid = "braid", SingleBraid = "single-braid" });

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

/// The spec key to blame, and why.
pub type Refusal = (&'static str, Diagnostic);

fn refuse(is_refused: bool, key: &'static str, reason: &str, nearest: &str) -> Result<(), Refusal> {
    if is_refused { Err((key, Diagnostic::error(reason).fix(nearest))) } else { Ok(()) }
}

impl Recipe {
    pub fn door_rule(&self) -> DoorRule {
        self.doors.unwrap_or_default()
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
            Kind::Braid if self.tiling == Tiling::Circle => 3,
            Kind::Braid => 4,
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
            return self.least_side().max(if self.tiling == Tiling::Circle { 3 } else { 4 });
        };
        let cells_along = if self.picture.is_some() { 24.0 } else { 12.0 };
        let along = shape.height.min(shape.width).max(shape.height * 0.8);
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
        if matches!(self.sizing, Sizing::Free { .. }) { cells.min(15_000) } else { cells }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        self.check_carving()?;
        self.check_kind()?;
        self.check_picture()?;
        self.check_size()
    }

    fn check_carving(&self) -> Result<(), Refusal> {
        let (woven, is_round) = (self.is_woven(), self.tiling == Tiling::Circle);
        let algorithm = self.algorithm.unwrap_or_default();
        let name = algorithm.name();
        refuse(
            woven && self.tiling != Tiling::Square,
            "weave",
            "passages can cross only on the square grid",
            "use grid = \"square\", or remove `weave`",
        )?;
        refuse(
            woven && !algorithm.can_weave(),
            "algorithm",
            &format!("`{name}` cannot weave"),
            "use \"backtracker\" or \"kruskal\"",
        )?;
        refuse(
            woven && self.kind != Kind::Perfect,
            "weave",
            "a weave is a perfect maze, so it cannot be a braid",
            "remove `kind`, or remove `weave`",
        )?;
        refuse(
            self.grain != Grain::None && !algorithm.takes_grain(),
            "grain",
            &format!("`{name}` treats all directions alike, so it has no grain"),
            "use algorithm = \"backtracker\"",
        )?;
        refuse(
            is_round && self.mask.is_some(),
            "mask",
            "the circle grid has a shape of its own and takes no mask",
            "use grid = \"hex\", \"triangle\" or \"square\"",
        )?;
        refuse(
            is_round && self.door_rule() == DoorRule::Corners,
            "doors",
            "a circle has no corners",
            "use doors = \"opposite\"",
        )
    }

    fn check_kind(&self) -> Result<(), Refusal> {
        let (single, rule) = (self.kind == Kind::SingleBraid, self.door_rule());
        let instead = "use kind = \"braid\"";
        refuse(
            self.kind != Kind::Perfect && rule == DoorRule::Corners,
            "doors",
            "a braid cannot end in a corner, which must be a through passage",
            "use doors = \"opposite\"",
        )?;
        refuse(
            single && self.tiling != Tiling::Square,
            "grid",
            "a single-braid needs the square grid",
            &format!("{instead}, or grid = \"square\""),
        )?;
        refuse(
            single && self.mask.is_some(),
            "mask",
            "a single-braid needs a whole rectangle",
            &format!("{instead}, or remove `mask`"),
        )?;
        refuse(
            single && !matches!(rule, DoorRule::Longest | DoorRule::Opposite),
            "doors",
            "a single-braid runs from rim to rim",
            &format!("{instead}, or remove `doors`"),
        )?;
        refuse(
            single && (self.algorithm.is_some() || self.grain != Grain::None),
            "algorithm",
            "a single-braid is built from loops, not carved",
            &format!("remove `algorithm` and `grain`, or {instead}"),
        )
    }

    fn check_picture(&self) -> Result<(), Refusal> {
        let clashes = [
            ("grid", self.tiling != Tiling::Square, "is drawn on the square grid"),
            ("kind", self.kind != Kind::Perfect, "is a perfect maze"),
            ("weave", self.is_woven(), "has no crossings"),
            ("mask", self.mask.is_some(), "fills a whole rectangle"),
            ("doors", self.doors.is_some(), "sets its own doors"),
            ("algorithm", self.algorithm.is_some(), "has a carver of its own"),
            ("grain", self.grain != Grain::None, "has a carver of its own"),
        ];
        clashes.into_iter().filter(|clash| clash.1 && self.picture.is_some()).try_for_each(
            |(key, _, reason)| {
                refuse(
                    true,
                    key,
                    &format!("a picture maze {reason}"),
                    &format!("remove `{key}`, or use the picture as a `mask`"),
                )
            },
        )
    }

    fn check_size(&self) -> Result<(), Refusal> {
        let (dimensions, least) = (self.largest(), self.least_side());
        let Dimensions { columns, rows } = dimensions;
        if self.tiling.cells(dimensions) > limits::CELLS_IN_MAZE {
            return refuse(
                true,
                "size",
                &format!("{dimensions} is over the limit of 1,000,000 cells in a maze"),
                "use a smaller size",
            );
        }
        if self.tiling == Tiling::Circle && columns < least {
            return refuse(
                true,
                "size",
                &format!("{columns} rings are too few for this maze"),
                &format!("use size = {least} or more"),
            );
        }
        if columns.min(rows) < least && self.tiling != Tiling::Circle {
            let nearest = Dimensions { columns: columns.max(least), rows: rows.max(least) };
            return refuse(
                true,
                "size",
                &format!("{dimensions} is too small for this maze"),
                &format!("use size = \"{nearest}\" or more"),
            );
        }
        if self.tiling == Tiling::Circle && columns != rows {
            return refuse(
                true,
                "size",
                "a circle has rings, not columns and rows",
                &format!("use size = {}", (columns.min(rows) / 2).max(least)),
            );
        }
        if self.picture.is_some() && (columns | rows) % 2 == 1 {
            let nearest = Dimensions { columns: columns + columns % 2, rows: rows + rows % 2 };
            return refuse(
                true,
                "size",
                "a picture maze needs even sides",
                &format!("use size = \"{nearest}\""),
            );
        }
        Ok(())
    }
}
