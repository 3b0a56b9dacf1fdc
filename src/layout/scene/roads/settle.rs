//! Blows the beads off the grid's lines, and lets them settle into even curves.
//!
//! Threads keep their length and resist bending, and beads that overlap push each other away.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use super::Plot;
use super::buckets::near_pairs;
use super::thread::{BEAD, Bead, BeadTriple, Spring, Threads};
use crate::basics::geom::{Point, point};
use crate::basics::random::{Fingerprint, Random};

const WINDY_STEPS: usize = 72;
const CALM_STEPS: usize = 48;
/// The list of beads that may touch is made again after this many steps, with this much to spare.
const STEPS_PER_LIST: usize = 12;
const SPARE: f32 = 0.35;

// The share of each fault that one step puts right.
const PULL: f32 = 0.25;
const STRAIGHTEN: f32 = 0.32;
const PUSH: f32 = 0.08;
/// Beads that overlap by more than this push much harder.
const SOFT_DEPTH: f32 = 0.16;
/// Beads with only one between them may come closer than others, or no road could bend or fork.
const NEXT_BUT_ONE: f32 = 0.9;
/// How strongly a bead is drawn to its own cell, in a maze that has a shape.
const HOMING: f32 = 0.03;
/// In cells: how near a seam a cell may come, and any other part of a road that does not cross it.
const FORK_FROM_SEAM: f32 = 0.9;
pub const ROAD_FROM_SEAM: f32 = 0.45;
const MOMENTUM: f32 = 0.85;
const TOP_SPEED: f32 = 0.09;

/// A wave that moves the ground from side to side as it passes, which bends roads without squeezing them.
struct Wave {
    across: Point,
    length: f32,
    phase: f32,
}

impl Wave {
    fn at(&self, at: Point) -> Point {
        let swing = libm::sinf(self.phase + at.dot(self.across) * TAU / self.length);
        self.across.turned() * (swing * self.length / TAU)
    }
}

/// How far the wind would carry each bead if nothing held it.
fn wind(beads: &[Bead], plot: &Plot, strength: f32, random: &mut Random) -> Vec<Point> {
    let long = plot.side().clamp(7.0, 14.0);
    let first = random.fraction() * TAU;
    let mut turn = 0.0;
    let waves = [long, long * 0.8, long * 0.62, 4.6, 3.9].map(|length| {
        turn += 1.1 + 0.3 * random.fraction();
        Wave { across: Point::polar(1.0, first + turn), length, phase: random.fraction() * TAU }
    });
    let gust = |bead: &Bead| waves.iter().fold(Point::default(), |sum, wave| sum + wave.at(bead.at));
    beads.iter().map(|bead| gust(bead) * (0.42 * strength)).collect()
}

/// Two beads that may touch, and the share of their radii that counts.
type Pair = (usize, usize, f32);

fn neighbours(threads: &Threads, at: &[Point], tied: &[Vec<usize>], pairs: &mut Vec<Pair>) {
    pairs.clear();
    let mut add = |one: usize, other: usize| {
        if !tied[other].contains(&one) {
            let is_next_but_one = tied[one].iter().any(|between| tied[other].contains(between));
            pairs.push((one, other, if is_next_but_one { NEXT_BUT_ONE } else { 1.0 }));
        }
    };
    near_pairs(&at[..threads.road_beads], 2.0 * BEAD + SPARE, &mut add);
    // A bead with a bay reaches further than that.
    for one in (0..threads.road_beads).filter(|&bead| threads.beads[bead].radius > BEAD) {
        for other in
            (0..threads.road_beads).filter(|&other| threads.beads[other].radius == BEAD || other > one)
        {
            let reach = threads.beads[one].radius + threads.beads[other].radius + SPARE;
            if (2.0 * BEAD + SPARE..reach).contains(&(at[one] - at[other]).length()) {
                add(other, one);
            }
        }
    }
    for other in threads.road_beads..at.len() {
        for one in 0..other {
            let reach = threads.beads[one].radius + threads.beads[other].radius + SPARE;
            let apart = at[one] - at[other];
            if apart.dot(apart) < reach * reach {
                add(one, other);
            }
        }
    }
}

/// Blows the beads about, while those that grow come to their full size.
pub fn blow(threads: &mut Threads, plot: &Plot, strength: f32, key: Fingerprint) {
    let strength = if plot.keeps_shape { 0.15 * strength } else { strength };
    let wind = wind(&threads.beads, plot, strength, &mut Random::new(key));
    run(threads, plot, WINDY_STEPS, Some(&wind));
}

pub fn rest(threads: &mut Threads, plot: &Plot) {
    run(threads, plot, CALM_STEPS, None);
}

fn run(threads: &mut Threads, plot: &Plot, steps: usize, wind: Option<&[Point]>) {
    let (beads, bounds) = (&threads.beads, plot.bounds());
    let mut tied = vec![Vec::new(); beads.len()];
    for &Spring { ends: [one, other], .. } in &threads.springs {
        tied[one].push(other);
        tied[other].push(one);
    }
    // Round a door, even a shape must give way to the pad.
    let reach = 2.0 * threads.pads()[0].radius + 1.5;
    let is_far =
        |cell: usize| plot.doors.iter().all(|door| (plot.home(door.0) - plot.home(cell)).length() > reach);
    let is_homing: Vec<bool> = (0..plot.cells.len()).map(|cell| plot.keeps_shape && is_far(cell)).collect();
    let mut at: Vec<Point> = beads.iter().map(|bead| bead.at).collect();
    let mut speed = vec![Point::default(); at.len()];
    let mut radii = vec![0.0; at.len()];
    let mut pairs = Vec::new();
    for step in 0..steps {
        if step % STEPS_PER_LIST == 0 {
            neighbours(threads, &at, &tied, &mut pairs);
        }
        let progress = if wind.is_some() { (step + 1) as f32 / steps as f32 } else { 1.0 };
        let grown = |bead: usize| if beads[bead].grows { 0.15 + 0.85 * progress } else { 1.0 };
        radii.iter_mut().enumerate().for_each(|(bead, radius)| *radius = beads[bead].radius * grown(bead));

        for spring in &threads.springs {
            let [one, other] = spring.ends;
            let along = at[other] - at[one];
            let pull = along * (PULL * (1.0 - spring.length * grown(other) / along.length().max(0.01)));
            speed[one] = speed[one] + pull;
            speed[other] = speed[other] - pull;
        }
        for &BeadTriple { beads: [before, middle, after], bend } in &threads.rows {
            let wished = at[before].halfway(at[after]) + (at[after] - at[before]).turned() * bend;
            let bend = (wished - at[middle]) * STRAIGHTEN;
            speed[middle] = speed[middle] + bend;
            speed[before] = speed[before] - bend * 0.5;
            speed[after] = speed[after] - bend * 0.5;
        }
        for &(one, other, share) in &pairs {
            let (apart, reach) = (at[other] - at[one], (radii[one] + radii[other]) * share);
            if apart.dot(apart) < reach * reach {
                let distance = apart.length().max(0.01);
                let depth = reach - distance;
                let push = apart * (PUSH * (depth + 4.0 * (depth - SOFT_DEPTH).clamp(0.0, 0.25)) / distance);
                speed[one] = speed[one] - push;
                // A large bead is pushed from many sides at once, and would shake if it were as light.
                speed[other] = speed[other] + push * (BEAD / radii[other]).min(1.0);
            }
        }

        for bead in 0..at.len() {
            let mut moving = speed[bead];
            if is_homing.get(bead) == Some(&true) {
                moving = moving + (plot.home(bead) - at[bead]) * HOMING;
            }
            if moving.dot(moving) > TOP_SPEED * TOP_SPEED {
                moving = moving.unit() * TOP_SPEED;
            }
            let gust = wind.map_or(Point::default(), |wind| wind[bead] * (1.0 / steps as f32));
            let (to, room) = (at[bead] + moving + gust, bounds.inset(beads[bead].inset * progress));
            at[bead] = point(to.x.max(room.x).min(room.right()), to.y.max(room.y).min(room.bottom()));
            if let Some(seam) = plot.seam {
                let least = match bead {
                    _ if bead < plot.cells.len() => FORK_FROM_SEAM,
                    _ if bead < threads.road_beads => ROAD_FROM_SEAM,
                    _ => radii[bead],
                };
                // A bead keeps to the page that it started on, and one that started on the seam stays there.
                at[bead].x = match beads[bead].at.x.total_cmp(&seam) {
                    Ordering::Less => at[bead].x.min(seam - least),
                    Ordering::Equal => seam,
                    Ordering::Greater => at[bead].x.max(seam + least),
                };
            }
            speed[bead] = moving * MOMENTUM;
        }
    }
    threads.beads.iter_mut().zip(at).for_each(|(bead, at)| bead.at = at);
}
