//! The walls of a maze alone, for programs that bring their own doors and drawing.

use std::sync::Arc;

use crate::basics::limits;
use crate::basics::random::{Fingerprint, Random};
use crate::diagnostic::Error;
use crate::grid::{Dimensions, Tiling};
use crate::maze::{Carver, DEFAULT_BIAS};

/// The passages of a perfect maze of so many columns and rows, as pairs of cells that are numbered row by row.
///
/// Unlike [`Maze::new`](crate::Maze::new), it places no doors and measures no level, and it is not that maze of this seed.
///
/// ```
/// assert_eq!(mazepress::carve(7, [12, 9], "wilson")?.len(), 12 * 9 - 1);
/// assert!(mazepress::carve(7, [12, 0], "wilson").is_err());
/// # Ok::<(), mazepress::Error>(())
/// ```
pub fn carve(seed: u64, [columns, rows]: [u32; 2], algorithm: &str) -> Result<Vec<[u32; 2]>, Error> {
    let dimensions = Dimensions { columns, rows };
    if columns.min(rows) < 2 || dimensions.product() > limits::CELLS_IN_MAZE {
        let cause = error!(
            "no-maze-of-that-size",
            "there is no maze of {size}",
            "use at least 2x2, and at most 1,000,000 cells",
            size = dimensions
        );
        return Err(cause.into());
    }
    let carver = Carver { algorithm: algorithm.parse()?, bias: DEFAULT_BIAS, ..Carver::default() };
    let network =
        carver.carve(&Arc::new(Tiling::Square.grid(dimensions)), &mut Random::new(Fingerprint(seed)));
    Ok(network.links().map(|side| network.grid.pair(side).into()).collect())
}
