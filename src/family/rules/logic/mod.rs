//! `colors`, `no-left-turn` and `jumps`: small mazes that take thought, found by search.
//!
//! A random board is changed in one place at a time, and a change is kept unless it lowers a score, as in Neller's
//! rook-jumping mazes. The score counts what the board lacks of a good puzzle, and how far it is from its level. Grading is
//! slow, so the number of states that a solver can get to stands in for the level, and is corrected by each grading.

mod board;
mod survey;

use board::Board;
use survey::{NoWay, Survey, Surveyor};

use crate::basics::limits;
use crate::basics::random::Random;
use crate::diagnostic::Result;
use crate::grid::Dimensions;
use crate::maze::{GridCache, Maze, Recipe, Sizing};
use crate::spec::rules::RuleName;

pub const LEAST_SIDE: u32 = 4;
const TOLERANCE: f64 = 0.1;
/// A search that ends further than this from its level starts afresh.
const NEAR_ENOUGH: f64 = 0.2;
const SEARCHES: usize = 16;
/// Where none has found a good puzzle, so many more ask for shorter and shorter walks.
const MODEST_SEARCHES: usize = 20;
/// The changes that one search may try, and how often it keeps one that is for the worse by up to so much.
const CHANGES: usize = 4000;
const SETBACKS: f32 = 0.03;
const MOST_SETBACK: u32 = 10;
/// A good board is graded if its reach is within this share of the aim, and a search grades at most so many.
const NEAR_REACH: f64 = 0.2;
const GRADINGS: usize = 60;
/// A walk has so many moves for each level above the first, within these limits and this share of its cells.
const MOVES_FOR_A_LEVEL: f64 = 5.0;
const MOVES: [f64; 2] = [5.0, 40.0];
const MOST_SHARE_OF_CELLS: f64 = 0.55;
/// From each end, at least one move in so many is a choice.
const MOVES_FOR_A_CHOICE: u32 = 4;
const MOVES_FOR_A_DEAD_END: u32 = 7;
/// A solver who starts from the finish can get to at least this share of as many states as one who starts properly.
const LEAST_SHARE_OF_REACH: f32 = 0.7;
/// The levels that are gained as the logarithm of the reach grows by 1.
const LEVELS_PER_LOG_REACH: f64 = 1.9;
const USUAL_LEVEL: f64 = 6.0;
/// A board on two pages is so many times wider than high.
const WIDTH_ON_TWO_PAGES: f64 = 1.4;

/// About the states that can be reached at the usual level, and how many that is for each cell.
fn usual_reach(rule: RuleName) -> (f64, f64) {
    match rule {
        RuleName::Colors => (68.0, 1.1),
        RuleName::NoLeftTurn => (66.0, 1.22),
        _ => (39.0, 0.85),
    }
}

pub fn make(rule: RuleName, recipe: &Recipe, grids: &GridCache) -> Result<Maze> {
    let (mut random, mut best): (_, Option<Maze>) = (Random::new(recipe.key), None);
    let (usual_reach, reach_for_a_cell) = usual_reach(rule);
    let reach_at = |level: f64| usual_reach * libm::exp((level - USUAL_LEVEL) / LEVELS_PER_LOG_REACH);
    let target = recipe.target.map(|level| level.clamp(limits::LEVELS[0], limits::LEVELS[1]));
    let moves_at = |level: f64| (MOVES_FOR_A_LEVEL * (level - 1.0)).clamp(MOVES[0], MOVES[1]);
    let wanted = target.unwrap_or(USUAL_LEVEL);
    let size =
        size_for(recipe, (reach_at(wanted) / reach_for_a_cell).max(moves_at(wanted) / MOST_SHARE_OF_CELLS));
    let (grid, cells) = (&grids.get(recipe, size)?.grid, f64::from(size.columns * size.rows));
    // With no level to aim at, it is as hard as its size makes it.
    let level = target.unwrap_or_else(|| {
        USUAL_LEVEL + LEVELS_PER_LOG_REACH * libm::log(cells * reach_for_a_cell / usual_reach)
    });
    let full_moves = moves_at(level).min(MOST_SHARE_OF_CELLS * cells) as u32;
    let mut aim = Aim { moves: full_moves, reach: reach_at(level), target };
    // A level off the scale only asks how far the search can get.
    let searches = if target == recipe.target { SEARCHES } else { 1 };
    for round in 0..SEARCHES + MODEST_SEARCHES {
        if best.as_ref().is_some_and(|best| round >= searches || aim.miss(best) <= NEAR_ENOUGH) {
            break;
        }
        let found = search(Board::random(rule, grid, size, &mut random), aim, &mut random);
        // A shorter walk is easier to find, and easier to solve.
        if round > 2 && found.as_ref().is_none_or(|maze| Some(maze.level()) > target) {
            aim.moves = (aim.moves * 7 / 8).max(MOVES[0] as u32);
        } else {
            aim.moves = (aim.moves * 8).div_ceil(7).min(full_moves);
        }
        best = aim.nearer(best, found);
    }
    best.ok_or_else(|| {
        error!(
            "no-logic-maze-found",
            "no good maze with this rule was found at {size}", "use a larger size", size
        )
    })
}

/// A board is about square, whatever its page, since it has few cells and a legend under it.
fn size_for(recipe: &Recipe, cells: f64) -> Dimensions {
    if let Sizing::Fixed(size) = recipe.sizing {
        return size;
    }
    let (largest, cells) = (recipe.largest(), cells.min(limits::CELLS_IN_LOGIC_MAZE as f64));
    if recipe.has_seam {
        let rows = ((cells / WIDTH_ON_TWO_PAGES).sqrt() as u32).min(largest.rows).max(LEAST_SIDE);
        let on_a_page = ((cells / f64::from(2 * rows)).ceil() as u32).min(largest.columns / 2);
        return Dimensions { columns: (2 * on_a_page).max(recipe.fewest_columns()), rows };
    }
    let short = (cells.sqrt() as u32).min(largest.columns.min(largest.rows)).max(LEAST_SIDE);
    let long = ((cells / f64::from(short)) as u32).min(largest.columns.max(largest.rows)).max(short);
    let [columns, rows] = if largest.columns > largest.rows { [long, short] } else { [short, long] };
    Dimensions { columns, rows }
}

#[derive(Clone, Copy)]
struct Aim {
    /// The fewest that its answer may have.
    moves: u32,
    /// The states that a solver should be able to get to.
    reach: f64,
    target: Option<f64>,
}

impl Aim {
    fn miss(self, maze: &Maze) -> f64 {
        self.target.map_or(0.0, |target| (maze.level() - target).abs())
    }

    /// The one that misses less, or the first if they miss alike.
    fn nearer(self, first: Option<Maze>, second: Option<Maze>) -> Option<Maze> {
        first.into_iter().chain(second).min_by(|one, other| self.miss(one).total_cmp(&self.miss(other)))
    }

    fn lack_of_moves(self, moves: u32) -> u32 {
        8 * self.moves.saturating_sub(moves)
    }

    /// It is 0 within a few states in a hundred.
    fn distance(self, reach: u32) -> u32 {
        ((f64::from(reach) - self.reach).abs() - 0.02 * self.reach).max(0.0) as u32
    }

    /// What a board lacks of a good puzzle. Each part is weighed by how hard it is to win back.
    fn lack(self, survey: &Survey) -> u32 {
        let choices = (self.moves.max(survey.moves) / MOVES_FOR_A_CHOICE).max(2);
        let [forward, backward] = survey.reach;
        // Without the rule, the way must be shorter by a quarter.
        let too_direct = (survey.plain_moves + survey.plain_moves.div_ceil(3)).saturating_sub(survey.moves);
        self.lack_of_moves(survey.moves)
            + 8 * too_direct
            + 6 * survey.choices.iter().map(|&found| choices.saturating_sub(found)).sum::<u32>()
            + 3 * ((LEAST_SHARE_OF_REACH * forward as f32) as u32).saturating_sub(backward)
            + 6 * survey.shut_cells
            + 2 * survey.lacking_walls
            + 3 * survey.dead_ends.saturating_sub(self.moves / MOVES_FOR_A_DEAD_END)
            + 8 * u32::from(survey.is_obvious)
            + 10 * u32::from(survey.is_ambiguous)
    }
}

/// The good puzzle that misses least, of those that the search grades.
fn search(mut board: Board, mut aim: Aim, random: &mut Random) -> Option<Maze> {
    let (mut surveyor, mut walk, mut score) = (Surveyor::default(), Vec::new(), u32::MAX);
    let (mut best, mut ungraded): (Option<Maze>, Option<Board>) = (None, None);
    let (no_walk, mut graded, mut gradings) = (Vec::new(), None, 0);
    for _ in 0..CHANGES {
        let undo = board.change(&walk, random);
        let worst = score.saturating_add(if random.chance(SETBACKS) { MOST_SETBACK } else { 0 });
        let survey =
            surveyor.survey(&board, |moves, reach| aim.lack_of_moves(moves) + aim.distance(reach) <= worst);
        let (lack, reach) = survey.map_or_else(
            |NoWay(reach)| (u32::MAX / 2 - 2 * reach, reach),
            |survey| (aim.lack(&survey), survey.reach[0]),
        );
        if lack + aim.distance(reach) > worst {
            board.set(undo);
            continue;
        }
        score = lack + aim.distance(reach);
        // Once the board is good, a change on its walk would seldom be kept.
        walk.clone_from(if lack > 0 { &surveyor.walk } else { &no_walk });
        // A change that no solver can get to leaves the level as it was.
        let outline = survey.ok().map(|survey| (survey.moves, survey.reach[0], survey.choices));
        let is_new = lack == 0 && outline != graded;
        if is_new && f64::from(score) > NEAR_REACH * aim.reach {
            (ungraded, graded) = (Some(board.clone()), outline);
        } else if is_new && let Some(maze) = board.maze() {
            let short_by = aim.target.map_or(0.0, |target| target - maze.level());
            aim.reach = f64::from(reach) * libm::exp(short_by / LEVELS_PER_LOG_REACH);
            (best, score, graded, gradings) =
                (aim.nearer(best, Some(maze)), aim.distance(reach), outline, gradings + 1);
            if short_by.abs() <= TOLERANCE || gradings == GRADINGS {
                return best;
            }
        }
    }
    aim.nearer(best, ungraded.and_then(|board| board.maze()))
}
