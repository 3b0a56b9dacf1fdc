//! Reading `rule`, and refusing what cannot stand beside it.

use std::sync::Arc;

use super::Ruled;
use super::facts::Facts;
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Remedy};
use crate::family::{Chosen, Request};
use crate::maze::refusals::{Verdict, refuse, refuse_any, resized};
use crate::maze::{Grain, Recipe, Sizing};
use crate::spec::rules::{RuleName, RuleSpec};

/// Up to this age an instruction has its shortest words.
const OLDEST_BEGINNER: u8 = 7;
/// A tiling whose tubes are narrower than this, in cells, has little room for a sign with a letter.
const NARROW_TUBE: f32 = 0.6;

pub fn choose(request: &mut Request, recipe: &Recipe) -> Chosen {
    let Some(asked) = request.keys.rule.cycled(request.place).and_then(|rule| rule.0) else {
        return Ok(None);
    };
    let (facts, rule) = (Facts::of(asked.name), asked.name.name());
    if let Some(cause) = fault_in_table(&asked, facts) {
        return Err(request.blame("rule", cause));
    }
    let other = recipe.traits();
    let clashes = [
        ("picture", recipe.family.route_shape().is_some(), "cannot share its route with a picture"),
        ("kind", !other.is_perfect(), "decides for itself where the loops are"),
        (
            other.marks.map_or("", |needs| needs.key),
            other.marks.is_some(),
            "needs the cells for its own signs",
        ),
    ];
    refuse_any("a rule", &clashes).map_err(|no| request.blame(no.key, no.cause.with_remedy(no.remedy)))?;
    if request.years.is_some_and(|years| years < facts.least_age) {
        let fits = |other: &&RuleName| request.years >= Some(Facts::of(**other).least_age);
        let easier = RuleName::ALL.iter().rfind(fits).unwrap_or(&RuleName::Avoid).name();
        let cause = warning!(
            "rule-too-hard-for-age",
            "the rule <{rule}> is hard for a child under {age}",
            "<use rule = \"{easier}\">, or an older `age`",
            rule,
            age = u64::from(facts.least_age),
            easier
        );
        let remedy =
            (request.keys.rule.0.len() == 1).then(|| Remedy::set("Use an easier rule", "rule", easier));
        request.remark("rule", cause.with_remedy(remedy));
    }
    Ok(Some(Arc::new(Ruled {
        name: asked.name,
        count: asked.count.map(|count| count as usize),
        picture: asked.picture.map(|name| name.to_string()),
        sign_width: facts.sign_width + if facts.has_pictures { 0 } else { cramping(request, recipe) },
        is_for_beginners: request.years.is_some_and(|years| years <= OLDEST_BEGINNER),
    })))
}

/// Some cells leave less room for a sign's letter than plain squares do. It is then given that of so many more characters.
fn cramping(request: &Request, recipe: &Recipe) -> usize {
    let (lattice, has_shape) =
        (recipe.tiling.lattice(), recipe.drawing.is_some() || !request.keys.mask.0.is_empty());
    if recipe.is_woven() || lattice.tube_width < NARROW_TUBE {
        3
    } else {
        2 * usize::from(has_shape || !lattice.is_regular)
    }
}

fn fault_in_table(asked: &RuleSpec, facts: Facts) -> Option<Diagnostic> {
    let (rule, least, most) =
        (asked.name.name(), facts.counts[0].min(facts.most_asked) as u64, facts.most_asked as u64);
    let least = if facts.has_pictures { 1 } else { least };
    if asked.picture.is_some() && !facts.has_pictures {
        return Some(error!(
            "rule-takes-no-picture",
            "the rule <{rule}> has signs of its own, and takes no picture", "leave the picture out", rule
        ));
    }
    let count = asked.count.filter(|count| !(least..=most).contains(count))?;
    Some(if most == 0 {
        error!("rule-takes-no-count", "the rule <{rule}> takes no count", "leave the count out", rule)
    } else {
        error!(
            "rule-count-out-of-range",
            "the count for <{rule}> must be from {least} to {most}",
            "make it {nearest}",
            rule,
            least,
            most,
            nearest = count.clamp(least, most)
        )
    })
}

pub fn check(ruled: &Ruled, recipe: &Recipe) -> Verdict {
    let (facts, rule) = (ruled.facts(), ruled.name.name());
    if recipe.is_scene && !facts.takes_scene {
        let cause = error!(
            "rule-not-in-scenes",
            "the signs of <{rule}> have no room on the roads of a scene",
            "<remove `scene`>, or <use rule = \"collect\">",
            rule
        );
        return refuse("scene", cause, Remedy::remove("Leave the scene out", "scene"));
    }
    if facts.needs_squares && !recipe.tiling.lattice().is_square {
        let cause = error!(
            "rule-needs-square-grid",
            "the rule <{rule}> needs the square grid", "<use grid = \"square\">", rule
        );
        return refuse("grid", cause, Remedy::set("Use the square grid", "grid", "square"));
    }
    let [mask, drawing, _] =
        recipe.shape_clashes().map(|(key, has, reason)| (key, has && !facts.takes_shape, reason));
    let carves = "is carved in a way of its own";
    refuse_any(
        "a maze with this rule",
        &[
            mask,
            drawing,
            ("weave", recipe.is_woven() && !facts.takes_weave, "has no crossings"),
            (
                "doors",
                recipe.doors.is_some() && facts.has_own_doors,
                "has its doors where the rule needs them",
            ),
            ("algorithm", recipe.algorithm.is_some() && facts.has_own_doors, carves),
            ("grain", recipe.grain != Grain::None && facts.has_own_doors, carves),
            ("decoys", recipe.has_decoys && facts.has_own_doors, carves),
        ],
    )?;
    let most = if facts.is_logic { limits::CELLS_IN_LOGIC_MAZE } else { limits::CELLS_UNDER_RULE };
    match recipe.sizing {
        Sizing::Fixed(size) if recipe.tiling.cells(size) > most => {
            let area = recipe.tiling.extent(size);
            let nearest = recipe.filling(recipe.columns_for_cells(most + 1, area) - 1, area);
            let cause = error!(
                "too-many-cells-for-rule",
                "{size} is over the limit of {most} cells for the rule <{rule}>",
                "<use size = \"{nearest}\"> or less",
                size,
                most,
                rule,
                nearest
            );
            refuse("size", cause, resized(nearest))
        }
        _ => Ok(()),
    }
}
