//! More mazes for a book that is too short. A section's levels are spread over its count, so raising that would
//! change mazes that the author has seen. The new ones get a section of their own.

use serde_json::{Map, Value};

use super::Plan;
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::spec::key_alone;

/// These belong to the last section alone.
const OWN_KEYS: [&str; 7] = ["title", "text", "page", "reroll", "seed", "seeded_as", "count"];

impl Plan {
    /// Gives the error of a book that is too short the way to add so many mazes.
    pub fn offer_more_mazes(&self, error: Diagnostic, count: usize) -> Diagnostic {
        let (sections, mazes) = (self.spec.written("section").unwrap_or_default(), counted(count, "maze"));
        let mut further = Map::from_iter([("count".to_owned(), count.into())]);
        further.extend(going_on_from(self, &sections));
        let (label, key) = (format!("Add {mazes}"), format!("section.{}", self.sections.len()));
        let fix = format!("add {mazes} in a new section at the end, which changes none of the others");
        // A spec's own sections replace those that it inherits.
        let (remedy, fix) = if self.spec.depth_of("section").is_some_and(|depth| depth > 0) {
            (
                Remedy::set(label, "section", sections).and_set(key, further),
                format!("copy in the inherited sections, and {fix}"),
            )
        } else {
            (Remedy::set(label, key, further), fix)
        };
        let last = self.sections.len().saturating_sub(1);
        error.fix(fix).with_remedy(remedy).at(key_alone(&format!("section.{last}.count")))
    }
}

/// The keys, but for `count`, of a section that goes on as the last one ends.
fn going_on_from(plan: &Plan, sections: &Value) -> Map<String, Value> {
    let last = sections.as_array().and_then(|sections| sections.last()?.as_object());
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
