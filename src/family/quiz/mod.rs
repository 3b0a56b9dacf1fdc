//! The quiz: a question at each of several forks, and the right answer on the right way.

mod asking;
mod forks;
mod keys;
mod question;
mod review;
mod sums;
mod values;

use std::collections::HashSet;
use std::sync::Arc;

use asking::{AMPLE_CELLS, Questions};

use super::{Chosen, Request};
use crate::basics::geom::Size;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::maze::marks::marked;
use crate::maze::refusals::{Verdict, refuse_any};
use crate::maze::{AnswerForm, Briefing, Family, GridCache, MarkNeeds, Maze, Recipe, Traits};
use crate::spec::age::AgeGroup;

/// About the height of the questions under the maze, in points.
const SUMS_HEIGHT: f32 = 50.0;
const WRITTEN_QUESTIONS_HEIGHT: f32 = 150.0;

#[derive(Debug)]
struct Quiz {
    base: Arc<dyn Family>,
    traits: Traits,
    questions: Questions,
    instruction: String,
    /// The size that suits the solver's age.
    usual_cells: u64,
}

pub fn choose(request: &mut Request, recipe: &Recipe) -> Chosen {
    let quizzes = &request.keys.quiz;
    if request.place == 0 {
        let names = quizzes
            .0
            .iter()
            .zip(1..)
            .map(|(quiz, number)| quiz.0.as_ref().map(|_| phrase!("quiz {quiz}", quiz = number)));
        request.remark_on_left_over(names);
    }
    let Some(source) = quizzes.cycled(request.place).and_then(|quiz| quiz.0) else { return Ok(None) };
    if recipe.traits().marks.is_some() {
        let cause = error!(
            "trail-with-quiz",
            "a maze has room for a trail or a quiz, not both", "give each its own section"
        )
        .with_remedy(Remedy::remove("Leave this out", "quiz"));
        return Err(request.blame("quiz", cause));
    }
    let questions = keys::read(request, source).map_err(|cause| request.blame("quiz", cause))?;
    let traits = Traits {
        wants_many_forks: true,
        is_for_teaching: true,
        marks: Some(MarkNeeds {
            key: "quiz",
            ample_cells: AMPLE_CELLS,
            longest: questions.longest_mark(),
            lie_in_bays: false,
        }),
        answer: AnswerForm::Line,
        ..recipe.traits()
    };
    let usual_cells = match request.age {
        Some(AgeGroup::Preschool) => 48,
        Some(AgeGroup::Early) | None => 80,
        Some(AgeGroup::Junior | AgeGroup::Senior) => 120,
        Some(AgeGroup::Adult) => 150,
    };
    let instruction = request.supplies.label("instruction_quiz").to_owned();
    Ok(Some(Arc::new(Quiz { base: recipe.family.clone(), traits, questions, instruction, usual_cells })))
}

impl Family for Quiz {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn fingerprint(&self) -> Fingerprint {
        self.base.fingerprint().bytes(format!("{:?}", self.questions))
    }

    fn base(&self) -> Option<&dyn Family> {
        Some(&*self.base)
    }

    fn check(&self, _: &Recipe) -> Verdict {
        refuse_any(
            "a quiz",
            &[
                ("kind", !self.traits.has_one_route, "needs a maze with only one route"),
                ("kind", !self.traits.is_perfect(), "needs forks with dead ends"),
                ("picture", self.route_shape().is_some(), "cannot share its route with a picture"),
            ],
        )
    }

    fn suited_columns(&self, recipe: &Recipe, area: Size, _level: Option<f64>) -> Option<u32> {
        Some(recipe.columns_for_cells(self.usual_cells, area))
    }

    fn make(&self, recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
        marked(
            recipe,
            |recipe| self.base.make(recipe, grids, taken),
            |maze| self.questions.shortfall(maze),
            |maze, random| Ok(self.questions.marks(maze, random)),
        )
    }

    fn penalty(&self, recipe: &Recipe, maze: &Maze) -> f64 {
        self.base.penalty(recipe, maze) + self.questions.shortfall(maze).penalty()
    }

    fn briefing(&self) -> Briefing {
        let height_below =
            if self.questions.sums().is_some() { SUMS_HEIGHT } else { WRITTEN_QUESTIONS_HEIGHT };
        Briefing { instruction: Some(self.instruction.clone()), height_below, ..Briefing::default() }
    }

    fn review(&self, section: &[(&Recipe, &Maze)], count: usize) -> Vec<(&'static str, Diagnostic)> {
        review::remarks(section, count).into_iter().map(|remark| ("quiz", remark)).collect()
    }
}
