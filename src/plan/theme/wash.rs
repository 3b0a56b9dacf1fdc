//! The pale colours under a maze in a book with colour.

use crate::art::illustration;
use crate::art::library::usual_name;
use crate::art::scenery::main_colors;
use crate::basics::color::Color;
use crate::plan::Puzzle;

/// For children's mazes, in turn: green, yellow, blue, pink and violet.
const CRAYONS: [[u8; 3]; 5] =
    [[92, 196, 96], [255, 200, 40], [64, 172, 240], [255, 110, 140], [164, 124, 232]];
const SNOW: [u8; 3] = [236, 245, 255];
const PALEST_FLOOR: f32 = 0.98;
/// How far toward white each colour goes. A pencil line must show on the floor.
const FLOOR: f32 = 0.76;
const QUIET_FLOOR: f32 = 0.93;
const DETAILS: f32 = 0.4;
const QUIET_DETAILS: f32 = 0.72;
/// A colour whose parts differ by less than this is too near grey to make a tint of.
const LEAST_VIVIDNESS: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Wash {
    /// Where a pencil may go.
    pub floor: Color,
    /// Where it may not: a drawing's eyes and other small parts, and the gaps in a weave.
    pub details: Color,
}

impl Wash {
    /// A built-in drawing or mask has its subject's colours. Any other maze has a crayon's if it has characters, and
    /// otherwise a trace of the book's `accent`.
    pub fn of(puzzle: &Puzzle, accent: Color) -> Self {
        let recipe = &puzzle.recipe;
        if let Some(floor) =
            recipe.motif().and_then(|motif| illustration::find(motif.illustration()?)?.floor())
        {
            // A picture whose floor is white would be taken for line art.
            let floor = if floor.lightness() > PALEST_FLOOR { Color::from_bytes(SNOW) } else { floor };
            return Self { floor, details: floor };
        }
        let subject = recipe
            .drawing
            .as_ref()
            .map(|drawing| &drawing.name)
            .or(recipe.mask.as_ref().map(|mask| &mask.name));
        let mut colors = subject.and_then(|name| usual_name(name)).map(main_colors).unwrap_or_default();
        colors.retain(|color| is_vivid(*color));
        if colors.is_empty() && recipe.drawing.is_none() && puzzle.door_pictures.is_none() {
            let [floor, details] =
                [QUIET_FLOOR, QUIET_DETAILS].map(|share| accent.toward(Color::WHITE, share));
            return Self { floor, details };
        }
        let main =
            colors.first().copied().unwrap_or(Color::from_bytes(CRAYONS[puzzle.number % CRAYONS.len()]));
        let second = colors.get(1).copied().unwrap_or(main);
        Self { floor: main.toward(Color::WHITE, FLOOR), details: second.toward(Color::WHITE, DETAILS) }
    }
}

fn is_vivid(color: Color) -> bool {
    let parts = color.rgb();
    parts.into_iter().fold(0.0, f32::max) - parts.into_iter().fold(1.0, f32::min) >= LEAST_VIVIDNESS
}
