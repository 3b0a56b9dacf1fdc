//! Finding the place for a label or a picture beside a door's arrow.

use crate::basics::geom::{Point, Rect, Size, point, size};
use crate::layout::text::Block;

/// Between a mark and anything else.
pub const CLEARANCE: f32 = 2.5;

/// A firm tag keeps its first choice though the maze loses about 25 pt for it, and a mild one for 2 pt.
pub const FIRM: f32 = 110.0;
pub const MILD: f32 = 8.0;

// A place costs its distance from the arrow in points, and these.
/// For each point by which it sticks out of the room, and so shrinks the maze.
const OVERFLOW_COST: f32 = 4.0;
/// For standing on end.
const TURN_COST: f32 = 12.0;
/// For each point by which it is less than [`UNAMBIGUOUS_LEAD`] nearer its own door than the other.
const AMBIGUITY_COST: f32 = 0.5;
const UNAMBIGUOUS_LEAD: f32 = 30.0;
/// Taken off for each point from a picture to the other door, so that a character does not stand beside its goal.
const PARTING_GAIN: f32 = 0.05;
/// For being nearer the other door.
const WRONG_DOOR_COST: f32 = 200.0;
/// For lying over a seam, or beyond it.
const CUT_COST: f32 = 10_000.0;
/// A door faces sideways, so that its label may stand on end, if its direction has more than this across the page.
pub const SIDEWAYS: f32 = 0.4;

/// A label or a picture.
pub struct Tag {
    pub block: Block,
    pub is_picture: bool,
    /// Whether it is a picture with a label under it.
    pub is_named: bool,
    pub may_turn: bool,
    /// The cost of its second choice of place. A picture's first is ahead of its arrow, and a label's beside it.
    pub insistence: f32,
}

/// The paper around one arrow.
pub struct Doorstep<'a> {
    pub arrow: Rect,
    pub outward: Point,
    pub other_door: Point,
    pub room: Rect,
    /// Where the maze is cut for two pages.
    pub seam: Option<f32>,
    pub obstacles: &'a [Rect],
}

impl Doorstep<'_> {
    /// Where a tag goes, and its quarter turns: words stand on end where there is no room beside the maze.
    pub fn best(&self, tag: &Tag, must_turn: bool) -> (Rect, f32) {
        let Size { width, height } = tag.block.size;
        let beside = self.outward.turned();
        let may_turn = tag.may_turn && self.outward.x.abs() > SIDEWAYS;
        let turns = [(!(may_turn && must_turn)).then_some(0.0), may_turn.then_some(self.outward.x.signum())];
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
            let cost = OVERFLOW_COST * overflow
                + own
                + tag.insistence * f32::from(is_second_choice)
                + TURN_COST * turn.abs()
                + AMBIGUITY_COST * (own + UNAMBIGUOUS_LEAD - other).max(0.0)
                - if tag.is_picture { PARTING_GAIN * other } else { 0.0 }
                + WRONG_DOOR_COST * f32::from(other < own)
                + CUT_COST * f32::from(self.seam.is_some_and(|seam| self.reaches(spot, seam)));
            (cost, spot, turn)
        });
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((self.arrow, 0.0), |(_, spot, turn)| (spot, turn))
    }

    fn reaches(&self, spot: Rect, seam: f32) -> bool {
        let with_arrow = spot.union(self.arrow).inset(-CLEARANCE);
        (with_arrow.x..with_arrow.right()).contains(&seam)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geom::rect;

    #[test]
    fn a_picture_beside_its_arrow_stands_away_from_the_other_door() {
        let block = Block { size: size(60.0, 60.0), ..Block::default() };
        let tag = Tag { block, is_picture: true, is_named: false, may_turn: false, insistence: MILD };
        let (arrow, room) = (rect(295.0, 330.0, 10.0, 15.0), rect(0.0, 0.0, 600.0, 390.0));
        let is_left = |other_x| {
            let (outward, other_door) = (point(0.0, 1.0), point(other_x, 330.0));
            Doorstep { arrow, outward, other_door, room, seam: None, obstacles: &[] }.best(&tag, false).0.x
                < arrow.x
        };
        assert!(is_left(550.0) && !is_left(50.0));
    }

    #[test]
    fn a_picture_keeps_to_the_page_of_its_door() {
        let block = Block { size: size(80.0, 80.0), ..Block::default() };
        let tag = Tag { block, is_picture: true, is_named: false, may_turn: false, insistence: FIRM };
        let right_edge = |seam| {
            let (arrow, room) = (rect(275.0, 100.0, 10.0, 15.0), rect(0.0, 0.0, 600.0, 400.0));
            let (outward, other_door) = (point(0.0, -1.0), point(600.0, 400.0));
            Doorstep { arrow, outward, other_door, room, seam, obstacles: &[] }.best(&tag, false).0.right()
        };
        assert!(right_edge(None) > 300.0 && right_edge(Some(300.0)) < 300.0);
    }
}
