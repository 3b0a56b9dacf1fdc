//! How wide a maze's corridors must be, and how much of a cell each style leaves white. Formats freeze this.

use super::age::Preset;
use crate::basics::geom::MM;
use crate::format::Format;
use crate::grid::Tiling;
use crate::spec::book::Style;

/// The narrowest cell that a pencil fits.
pub const PENCIL: f32 = 2.5 * MM;
/// As a share of the distance between cells.
pub const BLOCK_WALL: f32 = 0.36;
/// A scene's road with its edges, as a share of the same.
pub const ROAD_WIDTH: f32 = 0.5;
/// A road, or the way through a drawing or a weave, may be this share of an age's corridor. Otherwise its maze could not
/// reach the age's level.
const NARROW_SHARE: f32 = 0.7;
/// A portrait's heaviest wall, as a share of its cell. Its darkest corridors keep this share of an age's, and room for a
/// sharp pencil.
pub const HEAVIEST_WALL: f32 = 0.54;
const SHADED_SHARE: f32 = 0.4;
const NARROWEST_SHADED: f32 = 1.3 * MM;
/// Narrower roads would not look like a place.
const NARROWEST_ROAD: f32 = 3.0 * MM;
/// Crossings need air around them.
const WOVEN_TUBE: f32 = 0.64;
/// Tubes need large cells, and walls grow with the cell.
const TUBE_WALL_ALLOWANCE: f32 = 2.0;
/// Mazes with corridors this wide are for children, and leave room for a character at each door.
const CHILD_CORRIDOR: f32 = 7.0 * MM;
const CHARACTER_HEADROOM: f32 = 1.08;

/// The narrowest corridor that a maze's solver should get, in points.
#[derive(Clone, Copy)]
pub enum Corridor {
    /// Walls included.
    Cell(f32),
    /// Between the walls.
    White(f32),
    /// A road in a scene, with its edges.
    Road(f32),
    /// Between the heaviest walls of a portrait.
    Shaded(f32),
}

impl Corridor {
    pub fn of(age: Option<Preset>, format: Format) -> Self {
        match age {
            Some(age) if format.measures_white => Self::White(age.least_corridor),
            Some(age) => Self::Cell(age.least_corridor),
            None => Self::Cell(PENCIL),
        }
    }

    /// `corridor` is that of the solver's age, if it is known.
    pub fn of_road(corridor: Option<f32>) -> Self {
        Self::Road((NARROW_SHARE * corridor.unwrap_or(0.0)).max(NARROWEST_ROAD))
    }

    /// As [`Self::of_road`].
    pub fn of_portrait(corridor: Option<f32>) -> Self {
        Self::Shaded((SHADED_SHARE * corridor.unwrap_or(0.0)).max(NARROWEST_SHADED))
    }

    /// That of a drawing, terraces or a weave, for an age that has this one.
    pub fn narrowed(corridor: f32) -> Self {
        Self::White((NARROW_SHARE * corridor).max(PENCIL))
    }

    /// The same, but with at least so much white.
    pub fn at_least(self, white: f32) -> Self {
        match self {
            _ if self.width() >= white => self,
            Self::Road(_) => Self::Road(white),
            _ => Self::White(white),
        }
    }

    /// The least cell to choose sizes for, before the layout's real walls and marks are known.
    pub fn planned_cell(self, tiling: Tiling, style: Style, is_woven: bool, least_wall: f32) -> f32 {
        let wall = if style == Style::Tube { TUBE_WALL_ALLOWANCE * least_wall } else { least_wall };
        let is_for_children = matches!(self, Self::White(white) if white >= CHILD_CORRIDOR);
        self.least_cell(tiling, style, is_woven, wall)
            * if is_for_children { CHARACTER_HEADROOM } else { 1.0 }
    }

    pub fn width(self) -> f32 {
        let (Self::Cell(width) | Self::White(width) | Self::Road(width) | Self::Shaded(width)) = self;
        width
    }

    /// The cell that gives this corridor, where walls are lines that are `wall` thick.
    pub fn least_cell(self, tiling: Tiling, style: Style, is_woven: bool, wall: f32) -> f32 {
        match (self, style) {
            (Self::Cell(cell), _) => cell,
            (Self::Road(road), _) => road / ROAD_WIDTH,
            (Self::Shaded(white), _) => white / (1.0 - HEAVIEST_WALL),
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
