//! Class lists as teachers save them.

mod header;
mod heading;
mod review;

use std::sync::Arc;

use header::{Header, find_header, looks_like_title};
use heading::{Holds, bare, holds};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::measures;
use crate::diagnostic::{Diagnostic, Excerpt, Result, counted};
use crate::text_file::Decoded;

/// First words of the rows that spreadsheets and gradebooks add.
const NOT_A_NAME: &str = "total totals sum average mean summe gesamt moyenne media points test";

/// One pupil of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pupil {
    /// As it is printed.
    pub name: String,
    /// The pupil's own difficulty, if the list gives one.
    pub level: Option<f64>,
}

/// A class list as it was read.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ClassList {
    /// In the order of the list.
    pub pupils: Vec<Pupil>,
    /// Anything doubtful about the reading.
    pub diagnostics: Vec<Diagnostic>,
}

pub struct Row {
    /// Where it starts in the text.
    offset: usize,
    cells: Vec<String>,
}

pub fn tidy(text: &str) -> String {
    let visible: String = text.nfc().filter(|letter| !matches!(letter, '\u{200b}' | '\u{feff}')).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn read(file: &str, decoded: &Decoded) -> Result<ClassList> {
    let list = List { file, text: decoded.text.as_str().into() };
    if list.text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        return Err(Diagnostic::error("not a text file")
            .fix("in your spreadsheet, save the list as CSV")
            .about(file));
    }
    let tables = [b'\t', b';', b',', b'|'].map(|delimiter| list.rows(delimiter));
    let headed = tables
        .iter()
        .filter_map(|rows| Some((rows, find_header(rows)?)))
        .min_by_key(|(_, header)| std::cmp::Reverse(header.width));
    let mut remarks = Vec::new();
    let pupils = match headed {
        Some((rows, header)) => {
            list.review_header(rows, &header, &mut remarks)?;
            if header.width > 1 {
                list.by_columns(rows, &header, &mut remarks)?
            } else {
                let mut pupils =
                    list.by_lines(&tables, rows.get(header.row + 1).map_or(usize::MAX, |row| row.offset))?;
                pupils.retain(|pupil| pupil.name != rows[header.row].cells[0]);
                pupils
            }
        }
        None => {
            let pupils = list.by_lines(&tables, 0)?;
            if let [first, second, ..] = &pupils[..]
                && looks_like_title(&first.name)
                && !looks_like_title(&second.name)
            {
                remarks.push(read_as_pupil(
                    file,
                    &first.name,
                    "if it is a title, put a line `Name` under it",
                ));
            }
            pupils
        }
    };
    let totals = pupils.iter().filter(|pupil| {
        let word = bare(pupil.name.split([' ', ':']).next().unwrap_or_default());
        NOT_A_NAME.split(' ').any(|known| known == word) || bare(&pupil.name) == "studenttest"
    });
    remarks.extend(totals.map(|total| read_as_pupil(file, &total.name, "if it is not one, delete that row")));
    if pupils.is_empty() {
        return Err(Diagnostic::error("the class list has no names")
            .fix("write one name a line")
            .about(file));
    }
    let doubtful = |name: &str| {
        name.contains(['?', '\u{fffd}']) || (decoded.is_guess && !name.is_ascii()) || name.contains("Ã©")
    };
    let doubtful: Vec<&str> =
        pupils.iter().map(|pupil| pupil.name.as_str()).filter(|name| doubtful(name)).collect();
    if !doubtful.is_empty() {
        let doubt = Diagnostic::warning(format!(
            "the list was not saved as Unicode, so check these names: {}",
            doubtful.join("; ")
        ));
        remarks.push(doubt.fix("if one is wrong, save the list as \"CSV UTF-8\"").about(file));
    }
    Ok(ClassList { pupils, diagnostics: remarks })
}

fn read_as_pupil(file: &str, name: &str, fix: &str) -> Diagnostic {
    Diagnostic::warning(format!("`{name}` was read as a pupil")).fix(fix).about(file)
}

struct List<'a> {
    file: &'a str,
    text: Arc<str>,
}

impl List<'_> {
    /// Every row that is not empty.
    fn rows(&self, delimiter: u8) -> Vec<Row> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        let rows = reader.into_records().flatten().map(|record| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let offset =
                self.text.len() - self.text.get(start..).unwrap_or_default().trim_start_matches('\n').len();
            Row { offset, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() }
        });
        let is_filler = |cell: &String| {
            cell.starts_with("sep=") || cell.chars().all(|letter| ",;\t-=_`| ".contains(letter))
        };
        rows.filter(|row| !row.cells.iter().all(is_filler)).collect()
    }

    fn line(&self, row: &Row) -> &str {
        self.text[row.offset..].lines().next().unwrap_or_default()
    }

    fn blame(&self, row: &Row, diagnostic: Diagnostic) -> Diagnostic {
        let span = row.offset..row.offset + self.line(row).len();
        diagnostic.at(Some(Excerpt { file: self.file.to_owned(), text: self.text.clone(), span }.into()))
    }

    fn name(&self, row: &Row, parts: &[&str]) -> Result<String> {
        if parts.iter().any(|part| part.contains('\n')) {
            let cause =
                Diagnostic::error("a name runs over several lines, as it does when a quote is never closed");
            return Err(self.blame(row, cause.fix("close the quote, and keep each pupil on one line")));
        }
        Ok(tidy(&parts.join(" ")))
    }

    fn by_columns(&self, rows: &[Row], header: &Header, remarks: &mut Vec<Diagnostic>) -> Result<Vec<Pupil>> {
        let (mut pupils, mut nameless) = (Vec::new(), Vec::new());
        let first_heading = &rows[header.row].cells[header.name[0]];
        // Not "Nombre": in "Juan Martín Martín" both are right.
        let may_be_whole = matches!(holds(first_heading), Some(Holds::Name | Holds::Pupil))
            && !bare(first_heading).starts_with("nom");
        let has_odd_quote = self.text.matches('"').count() % 2 == 1;
        for row in rows[header.row + 1..].iter().filter(|row| row.cells != rows[header.row].cells) {
            let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
            if row.cells.iter().skip(header.width).any(|extra| !extra.is_empty()) {
                let cause = Diagnostic::error("this row has more columns than the header");
                return Err(
                    self.blame(row, cause.fix("put quotes around a name or a level that holds a comma"))
                );
            }
            if has_odd_quote && row.cells.iter().any(|cell| cell.contains('\n')) {
                return Err(self
                    .blame(row, Diagnostic::error("a quote is never closed").fix("close it, or remove it")));
            }
            let mut parts: Vec<&str> = header.name.iter().map(|&column| cell(column)).collect();
            // A "Name" beside a first name or a surname may turn out to be the whole name.
            match parts[..] {
                [first, whole] if whole.starts_with(&format!("{first} ")) => parts = vec![whole],
                [first, whole] if whole.ends_with(&format!(", {first}")) => parts = vec![whole],
                [whole, last]
                    if (whole.ends_with(&format!(" {last}")) || whole.starts_with(&format!("{last}, ")))
                        && may_be_whole =>
                {
                    parts = vec![whole]
                }
                _ => {}
            }
            let name = self.name(row, &parts)?;
            if name.is_empty() {
                nameless.push(row);
                continue;
            }
            if header.name.len() > 1 && cell(header.name[0]).is_empty() {
                remarks.push(
                    self.blame(
                        row,
                        Diagnostic::warning(format!("{name} has no first name")).fix("fill it in"),
                    ),
                );
            }
            let level = header.level.map(cell).filter(|level| !matches!(bare(level).as_str(), "" | "na"));
            let level = level.map(measures::level).transpose().map_err(|cause| {
                let fix = format!(
                    "{}; or rename the column, if it is not the mazes' level",
                    cause.hint().unwrap_or_default()
                );
                self.blame(row, cause.about(&name).fix(fix.replace("?;", "?")))
            })?;
            pupils.push(Pupil { name, level });
        }
        if let Some(first) = nameless.first() {
            let doubt = Diagnostic::warning(format!(
                "no name, and so no sheet, in {} from here on",
                counted(nameless.len(), "row")
            ));
            remarks.push(self.blame(first, doubt.fix("fill in the names, or delete the rows")));
        }
        Ok(pupils)
    }

    /// One name a line, from the byte `start` on.
    fn by_lines(&self, tables: &[Vec<Row>], start: usize) -> Result<Vec<Pupil>> {
        for row in tables.iter().flatten().filter(|row| row.offset >= start) {
            let filled: Vec<&String> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
            // "O'Neil, Sam" is a name; "Ann,Lee" and "Ann, 3" are columns.
            let is_comma_name = filled.len() <= if tables[0].len() > 1 { 3 } else { 2 }
                && self.line(row).contains(&format!("{}, ", row.cells[0]))
                && filled.iter().all(|cell| measures::number(cell).is_none());
            let is_quoted_name = self.line(row).starts_with('"') && filled.len() == 1;
            if filled.len() > 1 && !is_comma_name && !is_quoted_name {
                let cause = Diagnostic::error(
                    "the list has several columns, but no header that says which holds the names",
                );
                return Err(self.blame(
                    row,
                    cause.fix("head that column `Name`, or two of them `First name` and `Last name`; or write one name a line"),
                ));
            }
        }
        let lines = tables[0].iter().filter(|row| row.offset >= start);
        lines
            .map(|row| {
                Ok(Pupil {
                    name: self.name(row, &[row.cells.concat().trim_matches([',', ';'])])?,
                    level: None,
                })
            })
            .collect()
    }
}
