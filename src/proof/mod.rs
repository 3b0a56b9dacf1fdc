//! The book proves itself: a maze whose walls are not simply the sides of a regular grid is solved from its ink,
//! and so is one across two pages.
//!
//! Fitting a grid into a drawing takes many steps, and a slip in any of them can wall a door shut or leave a gap.
//! So this stage trusts none of them. It paints what layout drew, and holds the pixels against a [`Claim`], which is
//! only the maze's cells and openings as points. It shares no code with the fitting, not even `bitmap`.
//!
//! A scene, terraces, tubes and a weave have ways in place of walls, and `roads.rs` judges those. `signs.rs` finds the signs of a rule, on any grid.
//! A new kind of walled maze is proved by giving it a `Claim` in `claim.rs`; `judge.rs` needs to know nothing about it.

mod area;
mod claim;
mod judge;
mod roads;
mod signs;
#[cfg(test)]
mod tests;

use claim::Claim;
use judge::Fault;
use rayon::prelude::*;

use crate::basics::color::Color;
use crate::basics::geom::{Point, magnification};
use crate::basics::memo::Memo;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::frame::{Content, Frame, Paint};
use crate::generate::Mazes;
use crate::grid::Tiling;
use crate::layout::Spot;
use crate::maze::Maze;
use crate::plan::{Plan, Puzzle};
use crate::spec::book::Style;

/// Beyond those of the last build, so many verdicts are kept.
const SPARE_VERDICTS: usize = 10_000;
/// Two drawings whose places and weights agree to this many parts of a corridor get the same verdict.
const STEPS_IN_CORRIDOR: f32 = 200.0;

/// Verdicts by what was drawn, so that an edit which leaves a maze's ink alone does not prove it again.
#[derive(Default)]
pub struct ProofCache(Memo<Option<Fault>>);

impl ProofCache {
    pub fn end_round(&self) {
        self.0.end_round(SPARE_VERDICTS, |_| 1);
    }
}

/// Fails at the first maze that is not drawn as it was made. `spots` follow the plan's puzzles.
pub fn check(plan: &Plan, mazes: &Mazes, spots: &[Spot], cache: &ProofCache) -> Result<()> {
    let has_doubtful_ways =
        |index: usize| plan.puzzles[index].has_own_ground() || Claim::is_needed(&mazes.list[index]);
    let has_rule = |index: usize| plan.puzzles[index].recipe.traits().rule.is_some();
    let verdict = |index: usize| {
        let (maze, spot) = (&mazes.list[index], &spots[index]);
        let of_ways = match has_doubtful_ways(index) {
            true => cache.0.get_or_make(fingerprint(maze, spot), || {
                Ok(fault_of(maze, spot, plan.puzzles[index].style))
            })?,
            false => None,
        };
        let fault = of_ways.or_else(|| has_rule(index).then(|| fault_of_signs(maze, spot))?);
        fault.map_or(Ok(()), |fault| Err(refusal(plan, &plan.puzzles[index], maze, fault)))
    };
    let doubtful: Vec<usize> =
        (0..mazes.list.len()).filter(|&index| has_doubtful_ways(index) || has_rule(index)).collect();
    // Collected whole before any error is raised, so that it is the same error at any thread count.
    let verdicts: Vec<Result<()>> = doubtful.into_par_iter().map(verdict).collect();
    verdicts.into_iter().collect()
}

fn fault_of(maze: &Maze, spot: &Spot, style: Style) -> Option<Fault> {
    let (grid, mut ink) = (maze.grid(), spot.maze_in_corridors());
    let has_tubes = style == Style::Tube && grid.tiling.lattice().is_regular && grid.fitted.is_none();
    let verdict = match &spot.country {
        Some(country) => roads::judge(&ink, &claim::of_roads(maze, &country.roads)),
        None if grid.tiling == Tiling::Terraces => roads::judge(&ink, &claim::of_terraces(maze)),
        None if maze.network.has_tunnels && style == Style::Block => {
            let items = claim::floor(maze).items.into_iter().chain(ink.items).collect();
            roads::judge(&Frame { items }, &claim::of_corridors(maze))
        }
        None if maze.network.has_tunnels || has_tubes => {
            // Tubes are strokes. A fill is the tinted ground between them, which is no way.
            ink.restyle(|paint| if let Paint::Fill(_) = paint { Paint::Fill(Color::BLACK) } else { paint });
            roads::judge(&ink, &claim::of_corridors(maze))
        }
        None => judge::judge(&ink, &Claim::of(maze, spot.white)),
    };
    verdict.err()
}

fn fault_of_signs(maze: &Maze, spot: &Spot) -> Option<Fault> {
    let cells = spot.country.as_ref().map_or(&maze.grid().centers, |country| &country.roads.cells);
    signs::judge(&spot.things_in_corridors(), &claim::of_signs(maze, cells)).err()
}

/// The same for two pages that draw the same maze with the same ink, wherever it stands.
fn fingerprint(maze: &Maze, spot: &Spot) -> Fingerprint {
    let rounded =
        |key: Fingerprint, length: f32| key.number((length * STEPS_IN_CORRIDOR).round() as i64 as u64);
    let exactly =
        |key: Fingerprint, at: Point| key.number(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()));
    let mut key = rounded(Fingerprint::default().bytes(maze.id()), spot.white);
    for item in &spot.maze_in_corridors().items {
        let Content::Shape(path, paint) = &item.content else { continue };
        let width = if let Paint::Stroke(_, width, _) = paint { *width } else { 0.0 };
        let measures = [item.place.tx, item.place.ty, magnification(item.place), width];
        key = measures.into_iter().fold(key.bytes(paint.color().bytes()), rounded);
        key = path.points().iter().fold(key, |key, &at| exactly(key, at.into()));
    }
    key
}

/// A slip in the fitting is there whichever walls are opened, so the way out is another grid and not another maze.
fn refusal(plan: &Plan, puzzle: &Puzzle, maze: &Maze, fault: Fault) -> Diagnostic {
    let subject = puzzle.recipe.motif().map(|motif| phrase!(", in `{shape}`,", shape = motif.name()));
    let (key, columns) = (format!("section.{}.size", puzzle.section), maze.dimensions.columns + 1);
    error!(
        "maze-fails-proof",
        "maze {maze}{subject} would print with {fault}",
        "use another size<, such as size = {columns}|>, or another `grid`",
        maze = puzzle.number,
        subject,
        fault = fault.to_string(),
        columns
    )
    .with_remedy(Remedy::set(phrase!("Make it {columns} across", columns), key, columns))
    .at(plan.at_section(puzzle.section))
}
