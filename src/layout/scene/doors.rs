//! The start and the finish: a character on each pad, an arrow that leaves the one and a flag by the other.

use std::f32::consts::TAU;

use super::brush::{Brush, Outlines};
use super::land::Land;
use super::pieces::{Pieces, draw};
use super::{ROAD_WIDTH, Stage, ways};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::frame::{Frame, Paint};

pub const GO: Color = Color::Rgb([0.13, 0.66, 0.29]);
pub const STOP: Color = Color::Rgb([0.9, 0.22, 0.2]);
/// They are tinted, so that a white character shows.
const FLOORS: [Color; 2] = [Color::Rgb([1.0, 0.95, 0.72]), Color::Rgb([0.84, 0.93, 1.0])];
/// The line round a character or a thing in colour, without which a pale one would fade away.
pub const CONTOUR: Color = Color::Rgb([0.3, 0.22, 0.24]);
const DARK: Color = Color::Gray(0.12);
/// As shares of a pad's radius: the size of the tag that names it, how far that is from its middle, and how far the
/// character moves the other way.
const TAG: Size = size(1.36, 0.39);
const TAG_ASIDE: f32 = 0.8;
const CHARACTER_ASIDE: f32 = 0.09;
/// In cells: how far the arrow reaches out of the start's gate, and the least and the greatest half width of its head.
const ARROW_AHEAD: f32 = 0.4;
const HEADS: [f32; 2] = [0.12, 0.29];

/// Where a pad has room for its name: at its foot, or at its head if the road leaves downward.
pub fn tag(stage: &Stage, door: usize) -> Rect {
    let pad = stage.roads.pads[door];
    let side = if (stage.roads.lead(door).at(1.0) - pad.center).y > 0.0 { -1.0 } else { 1.0 };
    let center = pad.center + point(0.0, side * TAG_ASIDE * pad.radius);
    Rect::centered(center, size(TAG.width * pad.radius, TAG.height * pad.radius)).transformed(stage.place)
}

/// Returns what is drawn, and the characters' boxes.
pub fn paint(stage: &Stage, land: &Land, pieces: &mut Pieces) -> (Frame, [Rect; 2]) {
    let mut brush = Brush::new(stage);
    let start = stage.roads.pads[0].center.transformed(stage.place);
    let dead_ends: Vec<Point> =
        stage.roads.dead_ends.iter().map(|end| end.at.transformed(stage.place)).collect();
    let boxes = [0, 1].map(|door| {
        let pad = stage.roads.pads[door];
        let (center, radius) = (pad.center.transformed(stage.place), pad.radius * stage.cell());
        if radius == 0.0 {
            return Rect::around([center]);
        }
        let gate = stage.roads.lead(door).at(1.0).transformed(stage.place);
        ring(&mut brush, center, radius - ways::edge_width(stage), gate - center, door);
        let area = stage.characters[door].and_then(|name| {
            let from_tag = (center - tag(stage, door).center()).unit() * (CHARACTER_ASIDE * radius);
            let from_arrow = point((center - gate).unit().x * radius * [CHARACTER_ASIDE, 0.0][door], 0.0);
            let area = character_box(
                stage,
                name,
                center + from_tag + from_arrow,
                radius * if door == 1 && stage.has_color { 1.0 } else { 0.92 },
            )?;
            let mut character = Frame::default();
            draw(&mut character, stage, name, area, gate.x > center.x, 1.4 * brush.fine);
            let color = if stage.has_color { CONTOUR } else { Color::BLACK };
            brush
                .frame
                .items
                .extend(character.with_contour(color, (0.6 * brush.fine).max(stage.least_line / 2.0)).items);
            Some(area)
        });
        if door == 1 {
            pieces.reserved.extend(flag(&mut brush, land, center, radius, start, &dead_ends));
        }
        area.unwrap_or_else(|| {
            let mark = if door == 0 { GO } else { STOP };
            brush.form(mark, |path| {
                if door == 0 {
                    path.oval(center, 0.4 * radius, 0.4 * radius)
                } else {
                    path.star(center, 0.62 * radius, 5)
                }
            });
            Rect::centered(center, size(2.0 * radius, 2.0 * radius))
        })
    });
    arrow(&mut brush, stage);
    (brush.frame, boxes)
}

/// A pale floor in a coloured ring, which is open toward the road.
fn ring(brush: &mut Brush, center: Point, radius: f32, gate: Point, door: usize) {
    const STEPS: usize = 12;
    const SQUARES: usize = 31;
    /// Half of the opening, in radians.
    const OPENING: f32 = 0.5;
    let toward = libm::atan2f(gate.y, gate.x);
    let (width, color) = if brush.has_color {
        (0.14 * radius, [GO, STOP][door])
    } else {
        ([0.12, 0.17][door] * radius, Color::BLACK)
    };
    brush.shade(FLOORS[door], -1.0, |path| path.oval(center, radius - width / 2.0, radius - width / 2.0));
    brush.frame.shape(Paint::line(color, width.max(brush.fine)), |path| {
        let (opening, middle) = (OPENING, radius - 0.3 * width);
        let step = (TAU - 2.0 * opening) / STEPS as f32;
        let at = |steps: f32, radius: f32| center + Point::polar(radius, toward + opening + steps * step);
        let corners = (0..STEPS).map(|index| at(index as f32 + 0.5, middle / libm::cosf(step / 2.0)));
        path.lines(&[at(0.0, middle)]);
        path.flow(&corners.chain([at(STEPS as f32, middle)]).collect::<Vec<_>>());
    });
    if door == 1 && !brush.has_color {
        // Without colour to tell it from the start, the finish is chequered like its flag.
        let step = (TAU - 2.0 * OPENING) / SQUARES as f32;
        brush.frame.shape(Paint::Fill(Color::WHITE), |path| {
            for square in (1..SQUARES).step_by(2) {
                let corner = |(along, out): (usize, f32)| {
                    center
                        + Point::polar(
                            radius - (0.3 + out) * width,
                            toward + OPENING + (square + along) as f32 * step,
                        )
                };
                path.polygon(&[(0, -0.1), (1, -0.1), (1, 0.32), (0, 0.32)].map(corner));
            }
        });
    }
}

/// The box in which a picture's own outline just fills its pad.
fn character_box(stage: &Stage, name: &str, center: Point, radius: f32) -> Option<Rect> {
    let picture = (stage.pictures)(name, 1.9)?;
    let own = picture.bounds();
    let corner = point(own.width, own.height).length() / 2.0;
    let farthest = picture.items.iter().map(|item| match item.outline() {
        Some((path, _)) => {
            path.points().iter().map(|&at| (Point::from(at) - own.center()).length()).fold(0.0, f32::max)
        }
        None => corner,
    });
    // In colour a nose or a tail may reach the ring. In line art it would run into it.
    let reach = if stage.has_color { 0.88 } else { 0.82 } * radius;
    let scale = (reach / farthest.fold(0.0, f32::max).min(corner))
        .min(own.size().scale_into(size(1.75 * reach, 1.3 * radius)));
    scale.is_finite().then(|| Rect::centered(center, size(own.width * scale, own.height * scale)))
}

fn arrow(brush: &mut Brush, stage: &Stage) {
    let lead = stage.roads.lead(0);
    if lead.span() < 0.3 {
        return;
    }
    // It lies in the pad's gate and keeps clear of the road's edges, so that it hides no bend, fork or letter.
    let (cell, gate, heading) = (stage.cell(), lead.at(1.0), lead.heading(1.0) * -1.0);
    let rim = (0.02 * cell).max(stage.least_line);
    let mouth = stage.roads.gates[0].last().map_or(ROAD_WIDTH / 2.0, |widest| widest.radius);
    let head = (0.66 * (mouth - ways::edge_width(stage) / cell)).clamp(HEADS[0], HEADS[1]);
    let tip = lead.at(1.0 - (ARROW_AHEAD / lead.span()).min(0.6));
    let tail = gate - heading * (0.16 * stage.roads.pads[0].radius);
    let (length, back) = ((tail - tip).length(), (tail - tip).unit());
    let neck = (1.45 * head).min(0.6 * length);
    let half = [(neck, head), (neck, 0.36 * head), (length, 0.36 * head)];
    let sides = half.into_iter().chain(half.into_iter().rev().map(|(along, aside)| (along, -aside)));
    let corners = [(0.0, 0.0)].into_iter().chain(sides);
    let corners: Vec<Point> = corners
        .map(|(along, aside)| (tip + back * along + back.turned() * aside).transformed(stage.place))
        .collect();
    brush.frame.polygon(&corners, Paint::line(Color::WHITE, if stage.has_color { 3.0 } else { 2.0 } * rim));
    let color = if stage.has_color { GO } else { Color::BLACK };
    for paint in [Paint::line(color, rim), Paint::Fill(color)] {
        brush.frame.polygon(&corners, paint);
    }
}

/// Plants a chequered flag on the pad's rim, if there is a place where it hides no road and is not by the start.
/// Returns its box.
fn flag(
    brush: &mut Brush,
    land: &Land,
    center: Point,
    radius: f32,
    start: Point,
    dead_ends: &[Point],
) -> Option<Rect> {
    const HEIGHTS: [f32; 3] = [0.8, 0.68, 0.56];
    let on_rim = [-0.14, -0.36, -0.2, -0.3, -0.1, -0.4, -0.07, -0.43, -0.25, -0.03, -0.47, 0.0, 0.5];
    let on_rim =
        HEIGHTS.into_iter().flat_map(|height| on_rim.map(|turn| (Point::polar(1.0, TAU * turn), height)));
    // Beside or below the pad it seems less a part of it, so those places come last.
    let off_rim = HEIGHTS.into_iter().flat_map(|height| {
        let lower = [(1.0, 0.4), (1.0, 0.8), (0.95, 1.2)].map(|(x, y)| [point(x, y), point(-x, y)]).concat();
        let below = [0.3, 0.6, 0.0, -0.6, -0.3].map(|x| point(x, (1.0 - x * x).sqrt() + 1.15 * height));
        lower.into_iter().chain(below).map(move |way| (way, height))
    });
    let places = on_rim.chain(off_rim).map(|(way, height)| (center + way * radius, height * radius));
    let area = |&(foot, height): &(Point, f32)| {
        let left = if foot.x < center.x { foot.x - 0.7 * height } else { foot.x - 0.08 * height };
        rect(left, foot.y - 1.08 * height, 0.78 * height, 1.15 * height)
    };
    let free: Vec<(Point, f32)> = places
        .filter(|place| {
            (area(place).center() - start).length() > 1.8 * radius && land.is_off_roads(area(place))
        })
        .collect();
    // At a dead end, it would make that look like the finish.
    let is_clear =
        |place: &&(Point, f32)| dead_ends.iter().all(|&end| (area(place).center() - end).length() > radius);
    let &(foot, height) = free.iter().find(is_clear)?;
    let side = if foot.x < center.x { -height } else { height };
    let place = Transform::from_row(side, 0.0, 0.0, height, foot.x, foot.y);
    let cloth = |column: usize, row: usize| {
        point(0.16 * column as f32, 0.15 * row as f32 - 0.95 + [0.0, -0.035, 0.0, 0.035, 0.01][column])
            .transformed(place)
    };
    let rim: Vec<Point> =
        (0..5).map(|column| cloth(column, 0)).chain((0..5).rev().map(|column| cloth(column, 3))).collect();
    let (dark, fine) = (if brush.has_color { DARK } else { Color::BLACK }, brush.fine);
    let pole = [foot, point(0.0, -1.02).transformed(place)];
    brush.streak(Color::WHITE, 0.11 * height, |path| {
        path.polygon(&rim);
        path.lines(&pole);
    });
    brush.frame.polygon(&rim, Paint::Fill(Color::WHITE));
    brush.frame.shape(Paint::Fill(dark), |path| {
        for (column, row) in
            (0..12).map(|square| (square % 4, square / 4)).filter(|(column, row)| (column + row) % 2 == 0)
        {
            path.polygon(&[
                cloth(column, row),
                cloth(column + 1, row),
                cloth(column + 1, row + 1),
                cloth(column, row + 1),
            ]);
        }
    });
    brush.frame.polygon(&rim, Paint::line(dark, fine));
    brush.frame.line(pole[0], pole[1], Paint::line(dark, (0.055 * height).max(fine)));
    Some(area(&(foot, height)))
}
