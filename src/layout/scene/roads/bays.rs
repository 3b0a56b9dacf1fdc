//! Widens the road round each of a rule's things, so that it plainly lies on the way and hides no edge or fork, and at the
//! pads' gates, so that they are plainly open and the arrow plugs none.

use super::{Bezier, LEAST_GAP, Pad, Plot, ROAD_WIDTH};
use crate::basics::geom::Point;

/// The radius of the start's gate and of the finish's, as shares of their pad's.
const GATES: [f32; 2] = [0.44, 0.36];
/// A gate flares between these shares of the way from its cell to its pad's rim, in so many steps.
const FLARE_FROM: f32 = 0.25;
const FLARE_TO: f32 = 1.2;
const FLARE_STEPS: usize = 14;

/// As large as is `wanted`, if that leaves ground between it and the `roads` and whatever is `apart` so far.
fn fitted<'a>(
    plot: &Plot,
    center: Point,
    wanted: f32,
    roads: impl Iterator<Item = &'a Bezier>,
    apart: impl Iterator<Item = f32>,
) -> Pad {
    let to_roads = roads.flat_map(|curve| curve.points()).map(|at| (at - center).length() - ROAD_WIDTH / 2.0);
    let room = to_roads.chain(apart).fold(f32::MAX, f32::min) - LEAST_GAP;
    let bounds = plot.bounds();
    let to_bounds =
        [center.x - bounds.x, center.y - bounds.y, bounds.right() - center.x, bounds.bottom() - center.y];
    Pad { center, radius: to_bounds.into_iter().fold(room.min(wanted), f32::min).max(ROAD_WIDTH / 2.0) }
}

fn to_rim(pad: Pad, from: Point) -> f32 {
    (pad.center - from).length() - pad.radius
}

pub fn for_things(plot: &Plot, cells: &[Point], curves: &[Bezier], pads: [Pad; 2]) -> Vec<Pad> {
    let mut links = plot.links();
    links.extend(plot.doors.map(|(cell, _)| [cell, cell]));
    let bay = |&cell: &usize| {
        let center = cells[cell];
        let roads =
            links.iter().zip(curves).filter(|(link, _)| !link.contains(&cell)).map(|(_, curve)| curve);
        // Two bays share the room between them.
        let others = plot.things.iter().filter(|&&other| other != cell);
        let to_bays = others.map(|&other| ((cells[other] - center).length() + LEAST_GAP) / 2.0);
        fitted(plot, center, plot.bay(), roads, to_bays.chain(pads.map(|pad| to_rim(pad, center))))
    };
    plot.things.iter().map(bay).collect()
}

/// `curves` end with the start's lead and the finish's.
/// Each gate is a row of discs that flares toward its pad like a trumpet, the widest last.
pub fn at_gates(plot: &Plot, curves: &[Bezier], pads: [Pad; 2], bays: &[Pad]) -> [Vec<Pad>; 2] {
    [0, 1].map(|door| {
        let lead = curves.len() - 2 + door;
        let center = curves[lead].at(1.0);
        let roads = curves[..lead].iter().chain(&curves[lead + 1..]);
        let apart = bays.iter().chain([&pads[1 - door]]).map(|&other| to_rim(other, center));
        let widest = fitted(plot, center, GATES[door] * pads[door].radius, roads, apart).radius;
        let disc = |step: usize| {
            let share = step as f32 / FLARE_STEPS as f32;
            let along = FLARE_FROM + (FLARE_TO - FLARE_FROM) * share;
            let inside = curves[lead].heading(1.0) * ((along - 1.0).max(0.0) * curves[lead].span());
            let center = curves[lead].at(along.min(1.0)) + inside;
            Pad { center, radius: ROAD_WIDTH / 2.0 + (widest - ROAD_WIDTH / 2.0) * share * share }
        };
        if widest > ROAD_WIDTH / 2.0 { (0..=FLARE_STEPS).map(disc).collect() } else { Vec::new() }
    })
}
