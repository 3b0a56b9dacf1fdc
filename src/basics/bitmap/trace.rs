//! From pixels to smooth closed lines, and between such lines and paths.

use super::Bitmap;
use crate::basics::geom::{Path, PathBuilder, PathSegment, Point, point};

/// A closed line. It runs clockwise round what it holds, and the other way round a hole.
pub type Ring = Vec<Point>;

/// Between paper, 0, and ink, 255.
const MIDDLE_TONE: f32 = 127.5;
/// How far, in pixels, a traced line may stray from the edge.
const TOLERANCE: f32 = 0.18;
/// A curve is flattened to lines of about this length.
const CURVE_STEP: f32 = 3.0;

impl Bitmap<bool> {
    pub fn tones(&self) -> Bitmap<u8> {
        self.map(|is_set| if is_set { u8::MAX } else { 0 })
    }
}

impl Bitmap<u8> {
    /// Blurred by about a pixel, which takes the stairs out of an edge.
    pub fn softened(&self) -> Self {
        let blur = |source: &Self, step: usize| {
            let padded = [&vec![0; step][..], &source.pixels, &vec![0; step]].concat();
            let triples = padded.iter().zip(&source.pixels).zip(&padded[2 * step..]);
            let mean = |((&before, &own), &after): ((&u8, &u8), &u8)| {
                ((u16::from(before) + u16::from(own) + u16::from(after) + 1) / 3) as u8
            };
            Self { pixels: triples.map(mean).collect(), ..*source }
        };
        blur(&blur(self, 1), self.width)
    }

    /// The lines where the tone passes the middle. All beyond the bitmap counts as paper.
    pub fn trace(&self) -> Vec<Ring> {
        self.trace_within(TOLERANCE)
    }

    /// The same, with lines that stray no more than so many pixels from the edge.
    pub fn trace_within(&self, tolerance: f32) -> Vec<Ring> {
        let tone = |at: Point| f32::from(self.at(at).unwrap_or(0));
        let is_ink = |at: Point| tone(at) > MIDDLE_TONE;
        let (up, mut rings, mut has_top_traced) =
            (point(0.0, -1.0), Vec::new(), vec![false; self.pixels.len()]);
        for first in self.all().filter(|&pixel| f32::from(self[pixel]) > MIDDLE_TONE) {
            let has_ink_above = first >= self.width && f32::from(self[first - self.width]) > MIDDLE_TONE;
            if has_ink_above || has_top_traced[first] {
                continue;
            }
            let start = (self.center(first), up);
            // Walks the inked pixels along the edge, with paper always on the side that `out` points to.
            let ((mut at, mut out), mut ring) = (start, Vec::new());
            loop {
                if let Some(pixel) = self.pixel_at(at).filter(|_| out == up) {
                    has_top_traced[pixel] = true;
                }
                ring.push(at + out * ((tone(at) - MIDDLE_TONE) / (tone(at) - tone(at + out))));
                let ahead = out.turned();
                (at, out) = match (is_ink(at + ahead), is_ink(at + ahead + out)) {
                    (_, true) => (at + ahead + out, ahead * -1.0),
                    (true, false) => (at + ahead, out),
                    (false, false) => (at, ahead),
                };
                if (at, out) == start {
                    break;
                }
            }
            rings.push(simplified(&ring, &[0, ring.len() / 2, ring.len()], tolerance));
        }
        rings
    }
}

/// Keeps its ends, and only those points between them that it needs to stay within `tolerance`.
pub fn simplified_line(line: &[Point], tolerance: f32) -> Vec<Point> {
    let Some(last) = line.len().checked_sub(1) else { return Vec::new() };
    [simplified(line, &[0, last / 2, last], tolerance), vec![line[last]]].concat()
}

/// The same from each of the `stops` up to the next.
fn simplified(ring: &[Point], stops: &[usize], tolerance: f32) -> Ring {
    let at = |index: usize| ring[index % ring.len()];
    let mut is_kept = vec![false; ring.len()];
    let mut stretches = stops.windows(2).map(|ends| (ends[0], ends[1])).collect::<Vec<_>>();
    while let Some((first, last)) = stretches.pop() {
        is_kept[first] = true;
        let along = (at(last) - at(first)).unit();
        let strays = (first + 1..last).map(|index| (along.cross(at(index) - at(first)).abs(), index));
        if let Some((_, farthest)) =
            strays.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(stray, _)| *stray > tolerance)
        {
            stretches.extend([(first, farthest), (farthest, last)]);
        }
    }
    (0..ring.len()).filter(|&index| is_kept[index]).map(at).collect()
}

/// Negative for a hole.
pub fn ring_area(ring: &[Point]) -> f32 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0])).sum::<f32>() / 2.0
}

pub fn rings_to_path<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ring in rings.into_iter().filter(|ring| ring.len() > 2) {
        path.move_to(ring[0].x, ring[0].y);
        ring[1..].iter().for_each(|at| path.line_to(at.x, at.y));
        path.close();
    }
    path.finish()
}

/// A path of closed figures, in pixels.
pub fn flatten(path: &Path) -> Vec<Ring> {
    let (mut rings, mut ring) = (Vec::new(), Ring::new());
    for segment in path.segments() {
        let controls = match segment {
            PathSegment::MoveTo(to) => {
                rings.push(std::mem::replace(&mut ring, vec![to.into()]));
                continue;
            }
            PathSegment::LineTo(to) => vec![to],
            PathSegment::QuadTo(control, to) => vec![control, to],
            PathSegment::CubicTo(first, second, to) => vec![first, second, to],
            PathSegment::Close => continue,
        };
        let placed = controls.into_iter().map(Point::from);
        let controls: Vec<Point> = ring.last().copied().into_iter().chain(placed).collect();
        let length: f32 = controls.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        let steps = if controls.len() > 2 { (length / CURVE_STEP).ceil().max(2.0) } else { 1.0 };
        ring.extend((1..=steps as usize).map(|step| along_curve(controls.clone(), step as f32 / steps)));
    }
    rings.push(ring);
    rings.retain(|ring| ring.len() > 1);
    rings
}

fn along_curve(mut controls: Vec<Point>, share: f32) -> Point {
    for last in (1..controls.len()).rev() {
        for index in 0..last {
            controls[index] = controls[index] + (controls[index + 1] - controls[index]) * share;
        }
    }
    controls[0]
}
