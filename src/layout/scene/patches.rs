//! Ponds, fields, pens and glades, each shaped to its clearing.

use std::f32::consts::TAU;

use super::Stage;
use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::{Land, LandPoint};
use crate::basics::color::Color;
use crate::basics::geom::{Point, point};
use crate::basics::random::Random;
use crate::spec::scene::{Patch, SceneLook, Skyline};

const RAYS: usize = 16;
/// The most that a patch reaches to the sides and upward, as shares of its clearing's radius.
const WIDEST: f32 = 1.55;
const HIGHEST: f32 = 0.8;

/// A shape that reaches out from its centre by another length on each ray.
#[derive(Clone)]
pub struct PatchOutline {
    center: Point,
    reaches: [f32; RAYS],
}

impl PatchOutline {
    /// As much of a clearing as keeps well away from its roads, and is rather wider than high.
    pub fn round(site: LandPoint, land: &Land, unit: f32, random: &mut Random) -> Self {
        let phases = [(); 2].map(|()| between(random, 0.0, TAU));
        let free: [f32; RAYS] = std::array::from_fn(|ray| {
            let way = Point::polar(1.0, TAU * ray as f32 / RAYS as f32);
            let of_oval = 1.0 / point(way.x / WIDEST, way.y / HIGHEST).length();
            let most = site.room * of_oval * between(random, 0.9, 1.05);
            let is_free = |reach: &f32| {
                let at = site.at + way * *reach;
                land.clearance(at) > 0.75 * unit && land.to_bounds(at) > 0.2 * unit
            };
            (8..=24).map(|step| most * step as f32 / 24.0).take_while(is_free).last().unwrap_or(most / 3.0)
        });
        // Hollows and points are evened out, toward the inside.
        let reaches = (0..5).fold(free, |reaches: [f32; RAYS], _| {
            std::array::from_fn(|ray| {
                reaches[ray].min(0.518 * (reaches[(ray + 1) % RAYS] + reaches[(ray + RAYS - 1) % RAYS]))
            })
        });
        // Two or three gentle bays keep it from looking stamped.
        let bays = |ray: usize| {
            let angle = TAU * ray as f32 / RAYS as f32;
            0.95 + 0.085 * libm::sinf(3.0 * angle + phases[0]) + 0.04 * libm::sinf(5.0 * angle + phases[1])
        };
        Self { center: site.at, reaches: std::array::from_fn(|ray| reaches[ray] * bays(ray)) }
    }

    /// The point of the outline, enlarged by `scale`, at some share of the way round.
    fn at(&self, turn: f32, scale: f32) -> Point {
        let rays = turn.rem_euclid(1.0) * RAYS as f32;
        let (from, to) = (self.reaches[rays as usize % RAYS], self.reaches[(rays as usize + 1) % RAYS]);
        self.center + Point::polar(scale * (from + (to - from) * rays.fract()), TAU * turn)
    }

    fn corners(&self, scale: f32) -> [Point; RAYS] {
        std::array::from_fn(|ray| self.at(ray as f32 / RAYS as f32, scale))
    }

    pub fn holds(&self, at: Point, scale: f32) -> bool {
        let out = at - self.center;
        out.length() < scale * self.reaches.into_iter().fold(0.0, f32::max)
            && out.length() < (self.at(libm::atan2f(out.y, out.x) / TAU, scale) - self.center).length()
    }

    fn radius(&self) -> f32 {
        self.reaches.iter().sum::<f32>() / RAYS as f32
    }
}

/// The colour of a patch in line art. On grey land it is darker still, since white there means a road.
fn gray(brush: &Brush) -> Color {
    brush.gray(0.16).unwrap_or(Color::WHITE)
}

pub struct Patched {
    pub kind: Patch,
    pub color: Option<Color>,
    pub outline: PatchOutline,
}

impl Patched {
    pub fn paint(&self, brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
        let (outline, unit) = (&self.outline, stage.unit());
        let or = |usual: [u8; 3]| self.color.unwrap_or(Color::from_bytes(usual));
        let ground = land.color(look, outline.center.y);
        let lawn = self.color.unwrap_or(paler(ground, 0.12));
        match self.kind {
            Patch::Bare => {}
            Patch::Glade if look.skyline == Skyline::Open => {
                let radius = outline.reaches.into_iter().fold(f32::MAX, f32::min);
                for (scale, share) in [(1.5, 0.16), (1.28, 0.32), (1.06, 0.5)] {
                    brush.tint(ground.toward(self.color.unwrap_or(look.shade), share), |path| {
                        path.oval(outline.center, scale * radius, scale * radius)
                    });
                }
            }
            Patch::Glade => {
                // It lies flat under the group's feet. Any higher, and it would look like a halo.
                let floor = outline.at(0.25, 1.0).y;
                let flat = |at: Point| point(at.x, floor - 0.55 * (floor - at.y));
                brush.tint(lawn.toward(ground, 0.55), |path| path.blob(&outline.corners(1.06).map(flat)));
                brush.tint(lawn, |path| path.blob(&outline.corners(0.92).map(flat)));
            }
            Patch::Pond => self.pond(brush, or([104, 196, 238]), look, stage),
            Patch::Field => self.field(brush, or([176, 124, 76]), gray(brush), unit),
            Patch::Pen => {
                brush.tint(lawn, |path| path.blob(&outline.corners(1.0)));
                self.fence(brush, unit);
            }
        }
    }

    fn pond(&self, brush: &mut Brush, water: Color, look: &SceneLook, stage: &Stage) {
        let (outline, unit, mut random) = (&self.outline, stage.unit(), stage.random("pond"));
        brush.tint(look.land[1].toward(look.shade, 0.45), |path| path.blob(&outline.corners(1.08)));
        brush.form_in(darker(water, 0.16), gray(brush), |path| path.blob(&outline.corners(1.0)));
        let lower = |scale: f32| outline.corners(scale).map(|at| at + point(0.0, 0.04 * outline.radius()));
        // In line art the water is paler than its bank, or the pond would look like a boulder.
        match brush.gray(-0.6) {
            Some(pale) => brush.form_in(water, pale, |path| path.blob(&lower(0.84))),
            None => brush.tint(water, |path| path.blob(&lower(0.95))),
        }
        brush.tint(paler(water, 0.2), |path| path.blob(&lower(0.68)));
        brush.line(paler(water, 0.75), 0.12 * unit, |path| {
            for ripple in 0..7 {
                let at = outline.at(ripple as f32 / 7.0, between(&mut random, 0.4, 0.7));
                path.arc(
                    at - point(0.5 * unit, 0.0),
                    at + point(0.0, 0.3 * unit),
                    at + point(0.5 * unit, 0.0),
                );
            }
        });
        for cluster in [0.07, 0.4, 0.68] {
            for (step, width, light) in [(0.0, 0.62, 0.66), (0.028, 0.42, 0.78), (-0.026, 0.36, 0.74)] {
                let (at, half) = (outline.at(cluster + step, 0.99), point(0.22 * width * unit, 0.0));
                let stone = Color::Rgb([light, light, light + 0.04]);
                brush.rod(stone, width * unit, |path| path.lines(&[at - half, at + half]));
            }
        }
    }

    fn field(&self, brush: &mut Brush, soil: Color, gray: Color, unit: f32) {
        let outline = &self.outline;
        brush.tint(darker(soil, 0.15), |path| {
            path.blob(&outline.corners(1.0).map(|at| at + point(0.0, 0.2 * unit)))
        });
        brush.form_in(soil, gray, |path| path.blob(&outline.corners(1.0)));
        brush.streak(paler(soil, 0.2), 0.28 * unit, |path| {
            for furrow in -14..=14 {
                let along = (-40..=40)
                    .map(|step| outline.center + point(step as f32 * 0.35, furrow as f32 * 0.75) * unit);
                let mut inside =
                    along.skip_while(|&at| !outline.holds(at, 0.9)).take_while(|&at| outline.holds(at, 0.9));
                if let (Some(first), Some(last)) = (inside.next(), inside.last()) {
                    path.lines(&[first, last]);
                }
            }
        });
    }

    fn fence(&self, brush: &mut Brush, unit: f32) {
        let count = ((TAU * self.outline.radius() / (1.5 * unit)) as usize).max(8);
        let posts: Vec<Point> =
            (0..count).map(|post| self.outline.at(post as f32 / count as f32, 0.96)).collect();
        let raised =
            |height: f32| posts.iter().map(|&at| at + point(0.0, (0.45 - height) * unit)).collect::<Vec<_>>();
        for height in [0.3, 0.72] {
            brush.line(Color::from_bytes([196, 142, 84]), 0.22 * unit, |path| path.polygon(&raised(height)));
        }
        brush.rod(Color::from_bytes([150, 98, 54]), 0.34 * unit, |path| {
            raised(0.0).into_iter().zip(raised(0.98)).for_each(|(foot, top)| path.lines(&[foot, top]));
        });
    }
}
