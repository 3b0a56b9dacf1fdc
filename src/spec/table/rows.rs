//! A table as rows of cells that remember their lines.

use super::sheet::name_of;
use super::{Table, Words, words_of};
use crate::diagnostic::{Diagnostic, Excerpt, Result, Severity};

#[derive(Clone)]
pub struct Row {
    /// Where it starts in the text.
    pub offset: usize,
    /// The number of its line, from 0.
    line: usize,
    /// What parts its cells.
    pub delimiter: u8,
    /// There is at least one.
    pub cells: Vec<String>,
    /// For each cell, whether a comma and a space come before it, as they do in a sentence.
    pub is_spaced: Vec<bool>,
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

    /// Whether it is written like "O'Neil, Sam".
    pub fn is_spaced_pair(&self) -> bool {
        self.is_spaced == [false, true]
    }

    /// Whether it is a template's advice on how to fill in each column, such as "Required: text".
    pub fn is_help(&self) -> bool {
        let is_advice = |cell: &&String| {
            let openings = cell.split('(').filter_map(|part| words_of(part).into_iter().next());
            openings.into_iter().any(|word| Words::get().lists("help", &word))
        };
        let advice = self.cells.iter().filter(is_advice).count();
        advice >= 2 || (advice == 1 && self.filled() == 1)
    }
}

impl Table {
    /// Commas come late, since a question or a name may well hold one.
    pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

    /// Every row that is not empty.
    pub fn rows(&self, delimiter: u8) -> Vec<Row> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        let (mut offset, mut line) = (0, 0);
        let rows = reader.into_records().flatten().map(|record| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let start =
                self.text.len() - self.text.get(start..).unwrap_or_default().trim_start_matches('\n').len();
            line += self.text.get(offset..start).unwrap_or_default().matches('\n').count();
            offset = start;
            let is_spaced =
                |(column, cell): (usize, &str)| delimiter == b',' && column > 0 && cell.starts_with(' ');
            Row {
                offset,
                line,
                delimiter,
                cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
                is_spaced: record.iter().enumerate().map(is_spaced).collect(),
            }
        });
        let is_filler = |cell: &String| {
            cell.starts_with("sep=") || cell.chars().all(|letter| ",;\t-=_`| ".contains(letter))
        };
        rows.filter(|row| !row.cells.iter().all(is_filler)).collect()
    }

    /// The row with the text of each merged cell that reaches down into it.
    pub fn with_merged_cells(&self, row: &Row) -> Row {
        let mut whole = row.clone();
        for (&(_, column), text) in self.merged.range((row.line, 0)..=(row.line, usize::MAX)) {
            if let Some(cell) = whole.cells.get_mut(column - self.first_column).filter(|cell| cell.is_empty())
            {
                *cell = text.to_string();
            }
        }
        whole
    }

    pub fn is_merged_from_above(&self, row: &Row, column: usize) -> bool {
        self.merged.contains_key(&(row.line, self.first_column + column))
    }

    /// A remark of one `kind` on each formula without a result, under the header and in one of these columns.
    pub fn failed_formulas(
        &self,
        header: Option<&Row>,
        is_used: impl Fn(usize) -> bool,
        severity: Severity,
    ) -> impl Iterator<Item = Diagnostic> {
        let below = self.failed.range((header.map_or(0, |row| row.line + 1), 0)..);
        below.filter(move |(place, _)| is_used(place.1 - self.first_column)).map(move |(&place, shown)| {
            let cell = name_of(place);
            let fault = match &**shown {
                "" => error!(
                    "formula-without-result",
                    "the cell {cell} has a formula whose result was never saved",
                    "open the file in a spreadsheet and save it, or type the value in",
                    cell
                ),
                error => error!(
                    "formula-error",
                    "the cell {cell} shows the error {error}",
                    "mend its formula, or type the value in",
                    cell,
                    error
                ),
            };
            fault.with_severity(severity).about_file(&self.file)
        })
    }

    /// A quote that is never closed takes the rows after it into one cell.
    pub fn check_quotes(&self, row: &Row) -> Result<()> {
        if row.cells.iter().any(|cell| cell.contains('\n')) && self.text.matches('"').count() % 2 == 1 {
            return Err(self.blame(
                row,
                error!("unclosed-quote-in-table", "a quote is never closed", "close it, or remove it"),
            ));
        }
        Ok(())
    }

    pub fn line(&self, row: &Row) -> &str {
        self.text[row.offset..].lines().next().unwrap_or_default()
    }

    /// The row as a message quotes it.
    pub fn shown(&self, row: &Row) -> String {
        self.line(row).trim_matches([',', ';', '\t', ' ']).to_owned()
    }

    pub fn blame(&self, row: &Row, diagnostic: Diagnostic) -> Diagnostic {
        let span = row.offset..row.offset + self.line(row).len();
        diagnostic.at(Some(Excerpt { file: self.file.clone(), text: self.text.clone(), span }.into()))
    }
}
