//! What is seen beyond the land: hills, woods, mountains, a town or the sea. The farther a thing is, the more it takes
//! on the sky's colour.

use super::Stage;
use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::Land;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, rect};
use crate::basics::random::Random;
use crate::spec::scene::{SceneLook, Skyline};

const LAMPLIGHT: Color = Color::Rgb([1.0, 0.95, 0.72]);
const LAVA: Color = Color::Rgb([0.98, 0.42, 0.16]);

/// A rolling line across the page.
pub struct Ridge {
    /// Its lowest level.
    pub level: f32,
    pub height: f32,
    pub length: f32,
    pub phase: f32,
}

impl Ridge {
    pub fn new(level: f32, height: f32, length: f32, random: &mut Random) -> Self {
        Self { level, height, length, phase: between(random, 0.0, 60.0) }
    }

    fn at(&self, x: f32) -> Point {
        let angle = x / self.length * std::f32::consts::TAU + self.phase;
        point(
            x,
            self.level
                - self.height * (0.5 + 0.34 * libm::sinf(angle) + 0.16 * libm::sinf(1.7 * angle + 1.0)),
        )
    }

    /// All under the ridge, down to `floor`. Its sides lie outside the ground, where they are cut off.
    pub fn fill(&self, path: &mut PathBuilder, ground: Rect, floor: f32) {
        let (area, count) =
            (ground.inset(-4.0), (9.0 * ground.width / self.length).clamp(4.0, 90.0) as usize);
        let line: Vec<Point> =
            (0..=count).map(|step| self.at(area.x + area.width * step as f32 / count as f32)).collect();
        path.lines(&[point(area.right(), floor), point(area.x, floor), line[0]]);
        path.flow(&line[1..]);
        path.close();
    }
}

struct Distance<'a> {
    brush: &'a mut Brush,
    look: &'a SceneLook,
    ground: Rect,
    horizon: f32,
    /// The height that all here is measured by.
    tall: f32,
    /// How far across the page the sun or the moon is.
    light: Option<f32>,
    /// In black ink, for what is far and for what is dark. They are white on a page that has no greys.
    gray: Color,
    deep_gray: Color,
    random: Random,
}

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, light: Option<f32>) {
    let tall = land.sky.height.min(0.2 * land.sky.width).max(0.05 * stage.ground.width);
    let random = stage.random("skyline");
    let [gray, deep_gray] =
        [0.0, 0.16].map(|depth| stage.gray.map_or(Color::WHITE, |gray| gray.toward(Color::BLACK, depth)));
    let mut far = Distance {
        brush,
        look,
        gray,
        deep_gray,
        ground: stage.ground,
        horizon: land.horizon,
        tall,
        light,
        random,
    };
    match look.skyline {
        Skyline::Open => {}
        Skyline::Hills | Skyline::Fields => {
            // In line art, two lines of hills would look like the edges of a road.
            if stage.has_color {
                far.hill(0.2, 0.3, 0.5);
            }
            let near = far.hill(0.13, 0.28, 0.0);
            if look.skyline == Skyline::Fields { far.fields(&near) } else { far.copses(&near) }
        }
        Skyline::Woods => {
            far.firs(0.6, 0.6);
            far.firs(0.48, 0.3);
            far.firs(0.36, 0.0);
        }
        Skyline::Mountains | Skyline::Volcanoes => {
            if stage.has_color {
                far.peaks(0.62, 0.5, false);
            }
            far.peaks(0.86, 0.0, look.skyline == Skyline::Volcanoes);
        }
        Skyline::City => {
            far.houses(0.7, 0.55);
            far.houses(0.52, 0.0);
        }
        Skyline::Battlements => {
            far.hill(0.28, 0.24, 0.7);
            far.battlements();
        }
        Skyline::Fence => {
            far.lumps(0.55, 0.25, deep_gray);
            far.fence();
        }
        Skyline::Sea => far.sea(land.sky.height),
        // In black ink, lumps of coral would look like clouds.
        Skyline::Reef if !stage.has_color => far.weeds(),
        Skyline::Reef => {
            far.lumps(0.5, 0.55, deep_gray);
            far.lumps(0.3, 0.0, deep_gray);
        }
    }
}

impl Distance<'_> {
    fn hazy(&self, haze: f32) -> Color {
        self.look.far.toward(self.look.sky[1], haze)
    }

    fn gray_if(&self, is_far: bool) -> Color {
        if is_far { self.gray } else { Color::WHITE }
    }

    /// The share of its height that a thing has. It is low under the sun, which it would hide.
    fn dip(&self, x: f32) -> f32 {
        self.light.map_or(1.0, |light| (0.35 + 0.6 * (x - light).abs() / self.tall).clamp(0.5, 1.0))
    }

    /// Places across the page, about `step` heights apart.
    fn places(&mut self, step: f32) -> Vec<f32> {
        let count = (self.ground.width / (step * self.tall)).ceil();
        let share = |index: usize| (index as f32 + between(&mut self.random, -0.25, 0.25)) / count;
        (0..=count as usize).map(share).map(|share| self.ground.x + self.ground.width * share).collect()
    }

    fn hill(&mut self, level: f32, height: f32, haze: f32) -> Ridge {
        let length = self.tall * between(&mut self.random, 3.2, 4.6);
        let ridge =
            Ridge::new(self.horizon - level * self.tall, height * self.tall, length, &mut self.random);
        self.brush.form_in(self.hazy(haze), self.deep_gray, |path| {
            ridge.fill(path, self.ground, self.horizon + 2.0)
        });
        ridge
    }

    fn copses(&mut self, ridge: &Ridge) {
        let (places, tall) = (self.places(1.1), self.tall);
        self.brush.tint(self.look.far.toward(self.look.shade, 0.55), |path| {
            for x in places {
                for (aside, radius) in [(-0.075, 0.04), (0.0, 0.06), (0.08, 0.045)] {
                    path.oval(ridge.at(x + aside * tall), radius * tall, radius * tall * 1.15);
                }
            }
        });
    }

    /// A patchwork of crops, with hedges between.
    fn fields(&mut self, ridge: &Ridge) {
        let (places, tall, floor) = (self.places(0.8), self.tall, self.horizon + 1.0);
        let foot = |x: f32| point(x + (x - self.ground.center().x) * 0.22 + 0.3 * tall, floor);
        let crops = [Color::Rgb([0.97, 0.84, 0.4]), self.look.land[0], self.look.far];
        for (index, pair) in places.windows(2).enumerate() {
            let across = |steps: usize| {
                (0..=steps).map(move |step| pair[0] + (pair[1] - pair[0]) * step as f32 / steps as f32)
            };
            let crop = crops[index % 3].toward(self.look.far, 0.2);
            let corners: Vec<Point> =
                across(6).map(|x| ridge.at(x)).chain([foot(pair[1]), foot(pair[0])]).collect();
            self.brush.tint(crop, |path| path.polygon(&corners));
            self.brush.streak(crop.toward(self.look.shade, 0.2), 0.012 * tall, |path| {
                across(6).for_each(|x| path.lines(&[ridge.at(x) + point(0.0, 0.01 * tall), foot(x)]));
            });
        }
        self.brush.line(self.look.far.toward(self.look.shade, 0.6), 0.028 * tall, |path| {
            places.iter().for_each(|&x| path.lines(&[ridge.at(x), foot(x)]));
        });
        self.copses(ridge);
    }

    fn firs(&mut self, height: f32, haze: f32) {
        if !self.brush.has_color && haze > 0.0 {
            return;
        }
        let (places, color) = (self.places(if self.brush.has_color { 0.24 } else { 0.3 }), self.hazy(haze));
        let places: Vec<(f32, f32)> = places.into_iter().map(|x| (x, self.dip(x).max(0.7))).collect();
        self.brush.form_in(color, self.gray_if(haze > 0.0), |path| {
            for (x, dip) in places {
                let high = self.tall * height * dip * between(&mut self.random, 0.75, 1.2);
                let half = [(0.17, 0.66), (0.09, 0.66), (0.27, 0.33), (0.17, 0.33), (0.4, -0.05)];
                let left = half.into_iter().rev().map(|(aside, up)| (-aside, up));
                let corners = left.chain([(0.0, 1.0)]).chain(half);
                path.polygon(
                    &corners
                        .map(|(aside, up)| point(x + aside * high, self.horizon - up * high))
                        .collect::<Vec<_>>(),
                );
            }
        });
    }

    fn peaks(&mut self, height: f32, haze: f32, are_volcanoes: bool) {
        let mut places = self.places(if are_volcanoes { 2.3 } else { 1.35 });
        self.random.shuffle(&mut places);
        let color = self.hazy(haze);
        for x in places {
            let (high, floor) =
                (self.tall * height * self.dip(x) * between(&mut self.random, 0.8, 1.1), self.horizon + 1.0);
            let at = |(aside, up): (f32, f32)| point(x + aside * high, floor - up * high);
            if are_volcanoes {
                self.volcano(color, at);
                continue;
            }
            self.brush.form_in(color, self.gray, |path| {
                path.polygon(&[(-1.25, 0.0), (0.0, 1.0), (1.25, 0.0)].map(at))
            });
            self.brush.tint(darker(color, 0.13), |path| {
                path.polygon(&[(0.0, 1.0), (1.25, 0.0), (0.3, 0.0), (0.1, 0.35), (0.2, 0.55)].map(at))
            });
            if self.look.skyline == Skyline::Volcanoes {
                continue;
            }
            let cap = [
                (0.0, 1.0),
                (0.45, 0.64),
                (0.24, 0.69),
                (0.12, 0.56),
                (-0.04, 0.69),
                (-0.22, 0.58),
                (-0.27, 0.69),
                (-0.45, 0.64),
            ];
            self.brush.form(paler(color, 0.9 - 0.5 * haze), |path| path.polygon(&cap.map(at)));
        }
    }

    fn volcano(&mut self, color: Color, at: impl Fn((f32, f32)) -> Point) {
        let high = at((1.0, 0.0)).x - at((0.0, 0.0)).x;
        self.brush.form(paler(self.look.sky[1].toward(color, 0.25), 0.45), |path| {
            for (place, radius) in
                [((0.0, 0.9), 0.1), ((0.1, 1.02), 0.13), ((0.3, 1.1), 0.15), ((0.52, 1.12), 0.11)]
            {
                path.oval(at(place), 1.2 * radius * high, radius * high);
            }
        });
        self.brush.form_in(color, self.deep_gray, |path| {
            path.arc(at((-1.35, 0.0)), at((-0.5, 0.3)), at((-0.2, 0.85)));
            path.flow(&[(0.0, 0.8), (0.2, 0.85)].map(&at));
            path.flow(&[(0.5, 0.3), (1.35, 0.0)].map(&at));
            path.close();
        });
        self.brush.tint(darker(color, 0.16), |path| {
            path.arc(at((0.2, 0.85)), at((0.5, 0.3)), at((1.35, 0.0)));
            path.flow(&[(0.8, 0.0), (0.45, 0.0)].map(&at));
            path.flow(&[(0.15, 0.4), (0.1, 0.8)].map(&at));
            path.close();
        });
        let drips = [
            (0.36, 0.62),
            (0.26, 0.52),
            (0.16, 0.74),
            (0.1, 0.3),
            (-0.02, 0.36),
            (-0.04, 0.72),
            (-0.2, 0.48),
            (-0.34, 0.62),
            (-0.2, 0.85),
        ];
        self.brush.form(LAVA, |path| {
            path.arc(at((-0.2, 0.85)), at((0.0, 0.8)), at((0.2, 0.85)));
            path.flow(&drips.map(&at));
            path.close();
        });
    }

    fn houses(&mut self, height: f32, haze: f32) {
        if !self.brush.has_color && haze > 0.0 {
            return;
        }
        let (places, tall) = (self.places(0.4), self.tall);
        for (index, pair) in places.windows(2).enumerate() {
            let high = tall * height * self.dip(pair[0] + 0.2 * tall) * between(&mut self.random, 0.55, 1.1);
            let wall = rect(pair[0], self.horizon - high, pair[1] - pair[0] - 0.02 * tall, high + 1.0);
            let color = self.hazy(haze).toward(super::ways::BRIGHTS[index % 4], 0.26 * (1.0 - 1.6 * haze));
            let ridge = point(wall.center().x, wall.y - 0.4 * wall.width);
            if self.random.chance(0.45) {
                self.brush.form_in(darker(color, 0.22 * (1.0 - haze)), self.deep_gray, |path| {
                    path.polygon(&[wall.origin(), ridge, wall.corners()[1]])
                });
            }
            self.brush.form_in(color, self.gray_if(haze > 0.0), |path| path.polygon(&wall.corners()));
            let (columns, rows) =
                ((wall.width / (0.12 * tall)).max(1.0) as usize, (high / (0.14 * tall)) as usize);
            let window = |index: usize| {
                let x = wall.x + wall.width * ((index % columns) as f32 + 0.75) / (columns as f32 + 0.5);
                rect(
                    x - 0.025 * tall,
                    wall.y + tall * (0.06 + 0.14 * (index / columns) as f32),
                    0.05 * tall,
                    0.07 * tall,
                )
            };
            if haze == 0.0 {
                self.brush.form(LAMPLIGHT, |path| {
                    (0..columns * rows).for_each(|index| path.polygon(&window(index).corners()))
                });
            }
        }
    }

    fn battlements(&mut self) {
        let (tall, ground, floor, stone) =
            (self.tall, self.ground.inset(-4.0), self.horizon + 1.0, self.look.far);
        let (tooth, top) = (0.085 * tall, self.horizon - 0.3 * tall);
        self.brush.form(stone, |path| {
            let teeth = (0..=(ground.width / tooth / 2.0) as usize).flat_map(|index| {
                [(0.0, 0.0), (0.0, 0.8), (1.15, 0.8), (1.15, 0.0)].map(|(along, up)| {
                    point(ground.x + (2.0 * index as f32 + along) * tooth, top - up * tooth)
                })
            });
            let foot = [
                point(ground.right() + tall, top),
                point(ground.right() + tall, floor),
                point(ground.x, floor),
            ];
            path.polygon(&teeth.chain(foot).collect::<Vec<_>>());
        });
        let bricks = self.places(0.3);
        self.brush.line(darker(stone, 0.14), 0.03 * tall, |path| {
            for (index, x) in bricks.into_iter().enumerate() {
                let y = top + tall * [0.06, 0.14, 0.1, 0.18][index % 4];
                path.lines(&[point(x, y), point(x + 0.06 * tall, y)]);
            }
        });
        for (index, x) in self
            .places(1.3)
            .into_iter()
            .filter(|&x| self.dip(x) > 0.62)
            .collect::<Vec<_>>()
            .into_iter()
            .enumerate()
        {
            let (high, roof) =
                (between(&mut self.random, 0.42, 0.54), super::ways::BRIGHTS[[0, 2][index % 2]]);
            let at = |(aside, up): (f32, f32)| point(x + aside * tall, floor - up * tall);
            self.brush.form(paler(stone, 0.3), |path| {
                path.polygon(&[(-0.15, 0.0), (-0.14, high), (0.14, high), (0.15, 0.0)].map(at))
            });
            self.brush.tint(darker(stone, 0.08), |path| {
                path.polygon(&[(0.07, 0.0), (0.07, high), (0.14, high), (0.15, 0.0)].map(at))
            });
            self.brush.form(super::ways::BRIGHTS[1], |path| {
                path.polygon(&[(0.0, high + 0.27), (0.0, high + 0.38), (0.16, high + 0.33)].map(at))
            });
            self.brush.form_in(darker(roof, 0.1), self.deep_gray, |path| {
                path.polygon(&[(-0.2, high), (0.0, high + 0.3), (0.2, high)].map(at))
            });
            self.brush.rod(darker(stone, 0.55), 0.06 * tall, |path| {
                path.lines(&[(0.0, high - 0.1), (0.0, high - 0.17)].map(at))
            });
        }
    }

    /// Round rocks, or the crowns of trees.
    fn lumps(&mut self, height: f32, haze: f32, gray: Color) {
        let (places, color) = (self.places(0.3), self.hazy(haze));
        let ridge = Ridge::new(self.horizon, height * self.tall, 2.4 * self.tall, &mut self.random);
        self.brush.form_in(color, gray, |path| {
            for x in places {
                let radius = self.tall * between(&mut self.random, 0.15, 0.23);
                path.oval(ridge.at(x) + point(0.0, 0.3 * radius), radius * 1.15, radius);
            }
            ridge.fill(path, self.ground, self.horizon + 2.0);
        });
    }

    /// Tufts of seaweed that all lean with the current.
    fn weeds(&mut self) {
        let (places, tall, floor) = (self.places(0.62), self.tall, self.horizon + 2.0);
        for x in places {
            let high = tall * between(&mut self.random, 0.45, 0.85);
            for (aside, share, lean) in [(-0.09, 0.7, -0.16), (0.09, 0.8, 0.3), (0.0, 1.0, 0.08)] {
                let at = |across: f32, up: f32| {
                    point(x + (aside + across + lean * up) * high, floor - up * share * high)
                };
                self.brush.form_in(self.look.far, self.deep_gray, |path| {
                    path.lines(&[at(-0.04, 0.0)]);
                    path.flow(&[at(-0.14, 0.3), at(0.03, 0.62), at(-0.04, 0.85), at(0.0, 1.0)]);
                    path.flow(&[at(0.06, 0.85), at(0.16, 0.62), at(0.0, 0.3), at(0.04, 0.0)]);
                    path.close();
                });
            }
        }
    }

    fn fence(&mut self) {
        let (tall, ground, floor) = (self.tall, self.ground.inset(-4.0), self.horizon + 1.0);
        self.brush.form(Color::Rgb([0.9, 0.88, 0.84]), |path| {
            path.polygon(&rect(ground.x, floor - 0.22 * tall, ground.width, 0.04 * tall).corners());
        });
        self.brush.form(Color::WHITE, |path| {
            for index in 0..=(ground.width / (0.13 * tall)) as usize {
                let at = |(aside, up): (f32, f32)| {
                    point(ground.x + (0.13 * index as f32 + aside) * tall, floor - up * tall)
                };
                path.polygon(&[(0.0, 0.0), (0.0, 0.28), (0.04, 0.33), (0.08, 0.28), (0.08, 0.0)].map(at));
            }
        });
    }

    fn sea(&mut self, sky_height: f32) {
        let (ground, tall, deep) = (self.ground, self.tall, 0.5 * sky_height);
        let area = rect(ground.x - 4.0, self.horizon - deep, ground.width + 8.0, deep + 2.0);
        self.brush.form_in(self.look.far, self.deep_gray, |path| path.polygon(&area.corners()));
        for (level, light) in [(0.62, 0.16), (0.34, 0.36)] {
            let ridge = Ridge::new(self.horizon - level * deep, 0.1 * deep, 1.5 * tall, &mut self.random);
            self.brush.tint(paler(self.look.far, light), |path| ridge.fill(path, ground, area.bottom()));
        }
        let places = self.places(0.42);
        self.brush.line(paler(self.look.far, 0.85), 0.014 * tall, |path| {
            for x in places {
                let at = point(x, area.y + deep * between(&mut self.random, 0.12, 0.5));
                for side in [-0.09 * tall, 0.09 * tall] {
                    path.arc(at, at + point(side / 2.0, 0.05 * tall), at + point(side, 0.0));
                }
            }
        });
        let foam = Ridge::new(self.horizon - 0.13 * tall, 0.07 * tall, 0.7 * tall, &mut self.random);
        self.brush.form(Color::WHITE, |path| foam.fill(path, ground, area.bottom()));
    }
}
