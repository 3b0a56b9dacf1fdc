//! What a teacher should know about how the header was read.

use super::header::{Header, may_be_title};
use super::heading::{Holds, holds};
use super::reader::Reader;
use super::verdict::{self, RowKind};
use crate::diagnostic::{Result, Severity};
use crate::spec::table::{Row, Words, bare};

impl Reader<'_> {
    /// Says what is skipped above the header, and what in it is not understood.
    pub fn review_header(&mut self, rows: &[Row], header: &Header) -> Result<()> {
        for row in &rows[..header.row] {
            let note = note!(
                "row-above-header",
                "`{row}` stands above the header, so it is not a pupil",
                row = self.table.shown(row)
            );
            let is_a_name = |line: &str| !may_be_title(line) && verdict::of(line, false) == RowKind::Pupil;
            let may_be_pupil =
                header.width == 1 && (header.may_be_a_name(rows) || row.alone().is_some_and(is_a_name));
            let doubt = note
                .clone()
                .with_severity(Severity::Warning)
                .fix(phrase!("if it is one, put a line `Name` at the top of the list"));
            self.say(row, if may_be_pupil { doubt } else { note });
        }
        let row = &rows[header.row];
        let headings: Vec<String> = row.cells.iter().map(|cell| bare(cell)).collect();
        if header
            .name
            .iter()
            .any(|&column| headings.iter().filter(|&heading| *heading == headings[column]).count() > 1)
        {
            return Err(self.table.blame(
                row,
                error!(
                    "two-name-columns",
                    "two columns have the same heading for names", "put all the pupils in one column"
                ),
            ));
        }
        if header.width == 1 && header.may_be_a_name(rows) && holds(&row.cells[0]) != Some(Holds::Name) {
            let doubt = warning!(
                "line-read-as-heading",
                "`{line}` was read as a heading",
                "put a line `Name` above it if it is a pupil, or in its place if not",
                line = row.cells[0]
            );
            self.say(row, doubt);
        }
        if let [only] = header.name[..] {
            let may_be_the_rest = |&column: &usize| {
                holds(&row.cells[column]).is_none()
                    && ["name", "nom", "naam"].iter().any(|word| headings[column].contains(word))
            };
            match (holds(&row.cells[only]), (0..headings.len()).find(may_be_the_rest)) {
                (Some(Holds::Surname), _) => self.say(
                    row,
                    warning!(
                        "only-surnames-printed",
                        "the column `{column}` is all that is printed of each name",
                        "call the column of first names `First name`",
                        column = row.cells[only]
                    ),
                ),
                (Some(Holds::FirstName | Holds::PreferredName), Some(column)) => self.say(
                    row,
                    warning!(
                        "name-column-unused",
                        "the column `{column}` is not used",
                        "to print it after the first name, call it `Last name`",
                        column = row.cells[column]
                    ),
                ),
                _ => {}
            }
        }
        if let Some(column) =
            header.level.filter(|&column| holds(&row.cells[column]) == Some(Holds::LevelOrYear))
        {
            self.say(
                row,
                warning!(
                    "level-or-year-column",
                    "the column `{column}` sets each pupil's difficulty",
                    "call it `Level` if it should, or `Year` if it is the school year",
                    column = row.cells[column]
                ),
            );
        }
        let near_miss =
            (0..headings.len()).filter(|column| !header.groups.contains(column)).find(|&column| {
                Words::get().has("unused_level", &row.cells[column])
                    || strsim::damerau_levenshtein(&headings[column], "level") == 1
            });
        if let Some(column) = near_miss.filter(|_| header.level.is_none()) {
            self.say(
                row,
                warning!(
                    "level-column-unused",
                    "the column `{column}` is not used",
                    "to set each pupil's difficulty with it, call it `Level`",
                    column = row.cells[column]
                ),
            );
        }
        if let Some(column) =
            header.level.filter(|&column| Words::get().is_all("vague_level", &row.cells[column]))
        {
            let note = note!(
                "vague-level-column",
                "the column `{column}` sets how hard each pupil's mazes are",
                "call it `Maze level` if it should, or `Reading level` if that is what it is",
                column = row.cells[column]
            );
            self.say(row, note);
        }
        Ok(())
    }
}
