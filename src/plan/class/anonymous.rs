//! A class's spec without its pupils, for pictures that anyone may see.

use unicode_segmentation::UnicodeSegmentation;

use crate::diagnostic::{Result, broken_built_in};
use crate::plan::Plan;
use crate::spec::Spec;
use crate::spec::book::{ClassSpec, PUPIL_SLOTS, Role, Share};

/// Stands for a name among words.
const BLANK: &str = "______";

/// The same book with as many sets, each with a blank name line. `None` if it names no pupil anyway.
///
/// Where a pupil's name would be, a text has a blank and a maze has the book's word for "Name". So has a name from the
/// list that the author typed out: a whole one anywhere, and a first name in a maze or a caption.
fn without_pupils(plan: &Plan) -> Result<Option<Spec>> {
    let Some(class) = plan.spec.book.class.as_ref().filter(|class| class.copies.is_none()) else {
        return Ok(None);
    };
    let pupils = plan.spec.class_list()?.pupils;
    let word = Some(plan.labels.text("name")).filter(|word| !word.is_empty()).unwrap_or("Name");
    let initial = word.graphemes(true).next().unwrap_or_default();
    let [name_slot, initial_slot] = PUPIL_SLOTS;

    let mut spec = plan.spec.clone();
    let nameless: ClassSpec =
        toml::from_str(&format!("copies = {}", plan.sets.len())).map_err(broken_built_in)?;
    spec.book.class = Some(ClassSpec {
        order: class.order,
        share: class.share.filter(|share| *share == Share::Class),
        two_sided: class.two_sided,
        ..nameless
    });
    // It may be part of a name that has gone from the title.
    spec.book.cover.iter_mut().for_each(|cover| {
        cover.big_word.take_if(|big| pupils.iter().any(|pupil| pupil.name.contains(&big.0)));
    });
    for written in spec.book.texts() {
        let [name, initial] = if written.role == Role::Maze { [word, initial] } else { [BLANK, "_"] };
        let mut text = written.text.replace(name_slot, name).replace(initial_slot, initial);
        let is_personal = matches!(written.role, Role::Maze | Role::Caption);
        let whole_names = pupils.iter().map(|pupil| &pupil.name).filter(|name| name.contains(' '));
        let first_names = pupils.iter().map(|pupil| &pupil.first_name).filter(|_| is_personal);
        for typed in whole_names.chain(first_names).filter(|typed| typed.chars().nth(1).is_some()) {
            text = [typed.clone(), typed.to_uppercase()]
                .iter()
                .fold(text, |text, typed| replaced(&text, typed, name));
            if written.role == Role::Maze {
                text = replaced(&text, &typed.to_lowercase(), name);
            }
        }
        *written.text = text;
    }
    for label in spec.book.labels.values_mut() {
        label.0 = label.0.replace(name_slot, BLANK).replace(initial_slot, "_");
    }
    Ok(Some(spec))
}

/// Only where `old` is not part of a longer word.
fn replaced(text: &str, old: &str, new: &str) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(old) {
        let end = start + old.len();
        if !text[..start].ends_with(char::is_alphabetic) && !text[end..].starts_with(char::is_alphabetic) {
            result.extend([&text[done..start], new]);
            done = end;
        }
    }
    result + &text[done..]
}

impl Plan {
    /// The spec of the same book with no pupil's name in it. `None` if it has none anyway.
    pub fn without_pupils(&self) -> Result<Option<Spec>> {
        without_pupils(self)
    }
}
