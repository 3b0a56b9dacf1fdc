//! A whole book: planned, carved, laid out and checked.

use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::export::pdf::{self, Standard};
use crate::frame::{Bookmark, Frame, Page};
use crate::geom::size;
use crate::layout::{self, Spot, Typeset, booklet};
use crate::maze::Maze;
use crate::plan::Plan;
use crate::preflight::{self, MazesPerPage};
use crate::spec::Spec;
use crate::spec::book::AnswerPlace;

/// White space around a maze that is exported by itself.
const PICTURE_MARGIN: f32 = 9.0;
/// The last second of the year 9999.
const LATEST_DATE: i64 = 253_402_300_799;

/// A finished book that meets its printer's rules. Nothing is written until you write it.
///
/// ```
/// use mazepress::{Book, Spec};
///
/// let spec = Spec::parse("title = 'Ten Mazes'\nseed = 1\n[[section]]\ncount = 10", ".")?;
/// let book = Book::build(&spec)?;
/// assert_eq!(book.maze_count(), 10);
/// assert!(book.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), mazepress::Error>(())
/// ```
pub struct Book {
    pub(crate) plan: Plan,
    pub(crate) mazes: Vec<Maze>,
    pub(crate) typeset: Typeset,
    /// Holds errors only in a draft.
    pub(crate) remarks: Vec<Diagnostic>,
}

impl Book {
    /// Makes every maze and page, on rayon's current thread pool. The result does not depend on the pool.
    pub fn build(spec: &Spec) -> Result<Self, Error> {
        Self::draft(spec, &|_| {})?.approved()
    }

    /// A book that may still break its printer's rules. `on_maze` gets the total as each maze is done.
    pub(crate) fn draft(spec: &Spec, on_maze: &(dyn Fn(usize) + Sync)) -> Result<Self> {
        let mut remarks = Vec::new();
        let mut plan = Plan::new(spec, &mut remarks)?;
        layout::check_room(&plan)?;
        plan.deal()?;
        let mazes = plan.generate(&mut remarks, &|| on_maze(plan.puzzles.len()))?;
        let typeset = layout::typeset(&plan, &mazes, &mut remarks)?;
        let (stock, pages) = (&plan.stock, &typeset.interior.pages);
        remarks.extend(preflight::interior(stock, pages, mazes_per_page(&plan, &typeset)));
        match &typeset.cover {
            Some(cover) => remarks.extend(preflight::cover(stock, cover, pages.len())),
            None if stock.printer.is_press => {
                remarks.push(Diagnostic::note("add a [cover] table to get a cover of the right size as well"))
            }
            None => {}
        }
        Ok(Self { plan, mazes, typeset, remarks })
    }

    /// The printer's rules that a draft breaks.
    pub(crate) fn violations(&self) -> impl Iterator<Item = &Diagnostic> {
        self.remarks.iter().filter(|remark| remark.severity == Severity::Error)
    }

    /// A draft's other remarks.
    pub(crate) fn advice(&self) -> Vec<Diagnostic> {
        self.remarks.iter().filter(|remark| remark.severity != Severity::Error).cloned().collect()
    }

    pub(crate) fn approved(self) -> Result<Self, Error> {
        let errors: Vec<Diagnostic> = self.violations().cloned().collect();
        if errors.is_empty() { Ok(self) } else { Err(Error(errors)) }
    }

    /// Warnings and notes, such as a level that could not be reached.
    pub fn remarks(&self) -> &[Diagnostic] {
        &self.remarks
    }

    /// The number of mazes, those of every pupil included.
    pub fn maze_count(&self) -> usize {
        self.mazes.len()
    }

    /// The number of pages in [`Self::pdf`]. A booklet has two of the book's pages on each.
    pub fn page_count(&self) -> usize {
        let pages = self.typeset.interior.pages.len();
        if self.plan.stock.is_booklet { pages.next_multiple_of(4) / 2 } else { pages }
    }

    /// The book itself. Its dates follow `SOURCE_DATE_EPOCH`, and never the clock.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        let interior = &self.typeset.interior;
        let file = match self.plan.stock.is_booklet {
            true => self.render(&booklet::impose(interior), &[], false, Some(self.booklet_flip().1)),
            false => self.render(&interior.pages, &interior.bookmarks, false, None),
        };
        Ok(file?)
    }

    /// The answers, if the spec asks for them in a separate file.
    pub fn answers_pdf(&self) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.typeset.key.as_ref().map(|key| self.render(&key.pages, &[], false, None)).transpose()?)
    }

    /// The cover, if the spec has one.
    pub fn cover_pdf(&self) -> Result<Option<Vec<u8>>, Error> {
        let is_cmyk = self.plan.stock.printer.cover.cmyk;
        Ok(self
            .typeset
            .cover
            .as_ref()
            .map(|cover| self.render(std::slice::from_ref(&cover.page), &[], is_cmyk, None))
            .transpose()?)
    }

    /// The edge on which a booklet's sheets are turned, in words and as PDF names it. It is the one beside the fold.
    pub(crate) fn booklet_flip(&self) -> (&'static str, &'static str) {
        let trim = self.plan.stock.trim;
        if 2.0 * trim.width > trim.height {
            ("short", "DuplexFlipShortEdge")
        } else {
            ("long", "DuplexFlipLongEdge")
        }
    }

    pub(crate) fn render(
        &self,
        pages: &[Page],
        bookmarks: &[Bookmark],
        prefers_cmyk: bool,
        duplex: Option<&'static str>,
    ) -> Result<Vec<u8>> {
        let (plan, printer) = (&self.plan, &self.plan.stock.printer);
        let options = pdf::Options {
            title: &plan.title,
            author: plan.author.as_deref(),
            language: plan.language.name(),
            standard: match (printer.pdfx, printer.is_press) {
                (true, _) => Standard::PdfX,
                (false, true) => Standard::Press,
                (false, false) => Standard::Screen,
            },
            is_cmyk: prefers_cmyk || printer.pdfx,
            date: source_date()?,
            duplex,
        };
        let file = pdf::render(pages, bookmarks, &options)?;
        preflight::file_size(&plan.stock, file.len()).map_or(Ok(file), Err)
    }

    /// One maze with its marks, and its answer, where the maze stands on its page.
    pub(crate) fn maze_frames(&self, index: usize) -> [Frame; 2] {
        let spot = &self.typeset.puzzles[index];
        let puzzle =
            Frame { items: self.typeset.interior.pages[spot.page].frame.items[spot.items.clone()].to_vec() };
        [puzzle, layout::answer_in_place(&self.plan, &self.mazes[index], index, spot)]
    }

    /// The same, cropped alike, so that one can be laid over the other.
    pub(crate) fn maze_pictures(&self, index: usize) -> [Page; 2] {
        let frames = self.maze_frames(index);
        let crop = frames[0].bounds().union(frames[1].bounds()).inset(-PICTURE_MARGIN);
        frames.map(|frame| {
            Page::untrimmed(
                size(crop.width.ceil(), crop.height.ceil()),
                frame.transformed((crop.origin() * -1.0).translation()),
            )
        })
    }
}

fn mazes_per_page(plan: &Plan, typeset: &Typeset) -> MazesPerPage {
    let sides = if plan.has_puzzles_on_rectos_only() { 2 } else { 1 };
    let pages = |spots: &[Spot]| spots.chunk_by(|a, b| a.page == b.page).count();
    let appendix = if plan.answers.place == AnswerPlace::Appendix { pages(&typeset.answers) } else { 0 };
    let per_page = plan.sections.last().map_or(1, |section| section.per_page);
    // A count is for each pupil.
    let copies = plan.sets.len().max(1);
    MazesPerPage {
        least_added: per_page as f32 / (sides * copies) as f32,
        mean: plan.puzzles.len() as f32 / (copies * (sides * pages(&typeset.puzzles) + appendix)) as f32,
    }
}

fn source_date() -> Result<Option<i64>> {
    let Some(text) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let seconds = text
        .to_str()
        .and_then(|text| text.trim().parse().ok())
        .filter(|seconds| (0..=LATEST_DATE).contains(seconds));
    seconds.map(Some).ok_or_else(|| {
        Diagnostic::error("SOURCE_DATE_EPOCH is not a date").fix("set it to seconds since 1970, or unset it")
    })
}
