//! A class: one set of puzzles for each pupil.

use std::collections::HashMap;

use super::section::Puzzle;
use super::seeds;
use super::typefaces::Typefaces;
use super::wording::Labels;
use crate::diagnostic::{Diagnostic, Result};

use crate::limits;
use crate::maze::Recipe;
use crate::random::Key;
use crate::spec::book::ClassSpec;
use crate::spec::class_list::Pupil;
use crate::spec::{Spec, key_alone};

pub struct Set {
    /// The pupil's name, or the code of a set without one.
    pub pupil: String,
    /// What matches the sheet to the key: the name, or a code if there is none that the fonts can set.
    pub label: String,
    shows_name: bool,
    /// Printed beside a name that another pupil shares, or beside a blank name line.
    pub code: Option<String>,
    key: Key,
    level: Option<f64>,
}

impl Set {
    pub fn has_level(&self) -> bool {
        self.level.is_some()
    }

    pub fn printed_name(&self) -> Option<&str> {
        self.shows_name.then_some(&self.pupil)
    }
}

pub fn sets(
    spec: &Spec,
    class: &ClassSpec,
    typefaces: &Typefaces,
    labels: &Labels,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Set>> {
    let code = |index: usize| labels.numbered("set", index + 1);
    let pupils = match (&class.names, class.copies) {
        (Some(_), None) => {
            let list = spec.class_list()?;
            remarks.extend(list.diagnostics);
            list.pupils
        }
        (None, Some(copies)) => {
            // One past the limit is enough for the count of mazes to be refused.
            let set = |index| Set {
                pupil: code(index),
                label: code(index),
                shows_name: false,
                code: Some(code(index)),
                key: seeds::of_copy(index),
                level: None,
            };
            return Ok((0..copies.0.min(limits::MAZES + 1) as usize).map(set).collect());
        }
        _ => {
            return Err(Diagnostic::error("a class needs either `names` or `copies`")
                .fix("write names = \"pupils.csv\", or copies = 28")
                .at(spec.at("class")));
        }
    };
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    pupils.iter().for_each(|pupil| *namesakes.entry(pupil.name.to_lowercase()).or_default() += 1);
    let mut seen: HashMap<Key, u64> = HashMap::new();
    let set = |(index, pupil): (usize, Pupil)| {
        let identity = seeds::of_pupil(&pupil);
        let Pupil { name, level } = pupil;
        // Only twins in name and level are counted.
        let twins = seen.entry(identity).and_modify(|count| *count += 1).or_default();
        let unset = typefaces.text.check(&name).err();
        if let Some(cause) = &unset {
            let doubt = Diagnostic::warning(format!(
                "{name} gets a blank name line and the code \"{}\", because {}",
                code(index),
                cause.message
            ));
            let fix = "write the name in by hand, or add a font that has it to `fallback_fonts`";
            remarks.push(doubt.fix(fix).at(key_alone("class.names")));
        }
        let shows_name = unset.is_none() && !name.is_empty();
        let code = (!shows_name || namesakes[&name.to_lowercase()] > 1).then(|| code(index));
        let label = shows_name
            .then_some(name.as_str())
            .into_iter()
            .chain(code.as_deref())
            .collect::<Vec<_>>()
            .join(" · ");
        Set {
            pupil: if name.is_empty() { label.clone() } else { name },
            label,
            shows_name,
            code,
            key: identity.number(*twins),
            level,
        }
    };
    Ok(pupils.into_iter().enumerate().map(set).collect())
}

/// Every set's own version of the puzzles.
pub fn deal(puzzles: Vec<Puzzle>, sets: &[Set]) -> Vec<Puzzle> {
    if sets.is_empty() {
        return puzzles;
    }
    let mut dealt = Vec::with_capacity(sets.len() * puzzles.len());
    for (index, set) in sets.iter().enumerate() {
        dealt.extend(puzzles.iter().map(|puzzle| {
            let (shared, target) = (&puzzle.recipe, set.level.or(puzzle.recipe.target));
            Puzzle {
                recipe: Recipe { key: shared.key.number(set.key.0), target, ..shared.clone() },
                set: Some(index),
                is_level_asked: puzzle.is_level_asked || set.level.is_some(),
                common_key: target.is_none().then_some(shared.key),
                ..puzzle.clone()
            }
        }));
    }
    dealt
}
