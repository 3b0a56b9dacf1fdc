//! Finding the header of a file of questions, and which of its columns hold what.

use super::MOST_COLUMNS;
use super::cards::is_comment;
use super::heading::{ColumnHeading, QuestionColumn, split_words};
use crate::diagnostic::{Phrase, Result};
use crate::spec::table::{Row, Words, has_digit, tidy, words_of};

/// A template may have this many lines of advice above its header.
const HEADER_ROWS: usize = 20;
/// A heading that is not known has no more words than this, or it is a question.
const WORDS_IN_HEADING: usize = 3;

pub struct QuestionHeader {
    pub row: usize,
    /// The first row under it.
    pub end: usize,
    pub cells: Vec<String>,
    headings: Vec<ColumnHeading>,
}

#[derive(Default)]
pub struct Columns {
    pub question: usize,
    /// They hold the right answer, or name it among the `options`.
    pub keys: Vec<usize>,
    /// In the order of their numbers or letters.
    pub options: Vec<usize>,
    pub wrong: Vec<usize>,
    /// Those under headings that are not known, which are not used.
    pub unknown: Vec<usize>,
    pub kind: Option<usize>,
    pub asks_for_label: bool,
    /// What a message calls each column.
    pub names: Vec<String>,
}

impl Columns {
    pub fn used(&self) -> impl Iterator<Item = usize> {
        [&self.keys, &self.options, &self.wrong].into_iter().flatten().copied().chain([self.question])
    }

    pub fn named(&self, columns: &[usize]) -> Vec<Phrase> {
        let name = |&column: &usize| match self.names.get(column).filter(|name| !name.is_empty()) {
            Some(name) => phrase!("`{name}`", name),
            None => phrase!("column {number}", number = column + 1),
        };
        columns.iter().map(name).collect()
    }
}

fn is_short(cell: &str) -> bool {
    words_of(cell).len() <= WORDS_IN_HEADING && !cell.contains('?')
}

/// Whether a row starts like "Front, Back" or "English, French".
fn names_sides(row: &Row) -> bool {
    let is_side = |cell: &&String| {
        let (known, words) = (Words::get(), words_of(cell));
        let lists = ["card_front", "card_back", "card_side", "language", "question", "answer"];
        let is_listed = |word: &String| lists.iter().any(|list| known.lists(list, word));
        // "de, en" and "a, b" are as likely to be a question.
        words.iter().all(is_listed)
            && (words.concat().len() > 2 || (cell.len() == 2 && cell.chars().all(char::is_uppercase)))
    };
    let mut sides = row
        .cells
        .iter()
        .filter(|cell| !cell.is_empty() && ColumnHeading::of(cell).holds != QuestionColumn::Other);
    let has = |list: &str| row.cells.iter().any(|cell| Words::get().is_all(list, cell));
    sides.by_ref().take(2).filter(is_side).count() == 2 || (has("card_front") && has("card_back"))
}

impl QuestionHeader {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let is_full = |row: &Row| row.filled() > 1 && !is_comment(row);
        let first = rows.iter().position(is_full);
        let candidates = || (0..rows.len().min(HEADER_ROWS)).filter(|&index| rows[index].filled() > 1);
        let sure = candidates()
            .map(|index| Self::at(rows, index))
            .find(|header| header.is_sure(Some(header.row) == first));
        // In a list of languages or of such words, the first row is like the rest.
        let is_alone =
            |&index: &usize| names_sides(&rows[index]) && !rows.get(index + 1).is_some_and(names_sides);
        sure.or_else(|| first.filter(is_alone).map(|index| Self::at(rows, index)))
    }

    fn at(rows: &[Row], index: usize) -> Self {
        let mut cells: Vec<String> =
            rows[index].cells.iter().take(MOST_COLUMNS).map(|cell| tidy(cell)).collect();
        let mut end = index + 1;
        // Socrative names the options in a second row.
        let is_option = |cell: &String| {
            let heading = ColumnHeading::of(cell);
            cell.is_empty()
                || (heading.is_sure
                    && cell.len() > 2
                    && matches!(heading.holds, QuestionColumn::Choice(Some(_))))
        };
        if let Some(second) = rows.get(end).filter(|row| row.filled() > 1 && row.cells.iter().all(is_option))
        {
            for (cell, lower) in cells.iter_mut().zip(&second.cells).filter(|(_, lower)| !lower.is_empty()) {
                *cell = tidy(lower);
            }
            end += 1;
        }
        let mut headings: Vec<ColumnHeading> = cells.iter().map(|cell| ColumnHeading::of(cell)).collect();
        // The "A" of "Q, A" is no option.
        let choices: Vec<usize> =
            (0..cells.len()).filter(|&at| matches!(headings[at].holds, QuestionColumn::Choice(_))).collect();
        if let [only] = choices[..]
            && cells[only].eq_ignore_ascii_case("a")
        {
            headings[only].holds = QuestionColumn::Answer;
        }
        Self { row: index, end, cells, headings }
    }

    fn holding(&self, is_wanted: impl Fn(QuestionColumn) -> bool) -> Vec<usize> {
        (0..self.cells.len())
            .filter(|&at| !self.cells[at].is_empty() && is_wanted(self.headings[at].holds))
            .collect()
    }

    /// `is_first` says whether no row above it could be a question.
    fn is_sure(&self, is_first: bool) -> bool {
        let sure = |is_wanted: fn(QuestionColumn) -> bool| {
            self.holding(is_wanted).into_iter().filter(|&at| self.headings[at].is_sure).collect::<Vec<_>>()
        };
        let questions = sure(|holds| holds == QuestionColumn::Question);
        let answers = sure(|holds| {
            matches!(
                holds,
                QuestionColumn::Answer
                    | QuestionColumn::Right
                    | QuestionColumn::Wrong
                    | QuestionColumn::Choice(_)
            )
        });
        // "right", "b" and "3" are answers as well as headings.
        let plain = answers.iter().filter(|&&at| {
            Words::get().has("answer", &self.cells[at]) || Words::get().has("option", &self.cells[at])
        });
        // "Question 1" is a question if its answer is 4, and so is the "Q" of an alphabet.
        let is_word = |&at: &usize| self.cells[at].len() > 1 && !has_digit(&self.cells[at]);
        let has_word_for_answer = answers.iter().any(|&at| self.cells[at].len() > 2);
        match plain.count() {
            _ if !questions.is_empty() && has_word_for_answer => true,
            _ if !questions.is_empty() => {
                let is_q_and_a = self.cells.iter().any(|cell| cell.eq_ignore_ascii_case("a"));
                (is_first && (questions.iter().any(is_word) || is_q_and_a))
                    || (answers.len() > 1 && questions.iter().any(is_word))
            }
            0 => false,
            1 => is_first && self.cells.iter().all(|cell| is_short(cell)),
            count => is_first || count > 2,
        }
    }

    /// `width` is that of the widest row.
    pub fn columns(&self, width: usize) -> Result<Columns> {
        let holding = |wanted: QuestionColumn| self.holding(|holds| holds == wanted);
        let mut unknown = holding(QuestionColumn::Unknown);
        // The front of a card is its question, wherever it stands.
        let is_side = |list: &str, at: usize| Words::get().is_all(list, &self.cells[at]);
        unknown.sort_by_key(|&at| (!is_side("card_front", at), is_side("card_back", at)));
        let mut columns = Columns {
            names: self.cells.clone(),
            kind: holding(QuestionColumn::Type).first().copied(),
            ..Columns::default()
        };
        let mut questions = holding(QuestionColumn::Question);
        // "Question" may be its title or number, where another column is its text.
        questions.sort_by_key(|&at| {
            (!self.headings[at].is_sure, !Words::get().has("question_text", &self.cells[at]))
        });
        columns.question = match questions.first() {
            Some(&column) => column,
            None if !unknown.is_empty() => unknown.remove(0),
            None => {
                return Err(error!(
                    "no-question-column",
                    "none of the columns {columns} holds the questions",
                    "head their column `Question`",
                    columns = columns.named(&self.holding(|_| true))
                ));
            }
        };
        columns.options = self.holding(|holds| matches!(holds, QuestionColumn::Choice(_)));
        columns.wrong = holding(QuestionColumn::Wrong);
        self.choose_keys(&mut columns, unknown.clone())?;
        unknown.retain(|column| !columns.keys.contains(column));
        columns.unknown = unknown;
        columns.options.sort_by_key(|&at| {
            if let QuestionColumn::Choice(place) = self.headings[at].holds { place } else { None }
        });
        columns.asks_for_label = columns.keys.iter().any(|&at| self.headings[at].asks_for_label);
        // A heading reaches over the columns without one that follow it.
        for column in columns.question + 1..width.min(MOST_COLUMNS) {
            if self.cells.get(column).is_none_or(String::is_empty) {
                let follows = |kind: &[usize]| kind.contains(&(column - 1));
                match () {
                    _ if columns.options.is_empty() && columns.keys.is_empty() => columns.keys.push(column),
                    _ if columns.options.is_empty() => columns.wrong.push(column),
                    _ if follows(&columns.options) => columns.options.push(column),
                    _ if follows(&columns.keys) && column < self.cells.len() => columns.keys.push(column),
                    _ => {}
                }
            }
        }
        if columns.keys.is_empty() && columns.options.is_empty() {
            let all = columns.named(&self.holding(|_| true));
            let cause = error!(
                "no-answer-column",
                "none of the columns {columns} holds the right answer",
                "head its column `Answer`",
                columns = all
            );
            return Err(cause);
        }
        Ok(columns)
    }

    fn choose_keys(&self, columns: &mut Columns, unknown: Vec<usize>) -> Result<()> {
        let holding = |wanted: QuestionColumn| self.holding(|holds| holds == wanted);
        let (right, answers) = (holding(QuestionColumn::Right), holding(QuestionColumn::Answer));
        let says_answer = |&at: &usize| Words::get().has("answer", &split_words(&self.cells[at]).join(" "));
        let doubt = |candidates: &[usize]| {
            Err(error!(
                "several-answer-columns",
                "it is not clear which column holds the right answer: {columns}",
                "head that one `Correct answer`, and any wrong ones `Wrong`",
                columns = columns.named(candidates)
            ))
        };
        let is_pair_of_sides = Words::get().has("language", &self.cells[columns.question])
            || holding(QuestionColumn::Question).is_empty();
        columns.keys = match (&right[..], &answers[..]) {
            ([_, ..], [_, _, ..]) if columns.options.is_empty() => {
                columns.options = answers;
                right
            }
            // "Correct" beside one "Answer" may be a tick.
            ([_, ..], [_]) if !right.iter().any(says_answer) && columns.options.is_empty() => {
                return doubt(&[answers, right].concat());
            }
            ([_, ..], _) => right,
            ([], [_]) => answers,
            ([], [_, _, ..]) => return doubt(&answers),
            // "Answer 1" beside wrong ones is the only answer.
            ([], []) if columns.options.len() == 1 && !columns.wrong.is_empty() => {
                std::mem::take(&mut columns.options)
            }
            ([], []) if !columns.options.is_empty() || unknown.is_empty() => Vec::new(),
            ([], []) if unknown.len() == 1 || is_pair_of_sides => {
                let back = unknown.iter().find(|&&at| Words::get().is_all("card_back", &self.cells[at]));
                vec![*back.unwrap_or(&unknown[0])]
            }
            ([], []) => return doubt(&unknown),
        };
        Ok(())
    }
}
