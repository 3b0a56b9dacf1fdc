//! Corridors that flow side by side: round vortices, along waves, or along a mask's own edge. Formats freeze this.
//!
//! `guides` draws the curves that all else keeps its distance from. `strands` strings seeds along the middle of each
//! corridor, and leaves out whatever would be a sliver. `cells` gives every few seeds the paper that is nearest to them.

mod cells;
mod guides;
mod strands;

use super::fit::silhouette;
use super::tiling::{Composition, Dimensions, Lattice, Source};
use super::{Grid, Stencil};
use crate::basics::geom::{Size, size};
use crate::basics::random::Random;
use guides::Guides;

/// From the middle of one corridor to the middle of the next. Corridors vary, so each gets a little more than its width.
const RING: f32 = 1.1;

pub const LATTICE: Lattice = Lattice {
    source: Source::Composed(compose, 6),
    cells: |of| of.product() * 3 / 4,
    extent,
    is_round: false,
    is_square: false,
    is_regular: false,
    is_curved: true,
    least_useful_columns: 7,
    tube_width: 0.5,
    pencil_radius: 0.35,
    least_gate: 0.72,
};

fn extent(of: Dimensions) -> Size {
    size(of.columns as f32, of.rows as f32)
}

fn compose(dimensions: Dimensions, Composition { key, has_seam }: Composition) -> Grid {
    grid(&Guides::in_rectangle(extent(dimensions), has_seam, &mut Random::new(key)), has_seam)
}

fn grid(guides: &Guides, has_seam: bool) -> Grid {
    cells::grid(&strands::along(guides, has_seam), &guides.outline)
}

/// In a mask that is as large as fits these dimensions.
pub fn in_shape(stencil: &Stencil, dimensions: Dimensions, has_seam: bool) -> Grid {
    let scale = stencil.bounds().size().scale_into(extent(dimensions));
    let mut outline = silhouette::outline(stencil, 1.0 / scale);
    outline.iter_mut().flatten().for_each(|at| *at = *at * scale);
    grid(&Guides { outline, ..Guides::default() }, has_seam)
}
