//! Masses of leaves or coral. The roads are cut through them, and they stand back from every picture, which so
//! gets a clearing of its own.

use super::Stage;
use super::brush::{Brush, between, darker, paler};
use super::land::Land;
use super::pieces::Pieces;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, point, size};
use crate::spec::scene::SceneLook;

/// In tenths of a house: the radius of one bush, and the depth of a row of them that is painted at once.
const RADIUS: f32 = 1.2;
const ROW: f32 = 1.1;
/// Thickets with this share of the ground come right up to the roads.
const DENSE: f32 = 0.9;
/// In radii of a bush.
const OLDER_VERGE: f32 = 1.1;
const MOST_BUSHES: usize = 900;
/// A bush with fewer neighbours than this would look like a blot.
const LEAST_NEIGHBORS: usize = 2;
/// The middles of a bush's lobes, in radii. Each lobe has this share of its radius.
const LOBES: [Point; 6] = [
    point(-0.6, 0.2),
    point(-0.36, -0.26),
    point(0.1, -0.42),
    point(0.52, -0.14),
    point(0.58, 0.24),
    point(0.0, 0.2),
];
const LOBE: f32 = 0.46;
/// One bush in so many is in flower, if the look has blossom. Its flowers lie here.
const ONE_IN_FLOWER: usize = 6;
const FLOWERS: [Point; 5] =
    [point(-0.58, 0.1), point(-0.2, -0.4), point(0.36, -0.32), point(0.56, 0.16), point(0.0, 0.08)];
/// Bushes come in so many kinds, which differ in tint, in the way that they face and in flowers.
const KINDS: usize = 24;

#[derive(Clone, Copy)]
pub struct Bush {
    pub center: Point,
    pub radius: f32,
    kind: usize,
}

fn grow(stage: &Stage, land: &Land, pieces: &Pieces) -> Vec<Bush> {
    let (unit, mut random) = (stage.unit(), stage.random("thickets"));
    let (radius, phases) = (RADIUS * unit, [(); 2].map(|()| between(&mut random, 0.0, 6.0)));
    // Two slow waves decide which parts of the page are overgrown. The sides are more so, and frame the rest.
    let is_overgrown = |at: Point| {
        let [one, other] = [point(0.24, 0.11), point(-0.1, 0.26)].map(|way| at.dot(way) / unit);
        let aside = (at.x - stage.ground.center().x).abs() / stage.ground.width;
        let wave = 0.25 * (libm::sinf(one + phases[0]) + libm::sinf(other + phases[1]));
        0.6 + wave - aside * aside * 1.2 < stage.scene.thickets
    };
    let pads = stage.roads.pads.map(|pad| (pad.center.transformed(stage.place), pad.radius * stage.cell()));
    let (mut bushes, apart): (Vec<Bush>, _) = (Vec::new(), 1.1 * radius);
    // Only the densest reach into the thin strips between roads. A few scraps there would look like litter.
    // Between an older child's many roads they would be blotches, so there they only frame the page.
    let verge = radius * if stage.is_for_older { OLDER_VERGE } else { 1.5 * (DENSE - stage.scene.thickets) };
    let spots =
        land.spots.iter().filter(|spot| spot.clearance > verge && spot.at.y > land.horizon + 0.6 * radius);
    for at in spots.map(|spot| spot.at) {
        let is_apart = |bush: &Bush| (bush.center - at).dot(bush.center - at) > apart * apart;
        if bushes.len() < MOST_BUSHES
            && is_overgrown(at)
            && pads.iter().all(|&(center, reach)| (center - at).length() > reach + 1.5 * radius)
            && bushes.iter().all(is_apart)
            && pieces.leaves_open(Rect::centered(at, size(2.3 * radius, 2.3 * radius)))
        {
            bushes.push(Bush { center: at, radius, kind: random.below(KINDS) });
        }
    }
    let all = bushes.clone();
    bushes.retain(|bush| {
        let near =
            all.iter().map(|other| other.center - bush.center).filter(|to| to.dot(*to) < 4.4 * apart * apart);
        near.count() > LEAST_NEIGHBORS
    });
    bushes.sort_by(|one, other| one.center.y.total_cmp(&other.center.y));
    bushes
}

/// Returns where they are. Line art has none, since their outlines would be clutter and their greys rubble.
pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) -> Vec<Bush> {
    if stage.scene.thickets == 0.0 || !stage.has_color {
        return Vec::new();
    }
    let (bushes, radius) = (grow(stage, land, pieces), RADIUS * stage.unit());
    let ground = land.color(look, land.bounds.center().y);
    let mut coat = |bushes: &[Bush], dots: &[Point], shift: Point, dot: f32, color: Color| {
        let dots = bushes.iter().flat_map(|bush| {
            let mirror = if bush.kind < KINDS / 2 { 1.0 } else { -1.0 };
            dots.iter().map(move |dot| bush.center + (point(mirror * dot.x, dot.y) + shift) * radius)
        });
        brush.frame.dots(dots, dot.max(stage.least_line / 2.0), color);
    };
    let (lobe, still) = (LOBE * radius, Point::default());
    let ends = [LOBES[0], LOBES[4], LOBES[2]];
    coat(&bushes, &ends, point(0.0, 0.25), 1.5 * lobe, ground.toward(look.shade, 0.8));
    let tints = look.tints.len().max(1);
    let row_of = |bush: &Bush| (bush.center.y / (ROW * stage.unit())) as i32;
    for row in bushes.chunk_by(|one, next| row_of(one) == row_of(next)) {
        for tint in 0..tints {
            let own: Vec<Bush> = row.iter().copied().filter(|bush| bush.kind % tints == tint).collect();
            let body = look.tints.get(tint).copied().unwrap_or(ground.toward(look.shade, 0.55));
            coat(&own, &LOBES, still, lobe, darker(body, 0.1));
            coat(&own, &LOBES[1..], point(-0.05, -0.09), 0.76 * lobe, body);
            coat(&own, &LOBES[1..3], point(-0.08, -0.18), 0.3 * lobe, paler(body, 0.22));
        }
        if let Some(blossom) = look.blossom {
            let own: Vec<Bush> =
                row.iter().copied().filter(|bush| bush.kind / 4 % ONE_IN_FLOWER == 0).collect();
            coat(&own, &FLOWERS, still, 0.24 * lobe, blossom);
        }
    }
    bushes
}
