//! What grows in from the foot and the sides of the page, as large as the roads and the pictures allow. It frames the
//! scene, and fills the margin where no picture may stand.

use super::brush::{Brush, Outlines, between, darker, paler};
use super::land::Land;
use super::pieces::Pieces;
use super::ways::BRIGHTS;
use super::{Edge, Stage, deep_space};
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::frame::Paint;
use crate::spec::scene::{Fringe, SceneLook};

/// The depth of the line along a grey fringe, as [`Brush::gray`] takes it.
const FRINGE_EDGE: f32 = 0.45;

/// A wave is so many times wider than a bush.
const WAVE: f32 = 2.6;

/// Half of a disc, on the ground's edge.
struct Mound {
    center: Point,
    radius: f32,
    inward: Point,
}

/// In black ink the fringe then has no black lines, since they would tangle with those of the plants.
pub fn is_behind_outskirts(stage: &Stage) -> bool {
    stage.gray.is_some() && stage.edge == Edge::Bleed && stage.scene.fringe != Fringe::Surf
}

fn mounds(stage: &Stage, land: &Land, pieces: &Pieces) -> Vec<Mound> {
    let (ground, unit, mut random) = (stage.ground, stage.unit(), stage.random("fringe"));
    let rise = ground.bottom() - land.horizon.max(land.sky.bottom()) - 2.0 * unit;
    let [_, _, right, left] = ground.corners();
    let sides = [
        (left, point(0.0, -rise), point(1.0, 0.0)),
        (right, point(0.0, -rise), point(-1.0, 0.0)),
        (left, point(ground.width, 0.0), point(0.0, -1.0)),
    ];
    let mut mounds = Vec::new();
    // In line art, mounds along a frame's sides would only double its line. Surf there would look like bushes.
    let is_surf = stage.scene.fringe == Fringe::Surf;
    let is_foot_only = is_surf || (!stage.has_color && stage.edge == Edge::Framed);
    for (from, along, inward) in sides.into_iter().skip(if is_foot_only { 2 } else { 0 }) {
        let (count, phase) =
            ((along.length() / (2.5 * unit)).clamp(1.0, 80.0) as usize, between(&mut random, 0.0, 6.0));
        for step in 0..=count {
            let share = step as f32 / count as f32;
            let taper = if inward.y == 0.0 { 1.0 - 0.45 * share } else { 1.0 };
            let reach = unit
                * taper
                * (2.5 + libm::sinf(phase + step as f32 * 0.9) + between(&mut random, -0.4, 0.4));
            // A mound that has little room is set farther back, and keeps its roundness.
            let radius = unit * between(&mut random, 1.6, 2.1) * if is_surf { WAVE } else { 1.0 };
            let centers =
                [1.0, 0.75, 0.5, 0.3].map(|part| from + along * share + inward * (part * reach - radius));
            let center = centers.into_iter().find(|&center| {
                let (area, tip) =
                    (Rect::centered(center, size(2.0 * radius, 2.0 * radius)), center + inward * radius);
                land.clearance(center) > radius + 0.1 * stage.cell() + 0.2 * unit
                    && !pieces.covers(area.inset(0.12 * radius))
                    && !pieces.is_on_patch(tip)
                    && !stage.keep_clear.iter().any(|text| text.overlaps(area))
            });
            mounds.extend(center.map(|center| Mound { center, radius, inward }));
        }
    }
    mounds
}

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let (unit, near) = (stage.unit(), land.color(look, stage.ground.bottom()));
    let rows = match stage.scene.fringe {
        Fringe::Bare => return,
        Fringe::Craters => return deep_space::craters(brush, stage, look, land, pieces),
        Fringe::Surf => [Color::WHITE, paler(look.far, 0.45), paler(look.far, 0.15)],
        _ => [0.4, 0.68, 0.95].map(|share| near.toward(look.shade, share)),
    };
    let mounds = mounds(stage, land, pieces);
    let row = |path: &mut PathBuilder, back: f32, aside: f32| {
        for mound in &mounds {
            let (center, radius) = (mound.center - mound.inward * (back * unit), mound.radius);
            path.oval(center + mound.inward.turned() * (aside * unit), radius, radius);
            // This closes the gap between a mound that reaches far in and the edge.
            path.oval(center - mound.inward * (0.9 * radius), 1.25 * radius, 1.25 * radius);
        }
    };
    if is_behind_outskirts(stage) {
        // Without an edge, a grey on a grey would look like a smudge.
        let edge = brush.gray(FRINGE_EDGE).map(|gray| Paint::line(gray, 2.0 * brush.fine));
        edge.into_iter().for_each(|edge| brush.frame.shape(edge, |path| row(path, 0.0, 0.0)));
        brush.shade(rows[0], 0.13, |path| row(path, 0.0, 0.0));
    } else {
        brush.form(rows[0], |path| row(path, 0.0, 0.0));
        let depth = if stage.scene.fringe == Fringe::Surf { 0.2 } else { 0.1 };
        brush.shade(rows[1], depth, |path| row(path, 0.5, 0.0));
    }
    let has_room = |tip: Point| {
        let area = Rect::centered(tip, size(0.6 * unit, 0.6 * unit));
        land.clearance(tip) > 0.1 * stage.cell() + 0.4 * unit
            && !pieces.covers(area)
            && !pieces.is_on_patch(tip)
            && !stage.keep_clear.iter().any(|text| text.overlaps(area.inset(-unit)))
    };
    for (index, mound) in mounds.iter().enumerate() {
        let color = if index % 2 == 0 { darker(look.shade, 0.12) } else { look.shade };
        match stage.scene.fringe {
            _ if is_behind_outskirts(stage) => {}
            Fringe::Leaves if index % 3 == 0 => sprig(brush, mound, color, has_room),
            // In line art, blades one above another would look stacked.
            Fringe::Weeds if index % 3 != 1 && (stage.has_color || mound.inward.x == 0.0) => {
                brush.form(color, |path| blades(path, mound, has_room))
            }
            _ => {}
        }
    }
    brush.tint(rows[2], |path| row(path, 1.55, 1.1));
    if stage.scene.fringe == Fringe::Leaves {
        for (first, color) in [(1, paler(BRIGHTS[0], 0.4)), (2, paler(BRIGHTS[1], 0.3))] {
            brush.streak(color, 0.3 * unit, |path| {
                for mound in mounds.iter().skip(first).step_by(3) {
                    let at = mound.center + mound.inward * (mound.radius - unit);
                    [point(-0.4, 0.1), point(0.1, -0.25), point(0.35, 0.3)]
                        .into_iter()
                        .for_each(|by| path.dot(at + by * unit));
                }
            });
        }
    }
}

/// A bending stem with round leaves in pairs.
fn sprig(brush: &mut Brush, mound: &Mound, color: Color, has_room: impl Fn(Point) -> bool) {
    let lean =
        if mound.inward.x == 0.0 { point(0.45 * libm::sinf(mound.center.x), 0.0) } else { point(0.0, -0.9) };
    let way = (mound.inward + lean).unit() * mound.radius;
    let Some(stem) = [2.4, 2.0, 1.6].map(|length| way * length).into_iter().find(|&stem| {
        [stem, stem * 0.75 + stem.turned() * 0.25, stem * 0.75 - stem.turned() * 0.25]
            .into_iter()
            .all(|tip| has_room(mound.center + tip))
    }) else {
        return;
    };
    let at = |along: f32, aside: f32| mound.center + stem * along + stem.turned() * aside;
    brush.line(color, 0.06 * mound.radius, |path| path.lines(&[at(0.0, 0.0), at(0.7, 0.0)]));
    brush.form(color, |path| {
        path.leaf(at(0.66, 0.0), at(1.0, 0.0), 0.5);
        for (along, side) in [(0.56, 1.0), (0.56, -1.0), (0.3, 1.0), (0.3, -1.0)] {
            path.leaf(at(along, 0.0), at(along + 0.18, 0.3 * side), 0.5);
        }
    });
}

/// Long blades that rise and sway to one side.
fn blades(path: &mut PathBuilder, mound: &Mound, has_room: impl Fn(Point) -> bool) {
    let sway = if mound.inward.x == 0.0 { libm::sinf(mound.center.x).signum() } else { mound.inward.x };
    let root = mound.center + point(0.5 * mound.inward.x * mound.radius, 0.0);
    for (aside, height, bend) in [(-0.3, 1.7, -0.15), (0.0, 2.2, 0.4), (0.3, 1.5, 0.65)] {
        let at = |x: f32, y: f32| root + point(sway * aside + x, -y * height) * mound.radius;
        if has_room(at(sway * bend, 1.0)) && has_room(at(0.0, 0.5)) {
            path.arc(at(-0.12, 0.0), at(-0.22, 0.6), at(sway * bend, 1.0));
            path.flow(&[at(0.14, 0.55), at(0.12, 0.0)]);
            path.close();
        }
    }
}
