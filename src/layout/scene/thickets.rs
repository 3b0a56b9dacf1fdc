//! Masses of leaves, or of whatever else has the look's shade, that fill the strips between roads where no picture fits.

use super::Stage;
use super::brush::{Brush, Outlines, between};
use super::land::Land;
use super::pieces::Pieces;
use crate::basics::geom::{Point, Rect, point, size};
use crate::frame::Paint;
use crate::spec::scene::SceneLook;

/// A thicket is made of balls of these radii, in tenths of a house.
const RADII: [f32; 3] = [1.55, 1.1, 0.75];
const MOST_BALLS: usize = 320;

#[derive(Clone, Copy)]
pub struct Ball {
    pub center: Point,
    pub radius: f32,
}

fn grow(stage: &Stage, land: &Land, pieces: &Pieces) -> Vec<Ball> {
    let (unit, mut random) = (stage.unit(), stage.random("thickets"));
    let phases = [(); 2].map(|()| between(&mut random, 0.0, 6.0));
    // Two slow waves decide which parts of the page are overgrown.
    let is_overgrown = |at: Point| {
        let [one, other] = [point(0.3, 0.14), point(-0.12, 0.33)].map(|way| at.dot(way) / unit);
        0.5 + 0.25 * (libm::sinf(one + phases[0]) + libm::sinf(other + phases[1])) < stage.scene.thickets
    };
    let spots: Vec<_> = land.spots.iter().filter(|spot| spot.room > 0.0 && is_overgrown(spot.at)).collect();
    let mut balls: Vec<Ball> = Vec::new();
    for radius in RADII.map(|radius| radius * unit) {
        for spot in spots.iter().filter(|spot| spot.clearance > radius + 0.12 * stage.cell()) {
            let is_apart = |ball: &Ball| (ball.center - spot.at).length() > 0.5 * (ball.radius + radius);
            if balls.len() < MOST_BALLS
                && balls.iter().all(is_apart)
                && pieces.leaves_open(Rect::centered(spot.at, size(1.8 * radius, 1.8 * radius)))
            {
                balls.push(Ball { center: spot.at, radius });
            }
        }
    }
    // A few small balls alone look like nothing.
    let all = balls.clone();
    let touches =
        |one: &Ball, other: &Ball| (other.center - one.center).length() < 0.92 * (other.radius + one.radius);
    let middles: Vec<&Ball> = all
        .iter()
        .filter(|ball| all.iter().filter(|other| touches(ball, other)).count() > 5 && ball.radius > unit)
        .collect();
    balls.retain(|ball| middles.iter().any(|middle| touches(ball, middle)));
    balls
}

/// Returns where they are. Line art has none, since their outlines would be clutter.
pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) -> Vec<Ball> {
    if !stage.has_color {
        return Vec::new();
    }
    let balls = grow(stage, land, pieces);
    let ground = land.color(look, land.bounds.center().y);
    let body = ground.toward(look.shade, 0.62);
    // Each coat's colour, and its offset and its size as shares of a ball's radius.
    let coats = [
        (ground.toward(look.shade, 0.92), point(0.02, 0.12), 1.0),
        (body, point(0.0, -0.02), 0.94),
        (ground.toward(look.shade, 0.44), point(-0.08, -0.2), 0.72),
    ];
    for (color, offset, share) in coats {
        for radius in RADII.map(|radius| radius * stage.unit()) {
            brush.frame.shape(Paint::line(color, (2.0 * share * radius).max(stage.least_line)), |path| {
                balls
                    .iter()
                    .filter(|ball| ball.radius == radius)
                    .for_each(|ball| path.dot(ball.center + offset * radius));
            });
        }
    }
    brush.line(ground.toward(look.shade, 0.85), 0.08 * stage.unit(), |path| {
        for ball in balls.iter().filter(|ball| ball.radius > stage.unit()) {
            let at = |x: f32, y: f32| ball.center + point(x, y) * ball.radius;
            path.arc(at(-0.3, 0.14), at(-0.16, 0.42), at(0.02, 0.2));
            path.flow(&[at(0.24, 0.4), at(0.34, 0.08)]);
        }
    });
    balls
}
