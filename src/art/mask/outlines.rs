//! Filling what thin lines enclose, even through gaps. A hole in a solid figure stays a hole.

use super::figure::BLOCKY;
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};

/// Ink is a line where it is thinner than this share of the figure's shorter side.
const THICKEST_LINE: f32 = 0.115;
/// Paper is filled if lines make this share of its edge.
const LINED_SHARE: f32 = 0.45;
/// Balls of these radii, as shares of the longer side, look for paper that they cannot reach from outside. The
/// first is stopped by a gap of an eighth, and the others fit into smaller parts, such as an ear.
const BALLS: [f32; 3] = [0.07, 0.035, 0.015];
/// Paper behind a gap must be this much wider than the ball, or it is only a slot between two limbs.
const ROOMY: f32 = 1.3;
/// The work is done on about so many pixels along the longer side.
const SIDE: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Unknown,
    Outside,
    Inside,
}

pub fn filled(figure: Bitmap<bool>) -> Bitmap<bool> {
    let Some([columns, rows]) = figure.extent() else { return figure };
    let (shorter, longer) = (columns.len().min(rows.len()), columns.len().max(rows.len()));
    if longer <= BLOCKY {
        return figure;
    }
    let step = longer.div_ceil(SIDE);
    let (shorter, longer) = (shorter as f32 / step as f32, longer as f32 / step as f32);
    // Room for the largest ball to roll all round.
    let margin = (2.0 * BALLS[0] * longer) as usize + 3;
    let mut ink = Bitmap::filled(figure.width / step + 2 * margin, figure.height / step + 2 * margin, false);
    let (width, coarse_width) = (figure.width, ink.width);
    let coarse =
        |pixel: usize| (pixel / width / step + margin) * coarse_width + pixel % width / step + margin;
    figure.all().filter(|&pixel| figure[pixel]).for_each(|pixel| ink[coarse(pixel)] = true);

    let clearance = ink.clearance();
    let is_line = lines(&ink, &clearance, THICKEST_LINE * shorter / 2.0);
    let mut is_filled = ink.map(|_| false);
    for radius in BALLS.map(|share| share * longer).into_iter().chain([0.0]) {
        let (rooms, count) = enclosed(&ink, &clearance, radius);
        let is_lined = lined(&rooms, count, &ink, &is_line);
        rooms.all().for_each(|pixel| {
            is_filled[pixel] |= rooms[pixel] != NO_REGION && is_lined[rooms[pixel] as usize]
        });
    }
    // The coarse ink hides a little paper beside each line, which belongs with whichever side is nearer.
    let mut reach = figure.derive(|pixel| match (ink[coarse(pixel)], is_filled[coarse(pixel)]) {
        (true, _) => Reach::Unknown,
        (false, true) => Reach::Inside,
        (false, false) => Reach::Outside,
    });
    reach.spread(Reach::Unknown, 2 * step, |pixel| !figure[pixel]);
    let is_at_border = |pixel: usize| figure.neighbors(pixel, Touch::Sides).count() < 4;
    figure.derive(|pixel| match reach[pixel] {
        Reach::Unknown => figure[pixel] || !is_at_border(pixel),
        known => known == Reach::Inside,
    })
}

/// The ink that no disc of this radius, lying wholly in the ink, comes near.
fn lines(ink: &Bitmap<bool>, clearance: &Bitmap<f32>, radius: f32) -> Bitmap<bool> {
    let mut is_solid = ink.derive(|pixel| ink[pixel] && clearance[pixel] > radius);
    // Steps go across and down, so it takes more of them to reach into a corner.
    is_solid.spread(false, (2.0 * radius) as usize + 1, |pixel| ink[pixel]);
    ink.derive(|pixel| ink[pixel] && !is_solid[pixel])
}

/// Numbers the paper that a ball cannot reach from outside, up to the middle of each gap, and counts its rooms.
fn enclosed(ink: &Bitmap<bool>, clearance: &Bitmap<f32>, radius: f32) -> (Bitmap<u32>, usize) {
    let (mut rooms, areas) =
        ink.derive(|pixel| !ink[pixel] && clearance[pixel] > radius).regions(false, Touch::Sides);
    let mut is_roomy = vec![false; areas.len()];
    for pixel in rooms.all().filter(|&pixel| rooms[pixel] != NO_REGION && clearance[pixel] > ROOMY * radius) {
        is_roomy[rooms[pixel] as usize] = true;
    }
    // The first room is the paper all round.
    if !is_roomy.iter().skip(1).any(|&is_roomy| is_roomy) {
        return (rooms.map(|_| NO_REGION), 0);
    }
    rooms =
        rooms.map(
            |room| if room == 0 || (room != NO_REGION && is_roomy[room as usize]) { room } else { NO_REGION },
        );
    rooms.spread(NO_REGION, usize::MAX, |pixel| !ink[pixel]);
    (rooms.map(|room| if room == 0 { NO_REGION } else { room }), areas.len())
}

/// For each room, whether its edge is mostly lines.
fn lined(rooms: &Bitmap<u32>, count: usize, ink: &Bitmap<bool>, is_line: &Bitmap<bool>) -> Vec<bool> {
    let (mut edges, mut lines) = (vec![0.0; count], vec![0.0; count]);
    for pixel in ink.all().filter(|&pixel| ink[pixel] && count > 0) {
        for room in
            ink.neighbors(pixel, Touch::Sides).map(|next| rooms[next]).filter(|&room| room != NO_REGION)
        {
            edges[room as usize] += 1.0;
            lines[room as usize] += f32::from(is_line[pixel]);
        }
    }
    edges.into_iter().zip(lines).map(|(edge, line): (f32, f32)| line >= LINED_SHARE * edge).collect()
}
