//! Making all the mazes of a plan: in parallel, and none twice.

use std::collections::HashSet;

use rayon::prelude::*;

use super::section::Puzzle;
use super::{Plan, review};
use crate::diagnostic::{Diagnostic, Result};
use crate::maze::{self, Boards, Maze, Recipe};

const TRIES_FOR_A_NEW_MAZE: u64 = 300;

impl Plan {
    /// `on_maze` is called as each maze is finished, from any thread.
    pub fn generate(&self, remarks: &mut Vec<Diagnostic>, on_maze: &(dyn Fn() + Sync)) -> Result<Vec<Maze>> {
        let boards = Boards::default();
        let blame = |puzzle: &Puzzle, cause: Diagnostic| cause.at(self.at_section(puzzle.section));
        let make = |puzzle: &Puzzle, recipe: &Recipe| {
            maze::make(recipe, &boards).map_err(|cause| blame(puzzle, cause))
        };
        // Collected whole before any error is raised, so that it is the same error at any thread count.
        let made: Vec<_> = self
            .puzzles
            .par_iter()
            .with_max_len(2)
            .map(|puzzle| make(puzzle, &puzzle.recipe).inspect(|_| on_maze()))
            .collect();
        let mut mazes = Vec::with_capacity(made.len());
        let mut seen = HashSet::new();
        for (puzzle, made) in self.puzzles.iter().zip(made) {
            let (mut maze, mut tries) = (made?, 0);
            while !seen.insert(maze.walls_key()) {
                tries += 1;
                if tries > TRIES_FOR_A_NEW_MAZE {
                    let cause = format!(
                        "a {} grid does not have enough different mazes: maze {} would repeat one",
                        maze.dimensions, puzzle.number
                    );
                    return Err(blame(
                        puzzle,
                        Diagnostic::error(cause).fix("use a larger size or a smaller count"),
                    ));
                }
                // Steering a tiny grid keeps finding the same few mazes, so in the end any new one will do.
                let mut recipe = Recipe { key: puzzle.recipe.key.number(tries), ..puzzle.recipe.clone() };
                if tries > 20 {
                    (recipe.target, recipe.sizing) = (None, maze::Sizing::Fixed(maze.dimensions));
                }
                maze = make(puzzle, &recipe)?;
            }
            mazes.push(maze);
        }
        remarks.extend(review::shapes(self, &mazes, &boards)?);
        for section in 0..self.sections.len() {
            remarks.extend(review::missed_levels(self, section, &mazes, &boards)?);
        }
        Ok(mazes)
    }
}
