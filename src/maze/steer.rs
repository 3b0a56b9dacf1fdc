//! Reaching a level within a bounded budget: choose the size, then the texture, then select among
//! candidates, then rewire the best.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::candidates::{can_vary, candidate, candidate_cost, variation};
use super::carve::{Algorithm, Carver, Grain};
use super::grid_cache::{GridCache, ShapedGrid};
use super::recipe::{Kind, Recipe, Sizing};
use super::{Maze, motifs};
use crate::diagnostic::{Diagnostic, Result};
use crate::geom::Size;
use crate::grid::Dimensions;
use crate::random::{Key, Random};

/// Two neighbours on a rising curve can then be at most 0.2 out of order.
const TOLERANCE: f64 = 0.1;
/// A search that ends a little further off than this starts afresh, up to [`ATTEMPTS`] times in all.
const NEAR_MISS: RangeInclusive<f64> = 0.15..=0.75;
/// No luck with the same carvers would make up for a miss this large.
const FAR_MISS: f64 = 2.0;
const ATTEMPTS: usize = 4;
/// A maze with too few choices is kept only when nothing else comes this near, as in a very thin shape.
const DULL_PENALTY: f64 = 2.0;
const TRIVIAL_PENALTY: f64 = 100.0;
const REPEAT_PENALTY: f64 = 1000.0;
/// From this level up, a maze needs real choices all along its route.
const CHOICES_FROM: f64 = 2.9;
/// The cells that one phase of the search may visit.
const WORK: usize = 1_200_000;
/// Where a format gives up early: the cells that a search may visit while it is a level or more from its target.
const QUICK_WORK: usize = 600_000;
/// How many times longer a maze with loops takes to grade.
const LOOP_COST: usize = 8;
/// Fitted to backtracker mazes from 6x7 to 60x78.
const LEVELS_PER_LOG_CELLS: f64 = 1.72;
/// About how far one carver's mazes of one size stray from their mean level.
const SPREAD: f64 = 0.6;
const MOST_SAMPLES: usize = 40;
const MOST_SAMPLES_WITHOUT_REWIRING: usize = 300;
const MOST_VARIATIONS: usize = 400;
/// A route that stays within this many corridors of the line between its doors is no puzzle.
const STRAIGHT: f32 = 0.4;
/// A motif gets a size at which the hardest carver could pass the target by this much.
const MOTIF_HEADROOM: f64 = 1.0;
const SIZE_PROBES: usize = 6;
const DEFAULT_BIAS: f32 = 0.05;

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
/// The order in which a section with free sizes goes through [`TEXTURES`].
const ROTATION: [usize; 6] = [6, 1, 5, 3, 6, 4];

/// About the highest level that steering reaches reliably with so many cells.
pub fn typical_hardest(cells: u64) -> f64 {
    9.8 + LEVELS_PER_LOG_CELLS * libm::log(cells as f64 / (60.0 * 78.0))
}

/// Makes the maze of a recipe.
pub fn make(recipe: &Recipe, grids: &GridCache) -> Result<Maze> {
    make_another(recipe, grids, &HashSet::new())
}

/// Makes a maze whose [`Maze::walls_key`] is not `taken`, if the search finds any.
pub fn make_another(recipe: &Recipe, grids: &GridCache, taken: &HashSet<Key>) -> Result<Maze> {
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
    let mut best: Option<Rated> = None;
    for _ in 0..ATTEMPTS {
        steering.select(&shaped, &carvers);
        steering.rewire();
        let has_given_up = steering.has_given_up();
        best = best.into_iter().chain(steering.best.take()).min_by(|a, b| a.miss.total_cmp(&b.miss));
        if has_given_up || !best.as_ref().is_some_and(|best| NEAR_MISS.contains(&best.miss)) {
            break;
        }
    }
    best.map(|best| best.maze).ok_or_else(|| {
        Diagnostic::error(format!(
            "no maze of this kind, with these doors, fits the grid at {}",
            shaped.dimensions
        ))
        .fix("use a larger size, or a bolder shape")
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
    taken: &'a HashSet<Key>,
    random: Random,
    best: Option<Rated>,
    /// Turned off if the grid proves not to allow it.
    keeps_doors_apart: bool,
    /// The candidates so far, and all the work so far, counted in variations.
    samples: usize,
    spent: usize,
}

impl Steering<'_> {
    fn is_done(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.miss <= TOLERANCE)
    }

    /// The nearer the target, the longer a search goes on. A small grid has few mazes, so it is soon exhausted.
    fn has_given_up(&self) -> bool {
        let Some(best) = self.best.as_ref().filter(|_| self.recipe.format.gives_up_early) else {
            return false;
        };
        let cells = best.maze.grid().len();
        let cost = if self.recipe.kind == Kind::Perfect { cells } else { LOOP_COST * cells };
        let (quick, miss) = ((QUICK_WORK / cost).min(2 * cells), best.miss.min(1.0));
        !best.has_penalty && self.spent as f64 * miss * miss > quick as f64
    }

    fn offer(&mut self, maze: Maze) {
        // A braid can be hard for all its loops and still have its exit a few steps away.
        let is_short = self.recipe.kind == Kind::Braid && maze.route.len() < 2 * maze.grid().len().isqrt();
        let is_dull = maze.level() >= CHOICES_FROM && !maze.grade.has_spread_choices;
        let is_taken = !self.taken.is_empty() && self.taken.contains(&maze.walls_key());
        let penalty = DULL_PENALTY * f64::from(is_dull)
            + TRIVIAL_PENALTY * f64::from(is_short || is_straight_run(&maze))
            + REPEAT_PENALTY * f64::from(is_taken);
        let miss = self.recipe.target.map_or(0.0, |target| (maze.level() - target).abs()) + penalty;
        if self.best.as_ref().is_none_or(|best| miss <= best.miss) {
            self.best = Some(Rated { maze, miss, has_penalty: penalty > 0.0 });
        }
    }

    /// Offers one new candidate and returns its level.
    fn sample(&mut self, shaped: &ShapedGrid, carver: Carver) -> Option<f64> {
        // A try can fail, but seldom twice running; only a grid that allows no maze uses all of these.
        let tries = (10 * WORK / shaped.grid.len()).clamp(20, 400);
        let mut find =
            |apart| (0..tries).find_map(|_| candidate(self.recipe, shaped, carver, apart, &mut self.random));
        let mut found = find(self.keeps_doors_apart);
        if found.is_none() && self.keeps_doors_apart && self.samples == 0 {
            // In a shape such as a thin C, the longest route always ends near its start.
            self.keeps_doors_apart = false;
            found = find(false);
        }
        let maze = found?;
        self.samples += 1;
        self.spent += candidate_cost(self.recipe, shaped.grid.len());
        let level = maze.level();
        self.offer(maze);
        Some(level)
    }

    fn carver(&self, (algorithm, bias): (Algorithm, f32)) -> Carver {
        Carver { algorithm, bias, grain: self.recipe.grain, weave: self.recipe.weave }
    }

    fn allows(&self, algorithm: Algorithm) -> bool {
        (!self.recipe.is_woven() || algorithm.can_weave())
            && (self.recipe.grain == Grain::None || algorithm.takes_grain())
    }

    /// The carvers that the search may choose from, the hardest last.
    fn carvers(&self) -> Vec<Carver> {
        let recipe = self.recipe;
        let has_choice = recipe.target.is_some() && recipe.kind == Kind::Perfect && recipe.picture.is_none();
        match recipe.algorithm {
            None if has_choice => TEXTURES
                .into_iter()
                .filter(|texture| self.allows(texture.0))
                .map(|texture| self.carver(texture))
                .collect(),
            algorithm => vec![self.carver((algorithm.unwrap_or_default(), DEFAULT_BIAS))],
        }
    }

    /// Finds a size for this maze's turn in the rotation, or failing that for any texture.
    fn choose_size(&mut self, area: Size, roomy: u32, most: u32) -> Result<(Arc<ShapedGrid>, Vec<Carver>)> {
        let carvers = self.carvers();
        let own_turn = TEXTURES[ROTATION[self.recipe.place % ROTATION.len()]];
        if carvers.len() > 1
            && self.recipe.motif().is_none()
            && self.allows(own_turn.0)
            && self.recipe.least_columns(area) <= roomy
            && let Ok((shaped, true)) = self.settle(self.carver(own_turn), area, roomy)
        {
            return Ok((shaped, vec![self.carver(own_turn)]));
        }
        let hardest = carvers[carvers.len() - 1];
        let (shaped, is_within) = self.settle(hardest, area, most)?;
        Ok((shaped, if is_within { vec![hardest] } else { carvers }))
    }

    /// Homes in on the size at which `carver` averages the target, and tells whether the limits allow it.
    fn settle(&mut self, carver: Carver, area: Size, most: u32) -> Result<(Arc<ShapedGrid>, bool)> {
        let (recipe, target) = (self.recipe, self.recipe.target.unwrap_or(5.0));
        let most = most.max(recipe.least_side());
        let least = recipe.least_columns(area).min(most);
        let levels_per_log_columns = 2.0 * LEVELS_PER_LOG_CELLS;
        let first_guess = typical_hardest(recipe.tiling.cells(recipe.filling(20, area))) - 0.5;
        let mut columns = 20.0 * libm::exp((target - first_guess) / levels_per_log_columns);
        let mut log_sum = 0.0;
        if recipe.motif().is_some() {
            // Fitting a grid costs far more than carving on it, so the size is worked out instead of tried.

            let wanted = f64::from(most)
                * libm::exp(
                    (target - typical_hardest(recipe.most_cells()) + MOTIF_HEADROOM) / levels_per_log_columns,
                );
            return Ok((
                self.first_grid_from((wanted.round() as u32).clamp(least, most), most, area)?,
                false,
            ));
        }
        for probe in 1..=SIZE_PROBES {
            let shaped = self.first_grid_from((columns.round() as u32).clamp(least, most), most, area)?;
            let level = self.sample(&shaped, carver).unwrap_or(target - 1.0);
            if self.is_done() {
                return Ok((shaped, true));
            }
            log_sum +=
                libm::log(shaped.dimensions.columns.into()) + (target - level) / levels_per_log_columns;
            columns = libm::exp(log_sum / probe as f64);
        }
        let wanted = columns.round() as u32;
        Ok((self.first_grid_from(wanted.clamp(least, most), most, area)?, (least..=most).contains(&wanted)))
    }

    /// The first shaped from `columns` up that the mask or picture allows.
    fn first_grid_from(&self, mut columns: u32, most: u32, area: Size) -> Result<Arc<ShapedGrid>> {
        loop {
            let (dimensions, finer) = (self.recipe.filling(columns, area), columns + 1 + columns / 8);
            // Narrow corridors, with their warning, are better than no maze in a motif.
            let may_pass_most =
                self.recipe.motif().is_some() && self.recipe.motif_side(dimensions) < motifs::FINEST_TRIED;
            match self.grids.get(self.recipe, dimensions) {
                Err(_) if columns < most => columns = finer.min(most),
                Err(_) if may_pass_most => columns = finer,
                _ => return self.grid_at(dimensions),
            }
        }
    }

    fn grid_at(&self, dimensions: Dimensions) -> Result<Arc<ShapedGrid>> {
        self.grids.get(self.recipe, dimensions).map_err(|cause| match self.recipe.motif() {
            Some(motif) => cause.fix(motifs::way_out(self.recipe, motif, dimensions)),
            None => cause,
        })
    }

    /// Samples the carver whose mean level so far is nearest the target, each once to begin with.
    fn select(&mut self, shaped: &ShapedGrid, carvers: &[Carver]) {
        let cells = shaped.grid.len();
        let affordable = WORK / (cells * candidate_cost(self.recipe, cells));
        let budget = affordable.clamp(
            carvers.len() + 1,
            if can_vary(self.recipe) { MOST_SAMPLES } else { MOST_SAMPLES_WITHOUT_REWIRING },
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
        let budget =
            if can_vary(self.recipe) { (WORK / (columns * rows) as usize).min(MOST_VARIATIONS) } else { 0 };
        for _ in 0..budget {
            let Some(best) = self.best.as_ref().filter(|_| !self.is_done() && !self.has_given_up()) else {
                return;
            };
            self.spent += 1;
            let varied = variation(self.recipe, &best.maze, &mut self.random);
            if let Some(maze) = varied.filter(|maze| !(self.keeps_doors_apart && maze.has_close_doors())) {
                self.offer(maze);
            }
        }
    }
}

/// Whether the route never strays from the line between its ends.
fn is_straight_run(maze: &Maze) -> bool {
    let grid = maze.grid();
    let [from, to] = maze.door_cells().map(|cell| grid.center(cell));
    let along = (to - from).unit();
    maze.route.iter().all(|&side| along.cross(grid.center(grid.cell(side)) - from).abs() < STRAIGHT)
}
