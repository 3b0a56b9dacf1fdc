//! Errors, warnings and notes, each with its cause, its place and its fix.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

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

/// A stretch of a text file.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub file: String,
    pub text: Arc<str>,
    pub span: Range<usize>,
}

impl Location {
    pub fn line(&self) -> usize {
        1 + self.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count()
    }
}

/// One thing that is wrong with a book, or worth knowing about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
    pub(crate) location: Option<Box<Location>>,
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), hint: None, location: None }
    }

    pub(crate) fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub(crate) fn note(message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(message) }
    }

    pub(crate) fn fix(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Keeps a place already known, which is the more exact one.
    pub(crate) fn at(self, location: Option<Location>) -> Self {
        Self { location: self.location.or(location.map(Box::new)), ..self }
    }

    /// Puts the thing that the message is about, such as a file, in front of it.
    pub(crate) fn about(self, subject: impl fmt::Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    /// serde carries only text, so the fix travels behind a separator that no message holds.
    pub(crate) fn into_serde<E: serde::de::Error>(self) -> E {
        E::custom(self.hint.iter().fold(self.message, |message, hint| format!("{message}\u{1f}{hint}")))
    }

    pub(crate) fn from_serde(text: &str) -> Self {
        match text.rsplit_once('\u{1f}') {
            Some((message, hint)) => Self::error(message).fix(hint),
            None => Self::error(text),
        }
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

    /// The file and line (from 1) that it points to.
    pub fn place(&self) -> Option<(&str, usize)> {
        self.location.as_ref().map(|location| (location.file.as_str(), location.line()))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((file, line)) = self.place() {
            write!(out, "{file}:{line}: ")?;
        }
        out.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(out, ": {hint}"))
    }
}

/// Every reason why a spec could not be loaded or a book built.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    /// The reasons; there is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// An error for a name that is not among `known`, with the likeliest one as its fix.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    let typed: String = name.to_lowercase().chars().take(60).collect();
    let nearest = known.iter().map(|option| (strsim::damerau_levenshtein(&typed, option), option)).min();
    let hint = match nearest {
        Some((edits, option)) if edits <= 1 + option.len() / 4 && 2 * edits < option.len() => {
            format!("did you mean `{option}`?")
        }
        _ => format!("use one of: {}", known.join(", ")),
    };
    Diagnostic::error(format!("unknown {what} `{name}`")).fix(hint)
}

/// "1 maze", "2 mazes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
