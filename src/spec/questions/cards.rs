//! A file without a header: the question, its answer and any wrong ones, or the cards that Anki and Quizlet export.

use super::columns::Columns;
use super::heading::place_named;
use crate::diagnostic::{Diagnostic, Result};
use crate::spec::table::{Row, bare, has_digit, words_of};

/// It takes so many rows to tell a pattern from a chance.
const FEWEST_ALIKE: usize = 3;
/// The settings with which Anki opens a file.
const SETTINGS: [&str; 7] = ["separator", "html", "tags", "deck", "notetype", "guid", "columns"];

/// The name and the value in "#tags column:3".
pub fn setting(row: &Row) -> Option<(&str, &str)> {
    let (name, value) = row.cells[0].strip_prefix('#')?.split_once(':')?;
    SETTINGS.contains(&name.trim_end_matches(" column")).then_some((name, value))
}

/// "# of legs on a spider" and "#1 hit of 1999?" are questions.
pub fn is_comment(row: &Row) -> bool {
    let Some(rest) = row.cells[0].strip_prefix('#').or(row.cells[0].strip_prefix("// ")) else {
        return false;
    };
    let is_question = rest.is_empty()
        || rest.starts_with(" of ")
        || rest.starts_with(char::is_numeric)
        || rest.contains('?');
    row.filled() == 1 || setting(row).is_some() || !is_question
}

/// Whether the first row is two headings that are not known, by how it differs from all the rest.
pub fn is_unlike_the_rest(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_heading = |cell: &String| {
        cell.starts_with(char::is_uppercase)
            && words_of(cell).len() <= 2
            && !has_digit(cell)
            && !cell.contains('?')
    };
    let all = |column: usize, is_so: fn(&str) -> bool| rest.iter().all(|row| is_so(row.cell(column)));
    let is_small = |cell: &str| cell.starts_with(char::is_lowercase);
    rest.len() >= FEWEST_ALIKE
        && first.cells.iter().filter(|cell| !cell.is_empty()).all(is_heading)
        && (all(0, |cell| cell.contains('?')) || all(1, has_digit) || (all(0, is_small) && all(1, is_small)))
}

/// `settings` are those of Anki's that the file has.
pub fn columns(rows: &[Row], settings: &[(&str, &str)], remarks: &mut Vec<Diagnostic>) -> Result<Columns> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_filled = |&column: &usize| rows.iter().any(|row| !row.cell(column).is_empty());
    let named = settings.iter().filter(|(name, _)| name.ends_with(" column"));
    let taken: Vec<usize> = named.filter_map(|(_, number)| number.trim().parse().ok()).collect();
    let mut free: Vec<usize> =
        (0..width.min(super::MOST_COLUMNS)).filter(|column| !taken.contains(&(column + 1))).collect();
    free.drain(..free.iter().position(is_filled).unwrap_or(0));
    if free.len() > 2 && is_numbering(rows, free[0], free[1]) {
        free.remove(0);
    }
    let (question, answer) = (free.first().copied().unwrap_or(0), free.get(1).copied().unwrap_or(width));
    let mut columns = Columns { question, keys: vec![answer], ..Columns::default() };
    // A card's other fields are notes.
    if !settings.is_empty() {
        return Ok(columns);
    }
    let answers: Vec<usize> = free.into_iter().skip(1).filter(is_filled).collect();
    if rows.iter().all(|row| {
        answers.iter().filter(|&&column| super::key::starred(row.cell(column)).is_some()).count() == 1
    }) && answers.len() > 1
    {
        return Ok(Columns { question, options: answers, ..Columns::default() });
    }
    if let Some(&key) = answers.iter().rev().find(|&&column| may_be_key(rows, column, &answers)) {
        return Err(error!(
            "answer-column-in-doubt",
            "the file has no header, and the right answer may be the one in column {answer_column}, or the \
             one that column {key_column} names",
            "add a first row such as `Question, Option 1, Option 2, Correct answer`, or `Question, Answer, \
             Wrong`",
            answer_column = answers.iter().find(|&&column| column != key).unwrap_or(&key) + 1,
            key_column = key + 1
        ));
    }
    let is_constant = |column: usize| {
        rows.len() >= FEWEST_ALIKE && rows.iter().all(|row| row.cell(column) == rows[0].cell(column))
    };
    for column in answers.into_iter().filter(|&column| column != answer) {
        if is_constant(column) && !is_constant(answer) {
            remarks.push(warning!(
                "column-read-as-tag",
                "column {column} says `{text}` in every row, so it was read as a tag",
                "if it is a wrong answer, add a first row `Question, Answer, Wrong`",
                column = column + 1,
                text = rows[0].cell(column)
            ));
        } else {
            columns.wrong.push(column);
        }
    }
    Ok(columns)
}

/// Whether a column counts the questions that the `next` holds. "1, one, two" is itself a question.
pub fn is_numbering(rows: &[Row], column: usize, next: usize) -> bool {
    let numbers: Option<Vec<usize>> =
        rows.iter().map(|row| row.cell(column).trim_matches(['Q', '.', ')']).parse().ok()).collect();
    let is_question =
        |row: &&Row| row.cell(next).contains(['?', '=', '+', '×']) || words_of(row.cell(next)).len() > 2;
    numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a < b))
        && 2 * rows.iter().filter(is_question).count() > rows.len()
}

/// Whether a column names or repeats one of the other `answers` in every row.
fn may_be_key(rows: &[Row], column: usize, answers: &[usize]) -> bool {
    let others = |row: &Row| -> Vec<String> {
        let cells = answers.iter().filter(|&&other| other != column).map(|&other| row.cell(other));
        cells.filter(|cell| !cell.is_empty()).map(str::to_lowercase).collect()
    };
    let label = |row: &Row| place_named(&bare(row.cell(column))).filter(|_| row.cell(column).len() <= 2);
    let is_label = |row: &Row| label(row).is_some_and(|place| place < others(row).len());
    let repeats = |row: &Row| others(row).contains(&row.cell(column).to_lowercase());
    // Among small numbers or single letters, it is just another answer.
    let stands_out = |row: &Row| {
        let is_alike = |other: &String| other.len() <= 2 && has_digit(other) == has_digit(row.cell(column));
        !others(row).iter().any(is_alike)
    };
    let is_far_below = |row: &Row| {
        others(row).iter().all(|other| other.parse().is_ok_and(|number: usize| number > answers.len()))
    };
    let count = |is_so: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is_so(row)).count();
    let is_odd =
        count(&stands_out) > 0 || (rows.len() >= FEWEST_ALIKE && 2 * count(&is_far_below) >= rows.len());
    rows.iter().all(|row| others(row).len() > 1)
        && (rows.iter().all(repeats) || (rows.iter().all(is_label) && is_odd))
}
