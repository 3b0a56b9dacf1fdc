//! The recipes that cannot be made, each with the nearest one that can.

use super::carve::Grain;
use super::doors::DoorRule;
use super::recipe::{Kind, Recipe};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Remedy};
use crate::grid::{Dimensions, Stencil};

/// Keys are those of a section.
pub struct Refusal {
    pub key: &'static str,
    pub cause: Diagnostic,
    pub remedy: Option<Remedy>,
}

pub type Verdict = Result<(), Box<Refusal>>;

pub fn refuse(key: &'static str, reason: &str, nearest: &str, remedy: impl Into<Option<Remedy>>) -> Verdict {
    Err(Box::new(Refusal { key, cause: Diagnostic::error(reason).fix(nearest), remedy: remedy.into() }))
}

fn is_too_long(mask: &Stencil) -> bool {
    mask.bounds().width.max(mask.bounds().height) > limits::PIXELS_ALONG_SMOOTH_MASK
}

fn square_grid() -> Remedy {
    Remedy::set("Use the square grid", "grid", "square")
}

fn backtracker() -> Remedy {
    Remedy::set("Use the backtracker", "algorithm", "backtracker")
}

fn opposite_doors() -> Remedy {
    Remedy::set("Put the doors on opposite sides", "doors", "opposite")
}

pub fn resized(size: impl ToString) -> Remedy {
    Remedy::set(format!("Make it {}", size.to_string()), "size", size.to_string())
}

impl Recipe {
    pub fn check(&self) -> Verdict {
        self.check_without_choices()?;
        self.check_weave()?;
        self.check_grain()?;
        self.check_round()?;
        self.check_braid()?;
        self.check_picture()?;
        self.check_motif()?;
        self.check_decoys()?;
        self.check_size()?;
        self.check_lesson()
    }

    fn check_decoys(&self) -> Verdict {
        let reason = match self.kind {
            _ if !self.has_decoys || !self.has_choices() => return Ok(()),
            _ if self.picture.is_some() => "a picture's route leaves no room for decoys",
            Kind::Braid | Kind::SingleBraid => "decoys are dead ends, which a braid does not have",
            Kind::Perfect | Kind::Tracing => return Ok(()),
        };
        refuse("decoys", reason, "remove `decoys`", Remedy::remove("Use no decoys", "decoys"))
    }

    fn check_weave(&self) -> Verdict {
        let algorithm = self.algorithm.unwrap_or_default();
        if !self.is_woven() {
            Ok(())
        } else if !self.tiling.lattice().is_square {
            let nearest = "use grid = \"square\", or remove `weave`";
            refuse("weave", "passages can cross only on the square grid", nearest, square_grid())
        } else if !algorithm.can_weave() {
            let reason = format!("`{}` cannot weave", algorithm.name());
            refuse("algorithm", &reason, "use \"backtracker\" or \"kruskal\"", backtracker())
        } else if self.kind != Kind::Perfect {
            let reason = "a weave is a perfect maze, so it cannot be a braid";
            refuse(
                "weave",
                reason,
                "remove `kind`, or remove `weave`",
                Remedy::remove("Do not weave", "weave"),
            )
        } else {
            Ok(())
        }
    }

    fn check_grain(&self) -> Verdict {
        let algorithm = self.algorithm.unwrap_or_default();
        if self.grain == Grain::None || algorithm.takes_grain() {
            return Ok(());
        }
        let reason = format!("`{}` treats all directions alike, so it has no grain", algorithm.name());
        refuse("grain", &reason, "use algorithm = \"backtracker\"", backtracker())
    }

    fn check_round(&self) -> Verdict {
        if !self.tiling.lattice().is_round {
            Ok(())
        } else if self.mask.is_some() {
            let reason = format!("the {} grid has a shape of its own and takes no mask", self.tiling.name());
            refuse("mask", &reason, "use grid = \"hex\", \"triangle\" or \"square\"", square_grid())
        } else if self.door_rule() == DoorRule::Corners {
            refuse("doors", "a circle has no corners", "use doors = \"opposite\"", opposite_doors())
        } else {
            Ok(())
        }
    }

    fn check_braid(&self) -> Verdict {
        let rule = self.door_rule();
        let single = |key, reason: &str, nearest: &str| {
            let reason = format!("a single-braid {reason}");
            let nearest = format!("use kind = \"braid\", or {nearest}");
            refuse(key, &reason, &nearest, Remedy::set("Make it an ordinary braid", "kind", "braid"))
        };
        if self.kind.has_loops() && rule == DoorRule::Corners {
            let reason = "a braid cannot end in a corner, which must be a through passage";
            refuse("doors", reason, "use doors = \"opposite\"", opposite_doors())
        } else if self.kind != Kind::SingleBraid {
            Ok(())
        } else if !self.tiling.lattice().is_square {
            single("grid", "needs the square grid", "grid = \"square\"")
        } else if self.mask.is_some() {
            single("mask", "needs a whole rectangle", "remove `mask`")
        } else if !matches!(rule, DoorRule::Longest | DoorRule::Opposite) {
            single("doors", "runs from rim to rim", "remove `doors`")
        } else if self.algorithm.is_some() || self.grain != Grain::None {
            let (reason, nearest) = (
                "a single-braid is built from loops, not carved",
                "remove `algorithm` and `grain`, or use kind = \"braid\"",
            );
            refuse(
                "algorithm",
                reason,
                nearest,
                Remedy::remove("Use no carver", "algorithm").and_remove("grain"),
            )
        } else {
            Ok(())
        }
    }

    fn check_picture(&self) -> Verdict {
        let clashes = [
            ("grid", !self.tiling.lattice().is_square, "is drawn on the square grid"),
            ("kind", self.kind != Kind::Perfect, "is a perfect maze"),
            ("weave", self.is_woven(), "has no crossings"),
            ("mask", self.mask.is_some(), "fills a whole rectangle"),
            ("doors", self.doors.is_some(), "sets its own doors"),
            ("algorithm", self.algorithm.is_some(), "has a carver of its own"),
            ("grain", self.grain != Grain::None, "has a carver of its own"),
        ];
        match clashes.into_iter().find(|&(_, clashes, _)| clashes && self.picture.is_some()) {
            Some((key, _, reason)) => {
                let nearest = format!("remove `{key}`, or use the picture as a `mask`");
                refuse(
                    key,
                    &format!("a picture maze {reason}"),
                    &nearest,
                    Remedy::remove("Leave this to the picture", key),
                )
            }
            None => Ok(()),
        }
    }

    fn check_motif(&self) -> Verdict {
        if self.motif().is_none() {
            return Ok(());
        }
        let is_too_fine = self.motif_side(self.largest()) > limits::CORRIDORS_ALONG_MOTIF;
        let clashes = [
            ("mask", self.drawing.is_some() && self.mask.is_some(), "is a shape of its own"),
            ("picture", self.picture.is_some(), "is a shape of its own"),
            ("grid", self.tiling.lattice().is_round, "is a shape of its own"),
            ("weave", self.is_woven(), "has no room for crossings"),
            ("kind", self.kind == Kind::SingleBraid, "cannot hold a single-braid"),
            (
                "mask",
                self.mask.as_ref().is_some_and(|mask| is_too_long(mask)),
                "takes at most 20,000 pixels along a side",
            ),
            ("size", is_too_fine, "is at most 160 corridors across"),
        ];
        let Some((key, _, reason)) = clashes.into_iter().find(|&(_, clashes, _)| clashes) else {
            return Ok(());
        };
        if self.drawing.is_none() {
            return refuse(
                key,
                &format!("a smooth outline {reason}"),
                "use outline = \"steps\"",
                Remedy::set("Use whole cells", "outline", "steps"),
            );
        }
        let (nearest, remedy) = match key {
            "grid" => ("use grid = \"organic\"".into(), Remedy::set("Use the organic grid", key, "organic")),
            "kind" => ("use kind = \"braid\"".into(), Remedy::set("Make it an ordinary braid", key, "braid")),
            "weave" => {
                ("remove `weave`, or use the drawing as a `mask`".into(), Remedy::remove("Do not weave", key))
            }
            _ => (format!("remove `{key}`"), Remedy::remove("Leave this to the drawing", key)),
        };
        refuse(key, &format!("a drawing {reason}"), &nearest, remedy)
    }

    fn check_size(&self) -> Verdict {
        let (dimensions, least, is_round) =
            (self.largest(), self.least_side(), self.tiling.lattice().is_round);
        let Dimensions { columns, rows } = dimensions;
        if self.tiling.cells(dimensions) > limits::CELLS_IN_MAZE {
            let reason = format!("{dimensions} is over the limit of 1,000,000 cells in a maze");
            refuse("size", &reason, "use a smaller size", None)
        } else if is_round && columns < least {
            let reason = format!("{columns} rings are too few for this maze");
            refuse("size", &reason, &format!("use size = {least} or more"), resized(least))
        } else if is_round && columns != rows {
            let rings = (columns.min(rows) / 2).max(least);
            refuse(
                "size",
                "a circle has rings, not columns and rows",
                &format!("use size = {rings}"),
                resized(rings),
            )
        } else if columns.min(rows) < least {
            let nearest = Dimensions { columns: columns.max(least), rows: rows.max(least) };
            let reason = format!("{dimensions} is too small for this maze");
            refuse("size", &reason, &format!("use size = \"{nearest}\" or more"), resized(nearest))
        } else if self.picture.is_some() && (columns % 2 == 1 || rows % 2 == 1) {
            let nearest = Dimensions { columns: columns.next_multiple_of(2), rows: rows.next_multiple_of(2) };
            refuse(
                "size",
                "a picture maze needs even sides",
                &format!("use size = \"{nearest}\""),
                resized(nearest),
            )
        } else {
            Ok(())
        }
    }
}
