//! Reaching a level within a bounded budget: choose the size, then the texture, then select among
//! candidates, then rewire the best.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Maze;
use super::boards::{Board, Boards};
use super::carve::{Algorithm, Carver, Grain};
use super::recipe::{Kind, Recipe, Sizing};
use super::workshop::{can_vary, candidate, candidate_cost, variation};
use crate::diagnostic::{Diagnostic, Result};
use crate::geom::Size;
use crate::grid::Dimensions;
use crate::random::Random;

/// Two neighbours on a rising curve can then be at most 0.2 out of order.
const TOLERANCE: f64 = 0.1;
/// A search that ends a little further off than this starts afresh, up to [`ATTEMPTS`] times in all.
const NEAR_MISS: RangeInclusive<f64> = 0.15..=0.75;
const ATTEMPTS: usize = 4;
/// A maze with too few choices is kept only when nothing else comes this near, as in a very thin shape.
const DULL_PENALTY: f64 = 2.0;
const TRIVIAL_PENALTY: f64 = 100.0;
/// From this level up, a maze needs real choices all along its route.
const CHOICES_FROM: f64 = 2.9;
/// The cells that one phase of the search may visit.
const WORK: usize = 1_200_000;
/// Fitted to backtracker mazes from 6x7 to 60x78.
const LEVELS_PER_LOG_CELLS: f64 = 1.72;
/// About how far one carver's mazes of one size stray from their mean level.
const SPREAD: f64 = 0.6;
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
pub fn make(recipe: &Recipe, boards: &Boards) -> Result<Maze> {
    let mut search = Search { recipe, boards, random: Random::new(recipe.key), best: None };
    let (board, carvers) = match recipe.sizing {
        Sizing::Fixed(dimensions) => (boards.get(recipe, dimensions)?, search.carvers()),
        Sizing::Free { area, roomy, most } => search.choose_size(area, roomy, most)?,
    };
    let mut best: Option<(f64, Maze)> = None;
    for _ in 0..ATTEMPTS {
        search.select(&board, &carvers);
        search.rewire();
        best = best.into_iter().chain(search.best.take()).min_by(|a, b| a.0.total_cmp(&b.0));
        if !best.as_ref().is_some_and(|(miss, _)| NEAR_MISS.contains(miss)) {
            break;
        }
    }
    best.map(|(_, maze)| maze).ok_or_else(|| {
        Diagnostic::error(format!(
            "no maze of this kind, with these doors, fits the grid at {}",
            board.dimensions
        ))
        .fix("use a larger size, or a bolder shape")
    })
}

/// The easiest and the hardest level that the search reaches without luck.
pub fn reach(recipe: &Recipe, boards: &Boards) -> Result<[f64; 2]> {
    let level = |trial: u64, target: f64| {
        let recipe = Recipe { key: recipe.key.number(trial), target: Some(target), ..recipe.clone() };
        make(&recipe, boards).map(|maze| maze.level())
    };
    let (mut easiest, mut hardest) = (f64::MIN, f64::MAX);
    for trial in 0..if recipe.expected_cells() < 5000 { 3 } else { 1 } {
        (easiest, hardest) = (easiest.max(level(trial, -10.0)?), hardest.min(level(trial, 40.0)?));
    }
    Ok([easiest.min(hardest), hardest.max(easiest)])
}

struct Search<'a> {
    recipe: &'a Recipe,
    boards: &'a Boards,
    random: Random,
    /// With its distance from what is wanted.
    best: Option<(f64, Maze)>,
}

impl Search<'_> {
    fn is_done(&self) -> bool {
        self.best.as_ref().is_some_and(|(miss, _)| *miss <= TOLERANCE)
    }

    fn offer(&mut self, maze: Maze) {
        // A braid can be hard for all its loops and still have its exit a few steps away.
        let is_short = self.recipe.kind == Kind::Braid && maze.route.len() < 2 * maze.grid().len().isqrt();
        let is_dull = maze.level() >= CHOICES_FROM && !maze.grade.has_spread_choices;
        let penalty = DULL_PENALTY * f64::from(is_dull)
            + TRIVIAL_PENALTY * f64::from(is_short || is_straight_run(&maze));
        let miss = self.recipe.target.map_or(0.0, |target| (maze.level() - target).abs()) + penalty;
        if self.best.as_ref().is_none_or(|(least, _)| miss <= *least) {
            self.best = Some((miss, maze));
        }
    }

    /// Offers one new candidate and returns its level.
    fn sample(&mut self, board: &Board, carver: Carver) -> Option<f64> {
        // A try can fail, but seldom twice running; only a grid that allows no maze uses all of these.
        let tries = (10 * WORK / board.grid.len()).clamp(20, 400);
        let maze = (0..tries).find_map(|_| candidate(self.recipe, board, carver, &mut self.random))?;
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
    fn choose_size(&mut self, area: Size, roomy: u32, most: u32) -> Result<(Arc<Board>, Vec<Carver>)> {
        let carvers = self.carvers();
        let own_turn = TEXTURES[ROTATION[self.recipe.place % ROTATION.len()]];
        if carvers.len() > 1
            && self.allows(own_turn.0)
            && self.recipe.least_columns(area) <= roomy
            && let Ok((board, true)) = self.settle(self.carver(own_turn), area, roomy)
        {
            return Ok((board, vec![self.carver(own_turn)]));
        }
        let hardest = carvers[carvers.len() - 1];
        let (board, is_within) = self.settle(hardest, area, most)?;
        Ok((board, if is_within { vec![hardest] } else { carvers }))
    }

    /// Homes in on the size at which `carver` averages the target, and tells whether the limits allow it.
    fn settle(&mut self, carver: Carver, area: Size, most: u32) -> Result<(Arc<Board>, bool)> {
        let (recipe, target) = (self.recipe, self.recipe.target.unwrap_or(5.0));
        let most = most.max(recipe.least_side());
        let least = recipe.least_columns(area).min(most);
        let levels_per_log_columns = 2.0 * LEVELS_PER_LOG_CELLS;
        let first_guess = typical_hardest(recipe.tiling.cells(recipe.filling(20, area))) - 0.5;
        let mut columns = 20.0 * libm::exp((target - first_guess) / levels_per_log_columns);
        let mut log_sum = 0.0;
        for probe in 1..=SIZE_PROBES {
            let board = self.board_from((columns.round() as u32).clamp(least, most), most, area)?;
            let level = self.sample(&board, carver).unwrap_or(target - 1.0);
            if self.is_done() {
                return Ok((board, true));
            }
            log_sum += libm::log(board.dimensions.columns.into()) + (target - level) / levels_per_log_columns;
            columns = libm::exp(log_sum / probe as f64);
        }
        let wanted = columns.round() as u32;
        Ok((self.board_from(wanted.clamp(least, most), most, area)?, (least..=most).contains(&wanted)))
    }

    /// The first board from `columns` up that the mask or picture allows.
    fn board_from(&self, mut columns: u32, most: u32, area: Size) -> Result<Arc<Board>> {
        loop {
            match self.boards.get(self.recipe, self.recipe.filling(columns, area)) {
                Err(_) if columns < most => columns = (columns + 1 + columns / 8).min(most),
                found => return found,
            }
        }
    }

    /// Samples the carver whose mean level so far is nearest the target, each once to begin with.
    fn select(&mut self, board: &Board, carvers: &[Carver]) {
        let cells = board.grid.len();
        let affordable = WORK / (cells * candidate_cost(self.recipe, cells));
        let budget = affordable.clamp(carvers.len() + 1, if can_vary(self.recipe) { 40 } else { 300 });
        let target = self.recipe.target.unwrap_or_default();
        let mut means = vec![(target, 0.0_f64); carvers.len()];
        let first = self.random.below(carvers.len());
        for _ in 0..budget {
            if self.is_done() {
                return;
            }
            // A mean of few samples gets the benefit of the doubt.
            let miss =
                |&index: &usize| (means[index].0 - target).abs() - SPREAD / (means[index].1 + 0.01).sqrt();
            let order = (0..carvers.len()).map(|index| (index + first) % carvers.len());
            let index = order.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(0);
            let Some(level) = self.sample(board, carvers[index]) else { return };
            let (mean, count) = &mut means[index];
            *count += 1.0;
            *mean += (level - *mean) / *count;
        }
    }

    fn rewire(&mut self) {
        let Some(Dimensions { columns, rows }) = self.best.as_ref().map(|best| best.1.dimensions) else {
            return;
        };
        let budget = if can_vary(self.recipe) { (WORK / (columns * rows) as usize).min(400) } else { 0 };
        for _ in 0..budget {
            let Some((_, best)) = self.best.as_ref().filter(|_| !self.is_done()) else { return };
            if let Some(maze) = variation(self.recipe, best, &mut self.random) {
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
    maze.route.iter().all(|&side| along.cross(grid.center(grid.cell(side)) - from).abs() < 0.4)
}
