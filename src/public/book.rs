//! A draft that meets its printer's rules.

use crate::diagnostic::{Diagnostic, Error};
use crate::draft::{Draft, DraftOptions, Part, PdfOptions};
use crate::spec::Spec;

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
#[derive(Debug)]
pub struct Book(Draft);

impl Draft {
    /// The finished book, or the printer's rules that it breaks.
    pub fn approve(self) -> Result<Book, Error> {
        self.check().map(|()| Book(self))
    }
}

impl Book {
    /// Makes every maze and page, on rayon's current thread pool. The result does not depend on the pool.
    pub fn build(spec: &Spec) -> Result<Self, Error> {
        Draft::new(spec, &DraftOptions::new())?.approve()
    }

    /// Its pages, pictures and summary, and its PDFs with options of your own.
    pub fn draft(&self) -> &Draft {
        &self.0
    }

    /// Warnings and notes, such as a level that could not be reached.
    pub fn remarks(&self) -> &[Diagnostic] {
        self.0.remarks()
    }

    /// The number of mazes, those of every pupil included.
    pub fn maze_count(&self) -> usize {
        self.0.maze_count()
    }

    /// The number of pages in [`Self::pdf`]. A booklet has two of the book's pages on each.
    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// The book itself. Its dates follow `SOURCE_DATE_EPOCH`, and never the clock.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        self.part(Part::Book).map(Option::unwrap_or_default)
    }

    /// The answers, if the spec asks for them in a separate file.
    pub fn answers_pdf(&self) -> Result<Option<Vec<u8>>, Error> {
        self.part(Part::Answers)
    }

    /// The cover, if the spec has one.
    pub fn cover_pdf(&self) -> Result<Option<Vec<u8>>, Error> {
        self.part(Part::Cover)
    }

    /// The manifest as JSON. `answers_file` is the name under which you save [`Self::answers_pdf`], if there is one.
    pub fn manifest(&self, answers_file: &str) -> String {
        self.0.manifest(answers_file)
    }

    fn part(&self, part: Part) -> Result<Option<Vec<u8>>, Error> {
        self.0.pdf(part, &PdfOptions::from_environment()?)
    }
}
