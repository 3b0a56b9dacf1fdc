//! A book that is planned, carved, laid out and checked, but may still break its printer's rules.
//!
//! This is where the stages are run in turn. An editor needs such a book, to show its pages beside what is wrong with
//! them. All that is taken from a finished book is here too: its PDFs, pictures, manifest and summary.

mod advice;
mod cache;
mod listing;
mod manifest;
mod pages;
mod pdf;
mod selling;
pub mod summary;

use std::collections::HashSet;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

pub use cache::Cache;
pub use pages::{PageInfo, Part};
pub use pdf::PdfOptions;

use crate::diagnostic::{Diagnostic, Error, Severity, counted};
use crate::generate::{self, Faults, Listener, Mazes, Progress};
use crate::layout::imposition::booklet::PAGES_ON_SHEET;
use crate::layout::{self, Spot, Typeset};
use crate::plan::Plan;
use crate::preflight::{self, MazesPerPage};
use crate::proof;
use crate::spec::book::AnswerPlace;
use crate::spec::{Spec, key_alone};

/// How a [`Draft`] is made. None of it changes the result.
#[derive(Clone, Copy, Default)]
pub struct DraftOptions<'a> {
    cache: Option<&'a Cache>,
    listener: Option<Listener<'a>>,
}

impl<'a> DraftOptions<'a> {
    /// No cache, and no word of progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes what it can from this cache, and adds to it.
    pub fn cache(self, cache: &'a Cache) -> Self {
        Self { cache: Some(cache), ..self }
    }

    /// Calls `listener`, from any thread, after each maze that had to be carved. [`ControlFlow::Break`] cancels the
    /// draft. The cache keeps what was carved, so a draft that is started again goes on from there.
    pub fn progress(self, listener: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { listener: Some(listener), ..self }
    }
}

impl fmt::Debug for DraftOptions<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("DraftOptions").field("cache", &self.cache).finish_non_exhaustive()
    }
}

/// A book for an editor to show. Unlike a [`Book`](crate::Book), it may break its printer's rules.
///
/// ```
/// use mazepress::{Cache, Draft, DraftOptions, Part, Spec};
///
/// let cache = Cache::new();
/// let options = DraftOptions::new().cache(&cache);
/// for title in ["First", "Second"] {
///     let text = format!("title = '{title}'\nseed = 1\n[[section]]\ncount = 10");
///     let draft = Draft::new(&Spec::parse(&text, ".")?, &options)?;
///     assert!(draft.page(Part::Book, 0).unwrap().svg()?.contains(title));
///     assert_eq!(cache.mazes_carved(), 10);
/// }
/// # Ok::<(), mazepress::Error>(())
/// ```
pub struct Draft {
    plan: Arc<Plan>,
    mazes: Mazes,
    typeset: Typeset,
    remarks: Vec<Diagnostic>,
}

impl Draft {
    /// Makes every maze and page, on rayon's current thread pool. The result does not depend on the pool.
    pub fn new(spec: &Spec, options: &DraftOptions) -> Result<Self, Error> {
        let (own_cache, mut remarks) = (Cache::new(), Vec::new());
        let cache = options.cache.unwrap_or(&own_cache);
        let plan = Plan::new(spec, &cache.art, &mut remarks)?;
        layout::check_cell_sizes(&plan)?;
        let mazes = generate::generate(&plan, &cache.mazes, options.listener, &mut remarks)?;
        cache.end_round();
        Ok(Self::typeset(Arc::new(plan), mazes, cache, remarks)?)
    }

    pub(crate) fn typeset(
        plan: Arc<Plan>,
        mazes: Mazes,
        cache: &Cache,
        mut remarks: Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let typeset = layout::typeset(&plan, &mazes, &cache.figures, &mut remarks)?;
        proof::check(&plan, &mazes, &typeset.puzzles, &cache.proofs)?;
        remarks.extend(against_printer(&plan, &typeset));
        remarks.extend(advice::too_thick(&plan, &typeset));
        remarks.extend(Faults::of(&plan, &mazes, typeset.lacks_white).note(plan.format));
        Ok(Self { plan, mazes, typeset, remarks })
    }

    /// Warnings and notes, and as errors the printer's rules that it breaks.
    pub fn remarks(&self) -> &[Diagnostic] {
        &self.remarks
    }

    /// Fails with the printer's rules that it breaks.
    pub fn check(&self) -> Result<(), Error> {
        let is_error = |remark: &&Diagnostic| remark.severity() == Severity::Error;
        let errors: Vec<Diagnostic> = self.remarks.iter().filter(is_error).cloned().collect();
        if errors.is_empty() { Ok(()) } else { Err(Error::all_of(errors)) }
    }

    /// The number of mazes, those of every pupil included.
    pub fn maze_count(&self) -> usize {
        self.mazes.list.len()
    }

    /// The number of pages in the book's PDF. A booklet has two of the book's pages on each, and a poster a part of one.
    pub fn page_count(&self) -> usize {
        let pages = self.typeset.interior.pages.len();
        match self.plan.tiles {
            Some(tiles) => pages * tiles.count(),
            None if self.plan.stock.is_booklet => pages.next_multiple_of(PAGES_ON_SHEET) / 2,
            None => pages,
        }
    }

    /// The book's length in words, such as "24 pages" or "8 pages on 2 sheets".
    pub fn extent(&self) -> String {
        let pages = counted(self.typeset.interior.pages.len(), "page");
        match self.plan.tiles {
            Some(_) => format!("{pages} on {}", counted(self.page_count(), "sheet")),
            None if self.plan.stock.is_booklet => {
                format!("{pages} on {}", counted(self.page_count() / 2, "sheet"))
            }
            None => pages,
        }
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Draft")
            .field("title", &self.plan.title)
            .field("mazes", &self.maze_count())
            .field("pages", &self.page_count())
            .field("remarks", &self.remarks)
            .finish_non_exhaustive()
    }
}

fn against_printer(plan: &Plan, typeset: &Typeset) -> Vec<Diagnostic> {
    let (stock, pages) = (&plan.stock, &typeset.interior.pages);
    let mut found = preflight::interior(stock, pages, mazes_per_page(plan, typeset));
    match &typeset.cover {
        Some(cover) => found.extend(preflight::cover(stock, cover, pages.len())),
        None if stock.printer.is_print_shop => {
            let note = note!(
                "no-cover",
                "<add a [cover] table|switch on “Make a cover”> to get a cover of the right size as well"
            );
            found.push(note.at(key_alone("cover")));
        }
        None => {}
    }
    found
}

fn mazes_per_page<'a>(plan: &'a Plan, typeset: &Typeset) -> MazesPerPage<'a> {
    let sides = if plan.sides.has_puzzles_on_rectos_only { 2 } else { 1 };
    let pages = |spots: &[Spot]| spots.iter().map(|spot| spot.page).collect::<HashSet<_>>().len();
    let appendix = if plan.answers.place == AnswerPlace::Appendix { pages(&typeset.answers) } else { 0 };
    let per_page = plan.sections.last().map_or(1, |section| section.per_page);
    let last = plan.sections.len().saturating_sub(1);
    // A count is for each pupil.
    let copies = plan.sets.len().max(1);
    MazesPerPage {
        last_section: (last, plan.one_set().iter().filter(|puzzle| puzzle.section == last).count()),
        offer_more: Box::new(|error, count| plan.offer_more_mazes(error, count)),
        least_added: per_page as f32 / (sides * copies) as f32,
        mean: plan.puzzles.len() as f32 / (copies * (sides * pages(&typeset.puzzles) + appendix)) as f32,
    }
}
