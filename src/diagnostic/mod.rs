//! Errors, warnings and notes, each with its cause, its place and its fix.

mod location;
mod remedy;
mod wording;

use std::fmt;
use std::ops::Range;

pub use location::{Excerpt, Location};
pub use remedy::{Remedy, SetKey};
use serde::{Serialize, Serializer};
pub use wording::{counted, printable, unknown};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// Parts a message from its fix where only text can be carried. [`printable`] keeps it out of both.
const SEPARATOR: char = '\u{1f}';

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
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
    location: Option<Box<Location>>,
    remedy: Option<Box<Remedy>>,
}

impl Diagnostic {
    /// An error with this cause, for a program that reports its own beside the engine's.
    pub fn error(message: impl Into<String>) -> Self {
        let message = printable(&message.into());
        Self { severity: Severity::Error, message, hint: None, location: None, remedy: None }
    }

    /// A warning with this cause.
    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// A note with this text.
    pub fn note(message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(message) }
    }

    /// The same, with what to do about it.
    pub fn fix(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(printable(&hint.into())), ..self }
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

    /// Puts the thing that the message is about, such as a file, in front of it.
    pub(crate) fn about(self, subject: impl fmt::Display) -> Self {
        Self { message: printable(&format!("{subject}: {}", self.message)), ..self }
    }

    pub(crate) fn into_serde<E: serde::de::Error>(self) -> E {
        match self.hint {
            Some(hint) => E::custom(format!("{}{SEPARATOR}{hint}", self.message)),
            None => E::custom(self.message),
        }
    }

    pub(crate) fn from_serde(text: &str) -> Self {
        match text.rsplit_once(SEPARATOR) {
            Some((message, hint)) => Self::error(message).fix(hint),
            None => Self::error(text),
        }
    }

    fn excerpt(&self) -> Option<&Excerpt> {
        self.location.as_ref()?.excerpt.as_ref()
    }

    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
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

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((file, line)) = self.place() {
            write!(out, "{}:{line}: ", printable(file))?;
        }
        out.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(out, ": {hint}"))
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = serde_json::json!({
            "severity": self.severity.to_string(),
            "message": self.message,
            "hint": self.hint,
            "file": self.place().map(|(file, _)| file),
            "line": self.place().map(|(_, line)| line),
            "text": self.report(),
            "key": self.key(),
            "span": self.span().map(|span| [span.start, span.end]),
            "remedy": self.remedy,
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
        Self {
            is_cancelled: true,
            ..Diagnostic::error("the build was cancelled").fix("start it again").into()
        }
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
