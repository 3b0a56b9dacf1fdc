//! What a diagnostic points to: a key of the spec, a stretch of a file, or both.

use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::printable;

/// A longer line is not quoted.
const LONGEST_LINE: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    /// A path such as `section.0.size`.
    pub key: Option<String>,
    /// In the spec, or in a file that the key names.
    pub excerpt: Option<Excerpt>,
}

impl Location {
    pub(super) fn within(self, outer: Self) -> Self {
        Self { key: self.key.or(outer.key), excerpt: self.excerpt.or(outer.excerpt) }
    }
}

/// A stretch of a text file.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub file: String,
    pub text: Arc<str>,
    pub span: Range<usize>,
}

impl From<Excerpt> for Location {
    fn from(excerpt: Excerpt) -> Self {
        Self { key: None, excerpt: Some(excerpt) }
    }
}

impl Excerpt {
    pub fn line(&self) -> usize {
        1 + self.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count()
    }

    /// The whole of its first line, and under that a mark along the stretch.
    pub(super) fn quoted(&self) -> Option<String> {
        let start = self.text.get(..self.span.start)?.rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next()?;
        // An empty stretch at the very start stands for the whole file.
        if self.span.end == 0 || line.trim().is_empty() || line.len() > LONGEST_LINE {
            return None;
        }
        let width_to = |end: usize| Some(printable(line.get(..(end - start).min(line.len()))?).width());
        let (from, to) = (width_to(self.span.start)?, width_to(self.span.end)?);
        let number = self.line().to_string();
        let [margin, indent] = [number.len(), from].map(|width| " ".repeat(width));
        let mark = "^".repeat(to.saturating_sub(from).max(1));
        Some(format!(" {number} │ {}\n {margin} │ {indent}{mark}", printable(line)))
    }
}
