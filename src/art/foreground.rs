//! Parting a photograph's subject from its ground. Formats freeze this.
//!
//! The ground is what can be reached from the picture's edge with little change of colour on the way. This is the minimum
//! barrier distance of Strand and others, with Otsu's threshold. It uses only exact arithmetic, so every platform agrees.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use image::RgbaImage;

use super::raster::{laid_on, lightness};
use crate::basics::bitmap::{Bitmap, Touch};
use crate::basics::geom::{Point, Rect, rect};

/// It is judged at so many places along the longer side, each the mean of so many pixels each way.
const PROBES: u32 = 128;
const SAMPLES: u32 = 4;
/// A subject may run out of the foot of the picture, so the ground is sought from only this many hundredths of each side.
const UPPER_SIDE: usize = 85;
/// This many hundredths of the barriers count in full. A small bright detail would otherwise be taken for the subject.
const UNCAPPED: usize = 95;
/// Of the threshold, so many hundredths are enough, which keeps thin parts such as legs.
const LENIENCE: u32 = 80;
/// A subject is believed if the threshold explains this share of the barriers' variance, if it has between these shares of the
/// picture, and if it has this share of all that is over the threshold.
const LEAST_EXPLAINED: f64 = 0.75;
const SHARES: std::ops::Range<f64> = 0.06..0.7;
const LEAST_WHOLE: f64 = 0.9;

pub struct Foreground {
    is_subject: Bitmap<bool>,
    /// The picture's pixels to a probe.
    step: f32,
}

impl Foreground {
    /// `None` unless one subject stands clearly apart.
    pub fn of(image: &RgbaImage) -> Option<Self> {
        let step = image.width().max(image.height()) as f32 / PROBES as f32;
        let barriers = barriers(&colors(image, step));
        let threshold = threshold(&barriers)? * LENIENCE / 100;
        let over = barriers.map(|barrier| barrier > threshold);
        // Threads and specks are finer than a cell of a maze.
        let all_round = |mask: &Bitmap<bool>, value: bool| {
            mask.derive(|pixel| {
                mask[pixel] == value
                    && mask.neighbors(pixel, Touch::SidesOrCorners).all(|next| mask[next] == value)
            })
        };
        let solid = all_round(&all_round(&over, true), false).map(|is_ground| !is_ground);
        let (parts, areas) = solid.regions(false, Touch::Sides);
        let (largest, &area) = (0..).zip(&areas).max_by_key(|(_, area)| **area)?;
        let is_believed = SHARES.contains(&(area as f64 / solid.pixels.len() as f64))
            && area as f64 >= LEAST_WHOLE * areas.iter().sum::<usize>() as f64;
        let is_subject = parts.map(|part| part == largest);
        // What lies only at the foot is the floor, shading off.
        let rises = is_subject.extent().is_some_and(|[_, rows]| 2 * rows.start < is_subject.height);
        (is_believed && rises).then_some(Self { is_subject, step })
    }

    /// At a pixel of the picture. Beyond its edges there is only ground.
    pub fn holds(&self, at: Point) -> bool {
        self.is_subject.at(at * (1.0 / self.step)).unwrap_or(false)
    }

    /// In the picture's pixels.
    pub fn bounds(&self) -> Rect {
        let [columns, rows] = self.is_subject.extent().unwrap_or_default();
        let [x, y, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|probes| probes as f32 * self.step);
        rect(x, y, width, height)
    }
}

/// Lightness, red against green, and yellow against blue.
type Shade = [i32; 3];

fn colors(image: &RgbaImage, step: f32) -> Bitmap<Shade> {
    let [width, height] = [image.width(), image.height()].map(|side| ((side as f32 / step) as usize).max(1));
    Bitmap::from_fn(width, height, |x, y| {
        let mut sum = [0; 3];
        for sample in 0..SAMPLES * SAMPLES {
            let along = |probe: usize, part: u32, side: u32| {
                (((probe as f32 + (part as f32 + 0.5) / SAMPLES as f32) * step) as u32).min(side - 1)
            };
            let pixel = image.get_pixel(
                along(x, sample % SAMPLES, image.width()),
                along(y, sample / SAMPLES, image.height()),
            );
            let color = laid_on([u8::MAX; 3], pixel.0);
            let [red, green, blue] = color.map(i32::from);
            let shade =
                [i32::from(lightness(color)), 3 * (red - green) / 2, 3 * (red + green - 2 * blue) / 4];
            sum = [0, 1, 2].map(|part| sum[part] + shade[part]);
        }
        sum.map(|part| part / (SAMPLES * SAMPLES) as i32)
    })
}

/// For each probe, the least range of colour that a way to it from the edge passes through.
fn barriers(colors: &Bitmap<Shade>) -> Bitmap<u32> {
    let (width, height) = (colors.width, colors.height);
    let is_edge =
        |x: usize, y: usize| y == 0 || ((x == 0 || x + 1 == width) && 100 * y < UPPER_SIDE * height);
    let mut barriers = Bitmap::from_fn(width, height, |x, y| if is_edge(x, y) { 0 } else { u32::MAX });
    let mut ranges = colors.map(|color| [color; 2]);
    let mut waiting: BinaryHeap<_> =
        barriers.all().filter(|&pixel| barriers[pixel] == 0).map(|pixel| Reverse((0, pixel))).collect();
    while let Some(Reverse((barrier, pixel))) = waiting.pop() {
        if barrier > barriers[pixel] {
            continue;
        }
        for next in colors.neighbors(pixel, Touch::Sides) {
            let least = [0, 1, 2].map(|part| ranges[pixel][0][part].min(colors[next][part]));
            let most = [0, 1, 2].map(|part| ranges[pixel][1][part].max(colors[next][part]));
            let barrier = (0..3).map(|part| most[part].abs_diff(least[part])).sum();
            if barrier < barriers[next] {
                (barriers[next], ranges[next]) = (barrier, [least, most]);
                waiting.push(Reverse((barrier, next)));
            }
        }
    }
    barriers
}

/// The barrier that best divides them into two classes, if they do fall into two.
fn threshold(barriers: &Bitmap<u32>) -> Option<u32> {
    let mut sorted = barriers.pixels.clone();
    sorted.sort_unstable();
    let cap = sorted[sorted.len() * UNCAPPED / 100];
    let values: Vec<f64> = sorted.iter().map(|&barrier| f64::from(barrier.min(cap))).collect();
    let (count, total) = (values.len() as f64, values.iter().sum::<f64>());
    let variance =
        values.iter().map(|value| (value - total / count) * (value - total / count)).sum::<f64>() / count;
    let (mut below, mut best) = (0.0, (0.0, 0));
    for index in 1..values.len() {
        below += values[index - 1];
        let (lower, upper) = (index as f64, count - index as f64);
        let apart = (total - below) / upper - below / lower;
        let explained = lower * upper * apart * apart / (count * count);
        if explained > best.0 {
            best = (explained, sorted[index]);
        }
    }
    (best.0 > LEAST_EXPLAINED * variance).then_some(best.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geom::point;

    #[test]
    fn a_subject_is_told_from_a_shaded_ground_of_its_own_lightness() {
        let picture = |radius: f32| {
            RgbaImage::from_fn(400, 300, |x, y| {
                match (point(x as f32, y as f32) - point(250.0, 140.0)).length() < radius {
                    true => image::Rgba([200, 90, 60, 255]),
                    false => image::Rgba([60, 110 + (y / 6) as u8, 90, 255]),
                }
            })
        };
        let found = Foreground::of(&picture(80.0)).unwrap();
        assert!(found.holds(point(250.0, 140.0)) && !found.holds(point(100.0, 280.0)));
        assert!((found.bounds().x - 170.0).abs() < 6.0 && (found.bounds().width - 160.0).abs() < 10.0);
        assert!(Foreground::of(&picture(0.0)).is_none());
    }
}
