//! `leave_out` and `add`: this week's changes to a list that the school keeps.

use std::collections::HashSet;

use super::pupil::Pupil;
use crate::diagnostic::{Diagnostic, Result};
use crate::spec::table::{tidy, words_of};

/// Without case, accents or punctuation, and in any order.
fn as_set(name: &str) -> Vec<String> {
    let mut words = words_of(name);
    words.sort();
    words
}

/// Whether "Mia" or "Mia T." is short for the pupil.
fn is_short_for(words: &[String], pupil: &Pupil) -> bool {
    let rest = words.strip_prefix(&words_of(&pupil.first_name)[..]);
    rest.is_some_and(|rest| words_of(&pupil.surname).concat().starts_with(&rest.concat()))
}

/// Marks the one pupil whom `name` stands for. It returns a warning if there is none.
pub fn leave_out(pupils: &[Pupil], is_left_out: &mut [bool], name: &str) -> Result<Option<Diagnostic>> {
    let (name, words, set) = (tidy(name), words_of(name), as_set(name));
    let matching = |is_meant: &dyn Fn(&Pupil) -> bool| -> Vec<usize> {
        (0..pupils.len()).filter(|&index| is_meant(&pupils[index])).collect()
    };
    let ways: [&dyn Fn(&Pupil) -> bool; 3] = [
        &|pupil| pupil.name == name,
        &|pupil| !set.is_empty() && (as_set(&pupil.name) == set || as_set(&pupil.identity) == set),
        &|pupil| !words.is_empty() && is_short_for(&words, pupil),
    ];
    let Some(found) = ways.into_iter().map(matching).find(|found| !found.is_empty()) else {
        let doubt = warning!(
            "left-out-name-not-listed",
            "`{name}` is not on the class list, so nobody was left out for it",
            "spell the name as the list does",
            name
        );
        return Ok(Some(doubt));
    };
    if found.iter().any(|&index| pupils[index].name != pupils[found[0]].name) {
        let names: Vec<&str> = found.iter().map(|&index| pupils[index].name.as_str()).collect();
        return Err(error!(
            "left-out-name-ambiguous",
            "`{name}` could be {names:or}", "write the whole name", name, names
        ));
    }
    // Of two pupils with one name, each is left out by an entry of their own.
    if let Some(&index) = found.iter().rev().find(|&&index| !is_left_out[index]) {
        is_left_out[index] = true;
    }
    Ok(None)
}

/// A warning if the school's list has caught up with a pupil who was added to it.
pub fn doubt_repeat<'a>(listed: impl Iterator<Item = &'a Pupil>, added: &[Pupil]) -> Option<Diagnostic> {
    let known: HashSet<Vec<String>> = listed.map(|pupil| as_set(&pupil.name)).collect();
    let again = added.iter().find(|pupil| known.contains(&as_set(&pupil.name)))?;
    let doubt = warning!(
        "added-pupil-already-listed",
        "{name} is on the class list already, and so gets two sheets",
        "unless two pupils have that name, do not add it",
        name = again.name
    );
    Some(doubt)
}
