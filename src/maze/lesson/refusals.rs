//! What a trail, a quiz or a road cannot be combined with.

use crate::diagnostic::Remedy;
use crate::maze::refusals::{Verdict, refuse, resized};
use crate::maze::{Kind, Recipe, Sizing};

/// A size that is given may have this share of the cells that one would be chosen with.
const LEAST_SHARE_OF_CELLS: f32 = 0.7;

/// Refuses the first key that clashes with `what`.
fn refuse_any(what: &str, clashes: &[(&'static str, bool, &str)]) -> Verdict {
    match clashes.iter().find(|(_, clashes, _)| *clashes) {
        Some((key, _, reason)) => refuse(
            key,
            &format!("{what} {reason}"),
            &format!("remove `{key}`"),
            Remedy::remove("Leave this out", *key),
        ),
        None => Ok(()),
    }
}

impl Recipe {
    /// A road and an open grid are a plain rectangle with two doors in its rim.
    pub(in crate::maze) fn check_without_choices(&self) -> Verdict {
        if self.has_choices() {
            return Ok(());
        }
        let (is_road, lattice) = (self.open_trail().is_none(), self.tiling.lattice());
        let grid_clash = match is_road {
            true => (!lattice.is_regular || lattice.is_round, "runs over squares, hexagons or triangles"),
            false => (!lattice.is_square, "is made of squares"),
        };
        refuse_any(
            if is_road { "a road to trace" } else { "a grid without walls" },
            &[
                ("kind", !is_road && self.kind != Kind::Perfect, "has no kinds"),
                ("grid", grid_clash.0, grid_clash.1),
                ("mask", self.mask.is_some(), "takes no shape"),
                ("drawing", self.drawing.is_some(), "takes no shape"),
                ("picture", self.picture.is_some(), "takes no shape"),
                ("weave", self.is_woven(), "has no crossings"),
                ("doors", self.door_rule().has_inner_door(), "runs from rim to rim"),
            ],
        )
    }

    pub(in crate::maze) fn check_lesson(&self) -> Verdict {
        let Some(lesson) = &self.lesson else { return Ok(()) };
        let is_quiz = lesson.quiz().is_some();
        refuse_any(
            &format!("a {}", lesson.key()),
            &[
                ("kind", self.kind == Kind::Braid, "needs a maze with only one route"),
                ("kind", is_quiz && self.kind != Kind::Perfect, "needs forks with dead ends"),
                ("picture", self.picture.is_some(), "cannot share its route with a picture"),
            ],
        )?;
        let Sizing::Fixed(size) = self.sizing else { return Ok(()) };
        if self.tiling.cells(size) as f32 >= LEAST_SHARE_OF_CELLS * lesson.ample_cells() as f32 {
            return Ok(());
        }
        let proportions = self.tiling.extent(size);
        let enough = self.filling(self.columns_for_cells(lesson.ample_cells(), proportions), proportions);
        let reason = format!("{size} has no room for this {}", lesson.key());
        refuse(
            "size",
            &reason,
            &format!("use size = \"{enough}\" or more, or remove `size`"),
            resized(enough),
        )
    }
}
