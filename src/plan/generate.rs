//! Making all the mazes of a plan: in parallel, none twice, and with word of any level missed.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::Plan;
use super::section::Puzzle;
use crate::diagnostic::{Diagnostic, Result, counted};
use crate::maze::{self, Boards, Maze, Recipe};

/// A maze this far from its target earns a warning.
pub const MISS: f64 = 0.25;
const TRIES_FOR_A_NEW_MAZE: u64 = 300;

impl Plan {
    /// `on_maze` is called as each maze is finished, from any thread.
    pub fn generate(&self, remarks: &mut Vec<Diagnostic>, on_maze: &(dyn Fn() + Sync)) -> Result<Vec<Maze>> {
        let boards = Boards::default();
        let make = |puzzle: &Puzzle, recipe: &Recipe| {
            maze::make(recipe, &boards)
                .map_err(|cause| cause.at(self.sections[puzzle.section].location.clone()))
        };
        // Collected whole before any error is raised, so that it is the same error at any thread count.
        let made: Vec<_> = self
            .puzzles
            .par_iter()
            .with_max_len(4)
            .map(|puzzle| make(puzzle, &puzzle.recipe).inspect(|_| on_maze()))
            .collect();
        let mut mazes = Vec::with_capacity(made.len());
        let mut seen = HashSet::new();
        let mut specks: BTreeMap<&str, usize> = BTreeMap::new();
        for (puzzle, made) in self.puzzles.iter().zip(made) {
            let (mut maze, dropped) = made?;
            let mut tries = 0;
            while !seen.insert(maze.walls_key()) {
                tries += 1;
                if tries > TRIES_FOR_A_NEW_MAZE {
                    let cause = format!(
                        "a {} grid does not have enough different mazes: maze {} would repeat one",
                        maze.dimensions, puzzle.number
                    );
                    let location = self.sections[puzzle.section].location.clone();
                    return Err(Diagnostic::error(cause)
                        .fix("use a larger size or a smaller count")
                        .at(location));
                }
                // Steering a tiny grid keeps finding the same few mazes, so in the end any new one will do.
                let target = puzzle.recipe.target.filter(|_| tries < 20);
                maze = make(
                    puzzle,
                    &Recipe { key: puzzle.recipe.key.number(tries), target, ..puzzle.recipe.clone() },
                )?
                .0;
            }
            if let Some(shape) =
                puzzle.recipe.mask.as_ref().or(puzzle.recipe.picture.as_ref()).filter(|_| dropped > 0)
            {
                specks.entry(&shape.name).and_modify(|most| *most = dropped.max(*most)).or_insert(dropped);
            }
            mazes.push(maze);
        }
        for (name, count) in specks {
            remarks.push(Diagnostic::note(format!(
                "`{name}`: dropped {} too small to hold a maze",
                counted(count, "speck")
            )));
        }
        for section in 0..self.sections.len() {
            remarks.extend(self.missed_levels(section, &mazes, &boards)?);
        }
        Ok(mazes)
    }

    fn missed_levels(&self, section: usize, mazes: &[Maze], boards: &Boards) -> Result<Option<Diagnostic>> {
        let own = self.puzzles.iter().zip(mazes).filter(|(puzzle, _)| puzzle.section == section);
        let misses = own.filter_map(|(puzzle, maze)| Some((puzzle, puzzle.recipe.target?, maze.level())));
        let misses: Vec<_> = misses.filter(|(_, target, level)| (target - level).abs() > MISS).collect();
        let Some(&(puzzle, target, level)) =
            misses.iter().max_by(|a, b| (a.1 - a.2).abs().total_cmp(&(b.1 - b.2).abs()))
        else {
            return Ok(None);
        };
        let [easiest, hardest] = maze::reach(&puzzle.recipe, boards)?;
        let whose = puzzle.set.map(|set| format!(" for {}", self.sets[set].pupil)).unwrap_or_default();
        let (limit, fix) = match (puzzle.recipe.sizing, target > level) {
            (maze::Sizing::Fixed(size), _) => (format!("at {size}"), "change or remove `size`"),
            (_, true) => ("on this page".into(), "give each maze more room"),
            (_, false) => ("in this shape".into(), "use a plainer maze"),
        };
        let cause = format!(
            "{} missed the level asked for; the furthest is maze {}{whose}, at {level:.1} instead of {target:.1}. Such a maze {limit} can reach levels {:.1} to {:.1}",
            counted(misses.len(), "maze"),
            puzzle.number,
            easiest.min(level),
            hardest.max(level),
        );
        Ok(Some(
            Diagnostic::warning(cause)
                .fix(format!("ask for a level in that range, or {fix}"))
                .at(self.sections[section].location.clone()),
        ))
    }
}
