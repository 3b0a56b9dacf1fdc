//! Reads a maze with cells of any shape back from its page, with no code from the engine.
//!
//! With every gate drawn shut, each cell must be a room of its own; with them open, a pencil must reach every cell.
//! The printed maze is then exactly the manifest's graph.

use crate::rules::distance;
use crate::support::*;

const INK: u8 = 215;
const NO_ROOM: u32 = 0;
/// A pencil's radius, as a share of the distance between cells.
const PENCIL: f64 = 1.0 / 6.0;

struct Paper {
    width: usize,
    zoom: f64,
    is_white: Vec<bool>,
}

impl Paper {
    fn pixel(&self, [x, y]: [f64; 2]) -> usize {
        (y * self.zoom) as usize * self.width + (x * self.zoom) as usize
    }

    /// Pixels along a gate, from `beyond` before one end to as much past the other.
    fn along(&self, [x1, y1, x2, y2]: [f64; 4], beyond: f64) -> Vec<usize> {
        let length = distance([x1, y1], [x2, y2]);
        let steps = (2.0 * self.zoom * (length + 2.0 * beyond)) as usize;
        let shares = (0..=steps).map(|step| (step as f64 / (2.0 * self.zoom) - beyond) / length);
        shares.map(|share| self.pixel([x1 + (x2 - x1) * share, y1 + (y2 - y1) * share])).collect()
    }

    fn with_shut(&self, gates: &[[f64; 4]]) -> Self {
        let mut is_white = self.is_white.clone();
        for pixel in gates.iter().flat_map(|&gate| self.along(gate, 1.0)) {
            [pixel, pixel + 1, pixel + self.width].into_iter().for_each(|pixel| is_white[pixel] = false);
        }
        Self { is_white, ..*self }
    }

    /// Where the middle of an eight-sided pencil can be.
    fn for_pencil(mut self, radius: f64) -> Self {
        let (width, last) = (self.width, self.is_white.len() - self.width - 1);
        for round in 0..(radius * self.zoom) as usize {
            let (old, slant) = (self.is_white.clone(), round % 3 / 2);
            for pixel in width + 1..last {
                let (above, below) = (pixel - width, pixel + width);
                self.is_white[pixel] &= old[pixel - 1] & old[pixel + 1] & old[above] & old[below];
                self.is_white[pixel] &=
                    old[above - slant] & old[above + slant] & old[below - slant] & old[below + slant];
            }
        }
        self
    }

    /// The room of each of these points. A room that reaches the page's edge is an error.
    fn rooms(&self, points: &[[f64; 2]]) -> Result<Vec<u32>, String> {
        let mut rooms = vec![NO_ROOM; self.is_white.len()];
        for (room, &point) in (1..).zip(points) {
            let mut pending = vec![self.pixel(point)];
            while let Some(pixel) = pending.pop() {
                if pixel < self.width || pixel + self.width >= rooms.len() {
                    return Err(format!("the outer wall leaks, from the cell at {point:?}"));
                }
                if self.is_white[pixel] && rooms[pixel] == NO_ROOM {
                    rooms[pixel] = room;
                    pending.extend([pixel - 1, pixel + 1, pixel + self.width, pixel - self.width]);
                }
            }
        }
        Ok(points.iter().map(|&point| rooms[self.pixel(point)]).collect())
    }
}

fn median_pitch(cells: &[[f64; 2]]) -> f64 {
    let nearest = |&cell: &[f64; 2]| {
        cells.iter().map(|&other| distance(cell, other)).filter(|&gap| gap > 0.0).fold(f64::MAX, f64::min)
    };
    let mut pitches: Vec<f64> = cells.iter().map(nearest).collect();
    pitches.sort_by(f64::total_cmp);
    pitches[pitches.len() / 2]
}

/// What is wrong with the printed maze, if anything.
pub fn fault(pdf: &[u8], maze: &Puzzle) -> Result<(), String> {
    let pitch = median_pitch(&maze.cells);
    let page = Picture::of(pdf, maze.page, (30.0 / pitch).clamp(1.5, 4.0) as f32);
    let paper = Paper {
        width: page.width,
        zoom: page.zoom,
        is_white: page.tones.iter().map(|&tone| tone >= INK).collect(),
    };
    let doors: Vec<[f64; 4]> = [&maze.entrance, &maze.exit].iter().filter_map(|door| door.gate).collect();
    let is_marked =
        |cell: usize| [&maze.entrance, &maze.exit].iter().any(|door| door.cell == cell && door.gap.is_none());
    let cells: Vec<[f64; 2]> =
        (0..maze.cells.len()).filter(|&cell| !is_marked(cell)).map(|cell| maze.cells[cell]).collect();
    let gates = maze
        .gates
        .as_ref()
        .filter(|gates| gates.len() == maze.passages.len())
        .ok_or("the gates are missing")?;

    let enclosed = paper.with_shut(&doors);
    let rooms = enclosed.with_shut(gates).rooms(&cells)?;
    if let Some((_, cell)) = (1..).zip(0..cells.len()).find(|&(room, cell)| rooms[cell] != room) {
        return Err(format!("the cell at {:?} is on ink, or a wall of it is missing", cells[cell]));
    }
    let reached = enclosed.for_pencil(PENCIL * pitch).rooms(&cells)?;
    if let Some(cell) = reached.iter().position(|&room| room != 1) {
        return Err(format!("a pencil cannot reach the cell at {:?}", cells[cell]));
    }
    for door in doors {
        let white = paper.along(door, 0.0).into_iter().filter(|&pixel| paper.is_white[pixel]).count();
        if (white as f64) < 2.0 * paper.zoom * 2.0 * PENCIL * pitch {
            return Err("a door is printed shut".into());
        }
    }
    Ok(())
}
