//! A scene without a maze: two characters in their place, as a picture to colour or at the head of a page.

use super::pieces::{Pieces, Stance};
use super::{Edge, Land, Roads, Stage, landscape, look_of};
use crate::basics::geom::{Rect, Transform, point, size};
use crate::basics::random::Fingerprint;
use crate::frame::Frame;
use crate::plan::Visit;

/// Where things stand, in shares of the picture's width and height.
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
        horizon: 0.52,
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
        horizon: 0.42,
        feet: [[0.62, 0.92], [0.18, 0.68]],
        rooms: [[0.56, 0.48], [0.22, 0.2]],
        cells: 4.8,
    },
];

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
    let Arrangement { horizon, feet, rooms, cells } =
        ARRANGEMENTS[if has_characters { visit.turn % ARRANGEMENTS.len() } else { 0 }];
    let cell = (safe.width * safe.height).sqrt() / cells;
    let stage = Stage {
        scene: &visit.scene.spec,
        pictures: &|name, line| visit.picture(name, has_color, line),
        has_color,
        key,
        turn: visit.turn,
        roads: &Roads::none(),
        place: Transform::from_row(cell, 0.0, 0.0, cell, safe.x, safe.y + horizon * safe.height),
        characters: [0, 1].map(|index| Some(visit.characters.as_ref()?.names[index].as_str())),
        ground,
        edge,
        safe,
        on_roads: &[],
        keep_clear,
        has_title: !has_characters,
        least_line,
        has_letters: false,
        road_tint: None,
    };
    let (look, usual) = (look_of(&stage), Default::default());
    let look = look.unwrap_or(&usual);
    let land = Land::new(&stage, look);
    let mut pieces = Pieces::new(&stage, &land);
    // In every second round they change sides.
    let is_mirrored = visit.turn / ARRANGEMENTS.len() % 2 == 1;
    for (index, name) in stage.characters.into_iter().enumerate().filter(|_| has_characters) {
        let Some((name, own)) =
            name.and_then(|name| Some((name, visit.picture(name, has_color, 1.0)?.bounds().size())))
        else {
            continue;
        };
        let scale = own.scale_into(size(rooms[index][0] * safe.width, rooms[index][1] * safe.height));
        let across = if is_mirrored { 1.0 - feet[index][0] } else { feet[index][0] };
        let foot = safe.origin() + point(across * safe.width, feet[index][1] * safe.height);
        let own = size(scale * own.width, scale * own.height);
        pieces.insist(name, Rect::centered(foot - point(0.0, own.height / 2.0), own), Stance::Hero);
    }
    let mut frame = landscape(&stage, look, &land, &mut pieces);
    pieces.paint(&mut frame);
    frame
}
