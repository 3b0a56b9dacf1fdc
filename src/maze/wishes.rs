//! What a recipe asks of its maze besides a level: doors where its page needs them, and real choices.

use std::collections::VecDeque;

use super::branches::Branches;
use super::doors::{self, Doors};
use super::{Maze, Network, Recipe};
use crate::basics::geom::{Point, Rect, point};
use crate::grid::{Cell, Grid, Side, Tiling};

/// A real wrong turn leads so many cells from the route.
const REAL_WRONG_TURN: u32 = 3;
/// A maze has room for one in so many cells. A scene needs one for each so many cells across, up to a limit.
const CELLS_FOR_A_REAL_ONE: usize = 10;
const CELLS_ACROSS_SCENE_FOR_ONE: usize = 3;
const MOST_IN_SCENE: usize = 6;
/// Of the share of the cells that are off the rim, a route has at least this much.
const LEAST_WITHIN: f32 = 0.7;
/// Of the mean depth of all cells, those on a contour maze's route have at least this much.
const LEAST_SHARE_OF_DEPTH: f64 = 0.7;
/// A door faces along an axis if the cosine between them is this or more.
const ALONG_AXIS: f32 = 0.5;
/// Doors are asked to face that way only if one in so many of the possible ones does.
const FEWEST_ALONG_AXIS: usize = 3;
/// A scene's characters are large, so its doors stand this share of its diagonal apart.
const SHARE_OF_DIAGONAL_IN_SCENE: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// With any, its route also leads through its middle.
    pub real_wrong_turns: usize,
    /// The direction in which its page has room for characters.
    pub door_axis: Option<Point>,
}

impl Recipe {
    /// The doors that its rule gives a tree. A word is entered at its first letter, a maze between characters
    /// from above, and one on two pages from the left.
    pub fn doors_of(&self, network: &Network) -> Option<Doors> {
        let mut doors = doors::place(network, self.door_rule(), &network.grid.rim)?;
        let along = |axis: Point| doors.map(|door| network.grid.center(door.cell).dot(axis));
        // A drawing's doors may be at its sides, whichever way its page has room.
        let is_drawing = self.drawing.is_some() && self.format.spans_drawings;
        let axis = is_drawing.then_some(point(1.0, 1.0)).or(self.wishes.door_axis);
        let is_upside_down = axis.map(along).is_some_and(|[start, finish]| start > finish);
        let is_reversed = self.has_free_doors()
            && (is_upside_down || doors::run_backward(&network.grid, doors.map(|door| door.cell)));
        if self.is_at_letters(&network.grid, [doors[1], doors[0]]).unwrap_or(is_reversed) {
            doors.reverse();
        }
        Some(doors)
    }

    /// Doors are never moved to suit: a maze whose longest route ends in the wrong place is passed over.
    pub fn suits_doors(&self, grid: &Grid, doors: Doors) -> bool {
        let share = if self.is_scene { SHARE_OF_DIAGONAL_IN_SCENE } else { doors::LEAST_SHARE_OF_DIAGONAL };
        let faces_axis = |axis: Point| {
            let is_along = |&gap: &Side| grid.outward(gap).dot(axis).abs() >= ALONG_AXIS;
            let [Some(start), Some(finish)] = doors.map(|door| door.gap) else { return true };
            // A drawing has too few places for doors to be so choosy.
            let are_opposite =
                grid.fitted.is_some() || grid.outward(start).dot(axis) * grid.outward(finish).dot(axis) < 0.0;
            (is_along(&start) && is_along(&finish) && are_opposite)
                || FEWEST_ALONG_AXIS * grid.rim.iter().copied().filter(is_along).count() < grid.rim.len()
        };
        !doors::are_within(grid, doors, share)
            && self.is_at_letters(grid, doors).unwrap_or_else(|| self.wishes.door_axis.is_none_or(faces_axis))
    }

    /// Whether the doors are in the first letter and the last. `None` unless it is a tree in a word.
    fn is_at_letters(&self, grid: &Grid, doors: Doors) -> Option<bool> {
        let mask = self.mask.as_ref().filter(|_| !self.traits().has_loops && self.has_free_doors())?;
        let letters = mask.ends?.map(|letter| letter.transformed(mask.bounds().fitted_into(grid.bounds)));
        let holds = |index: usize| letters[index].contains(Rect::around([grid.center(doors[index].cell)]));
        Some(holds(0) && holds(1))
    }

    /// How many real wrong turns it lacks. A short side road in a scene is seen through at once, so any scene needs some.
    pub fn lack_of_real_wrong_turns(&self, maze: &Maze) -> usize {
        let cells = maze.grid().len();
        let for_scene = if self.is_scene && !self.traits().has_loops {
            (cells.isqrt() / CELLS_ACROSS_SCENE_FOR_ONE).min(MOST_IN_SCENE)
        } else {
            0
        };
        let wanted = self.wishes.real_wrong_turns.min(cells / CELLS_FOR_A_REAL_ONE).max(for_scene);
        if wanted == 0 {
            return 0;
        }
        let Branches { wrong, depth, reach, .. } = Branches::of(maze);
        let is_real = |&&cell: &&Cell| depth[cell as usize] == 1 && reach[cell as usize] >= REAL_WRONG_TURN;
        wanted.saturating_sub(wrong.iter().filter(is_real).count())
    }

    /// From 0 to 1, how far the route of a contour maze falls short of leading deep into it. Its long corridors beside
    /// the outline would otherwise make a route that never meets a vortex.
    pub fn shallowness(&self, maze: &Maze) -> f64 {
        let grid = maze.grid();
        if self.tiling != Tiling::Contour {
            return 0.0;
        }
        let (mut depths, mut waiting) = (vec![None; grid.len()], VecDeque::new());
        waiting.extend(grid.rim.iter().map(|&gap| (grid.cell(gap), 1_u32)));
        while let Some((cell, depth)) = waiting.pop_front() {
            if depths[cell as usize].is_none() {
                depths[cell as usize] = Some(depth);
                waiting.extend(grid.neighbors(cell).map(|next| (next, depth + 1)));
            }
        }
        let mean = |cells: Vec<Cell>| {
            cells.iter().filter_map(|&cell| depths[cell as usize]).map(f64::from).sum::<f64>()
                / cells.len() as f64
        };
        (1.0 - mean(maze.solution()) / (LEAST_SHARE_OF_DEPTH * mean(grid.cells().collect()))).max(0.0)
    }

    /// Whether its route does little but follow the outer wall.
    pub fn keeps_to_rim(&self, maze: &Maze) -> bool {
        if self.wishes.real_wrong_turns == 0 {
            return false;
        }
        let (grid, route) = (maze.grid(), maze.solution());
        let mut is_within = vec![true; grid.len()];
        grid.rim.iter().for_each(|&gap| is_within[grid.cell(gap) as usize] = false);
        let of_grid = is_within.iter().filter(|&&is_within| is_within).count() as f32 / grid.len() as f32;
        let on_route = route.iter().filter(|&&cell| is_within[cell as usize]).count() as f32;
        on_route < LEAST_WITHIN * of_grid * route.len() as f32
    }
}
