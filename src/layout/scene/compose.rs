//! Chooses the scenery and where it stands, as an illustrator would: the landmarks first, each with its company, then
//! what stops the dead ends, and last the plants, which are in `plants`.

use super::brush::between;
use super::land::{Land, LandPoint};
use super::patches::{PatchOutline, Patched};
use super::pieces::{Pieces, Stance, foot};
use super::{ROAD_WIDTH, Stage};
use crate::basics::geom::{Point, Rect, Size, point, size};
use crate::basics::random::Random;
use crate::spec::scene::{Group, Patch, SceneLook, Skyline, Weather};

// Lengths here are in tenths of a house.
/// The least radius of a clearing that gets a group, and of one that gets a patch.
const LEAST_CLEARING: f32 = 2.3;
const LEAST_PATCH: f32 = 3.5;
/// No patch has a larger radius than this.
const LARGEST_PATCH: f32 = 6.2;
/// The shares of its true size at which a landmark is tried.
const LANDMARK_SHARES: [f32; 7] = [1.3, 1.18, 1.06, 0.95, 0.85, 0.74, 0.64];
/// Only a thing of this size or more, such as a building, may take the largest and the smallest of those shares.
const BUILDING: f32 = 9.0;
/// Things on the horizon are this much of their true size.
const DISTANCE: f32 = 0.62;
const MOST_GROUPS: f32 = 9.0;
const GROUPS_ROUND_HEROES: f32 = 3.0;
/// The area of a page for a child of six.
const USUAL_AREA: f32 = 3900.0;
const MOST_ENDS: usize = 16;
const MOST_ALIKE_ENDS: usize = 4;
/// Under a tall sky, what flies stays this share of the page's width above the horizon.
const SKYLINE: f32 = 0.22;

pub struct Composer<'a, 'b> {
    pub stage: &'a Stage<'a>,
    pub look: &'a SceneLook,
    pub land: &'a Land,
    pub pieces: &'b mut Pieces<'a>,
    pub random: Random,
    pub unit: f32,
}

/// Places every picture, and returns the patches that some stand on.
pub fn fill<'a>(
    stage: &'a Stage<'a>,
    look: &'a SceneLook,
    land: &'a Land,
    pieces: &mut Pieces<'a>,
) -> Vec<Patched> {
    let mut composer =
        Composer { stage, look, land, pieces, random: stage.random("scenery"), unit: stage.unit() };
    let patches = composer.groups();
    composer.ends();
    composer.horizon();
    composer.above();
    composer.strays();
    composer.trees();
    composer.undergrowth();
    patches
}

fn standing(foot: Point, size: Size) -> Rect {
    Rect::centered(foot - point(0.0, size.height / 2.0), size)
}

impl<'a> Composer<'a, '_> {
    /// Those of some pictures that the page may show, in a new order.
    pub fn shuffled(&mut self, names: &'a [String]) -> Vec<&'a str> {
        let mut names: Vec<&str> =
            names.iter().map(String::as_str).filter(|name| self.pieces.size(name, 1.0).is_some()).collect();
        self.random.shuffle(&mut names);
        names
    }

    /// How much scenery the page should have, where a page for a child of six has 1. Large pictures are far fewer.
    pub fn roominess(&self) -> f32 {
        let units = self.land.bounds.width * self.land.bounds.height / (self.unit * self.unit) / USUAL_AREA;
        (units * units).clamp(if self.pieces.has_heroes() { 0.15 } else { 0.3 }, 1.9)
    }

    /// The spots within reach of a point, nearest first.
    pub fn spots_near(&self, center: Point, reach: f32) -> Vec<LandPoint> {
        let far = |spot: &LandPoint| (spot.at - center).dot(spot.at - center);
        let near =
            self.land.spots.iter().filter(|spot| spot.room > 0.6 * self.unit && far(spot) < reach * reach);
        let mut spots: Vec<LandPoint> = near.copied().collect();
        spots.sort_by(|one, other| far(one).total_cmp(&far(other)));
        spots
    }

    /// Puts a picture on the first of some spots that will take it.
    pub fn put_among(
        &mut self,
        name: &'a str,
        share: f32,
        spots: &[LandPoint],
        stance: Stance,
    ) -> Option<Point> {
        let size = self.pieces.size(name, share)?;
        let patch = self.pieces.patches.last().filter(|_| stance == Stance::OnPatch).cloned();
        let roomy = spots.iter().filter(|spot| 2.0 * spot.room >= size.width.min(size.height));
        roomy.map(|spot| spot.at).find(|&at| {
            let area = Rect::centered(at, size);
            let feet = [(-0.4, 0.0), (0.4, 0.0), (0.0, -0.6)]
                .map(|(x, y)| foot(area) + point(x * size.width, y * size.height));
            patch.as_ref().is_none_or(|patch| feet.iter().all(|&at| patch.holds(at, 0.82)))
                && self.pieces.put(name, area, stance)
        })
    }

    fn groups(&mut self) -> Vec<Patched> {
        let mut sites: Vec<LandPoint> =
            self.land.spots.iter().filter(|spot| spot.room >= LEAST_CLEARING * self.unit).copied().collect();
        // In a scene with no horizon, the strip under the heading would be crowded.
        sites.retain(|site| site.at.y >= self.land.sky.bottom());
        sites.sort_by(|one, other| one.room.total_cmp(&other.room));
        let mut unused: Vec<&Group> = self.stage.scene.groups.iter().collect();
        let mut patches = Vec::new();
        let most = if self.pieces.has_heroes() {
            GROUPS_ROUND_HEROES
        } else {
            MOST_GROUPS * self.roominess().sqrt()
        };
        for turn in 0..most.ceil() as usize {
            let Some(mut site) = sites.pop() else { break };
            site.room = site.room.min(9.0 * self.unit);
            // The first group tells which place this is. Other landmarks follow, and every third clearing has a patch.
            let mut wishes: Vec<(f32, &Group)> = Vec::new();
            for &group in &unused {
                let largest =
                    group.main.iter().map(|name| self.stage.scene.size_of(name)).fold(0.0, f32::max);
                let is_patch = !matches!(group.patch, Patch::Bare | Patch::Glade);
                // Where two large characters already tell the place, the same landmark would only make pages alike.
                let is_emblem = !self.pieces.has_heroes()
                    && self.stage.scene.groups.first().is_some_and(|first| std::ptr::eq(first, group));
                let wish = if is_emblem {
                    f32::INFINITY
                } else if self.pieces.has_heroes() {
                    1.0
                } else if is_patch {
                    [0.0, 4.0, 14.0][turn % 3]
                } else {
                    largest.min(9.0)
                };
                wishes.push((wish * between(&mut self.random, 0.4, 1.5), group));
            }
            wishes.sort_by(|one, other| other.0.total_cmp(&one.0));
            if let Some((_, group)) =
                wishes.into_iter().find(|(_, group)| self.group(group, site, &mut patches))
            {
                unused.retain(|other| !std::ptr::eq(*other, group));
            }
            sites.retain(|other| (other.at - site.at).length() > 1.15 * site.room + 0.85 * other.room);
        }
        patches
    }

    /// Returns whether the group had room.
    fn group(&mut self, group: &'a Group, mut site: LandPoint, patches: &mut Vec<Patched>) -> bool {
        let is_enclosed = !matches!(group.patch, Patch::Bare | Patch::Glade);
        let company = self.shuffled(&group.with);
        if is_enclosed
            && (site.room < LEAST_PATCH * self.unit || company.is_empty() && !group.with.is_empty())
        {
            return false;
        }
        if is_enclosed {
            site.room = site.room.min(LARGEST_PATCH * self.unit);
            // Nothing that is already there may come to stand in a pond, and a field must hold several plants.
            let area = Rect::centered(site.at, size(2.8 * site.room, 1.9 * site.room));
            let crop = company.first().and_then(|crop| self.pieces.size(crop, 0.9));
            let is_cramped =
                group.patch == Patch::Field && crop.is_some_and(|crop| 1.4 * crop.height > site.room);
            if is_cramped
                || self.pieces.covers(area)
                || self.pieces.reserved.iter().any(|other| other.overlaps(area))
            {
                return false;
            }
        }
        let mut stance = if is_enclosed { Stance::OnPatch } else { Stance::Alone };
        let outline = (group.patch != Patch::Bare)
            .then(|| PatchOutline::round(site, self.land, self.unit, &mut self.random));
        self.pieces.patches.extend(outline.clone().filter(|_| is_enclosed));
        if !group.main.is_empty() && !self.landmark(group, site, stance) {
            self.pieces.patches.pop_if(|_| is_enclosed);
            return false;
        }
        patches.extend(outline.map(|outline| Patched { kind: group.patch, color: group.color, outline }));
        if let (Patch::Field, Some(crop)) = (group.patch, company.first()) {
            self.sow(crop, site);
            return true;
        }
        let mut spots = self.spots_near(
            site.at + point(0.0, if is_enclosed { 0.0 } else { 0.3 * site.room }),
            1.5 * site.room + 2.0 * self.unit,
        );
        match group.patch {
            // A herd is packed from the back, so that more of it fits.
            Patch::Pen => spots.sort_by(|one, other| one.at.y.total_cmp(&other.at.y)),
            Patch::Pond => self.random.shuffle(&mut spots),
            _ => {}
        }
        for name in company.iter().cycle().take(group.count) {
            // A stray turns up once, and so does one that is also part of a group.
            let is_stray = self.stage.scene.strays.iter().any(|stray| stray == name);
            if is_stray && self.pieces.count(name) > 0 && !group.main.iter().any(|main| main == name) {
                continue;
            }
            if !is_enclosed {
                stance = self.stance_of(name);
            }
            let share =
                between(&mut self.random, 0.9, 1.05) * if group.patch == Patch::Pen { 0.88 } else { 1.0 };
            [share, 0.76].into_iter().find_map(|share| self.put_among(name, share, &spots, stance));
        }
        true
    }

    /// Stands one of a group's main pictures toward the back of its clearing, as large as it may be.
    fn landmark(&mut self, group: &'a Group, site: LandPoint, stance: Stance) -> bool {
        let spots = self.spots_near(site.at - point(0.0, 0.2 * site.room), 0.6 * site.room);
        for name in self.shuffled(&group.main) {
            let shares = match stance {
                // What lives on a patch leaves room for its fellows.
                Stance::OnPatch => &LANDMARK_SHARES[3..6],
                _ if self.stage.scene.size_of(name) >= BUILDING => &LANDMARK_SHARES,
                _ => &LANDMARK_SHARES[2..6],
            };
            let is_new = self.pieces.count(name) == 0;
            for &share in shares {
                let Some(size) = self.pieces.size(name, share).filter(|_| is_new) else { break };
                let is_placed = match stance {
                    Stance::OnPatch => self.put_among(name, share, &spots, stance).is_some(),
                    _ => {
                        spots.iter().any(|spot| self.pieces.put(name, Rect::centered(spot.at, size), stance))
                    }
                };
                if is_placed {
                    return true;
                }
            }
        }
        false
    }

    /// Plants the newest patch in rows.
    fn sow(&mut self, crop: &'a str, site: LandPoint) {
        let (Some(size), Some(field)) = (self.pieces.size(crop, 0.9), self.pieces.patches.last().cloned())
        else {
            return;
        };
        let step = point(size.width * 1.12, size.height * 1.04);
        for (row, column) in (-3..=3).flat_map(|row| (-5..=5).map(move |column| (row, column))) {
            let stagger = if row % 2 == 0 { 0.0 } else { 0.5 };
            let area = Rect::centered(
                site.at + point((column as f32 + stagger) * step.x, row as f32 * step.y),
                size,
            );
            if field.holds(foot(area), 0.86) && field.holds(area.center(), 0.9) {
                self.pieces.put(crop, area, Stance::OnPatch);
            }
        }
    }

    fn ends(&mut self) {
        let mut ends = self.stage.roads.dead_ends.clone();
        self.random.shuffle(&mut ends);
        let mut names = self.shuffled(&self.stage.scene.ends);
        let (cell, mut count) = (self.stage.cell(), 0);
        for end in ends {
            let tip = end.at.transformed(self.stage.place) + end.heading * (cell * ROAD_WIDTH / 2.0);
            let tries = [1.0, 0.8, 0.64, 0.54]
                .into_iter()
                .flat_map(|share| (0..names.len()).map(move |index| (share, index)));
            let placed = tries.into_iter().find(|&(share, index)| {
                let Some(size) = self.pieces.size(names[index], share) else { return false };
                if self.pieces.count(names[index]) >= MOST_ALIKE_ENDS {
                    return false;
                }
                [0.0, 0.5, -0.5].into_iter().any(|aside| {
                    let way = (end.heading + end.heading.turned() * aside).unit();
                    let reach = (size.width / 2.0 / way.x.abs()).min(size.height / 2.0 / way.y.abs());
                    [0.07, 0.16].into_iter().any(|gap| {
                        let area = Rect::centered(tip + way * (reach + gap * cell), size);
                        self.pieces.put(names[index], area, Stance::Alone)
                    })
                })
            });
            if let Some((_, index)) = placed {
                names[index..].rotate_left(1);
                count += 1;
            }
            if count == MOST_ENDS {
                return;
            }
        }
    }

    /// A few clusters, each of which has one thing that is not a plant.
    fn horizon(&mut self) {
        let (sky, unit) = (self.land.sky, self.unit);
        let mut names = self.shuffled(&self.look.horizon);
        // The landmark that tells the place stands on the horizon, if no clearing could hold it.
        let emblems = self.stage.scene.groups.first().map_or(&[][..], |group| &group.main);
        let is_missing =
            emblems.iter().all(|name| self.pieces.count(name) == 0) && !self.stage.roads.curves.is_empty();
        if is_missing && !matches!(self.look.skyline, Skyline::Sea | Skyline::Open) {
            let emblem = self.shuffled(emblems).pop();
            names.retain(|&name| Some(name) != emblem);
            names.extend(emblem);
        }
        names.retain(|name| self.pieces.count(name) == 0);
        let (trees, _) = self.plants_by_size();
        let clusters = (sky.width / (15.0 * unit)).round().clamp(1.0, 6.0);
        let is_sea = self.look.skyline == Skyline::Sea;
        // Trees must not hide what tells the place, or tangle with its lines.
        let trees_each = match self.look.skyline {
            Skyline::Sea | Skyline::Volcanoes => 0,
            Skyline::Hills | Skyline::Fields | Skyline::Mountains if !self.stage.has_color => 2,
            _ if !self.stage.has_color => 0,
            Skyline::Battlements | Skyline::Fence => 1,
            _ => 4,
        };
        for cluster in 0..clusters as usize {
            let middle =
                sky.x + sky.width * (cluster as f32 + between(&mut self.random, 0.25, 0.75)) / clusters;
            let company = (0..trees_each).filter_map(|_| self.random.pick(&trees));
            let members: Vec<&str> = names.pop().into_iter().chain(company).collect();
            for (index, name) in members.into_iter().enumerate() {
                let share = DISTANCE * if index == 0 { 1.0 } else { between(&mut self.random, 0.7, 1.05) };
                let Some(size) = self.pieces.size(name, share) else { continue };
                let fit = (if self.look.weather.contains(&Weather::Bunting) { 0.6 } else { 0.95 }
                    * sky.height
                    / size.height)
                    .min(1.0);
                let Some(size) = self.pieces.size(name, share * fit).filter(|_| fit > 0.55) else { continue };
                let base = self.land.horizon + if is_sea { -0.26 * sky.height } else { 0.25 * unit };
                let stance = if index == 0 { Stance::Far } else { Stance::Tree };
                (0..14).any(|step| {
                    let aside = step as f32 * 0.5 * unit * if (step + index) % 2 == 0 { 1.0 } else { -1.0 };
                    let at = point(
                        middle + aside,
                        base + between(&mut self.random, 0.0, 0.9) * unit * index.min(1) as f32,
                    );
                    self.pieces.put(name, standing(at, size), stance)
                });
            }
        }
    }

    /// In line art, whatever reached the flags would be tangled in them.
    fn is_under_bunting(&self) -> bool {
        !self.stage.has_color && self.look.weather.contains(&Weather::Bunting)
    }

    fn above(&mut self) {
        if self.is_under_bunting() {
            return;
        }
        let sky = self.land.sky;
        let most = (sky.width * sky.height / (110.0 * self.unit * self.unit)).ceil() as usize;
        // Against peaks and towers, a bird would seem to be stuck on one.
        let is_jagged = matches!(self.look.skyline, Skyline::Volcanoes | Skyline::Battlements)
            || (!self.stage.has_color && matches!(self.look.skyline, Skyline::Mountains | Skyline::City));
        let floor = sky.bottom() - if is_jagged { 0.6 * sky.height.min(SKYLINE * sky.width) } else { 0.0 };
        let lowest = (1.0 - SKYLINE * sky.width / sky.height).max(0.36);
        for name in self.shuffled(&self.look.above).into_iter().take(most) {
            let Some(size) = self.pieces.size(name, 1.0) else { continue };
            let Some(size) = self.pieces.size(name, (0.6 * sky.height / size.height).min(0.9)) else {
                continue;
            };
            (0..30).any(|_| {
                let x = between(&mut self.random, sky.x, sky.right());
                let area = Rect::centered(
                    point(x, sky.y + sky.height * between(&mut self.random, 0.1, lowest)),
                    size,
                );
                area.bottom() < floor
                    && !self.pieces.covers(area.inset(-0.5 * self.unit))
                    && self.pieces.put(name, area, Stance::Far)
            });
        }
    }

    /// Each goes where it has some space of its own.
    fn strays(&mut self) {
        let most = if self.pieces.has_heroes() { 1 } else { 3 + (4.0 * self.roominess()) as usize };
        let names = self.shuffled(&self.stage.scene.strays);
        // Near a character, one would be taken for another.
        let pads = self.stage.roads.pads.map(|pad| pad.center.transformed(self.stage.place));
        let mut taken: Vec<Point> = Vec::new();
        for name in names {
            if self.pieces.count(name) > 0 || taken.len() == most {
                continue;
            }
            let is_lonely = |spot: &&LandPoint| {
                spot.room > self.unit
                    && taken.iter().chain(&pads).all(|&other| (other - spot.at).length() > 10.0 * self.unit)
            };
            let spots: Vec<LandPoint> = self.land.spots.iter().filter(is_lonely).copied().collect();
            taken.extend(
                [1.0, 0.82].into_iter().find_map(|share| self.put_among(name, share, &spots, Stance::Alone)),
            );
        }
    }
}
