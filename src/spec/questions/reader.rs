//! The rows of a file of questions, as questions.

use super::body::Unasked;
use super::body::{self, Remarks};
use super::columns::{Columns, QuestionHeader};
use super::commas::{self, Habit};
use super::key::{self, AnswerNotation, Choices};
use super::{SHAPE, cards};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::spec::question::Question;
use crate::spec::table::{Row, Table, Words, markup, tidy};

/// As a spreadsheet saves them in a CSV file.
const FORMULA_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

struct Reader<'a> {
    table: &'a Table,
    header: Option<&'a Row>,
    columns: Columns,
    /// Anki says so if the angle brackets in a file are the teacher's own.
    has_markup: bool,
}

pub fn read(table: &Table, all: &[Row], remarks: &mut Remarks) -> Result<Vec<Question>> {
    all.iter().try_for_each(|row| table.check_quotes(row))?;
    if let Some(row) = all.first().filter(|row| Words::get().is_all("timestamp", &row.cells[0])) {
        let cause =
            error!("replies-to-a-form", "these are the replies to a form, which do not say what is right");
        return Err(table.blame(row, cause.fix(SHAPE)));
    }
    let settings: Vec<(&str, &str)> = all.iter().filter_map(cards::setting).collect();
    let header = QuestionHeader::find(all).filter(|header| cards::setting(&all[header.row]).is_none());
    let mut rows = body::rows(all, header.as_ref(), remarks);
    let columns = match &header {
        Some(header) => {
            let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            let columns = header.columns(width).map_err(|cause| table.blame(&all[header.row], cause))?;
            rows.iter_mut().for_each(|row| commas::rejoin_question(row, columns.question));
            columns
        }
        None => {
            let question = usize::from(rows.len() > 1 && cards::is_numbering(&rows, 0, 1));
            rows.iter_mut().for_each(|row| commas::rejoin_question(row, question));
            let mut doubts = Vec::new();
            let columns = cards::columns(&rows, &settings, &mut doubts)
                .map_err(|cause| cause.about_file(&table.file))?;
            remarks.all.extend(doubts.into_iter().map(|doubt| doubt.about_file(&table.file)));
            columns
        }
    };
    // A template numbers its rows before they are filled in.
    rows.retain(|row| columns.used().any(|column| !row.cell(column).is_empty()));
    let (header, has_markup) =
        (header.map(|header| &all[header.row]), !settings.contains(&("html", "false")));
    let reader = Reader { table, header, columns, has_markup };
    reader.check_cells(&rows)?;
    reader.questions(&rows, remarks)
}

impl Reader<'_> {
    fn text(&self, row: &Row, column: usize) -> String {
        if self.has_markup { markup::plain(row.cell(column)) } else { tidy(row.cell(column)) }
    }

    fn texts(&self, row: &Row, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.text(row, column)).collect()
    }

    /// Whether the pupil was to type the answer, so that all the row's options are right.
    fn is_typed(&self, row: &Row) -> bool {
        self.columns.kind.is_some_and(|column| Words::get().has("typed_question", row.cell(column)))
    }

    /// Refuses cells that do not hold what the teacher meant.
    fn check_cells(&self, rows: &[Row]) -> Result<()> {
        let Self { table, columns, .. } = self;
        let is_used = |column: usize| columns.used().any(|used| used == column);
        if let Some(cause) = table.failed_formulas(self.header, is_used, Severity::Error).next() {
            return Err(cause);
        }
        let habit = Habit::of(self.header, rows);
        for row in rows {
            habit.check(row, columns).map_err(|cause| table.blame(row, cause))?;
            let mut cells = columns.used().map(|column| row.cell(column));
            if let Some(error) = cells.find(|cell| FORMULA_ERRORS.contains(cell)) {
                let cause = error!(
                    "formula-error-in-question",
                    "`{error}` is the error of a formula",
                    "mend it in the spreadsheet, or type the value in",
                    error
                );
                return Err(table.blame(row, cause));
            }
            if table.is_merged_from_above(row, columns.question) {
                return Err(table.blame(
                    row,
                    error!(
                        "merged-question",
                        "a question is merged over several rows, so its right answer is in doubt"
                    )
                    .fix(SHAPE),
                ));
            }
        }
        Ok(())
    }

    /// How the file's keys name their options.
    fn way_of(&self, rows: &[Choices]) -> Result<AnswerNotation> {
        let Self { table, columns, .. } = self;
        let keyed: Vec<&Choices> =
            rows.iter().filter(|row| row.has_options() && !row.keys.is_empty()).collect();
        let refuse =
            |row: &Choices, cause: Diagnostic| Err(table.blame(self.header.unwrap_or(row.row), cause));
        if let Some(row) =
            rows.iter().find(|row| keyed.is_empty() && row.has_options() && !self.is_typed(row.row))
        {
            let cause = error!(
                "right-option-not-named",
                "nothing says which of {options} is the right answer",
                "add a column `Correct answer` that names it; or head the right one `Correct answer` and \
                 the others `Wrong`",
                options = columns.named(&columns.options)
            );
            return refuse(row, cause);
        }
        // Under headings that are not known, such as "Alt 1" and "Alt 2", there may be options too.
        let names_unknown = |row: &Choices| {
            let others = Choices::new(row.row, self.texts(row.row, &columns.unknown), row.keys.clone());
            others.right(AnswerNotation::Label).is_some()
        };
        if let Some(row) = rows
            .first()
            .filter(|_| keyed.is_empty() && columns.unknown.len() > 1 && rows.iter().all(names_unknown))
        {
            let (keys, unknown) = (columns.named(&columns.keys), columns.named(&columns.unknown));
            let cause = error!(
                "unknown-columns-may-be-options",
                "{keys} may hold the right answer itself, or name one of {unknown}",
                "head those `Option 1`, `Option 2` and so on if they are options, or else `Notes`",
                keys,
                unknown
            );
            return refuse(row, cause);
        }
        key::way_of(&keyed, columns).map_err(|(row, cause)| table.blame(row, cause))
    }

    fn questions(&self, rows: &[Row], remarks: &mut Remarks) -> Result<Vec<Question>> {
        let Columns { options, keys, .. } = &self.columns;
        let choices_of = |row| Choices::new(row, self.texts(row, options), self.texts(row, keys));
        let rows: Vec<Choices> = rows.iter().map(choices_of).collect();
        let way = self.way_of(&rows)?;
        let mut questions = Vec::new();
        for choices in &rows {
            let prompt = self.text(choices.row, self.columns.question);
            match self.question(&prompt, choices, way) {
                Ok(question) => {
                    question.check().map_err(|cause| self.table.blame(choices.row, cause))?;
                    questions.push(question);
                }
                Err(reason) => remarks.leave_out(choices.row, &prompt, reason),
            }
        }
        Ok(questions)
    }

    /// A row's question, or why a maze cannot ask it.
    fn question(&self, prompt: &str, choices: &Choices, way: AnswerNotation) -> Result<Question, Unasked> {
        let Choices { row, options, keys } = choices;
        if self.columns.used().any(|column| markup::has_picture(row.cell(column))) {
            return Err(Unasked::Picture);
        }
        if let Some((prompt, answer)) = markup::cloze(prompt) {
            return Ok(Question { prompt, answer, wrong: Vec::new() });
        }
        let are_keys_labels =
            matches!(way, AnswerNotation::Label | AnswerNotation::Index) && !self.columns.options.is_empty();
        let (answer, others) = match choices.right(way).as_deref() {
            Some([]) if self.is_typed(row) && choices.has_options() => (options[0].clone(), &[][..]),
            Some([]) if choices.has_options() || self.columns.kind.is_some() => {
                return Err(Unasked::NoneRight);
            }
            Some(&[right]) => (options[right].clone(), &options[..]),
            Some([_, _, ..]) => return Err(Unasked::SeveralRight),
            None if are_keys_labels && choices.has_label_for_key() && !self.is_typed(row) => {
                return Err(Unasked::MissingOption);
            }
            _ => (keys.first().cloned().unwrap_or_default(), &options[..]),
        };
        let mut wrong = self.texts(row, &self.columns.wrong);
        wrong.extend(others.iter().filter(|option| **option != answer).cloned());
        wrong.retain(|wrong| !wrong.is_empty());
        Ok(Question { prompt: prompt.to_owned(), answer, wrong })
    }
}
