//! Connected regions of pixels.

use std::collections::VecDeque;

use super::Bitmap;

pub const NO_REGION: u32 = u32::MAX;

/// Which pixels count as neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Sides,
    SidesOrCorners,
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
        let (mut numbers, mut areas) = (Bitmap::filled(self.width, self.height, NO_REGION), Vec::new());
        let reach = usize::from(touch == Touch::SidesOrCorners);
        let mut seeds = Vec::new();
        let mut searched = 0;
        while let Some(ahead) = (numbers.pixels[searched..].iter().zip(&self.pixels[searched..]))
            .position(|(&number, &value)| number == NO_REGION && value != left_out)
        {
            let first = searched + ahead;
            searched = first + 1;
            let (number, value, mut area) = (areas.len() as u32, self[first], 0);
            seeds.push(first);
            // Whole runs of a row at a time, which is several times quicker than single pixels.
            while let Some(seed) = seeds.pop() {
                if numbers[seed] != NO_REGION {
                    continue;
                }
                let row = seed - seed % self.width;
                let (before, after) = self.pixels[row..row + self.width].split_at(seed - row);
                let start = row + before.iter().rposition(|&own| own != value).map_or(0, |other| other + 1);
                let end = seed + after.iter().position(|&own| own != value).unwrap_or(after.len());
                numbers.pixels[start..end].fill(number);
                area += end - start;
                let columns = (start - row).saturating_sub(reach)..(end - row + reach).min(self.width);
                let rows = [
                    row.checked_sub(self.width),
                    Some(row + self.width).filter(|&below| below < self.pixels.len()),
                ];
                for other_row in rows.into_iter().flatten() {
                    let (mut was_in_run, span) = (false, other_row + columns.start..other_row + columns.end);
                    if !numbers.pixels[span.clone()].contains(&NO_REGION) {
                        continue;
                    }
                    for (pixel, &own) in span.clone().zip(&self.pixels[span]) {
                        let is_in_run = own == value;
                        if is_in_run && !was_in_run && numbers[pixel] == NO_REGION {
                            seeds.push(pixel);
                        }
                        was_in_run = is_in_run;
                    }
                }
            }
            areas.push(area);
        }
        (numbers, areas)
    }

    /// Gives each `blank` pixel that `may_take` allows the value of the nearest other one, up to so many steps away.
    pub fn spread(&mut self, blank: T, steps: usize, may_take: impl Fn(usize) -> bool) {
        let is_open = |bitmap: &Self, pixel: usize| bitmap[pixel] == blank && may_take(pixel);
        let mut queue = VecDeque::new();
        // Nearly all pixels are among blank ones, which is quicker to see than which their true neighbours are.
        let is_by_another = |pixel: usize| {
            let near = [pixel + 1, pixel + self.width, pixel.wrapping_sub(1), pixel.wrapping_sub(self.width)];
            near.iter().any(|&next| self.pixels.get(next).is_some_and(|&value| value != blank))
        };
        for pixel in
            self.all().filter(|&pixel| self[pixel] == blank && is_by_another(pixel) && may_take(pixel))
        {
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
