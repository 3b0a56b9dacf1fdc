//! Fragments merged into rooms that a pencil fits, which become the maze's cells.

use std::collections::{BTreeMap, VecDeque};

use super::fragments::Fragments;
use super::ground::Ground;
use crate::basics::bitmap::{Bitmap, NO_REGION, Touch};
use crate::basics::geom::Point;
use crate::basics::sets::Sets;

/// Pixels measure a clearance to within about this.
const BLUR: f32 = 0.8;
/// Slivers that add up to this many square corridors may be a room by themselves.
const ENOUGH_AREA: f32 = 0.8;

/// How far one can surely go, in any direction, before a clearance has dropped by so much. It allows for the error
/// of measuring by steps, and for a point's lying anywhere in its pixel.
pub fn sure_reach(clearance: f32) -> f32 {
    (0.9 * clearance - 2.0).max(0.0)
}

/// A room is named by one of its fragments. Points and lengths are in pixels.
pub struct Rooms {
    /// The room of each fragment.
    pub of_fragment: Vec<u32>,
    pub numbers: Bitmap<u32>,
    /// The distance to the room's own edge.
    clearance: Bitmap<f32>,
    /// For each room, as for a fragment.
    boxes: Vec<[usize; 4]>,
    /// For each room, the greatest of those and its first pixel.
    widest: Vec<(f32, usize)>,
    /// For each room that a pencil fits, the point that is farthest from its edge.
    pub points: BTreeMap<u32, Point>,
    /// The clearance that a pencil needs.
    least: f32,
}

impl Rooms {
    /// With each fragment as a room of its own.
    pub fn survey(ground: &Ground, fragments: &Fragments) -> Self {
        let (numbers, count) = (fragments.numbers.clone(), fragments.areas.len());
        let clearance = numbers.clearance_without(NO_REGION);
        let mut widest = vec![(0.0, 0); count];
        for (pixel, (&room, &own)) in numbers.pixels.iter().zip(&clearance.pixels).enumerate() {
            if let Some(best) = widest.get_mut(room as usize).filter(|best| own > best.0) {
                *best = (own, pixel);
            }
        }
        let (of_fragment, least) = ((0..count as u32).collect(), ground.pencil - BLUR / 2.0);
        Self {
            of_fragment,
            numbers,
            clearance,
            boxes: fragments.boxes.clone(),
            widest,
            points: BTreeMap::new(),
            least,
        }
        .with_points(ground, fragments)
    }

    /// Measures again those rooms that have been `merged` since. A room's clearance depends on no other.
    pub fn resurveyed(mut self, ground: &Ground, fragments: &Fragments, merged: &mut Sets) -> Self {
        let (mut grown, width) = (BTreeMap::new(), self.numbers.width);
        for (fragment, room) in (0..).zip(&mut self.of_fragment) {
            let before = std::mem::replace(room, merged.find(fragment));
            if before != *room {
                self.widest[before as usize] = (0.0, 0);
                grown.insert(*room, fragments.boxes[fragment as usize]);
            }
        }
        for (room, &[left, top, right, bottom]) in self.of_fragment.iter().zip(&fragments.boxes) {
            if let Some(all) = grown.get_mut(room) {
                *all = [left.min(all[0]), top.min(all[1]), right.max(all[2]), bottom.max(all[3])];
            }
        }
        for (room, [left, top, right, bottom]) in grown {
            // Nothing inside touches the bitmap's edge, so there is a pixel to spare all round.
            let pixel_at = |x: usize, y: usize| (top + y - 1) * width + left + x - 1;
            let is_own = Bitmap::from_fn(right - left + 3, bottom - top + 3, |x, y| {
                self.of_fragment.get(fragments.numbers[pixel_at(x, y)] as usize) == Some(&room)
            });
            let (clearance, mut best) = (is_own.clearance_without(false), (0.0, 0));
            for (y, row) in is_own.pixels.chunks(is_own.width).enumerate() {
                for x in (0..row.len()).filter(|&x| row[x]) {
                    let (pixel, own) = (pixel_at(x, y), clearance[y * row.len() + x]);
                    (self.numbers[pixel], self.clearance[pixel]) = (room, own);
                    best = if own > best.0 { (own, pixel) } else { best };
                }
            }
            (self.widest[room as usize], self.boxes[room as usize]) = (best, [left, top, right, bottom]);
        }
        self.with_points(ground, fragments)
    }

    fn with_points(self, ground: &Ground, fragments: &Fragments) -> Self {
        let (widest, mut rooms) = (self.widest.clone(), Self { points: BTreeMap::new(), ..self });
        // A centre of the tiling that is as good keeps the answer's line straight.
        for (fragment, &center) in fragments.centers.iter().enumerate() {
            let room = rooms.of_fragment[fragment];
            let (most, _) = widest[room as usize];
            if most >= ground.pencil && rooms.room_at(room, center) >= (most - 2.0 * BLUR).max(ground.pencil)
            {
                rooms.points.entry(room).or_insert(center);
            }
        }
        for (room, &(_, pixel)) in (0..).zip(&widest).filter(|(_, (most, _))| *most >= ground.pencil) {
            rooms.points.entry(room).or_insert(rooms.numbers.center(pixel));
        }
        rooms
    }

    pub fn is_cell(&self, room: u32) -> bool {
        self.points.contains_key(&room)
    }

    /// How far a point is from the edge of this room. It is 0 outside it.
    pub fn room_at(&self, room: u32, at: Point) -> f32 {
        let pixel = self.numbers.pixel_at(at).filter(|&pixel| self.numbers[pixel] == room);
        pixel.map_or(0.0, |pixel| self.clearance[pixel])
    }

    pub fn is_clear(&self, room: u32, at: Point) -> bool {
        self.room_at(room, at) >= self.least
    }

    fn is_line_clear(&self, room: u32, from: Point, to: Point) -> bool {
        let steps = (to - from).length().ceil().max(1.0);
        let mut step = 0;
        while step <= steps as usize {
            let spare = self.room_at(room, from + (to - from) * (step as f32 / steps)) - self.least;
            if spare < 0.0 {
                return false;
            }
            // No step is over a pixel long, so those that could not use up the spare room need no look.
            step += 1 + sure_reach(spare) as usize;
        }
        true
    }

    /// The turns of a pencil's way from the room's point to a `gate` in its edge, by way of the `threshold` before that.
    pub fn way(&self, room: u32, threshold: Point, gate: Point) -> Option<Vec<Point>> {
        let start = *self.points.get(&room).filter(|_| self.is_clear(room, threshold))?;
        let (depth, straight) = ((gate - threshold).length(), gate - start);
        // Measured across the gate, so that a slanting line is checked as far as a square one.
        let share = 1.0 - depth * depth / straight.dot(gate - threshold).max(depth * depth);
        let last_clear = start + straight * share;
        if (last_clear - threshold).length() <= depth && self.is_line_clear(room, start, last_clear) {
            return Some(Vec::new());
        }
        if self.is_line_clear(room, start, threshold) {
            return Some(vec![threshold]);
        }
        let pixels = self.search(room, start, threshold)?;
        let (mut turns, mut from) = (Vec::new(), start);
        for pair in pixels.windows(2) {
            if !self.is_line_clear(room, from, pair[1]) {
                from = pair[0];
                turns.push(from);
            }
        }
        turns.push(threshold);
        Some(turns)
    }

    /// The clear pixels on a shortest way.
    fn search(&self, room: u32, from: Point, to: Point) -> Option<Vec<Point>> {
        let (start, goal) = (self.numbers.pixel_at(from)?, self.numbers.pixel_at(to)?);
        // For each pixel of the room's rows, the next one on the way to the goal.
        let [_, top, _, bottom] = self.boxes[room as usize];
        let rows = top * self.numbers.width..(bottom + 1) * self.numbers.width;
        let (mut toward_goal, mut queue) = (vec![NO_REGION; rows.len()], VecDeque::from([goal]));
        *toward_goal.get_mut(goal.checked_sub(rows.start)?)? = goal as u32;
        while *toward_goal.get(start.checked_sub(rows.start)?)? == NO_REGION {
            let pixel = queue.pop_front()?;
            for next in self.numbers.neighbors(pixel, Touch::SidesOrCorners) {
                if self.numbers[next] == room
                    && self.clearance[next] >= self.least
                    && toward_goal[next - rows.start] == NO_REGION
                {
                    toward_goal[next - rows.start] = pixel as u32;
                    queue.push_back(next);
                }
            }
        }
        let pixels = std::iter::successors(Some(start), |pixel| {
            (*pixel != goal).then(|| toward_goal[pixel - rows.start] as usize)
        });
        Some(pixels.map(|pixel| self.numbers.center(pixel)).collect())
    }

    /// Merges each room that is not `kept` into the neighbour that it shares most with, the smallest first. With
    /// `may_pool`, slivers stop once they are large enough together. False if none had a neighbour.
    pub fn absorb(
        &self,
        ground: &Ground,
        fragments: &Fragments,
        is_kept: impl Fn(u32) -> bool,
        may_pool: bool,
        merged: &mut Sets,
    ) -> bool {
        let count = self.of_fragment.len();
        let (mut areas, mut borders) = (vec![0.0; count], vec![Vec::new(); count]);
        for (&room, &area) in self.of_fragment.iter().zip(&fragments.areas) {
            areas[room as usize] += area as f32;
        }
        for border in &fragments.borders {
            let [a, b] = border.fragments.map(|fragment| self.of_fragment[fragment as usize]);
            borders[a as usize].push((b, border.length()));
            borders[b as usize].push((a, border.length()));
        }
        let mut is_settled: Vec<bool> = (0..count as u32).map(is_kept).collect();
        let mut slivers: Vec<u32> = (0..count as u32).filter(|&room| areas[room as usize] > 0.0).collect();
        slivers.sort_by(|&a, &b| areas[a as usize].total_cmp(&areas[b as usize]));
        let mut has_merged = false;
        for sliver in slivers {
            let own = merged.find(sliver) as usize;
            if is_settled[own] {
                continue;
            }
            let mut shared: BTreeMap<u32, f32> = BTreeMap::new();
            for &(other, length) in &borders[own] {
                *shared.entry(merged.find(other)).or_default() += length;
            }
            shared.remove(&(own as u32));
            let Some((other, _)) = shared.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
            has_merged |= merged.join(sliver, other);
            let (other, whole) = (other as usize, merged.find(sliver) as usize);
            areas[whole] = areas[own] + areas[other];
            is_settled[whole] =
                is_settled[other] || (may_pool && areas[whole] >= ENOUGH_AREA * ground.scale * ground.scale);
            let moved = std::mem::take(&mut borders[own + other - whole]);
            borders[whole].extend(moved);
        }
        has_merged
    }
}
