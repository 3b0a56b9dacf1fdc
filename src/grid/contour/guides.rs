//! The curves that a contour maze is laid out from. Lengths are in corridors.

use std::f32::consts::{PI, TAU};

use super::RING;
use crate::basics::bitmap::Ring;
use crate::basics::geom::{Point, Size, point, size};
use crate::basics::random::Random;

/// The radius of the frame's corners, and the step at which curves are drawn.
const CORNER: f32 = 2.2;
const STEP: f32 = 0.3;
/// The first disc's radius as a share of the mean side, and each later one's as a share of the one before.
const LARGEST_DISC: [f32; 2] = [0.22, 0.3];
const SHRINKING: f32 = 0.8;
const MOST_DISCS: usize = 6;
const SMALLEST_DISC: f32 = 2.0 * RING;
/// So many places are tried for each, and the one with most room is taken.
const TRIES: usize = 10;
/// A smaller disc is filled with rings. A vortex has up to so many arms for each corridor of its radius.
const SMALLEST_VORTEX: f32 = 3.0 * RING;
const ARMS: f32 = 1.1;
/// A smaller maze has no room for several discs. A wave between the discs needs still more room.
const LEAST_SIDE_FOR_DISCS: f32 = 13.0;
const LEAST_SIDE_FOR_WAVE: f32 = 26.0;

#[derive(Default)]
pub struct Guides {
    pub outline: Vec<Ring>,
    /// Corridors run beside the outline, and on both sides of these.
    pub curves: Vec<Vec<Point>>,
    /// The middles of the corridors of each vortex, from the outside in.
    pub arms: Vec<Vec<Point>>,
}

fn between(random: &mut Random, [low, high]: [f32; 2]) -> f32 {
    low + (high - low) * random.fraction()
}

impl Guides {
    pub fn in_rectangle(area: Size, has_seam: bool, random: &mut Random) -> Self {
        let shorter = area.width.min(area.height);
        if shorter < LEAST_SIDE_FOR_DISCS && !has_seam {
            return Self::small(area, random);
        }
        let mut guides = Self { outline: vec![frame(area, CORNER.min(shorter / 2.0))], ..Self::default() };
        let discs = discs(area, has_seam, random);
        for (index, &(center, radius)) in discs.iter().enumerate() {
            guides.curves.push(arc(center, radius, [0.0, TAU]).collect());
            // The largest is always a vortex.
            if radius >= SMALLEST_VORTEX && (index == 0 || random.chance(0.6)) {
                guides.arms.extend(vortex(center, radius, random));
            }
        }
        if shorter >= LEAST_SIDE_FOR_WAVE {
            let is_clear = |at: &Point| {
                discs.iter().all(|&(center, radius)| (*at - center).length() > radius + 2.0 * RING)
            };
            let wave = wave(area, random);
            guides
                .curves
                .extend(wave.split(|at| !is_clear(at)).filter(|part| part.len() > 20).map(<[_]>::to_vec));
        }
        guides
    }

    /// One vortex, or one set of rings like a running track. Each is a whole number of corridors deep.
    fn small(area: Size, random: &mut Random) -> Self {
        let shorter = area.width.min(area.height);
        let radius = (shorter / 2.0 / RING).floor().max(1.0) * RING;
        if radius >= SMALLEST_VORTEX && random.chance(0.6) {
            let outline = vec![frame(size(2.0 * radius, 2.0 * radius), radius)];
            return Self { outline, arms: vortex(point(radius, radius), radius, random), ..Self::default() };
        }
        let scale = 2.0 * radius / shorter;
        Self {
            outline: vec![frame(size(scale * area.width, scale * area.height), radius)],
            ..Self::default()
        }
    }
}

fn arc(center: Point, radius: f32, [from, to]: [f32; 2]) -> impl Iterator<Item = Point> {
    let steps = ((to - from) * radius / STEP).ceil().max(12.0);
    (0..=steps as u32)
        .map(move |step| center + Point::polar(radius, from + (to - from) * step as f32 / steps))
}

fn frame(area: Size, corner: f32) -> Ring {
    let corners = area.rect().inset(corner).corners().into_iter().zip([1.0, 1.5, 0.0, 0.5]);
    corners.flat_map(|(center, turn)| arc(center, corner, [turn * PI, (turn + 0.5) * PI])).collect()
}

/// Their middles and radii, from the largest. Each is a whole number of corridors deep.
fn discs(area: Size, has_seam: bool, random: &mut Random) -> Vec<(Point, f32)> {
    let mut wanted = between(random, LARGEST_DISC) * (area.width * area.height).sqrt().min(1.3 * area.height);
    let mut discs: Vec<(Point, f32)> = Vec::new();
    for _ in 0..MOST_DISCS {
        let width = if has_seam { area.width / 2.0 - RING } else { area.width };
        let most = (width.min(area.height) / 2.0 / RING - 1.0).floor();
        let radius = ((wanted / RING).round().min(most) * RING).max(SMALLEST_DISC);
        let room = |at: Point| {
            // A seam would cut a disc in two.
            if has_seam && (at.x - area.width / 2.0).abs() < radius + 1.9 * RING {
                return f32::MIN;
            }
            discs
                .iter()
                .map(|&(center, other)| (at - center).length() - other - radius)
                .fold(f32::MAX, f32::min)
        };
        // Whole corridors fit between a disc and the nearest sides of the frame.
        let mut along = |side: f32| {
            let rings = ((side - 2.0 * radius) / RING / 2.0).max(1.0) as usize;
            let from_side = (radius + (1 + random.below(rings)) as f32 * RING).min(side / 2.0);
            if random.chance(0.5) { from_side } else { side - from_side }
        };
        let mut place = || point(along(area.width), along(area.height));
        let best = (0..TRIES).map(|_| place()).max_by(|&one, &other| room(one).total_cmp(&room(other)));
        discs.extend(best.filter(|&center| room(center) > 1.9 * RING).map(|center| (center, radius)));
        wanted *= SHRINKING;
    }
    discs
}

/// Involutes of one small circle, which keep exactly one corridor apart all along.
fn vortex(center: Point, radius: f32, random: &mut Random) -> Vec<Vec<Point>> {
    let count = 1 + random.below((ARMS * radius / RING) as usize);
    let (hub, first) = (count as f32 * RING / TAU, random.fraction() * TAU);
    let hand = if random.chance(0.5) { 1.0 } else { -1.0 };
    let arm = |index: usize| {
        let start = first + TAU * index as f32 / count as f32;
        let inward =
            |&unwound: &f32| Some(unwound - (STEP / (hub * unwound)).min(0.3)).filter(|&next| next > 1.0);
        let at = |unwound: f32| {
            let outward = Point::polar(hub, start + unwound);
            let at = outward - outward.turned() * unwound;
            center + point(at.x, hand * at.y)
        };
        std::iter::successors(Some((radius - RING) / hub), inward).map(at).collect()
    };
    (0..count).map(arm).collect()
}

/// From one side of the area to the other, at a slant.
fn wave(area: Size, random: &mut Random) -> Vec<Point> {
    let (along, reach) =
        (Point::polar(1.0, random.fraction() * PI), point(area.width, area.height).length() / 2.0);
    let (length, phase) = (between(random, [0.7, 1.1]) * reach, random.fraction() * TAU);
    let at = |step: i32| {
        let distance = step as f32 * STEP;
        area.rect().center()
            + along * distance
            + along.turned() * (0.16 * length * libm::sinf(phase + TAU * distance / length))
    };
    (-(reach / STEP) as i32..(reach / STEP) as i32).map(at).collect()
}
