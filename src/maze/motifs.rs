//! The grid of a drawing or a smooth outline, or the reason why there is none.

use super::recipe::{Kind, Recipe};
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{Dimensions, Grid, Motif, fit};

const LEAST_CELLS: usize = 12;
/// Less of the motif's white than this would look like a picture with a scrap of maze in it.
const LEAST_FILLED: f32 = 0.3;
/// A size that would work is looked for up to so many corridors across.
pub const FINEST_TRIED: f32 = 64.0;

fn usable_grid(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Option<Grid> {
    let mut grid = fit(motif, recipe.tiling, dimensions)?;
    if recipe.kind == Kind::Braid {
        grid = grid.braidable();
    }
    let scale = motif.size().scale_into(recipe.tiling.extent(dimensions));
    let is_filled = grid.fitted.as_ref()?.area() >= LEAST_FILLED * motif.white_area() * scale * scale;
    (grid.len() >= LEAST_CELLS && grid.rim.len() >= 2 && is_filled).then_some(grid)
}

pub fn grid(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Result<Grid> {
    usable_grid(recipe, motif, dimensions).ok_or_else(|| {
        Diagnostic::error(format!("`{}` has no room for a maze at {dimensions}", motif.name()))
    })
}

/// What to do about a motif that has no room at these dimensions.
pub fn way_out(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> String {
    let area = recipe.tiling.extent(dimensions);
    let finer = |size: &Dimensions| Some(recipe.filling(size.columns + 1 + size.columns / 4, area));
    let mut sizes = std::iter::successors(finer(&dimensions), finer)
        .take_while(|&size| recipe.motif_side(size) <= FINEST_TRIED);
    match (sizes.find(|&size| usable_grid(recipe, motif, size).is_some()), motif) {
        (Some(size), _) => format!("use size = \"{size}\""),
        (None, Motif::Drawing(_)) => {
            "use it as a `mask`, or choose a picture with more white inside it, such as \"pear\"".into()
        }
        (None, Motif::Silhouette(_)) => "use outline = \"steps\", or a bolder shape".into(),
    }
}
