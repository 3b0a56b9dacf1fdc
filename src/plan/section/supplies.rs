//! What the plan lends to a family while it reads its keys.

use std::sync::Arc;

use super::{Planner, Section};
use crate::diagnostic::Result;
use crate::family::Supplies;
use crate::grid::Stencil;
use crate::maze::{Outline, Recipe};
use crate::spec::values::ShapeSource;

pub struct ForFamily<'a, 'plan> {
    pub planner: &'a mut Planner<'plan>,
    pub section: &'a Section,
}

impl Supplies for ForFamily<'_, '_> {
    fn label(&self, name: &str) -> &str {
        self.planner.labels.get(name)
    }

    fn check_text(&self, text: &str) -> Result<()> {
        self.planner.typefaces.text.check(text)
    }

    fn pupil(&self) -> Option<&str> {
        Some(&self.planner.pupil?.pupil)
    }

    fn spell(&self, text: &str) -> String {
        self.planner.pupil.map_or(text.to_owned(), |pupil| pupil.spell(text))
    }

    fn shape(&mut self, source: ShapeSource) -> Result<Arc<Stencil>> {
        self.planner.stencil(self.section, source, Outline::Steps, self.section.slot)
    }

    fn given_cells(&self, recipe: &Recipe) -> Option<u64> {
        let section = self.section;
        Some(recipe.tiling.cells(section.given_size(recipe, section.slot_for(recipe))?))
    }
}
