//! Choosing the size at which a maze can reach its level.

use std::sync::Arc;

use super::{Rated, Steering, TEXTURES};
use crate::basics::geom::Size;
use crate::diagnostic::Result;
use crate::grid::{Dimensions, Tiling};
use crate::maze::carve::Carver;
use crate::maze::grid_cache::ShapedGrid;
use crate::maze::{Recipe, Sizing, motifs};

/// Fitted to backtracker mazes from 6x7 to 60x78.
const LEVELS_PER_LOG_CELLS: f64 = 1.72;
/// A motif gets a size at which the hardest carver could pass the target by this much.
const MOTIF_HEADROOM: f64 = 1.0;
/// Contours look best with the hardest carver, so they get less.
const CONTOUR_HEADROOM: f64 = 0.3;
/// A motif's grid with fewer cells and fewer walls than these holds no maze, and may get so many times finer.
const FEW_CELLS: usize = 20;
const LEAST_WALLS: usize = 6;
const MOST_FINER: u32 = 2;
/// Of each level above that of a small scene, this share is left to rewiring, up to a limit.
const SMALL_SCENE: f64 = 2.0;
const SCENE_REWIRING: f64 = 0.25;
const MOST_SCENE_REWIRING: f64 = 0.7;
const SIZE_PROBES: usize = 6;
const NEIGHBORING_SIZES: u32 = 3;
/// After a miss of more than this, a size moves by one part in so many.
const WORTH_ANOTHER_SIZE: f64 = 0.17;
const SHARE_FOR_A_STEP: u32 = 10;
/// The order in which a section with free sizes goes through [`TEXTURES`].
const ROTATION: [usize; 6] = [6, 1, 5, 3, 6, 4];

/// About the highest level that steering reaches reliably with so many cells.
pub fn typical_hardest(cells: u64) -> f64 {
    9.8 + LEVELS_PER_LOG_CELLS * libm::log(cells as f64 / (60.0 * 78.0))
}

/// A hard scene is given a grid too small for its level, which rewiring then makes up. So its roads are fewer and wider.
fn left_to_rewiring(recipe: &Recipe, target: f64) -> f64 {
    if recipe.is_scene && recipe.traits().can_vary {
        (SCENE_REWIRING * (target - SMALL_SCENE)).clamp(0.0, MOST_SCENE_REWIRING)
    } else {
        0.0
    }
}

/// The next size worth trying.
fn finer(columns: u32) -> u32 {
    columns + 1 + columns / 8
}

/// Where the size is free, those to try if a shape allows no maze at `first`. Any with wide enough corridors come first.
pub fn neighbors(recipe: &Recipe, first: Dimensions) -> impl Iterator<Item = Dimensions> {
    let mut sizes = Vec::new();
    if let Sizing::Free { area, most, .. } = recipe.sizing {
        let near = (1..=NEIGHBORING_SIZES)
            .flat_map(|step| [first.columns + step, first.columns.saturating_sub(step)]);
        sizes.extend(
            near.filter(|&columns| columns >= recipe.fewest_columns())
                .map(|columns| recipe.filling(columns, area)),
        );
        sizes.sort_by_key(|size| size.columns > most);
    }
    sizes.into_iter()
}

impl Steering<'_> {
    /// Finds a size for this maze's turn in the rotation, or failing that for any texture.
    pub(super) fn choose_size(
        &mut self,
        area: Size,
        roomy: u32,
        most: u32,
    ) -> Result<(Arc<ShapedGrid>, Vec<Carver>)> {
        let carvers = self.carvers();
        let own_turn = TEXTURES[ROTATION[self.recipe.place % ROTATION.len()]];
        if carvers.len() > 1
            && !self.has_costly_grid()
            && !self.recipe.is_scene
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

    /// Fitting a grid costs far more than carving on it, so its size is worked out instead of tried.
    fn has_costly_grid(&self) -> bool {
        self.recipe.motif().is_some() || self.recipe.tiling == Tiling::Contour
    }

    /// While the best so far is well off its level or has a fault, the next size is searched too.
    pub(super) fn at_better_size(&mut self, mut best: Rated) -> Rated {
        let recipe = self.recipe;
        let (Sizing::Free { area, most, .. }, Some(target), true) =
            (recipe.sizing, recipe.target, recipe.format.resizes_after_a_miss)
        else {
            return best;
        };
        let goes_up = (best.has_penalty && !recipe.has_leanings()) || best.maze.level() < target;
        let mut columns = best.maze.dimensions.columns;
        for _ in 0..NEIGHBORING_SIZES {
            let step = recipe.traits().size_step.max(columns / SHARE_FOR_A_STEP);
            let next = if goes_up {
                (columns + step).min(most)
            } else {
                columns.saturating_sub(step).max(recipe.least_columns(area))
            };
            if best.miss <= WORTH_ANOTHER_SIZE || (next > columns) != goes_up || next == columns {
                break;
            }
            (columns, self.spent, self.samples, self.keeps_doors_apart) =
                (next, 0, 0, recipe.keeps_doors_apart());
            let found = self
                .grids
                .get(recipe, recipe.filling(columns, area))
                .ok()
                .and_then(|shaped| self.search(&shaped, &self.carvers()));
            best = found.filter(|found| found.miss < best.miss).unwrap_or(best);
        }
        best
    }

    /// Homes in on the size at which `carver` averages the target, and tells whether the limits allow it.
    fn settle(&mut self, carver: Carver, area: Size, most: u32) -> Result<(Arc<ShapedGrid>, bool)> {
        let (recipe, target) = (self.recipe, self.recipe.target.unwrap_or(5.0));
        let target = target - left_to_rewiring(recipe, target);
        let most = most.max(recipe.fewest_columns());
        let least = recipe.least_columns(area).min(most);
        let levels_per_log_columns = 2.0 * LEVELS_PER_LOG_CELLS;
        let first_guess = typical_hardest(recipe.tiling.cells(recipe.filling(20, area))) - 0.5
            + recipe.traits().levels_gained;
        let mut columns = 20.0 * libm::exp((target - first_guess) / levels_per_log_columns);
        let mut log_sum = 0.0;
        if self.has_costly_grid() {
            let headroom = if recipe.has_leanings() { CONTOUR_HEADROOM } else { MOTIF_HEADROOM };
            let wanted = f64::from(most)
                * libm::exp(
                    (target - typical_hardest(recipe.most_cells()) + headroom) / levels_per_log_columns,
                );
            let first = self.first_grid_from((wanted.round() as u32).clamp(least, most), most, area)?;
            return Ok((self.with_room_for_a_maze(first, most, area), false));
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

    /// With wide corridors a motif may hold little more than one path, and that the same for every pupil. A finer
    /// grid is then better, though past `most` columns its corridors get a warning.
    fn with_room_for_a_maze(&self, first: Arc<ShapedGrid>, most: u32, area: Size) -> Arc<ShapedGrid> {
        if first.grid.len() >= FEW_CELLS || first.grid.inner_walls() >= LEAST_WALLS {
            return first;
        }
        let mut columns = first.dimensions.columns;
        while columns < MOST_FINER * first.dimensions.columns {
            columns = if columns < most { finer(columns).min(most) } else { finer(columns) };
            match self.grids.get(self.recipe, self.recipe.filling(columns, area)) {
                Ok(shaped) if shaped.grid.inner_walls() >= LEAST_WALLS => return shaped,
                _ => {}
            }
        }
        first
    }

    /// The first grid from `columns` up that the mask or picture allows.
    fn first_grid_from(&self, mut columns: u32, most: u32, area: Size) -> Result<Arc<ShapedGrid>> {
        loop {
            let (dimensions, finer) = (self.recipe.filling(columns, area), finer(columns));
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

    pub(super) fn grid_at(&self, dimensions: Dimensions) -> Result<Arc<ShapedGrid>> {
        self.grids.get(self.recipe, dimensions).map_err(|cause| match self.recipe.motif() {
            Some(motif) => {
                motifs::with_room_advice(cause, motif, motifs::finer_size(self.recipe, motif, dimensions))
            }
            None => cause,
        })
    }
}
