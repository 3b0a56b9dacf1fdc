//! A grid that is fitted into a drawing or a smooth outline. Formats freeze this.
//!
//! The motif is turned into pixels (`ground`), and a tiling is laid over it (`fragments`). Fragments too narrow for
//! a pencil, and those round a face, are merged into `rooms`. Rooms get `gates` where they share enough of the
//! tiling, and `cuts` through the motif's own lines. Pixels decide only which cells there are; every wall ends on the
//! exact curve.

mod assemble;
mod cracks;
mod cuts;
mod details;
mod edges;
mod floor_plan;
mod fragments;
mod gates;
mod ground;
mod motif;
mod parting;
mod rooms;
pub(super) mod silhouette;
mod spots;
mod stubs;

use std::sync::Arc;

pub use assemble::{Fitted, Parts};
use details::Details;
use floor_plan::{FEW_STRANDED, FloorPlan};
use fragments::{Fragments, Overlay};
use ground::Ground;
pub use motif::{LineArt, Motif};

use super::{Dimensions, Grid, Tiling};
use crate::basics::bitmap::Ring;
use crate::basics::geom::{Path, Point, point, size};

/// The tiling is tried at so many offsets across and down.
const OFFSETS: usize = 6;
/// A small grid is worked out at this many of the best, since a few cells matter there.
const TRIED_IN_FULL: usize = 2;
/// While a part of a mask is cut off, up to so many are.
const TRIED_WHILE_STRANDED: usize = 6;
/// With fewer ways through a seam, the route would be given away.
const ENOUGH_THROUGH_SEAM: usize = 3;
const SMALL_GRID: usize = 900;
/// In corridors. The offsets span this, and the tiling overhangs the motif by more.
const OFFSET_SPAN: f32 = 1.0;
const OVERHANG: f32 = 4.0;

/// What is drawn of the motif, in the grid's units.
pub enum Art {
    /// A path to fill.
    Ink(Arc<Path>),
    Outline(Vec<Ring>),
}

/// An opening that a maze may make.
#[derive(Clone)]
pub struct Gate {
    /// The second is [`NONE`](super::NONE) for a door.
    pub cells: [u32; 2],
    /// From wall to wall, clockwise round the first cell.
    pub ends: [Point; 2],
    /// Where a pencil passes.
    pub crossing: Point,
    /// For each cell, the turns on the way from its point to the crossing.
    pub ways: [Vec<Point>; 2],
    /// Set if it goes through a line of the motif, and so has no wall of its own.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy)]
pub struct Cut {
    /// What is rubbed out when it is open.
    pub corners: [Point; 4],
    /// The same from jamb to jamb. No wall may be left standing in it.
    pub doorway: [Point; 4],
    /// The middle of the ink on its two sides. The gate's own ends were found among pixels, and may miss a thin line.
    pub jambs: [Point; 2],
    /// Through a double line it needs a wall on each side, or the white between the lines would be a way.
    pub lining: Option<[[Point; 2]; 2]>,
    /// Where it comes out of the line, on the far side.
    pub mouth: Point,
}

impl Cut {
    fn moved(self, by: impl Fn(Point) -> Point + Copy) -> Self {
        Self {
            corners: self.corners.map(by),
            doorway: self.doorway.map(by),
            jambs: self.jambs.map(by),
            lining: self.lining.map(|walls| walls.map(|wall| wall.map(by))),
            mouth: by(self.mouth),
        }
    }
}

/// Which of a drawing's lines a maze may cut through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cutting {
    #[default]
    SingleLines,
    /// Also lines that run close beside each other.
    DoubleLines,
    /// Also a black patch between two parts, such as a butterfly's body.
    Patches,
}

impl Gate {
    fn width(&self) -> f32 {
        (self.ends[1] - self.ends[0]).length()
    }

    /// How much ink it goes through, or rather half of that.
    fn depth(&self) -> f32 {
        self.cut.map_or(0.0, |cut| (cut.mouth - self.crossing).length())
    }
}

/// The cells of a tiling of these dimensions that lie in the motif, if it is as large as fits. `None` if there are none.
pub fn fit(
    motif: Motif,
    tiling: Tiling,
    dimensions: Dimensions,
    cutting: Cutting,
    has_seam: bool,
) -> Option<Grid> {
    let (lattice, extent) = (tiling.lattice(), tiling.extent(dimensions));
    let mut ground = Ground::new(motif, extent, lattice.pencil_radius)?;
    // A detail that the seam touches is still kept clear.
    let details = Details::of(&ground);
    if has_seam {
        ground.part(extent);
    }
    let seam = ground.seam.map(|seam| seam * (1.0 / ground.scale));
    let (scale, bounds) = (ground.scale, ground.bounds);
    let whole =
        tiling.covering(size(bounds.width / scale + 2.0 * OVERHANG, bounds.height / scale + 2.0 * OVERHANG));
    let centered = bounds.center() - whole.bounds.center() * scale;
    let overlay = |trial: usize| {
        let shift = point((trial % OFFSETS) as f32, (trial / OFFSETS) as f32)
            * (OFFSET_SPAN * scale / OFFSETS as f32);
        Overlay { grid: &whole, scale, offset: centered + shift }
    };
    let mut overlays: Vec<(f32, Overlay)> =
        (0..OFFSETS * OFFSETS).map(overlay).map(|overlay| (merit(&ground, overlay), overlay)).collect();
    overlays.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (usual, spare) =
        overlays[..TRIED_WHILE_STRANDED].split_at(if whole.len() <= SMALL_GRID { TRIED_IN_FULL } else { 1 });

    let plan = |&(_, overlay): &(f32, Overlay)| {
        FloorPlan::new(
            &ground,
            &details,
            &Fragments::new(&ground, overlay),
            lattice.least_gate * scale,
            cutting,
        )
    };
    let mut best =
        usual.iter().map(plan).max_by_key(|plan| plan.gates.len()).filter(|plan| !plan.cells.is_empty())?;
    for overlay in spare {
        if matches!(motif, Motif::Silhouette(_)) && best.stranded > FEW_STRANDED {
            best = std::cmp::max_by_key(plan(overlay), best, |plan| plan.gates.len());
        }
    }
    // Staggered cells may have no straight way through a seam, until they are moved.
    for overlay in
        overlays.iter().skip(usual.len()).step_by(OFFSETS).filter(|_| has_seam && !lattice.is_square)
    {
        let ways = |plan: &FloorPlan| plan.gates.iter().filter(|gate| ground.is_through_seam(gate)).count();
        if ways(&best) < ENOUGH_THROUGH_SEAM {
            best = std::cmp::max_by_key(plan(overlay), best, |plan| (ways(plan), plan.gates.len()));
        }
    }
    // Only a drawing that is as wide as its grid has no paper to spare at its sides.
    let is_wide = bounds.width / scale > extent.width - 2.0;
    let grid = assemble::grid(ground, best, &whole, is_wide);
    Some(match seam {
        Some(seam) => grid.with_seam_at(seam),
        None => grid,
    })
}

/// Counts the cells whose centres are well clear of the ink.
fn merit(ground: &Ground, overlay: Overlay) -> f32 {
    let room = |cell| (ground.room_at(overlay.center(cell)) / ground.pencil - 1.0).clamp(0.0, 0.5);
    overlay.grid.cells().map(room).sum()
}
