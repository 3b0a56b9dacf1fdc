//! Errors, warnings and notes. Each is a code with its data and its place, and is declared where it is found
//! ([`declare`]). Its words are made last, once for the terminal and once for the studio's form ([`template`]), so
//! nothing ever has to read a message to learn what it says: ask [`Diagnostic::code`].

#[macro_use]
mod declare;

mod data;
mod location;
mod remedy;
mod template;
mod through_serde;
mod wording;

use std::fmt;
use std::ops::Range;

pub use data::{Datum, Phrase, ToDatum};
pub use declare::{Problem, Template};
pub use location::{Excerpt, Location};
pub use remedy::{Remedy, SetKey};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
pub use wording::{
    broken_built_in, cancelled, counted, first_few, nearest, printable, too_large, typed, unknown,
    unknown_key,
};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The book cannot be built.
    Error,
    /// The book was built, but is not quite what was asked for.
    Warning,
    /// Something worth knowing.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

/// One thing that is wrong with a book, or worth knowing about it. Its text holds no control characters.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    code: &'static str,
    cause: Box<Sentence>,
    fix: Option<Box<Sentence>>,
    location: Option<Box<Location>>,
    remedy: Option<Box<Remedy>>,
}

/// Words, and the terminal's line for them, which is kept so that it can be lent.
#[derive(Clone, Debug)]
struct Sentence {
    words: Phrase,
    line: String,
}

impl Sentence {
    fn new(words: Phrase) -> Box<Self> {
        Box::new(Self { line: words.for_terminal(), words })
    }
}

impl Diagnostic {
    /// An error with this cause, for a program that reports its own beside the engine's. Its code is `other`.
    pub fn error(message: impl Into<String>) -> Self {
        let cause = Sentence::new(Phrase::from(message));
        Self { severity: Severity::Error, code: "other", cause, fix: None, location: None, remedy: None }
    }

    /// A warning with this cause.
    pub fn warning(message: impl Into<String>) -> Self {
        Self::error(message).with_severity(Severity::Warning)
    }

    /// A note with this text.
    pub fn note(message: impl Into<String>) -> Self {
        Self::error(message).with_severity(Severity::Note)
    }

    #[doc(hidden)]
    pub fn of(problem: &Problem, data: &[&dyn ToDatum]) -> Self {
        let said = |template| Sentence::new(Phrase::of(template, data));
        let (cause, fix) = (said(&problem.cause), problem.fix.as_ref().map(said));
        Self { severity: problem.severity, code: problem.code, cause, fix, location: None, remedy: None }
    }

    /// The same, with what to do about it, as any kind of string.
    pub fn fix(self, hint: impl Into<Phrase>) -> Self {
        Self { fix: Some(Sentence::new(hint.into())), ..self }
    }

    pub(crate) fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub(crate) fn with_remedy(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into().map(Box::new), ..self }
    }

    /// Keeps what is already known of the place, which is more exact.
    pub(crate) fn at(self, location: Option<Location>) -> Self {
        let location = match (self.location, location) {
            (Some(own), Some(outer)) => Some(Box::new(own.within(outer))),
            (own, outer) => own.or(outer.map(Box::new)),
        };
        Self { location, ..self }
    }

    /// Forgets the place that was known.
    pub(crate) fn moved_to(self, location: Option<Location>) -> Self {
        Self { location: location.map(Box::new), ..self }
    }

    /// Puts the thing that the message is about, such as a page, in front of it.
    pub(crate) fn about(self, subject: Phrase) -> Self {
        Self {
            cause: Sentence::new(phrase!("{subject}: {cause}", cause = self.cause.words, subject)),
            ..self
        }
    }

    /// Puts the name of the file that the message is about in front of it.
    pub(crate) fn about_file(self, file: impl ToDatum) -> Self {
        self.about(phrase!("{file:file}", file))
    }

    /// The cause, for a slot of another diagnostic.
    pub(crate) fn cause_phrase(&self) -> &Phrase {
        &self.cause.words
    }

    /// The fix, for a slot of a longer one.
    pub(crate) fn fix_phrase(&self) -> Option<&Phrase> {
        self.fix.as_ref().map(|fix| &fix.words)
    }

    /// One of the data of the cause, for a slot of another diagnostic.
    #[doc(hidden)]
    pub fn datum(&self, name: &str) -> Option<&Datum> {
        self.cause.words.datum(name)
    }

    fn excerpt(&self) -> Option<&Excerpt> {
        self.location.as_ref()?.excerpt.as_ref()
    }

    /// Which problem this is, such as `unknown-key`. The words may change between releases, and the code does not.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The names, numbers and texts that its words are made from.
    pub fn data(&self) -> Map<String, Value> {
        let mut data = Map::new();
        self.cause.words.add_data_to(&mut data);
        self.fix.iter().for_each(|fix| fix.words.add_data_to(&mut data));
        data
    }

    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.cause.line
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.fix.as_ref().map(|fix| fix.line.as_str())
    }

    /// The edits to the spec that mend it, where that takes no judgement.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_deref()
    }

    /// The file and line (from 1) that it points to.
    pub fn place(&self) -> Option<(&str, usize)> {
        self.excerpt().map(|excerpt| (excerpt.file.as_str(), excerpt.line()))
    }

    /// The key of the spec that it is about, such as `section.0.size`, whether or not that is written.
    pub fn key(&self) -> Option<&str> {
        self.location.as_ref()?.key.as_deref()
    }

    /// The bytes that it points to in the file of [`Self::place`], as UTF-8 with `\n` between lines.
    pub fn span(&self) -> Option<Range<usize>> {
        self.excerpt().map(|excerpt| excerpt.span.clone())
    }

    /// As a terminal shows it: one line with the place, the cause and the fix, and under an error the line that
    /// it points to.
    pub fn report(&self) -> String {
        let quoted = self.excerpt().filter(|_| self.severity == Severity::Error).and_then(Excerpt::quoted);
        match quoted {
            Some(quoted) => format!("{}: {self}\n{quoted}", self.severity),
            None => format!("{}: {self}", self.severity),
        }
    }
}

/// Two that read the same are the same, though their numbers may differ in digits that are not shown.
impl PartialEq for Diagnostic {
    fn eq(&self, other: &Self) -> bool {
        (self.severity, self.code, self.message(), self.hint())
            == (other.severity, other.code, other.message(), other.hint())
            && (&self.location, &self.remedy) == (&other.location, &other.remedy)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((file, line)) = self.place() {
            write!(out, "{}:{line}: ", printable(file))?;
        }
        out.write_str(self.message())?;
        self.hint().iter().try_for_each(|hint| write!(out, ": {hint}"))
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = serde_json::json!({
            "severity": self.severity.to_string(),
            "code": self.code,
            "data": self.data(),
            "message": self.message(),
            "hint": self.hint(),
            "file": self.place().map(|(file, _)| file),
            "line": self.place().map(|(_, line)| line),
            "text": self.report(),
            "key": self.key(),
            "span": self.span().map(|span| [span.start, span.end]),
            "remedy": self.remedy,
            "form": {
                "message": self.cause.words.for_form(),
                "hint": self.fix_phrase().map(Phrase::for_form),
                "remedy": self.remedy().map(|remedy| remedy.words.for_form()),
            },
        });
        fields.serialize(serializer)
    }
}

/// Every reason why a spec could not be loaded or a book built.
#[derive(Clone, Debug)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    is_cancelled: bool,
}

impl Error {
    pub(crate) fn all_of(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, is_cancelled: false }
    }

    pub(crate) fn cancelled() -> Self {
        Self { is_cancelled: true, ..cancelled().into() }
    }

    /// The reasons; there is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether nothing is wrong but that the caller stopped the build.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::all_of(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}
