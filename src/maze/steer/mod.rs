//! Reaching a level within a bounded budget: choose the size, then the texture, then select among
//! candidates, then rewire the best.

mod penalty;
mod size;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub use size::typical_hardest;

use super::Maze;
use super::carve::{Algorithm, Carver, DEFAULT_BIAS, Grain};
use super::family::Attempt;
use super::grid_cache::{GridCache, ShapedGrid};
use super::recipe::{Recipe, Sizing};
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::Result;
use crate::grid::Dimensions;

/// Two neighbours on a rising curve can then be at most 0.2 out of order.
const TOLERANCE: f64 = 0.1;
/// A search that ends a little further off than this starts afresh, up to [`ATTEMPTS`] times in all.
const NEAR_MISS: RangeInclusive<f64> = 0.15..=0.75;
/// No luck with the same carvers would make up for a miss this large.
const FAR_MISS: f64 = 2.0;
const ATTEMPTS: usize = 4;
/// The cells that one phase of the search may visit.
const WORK: usize = 1_200_000;
/// Where a format gives up early: the cells that a search may visit while it is a level or more from its target.
const QUICK_WORK: usize = 600_000;
const QUICK_WORK_WITH_DECOYS: usize = 30_000;
/// How many times longer a maze with loops takes to grade.
const LOOP_COST: usize = 8;
/// About how far one carver's mazes of one size stray from their mean level.
const SPREAD: f64 = 0.6;
const MOST_SAMPLES: usize = 40;
const MOST_SAMPLES_WITH_DECOYS: usize = 10;
const MOST_SAMPLES_WITHOUT_REWIRING: usize = 300;
const MOST_VARIATIONS: usize = 400;

/// Carvers with their bias, roughly from easiest to hardest.
const TEXTURES: [(Algorithm, f32); 7] = [
    (Algorithm::Prim, 0.0),
    (Algorithm::Kruskal, 0.0),
    (Algorithm::GrowingTree, 0.15),
    (Algorithm::Wilson, 0.0),
    (Algorithm::HuntAndKill, 0.0),
    (Algorithm::GrowingTree, 0.01),
    (Algorithm::Backtracker, 0.0),
];
/// Leaves many forks on a route that is still long.
const MANY_FORKS: (Algorithm, f32) = TEXTURES[2];

/// The maze that comes nearest to its recipe. Its [`Maze::walls_key`] is not `taken`, if the search finds any such.
pub fn steer(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
    let mut steering = Steering {
        recipe,
        grids,
        taken,
        random: Random::new(recipe.key),
        best: None,
        keeps_doors_apart: recipe.keeps_doors_apart(),
        samples: 0,
        spent: 0,
    };
    let (shaped, carvers) = match recipe.sizing {
        Sizing::Fixed(dimensions) => (steering.grid_at(dimensions)?, steering.carvers()),
        Sizing::Free { area, roomy, most } => steering.choose_size(area, roomy, most)?,
    };
    let best = steering.search(&shaped, &carvers).or_else(|| {
        let mut others = size::neighbors(recipe, shaped.dimensions);
        others.find_map(|other| {
            steering.keeps_doors_apart = recipe.keeps_doors_apart();
            steering.search(&*grids.get(recipe, other).ok()?, &carvers)
        })
    });
    best.map(|best| steering.at_better_size(best).maze).ok_or_else(|| {
        error!(
            "no-maze-fits",
            "no maze of this kind, with these doors, fits the grid at {size}",
            "use a larger size, or a bolder shape",
            size = shaped.dimensions
        )
    })
}

struct Rated {
    maze: Maze,
    /// Its distance from what is wanted, with any penalty.
    miss: f64,
    has_penalty: bool,
}

struct Steering<'a> {
    recipe: &'a Recipe,
    grids: &'a GridCache,
    taken: &'a HashSet<Fingerprint>,
    random: Random,
    best: Option<Rated>,
    /// Turned off if the grid proves not to allow it.
    keeps_doors_apart: bool,
    /// The candidates so far, and all the work so far, counted in variations.
    samples: usize,
    spent: usize,
}

impl Steering<'_> {
    /// `None` if the grid allows no such maze.
    fn search(&mut self, shaped: &ShapedGrid, carvers: &[Carver]) -> Option<Rated> {
        let mut best: Option<Rated> = None;
        for _ in 0..ATTEMPTS {
            self.select(shaped, carvers);
            self.rewire();
            let has_given_up = self.has_given_up();
            best = best.into_iter().chain(self.best.take()).min_by(|a, b| a.miss.total_cmp(&b.miss));
            if has_given_up || !best.as_ref().is_some_and(|best| NEAR_MISS.contains(&best.miss)) {
                break;
            }
        }
        best
    }

    fn is_done(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.miss <= TOLERANCE)
    }

    /// The nearer the target, the longer a search goes on. A small grid has few mazes, so it is soon exhausted.
    fn has_given_up(&self) -> bool {
        let Some(best) = self.best.as_ref().filter(|_| self.recipe.format.gives_up_early) else {
            return false;
        };
        let cells = best.maze.grid().len();
        let cost = if self.recipe.traits().has_loops { LOOP_COST * cells } else { cells };
        let quick =
            if self.is_hasty() { QUICK_WORK_WITH_DECOYS / cost } else { (QUICK_WORK / cost).min(2 * cells) };
        let miss = best.miss.min(1.0);
        !best.has_penalty && self.spent as f64 * miss * miss > quick as f64
    }

    fn is_hasty(&self) -> bool {
        self.recipe.has_decoys && self.recipe.format.steers_decoys_quickly
    }

    fn offer(&mut self, maze: Maze) {
        let penalty = penalty::of(&maze, self.recipe, self.taken);
        let miss = self.recipe.target.map_or(0.0, |target| (maze.level() - target).abs()) + penalty;
        if self.best.as_ref().is_none_or(|best| miss <= best.miss) {
            self.best = Some(Rated { maze, miss, has_penalty: penalty > 0.0 });
        }
    }

    /// Offers one new candidate and returns its level.
    fn sample(&mut self, shaped: &ShapedGrid, carver: Carver) -> Option<f64> {
        // A try can fail, but seldom twice running; only a grid that allows no maze uses all of these.
        let tries = (10 * WORK / shaped.grid.len()).clamp(20, 400);
        let recipe = self.recipe;
        let mut find = |keeps_doors_apart| {
            let attempt = Attempt { recipe, shaped, carver, keeps_doors_apart };
            let is_as_asked = |maze: &Maze| maze.network.has_tunnels == recipe.is_woven();
            (0..tries).find_map(|_| recipe.family.attempt(&attempt, &mut self.random).filter(is_as_asked))
        };
        let mut found = find(self.keeps_doors_apart);
        if found.is_none() && self.keeps_doors_apart && self.samples == 0 {
            // In a shape such as a thin C, the longest route always ends near its start.
            self.keeps_doors_apart = false;
            found = find(false);
        }
        let maze = Maze { specks: shaped.specks, ..found? };
        self.samples += 1;
        self.spent += recipe.family.attempt_cost(recipe, shaped.grid.len());
        let level = maze.level();
        self.offer(maze);
        Some(level)
    }

    fn carver(&self, (algorithm, bias): (Algorithm, f32)) -> Carver {
        Carver { algorithm, bias, grain: self.recipe.grain, weave: self.recipe.weave }
    }

    fn allows(&self, algorithm: Algorithm) -> bool {
        // Many short stubs make ugly roads, and break up the flow of contours and terraces.
        let is_stubby = matches!(algorithm, Algorithm::Prim | Algorithm::Kruskal | Algorithm::Wilson);
        let needs_long_ways = self.recipe.is_scene || self.recipe.tiling.is_composed();
        !(needs_long_ways && is_stubby)
            && (!self.recipe.is_woven() || algorithm.can_weave())
            && ((self.recipe.grain == Grain::None && !self.recipe.has_leanings()) || algorithm.takes_grain())
    }

    /// The carvers that the search may choose from, the hardest last.
    fn carvers(&self) -> Vec<Carver> {
        let recipe = self.recipe;
        let has_choice = recipe.target.is_some() && recipe.traits().takes_any_carver;
        match recipe.algorithm {
            None if recipe.traits().wants_many_forks && !has_choice && self.allows(MANY_FORKS.0) => {
                vec![self.carver(MANY_FORKS)]
            }
            // Decoys have a texture of their own.
            None if has_choice && !recipe.has_decoys => TEXTURES
                .into_iter()
                .filter(|texture| self.allows(texture.0))
                .map(|texture| self.carver(texture))
                .collect(),
            algorithm => vec![self.carver((algorithm.unwrap_or_default(), DEFAULT_BIAS))],
        }
    }

    /// Samples the carver whose mean level so far is nearest the target, each once to begin with.
    fn select(&mut self, shaped: &ShapedGrid, carvers: &[Carver]) {
        let cells = shaped.grid.len();
        let affordable = WORK / (cells * self.recipe.family.attempt_cost(self.recipe, cells));
        let budget = affordable.clamp(
            carvers.len() + 1,
            match self.recipe.traits().can_vary {
                true if self.is_hasty() => MOST_SAMPLES_WITH_DECOYS.max(carvers.len() + 1),
                true => MOST_SAMPLES,
                false => MOST_SAMPLES_WITHOUT_REWIRING,
            },
        );
        let target = self.recipe.target.unwrap_or_default();
        let mut means = vec![(target, 0.0_f64); carvers.len()];
        let first = self.random.below(carvers.len());
        for round in 0..budget {
            let is_far = self.best.as_ref().is_some_and(|best| best.miss > FAR_MISS);
            let has_seen_enough = round > carvers.len() || (round == carvers.len() && is_far);
            if self.is_done() || (has_seen_enough && self.has_given_up()) {
                return;
            }
            // A mean of few samples gets the benefit of the doubt.
            let miss =
                |&index: &usize| (means[index].0 - target).abs() - SPREAD / (means[index].1 + 0.01).sqrt();
            let order = (0..carvers.len()).map(|index| (index + first) % carvers.len());
            let index = order.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(0);
            let Some(level) = self.sample(shaped, carvers[index]) else { return };
            let (mean, count) = &mut means[index];
            *count += 1.0;
            *mean += (level - *mean) / *count;
        }
    }

    fn rewire(&mut self) {
        let Some(Dimensions { columns, rows }) = self.best.as_ref().map(|best| best.maze.dimensions) else {
            return;
        };
        let budget = if self.recipe.traits().can_vary {
            (WORK / (columns * rows) as usize).min(MOST_VARIATIONS)
        } else {
            0
        };
        for _ in 0..budget {
            let Some(best) = self.best.as_ref().filter(|_| !self.is_done() && !self.has_given_up()) else {
                return;
            };
            self.spent += 1;
            let varied = self.recipe.family.vary(self.recipe, &best.maze, &mut self.random);
            let varied = varied.map(|maze| Maze { specks: best.maze.specks, ..maze });
            if let Some(maze) = varied
                .filter(|maze| !self.keeps_doors_apart || self.recipe.suits_doors(maze.grid(), maze.doors))
            {
                self.offer(maze);
            }
        }
    }
}
