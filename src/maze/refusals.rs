//! The recipes that no family can make, each with the nearest one that can be made. A family adds its own.

use super::carve::Grain;
use super::doors::DoorRule;
use super::family::Family;
use super::recipe::{Recipe, Sizing};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Phrase, Remedy};
use crate::grid::{Dimensions, Stencil, Tiling};

/// A size that is given may have this share of the cells that one would be chosen with.
const LEAST_SHARE_OF_AMPLE_CELLS: f32 = 0.7;

/// Keys are those of a section.
pub struct Refusal {
    pub key: &'static str,
    pub cause: Diagnostic,
    pub remedy: Option<Remedy>,
}

pub type Verdict = Result<(), Box<Refusal>>;

pub fn refuse(key: &'static str, cause: Diagnostic, remedy: impl Into<Option<Remedy>>) -> Verdict {
    Err(Box::new(Refusal { key, cause, remedy: remedy.into() }))
}

/// A key, whether it clashes, and the reason.
pub type Clash = (&'static str, bool, &'static str);

/// Refuses the first key that clashes with `what`.
pub fn refuse_any(what: &str, clashes: &[Clash]) -> Verdict {
    match clashes.iter().find(|(_, clashes, _)| *clashes) {
        Some((key, _, reason)) => refuse(
            key,
            error!(
                "key-does-not-suit-maze",
                "{subject} {reason}",
                "<remove `{key}`>",
                subject = Phrase::from(what),
                reason,
                key
            ),
            Remedy::remove("Leave this out", *key),
        ),
        None => Ok(()),
    }
}

fn is_too_long(mask: &Stencil) -> bool {
    mask.bounds().width.max(mask.bounds().height) > limits::PIXELS_ALONG_SMOOTH_MASK
}

fn square_grid() -> Remedy {
    Remedy::set("Use the square grid", "grid", "square")
}

fn backtracker() -> Remedy {
    Remedy::set(phrase!("Use the <backtracker|winding texture>"), "algorithm", "backtracker")
}

pub fn no_weave() -> Remedy {
    Remedy::remove(phrase!("<Do not weave|Leave out the bridges>"), "weave")
}

pub fn opposite_doors() -> Remedy {
    Remedy::set(phrase!("Put <the doors|start and finish> on opposite sides"), "doors", "opposite")
}

pub fn resized(size: impl ToString) -> Remedy {
    Remedy::set(phrase!("Make it {size}", size = size.to_string()), "size", size.to_string())
}

impl Recipe {
    pub fn check(&self) -> Verdict {
        let families: Vec<&dyn Family> = self.family.with_bases().collect();
        families.iter().rev().try_for_each(|family| family.check(self))?;
        self.check_scene()?;
        self.check_showpiece()?;
        self.check_weave()?;
        self.check_grain()?;
        self.check_round()?;
        self.check_motif()?;
        self.check_size()?;
        self.check_room_for_marks()
    }

    /// For a maze that must be a whole rectangle.
    pub fn shape_clashes(&self) -> [Clash; 3] {
        [
            ("mask", self.mask.is_some(), "takes no shape"),
            ("drawing", self.drawing.is_some(), "takes no shape"),
            ("picture", self.family.route_shape().is_some(), "takes no shape"),
        ]
    }

    fn check_scene(&self) -> Verdict {
        if !self.is_scene {
            return Ok(());
        }
        let [_, drawing, picture] = self.shape_clashes();
        let Dimensions { columns, rows } = self.largest();
        refuse_any(
            "a scene",
            &[
                ("grid", !self.tiling.lattice().is_square, "has a network of its own"),
                drawing,
                picture,
                ("outline", self.motif().is_some(), "follows a shape with whole roads"),
                ("size", columns.max(rows) > limits::ROADS_ALONG_SCENE, "is at most 80 roads across"),
            ],
        )
    }

    /// Terraces, contours and portraits are each a whole picture, which little else can be laid on.
    fn check_showpiece(&self) -> Verdict {
        let ([mask, drawing, picture], traits) = (self.shape_clashes(), self.traits());
        let marks =
            (traits.marks.map_or("", |needs| needs.key), traits.marks.is_some(), "has no room for signs");
        let Dimensions { columns, rows } = self.largest();
        let size = (
            "size",
            columns.max(rows) > limits::CORRIDORS_ALONG_SHOWPIECE,
            "is at most 300 corridors across",
        );
        let inner_door = ("doors", self.door_rule().has_inner_door(), "runs from rim to rim");
        if self.portrait.is_some() {
            let grid = ("grid", !self.tiling.lattice().is_square, "is drawn on the square grid");
            let scene = ("scene", self.is_scene, "is a picture of its own");
            let weave = ("weave", self.is_woven(), "has no room for crossings");
            let kind = ("kind", !traits.has_choices, "needs walls all over");
            refuse_any(
                "a portrait",
                &[grid, mask, drawing, picture, scene, weave, marks, kind, inner_door, size],
            )?;
        }
        match self.tiling {
            Tiling::Terraces => {
                let kind = ("kind", !traits.is_perfect(), "has dead ends and one route");
                refuse_any("a maze on terraces", &[mask, drawing, picture, kind, marks, inner_door, size])
            }
            Tiling::Contour => {
                let drawing =
                    (drawing.0, drawing.1, "follows the edge of a shape, and not the lines of a drawing");
                let steps =
                    ("outline", self.mask.is_some() && self.motif().is_none(), "follows a shape's own curve");
                let kind = ("kind", !traits.is_perfect(), "has dead ends and one route");
                refuse_any("a maze of contours", &[drawing, steps, kind, size])
            }
            _ => Ok(()),
        }
    }

    fn check_room_for_marks(&self) -> Verdict {
        let (Some(needs), Sizing::Fixed(size)) = (self.traits().marks, self.sizing) else { return Ok(()) };
        if self.tiling.cells(size) as f32 >= LEAST_SHARE_OF_AMPLE_CELLS * needs.ample_cells as f32 {
            return Ok(());
        }
        let proportions = self.tiling.extent(size);
        let enough = self.filling(self.columns_for_cells(needs.ample_cells, proportions), proportions);
        let cause = error!(
            "size-too-small-for-marks",
            "{size} has no room for this {key}",
            "<use size = \"{enough}\"> or more, or <remove `size`>",
            size,
            key = needs.key,
            enough
        );
        refuse("size", cause, resized(enough))
    }

    fn check_weave(&self) -> Verdict {
        let algorithm = self.algorithm.unwrap_or_default();
        if !self.is_woven() {
            Ok(())
        } else if !self.tiling.lattice().is_square {
            let cause = error!(
                "weave-needs-square-grid",
                "passages can cross only on the square grid", "<use grid = \"square\">, or <remove `weave`>"
            );
            refuse("weave", cause, square_grid())
        } else if !algorithm.can_weave() {
            let cause = error!(
                "algorithm-cannot-weave",
                "<`{algorithm}`> cannot <weave|make bridges>",
                "use <\"backtracker\"> or <\"kruskal\">",
                algorithm = algorithm.name()
            );
            refuse("algorithm", cause, backtracker())
        } else {
            Ok(())
        }
    }

    fn check_grain(&self) -> Verdict {
        let algorithm = self.algorithm.unwrap_or_default();
        if self.grain == Grain::None || algorithm.takes_grain() {
            return Ok(());
        }
        let cause = error!(
            "algorithm-has-no-grain",
            "<`{algorithm}`> treats all directions alike, so <it has no grain|its corridors cannot run one \
             way>",
            "<use algorithm = \"backtracker\">",
            algorithm = algorithm.name()
        );
        refuse("grain", cause, backtracker())
    }

    fn check_round(&self) -> Verdict {
        if !self.tiling.lattice().is_round {
            Ok(())
        } else if self.mask.is_some() {
            let cause = error!(
                "round-grid-with-mask",
                "<the {grid} grid has a shape of its own and takes no mask|rings are always round, so they \
                 cannot fill a shape>",
                "<use grid = \"hex\">, <\"triangle\"> or <\"square\">",
                grid = self.tiling.name()
            );
            refuse("mask", cause, square_grid())
        } else if self.door_rule() == DoorRule::Corners {
            let cause =
                error!("circle-has-no-corners", "a circle has no corners", "<use doors = \"opposite\">");
            refuse("doors", cause, opposite_doors())
        } else {
            Ok(())
        }
    }

    fn check_motif(&self) -> Verdict {
        if self.motif().is_none() {
            return Ok(());
        }
        let is_too_fine = self.motif_side(self.largest()) > limits::CORRIDORS_ALONG_MOTIF;
        let clashes = [
            ("mask", self.drawing.is_some() && self.mask.is_some(), "is a shape of its own"),
            ("grid", self.tiling.lattice().is_round, "is a shape of its own"),
            ("weave", self.is_woven(), "has no room for crossings"),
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
            let cause = error!(
                "key-does-not-suit-outline",
                "a smooth outline {reason}", "<use outline = \"steps\">", reason, key
            );
            return refuse(key, cause, Remedy::set("Use whole cells", "outline", "steps"));
        }
        let (nearest, remedy) = match key {
            "grid" => (
                phrase!("<use grid = \"organic\">"),
                Remedy::set(phrase!("Use <the organic grid|the hand-drawn grid>"), key, "organic"),
            ),
            "weave" => (phrase!("<remove `weave`>, or use the drawing as a `mask`"), no_weave()),
            _ => (phrase!("<remove `{key}`>", key), Remedy::remove("Leave this to the drawing", key)),
        };
        refuse(
            key,
            error!("key-does-not-suit-drawing", "a drawing {reason}", reason, key).fix(nearest),
            remedy,
        )
    }

    fn check_size(&self) -> Verdict {
        let (dimensions, least, is_round) =
            (self.largest(), self.fewest_columns(), self.tiling.lattice().is_round);
        let (Dimensions { columns, rows }, step) = (dimensions, self.traits().size_step);
        if self.tiling.cells(dimensions) > limits::CELLS_IN_MAZE {
            let cause = error!(
                "too-many-cells",
                "{size} is over the limit of 1,000,000 cells in a maze",
                "use a smaller size",
                size = dimensions
            );
            refuse("size", cause, None)
        } else if is_round && columns < least {
            let cause = error!(
                "too-few-rings",
                "{rings} rings are too few for this maze",
                "<use size = {least}> or more",
                rings = columns,
                least
            );
            refuse("size", cause, resized(least))
        } else if is_round && columns != rows {
            let rings = (columns.min(rows) / 2).max(least);
            let cause = error!(
                "circle-with-rows",
                "a circle has rings, not columns and rows", "<use size = {rings}>", rings
            );
            refuse("size", cause, resized(rings))
        } else if columns < least || rows < self.fewest_rows() {
            let nearest = Dimensions { columns: columns.max(least), rows: rows.max(self.fewest_rows()) };
            let cause = error!(
                "size-too-small-for-kind",
                "{size} is too small for this maze",
                "<use size = \"{nearest}\"> or more",
                size = dimensions,
                nearest
            );
            refuse("size", cause, resized(nearest))
        } else if !(columns.is_multiple_of(step) && rows.is_multiple_of(step)) {
            let nearest =
                Dimensions { columns: columns.next_multiple_of(step), rows: rows.next_multiple_of(step) };
            let cause =
                error!("odd-sides", "this maze needs even sides", "<use size = \"{nearest}\">", nearest);
            refuse("size", cause, resized(nearest))
        } else {
            Ok(())
        }
    }
}
