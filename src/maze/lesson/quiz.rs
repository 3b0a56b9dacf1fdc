//! Numbered questions at forks, with an answer on each way out.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::forks::{self, Fork};
use super::sums::{Sums, slips};
use super::trail::are_alike;
use super::{Asked, Mark, Marks, Role};
use crate::maze::Maze;
use crate::number::number;
use crate::random::Random;

pub const AMPLE_CELLS: u64 = 42;
const CELLS_PER_QUESTION: usize = 12;
const FEWEST_QUESTIONS: usize = 3;
/// The first so many must be on the route.
const FEWEST_ON_ROUTE: usize = 2;
/// White numbers on black dots are told from the answers at a glance, and the built-in fonts have them.
const NUMBERS: [&str; 12] = ["❶", "❷", "❸", "❹", "❺", "❻", "❼", "❽", "❾", "❿", "⓫", "⓬"];
/// These stand for answers that are too long for a cell. There is one for each way out of a crossroads.
const LETTERS: [&str; 3] = ["A", "B", "C"];
/// Values that differ by less than this differ only by rounding.
const SAME_VALUE: f64 = 1e-9;
const LONGEST_IN_CELL: usize = 6;

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: String,
    pub answer: String,
    /// The likeliest first.
    pub wrong: Vec<String>,
}

#[derive(Debug)]
pub enum Source {
    Sums(Sums),
    /// The teacher's own. There is at least one, and each has a wrong answer or can borrow one.
    Listed(Arc<[Question]>),
}

#[derive(Debug)]
pub struct Quiz(pub Source);

impl Question {
    /// Its own wrong answers, then slips of a number, then the answers to the other questions.
    pub(super) fn wrong_answers(&self, others: &[Question], random: &mut Random) -> Vec<String> {
        let mut borrowed: Vec<&String> = others.iter().map(|other| &other.answer).collect();
        random.shuffle(&mut borrowed);
        borrowed.retain(|other| self.may_borrow(other));
        // A word among numbers would give itself away.
        borrowed.sort_by_key(|other| value_of(other).is_some() != value_of(&self.answer).is_some());
        let number = self.answer.parse::<u32>().ok();
        let slips = number.map(|number| slips(number.into(), random)).unwrap_or_default();
        let mut wrong: Vec<String> = Vec::new();
        for answer in self.wrong.iter().chain(&slips).chain(borrowed) {
            let is_new = !wrong.iter().chain([&self.answer]).any(|known| are_alike(known, answer));
            wrong.extend((is_new && wrong.len() < LETTERS.len() - 1).then(|| answer.clone()));
        }
        wrong
    }

    /// Whether another question's answer is surely not this one's, as "0.5" is that of "1/2".
    pub fn may_borrow(&self, other: &str) -> bool {
        let values = value_of(&self.answer).zip(value_of(other));
        !are_alike(&self.answer, other) && values.is_none_or(|(own, other)| (own - other).abs() > SAME_VALUE)
    }
}

/// Of a number, a decimal, a fraction or a percentage.
fn value_of(answer: &str) -> Option<f64> {
    // This spells out "½".
    let answer: String = answer.nfkc().collect();
    match (answer.split_once(['/', '⁄']), answer.strip_suffix('%')) {
        (Some((above, below)), _) => Some(number(above)? / number(below)?).filter(|value| value.is_finite()),
        (_, Some(hundredths)) => Some(number(hundredths)? / 100.0),
        _ => number(&answer),
    }
}

impl Quiz {
    /// The longest answer that it may print, in characters.
    fn longest_answer(&self) -> usize {
        match &self.0 {
            Source::Sums(sums) => sums.largest().to_string().len(),
            Source::Listed(questions) => {
                let answers =
                    questions.iter().flat_map(|question| question.wrong.iter().chain([&question.answer]));
                answers.map(|answer| answer.chars().count()).max().unwrap_or(0)
            }
        }
    }

    pub fn has_sums(&self) -> bool {
        matches!(self.0, Source::Sums(_))
    }

    /// Whether the cells hold letters, and the answers are listed with the questions.
    fn is_lettered(&self) -> bool {
        self.longest_answer() > LONGEST_IN_CELL
    }

    pub fn longest_mark(&self) -> usize {
        if self.is_lettered() { 1 } else { self.longest_answer() }
    }

    /// The questions that a maze of so many cells gets.
    fn questions_in(&self, cells: usize) -> usize {
        let wanted = (cells / CELLS_PER_QUESTION).clamp(FEWEST_QUESTIONS, NUMBERS.len());
        match &self.0 {
            Source::Sums(_) => wanted,
            Source::Listed(questions) => wanted.min(questions.len()),
        }
    }

    /// Those on the route, and those down wrong ways.
    fn wanted(&self, maze: &Maze) -> [usize; 2] {
        let all = self.questions_in(maze.grid().len());
        [all - all / 3, all / 3]
    }

    fn forks(&self, maze: &Maze) -> Vec<Fork> {
        // A question such as "true or false" has only two answers.
        let most_ways = if self.has_sums() { LETTERS.len() } else { 2 };
        forks::choose(maze, self.wanted(maze), most_ways)
    }

    /// How many more forks the maze must have, and how many more it should.
    pub(super) fn lacking_forks(&self, maze: &Maze) -> (usize, usize) {
        let (forks, [on_route, off_route]) = (self.forks(maze), self.wanted(maze));
        let found = forks.iter().filter(|fork| fork.is_on_route).count();
        (on_route.min(FEWEST_ON_ROUTE).saturating_sub(found), on_route + off_route - forks.len())
    }

    fn questions(&self, count: usize, random: &mut Random) -> Vec<Question> {
        match &self.0 {
            Source::Sums(sums) => sums.questions(count, random),
            Source::Listed(all) => {
                let mut chosen: Vec<&Question> = all.iter().collect();
                random.shuffle(&mut chosen);
                let whole = |question: &Question| Question {
                    wrong: question.wrong_answers(all, random),
                    ..question.clone()
                };
                chosen.into_iter().take(count).map(whole).collect()
            }
        }
    }

    pub(super) fn marks(&self, maze: &Maze, random: &mut Random) -> Marks {
        let mut forks = self.forks(maze);
        // Numbered in the order of the cells, so that the numbers do not give the route away.
        forks.sort_by_key(|fork| fork.cell);
        let (questions, mut marks) = (self.questions(forks.len(), random), Marks::default());
        for ((fork, question), number) in forks.iter().zip(questions).zip(NUMBERS) {
            let mut answers: Vec<String> =
                [question.answer].into_iter().chain(question.wrong).take(fork.ways.len()).collect();
            let mut choices = Vec::new();
            if self.is_lettered() {
                let mut letters: Vec<String> =
                    LETTERS[..answers.len()].iter().map(|&letter| letter.into()).collect();
                random.shuffle(&mut letters);
                choices = letters.iter().cloned().zip(answers).collect();
                choices.sort();
                answers = letters;
            }
            marks.list.push(Mark { cell: fork.cell, text: number.into(), role: Role::Number });
            marks.questions.push(Asked {
                cell: fork.cell,
                prompt: question.prompt,
                answer: answers[0].clone(),
                choices,
            });
            for (index, (&cell, text)) in fork.ways.iter().zip(answers).enumerate() {
                marks.list.push(Mark {
                    cell,
                    text,
                    role: if index == 0 { Role::Right } else { Role::Wrong },
                });
            }
        }
        marks
    }
}
