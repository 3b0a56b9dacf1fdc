//! Which rows of a file of questions may be questions, and what is said of the others.

use super::cards;
use super::columns::QuestionHeader;
use crate::diagnostic::Diagnostic;
use crate::spec::table::{Row, Table, Words};

const MOST_REMARKS: usize = 20;

/// Why a row's question cannot be asked in a maze.
pub enum Unasked {
    NoAnswer,
    Picture,
    NoneRight,
    SeveralRight,
    MissingOption,
}

pub struct Remarks<'a> {
    table: &'a Table,
    pub all: Vec<Diagnostic>,
}

impl<'a> Remarks<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, all: Vec::new() }
    }

    fn say(&mut self, row: &Row, remark: Diagnostic) {
        let remark = match self.all.len() {
            ..MOST_REMARKS => remark,
            MOST_REMARKS => warning!(
                "more-rows-left-out",
                "from here on, more rows are left out",
                "check that this is a file of questions"
            ),
            _ => return,
        };
        self.all.push(self.table.blame(row, remark));
    }

    pub fn leave_out(&mut self, row: &Row, question: &str, reason: Unasked) {
        let doubt = match reason {
            Unasked::NoAnswer => warning!(
                "question-without-answer",
                "`{question}` is left out, since it has no answer",
                question
            ),
            Unasked::Picture => warning!(
                "question-with-picture",
                "`{question}` is left out, since it holds a picture or a typeset formula",
                question
            ),
            Unasked::NoneRight => warning!(
                "question-without-right-answer",
                "`{question}` is left out, since it has no right answer",
                question
            ),
            Unasked::SeveralRight => warning!(
                "question-with-several-right-answers",
                "`{question}` is left out, since it has several right answers, and a fork has one way on",
                question
            ),
            Unasked::MissingOption => warning!(
                "question-without-named-option",
                "`{question}` is left out, since its key names an option that it does not have",
                question
            ),
        };
        self.say(row, doubt.fix("to have it asked, write it with one right answer, in plain text"));
    }
}

/// Whether a line by itself is a question that lacks its answer.
fn asks(line: &str) -> bool {
    line.contains(['?', '=', '_', '+', '×', '÷']) && !Words::get().has("quiz_title", line)
}

fn is_title(line: &str) -> bool {
    line.ends_with(':') || Words::get().has("quiz_title", line)
}

/// Whether the first row is a title such as "Science quiz, week 4", in a file that has no spaces between its columns.
fn opens_with_title(table: &Table, all: &[Row]) -> bool {
    let spaced = all.iter().filter(|row| row.is_spaced.contains(&true)).count();
    all.first().is_some_and(|row| row.is_spaced_pair() && is_title(table.line(row)))
        && 2 * spaced <= all.len()
}

/// The rows under the header that are no comments, titles or advice.
pub fn rows(all: &[Row], header: Option<&QuestionHeader>, remarks: &mut Remarks) -> Vec<Row> {
    let table = remarks.table;
    let (start, heading_row) = header.map_or((0, None), |header| (header.end, Some(&all[header.row])));
    let above = &all[..header.map_or(0, |header| header.row)];
    for row in above.iter().filter(|row| row.cells.iter().any(|cell| asks(cell))) {
        let note = note!(
            "question-above-header",
            "`{row}` stands above the header, so it is not a question",
            row = table.shown(row)
        );
        remarks.say(row, note);
    }
    let mut rows: Vec<Row> = Vec::new();
    for (index, row) in all.iter().enumerate().skip(start) {
        let is_advice = header.is_some() && index == start && row.is_help();
        if is_advice || heading_row.is_some_and(|heading| heading.cells == row.cells) {
            continue;
        }
        if cards::is_comment(row) {
            if row.filled() > 1 && cards::setting(row).is_none() {
                let note = note!(
                    "row-read-as-comment",
                    "`{row}` was read as a comment",
                    "if it is a question, start it with a word",
                    row = table.shown(row)
                );
                remarks.say(row, note);
            }
            continue;
        }
        let (whole, is_last) = (table.with_merged_cells(row), index + 1 == all.len());
        let title = (index == 0 && opens_with_title(table, all)).then(|| table.line(row));
        match whole.alone().or(title) {
            // A cloze card holds its own answer, and a template numbers its empty rows.
            Some(line) if line.contains("{{c") || asks(line) => rows.push(whole),
            Some(line) if line.parse::<f64>().is_ok() && header.is_some() => rows.push(whole),
            Some(line) if is_title(line) || (rows.is_empty() && header.is_none() && !is_last) => {
                let note =
                    note!("line-read-as-title", "`{line}` was read as a title, not as a question", line);
                remarks.say(row, note);
            }
            // It may be a subheading, unless nothing follows it.
            Some(line) if !is_last => remarks.leave_out(row, line, Unasked::NoAnswer),
            _ => rows.push(whole),
        }
    }
    if header.is_none() && cards::is_unlike_the_rest(&rows) {
        let row = rows.remove(0);
        let doubt = warning!("row-read-as-header", "`{row}` was read as a header", row = table.shown(&row));
        let fix = phrase!("if it is a question, put a row `Question, Answer` above it; if not, in its place");
        remarks.say(&row, doubt.fix(fix));
    }
    rows
}
