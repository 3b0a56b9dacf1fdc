//! A mask's own curve, with its parts joined by bridges.

use crate::basics::bitmap::{Bitmap, NO_REGION, Ring, Touch};
use crate::basics::geom::{Point, point};
use crate::basics::sets::Sets;
use crate::grid::Stencil;

/// Pixels along the longer side of the bitmap that is traced.
const SIDE: f32 = 600.0;
const MARGIN: usize = 3;
/// A mask of no more pixels than this along its side was drawn in squares on purpose.
const BLOCKY: f32 = 48.0;
/// In corridors. A line of the tiling may halve a bridge, and each half must still take a pencil.
const BRIDGE_WIDTH: f32 = 1.5;
/// A part with fewer cells, or less of the largest part's area, keeps its outline but gets no maze, like the dot of an i.
const LEAST_CELLS: f32 = 5.0;
const LEAST_SHARE: f32 = 0.08;
/// Of nearly equal bridges the lowest wins: letters joined at their feet stay readable.
const PULL_DOWNWARD: f32 = 0.04;
/// No more places than this are tried as the ends of bridges.
const MOST_LANDINGS: usize = 1200;

/// The outline in the stencil's own pixels, for cells that are `cell` of those wide.
pub fn outline(stencil: &Stencil, cell: f32) -> Vec<Ring> {
    let size = stencil.bounds().size();
    let zoom = SIDE / size.width.max(size.height);
    let mut tones = resampled(stencil, zoom);
    for [from, to] in bridges(&tones.map(|tone| tone > u8::MAX / 2), cell * zoom) {
        let aside = (to - from).unit().turned() * (BRIDGE_WIDTH * cell * zoom / 2.0);
        tones.fill_convex(&[from - aside, to - aside, to + aside, from + aside], u8::MAX);
    }
    let mut rings = tones.softened().trace();
    let corner = point(MARGIN as f32, MARGIN as f32);
    rings.iter_mut().flatten().for_each(|at| *at = (*at - corner) * (1.0 / zoom));
    rings
}

/// Each new pixel is the mean of the old ones under a box, which is at least one old pixel wide so as to smooth them.
fn resampled(stencil: &Stencil, zoom: f32) -> Bitmap<u8> {
    let size = stencil.bounds().size();
    let reach = if size.width.max(size.height) <= BLOCKY { 0.5 / zoom } else { (0.5 / zoom).max(1.0) };
    // For each new row or column, the old ones under its box with their weights.
    let boxes = |length: f32| -> Vec<Vec<(usize, f32)>> {
        let under = |index: usize| {
            let middle = (index as f32 + 0.5 - MARGIN as f32) / zoom;
            let (from, to) = (middle - reach, middle + reach);
            let weight = |old: usize| (to.min(old as f32 + 1.0) - from.max(old as f32)) / (2.0 * reach);
            (from.max(0.0) as usize..to.min(length).ceil() as usize).map(|old| (old, weight(old))).collect()
        };
        (0..(length * zoom).ceil() as usize + 2 * MARGIN).map(under).collect()
    };
    let (columns, rows) = (boxes(size.width), boxes(size.height));
    let narrowed = Bitmap::from_fn(columns.len(), size.height as usize, |x, y| {
        columns[x].iter().filter(|&&(old, _)| stencil.holds(old, y)).map(|(_, weight)| weight).sum::<f32>()
    });
    Bitmap::from_fn(columns.len(), rows.len(), |x, y| {
        let share: f32 =
            rows[y].iter().map(|&(old, weight)| weight * narrowed[old * narrowed.width + x]).sum();
        (share * f32::from(u8::MAX)).round() as u8
    })
}

/// The shortest lines that join all the parts which can hold a maze. They end deep enough to lie flush with an edge.
fn bridges(inside: &Bitmap<bool>, cell: f32) -> Vec<[Point; 2]> {
    let (parts, areas) = inside.regions(false, Touch::Sides);
    let least =
        (LEAST_SHARE * areas.iter().copied().max().unwrap_or(0) as f32).max(LEAST_CELLS * cell * cell);
    let is_wanted = |part: u32| part != NO_REGION && areas[part as usize] as f32 >= least;
    if (0..areas.len() as u32).filter(|&part| is_wanted(part)).count() < 2 {
        return Vec::new();
    }
    let (depths, mut deepest) = (inside.clearance(), vec![0.0_f32; areas.len()]);
    for pixel in parts.all().filter(|&pixel| is_wanted(parts[pixel])) {
        deepest[parts[pixel] as usize] = deepest[parts[pixel] as usize].max(depths[pixel]);
    }
    let is_landing = |&pixel: &usize| {
        let depth = (BRIDGE_WIDTH * cell / 2.0).min(deepest[parts[pixel] as usize] - 1.0);
        (depth..depth + 1.0).contains(&depths[pixel])
    };
    let landings: Vec<usize> =
        parts.all().filter(|&pixel| is_wanted(parts[pixel])).filter(is_landing).collect();
    let step = landings.len().div_ceil(MOST_LANDINGS).max(1);
    let landings: Vec<(u32, Point)> =
        landings.iter().step_by(step).map(|&pixel| (parts[pixel], parts.center(pixel))).collect();

    let mut shortest = std::collections::BTreeMap::new();
    for (index, &(part, from)) in landings.iter().enumerate() {
        for &(other, to) in landings[..index].iter().filter(|(other, _)| *other != part) {
            let cost = (to - from).length() - PULL_DOWNWARD * from.y.min(to.y);
            let best = shortest.entry((part.min(other), part.max(other))).or_insert((cost, [from, to]));
            if cost < best.0 {
                *best = (cost, [from, to]);
            }
        }
    }
    let mut candidates: Vec<_> = shortest.into_iter().collect();
    candidates.sort_by(|(_, a), (_, b)| a.0.total_cmp(&b.0));
    let mut joined = Sets::new(areas.len());
    candidates.into_iter().filter(|&((a, b), _)| joined.join(a, b)).map(|(_, (_, ends))| ends).collect()
}
