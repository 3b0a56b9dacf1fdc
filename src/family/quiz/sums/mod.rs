//! Sums, and the mistakes that children make in them.

mod equations;
mod parts;
mod signed;
mod whole;

use super::values::{DecimalMark, are_equal, value_of};
use crate::basics::random::Random;
use crate::spec::lessons::Operation;
use crate::spec::question::Question;

/// What young children, who have not met letters for numbers, get in place of x.
pub const MISSING_NUMBER: &str = "?";
/// A sheet repeats a sum only if so many tries find no other.
const TRIES_FOR_A_NEW_SUM: usize = 30;
/// As in "11/12".
const LONGEST_FRACTION: usize = 5;

/// How far the solver has come. It decides which sorts of fraction, decimal and so on are asked.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum AgeBand {
    UpToEight,
    NineToTwelve,
    Older,
}

/// How the book's language writes sums, with `{a}` and `{b}` for their numbers.
#[derive(Debug)]
pub struct Notation {
    pub times: String,
    pub divide: String,
    /// A fraction or a percentage of an amount.
    pub share: String,
    pub decimal_mark: DecimalMark,
}

#[derive(Debug)]
pub struct Sums {
    pub operation: Operation,
    pub stage: AgeBand,
    pub notation: Notation,
    /// The largest number, but for those of the tables. It is at least the operation's least limit.
    pub up_to: u64,
    /// In multiplying and dividing, each table with the number that it is taken up to.
    pub tables: Vec<(u64, u64)>,
    pub may_carry: bool,
}

impl Sums {
    /// In characters. A wrong answer may have one more.
    pub(super) fn longest_answer(&self) -> usize {
        let digits = |number: u64| number.to_string().len();
        let product = self.tables.iter().map(|(table, last)| table * last).max().unwrap_or(0);
        match self.operation {
            Operation::Times => digits(product),
            Operation::Divide => digits(self.tables.iter().map(|&(_, last)| last).max().unwrap_or(0)),
            Operation::Mixed => digits(product.max(self.up_to)),
            Operation::Fractions if self.stage > AgeBand::UpToEight => {
                LONGEST_FRACTION.max(digits(self.up_to))
            }
            Operation::Decimals => digits(self.up_to) + 2,
            Operation::Negative => digits(self.up_to) + 1,
            _ => digits(self.up_to),
        }
    }

    /// What stands for the number that is asked for, in an equation.
    pub fn unknown(&self) -> Option<&'static str> {
        let name = if self.stage == AgeBand::UpToEight { MISSING_NUMBER } else { "x" };
        (self.operation == Operation::Equations).then_some(name)
    }

    pub(super) fn questions(&self, count: usize, random: &mut Random) -> Vec<Question> {
        let mut operations = vec![self.operation];
        if self.operation == Operation::Mixed {
            operations = vec![Operation::Add, Operation::Subtract, Operation::Times, Operation::Divide];
            operations.retain(|operation| !operation.has_tables() || !self.tables.is_empty());
            random.shuffle(&mut operations);
        }
        let mut questions: Vec<Question> = Vec::new();
        for &operation in operations.iter().cycle().take(count) {
            let is_new = |question: &Question| questions.iter().all(|asked| asked.prompt != question.prompt);
            let new = (0..TRIES_FOR_A_NEW_SUM).map(|_| self.question(operation, random)).find(is_new);
            questions.push(new.unwrap_or_else(|| self.question(operation, random)));
        }
        questions
    }

    fn question(&self, operation: Operation, random: &mut Random) -> Question {
        let write = match operation {
            Operation::Fractions => parts::fraction,
            Operation::Decimals => parts::decimal,
            Operation::Percent => parts::percentage,
            Operation::Negative => signed::sum,
            Operation::Equations => equations::equation,
            _ => return whole::question(self, operation, random),
        };
        let Sum { prompt, answer, mut typical, near } = write(self, random);
        random.shuffle(&mut typical);
        let mark = self.notation.decimal_mark;
        let mut wrong: Vec<String> = Vec::new();
        for mistake in typical.into_iter().chain(near) {
            let is_new = wrong.iter().chain([&answer]).all(|known| !are_equal(known, &mistake, mark));
            wrong.extend(is_new.then_some(mistake));
        }
        let is_larger = |wrong: &String| Some(value_of(wrong, mark)? > value_of(&answer, mark)?);
        lead_with_either_side(&mut wrong, is_larger, random);
        Question { prompt, answer, wrong }
    }
}

/// A sum with every wrong answer that may be offered. At least two of those differ from each other and from the answer.
struct Sum {
    prompt: String,
    answer: String,
    /// What a misunderstanding gives.
    typical: Vec<String>,
    /// What a slip gives, for when those are too few or all on one side.
    near: Vec<String>,
}

/// Typical mistakes lean one way, which would teach a child always to take the largest answer, or the smallest.
fn lead_with_either_side<T>(mistakes: &mut [T], is_larger: impl Fn(&T) -> Option<bool>, random: &mut Random) {
    let leads_with_larger = random.chance(0.5);
    if let Some(place) = mistakes.iter().position(|wrong| is_larger(wrong) == Some(leads_with_larger)) {
        mistakes.swap(0, place);
    }
}

/// From `least` to `most`, or `least` if that is the larger.
fn between(least: i64, most: i64, random: &mut Random) -> i64 {
    least + random.below((most + 1 - least).max(1) as usize) as i64
}

fn one_of<T: Copy, const N: usize>(items: [T; N], random: &mut Random) -> T {
    items[random.below(N)]
}

fn written(pattern: &str, a: impl ToString, b: impl ToString) -> String {
    pattern.replace("{a}", &a.to_string()).replace("{b}", &b.to_string())
}

impl Sum {
    /// One whose answer is a count of something, as `write` shows it. No wrong answer is below 1.
    fn counting(prompt: String, answer: i64, typical: &[i64], write: impl Fn(i64) -> String) -> Self {
        let all = |numbers: &[i64]| numbers.iter().copied().filter(|&wrong| wrong > 0).map(&write).collect();
        Self {
            prompt,
            answer: write(answer),
            typical: all(typical),
            near: all(&[answer + 1, answer - 1, answer + 2]),
        }
    }

    fn whole(prompt: String, answer: i64, typical: &[i64]) -> Self {
        Self::counting(prompt, answer, typical, |number| number.to_string())
    }
}
