//! Putting a figure's walls, shading and route in ink.

use std::sync::Arc;

use super::corridors::CenterLines;
use super::{BLOCK_RAIL, Figure, Lines, half_corridor, regions, roads, walls};
use crate::basics::color::Color;
use crate::basics::geom::{Path, Transform, magnification};
use crate::frame::{Frame, Nib, Paint};
use crate::layout::{scene, terraces};
use crate::plan::{BLOCK_WALL, HEAVIEST_WALL};
use crate::spec::book::Style;

/// A smooth outline is at least this many times as heavy as the walls, so that the shape is seen first.
const OUTLINE_WEIGHT: f32 = 1.9;
/// A tube may reach its door at a slant, so it goes on this far, in cells, to end square.
const SLANTED_MOUTH: f32 = 0.1;
/// The width of a route, in cells.
const ROUTE_ON_ROAD: f32 = 0.3;
const ROUTE_ON_TERRACE: f32 = 0.55;
/// In points.
const HATCH_SPACING: f32 = 4.5;
const GAP_HATCH_SPACING: f32 = 3.0;
const LEAST_RAIL: f32 = 0.75;
const GRID_LINE: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Inks {
    pub wall: Color,
    /// The inside of a tube.
    pub ground: Color,
    /// What lies round a drawing, and so shows outside its doors.
    pub paper: Color,
    pub weight: f32,
    /// The outer wall's weight as a multiple of that.
    pub outer: f32,
}

/// Cells to shade, and in what.
pub struct Shading<'a> {
    pub cells: &'a [bool],
    pub color: Color,
}

impl Figure<'_> {
    pub fn is_shaded(&self) -> bool {
        self.shaded.is_some()
    }

    /// Draws it as a portrait, if it is one, and tells whether it is. No line is thinner than `least`.
    pub fn draw_as_portrait(&self, frame: &mut Frame, place: Transform, least: f32) -> bool {
        let (Some(shaded), Lines::Walls { outer, .. }) = (&self.shaded, &self.lines) else { return false };
        shaded.draw(frame, place, least);
        frame.draw(
            outer,
            place,
            Paint::Stroke(Color::BLACK, (HEAVIEST_WALL * place.sx).max(least), Nib::Square),
        );
        true
    }

    /// How far the ink reaches beyond the grid.
    pub fn overhang(&self, cell: f32, inks: Inks) -> f32 {
        self.wall_widths(cell, inks)[1].max(if self.is_shaded() { HEAVIEST_WALL * cell } else { 0.0 }) / 2.0
    }

    fn wall_widths(&self, cell: f32, inks: Inks) -> [f32; 2] {
        let least_outer = if self.motif.is_some() { OUTLINE_WEIGHT } else { 1.0 };
        match self.style {
            Style::Block => [(BLOCK_WALL * self.maze.grid().pitch * cell).max(inks.weight); 2],
            // The lines of an open grid must not be taken for walls.
            _ if !self.maze.has_walls => [inks.weight.min(GRID_LINE), inks.weight * inks.outer],
            _ => [inks.weight, (inks.weight * inks.outer.max(least_outer)).min(0.3 * cell).max(inks.weight)],
        }
    }

    fn along_centers(&self, place: Transform) -> Transform {
        place.pre_concat(self.maze.grid().center(0).translation())
    }

    fn corridor_nib(&self) -> Nib {
        if self.style == Style::Tube { Nib::Round } else { Nib::Square }
    }

    /// Left white, a small hole such as an eye looks like one more corridor. A stroke hatches it.
    pub fn fill_holes(&self, frame: &mut Frame, place: Transform, paint: Paint) {
        let grid = self.maze.grid();
        // A road may run right round a patch of paper, which its own edges set apart.
        let is_road = matches!(self.lines, Lines::Corridors(_)) && self.maze.route.len() + 1 == grid.len();
        if (grid.rim.len() < grid.boundary.len() && !is_road) || grid.fitted.is_some() {
            let path = match paint {
                Paint::Stroke(..) => regions::hatched_holes(grid, HATCH_SPACING / magnification(place)),
                _ => regions::holes(grid),
            };
            frame.draw(&path, place, paint);
        }
    }

    /// Grey that goes under the walls of a weave: shadows beside a block's bridges, or the ground between
    /// corridors, which would itself look like corridors.
    pub fn tint_crossings(&self, frame: &mut Frame, place: Transform, color: impl Fn(f32) -> Color) {
        match self.style {
            Style::Tube if self.maze.marks.is_street_map => self.fill_ground(frame, place, color(0.3)),
            _ if !self.maze.network.has_tunnels => {}
            Style::Block => {
                frame.draw(&walls::shadows(self.maze, BLOCK_WALL), place, Paint::Fill(color(0.24)))
            }
            Style::Line | Style::Tube => self.fill_ground(frame, place, color(0.2)),
        }
    }

    /// In place of that grey between corridors, on a page that is made for a photocopier.
    pub fn hatch_gaps(&self, frame: &mut Frame, place: Transform, line: Paint) {
        let has_blocks = self.maze.marks.is_street_map && self.style == Style::Tube;
        if has_blocks || (self.maze.network.has_tunnels && self.style != Style::Block) {
            let spacing = GAP_HATCH_SPACING / magnification(place);
            frame.draw(&regions::hatched_ground(self.maze.grid(), spacing), place, line);
        }
    }

    /// All of its cells in one colour.
    pub fn fill_ground(&self, frame: &mut Frame, place: Transform, color: Color) {
        let grid = self.maze.grid();
        frame.draw(&regions::region(grid, &vec![true; grid.len()]), place, Paint::Fill(color));
    }

    pub fn draw(&self, frame: &mut Frame, place: Transform, inks: Inks, shading: Option<Shading>) {
        if let Some(roads) = &self.roads {
            return frame.items.extend(scene::answer(roads, place, inks.wall, inks.weight).items);
        }
        if let Some(terraces) = &self.terraces {
            return terraces.draw_ways(frame, place, [inks.wall, inks.ground], inks.weight);
        }
        let (grid, cell) = (self.maze.grid(), magnification(place));
        match &self.lines {
            Lines::Walls { inner, outer, posts } => {
                if let Some(Shading { cells, color }) = shading {
                    self.shade(frame, place, cells, color);
                }
                let is_boxy = self.style == Style::Block && grid.tiling.lattice().is_square;
                let [thin, thick] = self.wall_widths(cell, inks);
                self.motif.iter().for_each(|motif| motif.draw(frame, place, inks, thick));
                for (path, width) in [(inner, thin), (posts, thin), (outer, thick)] {
                    frame.draw(
                        path,
                        place,
                        Paint::Stroke(inks.wall, width, if is_boxy { Nib::Square } else { Nib::Round }),
                    );
                }
            }
            Lines::Corridors(path) => self.draw_corridors(frame, path, place, inks, shading),
        }
        let is_flush = self.style == Style::Block && BLOCK_RAIL * cell >= LEAST_RAIL;
        let rail = if is_flush { BLOCK_RAIL * cell } else { inks.weight };
        frame.draw(&self.rails, place, Paint::Stroke(inks.wall, rail, Nib::Flush));
    }

    /// The way to a picture, and between its parts, is paler: it would change what the picture shows.
    fn shade(&self, frame: &mut Frame, place: Transform, cells: &[bool], color: Color) {
        let mut fill = |cells: &[bool], color| {
            frame.draw(&regions::region(self.maze.grid(), cells), place, Paint::Fill(color))
        };
        let Some(picture) = &self.maze.drawn_cells else { return fill(cells, color) };
        fill(cells, color.toward(Color::WHITE, 0.55));
        fill(&cells.iter().zip(picture.iter()).map(|(a, b)| a & b).collect::<Vec<_>>(), color);
    }

    /// A wide line in ink under a narrower one in the ground's colour leaves two walls.
    fn draw_corridors(
        &self,
        frame: &mut Frame,
        path: &Option<Arc<Path>>,
        place: Transform,
        inks: Inks,
        shading: Option<Shading>,
    ) {
        let (cell, centers) = (magnification(place), self.along_centers(place));
        let half = half_corridor(self.maze);
        let [outside, inside] =
            [1.0, -1.0].map(|sign| (2.0 * half * cell + sign * inks.weight).max(inks.weight));
        // Shading covers either the route or all the rest, and the entrance tells which.
        let (floor, route) = match shading {
            Some(Shading { cells, color }) if cells[self.maze.doors[0].cell as usize] => (inks.ground, color),
            Some(Shading { color, .. }) => (color, inks.ground),
            None => (inks.ground, inks.ground),
        };
        if floor != inks.ground {
            // Only the route may stay white.
            self.fill_ground(frame, place, floor);
        }
        self.darken_gaps_round_door(frame, place, inks.wall);
        // The inner line runs a little further out, which leaves the doors open.
        let past_gap = if self.maze.grid().is_regular() { 0.0 } else { SLANTED_MOUTH };
        for (color, width, overrun) in
            [(inks.wall, outside, past_gap), (floor, inside, past_gap + 0.4 / cell)]
        {
            frame.draw(path, centers, Paint::Stroke(color, width, self.corridor_nib()));
            frame.draw(
                &CenterLines::new(self.maze, false).mouths(overrun),
                centers,
                Paint::Stroke(color, width, Nib::Flush),
            );
        }
        if route != floor {
            let line = CenterLines::new(self.maze, self.style == Style::Tube).route(0.4 / cell, 0.5 - half);
            frame.draw(&line, centers, Paint::Stroke(route, inside, Nib::Flush));
        }
    }

    pub fn route_width(&self, cell: f32) -> f32 {
        let grid = self.maze.grid();
        match (grid.hub, self.is_dense()) {
            _ if self.roads.is_some() => ROUTE_ON_ROAD * cell,
            _ if self.terraces.is_some() => ROUTE_ON_TERRACE * cell,
            (Some(_), _) => 0.3 * cell,
            (None, true) => (0.3 * cell * grid.pitch).min(3.0 + 0.14 * cell),
            (None, false) => (0.38 * cell * grid.pitch.sqrt()).min(1.6 + 0.17 * cell),
        }
    }

    /// The solution as one line that runs `overrun` out through each door, and stops short of each bridge.
    pub fn draw_route(&self, frame: &mut Frame, place: Transform, color: Color, width: f32, overrun: f32) {
        if let Some(roads) = &self.roads {
            return frame.draw(
                &roads::route(self.maze, roads).map(Arc::new),
                place,
                Paint::line(color, width),
            );
        }
        if self.terraces.is_some() {
            return frame.draw(&terraces::route(self.maze), place, Paint::line(color, width));
        }
        let cell = magnification(place);
        let into_bridge = 0.5 - half_corridor(self.maze) - 0.5 * width / cell;
        let line =
            CenterLines::new(self.maze, self.style == Style::Tube).thin().route(overrun / cell, into_bridge);
        frame.draw(&line, self.along_centers(place), Paint::line(color, width));
    }
}
