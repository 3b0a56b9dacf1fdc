//! Finding a class list's header, and the columns of names and levels in it.

use super::Row;
use super::heading::{Holds, bare, holds};
use crate::spec::measures;

/// Headings further right are not looked at.
const MOST_COLUMNS: usize = 200;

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

/// The columns that make up a name, in reading order.
fn name_columns(column: impl Fn(Holds) -> Option<usize>) -> Option<Vec<usize>> {
    let [first, last, name, pupil] =
        [Holds::FirstName, Holds::Surname, Holds::Name, Holds::Pupil].map(&column);
    let mut parts = match (first, last, column(Holds::FullName)) {
        (Some(first), Some(last), _) => vec![first, last],
        (.., Some(full)) => return Some(vec![full]),
        // Beside a first name, "Name" and "Nom" mean the surname; beside a surname, "Nombre" is the first name.
        (Some(first), ..) => name.map_or(vec![pupil.unwrap_or(first)], |last| vec![first, last]),
        _ => match (name.or(pupil).or(column(Holds::PreferredName)), last) {
            (Some(first), Some(last)) => vec![first, last],
            (first, last) => vec![first.or(last)?],
        },
    };
    parts.extend(column(Holds::SecondSurname));
    Some(parts)
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

pub fn find_header(rows: &[Row]) -> Option<Header> {
    let headers = rows.iter().enumerate().take(12).filter_map(|(row, Row { cells, .. })| {
        let held: Vec<Option<Holds>> = cells.iter().take(MOST_COLUMNS).map(|cell| holds(cell)).collect();
        let columns = |wanted| {
            (0..held.len()).filter({
                let held = &held;
                move |&column| held[column] == Some(wanted)
            })
        };
        let has_words = |&column: &usize| {
            let is_word =
                |cell: &String| !cell.is_empty() && !cell.contains(|letter: char| letter.is_ascii_digit());
            rows[row + 1..].iter().take(50).any(|row| row.cells.get(column).is_some_and(is_word))
        };
        // A column of numbers serves only if there is no other.
        let name = name_columns(|wanted| columns(wanted).find(has_words))
            .or_else(|| name_columns(|wanted| columns(wanted).next()))?;
        let has_levels = |&column: &usize| {
            rows[row + 1..]
                .iter()
                .filter_map(|row| row.cells.get(column))
                .any(|cell| measures::level(cell).is_ok())
        };
        let level = columns(Holds::Level).next().or_else(|| columns(Holds::LevelOrYear).find(has_levels));
        let known = name.len() + usize::from(level.is_some());
        // Further down a plain list, "Child" or "Last" is somebody's name.
        let is_plausible = row == 0
            || known > 1
            || filled(&rows[row - 1]) < filled(&rows[row])
            || ["name", "nom"].iter().any(|word| cells.len() > 1 && bare(&cells[name[0]]).contains(word))
            || bare(&cells[0]).contains("name")
            || looks_like_title(&rows[row - 1].cells[0]);
        is_plausible.then_some(Header { row, name, level, width: cells.len(), known })
    });
    // A title such as "Pupils" may stand above the real header.
    let wide = |header: &Header| filled(&rows[header.row]) > 1;
    let is_above_header = |header: &Header| {
        rows.get(header.row + 1)
            .is_some_and(|next| matches!(holds(&next.cells[0]), Some(Holds::Name | Holds::FullName)))
    };
    headers.min_by_key(|header| (std::cmp::Reverse(header.known), is_above_header(header), !wide(header)))
}
