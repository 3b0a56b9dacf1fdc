//! Commas that belong to a question or an answer, in a file that does not put quotes round them.

use super::columns::Columns;
use crate::diagnostic::Result;
use crate::spec::table::Row;

const ENDS_OF_QUESTIONS: [char; 4] = ['?', ':', '=', '…'];

fn digits_at_start(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether the comma before a cell could be that of "1,000" or "2,5".
fn is_among_digits(row: &Row, column: usize) -> bool {
    row.cell(column - 1).ends_with(|letter: char| letter.is_ascii_digit())
        && digits_at_start(row.cell(column)) > 0
}

/// Puts "In 1666", "which city burned?" together again: the question mark shows where the question ends.
pub fn rejoin_question(row: &mut Row, question: usize) {
    if row.delimiter != b',' {
        return;
    }
    let is_end = |cell: &str| cell.ends_with(ENDS_OF_QUESTIONS);
    let pieces = (question + 1..row.cells.len())
        .take_while(|&column| row.is_spaced[column] || is_among_digits(row, column));
    let end = pieces.into_iter().find(|&column| is_end(row.cell(column)));
    let Some(end) = end.filter(|&end| !is_end(row.cell(question)) && !row.cell(end + 1).is_empty()) else {
        return;
    };
    let cells: Vec<String> = row.cells.drain(question + 1..=end).collect();
    for (cell, is_spaced) in cells.into_iter().zip(row.is_spaced.drain(question + 1..=end)) {
        row.cells[question] += &format!(",{}{cell}", if is_spaced { " " } else { "" });
    }
}

/// How the rest of a file is written, against which a stray comma shows.
pub struct Habit {
    /// Whether its columns are parted by a comma and a space.
    is_spaced: bool,
    /// That of the header.
    width: Option<usize>,
    /// Whether more than one row goes past the header, so that it is meant.
    often_runs_over: bool,
}

fn length(row: &Row) -> usize {
    row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

impl Habit {
    pub fn of(header: Option<&Row>, rows: &[Row]) -> Self {
        let is_spaced =
            |row: &&Row| (1..length(row)).all(|column| row.is_spaced[column] || row.cells[column].is_empty());
        let width = header.map(|header| header.cells.len());
        let over = rows.iter().filter(|row| width.is_some_and(|width| length(row) > width)).count();
        Self {
            is_spaced: 2 * rows.iter().filter(is_spaced).count() > rows.len(),
            width,
            often_runs_over: over > 1 || over == rows.len(),
        }
    }

    /// Refuses a row in which a comma may have cut the question or the right answer in two.
    pub fn check(&self, row: &Row, columns: &Columns) -> Result<()> {
        if row.delimiter != b',' {
            return Ok(());
        }
        let last = columns.keys.iter().chain(&columns.options).copied().fold(columns.question, usize::max);
        let cuts = || (columns.question + 1..=last + 1).filter(|&column| !row.cell(column).is_empty());
        let runs_over = self.width.is_some_and(|width| length(row) > width);
        let has_wrong_heading = columns.wrong.iter().any(|&column| Some(column) < self.width);
        // With nothing after the answer, there is only one way to read the row.
        let has_more = length(row) > last + 1;
        let is_in_sentence = !self.is_spaced && has_more && cuts().any(|column| row.is_spaced[column]);
        let is_in_number = cuts().any(|column| {
            is_among_digits(row, column)
                && row.cell(column).starts_with('0')
                && digits_at_start(row.cell(column)) == 3
        });
        let is_too_long =
            runs_over && !has_wrong_heading && (!columns.options.is_empty() || !self.often_runs_over);
        if is_in_sentence || is_in_number || is_too_long {
            let fix = phrase!(
                "put quotes round a text that holds a comma; before a wrong answer, write no space and \
                 head its column `Wrong`"
            );
            return Err(error!(
                "comma-in-question-row",
                "a comma in this row may be part of the question or of an answer, so its right answer is \
                 in doubt"
            )
            .fix(fix));
        }
        Ok(())
    }
}
