//! What a teacher should know about how the header was read.

use super::header::Header;
use super::heading::{Holds, bare, holds};
use super::{List, Row};
use crate::diagnostic::{Diagnostic, Result};

impl List<'_> {
    /// Says what is skipped above the header, and what in it is not understood.
    pub fn review_header(&self, rows: &[Row], header: &Header, remarks: &mut Vec<Diagnostic>) -> Result<()> {
        for row in &rows[..header.row] {
            remarks.push(self.blame(
                row,
                Diagnostic::note(format!(
                    "`{}` stands above the header, so it is not a pupil",
                    self.line(row).trim_end_matches([',', ';', '\t'])
                )),
            ));
        }
        let row = &rows[header.row];
        let headings: Vec<String> = row.cells.iter().map(|cell| bare(cell)).collect();
        if header
            .name
            .iter()
            .any(|&column| headings.iter().filter(|&heading| *heading == headings[column]).count() > 1)
        {
            return Err(self.blame(
                row,
                Diagnostic::error("two columns have the same heading for names")
                    .fix("put all the pupils in one column"),
            ));
        }
        let may_be_a_name =
            !["student", "pupil", "learner"].iter().any(|word| headings[header.name[0]].starts_with(word));
        if may_be_a_name && holds(&row.cells[header.name[0]]) == Some(Holds::Pupil) {
            let note = Diagnostic::note(format!("`{}` was read as a heading", row.cells[header.name[0]]));
            remarks.push(self.blame(row, note.fix("if it is a pupil, put a line `Name` above the list")));
        }
        let mut doubt = |column: usize, cause: &str, fix: &str| {
            let cause = Diagnostic::warning(format!("the column `{}` {cause}", row.cells[column]));
            remarks.push(self.blame(row, cause.fix(fix)));
        };
        if let [only] = header.name[..] {
            let may_be_the_rest = |&column: &usize| {
                holds(&row.cells[column]).is_none()
                    && ["name", "nom", "naam"].iter().any(|word| headings[column].contains(word))
            };
            match (holds(&row.cells[only]), (0..headings.len()).find(may_be_the_rest)) {
                (Some(Holds::Surname), _) => doubt(
                    only,
                    "is all that is printed of each name",
                    "call the column of first names `First name`",
                ),
                (Some(Holds::FirstName | Holds::PreferredName), Some(column)) => {
                    doubt(column, "is not used", "to print it after the first name, call it `Last name`")
                }
                _ => {}
            }
        }
        if let Some(column) =
            header.level.filter(|&column| holds(&row.cells[column]) == Some(Holds::LevelOrYear))
        {
            doubt(
                column,
                "sets each pupil's difficulty",
                "call it `Level` if it should, or `Year` if it is the school year",
            );
        }
        let near_miss = headings.iter().position(|heading| {
            heading.contains("level") || strsim::damerau_levenshtein(heading, "level") == 1
        });
        if let Some(column) = near_miss.filter(|_| header.level.is_none()) {
            doubt(column, "is not used", "to set each pupil's difficulty with it, call it `Level`");
        }
        Ok(())
    }
}
