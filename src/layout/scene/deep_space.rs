//! What lies behind a scene with no horizon: clouds of stars, a sun or a great planet, which the roads pass in front of.

use std::f32::consts::{PI, TAU};

use super::Stage;
use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::Land;
use super::pieces::Pieces;
use super::skyline::Ridge;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::basics::random::Random;
use crate::frame::Paint;
use crate::spec::scene::SceneLook;

/// A cloud is so many veils, one within another, and each veil so many puffs.
const VEILS: usize = 7;
const PUFFS: usize = 15;
const SUNLIGHT: Color = Color::Rgb([1.0, 0.68, 0.2]);
const EMBER: Color = Color::Rgb([1.0, 0.42, 0.2]);
const MOON_DUST: Color = Color::Rgb([0.8, 0.79, 0.9]);
/// In black ink, how much darker than the scene's grey the sky is. A young child may colour over it, and for an older
/// one it sets off what shines there.
const SKY_FOR_YOUNGER: f32 = -0.1;
const SKY_FOR_OLDER: f32 = 0.33;
/// The brightest light in it, which is still grey enough to set off a white road.
const BRIGHTEST: f32 = -0.5;
/// The pages take these in turn. There are five, so that each meets every look of a scene that has three or four.
const VIEWS: [fn(&mut View); 5] = [clouds, great_moon, sunrise, galaxy, ringed_giant];

/// One page's sky.
struct View<'a> {
    brush: &'a mut Brush,
    look: &'a SceneLook,
    ground: Rect,
    night: Color,
    depth: f32,
    random: Random,
    /// 1, or -1 for the view's mirror image.
    lean: f32,
}

impl View<'_> {
    /// In shares of the ground's width and height from its middle.
    fn at(&self, x: f32, y: f32) -> Point {
        self.ground.center() + point(self.lean * x * self.ground.width, y * self.ground.height)
    }

    fn side(&self) -> f32 {
        (self.ground.width * self.ground.height).sqrt()
    }

    /// Light of this colour on the night, from none at 0 to all of it at 1.
    fn glow(&mut self, color: Color, strength: f32, build: impl FnOnce(&mut PathBuilder)) {
        self.brush.shade(
            self.night.toward(color, strength),
            self.depth + (BRIGHTEST - self.depth) * strength,
            build,
        );
    }

    /// A cloud of these puffs, each a centre and a radius, that is brightest along its middle.
    fn cloud(&mut self, color: Color, puffs: &[(Point, f32)]) {
        for veil in 0..VEILS {
            let depth = (veil + 1) as f32 / VEILS as f32;
            self.glow(color, 0.55 * depth, |path| {
                for &(center, radius) in puffs {
                    let radius = radius * (1.4 - 1.08 * depth);
                    path.oval(center, radius, radius);
                }
            });
        }
    }

    fn planet(&mut self, turn: usize, center: Point, radius: f32) {
        let color = self.night.toward(self.look.tint(turn), 0.85);
        planet(self.brush, center, radius * self.side(), color, 0.45 * self.lean);
    }
}

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, mut random) = (stage.ground, stage.random("space"));
    let night = land.color(look, ground.center().y);
    let depth = if stage.is_for_older { SKY_FOR_OLDER } else { SKY_FOR_YOUNGER };
    brush.shade(night, depth, |path| path.polygon(&ground.corners()));
    let lean = if random.chance(0.5) { 1.0 } else { -1.0 };
    VIEWS[stage.turn % VIEWS.len()](&mut View { brush, look, ground, night, depth, random, lean });
}

fn clouds(view: &mut View) {
    let clouds =
        [(view.at(-0.6, -0.22), view.at(0.6, 0.26), 0.15), (view.at(0.0, -0.55), view.at(0.6, -0.2), 0.1)];
    for (cloud, (from, to, width)) in clouds.into_iter().enumerate() {
        let (phase, width) = (between(&mut view.random, 0.0, TAU), width * view.side());
        let puffs: Vec<(Point, f32)> = (0..PUFFS)
            .map(|puff| {
                let along = puff as f32 / (PUFFS - 1) as f32;
                let swing = 0.07 * libm::sinf(phase + 7.0 * along) + between(&mut view.random, -0.025, 0.025);
                let center = from + (to - from) * along + (to - from).turned() * swing;
                (center, width * between(&mut view.random, 0.75, 1.25))
            })
            .collect();
        view.cloud(view.look.tint(cloud), &puffs);
    }
    for (turn, center, radius) in [(2, view.at(0.47, -0.02), 0.17), (3, view.at(-0.48, 0.24), 0.115)] {
        let center = center + point(0.0, between(&mut view.random, -0.08, 0.08) * view.ground.height);
        view.planet(turn, center, radius);
    }
}

/// A moon so near that it fills half the page.
fn great_moon(view: &mut View) {
    const CRATERS: usize = 46;
    /// Craters that are each this far round from the last lie evenly, as a sunflower's seeds do.
    const GOLDEN_ANGLE: f32 = 2.4;
    let (center, radius) = (view.at(-0.2, 0.42), 0.66 * view.side());
    let dust = MOON_DUST.toward(view.look.tint(0), 0.3);
    for (reach, strength) in [(1.13, 0.07), (1.085, 0.14), (1.04, 0.24), (1.0, 0.92)] {
        view.glow(dust, strength, |path| path.oval(center, reach * radius, reach * radius));
    }
    for crater in 0..CRATERS {
        let out = 0.92 * ((crater as f32 + 0.5) / CRATERS as f32).sqrt();
        let at = center + Point::polar(out * radius, GOLDEN_ANGLE * crater as f32);
        let wide = radius * between(&mut view.random, 0.03, 0.095).min(0.98 - out);
        view.glow(dust, 0.62, |path| path.oval(at, wide, wide));
        view.glow(dust, 0.74, |path| path.oval(at + point(0.1, 0.14) * wide, 0.78 * wide, 0.78 * wide));
    }
}

/// A sun in the corner, above the roads. It has a glow and no long rays, which would cut across them.
fn sunrise(view: &mut View) {
    const FLAMES: usize = 18;
    const HALOS: usize = 8;
    let (center, side, fire) = (view.at(0.48, -0.42), view.side(), SUNLIGHT.toward(view.look.tint(2), 0.35));
    for halo in 1..=HALOS {
        let radius = side * (0.95 - 0.075 * halo as f32);
        view.glow(view.look.shade, 0.05 * halo as f32, |path| path.oval(center, radius, radius));
    }
    view.glow(fire.toward(EMBER, 0.6), 0.8, |path| path.star(center, 0.33 * side, FLAMES));
    for (radius, strength) in [(0.23, 0.88), (0.19, 1.0)] {
        view.glow(fire, strength, |path| path.oval(center, radius * side, radius * side));
    }
}

/// Two arms of stars that wind out from a bright middle.
fn galaxy(view: &mut View) {
    const PUFFS_IN_ARM: usize = 44;
    const TURNS: f32 = 1.05;
    let (center, side, phase) = (view.at(0.0, 0.06), view.side(), between(&mut view.random, 0.0, TAU));
    let puff = |index: usize| {
        let (arm, along) = ((index % 2) as f32, (index / 2) as f32 / PUFFS_IN_ARM as f32);
        let angle = phase + TAU * (arm / 2.0 + view.lean * TURNS * along);
        (center + Point::polar(0.62 * side * along, angle), side * (0.105 - 0.035 * along))
    };
    let puffs: Vec<(Point, f32)> = (0..2 * PUFFS_IN_ARM).map(puff).collect();
    view.cloud(view.look.tint(1), &puffs);
    for (radius, strength) in [(0.12, 0.7), (0.085, 0.82), (0.05, 0.95)] {
        view.glow(view.look.tint(1), strength, |path| path.oval(center, radius * side, radius * side));
    }
}

/// One planet in the middle, whose rings reach from edge to edge.
fn ringed_giant(view: &mut View) {
    const RADIUS: f32 = 0.3;
    const STEPS: usize = 40;
    /// A ring is seen so much from the side.
    const FLATNESS: f32 = 0.3;
    let center = view.at(0.03, 0.05);
    let along = Point::polar(RADIUS * view.side(), 0.45 * view.lean);
    // The far half is the one at -1.
    let rings = |view: &mut View, half: f32| {
        let edge = |reach: f32| {
            // The two halves overlap by a step, or a hairline would show between them.
            (0..=STEPS + 2).map(move |step| {
                let on_circle = Point::polar(reach, PI * (step as f32 - 1.0) / STEPS as f32);
                center + along * on_circle.x + along.turned() * (half * FLATNESS * on_circle.y)
            })
        };
        for (inner, outer, strength) in [(1.35, 1.85, 0.95), (1.85, 2.3, 0.55)] {
            let corners: Vec<Point> = edge(outer).chain(edge(inner).rev()).collect();
            view.glow(view.look.tint(2), strength, |path| path.polygon(&corners));
        }
    };
    rings(view, -1.0);
    view.planet(0, center, RADIUS);
    rings(view, 1.0);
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
