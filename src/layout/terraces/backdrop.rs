//! The sky behind terraces, and the sea that they stand in. Lengths are in points.

use super::palette::Palette;
use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Transform, point, rect};
use crate::basics::random::Random;
use crate::frame::{Frame, Paint};
use crate::grid::terraces::{FOOT, SKY};
use crate::maze::Maze;

/// The sky changes colour in so many bands, and meets the sea this share of the way down.
const BANDS: usize = 36;
const HORIZON: f32 = 0.3;
/// A cloud's puffs, each with its place along it and its radius, as shares of its length.
const PUFFS: [[f32; 2]; 4] = [[-0.36, 0.13], [-0.13, 0.21], [0.14, 0.17], [0.37, 0.12]];
/// As shares of the area's height: the longest cloud, and the sky that one keeps from a door.
const CLOUD: f32 = 0.11;
const FROM_DOOR: f32 = 0.12;
const CLOUD_TRIES: usize = 40;
const RIPPLE: f32 = 0.03;

pub fn paint(frame: &mut Frame, maze: &Maze, palette: &Palette, place: Transform, area: Rect, line: f32) {
    let (grid, mut random) = (maze.grid(), Random::new(maze.walls_key().text("sky")));
    if let Some(([top, low], sea)) = palette.backdrop {
        let step = HORIZON * area.height / BANDS as f32;
        for band in 0..=BANDS {
            // Each reaches under the next, so that no paper shows between them.
            let color = if band < BANDS { top.toward(low, band as f32 / (BANDS - 1) as f32) } else { sea };
            let (y, height) = (
                area.y + band as f32 * step,
                if band < BANDS { 2.0 * step } else { (1.0 - HORIZON) * area.height },
            );
            frame.polygon(&Rect { y, height, ..area }.corners(), Paint::Fill(color));
        }
    }
    let outline = palette.backdrop.is_none().then_some(Paint::line(palette.walls[1], 2.0 * line.min(0.9)));
    let doors = maze.door_cells().map(|door| grid.center(door).transformed(place));
    let mut clouds: Vec<Rect> = Vec::new();
    for _ in 0..CLOUD_TRIES {
        let length = (0.6 + 0.4 * random.fraction()) * CLOUD * area.height;
        let at = area.origin()
            + point(random.fraction() * area.width, random.fraction() * 0.6 * HORIZON * area.height);
        let own = rect(at.x - length / 2.0, at.y - 0.42 * length, length, 0.42 * length);
        let near = own.inset(-0.2 * length);
        let is_on_way = |&cell: &Point| {
            near.inset(-0.3 * SKY * place.sx).contains(Rect::around([cell.transformed(place)]))
        };
        let is_at_spine =
            grid.seam.is_some_and(|seam| (point(seam, 0.0).transformed(place).x - at.x).abs() < length);
        let is_free = doors.iter().all(|&door| (door - own.center()).length() > FROM_DOOR * area.height)
            && !clouds.iter().any(|other| other.overlaps(near))
            && !grid.centers.iter().any(is_on_way);
        if is_free && !is_at_spine && area.contains(near) {
            cloud(frame, own, outline);
            clouds.push(own);
        }
    }
    let shore = point(0.0, grid.bounds.bottom() - FOOT / 2.0).transformed(place).y;
    let (length, color) =
        (RIPPLE * area.height, if outline.is_some() { palette.walls[1] } else { Color::WHITE });
    frame.shape(Paint::line(color, line.min(1.2)), |path| {
        for step in 0..(area.width / length) as usize - 1.min((area.width / length) as usize) {
            let (x, y) = (
                area.x + (step as f32 + 0.4) * length,
                shore + random.fraction() * (area.bottom() - 4.0 - shore),
            );
            path.move_to(x, y);
            path.quad_to(x + 0.2 * length, y + 0.14 * length, x + 0.4 * length, y);
            path.quad_to(x + 0.6 * length, y + 0.14 * length, x + 0.8 * length, y);
        }
    });
}

fn cloud(frame: &mut Frame, area: Rect, outline: Option<Paint>) {
    for paint in outline.into_iter().chain([Paint::Fill(Color::WHITE)]) {
        frame.shape(paint, |path| {
            for [along, radius] in PUFFS.map(|puff| puff.map(|share| share * area.width)) {
                path.push_circle(area.center().x + along, area.bottom() - radius, radius);
            }
        });
        let [left, right] = [PUFFS[0][0], PUFFS[3][0]].map(|along| area.center().x + along * area.width);
        let base = rect(left, area.bottom() - 0.14 * area.width, right - left, 0.14 * area.width);
        frame.polygon(&base.corners(), paint);
    }
}
