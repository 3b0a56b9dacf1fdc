//! Measures finished roads against what they promise.

use super::buckets::near_pairs;
use super::{LEAST_GAP, Plot, ROAD_WIDTH, Roads};
use crate::basics::geom::{Point, Rect, size};

/// Letters are printed on the cells' points, and need this much room.
const LEAST_CELL_DISTANCE: f32 = 0.65;
/// No curve is longer from end to end, so that its points lie close enough to stand for it.
const LONGEST_SPAN: f32 = 1.8;
/// Two curves may be this much closer than any two of their points.
const BETWEEN_POINTS: f32 = 0.025;
/// The cosine of the sharpest angle at which roads cross, which is 70 degrees, and at which they meet, which is 40.
const SHARPEST_CROSSING: f32 = 0.34;
const SHARPEST_FORK: f32 = 0.77;

pub fn is_sound(roads: &Roads, plot: &Plot) -> bool {
    let lines: Vec<_> = roads.curves.iter().map(|curve| curve.points()).collect();
    let disc = |center: Point, width: f32| Rect::centered(center, size(width, width));
    let bounds = plot.bounds();
    let mut is_sound = lines.iter().flatten().all(|&at| bounds.contains(disc(at, ROAD_WIDTH)))
        && roads.pads.iter().all(|pad| bounds.contains(disc(pad.center, 2.0 * pad.radius)))
        && roads.curves.iter().all(|curve| curve.span() <= LONGEST_SPAN)
        && has_wide_angles(roads, plot);
    if !is_sound {
        return false;
    }
    near_pairs(&roads.cells, LEAST_CELL_DISTANCE, |_, _| is_sound = false);

    let mut links = plot.links();
    let first_lead = links.len();
    links.extend(plot.doors.map(|(cell, _)| [cell, cell]));
    let least = ROAD_WIDTH + LEAST_GAP + BETWEEN_POINTS;
    let is_clear =
        |line: &[Point], of: Point, by: f32| line.iter().all(|&at| (at - of).dot(at - of) >= by * by);
    let middles: Vec<Point> = roads.curves.iter().map(|curve| curve.at(0.5)).collect();
    near_pairs(&middles, LONGEST_SPAN * 1.1 + least, |one, other| {
        let are_joined = links[one].iter().any(|cell| links[other].contains(cell));
        is_sound &= are_joined || lines[one].iter().all(|&at| is_clear(&lines[other], at, least));
    });
    for (door, pad) in roads.pads.iter().enumerate().filter(|&(door, _)| plot.has_pad(door)) {
        let mut others = lines.iter().enumerate().filter(|&(index, _)| index != first_lead + door);
        is_sound &= others.all(|(_, line)| is_clear(line, pad.center, pad.radius + least - ROAD_WIDTH / 2.0));
    }
    let [start, finish] = roads.pads;
    is_sound && (start.center - finish.center).length() >= start.radius + finish.radius + LEAST_GAP
}

fn has_wide_angles(roads: &Roads, plot: &Plot) -> bool {
    let halves = roads.curves[plot.passages.len()..].chunks(2);
    let crosses_squarely = roads.bridges.iter().zip(halves).all(|(arms, under)| {
        arms.iter().all(|arm| arm.heading(0.0).dot(under[1].heading(0.0)).abs() <= SHARPEST_CROSSING)
    });
    crosses_squarely
        && roads.junctions.iter().all(|arms| {
            let cosine = |one: usize, other: usize| arms[one].heading(0.0).dot(arms[other].heading(0.0));
            (0..arms.len()).all(|one| (0..one).all(|other| cosine(one, other) <= SHARPEST_FORK))
        })
}
