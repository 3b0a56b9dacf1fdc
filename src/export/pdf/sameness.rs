//! What counts as the same thing, so that a PDF stores it once.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use crate::basics::geom::Path;

/// A path is hashed by about so many of its points, since a maze has thousands.
const SAMPLED_POINTS: usize = 8;

/// A path that is known by its points. Which paths share memory depends on what an editor had cached, and the file must not.
#[derive(Clone, Copy)]
pub struct SamePath<'a>(pub &'a Path);

impl PartialEq for SamePath<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

impl Eq for SamePath<'_> {}

impl Hash for SamePath<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let points = self.0.points();
        points.len().hash(state);
        for point in points.iter().step_by(points.len() / SAMPLED_POINTS + 1) {
            // Adding zero turns a negative zero into the plain one, which it equals.
            [point.x + 0.0, point.y + 0.0].map(f32::to_bits).hash(state);
        }
    }
}

/// The values that have the same key, in the order in which each key first comes.
pub fn grouped<K: Hash + Eq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<Vec<V>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::new());
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(value);
    }
    groups
}
