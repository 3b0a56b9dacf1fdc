//! Grids, built once for all the mazes that share them.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::motifs;
use super::recipe::Recipe;
use crate::basics::random::Fingerprint;
use crate::diagnostic::Result;
use crate::grid::{Composition, Cutting, Dimensions, Grid, Motif, Tiling, clearings, join_parts};

const LEAST_SHAPED_CELLS: usize = 8;

/// What a family has worked out for one size.
pub struct Sketch {
    /// Of a type that only the family knows.
    pub work: Box<dyn Any + Send + Sync>,
    /// Bits of its shape that were too small to keep.
    pub specks: usize,
}

pub struct ShapedGrid {
    pub grid: Arc<Grid>,
    pub dimensions: Dimensions,
    pub sketch: Option<Sketch>,
    /// Bits of the mask or the sketch that were too small to keep.
    pub specks: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct GridKey {
    tiling: Tiling,
    dimensions: Dimensions,
    mask: Option<Fingerprint>,
    motif: Option<Fingerprint>,
    cutting: Cutting,
    fills_drawing: bool,
    has_seam: bool,
    has_seam_along_wall: bool,
    /// Only where each maze has a grid of its own.
    own: Option<(Fingerprint, bool)>,
    portrait: Option<Fingerprint>,
    family: Fingerprint,
}

/// Filled by the first thread that needs it, while the others wait.
type Shared = Arc<OnceLock<Result<Arc<ShapedGrid>>>>;

#[derive(Default)]
pub struct GridCache(Mutex<HashMap<GridKey, Shared>>);

impl Clone for GridCache {
    /// It shares the grids that there are, and keeps later ones to itself.
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl GridCache {
    pub fn get(&self, recipe: &Recipe, dimensions: Dimensions) -> Result<Arc<ShapedGrid>> {
        let key = GridKey {
            tiling: recipe.tiling,
            dimensions,
            mask: recipe.mask.as_ref().map(|mask| mask.fingerprint),
            motif: recipe.motif().map(Motif::fingerprint),
            cutting: recipe.cutting,
            fills_drawing: recipe.format.fills_drawings,
            has_seam: recipe.has_seam,
            has_seam_along_wall: recipe.has_seam_along_wall(),
            own: (recipe.has_clearings() || (recipe.tiling.is_composed() && recipe.mask.is_none()))
                .then_some((recipe.key, recipe.has_clearings())),
            portrait: recipe.portrait.as_ref().map(|portrait| portrait.fingerprint),
            family: recipe.family.grid_key(recipe, dimensions),
        };
        let shared = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        shared.get_or_init(|| build(recipe, dimensions).map(Arc::new)).clone()
    }
}

fn build(recipe: &Recipe, dimensions: Dimensions) -> Result<ShapedGrid> {
    if let Some(motif) = recipe.motif() {
        let grid = Arc::new(motifs::grid(recipe, motif, dimensions)?);
        return Ok(ShapedGrid { grid, dimensions, sketch: None, specks: 0 });
    }
    let mut grid =
        recipe.tiling.composed(dimensions, Composition { key: recipe.key, has_seam: recipe.has_seam });
    let sketch = recipe.family.sketch(recipe, dimensions)?;
    let mut specks = sketch.as_ref().map_or(0, |sketch| sketch.specks);
    if let Some(mask) = &recipe.mask {
        let mut keep = mask.cells_inside(&grid, grid.bounds);
        specks = join_parts(&grid, &mut keep);
        grid = grid.subset(&keep);
    }
    if recipe.has_clearings() {
        grid = grid.subset(&clearings(dimensions.columns, dimensions.rows, recipe.key));
    }
    if let Some(columns) = recipe.columns_before_seam(dimensions) {
        grid = grid.with_seam_at(columns as f32);
    } else if recipe.has_seam && grid.seam.is_none() {
        grid = grid.with_seam(dimensions);
    }
    let mut grid = recipe.family.prune(grid);
    if let Some(portrait) = &recipe.portrait {
        grid.leanings = portrait.leanings(&grid);
    }
    match &recipe.mask {
        Some(mask) if grid.len() < LEAST_SHAPED_CELLS => Err(error!(
            "mask-covers-too-few-cells",
            "the <mask|shape> `{mask}` covers too few cells at {size}",
            "use a larger size, or a bolder shape",
            mask = mask.name,
            size = dimensions
        )),
        None if grid.len() == 0 => Err(error!(
            "grid-too-small",
            "{size} is too small for this maze",
            "use a larger size",
            size = dimensions
        )),
        _ => Ok(ShapedGrid { grid: Arc::new(grid), dimensions, sketch, specks }),
    }
}
