//! The plants, or the houses, in the margins of a page with bleed. They carry the place on to the paper's edge.
//! They are a part of the ground, and keep far enough inside that no knife cuts one.

use super::brush::between;
use super::land::Land;
use super::pieces::{Pieces, Stance};
use super::{Edge, Stage};
use crate::basics::geom::{Point, Rect, Size, point};
use crate::basics::random::Random;
use crate::spec::scene::{Fringe, SceneLook, Skyline};

/// In points: how far they stay inside the ground, which has the bleed in it, and how far outside the safe area they go.
const INSIDE_GROUND: f32 = 19.0;
const BEYOND_SAFE: f32 = 42.0;
// These are in tenths of a house.
/// The size of the smallest plant that grows there, and the width of the surf, where none does.
const LEAST_PLANT: f32 = 3.0;
const SURF: f32 = 3.6;
/// From one grove to the next along the foot and up a side, and from one place that is tried for it to the next.
const APART: [f32; 2] = [10.0, 13.0];
const STEP: f32 = 0.8;
/// The shares of its true size at which a grove's first plant is tried.
const SHARES: [f32; 5] = [1.0, 0.84, 0.7, 0.56, 0.46];
/// A plant may lead a grove if it has this share of the tallest one's size.
const LEADS_FROM: f32 = 0.55;
/// In line art, groves are this much closer where all the ground would be thickets.
const FOR_THICKETS: f32 = 0.45;
/// In line art, more of one picture than this in a margin would look stamped.
const MOST_ALIKE: usize = 4;
const MOST_GROVES: f32 = 12.0;
/// Where its fellows stand, in its own widths and heights from its foot, and how large they are beside it.
const FELLOWS: [(Point, f32); 2] = [(point(0.62, 0.14), 0.74), (point(-0.58, 0.2), 0.6)];
/// Those are stretched by so much across and down in each try, since a narrow margin has room only further down.
const STRETCHES: [Point; 4] = [point(1.0, 1.0), point(1.4, 0.3), point(-0.6, 3.4), point(0.5, 3.4)];
/// The share of its true size that a small plant has as a fellow.
const SMALL_FELLOW: f32 = 0.9;

/// The foot or a side of the page.
struct Margin {
    from: Point,
    to: Point,
    /// From a point of it to the middle of a picture that stands there, in the picture's widths and heights.
    inward: Point,
}

struct Planter<'a, 'b> {
    stage: &'a Stage<'a>,
    pieces: &'b mut Pieces<'a>,
    random: Random,
    limits: Rect,
    names: Vec<&'a str>,
    /// What stands in the margin that is being planted.
    in_margin: Vec<&'a str>,
    /// A plant of this size may lead a grove. Smaller ones only keep it company.
    least_leader: f32,
}

pub fn plant<'a>(stage: &'a Stage<'a>, look: &'a SceneLook, land: &Land, pieces: &mut Pieces<'a>) {
    let is_maze_page = !stage.has_title && !stage.roads.curves.is_empty();
    if stage.edge != Edge::Bleed || !is_maze_page || look.skyline == Skyline::Open {
        return;
    }
    let (unit, scene, mut random) = (stage.unit(), stage.scene, stage.random("outskirts"));
    let mut names: Vec<&str> = look.plants.iter().map(String::as_str).collect();
    names.retain(|name| {
        scene.size_of(name) >= LEAST_PLANT && !scene.is_floating(name) && pieces.size(name, 1.0).is_some()
    });
    let at_foot = INSIDE_GROUND.max(if scene.fringe == Fringe::Surf { SURF * unit } else { 0.0 });
    let inside = stage.ground.inset_sides(INSIDE_GROUND, at_foot, INSIDE_GROUND, at_foot);
    let near = stage.safe.inset(-BEYOND_SAFE);
    let (left, right) = (inside.x.max(near.x), inside.right().min(near.right()));
    let (top, floor) = (land.horizon + 3.0 * unit, inside.bottom().min(near.bottom()));
    let margins = [
        Margin { from: point(left, floor), to: point(right, floor), inward: point(0.0, -0.5) },
        Margin { from: point(left, floor), to: point(left, top), inward: point(0.5, -0.5) },
        Margin { from: point(right, floor), to: point(right, top), inward: point(-0.5, -0.5) },
    ];
    let limits = Rect::around([point(left, inside.y), point(right, floor)]).inset(-0.01);
    let least_leader = LEADS_FROM * names.iter().map(|name| scene.size_of(name)).fold(0.0, f32::max);
    random.shuffle(&mut names);
    let mut leaders = names.clone().into_iter().filter(|name| scene.size_of(name) >= least_leader).cycle();
    let mut planter = Planter { stage, pieces, random, limits, names, in_margin: Vec::new(), least_leader };
    let closer = if stage.has_color { 1.0 } else { 1.0 - FOR_THICKETS * scene.thickets };
    for (margin, apart) in margins.iter().zip([APART[0], APART[1], APART[1]]) {
        planter.in_margin.clear();
        let along = margin.to - margin.from;
        let groves = (along.length() / (apart * closer * unit)).clamp(1.0, MOST_GROVES).round();
        for (grove, name) in (0..groves as usize).zip(&mut leaders) {
            let at = margin.from + along * ((grove as f32 + between(&mut planter.random, 0.1, 0.9)) / groves);
            if let Some((share, area)) = planter.leader(name, at, margin) {
                planter.fellows(name, share, area);
            }
        }
    }
}

impl<'a> Planter<'a, '_> {
    fn put(&mut self, name: &'a str, area: Rect) -> bool {
        let is_stamped = !self.stage.has_color
            && self.in_margin.iter().filter(|&&other| other == name).count() >= MOST_ALIKE;
        let is_put = !is_stamped
            && self.limits.contains(area)
            && !area.corners().into_iter().any(|corner| self.pieces.is_on_patch(corner))
            && self.pieces.put(name, area, Stance::Outskirts);
        self.in_margin.extend(is_put.then_some(name));
        is_put
    }

    /// As large as it may be, near a point of a margin. Returns its share of its true size, and its box.
    fn leader(&mut self, name: &'a str, at: Point, margin: &Margin) -> Option<(f32, Rect)> {
        let (step, inward) = ((margin.to - margin.from).unit(), margin.inward);
        // At the foot it stands back, so that its fellows can stand before it.
        let at = at - point(0.0, if inward.x == 0.0 { STEP * self.stage.unit() } else { 0.0 });
        let mut tries =
            SHARES.into_iter().flat_map(|share| [0, 1, -1, 2, -2, 3, -3].map(|steps| (share, steps)));
        tries.find_map(|(share, steps)| {
            let size @ Size { width, height } = self.pieces.size(name, share)?;
            let at = at + step * (steps as f32 * STEP * self.stage.unit());
            let area = Rect::centered(at + point(inward.x * width, inward.y * height), size);
            self.put(name, area).then_some((share, area))
        })
    }

    /// The first is of the leader's own kind, unless that is a house.
    fn fellows(&mut self, leader: &'a str, share: f32, area: Rect) {
        for (index, (aside, smaller)) in FELLOWS.into_iter().enumerate() {
            let own_kind = (index == 0 && !self.pieces.is_house(leader)).then_some(leader);
            let Some(name) = own_kind.or_else(|| self.random.pick(&self.names)) else { continue };
            let is_small = self.stage.scene.size_of(name) < self.least_leader;
            let share = if is_small { SMALL_FELLOW } else { (smaller * share).max(SHARES[4]) };
            let Some(size) = self.pieces.size(name, share) else { continue };
            STRETCHES.into_iter().any(|stretch| {
                let across = area.center().x + stretch.x * aside.x * area.width;
                let foot = area.bottom() + stretch.y * aside.y * area.height;
                self.put(name, Rect::centered(point(across, foot - size.height / 2.0), size))
            });
        }
    }
}
