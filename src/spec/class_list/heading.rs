//! What one heading of a class list says that its column holds.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// No heading of names or levels is longer.
const LONGEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    /// A name, which beside a first name or a surname may be only the other part.
    Name,
    FullName,
    /// Names, unless it is their numbers.
    Pupil,
    FirstName,
    /// Often filled in for only a few pupils.
    PreferredName,
    Surname,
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
    Second,
    Full,
    Preferred,
    Pupil,
    Filler,
}

const WORDS: [(Word, &str); 8] = [
    (Word::Name, "name namen nom nombre nome"),
    (
        Word::FirstName,
        "first firstname fname givenname forename christianname prenom vorname vornamen rufname primeironome nomeproprio",
    ),
    (
        Word::Surname,
        "last lastname lastinitial lname surname familyname longname apellido nomdefamille nachname nachnamen ultimonome familienname sobrenome apelido",
    ),
    (Word::Second, "2 segundo materno"),
    (Word::Full, "full completo complet"),
    (Word::Preferred, "preferred chosen nick known"),
    (
        Word::Pupil,
        "pupil student child children learner alumno alumna estudiante eleve schuler schulerin aluno aluna",
    ),
    (Word::Filler, "s a 1 of the and as legal primer paterno de del do da du des l y e et und"),
];
const LEVEL: &str =
    "level mazelevel level110 difficultylevel difficulty dificultad difficulte schwierigkeit dificuldade";
const LEVEL_OR_YEAR: &str = "nivel niveau stufe";

/// Without case, accents, spaces or punctuation.
pub fn bare(text: &str) -> String {
    text.nfd()
        .filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter))
        .collect::<String>()
        .to_lowercase()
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
fn words(heading: &str) -> Option<Vec<Word>> {
    let (text, breaks) = (bare(heading), breaks(heading));
    let stands_alone =
        |at: usize, word: &str| (word == "s" || breaks.contains(&at)) && breaks.contains(&(at + word.len()));
    // Working back from the end keeps this linear.
    let mut readings: Vec<Option<Vec<Word>>> = vec![None; text.len()];
    readings.push(Some(Vec::new()));
    for at in (0..text.len()).rev() {
        let known = WORDS
            .iter()
            .flat_map(|(word, spellings)| spellings.split(' ').map(move |spelling| (*word, spelling)));
        let fitting = known.filter(|(_, spelling)| text.as_bytes()[at..].starts_with(spelling.as_bytes()));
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

/// One unknown word, as in "Parent name", makes it some other column.
pub fn holds(heading: &str) -> Option<Holds> {
    let text = (heading.len() <= LONGEST).then(|| bare(heading))?;
    for (holds, spellings) in [(Holds::Level, LEVEL), (Holds::LevelOrYear, LEVEL_OR_YEAR)] {
        if spellings.split(' ').any(|spelling| spelling == text.strip_suffix('s').unwrap_or(&text)) {
            return Some(holds);
        }
    }
    let words = words(heading)?;
    let has = |word| words.contains(&word);
    match [Word::Name, Word::FirstName, Word::Surname].map(has) {
        [true, true, _] | [_, true, true] => Some(Holds::FullName),
        // "Student Name (Last" is cut at its comma, and "Apellidos y nombre" is not.
        [true, _, true] if !heading.contains('(') => Some(Holds::FullName),
        [_, false, true] | [false, false, false] if has(Word::Preferred) => None,
        [_, _, true] if has(Word::Second) => Some(Holds::SecondSurname),
        [_, _, true] => Some(Holds::Surname),
        [true, ..] | [_, true, _] if has(Word::Preferred) => Some(Holds::PreferredName),
        [_, true, _] => Some(Holds::FirstName),
        [true, ..] if has(Word::Full) => Some(Holds::FullName),
        [true, ..] => Some(Holds::Name),
        _ => has(Word::Pupil).then_some(Holds::Pupil),
    }
}
