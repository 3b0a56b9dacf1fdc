//! What the author wrote, with the place of every value: books, layouts and class lists.

pub mod book;
pub mod class_list;
mod inputs;
pub mod measures;
mod source;
pub mod theme;
pub mod values;

use std::path::Path;
use std::sync::Arc;

use book::BookSpec;
pub use inputs::Inputs;
use source::{Source, Spans};
use values::Text;

use crate::diagnostic::{Diagnostic, Error, Location, Result};
use crate::limits;

/// The newest spec format, which `init` writes.
pub const FORMAT: u64 = 1;

/// A book spec that has been read and is well formed.
///
/// ```
/// let spec = mazepress::Spec::load("books/sampler.toml")?;
/// assert_eq!(spec.title(), "Lost and Found");
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec {
    pub(crate) book: BookSpec,
    pub(crate) inputs: Arc<Inputs>,
    source: Source,
    spans: Spans,
}

impl Spec {
    /// Reads a spec file. The paths in it are relative to its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if !path.exists() {
            return Err(Diagnostic::error("no such spec")
                .fix("check the name, or write one with `mazepress init`")
                .about(path.display())
                .into());
        }
        let inputs = Inputs::new(path.parent().unwrap_or(Path::new("")));
        let text = inputs.text(path.file_name().unwrap_or_default())?.text;
        Ok(Self::read(Source::new(&path.to_string_lossy(), &text), inputs)?)
    }

    /// Reads a spec from TOML text. The paths in it are relative to `folder`.
    pub fn parse(text: &str, folder: impl AsRef<Path>) -> Result<Self, Error> {
        if text.len() as u64 > limits::SPEC_BYTES {
            return Err(Diagnostic::error("the spec is over the limit of 1 MB").fix("shorten it").into());
        }
        Ok(Self::read(Source::new("spec", text), Inputs::new(folder.as_ref()))?)
    }

    /// A spec that nobody wrote as a file, so its errors have no line to show.
    pub(crate) fn from_table(table: &toml::Table) -> Result<Self> {
        Self::read(Source::new("", &table.to_string()), Inputs::new(Path::new("")))
    }

    fn read(source: Source, inputs: Inputs) -> Result<Self> {
        let (table, spans) = source.table()?;
        // A newer format has keys that this release does not know, so this must be said first.
        let format =
            table.get("format").and_then(|format| format.get_ref().as_integer()?.as_str().parse().ok());
        refuse_newer(format).map_err(|cause| cause.at(source.locate(spans.find("format"))))?;
        let book: BookSpec = source.read(table)?;
        refuse_newer(book.format.map(|format| format.0))?;
        Ok(Self { book, inputs: Arc::new(inputs), source, spans })
    }

    /// The book's title.
    pub fn title(&self) -> &str {
        &self.book.title.0
    }

    /// The same spec with another seed, and so with other mazes.
    pub fn with_seed(mut self, seed: impl ToString) -> Self {
        self.book.seed = Some(Text(seed.to_string()));
        self
    }

    /// Where a key such as `section.0.size` stands, or else the table that lacks it.
    pub(crate) fn at(&self, key: &str) -> Option<Location> {
        self.source.locate(self.spans.find(key))
    }

    /// For `map_err`: points an error at a key.
    pub(crate) fn blame(&self, key: &str) -> impl FnOnce(Diagnostic) -> Diagnostic {
        move |cause| cause.at(self.at(key))
    }
}

fn refuse_newer(format: Option<u64>) -> Result<()> {
    match format.filter(|&format| format > FORMAT) {
        Some(format) => Err(Diagnostic::error(format!(
            "the spec is in format {format}, and this release reads format {FORMAT}"
        ))
        .fix("update mazepress")),
        None => Ok(()),
    }
}
