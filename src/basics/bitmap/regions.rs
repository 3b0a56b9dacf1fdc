//! Connected regions of pixels.

use std::collections::VecDeque;
use std::ops::Range;

use super::Bitmap;
use crate::basics::sets::Sets;

pub const NO_REGION: u32 = u32::MAX;

/// Which pixels count as neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Sides,
    SidesOrCorners,
}

/// So many pixels are compared at once.
const BLOCK: usize = 8;

/// How many pixels at the start of a row have this value.
fn run_length<T: Copy + PartialEq>(row: &[T], value: T) -> usize {
    let is_even = |block: &&[T; BLOCK]| block.iter().fold(true, |is_even, &own| is_even & (own == value));
    let even = BLOCK * row.as_chunks().0.iter().take_while(is_even).count();
    even + row[even..].iter().take_while(|&&own| own == value).count()
}

impl<T: Copy> Bitmap<T> {
    pub fn neighbors(&self, pixel: usize, touch: Touch) -> impl Iterator<Item = usize> + use<T> {
        const STEPS: [(isize, isize); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let (width, height, x, y) = (self.width, self.height, pixel % self.width, pixel / self.width);
        let steps = if touch == Touch::Sides { &STEPS[..4] } else { &STEPS[..] };
        steps.iter().filter_map(move |&(across, down)| {
            let (x, y) = (x.checked_add_signed(across)?, y.checked_add_signed(down)?);
            (x < width && y < height).then_some(y * width + x)
        })
    }
}

impl<T: Copy + PartialEq> Bitmap<T> {
    /// Numbers the regions of equal value, in the order of their first pixels, and counts the pixels of each.
    /// Pixels that are `left_out` get [`NO_REGION`].
    pub fn regions(&self, left_out: T, touch: Touch) -> (Bitmap<u32>, Vec<usize>) {
        let (runs, mut sets) = self.joined_runs(left_out, touch);
        let (mut pixels, mut areas) = (Vec::with_capacity(self.pixels.len()), Vec::new());
        let mut number_of_set = vec![NO_REGION; runs.len()];
        for (index, run) in (0..).zip(runs) {
            let number = &mut number_of_set[sets.find(index) as usize];
            if *number == NO_REGION {
                *number = areas.len() as u32;
                areas.push(0);
            }
            areas[*number as usize] += run.len();
            pixels.resize(run.start, NO_REGION);
            pixels.resize(run.end, *number);
        }
        pixels.resize(self.pixels.len(), NO_REGION);
        (Bitmap { width: self.width, height: self.height, pixels }, areas)
    }

    /// The stretches of one value along each row, in order, but for those that are `left_out`.
    pub fn runs(&self, left_out: T) -> impl Iterator<Item = Range<usize>> {
        let (mut at, mut row_end) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let (start, &value) = (at, self.pixels.get(at)?);
                row_end += if at == row_end { self.width } else { 0 };
                at += run_length(&self.pixels[at..row_end], value);
                if value != left_out {
                    return Some(start..at);
                }
            }
        })
    }

    /// The runs, and which of them touch. That is several times quicker than to look at single pixels.
    fn joined_runs(&self, left_out: T, touch: Touch) -> (Vec<Range<usize>>, Sets) {
        let runs: Vec<Range<usize>> = self.runs(left_out).collect();
        let (mut sets, width) = (Sets::new(runs.len()), self.width);
        let (reach, mut row, mut first_above) = (usize::from(touch == Touch::SidesOrCorners), 0, 0);
        for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.start >= width) {
            while run.start >= row + width {
                row += width;
            }
            let above = (run.start - reach).max(row) - width..(run.end + reach).min(row + width) - width;
            while runs[first_above].end <= above.start {
                first_above += 1;
            }
            for other in (first_above..index).take_while(|&other| runs[other].start < above.end) {
                if self[runs[other].start] == self[run.start] {
                    sets.join(index as u32, other as u32);
                }
            }
        }
        (runs, sets)
    }

    /// Gives each `blank` pixel that `may_take` allows the value of the nearest other one, up to so many steps away.
    pub fn spread(&mut self, blank: T, steps: usize, may_take: impl Fn(usize) -> bool) {
        let is_open = |bitmap: &Self, pixel: usize| bitmap[pixel] == blank && may_take(pixel);
        let mut queue = VecDeque::new();
        // Only a pixel beside a run can be the first to take a value.
        let mut shore = Vec::new();
        for run in self.runs(blank) {
            let below = run.start + self.width..(run.end + self.width).min(self.pixels.len());
            let above = run.start.saturating_sub(self.width)..run.end.saturating_sub(self.width);
            let ends = run.start.checked_sub(1).into_iter().chain(self.all().nth(run.end));
            shore.extend(ends.filter(|&pixel| is_open(self, pixel)));
            for row in [above, below]
                .into_iter()
                .filter(|row| self.pixels.get(row.clone()).is_some_and(|row| row.contains(&blank)))
            {
                shore.extend(row.filter(|&pixel| is_open(self, pixel)));
            }
        }
        shore.sort_unstable();
        shore.dedup();
        for pixel in shore {
            let source = self.neighbors(pixel, Touch::Sides).find(|&next| self[next] != blank);
            queue.extend(source.map(|source| (pixel, self[source], 1)));
        }
        while let Some((pixel, value, step)) = queue.pop_front() {
            if step <= steps && is_open(self, pixel) {
                self[pixel] = value;
                let open = self.neighbors(pixel, Touch::Sides).filter(|&next| is_open(self, next));
                queue.extend(open.map(|next| (next, value, step + 1)));
            }
        }
    }
}
