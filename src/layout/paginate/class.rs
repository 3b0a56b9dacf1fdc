//! The pages of a class: every pupil gets them all, but for the appendix.

use super::{Flow, Leaf};
use crate::basics::limits;
use crate::diagnostic::Result;
use crate::layout::imposition::booklet::PAGES_ON_SHEET;

impl Flow<'_> {
    /// Returns where the pupils' booklets end.
    pub fn class(&mut self, answers: Vec<Leaf>) -> Result<Vec<usize>> {
        let booklet_ends = if self.styles.plan.is_ordered_by_maze {
            self.by_maze().map(|()| Vec::new())?
        } else {
            self.by_pupil()?
        };
        self.appendix(answers)?;
        self.close();
        Ok(booklet_ends)
    }

    fn by_pupil(&mut self) -> Result<Vec<usize>> {
        let (plan, mut booklet_ends) = (self.styles.plan, Vec::new());
        let count = plan.one_set().len();
        for (index, set) in plan.sets.iter().enumerate() {
            let start = self.leaves.len();
            self.part(set.label.clone(), None, 0..0);
            self.for_one_pupil(|flow| {
                flow.front(Vec::new(), Some(index))?;
                flow.puzzles(index * count..(index + 1) * count)?;
                flow.back(index)
            })?;
            if plan.stock.is_booklet {
                self.fill_sheets(start);
                booklet_ends.push(self.leaves.len());
            }
        }
        Ok(booklet_ends)
    }

    /// Everyone's first page, then everyone's second: a pile for each week.
    fn by_maze(&mut self) -> Result<()> {
        let plan = self.styles.plan;
        let (sets, first_set) = (0..plan.sets.len(), plan.one_set());
        sets.clone().try_for_each(|set| self.for_one_pupil(|flow| flow.front(Vec::new(), Some(set))))?;
        let mut start = 0;
        for page in first_set.chunk_by(|_, next| next.recipe.place % plan.sections[next.section].per_page > 0)
        {
            self.part(self.styles.labels.maze_range(start + 1, start + page.len()), None, 0..0);
            for first in sets.clone().map(|set| set * first_set.len() + start) {
                self.for_one_pupil(|flow| flow.puzzles(first..first + page.len()))?;
            }
            start += page.len();
        }
        sets.into_iter().try_for_each(|set| self.for_one_pupil(|flow| flow.back(set)))
    }

    /// Adds pages that share no sheet with the next pupil's, and have no bookmarks.
    fn for_one_pupil(&mut self, add: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (parts, start) = (self.parts.len(), self.leaves.len());
        add(self)?;
        self.parts.truncate(parts);
        self.turn_to_recto();
        // Every pupil gets as many, so the first shows whether all will fit.
        let for_all = (self.leaves.len() - start) * self.styles.plan.sets.len();
        if self.leaves.len().max(for_all) > limits::PAGES_IN_CLASS {
            let cause = error!(
                "class-too-many-pages",
                "the class sets are over the limit of 40,000 pages", "give each pupil fewer pages"
            );
            return Err(cause.at(self.styles.plan.at("class")));
        }
        Ok(())
    }

    fn back(&mut self, set: usize) -> Result<()> {
        let plan = self.styles.plan;
        self.certificate(plan.sets[set].printed_name())?;
        plan.matter.back.iter().try_for_each(|pages| self.own(pages))
    }

    /// Makes whole sheets of the booklet that begins at `start`. Its blank pages go if they would cost a sheet.
    fn fill_sheets(&mut self, start: usize) {
        let mut own = self.leaves.split_off(start);
        let printed = own.iter().filter(|leaf| !matches!(leaf, Leaf::Blank)).count();
        let saves_a_sheet = printed.div_ceil(PAGES_ON_SHEET) < own.len().div_ceil(PAGES_ON_SHEET);
        if saves_a_sheet && !self.styles.plan.sides.has_puzzles_on_rectos_only {
            own.retain(|leaf| !matches!(leaf, Leaf::Blank));
        }
        own.resize_with(own.len().next_multiple_of(PAGES_ON_SHEET), || Leaf::Blank);
        self.leaves.extend(own);
    }
}
