//! Which part of a whole name is the first name.

use super::heading;
use crate::spec::book::Language;
use crate::spec::table::{Words, bare, tidy};

/// How a list writes the names that do not show it themselves, by a comma or by capitals.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NameOrder {
    #[default]
    FirstNameFirst,
    SurnameFirst,
    /// The surname, any middle names, and one first name.
    FirstNameLast,
    Unknown,
}

/// The first name and the surname.
pub type NameParts = [String; 2];

fn is(list: &str, word: &str) -> bool {
    Words::get().lists(list, &bare(word))
}

pub fn is_arabic(text: &str) -> bool {
    text.starts_with(|letter| ('\u{600}'..='\u{6ff}').contains(&letter))
}

fn is_particle(word: &str) -> bool {
    is("name_particle", word)
}

impl NameOrder {
    /// From the heading of the names, or else from where the common first names stand.
    pub fn of(heading: Option<&str>, names: &[String], language: Language) -> Self {
        if let Some(order) = heading.and_then(heading::order_in) {
            return order;
        }
        let open = || {
            names.iter().map(|name| name.split(' ').collect::<Vec<_>>()).filter(|words| {
                words.len() > 1
                    && !words.iter().any(|word| word.contains(','))
                    && !shows_surname_in_capitals(words)
            })
        };
        let ends =
            || open().map(|words| [words[0], words[words.len() - 1]].map(|word| is("first_name", word)));
        let [ahead, behind] =
            [[true, false], [false, true]].map(|pattern| ends().filter(|ends| *ends == pattern).count());
        // Registers in capitals put the surname first in most countries.
        let is_register = language != Language::English
            && open().all(|words| words.iter().all(|word| is_in_capitals(word)));
        let is_often_reversed =
            is_register || heading.is_some_and(|heading| Words::get().has("surname_first_heading", heading));
        match () {
            _ if ahead > behind => Self::FirstNameFirst,
            _ if ahead == 0 && 2 * behind > open().count() && (behind > 1 || is_often_reversed) => {
                Self::SurnameFirst
            }
            _ if behind > 1 || is_often_reversed => Self::Unknown,
            _ => Self::FirstNameFirst,
        }
    }
}

/// "DUPONT", "McKAY" and "LE", but not "J." or "AJ".
fn is_in_capitals(word: &str) -> bool {
    let [capitals, small] = [char::is_uppercase, char::is_lowercase]
        .map(|is_so| word.chars().filter(|&letter| is_so(letter)).count());
    (capitals > 2 && capitals > small && word.ends_with(char::is_uppercase))
        || (capitals == 2 && small == 0 && is("short_surname", word))
}

/// How many words at the start are a surname in capitals, with its particles, if other words follow.
fn capitals_at_start(words: &[&str]) -> Option<usize> {
    let run = words
        .iter()
        .take_while(|word| is_in_capitals(word) || is_particle(word) || bare(word).is_empty())
        .count();
    let length = 1 + words[..run].iter().rposition(|word| is_in_capitals(word))?;
    words[length..].iter().any(|word| word.contains(char::is_lowercase)).then_some(length)
}

fn shows_surname_in_capitals(words: &[&str]) -> bool {
    capitals_at_start(words).is_some()
        || (words.last().is_some_and(|last| is_in_capitals(last)) && !is_in_capitals(words[0]))
}

/// How many of these words the first name takes, if they start with it. `None` for "María del Carmen Ruiz".
fn length_of_first_name(words: &[&str]) -> Option<usize> {
    match *words {
        [first, article, _, ..] if is("name_prefix", first) && is_particle(article) => Some(3),
        [first, second, ..] if is("name_prefix", first) || is("name_ending", second) => Some(2),
        [first, second, ..] if is("double_name_start", first) && is("double_name_end", second) => Some(2),
        [first, particle, ref rest @ ..] if is("double_name_start", first) && is_particle(particle) => {
            let next = rest.iter().find(|word| !is_particle(word));
            (rest.len() < 2 || !next.is_some_and(|word| is("double_name_end", word))).then_some(1)
        }
        // An initial is nothing to be called by.
        [first, ..] if first.ends_with('.') || (first.chars().count() == 1 && words.len() > 1) => None,
        _ => Some(1),
    }
}

/// `given` are all of a pupil's first and middle names.
fn with_surname(given: &[&str], surname: &[&str]) -> Option<NameParts> {
    let length = length_of_first_name(given).unwrap_or(given.len());
    Some([given.get(..length)?.join(" "), surname.join(" ")])
}

fn in_order(words: &[&str], order: NameOrder) -> Option<NameParts> {
    let (first, last) = (words[0], words.len() - 1);
    let is_often_surname = is("leading_surname", first) || is("leading_surname_or_name", first);
    let is_vietnamese =
        is_often_surname && words.len() > 2 && is("vietnamese_middle_name", words[1]) && words[1] != "van";
    match order {
        _ if is_arabic(first) => {}
        NameOrder::FirstNameLast => return Some([words[last].into(), words[..last].join(" ")]),
        _ if is_vietnamese && (is("leading_surname", first) || !words.concat().is_ascii()) => {
            return in_order(words, NameOrder::FirstNameLast);
        }
        NameOrder::SurnameFirst => {
            let (surname, given) = words
                .split_at(words.iter().position(|word| !is_particle(word)).unwrap_or(0).min(last - 1) + 1);
            // Dutch lists put the particles at the end.
            let given = &given[..=given.iter().rposition(|word| !is_particle(word)).unwrap_or(0)];
            // In "García López Ana" nothing shows where the surname ends.
            return with_surname(given, surname).filter(|_| {
                length_of_first_name(given) == Some(given.len())
                    && (given.len() == 1 || is("first_name", given[0]) || is("name_prefix", given[0]))
            });
        }
        NameOrder::Unknown => return None,
        NameOrder::FirstNameFirst => {
            let is_korean = is_often_surname
                && words[1].split('-').nth(1).is_some_and(|half| half.starts_with(char::is_lowercase));
            if is("leading_surname", first) || is_korean || (is_particle(first) && words.len() > 2) {
                return None;
            }
        }
    }
    let (given, surname) = words.split_at(length_of_first_name(words)?);
    Some([given.join(" "), surname.join(" ")])
}

/// The parts of a name between its commas, without a suffix such as "Jr.".
pub fn pieces(name: &str) -> Vec<&str> {
    name.split(',').map(str::trim).filter(|piece| !piece.is_empty() && !is("name_suffix", piece)).collect()
}

/// The parts of "Ada Byron", "Byron, Ada" or "BYRON Ada". `None` if they are in doubt.
pub fn parts_of(name: &str, order: NameOrder) -> Option<NameParts> {
    let name = tidy(name);
    let pieces: Vec<Vec<&str>> = pieces(&name).into_iter().map(|piece| piece.split(' ').collect()).collect();
    match &pieces[..] {
        [] => Some([name.clone(), String::new()]),
        [words] if words.len() == 1 => Some([words[0].into(), String::new()]),
        [words] => {
            let has_suffix = words.len() > 2 && is("name_suffix", words[words.len() - 1]);
            let words = &words[..words.len() - usize::from(has_suffix)];
            match capitals_at_start(words) {
                Some(length) => with_surname(&words[length..], &words[..length]),
                None if shows_surname_in_capitals(words) => {
                    let (given, surname) =
                        words.split_at(words.iter().position(|word| is_in_capitals(word))?);
                    with_surname(given, surname)
                }
                None => in_order(words, order),
            }
        }
        [surname, given] => with_surname(given, surname),
        _ => None,
    }
}
