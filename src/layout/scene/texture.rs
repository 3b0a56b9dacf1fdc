//! The small marks all over the land.

use super::brush::{Brush, Outlines, paler};
use super::land::Land;
use super::pieces::Pieces;
use super::thickets::Bush;
use super::ways::BRIGHTS;
use super::{Edge, Stage};
use crate::basics::color::Color;
use crate::basics::geom::{PathBuilder, Point, Rect, point, size};
use crate::frame::Paint;
use crate::spec::scene::{SceneLook, Texture};

const MOST_MARKS: usize = 260;
/// In tenths of a house. In line art, a mark that the fringe half hid would be a speck.
const FRINGE: f32 = 3.8;

/// Tufts, ripples or stars, on ground that nothing else has taken.
pub fn paint(
    brush: &mut Brush,
    stage: &Stage,
    look: &SceneLook,
    land: &Land,
    pieces: &Pieces,
    thickets: &[Bush],
) {
    let unit = stage.unit();
    let apart = match stage.scene.texture {
        Texture::Stars if stage.has_color || stage.gray.is_some() => 1.7 * unit,
        // In line art they would compete with the roads.
        _ if !stage.has_color => 4.0 * unit,
        Texture::Confetti => 3.0 * unit,
        _ => 2.1 * unit,
    };
    // In line art the strips between two roads stay bare, so that the eye can follow each.
    let verge = unit * if stage.has_color || stage.scene.texture == Texture::Stars { 0.5 } else { 1.2 };
    let mut places: Vec<Point> = Vec::new();
    for spot in land.spots.iter().filter(|spot| spot.clearance > verge + 0.05 * stage.cell()) {
        let area = Rect::centered(spot.at, size(unit, unit));
        let is_free = places.iter().all(|&other| (other - spot.at).dot(other - spot.at) > apart * apart)
            && thickets.iter().all(|bush| (bush.center - spot.at).length() > bush.radius + 0.5 * unit)
            && (stage.edge == Edge::Bleed || land.bounds.contains(area))
            && (stage.has_color
                || stage.scene.texture == Texture::Stars
                || stage.ground.contains(area.inset(-FRINGE * unit)))
            && !pieces.covers(area)
            && !pieces.reserved.iter().any(|other| other.overlaps(area))
            && !pieces.is_on_patch(spot.at)
            && !stage.keep_clear.iter().any(|text| text.overlaps(area));
        places.extend(is_free.then_some(spot.at));
        if places.len() == MOST_MARKS {
            break;
        }
    }
    let (common, rest) = places.split_at(places.len() * 3 / 5);
    let (some, few) = rest.split_at(rest.len() / 2);
    let ground = land.color(look, land.bounds.center().y);
    let (dark, light) = (ground.toward(look.shade, 0.6), paler(ground, 0.6));
    // Each takes a place, and gives the points of a mark there.
    let each =
        |places: &[Point], path: &mut PathBuilder, mark: fn(&mut PathBuilder, &dyn Fn(f32, f32) -> Point)| {
            for (index, &at) in places.iter().enumerate() {
                let scale = unit * [1.0, 0.75, 0.9][index % 3];
                mark(path, &|x, y| at + point(x * [1.0, -1.0][index % 2], y) * scale);
            }
        };
    let line = 0.1 * unit;
    match stage.scene.texture {
        Texture::Confetti if !stage.is_for_older => {
            for (first, color) in BRIGHTS.into_iter().enumerate() {
                let own = |places: &[Point]| -> Vec<Point> {
                    places.iter().copied().skip(first).step_by(BRIGHTS.len()).collect()
                };
                brush.line(color, 1.9 * line, |path| each(&own(some), path, streamer));
                brush.form(color, |path| own(few).iter().for_each(|&at| path.star(at, 0.5 * unit, 5)));
                brush.line(color, 0.26 * unit, |path| each(&own(common), path, grains));
            }
        }
        // Among an older child's many roads, confetti would look like litter.
        Texture::Grass | Texture::Confetti => {
            brush.line(dark, line, |path| each(common, path, tuft));
            brush.line(light, line, |path| each(some, path, tuft));
            let petals = if ground.lightness() < 0.55 { light } else { Color::WHITE };
            brush.rod(petals, 0.26 * unit, |path| each(few, path, blossom));
            brush.line(BRIGHTS[1], 0.22 * unit, |path| few.iter().for_each(|&at| path.dot(at)));
        }
        Texture::Sand | Texture::Rock => {
            brush.line(dark, 1.2 * line, |path| each(common, path, grains));
            brush.line(dark, line, |path| {
                each(some, path, if stage.scene.texture == Texture::Sand { ripple } else { tuft })
            });
            brush.rod(light, 0.34 * unit, |path| each(few, path, pebble));
        }
        Texture::Snow => {
            brush.line(dark, line, |path| each(common, path, drift));
            brush.line(Color::WHITE, line, |path| each(rest, path, flake));
        }
        Texture::Seabed => {
            brush.line(light, 0.8 * line, |path| each(rest, path, bubbles));
            brush.line(dark, line, |path| each(common, path, ripple));
        }
        Texture::Stars if stage.gray.is_some() => {
            let white = Paint::Fill(Color::WHITE);
            brush.frame.dots(common.iter().copied(), (0.1 * unit).max(stage.least_line), Color::WHITE);
            brush.frame.shape(white, |path| some.iter().for_each(|&at| path.star(at, 0.42 * unit, 4)));
            brush.form(Color::WHITE, |path| few.iter().for_each(|&at| path.star(at, 0.42 * unit, 5)));
        }
        Texture::Stars => {
            brush.line(paler(ground, 0.75), 1.5 * line, |path| common.iter().for_each(|&at| path.dot(at)));
            brush.form(Color::WHITE, |path| some.iter().for_each(|&at| path.star(at, 0.4 * unit, 4)));
            brush.form(BRIGHTS[1], |path| few.iter().for_each(|&at| path.star(at, 0.42 * unit, 5)));
        }
    }
}

fn tuft(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.38, -0.12), at(-0.17, 0.28)]);
    path.lines(&[at(-0.04, -0.34), at(0.0, 0.26)]);
    path.lines(&[at(0.36, -0.2), at(0.17, 0.28)]);
}

fn blossom(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    for (x, y) in [(0.0, -0.23), (0.22, -0.07), (0.14, 0.19), (-0.14, 0.19), (-0.22, -0.07), (0.0, 0.0)] {
        path.dot(at(x, y));
    }
}

fn grains(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    [at(-0.3, 0.1), at(0.05, -0.2), at(0.3, 0.18)].into_iter().for_each(|at| path.dot(at));
}

fn pebble(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.13, 0.0), at(0.13, 0.0)]);
}

fn ripple(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.5, 0.0)]);
    path.flow(&[at(-0.25, -0.22), at(0.25, 0.22), at(0.5, 0.0)]);
}

fn streamer(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.lines(&[at(-0.45, 0.4)]);
    path.flow(&[at(-0.5, -0.15), at(0.1, 0.3), at(-0.05, -0.45), at(0.45, -0.3)]);
}

fn drift(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    path.arc(at(-0.5, 0.15), at(-0.05, -0.3), at(0.45, 0.12));
}

fn flake(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    [(0.0, 0.36), (0.31, 0.18), (0.31, -0.18)]
        .into_iter()
        .for_each(|(x, y)| path.lines(&[at(x, y), at(-x, -y)]));
}

fn bubbles(path: &mut PathBuilder, at: &dyn Fn(f32, f32) -> Point) {
    for (x, y, radius) in [(-0.12, -0.14, 0.24), (0.26, 0.28, 0.13)] {
        let radius = (at(radius, 0.0) - at(0.0, 0.0)).length();
        path.oval(at(x, y), radius, radius);
    }
}
