//! One pupil, and their name as a row of a list gives it.

use crate::spec::table::{Row, bare, markup, tidy};
use serde::Serialize;

use super::header::Header;
use super::heading::{Holds, holds};
use super::name_parts::{NameOrder, parts_of};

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
    /// The whole name then stands for the first name.
    #[serde(skip)]
    pub(crate) is_first_name_in_doubt: bool,
}

/// The name in "1. Ada", "2) Ben" or "• Cy", as a list is pasted from a document.
fn without_list_mark(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = if after_number == line { &['•', '-', '*', '–'] } else { &['.', ')'] };
    let name = after_number.strip_prefix(marks).map(str::trim_start);
    name.filter(|name| name.starts_with(char::is_alphabetic)).unwrap_or(line)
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
    pub(super) fn named(identity: String, order: NameOrder) -> Self {
        let name = without_list_mark(&identity).to_owned();
        let parts = parts_of(&name, order);
        let is_first_name_in_doubt = parts.is_none();
        let [first_name, surname] = parts.unwrap_or([name.clone(), String::new()]);
        Self { identity, name, level: None, group: None, first_name, surname, is_first_name_in_doubt }
    }

    /// Gives them this first name. The rest of their name is then the surname.
    pub(super) fn call(&mut self, first_name: &str) {
        if self.first_name != first_name {
            let padded = format!(" {} ", self.name.replace(',', " "));
            let around = padded.split_once(&format!(" {first_name} "));
            self.surname =
                around.map_or(self.surname.clone(), |(before, after)| tidy(&format!("{before} {after}")));
            self.first_name = first_name.to_owned();
        }
        self.is_first_name_in_doubt = false;
    }

    /// With the name that a row gives. `headings` is the header's own row.
    pub(super) fn in_row(row: &Row, header: &Header, headings: &Row, order: NameOrder) -> Self {
        let name = match header.name[..] {
            // Beside "Hanna", a "Name" of "Sowa Hanna" is the whole name.
            [first, whole]
                if holds(headings.cell(whole)) == Some(Holds::Name)
                    && row.cell(whole).ends_with(&format!(" {}", row.cell(first))) =>
            {
                tidy(row.cell(whole))
            }
            _ => joined(row, &header.name, headings),
        };
        let mut pupil = Self::named(markup::plain(&name), order);
        pupil.identity = joined(row, &header.identity, headings);
        let first =
            header.first_name.map(|column| markup::plain(row.cell(column))).filter(|first| !first.is_empty());
        // A column of first names that stands alone may hold whole ones.
        let is_part = |first: &String| {
            *first != pupil.name && format!(" {} ", pupil.name).contains(&format!(" {first} "))
        };
        if let Some(first) = first.filter(is_part) {
            pupil.call(&first);
        }
        let preferred =
            header.preferred.map(|column| column.map(|column| tidy(row.cell(column))).unwrap_or_default());
        pupil.prefer(preferred);
        pupil
    }

    fn prefer(&mut self, [first, surname]: [String; 2]) {
        // A column of preferred names may hold whole ones.
        let first = first.strip_suffix(&format!(" {}", self.surname)).unwrap_or(&first).to_owned();
        if self.is_first_name_in_doubt && !first.is_empty() {
            return self.call(&first);
        }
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
