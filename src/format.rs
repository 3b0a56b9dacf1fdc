//! The spec's `format`: a promise that a stored book keeps its mazes in every later release.
//!
//! A format promises the same cells, passages, doors and marks from the same inputs, rightly read. It does not promise
//! how a class list or a question file is read, nor how a page looks: those are free to get better. So what a released
//! format freezes is this, and a test holds the list against the code:
//!
//! | What | Where |
//! |---|---|
//! | The random stream, and arithmetic | `basics/random.rs`, `basics/geom.rs`, `basics/sets.rs`, `basics/number.rs`, `basics/bitmap/`, libm, rand_chacha |
//! | Cells and their order | `grid/` |
//! | Carving, doors, grading, steering and ids | `maze/` |
//! | Each kind of puzzle, with its marks | `family/`, `assets/languages/rude-words.toml`, `assets/languages/sum-words.toml`, the label "alphabet" |
//! | Keys, sizes, ages and levels | `plan/section/`, `spec/age.rs`, `spec/measures.rs` |
//! | A pupil's own mazes | `plan/class/deal.rs`, `plan/class/groups.rs` |
//! | Which mazes a theme changes | `plan/theme/mazes.rs`, `plan/theme/turns.rs`, `assets/courses.toml`, `spec/book/mix.rs` |
//! | Repeats, and a class's common level | `generate/mod.rs` |
//! | Files as masks and drawings | `art/stencil.rs`, `art/mask/`, `art/line_art.rs`, `art/uncolor.rs`, `art/svg/`, `art/raster.rs`, `frame/pixels.rs`, usvg, resvg, tiny-skia, image |
//! | Portraits and contours | `art/portrait.rs`, `art/face.rs`, `art/subject.rs`, `art/foreground.rs`, `art/tones.rs`, `art/scenery/mod.rs` for an emoji in colour, `fonts/FlatColorEmoji.ttf`, delaunator |
//! | Words as masks | `art/letters.rs`, `art/syllables.rs`, `font/pairs.rs`, `font/shaper.rs`, `font/outline.rs`, the bold fonts in `fonts/`, harfrust, ttf-parser |
//! | Built-in masks and drawings | `art/emoji.rs`, `art/illustration.rs`, `assets/drawings/`, `assets/shapes/`, `assets/pictures/`, `assets/emoji.txt`, `fonts/NotoEmoji-Light.ttf` |
//!
//! Formats 1 and 2 are released. A format that no release has had may still change in place, with its pins.
//!
//! The frozen code may grow and be tidied, but must give the ids in tests/format-N.txt. To change what it gives, add a
//! field below, and ask the field, never the number. Keep `usize` arithmetic that can pass 32 bits and the
//! platform's `ln`, `exp` and `sin` out of it; libm's are the same everywhere.
//!
//! Themes and drawings have their versions as data, and need no field. A theme's `[from_format.N]` table replaces its
//! lists, and `art/redrawn.rs` lists the drawings that a format has anew.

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
    /// Each year of a child's age has its own level, corridor and number of real wrong turns.
    pub ages_by_year: bool,
    /// A theme deals out scenes, drawings and rules along one curve, all with the longest pair of doors.
    pub deals_courses: bool,
    /// A built-in drawing has lines in proportion to the walls, and any drawing is cut wherever that fills more of it.
    pub fills_drawings: bool,
    /// A route reaches right across its drawing, or a child's shape, from one side of it to another.
    pub spans_drawings: bool,
    /// A word as a mask is never broken, and is solved from its first letter to its last.
    pub keeps_names_whole: bool,
    /// A hidden picture comes with its instruction, and is refused if nobody could name it.
    pub needs_clear_pictures: bool,
    /// A free size is changed if its search misses the level, or finds too few wrong turns.
    pub resizes_after_a_miss: bool,
    /// The search for a level with decoys, which is slow, gives up much sooner than any other.
    pub steers_decoys_quickly: bool,
    /// No page is blank without need, and a road to trace has no answer. An older book keeps its pages, since with
    /// fewer it might be too short for its printer, or too thin for a cover that is already made.
    pub saves_pages: bool,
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
        ages_by_year: false,
        deals_courses: false,
        fills_drawings: false,
        spans_drawings: false,
        keeps_names_whole: false,
        needs_clear_pictures: false,
        resizes_after_a_miss: false,
        steers_decoys_quickly: false,
        saves_pages: false,
    };
    /// That of a spec which names none. Its author never asked for a misread mask to be kept.
    pub const UNNAMED: Self = Self { mends_misread_masks: true, ..Self::FIRST };
    const SECOND: Self = Self {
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
        ..Self::FIRST
    };

    const THIRD: Self = Self {
        number: 3,
        ages_by_year: true,
        deals_courses: true,
        fills_drawings: true,
        spans_drawings: true,
        keeps_names_whole: true,
        needs_clear_pictures: true,
        resizes_after_a_miss: true,
        steers_decoys_quickly: true,
        saves_pages: true,
        ..Self::SECOND
    };
    pub const NEWEST: Self = Self::THIRD;

    /// Scenes and rules came with the third format. No older book has one to keep, so they have none of the older faults.
    pub fn at_least_third(self) -> Self {
        if self.number < Self::THIRD.number { Self::THIRD } else { self }
    }

    pub fn numbered(number: u64) -> Option<Self> {
        [Self::FIRST, Self::SECOND, Self::THIRD].into_iter().find(|format| format.number == number)
    }
}
