//! How wide a maze's corridors must be, and how much of a cell each style leaves white. Formats freeze this.

use super::age::Preset;
use crate::format::Format;
use crate::geom::MM;
use crate::grid::Tiling;
use crate::spec::book::Style;

/// The narrowest cell that a pencil fits.
pub const PENCIL: f32 = 2.5 * MM;
/// As a share of the distance between cells.
pub const BLOCK_WALL: f32 = 0.36;
/// Crossings need air around them.
const WOVEN_TUBE: f32 = 0.64;

/// The narrowest corridor that a maze's solver should get, in points.
#[derive(Clone, Copy)]
pub enum Corridor {
    /// Walls included.
    Cell(f32),
    /// Between the walls.
    White(f32),
}

impl Corridor {
    pub fn of(age: Option<Preset>, format: Format) -> Self {
        match age {
            Some(age) if format.measures_white => Self::White(age.least_corridor),
            Some(age) => Self::Cell(age.least_corridor),
            None => Self::Cell(PENCIL),
        }
    }

    pub fn width(self) -> f32 {
        let (Self::Cell(width) | Self::White(width)) = self;
        width
    }

    /// The cell that gives this corridor, where walls are lines that are `wall` thick.
    pub fn least_cell(self, tiling: Tiling, style: Style, is_woven: bool, wall: f32) -> f32 {
        match (self, style) {
            (Self::Cell(cell), _) => cell,
            (Self::White(white), Style::Block) => white / (1.0 - BLOCK_WALL),
            (Self::White(white), Style::Line) if !is_woven => white + wall,
            (Self::White(white), _) => (white + wall) / tube_width(tiling, is_woven),
        }
    }
}

/// From the middle of one wall of a tube to the middle of the other, in cells.
pub fn tube_width(tiling: Tiling, is_woven: bool) -> f32 {
    if is_woven { WOVEN_TUBE } else { tiling.lattice().tube_width }
}
