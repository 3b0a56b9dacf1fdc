//! What a section cannot ask for, with the place of the key at fault.

use super::Sections;
use crate::diagnostic::{Diagnostic, Remedy, Result};
use crate::maze::Recipe;
use crate::spec::book::Style;

impl Sections<'_> {
    pub fn blame(&self, index: usize, key: &str, cause: Diagnostic) -> Diagnostic {
        cause.at(self.spec.at(&format!("section.{index}.{key}")))
    }

    pub fn check_rerolls(&self, index: usize) -> Result<()> {
        let section = &self.spec.book.section[index];
        let count = section.count.0;
        let (within, strays): (Vec<u64>, Vec<u64>) =
            section.reroll.0.iter().map(|place| place.0).partition(|&place| place <= count);
        let Some(stray) = strays.first() else { return Ok(()) };
        let cause = Diagnostic::error(format!("this section has no maze {stray} to reroll"))
            .fix(format!("count within the section, from 1 to {count}"))
            .with_remedy(Remedy::set("Forget that maze", format!("section.{index}.reroll"), within));
        Err(self.blame(index, "reroll", cause))
    }

    pub fn check(&self, index: usize, recipe: &Recipe, style: Style) -> Result<()> {
        let table = format!("section.{index}");
        recipe.check().map_err(|refusal| {
            let remedy = refusal.remedy.map(|remedy| remedy.under(&table));
            self.blame(index, refusal.key, refusal.cause.with_remedy(remedy))
        })?;
        if style != Style::Line && recipe.open_trail().is_some() {
            let cause = Diagnostic::error("a grid without walls has no style").fix("remove `style`");
            return Err(self.blame(
                index,
                "style",
                cause.with_remedy(Remedy::remove("Leave this out", "style").under(&table)),
            ));
        }
        if style == Style::Line || (recipe.motif().is_none() && !recipe.tiling.lattice().is_curved) {
            return Ok(());
        }
        let (what, or_else) = match recipe.drawing {
            Some(_) => ("a drawing", "use the drawing as a `mask`"),
            None if recipe.motif().is_none() => ("the organic grid", "grid = \"cairo\""),
            None => ("a smooth outline", "outline = \"steps\""),
        };
        let cause = Diagnostic::error(format!("{what} has cells of every shape, which only lines can draw"))
            .fix(format!("use style = \"line\", or {or_else}"))
            .with_remedy(Remedy::set("Draw it in lines", "style", "line").under(&table));
        Err(self.blame(index, "style", cause))
    }
}
