//! Numbered questions at forks, with an answer on each way out.

use std::sync::Arc;

use super::forks::{self, Fork};
use super::sums::{MISSING_NUMBER, Sums};
use super::values::DecimalMark;
use crate::basics::random::Random;
use crate::maze::Maze;
use crate::maze::marks::{Asked, Exercise, Mark, MarkRole, Marks, Shortfall};
use crate::spec::question::Question;

pub const AMPLE_CELLS: u64 = 42;
const CELLS_PER_QUESTION: usize = 12;
const FEWEST_QUESTIONS: usize = 3;
/// The first so many must be on the route.
const FEWEST_ON_ROUTE: usize = 2;
/// White numbers on black dots are told from the answers at a glance, and the built-in fonts have them.
const NUMBERS: [&str; 12] = ["❶", "❷", "❸", "❹", "❺", "❻", "❼", "❽", "❾", "❿", "⓫", "⓬"];
/// These stand for answers that are too long for a cell. There is one for each way out of a crossroads.
const LETTERS: [&str; 3] = ["A", "B", "C"];
const LONGEST_IN_CELL: usize = 6;
/// Stands in a young child's equation, to write the missing number on.
const BLANK: &str = "____";

/// The author's own questions.
#[derive(Debug)]
pub struct Listed {
    /// There is at least one, and each has a wrong answer or can be given one.
    pub questions: Arc<[Question]>,
    pub decimal_mark: DecimalMark,
    /// Where the mazes share out a long list, this one is the first number of the second, counted from 0.
    /// Otherwise each picks at random.
    pub turn: Option<(usize, usize)>,
}

#[derive(Debug)]
pub enum Questions {
    Sums(Sums),
    Listed(Listed),
}

impl Listed {
    /// Each with one wrong answer, and whether that is borrowed.
    fn choose(&self, count: usize, random: &mut Random) -> Vec<(Question, bool)> {
        let mut chosen: Vec<(usize, &Question)> = self.questions.iter().enumerate().collect();
        random.shuffle(&mut chosen);
        if let Some((turn, turns)) = self.turn.filter(|_| chosen.len() > count) {
            chosen.sort_by_key(|(index, _)| index % turns != turn);
        }
        let whole = |(_, question): (usize, &Question)| {
            let wrong = question.wrong_answer(&self.questions, self.decimal_mark, random);
            (Question { wrong: vec![wrong.text], ..question.clone() }, wrong.is_borrowed)
        };
        chosen.into_iter().take(count).map(whole).collect()
    }
}

impl Questions {
    /// The longest answer that it may print, in characters.
    fn longest_answer(&self) -> usize {
        match self {
            Self::Sums(sums) => sums.longest_answer(),
            Self::Listed(Listed { questions, .. }) => {
                let answers =
                    questions.iter().flat_map(|question| question.wrong.iter().chain([&question.answer]));
                answers.map(|answer| answer.chars().count()).max().unwrap_or(0)
            }
        }
    }

    pub fn sums(&self) -> Option<&Sums> {
        if let Self::Sums(sums) = self { Some(sums) } else { None }
    }

    pub fn listed(&self) -> Option<&Listed> {
        if let Self::Listed(listed) = self { Some(listed) } else { None }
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
        self.listed().map_or(wanted, |listed| wanted.min(listed.questions.len()))
    }

    /// Those on the route, and those down wrong ways.
    fn wanted(&self, maze: &Maze) -> [usize; 2] {
        let all = self.questions_in(maze.grid().len());
        [all - all / 3, all / 3]
    }

    fn forks(&self, maze: &Maze) -> Vec<Fork> {
        // A question such as "true or false" has only two answers.
        let most_ways = if self.sums().is_some() { LETTERS.len() } else { 2 };
        forks::choose(maze, self.wanted(maze), most_ways)
    }

    /// How many more forks the maze must have, and how many more it should.
    pub(super) fn shortfall(&self, maze: &Maze) -> Shortfall {
        let (forks, [on_route, off_route]) = (self.forks(maze), self.wanted(maze));
        let found = forks.iter().filter(|fork| fork.is_on_route).count();
        Shortfall {
            needed: on_route.min(FEWEST_ON_ROUTE).saturating_sub(found),
            wanted: on_route + off_route - forks.len(),
        }
    }

    /// Each with whether its wrong answer is borrowed.
    fn questions(&self, count: usize, random: &mut Random) -> Vec<(Question, bool)> {
        match self {
            Self::Sums(sums) => sums.questions(count, random).into_iter().map(|sum| (sum, false)).collect(),
            Self::Listed(listed) => listed.choose(count, random),
        }
    }

    /// A sum is set out to be worked, unless its answers are listed under it.
    fn exercise(&self, prompt: &str) -> Option<Exercise> {
        let (text, has_line) = match self.sums().filter(|_| !self.is_lettered())?.unknown() {
            Some(MISSING_NUMBER) => (prompt.replace(MISSING_NUMBER, BLANK), false),
            Some(unknown) => (format!("{prompt}\u{a0}\u{a0}\u{a0}\u{a0}{unknown} ="), true),
            None => (format!("{prompt} ="), true),
        };
        Some(Exercise { text, has_line })
    }

    /// `answer` is as it stands in its cell.
    fn solution(&self, prompt: &str, answer: &str, choices: &[(String, String)]) -> String {
        match (choices.iter().find(|(letter, _)| letter == answer), self.sums().map(Sums::unknown)) {
            (Some((letter, answer)), _) => format!("{letter}) {answer}"),
            (None, Some(Some(MISSING_NUMBER))) => prompt.replace(MISSING_NUMBER, answer),
            (None, Some(Some(unknown))) => format!("{unknown} = {answer}"),
            (None, Some(None)) => format!("{prompt} = {answer}"),
            (None, None) => answer.to_owned(),
        }
    }

    pub(super) fn marks(&self, maze: &Maze, random: &mut Random) -> Marks {
        let mut forks = self.forks(maze);
        // Numbered in the order of the cells, so that the numbers do not give the route away.
        forks.sort_by_key(|fork| fork.cell);
        let (questions, mut marks) = (self.questions(forks.len(), random), Marks::default());
        for ((fork, (question, is_borrowed)), number) in forks.iter().zip(questions).zip(NUMBERS) {
            let borrowed = question.wrong.first().filter(|_| is_borrowed).cloned();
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
            marks.list.push(Mark { cell: fork.cell, text: number.into(), role: MarkRole::Number });
            marks.questions.push(Asked {
                cell: fork.cell,
                exercise: self.exercise(&question.prompt),
                solution: self.solution(&question.prompt, &answers[0], &choices),
                prompt: question.prompt,
                answer: answers[0].clone(),
                choices,
                borrowed,
            });
            for (index, (&cell, text)) in fork.ways.iter().zip(answers).enumerate() {
                marks.list.push(Mark {
                    cell,
                    text,
                    role: if index == 0 { MarkRole::Right } else { MarkRole::Wrong },
                });
            }
        }
        marks
    }
}
