//! Finding what a photograph is of, so that cropping keeps it.

use image::RgbaImage;

use super::face;
use super::foreground::Foreground;
use super::raster::{self, laid_on};
use crate::basics::geom::{Point, Rect, point, rect, size};

/// It is judged at so many places along each side.
const PROBES: u32 = 96;
/// How much a sharp change counts beside a colour that differs from the picture's edge.
const SHARPNESS: f32 = 3.0;
/// A place at the very edge counts this much less than one in the middle.
const EDGE_DISCOUNT: f32 = 0.6;
/// A window lies this share of its height above the middle of the subject.
const HEADROOM: f32 = 0.08;

/// A close-up reaches so many standard deviations from the middle of the subject, and keeps this share of the picture's side.
const REACH: f32 = 2.1;
const CLOSEST: f32 = 0.7;
/// A ground is plain if this share of the edge is within so many tones of one colour. Its subject gets this much air.
const PLAIN_SHARE: f32 = 0.97;
const PLAIN_TONES: u8 = 14;
const AIR: f32 = 1.06;
/// An outline that was found needs more, on each side, to be seen as one.
const MORE_AIR: f32 = 0.035;
const NEAR_FOOT: f32 = 0.98;

/// For each probe, row by row, how much it draws the eye.
fn interest(image: &RgbaImage) -> Vec<f32> {
    let color = |x: u32, y: u32| {
        let along = |step: u32, side: u32| {
            ((u64::from(2 * step.min(PROBES - 1) + 1) * u64::from(side)) / u64::from(2 * PROBES)) as u32
        };
        laid_on([u8::MAX; 3], image.get_pixel(along(x, image.width()), along(y, image.height())).0)
            .map(f32::from)
    };
    let distance = |one: [f32; 3], other: [f32; 3]| {
        one.iter().zip(other).map(|(one, other)| (one - other).abs()).sum::<f32>()
    };
    // The foot of a picture often holds the subject's shoulders, so only the other three sides stand for its ground.
    let edge: Vec<[f32; 3]> = (0..PROBES)
        .step_by(6)
        .flat_map(|step| [color(step, 0), color(0, step), color(PROBES - 1, step)])
        .collect();
    let at = |probe: u32| {
        let (x, y) = (probe % PROBES, probe / PROBES);
        let own = color(x, y);
        let oddness = edge.iter().map(|&ground| distance(own, ground)).fold(f32::MAX, f32::min);
        let sharpness = distance(own, color(x + 1, y)) + distance(own, color(x, y + 1));
        let off_middle = [x, y].map(|step| (2.0 * step as f32 / PROBES as f32 - 1.0).abs());
        (SHARPNESS * oddness + sharpness) * (1.0 - EDGE_DISCOUNT * off_middle[0].max(off_middle[1]))
    };
    (0..PROBES * PROBES).map(at).collect()
}

/// The left, top, width and height of the largest window with this `aspect` (width over height) that holds most of the subject.
pub fn window(image: &RgbaImage, aspect: f32) -> [u32; 4] {
    let width = ((image.height() as f32 * aspect).round() as u32).clamp(1, image.width());
    let height = ((image.width() as f32 / aspect).round() as u32).clamp(1, image.height());
    let weights = interest(image);
    let center = |of: fn(u32) -> u32| {
        let weighted = (0..).zip(&weights).map(|(probe, weight)| weight * weight * (of(probe) as f32 + 0.5));
        let total: f32 = weights.iter().map(|weight| weight * weight).sum();
        if total > 0.0 { weighted.sum::<f32>() / total / PROBES as f32 } else { 0.5 }
    };
    let start = |center: f32, length: u32, side: u32| {
        ((center * side as f32 - length as f32 / 2.0).max(0.0) as u32).min(side - length)
    };
    // A head is above the middle of its figure, and is the last thing to cut.
    let lift = HEADROOM * height as f32 / image.height() as f32;
    [
        start(center(|probe| probe % PROBES), width, image.width()),
        start(center(|probe| probe / PROBES) - lift, height, image.height()),
        width,
        height,
    ]
}

/// All that differs from the picture's ground, if that is plain.
fn on_plain_ground(image: &RgbaImage) -> Option<Rect> {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let ground = laid_on([u8::MAX; 3], image.get_pixel(0, 0).0);
    let differs = |pixel: [u8; 4]| {
        laid_on([u8::MAX; 3], pixel).iter().zip(ground).any(|(own, other)| own.abs_diff(other) > PLAIN_TONES)
    };
    let edge = (0..=right)
        .flat_map(|x| [(x, 0), (x, bottom)])
        .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
    let plain = edge.filter(|&(x, y)| !differs(image.get_pixel(x, y).0)).count() as f32;
    (plain >= PLAIN_SHARE * 2.0 * (right + bottom + 2) as f32).then_some(())?;
    let [left, top, width, height] = raster::extent(image, differs)?.map(|length| length as f32);
    Some(rect(left, top, width, height))
}

/// The subject with little round it, in proportions that lie between two `aspects`. One that stands on a plain ground is
/// kept whole, even if the window must then reach beyond the picture. So is one that can be parted from its ground, which
/// is then returned too.
pub fn close_up(image: &RgbaImage, [narrowest, widest]: [f32; 2]) -> (Rect, Option<Foreground>) {
    let around = |subject: Rect| {
        let aspect = (subject.width / subject.height).clamp(narrowest, widest);
        let height = subject.height.max(subject.width / aspect);
        size(aspect * height, height)
    };
    let with_air = |subject: Rect| {
        Rect::centered(subject.center(), size(AIR * around(subject).width, AIR * around(subject).height))
    };
    if let Some(subject) = on_plain_ground(image) {
        return (with_air(subject), None);
    }
    let whole = size(image.width() as f32, image.height() as f32);
    let (head, foreground) = (face::head_and_shoulders(image), Foreground::of(image));
    if let (None, Some(subject)) = (head, foreground.as_ref().map(Foreground::bounds)) {
        let window = with_air(subject.inset(-MORE_AIR * subject.width.max(subject.height)));
        // One that runs out of the foot of the picture also runs out of the window.
        let is_cut = subject.bottom() >= NEAR_FOOT * whole.height;
        return (
            Rect { y: if is_cut { subject.bottom() - window.height } else { window.y }, ..window },
            foreground,
        );
    }
    let subject = head.unwrap_or_else(|| most_interesting(image));
    let foreground = foreground.filter(|found| found.holds(subject.center()));
    let scale = around(subject).scale_into(whole).min(1.0);
    let (width, height) = (scale * around(subject).width, scale * around(subject).height);
    let start = |middle: f32, length: f32, side: f32| (middle - length / 2.0).min(side - length).max(0.0);
    let window = rect(
        start(subject.center().x, width, whole.width),
        start(subject.center().y, height, whole.height),
        width,
        height,
    );
    (window, foreground)
}

fn most_interesting(image: &RgbaImage) -> Rect {
    let (whole, weights) = (size(image.width() as f32, image.height() as f32), interest(image));
    let total = weights.iter().map(|weight| weight * weight).sum::<f32>().max(f32::MIN_POSITIVE);
    let mean = |of: &dyn Fn(Point) -> Point| {
        let place = |probe: u32| {
            point(
                ((probe % PROBES) as f32 + 0.5) * whole.width,
                ((probe / PROBES) as f32 + 0.5) * whole.height,
            ) * (1.0 / PROBES as f32)
        };
        (0..)
            .zip(&weights)
            .fold(Point::default(), |sum, (probe, weight)| sum + of(place(probe)) * (weight * weight / total))
    };
    let middle = mean(&|at| at);
    let spread = mean(&|at| point((at.x - middle.x).powi(2), (at.y - middle.y).powi(2)));
    let least = CLOSEST * whole.width.min(whole.height);
    let [width, height] = [spread.x, spread.y].map(|variance| (2.0 * REACH * variance.sqrt()).max(least));
    Rect::centered(middle - point(0.0, HEADROOM * height), size(width, height))
}
