//! Choosing how large the pictures at a maze's doors can be, and whether there is room for words under them.

use super::door_marks::{Setting, printable};
use super::door_tags::{CLEARANCE, FIRM, MILD, SIDEWAYS, Tag};
use crate::basics::geom::{MM, Rect, Transform};
use crate::frame::Frame;
use crate::layout::text::{Align, Block};
use crate::maze::Maze;
use crate::plan::{DoorPictures, PENCIL, Puzzle};

/// Pictures give way before they make a maze smaller than this.
const LEAST_SHARE_OF_ROOM: f32 = 0.75;
/// A theme's characters are big enough to colour, and a maze gives up more of its room for them.
const CHARACTER: f32 = 34.0 * MM;
/// The shares of that size which they go through, and those at which they are first tried right at their doors.
const CHARACTER_SHARES: [f32; 5] = [1.0, 0.9, 0.8, 0.7, 0.63];
const AT_ITS_DOOR: [f32; 4] = [1.0, 0.8, 0.63, 0.5];
const LEAST_SHARE_BESIDE_CHARACTERS: f32 = 0.65;
/// The same where the maze was shaped for them: a plain one, and one that also shares its page with a legend.
const SHARES_IN_PLANNED_ROOM: [f32; 2] = [0.86, 0.76];
/// The shares of their usual size that other pictures go through, and the least that they have while a pencil fits.
const PICTURE_SHARES: [f32; 3] = [1.0, 0.85, 0.7];
const LEAST_PICTURE_SHARE: f32 = 0.5;

/// The marks at the doors, and the transform from the maze's grid to the page.
type Fitted = (Frame, Transform);

struct Trial<'a> {
    setting: &'a Setting<'a>,
    room: Rect,
    pictures: &'a DoorPictures,
    /// The layout's size for a picture, and the cell that the maze would have without any marks.
    usual: f32,
    bare_cell: f32,
}

/// A puzzle's pictures, with a theme's hero turned round if it would stand with its back to the maze.
pub fn facing_the_maze(puzzle: &Puzzle, maze: &Maze) -> Option<DoorPictures> {
    let (pictures, grid) = (puzzle.door_pictures.as_ref()?, maze.grid());
    let is_on_left = grid.center(maze.doors[0].cell).x < grid.bounds.center().x;
    if !(puzzle.decor.has_characters && puzzle.decor.is_hero_facing_left && is_on_left) {
        return Some(pictures.clone());
    }
    let [hero, goal] = (**pictures).clone();
    Some(DoorPictures::new([hero.transformed(Transform::from_scale(-1.0, 1.0)), goal]))
}

pub fn fit(setting: &Setting, room: Rect, pictures: &DoorPictures) -> Fitted {
    let grid = setting.figure.maze.grid();
    let (usual, bare_cell) =
        (setting.styles.plan.layout.marks.picture_size.0, grid.bounds.size().scale_into(room.size()));
    let trial = Trial { setting, room, pictures, usual, bare_cell };
    // Characters could be taken for part of a drawing, and the doors of a fine or a wide maze are easy to miss.
    let is_named = setting.has_room_for_characters || grid.seam.is_some();
    let as_characters = setting.has_characters.then(|| trial.characters(is_named)).flatten();
    as_characters.or_else(|| is_named.then(|| trial.named())?).unwrap_or_else(|| trial.unnamed())
}

impl Trial<'_> {
    fn fit(&self, side: f32, insistence: f32, is_named: bool) -> Fitted {
        let setting = self.setting;
        let tag = |door: usize| {
            let mut block = printable(setting.styles, &self.pictures[door], side * setting.scale);
            if is_named {
                block = Block::column([block, Block::gap(CLEARANCE), setting.label(door)], Align::Center);
            }
            Some(Tag { block, is_picture: true, is_named, may_turn: false, insistence })
        };
        setting.fit(self.room, &[0, 1].map(tag))
    }

    /// The least cell that leaves the maze this share of its room.
    fn cell_for(&self, share: f32) -> f32 {
        self.setting.least_cell.max(share * self.bare_cell)
    }

    fn characters(&self, is_named: bool) -> Option<Fitted> {
        let Setting { figure, has_room_for_characters, .. } = *self.setting;
        let wanted = self.cell_for(match has_room_for_characters {
            true => SHARES_IN_PLANNED_ROOM[usize::from(!figure.maze.marks.items.is_empty())],
            false => LEAST_SHARE_BESIDE_CHARACTERS,
        });
        // Beside a straight side, a large character that stepped aside would end up far from its door.
        let is_at_a_side = |door| {
            figure.door(door, Transform::identity()).1.is_some_and(|outward| outward.x.abs() > SIDEWAYS)
        };
        let may_insist =
            has_room_for_characters && !figure.maze.grid().is_in_motif() && (0..2).any(is_at_a_side);
        let at_doors = AT_ITS_DOOR.map(|share| (share, FIRM)).into_iter().filter(|_| may_insist);
        let sizes = at_doors.chain(CHARACTER_SHARES.map(|share| (share, MILD)));
        let mut tries = sizes
            .map(|(share, insistence)| self.fit(share * CHARACTER.max(self.usual), insistence, is_named));
        tries.find(|fitted| fitted.1.sx >= wanted)
    }

    fn named(&self) -> Option<Fitted> {
        let tries = || PICTURE_SHARES.into_iter().map(|share| self.fit(share * self.usual, MILD, true));
        let leaving = |share: f32| tries().find(|fitted| fitted.1.sx >= self.cell_for(share));
        leaving(LEAST_SHARE_OF_ROOM).or_else(|| leaving(LEAST_SHARE_BESIDE_CHARACTERS))
    }

    fn unnamed(&self) -> Fitted {
        let insistence = if self.setting.has_room_for_characters { MILD } else { FIRM };
        let mut fitted = self.fit(self.usual, insistence, false);
        let shares = PICTURE_SHARES.map(|share| (share, self.cell_for(LEAST_SHARE_OF_ROOM)));
        for (share, least) in shares.into_iter().chain([(LEAST_PICTURE_SHARE, PENCIL)]) {
            if fitted.1.sx < least {
                fitted = self.fit(share * self.usual, MILD, false);
            }
        }
        fitted
    }
}
