//! Taking a key's lines out of the text, and putting them back where they stood.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use toml_edit::Document;

use super::comments::{comments_in, on_own_lines};
use super::json::from_item;
use super::statements::{
    Statement, closing_comments, gap_above, is_blank, last_lines, standard_path, statements,
};
use super::tables::find;

/// Each place that is tried for a cutting costs a reading of the whole text.
const MOST_PLACES: usize = 50;

/// The lines of a key or a table, with all that it takes to put them back after they have been removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutting {
    lines: String,
    /// What stands in their place: their comments.
    left: String,
    /// The comments and blank lines that stood above them.
    above: String,
    /// The keys that came before, the nearest first. In an entry of a list, which may move, they start from the entry.
    after: Vec<Vec<String>>,
}

/// Statements that follow each other, and go together.
struct Run {
    first: usize,
    lines: Range<usize>,
    left: String,
}

fn is_place(name: &str) -> bool {
    name.parse::<usize>().is_ok()
}

/// The path of the innermost entry of a list that holds a key.
fn entry_of(path: &[String]) -> &[String] {
    &path[..path.iter().rposition(|name| is_place(name)).map_or(0, |last| last + 1)]
}

fn runs(text: &str, all: &[Statement], path: &[String]) -> Vec<Run> {
    let own: Vec<usize> = (0..all.len()).filter(|&index| all[index].path.starts_with(path)).collect();
    let is_entry = path.last().is_some_and(|name| is_place(name));
    let run = |indexes: &[usize]| {
        let (first, next) = (indexes[0], indexes[indexes.len() - 1] + 1);
        let mut lines = all[first].lines.start..all[next - 1].lines.end;
        let mut above = &text[gap_above(text, all, first)];
        let mut left = String::new();
        if is_entry {
            // The comments of a section that is gone would seem to be about its neighbour.
            lines.end += closing_comments(text, all, next).len();
            let opening = last_lines(above, |line| !is_blank(line));
            (lines.start, above) = (lines.start - opening, &above[..above.len() - opening]);
        } else {
            left = on_own_lines(&comments_in(&text[lines.clone()]));
        }
        let ends_in_comment = !left.is_empty() || last_lines(above, |line| !is_blank(line)) > 0;
        if ends_in_comment
            && all.get(next).is_some_and(|next| next.is_heading && next.lines.start == lines.end)
        {
            left.push('\n');
        } else if left.is_empty() && all[first].is_heading {
            lines.start -= last_lines(above, is_blank);
        }
        Run { first, lines, left }
    };
    own.chunk_by(|one, next| one + 1 == *next).map(run).collect()
}

/// The text without a key, whose comments stay. `None` if it has no lines of its own.
pub fn remove(document: &Document<String>, path: &[&str]) -> Option<String> {
    let runs = runs(document.raw(), &statements(document), &standard_path(path));
    let mut text = document.raw().to_owned();
    for run in runs.iter().rev() {
        text.replace_range(run.lines.clone(), &run.left);
    }
    (!runs.is_empty()).then_some(text)
}

/// What [`remove`] would take, if that is one piece of the text.
pub fn cut(document: &Document<String>, path: &[&str]) -> Option<Cutting> {
    let (text, all, path) = (document.raw(), statements(document), standard_path(path));
    let [run] = <[Run; 1]>::try_from(runs(text, &all, &path)).ok()?;
    let earlier = all[..run.first].iter().rev().take(MOST_PLACES);
    Some(Cutting {
        lines: format!("{}\n", text[run.lines.clone()].trim_end_matches('\n')),
        left: run.left,
        above: text[gap_above(text, &all, run.first).start..run.lines.start].to_owned(),
        after: earlier.filter_map(|one| Some(one.path.strip_prefix(entry_of(&path))?.to_vec())).collect(),
    })
}

/// The text with a cutting back in it. `None` if the key is there already, or if no place gives it its old meaning.
pub fn restore(document: &Document<String>, path: &[&str], cutting: &Cutting) -> Option<String> {
    if find(document.as_item(), path).is_some() {
        return None;
    }
    let (text, values) = (document.raw(), from_item(document.as_item()));
    let put_at = |place: Range<usize>| {
        let (before, after) = (&text[..place.start], &text[place.end..]);
        let line_break = if before.is_empty() || before.ends_with('\n') { "" } else { "\n" };
        let restored = Document::parse(format!("{before}{line_break}{}{after}", cutting.lines)).ok()?;
        let others = Document::parse(remove(&restored, path)?).ok()?;
        (from_item(others.as_item()) == values).then(|| restored.raw().to_owned())
    };
    let places = where_left(text, cutting).into_iter().chain(where_it_followed(document, path, cutting));
    places.take(MOST_PLACES).find_map(put_at)
}

/// The places where its comments still stand.
fn where_left(text: &str, cutting: &Cutting) -> Vec<Range<usize>> {
    if is_blank(&cutting.left) {
        return Vec::new();
    }
    let starts = text.match_indices(&cutting.left).map(|(start, _)| start);
    let on_own_line = starts.filter(|&start| start == 0 || text[..start].ends_with('\n'));
    on_own_line.map(|start| start..start + cutting.left.len()).collect()
}

/// The place after the nearest key that it followed, and then each later one, for a heading cannot part a table.
fn where_it_followed(document: &Document<String>, path: &[&str], cutting: &Cutting) -> Vec<Range<usize>> {
    let (text, all, path) = (document.raw(), statements(document), standard_path(path));
    let index_of = |earlier: &Vec<String>| {
        all.iter().position(|statement| statement.path.strip_prefix(entry_of(&path)) == Some(earlier))
    };
    let first = cutting.after.iter().find_map(index_of).map_or(0, |index| index + 1);
    let place_above = |index: usize| {
        let gap = gap_above(text, &all, index);
        let skipped = if text[gap.clone()].starts_with(&cutting.above) {
            cutting.above.len()
        } else {
            closing_comments(text, &all, index).len()
        };
        gap.start + skipped..gap.start + skipped
    };
    (first..=all.len()).map(place_above).collect()
}
