//! The land itself, from the horizon to the foot of the page. Its pattern is faint, since the roads run over it.
//! Line art has none, where greys so faint would look like a fault of the printer.

use super::brush::{Brush, Outlines, between, paler};
use super::land::Land;
use super::skyline::Ridge;
use super::{Stage, deep_space};
use crate::basics::color::Color;
use crate::basics::geom::{Point, point};
use crate::spec::scene::{SceneLook, Skyline, Terrain};

/// The land is this many slopes, one behind another.
const SLOPES: usize = 7;
/// In tenths of a house: the side of a field, and the width of a furrow and of a mown stripe.
const FIELD: f32 = 15.0;
const FURROW: f32 = 0.62;
const STRIPE: f32 = 3.4;
/// From one row of dunes to the next.
const DUNE: f32 = 7.0;
/// No page has more fields or stripes along a side.
const MOST_ALONG: f32 = 40.0;

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    if look.skyline == Skyline::Open {
        return deep_space::paint(brush, stage, look, land);
    }
    let (ground, mut random) = (stage.ground, stage.random("land"));
    let (deep, floor) = (ground.bottom() - land.horizon, ground.bottom() + 4.0);
    let rise = (0.13 * land.sky.height).min(1.4 * stage.unit());
    let edge = Ridge::new(land.horizon, rise, 0.6 * ground.width, &mut random);
    let gray = brush.gray(0.0).unwrap_or(Color::WHITE);
    brush.form_in(look.land[0], gray, |path| edge.fill(path, ground, floor));
    for slope in 1..SLOPES {
        let level = land.horizon + deep * (slope as f32 + 0.4) / SLOPES as f32;
        let length = ground.width * between(&mut random, 0.7, 1.1);
        let ridge = Ridge::new(level, 0.85 * deep / SLOPES as f32, length, &mut random);
        let color = land.color(look, level).toward(look.shade, [0.0, 0.08][slope % 2]);
        brush.tint(color, |path| ridge.fill(path, ground, floor));
    }
    match stage.scene.terrain {
        Terrain::Slopes => {}
        Terrain::Patchwork => patchwork(brush, stage, look, land),
        Terrain::Dunes => dunes(brush, stage, look, land),
        // Stripes would cut across an older child's many roads.
        Terrain::Lawn if stage.is_for_older => {}
        Terrain::Lawn => lawn(brush, stage, look, land),
    }
}

/// Fields that grow larger toward the foot of the page, every second one with furrows.
fn patchwork(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("fields"));
    let top = land.horizon + 0.8 * unit;
    let count = |length: f32| (length / (FIELD * unit)).clamp(2.0, MOST_ALONG).round() as usize;
    let (columns, rows) = (count(ground.width) + 1, count(ground.bottom() - top) + 1);
    let corners: Vec<Point> = (0..(columns + 1) * (rows + 1))
        .map(|index| {
            let (column, row) = (index % (columns + 1), index / (columns + 1));
            let mut shift = |at: usize, count: usize| {
                (at as f32 + if at.is_multiple_of(count) { 0.0 } else { between(&mut random, -0.2, 0.2) })
                    / count as f32
            };
            let (across, down) = (shift(column, columns) - 0.5, shift(row, rows));
            let y = top + (ground.bottom() + unit - top) * down * (0.6 + 0.4 * down);
            point(ground.center().x + across * ground.width * (1.05 + 0.35 * down), y)
        })
        .collect();
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let mut field =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| corners[(row + y) * (columns + 1) + column + x]);
        let (turn, meadow) = (column + 2 * row + stage.turn, land.color(look, field[3].y));
        let color = if turn % 4 == 3 { meadow } else { meadow.toward(look.tint(turn % 4), 0.8) };
        brush.tint(color, |path| path.polygon(&field));
        if (column + row) % 2 == 1 {
            continue;
        }
        field.rotate_left(random.below(2));
        let furrows = ((field[1] - field[0]).length() / (FURROW * unit)).clamp(2.0, MOST_ALONG) as usize;
        brush.tint(color.toward(look.shade, 0.16), |path| {
            let at = |step: usize, [from, to]: [usize; 2]| {
                field[from] + (field[to] - field[from]) * (step as f32 / furrows as f32)
            };
            for step in (1..furrows).step_by(2) {
                path.polygon(&[
                    at(step, [0, 1]),
                    at(step + 1, [0, 1]),
                    at(step + 1, [3, 2]),
                    at(step, [3, 2]),
                ]);
            }
        });
    }
}

/// Drifts of sand or snow, each with a bright back and a side in shadow.
fn dunes(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("dunes"));
    let deep = ground.bottom() - land.horizon;
    let rows = (deep / (DUNE * unit)).min(MOST_ALONG) as usize;
    for row in 0..rows {
        let y = land.horizon + deep * (row as f32 + 1.0) / rows as f32;
        let (color, high) = (land.color(look, y), deep / rows as f32);
        for side in [-1.0, 1.0] {
            let x = ground.center().x + side * ground.width * between(&mut random, 0.08, 0.45);
            let long = side * ground.width * between(&mut random, 0.2, 0.3);
            let drop = between(&mut random, -0.2, 0.3);
            let at = |along: f32, up: f32| point(x + along * long, y + (drop - up) * high);
            for (color, hollow) in [(paler(color, 0.3), -0.15), (color.toward(look.shade, 0.25), 0.42)] {
                brush.tint(color, |path| {
                    path.lines(&[at(-1.0, 0.0)]);
                    path.flow(&[at(-0.5, 0.1), at(0.1, 0.95), at(1.0, 0.0)]);
                    path.flow(&[at(0.1, hollow), at(-0.5, hollow / 8.0), at(-1.0, 0.0)]);
                    path.close();
                });
            }
        }
    }
}

/// Mown stripes that fan out from the horizon.
fn lawn(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, top) = (stage.ground, land.horizon + 0.2 * stage.unit());
    let stripes = (ground.width / (STRIPE * stage.unit())).clamp(4.0, MOST_ALONG) as usize;
    let at = |stripe: usize, y: f32, spread: f32| {
        point(ground.center().x + (stripe as f32 / stripes as f32 - 0.5) * ground.width * spread, y)
    };
    let color = paler(land.color(look, land.bounds.center().y), 0.24);
    brush.tint(color, |path| {
        for stripe in (0..stripes).step_by(2) {
            let [far, near] = [(top, 1.0), (ground.bottom() + 4.0, 1.8)]
                .map(|(y, spread)| [stripe, stripe + 1].map(|edge| at(edge, y, spread)));
            path.polygon(&[far[0], far[1], near[1], near[0]]);
        }
    });
}
