//! The plants, or the houses, in the margins of a page with bleed. They carry the place on to the paper's edge.
//! They are a part of the ground, and keep far enough inside that no knife cuts one.

use super::brush::between;
use super::land::Land;
use super::pieces::{Pieces, Stance};
use super::{Edge, Stage};
use crate::basics::geom::{Point, Rect, point};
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
const MOST_GROVES: f32 = 12.0;
/// Where its fellows stand, in its own widths and heights from its foot, and how large they are beside it.
const FELLOWS: [(Point, f32); 2] = [(point(0.62, 0.14), 0.74), (point(-0.58, 0.2), 0.6)];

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
    let inside =
        stage.ground.inset(INSIDE_GROUND.max(if scene.fringe == Fringe::Surf { SURF * unit } else { 0.0 }));
    let near = stage.safe.inset(-BEYOND_SAFE);
    let (left, right) = (inside.x.max(near.x), inside.right().min(near.right()));
    let (top, floor) = (land.horizon + 3.0 * unit, inside.bottom().min(near.bottom()));
    // Each side has a start and an end, and the way from a point of it to the middle of a picture that stands there.
    let sides = [
        (point(left, floor), point(right, floor), point(0.0, -0.5)),
        (point(left, floor), point(left, top), point(0.5, -0.5)),
        (point(right, floor), point(right, top), point(-0.5, -0.5)),
    ];
    let limits = Rect::around([point(left, inside.y), point(right, floor)]).inset(-0.01);
    let may_stand = |area: Rect, pieces: &Pieces| {
        limits.contains(area) && !area.corners().into_iter().any(|corner| pieces.is_on_patch(corner))
    };
    // The tallest lead a grove, each in its turn. The others only keep them company.
    let tallest = names.iter().map(|name| scene.size_of(name)).fold(0.0, f32::max);
    random.shuffle(&mut names);
    let mut leaders = names.iter().filter(|name| scene.size_of(name) >= LEADS_FROM * tallest).cycle();
    // In line art, more groves stand for the thickets.
    let closer = if stage.has_color { 1.0 } else { 1.0 - 0.45 * scene.thickets };
    for (from, to, inward) in sides {
        let is_foot = inward.x == 0.0;
        let groves = ((to - from).length() / (APART[usize::from(!is_foot)] * closer * unit))
            .clamp(1.0, MOST_GROVES)
            .round();
        for grove in 0..groves as usize {
            let Some(&name) = leaders.next() else { return };
            let at = from + (to - from) * ((grove as f32 + between(&mut random, 0.25, 0.75)) / groves);
            let places =
                SHARES.into_iter().flat_map(|share| [0, 1, -1, 2, -2, 3, -3].map(|steps| (share, steps)));
            // At the foot it stands back, so that its fellows can stand before it.
            let back = point(0.0, if is_foot { -0.8 * unit } else { 0.0 });
            let placed = places.into_iter().find_map(|(share, steps)| {
                let (size, at) = (
                    pieces.size(name, share)?,
                    at + back + (to - from).unit() * (steps as f32 * STEP * unit),
                );
                let area = Rect::centered(at + point(inward.x * size.width, inward.y * size.height), size);
                (may_stand(area, pieces) && pieces.put(name, area, Stance::Outskirts))
                    .then_some((share, area))
            });
            let Some((share, first)) = placed else { continue };
            for (index, (aside, smaller)) in FELLOWS.into_iter().enumerate() {
                let own_kind = (index == 0 && !pieces.is_house(name)).then_some(name);
                let Some(fellow) = own_kind.or_else(|| random.pick(&names)) else { continue };
                let share = if scene.size_of(fellow) < LEADS_FROM * tallest {
                    0.9
                } else {
                    (smaller * share).max(SHARES[4])
                };
                let Some(size) = pieces.size(fellow, share) else { continue };
                // In a narrow margin there is room only further down.
                [(1.0, 1.0), (1.4, 0.3), (-0.6, 3.4), (0.5, 3.4)].into_iter().any(|(across, down)| {
                    let foot = point(
                        first.center().x + across * aside.x * first.width,
                        first.bottom() + down * aside.y * first.height,
                    );
                    let area = Rect::centered(foot - point(0.0, size.height / 2.0), size);
                    may_stand(area, pieces) && pieces.put(fellow, area, Stance::Outskirts)
                });
            }
        }
    }
}
