//! Reading the rows of a file of questions in order, and saying what becomes of each that is not plainly a question.

use super::columns::{Columns, Header};
use super::commas::{self, Habit};
use super::key::{self, Choices, Key};
use super::{SHAPE, cards};
use crate::diagnostic::{Diagnostic, Result};
use crate::maze::lesson::Question;
use crate::spec::table::{Row, Table, Words, markup, tidy};

const MOST_REMARKS: usize = 20;
/// As a spreadsheet saves them in a CSV file.
const FORMULA_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

pub struct Reader<'a> {
    table: &'a Table,
    pub remarks: Vec<Diagnostic>,
    /// Anki says so if the angle brackets in a file are the teacher's own.
    has_markup: bool,
}

/// Whether a line by itself is a question that lacks its answer.
fn asks(line: &str) -> bool {
    line.contains(['?', '=', '_', '+', '×', '÷']) && !Words::get().has("quiz_title", line)
}

fn is_title(line: &str) -> bool {
    line.ends_with(':') || Words::get().has("quiz_title", line)
}

impl<'a> Reader<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, remarks: Vec::new(), has_markup: true }
    }

    fn say(&mut self, row: &Row, remark: Diagnostic) {
        let remark = match self.remarks.len() {
            ..MOST_REMARKS => remark,
            MOST_REMARKS => Diagnostic::warning("from here on, more rows are left out")
                .fix("check that this is a file of questions"),
            _ => return,
        };
        self.remarks.push(self.table.blame(row, remark));
    }

    fn leave_out(&mut self, row: &Row, question: &str, reason: &str, fix: &str) {
        self.say(row, Diagnostic::warning(format!("`{question}` is left out, since {reason}")).fix(fix));
    }

    fn text(&self, row: &Row, column: usize) -> String {
        if self.has_markup { markup::plain(row.cell(column)) } else { tidy(row.cell(column)) }
    }

    fn texts(&self, row: &Row, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.text(row, column)).collect()
    }

    pub fn read(&mut self, all: Vec<Row>) -> Result<Vec<Question>> {
        let table = self.table;
        all.iter().try_for_each(|row| table.check_quotes(row))?;
        if let Some(row) = all.first().filter(|row| Words::get().is_all("timestamp", &row.cells[0])) {
            let cause = Diagnostic::error("these are the replies to a form, which do not say what is right");
            return Err(table.blame(row, cause.fix(SHAPE)));
        }
        let settings: Vec<Row> = all.iter().filter(|row| cards::setting(row).is_some()).cloned().collect();
        self.has_markup = !settings.iter().any(|row| cards::setting(row) == Some(("html", "false")));
        let header = Header::find(&all).filter(|header| cards::setting(&all[header.row]).is_none());
        let heading_row = header.as_ref().map(|header| &all[header.row]);
        let mut rows = self.body(&all, header.as_ref())?;
        let has_commas = all.first().is_some_and(|row| row.delimiter == b',');
        let columns = match &header {
            Some(header) => {
                let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
                let columns = header.columns(width).map_err(|cause| table.blame(&all[header.row], cause))?;
                rows.iter_mut()
                    .filter(|_| has_commas)
                    .for_each(|row| commas::rejoin_question(row, columns.question));
                columns
            }
            None => {
                let question = usize::from(rows.len() > 1 && cards::is_numbering(&rows, 0, 1));
                rows.iter_mut().filter(|_| has_commas).for_each(|row| commas::rejoin_question(row, question));
                let mut remarks = Vec::new();
                let columns = cards::columns(&rows, &settings, &mut remarks)
                    .map_err(|cause| cause.about(&table.file))?;
                self.remarks.extend(remarks.into_iter().map(|remark| remark.about(&table.file)));
                columns
            }
        };
        // A template numbers its rows before they are filled in.
        rows.retain(|row| columns.used().any(|column| !row.cell(column).is_empty()));
        if has_commas {
            let habit = Habit::of(heading_row, &rows);
            rows.iter()
                .try_for_each(|row| habit.check(row, &columns).map_err(|cause| table.blame(row, cause)))?;
        }
        let is_used = |column: usize| columns.used().any(|used| used == column);
        if let Some(cause) = table.failed_formulas(heading_row, is_used, Diagnostic::error).next() {
            return Err(cause);
        }
        for row in &rows {
            if let Some(error) =
                columns.used().map(|column| row.cell(column)).find(|cell| FORMULA_ERRORS.contains(cell))
            {
                let cause = Diagnostic::error(format!("`{error}` is the error of a formula"));
                return Err(table.blame(row, cause.fix("mend it in the spreadsheet, or type the value in")));
            }
        }
        self.questions(&rows, &columns, heading_row)
    }

    /// The rows that may be questions: those under the header that are no comments, titles or advice.
    fn body(&mut self, all: &[Row], header: Option<&Header>) -> Result<Vec<Row>> {
        let (start, heading_row) = header.map_or((0, None), |header| (header.end, Some(&all[header.row])));
        for row in all[..header.map_or(0, |header| header.row)]
            .iter()
            .filter(|row| row.cells.iter().any(|cell| asks(cell)))
        {
            self.say(
                row,
                Diagnostic::note(format!(
                    "{} stands above the header, so it is not a question",
                    self.table.shown(row)
                )),
            );
        }
        let has_tight_commas =
            2 * all.iter().filter(|row| row.is_spaced.contains(&true)).count() <= all.len();
        let mut rows: Vec<Row> = Vec::new();
        for (index, row) in all.iter().enumerate().skip(start) {
            let is_advice = header.is_some() && index == start && row.is_help();
            if is_advice || heading_row.is_some_and(|heading| heading.cells == row.cells) {
                continue;
            }
            let is_last = index + 1 == all.len();
            if cards::is_comment(row) {
                if row.filled() > 1 && cards::setting(row).is_none() {
                    let note = Diagnostic::note(format!("{} was read as a comment", self.table.shown(row)));
                    self.say(row, note.fix("if it is a question, start it with a word"));
                }
                continue;
            }
            let whole = self.table.with_merged_cells(row);
            // "Science quiz, week 4" is a title in a file whose columns have no spaces.
            let is_spaced_title = index == 0
                && row.is_spaced_pair()
                && is_title(self.table.line(row))
                && !is_last
                && has_tight_commas;
            match whole.alone().or(is_spaced_title.then(|| self.table.line(row))) {
                Some(line) if line.contains("{{c") || asks(line) => rows.push(whole),
                Some(line) if line.parse::<f64>().is_ok() && header.is_some() => rows.push(whole),
                Some(line) if is_title(line) || (rows.is_empty() && header.is_none() && !is_last) => {
                    self.say(
                        row,
                        Diagnostic::note(format!("`{line}` was read as a title, not as a question")),
                    );
                }
                Some(line) if !is_last => self.leave_out(
                    row,
                    line,
                    "it has no answer",
                    "if it is a question, write its answer beside it",
                ),
                _ => rows.push(whole),
            }
        }
        if header.is_none() && cards::is_unlike_the_rest(&rows) {
            let row = rows.remove(0);
            let doubt = Diagnostic::warning(format!("{} was read as a header", self.table.shown(&row)));
            self.say(
                &row,
                doubt.fix("if it is a question, put a row `Question, Answer` above it; if not, in its place"),
            );
        }
        Ok(rows)
    }

    fn questions(&mut self, rows: &[Row], columns: &Columns, header: Option<&Row>) -> Result<Vec<Question>> {
        let table = self.table;
        let choices: Vec<Choices> = rows
            .iter()
            .map(|row| Choices::new(row, self.texts(row, &columns.options), self.texts(row, &columns.keys)))
            .collect();
        let keyed: Vec<&Choices> =
            choices.iter().filter(|row| row.has_options() && !row.keys.is_empty()).collect();
        let is_typed = |row: &Row| {
            columns.kind.is_some_and(|column| Words::get().has("typed_question", row.cell(column)))
        };
        if let Some(row) =
            choices.iter().find(|row| keyed.is_empty() && row.has_options() && !is_typed(row.row))
        {
            let cause =
                format!("nothing says which of {} is the right answer", columns.named(&columns.options));
            let fix = "add a column `Correct answer` that names it; or head the right one `Correct answer` and the others `Wrong`";
            return Err(table.blame(header.unwrap_or(row.row), Diagnostic::error(cause).fix(fix)));
        }
        let way = key::way_of(&keyed, columns).map_err(|(row, cause)| table.blame(row, cause))?;
        let mut questions: Vec<Question> = Vec::new();
        for choice in &choices {
            let (row, mut prompt) = (choice.row, self.text(choice.row, columns.question));
            let mut wrong = self.texts(row, &columns.wrong);
            let answer = match (markup::cloze(&prompt), choice.right(way).as_deref()) {
                _ if columns.used().any(|column| markup::has_picture(row.cell(column))) => {
                    Err("it holds a picture or a typeset formula")
                }
                (Some((gapped, hidden)), _) => {
                    (prompt, wrong) = (gapped, Vec::new());
                    Ok(hidden)
                }
                (_, Some([])) if is_typed(row) && choice.has_options() => Ok(choice.options[0].clone()),
                (_, Some([])) if choice.has_options() || columns.kind.is_some() => {
                    Err("it has no right answer")
                }
                (_, Some(&[right])) => {
                    wrong.extend(
                        choice.options.iter().filter(|option| **option != choice.options[right]).cloned(),
                    );
                    Ok(choice.options[right].clone())
                }
                (_, Some([_, _, ..])) => Err("it has several right answers, and a fork has one way on"),
                _ if way != Key::Apart
                    && way != Key::Text
                    && !columns.options.is_empty()
                    && choice.has_label_for_key()
                    && !choice.keys.is_empty()
                    && !is_typed(row) =>
                {
                    Err("its key names an option that it does not have")
                }
                _ => {
                    wrong.extend(choice.options.iter().cloned());
                    Ok(choice.keys.first().cloned().unwrap_or_default())
                }
            };
            wrong.retain(|wrong| !wrong.is_empty());
            match answer {
                Ok(answer) => {
                    let question = Question { prompt, answer, wrong };
                    question.check().map_err(|cause| table.blame(row, cause))?;
                    if self.table.is_merged_from_above(row, columns.question) {
                        let cause = Diagnostic::error(
                            "a question is merged over several rows, so its right answer is in doubt",
                        );
                        return Err(table.blame(row, cause.fix(SHAPE)));
                    }
                    questions.push(question);
                }
                Err(reason) => self.leave_out(
                    row,
                    &prompt,
                    reason,
                    "rewrite it with one right answer in plain text, or delete it",
                ),
            }
        }
        Ok(questions)
    }
}
