//! Holding a scene's ink against its roads.
//!
//! The roads are painted on black. A pencil must find paper all along each one that is claimed, so no way is shut.
//! And the paper must enclose exactly as many patches of ground as the claimed ways do, so no two roads run together.
//! The printed maze is then the claimed one.

use tiny_skia::Pixmap;

use super::area::Area;
use super::judge::Fault;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Transform};
use crate::frame::Frame;
use crate::frame::pixels::paint;

/// Pixels to a cell, at the first look and at the closer one that alone can condemn a page.
const ZOOMS: [f32; 2] = [14.0, 42.0];
/// In cells: a pencil's width, how near a bridge its rails lie, and the ground round the roads.
const PENCIL: f32 = 0.16;
const NEAR_BRIDGE: f32 = 0.5;
const MARGIN: f32 = 2.0;
/// In square cells. A smaller dark patch is a mark on the road, and no piece of ground.
const LEAST_GROUND: f32 = 0.06;
/// Out of 255: the darkest that a road may be, and the lightest that a thin rail may seem.
const DARKEST_ROAD: u32 = 128;
const LIGHTEST_RAIL: u32 = 175;

/// What a scene must show, in cells: the same facts that the manifest gives.
pub struct RoadClaim {
    /// The middle of each passage, and of the way to each character.
    pub ways: Vec<Vec<Point>>,
    /// The middle of each way that passes under another, and where it does.
    pub underpasses: Vec<(Vec<Point>, Point)>,
    /// How many pieces of ground the ways enclose, as they are seen from above.
    pub loops: usize,
}

pub fn judge(ink: &Frame, claim: &RoadClaim) -> Result<(), Fault> {
    look(ink, claim, ZOOMS[0]).or_else(|_| look(ink, claim, ZOOMS[1]))
}

fn lightness(pixmap: &Pixmap, at: Point) -> u32 {
    pixmap.pixel(at.x as u32, at.y as u32).map_or(0, |pixel| luma(&pixel))
}

fn luma(pixel: &tiny_skia::PremultipliedColorU8) -> u32 {
    (77 * u32::from(pixel.red()) + 150 * u32::from(pixel.green()) + 29 * u32::from(pixel.blue())) >> 8
}

/// Points a pixel apart along a line, each with the line's direction there.
fn along(line: &[Point], view: Transform) -> impl Iterator<Item = (Point, Point)> {
    line.windows(2).flat_map(move |ends| {
        let [from, to] = [ends[0], ends[1]].map(|end| end.transformed(view));
        (0..(to - from).length().ceil() as u32)
            .map(move |step| (from + (to - from).unit() * step as f32, (to - from).unit()))
    })
}

fn look(ink: &Frame, claim: &RoadClaim, zoom: f32) -> Result<(), Fault> {
    let sheet = Rect::around(claim.ways.iter().flat_map(|way| way.iter().copied()))
        .union(ink.bounds())
        .inset(-MARGIN);
    let view = (sheet.origin() * -1.0).translation().post_scale(zoom, zoom);
    let mut pixmap =
        Pixmap::new((sheet.width * zoom) as u32, (sheet.height * zoom) as u32).ok_or(Fault::BlockedCell)?;
    pixmap.fill(tiny_skia::Color::BLACK);
    paint(&ink.clone().transformed(view), &mut pixmap, Transform::identity(), false);

    let mut beneath = Frame::default();
    for (way, bridge) in &claim.underpasses {
        let bridge = bridge.transformed(view);
        let near: Vec<_> =
            along(way, view).filter(|(at, _)| (*at - bridge).length() < NEAR_BRIDGE * zoom).collect();
        // Without a rail on each side, a bridge would be a crossroads.
        // Two pixels are looked at, since a slanting way could slip between those of a thin line.
        let is_on_rail = |at: Point| {
            [at, Point { x: at.x + 1.0, ..at }].iter().any(|&at| lightness(&pixmap, at) <= LIGHTEST_RAIL)
        };
        let rails = near.iter().filter(|(at, _)| is_on_rail(*at));
        let sides: Vec<bool> = rails.map(|&(at, heading)| (at - bridge).dot(heading) > 0.0).collect();
        if !(sides.contains(&true) && sides.contains(&false)) {
            return Err(Fault::MissingWall);
        }
        beneath.dots(near.into_iter().map(|(at, _)| at), PENCIL * zoom, Color::WHITE);
    }
    paint(&beneath, &mut pixmap, Transform::identity(), false);

    let dark =
        Area::of(pixmap.pixels(), pixmap.width() as usize, |pixel| luma(pixel) < DARKEST_ROAD).into_pieces();
    let sizes = dark.sizes();
    let is_ground = |size: u32| size as f32 >= LEAST_GROUND * zoom * zoom;
    let is_blocked = |(at, heading): (Point, Point)| {
        let aside = heading.turned() * (PENCIL / 2.0 * zoom);
        [at - aside, at, at + aside]
            .iter()
            .any(|&at| dark.at(at).is_some_and(|piece| is_ground(sizes[piece as usize])))
    };
    let ways = claim.ways.iter().chain(claim.underpasses.iter().map(|underpass| &underpass.0));
    if ways.flat_map(|way| along(way, view)).any(is_blocked) {
        return Err(Fault::BlockedPassage);
    }
    // One piece is the ground all round.
    if sizes.iter().filter(|&&size| is_ground(size)).count() == claim.loops + 1 {
        Ok(())
    } else {
        Err(Fault::RoadsTouch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geom::point;
    use crate::frame::Paint;

    const FORK: [[Point; 2]; 3] = [
        [point(0.0, 0.0), point(3.0, 0.0)],
        [point(0.0, 0.0), point(0.0, 1.0)],
        [point(0.0, 1.0), point(3.0, 1.0)],
    ];
    const UNDER: [Point; 2] = [point(1.5, 1.0), point(1.5, -1.0)];

    /// The verdict on that fork, with these further lines drawn over it.
    fn verdict(further: &[([Point; 2], Paint)], has_underpass: bool) -> Result<(), Fault> {
        let mut ink = Frame::default();
        let roads = FORK.map(|ends| (ends, Paint::line(Color::WHITE, 0.4)));
        roads.iter().chain(further).for_each(|&([from, to], paint)| ink.line(from, to, paint));
        let underpasses = Vec::from_iter(has_underpass.then_some((UNDER.to_vec(), point(1.5, 0.0))));
        judge(
            &ink,
            &RoadClaim {
                ways: FORK.iter().map(|way| way.to_vec()).collect(),
                loops: underpasses.len(),
                underpasses,
            },
        )
    }

    #[test]
    fn a_barred_road_a_short_cut_and_a_bridge_without_rails_are_found() {
        let (road, line) = (Paint::line(Color::WHITE, 0.4), Paint::line(Color::BLACK, 0.05));
        assert_eq!(verdict(&[([point(1.0, 0.0), point(1.2, 0.0)], line)], false), Ok(()));
        assert_eq!(
            verdict(&[([point(1.0, -0.3), point(1.0, 0.3)], line)], false),
            Err(Fault::BlockedPassage)
        );
        assert_eq!(verdict(&[([point(2.0, 0.0), point(2.0, 1.0)], road)], false), Err(Fault::RoadsTouch));
        assert_eq!(verdict(&[(UNDER, road)], true), Err(Fault::MissingWall));
        let [above, below] = [-0.2, 0.2].map(|y| ([point(1.0, y), point(2.0, y)], line));
        assert_eq!(verdict(&[(UNDER, road), above, below], true), Ok(()));
    }
}
