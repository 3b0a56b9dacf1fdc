//! The spec's `format`: a promise that a stored book keeps its mazes in every later release.
//!
//! A released format freezes all the code that decides a maze:
//!
//! | What | Where |
//! |---|---|
//! | The random stream, and the key of each maze | `random`, `plan/seeds` |
//! | Sizes, ages and levels | `plan/section`, `plan/sizes`, `plan/age`, `plan/corridor`, `plan/curve`, `spec/age`, `spec/measures`, `number` |
//! | A theme's drawings and sizes | `plan/themed`, `plan/turns`, the `drawings` in assets/themes |
//! | Cells and their order | `grid/`, `bitmap/`, `geom`, `sets` |
//! | Masks and drawings | `plan/shapes`, `art/stencil`, `art/mask`, `art/letters`, `art/syllables`, `art/line_art`, `art/uncolor`, `art/svg`, `art/raster`, `paint`, `font/pairs`, assets/shapes, Lato Bold, the bold Noto Sans fonts, usvg, resvg, tiny-skia, image |
//! | Carving, doors, grading, steering and ids | `maze/` |
//! | Repeats, and a class's common level | `generate/` |
//! | Who is in a class, and at what level | `spec/class_list`, `plan/class`, assets/languages/class-lists.toml |
//! | Trails and quizzes | `maze/lesson/`, `plan/lessons`, `plan/lesson_quizzes`, `number`, assets/languages/rude-words.toml and sum-words.toml |
//!
//! That code may grow and be tidied, but must give the ids in tests/format-N.txt. To change what it gives, add a
//! field below, and ask the field, never the number. Keep `usize` arithmetic that can pass 32 bits and the
//! platform's `ln`, `exp` and `sin` out of it; libm's are the same everywhere.

/// All that differs between formats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    pub number: u64,
    /// Two doors on the rim stand at least a third of the maze's diagonal apart.
    pub keeps_doors_apart: bool,
    /// A section's seed is combined with the book's, instead of replacing it.
    pub combines_seeds: bool,
    /// An age's least corridor is the white between the walls, instead of the whole cell.
    pub measures_white: bool,
    /// A level out of reach is given up, and a repeated maze replaced, without a long search.
    pub gives_up_early: bool,
    /// A small maze keeps some wrong turns, though one long corridor would come nearer to its level.
    pub needs_wrong_turns: bool,
    /// A mask's edge is its own curve, unless the spec asks for steps.
    pub smooths_masks: bool,
    /// A mask's file gives the figure that a person sees, instead of what is dark or painted.
    pub finds_figures: bool,
    /// Where the two differ, the figure is taken all the same. Only a spec that names no format has this alone.
    pub mends_misread_masks: bool,
    /// A pupil's level moves a section's curve to start there, instead of replacing it.
    pub moves_curves: bool,
}

impl Format {
    pub const FIRST: Self = Self {
        number: 1,
        keeps_doors_apart: false,
        combines_seeds: false,
        measures_white: false,
        gives_up_early: false,
        needs_wrong_turns: false,
        smooths_masks: false,
        finds_figures: false,
        mends_misread_masks: false,
        moves_curves: false,
    };
    /// That of a spec which names none. Its author never asked for a misread mask to be kept.
    pub const UNNAMED: Self = Self { mends_misread_masks: true, ..Self::FIRST };
    pub const NEWEST: Self = Self {
        number: 2,
        keeps_doors_apart: true,
        combines_seeds: true,
        measures_white: true,
        gives_up_early: true,
        needs_wrong_turns: true,
        smooths_masks: true,
        finds_figures: true,
        mends_misread_masks: true,
        moves_curves: true,
    };

    pub fn numbered(number: u64) -> Option<Self> {
        [Self::FIRST, Self::NEWEST].into_iter().find(|format| format.number == number)
    }
}
