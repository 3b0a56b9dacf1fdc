//! The tilings by name, and how many of their cells fit an area.

use super::polygons::Polygons;
use super::{Grid, cairo, circle, contour, hex, octagon, organic, square, terraces, triangle};
use crate::basics::choice::choice;
use crate::basics::geom::Size;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Datum, ToDatum};

choice!(Tiling, "grid" {
    Square = "square",
    Hex = "hex",
    Triangle = "triangle",
    Circle = "circle",
    Organic = "organic",
    Octagon = "octagon",
    Cairo = "cairo",
    Contour = "contour",
    Terraces = "terraces",
});

/// Enough for level 10 with any texture.
const MOST_CHOSEN_COLUMNS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dimensions {
    pub columns: u32,
    pub rows: u32,
}

impl Dimensions {
    pub fn product(self) -> u64 {
        u64::from(self.columns) * u64::from(self.rows)
    }
}

impl ToDatum for Dimensions {
    fn to_datum(&self) -> Datum {
        Datum::Text(self.to_string())
    }
}

impl std::fmt::Display for Dimensions {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}x{}", self.columns, self.rows)
    }
}

/// Where a tiling's cells come from.
pub enum Source {
    /// They are the same in every maze of one size.
    Polygons(fn(Dimensions) -> Polygons),
    /// Each maze has a composition of its own, which needs at least so many columns and rows.
    Composed(fn(Dimensions, Composition) -> Grid, u32),
}

/// What decides a composed grid, besides its size.
#[derive(Clone, Copy, Default)]
pub struct Composition {
    pub key: Fingerprint,
    /// Whether it is to lie on two pages.
    pub has_seam: bool,
}

/// All that a tiling has to supply.
pub struct Lattice {
    pub source: Source,
    /// It may be an estimate.
    pub cells: fn(Dimensions) -> u64,
    pub extent: fn(Dimensions) -> Size,
    /// It is sized in rings round a hub, so it has a shape of its own and no corners.
    pub is_round: bool,
    /// Its cells are squares in rows, which weaves, single-braids and pictures need.
    pub is_square: bool,
    /// Its cells are all alike, so their centres tell where the walls are.
    pub is_regular: bool,
    /// Its walls are drawn as curves through the corners.
    pub is_curved: bool,
    /// The fewest columns that leave room for a braid, or for a maze worth solving.
    pub least_useful_columns: u32,
    /// The widest that a tube can be and still stand clear of the next one, in corridor widths.
    pub tube_width: f32,
    /// Where a motif cuts its cells: half the width that every way must have, and the narrowest opening.
    pub pencil_radius: f32,
    pub least_gate: f32,
}

impl Tiling {
    pub fn lattice(self) -> Lattice {
        match self {
            Self::Square => square::LATTICE,
            Self::Hex => hex::LATTICE,
            Self::Triangle => triangle::LATTICE,
            Self::Circle => circle::LATTICE,
            Self::Organic => organic::LATTICE,
            Self::Octagon => octagon::LATTICE,
            Self::Cairo => cairo::LATTICE,
            Self::Contour => contour::LATTICE,
            Self::Terraces => terraces::LATTICE,
        }
    }

    pub fn grid(self, dimensions: Dimensions) -> Grid {
        self.composed(dimensions, Composition::default())
    }

    /// Only a tiling that [`Self::is_composed`] heeds the composition.
    pub fn composed(self, dimensions: Dimensions, composition: Composition) -> Grid {
        match self.lattice().source {
            Source::Polygons(polygons) => Grid::new(self, polygons(dimensions)),
            Source::Composed(compose, _) => compose(dimensions, composition),
        }
    }

    pub fn is_composed(self) -> bool {
        matches!(self.lattice().source, Source::Composed(..))
    }

    /// The fewest columns and rows that it can be made with.
    pub fn least_side(self) -> u32 {
        if let Source::Composed(_, least) = self.lattice().source { least } else { super::LEAST_SIDE }
    }

    pub fn cells(self, dimensions: Dimensions) -> u64 {
        (self.lattice().cells)(dimensions)
    }

    pub fn extent(self, dimensions: Dimensions) -> Size {
        (self.lattice().extent)(dimensions)
    }

    /// A grid that is at least this large.
    pub fn covering(self, area: Size) -> Grid {
        let cell = self.extent(Dimensions { columns: 100, rows: 100 });
        let count = |length: f32, of_hundred: f32| (100.0 * length / of_hundred).ceil() as u32 + 1;
        self.grid(Dimensions {
            columns: count(area.width, cell.width),
            rows: count(area.height, cell.height),
        })
    }

    /// So many columns, with the rows that give the grid the proportions of `area`.
    pub fn filling(self, columns: u32, area: Size) -> Dimensions {
        let [bare, one_row] = [0, 1].map(|rows| self.extent(Dimensions { columns, rows }));
        let row_height = one_row.height - bare.height;
        if row_height == 0.0 {
            return Dimensions { columns, rows: columns };
        }
        let rows = (bare.width * area.height / area.width - bare.height) / row_height;
        Dimensions { columns, rows: (rows.round() as u32).max(2) }
    }

    /// The most columns that fill `area` with cells no smaller than `cell`.
    pub fn most_columns(self, area: Size, cell: f32) -> u32 {
        let (mut fits, mut too_many) = (2, MOST_CHOSEN_COLUMNS + 1);
        while too_many - fits > 1 {
            let columns = u32::midpoint(fits, too_many);
            if self.extent(self.filling(columns, area)).scale_into(area) >= cell {
                fits = columns;
            } else {
                too_many = columns;
            }
        }
        fits
    }
}
