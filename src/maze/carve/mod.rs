//! Carvers: each makes a spanning tree of any grid, without recursion.

mod growing_tree;
mod kruskal;
mod wilson;

use std::sync::Arc;

pub use kruskal::join_all;

use super::network::Network;
use super::spine;
use crate::basics::choice::choice;
use crate::basics::random::Random;
use crate::grid::Grid;

choice!(Algorithm, "algorithm" {
    Backtracker = "backtracker",
    Kruskal = "kruskal",
    Wilson = "wilson",
    Prim = "prim",
    HuntAndKill = "hunt-and-kill",
    GrowingTree = "growing-tree",
});

choice!(Grain, "grain" { None = "none", Horizontal = "horizontal", Vertical = "vertical" });

impl Algorithm {
    pub fn can_weave(self) -> bool {
        matches!(self, Self::Backtracker | Self::Kruskal)
    }

    pub fn takes_grain(self) -> bool {
        !matches!(self, Self::Kruskal | Self::Wilson)
    }
}

/// That of a `growing-tree` which is asked for by name.
pub const DEFAULT_BIAS: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default)]
pub struct Carver {
    pub algorithm: Algorithm,
    /// For `growing-tree`: the chance at each step of going on from a random cell instead of the newest.
    pub bias: f32,
    pub grain: Grain,
    /// The density of crossings, from 0 to 1.
    pub weave: f32,
}

impl Carver {
    pub fn carve(self, grid: &Arc<Grid>, random: &mut Random) -> Network {
        let mut network = Network::new(grid);
        match self.algorithm {
            Algorithm::Kruskal => kruskal::carve(&mut network, self.weave, random),
            Algorithm::Wilson => wilson::carve(&mut network, random),
            _ => growing_tree::carve(&mut network, self, random),
        }
        spine::open_corridors(&mut network, random);
        network
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::basics::random::Fingerprint;
    use crate::grid::{Dimensions, Tiling};

    /// Against an even spread over the 192 spanning trees of the 3x3 grid.
    fn chi_square(algorithm: Algorithm) -> f64 {
        let grid = Arc::new(Tiling::Square.grid(Dimensions { columns: 3, rows: 3 }));
        let mut random = Random::new(Fingerprint(1));
        let mut counts: HashMap<Vec<u8>, f64> = HashMap::new();
        for _ in 0..192 * 200 {
            *counts
                .entry(Carver { algorithm, ..Carver::default() }.carve(&grid, &mut random).open)
                .or_default() += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum()
    }

    #[test]
    fn wilson_is_uniform_and_kruskal_is_not() {
        let critical = 257.1; // 191 degrees of freedom, p = 0.001
        assert!(chi_square(Algorithm::Wilson) < critical);
        assert!(chi_square(Algorithm::Kruskal) > critical);
    }
}
