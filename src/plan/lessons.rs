//! A section's `trail` or `quiz` as the lesson of one maze, with the words that explain it. Formats freeze this.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::class::Set;
use super::labels::Labels;
use super::lesson_quizzes::Quizzes;
use super::typefaces::Typefaces;
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::maze::lesson::{Lesson, Strays, Task, Trail};
use crate::spec::Spec;
use crate::spec::lessons::{Counting, TrailSource};

/// The numbers in a trail that does not say where it ends: as in counting to 100 in fives, and as in a times table.
const COUNTED: u64 = 20;
const MULTIPLES: u64 = 12;
/// In a size that is given, such a trail takes this share of the cells, and at least so many.
const CELLS_PER_NUMBER: u64 = 3;
const FEWEST_NUMBERS: u64 = 5;
const FEWEST_LETTERS_IN_ALPHABET: usize = 12;

/// What a sheet says about its lesson.
#[derive(Clone, Default)]
pub struct Briefing {
    pub instruction: Option<String>,
    /// A trail's text, for which the sheet has boxes.
    pub text: Option<String>,
}

pub struct Lessons<'a> {
    spec: &'a Spec,
    labels: &'a Labels,
    typefaces: &'a Typefaces,
    quizzes: Quizzes<'a>,
}

/// Whether a letter of a text goes in a cell and a box. Spaces and punctuation do not.
pub fn is_symbol(letter: &str) -> bool {
    letter.starts_with(|first: char| {
        first.is_alphanumeric() || "+×÷=<>%&".contains(first) || first > '\u{2600}'
    })
}

impl<'a> Lessons<'a> {
    pub fn new(spec: &'a Spec, labels: &'a Labels, typefaces: &'a Typefaces) -> Self {
        Self { spec, labels, typefaces, quizzes: Quizzes::new(spec, labels, typefaces) }
    }

    /// For the maze at `place` in the section at `index`. `cells` are those of a size that is given.
    pub fn of(
        &mut self,
        index: usize,
        place: usize,
        cells: Option<u64>,
        pupil: Option<&Set>,
    ) -> Result<Option<(Lesson, Briefing)>> {
        let (spec, table) = (self.spec, format!("section.{index}"));
        let section = &spec.book.section[index];
        let trail = section.trail.cycled(place).and_then(|trail| trail.0);
        let quiz = section.quiz.cycled(place).and_then(|quiz| quiz.0);
        let has_walls = section.walls.is_none_or(|walls| walls.0);
        let refuse = |key: &str, cause: &str, fix: &str| {
            let remedy = Remedy::remove("Leave this out", key).under(&table);
            Err(Diagnostic::error(cause).fix(fix).with_remedy(remedy).at(spec.at(&format!("{table}.{key}"))))
        };
        let (task, briefing) = match (trail, quiz) {
            (Some(_), Some(_)) => {
                return refuse(
                    "quiz",
                    "a maze has room for a trail or a quiz, not both",
                    "give each its own section",
                );
            }
            (None, _) if !has_walls => {
                return refuse(
                    "walls",
                    "without walls, only a trail can show the way",
                    "add trail = \"alphabet\", or remove `walls`",
                );
            }
            (None, None) => return Ok(None),
            (Some(source), None) => {
                self.trail(source, has_walls, cells, pupil).map_err(spec.blame(&format!("{table}.trail")))?
            }
            (None, Some(source)) => {
                let quiz =
                    self.quizzes.of(source, index, place).map_err(spec.blame(&format!("{table}.quiz")))?;
                (
                    Task::Quiz(quiz),
                    Briefing { instruction: Some(self.labels.get("instruction_quiz").into()), text: None },
                )
            }
        };
        Ok(Some((Lesson::new(task), briefing)))
    }

    fn trail(
        &self,
        source: TrailSource,
        has_walls: bool,
        cells: Option<u64>,
        pupil: Option<&Set>,
    ) -> Result<(Task, Briefing)> {
        let terms = |usual: u64| match cells.map(|cells| (cells / CELLS_PER_NUMBER).max(FEWEST_NUMBERS)) {
            // Without walls, the trail itself must be long enough to cross the grid.
            Some(room) if !has_walls => room.min(limits::SYMBOLS_IN_TRAIL as u64),
            room => usual.min(room.unwrap_or(usual)),
        };
        let (mut text, mut step) = (None, 0);
        let ((symbols, strays), label) = match source {
            TrailSource::Alphabet => ((self.alphabet()?, Strays::Alphabet), "instruction_alphabet"),
            TrailSource::Count(counting) => {
                step = counting.step;
                let label = if counting.is_downward { "instruction_count_down" } else { "instruction_count" };
                (numbers(counting, terms(COUNTED))?, label)
            }
            TrailSource::Multiples { of, to } => {
                step = of;
                let counting = Counting { step, is_downward: false, from: None, to };
                (numbers(counting, terms(MULTIPLES))?, "instruction_multiples")
            }
            TrailSource::Text(typed) => {
                let filled: String = pupil.map_or(typed.clone(), |pupil| pupil.spell(&typed)).nfc().collect();
                self.typefaces.text.check(&filled)?;
                let letters =
                    filled.graphemes(true).filter(|letter| is_symbol(letter)).map(str::to_owned).collect();
                text = Some(filled);
                (
                    (letters, Strays::Spelling(self.alphabet()?)),
                    if has_walls { "instruction_text" } else { "instruction_spell" },
                )
            }
        };
        let fewest = if has_walls { 1 } else { 2 };
        if !(fewest..=limits::SYMBOLS_IN_TRAIL).contains(&symbols.len()) {
            let cause = wrong_length(symbols.len() as u64);
            return Err(match pupil.filter(|_| text.is_some()) {
                Some(pupil) => cause.about(format!("for {}", pupil.pupil)),
                None => cause,
            });
        }
        let slots = [
            ("{n}", &step.to_string()),
            ("{from}", &symbols[0]),
            ("{to}", &symbols[symbols.len() - 1]),
            ("{text}", &text.clone().unwrap_or_default()),
        ];
        let mut instruction = slots
            .iter()
            .fold(self.labels.get(label).to_owned(), |words, (slot, value)| words.replace(slot, value));
        if !has_walls {
            instruction = format!("{instruction} {}", self.labels.get("instruction_grid"));
        }
        Ok((
            Task::Trail(Trail {
                symbols,
                strays,
                has_walls,
                language: self.spec.book.language.unwrap_or_default().name(),
            }),
            Briefing { instruction: Some(instruction), text },
        ))
    }

    fn alphabet(&self) -> Result<Vec<String>> {
        let alphabet = self.labels.get("alphabet");
        // Spaces allow letters such as the "Ch" of Welsh.
        let letters: Vec<&str> = if alphabet.contains(' ') {
            alphabet.split_whitespace().collect()
        } else {
            alphabet.graphemes(true).collect()
        };
        let different: std::collections::HashSet<String> =
            letters.iter().map(|letter| letter.to_lowercase()).collect();
        if different.len() < letters.len().max(FEWEST_LETTERS_IN_ALPHABET) {
            let cause = Diagnostic::error("an alphabet has at least 12 letters, and none twice");
            return Err(cause.fix("write all its letters in order").at(self.spec.at("labels.alphabet")));
        }
        Ok(letters.into_iter().map(str::to_owned).collect())
    }
}

fn wrong_length(symbols: u64) -> Diagnostic {
    Diagnostic::error(format!("a trail has from 2 to 200 letters or numbers, and this one has {symbols}"))
        .fix(match symbols {
            0 => "write its words or numbers",
            1 => "make it longer",
            _ => "make it shorter",
        })
}

/// Where an end is not given, there are so many `terms`, or fewer if they reach 0.
fn numbers(counting: Counting, terms: u64) -> Result<(Vec<String>, Strays)> {
    let Counting { step, is_downward, from, to } = counting;
    let (least, terms) = match from.filter(|_| is_downward) {
        Some(most) => {
            let terms = to.map_or(terms.min(most / step + 1), |to| (most - to) / step + 1);
            (most - step * (terms - 1), terms)
        }
        None if is_downward => (to.unwrap_or(step), terms),
        None => {
            let least = from.unwrap_or(step);
            (least, to.map_or(terms, |to| to.checked_sub(least).map_or(0, |span| span / step + 1)))
        }
    };
    if !(2..=limits::SYMBOLS_IN_TRAIL as u64).contains(&terms) {
        return Err(wrong_length(terms));
    }
    let mut symbols: Vec<String> = (0..terms).map(|term| (least + step * term).to_string()).collect();
    if is_downward {
        symbols.reverse();
    }
    Ok((symbols, Strays::Numbers { least, step }))
}
