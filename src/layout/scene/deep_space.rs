//! What lies behind a scene with no horizon: clouds of stars, small planets, and a sun, a moon or a great planet in one
//! corner.

use std::f32::consts::TAU;

use super::Stage;
use super::banks::GLOW;
use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::{Land, LandPoint};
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
const MOON: &str = "🌙";
/// A planet with a ring would be taken for a start or a finish that is one of these.
const RINGED: [&str; 3] = ["🪐", "ring-planet", "🛸"];
const MOON_DUST: Color = Color::Rgb([0.8, 0.79, 0.9]);
/// The sky's depth in black ink, as [`Brush::gray`] takes it. It is pale enough to colour over.
const SKY: f32 = -0.5;
/// Where a sun, a moon or a great planet lies, in shares of the ground from its middle, and its radius as a share of the
/// ground's side. It is in a corner, since pictures in front of it would seem to lie on it.
const CORNER: Point = point(0.47, -0.38);
const BODY: f32 = 0.2;
/// The pages take these in turn. There are five, so that each meets every look of a scene that has three or four.
const BACKDROPS: [Backdrop; 5] =
    [Backdrop::Clouds, Backdrop::Moon, Backdrop::Galaxy, Backdrop::Sun, Backdrop::Planet];

#[derive(Clone, Copy)]
enum Backdrop {
    Clouds,
    Moon,
    Galaxy,
    Sun,
    Planet,
}

/// Black ink can show neither sunlight nor clouds of stars.
fn backdrop(stage: &Stage) -> Backdrop {
    // A great moon would be taken for a finish that is the moon.
    let seeks_moon = stage.characters[1].is_some_and(|finish| stage.scene.are_alike(finish, MOON));
    let suits = |backdrop: &Backdrop| match backdrop {
        Backdrop::Clouds | Backdrop::Galaxy | Backdrop::Sun => stage.has_color,
        Backdrop::Moon => !seeks_moon,
        Backdrop::Planet => true,
    };
    let suited: Vec<Backdrop> = BACKDROPS.into_iter().filter(suits).collect();
    suited[stage.turn % suited.len()]
}

/// One page's sky.
struct View<'a> {
    brush: &'a mut Brush,
    look: &'a SceneLook,
    ground: Rect,
    night: Color,
    random: Random,
    /// 1, or -1 for the view's mirror image.
    lean: f32,
    /// As [`corner`] gives it.
    body: (Point, f32),
}

impl View<'_> {
    /// In shares of the ground's width and height from its middle.
    fn at(&self, x: f32, y: f32) -> Point {
        self.ground.center() + point(self.lean * x * self.ground.width, y * self.ground.height)
    }

    fn side(&self) -> f32 {
        (self.ground.width * self.ground.height).sqrt()
    }

    /// Light of this colour on the night, from none at 0 to all of it at 1. In black ink it would look like fog.
    fn glow(&mut self, color: Color, strength: f32, build: impl FnOnce(&mut PathBuilder)) {
        self.brush.tint(self.night.toward(color, strength), build);
    }

    /// A cloud of these puffs, each a centre and a radius, that is brightest along its middle.
    fn cloud(&mut self, color: Color, puffs: &[(Point, f32)]) {
        for veil in 0..VEILS {
            let depth = (veil + 1) as f32 / VEILS as f32;
            self.glow(color, 0.42 * depth, |path| {
                for &(center, radius) in puffs {
                    let radius = radius * (1.4 - 1.08 * depth);
                    path.oval(center, radius, radius);
                }
            });
        }
    }

    /// A thing with an outline in black ink, and a grey of this depth. A page that has no greys leaves it out.
    fn solid(&mut self, color: Color, depth: f32, build: impl FnOnce(&mut PathBuilder)) {
        if let Some(ink) = self.brush.ink(color, depth) {
            self.brush.form_in(color, ink, build);
        }
    }

    /// Rings of light round the body.
    fn halo(&mut self, color: Color) {
        const RINGS: usize = 8;
        /// In radii of the body.
        const REACH: f32 = 4.6;
        let (center, radius) = self.body;
        for ring in 0..RINGS {
            let radius = radius * (REACH - (REACH - 1.0) * ring as f32 / RINGS as f32);
            self.glow(color, 0.05 * (ring + 1) as f32, |path| path.oval(center, radius, radius));
        }
    }
}

fn lean(stage: &Stage) -> f32 {
    if stage.random("lean").chance(0.5) { 1.0 } else { -1.0 }
}

/// The middle and the radius of a sun, a moon or a great planet.
fn corner(stage: &Stage) -> (Point, f32) {
    let Rect { width, height, .. } = stage.ground;
    let center = stage.ground.center() + point(lean(stage) * CORNER.x * width, CORNER.y * height);
    (center, BODY * (width * height).sqrt())
}

/// What that covers, if the page has one.
pub fn body(stage: &Stage) -> Option<Rect> {
    let (center, radius) = corner(stage);
    let has_body = !matches!(backdrop(stage), Backdrop::Clouds | Backdrop::Galaxy);
    (has_body && !stage.roads.curves.is_empty())
        .then(|| Rect::centered(center, size(2.1 * radius, 2.1 * radius)))
}

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (ground, random) = (stage.ground, stage.random("space"));
    let night = land.color(look, ground.center().y);
    brush.shade(night, SKY, |path| path.polygon(&ground.corners()));
    let view = &mut View { brush, look, ground, night, random, lean: lean(stage), body: corner(stage) };
    match backdrop(stage) {
        Backdrop::Clouds => clouds(view),
        Backdrop::Moon => great_moon(view),
        Backdrop::Galaxy => galaxy(view),
        Backdrop::Sun => sunrise(view),
        Backdrop::Planet => giant(view),
    }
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
}

fn great_moon(view: &mut View) {
    const CRATERS: usize = 13;
    /// Craters that are each this far round from the last lie evenly, as a sunflower's seeds do.
    const GOLDEN_ANGLE: f32 = 2.4;
    let ((center, radius), dust) = (view.body, MOON_DUST.toward(view.look.tint(0), 0.2));
    view.halo(view.look.tint(0));
    view.solid(dust, -0.75, |path| path.oval(center, radius, radius));
    for crater in 0..CRATERS {
        let out = 0.88 * ((crater as f32 + 0.5) / CRATERS as f32).sqrt();
        let at = center + Point::polar(out * radius, GOLDEN_ANGLE * crater as f32);
        let wide = radius * between(&mut view.random, 0.08, 0.17).min(0.95 - out);
        view.solid(darker(dust, 0.2), -0.25, |path| path.oval(at, wide, wide));
        view.brush.tint(darker(dust, 0.1), |path| {
            path.oval(at + point(0.1, 0.14) * wide, 0.78 * wide, 0.78 * wide)
        });
    }
}

/// It has no long rays, which would cut across the roads.
fn sunrise(view: &mut View) {
    const FLAMES: usize = 18;
    let ((center, radius), fire) = (view.body, SUNLIGHT.toward(view.look.tint(2), 0.25));
    view.halo(view.look.shade);
    view.glow(fire.toward(EMBER, 0.6), 1.0, |path| path.star(center, 1.15 * radius, FLAMES));
    view.glow(fire, 1.0, |path| path.oval(center, 0.78 * radius, 0.78 * radius));
    view.glow(paler(fire, 0.25), 1.0, |path| path.oval(center, 0.6 * radius, 0.6 * radius));
}

/// Two arms of stars that wind out from a bright middle.
fn galaxy(view: &mut View) {
    const PUFFS_IN_ARM: usize = 90;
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

/// A planet with bands across it.
fn giant(view: &mut View) {
    view.halo(view.look.tint(1));
    let ((center, radius), color) = (view.body, view.look.tint(2));
    view.solid(color, -0.6, |path| path.oval(center, radius, radius));
    bands(view.brush, center, radius, color, 0.45 * view.lean);
}

fn bands(brush: &mut Brush, center: Point, radius: f32, color: Color, tilt: f32) {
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
    brush.shade(paler(color, 0.3), -1.0, |path| {
        [(-0.78, -0.6), (-0.3, -0.02), (0.38, 0.5)].into_iter().for_each(|(from, to)| band(path, from, to));
    });
    brush.shade(darker(color, 0.18), 0.0, |path| {
        [(-0.48, -0.41), (0.12, 0.24), (0.66, 0.78)].into_iter().for_each(|(from, to)| band(path, from, to));
    });
}

/// Far planets, in the gaps that no picture could fill. They have a ring, bands or craters in turn.
pub fn small_worlds(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &mut Pieces) {
    const MOST: usize = 9;
    // In tenths of a house: the least and the greatest room that one takes, and how far apart they are.
    const REACH: [f32; 2] = [1.1, 2.6];
    const APART: f32 = 9.0;
    /// The radius of a planet within its ring, and how flat that ring is.
    const IN_RING: f32 = 0.56;
    const FLATNESS: f32 = 0.28;
    let may_have_rings = !stage.characters.iter().flatten().any(|name| RINGED.contains(name));
    let (unit, floor, mut centers) = (stage.unit(), moon_top(stage, land), Vec::<Point>::new());
    let room = |spot: &LandPoint| (spot.room - GLOW * stage.cell()).min(REACH[1] * unit);
    let mut spots: Vec<_> = land.spots.iter().filter(|spot| room(spot) > REACH[0] * unit).collect();
    spots.sort_by(|one, other| room(other).total_cmp(&room(one)));
    for spot in spots {
        let (center, reach) = (spot.at, 0.8 * room(spot));
        let area = Rect::centered(center, size(2.3 * reach, 2.3 * reach));
        let is_free = centers.len() < MOST
            && area.bottom() < floor
            && centers.iter().all(|&other| (other - center).length() > APART * unit)
            && !pieces.covers(area)
            && !pieces.reserved.iter().any(|other| other.overlaps(area));
        if !is_free {
            continue;
        }
        let (color, turn) = (paler(look.tint(centers.len()), 0.15), centers.len());
        let tilt = [0.4, -0.35, -0.5, 0.3][turn % 4];
        if turn % 3 == 2 {
            let dust = MOON_DUST.toward(color, 0.3);
            brush.form(dust, |path| path.oval(center, 0.62 * reach, 0.62 * reach));
            brush.shade(darker(dust, 0.2), 0.1, |path| {
                for (x, y, radius) in [(-0.22, -0.18, 0.17), (0.26, 0.0, 0.11), (-0.02, 0.3, 0.12)] {
                    path.oval(center + point(x, y) * reach, radius * reach, radius * reach);
                }
            });
        } else if turn % 3 == 1 || !may_have_rings {
            brush.form(color, |path| path.oval(center, 0.7 * reach, 0.7 * reach));
            bands(brush, center, 0.7 * reach, color, tilt);
        } else {
            let along = Point::polar(reach, tilt);
            let at = |x: f32, y: f32| center + along * x + along.turned() * (FLATNESS * y);
            let half_ring = |brush: &mut Brush, side: f32| {
                brush.rod(paler(color, 0.6), 0.13 * reach, |path| {
                    path.lines(&[at(-1.0, 0.0)]);
                    path.flow(&[at(-1.0, side), at(1.0, side), at(1.0, 0.0)]);
                });
            };
            half_ring(brush, -1.0);
            brush.form(color, |path| path.oval(center, IN_RING * reach, IN_RING * reach));
            half_ring(brush, 1.0);
        }
        centers.push(center);
        pieces.reserved.push(area);
    }
}

pub fn moon_top(stage: &Stage, land: &Land) -> f32 {
    (land.lowest_road + 0.8 * stage.unit()).max(stage.ground.bottom() - 8.0 * stage.unit())
}

/// The ground of a moon, along the foot of the page and below every road.
pub fn craters(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("craters"));
    let top = moon_top(stage, land);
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
