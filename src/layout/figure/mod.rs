//! A maze as lines in its own units, traced once for both its puzzle and its answer.

mod beacon;
mod corridors;
mod cuts;
mod irregular;
mod motif;
mod pen;
mod portrait;
mod regions;
mod roads;
mod walls;

use std::sync::Arc;

use corridors::CenterLines;
use motif::MotifLines;
use portrait::ShadedWalls;

use crate::basics::color::Color;
use crate::basics::geom::{Path, Point, Rect, Transform, magnification};
use crate::frame::{Frame, Nib, Paint};
use crate::grid::{Cell, Side};
use crate::layout::scene::{self, Roads};
use crate::layout::terraces::{self, Terraces, WAY_WIDTH};
use crate::maze::Maze;
use crate::plan::{BLOCK_WALL, HEAVIEST_WALL, Puzzle, ROAD_WIDTH, tube_width};
use crate::spec::book::Style;

/// A smooth outline is at least this many times as heavy as the walls, so that the shape is seen first.
const OUTLINE_WEIGHT: f32 = 1.9;
/// A tube may reach its door at a slant, so it goes on this far, in cells, to end square.
const SLANTED_MOUTH: f32 = 0.1;
/// The edge of a bridge between blocks, in cells. It lies flush with the walls that it continues.
const BLOCK_RAIL: f32 = 0.12;
/// In cells.
const PICTURE_IN_SQUARE: f32 = 0.76;
const SQUARE_ON_ROAD: f32 = 0.38;
const DISC_ON_ROAD: f32 = 0.86;
/// How much wider than a square a round sign may be.
const ROUND_IN_SQUARE: f32 = 1.25;
const ROUTE_ON_ROAD: f32 = 0.3;
/// A landing ends at a slant, so its arrow stands this much further out.
const CLEAR_OF_LANDING: f32 = 0.3;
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
    pub weight: f32,
    /// The outer wall's weight as a multiple of that.
    pub outer: f32,
}

/// Cells to shade, and in what.
pub struct Shading<'a> {
    pub cells: &'a [bool],
    pub color: Color,
}

enum Lines {
    Walls { inner: Option<Arc<Path>>, outer: Option<Arc<Path>>, posts: Option<Arc<Path>> },
    Corridors(Option<Arc<Path>>),
}

pub struct Figure<'a> {
    pub maze: &'a Maze,
    style: Style,
    lines: Lines,
    rails: Option<Arc<Path>>,
    motif: Option<MotifLines>,
    /// In a scene these take the place of all its other lines.
    pub roads: Option<Arc<Roads>>,
    /// So do these.
    pub terraces: Option<Terraces>,
    /// On the page of a portrait, these take the place of the inner walls.
    shaded: Option<ShadedWalls>,
}

/// Half the width of a corridor that is drawn with walls of its own.
fn half_corridor(maze: &Maze) -> f32 {
    tube_width(maze.grid().tiling, maze.network.has_tunnels) / 2.0
}

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        let [rails, posts] = walls::bridges(
            maze,
            if style == Style::Block { (1.0 - BLOCK_WALL + BLOCK_RAIL) / 2.0 } else { half_corridor(maze) },
        );
        // Between shared walls a tunnel would look like two dead ends, so a weave's corridors stand apart.
        let lines = if style == Style::Tube || (style == Style::Line && maze.network.has_tunnels) {
            Lines::Corridors(CenterLines::new(maze, style == Style::Tube).network())
        } else {
            let is_irregular = maze.grid().fitted.is_some() || maze.grid().tiling.lattice().is_curved;
            let [inner, outer] = if is_irregular { irregular::walls(maze) } else { walls::walls(maze) };
            Lines::Walls { inner, outer, posts }
        };
        Self { style, lines, rails, motif: MotifLines::of(maze), ..Self::without_lines(maze) }
    }

    fn without_lines(maze: &'a Maze) -> Self {
        let (style, lines) = (Style::Tube, Lines::Corridors(None));
        Self { maze, style, lines, rails: None, motif: None, roads: None, terraces: None, shaded: None }
    }

    pub fn of(maze: &'a Maze, puzzle: &Puzzle) -> Self {
        let recipe = &puzzle.recipe;
        if recipe.is_scene {
            Self { roads: Some(Arc::new(roads::wind(maze, recipe))), ..Self::without_lines(maze) }
        } else if recipe.is_on_terraces() {
            Self { terraces: Some(Terraces::of(maze)), style: Style::Line, ..Self::without_lines(maze) }
        } else {
            let shaded = recipe.portrait.as_ref().map(|portrait| ShadedWalls::of(maze, portrait));
            Self { shaded, ..Self::new(maze, puzzle.style) }
        }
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

    /// All that it covers, in the grid's units.
    pub fn bounds(&self) -> Rect {
        self.roads.as_ref().map_or(self.maze.grid().bounds, |roads| roads.reach())
    }

    /// Where a cell's mark stands.
    pub fn center(&self, cell: Cell) -> Point {
        self.roads.as_ref().map_or_else(|| self.maze.grid().center(cell), |roads| roads.cells[cell as usize])
    }

    /// Whether its corridors are narrower than its cells, so that it needs more room to stay readable.
    pub fn is_dense(&self) -> bool {
        self.style != Style::Line || self.maze.network.has_tunnels
    }

    /// The side of a square that fits in any cell, clear of its walls.
    fn free_square(&self) -> f32 {
        let radius = match (&self.lines, self.style) {
            (Lines::Corridors(_), _) => half_corridor(self.maze),
            (_, Style::Block) => (0.5 - BLOCK_WALL / 2.0) * self.maze.grid().pitch,
            _ => 0.46 * self.maze.grid().pitch,
        };
        1.35 * radius
    }

    /// The same for a picture, which may come nearer the walls of a square cell.
    pub fn square_for_picture(&self) -> f32 {
        let grid = self.maze.grid();
        let is_plain = grid.is_regular() && grid.tiling.lattice().is_square && !self.is_dense();
        if is_plain { PICTURE_IN_SQUARE } else { self.square_for_marks() }
    }

    /// The same for a rule's things and signs. They are about round, so they may come nearer the walls than a square does.
    pub fn square_for_items(&self) -> f32 {
        match self.roads {
            Some(_) => DISC_ON_ROAD,
            None => (ROUND_IN_SQUARE * self.square_for_marks()).min(PICTURE_IN_SQUARE),
        }
    }

    /// Where a pencil passes a side.
    pub fn crossing(&self, side: Side) -> Point {
        let grid = self.maze.grid();
        grid.fitted.as_ref().map_or_else(|| grid.midpoint(side), |fitted| fitted.gate(side).crossing)
    }

    /// The corners of the way from the middle of a cell, out through a side, to the middle of the next.
    pub fn way_through(&self, side: Side) -> Vec<Point> {
        let (grid, arrival) = (self.maze.grid(), self.maze.network.arrival(side));
        let [from, to] = [side, arrival].map(|side| grid.center(grid.cell(side)));
        match &grid.fitted {
            Some(fitted) => {
                let back = fitted.way(arrival).iter().rev().copied();
                [&[from], fitted.way(side), &[self.crossing(side)]]
                    .concat()
                    .into_iter()
                    .chain(back)
                    .chain([to])
                    .collect()
            }
            None if grid.is_regular() && grid.hub.is_none() => vec![from, to],
            None => vec![from, self.crossing(side), to],
        }
    }

    /// The same for letters, which must also fit the cells that a motif's edge cuts.
    pub fn square_for_marks(&self) -> f32 {
        match self.maze.grid().fitted {
            _ if self.roads.is_some() => SQUARE_ON_ROAD,
            Some(_) => 1.35 * self.maze.grid().tiling.lattice().pencil_radius,
            None => self.free_square(),
        }
    }

    /// The white between the walls of a corridor, where lines are `weight` thick.
    pub fn white_width(&self, cell: f32, weight: f32) -> f32 {
        match (&self.lines, self.style) {
            _ if self.roads.is_some() => ROAD_WIDTH * cell,
            _ if self.terraces.is_some() => WAY_WIDTH * cell,
            _ if self.shaded.is_some() => (1.0 - HEAVIEST_WALL) * cell,
            (Lines::Corridors(_), _) => 2.0 * half_corridor(self.maze) * cell - weight,
            (_, Style::Block) => cell - (BLOCK_WALL * self.maze.grid().pitch * cell).max(weight),
            _ => cell - weight,
        }
    }

    /// Whether its corridors have walls of their own, with paper between one and the next.
    pub fn has_tubes(&self) -> bool {
        matches!(self.lines, Lines::Corridors(_))
    }

    pub fn has_solid_walls(&self) -> bool {
        self.style == Style::Block
    }

    /// How far the ink reaches beyond the grid.
    pub fn overhang(&self, cell: f32, inks: Inks) -> f32 {
        self.wall_widths(cell, inks)[1].max(if self.shaded.is_some() { HEAVIEST_WALL * cell } else { 0.0 })
            / 2.0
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

    /// Boxes along its edge, in the grid's units, that marks must keep clear of.
    pub fn edge_boxes(&self) -> impl Iterator<Item = Rect> {
        let grid = self.maze.grid();
        let of_side = |&side: &Side| {
            Rect::around([grid.end_points(side).0, grid.end_points(side).1, grid.midpoint(side)])
        };
        grid.boundary
            .iter()
            .filter(|_| self.terraces.is_none())
            .map(of_side)
            .chain(self.terraces.iter().flat_map(|terraces| terraces.boxes(grid)))
            .chain(grid.fitted.iter().flat_map(|fitted| fitted.boxes.iter().copied()))
    }

    /// How far a figure with these corners is from the outer wall, leaving out the gap of the door at `index`.
    pub fn distance_from_rim(&self, corners: &[Point], index: usize, place: Transform) -> f32 {
        let grid = self.maze.grid();
        let near = Rect::around(corners.iter().copied()).inset(-place.sx);
        let walls = grid
            .boundary
            .iter()
            .filter(|&&side| Some(side) != self.maze.doors[index].gap && self.terraces.is_none());
        let walls =
            walls.map(|&side| <[Point; 2]>::from(grid.end_points(side)).map(|end| end.transformed(place)));
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to]);
        let between =
            |ends: [Point; 2], line: [Point; 2]| ends.map(|end| (end.nearest_on(line) - end).length());
        let distances = walls
            .filter(|wall| near.overlaps(Rect::around(*wall)))
            .flat_map(|wall| edges().flat_map(move |edge| [between(edge, wall), between(wall, edge)]));
        distances.flatten().fold(f32::MAX, f32::min)
    }

    /// Where a door is on the page, and which way is out if it is in the wall.
    pub fn door(&self, index: usize, place: Transform) -> (Point, Option<Point>) {
        if let Some(roads) = &self.roads {
            return (roads.pads[index].center.transformed(place), None);
        }
        let (grid, door) = (self.maze.grid(), self.maze.doors[index]);
        let at = door.gap.map_or(grid.center(door.cell), |gap| grid.mouth(gap));
        if let Some(gap) = door.gap.filter(|_| self.terraces.is_some()) {
            let outward = grid.way_out(gap).unit();
            return ((at + outward * CLEAR_OF_LANDING).transformed(place), Some(outward));
        }
        (at.transformed(place), door.gap.map(|gap| grid.outward(gap)))
    }
}
