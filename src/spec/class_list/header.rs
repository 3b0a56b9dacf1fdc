//! Finding a class list's header, and the columns of names and levels in it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Row;

/// Headings, without case, accents, spaces or punctuation. Earlier ones win.
const NAME: &[&str] = &[
    "fullname",
    "name",
    "pupilname",
    "pupilsname",
    "studentname",
    "studentsname",
    "childname",
    "childsname",
    "nombrecompleto",
    "nombre",
    "nomcomplet",
    "nom",
    "nomecompleto",
    "nome",
    "pupil",
    "student",
    "child",
    "children",
    "learner",
    "alumno",
    "estudiante",
    "eleve",
    "schuler",
    "schulerin",
    "aluno",
];
const FIRST: &[&str] =
    &["firstname", "first", "givenname", "forename", "studentfirstname", "prenom", "vorname", "primeironome"];
const LAST: &[&str] = &[
    "lastname",
    "last",
    "surname",
    "familyname",
    "studentlastname",
    "apellido",
    "apellido1",
    "primerapellido",
    "nomdefamille",
    "nachname",
    "familienname",
    "sobrenome",
    "apelido",
];
const SECOND_LAST: &[&str] = &["apellido2", "segundoapellido"];
const LEVEL: &[&str] = &["level", "mazelevel", "level110", "difficulty", "nivel", "niveau", "stufe"];

pub struct Header {
    pub row: usize,
    /// The columns that make up a name, in reading order.
    pub name: Vec<usize>,
    pub level: Option<usize>,
    pub width: usize,
    /// How many of its headings are known ones.
    known: usize,
}

pub fn looks_like_title(line: &str) -> bool {
    line.ends_with(':')
        || line.contains(|letter: char| letter.is_ascii_digit())
        || ["class", "klasse", "clase", "list", "name", "pupil", "student"]
            .iter()
            .any(|word| bare(line).contains(word))
}

pub fn bare(heading: &str) -> String {
    heading
        .nfd()
        .filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter))
        .collect::<String>()
        .to_lowercase()
}

pub fn find_header(rows: &[Row]) -> Option<Header> {
    let headers = rows.iter().enumerate().take(12).filter_map(|(row, Row { cells, .. })| {
        let headings: Vec<String> = cells.iter().map(|cell| bare(cell)).collect();
        let column = |words: &[&str]| {
            words.iter().find_map(|word| {
                headings.iter().position(|heading| heading == word || heading.strip_suffix('s') == Some(word))
            })
        };
        // Beside a first name, "Name" and "Nom" mean the surname; beside a surname, "Nombre" is the first name.
        let mut name = match (column(NAME), column(FIRST), column(LAST)) {
            (_, Some(first), Some(last)) => vec![first, last],
            (Some(whole), Some(first), None) if matches!(headings[whole].as_str(), "name" | "nom") => {
                vec![first, whole]
            }
            (Some(whole), None, Some(last))
                if matches!(headings[whole].as_str(), "name" | "nombre" | "nome") =>
            {
                vec![whole, last]
            }
            (whole, first, last) => vec![whole.or(first).or(last)?],
        };
        name.extend(column(SECOND_LAST));
        let known = name.len() + usize::from(column(LEVEL).is_some());
        // Further down a plain list, "Child" or "Last" is somebody's name.
        let is_plausible = row == 0
            || cells.len() > 1
            || headings[0].contains("name")
            || looks_like_title(&rows[row - 1].cells[0]);
        is_plausible.then(|| Header { row, name, level: column(LEVEL), width: cells.len(), known })
    });
    // A title such as "Pupils" may stand above the real header.
    let wide = |header: &Header| rows[header.row].cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let is_above_header = |header: &Header| {
        rows.get(header.row + 1).is_some_and(|next| NAME.contains(&bare(&next.cells[0]).as_str()))
    };
    headers.min_by_key(|header| (std::cmp::Reverse(header.known), is_above_header(header), !wide(header)))
}
