//! Plants the ground that the landmarks leave: trees in groves, and then shrubs and flowers in small clumps.

use super::brush::between;
use super::compose::Composer;
use super::pieces::Stance;
use crate::basics::geom::{Point, Rect, Size, point};
use crate::basics::random::Fingerprint;
use crate::spec::scene::Skyline;

// Lengths here are in tenths of a house.
/// A plant of this size or more is a tree, and one of the next is a shrub.
const TREE: f32 = 5.0;
const SHRUB: f32 = 3.0;
/// Trees of one kind keep together in squares of this side.
const GROVE: f32 = 9.0;
/// The shares of their true size at which trees are planted, the largest first.
const TREE_SHARES: [f32; 4] = [1.0, 0.8, 0.66, 0.56];
/// The numbers of trees, of clumps of shrubs or of flowers, and of any one small plant, on a page for a child of six.
const TREES: usize = 12;
const CLUMPS: f32 = 13.0;
const MOST_ALIKE: f32 = 9.0;

impl<'a> Composer<'a, '_> {
    /// The trees, and the smaller plants.
    pub fn plants_by_size(&mut self) -> (Vec<&'a str>, Vec<&'a str>) {
        self.shuffled(&self.look.plants).into_iter().partition(|name| self.stage.scene.size_of(name) >= TREE)
    }

    pub fn stance_of(&self, name: &str) -> Stance {
        let is_tree =
            self.stage.scene.size_of(name) >= TREE && self.look.plants.iter().any(|plant| plant == name);
        let may_hide = is_tree
            && !self.pieces.has_heroes()
            && self.look.skyline != Skyline::Open
            && !self.pieces.is_house(name);
        if may_hide { Stance::Tree } else { Stance::Alone }
    }

    pub fn trees(&mut self) {
        let (names, _) = self.plants_by_size();
        let mut left = (self.stage.scene.trees.unwrap_or(TREES) as f32 * self.roominess()).ceil() as usize;
        for share in TREE_SHARES {
            let sizes: Vec<Size> = names.iter().filter_map(|name| self.pieces.size(name, share)).collect();
            for &spot in &self.land.spots {
                if left == 0 || names.is_empty() {
                    return;
                }
                let [column, row] = [spot.at.x, spot.at.y].map(|along| (along / (GROVE * self.unit)) as u64);
                let kind = (Fingerprint(column).number(row).0 % names.len() as u64) as usize;
                let (name, Size { width, height }) = (names[kind], sizes[kind]);
                // A slim tree would be planted in every gap, and one planet is not seen twice.
                let is_unfit = 2.0 * spot.room < width.min(height)
                    || (share < 0.6 && (width < 0.5 * height || self.pieces.is_house(name)))
                    || (self.look.skyline == Skyline::Open && self.pieces.count(name) > 0);
                if !is_unfit && self.put_among(name, share, &[spot], self.stance_of(name)).is_some() {
                    left -= 1;
                }
            }
        }
    }

    /// A clump is of one kind, and bare ground is left between clumps.
    pub fn undergrowth(&mut self) {
        let (_, small) = self.plants_by_size();
        let (shrubs, flowers): (Vec<_>, Vec<_>) =
            small.iter().partition(|name| self.stage.scene.size_of(name) >= SHRUB);
        // Thickets fill the ground better than many small plants do, but line art has none.
        let thickets = if self.stage.has_color { self.stage.scene.thickets } else { 0.3 };
        let (most_clumps, most_alike) = (
            CLUMPS * self.roominess().max(0.45) * (1.0 - 0.65 * thickets),
            MOST_ALIKE * self.roominess().max(0.6),
        );
        for (mut names, fellows) in [(shrubs, 1), (flowers, 2)] {
            let mut clumps: Vec<Point> = Vec::new();
            for &spot in self.land.spots.iter().filter(|spot| spot.room > 0.7 * self.stage.unit()) {
                if names.is_empty() || clumps.len() as f32 > most_clumps {
                    break;
                }
                let is_crowded = clumps.iter().any(|&other| (other - spot.at).length() < 7.0 * self.unit);
                let (name, share): (&str, _) =
                    (names[clumps.len() % names.len()], between(&mut self.random, 0.8, 1.1));
                if !is_crowded && self.put_among(name, share, &[spot], Stance::Alone).is_some() {
                    clumps.push(spot.at);
                    self.beside(name, share, spot.at, fellows);
                    names.retain(|name| (self.pieces.count(name) as f32) < most_alike);
                }
            }
        }
    }

    /// Smaller ones of the same kind, to the sides of a plant. One above another would look stacked.
    fn beside(&mut self, name: &'a str, share: f32, center: Point, count: usize) {
        let (Some(first), Some(size)) = (self.pieces.size(name, share), self.pieces.size(name, 0.76 * share))
        else {
            return;
        };
        let side = if self.random.chance(0.5) { 0.5 } else { -0.5 } * (first.width + size.width);
        for (side, drop) in [(side, 0.36), (-side, 0.2)].into_iter().take(count) {
            [drop, -drop].into_iter().any(|drop| {
                self.pieces.put(
                    name,
                    Rect::centered(center + point(side, drop * first.height), size),
                    Stance::Alone,
                )
            });
        }
    }
}
