//! What one heading of a class list says that its column holds.

use super::name_parts::NameOrder;
use crate::spec::table::{Words, bare};

/// No heading of names or levels is longer.
const LONGEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    /// A name, which beside a first name or a surname may be only the other part.
    Name,
    FullName,
    /// A whole name that a school system made up, so any other column of names is better.
    DisplayName,
    /// Names, unless it is their numbers.
    Pupil,
    FirstName,
    /// Often filled in for only a few pupils.
    PreferredName,
    /// The same under a heading such as "Known as", which is too vague to be the only column of names.
    CalledName,
    /// The "van" of a Dutch name.
    Particle,
    Surname,
    PreferredSurname,
    SecondSurname,
    Level,
    /// Schools use the same word for the year group.
    LevelOrYear,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Name,
    FirstName,
    Surname,
    Particle,
    Second,
    Full,
    Display,
    Preferred,
    PreferredSurname,
    Pupil,
    Filler,
}

const WORDS: [(Word, &str); 11] = [
    (Word::Name, "name"),
    (Word::FirstName, "first_name"),
    (Word::Surname, "surname"),
    (Word::Particle, "particle"),
    (Word::Second, "second"),
    (Word::Full, "full"),
    (Word::Display, "display"),
    (Word::Preferred, "preferred"),
    (Word::PreferredSurname, "preferred_surname"),
    (Word::Pupil, "pupil"),
    (Word::Filler, "filler"),
];

/// Which words of headings are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Vocabulary {
    /// Those that decide who a pupil is.
    First,
    Whole,
}

fn spellings(vocabulary: Vocabulary) -> impl Iterator<Item = (Word, &'static str)> {
    let later = (vocabulary == Vocabulary::Whole).then_some(&Words::get().later_headings);
    [&Words::get().headings].into_iter().chain(later).flat_map(|lists| {
        WORDS.into_iter().flat_map(|(word, list)| {
            lists
                .get(list)
                .into_iter()
                .flat_map(|spellings| spellings.split(' '))
                .map(move |spelling| (word, spelling))
        })
    })
}

/// Where words start and end in the [`bare`] heading.
fn breaks(heading: &str) -> Vec<usize> {
    let ends = heading
        .char_indices()
        .filter(|(_, letter)| !letter.is_alphabetic())
        .flat_map(|(at, letter)| [at, at + letter.len_utf8()]);
    ends.chain([0, heading.len()]).map(|at| bare(&heading[..at]).len()).collect()
}

/// The known words that make up all of a heading, each as long as it can be. They may run together, as in
/// "LastFirst", but for the fillers, which could otherwise spell out a pupil's name.
fn words(heading: &str, vocabulary: Vocabulary) -> Option<Vec<Word>> {
    let (text, breaks) = (bare(heading), breaks(heading));
    let stands_alone =
        |at: usize, word: &str| (word == "s" || breaks.contains(&at)) && breaks.contains(&(at + word.len()));
    // Working back from the end keeps this linear.
    let mut readings: Vec<Option<Vec<Word>>> = vec![None; text.len()];
    readings.push(Some(Vec::new()));
    for at in (0..text.len()).rev() {
        let fitting = spellings(vocabulary)
            .filter(|(_, spelling)| text.as_bytes()[at..].starts_with(spelling.as_bytes()));
        let fitting = fitting.filter(|&(word, spelling)| {
            word != Word::Filler || spelling.len() > 3 || stands_alone(at, spelling)
        });
        let whole = fitting.filter_map(|(word, spelling)| {
            Some((spelling.len(), word, readings[at + spelling.len()].as_ref()?))
        });
        readings[at] =
            whole.max_by_key(|reading| reading.0).map(|(_, word, rest)| [&[word], &rest[..]].concat());
    }
    readings.swap_remove(0)
}

/// The order of a whole name, if its heading gives one, as "Surname Forename" and "Nom et prénom" do.
pub fn order_in(heading: &str) -> Option<NameOrder> {
    if Words::get().is_all("last_word_heading", heading) {
        return Some(NameOrder::FirstNameLast);
    }
    let words = words((heading.len() <= LONGEST).then_some(heading)?, Vocabulary::Whole)?;
    let place = |wanted: Word| words.iter().position(|&word| word == wanted);
    // "Name" is whichever part is not named.
    let (first, surname) = match [Word::FirstName, Word::Surname, Word::Name].map(place) {
        [Some(first), Some(surname), _]
        | [Some(first), None, Some(surname)]
        | [None, Some(surname), Some(first)] => (first, surname),
        _ => return None,
    };
    Some(if surname < first { NameOrder::SurnameFirst } else { NameOrder::FirstNameFirst })
}

/// One unknown word, as in "Parent name", makes it some other column.
pub fn holds(heading: &str) -> Option<Holds> {
    holds_in(heading, Vocabulary::Whole)
}

pub fn holds_in(heading: &str, vocabulary: Vocabulary) -> Option<Holds> {
    let text = (heading.len() <= LONGEST).then(|| bare(heading))?;
    for (holds, list) in [(Holds::Level, "level"), (Holds::LevelOrYear, "level_or_year")] {
        if Words::get().lists(list, text.strip_suffix('s').unwrap_or(&text)) {
            return Some(holds);
        }
    }
    let words = words(heading, vocabulary)?;
    let has = |word| words.contains(&word);
    match [Word::Name, Word::FirstName, Word::Surname].map(has) {
        _ if has(Word::Particle) => Some(Holds::Particle),
        _ if has(Word::PreferredSurname) => Some(Holds::PreferredSurname),
        _ if has(Word::Display) => Some(Holds::DisplayName),
        [true, true, _] | [_, true, true] => Some(Holds::FullName),
        // "Student Name (Last" is cut at its comma, and "Apellidos y nombre" is not.
        [true, _, true] if !heading.contains('(') => Some(Holds::FullName),
        [_, false, true] if has(Word::Preferred) => Some(Holds::PreferredSurname),
        [false, false, false] if has(Word::Preferred) => Some(Holds::CalledName),
        [_, _, true] if has(Word::Second) => Some(Holds::SecondSurname),
        [_, _, true] => Some(Holds::Surname),
        [true, ..] | [_, true, _] if has(Word::Preferred) => Some(Holds::PreferredName),
        [_, true, _] => Some(Holds::FirstName),
        [true, ..] if has(Word::Full) => Some(Holds::FullName),
        [true, ..] => Some(Holds::Name),
        _ => has(Word::Pupil).then_some(Holds::Pupil),
    }
}
