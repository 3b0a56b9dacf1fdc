//! Small drawn signs: arrows, stars, and the difficulty mark.

use std::f32::consts::TAU;

use super::styles::StyleSheet;
use super::text::{Block, Type};
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, point, size};
use crate::frame::{Frame, Paint};
use crate::spec::layout::LevelMark;

/// The handle of a curve that makes a quarter circle, as a share of the radius.
const ARC_HANDLE: f32 = 0.5523;

/// The corners of an arrow whose head is `half_width` to each side.
pub fn arrow(tail: Point, tip: Point, half_width: f32) -> [Point; 7] {
    let along = (tip - tail).unit();
    let neck = tip - along * (1.7 * half_width).min(0.7 * (tip - tail).length());
    let (head, shaft) = (along.turned() * half_width, along.turned() * (0.3 * half_width).max(0.45));
    [tip, neck + head, neck + shaft, tail + shaft, tail - shaft, neck - shaft, neck - head]
}

fn star(center: Point, radius: f32) -> [Point; 10] {
    std::array::from_fn(|index| {
        center + Point::polar(radius * [1.0, 0.48][index % 2], TAU * (index as f32 / 10.0 - 0.25))
    })
}

/// A door within the maze: a dot for the start, a star for the finish.
pub fn inner_door(frame: &mut Frame, index: usize, center: Point, radius: f32, color: Color) {
    match index {
        0 => frame.dots([center], (0.9 * radius).max(0.5), color),
        _ => frame.polygon(&star(center, 1.1 * radius), Paint::Fill(color)),
    }
}

/// An inner door's sign with its name.
pub fn legend(index: usize, name: &str, label: Type) -> Block {
    let mut sign = Block { size: size(label.size, label.size), ..Block::default() };
    inner_door(&mut sign.frame, index, point(0.5, 0.5) * label.size, 0.45 * label.size, label.color);
    Block::row([sign, label.line(name)], 0.3 * label.size)
}

/// The measured level in words and, if `width` allows, in signs.
pub fn level_mark(styles: StyleSheet, level: f64, scale: f32, width: f32) -> Block {
    /// In points, for the gaps on either side of the words.
    const BESIDE_LEVEL: f32 = 12.0;
    /// Stars or dots shrink to this share of their size before they are left out.
    const SMALLEST_SIGNS: f32 = 0.6;
    let whole = level.round().max(1.0) as usize;
    let text = styles.small().scaled(scale * 1.08);
    let (count, filled, step) = match styles.plan.layout.marks.difficulty {
        LevelMark::None => return Block::default(),
        LevelMark::Dots => (10, whole, (0.75 * text.size).round()),
        LevelMark::Stars => (whole.min(10), whole, 1.55 * text.size),
    };
    let words = text.line(&styles.labels.numbered("level", whole));
    let fitting = (width - words.size.width - BESIDE_LEVEL) / count as f32;
    if fitting < SMALLEST_SIGNS * step {
        return words;
    }
    let step = step.min(fitting);
    let mut signs = Block { size: size(step * count as f32, step), ..Block::default() };
    for (indexes, color) in [(0..filled.min(count), styles.accent()), (filled..count, styles.tint(0.2))] {
        let centers = indexes.map(|index| point(index as f32 + 0.5, 0.5) * step);
        match styles.plan.layout.marks.difficulty {
            LevelMark::Stars => {
                centers.for_each(|center| signs.frame.polygon(&star(center, 0.47 * step), Paint::Fill(color)))
            }
            _ => signs.frame.dots(centers, 0.32 * step, color),
        }
    }
    Block::row([words, signs], 0.6 * text.size)
}

pub fn rounded(frame: &mut Frame, area: Rect, radius: f32, paint: Paint) {
    let (corners, radius) = (area.corners(), radius.min(area.width.min(area.height) / 2.0));
    frame.shape(paint, |path| {
        for (index, &corner) in corners.iter().enumerate() {
            let [back, on] = [3, 1].map(|step| (corners[(index + step) % 4] - corner).unit() * radius);
            let (from, to) = (corner + back, corner + on);
            let (first, second) = (from - back * ARC_HANDLE, to - on * ARC_HANDLE);
            if index == 0 {
                path.move_to(from.x, from.y)
            } else {
                path.line_to(from.x, from.y)
            }
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        path.close();
    });
}
