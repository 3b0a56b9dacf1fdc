//! The hidden picture: a perfect maze whose route, once it is shaded, shows a shape.

mod canvas;

use std::sync::Arc;

use canvas::Canvas;

use super::{Chosen, Request};
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::{Remedy, Result};
use crate::grid::{Dimensions, Origin, Stencil};
use crate::maze::refusals::{Verdict, refuse};
use crate::maze::{AnswerForm, Attempt, Briefing, Family, Grain, Maze, Recipe, Sketch, Traits};

/// An easier maze has too few cells to draw a picture well.
const USUAL_LEVELS: [f64; 2] = [6.5, 8.0];
const LEAST_SIDE: u32 = 12;
/// The picture is laid over blocks of two by two cells.
const BLOCK: u32 = 2;

#[derive(Debug)]
struct HiddenPicture {
    shape: Arc<Stencil>,
    /// What the section's `kind` asks for. Anything but a perfect maze is refused.
    asked: Traits,
    has_instruction: bool,
}

pub fn choose(request: &mut Request, recipe: &Recipe) -> Chosen {
    let Some(source) = request.keys.picture.cycled(request.place) else { return Ok(None) };
    let shape = request.supplies.shape(source).map_err(|cause| request.blame("picture", cause))?;
    Ok(Some(Arc::new(HiddenPicture {
        shape,
        asked: recipe.traits(),
        has_instruction: recipe.format.needs_clear_pictures,
    })))
}

impl HiddenPicture {
    /// A built-in picture is never refused. It is redrawn only where no finer grid could be tried instead.
    fn may_embolden(&self, recipe: &Recipe, dimensions: Dimensions) -> bool {
        self.shape.origin == Origin::BuiltIn && dimensions == recipe.largest()
    }
}

impl Family for HiddenPicture {
    fn traits(&self) -> Traits {
        Traits {
            has_movable_doors: false,
            takes_any_carver: false,
            can_vary: false,
            usual_levels: USUAL_LEVELS,
            size_step: BLOCK,
            keeps_rectangle: true,
            answer: AnswerForm::Shaded,
            ..Traits::PERFECT
        }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.shape.fingerprint.bytes("hidden picture")
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        let clashes = [
            ("grid", !recipe.tiling.lattice().is_square, phrase!("is drawn on the square grid")),
            ("kind", !self.asked.is_perfect(), phrase!("<is a perfect maze|has no loops>")),
            ("weave", recipe.is_woven(), phrase!("has no crossings")),
            ("mask", recipe.mask.is_some(), phrase!("fills a whole rectangle")),
            ("drawing", recipe.drawing.is_some(), phrase!("fills a whole rectangle")),
            ("doors", recipe.doors.is_some(), phrase!("sets its own <doors|start and finish>")),
            ("algorithm", recipe.algorithm.is_some(), phrase!("has a <carver|texture> of its own")),
            ("grain", recipe.grain != Grain::None, phrase!("has a <carver|texture> of its own")),
        ];
        if let Some((key, _, reason)) = clashes.into_iter().find(|&(_, clashes, _)| clashes) {
            let cause = error!(
                "key-does-not-suit-picture",
                "<a picture maze|a maze with a hidden picture> {reason}",
                "<remove `{key}`>, or use the picture as a `mask`",
                reason,
                key
            );
            let remedy = Remedy::remove("Leave this to the picture", key);
            refuse(key, cause, remedy)
        } else if recipe.has_decoys {
            let cause = error!(
                "picture-with-decoys",
                "a picture's route leaves no room for decoys", "<remove `decoys`>"
            );
            refuse("decoys", cause, Remedy::remove("Use no decoys", "decoys"))
        } else {
            Ok(())
        }
    }

    fn least_side(&self, _: &Recipe) -> u32 {
        LEAST_SIDE
    }

    fn route_shape(&self) -> Option<&Stencil> {
        Some(&self.shape)
    }

    fn grid_key(&self, recipe: &Recipe, dimensions: Dimensions) -> Fingerprint {
        self.fingerprint().number(self.may_embolden(recipe, dimensions).into())
    }

    fn sketch(&self, recipe: &Recipe, dimensions: Dimensions) -> Result<Option<Sketch>> {
        let seam = recipe.columns_before_seam(dimensions).map(|columns| columns / BLOCK);
        let (canvas, specks) = match Canvas::new(&self.shape, dimensions, seam) {
            Err(_) if self.may_embolden(recipe, dimensions) => Canvas::bold(&self.shape, dimensions, seam)?,
            plain => plain?,
        };
        Ok(Some(Sketch { work: Box::new(canvas), specks }))
    }

    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        let shaped = attempt.shaped;
        let canvas: &Canvas = shaped.sketch.as_ref()?.work.downcast_ref()?;
        let (network, doors) = canvas.paint(&shaped.grid, random);
        let maze = Maze::new(network, doors, shaped.dimensions, "picture")?;
        Some(Maze { drawn_cells: Some(canvas.picture.clone()), ..maze })
    }

    fn briefing(&self) -> Briefing {
        if self.has_instruction {
            Briefing { instruction_label: Some("instruction_picture"), ..Briefing::default() }
        } else {
            Briefing { explanation_label: Some("how_picture"), ..Briefing::default() }
        }
    }

    fn doors_name(&self, _: &Recipe) -> &'static str {
        "picture"
    }
}
