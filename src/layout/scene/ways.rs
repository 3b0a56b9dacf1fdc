//! Paints the roads: their edges, marks and bridges, and the small copy that shows an answer.

use std::sync::Arc;

use super::brush::{Brush, Outlines, between, fine_line, paler, path};
use super::roads::Bezier;
use super::{ROAD_WIDTH, Roads, Stage};
use crate::basics::color::Color;
use crate::basics::geom::{Path, PathBuilder, Point, Transform, magnification, point};
use crate::frame::{Frame, Layer, Nib, Paint};
use crate::spec::scene::RoadMarks;

/// How far from a fork its corners begin to round, and how far a bridge reaches each way, in cells.
const FORK: f32 = 0.5;
const BRIDGE: f32 = 0.42;
const HALF_PLANK: f32 = 0.08;
const DECK: Color = Color::Rgb([0.96, 0.8, 0.56]);
/// No page has more marks on its roads than about this.
const MOST_MARKS: f32 = 420.0;
/// In a maze with more curves than this, only some have anything on or beside them.
const MOST_CURVES: usize = 1500;
/// Any picture shows on a road that is lighter than this.
const PALE_ROAD: f32 = 0.85;
/// In points. A larger dot would hide a pencil's line.
const LARGEST_DOT: f32 = 1.3;
/// The colours of confetti, flags and flowers.
pub const BRIGHTS: [Color; 4] = [
    Color::Rgb([0.96, 0.42, 0.5]),
    Color::Rgb([1.0, 0.8, 0.25]),
    Color::Rgb([0.3, 0.72, 0.92]),
    Color::Rgb([0.68, 0.5, 0.9]),
];

pub fn edge_width(stage: &Stage) -> f32 {
    let (share, least) = if stage.has_color { (0.034, 1.7) } else { (0.036, 1.8) };
    (share * stage.cell()).max(least * fine_line(stage)).min(0.06 * stage.cell()).max(stage.least_line)
}

/// The first part of a road that leaves a cell.
fn stub(arm: &Bezier, length: f32) -> Bezier {
    arm.until((length / arm.span().max(0.01)).min(0.8))
}

/// The middle of every road, with a curve across each corner of a fork to round it.
pub fn network(roads: &Roads, place: Transform) -> Option<Arc<Path>> {
    path(|path| {
        roads.curves.iter().for_each(|curve| curve.transformed(place).trace(path));
        for arms in &roads.junctions {
            let stubs: Vec<Bezier> = arms.iter().map(|arm| stub(arm, FORK)).collect();
            for (index, one) in stubs.iter().enumerate() {
                for other in
                    stubs[..index].iter().filter(|other| other.heading(0.0).dot(one.heading(0.0)) > -0.9)
                {
                    let corner = Bezier::between(
                        one.at(1.0),
                        one.heading(1.0) * -1.0,
                        other.at(1.0),
                        other.heading(1.0),
                    );
                    corner.transformed(place).trace(path);
                }
            }
        }
    })
}

/// The roads, with their pads and bays, in one colour, `grown` points wider on every side than they are.
pub fn coat(
    frame: &mut Frame,
    roads: &Roads,
    network: &Option<Arc<Path>>,
    place: Transform,
    grown: f32,
    color: Color,
) {
    let cell = magnification(place);
    frame.draw(network, Transform::identity(), Paint::line(color, ROAD_WIDTH * cell + 2.0 * grown));
    frame.shape(Paint::Fill(color), |path| {
        for pad in roads.pads.iter().chain(&roads.bays).chain(roads.gates.iter().flatten()) {
            path.oval(pad.center.transformed(place), pad.radius * cell + grown, pad.radius * cell + grown);
        }
    });
}

/// A line on each side of every bridge's upper road, `aside` cells from its middle, with ends that splay.
fn rails(path: &mut PathBuilder, roads: &Roads, place: Transform, aside: f32, splay: f32) {
    for arm in roads.bridges.iter().flatten().map(|arm| stub(arm, BRIDGE)) {
        for side in [-1.0, 1.0] {
            let beside = |share: f32, by: f32| {
                (arm.at(share) + arm.heading(share).turned() * (side * by)).transformed(place)
            };
            path.lines(&[beside(0.0, aside)]);
            path.flow(&[beside(0.3, aside), beside(0.8, aside), beside(1.0, aside + splay)]);
        }
    }
}

pub fn paint(frame: &mut Frame, stage: &Stage) {
    let (roads, place, way, cell) = (stage.roads, stage.place, &stage.scene.way, stage.cell());
    let (edge, color) = match stage.has_color {
        true if stage.has_letters => (way.edge, paler(way.color, 0.6)),
        true => (way.edge, way.color),
        false => {
            (Color::BLACK, stage.grays().filter(|_| !stage.has_letters).map_or(Color::WHITE, |[_, way]| way))
        }
    };
    let (network, line) = (network(roads, place), edge_width(stage));
    coat(frame, roads, &network, place, 0.0, edge);
    if stage.has_color && !stage.has_letters {
        coat(frame, roads, &network, place, -line, color.toward(edge, 0.13));
        coat(frame, roads, &network, place, -line - 0.035 * cell, color);
    } else {
        coat(frame, roads, &network, place, -line, color);
    }
    if !stage.has_letters {
        frame.append(marks(stage), Transform::identity());
    }
    // A thing must show against its road. On a dark one it lies in a pool of light.
    if color.lightness() < PALE_ROAD {
        let pool = if stage.has_color { paler(color, 0.7) } else { Color::WHITE };
        for bay in &roads.bays {
            frame.dots([bay.center.transformed(place)], 0.88 * bay.radius * cell - line, pool);
        }
    }

    // A bridge is a deck that hides the lower road's edges, between rails that cut that road off.
    let rail = (0.055 * cell).max(stage.least_line);
    let aside = ROAD_WIDTH / 2.0 - 0.01;
    if stage.has_color {
        let shadow = Paint::Stroke(color.toward(edge, 0.3), ROAD_WIDTH * cell - 2.0 * line, Nib::Flush);
        frame.shape(shadow, |path| {
            for (tunnel, &crossing) in roads.tunnels.iter().zip(&roads.crossings) {
                let near = tunnel.iter().filter(|&&at| (at - crossing).length() < 0.46);
                path.lines(&near.map(|at| at.transformed(place)).collect::<Vec<_>>());
            }
        });
    }
    let (deck, seam) = if stage.has_color { (DECK, DECK.toward(edge, 0.3)) } else { (color, edge) };
    frame.shape(Paint::Stroke(deck, ROAD_WIDTH * cell - 2.0 * line, Nib::Flush), |path| {
        for arms in &roads.bridges {
            for (index, arm) in arms.iter().map(|arm| stub(arm, BRIDGE).transformed(place)).enumerate() {
                if index == 0 { arm.reversed().trace(path) } else { arm.trace(path) }
            }
        }
    });
    // The planks stop short of the rails, so that none looks like a wall.
    frame.shape(Paint::line(seam, (0.012 * cell).max(stage.least_line)), |path| {
        for arm in roads.bridges.iter().flatten().map(|arm| stub(arm, BRIDGE)) {
            for share in [0.17, 0.5, 0.83] {
                let (at, half) = (arm.at(share), arm.heading(share).turned() * HALF_PLANK);
                path.lines(&[at - half, at + half].map(|end| end.transformed(place)));
            }
        }
    });
    let rails = path(|path| rails(path, roads, place, aside + line / 2.0 / cell, 0.06));
    frame.draw(&rails, Transform::identity(), Paint::line(edge, rail + 1.7 * line));
    let timber = if stage.has_color { Color::from_bytes([226, 160, 92]) } else { Color::WHITE };
    if rail >= 2.0 * stage.least_line {
        frame.draw(&rails, Transform::identity(), Paint::line(timber, rail));
    }
}

/// Points along all the roads, about `step` cells apart, each with the road's heading. None is on a fork, a bay or a bridge.
pub fn stations(stage: &Stage, step: f32) -> Vec<(Point, Point)> {
    let roads = stage.roads;
    let forks = roads.junctions.iter().map(|arms| (arms[0].at(0.0), 0.2));
    let busy: Vec<(Point, f32)> = forks
        .chain(roads.bays.iter().map(|bay| (bay.center, bay.radius)))
        .chain(roads.crossings.iter().map(|&at| (at, BRIDGE + 0.12)))
        .collect();
    let along = roads.curves.iter().step_by(roads.curves.len() / MOST_CURVES + 1).flat_map(|curve| {
        let count = (curve.span() / step).round();
        (0..count as usize)
            .map(move |index| (index as f32 + 0.5) / count)
            .map(|share| (curve.at(share), curve.heading(share)))
    });
    let quiet = along.filter(|&(at, _)| {
        busy.iter().all(|&(center, reach)| (at - center).dot(at - center) > reach * reach)
    });
    quiet.map(|(at, heading)| (at.transformed(stage.place), heading)).collect()
}

/// Marks never reach an edge or bar the way. Line art keeps only dashes, ripples, planks and stars, since the road must be its plainest
/// part. Where no grey tells a road from the land between two roads, it has a line of dots in place of the others.
fn marks(stage: &Stage) -> Frame {
    let (way, cell, mut random) = (&stage.scene.way, stage.cell(), stage.random("marks"));
    let mut brush = Brush::new(stage);
    let sparse = stage.roads.curves.len() as f32 / MOST_MARKS;
    if sparse > 2.0 {
        return brush.frame;
    }
    let mut strewn = |step: f32, spread: f32| -> Vec<(Point, Point)> {
        let aside = |(at, heading): (Point, Point)| {
            (at + heading.turned() * (between(&mut random, -spread, spread) * cell), heading)
        };
        stations(stage, step.max(sparse)).into_iter().map(aside).collect()
    };
    let (deep, light) = (way.color.toward(way.edge, 0.17), paler(way.color, 0.85));
    let dashes = |path: &mut PathBuilder, marks: &[(Point, Point)], half: f32| {
        marks.iter().for_each(|&(at, heading)| {
            path.lines(&[at - heading * (half * cell), at + heading * (half * cell)])
        });
    };
    // White on grey needs more width than a black line does.
    let mark =
        |brush: &mut Brush, color: Color, width: f32, build: &mut dyn FnMut(&mut PathBuilder)| match stage
            .gray
        {
            Some(_) => brush.frame.shape(Paint::line(color, (1.3 * width).max(stage.least_line)), build),
            None => brush.line(color, width, build),
        };
    let is_gray = stage.grays().is_some_and(|[_, way]| way != Color::WHITE);
    let needs_dots = !stage.has_color
        && stage.gray.is_none()
        && !matches!(way.marks, RoadMarks::Dashes | RoadMarks::Ripples);
    match way.marks {
        _ if needs_dots => {
            let dots = stations(stage, 0.18).into_iter().map(|(at, _)| at);
            brush.frame.dots(dots, (0.032 * cell).min(LARGEST_DOT).max(0.6 * stage.least_line), Color::BLACK);
        }
        // A line of tracks tells a grey way from the land.
        RoadMarks::Plain if is_gray => mark(&mut brush, light, 0.06 * cell, &mut |path| {
            strewn(0.25, 0.0).into_iter().for_each(|(at, _)| path.dot(at))
        }),
        RoadMarks::Plain => {}
        RoadMarks::Dashes => {
            mark(&mut brush, Color::WHITE, 0.035 * cell, &mut |path| dashes(path, &strewn(0.45, 0.0), 0.09))
        }
        RoadMarks::Specks => {
            brush.streak(deep, 0.035 * cell, |path| dashes(path, &strewn(0.5, 0.11), 0.012));
            brush.streak(light, 0.045 * cell, |path| dashes(path, &strewn(0.8, 0.11), 0.012));
        }
        RoadMarks::Ripples => mark(&mut brush, light, 0.032 * cell, &mut |path| {
            // They lie level, whichever way the river runs. Along it, they would look like a street's dashes.
            for (at, _) in strewn(if stage.has_color || !stage.is_for_older { 0.6 } else { 1.3 }, 0.02) {
                let (along, dip) = (point(0.14 * cell, 0.0), point(0.0, 0.14 * cell));
                for crest in [at - along, at] {
                    path.arc(crest, crest + along * 0.5 + dip, crest + along);
                }
            }
        }),
        // On a white road in line art they would look like barriers.
        RoadMarks::Planks if !stage.has_color && !is_gray => {}
        RoadMarks::Planks => mark(&mut brush, deep, 0.016 * cell, &mut |path| {
            let across: Vec<_> =
                strewn(0.26, 0.0).into_iter().map(|(at, heading)| (at, heading.turned())).collect();
            dashes(path, &across, 0.14);
        }),
        RoadMarks::Cobbles => {
            brush.streak(way.color.toward(way.edge, 0.11), 0.085 * cell, |path| {
                dashes(path, &strewn(0.3, 0.09), 0.025)
            });
            brush.streak(paler(way.color, 0.5), 0.07 * cell, |path| dashes(path, &strewn(0.45, 0.1), 0.02));
        }
        RoadMarks::Stars => brush.shade(way.color.toward(BRIGHTS[1], 0.75), 0.0, |path| {
            strewn(0.9, 0.06).into_iter().for_each(|(at, _)| path.star(at, 0.075 * cell, 4));
        }),
        RoadMarks::Confetti => {
            let marks = strewn(0.3, 0.11);
            for (first, color) in BRIGHTS.into_iter().enumerate() {
                brush.streak(paler(color, 0.2), 0.065 * cell, |path| {
                    marks.iter().skip(first).step_by(BRIGHTS.len()).for_each(|&(at, _)| path.dot(at));
                });
            }
        }
    }
    if let Some([land, way]) = stage.grays() {
        // Black marks would hide a pencil's line.
        let color = if way == Color::WHITE { land.toward(Color::BLACK, 0.4) } else { Color::WHITE };
        brush.frame.restyle(|paint| paint.with_color(color));
    }
    brush.frame
}

/// The roads alone, white between lines of a pale colour, for a route to be drawn on.
pub fn answer(roads: &Roads, place: Transform, pale: Color, least_line: f32) -> Frame {
    let (mut frame, cell) = (Frame::default(), magnification(place));
    let line = (0.05 * cell).max(least_line);
    // On a small copy the lines grow outward, so that the roads stay open.
    let inside = line.min(0.06 * cell);
    frame.on_layer(Layer::Maze, |frame| {
        let network = network(roads, place);
        coat(frame, roads, &network, place, line - inside, pale);
        coat(frame, roads, &network, place, -inside, Color::WHITE);
        let aside = ROAD_WIDTH / 2.0 + (line / 2.0 - inside) / cell;
        frame.shape(Paint::line(pale, 1.4 * line), |path| rails(path, roads, place, aside, 0.06));
    });
    frame
}
