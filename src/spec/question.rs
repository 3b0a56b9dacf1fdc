//! One of the author's own questions, from the spec or from a file.

use crate::diagnostic::{Diagnostic, Result};

const LONGEST_QUESTION: usize = 200;
const LONGEST_ANSWER: usize = 60;

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: String,
    pub answer: String,
    /// The likeliest first.
    pub wrong: Vec<String>,
}

impl Question {
    /// Refuses one that cannot be asked, wherever it was written.
    pub fn check(&self) -> Result<()> {
        let Self { prompt, answer, wrong } = self;
        let is_long = |text: &String, most: usize| text.chars().count() > most;
        let (cause, fix) = if prompt.is_empty() || answer.is_empty() {
            (
                "this row lacks its question or its answer".into(),
                "write a row for each question: the question, its answer, and any wrong answers",
            )
        } else if wrong.iter().any(|wrong| wrong.to_lowercase() == answer.to_lowercase()) {
            (format!("`{answer}` is both the right answer and a wrong one"), "change the wrong one")
        } else if is_long(prompt, LONGEST_QUESTION)
            || wrong.iter().chain([answer]).any(|text| is_long(text, LONGEST_ANSWER))
        {
            let limit = "this row is over the limit of 200 characters for a question, or 60 for an answer";
            (limit.into(), "shorten it")
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(cause).fix(fix))
    }
}
