//! Class lists as teachers save them.

mod header;
mod heading;
mod pupil;
mod reader;
mod review;
mod table;
mod verdict;
mod words;

use header::find_header;
pub use pupil::{Pupil, tidy};
use reader::Reader;
use serde::Serialize;
use table::Row;
pub use table::Table;
pub use verdict::group_key;
pub use words::Words;

use super::spreadsheet::Sheet;
use crate::diagnostic::{Diagnostic, Result};
use crate::number;
use crate::text_file::Decoded;

/// A class list as it was read.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ClassList {
    /// In the order of the list.
    pub pupils: Vec<Pupil>,
    /// Anything doubtful about the reading.
    pub diagnostics: Vec<Diagnostic>,
}

/// Names in the spec itself are all pupils, but for subheadings where the spec uses `groups`.
pub fn listed(names: &[String], groups: Option<&[&str]>) -> ClassList {
    let (mut list, mut group) = (ClassList::default(), None);
    for name in names.iter().map(|name| tidy(name)) {
        if groups.is_some_and(|groups| verdict::is_subheading(&name, groups)) {
            group = Some(name.trim_end_matches(':').to_owned());
        } else {
            list.pupils.push(Pupil { group: group.clone(), ..Pupil::named(name) });
        }
    }
    list
}

/// Reads the first sheet that has a header, or else the first. `groups` are those that the spec names, if it uses any.
pub fn read(file: &str, sheets: &[Sheet], groups: Option<&[&str]>) -> Result<ClassList> {
    let has_header = |sheet: &&Sheet| {
        Table::new(file, &sheet.decoded.text).is_ok_and(|table| find_header(&table.rows(b'\t')).is_some())
    };
    let no_names =
        || Diagnostic::error("the class list has no names").fix("write one name a line").about(file);
    let sheet = sheets.iter().find(has_header).or(sheets.first()).ok_or_else(no_names)?;
    let mut list = read_table(&Table::new(file, &sheet.decoded.text)?, groups)?;
    if list.pupils.is_empty() {
        return Err(no_names());
    }
    let others: Vec<&str> =
        sheets.iter().map(|other| other.name.as_str()).filter(|name| *name != sheet.name).collect();
    if !others.is_empty() {
        let doubt = Diagnostic::warning(format!(
            "only the sheet `{}` was read, and not `{}`",
            sheet.name,
            others.join("`, `")
        ));
        list.diagnostics.push(doubt.fix("put all the pupils on one sheet, and hide the others").about(file));
    }
    list.diagnostics.extend(garbled_names(&list.pupils, &sheet.decoded).map(|doubt| doubt.about(file)));
    Ok(list)
}

fn read_table(table: &Table, groups: Option<&[&str]>) -> Result<ClassList> {
    let readings = Table::DELIMITERS.map(|delimiter| table.rows(delimiter));
    let headed = readings.iter().filter_map(|rows| Some((rows, find_header(rows)?)));
    let mut reader = Reader::new(table, groups);
    let Some((rows, header)) = headed.min_by_key(|(_, header)| std::cmp::Reverse(header.width)) else {
        reader.read_lines(lines_from(table, &readings, 0)?, None)?;
        return Ok(reader.list);
    };
    reader.review_header(rows, &header)?;
    if header.width > 1 {
        reader.read_columns(rows, header)?;
    } else {
        let start = rows.get(header.row + 1).map_or(usize::MAX, |row| row.offset);
        reader.read_lines(lines_from(table, &readings, start)?, Some(&rows[header.row].cells[0]))?;
    }
    Ok(reader.list)
}

/// The lines from the byte `start` on, if each holds only one name.
fn lines_from<'a>(table: &Table, readings: &'a [Vec<Row>], start: usize) -> Result<&'a [Row]> {
    for row in readings.iter().flatten().filter(|row| row.offset >= start) {
        // "O'Neil, Sam" is a name; "Ann,Lee" and "Ann, 3" are columns.
        let is_comma_name = row.filled() <= if readings[0].len() > 1 { 3 } else { 2 }
            && table.line(row).contains(&format!("{}, ", row.cells[0]))
            && row.cells.iter().all(|cell| number::number(cell).is_none());
        if row.filled() > 1 && !is_comma_name {
            let cause = Diagnostic::error(
                "the list has several columns, but no header that says which holds the names",
            );
            let fix = "head that column `Name`, or two of them `First name` and `Last name`; or write one name a line";
            return Err(table.blame(row, cause.fix(fix)));
        }
    }
    Ok(&readings[0][readings[0].partition_point(|row| row.offset < start)..])
}

fn garbled_names(pupils: &[Pupil], decoded: &Decoded) -> Option<Diagnostic> {
    let is_doubtful = |name: &&str| {
        name.contains(['?', '\u{fffd}']) || (decoded.is_guess && !name.is_ascii()) || name.contains("Ã©")
    };
    let doubtful: Vec<&str> = pupils.iter().map(|pupil| pupil.name.as_str()).filter(is_doubtful).collect();
    let doubt = Diagnostic::warning(format!(
        "the list was not saved as Unicode, so check these names: {}",
        doubtful.join("; ")
    ));
    (!doubtful.is_empty()).then(|| doubt.fix("if one is wrong, save the list as \"CSV UTF-8\""))
}
