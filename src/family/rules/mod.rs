//! Mazes with a rule: something to count, avoid, collect or obey on the way.
//!
//! `facts` has a line for each rule, and `keys` reads and refuses. Most rules are laid on a perfect maze, as a `tree::Tree`;
//! `which_way` and `floors` carve their own, and the three in `logic/` are found by search. Each gives its `Network` what
//! the solver must obey, so `Maze::new` proves that there is one answer, and grades it.

mod avoid;
mod collect;
mod count;
mod facts;
mod floors;
mod keys;
mod locks;
mod logic;
mod one_way;
mod tree;
mod warps;
mod which_way;

use std::collections::HashSet;
use std::sync::Arc;

use facts::Facts;
pub use keys::choose;
use tree::Tree;

use super::perfect::Perfect;
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::Result;
use crate::grid::{Dimensions, Grid};
use crate::maze::refusals::Verdict;
use crate::maze::{self, AnswerForm, Attempt, Briefing, Family, GridCache, MarkNeeds, Maze, Recipe, Traits};
use crate::spec::rules::RuleName;

/// Laying a rule and grading it takes about as long as so many plain mazes.
const COST: usize = 24;
/// How densely the ways of `which-way` cross in a scene, unless the section says.
const CROSSINGS_IN_SCENE: f32 = 0.6;
/// The height of a legend, and of the second line that a rule's instruction may take, in points.
const LEGEND: f32 = 44.0;
const SECOND_LINE: f32 = 16.0;

#[derive(Clone, Debug)]
struct Ruled {
    name: RuleName,
    /// The author's number of things. Otherwise it follows the size.
    count: Option<usize>,
    picture: Option<String>,
    /// Whether it has the words for the youngest readers.
    is_for_beginners: bool,
    /// The room that its signs need in its own sort of cell, counted in characters.
    sign_width: usize,
}

impl Ruled {
    fn facts(&self) -> Facts {
        Facts::of(self.name)
    }

    /// How many things a maze of so many cells gets.
    fn count_for(&self, cells: usize) -> usize {
        let Facts { counts: [least, most], cells_for_one, .. } = self.facts();
        self.count.unwrap_or_else(|| (cells / cells_for_one).isqrt().clamp(least, most))
    }

    fn floors(&self) -> usize {
        self.count.unwrap_or(floors::USUAL)
    }
}

impl Family for Ruled {
    fn traits(&self) -> Traits {
        let facts = self.facts();
        let ample_cells =
            facts.least_cells + facts.cells_for_each * self.count.unwrap_or(facts.counts[0]) as u64;
        Traits {
            rule: Some(self.name.name()),
            has_loops: facts.has_loops,
            can_vary: false,
            usual_levels: facts.usual_levels,
            levels_gained: facts.levels_gained,
            marks: Some(MarkNeeds {
                key: "rule",
                ample_cells,
                longest: self.sign_width,
                lie_in_bays: facts.has_pictures,
            }),
            answer: AnswerForm::Line,
            takes_any_carver: !matches!(self.name, RuleName::WhichWay | RuleName::Floors),
            needs_tubes: matches!(self.name, RuleName::Colors | RuleName::NoLeftTurn),
            keeps_rectangle: facts.has_own_doors,
            takes_style: self.name != RuleName::Jumps,
            ..Traits::PERFECT
        }
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::default().bytes(format!("{:?}", (self.name, self.count)))
    }

    fn amend(&self, recipe: &mut Recipe) {
        recipe.format = recipe.format.at_least_third();
        // Roads that never crossed could be told apart without following them.
        if self.name == RuleName::WhichWay && recipe.is_scene && !recipe.is_woven() {
            recipe.weave = CROSSINGS_IN_SCENE;
        }
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        keys::check(self, recipe)
    }

    fn least_side(&self, recipe: &Recipe) -> u32 {
        match self.name {
            RuleName::Floors => floors::least_side(self.floors()),
            _ if self.facts().is_logic => logic::LEAST_SIDE,
            _ => Perfect.least_side(recipe).max(recipe.tiling.lattice().least_useful_columns),
        }
    }

    fn grid_key(&self, _: &Recipe, _: Dimensions) -> Fingerprint {
        if self.name == RuleName::Floors { self.fingerprint() } else { Fingerprint::default() }
    }

    fn prune(&self, grid: Grid) -> Grid {
        if self.name == RuleName::Floors { floors::divide(&grid, self.floors()) } else { grid }
    }

    fn make(&self, recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
        if self.facts().is_logic {
            logic::make(self.name, recipe, grids)
        } else {
            maze::search(recipe, grids, taken)
        }
    }

    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        let count = self.count_for(attempt.shaped.grid.len());
        let lay = match self.name {
            RuleName::Count => return count::lay(&Tree::carve(attempt, random)?, self.count, random),
            RuleName::WhichWay => return which_way::carve(attempt, count, random),
            RuleName::Floors => return floors::carve(attempt, self.floors(), random),
            RuleName::Colors | RuleName::NoLeftTurn | RuleName::Jumps => return None,
            RuleName::Avoid => avoid::lay,
            RuleName::Collect => collect::lay,
            RuleName::Keys => locks::lay,
            RuleName::OneWay => one_way::lay,
            RuleName::Warps => warps::lay,
        };
        // Where the author gave no number, a cramped maze may have fewer.
        let (tree, least) = (Tree::carve(attempt, random)?, self.count.unwrap_or(self.facts().counts[0]));
        lay(&tree, count, random).or_else(|| lay(&tree, (count - 1).max(least), random))
    }

    fn attempt_cost(&self, _: &Recipe, _: usize) -> usize {
        COST
    }

    fn penalty(&self, recipe: &Recipe, maze: &Maze) -> f64 {
        if self.name == RuleName::Count { Perfect.penalty(recipe, maze) } else { 0.0 }
    }

    fn briefing(&self) -> Briefing {
        let Facts { labels, legend, .. } = self.facts();
        Briefing {
            instruction_label: Some(labels[usize::from(self.is_for_beginners)]),
            height_below: SECOND_LINE + legend.map_or(0.0, |_| LEGEND),
            legend,
            item_picture: self.picture.clone(),
            ..Briefing::default()
        }
    }

    fn doors_name(&self, recipe: &Recipe) -> &'static str {
        if self.facts().has_own_doors { "rule" } else { recipe.door_rule().name() }
    }

    fn own_example(&self) -> Option<(Arc<dyn Family>, Dimensions)> {
        let Facts { counts, example: [columns, rows], .. } = self.facts();
        Some((Arc::new(Self { count: Some(counts[0]), ..self.clone() }), Dimensions { columns, rows }))
    }
}
