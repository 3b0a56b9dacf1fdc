//! The road to trace, for the youngest: the longest route of several mazes, without their wrong ways.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Chosen, Request};
use crate::basics::geom::{Size, point};
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::Result;
use crate::grid::{Cell, Grid, Side};
use crate::maze::refusals::{Verdict, refuse_any};
use crate::maze::{
    AnswerForm, Briefing, Carver, Door, DoorRule, Family, GridCache, Maze, Network, Recipe, Traits, doors,
};
use crate::spec::book::Kind;

/// More tries would fill the page no better, and give a class the same few roads.
const TRIES: usize = 24;
/// The cells that all the tries together may visit.
const WORK: usize = 200_000;
const LEAST_SIDE: u32 = 3;
/// A road has this many columns more than its solver's level.
const COLUMNS_OVER_LEVEL: f64 = 3.0;
/// A grid that is so many times wider than high lies on a landscape page.
const WIDE: f32 = 1.5;

#[derive(Debug)]
struct Tracing;

pub fn choose(request: &mut Request, _: &Recipe) -> Chosen {
    Ok((request.kind() == Kind::Tracing).then(|| Arc::new(Tracing) as _))
}

impl Family for Tracing {
    fn traits(&self) -> Traits {
        Traits {
            kind: Kind::Tracing.name(),
            has_choices: false,
            is_for_teaching: true,
            is_a_track: true,
            takes_clearings: false,
            answer: AnswerForm::Line,
            ..Traits::PERFECT
        }
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::default().bytes("tracing")
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        let lattice = recipe.tiling.lattice();
        let [mask, drawing, _] = recipe.shape_clashes();
        refuse_any(
            "a road to trace",
            &[
                ("grid", !lattice.is_regular || lattice.is_round, "runs over squares, hexagons or triangles"),
                mask,
                drawing,
                ("weave", recipe.is_woven(), "has no crossings"),
                ("doors", recipe.door_rule().has_inner_door(), "runs from rim to rim"),
            ],
        )
    }

    fn least_side(&self, _: &Recipe) -> u32 {
        LEAST_SIDE
    }

    fn suited_columns(&self, recipe: &Recipe, _: Size, level: Option<f64>) -> Option<u32> {
        let on_a_page = (COLUMNS_OVER_LEVEL + level.unwrap_or(1.0)).round() as u32;
        Some(if recipe.has_seam { 2 * on_a_page + 1 } else { on_a_page })
    }

    fn make(&self, recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
        let (shaped, mut random) = (grids.get(recipe, recipe.largest())?, Random::new(recipe.key));
        let (rule, gaps) = match recipe.doors {
            Some(rule) => (rule, shaped.grid.rim.clone()),
            None => (DoorRule::Opposite, gaps_at_the_ends(&shaped.grid)),
        };
        let carve = |_| {
            let network =
                Carver { grain: recipe.grain, ..Carver::default() }.carve(&shaped.grid, &mut random);
            let doors = doors::place(&network, rule, &gaps)?;
            route_alone(&Maze::new(network, doors, shaped.dimensions, "road")?)
        };
        let merit = |road: &Maze| {
            let fills_page = road.grid().bounds.inset(-0.1).contains(shaped.grid.bounds);
            (
                !taken.contains(&road.walls_key()),
                road.has_doors_across_seam(),
                !road.has_close_doors(),
                fills_page,
                road.route.len() + bends(road),
            )
        };
        let roads = (0..(WORK / shaped.grid.len()).clamp(1, TRIES)).filter_map(carve);
        roads.max_by_key(merit).ok_or_else(|| {
            error!(
                "no-road-fits",
                "no road fits the grid at {size}",
                "use a larger size",
                size = shaped.dimensions
            )
        })
    }

    fn briefing(&self) -> Briefing {
        Briefing { instruction_label: Some("instruction_tracing"), ..Briefing::default() }
    }

    fn doors_name(&self, recipe: &Recipe) -> &'static str {
        recipe.doors.unwrap_or(DoorRule::Opposite).name()
    }
}

/// The characters stand at the ends of the page's longer axis, where they take the least from the road.
fn gaps_at_the_ends(grid: &Grid) -> Vec<Side> {
    let is_wide = grid.seam.is_some() || grid.bounds.width > WIDE * grid.bounds.height;
    let axis = if is_wide { point(1.0, 0.0) } else { point(0.0, 1.0) };
    grid.rim.iter().copied().filter(|&gap| grid.outward(gap).dot(axis).abs() > 0.7).collect()
}

fn bends(maze: &Maze) -> usize {
    let is_bend = |steps: &&[Side]| !maze.grid().are_opposite(maze.network.arrival(steps[0]), steps[1]);
    maze.route.windows(2).filter(is_bend).count()
}

fn route_alone(maze: &Maze) -> Option<Maze> {
    let whole = maze.grid();
    let (mut cells, mut keep) = (maze.solution(), vec![false; whole.len()]);
    cells.sort_unstable();
    cells.iter().for_each(|&cell| keep[cell as usize] = true);
    let grid = Arc::new(whole.subset(&keep));
    let renumbered = |cell: Cell| cells.partition_point(|&kept| kept < cell) as Cell;
    let same_side = |side| grid.side(renumbered(whole.cell(side)), whole.index(side));
    let mut network = Network::new(&grid);
    maze.route.iter().for_each(|&side| network.toggle(same_side(side)));
    let doors = maze.doors.map(|door| Door { cell: renumbered(door.cell), gap: door.gap.map(same_side) });
    Maze::of_route(network, doors, maze.dimensions, maze.algorithm)
}
