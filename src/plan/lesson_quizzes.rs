//! A section's `quiz` as the sums or the questions of one maze. Formats freeze this.

use std::collections::HashMap;
use std::sync::Arc;

use super::labels::Labels;
use super::section::curve::progress;
use super::typefaces::Typefaces;
use crate::diagnostic::{Diagnostic, Result};
use crate::maze::lesson::{DecimalMark, Listed, Notation, Operation, Question, Quiz, Stage, Sums};
use crate::spec::age::AgeGroup;
use crate::spec::lessons::{QuizSource, SumsSource};
use crate::spec::{Spec, questions};

pub struct Quizzes<'a> {
    spec: &'a Spec,
    labels: &'a Labels,
    typefaces: &'a Typefaces,
    /// The lists that have been read and checked, by section and by place in its list of quizzes.
    checked: HashMap<(usize, usize), Arc<[Question]>>,
}

impl<'a> Quizzes<'a> {
    pub fn new(spec: &'a Spec, labels: &'a Labels, typefaces: &'a Typefaces) -> Self {
        Self { spec, labels, typefaces, checked: HashMap::new() }
    }

    /// For the maze at `place` in the section at `index`.
    pub fn of(&mut self, source: QuizSource, index: usize, place: usize) -> Result<Quiz> {
        let section = &self.spec.book.section[index];
        let (count, quizzes) = (section.count.0 as usize, section.quiz.0.len());
        let key = (index, place % quizzes);
        let known = self.checked.get(&key).cloned();
        let (questions, turn) = match source {
            QuizSource::Sums(sums) => {
                let age = section.age.map(|age| age.group_at(progress(place, count)));
                return self.sums(sums, age).map(Quiz::Sums);
            }
            // Stored books depend on each maze picking from a file at random.
            QuizSource::File(name) => (known.map_or_else(|| self.file(&name), Ok)?, None),
            QuizSource::Questions(questions) => {
                let turn = (place / quizzes, (count - place % quizzes).div_ceil(quizzes));
                (known.map_or_else(|| self.check(questions), Ok)?, Some(turn))
            }
        };
        self.checked.insert(key, questions.clone());
        Ok(Quiz::Listed(Listed { questions, decimal_mark: self.decimal_mark(), turn }))
    }

    fn decimal_mark(&self) -> DecimalMark {
        if self.labels.get("decimal_mark") == "," { DecimalMark::Comma } else { DecimalMark::Point }
    }

    fn file(&self, name: &str) -> Result<Arc<[Question]>> {
        self.check(questions::read(&self.spec.inputs, name)?.into()).map_err(|cause| cause.about(name))
    }

    fn check(&self, questions: Arc<[Question]>) -> Result<Arc<[Question]>> {
        for question in questions.iter() {
            let Question { prompt, answer, wrong } = question;
            wrong.iter().chain([prompt, answer]).try_for_each(|text| self.typefaces.text.check(text))?;
            if !question.has_wrong_answer(&questions, self.decimal_mark()) {
                return Err(Diagnostic::error(format!("there is no wrong answer to offer for “{prompt}”"))
                    .fix("write one after its right answer"));
            }
        }
        Ok(questions)
    }

    fn sums(&self, source: SumsSource, age: Option<AgeGroup>) -> Result<Sums> {
        let SumsSource { operation, up_to, tables, may_carry } = source;
        let stage = match age {
            Some(AgeGroup::Preschool | AgeGroup::Early) => Stage::UpToEight,
            Some(AgeGroup::Junior | AgeGroup::Senior) | None => Stage::NineToTwelve,
            Some(AgeGroup::Adult) => Stage::Older,
        };
        let (usual_tables, last): (Vec<u64>, u64) = match age {
            Some(AgeGroup::Preschool) if operation == Operation::Mixed => (Vec::new(), 5),
            Some(AgeGroup::Preschool) => (vec![2], 5),
            Some(AgeGroup::Early) => (vec![2, 5, 10], 10),
            None => ((2..=10).collect(), 10),
            Some(AgeGroup::Junior | AgeGroup::Adult | AgeGroup::Senior) => ((2..=12).collect(), 12),
        };
        let needs_tables = !tables.is_empty() || matches!(operation, Operation::Times | Operation::Divide);
        let tables = if tables.is_empty() { usual_tables } else { tables };
        let tables =
            tables.into_iter().map(|table| (table, up_to.map_or(last, |most| last.min(most / table))));
        let tables: Vec<(u64, u64)> = tables.filter(|&(_, last)| last > 0).collect();
        if tables.is_empty() && needs_tables {
            return Err(
                Diagnostic::error("these tables start above `up_to`").fix("raise `up_to`, or remove it")
            );
        }
        let [times, divide] = ["sum_times", "sum_divide"].map(|label| self.labels.get(label).to_owned());
        // Asking for a label counts as using it, and one that is left in English is then reported.
        let has_shares = matches!(operation, Operation::Fractions | Operation::Percent);
        let share = if has_shares { self.labels.get("sum_share").to_owned() } else { String::new() };
        Ok(Sums {
            operation,
            stage,
            notation: Notation { times, divide, share, decimal_mark: self.decimal_mark() },
            up_to: up_to.unwrap_or(usual_limit(operation, age, stage)),
            tables,
            may_carry,
        })
    }
}

/// The largest number in a sum, where the author names none.
fn usual_limit(operation: Operation, age: Option<AgeGroup>, stage: Stage) -> u64 {
    let by_stage = |limits: [u64; 3]| limits[stage as usize];
    match (operation, age) {
        (Operation::Decimals, _) => by_stage([2, 10, 10]),
        (Operation::Negative, _) => by_stage([10, 20, 30]),
        (Operation::Fractions | Operation::Equations, _) => by_stage([20, 60, 100]),
        (Operation::Percent, _) => by_stage([40, 200, 300]),
        (_, Some(AgeGroup::Preschool)) => 10,
        (_, Some(AgeGroup::Early) | None) => 20,
        (_, Some(AgeGroup::Junior | AgeGroup::Adult | AgeGroup::Senior)) => 100,
    }
}
