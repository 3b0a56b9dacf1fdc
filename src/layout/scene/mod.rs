//! A maze as an illustrated place.
//!
//! All here is looks, made after the maze and deciding nothing about it. `roads` bends the maze into winding ways.
//! `land` then measures the ground that they leave, `compose` fills it with pictures, and the other files each paint one
//! part, from the sky at the back to the characters in front. In black ink the same shapes are outlines to colour.

mod banks;
mod brush;
mod compose;
mod deep_space;
mod doors;
mod fringe;
mod land;
mod outskirts;
mod patches;
mod pieces;
mod plants;
mod roads;
mod sky;
mod skyline;
mod tableau;
mod terrain;
#[cfg(test)]
mod tests;
mod texture;
mod thickets;
mod trim;
mod ways;

use std::sync::Arc;

pub use doors::{CONTOUR, GO, STOP};
pub use pieces::draw as draw_picture;
pub use roads::{MARGIN, Plot, Roads};
pub use tableau::{Tableau, backdrop, tableau};
pub use ways::answer;

use crate::basics::color::Color;
use crate::basics::geom::{Rect, Transform, magnification};
use crate::basics::random::{Fingerprint, Random};
use crate::frame::{Frame, Layer};
use crate::plan::{ROAD_WIDTH, ROADS_SHARE, Visit};
use crate::spec::scene::{GrayPart, RoadMarks, SceneLook, SceneSpec, Skyline};
use brush::Brush;
use land::Land;
use pieces::Pieces;

/// Finds a picture by its name, in the page's ink. For line art, it is also told the width that the lines should have,
/// in hundredths of the picture's longer side.
pub type Pictures<'a> = Box<dyn Fn(&str, f32) -> Option<Arc<Frame>> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The ground runs to the very edge of its rectangle.
    Bleed,
    /// It ends at a wavy line just inside.
    Framed,
}

/// All that a page of a scene is painted from. Lengths are in points.
pub struct Stage<'a> {
    pub scene: &'a SceneSpec,
    pub pictures: Pictures<'a>,
    pub has_color: bool,
    /// For an older child, the sun has no face and the scenery has no toys.
    pub is_for_older: bool,
    pub key: Fingerprint,
    /// How many pages of this scene came before, so that each has another look than the last.
    pub turn: usize,
    pub roads: &'a Roads,
    /// From the grid to the page, as [`grid_place`] gives it.
    pub place: Transform,
    /// The pictures at the start and at the finish.
    pub characters: [Option<&'a str>; 2],
    pub ground: Rect,
    pub edge: Edge,
    /// Every picture stays within this.
    pub safe: Rect,
    /// Pictures that no scenery may look like, such as a rule's things.
    pub kept_out: &'a [&'a str],
    /// Where text or a sign will be.
    pub keep_clear: &'a [Rect],
    /// Whether the words above are a title, which stands in the sky and not over it.
    pub has_title: bool,
    pub least_line: f32,
    /// Whether letters or signs will be printed on the road, which is then pale and has no marks.
    pub has_letters: bool,
    /// In black ink, the pale grey that sets the land apart from the roads, if the page may have one.
    pub gray: Option<Color>,
}

/// How much further toward black than that pale grey a night is, a way on white land, and a narrow street.
const NIGHT_DEPTH: f32 = 0.27;
const WAY_DEPTH: f32 = 0.115;
const STREET_DEPTH: f32 = 0.165;

impl<'a> Stage<'a> {
    /// A plain one, which fills `ground` and has nothing to keep clear of. Each user changes what it needs.
    pub fn of(visit: &'a Visit, has_color: bool, roads: &'a Roads, place: Transform, ground: Rect) -> Self {
        Self {
            scene: &visit.scene.spec,
            pictures: Box::new(move |name, line| visit.picture(name, has_color, line)),
            has_color,
            is_for_older: visit.is_for_older,
            key: Fingerprint::default(),
            turn: visit.turn,
            roads,
            place,
            characters: [0, 1].map(|door| Some(visit.characters.as_ref()?.names[door].as_str())),
            ground,
            edge: Edge::Bleed,
            safe: ground,
            kept_out: &[],
            keep_clear: &[],
            has_title: false,
            least_line: 0.0,
            has_letters: false,
            gray: None,
        }
    }

    /// In black ink, on a page that may have greys: that of the land, and that of the way.
    fn grays(&self) -> Option<[Color; 2]> {
        self.gray.map(|gray| match self.scene.gray {
            GrayPart::Land => [gray, Color::WHITE],
            GrayPart::Night => [gray.toward(Color::BLACK, NIGHT_DEPTH), Color::WHITE],
            // Among narrow grey ways the eye would follow the white between them, unless they are dark streets.
            GrayPart::Way if self.is_for_older && self.scene.way.marks != RoadMarks::Dashes => {
                [gray, Color::WHITE]
            }
            GrayPart::Way if self.is_for_older => [Color::WHITE, gray.toward(Color::BLACK, STREET_DEPTH)],
            GrayPart::Way => [Color::WHITE, gray.toward(Color::BLACK, WAY_DEPTH)],
        })
    }

    fn cell(&self) -> f32 {
        magnification(self.place)
    }

    /// A tenth of a house. Houses grow with the page, and less quickly with the roads.
    fn unit(&self) -> f32 {
        let side = (self.safe.width * self.safe.height).sqrt();
        0.055 * (self.cell().min(side / 6.0).max(side / 12.0) * side).sqrt().max(20.0)
    }

    /// Each part has a stream of its own, so that a change to one leaves the others as they were.
    fn random(&self, part: &str) -> Random {
        Random::new(self.key.text(part))
    }
}

pub struct Painting {
    pub frame: Frame,
    /// The name and the box of each picture that is only decoration.
    pub scenery: Vec<(String, Rect)>,
    /// The boxes of the characters at the start and the finish, or of their pads if they have no picture.
    pub characters: [Rect; 2],
    /// Where the names of the start and the finish may be written.
    pub tags: [Rect; 2],
}

/// The shares of the room that the roads may take from the sky and the sides, if they would be too narrow otherwise.
const MOST_ROADS_SHARE: [f32; 2] = [0.94, 0.9];

/// Where a grid lies in the room under a heading: as large as [`ROADS_SHARE`] allows, and low, under its sky.
pub fn grid_place(room: Rect, columns: f32, rows: f32, least_cell: f32) -> Transform {
    let [usual, most] = [ROADS_SHARE, MOST_ROADS_SHARE]
        .map(|share| (room.width * share[0] / columns).min(room.height * share[1] / rows));
    let cell = usual.max(least_cell.min(most));
    let spare = (room.height * ROADS_SHARE[1] - rows * cell).max(0.0);
    let below = roads::MARGIN * columns.min(rows) * cell + 0.15 * spare;
    let (left, top) = (room.center().x - columns * cell / 2.0, room.bottom() - below - rows * cell);
    Transform::from_row(cell, 0.0, 0.0, cell, left, top)
}

pub fn paint(stage: &Stage) -> Painting {
    let usual = SceneLook::default();
    let look = look_of(stage).unwrap_or(&usual);
    let land = Land::new(stage, look);
    let mut pieces = Pieces::new(stage, &land);
    let (doors, characters) = doors::paint(stage, &land, &mut pieces);
    let mut frame = landscape(stage, look, &land, &mut pieces);
    frame.on_layer(Layer::Maze, |frame| ways::paint(frame, stage));
    let scenery = pieces.paint(&mut frame);
    frame.append(doors, Transform::identity());
    Painting { frame, scenery, characters, tags: [0, 1].map(|door| doors::tag(stage, door)) }
}

fn look_of<'a>(stage: &Stage<'a>) -> Option<&'a SceneLook> {
    stage.scene.looks.get(stage.turn % stage.scene.looks.len().max(1))
}

/// Places the scenery among the `pieces`, and paints all that lies under it and under the roads.
fn landscape<'a>(
    stage: &'a Stage<'a>,
    look: &'a SceneLook,
    land: &'a Land,
    pieces: &mut Pieces<'a>,
) -> Frame {
    let mut brush = Brush::new(stage);
    pieces.reserved.extend(deep_space::body(stage).filter(|_| look.skyline == Skyline::Open));
    let light = sky::paint(&mut brush, stage, look, land, pieces);
    skyline::paint(&mut brush, stage, look, land, light);
    let patches = compose::fill(stage, look, land, pieces);
    outskirts::plant(stage, look, land, pieces);
    terrain::paint(&mut brush, stage, look, land);
    if look.skyline == Skyline::Open && !stage.roads.curves.is_empty() {
        deep_space::small_worlds(&mut brush, stage, look, land, pieces);
    }
    patches.iter().for_each(|patch| patch.paint(&mut brush, stage, look, land));
    let thickets = thickets::paint(&mut brush, stage, look, land, pieces);
    texture::paint(&mut brush, stage, look, land, pieces, &thickets);
    fringe::paint(&mut brush, stage, look, land, pieces);
    banks::paint(&mut brush, stage, look, land);
    pieces.cast_shadows(&mut brush, look);
    let mut frame = Frame::default();
    frame.on_layer(Layer::Ground, |frame| trim::to_edge(brush.frame, stage, look, frame));
    frame
}
