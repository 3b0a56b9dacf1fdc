//! White between two bits of ink that is too thin for the pixels to show. On paper it would be a leak.

use std::collections::BTreeMap;

use super::edges::Edges;
use super::ground::{Ground, PixelKind};
use super::rooms::Rooms;
use crate::basics::bitmap::{NO_REGION, Ring, Touch, ring_area};
use crate::basics::geom::Point;

// These are in pixels.
const WIDEST: f32 = 3.0;
/// Keeps a look across the white from finding the edge that it starts on.
const NARROWEST: f32 = 0.02;
/// A corner nearer the ink than this may have no pixels behind it to carry a wall on.
const BESIDE_INK: f32 = 2.4;
const STEP: f32 = 0.5;
/// Stands for the outside among the rooms.
const OUTSIDE: u32 = NO_REGION - 1;

/// Lines across every such crack, all along it.
pub fn find(rings: &[Ring], edges: &Edges) -> Vec<[Point; 2]> {
    // Ink lies on the same side of every ring, and the largest is an outer one.
    let largest = rings.iter().map(|ring| ring_area(ring)).max_by(|a, b| a.abs().total_cmp(&b.abs()));
    let toward_white = -largest.unwrap_or(1.0).signum();
    let mut cracks = Vec::new();
    for (&from, &to) in rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))) {
        let (steps, out) = (((to - from).length() / STEP).ceil(), (to - from).unit().turned() * toward_white);
        for at in (0..steps as usize).map(|step| from + (to - from) * ((step as f32 + 0.5) / steps)) {
            cracks.extend(
                edges.distance_ahead(at, out, NARROWEST..=WIDEST).map(|width| [at, at + out * width]),
            );
        }
    }
    cracks
}

/// A short wall across each crack that leads from one room into another.
pub fn plugs(ground: &Ground, rooms: &Rooms) -> Vec<[Point; 2]> {
    let pixel_of = |crack: &[Point; 2]| ground.paper.pixel_at(crack[0].halfway(crack[1]));
    let width = |crack: &[Point; 2]| (crack[1] - crack[0]).length();
    let mut is_crack = ground.paper.map(|_| false);
    ground.cracks.iter().filter_map(pixel_of).for_each(|pixel| is_crack[pixel] = true);
    let (channels, _) = is_crack.regions(false, Touch::SidesOrCorners);

    // For each channel, its narrowest place beside each room that it opens into.
    let mut mouths: BTreeMap<u32, BTreeMap<u32, [Point; 2]>> = BTreeMap::new();
    for (pixel, crack) in ground.cracks.iter().filter_map(|crack| Some((pixel_of(crack)?, crack))) {
        for near in ground.paper.neighbors(pixel, Touch::SidesOrCorners) {
            let room = if ground.paper[near] == PixelKind::Outside { OUTSIDE } else { rooms.numbers[near] };
            if room != NO_REGION {
                let mouth = mouths.entry(channels[pixel]).or_default().entry(room).or_insert(*crack);
                *mouth = if width(crack) < width(mouth) { *crack } else { *mouth };
            }
        }
    }
    mouths.into_values().flat_map(|mouths| mouths.into_values().rev().skip(1)).collect()
}

/// A short wall to the ink from each of `ends` that stops just short of it.
pub fn ties(ground: &Ground, ends: impl Iterator<Item = Point>) -> Vec<[Point; 2]> {
    let ties =
        ends.filter(|&end| ground.room_at(end) < BESIDE_INK).map(|end| [end, ground.edges.nearest(end)]);
    let mut ties: Vec<[Point; 2]> = ties.filter(|[end, ink]| (*ink - *end).length() > NARROWEST).collect();
    ties.sort_by(|a, b| a[0].x.total_cmp(&b[0].x).then(a[0].y.total_cmp(&b[0].y)));
    ties.dedup();
    ties
}
