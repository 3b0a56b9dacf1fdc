//! One pupil, and their name as a row of a list gives it.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::header::Header;
use super::heading::{Holds, holds};
use super::table::Row;
use super::words::bare;

/// One pupil of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pupil {
    /// The whole name, as it is printed.
    pub name: String,
    /// The pupil's own difficulty, if the list gives one.
    pub level: Option<f64>,
    /// The pupil's group, if the list gives one.
    pub group: Option<String>,
    /// The name that decides their mazes. A preferred name leaves it as it is.
    #[serde(skip)]
    pub(crate) identity: String,
    #[serde(skip)]
    pub(crate) first_name: String,
    #[serde(skip)]
    pub(crate) surname: String,
}

pub fn tidy(text: &str) -> String {
    let visible: String = text.nfc().filter(|letter| !matches!(letter, '\u{200b}' | '\u{feff}')).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The name in "1. Ada", "2) Ben" or "• Cy", as a list is pasted from a document.
fn without_list_mark(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = if after_number == line { &['•', '-', '*', '–'] } else { &['.', ')'] };
    let name = after_number.strip_prefix(marks).map(str::trim_start);
    name.filter(|name| name.starts_with(char::is_alphabetic)).unwrap_or(line)
}

/// The first name and the surname in "Ada Byron", "Byron, Ada" or "BYRON Ada".
fn parts_of(name: &str) -> [String; 2] {
    if let Some((surname, rest)) = name.split_once(',').filter(|(_, rest)| !rest.trim().is_empty()) {
        return [rest.split_whitespace().next().unwrap_or_default().to_owned(), tidy(surname)];
    }
    let words: Vec<&str> = name.split(' ').collect();
    let is_in_capitals = |word: &str| {
        word.chars().filter(|letter| letter.is_uppercase()).count() > 2 && word == word.to_uppercase()
    };
    match words.iter().position(|word| !is_in_capitals(word)) {
        Some(first @ 1..) => [words[first].to_owned(), words[..first].join(" ")],
        _ => [words[0].to_owned(), words[1..].join(" ")],
    }
}

/// The cells of these columns as one name.
fn joined(row: &Row, columns: &[usize], headings: &Row) -> String {
    let first_heading = headings.cell(columns[0]);
    // Not "Nombre": in "Juan Martín Martín" both are right.
    let may_be_whole = matches!(holds(first_heading), Some(Holds::Name | Holds::Pupil))
        && !bare(first_heading).starts_with("nom");
    let parts: Vec<&str> = columns.iter().map(|&column| row.cell(column)).collect();
    // A "Name" beside a first name or a surname may turn out to be the whole name.
    match parts[..] {
        [first, whole]
            if whole.starts_with(&format!("{first} ")) || whole.ends_with(&format!(", {first}")) =>
        {
            tidy(whole)
        }
        [whole, last]
            if may_be_whole
                && (whole.ends_with(&format!(" {last}")) || whole.starts_with(&format!("{last}, "))) =>
        {
            tidy(whole)
        }
        _ => tidy(&parts.join(" ")),
    }
}

impl Pupil {
    pub(super) fn named(identity: String) -> Self {
        let name = without_list_mark(&identity).to_owned();
        let [first_name, surname] = parts_of(&name);
        Self { identity, name, level: None, group: None, first_name, surname }
    }

    /// With the name that a row gives. `headings` is the header's own row.
    pub(super) fn in_row(row: &Row, header: &Header, headings: &Row) -> Self {
        let mut pupil = Self::named(joined(row, &header.name, headings));
        pupil.identity = joined(row, &header.identity, headings);
        let first = header.first_name.map(|column| tidy(row.cell(column))).filter(|first| !first.is_empty());
        if let Some((surname, first)) =
            first.and_then(|first| Some((pupil.name.strip_prefix(&format!("{first} "))?, first)))
        {
            (pupil.first_name, pupil.surname) = (first, surname.to_owned());
        }
        let preferred =
            header.preferred.map(|column| column.map(|column| tidy(row.cell(column))).unwrap_or_default());
        pupil.prefer(preferred);
        pupil
    }

    fn prefer(&mut self, [first, surname]: [String; 2]) {
        // A column of preferred names may hold whole ones.
        let first = first.strip_suffix(&format!(" {}", self.surname)).unwrap_or(&first).to_owned();
        for (part, liked) in [(&mut self.first_name, first), (&mut self.surname, surname)] {
            if liked.is_empty() || part.is_empty() {
                continue;
            }
            let padded = format!(" {} ", self.name.replace(',', " ,"));
            self.name =
                tidy(&padded.replacen(&format!(" {part} "), &format!(" {liked} "), 1).replace(" ,", ","));
            *part = liked;
        }
    }
}
