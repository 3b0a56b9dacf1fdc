//! Class lists as teachers save them.

mod changes;
mod entries;
mod header;
mod heading;
mod name_parts;
pub mod printed;
mod pupil;
mod reader;
mod review;
mod roster;
mod verdict;

pub use entries::{Entry, Names};
use header::find_header;
pub use pupil::Pupil;
use reader::Reader;
pub use roster::{Roster, RosterLine};
use serde::Serialize;
pub use verdict::group_key;

use super::book::{ClassSpec, Language, Share};
use super::table::{self, Row, Table};
use super::{Inputs, Spec, key_alone};
use crate::basics::number;
use crate::diagnostic::{Diagnostic, Result, Severity};

/// Each is looked for in the whole list.
const MOST_LEFT_OUT: usize = 200;

/// A class list as it was read.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ClassList {
    /// In the order of the list.
    pub pupils: Vec<Pupil>,
    /// Anything doubtful about the reading.
    pub diagnostics: Vec<Diagnostic>,
}

/// The class of a spec, without the pupils who are left out.
pub fn of(spec: &Spec, class: &ClassSpec) -> Result<ClassList> {
    let (mut list, is_left_out) = whole(spec, class)?;
    let mut is_left_out = is_left_out.into_iter();
    list.pupils.retain(|_| is_left_out.next() != Some(true));
    Ok(list)
}

/// Everybody whom a spec names, and whether each is left out.
fn whole(spec: &Spec, class: &ClassSpec) -> Result<(ClassList, Vec<bool>)> {
    let named: Vec<&str> = class.groups.keys().map(String::as_str).collect();
    let groups = (!named.is_empty() || class.share == Some(Share::Group)).then_some(&named[..]);
    let language = spec.inputs.language();
    let mut list = match &class.names {
        None => ClassList::default(),
        Some(Names::Listed(names)) => {
            ClassList { pupils: entries::pupils(names, groups, language), diagnostics: Vec::new() }
        }
        Some(Names::File(file)) => read(&spec.inputs, file, groups).map_err(spec.blame("class.names"))?,
    };
    list.diagnostics = list.diagnostics.into_iter().map(|doubt| doubt.at(key_alone("class.names"))).collect();
    let mut is_left_out = vec![false; list.pupils.len()];
    if class.leave_out.0.len() > MOST_LEFT_OUT {
        let cause = error!(
            "too-many-left-out",
            "over the limit of {most} pupils to leave out",
            "take them off the list itself",
            most = MOST_LEFT_OUT
        );
        return Err(cause.at(spec.at("class.leave_out")));
    }
    for name in &class.leave_out.0 {
        let doubt = changes::leave_out(&list.pupils, &mut is_left_out, &name.0)
            .map_err(spec.blame("class.leave_out"))?;
        list.diagnostics.extend(doubt.map(spec.blame("class.leave_out")));
    }
    let added = entries::pupils(&class.add.0, groups, language);
    let staying = list.pupils.iter().zip(&is_left_out).filter(|(_, is_left_out)| !**is_left_out);
    list.diagnostics
        .extend(changes::doubt_repeat(staying.map(|(pupil, _)| pupil), &added).map(spec.blame("class.add")));
    list.pupils.extend(added);
    is_left_out.resize(list.pupils.len(), false);
    Ok((list, is_left_out))
}

/// `groups` are those that the spec names, if it uses any.
fn read(inputs: &Inputs, file: &str, groups: Option<&[&str]>) -> Result<ClassList> {
    let (table, remarks) = table::read(inputs, file, |table| find_header(&table.rows(b'\t')).is_some())?;
    let mut list = read_table(&table, groups, inputs.language())?;
    if list.pupils.is_empty() {
        // Names that are all formulas without a result are the cause.
        let formula = table.failed_formulas(None, |_| true, Severity::Error).next();
        return Err(formula.unwrap_or(
            error!("empty-class-list", "the class list has no names", "write one name a line")
                .about_file(file),
        ));
    }
    list.diagnostics.extend(remarks);
    list.diagnostics.extend(garbled_names(&list.pupils, &table).map(|doubt| doubt.about_file(file)));
    Ok(list)
}

fn read_table(table: &Table, groups: Option<&[&str]>, language: Language) -> Result<ClassList> {
    let readings = Table::DELIMITERS.map(|delimiter| table.rows(delimiter));
    let headed = readings.iter().filter_map(|rows| Some((rows, find_header(rows)?)));
    let mut reader = Reader::new(table, groups, language);
    let Some((rows, header)) = headed.min_by_key(|(_, header)| std::cmp::Reverse(header.width)) else {
        reader.doubt_formulas(None, |_| true);
        reader.read_lines(lines_from(table, &readings, 0)?, None)?;
        return Ok(reader.list);
    };
    reader.review_header(rows, &header)?;
    if header.width > 1 {
        reader.read_columns(rows, header)?;
    } else {
        reader.doubt_formulas(Some(&rows[header.row]), |_| true);
        let start = rows.get(header.row + 1).map_or(usize::MAX, |row| row.offset);
        reader.read_lines(lines_from(table, &readings, start)?, Some(&rows[header.row].cells[0]))?;
    }
    Ok(reader.list)
}

/// The lines from the byte `start` on, if each holds only one name.
fn lines_from<'a>(table: &Table, readings: &'a [Vec<Row>], start: usize) -> Result<&'a [Row]> {
    let lines = &readings[0][readings[0].partition_point(|row| row.offset < start)..];
    // "Byron, Ada, Red" on every line is a table, where "Ada, Ben, Cy" on one is three pupils.
    let count = |line: &Row| verdict::several_names(&line.cells[0]).map(|names| names.len());
    let is_table =
        lines.len() > 1 && lines.iter().all(|line| count(line).is_some() && count(line) == count(&lines[0]));
    for row in readings.iter().flatten().filter(|row| row.offset >= start) {
        // "O'Neil, Sam" is a name; "Ann,Lee" and "Ann, 3" are columns.
        let is_comma_name = !is_table
            && table.line(row).contains(&format!("{}, ", row.cells[0]))
            && row.cells.iter().all(|cell| number::number(cell).is_none());
        if row.filled() > 1 && !is_comma_name {
            let cause = error!(
                "class-list-without-header",
                "the list has several columns, but no header that says which holds the names"
            );
            let fix = phrase!(
                "head that column `Name`, or two of them `First name` and `Last name`; or write one name a \
                 line"
            );
            return Err(table.blame(row, cause.fix(fix)));
        }
    }
    Ok(lines)
}

fn garbled_names(pupils: &[Pupil], table: &Table) -> Option<Diagnostic> {
    let names = |is_doubtful: fn(&str) -> bool| -> Vec<&str> {
        pupils.iter().map(|pupil| pupil.name.as_str()).filter(|name| is_doubtful(name)).collect()
    };
    let guessed = table.decoded.as_ref().and_then(|decoded| {
        decoded.doubt_about("names", &names(|name| !name.is_ascii() || name.contains('?')))
    });
    // These letters were lost when the list was once saved in another way.
    let lost = names(|name| name.contains(['?', '\u{fffd}']) || name.contains("Ã©"));
    let doubt = warning!(
        "garbled-names",
        "the list was not saved as Unicode, so check these names: {names:;}",
        "if one is wrong, save the list as \"CSV UTF-8\"",
        names = lost
    );
    guessed.or((!lost.is_empty()).then_some(doubt))
}
