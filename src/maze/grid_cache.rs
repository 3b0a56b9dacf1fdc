//! Grids, built once for all the mazes that share them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::motifs;
use super::picture::Canvas;
use super::recipe::{Kind, Recipe};
use crate::basics::random::Key;
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{Cutting, Dimensions, Grid, Motif, Origin, Tiling, join_parts};

const LEAST_SHAPED_CELLS: usize = 8;

pub struct ShapedGrid {
    pub grid: Arc<Grid>,
    pub dimensions: Dimensions,
    pub canvas: Option<Canvas>,
    /// Bits of the mask or picture that were too small to keep.
    pub specks: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct GridKey {
    tiling: Tiling,
    dimensions: Dimensions,
    shapes: [Option<Key>; 2],
    motif: Option<Key>,
    cutting: Cutting,
    is_braid: bool,
    may_embolden: bool,
}

type Slot = Arc<OnceLock<Result<Arc<ShapedGrid>>>>;

#[derive(Default)]
pub struct GridCache(Mutex<HashMap<GridKey, Slot>>);

impl GridCache {
    pub fn get(&self, recipe: &Recipe, dimensions: Dimensions) -> Result<Arc<ShapedGrid>> {
        let shapes =
            [&recipe.mask, &recipe.picture].map(|shape| shape.as_ref().map(|shape| shape.fingerprint));
        let key = GridKey {
            tiling: recipe.tiling,
            dimensions,
            shapes,
            motif: recipe.motif().map(Motif::fingerprint),
            cutting: recipe.cutting,
            is_braid: recipe.kind == Kind::Braid,
            may_embolden: may_embolden(recipe, dimensions),
        };
        let slot = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        slot.get_or_init(|| build(recipe, dimensions).map(Arc::new)).clone()
    }
}

/// A built-in picture is never refused. It is redrawn only where no finer grid could be tried instead.
fn may_embolden(recipe: &Recipe, dimensions: Dimensions) -> bool {
    recipe.picture.as_ref().is_some_and(|picture| picture.origin == Origin::BuiltIn)
        && dimensions == recipe.largest()
}

fn build(recipe: &Recipe, dimensions: Dimensions) -> Result<ShapedGrid> {
    if let Some(motif) = recipe.motif() {
        let grid = Arc::new(motifs::grid(recipe, motif, dimensions)?);
        return Ok(ShapedGrid { grid, dimensions, canvas: None, specks: 0 });
    }
    let mut grid = recipe.tiling.grid(dimensions);
    let (mut canvas, mut specks) = (None, 0);
    if let Some(picture) = &recipe.picture {
        let (painted, dropped) = match Canvas::new(picture, dimensions) {
            Err(_) if may_embolden(recipe, dimensions) => Canvas::bold(picture, dimensions)?,
            plain => plain?,
        };
        (canvas, specks) = (Some(painted), dropped);
    }
    if let Some(mask) = &recipe.mask {
        let mut keep = mask.cells_inside(&grid, grid.bounds);
        specks = join_parts(&grid, &mut keep);
        grid = grid.subset(&keep);
    }
    if recipe.kind == Kind::Braid {
        grid = grid.braidable();
    }
    match &recipe.mask {
        Some(mask) if grid.len() < LEAST_SHAPED_CELLS => {
            Err(Diagnostic::error(format!("the mask `{}` covers too few cells at {dimensions}", mask.name))
                .fix("use a larger size, or a bolder shape"))
        }
        None if grid.len() == 0 => {
            Err(Diagnostic::error(format!("{dimensions} is too small for a braid")).fix("use a larger size"))
        }
        _ => Ok(ShapedGrid { grid: Arc::new(grid), dimensions, canvas, specks }),
    }
}
