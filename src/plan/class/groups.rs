//! The groups of a class: their levels, and who shares their mazes.

use super::Set;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::plan::section::seeds;
use crate::spec::Spec;
use crate::spec::book::{ClassSpec, Share};
use crate::spec::class_list::group_key;

fn names<'a>(sets: impl Iterator<Item = &'a Set>) -> Vec<&'a str> {
    sets.map(|set| set.pupil.as_str()).collect()
}

fn check_has_groups(spec: &Spec, key: &str, sets: &[Set]) -> Result<()> {
    if sets.iter().any(|set| set.group.is_some()) {
        return Ok(());
    }
    let cause = error!(
        "nobody-in-any-group",
        "the class list puts nobody in a group",
        "give the list a column `Group`, or a line such as `Red group` above each group's names"
    );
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
            let doubt = warning!(
                "empty-group",
                "nobody is in the group `{group}`",
                "spell it as the class list does",
                group
            );
            remarks.push(doubt.at(spec.at(&format!("class.groups.{group}"))));
        }
        for (set, _) in sets.iter_mut().zip(&keys).filter(|(_, key)| **key == wanted) {
            set.level = set.level.or(Some(level.0));
        }
    }
    let others = names(sets.iter().filter(|set| set.level.is_none()));
    if !others.is_empty() {
        let doubt = warning!(
            "pupils-without-group",
            "these pupils are in none of `groups`, so they get the sections' own levels: {names:;}",
            "put them in a group, or give their group a level",
            names = others
        );
        remarks.push(doubt.at(spec.at("class.groups")));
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
                let doubt = warning!(
                    "levels-unused-in-shared-mazes",
                    "the whole class gets the same mazes, so the pupils' levels are not used",
                    "to use them, <write share = \"group\"> or <remove `share`>"
                );
                remarks.push(doubt.at(spec.at("class.share")));
                sets.iter_mut().for_each(|set| set.level = None);
            }
            sets.iter_mut().for_each(|set| set.key = seeds::of_group("", None));
        }
    }
    Ok(())
}
