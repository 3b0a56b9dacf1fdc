//! The braid: a maze with loops and no dead ends, and so with many routes.

mod loops;

use std::sync::Arc;

use super::{Chosen, Request};
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::Remedy;
use crate::grid::{Dimensions, Grid};
use crate::maze::refusals::{Verdict, no_weave, opposite_doors, refuse};
use crate::maze::{AnswerForm, Attempt, DoorRule, Family, Maze, Recipe, Traits, doors};
use crate::spec::book::Kind;

/// So many of the tries that lengthen a braid's route take as long as one variation.
const TRIES_IN_A_VARIATION: usize = 16;

#[derive(Debug)]
struct Braid;

pub fn choose(request: &mut Request, _: &Recipe) -> Chosen {
    Ok((request.kind() == Kind::Braid).then(|| Arc::new(Braid) as _))
}

/// What all mazes without dead ends have in common.
pub const TRAITS: Traits =
    Traits { has_loops: true, takes_any_carver: false, answer: AnswerForm::Line, ..Traits::PERFECT };

/// What no maze without dead ends can have.
pub fn check(recipe: &Recipe) -> Verdict {
    if recipe.is_woven() {
        let cause = error!(
            "woven-braid",
            "<a weave is a perfect maze, so it cannot be a braid|a maze cannot have both bridges and loops>",
            "<remove `kind`>, or <remove `weave`>"
        );
        refuse("weave", cause, no_weave())
    } else if recipe.door_rule() == DoorRule::Corners {
        let cause = error!(
            "braid-ends-in-corner",
            "<a braid|a maze with loops> cannot end in a corner, which must be a through passage",
            "<use doors = \"opposite\">"
        );
        refuse("doors", cause, opposite_doors())
    } else if recipe.has_decoys {
        let cause = error!(
            "braid-with-decoys",
            "decoys are dead ends, which <a braid|a maze with loops> does not have", "<remove `decoys`>"
        );
        refuse("decoys", cause, Remedy::remove("Use no decoys", "decoys"))
    } else {
        Ok(())
    }
}

impl Family for Braid {
    fn traits(&self) -> Traits {
        Traits { kind: Kind::Braid.name(), has_one_route: false, how_to_play: Some("how_braid"), ..TRAITS }
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::default().bytes("braid")
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        check(recipe)
    }

    fn least_side(&self, recipe: &Recipe) -> u32 {
        recipe.tiling.lattice().least_useful_columns
    }

    fn grid_key(&self, _: &Recipe, _: Dimensions) -> Fingerprint {
        self.fingerprint()
    }

    fn prune(&self, grid: Grid) -> Grid {
        grid.braidable()
    }

    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        let (grid, carver) = (&attempt.shaped.grid, attempt.carver);
        let mut network = carver.carve(grid, random);
        let doors = doors::place(&network, attempt.recipe.door_rule(), &loops::rim_without_corners(grid))?;
        let doors = doors::in_reading_order(grid, doors);
        (attempt.allows(doors) && loops::braid_between(&mut network, doors, random)).then_some(())?;
        Maze::new(network, doors, attempt.shaped.dimensions, carver.algorithm.name())
    }

    fn attempt_cost(&self, _: &Recipe, cells: usize) -> usize {
        1 + loops::climbing_tries(cells) / TRIES_IN_A_VARIATION
    }

    fn vary(&self, _: &Recipe, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let (mut network, passage) = (maze.network.clone(), maze.passage_to_change(random)?);
        loops::reroute(&mut network, maze.doors, passage, random).then_some(())?;
        // A shortcut is the cheapest way to make a braid easier, and it spoils the maze.
        let least = maze.route.len().min(loops::long_route(maze.grid()));
        Maze::new(network, maze.doors, maze.dimensions, maze.algorithm)
            .filter(|varied| varied.route.len() >= least)
    }

    /// A braid can be hard for all its loops, and still have its exit a few steps away.
    fn is_trivial(&self, maze: &Maze) -> bool {
        maze.route.len() < 2 * maze.grid().len().isqrt()
    }

    fn answer_note(&self, maze: &Maze) -> Option<&'static str> {
        maze.has_other_routes().then_some("shortest_route")
    }

    fn for_example(&self) -> Option<Arc<dyn Family>> {
        Some(Arc::new(Self))
    }
}
