//! How a problem is declared: where it is found, by [`error!`], [`warning!`] or [`note!`].
//!
//! ```text
//! error!("too-few-cells", "{cells:#cell} cannot hold `{word}`", "<use size = \"{size}\">", cells, word, size = 9)
//! ```
//!
//! That is a code, the cause, the fix if there is one, and the data. Programs rely on the code and on the names of
//! the data, so those are kept once released; the words may change. No two declarations share a code, so a problem
//! that is found in two places is a function. [`phrase!`] makes a phrase in the same way, for a fix or a part of one
//! that depends on the case, and for a remedy's label. [`super::template`] explains the marks in the words.

use super::Severity;

/// All that is the same each time that a problem is found.
#[doc(hidden)]
#[derive(Debug)]
pub struct Problem {
    pub(super) severity: Severity,
    pub(super) code: &'static str,
    pub(super) cause: Template,
    pub(super) fix: Option<Template>,
}

/// Words with slots, and the names of the data that are handed to it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Template {
    pub(super) text: &'static str,
    pub(super) names: &'static [&'static str],
}

// The macros call these for a static, so what they assert is checked by the compiler.
impl Problem {
    pub const fn new(
        severity: Severity,
        code: &'static str,
        texts: &[&'static str],
        names: &'static [&'static str],
    ) -> Self {
        let fix = if texts.len() > 1 { Some(Template::new(texts[1], names)) } else { None };
        Self { severity, code, cause: Template::new(texts[0], names), fix }
    }
}

impl Template {
    pub const fn new(text: &'static str, names: &'static [&'static str]) -> Self {
        let (mut rest, mut open_marks, mut is_quoting) = (text.as_bytes(), 0, false);
        while let [first, after @ ..] = rest {
            rest = after;
            match (*first, after) {
                (b'{', [b'{', after @ ..]) | (b'}', [b'}', after @ ..]) => rest = after,
                (b'{', _) => assert!(starts_with_one_of(after, names), "a slot names none of the data"),
                (b'`', _) => is_quoting = !is_quoting,
                (b'<', _) => open_marks += 1,
                (b'>', _) => open_marks -= 1,
                _ => {}
            }
        }
        assert!(open_marks == 0 && !is_quoting, "a mark in the words is never closed");
        Self { text, names }
    }
}

const fn starts_with_one_of(slot: &[u8], mut names: &[&str]) -> bool {
    while let [name, others @ ..] = names {
        let (name, mut same) = (name.as_bytes(), 0);
        while same < name.len() && same < slot.len() && name[same] == slot[same] {
            same += 1;
        }
        if same == name.len() && same < slot.len() && matches!(slot[same], b'}' | b':') {
            return true;
        }
        names = others;
    }
    false
}

/// A problem that stops the book.
#[doc(hidden)]
#[macro_export]
macro_rules! error {
    ($($declaration:tt)*) => { $crate::problem!(Error, $($declaration)*) };
}

/// A problem that leaves the book not quite as it was asked for.
#[doc(hidden)]
#[macro_export]
macro_rules! warning {
    ($($declaration:tt)*) => { $crate::problem!(Warning, $($declaration)*) };
}

/// Something worth knowing.
#[doc(hidden)]
#[macro_export]
macro_rules! note {
    ($($declaration:tt)*) => { $crate::problem!(Note, $($declaration)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! problem {
    (
        $severity:ident, $code:literal, $cause:literal $(, $fix:literal)?
        $(, $name:ident $(= $value:expr)?)* $(,)?
    ) => {{
        static PROBLEM: $crate::Problem = $crate::Problem::new(
            $crate::Severity::$severity,
            $code,
            &[$cause $(, $fix)?],
            &[$(stringify!($name)),*],
        );
        $crate::Diagnostic::of(&PROBLEM, &[$($crate::datum!($name $(= $value)?)),*])
    }};
}

/// A phrase with its data.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        static TEMPLATE: $crate::Template = $crate::Template::new($text, &[$(stringify!($name)),*]);
        $crate::Phrase::of(&TEMPLATE, &[$($crate::datum!($name $(= $value)?)),*])
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! datum {
    ($name:ident) => {
        &$name
    };
    ($name:ident = $value:expr) => {
        &$value
    };
}
