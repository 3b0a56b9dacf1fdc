//! A teacher's file of questions: a row for each, with its right answer and then any wrong ones.

use super::class_list::{Table, Words, tidy};
use super::{Inputs, spreadsheet};
use crate::diagnostic::{Diagnostic, Result};
use crate::maze::lesson::Question;

const LONGEST_QUESTION: usize = 200;
const LONGEST_ANSWER: usize = 60;
const SHAPE: &str = "write a row for each question: the question, its answer, and any wrong answers";

pub fn read(inputs: &Inputs, file: &str) -> Result<Vec<Question>> {
    let sheets = spreadsheet::read(inputs, file)?;
    let table = Table::new(file, sheets.first().map_or("", |sheet| &sheet.decoded.text))?;
    // Commas come last, since a question may well hold one.
    let readings = Table::DELIMITERS.map(|delimiter| table.rows(delimiter));
    let rows = readings.iter().min_by_key(|rows| rows.iter().filter(|row| row.filled() < 2).count());
    let mut rows = rows.map_or(&[][..], Vec::as_slice);
    let [mut prompt, mut answer] = [0, 1];
    let mut wrong: Option<Vec<usize>> = None;
    if let Some((first, rest)) = rows.split_first()
        && let Some(column) = first.cells.iter().position(|cell| Words::get().is_all("question", cell))
    {
        let is_wrong = |&column: &usize| Words::get().has("wrong_answer", &first.cells[column]);
        let is_answer =
            |&column: &usize| Words::get().has("answer", &first.cells[column]) && !is_wrong(&column);
        (prompt, rows) = (column, rest);
        answer = (0..first.cells.len()).find(is_answer).unwrap_or(prompt + 1);
        // Under a header, a column such as "Notes" holds no answers.
        wrong = Some(
            (0..first.cells.len())
                .filter(|column| is_wrong(column) || first.cells[*column].is_empty())
                .collect(),
        );
        wrong.iter_mut().for_each(|columns| {
            columns.extend(first.cells.len()..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0))
        });
    }
    let mut questions = Vec::new();
    for row in rows {
        let cell = |column: usize| tidy(row.cell(column));
        let columns = wrong.clone().unwrap_or_else(|| (2..row.cells.len()).collect());
        let wrong: Vec<String> = columns.into_iter().map(cell).filter(|wrong| !wrong.is_empty()).collect();
        let question = Question { prompt: cell(prompt), answer: cell(answer), wrong };
        check(&question).map_err(|cause| table.blame(row, cause))?;
        questions.push(question);
    }
    if questions.is_empty() {
        return Err(Diagnostic::error("the file has no questions").fix(SHAPE).about(file));
    }
    let has_choice = |question: &Question| {
        let can_borrow = || questions.iter().any(|other| question.may_borrow(&other.answer));
        !question.wrong.is_empty() || question.answer.parse::<u32>().is_ok() || can_borrow()
    };
    if !questions.iter().all(has_choice) {
        let cause = Diagnostic::error("there is no wrong answer to offer");
        return Err(cause.fix("write one after each right answer").about(file));
    }
    Ok(questions)
}

fn check(Question { prompt, answer, wrong }: &Question) -> Result<()> {
    let is_long = |text: &String, most: usize| text.chars().count() > most;
    if prompt.is_empty() || answer.is_empty() {
        Err(Diagnostic::error("this row lacks its question or its answer").fix(SHAPE))
    } else if wrong.iter().any(|wrong| wrong.to_lowercase() == answer.to_lowercase()) {
        Err(Diagnostic::error(format!("`{answer}` is both the right answer and a wrong one"))
            .fix("change the wrong one"))
    } else if is_long(prompt, LONGEST_QUESTION)
        || wrong.iter().chain([answer]).any(|text| is_long(text, LONGEST_ANSWER))
    {
        Err(Diagnostic::error(
            "this row is over the limit of 200 characters for a question, or 60 for an answer",
        )
        .fix("shorten it"))
    } else {
        Ok(())
    }
}
