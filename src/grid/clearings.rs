//! Which cells of a square grid a scene's roads may use. The rest are clearings, where its landmarks stand.
//!
//! This decides mazes, so it uses whole numbers only.

use crate::basics::random::{Fingerprint, Random};

/// A grid with a shorter side than this has no room for a clearing.
const LEAST_SIDE: i32 = 4;
/// How many places are tried for each clearing. The one farthest from the other clearings is taken.
const TRIES: usize = 14;

/// A block of cells without its corners.
#[derive(Clone, Copy)]
struct Oval {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Oval {
    fn holds(self, column: i32, row: i32) -> bool {
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        let across = (2 * i64::from(column - self.left) + 1 - width) * height;
        let down = (2 * i64::from(row - self.top) + 1 - height) * width;
        across * across + down * down <= (width * height).pow(2)
    }

    /// The number of cells that lie between two blocks, which is negative if they overlap.
    fn gap(self, other: Self) -> i32 {
        let across = (self.left - other.left - other.width).max(other.left - self.left - self.width);
        let down = (self.top - other.top - other.height).max(other.top - self.top - self.height);
        across.max(down)
    }
}

struct Land {
    columns: i32,
    rows: i32,
    kept: Vec<bool>,
    ovals: Vec<Oval>,
}

impl Land {
    /// A place for a clearing that leaves `lane` cells between it and the others, and either none or as many
    /// between it and the rim.
    fn find(&self, width: i32, height: i32, lane: i32, inside: bool, random: &mut Random) -> Option<Oval> {
        let mut along = |length: i32, side: i32| {
            let (at, last) = (random.below((side - length + 1) as usize) as i32, side - length);
            match at {
                _ if inside => at.max(lane).min(last - lane).max(0),
                // A clearing that bites into the rim loses its outer corners, or they would be cut off.
                _ if at < lane => -(length + 1) / 4,
                _ if at > last - lane => last + (length + 1) / 4,
                _ => at,
            }
        };
        let room = |oval: Oval| self.ovals.iter().map(|&other| oval.gap(other)).min().unwrap_or(lane);
        (0..TRIES)
            .map(|_| Oval { left: along(width, self.columns), top: along(height, self.rows), width, height })
            .map(|oval| (room(oval), oval))
            .filter(|&(room, _)| room >= lane)
            .max_by_key(|&(room, _)| room)
            .map(|(_, oval)| oval)
    }

    /// Clears an oval, unless that would part the land or take more than `most` cells. Returns how many it took.
    fn clear(&mut self, oval: Oval, most: usize) -> usize {
        let rows = oval.top.max(0)..(oval.top + oval.height).min(self.rows);
        let columns = oval.left.max(0)..(oval.left + oval.width).min(self.columns);
        let cells: Vec<usize> = rows
            .flat_map(|row| columns.clone().map(move |column| (column, row)))
            .filter(|&(column, row)| oval.holds(column, row))
            .map(|(column, row)| row as usize * self.columns as usize + column as usize)
            .collect();
        cells.iter().for_each(|&cell| self.kept[cell] = false);
        if cells.len() > most || !is_connected(&self.kept, self.columns as usize) {
            cells.iter().for_each(|&cell| self.kept[cell] = true);
            return 0;
        }
        self.ovals.push(oval);
        cells.len()
    }
}

fn is_connected(kept: &[bool], columns: usize) -> bool {
    let mut unseen = kept.to_vec();
    let mut waiting: Vec<usize> = kept.iter().position(|&is_kept| is_kept).into_iter().collect();
    while let Some(cell) = waiting.pop() {
        if unseen.get(cell) == Some(&true) {
            unseen[cell] = false;
            waiting.push(cell + columns);
            waiting.extend(cell.checked_sub(columns));
            waiting.extend((cell % columns > 0).then(|| cell - 1));
            waiting.extend((cell % columns + 1 < columns).then_some(cell + 1));
        }
    }
    !unseen.contains(&true)
}

/// For each cell, row by row, whether it is kept. The kept cells are connected.
pub fn clearings(columns: u32, rows: u32, key: Fingerprint) -> Vec<bool> {
    let count = columns as usize * rows as usize;
    let (columns, rows) = (columns as i32, rows as i32);
    let mut land = Land { columns, rows, kept: vec![true; count], ovals: Vec::new() };
    let short_side = columns.min(rows);
    if short_side < LEAST_SIDE {
        return land.kept;
    }
    let mut random = Random::new(key.text("clearings"));
    let percent = match count {
        0..30 => 13,
        30..64 => 18,
        _ => 26,
    };
    let mut left = count * percent / 100;
    // A landmark takes about the same share of every page, so clearings grow with the grid.
    let largest = ((count.isqrt() as i32 + 2) / 4).min(short_side / 3).max(1);
    let lane = if short_side < 9 { 1 } else { 2.max(largest / 3) };
    for turn in 0..60 {
        let height = match turn {
            0..2 => largest,
            2..9 => (largest * 3 + 2) / 4,
            9..30 => (largest + 1) / 2,
            _ => (largest + 2) / 3,
        };
        // Pictures stand side by side, so a clearing is often wider than it is high.
        let is_wide = turn == 0 || (turn < 30 && random.chance(0.5));
        let width = height + if is_wide { (height + 3) / 4 } else { 0 };
        let lane = if turn < 40 { lane } else { (lane + 1) / 2 };
        if let Some(oval) = land.find(width, height, lane, turn == 0 || turn == 2 || turn == 3, &mut random) {
            left -= land.clear(oval, left);
        }
        if left <= count / 50 {
            break;
        }
    }
    land.kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearings_take_their_share_and_leave_the_land_whole() {
        let sizes = [(4, 4, 6..14), (6, 6, 11..19), (10, 11, 18..27), (18, 20, 18..27), (70, 50, 18..27)];
        for (columns, rows, percent) in sizes {
            for seed in 0..20 {
                let kept = clearings(columns, rows, Fingerprint(seed));
                let cleared = kept.iter().filter(|&&is_kept| !is_kept).count() * 100 / kept.len();
                assert!(percent.contains(&cleared), "{cleared}% of {columns}x{rows}");
                assert!(is_connected(&kept, columns as usize));
            }
        }
        assert!(!is_connected(&[true, false, false, true], 2));
        assert_eq!(clearings(3, 9, Fingerprint(1)), [true; 27]);
    }
}
