//! A class as a form shows it for editing.

use serde::Serialize;

use super::{Entry, Pupil, printed};
use crate::diagnostic::{Diagnostic, Error};
use crate::spec::Spec;

/// Everybody whom a spec names, even those who are left out.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Roster {
    /// Those of `names`, and then those of `add`.
    pub lines: Vec<RosterLine>,
    /// Anything doubtful about the reading.
    pub diagnostics: Vec<Diagnostic>,
}

/// One pupil of a [`Roster`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RosterLine {
    /// What to write in `names` for the same pupil with the same mazes.
    pub entry: Entry,
    /// The name on their sheet, or `None` if they are left out.
    pub printed: Option<String>,
}

impl Spec {
    /// The class, in the form in which a program can change it and write it back.
    pub fn roster(&self) -> Result<Roster, Error> {
        let Some(class) = &self.book.class else { return Ok(Roster::default()) };
        let (list, is_left_out) = super::whole(self, class)?;
        let staying = list.pupils.iter().zip(&is_left_out).filter(|(_, is_left_out)| !**is_left_out);
        let staying: Vec<Pupil> = staying.map(|(pupil, _)| pupil.clone()).collect();
        let mut names = printed::shown(&staying, class.show.unwrap_or_default()).into_iter();
        let line = |(entry, is_left_out): (Entry, bool)| RosterLine {
            entry,
            printed: if is_left_out { None } else { names.next() },
        };
        let lines =
            Entry::of(&list.pupils, self.inputs.language()).into_iter().zip(is_left_out).map(line).collect();
        Ok(Roster { lines, diagnostics: list.diagnostics })
    }
}
