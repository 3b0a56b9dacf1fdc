//! Holding the things on a page against a rule's signs: each is where it is claimed, each arrow points the right way, and
//! no other cell has one.

use tiny_skia::Pixmap;

use super::judge::Fault;
use crate::basics::geom::{Point, Rect, Transform, size};
use crate::frame::pixels::paint;
use crate::frame::{Frame, Item};

/// Pixels to a cell, at the first look and at the closer one that alone can condemn a page.
const ZOOMS: [f32; 2] = [10.0, 36.0];
/// In cells. A sign has ink this near to its point, and a bare cell has none at its own.
const REACH: f32 = 0.3;
/// Out of 255, in the darkest of red, green and blue.
const LIGHTEST_INK: u8 = 215;

/// What a page must show, in cells: the same facts that the manifest gives.
pub struct SignClaim {
    pub signs: Vec<Point>,
    /// The middle of each arrow, and its heading.
    pub arrows: Vec<(Point, Point)>,
    /// The cells that have no sign.
    pub bare: Vec<Point>,
}

/// `things` is all that lies on the maze, in cells.
pub fn judge(things: &Frame, claim: &SignClaim) -> Result<(), Fault> {
    // Most of a scene's pictures are far from any road, and take long to paint.
    let is_near = |item: &&Item| {
        let area = item.bounds().inset(-REACH);
        claim.signs.iter().chain(&claim.bare).any(|&at| area.contains(Rect::centered(at, size(0.0, 0.0))))
    };
    let near = Frame { items: things.items.iter().filter(is_near).cloned().collect() };
    // The first look is too coarse to tell an arrow's head from its tail.
    if claim.arrows.is_empty() && look(&near, claim, ZOOMS[0]).is_ok() {
        return Ok(());
    }
    look(&near, claim, ZOOMS[1])
}

fn look(things: &Frame, claim: &SignClaim, zoom: f32) -> Result<(), Fault> {
    let sheet = Rect::around(claim.signs.iter().chain(&claim.bare).copied()).inset(-1.0);
    let view = (sheet.origin() * -1.0).translation().post_scale(zoom, zoom);
    let mut pixmap =
        Pixmap::new((sheet.width * zoom) as u32, (sheet.height * zoom) as u32).ok_or(Fault::MissingSign)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    paint(&things.clone().transformed(view), &mut pixmap, Transform::identity(), true);
    let is_ink = |at: Point| {
        let at = at.transformed(view);
        pixmap
            .pixel(at.x as u32, at.y as u32)
            .is_some_and(|pixel| pixel.red().min(pixel.green()).min(pixel.blue()) <= LIGHTEST_INK)
    };
    let steps = (REACH * zoom) as i32;
    let offsets: Vec<Point> = (-steps..=steps)
        .flat_map(|x| (-steps..=steps).map(move |y| Point { x: x as f32 / zoom, y: y as f32 / zoom }))
        .collect();
    let inked = |at: Point| offsets.iter().copied().filter(move |&offset| is_ink(at + offset));
    if claim.signs.iter().any(|&at| inked(at).next().is_none()) {
        return Err(Fault::MissingSign);
    }
    // An arrow is widest behind its middle.
    let points_back = |&(at, heading): &(Point, Point)| {
        // Offsets are taken to the middles of pixels, since half a pixel could tip the balance.
        let pixel = at.transformed(view);
        let to_middle = Point { x: 0.5 - pixel.x.fract(), y: 0.5 - pixel.y.fract() } * (1.0 / zoom);
        let weight = |offset: Point| offset.dot(heading) * offset.cross(heading).powi(2);
        inked(at + to_middle).map(|offset| weight(offset + to_middle)).sum::<f32>() >= 0.0
    };
    if claim.arrows.iter().any(points_back) || claim.bare.iter().any(|&at| is_ink(at)) {
        Err(Fault::WrongSign)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::color::Color;
    use crate::basics::geom::point;
    use crate::frame::Paint;
    use crate::layout::symbols::arrow;

    #[test]
    fn a_missing_a_stray_and_a_reversed_sign_are_found() {
        let (thing, gate, bare) = (point(0.5, 0.5), point(2.0, 0.5), point(3.5, 0.5));
        let claim =
            SignClaim { signs: vec![thing, gate], arrows: vec![(gate, point(1.0, 0.0))], bare: vec![bare] };
        let verdict = |things: &[Point], heading: f32| {
            let (mut frame, half) = (Frame::default(), point(0.25 * heading, 0.0));
            frame.dots(things.iter().copied(), 0.3, Color::BLACK);
            frame.polygon(
                &arrow(point(0.0, 0.0) - half * 100.0, half * 100.0, 21.0).map(|at| gate + at * 0.01),
                Paint::Fill(Color::BLACK),
            );
            judge(&frame, &claim)
        };
        assert_eq!(verdict(&[thing], 1.0), Ok(()));
        assert_eq!(verdict(&[], 1.0), Err(Fault::MissingSign));
        assert_eq!(verdict(&[thing, bare], 1.0), Err(Fault::WrongSign));
        assert_eq!(verdict(&[thing], -1.0), Err(Fault::WrongSign));
    }
}
