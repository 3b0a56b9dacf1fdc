//! What an author should know about the lessons of a book that has been made.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::Plan;
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::maze::Maze;
use crate::maze::lesson::{Listed, Question};
use crate::spec::lessons::TrailSource;

/// A remark names so many things, and counts the rest.
const MOST_NAMED: usize = 40;

/// One of the author's own questions, and what became of it.
struct Reviewed<'a> {
    question: &'a Question,
    is_asked: bool,
    /// The answers to other questions that are offered as wrong for this one.
    borrowed: BTreeSet<&'a str>,
    list: &'a Listed,
}

/// The author's own questions in a section. `mazes` follow the plan's puzzles.
fn own_questions<'a>(plan: &'a Plan, mazes: &'a [Arc<Maze>], section: usize) -> Vec<Reviewed<'a>> {
    let mut lists: Vec<&Listed> = Vec::new();
    let mut asked: HashMap<&str, BTreeSet<&str>> = HashMap::new();
    for (puzzle, maze) in plan.puzzles.iter().zip(mazes).filter(|(puzzle, _)| puzzle.section == section) {
        let Some(list) = puzzle.recipe.lesson.as_ref().and_then(|lesson| lesson.quiz()?.listed()) else {
            continue;
        };
        if !lists.iter().any(|known| Arc::ptr_eq(&known.questions, &list.questions)) {
            lists.push(list);
        }
        for question in &maze.marks.questions {
            asked.entry(&question.prompt).or_default().extend(question.borrowed.as_deref());
        }
    }
    let all = lists.into_iter().flat_map(|list| list.questions.iter().map(move |question| (list, question)));
    let review = |(list, question): (&'a Listed, &'a Question)| {
        let borrowed = asked.get(question.prompt.as_str());
        Reviewed {
            question,
            is_asked: borrowed.is_some(),
            borrowed: borrowed.cloned().unwrap_or_default(),
            list,
        }
    };
    all.map(review).collect()
}

/// By question, the wrong answers that a section's mazes have taken from other questions.
pub fn borrowed_answers(plan: &Plan, mazes: &[Arc<Maze>], section: usize) -> BTreeMap<String, Vec<String>> {
    let borrowing = own_questions(plan, mazes, section).into_iter().filter(|one| !one.borrowed.is_empty());
    borrowing
        .map(|one| (one.question.prompt.clone(), one.borrowed.into_iter().map(str::to_owned).collect()))
        .collect()
}

pub fn lesson_remarks(plan: &Plan, mazes: &[Arc<Maze>]) -> Vec<Diagnostic> {
    let mut remarks = Vec::new();
    for section in 0..plan.sections.len() {
        let questions = own_questions(plan, mazes, section);
        let at = |key: &str| plan.at(&format!("section.{section}.{key}"));
        let of_quiz =
            [doubtful_answers(&questions), equal_answers(&questions), unasked(plan, section, &questions)];
        remarks.extend(of_quiz.into_iter().flatten().map(|remark| remark.at(at("quiz"))));
        remarks.extend(left_over(plan, section).map(|remark| remark.at(at("count"))));
        remarks.extend(idle_level(plan, section).map(|remark| remark.at(at("walls"))));
    }
    remarks
}

/// `None` if there is nothing to name.
fn named(things: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    let mut things: Vec<String> = things.collect();
    let rest = things.len().saturating_sub(MOST_NAMED);
    things.truncate(MOST_NAMED);
    things.extend((rest > 0).then(|| format!("and {rest} more")));
    (!things.is_empty()).then(|| things.join(separator))
}

fn doubtful_answers(questions: &[Reviewed]) -> Option<Diagnostic> {
    let offers = questions.iter().filter(|one| !one.borrowed.is_empty()).map(|one| {
        format!(
            "“{}” offers {}",
            one.question.prompt,
            Vec::from_iter(one.borrowed.iter().copied()).join(", ")
        )
    });
    let cause = format!(
        "wrong answers were taken from other questions, and may be right too ({})",
        named(offers, "; ")?
    );
    Some(Diagnostic::warning(cause).fix("write a wrong answer after each right one"))
}

fn equal_answers(questions: &[Reviewed]) -> Option<Diagnostic> {
    let equal = questions.iter().flat_map(|Reviewed { question, list, .. }| {
        let wrong = question.equal_wrong_answers(list.decimal_mark);
        wrong.map(|wrong| format!("{wrong} for “{}”", question.prompt))
    });
    let cause = format!(
        "a wrong answer that is worth the same as the right one is left out ({})",
        named(equal, "; ")?
    );
    Some(Diagnostic::warning(cause).fix("write one of another value"))
}

fn unasked(plan: &Plan, index: usize, questions: &[Reviewed]) -> Option<Diagnostic> {
    let (asked, all) = (questions.iter().filter(|one| one.is_asked).count(), questions.len());
    let count = plan.spec.book.section[index].count.0 as usize;
    let more = (count * all).div_ceil(asked.max(1)).saturating_sub(count);
    // Only a list that is shared out is sure to be covered by more mazes.
    let is_shared_out = questions.iter().all(|one| one.list.turn.is_some());
    let remedy = is_shared_out.then(|| {
        Remedy::set(format!("Add {}", counted(more, "maze")), format!("section.{index}.count"), count + more)
    });
    let note = Diagnostic::note(format!("the mazes ask {asked} of the {all} questions"));
    (asked < all).then(|| note.fix("to ask more, add mazes").with_remedy(remedy))
}

/// A list of trails or quizzes that is longer than its section.
fn left_over(plan: &Plan, index: usize) -> Option<Diagnostic> {
    let section = &plan.spec.book.section[index];
    let count = section.count.0 as usize;
    let trails = section.trail.0.iter().enumerate().filter_map(|(place, trail)| match trail.0.as_ref()? {
        TrailSource::Text(text) => Some((place, format!("“{text}”"))),
        _ => Some((place, format!("trail {}", place + 1))),
    });
    let quizzes = section.quiz.0.iter().enumerate().filter(|(_, quiz)| quiz.0.is_some());
    let quizzes = quizzes.map(|(place, _)| (place, format!("quiz {}", place + 1)));
    let left: Vec<(usize, String)> = trails.chain(quizzes).filter(|&(place, _)| place >= count).collect();
    let needed = left.iter().map(|(place, _)| place + 1).max()?;
    let (mazes, names) = (counted(count, "maze"), named(left.into_iter().map(|(_, name)| name), ", ")?);
    let remedy = Remedy::set(format!("Make {needed} mazes"), format!("section.{index}.count"), needed);
    let cause = Diagnostic::warning(format!("this section has {mazes}, which leaves out {names}"));
    Some(cause.fix(format!("use count = {needed}")).with_remedy(remedy))
}

/// A level that is asked of a section in which no maze has walls.
fn idle_level(plan: &Plan, index: usize) -> Option<Diagnostic> {
    let section = &plan.spec.book.section[index];
    let has_level = section.difficulty.is_some() || plan.sets.iter().any(|set| set.level().is_some());
    let remedy = (section.difficulty.as_ref())
        .map(|_| Remedy::remove("Leave the level out", format!("section.{index}.difficulty")));
    (has_level && section.walls.is_some_and(|walls| !walls.0)).then(|| {
        Diagnostic::note("levels do not change a grid without walls")
            .fix("make it easier or harder by its size, or by the length of its trail")
            .with_remedy(remedy)
    })
}
