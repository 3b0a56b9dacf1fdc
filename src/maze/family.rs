//! What every kind of puzzle answers about itself. The kinds are in `crate::family`, one to a folder.
//!
//! No stage asks which family a maze is of. It asks the family, as it asks a tiling's `Lattice`.

use std::any::Any;
use std::collections::HashSet;
use std::fmt::Debug;
use std::sync::Arc;

use super::grid_cache::{ShapedGrid, Sketch};
use super::refusals::Verdict;
use super::{Carver, Doors, GridCache, Maze, Recipe};
use crate::basics::geom::Size;
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::{self, Dimensions, Grid, Stencil};

/// How a maze's answer is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerForm {
    /// As the book's `answers.style` says.
    AsAsked,
    /// Always as a line: it has no dead ends to fill, or filling would hide its marks.
    Line,
    /// With the route's cells shaded.
    Shaded,
}

/// The plain facts about a family. One starts from [`Traits::PERFECT`], or from its base's, and states what differs.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// The manifest's `kind`.
    pub kind: &'static str,
    /// The manifest's `rule`.
    pub rule: Option<&'static str>,
    pub has_loops: bool,
    pub has_one_route: bool,
    /// Without forks there is no level to aim at or to show.
    pub has_choices: bool,
    /// Whether its doors may be moved apart, or are part of its design.
    pub has_movable_doors: bool,
    /// Whether steering may try each carver, to reach a level.
    pub takes_any_carver: bool,
    pub wants_many_forks: bool,
    /// Whether [`Family::vary`] can bring a maze nearer to its level.
    pub can_vary: bool,
    /// From the first maze to the last, in a section that asks for none.
    pub usual_levels: [f64; 2],
    /// About how many levels harder it is than a perfect maze of as many cells.
    pub levels_gained: f64,
    /// Its columns and its rows are multiples of this.
    pub size_step: u32,
    /// Whether a scene may leave cells out of its grid.
    pub takes_clearings: bool,
    /// Whether a seam runs between two columns of its rectangle, since it needs every cell and no other, or many ways across.
    pub keeps_rectangle: bool,
    /// Whether its task, and not a level, decides its size. A theme leaves such a maze alone.
    pub is_for_teaching: bool,
    /// What it prints in its cells, if anything.
    pub marks: Option<MarkNeeds>,
    /// Whether it is drawn as a tube between two characters, unless the section says otherwise.
    pub is_a_track: bool,
    /// Whether it is drawn as tubes unless the section says otherwise, since open walls alone would not show its junctions.
    pub needs_tubes: bool,
    pub answer: AnswerForm,
    /// Whether it has walls, and so can have a `style`.
    pub takes_style: bool,
    /// The label of its paragraph in "How to play".
    pub how_to_play: Option<&'static str>,
}

/// The room that a family's marks need.
#[derive(Clone, Copy, Debug)]
pub struct MarkNeeds {
    /// The key of a section that asks for them.
    pub key: &'static str,
    /// A maze of so many cells can hold them.
    pub ample_cells: u64,
    /// The characters in the longest.
    pub longest: usize,
    /// Whether they are things to find or avoid, round which a scene's road widens.
    pub lie_in_bays: bool,
}

impl Traits {
    pub const PERFECT: Self = Self {
        kind: "perfect",
        rule: None,
        has_loops: false,
        has_one_route: true,
        has_choices: true,
        has_movable_doors: true,
        takes_any_carver: true,
        wants_many_forks: false,
        can_vary: true,
        usual_levels: [2.0, 8.0],
        levels_gained: 0.0,
        size_step: 1,
        takes_clearings: true,
        keeps_rectangle: false,
        is_for_teaching: false,
        marks: None,
        is_a_track: false,
        needs_tubes: false,
        answer: AnswerForm::AsAsked,
        takes_style: true,
        how_to_play: None,
    };

    /// Whether it is an ordinary maze, with dead ends and one route.
    pub fn is_perfect(&self) -> bool {
        self.kind == Self::PERFECT.kind
    }
}

/// What stands under a maze to show its rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Legend {
    /// A thing, and a box for the number of them.
    Tally,
    /// A hazard, with a cross.
    Hazard,
    /// As many things as there are to collect.
    Treasures,
    /// The letters of the starts, for one to be ringed.
    Starts,
    Colors,
    Turns,
}

/// What a puzzle's page says and shows besides the maze. None of it decides the maze.
#[derive(Clone, Debug, Default)]
pub struct Briefing {
    /// The label that says what to do, in place of the usual one. A worksheet's own `text` replaces it.
    pub instruction_label: Option<&'static str>,
    /// A label that a worksheet adds to its instruction, and that a book prints in "How to play".
    pub explanation_label: Option<&'static str>,
    /// Words that the puzzle cannot be done without, and that are always printed.
    pub instruction: Option<String>,
    /// Whether those words hold what the solver must find, and so are set in the letters of the grid.
    pub quotes_marks: bool,
    /// A text for which the page has a box for each letter. The answer prints it.
    pub boxed_text: Option<String>,
    /// About the height that boxes or questions take under the maze, in points.
    pub height_below: f32,
    /// The pictures that its marks may name. Such a mark is drawn as the picture.
    pub pictures: Vec<String>,
    pub legend: Option<Legend>,
    /// The author's choice for its treasures or hazards.
    pub item_picture: Option<String>,
}

/// One try at a maze, among the many from which steering takes the best.
pub struct Attempt<'a> {
    pub recipe: &'a Recipe,
    pub shaped: &'a ShapedGrid,
    pub carver: Carver,
    pub keeps_doors_apart: bool,
}

impl Attempt<'_> {
    /// Asked as soon as the doors are known, so that no work is spent on a maze that will be dropped.
    pub fn allows(&self, doors: Doors) -> bool {
        self.allows_on(&self.shaped.grid, doors)
    }

    /// The same for a maze that has made a grid of its own.
    pub fn allows_on(&self, grid: &Grid, doors: Doors) -> bool {
        !self.keeps_doors_apart || self.recipe.suits_doors(grid, doors)
    }
}

/// A kind of puzzle.
///
/// A family may be laid on another, as a trail is on a perfect maze. Whatever it does not answer, its [`Self::base`]
/// does. Every method gets the whole recipe, whose own `family` is the outermost.
///
/// A family that solves under a rule, or has one-way passages or leaps, puts them in the `Network` that it makes.
/// `Maze::new` then solves and grades it over its states.
pub trait Family: Any + Debug + Send + Sync {
    fn traits(&self) -> Traits;

    /// Equal for two only if they make the same mazes from the same recipe. It covers the base too.
    fn fingerprint(&self) -> Fingerprint;

    fn base(&self) -> Option<&dyn Family> {
        None
    }

    /// Sets what it needs of a recipe, once it has been chosen for it.
    fn amend(&self, _recipe: &mut Recipe) {}

    /// Refuses the keys that it does not take. Its base has been asked already.
    fn check(&self, _recipe: &Recipe) -> Verdict {
        Ok(())
    }

    /// The fewest columns and rows that it can have.
    fn least_side(&self, recipe: &Recipe) -> u32 {
        self.base().map_or(grid::LEAST_SIDE, |base| base.least_side(recipe))
    }

    /// For teaching: the columns that suit its task in `area`, for a solver of this level if one is known.
    fn suited_columns(&self, recipe: &Recipe, area: Size, level: Option<f64>) -> Option<u32> {
        self.base()?.suited_columns(recipe, area, level)
    }

    /// The shape that its route draws.
    fn route_shape(&self) -> Option<&Stencil> {
        self.base()?.route_shape()
    }

    /// Equal for two recipes only if [`Self::prune`] and [`Self::sketch`] give the same, so that they share a grid.
    fn grid_key(&self, recipe: &Recipe, dimensions: Dimensions) -> Fingerprint {
        self.base().map_or(Fingerprint::default(), |base| base.grid_key(recipe, dimensions))
    }

    /// The grid without the cells that it cannot use.
    fn prune(&self, grid: Grid) -> Grid {
        match self.base() {
            Some(base) => base.prune(grid),
            None => grid,
        }
    }

    /// Work that is done once for a size, and that each [`Attempt`] then finds with its grid.
    fn sketch(&self, recipe: &Recipe, dimensions: Dimensions) -> Result<Option<Sketch>> {
        self.base().map_or(Ok(None), |base| base.sketch(recipe, dimensions))
    }

    /// Makes a maze whose `walls_key` is not `taken`, if it finds any. Most families leave this to steering, and
    /// supply [`Self::attempt`] instead.
    fn make(&self, recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
        match self.base() {
            Some(base) => base.make(recipe, grids, taken),
            None => super::search(recipe, grids, taken),
        }
    }

    /// `None` if this try came to nothing.
    fn attempt(&self, attempt: &Attempt, random: &mut Random) -> Option<Maze> {
        self.base()?.attempt(attempt, random)
    }

    /// The work of one attempt on so many cells, counted in calls of [`Self::vary`].
    fn attempt_cost(&self, recipe: &Recipe, cells: usize) -> usize {
        self.base().map_or(1, |base| base.attempt_cost(recipe, cells))
    }

    /// The maze with one small change.
    fn vary(&self, recipe: &Recipe, maze: &Maze, random: &mut Random) -> Option<Maze> {
        self.base()?.vary(recipe, maze, random)
    }

    /// Whether a maze is no puzzle, whatever its level.
    fn is_trivial(&self, maze: &Maze) -> bool {
        self.base().is_some_and(|base| base.is_trivial(maze))
    }

    /// What else counts against a maze, in levels.
    fn penalty(&self, recipe: &Recipe, maze: &Maze) -> f64 {
        self.base().map_or(0.0, |base| base.penalty(recipe, maze))
    }

    fn briefing(&self) -> Briefing {
        self.base().map(Family::briefing).unwrap_or_default()
    }

    /// The label of a note under this maze's answer.
    fn answer_note(&self, maze: &Maze) -> Option<&'static str> {
        self.base()?.answer_note(maze)
    }

    /// The manifest's `doors`.
    fn doors_name(&self, recipe: &Recipe) -> &'static str {
        self.base().map_or(recipe.door_rule().name(), |base| base.doors_name(recipe))
    }

    /// The family of the solved example in "How to play", if a perfect maze would not show its idea.
    fn for_example(&self) -> Option<Arc<dyn Family>> {
        self.base()?.for_example()
    }

    /// A family and a size for an example of its own in "How to play", beside its instruction.
    fn own_example(&self) -> Option<(Arc<dyn Family>, Dimensions)> {
        None
    }

    /// What the author should know once a section is made. It is asked once for each section that has the family,
    /// with all of that section's mazes. Keys in a remark are those of a section.
    fn review(&self, _section: &[(&Recipe, &Maze)], _count: usize) -> Vec<(&'static str, Diagnostic)> {
        Vec::new()
    }
}

impl dyn Family {
    /// Itself and all that it is laid on, from the outermost.
    pub fn with_bases(&self) -> impl Iterator<Item = &dyn Family> {
        std::iter::successors(Some(self), |family| family.base())
    }

    /// The one of that type among those, for a family that reviews its own mazes.
    pub fn find<F: Family>(&self) -> Option<&F> {
        self.with_bases().find_map(|family| (family as &dyn Any).downcast_ref())
    }
}
