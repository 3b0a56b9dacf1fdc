//! The pictures on a page: how large each is, whether another may stand somewhere, and painting them from back to front.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Stage;
use super::brush::{Brush, Outlines, fine_line};
use super::deep_space::moon_top;
use super::fringe::is_behind_outskirts;
use super::land::Land;
use super::patches::PatchOutline;
use crate::art::scenery::is_vignette;
use crate::basics::geom::{Point, Rect, Size, Transform, point, size};
use crate::basics::random::Fingerprint;
use crate::frame::{Content, Frame, Layer, Paint};
use crate::spec::scene::{Fringe, SceneLook, Skyline};

/// The least longer side of a picture, in points. Line art needs more, or its lines run together.
const LEAST_IN_COLOR: f32 = 13.0;
const LEAST_IN_BLACK: f32 = 24.0;
/// The lines that a picture is measured with, in hundredths of its side.
const USUAL_LINE: f32 = 1.9;

/// A picture with this longer side has the scene's fine line. Others have from so much of it to so much.
const SIDE_FOR_FINE_LINE: f32 = 42.0;
const LIGHTEST: f32 = 0.85;
const HEAVIEST: f32 = 1.7;
/// A vignette was drawn to fill a page, so as scenery its many lines must be lighter.
const FOR_VIGNETTE: f32 = 0.76;

/// The share of the page's width that pictures may take in a strip that has no road.
const MOST_OF_STRIP: f32 = 0.42;

/// A town plants its houses as a wood does its trees. Whatever is like this never stands behind another, or is tiny.
const HOUSE: &str = "🏠";
/// Where a house is 10.
const LARGE_ANIMAL: f32 = 6.0;

/// How a picture stands among the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    /// It keeps off patches, and little of it is hidden.
    Alone,
    /// It may be partly behind another, as a tree in a wood is.
    Tree,
    OnPatch,
    /// The subject of a picture without a maze. Nothing comes near it.
    Hero,
    /// In the sky, or on the horizon.
    Far,
    /// In the margin, as a part of the ground. Others of its kind may hide a little of it.
    Outskirts,
}

struct Piece<'a> {
    name: &'a str,
    area: Rect,
    stance: Stance,
}

pub struct Pieces<'a> {
    stage: &'a Stage<'a>,
    land: &'a Land,
    sizes: BTreeMap<&'a str, Option<Size>>,
    placed: Vec<Piece<'a>>,
    /// Where something is that no picture may cover.
    pub reserved: Vec<Rect>,
    pub patches: Vec<PatchOutline>,
}

pub fn foot(area: Rect) -> Point {
    point(area.center().x, area.bottom() - 0.08 * area.height)
}

impl<'a> Pieces<'a> {
    pub fn new(stage: &'a Stage<'a>, land: &'a Land) -> Self {
        Self {
            stage,
            land,
            sizes: BTreeMap::new(),
            placed: Vec::new(),
            reserved: Vec::new(),
            patches: Vec::new(),
        }
    }

    /// A picture's size on this page, at some share of its true size. None if the page may not show it.
    pub fn size(&mut self, name: &'a str, share: f32) -> Option<Size> {
        let Size { width, height } =
            (*self.sizes.entry(name).or_insert_with(|| true_size(self.stage, name)))?;
        let least = if self.stage.has_color { LEAST_IN_COLOR } else { LEAST_IN_BLACK };
        let share = share.max(least / width.max(height));
        Some(size(width * share, height * share))
    }

    /// Puts a picture in a box, if it may stand there.
    pub fn put(&mut self, name: &'a str, area: Rect, stance: Stance) -> bool {
        let piece = Piece { name, area, stance };
        let may_stand = (stance == Stance::Outskirts || self.land.bounds.contains(area))
            && self.land.is_free(area)
            && (matches!(stance, Stance::Far | Stance::Hero) || self.is_on_land(area))
            && !self.would_lie_on_the_moon(&piece)
            && !self.would_crowd_a_strip(&piece)
            && !self.reserved.iter().any(|other| other.overlaps(area))
            && self.placed.iter().all(|other| !other.area.overlaps(area) || self.can_overlap(&piece, other))
            && !self.placed.iter().any(|other| looks_stacked(&piece, other))
            && (stance == Stance::OnPatch
                || !area
                    .inset(0.15 * area.width.min(area.height))
                    .corners()
                    .into_iter()
                    .chain([foot(area), area.center()])
                    .chain([-0.5, 0.5].map(|side| area.center() + point(side * area.width, 0.0)))
                    .any(|at| self.is_on_patch(at)));
        if may_stand {
            self.placed.push(piece);
        }
        may_stand
    }

    /// With little of it below the horizon, a thing would stand in the sea or the sky.
    fn is_on_land(&self, area: Rect) -> bool {
        area.y >= self.land.ceiling && area.bottom() >= self.land.horizon + 0.45 * area.height
    }

    /// A planet belongs in the sky.
    fn would_lie_on_the_moon(&self, piece: &Piece) -> bool {
        self.stage.scene.fringe == Fringe::Craters && piece.area.bottom() > moon_top(self.stage, self.land)
    }

    /// The strip under the roads is free from end to end, and would get a row of all that fits nowhere else. So would the
    /// one over them, where there is no horizon.
    fn would_crowd_a_strip(&self, piece: &Piece) -> bool {
        let is_open = self.land.horizon < self.land.sky.bottom();
        let strip = |piece: &Piece| match piece.stance {
            Stance::OnPatch | Stance::Outskirts => None,
            _ if piece.area.bottom() > self.land.lowest_road => Some(Ordering::Greater),
            _ => (is_open && piece.area.center().y < self.land.sky.bottom()).then_some(Ordering::Less),
        };
        let fellows = self.placed.iter().chain([piece]).filter(|other| strip(other) == strip(piece));
        !self.stage.roads.curves.is_empty()
            && strip(piece).is_some()
            && fellows.map(|other| other.area.width).sum::<f32>() > MOST_OF_STRIP * self.land.bounds.width
    }

    /// Puts a picture in a box, whatever else is there.
    pub fn insist(&mut self, name: &'a str, area: Rect, stance: Stance) {
        self.placed.push(Piece { name, area, stance });
        self.reserved.push(area);
    }

    /// A picture may hide a part of a tree or a corner of anything, if it plainly stands in front. Line art has less
    /// of that, since nothing but lines tells one thing from the next.
    fn can_overlap(&self, one: &Piece, other: &Piece) -> bool {
        let (back, front) = if one.area.bottom() < other.area.bottom() { (one, other) } else { (other, one) };
        let (behind, before) = (back.area, front.area);
        let across = behind.right().min(before.right()) - behind.x.max(before.x);
        let shared = across * (behind.bottom() - behind.y.max(before.y));
        let is_in_front = before.bottom() - behind.bottom() > 0.1 * before.height.min(behind.height);
        // A building's door and an animal's face are near the middle.
        let hides_middle = (before.center().x - behind.center().x).abs() < 0.3 * behind.width;
        let most_hidden = match back.stance {
            // The ground is painted first, so nothing in it can stand in front of a picture.
            _ if (back.stance == Stance::Outskirts) != (front.stance == Stance::Outskirts) => 0.0,
            Stance::Outskirts if self.is_house(back.name) || self.is_house(front.name) => 0.0,
            Stance::Alone | Stance::OnPatch if hides_middle => 0.0,
            // The tree would seem to grow out of an animal's head.
            Stance::Tree if hides_middle && front.stance != Stance::Tree => 0.0,
            _ if !is_in_front => 0.04,
            Stance::Tree | Stance::Outskirts => 0.3,
            _ => 0.02,
        };
        let share = if self.stage.has_color { 1.0 } else { 0.6 };
        shared
            <= share * (most_hidden * behind.width * behind.height).min(0.45 * before.width * before.height)
    }

    pub fn is_house(&self, name: &str) -> bool {
        self.stage.scene.are_alike(HOUSE, name)
    }

    pub fn is_on_patch(&self, at: Point) -> bool {
        self.patches.iter().any(|patch| patch.holds(at, 1.08))
    }

    /// The outskirts do not count where they stand well on the fringe.
    pub fn covers(&self, area: Rect) -> bool {
        let may_be_under = self.stage.has_color || is_behind_outskirts(self.stage);
        let counts = |piece: &Piece| piece.stance != Stance::Outskirts || !may_be_under;
        self.placed.iter().any(|piece| counts(piece) && piece.area.overlaps(area))
    }

    /// Whether nothing is in a box but perhaps the edge of a tree, which looks well in front of a thicket.
    pub fn leaves_open(&self, area: Rect) -> bool {
        self.placed.iter().all(|piece| {
            !piece
                .area
                .inset(if matches!(piece.stance, Stance::Tree | Stance::Outskirts) {
                    0.3 * piece.area.width.min(piece.area.height)
                } else {
                    0.0
                })
                .overlaps(area)
        }) && !self.reserved.iter().any(|other| other.overlaps(area))
            && !area.corners().into_iter().any(|corner| self.is_on_patch(corner))
    }

    pub fn has_heroes(&self) -> bool {
        self.placed.first().is_some_and(|piece| piece.stance == Stance::Hero)
    }

    pub fn count(&self, name: &str) -> usize {
        self.placed.iter().filter(|piece| piece.name == name).count()
    }

    pub fn cast_shadows(&self, brush: &mut Brush, look: &SceneLook) {
        if look.skyline == Skyline::Open {
            return;
        }
        for Piece { name, area, stance } in &self.placed {
            let is_standing =
                matches!(stance, Stance::Alone | Stance::Tree | Stance::Hero | Stance::Outskirts)
                    && !self.stage.scene.is_floating(name);
            if is_standing && area.width > 1.8 * self.stage.unit() {
                let (across, color) = (0.5 * area.width, self.land.color(look, area.bottom()));
                let down = (0.2 * across).min(0.12 * area.height + 1.0);
                let center = point(area.center().x, area.bottom() - 0.45 * down);
                brush.shade(color.toward(look.shade, 0.33), 0.12, |path| path.oval(center, across, down));
            }
        }
    }

    /// Returns the name and the box of each.
    pub fn paint(mut self, frame: &mut Frame) -> Vec<(String, Rect)> {
        self.placed.sort_by(|one, other| one.area.bottom().total_cmp(&other.area.bottom()));
        for Piece { name, area, stance } in &self.placed {
            // Most look toward the middle of the page, but a herd does not all look one way.
            let is_contrary = Fingerprint::default().number(area.x.to_bits().into()).0.is_multiple_of(4)
                && *stance != Stance::Hero;
            let looks_right = (area.center().x < self.land.bounds.center().x) != is_contrary;
            // A large picture with the lines of a small one would look faint beside it.
            let weight = (area.width.max(area.height) / SIDE_FOR_FINE_LINE).cbrt().clamp(LIGHTEST, HEAVIEST);
            let weight =
                if is_vignette(name) && *stance != Stance::Hero { FOR_VIGNETTE * weight } else { weight };
            let layer = if *stance == Stance::Outskirts { Layer::Ground } else { Layer::Things };
            frame.on_layer(layer, |frame| {
                draw(frame, self.stage, name, *area, looks_right, weight * fine_line(self.stage))
            });
        }
        self.placed.into_iter().map(|piece| (piece.name.to_owned(), piece.area)).collect()
    }
}

fn true_size(stage: &Stage, name: &str) -> Option<Size> {
    let scene = stage.scene;
    let is_rival =
        stage.characters.iter().flatten().chain(stage.kept_out).any(|other| scene.are_alike(other, name));
    // In a picture without a maze, a vignette or another large animal would be taken for one of its characters.
    let is_rival = is_rival
        || (stage.roads.curves.is_empty()
            && (is_vignette(name)
                || !stage.has_title && scene.is_facing_left(name) && scene.size_of(name) >= LARGE_ANIMAL));
    let is_outgrown = stage.is_for_older && scene.is_for_the_young(name);
    if is_rival || is_outgrown || (!stage.has_color && scene.needs_color(name)) {
        return None;
    }
    let Rect { width, height, .. } = (stage.pictures)(name, USUAL_LINE)?.bounds();
    // The wider the roads, the younger the child, and the more the small things are enlarged.
    let youth = (stage.cell() / stage.unit() - 5.0).clamp(0.0, 1.6) * 0.018;
    let units = scene.size_of(name) * (1.0 + youth * (10.0 - scene.size_of(name)).max(0.0));
    let scale = units * scene.scale.unwrap_or(1.0) * stage.unit() / width.max(height);
    (width > 0.0 && height > 0.0).then(|| size(width * scale, height * scale))
}

/// Whether one picture would seem to stand on top of another. Only the rows of one crop may.
fn looks_stacked(one: &Piece, other: &Piece) -> bool {
    let (upper, lower) =
        if one.area.y < other.area.y { (one.area, other.area) } else { (other.area, one.area) };
    // Trees may stand behind each other, but not in line.
    let in_line = if one.stance == other.stance && matches!(one.stance, Stance::Tree | Stance::Outskirts) {
        0.2
    } else {
        0.45
    };
    (one.stance != Stance::OnPatch || one.name != other.name)
        && (upper.bottom() - lower.y).abs() < 0.35 * upper.height.min(lower.height)
        && (upper.center().x - lower.center().x).abs() < in_line * lower.width.max(upper.width)
}

/// Fits a picture into a box, turned to the right if that is wished and does it no harm. Line art is
/// drawn with lines of about the width given.
pub fn draw(frame: &mut Frame, stage: &Stage, name: &str, area: Rect, looks_right: bool, line: f32) {
    let line = 100.0 * line / area.width.max(area.height);
    let Some(picture) = (stage.pictures)(name, line) else { return };
    let mut place = picture.bounds().fitted_into(area);
    if looks_right && stage.scene.is_facing_left(name) {
        place = place.post_concat(Transform::from_row(-1.0, 0.0, 0.0, 1.0, 2.0 * area.center().x, 0.0));
    }
    let first = frame.items.len();
    frame.append(Frame::clone(&picture), place);
    for item in &mut frame.items[first..] {
        if let Content::Shape(_, Paint::Stroke(_, width, _)) = &mut item.content {
            *width = width.max(stage.least_line);
        }
    }
}
