//! One sheet of a workbook: its cells as they are shown, whichever program saved them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Table, too_long};
use crate::basics::limits;
use crate::diagnostic::Result;

/// Later sheets of a workbook are not looked at.
pub const MOST_SHEETS: usize = 500;

/// A row and a column, from 0.
pub type Place = (usize, usize);

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    /// Whether it was open when the file was saved.
    pub is_active: bool,
    cells: BTreeMap<Place, Arc<str>>,
    failed: BTreeMap<Place, Arc<str>>,
    hidden_rows: BTreeSet<usize>,
    /// The first cell of each merged one, and how many rows it covers.
    merges: BTreeMap<Place, usize>,
    /// How far its cells reach, in rows and columns.
    extent: (usize, usize),
    bytes: usize,
}

/// "B2" for the second column of the second row.
pub fn name_of((row, column): Place) -> String {
    let places = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), row + 1)
}

impl Sheet {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// A table is a whole rectangle, so one stray cell could take all the memory.
    pub fn reach(&mut self, (row, column): Place) -> Result<()> {
        self.extent = (self.extent.0.max(row.saturating_add(1)), self.extent.1.max(column.saturating_add(1)));
        check_extent(std::slice::from_ref(self))
    }

    pub fn put(&mut self, place: Place, text: &str) -> Result<()> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            self.count(place, &text)?;
            self.cells.insert(place, text.into());
        }
        Ok(())
    }

    /// For a formula without a result. `shown` is its error, if it has one.
    pub fn put_failure(&mut self, place: Place, shown: &str) -> Result<()> {
        self.count(place, shown)?;
        self.failed.insert(place, shown.into());
        Ok(())
    }

    fn count(&mut self, place: Place, text: &str) -> Result<()> {
        self.reach(place)?;
        self.bytes += text.len() + 1;
        check_length(self.bytes)
    }

    pub fn hide_row(&mut self, row: usize) {
        self.hidden_rows.insert(row);
    }

    pub fn merge(&mut self, first: Place, rows: usize) {
        self.merges.insert(first, rows);
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The hidden rows that hold something.
    pub fn rows_left_out(&self) -> Vec<usize> {
        self.hidden_rows.iter().copied().filter(|&row| self.has_row(row)).collect()
    }

    fn has_row(&self, row: usize) -> bool {
        let places = (row, 0)..=(row, usize::MAX);
        self.cells.range(places.clone()).chain(self.failed.range(places)).next().is_some()
    }

    /// With tabs between the cells, and each row on the line of its number.
    pub fn table(&self, file: &str) -> Result<Table> {
        let first_column =
            self.cells.keys().chain(self.failed.keys()).map(|place| place.1).min().unwrap_or(0);
        let mut text = String::new();
        for row in 0..self.extent.0 {
            if self.has_row(row) && !self.hidden_rows.contains(&row) {
                let cells = (first_column..self.extent.1).map(|column| self.cells.get(&(row, column)));
                text +=
                    &cells.map(|cell| quoted(cell.map_or("", |text| text))).collect::<Vec<_>>().join("\t");
            }
            text.push('\n');
            check_length(text.len())?;
        }
        let mut failed = self.failed.clone();
        failed.retain(|place, _| !self.hidden_rows.contains(&place.0));
        Ok(Table {
            file: file.into(),
            text: text.into(),
            decoded: None,
            first_column,
            merged: self.merged()?,
            failed,
        })
    }

    fn merged(&self) -> Result<BTreeMap<Place, Arc<str>>> {
        let (mut merged, mut bytes) = (BTreeMap::new(), 0);
        for (&(first, column), &rows) in &self.merges {
            let Some(text) = self.cells.get(&(first, column)) else { continue };
            for row in first + 1..first.saturating_add(rows).min(self.extent.0) {
                bytes += text.len();
                check_length(bytes)?;
                merged.insert((row, column), text.clone());
            }
        }
        Ok(merged)
    }
}

pub fn check_extent(sheets: &[Sheet]) -> Result<()> {
    let area = |sheet: &Sheet| (sheet.extent.0 as u64).saturating_mul(sheet.extent.1 as u64);
    let cells = sheets.iter().map(area).fold(0, u64::saturating_add);
    match sheets.iter().max_by_key(|sheet| area(sheet)).map(|sheet| sheet.extent) {
        Some((rows, columns)) if cells > limits::SPREADSHEET_CELLS => Err(error!(
            "stray-cells",
            "a sheet has cells as far as row {rows} and column {columns}",
            "delete the stray cells, or copy the list into a new spreadsheet",
            rows,
            columns
        )),
        _ if sheets.iter().map(|sheet| sheet.bytes as u64).sum::<u64>() > limits::SPREADSHEET_BYTES => {
            Err(too_long())
        }
        _ => Ok(()),
    }
}

/// A sheet may be twice as long as a text file, since its empty cells count too.
fn check_length(bytes: usize) -> Result<()> {
    if bytes as u64 > 2 * limits::SPEC_BYTES { Err(too_long()) } else { Ok(()) }
}

fn quoted(text: &str) -> String {
    if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}
