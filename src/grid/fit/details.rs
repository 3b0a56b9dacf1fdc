//! Keeping walls away from a drawing's eyes and mouth.

use super::fragments::Fragments;
use super::ground::{Ground, PixelKind};
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};
use crate::basics::sets::Sets;

/// The clear paper round a detail, in corridors.
const MARGIN: f32 = 0.25;
/// More details than this are a pattern, such as spots. Only those that stand out from it are then kept clear.
const MOST_IN_FACE: usize = 6;
const STANDS_OUT: f32 = 1.8;
/// The share of the cells that clearing may cost in all, and that one detail may.
const BUDGET: f32 = 0.2;
const BUDGET_FOR_ONE: f32 = 0.08;
/// Even a small maze can spare the cells round an eye.
const LEAST_BUDGET_FOR_ONE: f32 = 3.0;

/// The paper near each bit of ink that floats inside a drawing and is worth keeping clear.
pub struct Details {
    margins: Bitmap<u32>,
    count: usize,
}

impl Details {
    pub fn of(ground: &Ground) -> Self {
        let paper = &ground.paper;
        let (blots, areas) = paper.map(|paper| paper == PixelKind::Ink).regions(false, Touch::SidesOrCorners);
        let mut floats = vec![true; areas.len()];
        for run in blots.runs(NO_REGION) {
            if matches!(paper[run.start - 1], PixelKind::Outside | PixelKind::Hole) {
                floats[blots[run.start] as usize] = false;
            }
        }
        let mut sizes: Vec<usize> =
            (0..areas.len()).filter(|&blot| floats[blot]).map(|blot| areas[blot]).collect();
        sizes.sort_unstable();
        let least = if sizes.len() > MOST_IN_FACE { STANDS_OUT * sizes[sizes.len() / 2] as f32 } else { 0.0 };
        let is_kept =
            |blot: u32| blot != NO_REGION && floats[blot as usize] && areas[blot as usize] as f32 >= least;
        let mut margins = blots.map(|blot| if is_kept(blot) { blot } else { NO_REGION });
        if !sizes.is_empty() {
            margins.spread(NO_REGION, (MARGIN * ground.scale) as usize, |pixel| {
                paper[pixel] == PixelKind::Inside
            });
        }
        Self { margins, count: areas.len() }
    }

    /// Makes one room of the fragments round each detail, the cheapest first. `is_cell` tells which could stand alone.
    pub fn clear(&self, fragments: &Fragments, is_cell: &[bool], rooms: &mut Sets) {
        let mut near: Vec<Vec<[u32; 2]>> = vec![Vec::new(); self.count];
        for border in &fragments.borders {
            let details = border.points().filter_map(|at| self.margins.at(at));
            if let Some(detail) = details.min().filter(|&detail| detail != NO_REGION) {
                near[detail as usize].push(border.fragments);
            }
        }
        let cost = |borders: &[[u32; 2]]| {
            let mut cells: Vec<u32> =
                borders.concat().into_iter().filter(|&fragment| is_cell[fragment as usize]).collect();
            cells.sort_unstable();
            cells.dedup();
            cells.len().saturating_sub(1) as f32
        };
        near.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let cells = is_cell.iter().filter(|&&is_cell| is_cell).count() as f32;
        let mut left = BUDGET * cells;
        for borders in near {
            left -= cost(&borders);
            if left < 0.0 || cost(&borders) > (BUDGET_FOR_ONE * cells).max(LEAST_BUDGET_FOR_ONE) {
                break;
            }
            for [a, b] in borders {
                rooms.join(a, b);
            }
        }
    }
}
