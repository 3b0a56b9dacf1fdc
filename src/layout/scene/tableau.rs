//! A scene without a maze: two characters in their place, as a picture to colour or at the head of a page.

use super::pieces::{Pieces, Stance};
use super::{Edge, Land, Roads, Stage, landscape, look_of};
use crate::basics::geom::{Rect, Transform, point, size};
use crate::basics::random::Fingerprint;
use crate::frame::Frame;
use crate::plan::Visit;

/// Where things stand, in shares of the picture's width and height.
#[derive(Clone, Copy)]
struct Arrangement {
    horizon: f32,
    /// For each character, the point under its feet and the most that it may take.
    feet: [[f32; 2]; 2],
    rooms: [[f32; 2]; 2],
    /// The scenery is as large as beside roads with so many cells along the picture's side.
    cells: f32,
}

/// They take turns, so that two pictures of one scene differ at a glance.
const ARRANGEMENTS: [Arrangement; 4] = [
    Arrangement {
        horizon: 0.3,
        feet: [[0.34, 0.84], [0.78, 0.9]],
        rooms: [[0.48, 0.52], [0.26, 0.26]],
        cells: 6.0,
    },
    Arrangement {
        horizon: 0.44,
        feet: [[0.4, 0.9], [0.84, 0.93]],
        rooms: [[0.62, 0.56], [0.18, 0.2]],
        cells: 4.6,
    },
    Arrangement {
        horizon: 0.22,
        feet: [[0.68, 0.62], [0.24, 0.9]],
        rooms: [[0.46, 0.36], [0.3, 0.24]],
        cells: 5.2,
    },
    Arrangement {
        horizon: 0.36,
        feet: [[0.62, 0.92], [0.18, 0.68]],
        rooms: [[0.56, 0.48], [0.22, 0.2]],
        cells: 4.8,
    },
];

/// For a traveller and a larger creature, beside which it would otherwise be a speck.
const SIDE_BY_SIDE: Arrangement = Arrangement {
    horizon: 0.34,
    feet: [[0.33, 0.9], [0.74, 0.92]],
    rooms: [[0.48, 0.62], [0.3, 0.4]],
    cells: 5.2,
};

const ALONE: Arrangement =
    Arrangement { horizon: 0.31, feet: [[0.5, 0.9]; 2], rooms: [[0.86, 0.62]; 2], cells: 4.6 };

/// A character of this size, where a house is 10, fills its room. A smaller one takes at least these shares of it.
const FILLS_ITS_ROOM: f32 = 8.0;
const LEAST_SHARES: [f32; 2] = [0.75, 0.55];

pub struct Tableau<'a> {
    pub visit: &'a Visit,
    pub has_color: bool,
    pub key: Fingerprint,
    pub ground: Rect,
    pub edge: Edge,
    /// Every picture stays within this.
    pub safe: Rect,
    pub least_line: f32,
}

/// With its characters in front.
pub fn tableau(tableau: &Tableau, keep_clear: &[Rect]) -> Frame {
    paint(tableau, keep_clear, true)
}

/// Without them, round things that will be put where it is to `keep_clear`.
pub fn backdrop(tableau: &Tableau, keep_clear: &[Rect]) -> Frame {
    paint(tableau, keep_clear, false)
}

fn paint(tableau: &Tableau, keep_clear: &[Rect], has_characters: bool) -> Frame {
    let Tableau { visit, has_color, key, ground, edge, safe, least_line } = *tableau;
    let names = visit.characters.as_ref().map(|pair| &pair.names).filter(|_| has_characters);
    let is_alone = names.is_some_and(|[one, other]| one == other);
    // Of two creatures, the larger has the larger place.
    let spec = &visit.scene.spec;
    let is_swapped = names
        .is_some_and(|[one, other]| spec.is_facing_left(other) && spec.size_of(other) > spec.size_of(one));
    let Arrangement { horizon, feet, rooms, cells } = match has_characters {
        true if is_alone => ALONE,
        true if is_swapped => SIDE_BY_SIDE,
        true => ARRANGEMENTS[visit.turn % ARRANGEMENTS.len()],
        false => ARRANGEMENTS[0],
    };
    let cell = (safe.width * safe.height).sqrt() / cells;
    let place = Transform::from_row(cell, 0.0, 0.0, cell, safe.x, safe.y + horizon * safe.height);
    let (roads, has_title) = (Roads::none(), !has_characters);
    let plain = Stage::of(visit, has_color, &roads, place, ground);
    let kept_out = &visit.elsewhere.iter().map(String::as_str).collect::<Vec<_>>();
    let stage = Stage { key, edge, safe, keep_clear, kept_out, has_title, least_line, ..plain };
    let (look, usual) = (look_of(&stage), Default::default());
    let look = look.unwrap_or(&usual);
    let land = Land::new(&stage, look);
    let mut pieces = Pieces::new(&stage, &land);
    // In every second round they change sides.
    let is_mirrored = visit.turn / ARRANGEMENTS.len() % 2 == 1;
    let cast = [0, 1].map(|index| stage.characters[index ^ usize::from(is_swapped)]);
    for (index, name) in
        cast.into_iter().enumerate().take(if is_alone { 1 } else { 2 }).filter(|_| has_characters)
    {
        let Some((name, own)) =
            name.and_then(|name| Some((name, visit.picture(name, has_color, 1.0)?.bounds().size())))
        else {
            continue;
        };
        let scale = own.scale_into(size(rooms[index][0] * safe.width, rooms[index][1] * safe.height));
        // A pear beside a dinosaur is no larger than a pear need be to be coloured.
        let true_share = (visit.scene.spec.size_of(name) / FILLS_ITS_ROOM).clamp(LEAST_SHARES[index], 1.0);
        let scale = if is_alone || is_swapped { scale } else { scale * true_share };
        let across = if is_mirrored { 1.0 - feet[index][0] } else { feet[index][0] };
        let foot = safe.origin() + point(across * safe.width, feet[index][1] * safe.height);
        let own = size(scale * own.width, scale * own.height);
        pieces.insist(name, Rect::centered(foot - point(0.0, own.height / 2.0), own), Stance::Hero);
    }
    if is_alone {
        // It brings its own props. Small ones squeezed in beside it would be too fine for a crayon.
        pieces.reserved.push(Rect { y: land.horizon + 1.5 * stage.unit(), ..ground });
    }
    let mut frame = landscape(&stage, look, &land, &mut pieces);
    pieces.paint(&mut frame);
    frame
}
