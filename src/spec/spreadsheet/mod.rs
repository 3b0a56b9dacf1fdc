//! A teacher's table, saved as text or as a spreadsheet. Either is handed on as text, with a line for each row.

mod extent;

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Range, Reader, SheetVisible, Xlsx};

use super::Inputs;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::text_file::{self, Decoded};

const ZIP: &[u8] = b"PK\x03\x04";
/// How an .xls file starts, and an .xlsx file that has a password.
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub struct Sheet {
    /// Empty for a text file.
    pub name: String,
    pub decoded: Decoded,
}

/// Every sheet that is shown and holds something. The file is known by its content.
pub fn read(inputs: &Inputs, file: &str) -> Result<Vec<Sheet>> {
    let data = inputs.bytes(file)?;
    let sheets = if data.starts_with(ZIP) {
        workbook(&data)
    } else if data.starts_with(OLD_EXCEL) {
        Err(Diagnostic::error("an older Excel file, or one with a password")
            .fix("save it as .xlsx or CSV, without a password"))
    } else if data.len() as u64 > limits::SPEC_BYTES {
        Err(too_long())
    } else {
        Ok(vec![Sheet { name: String::new(), decoded: text_file::decode(&data) }])
    };
    sheets.map_err(|cause| cause.about(file))
}

fn too_long() -> Diagnostic {
    Diagnostic::error("over the limit of 1 MB").fix("check that it is the right file")
}

fn unreadable() -> Diagnostic {
    Diagnostic::error("not a readable .xlsx or .ods file")
        .fix("open it in your spreadsheet, and save the list as CSV")
}

fn workbook(data: &[u8]) -> Result<Vec<Sheet>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(data)).map_err(|_| unreadable())?;
    // A small file can unpack to any size, whatever it claims.
    let mut left = limits::SPREADSHEET_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| unreadable())?;
        let length =
            std::io::copy(&mut part.take(left + 1), &mut std::io::sink()).map_err(|_| unreadable())?;
        left = left.checked_sub(length).ok_or_else(|| {
            Diagnostic::error("it unpacks to over the limit of 20 MB")
                .fix("copy the list into a new spreadsheet")
        })?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        extent::check_ods(content)?;
        return sheets(Ods::new(Cursor::new(data)).map_err(|_| unreadable())?);
    }
    let mut book = Xlsx::new(Cursor::new(data)).map_err(|_| unreadable())?;
    let names = shown_names(&book);
    extent::check_xlsx(&mut book, &names)?;
    sheets(book)
}

fn shown_names<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let shown = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn sheets<'a>(mut book: impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for name in shown_names(&book) {
        let text = as_text(&book.worksheet_range(&name).map_err(|_| unreadable())?)?;
        if !text.trim().is_empty() {
            sheets.push(Sheet { name, decoded: Decoded { text, is_guess: false } });
        }
    }
    Ok(sheets)
}

/// With tabs between the cells, and each row on the line of its number.
fn as_text(range: &Range<Data>) -> Result<String> {
    let mut text = "\n".repeat(range.start().map_or(0, |(row, _)| row as usize));
    for row in range.rows() {
        if row.iter().any(|cell| *cell != Data::Empty) {
            text += &row.iter().map(cell_as_text).collect::<Vec<_>>().join("\t");
        }
        text.push('\n');
        if text.len() as u64 > 2 * limits::SPEC_BYTES {
            return Err(too_long());
        }
    }
    Ok(text)
}

fn cell_as_text(cell: &Data) -> String {
    let text = match cell {
        // Spreadsheets keep 0.1 + 0.2 with an error in its last digits, and never show it.
        Data::Float(number) => format!("{number:.10}").trim_end_matches('0').trim_end_matches('.').to_owned(),
        Data::Error(_) => String::new(),
        other => other.to_string().split_whitespace().collect::<Vec<_>>().join(" "),
    };
    if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
