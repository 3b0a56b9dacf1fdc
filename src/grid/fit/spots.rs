//! A pattern of small spots, which would block the corridors of a coarse maze. They are lifted out of the drawing,
//! and put back on the corners of its walls.

use super::floor_plan::FloorPlan;
use super::ground::Ground;
use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::geom::{Path, PathBuilder, PathSegment, Point, Rect};

/// In corridors: the largest spot that a corner has room for, and the farthest that one is moved.
const LARGEST: f32 = 0.56;
const FARTHEST: f32 = 0.8;
/// Fewer than this may be the eyes of a face.
const LEAST_IN_PATTERN: usize = 7;
/// The share of a pencil's radius that stays white between a spot and every way.
const CLEAR_SHARE: f32 = 0.75;
/// The white, in pixels, that shows a spot to be floating free.
const HALO: f32 = 1.5;

/// One closed figure of the drawing's path, in pixels.
pub struct InkShape {
    path: Path,
    center: Point,
    radius: f32,
}

/// The ink without its pattern, and the pattern, if it has one. `ink` is in pixels, and `scale` of those make a corridor.
pub fn lift(ink: &Path, pixels: &Bitmap<bool>, scale: f32) -> Option<(Option<Path>, Vec<InkShape>)> {
    let radius_of = |path: &Path| path.bounds().width().max(path.bounds().height()) / 2.0;
    let (figures, is_small) = (figures(ink), |path: &Path| 2.0 * radius_of(path) <= LARGEST * scale);
    if figures.iter().filter(|path| is_small(path)).count() < LEAST_IN_PATTERN {
        return None;
    }
    let (papers, _) = pixels.regions(true, Touch::Sides);
    let (mut rest, mut spots) = (PathBuilder::new(), Vec::new());
    for path in figures {
        let bounds = Rect::from(path.bounds());
        let floats = bounds
            .inset(-HALO)
            .corners()
            .into_iter()
            .all(|at| pixels.at(at) == Some(false) && papers.at(at) != Some(papers[0]));
        if is_small(&path) && pixels.at(bounds.center()) == Some(true) && floats {
            spots.push(InkShape { center: bounds.center(), radius: radius_of(&path), path });
        } else {
            rest.push_path(&path);
        }
    }
    (spots.len() >= LEAST_IN_PATTERN).then(|| (rest.finish(), spots))
}

fn figures(path: &Path) -> Vec<Path> {
    let (mut figures, mut figure) = (Vec::new(), PathBuilder::new());
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                figures.extend(std::mem::take(&mut figure).finish());
                figure.move_to(to.x, to.y);
            }
            PathSegment::LineTo(to) => figure.line_to(to.x, to.y),
            PathSegment::QuadTo(control, to) => figure.quad_to(control.x, control.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => {
                figure.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::Close => figure.close(),
        }
    }
    figures.extend(figure.finish());
    figures
}

/// Each spot where it was, if no way passes there, or else on a corner near by. One that has no such place is left out.
pub fn put_back(ground: &Ground, plan: &FloorPlan) -> Vec<Path> {
    let corners: Vec<Point> =
        plan.gates.iter().map(|gate| gate.ends).chain(plan.walls.iter().copied()).flatten().collect();
    let lines: Vec<[Point; 2]> = plan.pencil_lines().collect();
    let mut taken: Vec<(Point, f32)> = Vec::new();
    let mut placed = Vec::new();
    for spot in &ground.spots {
        let is_free = |&at: &Point| {
            (at - spot.center).length() <= FARTHEST * ground.scale
                && ground.room_at(at) > spot.radius + HALO
                && taken.iter().all(|&(other, radius)| (at - other).length() > spot.radius + radius + HALO)
                && lines.iter().all(|&line| {
                    (at.nearest_on(line) - at).length() >= spot.radius + CLEAR_SHARE * ground.pencil
                })
        };
        let mut places: Vec<Point> = corners.iter().copied().chain([spot.center]).filter(is_free).collect();
        places.sort_by(|a, b| (*a - spot.center).length().total_cmp(&(*b - spot.center).length()));
        if let Some(&at) = places.first() {
            taken.push((at, spot.radius));
            placed.extend(spot.path.clone().transform((at - spot.center).translation()));
        }
    }
    placed
}
