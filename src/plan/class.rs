//! A class: one set of puzzles for each pupil.

use std::collections::HashMap;

use rayon::prelude::*;

use super::Plan;
use super::section::Puzzle;
use super::wording::{Faces, Labels};
use crate::diagnostic::{Diagnostic, Result};
use crate::font::unshaped_script;
use crate::limits;
use crate::maze::{self, Boards, Recipe};
use crate::random::Key;
use crate::spec::Spec;
use crate::spec::book::ClassSpec;
use crate::spec::class_list::{self, Pupil};
use crate::spec::values::Names;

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
    pub fn printed_name(&self) -> Option<&str> {
        self.shows_name.then_some(&self.pupil)
    }
}

pub fn sets(
    spec: &Spec,
    class: &ClassSpec,
    faces: &Faces,
    labels: &Labels,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Set>> {
    let code = |index: usize| labels.numbered("set", index + 1);
    let pupils = match (&class.names, class.copies) {
        (Some(Names::File(file)), None) => {
            let (pupils, doubts) = spec
                .inputs
                .text(file)
                .and_then(|text| class_list::read(file, &text))
                .map_err(spec.blame("class.names"))?;
            remarks.extend(doubts);
            pupils
        }
        (Some(Names::Listed(names)), None) => {
            names.iter().map(|name| Pupil { name: class_list::tidy(name), level: None }).collect()
        }
        (None, Some(copies)) => {
            // One past the limit is enough for the count of mazes to be refused.
            let set = |index| Set {
                pupil: code(index),
                label: code(index),
                shows_name: false,
                code: Some(code(index)),
                key: Key::default().number(index as u64),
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
    let set = |(index, Pupil { name, level }): (usize, Pupil)| {
        // A pupil's mazes follow from who they are, never from their row. Only twins in name and level are counted.
        let identity = Key::default().bytes(name.to_lowercase()).number(level.map_or(0, f64::to_bits));
        let twins = seen.entry(identity).and_modify(|count| *count += 1).or_default();
        let unset = faces.text.check(&name).err();
        if let Some(cause) = &unset {
            let doubt = Diagnostic::warning(format!(
                "{name} gets a blank name line and the code \"{}\", because {}",
                code(index),
                cause.message
            ));
            let font_helps = name.chars().find_map(unshaped_script).is_none();
            let or_font = if font_helps { ", or add a font that has it to `fallback_fonts`" } else { "" };
            remarks.push(doubt.fix(format!("write the name in by hand{or_font}")));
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

impl Plan {
    /// Gives every set its own version of the puzzles. This carves, so it waits until the plan is known to fit.
    pub fn deal(&mut self) -> Result<()> {
        if self.sets.is_empty() {
            return Ok(());
        }
        let boards = Boards::default();
        let shared: Vec<_> =
            self.puzzles.par_iter().map(|puzzle| with_common_level(&puzzle.recipe, &boards)).collect();
        let located = |(recipe, puzzle): (Result<Recipe>, &Puzzle)| {
            recipe.map_err(|cause| cause.at(self.at_section(puzzle.section)))
        };
        let shared = shared.into_iter().zip(&self.puzzles).map(located).collect::<Result<Vec<Recipe>>>()?;
        let dealt = self.sets.iter().enumerate().flat_map(|(index, set)| {
            self.puzzles.iter().zip(&shared).map(move |(puzzle, shared)| {
                let recipe = match set.level {
                    Some(level) => Recipe { target: Some(level), ..puzzle.recipe.clone() },
                    None => shared.clone(),
                };
                Puzzle {
                    recipe: Recipe { key: recipe.key.number(set.key.0), ..recipe },
                    set: Some(index),
                    is_level_asked: puzzle.is_level_asked || set.level.is_some(),
                    ..puzzle.clone()
                }
            })
        });
        self.puzzles = dealt.collect();
        Ok(())
    }
}

/// Where no level is asked for, all pupils aim at one that is typical of the size and carver.
fn with_common_level(recipe: &Recipe, boards: &Boards) -> Result<Recipe> {
    if recipe.target.is_some() {
        return Ok(recipe.clone());
    }
    let sample = |index| {
        maze::make(&Recipe { key: recipe.key.number(index), ..recipe.clone() }, boards)
            .map(|maze| maze.level())
    };
    let mut levels = (0..5).map(sample).collect::<Result<Vec<f64>>>()?;
    levels.sort_by(f64::total_cmp);
    let target = Some((levels[2] * 100.0).round() / 100.0);
    Ok(Recipe { target, algorithm: Some(recipe.algorithm.unwrap_or_default()), ..recipe.clone() })
}
