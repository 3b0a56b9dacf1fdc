//! Pupils' names as their sheets show them.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::name_parts::is_arabic;
use super::pupil::Pupil;
use crate::diagnostic::Diagnostic;
use crate::spec::book::Show;

pub fn shown(pupils: &[Pupil], show: Show) -> Vec<String> {
    if show == Show::Full {
        return pupils.iter().map(|pupil| pupil.name.clone()).collect();
    }
    let mut surnames: HashMap<String, Vec<String>> = HashMap::new();
    for pupil in pupils {
        surnames.entry(pupil.first_name.to_lowercase()).or_default().push(pupil.surname.to_lowercase());
    }
    surnames.values_mut().for_each(|surnames| surnames.sort());
    pupils.iter().map(|pupil| first_name(pupil, &surnames[&pupil.first_name.to_lowercase()])).collect()
}

/// A note on the pupils whose whole name stands for their first name.
pub fn doubt(pupils: &[Pupil]) -> Option<Diagnostic> {
    let names: Vec<&str> =
        pupils.iter().filter(|pupil| pupil.is_first_name_in_doubt).map(|pupil| pupil.name.as_str()).collect();
    let note = note!(
        "first-name-unclear",
        "it is not clear which is the first name, so these are printed whole: {names:;}",
        "write each with its surname first and a comma, as in `Byron, Ada`",
        names
    );
    (!names.is_empty()).then_some(note)
}

/// `surnames` are those of all who have this first name, in order.
fn first_name(pupil: &Pupil, surnames: &[String]) -> String {
    let own = pupil.surname.to_lowercase();
    if surnames.len() == 1 || own.is_empty() {
        return pupil.first_name.clone();
    }
    // Arabic letters join, so a word cannot be cut short.
    if is_arabic(&own) {
        return format!("{} {}", pupil.first_name, pupil.surname);
    }
    // The surname that starts most like this one stands next to it.
    let place = surnames.partition_point(|surname| *surname < own);
    let neighbors = surnames[..place].last().into_iter().chain(surnames.get(place + 1));
    let alike =
        |other: &String| own.graphemes(true).zip(other.graphemes(true)).take_while(|(a, b)| a == b).count();
    let start: String =
        pupil.surname.graphemes(true).take(1 + neighbors.map(alike).max().unwrap_or(0)).collect();
    let dot = if start == pupil.surname { "" } else { "." };
    format!("{} {start}{dot}", pupil.first_name)
}
