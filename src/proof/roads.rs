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
pub struct RoadClaim<'a> {
    /// The middle of each passage, and of the way to each character.
    pub ways: Vec<&'a [Point]>,
    /// The middle of each way that passes under another, and where it does.
    pub underpasses: Vec<(&'a [Point], Point)>,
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

    let is_free = |(at, heading): (Point, Point)| {
        let aside = heading.turned() * (PENCIL / 2.0 * zoom);
        [at - aside, at, at + aside].iter().all(|&at| lightness(&pixmap, at) >= DARKEST_ROAD)
    };
    if !claim.ways.iter().flat_map(|way| along(way, view)).all(is_free) {
        return Err(Fault::BlockedPassage);
    }
    let mut beneath = Frame::default();
    for &(way, bridge) in &claim.underpasses {
        let bridge = bridge.transformed(view);
        let (near, far): (Vec<_>, Vec<_>) =
            along(way, view).partition(|(at, _)| (*at - bridge).length() < NEAR_BRIDGE * zoom);
        if !far.into_iter().all(is_free) {
            return Err(Fault::BlockedPassage);
        }
        // Without a rail on each side, a bridge would be a crossroads.
        let rails = near.iter().filter(|(at, _)| lightness(&pixmap, *at) <= LIGHTEST_RAIL);
        let sides: Vec<bool> = rails.map(|&(at, heading)| (at - bridge).dot(heading) > 0.0).collect();
        if !(sides.contains(&true) && sides.contains(&false)) {
            return Err(Fault::MissingWall);
        }
        beneath.dots(near.into_iter().map(|(at, _)| at), PENCIL / 2.0 * zoom, Color::WHITE);
    }
    paint(&beneath, &mut pixmap, Transform::identity(), false);

    let ground = Area::of(pixmap.pixels(), pixmap.width() as usize, |pixel| luma(pixel) < DARKEST_ROAD);
    let patches =
        ground.into_pieces().sizes().into_iter().filter(|&size| size as f32 >= LEAST_GROUND * zoom * zoom);
    // One of them is the ground all round.
    if patches.count() == claim.loops + 1 { Ok(()) } else { Err(Fault::RoadsTouch) }
}
