//! The groups of a class: their levels, and who shares their mazes.

use super::Set;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::plan::section::seeds;
use crate::spec::Spec;
use crate::spec::book::{ClassSpec, Share};
use crate::spec::class_list::group_key;

const HOW_TO_GROUP: &str =
    "give the list a column `Group`, or a line such as `Red group` above each group's names";

fn names<'a>(sets: impl Iterator<Item = &'a Set>) -> String {
    sets.map(|set| set.pupil.as_str()).collect::<Vec<_>>().join("; ")
}

fn check_has_groups(spec: &Spec, key: &str, sets: &[Set]) -> Result<()> {
    if sets.iter().any(|set| set.group.is_some()) {
        return Ok(());
    }
    let cause = Diagnostic::error("the class list puts nobody in a group").fix(HOW_TO_GROUP);
    Err(cause.with_remedy(Remedy::remove("Use no groups", key)).at(spec.at(key)))
}

/// A pupil's own level stands.
pub fn give_levels(
    spec: &Spec,
    class: &ClassSpec,
    sets: &mut [Set],
    remarks: &mut Vec<Diagnostic>,
) -> Result<()> {
    if class.groups.is_empty() {
        return Ok(());
    }
    check_has_groups(spec, "class.groups", sets)?;
    let keys: Vec<Option<String>> = sets.iter().map(|set| set.group.as_deref().map(group_key)).collect();
    for (group, level) in &class.groups {
        let wanted = Some(group_key(group));
        if !keys.contains(&wanted) {
            let doubt = Diagnostic::warning(format!("nobody is in the group `{group}`"))
                .fix("spell it as the class list does");
            remarks.push(doubt.at(spec.at(&format!("class.groups.{group}"))));
        }
        for (set, _) in sets.iter_mut().zip(&keys).filter(|(_, key)| **key == wanted) {
            set.level = set.level.or(Some(level.0));
        }
    }
    let others = names(sets.iter().filter(|set| set.level.is_none()));
    if !others.is_empty() {
        let doubt = Diagnostic::warning(format!(
            "these pupils are in none of `groups`, so they get the sections' own levels: {others}"
        ));
        remarks
            .push(doubt.fix("put them in a group, or give their group a level").at(spec.at("class.groups")));
    }
    Ok(())
}

pub fn share(spec: &Spec, share: Share, sets: &mut [Set], remarks: &mut Vec<Diagnostic>) -> Result<()> {
    match share {
        Share::Pupil => {}
        Share::Group => {
            check_has_groups(spec, "class.share", sets)?;
            for set in sets {
                set.key =
                    set.group.as_ref().map_or(set.key, |group| seeds::of_group(&group_key(group), set.level));
            }
        }
        Share::Class => {
            if sets.iter().any(|set| set.level != sets[0].level) {
                let doubt = Diagnostic::warning(
                    "the whole class gets the same mazes, so the pupils' levels are not used",
                );
                remarks.push(
                    doubt
                        .fix("to use them, write share = \"group\" or remove `share`")
                        .at(spec.at("class.share")),
                );
                sets.iter_mut().for_each(|set| set.level = None);
            }
            sets.iter_mut().for_each(|set| set.key = seeds::of_group("", None));
        }
    }
    Ok(())
}
