//! What lies on the ground along both sides of the roads. In line art, it tells a road's outside from its inside.

use super::brush::{Brush, Outlines, darker, paler};
use super::land::Land;
use super::ways::{coat, network, stations};
use super::{ROAD_WIDTH, Stage};
use crate::basics::color::Color;
use crate::basics::geom::{Point, point};
use crate::spec::scene::{Bank, SceneLook};

const MOST_CLUMPS: usize = 170;
/// In cells: how far a glow reaches, and where a shadow falls.
pub const GLOW: f32 = 0.13;
const SHADOW: Point = point(0.022, 0.04);

pub fn paint(brush: &mut Brush, stage: &Stage, look: &SceneLook, land: &Land) {
    let (roads, place, way, cell) = (stage.roads, stage.place, &stage.scene.way, stage.cell());
    if stage.grays().is_some() {
        return rims(brush, stage);
    }
    if !stage.has_color {
        // A shadow on one side lifts the roads off the ground, which is as white as they are.
        let shadow = SHADOW * cell;
        let lower = place.post_translate(shadow.x, shadow.y);
        return coat(&mut brush.frame, roads, &network(roads, lower), lower, 0.0, Color::BLACK);
    }
    let ground = land.color(look, land.bounds.center().y);
    let color = way.bank_color.unwrap_or(ground.toward(look.shade, 0.42));
    let network = network(roads, place);
    let coats: &[(f32, Color)] = match way.bank {
        // Between narrow roads, these would fill the gaps with stripes.
        Bank::Glow | Bank::Pavement if stage.is_for_older => &[],
        Bank::Glow => &[(GLOW, ground.toward(color, 0.25)), (0.065, ground.toward(color, 0.7))],
        Bank::Pavement => &[(0.1, ground.toward(look.shade, 0.4)), (0.08, color)],
        Bank::Tufts | Bank::Stones => &[(0.055, color)],
    };
    coats
        .iter()
        .for_each(|&(grown, color)| coat(&mut brush.frame, roads, &network, place, grown * cell, color));
    rims(brush, stage);
    // Beside narrow roads, tufts and stones would only fray the edges.
    if stage.is_for_older {
        return;
    }
    let sides = clumps(stage, land);
    let size = clump_size(stage);
    match way.bank {
        Bank::Glow | Bank::Pavement => {}
        Bank::Tufts => {
            let lift = 0.03 * cell;
            for (along, width) in [(&[-0.8, 0.8][..], 1.0), (&[0.0], 1.45)] {
                brush.rod(color, width * size, |path| {
                    for &(at, out) in &sides {
                        along
                            .iter()
                            .for_each(|along| path.dot(at + out * lift + out.turned() * (along * size)));
                    }
                });
            }
        }
        Bank::Stones => stones(brush, stage, &sides, color),
    }
}

/// A white rim makes the pads stand out from all else that is round.
fn rims(brush: &mut Brush, stage: &Stage) {
    brush.shade(Color::WHITE, -1.0, |path| {
        for pad in stage.roads.pads.iter().filter(|pad| pad.radius > 0.0) {
            let radius = (pad.radius + (0.1 * pad.radius).min(0.16)) * stage.cell();
            path.oval(pad.center.transformed(stage.place), radius, radius);
        }
    });
}

/// Places on the roads' edges that have ground beside them, each with the way outward.
fn clumps(stage: &Stage, land: &Land) -> Vec<(Point, Point)> {
    let (roads, place, cell) = (stage.roads, stage.place, stage.cell());
    let mut random = stage.random("banks");
    let mut clumps = stations(stage, 0.5);
    random.shuffle(&mut clumps);
    clumps.truncate(MOST_CLUMPS.min(clumps.len() * 3 / 4));
    (clumps.into_iter())
        .map(|(at, heading)| (at, heading.turned() * if random.chance(0.5) { 1.0 } else { -1.0 }))
        .map(|(at, out)| (at + out * (cell * ROAD_WIDTH / 2.0), out))
        .filter(|&(at, out)| land.clearance(at + out * (0.16 * cell)) > 0.14 * cell)
        .filter(|&(at, _)| {
            roads
                .pads
                .iter()
                .all(|pad| (pad.center.transformed(place) - at).length() > (pad.radius + 0.3) * cell)
        })
        .collect()
}

fn clump_size(stage: &Stage) -> f32 {
    (0.13 * stage.cell()).min(0.62 * stage.unit())
}

fn stones(brush: &mut Brush, stage: &Stage, clumps: &[(Point, Point)], color: Color) {
    let size = clump_size(stage);
    for (along, width, stone) in [(0.0, 0.95, darker(color, 0.2)), (0.95, 0.62, paler(color, 0.45))] {
        brush.rod(stone, width * size, |path| {
            for &(at, out) in clumps {
                let at = at + out * (0.45 * width * size) + out.turned() * (along * size);
                path.lines(&[at - point(0.15 * size, 0.0), at + point(0.15 * size, 0.0)]);
            }
        });
    }
}
