//! Fitting a maze into its room together with the arrows, labels and pictures at its doors.

use super::figure::{Figure, Inks};
use super::kit::Kit;
use super::symbols::{arrow, inner_door};
use super::text::Block;
use crate::color::Color;
use crate::frame::{Frame, Paint};
use crate::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::plan::DoorPictures;

/// Between a mark and anything else.
const CLEARANCE: f32 = 2.5;

pub struct Setting<'a> {
    pub kit: Kit<'a>,
    pub figure: &'a Figure<'a>,
    pub pictures: Option<&'a DoorPictures>,
    pub wall: Option<f32>,
    /// Pictures shrink before corridors get narrower than this.
    pub least_cell: f32,
    /// The size of the marks, as a share of the layout's.
    pub scale: f32,
}

/// A label or a picture.
#[derive(Clone)]
struct Tag {
    block: Block,
    is_picture: bool,
}

impl Setting<'_> {
    pub fn inks(&self, cell: f32) -> Inks {
        let (weight, outer) = (self.kit.wall_weight(cell, self.wall), self.kit.plan.theme.walls.outer.0);
        Inks { wall: Color::BLACK, ground: Color::WHITE, weight, outer }
    }

    /// The maze as large as `room` allows, with its marks, and the transform from its grid to the page.
    pub fn draw(&self, room: Rect) -> (Frame, Transform) {
        let full = self.kit.plan.theme.marks.picture_size.0 * self.scale;
        let mut fitted = self.fit(room, full);
        for share in [0.8, 0.65, 0.5] {
            if self.pictures.is_some() && fitted.1.sx < self.least_cell {
                fitted = self.fit(room, full * share);
            }
        }
        let (marks, place) = fitted;
        let mut frame = Frame::default();
        if self.kit.plan.theme.marks.tint_holes.0 {
            self.figure.tint_holes(&mut frame, place, self.kit.tint(0.25));
        }
        self.figure.draw(&mut frame, place, self.inks(place.sx), None);
        frame.append(marks, Transform::identity());
        (frame, place)
    }

    fn arrow_length(&self) -> f32 {
        self.kit.plan.theme.marks.arrow.0 * self.scale
    }

    fn fit(&self, room: Rect, picture_size: f32) -> (Frame, Transform) {
        let bounds = self.figure.maze.grid().bounds;
        let tags = [0, 1].map(|door| self.tag(door, picture_size));
        // Leaving room for an arrow on every side keeps mazes the same size from page to page.
        let band = self.arrow_length() + 2.0 * CLEARANCE;
        let mut cell = bounds.size().scale_into(room.inset(band).size()).max(0.01);
        let mut tries = 0;
        loop {
            let place = bounds.scaled_onto(cell, room.center());
            let overhang = self.figure.overhang(cell, self.inks(cell));
            let marks = self.marks(place, overhang, room, &tags);
            let grid = bounds.transformed(place);
            let all = grid.inset(-overhang).union(marks.bounds());
            let slack = size(room.width - all.width, room.height - all.height);
            tries += 1;
            if slack.width.min(slack.height) >= 0.0 || tries == 12 {
                let nudge =
                    |from: f32, to: f32, low: f32, high: f32| (low - from).max(0.0) + (high - to).min(0.0);
                let shift = point(
                    nudge(all.x, all.right(), room.x, room.right()),
                    nudge(all.y, all.bottom(), room.y, room.bottom()),
                );
                return (marks.transformed(shift.translation()), place.post_translate(shift.x, shift.y));
            }
            cell = (cell
                * (1.0 + (slack.width / grid.width).min(slack.height / grid.height) - 0.002 * tries as f32))
                .max(0.01);
        }
    }

    fn tag(&self, door: usize, picture_size: f32) -> Option<Tag> {
        let kit = self.kit;
        if let Some(pictures) = self.pictures {
            return Some(Tag { block: printable(kit, &pictures[door], picture_size), is_picture: true });
        }
        let text = kit.plan.labels.get(["start", "finish"][door]);
        kit.plan
            .theme
            .marks
            .labels
            .0
            .then(|| Tag { block: kit.label().scaled(self.scale).line(text), is_picture: false })
    }

    fn marks(&self, place: Transform, overhang: f32, room: Rect, tags: &[Option<Tag>; 2]) -> Frame {
        let (grid, color, mut frame) = (self.figure.maze.grid(), self.kit.accent(), Frame::default());
        let cell = place.sx * grid.pitch;
        let doors = [0, 1].map(|index| self.figure.door(index, place));
        let length = (0.4 * cell).clamp(self.arrow_length(), 1.5 * self.arrow_length());
        let half_width = (0.33 * length).min(0.42 * (doors[0].0 - doors[1].0).length()).min(0.5 * cell + 1.0);
        let mut arrows = [None; 2];
        for (index, (at, outward)) in doors.into_iter().enumerate() {
            let Some(outward) = outward else {
                inner_door(
                    &mut frame,
                    index,
                    at,
                    if self.figure.is_dense() { 0.27 } else { 0.38 } * cell,
                    color,
                );
                continue;
            };
            let [near, far] =
                [0.0, length].map(|along| at + outward * (overhang.min(3.0) + CLEARANCE / 2.0 + along));
            let corners =
                if index == 0 { arrow(far, near, half_width) } else { arrow(near, far, half_width) };
            frame.polygon(&corners, Paint::Fill(color));
            arrows[index] = Some((Rect::around(corners), outward));
        }
        let on_page = |side| {
            let (from, to) = grid.end_points(side);
            Rect::around([from, to, grid.midpoint(side)].map(|at| at.transformed(place)))
        };
        let mut obstacles: Vec<Rect> =
            grid.boundary.iter().map(|&side| on_page(side).inset(-overhang)).collect();
        obstacles.extend(arrows.iter().flatten().map(|arrow| arrow.0));
        for index in 0..2 {
            if let (Some(tag), Some((arrow, outward))) = (tags[index].clone(), arrows[index]) {
                let site =
                    Site { arrow, outward, other_door: doors[1 - index].0, room, obstacles: &obstacles };
                let (spot, turn) = site.best(&tag);
                let mut upright = Frame::default();
                tag.block.put_centered(&mut upright, Point::default());
                frame.append(
                    upright,
                    Transform::from_row(
                        1.0 - turn.abs(),
                        turn,
                        -turn,
                        1.0 - turn.abs(),
                        spot.center().x,
                        spot.center().y,
                    ),
                );
                obstacles.push(spot);
            }
        }
        frame
    }
}

/// The paper around one arrow.
struct Site<'a> {
    arrow: Rect,
    outward: Point,
    other_door: Point,
    room: Rect,
    obstacles: &'a [Rect],
}

impl Site<'_> {
    /// Where a tag goes, and its quarter turns: words stand on end where there is no room beside the maze.
    fn best(&self, tag: &Tag) -> (Rect, f32) {
        let Size { width, height } = tag.block.size;
        let beside = self.outward.turned();
        let may_turn = !tag.is_picture && self.outward.x.abs() > 0.4;
        let turns = [Some(0.0), may_turn.then_some(self.outward.x.signum())];
        let options = turns
            .into_iter()
            .flatten()
            .flat_map(|turn| [beside, beside * -1.0, self.outward].map(|toward| (turn, toward)));
        let rated = options.map(|(turn, toward)| {
            let spot =
                self.first_clear(if turn == 0.0 { size(width, height) } else { size(height, width) }, toward);
            let whole = self.room.union(spot);
            let overflow = whole.width - self.room.width + whole.height - self.room.height;
            let gap_to = |at: Point| {
                point(
                    (spot.x - at.x).max(at.x - spot.right()).max(0.0),
                    (spot.y - at.y).max(at.y - spot.bottom()).max(0.0),
                )
                .length()
            };
            let (own, other) = (gap_to(self.arrow.center()), gap_to(self.other_door));
            let is_second_choice = tag.is_picture != (toward == self.outward);
            let cost = 4.0 * overflow
                + own
                + 8.0 * f32::from(is_second_choice)
                + 12.0 * turn.abs()
                + 0.5 * (own + 30.0 - other).max(0.0)
                + 200.0 * f32::from(other < own);
            (cost, spot, turn)
        });
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((self.arrow, 0.0), |(_, spot, turn)| (spot, turn))
    }

    /// Starts next to the arrow, and moves away from the maze until nothing is touched.
    fn first_clear(&self, tag: Size, toward: Point) -> Rect {
        let reach = size(tag.width + self.arrow.width, tag.height + self.arrow.height);
        let apart = ((reach.width / 2.0 + 1.3 * CLEARANCE) / toward.x.abs())
            .min((reach.height / 2.0 + 1.3 * CLEARANCE) / toward.y.abs());
        // Never so far back that it lies within the maze, where no boundary would be touched.
        let depth = |of: Size| (of.width * self.outward.x.abs() + of.height * self.outward.y.abs()) / 2.0;
        let lift =
            if toward == self.outward { 0.0 } else { (depth(tag) - depth(self.arrow.size())).max(0.0) };
        let start = self.arrow.center() + toward * apart + self.outward * lift;
        let mut spots = (0..2000).map(|step| Rect::centered(start + self.outward * step as f32, tag));
        spots
            .find(|spot| {
                !self.obstacles.iter().any(|obstacle| obstacle.overlaps(spot.inset(-0.4 * CLEARANCE)))
            })
            .unwrap_or(self.arrow)
    }
}

/// A drawing at most `side` across, in inks and weights that the printer can hold.
pub fn printable(kit: Kit, picture: &Frame, side: f32) -> Block {
    let mut frame = picture.clone().transformed(picture.bounds().fitted_into(rect(0.0, 0.0, side, side)));
    frame.restyle(|paint| {
        let color = match (paint.color(), 1.0 - paint.color().lightness()) {
            (_, ..0.04) => Color::WHITE,
            (color @ Color::Rgb(_), _) if kit.plan.stock.has_color => color,
            (_, darkness) => kit.tint(darkness),
        };
        match paint {
            Paint::Stroke(_, width, nib) => Paint::Stroke(color, kit.weight(width), nib),
            fill => fill.with_color(color),
        }
    });
    let bounds = frame.bounds();
    Block { frame: frame.transformed((bounds.origin() * -1.0).translation()), size: bounds.size() }
}
