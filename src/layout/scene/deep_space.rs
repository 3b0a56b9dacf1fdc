//! What lies behind a scene with no horizon: clouds of stars, and great planets that the roads pass in front of.

use std::f32::consts::TAU;

use super::Stage;
use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::Land;
use super::pieces::Pieces;
use super::skyline::Ridge;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::frame::Paint;
use crate::spec::scene::SceneLook;

/// A cloud is so many veils, one within another, and each veil so many puffs.
const VEILS: usize = 7;
const PUFFS: usize = 15;
const MOON_DUST: Color = Color::Rgb([0.8, 0.79, 0.9]);

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, mut random) = (stage.ground, stage.random("space"));
    let night = land.color(look, ground.center().y);
    brush.shade(night, 0.0, |path| path.polygon(&ground.corners()));
    let side = ground.width.min(ground.height);
    let lean = if random.chance(0.5) { 1.0 } else { -1.0 };
    let at = |x: f32, y: f32| ground.center() + point(lean * x * ground.width, y * ground.height);
    let clouds = [(at(-0.6, -0.22), at(0.6, 0.26), 0.17), (at(0.0, -0.55), at(0.6, -0.2), 0.11)];
    for (cloud, (from, to, width)) in clouds.into_iter().enumerate() {
        let phase = between(&mut random, 0.0, TAU);
        let puffs: Vec<(Point, f32)> = (0..PUFFS)
            .map(|puff| {
                let along = puff as f32 / (PUFFS - 1) as f32;
                let swing = 0.07 * libm::sinf(phase + 7.0 * along) + between(&mut random, -0.025, 0.025);
                let center = from + (to - from) * along + (to - from).turned() * swing;
                (center, width * side * between(&mut random, 0.75, 1.25))
            })
            .collect();
        for veil in 0..VEILS {
            let depth = (veil + 1) as f32 / VEILS as f32;
            brush.shade(night.toward(look.tint(cloud), 0.62 * depth), -0.22 * depth, |path| {
                for &(center, radius) in &puffs {
                    let radius = radius * (1.4 - 1.08 * depth);
                    path.oval(center, radius, radius);
                }
            });
        }
    }
    for (turn, center, radius) in [(2, at(0.47, -0.02), 0.19), (3, at(-0.48, 0.24), 0.13)] {
        let center = center + point(0.0, between(&mut random, -0.08, 0.08) * ground.height);
        planet(brush, center, radius * side, night.toward(look.tint(turn), 0.85), 0.45 * lean);
    }
}

/// With bands across it, and one side in shadow. It has no outline, which could be taken for a road's edge.
fn planet(brush: &mut Brush, center: Point, radius: f32, color: Color, tilt: f32) {
    const STEPS: usize = 14;
    let along = Point::polar(radius, tilt);
    let at = |x: f32, y: f32| center + along * x + along.turned() * y;
    let half_chord = |y: f32| (1.0 - y * y).max(0.0).sqrt();
    let line =
        |from: f32, to: f32| (0..=STEPS).map(move |step| from + (to - from) * step as f32 / STEPS as f32);
    let band = |path: &mut PathBuilder, from: f32, to: f32| {
        let across = |y: f32, way: f32| {
            line(way, -way).map(move |x| at(x * half_chord(y), y + 0.12 * half_chord(y) * half_chord(x)))
        };
        let right = line(from, to).map(|y| at(half_chord(y), y));
        let left = line(to, from).map(|y| at(-half_chord(y), y));
        path.polygon(&right.chain(across(to, 1.0)).chain(left).chain(across(from, -1.0)).collect::<Vec<_>>());
    };
    brush.shade(color, -0.3, |path| path.oval(center, radius, radius));
    brush.shade(paler(color, 0.22), -0.5, |path| {
        [(-0.78, -0.6), (-0.3, -0.02), (0.38, 0.5)].into_iter().for_each(|(from, to)| band(path, from, to));
    });
    brush.shade(darker(color, 0.18), -0.14, |path| {
        [(-0.48, -0.41), (0.12, 0.24), (0.66, 0.78)].into_iter().for_each(|(from, to)| band(path, from, to));
    });
}

/// The ground of a moon, along the foot of the page and below every road.
pub fn craters(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("craters"));
    let top = (land.lowest_road + 0.8 * unit).max(ground.bottom() - 8.0 * unit);
    let rise = 0.3 * (ground.bottom() - top);
    if rise < 0.5 * unit {
        return;
    }
    let dust = MOON_DUST.toward(look.shade, 0.3);
    let ridge = Ridge::new(top + rise, rise, 0.8 * ground.width, &mut random);
    let gray = brush.gray(-0.75).unwrap_or(Color::WHITE);
    brush.form_in(dust, gray, |path| ridge.fill(path, ground, ground.bottom() + 4.0));
    let count = (ground.width / (4.6 * unit)).min(60.0) as usize;
    for crater in 0..count {
        let across = (unit * between(&mut random, 0.8, 1.9)).min(1.3 * rise);
        let x = ground.x + ground.width * (crater as f32 + between(&mut random, 0.3, 0.7)) / count as f32;
        let center = point(x, top + rise * (1.5 + [0.0, 1.2][crater % 2] + between(&mut random, 0.0, 0.3)));
        let area = Rect::centered(center, size(2.0 * across, across));
        if pieces.covers(area) || stage.keep_clear.iter().any(|text| text.overlaps(area)) {
            continue;
        }
        brush.form(paler(dust, 0.4), |path| path.oval(center, across, 0.38 * across));
        let bowl = brush.ink(darker(dust, 0.25), -0.3).unwrap_or(Color::BLACK);
        let (floor, paint) = (center - point(0.0, 0.03 * across), Paint::Fill(bowl));
        let paint = if bowl == Color::BLACK { Paint::line(bowl, brush.fine) } else { paint };
        brush.frame.shape(paint, |path| path.oval(floor, 0.72 * across, 0.22 * across));
    }
}
