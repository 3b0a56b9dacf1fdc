//! Fitting a maze into its room together with the arrows, labels and pictures at its doors.

use super::door_pictures;
use super::door_tags::{CLEARANCE, Doorstep, MILD, Tag};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, Transform, point, size};
use crate::basics::limits;
use crate::frame::{Frame, Paint};
use crate::layout::figure::{Figure, Inks};
use crate::layout::styles::StyleSheet;
use crate::layout::symbols::{arrow, inner_door};
use crate::layout::text::Block;
use crate::plan::{DoorPictures, PENCIL, Wash};

/// Labels stand on end only where upright ones would leave a maze less than this of its size.
const LEAST_SHARE_BESIDE_LABELS: f32 = 0.9;

/// The white between an arrow and a wall, in points. An arrow moves out by up to so many steps, in cells, to get it.
const LEAST_BESIDE_ARROW: f32 = 1.0;
const ARROW_STEPS: usize = 12;
const ARROW_STEP: f32 = 0.15;

/// In points. A finer wall would be lost on a copy.
const FINEST_IN_PORTRAIT: f32 = 0.35;

/// The sizes that marks go through, while a maze needs their room.
const SHRINKING: [f32; 4] = [1.0, 0.75, 0.55, 0.4];

/// Leaving room for an arrow on every side keeps mazes the same size from page to page.
pub fn band(styles: StyleSheet, scale: f32) -> f32 {
    styles.plan.layout.marks.arrow.0 * scale + 2.0 * CLEARANCE
}

pub struct Setting<'a> {
    pub styles: StyleSheet<'a>,
    pub figure: &'a Figure<'a>,
    pub pictures: Option<&'a DoorPictures>,
    /// Whether the pictures are a theme's characters.
    pub has_characters: bool,
    /// Whether the maze was shaped to leave them room, so that it should lose little to them.
    pub has_room_for_characters: bool,
    pub has_labels: bool,
    pub wash: Option<Wash>,
    pub wall: Option<f32>,
    /// Whether a door within the maze shows its picture, instead of a sign.
    pub has_pictures_within: bool,
    /// Pictures step aside, and then shrink, before corridors get narrower than this.
    pub least_cell: f32,
    /// Whether the size was chosen to fit a pencil, so that the marks must give way to one.
    pub is_size_free: bool,
    /// The size of the marks, as a share of the layout's.
    pub scale: f32,
}

impl Setting<'_> {
    pub fn inks(&self, cell: f32) -> Inks {
        let (weight, outer) =
            (self.styles.wall_weight(cell, self.wall), self.styles.plan.layout.walls.outer.0);
        // Tubes stay white, and stand out from the colour round them.
        let floor = self.wash.filter(|_| !self.figure.has_tubes()).map(|wash| wash.floor);
        Inks { wall: Color::BLACK, ground: floor.unwrap_or(Color::WHITE), paper: Color::WHITE, weight, outer }
    }

    /// The marks of a maze that is as large as `room` allows, and the transform from its grid to the page.
    pub fn fit_marks(&self, room: Rect) -> (Frame, Transform) {
        let mut fitted = match self.pictures {
            Some(pictures) => door_pictures::fit(self, room, pictures),
            None => self.fit_with_labels(room),
        };
        // Only as the last resort, when there would be no usable maze, are the arrows left alone.
        let least = if self.is_size_free { PENCIL } else { limits::PRINTED_CELL };
        let with_labels = SHRINKING.map(|share| (share, true)).into_iter().filter(|_| self.keeps_labels());
        for (share, has_labels) in with_labels.chain(SHRINKING.map(|share| (share, false))) {
            if fitted.1.sx < least {
                let smaller = Setting { scale: share * self.scale, ..*self };
                fitted = smaller.fit(room, &if has_labels { smaller.labels(false) } else { [None, None] });
            }
        }
        fitted
    }

    /// Its ground and its walls, which go under the marks.
    pub fn draw_maze(&self, frame: &mut Frame, place: Transform) {
        match &self.figure.tones {
            Some(tones) => tones.draw(frame, place, self.styles),
            None if self.figure.is_shaded() => {}
            None => self.fill_gaps(frame, place),
        }
        if !self.figure.draw_as_portrait(frame, place, self.styles.weight(FINEST_IN_PORTRAIT)) {
            self.figure.draw(frame, place, self.inks(place.sx), None);
        }
    }

    /// Its holes, and the ground at its crossings.
    fn fill_gaps(&self, frame: &mut Frame, place: Transform) {
        if let Some(wash) = self.wash {
            self.figure.fill_holes(frame, place, Paint::Fill(wash.details));
            self.figure.tint_crossings(frame, place, |_| wash.details);
        } else if self.styles.plan.layout.marks.tints.0 {
            self.figure.fill_holes(frame, place, Paint::Fill(self.styles.tint(0.25)));
            self.figure.tint_crossings(frame, place, |black| self.styles.tint(black));
        } else {
            self.figure.fill_holes(frame, place, Paint::line(Color::BLACK, self.styles.weight(0.7)));
            self.figure.hatch_gaps(frame, place, Paint::line(Color::BLACK, self.styles.weight(0.5)));
        }
    }

    fn arrow_length(&self) -> f32 {
        self.styles.plan.layout.marks.arrow.0 * self.scale
    }

    pub(super) fn fit(&self, room: Rect, tags: &[Option<Tag>; 2]) -> (Frame, Transform) {
        let bounds = self.figure.maze.grid().bounds;
        let band = band(self.styles, self.scale);
        // A motif's doors are seldom at its far sides, and where one is, the loop makes room for it.
        let side_band = if self.figure.maze.grid().is_in_motif() { CLEARANCE } else { band };
        let mut cell =
            bounds.size().scale_into(room.inset_sides(side_band, band, side_band, band).size()).max(0.01);
        let mut tries = 0;
        loop {
            let place = bounds.scaled_onto(cell, room.center());
            let overhang = self.figure.overhang(cell, self.inks(cell));
            let marks = self.marks(place, overhang, room, tags);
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

    /// Labels that may not stand on end are for readers who need them, so they shrink instead of going.
    fn keeps_labels(&self) -> bool {
        let is_wanted = self.has_labels || self.has_characters || self.pictures.is_some();
        is_wanted && !self.styles.plan.layout.marks.turn_labels.0
    }

    pub(super) fn label(&self, door: usize) -> Block {
        self.styles.label().scaled(self.scale).line(self.styles.labels.get(["start", "finish"][door]))
    }

    fn labels(&self, may_turn: bool) -> [Option<Tag>; 2] {
        [0, 1].map(|door| {
            Some(Tag {
                block: self.label(door),
                is_picture: false,
                is_named: false,
                may_turn,
                insistence: MILD,
            })
        })
    }

    fn fit_with_labels(&self, room: Rect) -> (Frame, Transform) {
        if !self.has_labels && !self.keeps_labels() {
            return self.fit(room, &[None, None]);
        }
        let upright = self.fit(room, &self.labels(false));
        let is_wide = |fitted: &(Frame, Transform)| fitted.1.sx >= self.least_cell;
        if self.keeps_labels() {
            let smaller = |&share: &f32| {
                let smaller = Setting { scale: share * self.scale, ..*self };
                smaller.fit(room, &smaller.labels(false))
            };
            return if is_wide(&upright) {
                upright
            } else {
                SHRINKING[1..].iter().map(smaller).find(is_wide).unwrap_or(upright)
            };
        }
        let within_band = room.inset(band(self.styles, self.scale)).size();
        let most = self.figure.maze.grid().bounds.size().scale_into(within_band);
        if is_wide(&upright) && upright.1.sx >= LEAST_SHARE_BESIDE_LABELS * most {
            upright
        } else {
            self.fit(room, &self.labels(true))
        }
    }

    /// A door in a jagged edge may face almost along it, and its arrow would slide far down that edge to get clear. So it
    /// may turn half way to square with the edge.
    fn away_from_edge(&self, door: Point, outward: Point, place: Transform) -> Point {
        let area = self.figure.maze.grid().bounds.transformed(place);
        let edges = [
            (door.x - area.x, point(-1.0, 0.0)),
            (area.right() - door.x, point(1.0, 0.0)),
            (door.y - area.y, point(0.0, -1.0)),
            (area.bottom() - door.y, point(0.0, 1.0)),
        ];
        let mut near =
            edges.into_iter().filter(|&(distance, away)| distance < place.sx && away.dot(outward) > 0.0);
        near.next().map_or(outward, |(_, away)| (outward + away).unit())
    }

    fn marks(&self, place: Transform, overhang: f32, room: Rect, tags: &[Option<Tag>; 2]) -> Frame {
        let (grid, color, mut frame) = (self.figure.maze.grid(), self.styles.accent(), Frame::default());
        let cell = place.sx * grid.pitch;
        let doors = [0, 1].map(|index| self.figure.door(index, place));
        let longest = 1.5 * self.arrow_length();
        let length = if tags.iter().flatten().any(|tag| tag.is_named) {
            longest
        } else {
            (0.4 * cell).clamp(self.arrow_length(), longest)
        };
        let half_width = (0.33 * length).min(0.42 * (doors[0].0 - doors[1].0).length()).min(0.5 * cell + 1.0);
        let mut arrows = [None; 2];
        for (index, (at, outward)) in
            doors.into_iter().enumerate().skip(self.figure.maze.has_secret_entrance().into())
        {
            let Some(outward) = outward else {
                let is_cramped = self.figure.is_dense() && !self.figure.has_clearing(place.sx);
                let radius = if is_cramped { 0.27 } else { 0.38 } * cell;
                match self.pictures.filter(|_| self.has_pictures_within) {
                    Some(pictures) => {
                        printable(self.styles, &pictures[index], self.figure.square_for_picture() * place.sx)
                            .put_centered(&mut frame, at)
                    }
                    None => inner_door(&mut frame, index, at, radius, color),
                }
                continue;
            };
            let arrow_at = |(distance, way): (f32, Point)| {
                let [near, far] = [0.0, length].map(|along| at + way * (distance + along));
                if index == 0 { arrow(far, near, half_width) } else { arrow(near, far, half_width) }
            };
            // In a notch of the rim, such as that between two octagons, the arrow stands further out.
            let usual = overhang.min(3.0) + CLEARANCE / 2.0;
            let is_clear = |corners: &[Point; 7]| {
                self.figure.distance_from_rim(corners, index, place) >= overhang + LEAST_BESIDE_ARROW
            };
            let ways = [outward, self.away_from_edge(at, outward, place)];
            let distances = (0..=ARROW_STEPS).map(|step| usual + step as f32 * ARROW_STEP * place.sx);
            let mut places = distances.flat_map(|distance| ways.map(|way| (distance, way))).map(arrow_at);
            let corners = places.find(is_clear).unwrap_or_else(|| arrow_at((usual, outward)));
            frame.polygon(&corners, Paint::Fill(color));
            arrows[index] = Some((Rect::around(corners), outward));
        }
        let air = if self.pictures.is_some() { 5.0 } else { 2.0 } * self.scale;
        let on_page = |taken: Rect| taken.transformed(place).inset(-overhang - air);
        let mut obstacles: Vec<Rect> = self.figure.edge_boxes().map(on_page).collect();
        obstacles.extend(arrows.iter().flatten().map(|arrow| arrow.0));
        let seam = grid.seam.map(|seam| point(seam, 0.0).transformed(place).x);
        let place_tags = |must_turn: bool| {
            let mut obstacles = obstacles.clone();
            [0, 1].map(|index| {
                let (tag, (arrow, outward)) = tags[index].as_ref().zip(arrows[index])?;
                let doorstep = Doorstep {
                    arrow,
                    outward,
                    other_door: doors[1 - index].0,
                    room,
                    seam,
                    obstacles: &obstacles,
                };
                let (spot, turn) = doorstep.best(tag, must_turn);
                obstacles.push(spot);
                Some((tag, spot, turn))
            })
        };
        let mut placed = place_tags(false);
        // One word on end beside one lying down looks like a mistake.
        if matches!(placed, [Some((_, _, a)), Some((_, _, b))] if (a == 0.0) != (b == 0.0)) {
            placed = place_tags(true);
        }
        for (tag, spot, turn) in placed.into_iter().flatten() {
            let mut upright = Frame::default();
            tag.block.clone().put_centered(&mut upright, Point::default());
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
        }
        frame
    }
}

/// A drawing at most `side` across, in inks and weights that the printer can hold.
pub fn printable(styles: StyleSheet, picture: &Frame, side: f32) -> Block {
    printable_in(styles, picture, size(side, side))
}

pub fn printable_in(styles: StyleSheet, picture: &Frame, room: Size) -> Block {
    let mut frame = picture.clone().transformed(picture.bounds().fitted_into(room.rect()));
    frame.restyle(|paint| {
        let color = match (paint.color(), 1.0 - paint.color().lightness()) {
            (color @ Color::Rgb(_), _) if styles.plan.stock.has_color => color,
            (_, ..0.04) => Color::WHITE,
            (_, darkness) => styles.tint(darkness),
        };
        match paint {
            Paint::Stroke(_, width, nib) => Paint::Stroke(color, styles.weight(width), nib),
            fill => fill.with_color(color),
        }
    });
    let bounds = frame.bounds();
    Block { frame: frame.transformed((bounds.origin() * -1.0).translation()), size: bounds.size() }
}
