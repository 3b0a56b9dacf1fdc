//! Seeds along the middle of every corridor. Lengths are in corridors.

use std::ops::RangeInclusive;

use super::RING;
use super::guides::Guides;
use crate::basics::bitmap::{Bitmap, Ring, rings_to_path};
use crate::basics::geom::{Point, Rect, Transform, point};
use crate::grid::seam::crossing_heights;

/// Distances are measured at so many pixels to a corridor, with this much paper round the outline.
const PIXELS: f32 = 4.0;
const MARGIN: f32 = 2.0;
/// A line of equal distance is traced with so many tones to a pixel, and is exact to this share of one.
const TONES: f32 = 60.0;
const TOLERANCE: f32 = 0.02;
/// The length of a cell, and of the shortest corridor.
const CELL: f32 = 1.16;
const SHORTEST: f32 = 0.8;
/// A cell has so many seeds, or twice as many on a sheet of less than this area, where any ripple in a wall would show.
const SEEDS_IN_CELL: f32 = 4.0;
const SMALL_SHEET: f32 = 1600.0;
/// A seed stays this far from those of other corridors, and this deep within the outline.
const CLEARANCE: f32 = 0.93;
const LEAST_DEPTH: f32 = 0.45;
/// Two seeds of one line are at least this share of their distance along it apart, or the bend would pinch.
const SHARPEST_BEND: f32 = 0.62;
/// A hole that leaves a seed this much room becomes a cell.
const HOLE: f32 = 1.02;

/// All that [`super::cells`] needs.
pub struct Seeds {
    /// The seeds of each cell, in order along its corridor.
    pub cells: Vec<Vec<Point>>,
    /// These mirror the outermost ones, so that the outline runs between the two.
    pub outside: Vec<Point>,
    pub seam: Option<f32>,
    pub sheet: Rect,
    spacing: f32,
    /// The seeds of the cells, sorted into squares of one corridor.
    squares: Bitmap<u32>,
    lists: Vec<Vec<Point>>,
}

/// A distance for each pixel of the sheet.
struct Field {
    sheet: Rect,
    distances: Bitmap<f32>,
}

impl Field {
    /// To the nearest of these lines. Each pixel takes over its neighbours' nearest points, in one sweep down and one up.
    fn to(lines: &[Vec<Point>], is_closed: bool, sheet: Rect) -> Self {
        let (width, height) = ((sheet.width * PIXELS) as usize, (sheet.height * PIXELS) as usize);
        let mut nearest = Bitmap::filled(width, height, point(-1e6, -1e6));
        let offer = |nearest: &mut Bitmap<Point>, pixel: usize, middle: Point, other: Point| {
            let [old, new] = [nearest[pixel] - middle, other - middle];
            if new.dot(new) < old.dot(old) {
                nearest[pixel] = other;
            }
        };
        for at in lines.iter().flat_map(|line| evenly(line, is_closed, 0.4 / PIXELS)) {
            let at = (at - sheet.origin()) * PIXELS;
            if let Some(pixel) = nearest.pixel_at(at) {
                let middle = nearest.center(pixel);
                offer(&mut nearest, pixel, middle, at);
            }
        }
        let before = [1, width + 1, width, width - 1];
        for is_down in [true, false, true] {
            for step in width + 1..width * height {
                let pixel = if is_down { step } else { width * height - 1 - step };
                let middle = nearest.center(pixel);
                for back in before {
                    let other = nearest[if is_down { pixel - back } else { pixel + back }];
                    offer(&mut nearest, pixel, middle, other);
                }
            }
        }
        Self {
            sheet,
            distances: nearest.derive(|pixel| (nearest[pixel] - nearest.center(pixel)).length() / PIXELS),
        }
    }

    /// The same, but negative outside them.
    fn within(outline: &[Ring], sheet: Rect) -> Self {
        let Self { distances, .. } = Self::to(outline, true, sheet);
        let place = Transform::from_translate(-sheet.x, -sheet.y).post_scale(PIXELS, PIXELS);
        let inside = rings_to_path(outline)
            .map(|path| Bitmap::of_path(distances.width, distances.height, &path, place));
        let sign =
            |pixel: usize| if inside.as_ref().is_some_and(|inside| inside[pixel]) { 1.0 } else { -1.0 };
        Self { sheet, distances: distances.derive(|pixel| sign(pixel) * distances[pixel]) }
    }

    fn place(&self, pixel: usize) -> Point {
        self.sheet.origin() + self.distances.center(pixel) * (1.0 / PIXELS)
    }

    fn at(&self, at: Point) -> f32 {
        self.distances.at((at - self.sheet.origin()) * PIXELS).unwrap_or(f32::MIN)
    }

    /// Where the lines from two guides meet, they then turn in a curve.
    fn rounded(mut self) -> Self {
        for step in [1, self.distances.width].repeat(4) {
            let old = &self.distances;
            let near = |pixel: usize| old.pixels.get(pixel).copied().unwrap_or_default();
            self.distances =
                old.derive(|pixel| (near(pixel.wrapping_sub(step)) + old[pixel] + near(pixel + step)) / 3.0);
        }
        self
    }

    /// Seeds along each line of this distance.
    fn lines(&self, distance: f32, spacing: f32) -> Vec<Vec<Point>> {
        let tones = self.distances.map(|own| (127.5 + (own - distance) * PIXELS * TONES) as u8);
        let on_sheet = |at: &Point| self.sheet.origin() + *at * (1.0 / PIXELS);
        let rings = tones.trace_within(TOLERANCE).into_iter();
        rings.map(|ring| evenly(&ring.iter().map(on_sheet).collect::<Vec<_>>(), true, spacing)).collect()
    }
}

/// Points along a line, at equal steps that are about so long.
fn evenly(line: &[Point], is_closed: bool, step: f32) -> Vec<Point> {
    let parts = || {
        line.iter().zip(line.iter().cycle().skip(1)).take(line.len().saturating_sub(usize::from(!is_closed)))
    };
    let length: f32 = parts().map(|(&from, &to)| (to - from).length()).sum();
    let step = length / (length / step).round().max(1.0);
    let (mut points, mut ahead) = (Vec::new(), step / 2.0);
    for (&from, &to) in parts().filter(|_| length > 0.0) {
        let own = (to - from).length();
        while ahead < own {
            points.push(from + (to - from) * (ahead / own));
            ahead += step;
        }
        ahead -= own;
    }
    points
}

impl Seeds {
    fn new(sheet: Rect) -> Self {
        let (width, height) = (sheet.width as usize + 1, sheet.height as usize + 1);
        let squares = Bitmap::from_fn(width, height, |x, y| (y * width + x) as u32);
        let spacing = CELL / SEEDS_IN_CELL / if sheet.width * sheet.height < SMALL_SHEET { 2.0 } else { 1.0 };
        Self {
            cells: Vec::new(),
            outside: Vec::new(),
            seam: None,
            spacing,
            sheet,
            squares,
            lists: vec![Vec::new(); width * height],
        }
    }

    fn is_clear(&self, at: Point, by: f32) -> bool {
        let square = |index: i32| {
            self.squares.at(at - self.sheet.origin() + point((index % 3 - 1) as f32, (index / 3 - 1) as f32))
        };
        let mut near = (0..9).filter_map(square).flat_map(|square| &self.lists[square as usize]);
        near.all(|&seed| (seed - at).dot(seed - at) >= by * by)
    }

    fn add_cell(&mut self, seeds: &[Point]) {
        for &seed in seeds {
            if let Some(square) = self.squares.at(seed - self.sheet.origin()) {
                self.lists[square as usize].push(seed);
            }
        }
        self.cells.push(seeds.to_vec());
    }

    /// Makes cells of each stretch of a line that has room for a corridor.
    fn add_line(&mut self, line: &[Point], is_deep: impl Fn(Point) -> bool) {
        let mut is_kept = vec![false; line.len()];
        for (index, &at) in line.iter().enumerate() {
            let is_apart = |earlier: usize| {
                let (between, apart) =
                    ((index - earlier).min(line.len() + earlier - index), at - line[earlier]);
                !is_kept[earlier]
                    || apart.dot(apart)
                        >= (SHARPEST_BEND * self.spacing * between as f32).min(CLEARANCE).powi(2)
            };
            is_kept[index] = is_deep(at) && self.is_clear(at, CLEARANCE) && (0..index).all(is_apart);
        }
        let mut rest = line;
        for run in is_kept.chunk_by(|one, next| one == next) {
            let length = run.len() as f32 * self.spacing;
            let (stretch, count) = (&rest[..run.len()], (length / CELL).round() as usize);
            rest = &rest[run.len()..];
            for cell in (0..count).filter(|_| run[0] && length >= SHORTEST) {
                self.add_cell(&stretch[stretch.len() * cell / count..stretch.len() * (cell + 1) / count]);
            }
        }
    }

    /// Parts the shape down its middle, and lays straight corridors across the gap.
    fn part(&mut self, depths: &mut Field) {
        let seam = self.sheet.center().x;
        let is_deep =
            |&y: &f32| [-1.5, 0.0, 1.5].iter().all(|side| depths.at(point(seam + side * RING, y)) > RING);
        let deep: Vec<f32> =
            (0..self.sheet.height as u32).map(|row| self.sheet.y + row as f32).filter(is_deep).collect();
        let mut heights: Vec<f32> =
            crossing_heights(deep.len() as f32).filter_map(|row| deep.get(row as usize).copied()).collect();
        heights.dedup_by(|next, one| *next - *one < 2.5 * RING);
        for y in heights {
            let row = |steps: RangeInclusive<i32>, y: f32| {
                steps.map(move |step| point(seam + step as f32 * CELL / SEEDS_IN_CELL, y))
            };
            for steps in [-6..=-3, -2..=2, 3..=6] {
                self.add_cell(&row(steps, y).collect::<Vec<_>>());
            }
            self.outside.extend([y - RING, y + RING].into_iter().flat_map(|y| row(-2..=2, y)));
        }
        depths.distances = depths
            .distances
            .derive(|pixel| depths.distances[pixel].min((depths.place(pixel).x - seam).abs() - RING));
        self.seam = Some(seam);
    }
}

pub fn along(guides: &Guides, has_seam: bool) -> Seeds {
    let sheet = Rect::around(guides.outline.iter().flatten().copied()).inset(-MARGIN);
    let (mut seeds, mut depths) = (Seeds::new(sheet), Field::within(&guides.outline, sheet));
    if has_seam {
        seeds.part(&mut depths);
    }
    let spacing = seeds.spacing;
    let outside = depths.lines(-RING / 2.0, spacing).concat();
    let outside: Vec<Point> = outside.into_iter().filter(|&at| seeds.is_clear(at, RING)).collect();
    seeds.outside.extend(outside);
    // The outermost ring is deep enough as it is drawn. Measured in pixels it may seem not to be, which would dent the rim.
    depths.lines(RING / 2.0, spacing).iter().for_each(|line| seeds.add_line(line, |_| true));
    let is_deep = |at: Point| depths.at(at) >= LEAST_DEPTH;

    let to_curves = Field::to(&guides.curves, false, sheet).distances;
    let distances = to_curves.derive(|pixel| to_curves[pixel].min(depths.distances[pixel]));
    let field = Field { sheet, distances }.rounded();
    let farthest = field.distances.pixels.iter().copied().fold(0.0, f32::max);
    for ring in 0..(farthest / RING + 0.5) as u32 {
        field
            .lines((ring as f32 + 0.5) * RING, spacing)
            .iter()
            .for_each(|line| seeds.add_line(line, is_deep));
        // A vortex lies within its disc's first ring.
        for arm in guides.arms.iter().filter(|_| ring == 0) {
            seeds.add_line(&evenly(arm, false, spacing), is_deep);
        }
    }
    // A gap between two sets of rings gets a smooth corridor if one fits, since single seeds would make wavy walls.
    for offset in [0.0, -0.25, 0.25] {
        for ring in 1..=(farthest / RING) as u32 {
            let lines = field.lines((ring as f32 + offset) * RING, spacing);
            lines.iter().for_each(|line| seeds.add_line(line, is_deep));
        }
    }
    for pixel in depths.distances.all().filter(|&pixel| depths.distances[pixel] > RING / 2.0) {
        if seeds.is_clear(depths.place(pixel), HOLE) {
            seeds.add_cell(&[depths.place(pixel)]);
        }
    }
    seeds
}
