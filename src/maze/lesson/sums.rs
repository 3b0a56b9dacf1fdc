//! Sums, and the mistakes that children make in them.

use super::Question;
use crate::choice::choice;
use crate::random::Random;

choice!(Operation, "kind of sum" {
    Add = "add" | "addition" | "plus",
    Subtract = "subtract" | "subtraction" | "minus",
    Times = "times" | "multiply" | "multiplication",
    Divide = "divide" | "division",
});

/// A sheet repeats a sum only if so many tries find no other.
const TRIES_FOR_A_NEW_SUM: usize = 30;

#[derive(Debug)]
pub struct Sums {
    pub operation: Operation,
    /// How a sum is written, with `{a}` and `{b}` for its numbers.
    pub pattern: String,
    /// In adding and subtracting, the largest number. It is at least 2.
    pub up_to: u64,
    /// In multiplying and dividing, each table with the number that it is taken up to.
    pub tables: Vec<(u64, u64)>,
}

impl Sums {
    pub(super) fn largest(&self) -> u64 {
        match self.operation {
            Operation::Add | Operation::Subtract => self.up_to,
            Operation::Times => self.tables.iter().map(|(table, last)| table * last).max().unwrap_or(0),
            Operation::Divide => self.tables.iter().map(|&(_, last)| last).max().unwrap_or(0),
        }
    }

    pub(super) fn questions(&self, count: usize, random: &mut Random) -> Vec<Question> {
        let mut questions: Vec<Question> = Vec::new();
        while questions.len() < count {
            let is_new = |question: &Question| questions.iter().all(|asked| asked.prompt != question.prompt);
            let new = (0..TRIES_FOR_A_NEW_SUM).map(|_| self.question(random)).find(is_new);
            questions.push(new.unwrap_or_else(|| self.question(random)));
        }
        questions
    }

    fn question(&self, random: &mut Random) -> Question {
        let (table, last) = random.pick(&self.tables).unwrap_or((2, 2));
        let mut between = |least: u64, most: u64| least + random.below((most + 1 - least) as usize) as u64;
        // Totals from the upper part of the range are what the age is practising.
        let total = between((self.up_to / 3).max(2), self.up_to);
        let (part, factor) = (between(1, total - 1), between(last.min(2), last));
        let (a, b, answer) = match self.operation {
            Operation::Add => (part, total - part, total),
            Operation::Subtract => (total, part, total - part),
            Operation::Times => (factor, table, factor * table),
            Operation::Divide => (factor * table, table, factor),
        };
        let mut mistakes = self.mistakes(a, b, answer);
        random.shuffle(&mut mistakes);
        // Typical mistakes lean one way, which would teach a child always to take the largest answer, or the smallest.
        let leads_with_larger = random.chance(0.5);
        if let Some(place) =
            mistakes.iter().position(|&wrong| wrong != answer && (wrong > answer) == leads_with_larger)
        {
            mistakes.swap(0, place);
        }
        let question = Question {
            prompt: self.pattern.replace("{a}", &a.to_string()).replace("{b}", &b.to_string()),
            answer: answer.to_string(),
            wrong: mistakes.iter().map(u64::to_string).collect(),
        };
        Question { wrong: question.wrong_answers(&[], random), ..question }
    }

    fn mistakes(&self, a: u64, b: u64, answer: u64) -> Vec<u64> {
        let miscounted = [answer + 1, answer.saturating_sub(1)];
        let typical = match self.operation {
            // The ten that should be carried is lost.
            Operation::Add if a % 10 + b % 10 >= 10 && a.max(b) >= 10 => vec![answer - 10, answer - 10],
            // The wrong sign is read.
            Operation::Add => vec![a.abs_diff(b)],
            // The smaller digit is taken from the larger, or the borrowed ten is kept.
            Operation::Subtract if a % 10 < b % 10 => {
                vec![(a / 10 - b / 10) * 10 + b % 10 - a % 10, answer + 10]
            }
            Operation::Subtract => vec![a + b],
            // A neighbour in either table is recalled, or the numbers are added.
            Operation::Times => {
                return vec![answer + b, answer - b, answer + a, answer - a, a + b]
                    .into_iter()
                    .filter(|&wrong| wrong > 0)
                    .collect();
            }
            Operation::Divide => vec![b, answer + 2],
        };
        typical.into_iter().chain(miscounted).filter(|&wrong| wrong > 0).collect()
    }
}

/// What a miscount gives instead of this number.
pub(super) fn slips(number: u64, random: &mut Random) -> Vec<String> {
    let near = [number.checked_sub(2), number.checked_sub(1), Some(number + 1), Some(number + 2)];
    let mut near: Vec<String> = near.iter().flatten().map(u64::to_string).collect();
    random.shuffle(&mut near);
    near
}
