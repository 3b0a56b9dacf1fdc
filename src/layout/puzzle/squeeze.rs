//! Making room for a lesson's maze. Its size is the same in every layout, so it is the words round it that give way.

use crate::basics::geom::{Transform, size};
use crate::diagnostic::{Diagnostic, Result};
use crate::frame::{Frame, Paint};
use crate::layout::checks::crowding::with_room_advice;
use crate::layout::spot::Spot;
use crate::layout::styles::StyleSheet;
use crate::layout::text::Block;
use crate::plan::Puzzle;

/// The sizes that the words go through, as shares of their own.
const SHARES: [f32; 6] = [0.88, 0.77, 0.67, 0.57, 0.47, 0.35];
/// What is printed in the cells should be at least this share of the size of the words.
const BALANCE: f32 = 0.55;

/// How far the words above and below a maze have given way.
#[derive(Clone, Copy)]
pub struct Squeeze {
    /// Whether questions stand close together, with no lines to write on.
    pub is_compact: bool,
    share: f32,
}

impl Squeeze {
    /// How much smaller than the layout's least type the words must be, as a share of it.
    fn zoom(self, styles: StyleSheet, scale: f32) -> f32 {
        let body = styles.body().scaled(scale);
        (self.share * body.size / body.least).max(styles.least_mark() / body.least).min(1.0)
    }

    /// What `set` makes of a width and a scale, `width` wide.
    pub fn block(
        self,
        styles: StyleSheet,
        (width, scale): (f32, f32),
        set: impl Fn(f32, f32) -> Block,
    ) -> Block {
        let zoom = self.zoom(styles, scale);
        let mut block = set(width / zoom, scale * self.share / zoom);
        if zoom < 1.0 {
            block.frame.restyle(|paint| match paint {
                Paint::Stroke(color, weight, nib) => {
                    Paint::Stroke(color, styles.weight(weight * zoom) / zoom, nib)
                }
                fill => fill,
            });
            block.frame = block.frame.transformed(Transform::from_scale(zoom, zoom));
            block.size = size(block.size.width * zoom, block.size.height * zoom);
        }
        block
    }
}

/// Draws a puzzle with the least squeeze that leaves its marks readable. `draw` also gives the size of their type.
pub fn least(
    styles: StyleSheet,
    frame: &mut Frame,
    puzzle: &Puzzle,
    scale: f32,
    draw: impl Fn(&mut Frame, Squeeze) -> Result<(Spot, f32)>,
) -> Result<Spot> {
    let mut steps = vec![Squeeze { is_compact: false, share: 1.0 }];
    if puzzle.has_marks() {
        steps.push(Squeeze { is_compact: true, share: 1.0 });
        // The author can change a size that they gave.
        if styles.plan.sections[puzzle.section].size.is_none() {
            steps.extend(SHARES.map(|share| Squeeze { is_compact: true, share }));
        }
    }
    let (before, words) = (frame.items.len(), styles.body().scaled(scale).size);
    let (mut squeeze, mut drawn) = (steps[0], draw(frame, steps[0]));
    for &next in &steps[1..] {
        // Type goes under the layout's least only if there would otherwise be no page.
        let would_break_layout = squeeze.zoom(styles, scale) == 1.0 && next.zoom(styles, scale) < 1.0;
        if drawn
            .as_ref()
            .is_ok_and(|&(_, marks)| marks >= BALANCE * squeeze.share * words || would_break_layout)
        {
            break;
        }
        frame.items.truncate(before);
        (squeeze, drawn) = (next, draw(frame, next));
    }
    drawn.map(|(spot, _)| Spot { has_small_type: squeeze.zoom(styles, scale) < 1.0, ..spot })
}

/// One for each section that has words under the layout's least size. `spots` follow the plan's puzzles.
pub fn warnings(styles: StyleSheet, spots: &[Spot]) -> Vec<Diagnostic> {
    let small = styles.plan.puzzles.iter().zip(spots).filter(|(_, spot)| spot.has_small_type);
    let mut small: Vec<&Puzzle> = small.map(|(puzzle, _)| puzzle).collect();
    small.sort_by_key(|puzzle| puzzle.section);
    small.dedup_by_key(|puzzle| puzzle.section);
    let warning = |puzzle: &Puzzle| {
        let (number, least) = (puzzle.number, styles.body().least);
        with_room_advice(
            warning!(
                "words-squeezed",
                "to leave room for maze {maze}, its words are smaller than the layout's {least} pt",
                maze = number,
                least
            ),
            styles.plan,
            puzzle,
        )
    };
    small.into_iter().map(warning).collect()
}
