//! The sky, and its weather.

use std::f32::consts::TAU;

use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::Land;
use super::pieces::Pieces;
use super::ways::BRIGHTS;
use super::{Edge, Stage};
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, rect, size};
use crate::basics::random::Random;
use crate::frame::Paint;
use crate::spec::scene::{SceneLook, Skyline, Weather};

/// The sky shades from top to bottom in this many steps, too small to be seen.
const BANDS: usize = 24;
/// A sky that is less light than this is that of a night.
const NIGHT: f32 = 0.45;
const SUNSHINE: Color = Color::Rgb([1.0, 0.84, 0.25]);
const MOONSHINE: Color = Color::Rgb([1.0, 0.96, 0.75]);

struct Sky<'a> {
    brush: &'a mut Brush,
    look: &'a SceneLook,
    /// From the top of the ground to the horizon.
    whole: Rect,
    /// The part under the heading.
    open: Rect,
    /// What hangs into that from the heading.
    legend: Option<Rect>,
    /// The height that the things in it are measured by.
    tall: f32,
    unit: f32,
    random: Random,
}

/// Returns how far across the page the sun or the moon is, if there is one.
pub fn paint(
    brush: &mut Brush,
    stage: &Stage,
    look: &SceneLook,
    land: &Land,
    pieces: &mut Pieces,
) -> Option<f32> {
    if look.skyline == Skyline::Open {
        return None;
    }
    let (whole, unit) = (Rect { height: land.horizon - stage.ground.y, ..stage.ground }, stage.unit());
    let tall = land.sky.height.min(0.2 * land.sky.width);
    let legend = stage
        .keep_clear
        .iter()
        .copied()
        .find(|area| area.y < land.sky.y && area.bottom() > land.sky.y + unit && !stage.has_title);
    let mut sky = Sky { brush, look, whole, open: land.sky, legend, tall, unit, random: stage.random("sky") };
    for band in 0..BANDS {
        let top = whole.y + whole.height * band as f32 / BANDS as f32;
        let (area, color) =
            (rect(whole.x, top, whole.width, 2.0 * whole.height / BANDS as f32), sky.color(top));
        sky.brush.tint(color, |path| path.polygon(&area.corners()));
    }
    // In line art a night is darker than the land, and the sea is the same all the way up.
    let of_night =
        stage.gray.filter(|_| look.sky[0].lightness() < NIGHT).map(|gray| gray.toward(Color::BLACK, 0.14));
    if let Some(gray) = of_night.or(stage.gray.filter(|_| look.skyline == Skyline::Reef)) {
        sky.brush
            .frame
            .polygon(&whole.inset_sides(0.0, 0.0, 0.0, -0.3 * whole.height).corners(), Paint::Fill(gray));
    }
    // The sun or the moon is on one side, and a rainbow on the other.
    let aside = between(&mut sky.random, 0.26, 0.41).max(if stage.has_title { 0.45 } else { 0.0 });
    let side = aside * if sky.random.chance(0.5) { 1.0 } else { -1.0 };
    let light_at = |side: f32| point(land.sky.center().x + side * land.sky.width, land.sky.y + 0.36 * tall);
    // Across two pages, the legend hangs where the sun might be.
    let is_hidden =
        legend.is_some_and(|legend| legend.overlaps(Rect::centered(light_at(side), size(0.6 * tall, tall))));
    let side = if is_hidden { -side } else { side };
    let light = light_at(side);
    for weather in &look.weather {
        match weather {
            Weather::Sun | Weather::Moon => {
                sky.light(light, *weather == Weather::Sun, !stage.is_for_older);
                pieces.reserved.push(Rect::centered(light, size(0.6 * tall, 0.45 * tall)));
            }
            Weather::Clouds => pieces.reserved.extend(sky.clouds(light)),
            Weather::Stars => sky.specks(light, MOONSHINE, true),
            Weather::Snow => sky.specks(light, Color::WHITE, false),
            Weather::Rainbow => sky.rainbow(land.sky.center().x - 0.6 * side * land.sky.width),
            Weather::Rays => {
                sky.rays();
                if stage.edge == Edge::Bleed {
                    sky.surface();
                }
                sky.bubbles();
            }
            Weather::Bunting => sky.bunting(),
        }
    }
    look.weather.iter().any(|weather| matches!(weather, Weather::Sun | Weather::Moon)).then_some(light.x)
}

impl Sky<'_> {
    fn color(&self, y: f32) -> Color {
        self.look.sky[0]
            .toward(self.look.sky[1], ((y - self.whole.y) / self.whole.height * 1.15).clamp(0.0, 1.0))
    }

    fn light(&mut self, center: Point, is_sun: bool, has_face: bool) {
        let (radius, color) =
            (self.tall * if is_sun { 0.19 } else { 0.25 }, if is_sun { SUNSHINE } else { MOONSHINE });
        for (reach, share) in [(2.1, 0.14), (1.55, 0.3)] {
            let glow = self.color(center.y).toward(paler(color, 0.6), share);
            self.brush.tint(glow, |path| path.oval(center, reach * radius, reach * radius));
        }
        if is_sun {
            self.brush.line(color, 0.16 * radius, |path| {
                for ray in 0..12 {
                    let way = Point::polar(radius, TAU * ray as f32 / 12.0);
                    path.lines(&[center + way * 1.25, center + way * [1.65, 1.48][ray % 2]]);
                }
            });
        }
        self.brush.form(color, |path| path.oval(center, radius, radius));
        let at = |x: f32, y: f32| center + point(x, y) * radius;
        if !has_face {
            if !is_sun {
                self.brush.form(darker(color, 0.12), |path| {
                    for (x, y, share) in [(-0.35, -0.3, 0.22), (0.4, 0.05, 0.15), (-0.1, 0.48, 0.17)] {
                        path.oval(at(x, y), share * radius, share * radius);
                    }
                });
            }
            return;
        }
        self.brush.tint(color.toward(BRIGHTS[0], 0.4), |path| {
            [-0.56, 0.56].into_iter().for_each(|x| path.oval(at(x, 0.22), 0.17 * radius, 0.13 * radius));
        });
        // The sun smiles, and the moon is asleep.
        self.brush.line(Color::Rgb([0.55, 0.33, 0.15]), 0.085 * radius, |path| {
            for x in [-0.36, 0.36] {
                path.arc(at(x - 0.15, -0.12), at(x, if is_sun { -0.4 } else { 0.1 }), at(x + 0.15, -0.12));
            }
            path.arc(at(-0.26, 0.3), at(0.0, 0.62), at(0.26, 0.3));
        });
    }

    /// Returns their boxes in line art, where a picture in front of one would be lost.
    fn clouds(&mut self, light: Point) -> Vec<Rect> {
        let mut boxes = Vec::new();
        let count = (self.whole.width / (1.4 * self.tall)).clamp(2.0, 8.0) as usize;
        let is_night = self.look.sky[0].lightness() < NIGHT;
        for index in 0..count {
            let x = self.whole.x
                + self.whole.width * (index as f32 + between(&mut self.random, 0.2, 0.8)) / count as f32;
            // Behind a white legend, a cloud would look like a part of it.
            let is_hidden =
                |legend: &Rect| (x - legend.center().x).abs() < legend.width / 2.0 + 0.4 * self.tall;
            if (x - light.x).abs() < 0.75 * self.tall || self.legend.iter().any(is_hidden) {
                continue;
            }
            // In a tall sky they are not all in one row.
            let spare = (self.open.height - 1.3 * self.tall).max(0.0) * [0.1, 0.9, 0.45][index % 3];
            let y = self.open.y + spare + self.tall * between(&mut self.random, 0.36, 0.5);
            let long = self.tall * between(&mut self.random, 0.24, 0.38) * [1.0, -1.0][self.random.below(2)];
            let white = paler(self.color(y), if is_night { 0.2 } else { 0.95 });
            let cloud = |path: &mut PathBuilder, lift: f32| {
                for (along, radius) in [(-0.78, 0.22), (-0.32, 0.42), (0.24, 0.33), (0.7, 0.2)] {
                    let radius = radius * long.abs();
                    path.oval(point(x + along * long, y - radius - lift), radius * 1.1, radius);
                }
                let (left, right) =
                    ((x - 0.78 * long).min(x + 0.7 * long), (x - 0.78 * long).max(x + 0.7 * long));
                path.polygon(
                    &rect(left, y - lift - 0.25 * long.abs(), right - left, 0.25 * long.abs()).corners(),
                );
            };
            self.brush.tint(white.toward(self.look.sky[0], 0.3), |path| cloud(path, -0.06 * long.abs()));
            self.brush.form(white, |path| cloud(path, 0.0));
            let area = rect(x - long.abs(), y - 0.8 * long.abs(), 2.0 * long.abs(), 0.8 * long.abs());
            boxes.extend((!self.brush.has_color).then_some(area));
        }
        boxes
    }

    /// Stars or snowflakes, one to a square, so that they never bunch.
    fn specks(&mut self, light: Point, color: Color, are_stars: bool) {
        let step = self.unit * if self.brush.has_color { 2.6 } else { 4.0 };
        let (columns, rows) = ((self.whole.width / step) as usize + 1, (self.whole.height / step) as usize);
        let mut places: Vec<Point> = (0..columns * rows)
            .map(|index| point((index % columns) as f32, (index / columns) as f32))
            .map(|at| {
                self.whole.origin()
                    + (at + point(self.random.fraction(), self.random.fraction()) * 0.8) * step
            })
            .filter(|&at| (at - light).length() > 0.45 * self.tall)
            .collect();
        self.random.shuffle(&mut places);
        places.truncate(160);
        let (large, small) = places.split_at(places.len() / 3);
        let unit = self.unit;
        self.brush.streak(color, 0.2 * unit, |path| small.iter().for_each(|&at| path.dot(at)));
        match are_stars {
            true => self.brush.form(color, |path| large.iter().for_each(|&at| path.star(at, 0.45 * unit, 5))),
            false => self.brush.rod(color, 0.42 * unit, |path| large.iter().for_each(|&at| path.dot(at))),
        }
    }

    fn rainbow(&mut self, x: f32) {
        let (center, outer) = (point(x, self.open.bottom() + 0.12 * self.tall), 1.04 * self.tall);
        let colors = [[246, 120, 116], [253, 180, 98], [254, 228, 112], [140, 212, 130], [150, 160, 232]];
        for (band, color) in colors.into_iter().enumerate() {
            let arch = |radius: f32| {
                (0..=30).map(move |step| center + Point::polar(radius, TAU * (0.5 + step as f32 / 60.0)))
            };
            let radius = outer * (1.0 - 0.065 * band as f32);
            let corners: Vec<Point> = arch(radius).chain(arch(radius - 0.068 * outer).rev()).collect();
            self.brush.form(Color::from_bytes(color), |path| path.polygon(&corners));
        }
    }

    /// The light that falls through the sea.
    fn rays(&mut self) {
        let (whole, unit) = (self.whole, self.unit);
        for ray in 0..6 {
            let x = whole.x + whole.width * (ray as f32 + between(&mut self.random, 0.1, 0.7)) / 6.0;
            let (width, lean) = (unit * between(&mut self.random, 0.7, 1.8), 0.3 * whole.height);
            let top = [point(x, whole.y), point(x + width, whole.y)];
            let foot = [point(x - lean + 2.2 * width, whole.bottom()), point(x - lean, whole.bottom())];
            let color = paler(self.color(whole.y + 0.3 * whole.height), 0.18);
            self.brush.shade(color, -1.0, |path| path.polygon(&[top, foot].concat()));
        }
    }

    /// The surface of the sea, from below.
    fn surface(&mut self) {
        let (whole, unit) = (self.whole, self.unit);
        let waves = (whole.width / (2.2 * unit)) as usize + 3;
        let level = whole.y + 0.25 * (self.open.y - whole.y);
        self.brush.form(paler(self.look.sky[0], 0.6), |path| {
            let wave = |index: usize| {
                point(
                    whole.right() - (index as f32 - 1.0) * 2.2 * unit,
                    level + [0.5, -0.5][index % 2] * unit,
                )
            };
            path.lines(&[whole.origin() - point(unit, unit), point(whole.right() + unit, whole.y - unit)]);
            path.flow(&(0..=waves).map(wave).collect::<Vec<_>>());
            path.close();
        });
    }

    fn bubbles(&mut self) {
        let (whole, unit, random) = (self.whole, self.unit, &mut self.random);
        let columns = [0.1, 0.36, 0.62, 0.9]
            .map(|share| whole.x + whole.width * (share + between(random, -0.06, 0.06)));
        self.brush.line(paler(self.look.sky[0], 0.85), 0.1 * unit, |path| {
            for (x, rise) in columns.into_iter().flat_map(|x| [0.0, 1.0, 2.0, 3.0].map(|rise| (x, rise))) {
                let at = point(
                    x + between(random, -0.6, 0.6) * unit,
                    self.open.y + self.tall * (0.6 - 0.16 * rise),
                );
                let radius = unit * (0.16 + 0.07 * rise);
                path.oval(at, radius, radius);
            }
        });
    }

    fn bunting(&mut self) {
        let (whole, top, flag) = (
            self.whole,
            self.legend.map_or(self.open.y, |legend| legend.center().y) + 0.02 * self.tall,
            0.17 * self.tall,
        );
        let swags = (whole.width / (2.2 * self.tall)).round().clamp(1.0, 6.0);
        let (span, sag) = (whole.width / swags, 0.2 * self.tall);
        let at = |x: f32| {
            point(
                whole.x + x,
                top + sag * (1.0 - (2.0 * (x / span).fract() - 1.0) * (2.0 * (x / span).fract() - 1.0)),
            )
        };
        let per_swag = (span / flag).round().clamp(1.0, 40.0);
        let (count, step) = ((per_swag * swags) as usize, span / per_swag);
        for (first, color) in BRIGHTS.into_iter().enumerate() {
            self.brush.form(color, |path| {
                for index in (first..count).step_by(BRIGHTS.len()) {
                    let (left, right) = (at(step * (index as f32 + 0.08)), at(step * (index as f32 + 0.92)));
                    path.polygon(&[left, right, left.halfway(right) + (right - left).turned() * 1.15]);
                }
            });
        }
        let string: Vec<Point> = (0..=count).map(|index| at(step * index as f32)).collect();
        self.brush.line(darker(self.look.sky[0], 0.5), 0.08 * self.unit, |path| path.lines(&string));
    }
}
