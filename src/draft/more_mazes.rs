//! More mazes for a book that is too short. A section's levels are spread over its count, so raising that would
//! change mazes that the author has seen. The new ones get a section of their own.

use serde_json::{Map, Value};

use crate::plan::Plan;

/// These belong to the last section alone.
const OWN_KEYS: [&str; 7] = ["title", "text", "page", "reroll", "seed", "seeded_as", "count"];

/// The keys, but for `count`, of a section that goes on as the last one ends.
pub fn further_section(plan: &Plan) -> Map<String, Value> {
    let sections = plan.spec.written("section");
    let last = sections.as_ref().and_then(|sections| sections.as_array()?.last()?.as_object());
    let mut keys = last.cloned().unwrap_or_default();
    keys.retain(|key, _| !OWN_KEYS.contains(&key.as_str()));
    if let Some(size) = keys.get("size").and_then(|sizes| sizes.get("to")).cloned() {
        keys.insert("size".into(), size);
    }
    // Without a level, an age or a size, a section would start again from easy.
    let has_curve =
        keys.contains_key("difficulty") || !(keys.contains_key("age") || keys.contains_key("size"));
    let level = plan.one_set().last().and_then(|puzzle| puzzle.recipe.target).filter(|_| has_curve);
    keys.extend(
        level.map(|level| ("difficulty".to_owned(), ((level * 10.0).round() / 10.0).max(1.0).into())),
    );
    keys
}
