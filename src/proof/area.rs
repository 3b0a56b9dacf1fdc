//! A set of pixels, kept as runs along its rows. A maze is mostly long stretches of paper, so this is small and quick.

use std::ops::Range;

use crate::basics::geom::Point;

type Run = Range<u32>;

#[derive(Default)]
pub struct Area {
    /// Row by row, and from left to right.
    runs: Vec<Run>,
    /// For each row, its places in `runs`.
    rows: Vec<Range<usize>>,
}

/// An area, with the connected piece that each part of it lies in.
pub struct ConnectedAreas {
    area: Area,
    piece_of_run: Vec<u32>,
}

/// What two rows have in common, after each run of the second has lost `inset` pixels at both ends.
fn overlap(first: &[Run], second: &[Run], inset: u32, common: &mut Vec<Run>) {
    let (mut a, mut b) = (0, 0);
    while let (Some(own), Some(other)) = (first.get(a), second.get(b)) {
        let other = other.start + inset..other.end.saturating_sub(inset);
        let shared = own.start.max(other.start)..own.end.min(other.end);
        if !shared.is_empty() {
            common.push(shared);
        }
        if own.end < other.end { a += 1 } else { b += 1 }
    }
}

/// How many pixels at the start of a row pass a test. A block of them takes no longer than one.
fn leading<T>(row: &[T], passes: impl Fn(&T) -> bool) -> usize {
    const BLOCK: usize = 16;
    let all_pass = |block: &&[T; BLOCK]| block.iter().fold(true, |all, pixel| all & passes(pixel));
    let whole = BLOCK * row.as_chunks().0.iter().take_while(all_pass).count();
    whole + row[whole..].iter().take_while(|pixel| passes(pixel)).count()
}

impl Area {
    /// The pixels that are `wanted`, of a picture that is given row by row.
    pub fn of<T>(pixels: &[T], width: usize, is_wanted: impl Fn(&T) -> bool) -> Self {
        Self::from_rows(pixels.len() / width, |y, runs| {
            let (row, mut x) = (&pixels[y * width..][..width], 0);
            loop {
                let start = x + leading(&row[x..], |pixel| !is_wanted(pixel));
                if start == width {
                    break;
                }
                x = start + leading(&row[start..], &is_wanted);
                runs.push(start as u32..x as u32);
            }
        })
    }

    fn from_rows(height: usize, mut add_row: impl FnMut(usize, &mut Vec<Run>)) -> Self {
        let mut area = Self::default();
        for y in 0..height {
            let first = area.runs.len();
            add_row(y, &mut area.runs);
            area.rows.push(first..area.runs.len());
        }
        area
    }

    fn row(&self, y: usize) -> &[Run] {
        self.rows.get(y).map_or(&[], |places| &self.runs[places.clone()])
    }

    fn run_at(&self, at: Point) -> Option<usize> {
        let (x, places) = (at.x as u32, self.rows.get(at.y as usize)?);
        let row = &self.runs[places.clone()];
        let index = row.partition_point(|run| run.end <= x);
        row.get(index)?.contains(&x).then_some(places.start + index)
    }

    pub fn holds(&self, at: Point) -> bool {
        self.run_at(at).is_some()
    }

    pub fn within(&self, other: &Self) -> Self {
        Self::from_rows(self.rows.len(), |y, runs| overlap(self.row(y), other.row(y), 0, runs))
    }

    /// Where the middle of a disc can be while all of the disc lies in this area.
    pub fn shrunk(&self, radius: f32) -> Self {
        let (mut left, mut narrower) = (Vec::new(), Vec::new());
        Self::from_rows(self.rows.len(), |y, runs| {
            left.clear();
            left.extend_from_slice(self.row(y));
            for down in -(radius as isize)..=radius as isize {
                let half_chord = (radius * radius - (down * down) as f32).sqrt() as u32;
                narrower.clear();
                overlap(&left, self.row(y.wrapping_add_signed(down)), half_chord, &mut narrower);
                std::mem::swap(&mut left, &mut narrower);
            }
            runs.extend_from_slice(&left);
        })
    }

    /// Pixels that touch only at a corner are apart.
    pub fn into_pieces(self) -> ConnectedAreas {
        const UNSEEN: u32 = u32::MAX;
        let mut piece_of_run = vec![UNSEEN; self.runs.len()];
        let mut pending = Vec::new();
        for (y, first) in
            self.rows.iter().enumerate().flat_map(|(y, row)| row.clone().map(move |run| (y, run)))
        {
            if piece_of_run[first] == UNSEEN {
                piece_of_run[first] = first as u32;
                pending.push((y, first));
            }
            while let Some((y, run)) = pending.pop() {
                let Run { start, end } = self.runs[run];
                for beside in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < self.rows.len()) {
                    let row = &self.rows[beside];
                    let from = row.start + self.row(beside).partition_point(|other| other.end <= start);
                    for other in (from..row.end).take_while(|&other| self.runs[other].start < end) {
                        if piece_of_run[other] == UNSEEN {
                            piece_of_run[other] = first as u32;
                            pending.push((beside, other));
                        }
                    }
                }
            }
        }
        ConnectedAreas { area: self, piece_of_run }
    }
}

impl ConnectedAreas {
    /// The pixels in each, by the number that [`Self::at`] gives it. Numbers that no piece has get 0.
    pub fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0; self.piece_of_run.len()];
        for (run, &piece) in self.area.runs.iter().zip(&self.piece_of_run) {
            sizes[piece as usize] += run.end - run.start;
        }
        sizes
    }

    /// A number that is the same for two points only if they are connected. `None` outside the area.
    pub fn at(&self, at: Point) -> Option<u32> {
        self.area.run_at(at).map(|run| self.piece_of_run[run])
    }
}
