//! What a family is told when it is asked whether a maze is one of its own.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Phrase, Remedy, Result, first_few};
use crate::grid::Stencil;
use crate::maze::Recipe;
use crate::spec::Spec;
use crate::spec::age::AgeGroup;
use crate::spec::book::{Kind, SectionSpec};
use crate::spec::values::ShapeSource;

/// What only the plan can supply.
pub trait Supplies {
    /// The book's words for a label.
    fn label(&self, name: &str) -> &str;
    /// Fails if the book's fonts cannot set a text.
    fn check_text(&self, text: &str) -> Result<()>;
    /// The name of the pupil who is being planned for.
    fn pupil(&self) -> Option<&str>;
    /// The text with that pupil in its slots.
    fn spell(&self, text: &str) -> String;
    /// A shape in whole cells, inverted if the section says so.
    fn shape(&mut self, source: ShapeSource) -> Result<Arc<Stencil>>;
    /// The cells that the recipe would have, if the section gives a size.
    fn given_cells(&self, recipe: &Recipe) -> Option<u64>;
}

/// What families keep from one maze of a book to the next.
#[derive(Default)]
pub struct Kept {
    /// So that a file is read and checked once. The keys are the spec's, such as `section.0.quiz.1`.
    values: HashMap<String, Box<dyn Any + Send + Sync>>,
    pub remarks: Vec<Diagnostic>,
}

/// One maze of a section.
pub struct Request<'a> {
    pub spec: &'a Spec,
    /// Those of its section, and of its turn in a mix.
    pub keys: &'a SectionSpec,
    /// The table in which a key is written.
    pub table_of: &'a dyn Fn(&str) -> String,
    /// In its section, from 0.
    pub place: usize,
    pub age: Option<AgeGroup>,
    /// The same in years.
    pub years: Option<u8>,
    /// Whether the section, or any pupil, has a level.
    pub has_level: bool,
    pub has_color: bool,
    pub supplies: &'a mut dyn Supplies,
    pub kept: &'a mut Kept,
}

impl<'a> Request<'a> {
    pub fn kind(&self) -> Kind {
        self.keys.kind.cycled(self.place).unwrap_or_default()
    }

    /// Points a diagnostic, and its remedy, at a key of the section.
    pub fn blame(&self, key: &str, cause: Diagnostic) -> Diagnostic {
        let table = (self.table_of)(key);
        let remedy = cause.remedy().map(|remedy| remedy.clone().under(&table));
        cause.with_remedy(remedy).at(self.spec.at(&format!("{table}.{key}")))
    }

    /// A warning or a note about a key. It is said once, however many mazes and pupils have cause for it.
    pub fn remark(&mut self, key: &str, remark: Diagnostic) {
        let remark = self.blame(key, remark);
        if !self.kept.remarks.contains(&remark) {
            self.kept.remarks.push(remark);
        }
    }

    /// What `read` gives for a key of the section. It is called only for the first maze that asks.
    pub fn once<T: Any + Clone + Send + Sync>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let key = format!("{}.{key}", (self.table_of)(key));
        if let Some(known) = self.kept.values.get(&key).and_then(|known| known.downcast_ref::<T>()) {
            return Ok(known.clone());
        }
        let value = read(self)?;
        self.kept.values.insert(key, Box::new(value.clone()));
        Ok(value)
    }

    /// Warns of a list that is longer than the section. `names` has one for each entry that asks for something.
    pub fn remark_on_left_over(&mut self, names: impl Iterator<Item = Option<Phrase>>) {
        let count = self.keys.count.0 as usize;
        let left: Vec<(usize, Phrase)> =
            names.enumerate().skip(count).filter_map(|(place, name)| Some((place, name?))).collect();
        let Some(needed) = left.last().map(|(place, _)| place + 1) else { return };
        let left_out = first_few(left.into_iter().map(|(_, name)| name));
        let cause = warning!(
            "list-longer-than-section",
            "this section has {count:#maze}, which leaves out {left_out}",
            "<use count = {needed}>",
            count,
            left_out,
            needed
        );
        let remedy = Remedy::set(phrase!("Make {needed} mazes", needed), "count", needed);
        self.remark("count", cause.with_remedy(remedy));
    }
}
