//! Whether the text in a list's column of names is a pupil.

use crate::spec::table::{Words, has_digit, words_of};
use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::name_parts;
use crate::basics::choice::canonical;

/// A subheading such as "Red group" or "Table 2" is no longer than this.
const WORDS_IN_GROUP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Pupil,
    /// It gets a sheet, since a child without one is worse than a sheet too many.
    DoubtfulPupil,
    /// A total, a title, a footer or the teacher.
    NoPupil,
}

/// `is_first` says whether it opens a list without a header, where a title would stand.
pub fn of(name: &str, is_first: bool) -> RowKind {
    let (known, words) = (Words::get(), words_of(name));
    let count = |list: &str| words.iter().filter(|word| known.lists(list, word)).count();
    if !words.is_empty() && count("name_like") == words.len() && !name.contains(':') {
        return RowKind::Pupil;
    }
    let is_common =
        |word: &String| ["summary", "maybe_summary", "title"].iter().any(|list| known.lists(list, word));
    let (common, numbers) = (
        words.iter().filter(|word| is_common(word)).count(),
        words.iter().filter(|word| has_digit(word)).count(),
    );
    let is_all_common = common + numbers >= words.len();
    // "Student 1" is a pupil, and "Year 4" is not.
    let is_numbered_pupil = common == 1 && count("pupil_role") == 1 && numbers > 0;
    let is_summary =
        (is_all_common && (count("summary") > 0 || common > 1)) || (count("summary") > 0 && numbers > 0);
    let is_title = count("title") > 0 && (numbers > 0 || count("honorific") > 0) && !is_numbered_pupil;
    let is_label = name.split_once(':').is_some_and(|(label, _)| {
        words_of(label).iter().any(|word| is_common(word) || known.lists("adult_role", word))
    });
    let is_teacher = count("teacher") > 0
        || name.split_once('(').is_some_and(|(_, remark)| known.has("adult_role", remark));
    if is_summary || is_title || is_label || is_teacher {
        return RowKind::NoPupil;
    }
    let opens_oddly = words.first().is_some_and(|word| {
        known.lists("summary", word) || (known.lists("honorific", word) && words.len() > 1)
    });
    let may_be_title =
        is_first && !is_numbered_pupil && (count("title") > 0 || (numbers > 0 && numbers < words.len()));
    let is_odd = name.contains([':', '@', '/']) || (is_all_common && common > 0 && !is_numbered_pupil);
    let is_placeholder =
        count("placeholder") > 0 && count("placeholder") + count("pupil_role") + numbers >= words.len();
    if opens_oddly || may_be_title || is_odd || is_placeholder {
        RowKind::DoubtfulPupil
    } else {
        RowKind::Pupil
    }
}

/// The form in which the names of groups are compared: "Red group", "red" and "RED:" are one.
pub fn group_key(name: &str) -> String {
    let words = words_of(&canonical(&name.nfkc().collect::<String>()));
    let own: String =
        words.iter().filter(|word| !Words::get().lists("group", word)).map(String::as_str).collect();
    if own.is_empty() { words.concat() } else { own }
}

/// The names in "Ada, Ben, Cy". "Byron, Ada" and "Moss, Jr., Caleb" are one pupil.
pub fn several_names(line: &str) -> Option<Vec<&str>> {
    Some(name_parts::pieces(line)).filter(|names| names.len() > 2)
}

/// Whether a line says by its own words that it opens a group, as "Red group" and "Robins:" do.
fn says_group(line: &str) -> bool {
    let (known, words) = (Words::get(), words_of(line));
    // Ana Mesa is a pupil, and "Mesa roja" a table.
    let is_group = |(place, word): (usize, &String)| {
        known.lists("group", word)
            && (place == 0 || !known.lists("group_or_surname", word) || !known.lists("first_name", &words[0]))
    };
    let has_group = words.iter().enumerate().any(is_group) && words.len() > 1 && !known.has("summary", line);
    words.len() <= WORDS_IN_GROUP && (has_group || line.ends_with(':'))
}

/// Tells a list's subheadings from its pupils, one of whom may be called Ruby like a group.
pub struct Subheadings {
    /// The keys of the spec's groups that nothing else in the list names, and that have not been opened yet.
    awaited: HashSet<String>,
    named: HashSet<String>,
}

impl Subheadings {
    /// `groups` are the names that the spec gives to some.
    pub fn new<'a>(groups: &[&str], lines: impl Iterator<Item = &'a str>) -> Self {
        let named: HashSet<String> = groups.iter().map(|group| group_key(group)).collect();
        let mut all = Self { awaited: named.clone(), named };
        lines.filter(|line| says_group(line)).for_each(|line| all.needs_none(line));
        all
    }

    /// Says that a group is named elsewhere, so that its bare name is a pupil.
    pub fn needs_none(&mut self, group: &str) {
        self.awaited.remove(&group_key(group));
    }

    /// To be asked of each line in turn.
    pub fn opens(&mut self, line: &str) -> bool {
        let key = group_key(line);
        self.awaited.remove(&key)
            || says_group(line)
            || (self.named.contains(&key) && Words::get().has("group", line))
    }
}
