//! Making the mazes of a plan: in parallel, none twice, and none again that the cache holds.
//!
//! Each maze is made from its recipe alone, so the result is the same on any number of threads. What needs the whole
//! book comes afterwards: replacing a maze that repeats another, and telling the author where mazes fall short.

mod cache;
mod examples;
mod older_format;
mod progress;
mod review;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

pub use cache::MazeCache;
use cache::{Maker, Taken};
pub use older_format::Faults;
use progress::Reporter;
pub use progress::{Listener, Progress};
use rayon::prelude::*;
pub use review::MISS;

use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::maze::{Maze, Recipe, Sizing};
use crate::plan::{Plan, Puzzle};

const TRIES_FOR_A_NEW_MAZE: u64 = 300;
/// Steering a tiny grid keeps finding the same few mazes, so after so many tries any new one will do.
const STEERED_TRIES: u64 = 20;
/// After that, a grid that fills a drawing or a smooth shape gains a column with each so many tries.
const TRIES_AT_ONE_SIZE: u64 = 10;
/// A class's common level is the median of so many mazes.
const COMMON_LEVEL_SAMPLES: usize = 5;

/// Every maze of a book. The lists follow [`Plan::puzzles`].
#[derive(Clone)]
pub struct Mazes {
    pub list: Vec<Arc<Maze>>,
    /// The plan's recipes. Where it leaves a class's common level to be measured, they have that level.
    pub recipes: Vec<Recipe>,
    /// For "How to play", each with the index of the puzzle that it is modelled on: an ordinary one, and then one for each rule.
    pub examples: Vec<(Arc<Maze>, usize)>,
    /// How many came out the same as an earlier one at first.
    repeats: usize,
}

impl Mazes {
    /// By question, the wrong answers that the mazes of a section have taken from other questions.
    pub fn borrowed_answers(&self, plan: &Plan, section: usize) -> BTreeMap<String, Vec<String>> {
        let own = plan.puzzles.iter().zip(&self.list).filter(|(puzzle, _)| puzzle.section == section);
        let mut borrowed: BTreeMap<&String, BTreeSet<String>> = BTreeMap::new();
        for asked in own.flat_map(|(_, maze)| &maze.marks.questions).filter(|asked| asked.borrowed.is_some())
        {
            borrowed.entry(&asked.prompt).or_default().extend(asked.borrowed.clone());
        }
        borrowed.into_iter().map(|(prompt, answers)| (prompt.clone(), Vec::from_iter(answers))).collect()
    }
}

pub fn generate(
    plan: &Plan,
    cache: &MazeCache,
    listener: Option<Listener>,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Mazes, Error> {
    let progress = Reporter::new(listener, plan.puzzles.len());
    let made = make_all(plan, &Maker::new(cache, plan.tried_grids.clone(), &progress), &progress, remarks);
    if progress.is_cancelled() { Err(Error::cancelled()) } else { Ok(made?) }
}

fn make_all(plan: &Plan, maker: &Maker, progress: &Reporter, remarks: &mut Vec<Diagnostic>) -> Result<Mazes> {
    let blame = |puzzle: &Puzzle, cause: Diagnostic| {
        let remedy =
            cause.remedy().map(|remedy| remedy.clone().under(&format!("section.{}", puzzle.section)));
        cause.with_remedy(remedy).at(plan.at_section(puzzle.section))
    };
    let recipes = with_common_levels(plan, maker)?;
    let with_walls = |recipe: &Recipe| {
        let maze = maker.make(recipe)?;
        progress.count_one();
        Ok((maze.walls_key(), maze))
    };
    // Collected whole before any error is raised, so that it is the same error at any thread count.
    let made: Vec<Result<_>> = recipes.par_iter().with_max_len(2).map(with_walls).collect();

    let (mut list, mut taken, mut repeats) = (Vec::with_capacity(made.len()), Taken::default(), 0);
    let mut first_holders: HashMap<(usize, Fingerprint), usize> = HashMap::new();
    for ((puzzle, recipe), made) in plan.puzzles.iter().zip(&recipes).zip(made) {
        let (walls, mut maze) = made.map_err(|cause| blame(puzzle, cause))?;
        // Pupils who share a recipe hold the very same maze.
        let holder = puzzle
            .set
            .map(|_| *first_holders.entry((puzzle.number, recipe.fingerprint())).or_insert(list.len()));
        if let Some(shared) = holder.and_then(|holder| list.get(holder)) {
            maze = Arc::clone(shared);
        } else if maze.has_walls && !taken.insert(walls) {
            repeats += 1;
            let size = maze.dimensions;
            let other = replacement(recipe, maze, maker, &mut taken).map_err(|cause| blame(puzzle, cause))?;
            maze = other.ok_or_else(|| review::too_few_mazes(plan, puzzle, size))?;
        }
        list.push(maze);
    }
    let examples = if plan.matter.has_how_to_play { examples::make(plan, maker)? } else { Vec::new() };
    let mazes = Mazes { list, recipes, examples, repeats };
    remarks.extend(review::shapes(plan, &mazes));
    for section in 0..plan.sections.len() {
        remarks.extend(review::empty_parts(plan, section, &mazes));
        remarks.extend(review::close_doors(plan, section, &mazes));
        remarks.extend(review::missed_levels(plan, section, &mazes, maker));
        remarks.extend(review::by_families(plan, section, &mazes));
    }
    Ok(mazes)
}

/// A maze that is not yet taken, in place of one that is. `None` if the grid has no other.
fn replacement(
    recipe: &Recipe,
    mut maze: Arc<Maze>,
    maker: &Maker,
    taken: &mut Taken,
) -> Result<Option<Arc<Maze>>> {
    let first_size = maze.dimensions;
    for tries in 1..=TRIES_FOR_A_NEW_MAZE {
        let mut again = Recipe { key: recipe.key.number(tries), ..recipe.clone() };
        if tries > STEERED_TRIES {
            let size = match recipe.sizing {
                // A name whose strokes are one cell wide holds one maze, and a class may have two Emmas.
                Sizing::Free { area, .. } if recipe.motif().is_some() => {
                    let added = ((tries - STEERED_TRIES) / TRIES_AT_ONE_SIZE) as u32;
                    recipe.filling(first_size.columns + added.min(first_size.columns), area)
                }
                _ => maze.dimensions,
            };
            (again.target, again.sizing) = (None, Sizing::Fixed(size));
        }
        maze = if recipe.format.gives_up_early {
            maker.make_another(&again, taken)?
        } else {
            maker.make(&again)?
        };
        if taken.insert(maze.walls_key()) {
            return Ok(Some(maze));
        }
    }
    Ok(None)
}

/// Where no level is asked for, all pupils aim at one that is typical of the size and carver.
fn with_common_levels(plan: &Plan, maker: &Maker) -> Result<Vec<Recipe>> {
    let mut firsts: HashMap<usize, (&Puzzle, Fingerprint)> = HashMap::new();
    for puzzle in &plan.puzzles {
        if let Some(key) = puzzle.common_key {
            firsts.entry(puzzle.number).or_insert((puzzle, key));
        }
    }
    let levels: HashMap<usize, Result<f64>> = firsts
        .into_par_iter()
        .map(|(number, (puzzle, key))| (number, typical_level(&puzzle.recipe, key, maker)))
        .collect();
    let resolved = |puzzle: &Puzzle| {
        let mut recipe = puzzle.recipe.clone();
        if puzzle.common_key.is_some() {
            let level =
                levels[&puzzle.number].clone().map_err(|cause| cause.at(plan.at_section(puzzle.section)))?;
            (recipe.target, recipe.algorithm) = (Some(level), Some(recipe.algorithm.unwrap_or_default()));
        }
        Ok(recipe)
    };
    plan.puzzles.iter().map(resolved).collect()
}

fn typical_level(recipe: &Recipe, key: Fingerprint, maker: &Maker) -> Result<f64> {
    let sample =
        |index: usize| Ok(maker.make(&Recipe { key: key.number(index as u64), ..recipe.clone() })?.level());
    let mut levels = (0..COMMON_LEVEL_SAMPLES).map(sample).collect::<Result<Vec<f64>>>()?;
    levels.sort_by(f64::total_cmp);
    Ok((levels[COMMON_LEVEL_SAMPLES / 2] * 100.0).round() / 100.0)
}
