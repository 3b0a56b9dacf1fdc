//! What an author should know about their own questions, once the mazes are made.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::Quiz;
use super::asking::Listed;
use crate::diagnostic::{Diagnostic, Remedy, counted};
use crate::family::request::named;
use crate::maze::{Maze, Recipe};
use crate::spec::question::Question;

/// One of the author's own questions, and what became of it.
struct Reviewed<'a> {
    question: &'a Question,
    is_asked: bool,
    /// The answers to other questions that are offered as wrong for this one.
    borrowed: BTreeSet<&'a str>,
    list: &'a Listed,
}

/// The author's own questions in a section.
fn own_questions<'a>(section: &[(&'a Recipe, &'a Maze)]) -> Vec<Reviewed<'a>> {
    let mut lists: Vec<&Listed> = Vec::new();
    let mut asked: HashMap<&str, BTreeSet<&str>> = HashMap::new();
    for (recipe, maze) in section {
        let Some(list) = recipe.family.find::<Quiz>().and_then(|quiz| quiz.questions.listed()) else {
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

/// `count` is the section's, for each pupil.
pub fn remarks(section: &[(&Recipe, &Maze)], count: usize) -> Vec<Diagnostic> {
    let questions = own_questions(section);
    [doubtful_answers(&questions), equal_answers(&questions), unasked(&questions, count)]
        .into_iter()
        .flatten()
        .collect()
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

fn unasked(questions: &[Reviewed], count: usize) -> Option<Diagnostic> {
    let (asked, all) = (questions.iter().filter(|one| one.is_asked).count(), questions.len());
    let more = (count * all).div_ceil(asked.max(1)).saturating_sub(count);
    // Only a list that is shared out is sure to be covered by more mazes.
    let is_shared_out = questions.iter().all(|one| one.list.turn.is_some());
    let remedy =
        is_shared_out.then(|| Remedy::set(format!("Add {}", counted(more, "maze")), "count", count + more));
    let note = Diagnostic::note(format!("the mazes ask {asked} of the {all} questions"));
    (asked < all).then(|| note.fix("to ask more, add mazes").with_remedy(remedy))
}
