//! The grid of a drawing or a smooth outline, or the reason why there is none.

use super::crossing;
use super::recipe::Recipe;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::grid::{Cutting, Dimensions, Grid, Motif, Tiling, contour, fit};

const LEAST_CELLS: usize = 12;
/// Less of the motif's white than this would look like a picture with a scrap of maze in it.
const LEAST_FILLED: f32 = 0.3;
/// As a share of the cells.
const LITTLE_STRANDED: f32 = 0.04;
/// A size that would work is looked for up to so many corridors across.
pub const FINEST_TRIED: f32 = 64.0;

/// While more than a little of a drawing stays empty, bolder cuts are tried.
fn fullest_fit(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Option<Grid> {
    if let (Tiling::Contour, Motif::Silhouette(stencil)) = (recipe.tiling, motif) {
        return Some(contour::in_shape(stencil, dimensions, recipe.has_seam));
    }
    let stranded = |grid: &Grid| grid.fitted.as_ref().map_or(0.0, |fitted| fitted.stranded);
    let mut best = fit(motif, recipe.tiling, dimensions, recipe.cutting, recipe.has_seam)?;
    let may_cut_more =
        recipe.format.fills_drawings && recipe.drawing.is_some() && motif.illustration().is_none();
    for cutting in [Cutting::DoubleLines, Cutting::Patches]
        .into_iter()
        .filter(|&cutting| may_cut_more && cutting != recipe.cutting)
    {
        let to_beat = stranded(&best) - LITTLE_STRANDED;
        if to_beat > 0.0 {
            best = fit(motif, recipe.tiling, dimensions, cutting, recipe.has_seam)
                .filter(|bolder| stranded(bolder) < to_beat)
                .unwrap_or(best);
        }
    }
    Some(best)
}

fn usable_grid(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Option<Grid> {
    let grid = recipe.family.prune(fullest_fit(recipe, motif, dimensions)?);
    let scale = motif.size().scale_into(recipe.tiling.extent(dimensions));
    let is_filled = grid.fitted.as_ref()?.area() >= LEAST_FILLED * motif.white_area() * scale * scale;
    let may_be_crossed = recipe.cutting == Cutting::SingleLines || crossing::has_room(&grid);
    let has_door_on = |is_first: bool| {
        let mut doors = grid.rim.iter().map(|&gap| grid.cell(gap));
        doors.any(|cell| grid.is_on_first_page(cell) == is_first && grid.has_room_for_door(cell))
    };
    let is_on_its_pages = !recipe.has_seam || (has_door_on(true) && has_door_on(false));
    (grid.len() >= LEAST_CELLS && grid.rim.len() >= 2 && is_filled && may_be_crossed && is_on_its_pages)
        .then_some(grid)
}

pub fn grid(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Result<Grid> {
    usable_grid(recipe, motif, dimensions).ok_or_else(|| {
        error!(
            "no-room-in-shape",
            "`{shape}` has no room for a maze at {size}",
            shape = motif.name(),
            size = dimensions
        )
    })
}

/// A size finer than `dimensions` at which the motif holds a maze, and a drawing has doors on different sides.
pub fn finer_size(recipe: &Recipe, motif: Motif, dimensions: Dimensions) -> Option<Dimensions> {
    let area = recipe.tiling.extent(dimensions);
    let finer = |size: &Dimensions| Some(recipe.filling(size.columns + 1 + size.columns / 4, area));
    let mut sizes = std::iter::successors(finer(&dimensions), finer)
        .take_while(|&size| recipe.motif_side(size) <= FINEST_TRIED);
    let is_sure = |grid: Grid| recipe.drawing.is_none() || crossing::has_doors_apart(&grid);
    sizes.find(|&size| usable_grid(recipe, motif, size).is_some_and(is_sure))
}

/// Adds what to do about a motif that has no room: take this `size`, if there is one. The remedy's keys are a section's.
pub fn with_room_advice(cause: Diagnostic, motif: Motif, size: Option<Dimensions>) -> Diagnostic {
    match (size, motif) {
        (Some(size), _) => cause.fix(phrase!("<use size = \"{size}\">", size)).with_remedy(Remedy::set(
            phrase!("Make it {size}", size),
            "size",
            size.to_string(),
        )),
        (None, Motif::Drawing(_)) => cause
            .fix(phrase!(
                "use it as a `mask`, or choose a picture with more white inside it, such as \"pear\""
            ))
            .with_remedy(Remedy::set("Use it as a shape", "mask", motif.name()).and_remove("drawing")),
        (None, Motif::Silhouette(_)) => cause
            .fix(phrase!("<use outline = \"steps\">, or a bolder shape"))
            .with_remedy(Remedy::set("Give it an edge in steps", "outline", "steps")),
    }
}
