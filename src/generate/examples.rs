//! The small mazes that "How to play" shows solved.

use std::collections::HashSet;
use std::sync::Arc;

use super::cache::Maker;
use crate::diagnostic::Result;
use crate::family;
use crate::grid::{Dimensions, Tiling};
use crate::maze::{DoorRule, Grain, Maze, Recipe, Sizing, Wishes};
use crate::plan::Plan;

const SIZE: Dimensions = Dimensions { columns: 7, rows: 7 };
/// That of a rule's example, which must be taken in at a glance.
const LEVEL: f64 = 1.5;
/// How many weaves are tried for one whose route goes under a bridge.
const TRIES: u64 = 12;

/// Going under is what a child must be shown. Older formats keep the example that they had.
fn under_a_bridge(recipe: &Recipe, maker: &Maker) -> Result<Arc<Maze>> {
    let mut maze = maker.make(recipe)?;
    let goes_under = |maze: &Maze| maze.route.iter().any(|&side| maze.network.is_tunnel(side));
    for turn in 0..TRIES {
        if !recipe.is_woven() || !recipe.format.deals_courses || goes_under(&maze) {
            break;
        }
        maze = maker.make(&Recipe { key: recipe.key.number(turn), ..recipe.clone() })?;
    }
    Ok(maze)
}

/// The first is a weave if the book has one, since that most needs showing. One follows for each rule.
pub fn make(plan: &Plan, maker: &Maker) -> Result<Vec<(Arc<Maze>, usize)>> {
    let model = plan.puzzles.iter().position(|puzzle| puzzle.recipe.is_woven()).unwrap_or(0);
    let ordinary = Recipe {
        key: plan.seed.bytes("example"),
        sizing: Sizing::Fixed(SIZE),
        target: None,
        algorithm: None,
        grain: Grain::None,
        tiling: Tiling::Square,
        mask: None,
        drawing: None,
        portrait: None,
        has_seam: false,
        is_scene: false,
        wishes: Wishes::default(),
        doors: Some(DoorRule::Opposite),
        family: plan.puzzles[model].recipe.family.for_example().unwrap_or_else(family::usual),
        ..plan.puzzles[model].recipe.clone()
    };
    let (mut examples, mut shown) = (vec![(under_a_bridge(&ordinary, maker)?, model)], HashSet::new());
    for (model, puzzle) in plan.one_set().iter().enumerate() {
        let own = puzzle.recipe.family.own_example().filter(|_| shown.insert(puzzle.recipe.traits().rule));
        if let Some((family, size)) = own {
            let (sizing, format) = (Sizing::Fixed(size), puzzle.recipe.format);
            let recipe = Recipe {
                family,
                sizing,
                format,
                target: Some(LEVEL),
                weave: 0.0,
                has_decoys: false,
                ..ordinary.clone()
            };
            examples.push((maker.make(&recipe)?, model));
        }
    }
    Ok(examples)
}
