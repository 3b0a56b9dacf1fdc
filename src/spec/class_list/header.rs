//! Finding a class list's header, and what its columns hold.

use super::heading::{Holds, Vocabulary, holds, holds_in};
use crate::spec::measures;
use crate::spec::table::{Row, Words, bare, has_digit};

/// Headings further right are not looked at.
const MOST_COLUMNS: usize = 200;
/// The rows in which a header is looked for, and those under it that show what a column holds.
const HEADER_ROWS: usize = 12;
pub const SAMPLE_ROWS: usize = 50;

#[derive(Clone)]
pub struct Header {
    pub row: usize,
    /// The columns that make up a name, in reading order.
    pub name: Vec<usize>,
    /// Those that make up the name by which a pupil's mazes are chosen.
    pub identity: Vec<usize>,
    /// The first name and the surname that a pupil likes better.
    pub preferred: [Option<usize>; 2],
    pub first_name: Option<usize>,
    pub level: Option<usize>,
    pub role: Option<usize>,
    /// Every column that may put the pupils in groups.
    pub groups: Vec<usize>,
    pub width: usize,
    /// How many of its headings are known ones.
    pub known: usize,
}

pub fn may_be_title(line: &str) -> bool {
    line.ends_with(':') || has_digit(line) || Words::get().has("title", line)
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
            (None, Some(last)) => column(Holds::CalledName).into_iter().chain([last]).collect(),
            (first, None) => vec![first.or(column(Holds::DisplayName))?],
        },
    };
    if let Some(particle) = column(Holds::Particle).filter(|_| parts.len() == 2) {
        parts.insert(1, particle);
    }
    parts.extend(column(Holds::SecondSurname));
    Some(parts)
}

impl Header {
    /// The row at `index` read as a header, if it has a heading of names.
    pub fn at(rows: &[Row], index: usize) -> Option<Self> {
        let (cells, below) = (&rows[index].cells, &rows[index + 1..]);
        let headings = || cells.iter().take(MOST_COLUMNS);
        let has_words = |&column: &usize| {
            below
                .iter()
                .take(SAMPLE_ROWS)
                .any(|row| !row.cell(column).is_empty() && !has_digit(row.cell(column)))
        };
        let name_in = |held: &[Option<Holds>]| {
            let columns = |wanted| (0..held.len()).filter(move |&column| held[column] == Some(wanted));
            // A column of numbers serves only if there is no other.
            name_columns(|wanted| columns(wanted).find(has_words))
                .or_else(|| name_columns(|wanted| columns(wanted).next()))
        };
        let held: Vec<Option<Holds>> = headings().map(|cell| holds(cell)).collect();
        let name = name_in(&held)?;
        let first_known =
            |cell: &String| holds_in(cell, Vocabulary::First).filter(|&holds| holds != Holds::CalledName);
        let identity = name_in(&headings().map(first_known).collect::<Vec<_>>());

        let columns = |wanted| {
            (0..held.len()).filter({
                let held = &held;
                move |&column| held[column] == Some(wanted)
            })
        };
        let unused = |wanted| columns(wanted).find(|column| !name.contains(column));
        let has_levels = |&column: &usize| below.iter().any(|row| measures::level(row.cell(column)).is_ok());
        let level = columns(Holds::Level).next().or_else(|| columns(Holds::LevelOrYear).find(has_levels));
        let is_group = |&column: &usize| held[column].is_none() && Words::get().has("group", &cells[column]);
        let is_first_name =
            name.len() > 1 || matches!(held[name[0]], Some(Holds::FirstName | Holds::PreferredName));
        Some(Self {
            row: index,
            identity: identity.unwrap_or_else(|| name.clone()),
            preferred: [
                unused(Holds::PreferredName).or(unused(Holds::CalledName)),
                unused(Holds::PreferredSurname),
            ],
            first_name: is_first_name.then_some(name[0]).or(columns(Holds::FirstName).next()),
            level,
            role: headings().position(|cell| Words::get().is_all("role", cell)),
            groups: (0..held.len()).filter(is_group).collect(),
            width: cells.len(),
            known: name.len() + usize::from(level.is_some()),
            name,
        })
    }

    /// Whether its only known heading could as well be somebody's name.
    pub fn may_be_a_name(&self, rows: &[Row]) -> bool {
        self.known == 1 && Words::get().is_all("also_a_name", &rows[self.row].cells[self.name[0]])
    }

    /// Further down a plain list, "Child" or "Last" is somebody's name.
    fn is_plausible(&self, rows: &[Row]) -> bool {
        let row = &rows[self.row];
        // So is the "Nomes" of "Nomes, Ana", at the top of a list of such lines.
        if self.may_be_a_name(rows) && rows.iter().take(HEADER_ROWS).all(|row| row.is_spaced_pair()) {
            return false;
        }
        // And "Student 1" is a pupil, whoever it stands for.
        if self.width == 1 && has_digit(&row.cells[0]) && holds(&row.cells[0]) == Some(Holds::Pupil) {
            return false;
        }
        let Some(above) = rows[..self.row].last() else { return true };
        self.known > 1
            || above.filled() < row.filled()
            || ["name", "nom"]
                .iter()
                .any(|word| self.width > 1 && bare(&row.cells[self.name[0]]).contains(word))
            || (holds(&row.cells[0]).is_some() && bare(&row.cells[0]).contains("name"))
            || may_be_title(&above.cells[0])
    }
}

pub fn find_header(rows: &[Row]) -> Option<Header> {
    let headers = (0..rows.len().min(HEADER_ROWS)).filter_map(|index| Header::at(rows, index));
    // A title such as "Pupils" may stand above the real header.
    let wide = |header: &Header| rows[header.row].filled() > 1;
    let is_above_header = |header: &Header| {
        rows.get(header.row + 1)
            .is_some_and(|next| matches!(holds(&next.cells[0]), Some(Holds::Name | Holds::FullName)))
    };
    headers
        .filter(|header| header.is_plausible(rows))
        .min_by_key(|header| (std::cmp::Reverse(header.known), is_above_header(header), !wide(header)))
}
