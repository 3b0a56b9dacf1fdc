//! A section's `quiz` as the sums or the questions of one maze.

use std::sync::Arc;

use super::asking::{Listed, Questions};
use super::sums::{AgeBand, Notation, Sums};
use super::values::DecimalMark;
use crate::diagnostic::Result;
use crate::family::Request;
use crate::spec::age::AgeGroup;
use crate::spec::lessons::{Operation, QuizSource, SumsSource};
use crate::spec::question::Question;
use crate::spec::questions;

pub fn read(request: &mut Request, source: QuizSource) -> Result<Questions> {
    let (section, place) = (request.keys, request.place);
    let (count, quizzes) = (section.count.0 as usize, section.quiz.0.len());
    let key = format!("quiz.{}", place % quizzes);
    let (questions, turn) = match source {
        QuizSource::Sums(source) => return sums(request, source).map(Questions::Sums),
        // Stored books depend on each maze picking from a file at random.
        QuizSource::File(name) => (request.once(&key, |request| file(request, &name))?, None),
        QuizSource::Questions(questions) => {
            let turn = (place / quizzes, (count - place % quizzes).div_ceil(quizzes));
            (request.once(&key, |request| checked(request, questions))?, Some(turn))
        }
    };
    Ok(Questions::Listed(Listed { questions, decimal_mark: decimal_mark(request), turn }))
}

fn decimal_mark(request: &Request) -> DecimalMark {
    if request.supplies.label("decimal_mark") == "," { DecimalMark::Comma } else { DecimalMark::Point }
}

fn file(request: &Request, name: &str) -> Result<Arc<[Question]>> {
    checked(request, questions::read(&request.spec.inputs, name)?.into())
        .map_err(|cause| cause.about_file(name))
}

fn checked(request: &Request, questions: Arc<[Question]>) -> Result<Arc<[Question]>> {
    for question in questions.iter() {
        let Question { prompt, answer, wrong } = question;
        wrong.iter().chain([prompt, answer]).try_for_each(|text| request.supplies.check_text(text))?;
        if !question.has_wrong_answer(&questions, decimal_mark(request)) {
            return Err(error!(
                "no-wrong-answer",
                "there is no wrong answer to offer for “{question}”",
                "write one after its right answer",
                question = prompt
            ));
        }
    }
    Ok(questions)
}

fn sums(request: &Request, source: SumsSource) -> Result<Sums> {
    let age = request.age;
    let SumsSource { operation, up_to, tables, may_carry } = source;
    let stage = match age {
        Some(AgeGroup::Preschool | AgeGroup::Early) => AgeBand::UpToEight,
        Some(AgeGroup::Junior | AgeGroup::Senior) | None => AgeBand::NineToTwelve,
        Some(AgeGroup::Adult) => AgeBand::Older,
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
    let tables = tables.into_iter().map(|table| (table, up_to.map_or(last, |most| last.min(most / table))));
    let tables: Vec<(u64, u64)> = tables.filter(|&(_, last)| last > 0).collect();
    if tables.is_empty() && needs_tables {
        return Err(error!(
            "tables-above-limit",
            "these tables start above `up_to`", "raise `up_to`, or remove it"
        ));
    }
    let [times, divide] = ["sum_times", "sum_divide"].map(|label| request.supplies.label(label).to_owned());
    // Asking for a label counts as using it, and one that is left in English is then reported.
    let has_shares = matches!(operation, Operation::Fractions | Operation::Percent);
    let share = if has_shares { request.supplies.label("sum_share").to_owned() } else { String::new() };
    Ok(Sums {
        operation,
        stage,
        notation: Notation { times, divide, share, decimal_mark: decimal_mark(request) },
        up_to: up_to.unwrap_or(usual_limit(operation, age, stage)),
        tables,
        may_carry,
    })
}

/// The largest number in a sum, where the author names none.
fn usual_limit(operation: Operation, age: Option<AgeGroup>, stage: AgeBand) -> u64 {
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
