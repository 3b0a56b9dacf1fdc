//! A teacher's table, saved as text or as a spreadsheet. Either is handed on as text, with a line for each row.

pub mod markup;
mod number_format;
mod ods;
mod raised;
mod rows;
mod sheet;
mod words;
mod workbook;
mod xlsx;
mod xml;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use rows::Row;
use sheet::{Place, Sheet};
pub use words::{Words, bare, has_digit, tidy, words_of};

use super::Inputs;
use crate::basics::limits;
use crate::basics::text_file::Decoded;
use crate::diagnostic::{Diagnostic, Result, too_large};

const ZIP: &[u8] = b"PK\x03\x04";
/// How an .xls file starts, and an .xlsx file that has a password.
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";
const SAVE_AS_UTF_8: &str = "in your spreadsheet, save it as \"CSV UTF-8\" or as .xlsx";

#[derive(Default)]
pub struct Table {
    pub file: String,
    pub text: Arc<str>,
    /// How a text file was read. `None` for a spreadsheet.
    pub decoded: Option<Decoded>,
    /// The spreadsheet's column that is the first of the text.
    first_column: usize,
    /// What a merged cell shows in each of its rows but the first.
    merged: BTreeMap<Place, Arc<str>>,
    /// The cells whose formula has no result, each with what it shows instead.
    failed: BTreeMap<Place, Arc<str>>,
}

/// The table in a file, which is known by its content, and what was left out of it. Of a workbook that is the sheet
/// that was open, unless only another `is_wanted`.
pub fn read(
    inputs: &Inputs,
    file: &str,
    is_wanted: impl Fn(&Table) -> bool,
) -> Result<(Table, Vec<Diagnostic>)> {
    let data = inputs.bytes(file)?;
    let read = if data.starts_with(ZIP) {
        workbook::read(&data, inputs.language()).and_then(|sheets| choose(file, sheets, is_wanted))
    } else if data.starts_with(OLD_EXCEL) {
        Err(error!(
            "old-excel-file",
            "an older Excel file, or one with a password", "save it as .xlsx or CSV, without a password"
        ))
    } else if data.len() as u64 > limits::SPEC_BYTES {
        Err(too_long())
    } else {
        of_text(file, inputs.decode(&data)).map(|table| (table, Vec::new()))
    };
    read.map_err(|cause| cause.about_file(file))
}

fn too_long() -> Diagnostic {
    too_large(limits::SPEC_BYTES)
}

fn of_text(file: &str, decoded: Decoded) -> Result<Table> {
    if decoded.text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace()) {
        return Err(error!("not-a-text-file", "not a text file").fix(SAVE_AS_UTF_8));
    }
    if let Some(word) = decoded.garbled_word() {
        let guess = decoded.guess.unwrap_or_default();
        return Err(error!(
            "garbled-table",
            "it was not saved as Unicode, and its likeliest reading, {encoding}, gives `{word}`",
            encoding = guess,
            word
        )
        .fix(SAVE_AS_UTF_8));
    }
    Ok(Table {
        file: file.into(),
        text: decoded.text.as_str().into(),
        decoded: Some(decoded),
        ..Table::default()
    })
}

fn choose(
    file: &str,
    mut sheets: Vec<Sheet>,
    is_wanted: impl Fn(&Table) -> bool,
) -> Result<(Table, Vec<Diagnostic>)> {
    sheets.retain(|sheet| !sheet.is_empty());
    sheets.sort_by_key(|sheet| !sheet.is_active);
    let mut tables = sheets.iter().map(|sheet| sheet.table(file)).collect::<Result<Vec<_>>>()?;
    let chosen = tables.iter().position(is_wanted).unwrap_or(0);
    let Some(sheet) = sheets.get(chosen) else {
        return Ok((Table { file: file.into(), ..Table::default() }, Vec::new()));
    };
    let mut remarks = Vec::new();
    let others: Vec<&str> =
        sheets.iter().map(|other| other.name.as_str()).filter(|name| *name != sheet.name).collect();
    if !others.is_empty() {
        let fix = "to use another, save the file while that one is open; hide those that you never need";
        remarks.push(
            warning!(
                "other-sheets-not-read",
                "only the sheet `{sheet}` was read, and not {others:quoted}",
                sheet = sheet.name,
                others
            )
            .fix(fix)
            .about_file(file),
        );
    }
    let hidden = sheet.rows_left_out();
    if let Some(first) = hidden.first() {
        remarks.push(
            note!(
                "hidden-rows-not-read",
                "the sheet hides or filters out {rows:#row}, from row {first} on, and only what it shows \
                 was read",
                "to use every row, show them all and save again",
                rows = hidden.len(),
                first = first + 1
            )
            .about_file(file),
        );
    }
    Ok((tables.swap_remove(chosen), remarks))
}
