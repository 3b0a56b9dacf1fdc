//! Pupils' names as their sheets show them.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use crate::spec::book::Show;
use crate::spec::class_list::Pupil;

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

/// `surnames` are those of all who have this first name, in order.
fn first_name(pupil: &Pupil, surnames: &[String]) -> String {
    let own = pupil.surname.to_lowercase();
    if surnames.len() == 1 || own.is_empty() {
        return pupil.first_name.clone();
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
