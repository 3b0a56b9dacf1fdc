//! Whether the corridors, as they were drawn, are wide enough for their solver.

use super::crowding::{has_letters, with_room_advice};
use crate::basics::geom::MM;
use crate::diagnostic::Diagnostic;
use crate::layout::figure::Figure;
use crate::layout::styles::StyleSheet;
use crate::plan::{Corridor, Puzzle};

/// A cell this near the least is not worth a warning.
const NEAR_ENOUGH: f32 = 0.98;
/// Half of the last digit that a warning shows.
const ROUNDING: f32 = 0.05 * MM;

/// One puzzle's corridors on the page, in points.
pub struct Drawn<'a> {
    puzzle: &'a Puzzle,
    cell: f32,
    white: f32,
}

impl<'a> Drawn<'a> {
    pub fn new(styles: StyleSheet, puzzle: &'a Puzzle, figure: &Figure, cell: f32) -> Self {
        Self { puzzle, cell, white: figure.white_width(cell, styles.wall_weight(cell, puzzle.wall)) }
    }

    /// Whether an age's corridors have less white than it names, however its format measures them.
    pub fn lacks_white(&self) -> bool {
        self.puzzle.wall.is_some() && self.white < self.puzzle.corridor.width() - ROUNDING
    }

    fn too_narrow(&self) -> Option<f32> {
        match self.puzzle.corridor {
            Corridor::Cell(least) => Some(self.cell).filter(|&cell| cell < NEAR_ENOUGH * least),
            Corridor::White(least) | Corridor::Road(least) | Corridor::Shaded(least) => {
                Some(self.white).filter(|&white| white < least - ROUNDING)
            }
        }
    }
}

/// One warning for each section, about its narrowest maze.
pub fn warnings(styles: StyleSheet, drawn: &[Drawn]) -> Vec<Diagnostic> {
    let warning = |section: usize| {
        let own = drawn.iter().filter(|drawn| drawn.puzzle.section == section);
        let narrow = own.filter_map(|drawn| Some((drawn.too_narrow()?, drawn.puzzle)));
        let (width, puzzle) = narrow.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let solver = match styles.plan.sections[section].own_corridor {
            Some(_) => phrase!("`corridor`"),
            None if puzzle.wall.is_some() => phrase!("this age"),
            None => phrase!("a pencil"),
        };
        let whose = puzzle
            .set
            .filter(|_| has_letters(puzzle))
            .map(|set| phrase!(" for {pupil}", pupil = styles.plan.sets[set].pupil));
        Some(with_room_advice(
            warning!(
                "narrow-corridors",
                "maze {maze}{whose} has corridors of {millimeters:.1} mm, and {solver} needs {needed:.1} mm",
                maze = puzzle.number,
                whose,
                millimeters = width / MM,
                solver,
                needed = puzzle.corridor.width() / MM
            ),
            styles.plan,
            puzzle,
        ))
    };
    (0..styles.plan.sections.len()).filter_map(warning).collect()
}
