//! A text as rows of cells that remember their lines.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Excerpt, Result};

pub struct Table<'a> {
    pub file: &'a str,
    pub text: Arc<str>,
}

#[derive(Clone)]
pub struct Row {
    /// Where it starts in the text.
    pub offset: usize,
    /// There is at least one.
    pub cells: Vec<String>,
    /// Whether it is written like "O'Neil, Sam".
    pub is_spaced_pair: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Its text, if that is all in one cell.
    pub fn alone(&self) -> Option<&str> {
        self.cells.iter().find(|cell| !cell.is_empty()).filter(|_| self.filled() == 1).map(String::as_str)
    }
}

impl<'a> Table<'a> {
    pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

    pub fn new(file: &'a str, text: &str) -> Result<Self> {
        if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
            return Err(Diagnostic::error("not a text file")
                .fix("in your spreadsheet, save the list as CSV")
                .about(file));
        }
        Ok(Self { file, text: text.into() })
    }

    /// Every row that is not empty.
    pub fn rows(&self, delimiter: u8) -> Vec<Row> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        let rows = reader.into_records().flatten().map(|record| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            Row {
                offset: self.text.len()
                    - self.text.get(start..).unwrap_or_default().trim_start_matches('\n').len(),
                cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
                is_spaced_pair: delimiter == b',' && record.len() == 2 && record[1].starts_with(' '),
            }
        });
        let is_filler = |cell: &String| {
            cell.starts_with("sep=") || cell.chars().all(|letter| ",;\t-=_`| ".contains(letter))
        };
        rows.filter(|row| !row.cells.iter().all(is_filler)).collect()
    }

    pub fn line(&self, row: &Row) -> &str {
        self.text[row.offset..].lines().next().unwrap_or_default()
    }

    /// The row as a message quotes it.
    pub fn shown(&self, row: &Row) -> String {
        format!("`{}`", self.line(row).trim_matches([',', ';', '\t', ' ']))
    }

    pub fn blame(&self, row: &Row, diagnostic: Diagnostic) -> Diagnostic {
        let span = row.offset..row.offset + self.line(row).len();
        diagnostic.at(Some(Excerpt { file: self.file.to_owned(), text: self.text.clone(), span }.into()))
    }
}
