//! The land itself: its slopes, the small marks all over it, and what grows in from the page's edge.

use super::Stage;
use super::land::Land;
use super::pen::{Outlines, Pen, between, darker, paler};
use super::pieces::Pieces;
use super::skyline::Ridge;
use super::ways::GAY;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::spec::scene::{Fringe, SceneLook, Skyline, Texture};

/// The land is this many slopes, one behind another.
const SLOPES: usize = 7;
const MOST_MARKS: usize = 260;

pub fn paint(pen: &mut Pen, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("land"));
    let (deep, floor) = (ground.bottom() - land.horizon, ground.bottom() + 4.0);
    if look.skyline == Skyline::Open {
        pen.tint(look.land[0], |path| path.polygon(&ground.corners()));
    } else {
        let rise = (0.13 * land.sky.height).min(1.4 * unit);
        let edge = Ridge::new(land.horizon, rise, 0.6 * ground.width, &mut random);
        pen.form(look.land[0], |path| edge.fill(path, ground, floor));
    }
    for slope in 1..SLOPES {
        let level = land.horizon + deep * (slope as f32 + 0.4) / SLOPES as f32;
        let length = ground.width * between(&mut random, 0.7, 1.1);
        let ridge = Ridge::new(level, 0.85 * deep / SLOPES as f32, length, &mut random);
        let color = land.color(look, level);
        pen.tint(if slope % 2 == 0 { color } else { color.toward(look.shade, 0.07) }, |path| {
            ridge.fill(path, ground, floor)
        });
    }
}

/// Tufts, ripples or stars, on ground that nothing else has taken.
pub fn scatter_marks(pen: &mut Pen, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let unit = stage.unit();
    let apart = unit * if stage.scene.texture == Texture::Stars { 1.7 } else { 2.1 };
    let mut places: Vec<Point> = Vec::new();
    for spot in land.spots.iter().filter(|spot| spot.clearance > 0.5 * unit + 0.05 * stage.cell()) {
        let area = Rect::centered(spot.at, size(unit, unit));
        let is_free = places.iter().all(|&other| (other - spot.at).dot(other - spot.at) > apart * apart)
            && !pieces.covers(area)
            && !pieces.is_on_patch(spot.at)
            && !stage.keep_clear.iter().any(|text| text.overlaps(area));
        places.extend(is_free.then_some(spot.at));
        if places.len() == MOST_MARKS {
            break;
        }
    }
    let (common, rest) = places.split_at(places.len() * 3 / 5);
    let (some, few) = rest.split_at(rest.len() / 2);
    let ground = land.color(look, land.bounds.center().y);
    let (dark, light) = (ground.toward(look.shade, 0.6), paler(ground, 0.6));
    // Each takes a place, and gives the points of a mark there.
    let each =
        |places: &[Point], path: &mut PathBuilder, mark: fn(&mut PathBuilder, &dyn Fn(f32, f32) -> Point)| {
            for (index, &at) in places.iter().enumerate() {
                let scale = unit * [1.0, 0.75, 0.9][index % 3];
                mark(path, &|x, y| at + point(x * [1.0, -1.0][index % 2], y) * scale);
            }
        };
    let line = 0.1 * unit;
    match stage.scene.texture {
        Texture::Grass => {
            pen.line(dark, line, |path| each(common, path, tuft));
            pen.line(light, line, |path| each(some, path, tuft));
            let petals = if ground.lightness() < 0.55 { light } else { Color::WHITE };
            pen.rod(petals, 0.26 * unit, |path| each(few, path, blossom));
            pen.line(GAY[1], 0.22 * unit, |path| few.iter().for_each(|&at| path.dot(at)));
        }
        Texture::Sand | Texture::Rock => {
            pen.line(dark, 1.2 * line, |path| each(common, path, grains));
            pen.line(dark, line, |path| {
                each(some, path, if stage.scene.texture == Texture::Sand { ripple } else { tuft })
            });
            pen.rod(light, 0.34 * unit, |path| each(few, path, pebble));
        }
        Texture::Snow => {
            pen.line(dark, line, |path| each(common, path, drift));
            pen.line(Color::WHITE, line, |path| each(rest, path, flake));
        }
        Texture::Seabed => {
            pen.line(light, 0.8 * line, |path| each(rest, path, bubbles));
            pen.line(dark, line, |path| each(common, path, ripple));
        }
        Texture::Stars => {
            pen.line(paler(ground, 0.75), 1.5 * line, |path| common.iter().for_each(|&at| path.dot(at)));
            pen.form(Color::WHITE, |path| some.iter().for_each(|&at| path.star(at, 0.4 * unit, 4)));
            pen.form(GAY[1], |path| few.iter().for_each(|&at| path.star(at, 0.42 * unit, 5)));
        }
    }
}

fn tuft(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.38, -0.12), at(-0.17, 0.28)]);
    path.lines(&[at(-0.04, -0.34), at(0.0, 0.26)]);
    path.lines(&[at(0.36, -0.2), at(0.17, 0.28)]);
}

fn blossom(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    for (x, y) in [(0.0, -0.23), (0.22, -0.07), (0.14, 0.19), (-0.14, 0.19), (-0.22, -0.07), (0.0, 0.0)] {
        path.dot(at(x, y));
    }
}

fn grains(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    [at(-0.3, 0.1), at(0.05, -0.2), at(0.3, 0.18)].into_iter().for_each(|at| path.dot(at));
}

fn pebble(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.13, 0.0), at(0.13, 0.0)]);
}

fn ripple(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.5, 0.0)]);
    path.flow(&[at(-0.25, -0.22), at(0.25, 0.22), at(0.5, 0.0)]);
}

fn drift(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.arc(at(-0.5, 0.15), at(-0.05, -0.3), at(0.45, 0.12));
}

fn flake(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    [(0.0, 0.36), (0.31, 0.18), (0.31, -0.18)]
        .into_iter()
        .for_each(|(x, y)| path.lines(&[at(x, y), at(-x, -y)]));
}

fn bubbles(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    for (x, y, radius) in [(-0.12, -0.14, 0.24), (0.26, 0.28, 0.13)] {
        let radius = (at(radius, 0.0) - at(0.0, 0.0)).length();
        path.oval(at(x, y), radius, radius);
    }
}

/// Bushes, drifts or weeds along the foot and up the sides, as large as the roads and the pictures allow.
pub fn fringe(pen: &mut Pen, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let (ground, unit, kind) = (stage.ground, stage.unit(), stage.scene.fringe);
    if kind == Fringe::Bare {
        return;
    }
    let mut random = stage.random("fringe");
    let rise = ground.bottom() - land.horizon.max(land.sky.bottom());
    let sides = [
        (ground.corners()[3], point(0.0, -rise), point(1.0, 0.0)),
        (ground.corners()[2], point(0.0, -rise), point(-1.0, 0.0)),
        (ground.corners()[3], point(ground.width, 0.0), point(0.0, -1.0)),
    ];
    // Each mound's middle, its radius, and the way into the page.
    let mut mounds: Vec<(Point, f32, Point)> = Vec::new();
    for (from, along, inward) in sides {
        let (count, phase) =
            ((along.length() / (1.9 * unit)).min(80.0) as usize, between(&mut random, 0.0, 6.0));
        for step in 0..=count {
            let share = step as f32 / count.max(1) as f32;
            let at = from + along * share;
            let taper = if inward.y == 0.0 { 1.0 - 0.55 * share } else { 1.0 };
            let wish = unit
                * taper
                * (2.7 + libm::sinf(phase + step as f32 * 0.7) + between(&mut random, -0.4, 0.4));
            let fits = |radius: &f32| {
                let area = Rect::centered(at, size(2.0 * radius, 2.0 * radius));
                !pieces.covers(area.inset(0.15 * radius))
                    && !stage.keep_clear.iter().any(|text| text.overlaps(area))
            };
            let most = wish.min(land.clearance(at) - 0.1 * stage.cell() - 0.3 * unit);
            let radius =
                [most, 0.75 * most, 0.5 * most].into_iter().find(fits).filter(|&radius| radius > 0.7 * unit);
            mounds.extend(radius.map(|radius| (at, radius, inward)));
        }
    }
    let near = land.color(look, ground.bottom());
    if kind != Fringe::Mounds {
        for (first, color) in
            [near.toward(look.shade, 0.75), darker(look.shade, 0.12)].into_iter().enumerate()
        {
            for &(at, radius, inward) in mounds.iter().skip(2 * first).step_by(5) {
                let length = (1.75 * radius).min(land.clearance(at) - 0.1 * stage.cell());
                let way = (inward + point(0.0, -0.5)).unit();
                let tips = [-0.95, 0.95, -0.42, 0.42, 0.0].map(|aside| {
                    at + (way + way.turned() * aside).unit() * (length * (1.0 - 0.13 * f32::abs(aside)))
                });
                let is_clear = |tip: &&Point| {
                    !stage.keep_clear.iter().any(|text| text.overlaps(Rect::around([at, **tip]).inset(-unit)))
                };
                for &tip in tips.iter().filter(is_clear).filter(|_| length > 1.25 * radius) {
                    pen.form(color, |path| {
                        path.leaf(at, tip, if kind == Fringe::Weeds { 0.13 } else { 0.25 })
                    });
                    pen.streak(paler(color, 0.25), 0.07 * unit, |path| {
                        path.lines(&[at, at + (tip - at) * 0.86])
                    });
                }
            }
        }
    }
    for (scale, color) in [(1.0, near.toward(look.shade, 0.5)), (0.62, near.toward(look.shade, 0.92))] {
        if pen.has_color || scale == 1.0 {
            pen.form(color, |path| {
                for &(at, radius, inward) in &mounds {
                    let at = at + inward.turned() * ((1.0 - scale) * 2.4 * unit)
                        - inward * ((1.0 - scale) * radius * 0.7);
                    path.oval(at, radius * (0.5 + 0.5 * scale), radius * (0.5 + 0.5 * scale));
                }
            });
        }
    }
}
