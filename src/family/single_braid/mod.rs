//! The single-braid: no dead ends, and still only one route.

mod loop_cover;
mod over_spine;
mod path_and_loops;

use std::sync::Arc;

use super::{Chosen, Request, braid};
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::{Phrase, Remedy};
use crate::maze::doors::in_reading_order;
use crate::maze::refusals::{Verdict, refuse};
use crate::maze::{Attempt, DoorRule, Family, Grain, Maze, Recipe, Traits};
use crate::spec::book::Kind;

/// The smallest loop has six cells, and a smaller grid has no room for two of them beside a route.
const LEAST_SIDE: u32 = 6;
const ATTEMPT_COST: usize = 6;

#[derive(Debug)]
struct SingleBraid;

pub fn choose(request: &mut Request, _: &Recipe) -> Chosen {
    Ok((request.kind() == Kind::SingleBraid).then(|| Arc::new(SingleBraid) as _))
}

impl Family for SingleBraid {
    fn traits(&self) -> Traits {
        Traits {
            kind: Kind::SingleBraid.name(),
            can_vary: false,
            takes_clearings: false,
            keeps_rectangle: true,
            how_to_play: Some("how_single_braid"),
            ..braid::TRAITS
        }
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::default().bytes("single-braid")
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        braid::check(recipe)?;
        let clash = |key, reason: &str, otherwise: Phrase| {
            let cause = error!(
                "key-does-not-suit-single-braid",
                "<a single-braid|a maze with loops and one way through> {reason}",
                "<use kind = \"braid\">, or {otherwise}",
                reason,
                otherwise,
                key
            );
            refuse(
                key,
                cause,
                Remedy::set(phrase!("<Make it an ordinary braid|Allow many ways through>"), "kind", "braid"),
            )
        };
        if !recipe.tiling.lattice().is_square {
            clash("grid", "needs the square grid", phrase!("<grid = \"square\">"))
        } else if recipe.mask.is_some() {
            clash("mask", "needs a whole rectangle", phrase!("<remove `mask`>"))
        } else if recipe.drawing.is_some() {
            clash("kind", "needs a whole rectangle", phrase!("<remove `drawing`>"))
        } else if !matches!(recipe.door_rule(), DoorRule::Longest | DoorRule::Opposite) {
            clash("doors", "runs from rim to rim", phrase!("<remove `doors`>"))
        } else if recipe.algorithm.is_some() || recipe.grain != Grain::None {
            refuse(
                "algorithm",
                error!(
                    "carved-single-braid",
                    "<a single-braid|a maze with loops and one way through> is built from loops, not carved",
                    "<remove `algorithm`> and `grain`, or <use kind = \"braid\">"
                ),
                Remedy::remove(phrase!("Use <no carver|the automatic texture>"), "algorithm")
                    .and_remove("grain"),
            )
        } else {
            Ok(())
        }
    }

    fn least_side(&self, _: &Recipe) -> u32 {
        LEAST_SIDE
    }

    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        let shaped = attempt.shaped;
        let (network, doors) = match shaped.grid.seam.filter(|_| shaped.grid.has_cells_in_seam()) {
            Some(seam) => over_spine::single_braid(shaped.dimensions, seam, random)?,
            None => loop_cover::single_braid(&shaped.grid, shaped.dimensions.columns, random)?,
        };
        let doors = in_reading_order(&network.grid, doors);
        let is_allowed = attempt.allows_on(&network.grid, doors);
        is_allowed.then(|| Maze::new(network, doors, shaped.dimensions, "loop-cover"))?
    }

    fn attempt_cost(&self, _: &Recipe, _cells: usize) -> usize {
        ATTEMPT_COST
    }

    fn for_example(&self) -> Option<Arc<dyn Family>> {
        Some(Arc::new(Self))
    }
}
