//! What the author wrote, with the place of every value: books, layouts and class lists.
//!
//! This stage reads files into typed values, forgives their spelling, and refuses what cannot be read. It applies no defaults and
//! compares no keys, which is the job of `plan/`. `book/` declares every key, and the schema is made from it.

pub mod age;
pub mod book;
pub mod class_list;
mod editions;
mod extends;
mod file_ref;
mod inputs;
pub mod layout;
pub mod lessons;
pub mod measures;
pub mod question;
pub mod questions;
pub mod readers;
pub mod rules;
pub mod scene;
mod source;
mod syntax_hints;
mod table;
pub mod theme;
mod value_hints;
pub mod values;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use book::BookSpec;
use class_list::ClassList;
use extends::Bases;
pub use file_ref::{FileRef, is_path};
pub use inputs::Inputs;
use source::{Source, Spans};
use values::Text;

use crate::basics::files::{Disk, Files};
use crate::basics::limits;
use crate::diagnostic::{Diagnostic, Error, Location, Result};
use crate::format::Format;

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
    pub(crate) format: Format,
    pub(crate) inputs: Arc<Inputs>,
    source: Source,
    /// The specs that it extends.
    bases: Vec<Source>,
    spans: Spans,
}

impl Spec {
    /// The `format` that a new spec should name.
    pub const NEWEST_FORMAT: u64 = Format::NEWEST.number;

    /// Reads a spec file. The paths in it are relative to its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_from(Arc::new(Disk), path)
    }

    /// As [`Self::load`], from any source of files.
    pub fn load_from(files: Arc<dyn Files>, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        // Only a file of no known length is opened here, since a pipe can be opened but once.
        if files.length(path).is_none()
            && files.open(path).is_err_and(|cause| cause.kind() == ErrorKind::NotFound)
        {
            let cause =
                error!("no-such-spec", "no such spec", "check the name, or write one with `mazepress init`");
            return Err(cause.about_file(path).into());
        }
        let inputs = Inputs::new(files, folder_of(path));
        let text = inputs.text(path.file_name().unwrap_or_default())?;
        Ok(Self::read(&path.to_string_lossy(), &text, inputs)?)
    }

    /// Reads a spec from TOML text. The paths in it are relative to `folder`.
    pub fn parse(text: &str, folder: impl AsRef<Path>) -> Result<Self, Error> {
        check_length(text)?;
        Ok(Self::read("spec", text, Inputs::new(Arc::new(Disk), folder.as_ref()))?)
    }

    /// Reads `text` as if it were the file at `path` among `files`, as an editor does before saving.
    pub fn parse_in(files: Arc<dyn Files>, path: impl AsRef<Path>, text: &str) -> Result<Self, Error> {
        let path = path.as_ref();
        check_length(text)?;
        Ok(Self::read(&path.to_string_lossy(), text, Inputs::new(files, folder_of(path)))?)
    }

    /// A spec that nobody wrote as a file, so its errors have no line to show.
    pub(crate) fn from_table(files: Arc<dyn Files>, table: &toml::Table) -> Result<Self> {
        Self::read("", &table.to_string(), Inputs::new(files, Path::new("")))
    }

    fn read(name: &str, text: &str, inputs: Inputs) -> Result<Self> {
        let source = Source::new(name, text);
        let (mut book, format, spans, bases) = source.read_with(|source| read_book(source, &inputs))?;
        book.fill_in_name();
        inputs.set_language(book.language.unwrap_or_default());
        Ok(Self { book, format, inputs: Arc::new(inputs), source, bases, spans }.without_foreign_isbn())
    }

    /// What `text` says together with all that it inherits, as TOML. It need not be a valid spec.
    #[cfg(feature = "studio")]
    pub(crate) fn with_inherited(files: Arc<dyn Files>, name: &str, text: &str) -> Result<String> {
        let (source, inputs) = (Source::new(name, text), Inputs::new(files.clone(), Path::new("")));
        let mut whole = whole_table(&source, &inputs)?;
        if Self::parse_in(files, name, text).is_ok_and(|spec| spec.inherits_foreign_isbn())
            && let Some(toml::Value::Table(front)) = whole.get_mut("front")
        {
            front.remove("isbn");
            front.entry("copyright").or_insert(true.into());
        }
        Ok(whole.to_string())
    }

    /// The JSON Schema of a spec.
    pub fn schema() -> serde_json::Value {
        let mut schema = schemars::schema_for!(BookSpec);
        // A spec that extends another may inherit its title.
        let required = schema.remove("required");
        schema.insert("if".into(), serde_json::json!({ "required": ["extends"] }));
        schema.insert("else".into(), serde_json::json!({ "required": required }));
        schema.to_value()
    }

    /// The book's title.
    pub fn title(&self) -> &str {
        &self.book.title.0
    }

    /// The spec's `format`, which is 1 if it names none.
    pub fn format(&self) -> u64 {
        self.format.number
    }

    /// The same spec with another seed, and so with other mazes.
    pub fn with_seed(mut self, seed: impl ToString) -> Self {
        self.book.seed = Some(Text(seed.to_string()));
        self
    }

    /// Every file that loading and building this spec has asked for so far, whether or not it could be read.
    pub fn files_used(&self) -> Vec<PathBuf> {
        self.inputs.used()
    }

    /// The class that `names`, `leave_out` and `add` give. It is empty for a spec without them.
    pub fn pupils(&self) -> Result<ClassList, Error> {
        Ok(self.class_list()?)
    }

    pub(crate) fn class_list(&self) -> Result<ClassList> {
        self.book.class.as_ref().map_or(Ok(ClassList::default()), |class| class_list::of(self, class))
    }

    /// A key such as `section.0.size`, and where it stands, or else the table that lacks it.
    pub(crate) fn at(&self, key: &str) -> Option<Location> {
        let span = self.spans.find(key);
        let excerpt =
            self.source.holder(&self.bases, span.as_ref()).locate(span).and_then(|location| location.excerpt);
        Some(Location { key: Some(key.to_owned()), excerpt })
    }

    /// How many `extends` away a key is written: 0 in the spec itself. `None` if it is written nowhere.
    pub(crate) fn depth_of(&self, key: &str) -> Option<usize> {
        let span = self.spans.of_written_key(key)?;
        Some(self.bases.iter().filter(|base| base.starts_before(span)).count())
    }

    /// A key at the top as it is written, or as it would be if it were not inherited.
    pub(crate) fn written(&self, key: &str) -> Option<serde_json::Value> {
        serde_json::to_value(whole_table(&self.source, &self.inputs).ok()?.get(key)?).ok()
    }

    /// Whether a key has another value here than in the spec that is so many `extends` away.
    pub(crate) fn differs_from_base(&self, key: &str, depth: usize) -> bool {
        let value_at = |depth: usize| {
            let mut sources = std::iter::once(&self.source).chain(&self.bases).skip(depth);
            sources.find_map(|source| source.value(key))
        };
        self.depth_of(key).is_some_and(|own| own < depth) && value_at(0) != value_at(depth)
    }

    /// For `map_err`: points an error at a key.
    pub(crate) fn blame(&self, key: &str) -> impl FnOnce(Diagnostic) -> Diagnostic {
        move |cause| cause.at(self.at(key))
    }
}

/// Points at a key without naming its line.
pub fn key_alone(key: &str) -> Option<Location> {
    Some(Location { key: Some(key.to_owned()), excerpt: None })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn check_length(text: &str) -> Result<()> {
    if text.len() as u64 > limits::SPEC_BYTES {
        return Err(error!(
            "spec-too-long",
            "<the spec|the book's text> is over the limit of 1 MB", "shorten it"
        ));
    }
    Ok(())
}

/// A spec's keys with all that it inherits, whether or not they make a valid book.
fn whole_table(source: &Source, inputs: &Inputs) -> Result<toml::Table> {
    let (table, mut spans) = source.table()?;
    let bases = Bases::load(source, &table, inputs)?;
    source.read_over(&bases.sources, bases.fill_in(table, &mut spans)?)
}

fn read_book(source: &Source, inputs: &Inputs) -> Result<(BookSpec, Format, Spans, Vec<Source>)> {
    let (table, mut spans) = source.table()?;
    let bases = Bases::load(source, &table, inputs)?;
    let table = bases.fill_in(table, &mut spans)?;
    let known = |number: u64| {
        Format::numbered(number).ok_or_else(|| {
            let newest = Format::NEWEST.number;
            error!(
                "format-too-new",
                "<the spec|the book's text> is in format {format}, and this release reads up to format \
                 {newest}",
                "update mazepress",
                format = number,
                newest
            )
            .at(source.holder(&bases.sources, spans.find("format").as_ref()).locate(spans.find("format")))
            .at(key_alone("format"))
        })
    };
    // A newer format has keys that this release does not know, so this must be said first.
    let written = table.get("format").and_then(|format| format.get_ref().as_integer()?.as_str().parse().ok());
    written.filter(|&number| number > 0).map(known).transpose()?;
    let book: BookSpec = source.read_over(&bases.sources, table).map_err(|cause| {
        let is_own = cause.place().is_none_or(|(file, _)| file == source.name());
        let key = cause.span().filter(|_| is_own).and_then(|span| spans.path_at(&span)).and_then(key_alone);
        cause.at(key)
    })?;
    let format = book.format.map_or(Ok(Format::UNNAMED), |number| known(number.0))?;
    Ok((book, format, spans, bases.sources.clone()))
}
