//! What grows in from the foot and the sides of the page, as large as the roads and the pictures allow. It frames the
//! scene, and fills the margin where no picture may stand.

use super::Stage;
use super::land::Land;
use super::pen::{Outlines, Pen, between, darker, paler};
use super::pieces::Pieces;
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::spec::scene::{Fringe, SceneLook};

/// Half of a disc, on the ground's edge.
struct Mound {
    center: Point,
    radius: f32,
    inward: Point,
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
    for (from, along, inward) in sides {
        let (count, phase) =
            ((along.length() / (2.5 * unit)).clamp(1.0, 80.0) as usize, between(&mut random, 0.0, 6.0));
        for step in 0..=count {
            let share = step as f32 / count as f32;
            let taper = if inward.y == 0.0 { 1.0 - 0.45 * share } else { 1.0 };
            let reach = unit
                * taper
                * (2.5 + libm::sinf(phase + step as f32 * 0.9) + between(&mut random, -0.4, 0.4));
            // A mound that has little room is set farther back, and keeps its roundness.
            let radius = unit * between(&mut random, 1.6, 2.1);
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

pub fn paint(pen: &mut Pen, stage: &Stage, look: &SceneLook, land: &Land, pieces: &Pieces) {
    let (unit, near) = (stage.unit(), land.color(look, stage.ground.bottom()));
    let rows = match stage.scene.fringe {
        Fringe::Bare => return,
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
    pen.form(rows[0], |path| row(path, 0.0, 0.0));
    pen.tint(rows[1], |path| row(path, 0.5, 0.0));
    let width = match stage.scene.fringe {
        Fringe::Leaves => 0.3,
        Fringe::Weeds => 0.14,
        _ => 0.0,
    };
    for (index, mound) in mounds.iter().enumerate().filter(|(index, _)| width > 0.0 && index % 3 == 0) {
        let color = if index % 2 == 0 { darker(look.shade, 0.14) } else { look.shade };
        fan(pen, mound, width, color, |tip| {
            let area = Rect::centered(tip, size(0.6 * unit, 0.6 * unit));
            land.clearance(tip) > 0.1 * stage.cell() + 0.4 * unit
                && !pieces.covers(area)
                && !pieces.is_on_patch(tip)
                && !stage.keep_clear.iter().any(|text| text.overlaps(area.inset(-unit)))
        });
    }
    pen.tint(rows[2], |path| row(path, 1.55, 1.1));
}

/// A fan of leaves that grows from a mound, if all its tips have room.
fn fan(pen: &mut Pen, mound: &Mound, width: f32, color: Color, has_room: impl Fn(Point) -> bool) {
    let (root, way) =
        (mound.center - mound.inward * (0.1 * mound.radius), (mound.inward + point(0.0, -0.6)).unit());
    let tips = |length: f32| {
        [-1.3, 1.3, -0.52, 0.52, 0.0].map(|aside: f32| {
            root + (way + way.turned() * aside).unit() * (length * mound.radius * (1.0 - 0.14 * aside.abs()))
        })
    };
    for tip in [2.3, 1.8, 1.45]
        .map(tips)
        .into_iter()
        .find(|tips| tips.iter().all(|&tip| has_room(tip)))
        .into_iter()
        .flatten()
    {
        pen.form(color, |path| path.leaf(root, tip, width));
        pen.streak(paler(color, 0.3), 0.04 * mound.radius, |path| {
            path.lines(&[root, root + (tip - root) * 0.84])
        });
    }
}
