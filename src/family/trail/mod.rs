//! The trail: letters or numbers in order along the route, in a maze or in an open grid without walls.

mod keys;
mod open_grid;
mod rude;
mod symbols;

use std::collections::HashSet;
use std::sync::Arc;

use symbols::Sequence;

use super::{Chosen, Request};
use crate::basics::geom::Size;
use crate::basics::random::Fingerprint;
use crate::diagnostic::{Remedy, Result};
use crate::maze::marks::{Shortfall, marked};
use crate::maze::refusals::{Verdict, refuse_any};
use crate::maze::{AnswerForm, Briefing, Family, GridCache, MarkNeeds, Maze, Recipe, Traits};
use crate::spec::age::AgeGroup;
use crate::spec::lessons::TrailSource;

#[derive(Debug)]
struct Trail {
    base: Arc<dyn Family>,
    traits: Traits,
    sequence: Sequence,
    briefing: Briefing,
    /// The size that suits the solver's age.
    usual_cells: u64,
}

pub fn choose(request: &mut Request, recipe: &Recipe) -> Chosen {
    let section = request.keys;
    let has_walls = section.walls.is_none_or(|walls| walls.0);
    if request.place == 0 {
        remark_on_section(request, has_walls);
    }
    let Some(source) = section.trail.cycled(request.place).and_then(|trail| trail.0) else {
        let cause = error!(
            "no-walls-and-no-trail",
            "without walls, only a trail can show the way",
            "<add trail = \"alphabet\"|choose a trail>, or <remove `walls`>"
        )
        .with_remedy(Remedy::remove("Leave this out", "walls"));
        return if has_walls { Ok(None) } else { Err(request.blame("walls", cause)) };
    };
    let (sequence, briefing) = keys::read(request, source, has_walls, request.supplies.given_cells(recipe))
        .map_err(|cause| request.blame("trail", cause))?;
    let usual_cells = match request.age {
        // Without walls, a larger grid would only lie unused round the trail.
        _ if !has_walls => 0,
        Some(AgeGroup::Preschool) => 30,
        Some(AgeGroup::Early) | None => 56,
        Some(AgeGroup::Junior | AgeGroup::Senior) => 100,
        Some(AgeGroup::Adult) => 180,
    };
    let longest = sequence.symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    let traits = Traits {
        has_choices: has_walls && recipe.has_choices(),
        takes_style: has_walls,
        keeps_rectangle: !has_walls || recipe.traits().keeps_rectangle,
        is_for_teaching: true,
        marks: Some(MarkNeeds {
            key: "trail",
            ample_cells: sequence.ample_cells(),
            longest,
            lie_in_bays: false,
        }),
        answer: AnswerForm::Line,
        ..recipe.traits()
    };
    Ok(Some(Arc::new(Trail { base: recipe.family.clone(), traits, sequence, briefing, usual_cells })))
}

fn remark_on_section(request: &mut Request, has_walls: bool) {
    let section = request.keys;
    request.remark_on_left_over(section.trail.0.iter().zip(1..).map(|(trail, number)| {
        match trail.0.as_ref()? {
            TrailSource::Text(text) => Some(phrase!("“{text}”", text)),
            _ => Some(phrase!("trail {trail}", trail = number)),
        }
    }));
    if request.has_level && !has_walls {
        let remedy = section.difficulty.as_ref().map(|_| Remedy::remove("Leave the level out", "difficulty"));
        let note = note!(
            "level-without-walls",
            "levels do not change a grid without walls",
            "make it easier or harder by its size, or by the length of its trail"
        );
        request.remark("walls", note.with_remedy(remedy));
    }
}

impl Trail {
    fn shortfall(&self, maze: &Maze) -> Shortfall {
        Shortfall { needed: self.sequence.lacking_cells(maze), wanted: 0 }
    }

    fn check_open_grid(&self, recipe: &Recipe) -> Verdict {
        let [mask, drawing, picture] = recipe.shape_clashes();
        let is_short = self.sequence.symbols.len() < open_grid::FEWEST_TO_PART_DOORS;
        refuse_any(
            "a grid without walls",
            &[
                ("kind", !self.base.traits().is_perfect(), "has no kinds"),
                ("grid", !recipe.tiling.lattice().is_square, "is made of squares"),
                mask,
                drawing,
                picture,
                ("weave", recipe.is_woven(), "has no crossings"),
                ("doors", recipe.door_rule().has_inner_door(), "runs from rim to rim"),
                ("spread", recipe.has_seam && is_short, "needs a longer trail to cross two pages"),
                ("scene", recipe.is_scene, "has no roads"),
            ],
        )
    }
}

impl Family for Trail {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn fingerprint(&self) -> Fingerprint {
        self.base.fingerprint().bytes(format!("{:?}", self.sequence))
    }

    fn base(&self) -> Option<&dyn Family> {
        Some(&*self.base)
    }

    fn check(&self, recipe: &Recipe) -> Verdict {
        if !self.sequence.has_walls {
            return self.check_open_grid(recipe);
        }
        refuse_any(
            "a trail",
            &[
                ("kind", !self.base.traits().has_one_route, "needs a maze with only one route"),
                ("picture", self.route_shape().is_some(), "cannot share its route with a picture"),
            ],
        )
    }

    fn suited_columns(&self, recipe: &Recipe, area: Size, level: Option<f64>) -> Option<u32> {
        let of_base = self.base.suited_columns(recipe, area, level);
        of_base.or_else(|| Some(recipe.columns_for_cells(self.usual_cells, area)))
    }

    fn make(&self, recipe: &Recipe, grids: &GridCache, taken: &HashSet<Fingerprint>) -> Result<Maze> {
        let (sequence, shortfall) = (&self.sequence, |maze: &Maze| self.shortfall(maze));
        if sequence.has_walls {
            let make = |recipe: &Recipe| self.base.make(recipe, grids, taken);
            marked(recipe, make, shortfall, |maze, random| sequence.marks(maze, random))
        } else {
            let make = |recipe: &Recipe| open_grid::make(recipe, sequence, grids);
            marked(recipe, make, shortfall, |maze, random| open_grid::marks(sequence, maze, random))
        }
    }

    fn penalty(&self, recipe: &Recipe, maze: &Maze) -> f64 {
        self.base.penalty(recipe, maze) + self.shortfall(maze).penalty()
    }

    fn briefing(&self) -> Briefing {
        self.briefing.clone()
    }

    fn doors_name(&self, recipe: &Recipe) -> &'static str {
        if self.sequence.has_walls { self.base.doors_name(recipe) } else { "trail" }
    }
}
