//! Reading the rows of a class list in order, and saying what becomes of each that is not plainly a pupil.

use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::spec::table::{Row, Table, Words, bare, tidy, words_of};
use std::collections::HashSet;

use super::ClassList;
use super::header::{Header, SAMPLE_ROWS, may_be_title};
use super::name_parts::{self, NameOrder};
use super::pupil::Pupil;
use super::verdict::{self, RowKind, Subheadings, group_key};
use crate::spec::book::Language;
use crate::spec::measures;

const MOST_REMARKS: usize = 100;
/// A subheading and two pupils.
const FEWEST_LINES_IN_GROUP: usize = 3;

pub struct Reader<'a> {
    pub table: &'a Table,
    /// The names that the spec gives to groups, if it uses groups at all.
    pub groups: Option<&'a [&'a str]>,
    pub list: ClassList,
    /// The last subheading.
    group: Option<String>,
    language: Language,
}

impl<'a> Reader<'a> {
    pub fn new(table: &'a Table, groups: Option<&'a [&'a str]>, language: Language) -> Self {
        Self { table, groups, list: ClassList::default(), group: None, language }
    }

    pub fn say(&mut self, row: &Row, remark: Diagnostic) {
        let remark = match self.list.diagnostics.len() {
            ..MOST_REMARKS => remark,
            MOST_REMARKS => warning!(
                "more-doubtful-rows",
                "from here on there are more doubtful rows",
                "check that this is a class list"
            ),
            _ => return,
        };
        self.list.diagnostics.push(self.table.blame(row, remark));
    }

    pub fn doubt_formulas(&mut self, header: Option<&Row>, is_used: impl Fn(usize) -> bool) {
        let doubts = self.table.failed_formulas(header, is_used, Severity::Warning);
        self.list.diagnostics.extend(doubts.take(MOST_REMARKS.saturating_sub(self.list.diagnostics.len())));
    }

    fn skip(&mut self, row: &Row) {
        let doubt = warning!(
            "row-is-no-pupil",
            "`{row}` does not look like a pupil, so it gets no sheet",
            "if it is one, list the names in <the spec|the book's text>; if not, delete the row",
            row = self.table.shown(row)
        );
        self.say(row, doubt);
    }

    /// True if the line is a subheading.
    fn opens_group(&mut self, subheadings: &mut Subheadings, row: &Row, line: &str) -> bool {
        if !subheadings.opens(line) {
            return false;
        }
        let name = tidy(line.trim_end_matches(':'));
        if self.groups.is_none() {
            let note = note!(
                "line-read-as-subheading",
                "`{name}` was read as a subheading, not as a pupil",
                "to give each group a level, add `groups`< under [class]|>",
                name
            );
            self.say(row, note);
        }
        self.group = Some(name);
        true
    }

    fn admit(&mut self, row: &Row, mut pupil: Pupil, verdict: RowKind) {
        if verdict == RowKind::DoubtfulPupil {
            let doubt = warning!(
                "doubtful-pupil",
                "`{name}` was read as a pupil",
                "if it is not one, delete that row",
                name = pupil.name
            );
            self.say(row, doubt);
        }
        pupil.group = pupil.group.or(self.group.clone());
        self.list.pupils.push(pupil);
    }

    /// One name a line. `heading` is the list's header, if it has one.
    pub fn read_lines(&mut self, rows: &[Row], heading: Option<&str>) -> Result<()> {
        let names: Vec<String> =
            rows.iter().map(|row| tidy(row.cells.concat().trim_matches([',', ';']))).collect();
        let order = NameOrder::of(heading, &names, self.language);
        let mut subheadings =
            Subheadings::new(self.groups.unwrap_or_default(), names.iter().map(String::as_str));
        // Among lines such as "Byron, Ada", a third part is more likely a middle name.
        let pairs = names.iter().filter(|name| name_parts::pieces(name).len() == 2).count();
        for (index, (row, name)) in rows.iter().zip(names).enumerate() {
            self.check_quotes(row, row.cells.iter())?;
            let is_advice = index == 0 && heading.is_some() && row.is_help();
            if is_advice
                || Some(name.as_str()) == heading
                || (index + 1 < rows.len() && self.opens_group(&mut subheadings, row, &name))
            {
                continue;
            }
            if let Some(several) =
                verdict::several_names(&name).filter(|_| verdict::of(&name, false) != RowKind::NoPupil)
            {
                if 2 * pairs >= rows.len() {
                    self.admit(row, Pupil::named(name, order), RowKind::DoubtfulPupil);
                    continue;
                }
                let note = note!(
                    "line-read-as-several-pupils",
                    "`{line}` was read as {pupils:#pupil}",
                    "if that is wrong, write one name a line, with one comma at most",
                    line = name,
                    pupils = several.len()
                );
                self.say(row, note);
                several.into_iter().for_each(|name| {
                    self.admit(row, Pupil::named(name.into(), order), verdict::of(name, false))
                });
                continue;
            }
            if rows.len() == 1 && pairs == 1 {
                let doubt = warning!(
                    "line-read-as-one-pupil",
                    "`{line}` was read as one pupil, with the surname first",
                    "if they are two, write one name a line",
                    line = name
                );
                self.say(row, doubt);
            }
            let is_alone_odd = rows.get(1).is_some_and(|second| !may_be_title(&second.cells[0]));
            match verdict::of(&name, index == 0 && heading.is_none() && is_alone_odd) {
                RowKind::NoPupil => self.skip(row),
                verdict => self.admit(row, Pupil::named(name, order), verdict),
            }
        }
        if self.group.is_none() {
            self.doubt_first_lines(rows);
        }
        Ok(())
    }

    /// Where empty lines part the list into blocks that each start with one word, those words may name groups.
    fn doubt_first_lines(&mut self, rows: &[Row]) {
        let follows_at_once = |above: &Row, row: &Row| {
            self.table
                .text
                .get(above.offset..row.offset)
                .is_none_or(|text| text.trim_start().lines().count() <= 1)
        };
        let blocks: Vec<&[Row]> = rows.chunk_by(follows_at_once).collect();
        let may_be_group = |block: &&[Row]| {
            block.len() >= FEWEST_LINES_IN_GROUP && words_of(&block[0].cells.concat()).len() == 1
        };
        if blocks.len() > 1 && blocks.iter().all(may_be_group) {
            let names: Vec<String> = blocks.iter().map(|block| tidy(&block[0].cells.concat())).collect();
            let doubt = warning!(
                "group-names-read-as-pupils",
                "{names:quoted} were read as pupils",
                "if they are groups, end each with a colon; if not, delete the empty lines",
                names
            );
            self.say(&rows[0], doubt);
        }
    }

    pub fn read_columns(&mut self, rows: &[Row], mut header: Header) -> Result<()> {
        let (mut nameless, mut repeated) = (Vec::new(), Vec::new());
        // A report may list the same pupils again in a second table.
        let (mut earlier, mut listed) = (HashSet::new(), 0);
        let mut group_column = self.group_column(rows, &header);
        let below = &rows[header.row + 1..];
        let mut subheadings =
            Subheadings::new(self.groups.unwrap_or_default(), below.iter().filter_map(Row::alone));
        for (column, row) in
            group_column.iter().flat_map(|&column| below.iter().map(move |row| (column, row)))
        {
            if row.alone().is_none() {
                subheadings.needs_none(row.cell(column));
            }
        }
        let order = match header.name[..] {
            [only] => {
                let names: Vec<String> = below.iter().map(|row| tidy(row.cell(only))).collect();
                NameOrder::of(Some(rows[header.row].cell(only)), &names, self.language)
            }
            _ => NameOrder::default(),
        };
        let is_used = |column: usize| {
            header.name.contains(&column) || [header.level, group_column].contains(&Some(column))
        };
        self.doubt_formulas(Some(&rows[header.row]), is_used);
        for (index, row) in rows.iter().enumerate().skip(header.row + 1) {
            // A pupil whose name is merged over two rows is one pupil.
            let is_same_pupil =
                header.name.iter().any(|&column| self.table.is_merged_from_above(row, column))
                    && header.name.iter().all(|&column| row.cell(column).is_empty());
            if is_same_pupil || (index == header.row + 1 && row.is_help()) {
                continue;
            }
            if let Some(next) = next_header(rows, index, &header) {
                if row.cells != rows[header.row].cells || is_title(rows, index - 1, &header) {
                    earlier.extend(self.list.pupils[listed..].iter().map(|pupil| bare(&pupil.name)));
                    listed = self.list.pupils.len();
                }
                header = next;
                continue;
            }
            if row
                .alone()
                .is_some_and(|line| index + 1 < rows.len() && self.opens_group(&mut subheadings, row, line))
            {
                group_column = None;
                continue;
            }
            if is_title(rows, index, &header) {
                self.say(
                    row,
                    note!(
                        "title-above-later-header",
                        "`{row}` stands above a header, so it is not a pupil",
                        row = self.table.shown(row)
                    ),
                );
                continue;
            }
            let row = &self.table.with_merged_cells(row);
            self.check_row(row, &header)?;
            let mut pupil = Pupil::in_row(row, &header, &rows[header.row], order);
            match self.verdict(row, &header, &pupil) {
                _ if pupil.name.is_empty() => nameless.push(row.clone()),
                _ if earlier.contains(&bare(&pupil.name)) => repeated.push((row.clone(), pupil.name)),
                Some(RowKind::NoPupil) => self.skip(row),
                Some(verdict) => {
                    if header.name.len() > 1 && row.cell(header.name[0]).is_empty() {
                        self.say(
                            row,
                            warning!(
                                "no-first-name",
                                "{name} has no first name",
                                "fill it in",
                                name = pupil.name
                            ),
                        );
                    }
                    pupil.level = self.level(row, &header, &pupil.name)?;
                    pupil.group =
                        group_column.map(|column| tidy(row.cell(column))).filter(|group| !group.is_empty());
                    self.admit(row, pupil, verdict);
                }
                None => {}
            }
        }
        if let Some(first) = nameless.first() {
            self.say(
                first,
                warning!(
                    "rows-without-names",
                    "no name, and so no sheet, in {rows:#row} from here on",
                    "fill in the names, or delete the rows",
                    rows = nameless.len()
                ),
            );
        }
        if let Some((first, _)) = repeated.first() {
            let names: Vec<&str> = repeated.iter().map(|(_, name)| name.as_str()).collect();
            self.say(
                first,
                warning!(
                    "pupils-listed-again",
                    "a later table lists these pupils again, and they get no second sheet: {names:;}",
                    "keep only one table in the file",
                    names
                ),
            );
        }
        Ok(())
    }

    /// `None` for somebody whose role says that they are no pupil.
    fn verdict(&mut self, row: &Row, header: &Header, pupil: &Pupil) -> Option<RowKind> {
        let role = header.role.map_or("", |column| row.cell(column));
        if Words::get().has("pupil_role", role) && !Words::get().has("adult_role", role) && !has_gone(row) {
            return Some(if verdict::of(&pupil.name, false) == RowKind::NoPupil {
                RowKind::NoPupil
            } else {
                RowKind::Pupil
            });
        }
        if Words::get().has("adult_role", role) {
            self.say(
                row,
                note!(
                    "adult-on-class-list",
                    "{name} is listed as `{role}`, and so gets no sheet",
                    name = pupil.name,
                    role
                ),
            );
            return None;
        }
        Some(match verdict::of(&pupil.name, false) {
            RowKind::Pupil if !role.is_empty() || has_gone(row) => RowKind::DoubtfulPupil,
            verdict => verdict,
        })
    }

    fn level(&self, row: &Row, header: &Header, name: &str) -> Result<Option<f64>> {
        let level = header
            .level
            .map(|column| row.cell(column))
            .filter(|level| !matches!(bare(level).as_str(), "" | "na"));
        level.map(measures::level).transpose().map_err(|cause| {
            let column = phrase!("or rename the column, if it is not the mazes' level");
            // A guess is a question, which needs no semicolon after it.
            let fix = match cause.data().contains_key("nearest") {
                true => phrase!("{fix} {column}", fix = cause.fix_phrase(), column),
                false => phrase!("{fix}; {column}", fix = cause.fix_phrase(), column),
            };
            self.table.blame(row, cause.about(phrase!("{pupil}", pupil = name)).fix(fix))
        })
    }

    /// The column that holds the most of the spec's groups. A school's own divisions come last.
    fn group_column(&mut self, rows: &[Row], header: &Header) -> Option<usize> {
        let (headings, below) = (&rows[header.row], &rows[header.row + 1..]);
        let named: Vec<String> =
            self.groups.unwrap_or_default().iter().map(|group| group_key(group)).collect();
        let hits =
            |column: usize| below.iter().filter(|row| named.contains(&group_key(row.cell(column)))).count();
        let is_other = |column: usize| Words::get().has("other_group", headings.cell(column));
        let filled = header
            .groups
            .iter()
            .copied()
            .filter(|&column| below.iter().any(|row| !row.cell(column).is_empty()));
        let column = filled.min_by_key(|&column| (std::cmp::Reverse(hits(column)), is_other(column)))?;
        if self.groups.is_none() {
            // A year or an ethnic group is nothing to pass on unasked.
            if is_other(column) {
                return None;
            }
            let example =
                below.iter().map(|row| row.cell(column)).find(|group| !group.is_empty()).unwrap_or_default();
            let doubt = warning!(
                "group-column-unused",
                "the column `{column}` is not used",
                "to give each group a level, <write groups = {{ \"{example}\" = 2 }} and so on under \
                 [class]|use `groups`>",
                column = headings.cell(column),
                example
            );
            self.say(headings, doubt);
        }
        Some(column)
    }

    fn check_row(&self, row: &Row, header: &Header) -> Result<()> {
        if row.cells.iter().skip(header.width).any(|extra| !extra.is_empty()) {
            let cause = error!(
                "row-wider-than-header",
                "this row has more columns than the header",
                "put quotes around a name or a level that holds a comma"
            );
            return Err(self.table.blame(row, cause));
        }
        self.table.check_quotes(row)?;
        self.check_quotes(row, header.name.iter().filter_map(|&column| row.cells.get(column)))
    }

    fn check_quotes<'c>(&self, row: &Row, mut name: impl Iterator<Item = &'c String>) -> Result<()> {
        if name.any(|part| part.contains('\n')) {
            let cause = error!(
                "name-on-several-lines",
                "a name runs over several lines, as it does when a quote is never closed",
                "close the quote, and keep each pupil on one line"
            );
            return Err(self.table.blame(row, cause));
        }
        Ok(())
    }
}

fn has_gone(row: &Row) -> bool {
    row.cells.iter().any(|cell| Words::get().is_all("gone", cell))
}

/// The row at `index`, if it is the header again or that of another table.
fn next_header(rows: &[Row], index: usize, current: &Header) -> Option<Header> {
    let row = rows.get(index)?;
    if row.cells == rows[current.row].cells {
        return Some(Header { row: index, ..current.clone() });
    }
    // A pupil's row can hold a word such as "Student" too, so nothing less than a heading with "name" in it will do.
    let has_name = row.filled() > 1
        && row.cells.iter().any(|cell| ["name", "naam"].iter().any(|word| bare(cell).ends_with(word)));
    has_name
        .then(|| Header::at(&rows[..rows.len().min(index + SAMPLE_ROWS)], index))
        .flatten()
        .filter(|next| next.name.iter().any(|&column| bare(row.cell(column)).contains("na")))
}

/// Whether the row at `index` is the title of a table that follows.
fn is_title(rows: &[Row], index: usize, header: &Header) -> bool {
    rows[index].alone().is_some_and(may_be_title)
        && index != header.row
        && next_header(rows, index + 1, header).is_some()
}
