//! A file of questions, as a teacher types it or as a quiz site or a flash-card program exports it. A key is never
//! guessed: where the right answer is in doubt, the file is refused.

mod body;
mod cards;
mod columns;
mod commas;
mod heading;
mod key;
mod reader;

use std::cmp::Reverse;

use body::Remarks;
use columns::QuestionHeader;

use super::Inputs;
use super::table::{self, Row, Table, markup};
use crate::diagnostic::Result;
use crate::spec::question::Question;

const SHAPE: &str = "write a row for each question: the question, its answer, and any wrong answers";
/// Columns further right are not looked at.
const MOST_COLUMNS: usize = 200;
/// What parts a word from its meaning in a list that has no columns.
const SIGNS: [&str; 4] = [" = ", " – ", " - ", ": "];

/// What is doubtful about the reading goes to [`Inputs::remarks`].
pub fn read(inputs: &Inputs, file: &str) -> Result<Vec<Question>> {
    let has_questions = |table: &Table| table.rows(b'\t').iter().any(|row| row.filled() > 1);
    let (table, mut remarks) = table::read(inputs, file, has_questions)?;
    remarks.extend(
        table.decoded.as_ref().and_then(|decoded| decoded.doubt()).map(|doubt| doubt.about_file(file)),
    );
    let mut on_rows = Remarks::new(&table);
    let questions = reader::read(&table, &rows_of(&table), &mut on_rows);
    remarks.extend(on_rows.all);
    inputs.remark_on(file, remarks);
    match questions? {
        none if none.is_empty() => {
            Err(error!("no-questions-in-file", "the file has no questions").fix(SHAPE).about_file(file))
        }
        questions => Ok(questions),
    }
}

/// The rows by the delimiter that gives the widest header, or else leaves the fewest rows without an answer.
fn rows_of(table: &Table) -> Vec<Row> {
    let faults = |rows: &[Row]| {
        // The semicolon of `&nbsp;` parts nothing.
        let is_cut = |row: &Row| row.cells.iter().rev().skip(1).any(|cell| markup::ends_in_entity(cell));
        rows.iter().filter(|row| !cards::is_comment(row) && (row.filled() < 2 || is_cut(row))).count()
    };
    let mut readings = Vec::from(Table::DELIMITERS.map(|delimiter| table.rows(delimiter)));
    let lines = readings[0].clone();
    if lines.iter().all(|line| line.cells.len() == 1) {
        readings.extend(SIGNS.map(|sign| lines.iter().map(|line| parted(line, sign)).collect()));
    } else if table.decoded.is_none() {
        return lines;
    }
    let width = |rows: &[Row]| QuestionHeader::find(rows).map_or(0, |header| header.cells.len());
    readings
        .into_iter()
        .min_by_key(|rows| (Reverse(width(rows)), faults(rows), rows.iter().all(cards::is_comment)))
        .unwrap_or_default()
}

fn parted(line: &Row, sign: &str) -> Row {
    let mut row = line.clone();
    if let [question, answer] = line.cells[0].split(sign).collect::<Vec<_>>()[..] {
        (row.cells, row.is_spaced) = (vec![question.to_owned(), answer.to_owned()], vec![false; 2]);
    }
    row
}
