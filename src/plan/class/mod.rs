//! A class: one set of puzzles for each pupil.

pub mod anonymous;
mod deal;
mod groups;
mod slots;

use std::collections::HashMap;

pub use deal::deal;
pub use slots::{first_personal_shape, has_personal_mazes};

use super::labels::Wording;
use super::section::seeds;
use super::typefaces::Typefaces;
use crate::basics::limits;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result, Severity};
use crate::spec::book::{ClassSpec, Order, PUPIL_SLOTS, Share, Show, initial_of};
use crate::spec::class_list::printed;
use crate::spec::{Spec, key_alone};

/// One pupil's sheets. The sets are in the order of the class list.
pub struct Set {
    /// The pupil's name as it is shown, or the code of a set without one.
    pub pupil: String,
    /// What matches the sheet to the key: the name, or a code if there is none that the fonts can set.
    pub label: String,
    shows_name: bool,
    /// Printed beside a name that another pupil shares, or beside a blank name line.
    pub code: Option<String>,
    pub group: Option<String>,
    /// What a trail spells and a mask shows: the name without any letters that only tell two pupils apart.
    spelled: String,
    /// Of the first name, as a capital.
    initial: String,
    /// Sets with the same key and level get the same mazes.
    key: Fingerprint,
    level: Option<f64>,
}

impl Set {
    fn without_name(code: String, key: Fingerprint) -> Self {
        let (pupil, label, initial) = (code.clone(), code.clone(), initial_of(&code));
        Self {
            spelled: code.clone(),
            pupil,
            label,
            shows_name: false,
            code: Some(code),
            group: None,
            initial,
            key,
            level: None,
        }
    }

    pub fn level(&self) -> Option<f64> {
        self.level
    }

    pub fn printed_name(&self) -> Option<&str> {
        self.shows_name.then_some(&self.pupil)
    }

    /// The text with this pupil in its slots.
    pub fn fill(&self, text: &str) -> String {
        self.filled_with(text, self.printed_name().unwrap_or(&self.label))
    }

    /// The same for a text that becomes a maze.
    pub fn spell(&self, text: &str) -> String {
        self.filled_with(text, &self.spelled)
    }

    fn filled_with(&self, text: &str, name: &str) -> String {
        let [name_slot, initial_slot] = PUPIL_SLOTS;
        text.replace(initial_slot, &self.initial).replace(name_slot, name)
    }
}

pub fn sets(
    spec: &Spec,
    class: &ClassSpec,
    typefaces: &Typefaces,
    labels: &Wording,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Set>> {
    if spec.book.child().is_some() {
        return Err(error!(
            "made-for-with-class",
            "a book is made either for one child or for a class", "<remove `made_for`>, or the class"
        )
        .with_remedy(Remedy::remove("Make it for the class", "made_for"))
        .at(spec.at("made_for")));
    }
    if class.order == Some(Order::Maze) && spec.book.page.booklet.unwrap_or_default().0 {
        return Err(error!(
            "booklet-ordered-by-maze",
            "a booklet holds all of one pupil's mazes, so it has no order by maze",
            "<remove `order`>, or `booklet`"
        )
        .with_remedy(Remedy::remove("Keep each pupil's pages together", "class.order"))
        .at(spec.at("class.order")));
    }
    let code = |index: usize| labels.numbered("set", index + 1);
    let mut sets = match (class.names.is_some() || !class.add.0.is_empty(), class.copies) {
        (true, None) => named_sets(spec, class, typefaces, code, remarks)?,
        (false, Some(copies)) => {
            remarks.extend(spec.class_list()?.diagnostics);
            let cause = error!(
                "pupil-slot-without-names",
                "these sets have no names to put in the place of {{name}} or {{initial}}",
                "give the class `names` instead of `copies`"
            );
            if let Some(key) = slots::first_personal_text(spec) {
                return Err(cause.at(spec.at(&key)));
            }
            // Stored books have such masks as they were typed.
            let shape = slots::first_personal_shape(spec);
            remarks.extend(shape.map(|key| cause.with_severity(Severity::Warning).at(spec.at(&key))));
            // One past the limit is enough for the count of mazes to be refused.
            let count = copies.0.min(limits::MAZES + 1) as usize;
            (0..count).map(|index| Set::without_name(code(index), seeds::of_copy(index))).collect()
        }
        (true, Some(_)) => {
            return Err(error!(
                "class-with-names-and-copies",
                "a class has either `names` or `copies`, and this has both",
                "<remove the line with `copies`|remove the number of sets>"
            )
            .with_remedy(Remedy::remove("Make a set for each name", "class.copies"))
            .at(spec.at("class.copies")));
        }
        (false, None) => {
            return Err(error!(
                "class-without-pupils",
                "a class needs either `names` or `copies`",
                "<write names = \"pupils.csv\", or copies = 28|paste the names, or give a number of sets>"
            )
            .at(spec.at("class")));
        }
    };
    remarks.extend(slots::first_with_capitals(spec).map(|key| {
        warning!(
            "pupil-slot-in-capitals",
            "{{name}} and {{initial}} stand for the pupil only in small letters",
            "write it without capitals"
        )
        .at(spec.at(&key))
    }));
    groups::give_levels(spec, class, &mut sets, remarks)?;
    groups::share(spec, class.share.unwrap_or(Share::Pupil), &mut sets, remarks)?;
    Ok(sets)
}

fn named_sets(
    spec: &Spec,
    class: &ClassSpec,
    typefaces: &Typefaces,
    code: impl Fn(usize) -> String,
    remarks: &mut Vec<Diagnostic>,
) -> Result<Vec<Set>> {
    let list = spec.class_list()?;
    remarks.extend(list.diagnostics);
    if list.pupils.is_empty() {
        let cause = error!("every-pupil-left-out", "every pupil is left out", "keep at least one");
        return Err(cause.at(spec.at("class.leave_out")));
    }
    let shown = printed::shown(&list.pupils, class.show.unwrap_or_default());
    remarks.extend(
        printed::doubt(&list.pupils)
            .filter(|_| class.show == Some(Show::First))
            .map(spec.blame("class.show")),
    );
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    shown.iter().for_each(|name| *namesakes.entry(name.to_lowercase()).or_default() += 1);
    let mut seen: HashMap<Fingerprint, u64> = HashMap::new();
    let mut sets = Vec::new();
    for (index, (pupil, name)) in list.pupils.into_iter().zip(shown).enumerate() {
        let identity = seeds::of_pupil(&pupil);
        // Only twins in name and level are counted.
        let twins = *seen.entry(identity).and_modify(|count| *count += 1).or_default();
        let mut set = Set {
            level: pupil.level,
            group: pupil.group,
            ..Set::without_name(code(index), identity.number(twins))
        };
        match typefaces.text.check(&name) {
            _ if name.is_empty() => {}
            Ok(()) => {
                set.code = set.code.filter(|_| namesakes[&name.to_lowercase()] > 1);
                set.label = set.code.as_ref().map_or(name.clone(), |code| format!("{name} · {code}"));
                set.initial = Some(initial_of(&pupil.first_name))
                    .filter(|initial| !initial.is_empty())
                    .unwrap_or(set.initial);
                set.spelled = if class.show == Some(Show::First) { pupil.first_name } else { name.clone() };
                (set.shows_name, set.pupil) = (true, name);
            }
            Err(cause) => {
                let is_named_elsewhere =
                    has_personal_mazes(spec) || slots::first_personal_text(spec).is_some();
                let also = is_named_elsewhere.then(|| phrase!(", which also takes the place of {{name}}"));

                remarks.push(
                    warning!(
                        "name-not-printable",
                        "{name} gets a blank name line and the code \"{label}\"{also}, because {reason}",
                        "write the name in by hand, or add a font that has it to `fallback_fonts`",
                        name,
                        label = set.label,
                        also,
                        reason = cause.cause_phrase()
                    )
                    .at(key_alone("class.names")),
                );
                set.pupil = name;
            }
        }
        sets.push(set);
    }
    Ok(sets)
}
