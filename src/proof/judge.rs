//! Holding ink against a claim.
//!
//! With every opening drawn shut, each cell must be a room of its own, so no wall is missing. With them open, a
//! pencil must get through each, from the middle of one cell to the middle of the next. The printed maze is then
//! exactly the claimed one.

use std::collections::HashSet;
use std::fmt;

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::area::{Area, ConnectedAreas};
use super::claim::{Claim, Opening};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Transform, point};
use crate::frame::pixels::paint;
use crate::frame::{Frame, Nib, Paint};

/// The first look has at least so many pixels to a corridor, and so many along the maze's longer side.
const PIXELS_IN_CORRIDOR: f32 = 12.0;
const PIXELS_ALONG_MAZE: f32 = 900.0;
/// Pixels can make a hairline look broken, or a way too narrow. So only a second look, which is so many times closer
/// but has a limit on its pixels, can condemn a page.
const CLOSER: f32 = 3.0;
const MOST_PIXELS_OF_SECOND_LOOK: f32 = 40e6;
/// The paper round the maze, in corridors.
const MARGIN: f32 = 1.5;
/// In pixels. A thinner line would let paper through between two of its pixels.
const THINNEST_LINE: f32 = 1.5;
/// How far the line that shuts an opening goes into the walls at its ends, in corridors.
const INTO_WALLS: f32 = 0.04;
/// In pixels: far enough from that line to be clear of it.
const BESIDE_LINE: f32 = 2.0;
/// Anything lighter is paper or a tint, which a pencil may cross.
const LIGHTEST_INK: u8 = 127;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    BlockedCell,
    Leak,
    MissingWall,
    ShutDoor,
    BlockedPassage,
    WrongAnswer,
    RoadsTouch,
    MissingSign,
    WrongSign,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::BlockedCell => "a cell that is too small for a pencil",
            Self::Leak => "a gap in its outer wall",
            Self::MissingWall => "a gap in one of its walls",
            Self::ShutDoor => "a door shut",
            Self::BlockedPassage => "a passage that a pencil cannot take",
            Self::WrongAnswer => "an answer that crosses a wall",
            Self::RoadsTouch => "two roads that run together",
            Self::MissingSign => "a sign missing",
            Self::WrongSign => "a sign that misleads",
        })
    }
}

/// `ink` is in corridors, like the claim.
pub fn judge(ink: &Frame, claim: &Claim) -> Result<(), Fault> {
    let sheet = claim.bounds.inset(-MARGIN);
    let first = PIXELS_IN_CORRIDOR.max(PIXELS_ALONG_MAZE / sheet.width.max(sheet.height));
    let closest = (MOST_PIXELS_OF_SECOND_LOOK / (sheet.width * sheet.height)).sqrt();
    look(ink, claim, first).or_else(|_| look(ink, claim, (CLOSER * first).min(closest).max(first)))?;
    follow_route(claim)
}

/// With so many pixels to a corridor.
fn look(ink: &Frame, claim: &Claim, zoom: f32) -> Result<(), Fault> {
    let sheet = claim.bounds.inset(-MARGIN);
    let view = (sheet.origin() * -1.0).translation().post_scale(zoom, zoom);
    let (width, height) = ((sheet.width * zoom) as u32, (sheet.height * zoom) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(Fault::BlockedCell)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let mut paper_after = |mut frame: Frame| {
        frame.restyle(|paint| match paint {
            Paint::Stroke(color, width, nib) => Paint::Stroke(color, width.max(THINNEST_LINE), nib),
            fill => fill,
        });
        paint(&frame, &mut pixmap, Transform::identity(), false);
        Area::of(pixmap.pixels(), width as usize, |pixel: &PremultipliedColorU8| pixel.green() > LIGHTEST_INK)
    };
    let paper = paper_after(ink.clone().transformed(view));
    let shut = paper_after(across_openings(claim).transformed(view));

    // The disc is measured between the middles of pixels, which adds half of one all round.
    let pencil = paper.shrunk(claim.pencil / 2.0 * zoom - 0.5);
    let (lanes, rooms) = (pencil.within(&shut).into_pieces(), shut.into_pieces());
    let cells: Vec<Point> = claim.cells.iter().map(|cell| cell.transformed(view)).collect();
    let outside = point(1.0, 1.0) * (MARGIN / 3.0 * zoom);
    let lane_of_cell = cells.iter().map(|&cell| lanes.at(cell)).collect::<Option<Vec<u32>>>();
    let lane_of_cell = lane_of_cell.ok_or(Fault::BlockedCell)?;

    let mut seen = HashSet::new();
    for room in cells.iter().map(|&cell| rooms.at(cell)) {
        if room == rooms.at(outside) {
            return Err(Fault::Leak);
        } else if !seen.insert(room) {
            return Err(Fault::MissingWall);
        }
    }
    for Opening { ends, between: (near, far) } in &claim.openings {
        let sides = [Some(lane_of_cell[*near]), far.map_or(lanes.at(outside), |far| Some(lane_of_cell[far]))];
        if !can_pass(ends.map(|end| end.transformed(view)), sides, &pencil, &lanes) {
            return Err(if far.is_some() { Fault::BlockedPassage } else { Fault::ShutDoor });
        }
    }
    Ok(())
}

/// A hairline across each opening.
fn across_openings(claim: &Claim) -> Frame {
    let mut frame = Frame::default();
    frame.shape(Paint::Stroke(Color::BLACK, 0.0, Nib::Square), |path| {
        for &Opening { ends: [from, to], .. } in &claim.openings {
            let further = (to - from).unit() * INTO_WALLS;
            path.move_to(from.x - further.x, from.y - further.y);
            path.line_to(to.x + further.x, to.y + further.y);
        }
    });
    frame
}

/// Whether a pencil can cross the line between two `ends` somewhere, from one of two lanes into the other.
fn can_pass([from, to]: [Point; 2], sides: [Option<u32>; 2], pencil: &Area, lanes: &ConnectedAreas) -> bool {
    let (middle, along) = (from.halfway(to), (to - from).unit());
    let aside = along.turned() * BESIDE_LINE;
    // The middle is nearly always free, so it is tried first.
    let steps = (0..=((to - from).length() / 2.0) as i32).flat_map(|step| [step, -step]);
    steps.map(|step| middle + along * step as f32).any(|at| {
        let found = [lanes.at(at + aside), lanes.at(at - aside)];
        pencil.holds(at) && (found == sides || found == [sides[1], sides[0]])
    })
}

/// Every opening has been seen to be passable, so the answer is right if it takes only those.
fn follow_route(claim: &Claim) -> Result<(), Fault> {
    let leaps = claim.leaps.iter().map(|&[one, other]| (one, Some(other)));
    let open: HashSet<_> = claim.openings.iter().map(|opening| opening.between).chain(leaps).collect();
    let is_open =
        |step: &[usize]| open.contains(&(step[0], Some(step[1]))) || open.contains(&(step[1], Some(step[0])));
    if claim.route.windows(2).all(is_open) { Ok(()) } else { Err(Fault::WrongAnswer) }
}
