//! A maze as lines in its own units, traced once for both its puzzle and its answer.

mod beacon;
mod cache;
mod corridors;
mod cuts;
mod irregular;
mod motif;
mod paint;
mod pen;
mod portrait;
mod regions;
mod roads;
mod tones;
mod walls;

use std::ops::Deref;
use std::sync::Arc;

pub use cache::FigureCache;
use corridors::CenterLines;
use motif::MotifLines;
pub use paint::{Inks, Shading};
use portrait::ShadedWalls;
use tones::FlatTones;

use crate::basics::geom::{Path, Point, Rect, Transform};
use crate::grid::{Cell, Side};
use crate::layout::scene::Roads;
use crate::layout::terraces::{Terraces, WAY_WIDTH};
use crate::maze::{Maze, Recipe};
use crate::plan::{BLOCK_WALL, HEAVIEST_WALL, Puzzle, ROAD_WIDTH, tube_width};
use crate::spec::book::Style;

/// The edge of a bridge between blocks, in cells. It lies flush with the walls that it continues.
const BLOCK_RAIL: f32 = 0.12;
/// In cells.
const PICTURE_IN_SQUARE: f32 = 0.76;
const SQUARE_ON_ROAD: f32 = 0.38;
const DISC_ON_ROAD: f32 = 0.86;
/// How much wider than a square a round sign may be.
const ROUND_IN_SQUARE: f32 = 1.25;
/// With fewer cells along a side, walls alone show too little of a photograph.
const LIKENESS_IN_WALLS: u32 = 44;
/// A landing ends at a slant, so its arrow stands this much further out.
const CLEAR_OF_LANDING: f32 = 0.3;

enum Lines {
    Walls { inner: Option<Arc<Path>>, outer: Option<Arc<Path>>, posts: Option<Arc<Path>> },
    Corridors(Option<Arc<Path>>),
}

pub struct Figure<'a> {
    pub maze: &'a Maze,
    linework: Arc<Linework>,
}

impl Deref for Figure<'_> {
    type Target = Linework;

    fn deref(&self) -> &Linework {
        &self.linework
    }
}

/// A figure's lines, which can outlive its maze in a cache.
pub struct Linework {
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
    /// These lie under its walls, if those alone would not show it.
    pub tones: Option<FlatTones>,
}

/// Half the width of a corridor that is drawn with walls of its own.
fn half_corridor(maze: &Maze) -> f32 {
    tube_width(maze.grid().tiling, maze.network.has_tunnels) / 2.0
}

impl Linework {
    fn new(maze: &Maze, style: Style) -> Self {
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
        Self { style, lines, rails, motif: MotifLines::of(maze), ..Self::without_lines() }
    }

    fn without_lines() -> Self {
        let (style, lines) = (Style::Tube, Lines::Corridors(None));
        Self {
            style,
            lines,
            rails: None,
            motif: None,
            roads: None,
            terraces: None,
            shaded: None,
            tones: None,
        }
    }

    fn of(maze: &Maze, puzzle: &Puzzle) -> Self {
        let recipe = &puzzle.recipe;
        if recipe.is_scene {
            Self { roads: Some(Arc::new(Roads::new(&roads::plot(maze, recipe)))), ..Self::without_lines() }
        } else if recipe.is_on_terraces() {
            Self { terraces: Some(Terraces::of(maze)), style: Style::Line, ..Self::without_lines() }
        } else if let Some(portrait) = &recipe.portrait {
            let shaded = puzzle.has_shaded_walls().then(|| ShadedWalls::of(maze, portrait));
            let is_coarse = maze.dimensions.columns.min(maze.dimensions.rows) < LIKENESS_IN_WALLS;
            let tones = (is_coarse || shaded.is_none()).then(|| FlatTones::of(portrait, maze.grid().bounds));
            Self { shaded, tones, ..Self::new(maze, puzzle.style) }
        } else {
            Self::new(maze, puzzle.style)
        }
    }
}

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        Self { maze, linework: Arc::new(Linework::new(maze, style)) }
    }

    pub fn of(maze: &'a Maze, puzzle: &Puzzle) -> Self {
        Self { maze, linework: Arc::new(Linework::of(maze, puzzle)) }
    }

    /// A scene's roads round characters of so many times their usual size.
    pub fn roads_with_pads(&self, recipe: &Recipe, times: f32) -> Roads {
        Roads::with_pads(&roads::plot(self.maze, recipe), times)
    }

    /// A scene with its two halves `gap` cells further apart.
    pub fn parted(&self, recipe: &Recipe, gap: f32) -> Self {
        let roads =
            self.roads.as_ref().map(|roads| Arc::new(roads.parted(roads::plot(self.maze, recipe), gap)));
        Self { maze: self.maze, linework: Arc::new(Linework { roads, ..Linework::without_lines() }) }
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
        match &self.roads {
            Some(roads) => roads.width_of_things().unwrap_or(DISC_ON_ROAD),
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
